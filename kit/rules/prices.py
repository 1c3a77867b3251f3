"""Tolls, fares and the prices of pieces as plain values: a name, or the table that a user's function is turned into."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from numbers import Real
from operator import add
from typing import Any, Final, TypeVar

from kit.rules.pieces import HIGHEST_VALUE
from kit.words.arguments import one_of, whole_number
from kit.words.grammar import listed, quoted
from kit.words.messages import mark, say

HIGHEST_PRICE: Final = 30
SHORE_VALUES: Final = range(HIGHEST_VALUE + 1)

# A row for each value of the near shore, and in it a toll for each value of the far one. A wing is 0.
TollTable = tuple[tuple[int, ...], ...]
# The prices at a toll of 1, of 2, and so on.
PriceTable = tuple[int, ...]
Tolls = str | Callable[[int, int], int] | Iterable[Iterable[int]]
Fares = str | Callable[[int], int] | Iterable[int]
Price = int | Callable[[int], int] | Iterable[int]
_Table = TypeVar("_Table")

_TOLL: Final = mark("A toll must be a whole number from 0 to {most}.")
_TOLL_BESIDE_A_WING: Final = mark("A toll must be a whole number from 0 to {most}. A shore of 0 is a wing.")
_FARE: Final = mark("A fare must be a whole number from 1 to {most}.")
_PRICE: Final = mark("A price must be a whole number from 0 to {most}.")


def _table_of(function: Callable[[int, int], int]) -> TollTable:
    return tuple(tuple(function(near, far) for far in SHORE_VALUES) for near in SHORE_VALUES)


NAMED_TOLLS: Final = {"lower": _table_of(min), "higher": _table_of(max), "sum": _table_of(add)}
NAMED_FARES: Final[dict[str, Callable[[int], int]]] = {
    "half-down": lambda toll: max(1, toll // 2),
    "half-up": lambda toll: max(1, (toll + 1) // 2),
}
_FARE_TABLES: Final = {name: tuple(map(fare, range(1, HIGHEST_PRICE + 1))) for name, fare in NAMED_FARES.items()}


def plain_tolls(tolls: Tolls) -> str | TollTable:
    """The name of these tolls if they have one, and otherwise their table."""
    if isinstance(tolls, str):
        return one_of(tolls, "a rule for tolls", NAMED_TOLLS)
    if callable(tolls):
        function = tolls
    else:
        size = len(SHORE_VALUES)
        rows = [_entries(row) for row in _entries(tolls)]
        if [len(row) for row in rows] != [size] * size:
            raise ValueError(
                say(
                    "tolls takes {names}, a function of the near and the far shore's values, or a table of {size}"
                    " rows of {size} tolls, for the values 0 (a wing) to {highest_value}.",
                    names=listed(map(repr, NAMED_TOLLS), "or"),
                    size=size,
                    highest_value=HIGHEST_VALUE,
                )
            )
        function = lambda near, far: rows[near][far]  # noqa: E731
    # Wings come last, so that a refusal names two ordinary tiles if it can.
    shores = sorted(((near, far) for near in SHORE_VALUES for far in SHORE_VALUES), key=lambda pair: 0 in pair)
    prices = {pair: _toll(function, *pair) for pair in shores}
    return _named(_table_of(lambda near, far: prices[near, far]), NAMED_TOLLS)


def plain_fares(fares: Fares, highest_toll: int) -> str | PriceTable:
    """The name of these fares if they have one, and otherwise their table."""
    if isinstance(fares, str):
        return one_of(fares, "a rule for fares", NAMED_FARES)
    if callable(fares):
        table = _tabulated(lambda toll: _fare(fares, toll), highest_toll)
    else:
        given = _entries(fares)
        if not 1 <= len(given) <= HIGHEST_PRICE:
            raise ValueError(
                say(
                    "fares takes {names}, a function of the toll, or a list of up to {most} fares, for the tolls "
                    "from 1 up.",
                    names=listed(map(repr, NAMED_FARES), "or"),
                    most=HIGHEST_PRICE,
                )
            )
        if len(given) < highest_toll:
            raise ValueError(
                say(
                    "The fares are known for tolls up to {known}, but these rules have tolls up to "
                    "{highest_toll}. Give fares that are 1 to {most} for all of those.",
                    known=len(given),
                    highest_toll=highest_toll,
                    most=HIGHEST_PRICE,
                )
            )
        table = [_fare(lambda toll: given[toll - 1], toll) for toll in range(1, len(given) + 1)]
    return _named(tuple(table), _FARE_TABLES)


def plain_price(price: Price, option: str) -> int | PriceTable:
    """One number if the price is the same at every toll, and otherwise its table."""
    if callable(price):
        table = _tabulated(lambda toll: _price(lambda: price(toll), f"{option}({toll})", 0, _PRICE), HIGHEST_VALUE)
    elif not isinstance(price, Iterable) or isinstance(price, str):
        return whole_number(price, option, 0, HIGHEST_PRICE)
    else:
        given = _entries(price)
        if not HIGHEST_VALUE <= len(given) <= HIGHEST_PRICE:
            raise ValueError(
                say(
                    "{option} takes one price, or a list of {fewest} to {most} prices for the tolls from 1 up.",
                    option=option,
                    fewest=HIGHEST_VALUE,
                    most=HIGHEST_PRICE,
                )
            )
        table = [whole_number(each, say("Each of {name}", name=option), 0, HIGHEST_PRICE) for each in given]
    return table[0] if table == table[:1] * HIGHEST_PRICE else tuple(table)


def check_covers(price: object, piece: str, option: str, highest_toll: int) -> None:
    if isinstance(price, tuple) and len(price) < highest_toll:
        raise ValueError(
            say(
                "{option} of {piece} is known for tolls up to {known}, but these rules have tolls up to "
                "{highest_toll}. Give a price from 0 to {most} for all of those.",
                option=option,
                piece=quoted(piece),
                known=len(price),
                highest_toll=highest_toll,
                most=HIGHEST_PRICE,
            )
        )


def _tabulated(price_at: Callable[[int], int], highest_toll: int) -> list[int]:
    """A function need only be right for the tolls that can arise.

    Its table goes on as far as it stays right, so that it still serves if the tolls are raised later.
    """
    table = [price_at(toll) for toll in range(1, highest_toll + 1)]
    with suppress(ValueError):
        for toll in range(highest_toll + 1, HIGHEST_PRICE + 1):
            table.append(price_at(toll))
    return table


def _entries(values: object) -> list[Any]:
    return list(values) if isinstance(values, Iterable) and not isinstance(values, str | Mapping | set) else []


def _named(table: _Table, known: Mapping[str, _Table]) -> str | _Table:
    return next((name for name, each in known.items() if each == table), table)


def _toll(function: Callable[[int, int], object], near: int, far: int) -> int:
    advice = _TOLL_BESIDE_A_WING if 0 in (near, far) else _TOLL
    return _price(lambda: function(near, far), f"tolls({near}, {far})", 0, advice)


def _fare(function: Callable[[int], object], toll: int) -> int:
    return _price(lambda: function(toll), f"fares({toll})", 1, _FARE)


def _price(work_out: Callable[[], Any], call: str, lowest: int, advice: str) -> int:
    try:
        price = work_out()
    except Exception as error:
        raise ValueError(
            say(
                "{call} raised {kind}: {error}. {advice}",
                call=call,
                kind=type(error).__name__,
                error=error,
                advice=say(advice, most=HIGHEST_PRICE),
            )
        ) from error
    if isinstance(price, bool) or not isinstance(price, Real) or price not in range(lowest, HIGHEST_PRICE + 1):
        raise ValueError(
            say(
                "{call} gives {price}. {advice}", call=call, price=quoted(price), advice=say(advice, most=HIGHEST_PRICE)
            )
        )
    return int(float(price))
