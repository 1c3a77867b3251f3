"""The game's numbers, in one value that every position carries."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache, cached_property
from typing import Any, Final

from kit.rules.gap_pieces import MOST_PIECES, PUBLISHED_OPTIONS, Piece, own_pieces, published_pieces
from kit.rules.pieces import COLOURS, ITEMS, SET_A, WINGS, Tile, wing
from kit.rules.prices import (
    HIGHEST_PRICE,
    NAMED_FARES,
    NAMED_TOLLS,
    SHORE_VALUES,
    Fares,
    PriceTable,
    Tolls,
    TollTable,
    plain_fares,
    plain_tolls,
)
from kit.words.arguments import one_of, some_of, unknown_word, whole_number
from kit.words.grammar import quoted
from kit.words.messages import say

EXPANSIONS: Final = ("ships", "icarus")
HOUSE_RULES: Final = ("wing-gaps-cost", "no-final-flights")

_HALF_LAYOUT = (2,) * 10 + (1,) * 10 + (2,) * 6
LAYOUT: Final = (*_HALF_LAYOUT, 0, *reversed(_HALF_LAYOUT))
HANDS: Final = (4, 5, 6, 7)
DRAWS: Final = (1, 2, 3, 4)
ICARUS_DRAWS: Final = (1, 1, 2, 3)
WING_PAIRS: Final = tuple(tile.items for tile in WINGS)
_FEWEST_SPACES = 10

Names = str | Iterable[str]


@dataclass(frozen=True, init=False, eq=False)
class Rules:
    """The rules in force. With no arguments, the base game as published.

    Rules are plain values: they compare, hash and pickle, and every option but `spaces` is also an attribute. A
    function is called once for each of its inputs and kept as a table, or as the name that means the same.

    Parameters
    ----------
    expansions : str or list of str
        "ships", "icarus" or "both".
    house_rules : str or list of str
        "wing-gaps-cost", "no-final-flights".
    spaces : int
        10 to 53: the published layout to scale.
    layout : list of int
        Instead of `spaces`: how many tiles lie on each space, 0 to 2.
    hands : list of int
        The starting cards, by seat.
    draws : list of int
        The cards drawn after a move, with 0 to 3 figures on the mainland.
    pass_draw : int
        The cards drawn after a pass.
    fare_divisor : int
        1 to 7: a fare is the toll divided by this, rounded down, and at least 1. Not together with `fares`.
    without_bridge, without_ship : str or list of str
        The players who start without that piece.
    tolls : str, function or table
        "lower", "higher", "sum", or a function of the near and the far shore's values that gives 0 to 30.
        A wing is 0. A table is read as ``tolls[near][far]``.
    width_toll : int
        0 to 7, added for each water space after a gap's first. No toll is above 30.
    fares : str, function or list
        "half-down", "half-up", or a function of the toll that gives 1 to 30. A list starts at a toll of 1.
    bridges_each, ships_each : int
        0 to 2. There are ships only with the Ships expansion.
    wing_points : int
        0 to 7: what an unused wing scores. It still cannot pay.
    wing_pairs : str or list
        The seven wings, each as "ring+crown" or ("ring", "crown").
    pieces : list of Piece
        Up to three kinds of piece of your own.

    Raises
    ------
    ValueError
        For an impossible value. If a function raises or gives an impossible price, it names the inputs.
    TypeError
        For a subclass that overrides a method or an option, since the rules are saved and compiled as data.

    Examples
    --------
    >>> Rules(expansions=["ships"], fare_divisor=3).fare(7)
    2
    >>> Rules(expansions="ships", tolls=max, ships_each=2)
    Rules(expansions=('ships',), tolls='higher', ships_each=2)
    >>> Rules(tolls=lambda near, far: near - far)
    Traceback (most recent call last):
    ValueError: tolls(1, 2) gives '-1'. A toll must be a whole number from 0 to 30.
    """

    expansions: tuple[str, ...]
    house_rules: tuple[str, ...]
    layout: tuple[int, ...]
    hands: tuple[int, ...]
    draws: tuple[int, ...]
    pass_draw: int
    fare_divisor: int
    without_bridge: tuple[str, ...]
    without_ship: tuple[str, ...]
    tolls: str | TollTable
    width_toll: int
    fares: str | PriceTable
    bridges_each: int
    ships_each: int
    wing_points: int
    wing_pairs: tuple[tuple[str, ...], ...]
    pieces: tuple[Piece, ...]

    def __init__(
        self,
        *,
        expansions: Names = (),
        house_rules: Names = (),
        spaces: int | None = None,
        layout: Iterable[int] | None = None,
        hands: Iterable[int] = HANDS,
        draws: Iterable[int] | None = None,
        pass_draw: int = 2,
        fare_divisor: int = 2,
        without_bridge: Names = (),
        without_ship: Names = (),
        tolls: Tolls = "lower",
        width_toll: int = 0,
        fares: Fares = "half-down",
        bridges_each: int = 1,
        ships_each: int = 1,
        wing_points: int = 0,
        wing_pairs: str | Iterable[Names] = WING_PAIRS,
        pieces: Piece | Iterable[Piece] | None = (),
    ) -> None:
        chosen = some_of(expansions, "an expansion", (*EXPANSIONS, "both"))
        chosen = EXPANSIONS if "both" in chosen else chosen
        if draws is None:
            draws = ICARUS_DRAWS if "icarus" in chosen else DRAWS
        vars(self).update(
            expansions=chosen,
            house_rules=some_of(house_rules, "a house rule", HOUSE_RULES),
            layout=_layout(spaces, layout),
            hands=_numbers(hands, "hands", range(2, 5), 0, 25),
            draws=_numbers(draws, "draws", range(4, 5), 0, 15),
            pass_draw=whole_number(pass_draw, "pass_draw", 1, 15),
            fare_divisor=whole_number(fare_divisor, "fare_divisor", 1, 7),
            without_bridge=some_of(without_bridge, "a player", COLOURS),
            without_ship=some_of(without_ship, "a player", COLOURS),
            tolls=plain_tolls(tolls),
            width_toll=whole_number(width_toll, "width_toll", 0, 7),
            bridges_each=whole_number(bridges_each, "bridges_each", 0, MOST_PIECES),
            ships_each=whole_number(ships_each, "ships_each", 0, MOST_PIECES),
            wing_points=whole_number(wing_points, "wing_points", 0, 7),
            wing_pairs=WING_PAIRS if wing_pairs is WING_PAIRS else _wing_pairs(wing_pairs),
        )
        vars(self).update(fares=plain_fares(fares, self.highest_toll), pieces=own_pieces(pieces, self.highest_toll))
        if self.fare_divisor != 2 and (self.fares != "half-down" or not isinstance(fares, str)):
            raise ValueError(say("Give fares or fare_divisor, not both."))

    def __init_subclass__(cls) -> None:
        """A subclass may be a preset, or add helpers. One that overrides anything cannot be made."""
        names = (*_SETTINGS, "spaces", "__post_init__", *(name for name in vars(Rules) if not name.startswith("_")))
        for name in names:
            if getattr(cls, name, None) is not getattr(Rules, name, None):
                cls.__new__ = _refusal(cls, name)  # type: ignore[method-assign]
                break

    @property
    def ships(self) -> bool:
        return "ships" in self.expansions

    @property
    def icarus(self) -> bool:
        return "icarus" in self.expansions

    @property
    def final_flights(self) -> bool:
        return "no-final-flights" not in self.house_rules

    @property
    def is_published(self) -> bool:
        """Whether nothing but the expansions was chosen: no variant, other number or house rule."""
        return self == _published(self.expansions)

    @property
    def has_published_tolls(self) -> bool:
        """Whether a toll between two ordinary tiles is the lower, however wide the gap."""
        return self.tolls == "lower" and not self.width_toll

    @property
    def has_published_fares(self) -> bool:
        return self.fares == "half-down" and self.fare_divisor == 2

    @property
    def wings(self) -> tuple[Tile, ...]:
        """The seven wing tiles."""
        return tuple(Tile(0, pair) for pair in self.wing_pairs)

    @cached_property
    def toll_table(self) -> TollTable:
        """The toll of a gap one space wide, by the near and then the far shore's value. A wing is 0."""
        table = NAMED_TOLLS[self.tolls] if isinstance(self.tolls, str) else self.tolls
        if "wing-gaps-cost" not in self.house_rules:
            return table
        return tuple(tuple(table[near or far][far or near] for far in SHORE_VALUES) for near in SHORE_VALUES)

    @property
    def highest_toll(self) -> int:
        """No gap costs more than this."""
        return HIGHEST_PRICE if self.width_toll else max(map(max, self.toll_table))

    def toll(self, near: Tile, far: Tile, width: int = 1) -> int:
        """The toll of a gap of that many water spaces between these tiles. The near shore is on Atlantis's side."""
        toll = self.toll_table[near.value][far.value]
        return min(HIGHEST_PRICE, toll + self.width_toll * (width - 1)) if self.width_toll else toll

    def fare(self, toll: int) -> int:
        """What a ship's owner is paid for a ride over a gap with this toll.

        Parameters
        ----------
        toll : int

        Returns
        -------
        int

        Raises
        ------
        ValueError
            If the fares are a table, and this toll is beyond its end.

        Examples
        --------
        >>> Rules().fare(7), Rules(fares="half-up").fare(7)
        (3, 4)
        """
        if isinstance(self.fares, str):
            return NAMED_FARES[self.fares](toll) if self.fare_divisor == 2 else max(1, toll // self.fare_divisor)
        return (1, *self.fares)[whole_number(toll, "The toll", 0, len(self.fares))]

    @cached_property
    def kinds(self) -> tuple[Piece, ...]:
        """Every kind of piece in play: the bridge, the ship with its expansion, and then the user's own."""
        fares = self.fares if isinstance(self.fares, tuple) else tuple(map(self.fare, range(1, HIGHEST_PRICE + 1)))
        return *published_pieces(self.bridges_each, self.ships_each if self.ships else None, fares), *self.pieces

    @cached_property
    def piece_names(self) -> tuple[str, ...]:
        return tuple(piece.name for piece in self.kinds)

    def piece(self, name: str) -> Piece:
        """The kind that has this name, which must be in play."""
        return self.kinds[self.piece_names.index(name)]

    def pieces_for(self, colour: str, piece: str) -> int:
        """How many pieces of that name the player starts with."""
        is_without = piece in PUBLISHED_OPTIONS and colour in getattr(self, PUBLISHED_OPTIONS[piece][1])
        return self.piece(piece).each if piece in self.piece_names and not is_without else 0

    def worth(self, tile: Tile) -> int:
        """What a collected tile adds to the score."""
        return self.wing_points if tile.is_wing else tile.value

    def cards_for(self, tile: Tile) -> int:
        """How many cards selling this tile brings."""
        return tile.value // 2

    def settings(self) -> dict[str, object]:
        """The arguments that make these rules: only those that differ from the published game."""
        published = _published(self.expansions)
        return {
            name: getattr(self, name)
            for name in _SETTINGS
            if getattr(self, name) != (() if name == "expansions" else getattr(published, name))
        }

    def replace(self, **changes: object) -> "Rules":
        """These rules with some options changed. Unless they were set, the draws follow the expansions.

        Parameters
        ----------
        **changes
            Any options of `Rules`.

        Returns
        -------
        Rules

        Raises
        ------
        TypeError
            For a name that is no option.
        ValueError
            As `Rules` does.

        Examples
        --------
        >>> Rules(tolls="sum").replace(width_toll=1)
        Rules(tolls='sum', width_toll=1)
        """
        for name in changes.keys() - {*_SETTINGS, "spaces"}:
            raise TypeError(unknown_word(name, "an option of the rules", (*_SETTINGS, "spaces")))
        kept = self.settings()
        if "spaces" in changes:
            kept.pop("layout", None)
        return _from_settings(kept | changes)

    @cached_property
    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in _SETTINGS)

    def __eq__(self, other: object) -> bool:
        return self._values == other._values if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._values)

    def __reduce__(self) -> tuple[Any, ...]:
        # A preset's class may not exist where this is read.
        return _from_settings, (self.settings(),)

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self.settings().items())})"


_SETTINGS: Final = tuple(field.name for field in fields(Rules))


def _from_settings(settings: dict[str, Any]) -> Rules:
    return Rules(**settings)


@cache
def _published(expansions: tuple[str, ...]) -> Rules:
    return Rules(expansions=expansions)


def _refusal(subclass: type, name: str) -> Any:
    def refuse(*_: object, **__: object) -> None:
        raise TypeError(
            f"{subclass.__name__} overrides '{name}', but rules are saved and compiled as data, so a subclass cannot "
            "change them. Pass an option or a function instead, as in kit.Rules(tolls=max, fares=lambda toll: 1)."
        )

    return staticmethod(refuse)


def _wing_pairs(pairs: str | Iterable[Names]) -> tuple[tuple[str, ...], ...]:
    """In one fixed order, so that the same box makes the same rules and the same deals."""
    if isinstance(pairs, str):
        pairs = re.sub(r"\s*\+\s*", "+", pairs).replace(",", " ").split()
    found = [_wing_pair(pair) for pair in pairs] if isinstance(pairs, Iterable) else []
    if len(found) != len(WINGS):
        raise ValueError(
            say(
                "wing_pairs takes {wanted} pairs of items, such as 'ring+crown', not {given}.",
                wanted=len(WINGS),
                given=len(found),
            )
        )
    return tuple(sorted(found, key=lambda pair: [ITEMS.index(item) for item in pair]))


def _wing_pair(pair: object) -> tuple[str, ...]:
    words = pair.items if isinstance(pair, Tile) else pair.split("+") if isinstance(pair, str) else pair
    items = [one_of(word, "an item", ITEMS) for word in words] if isinstance(words, Iterable) else []
    if len(items) != 2 or items[0] == items[1]:
        raise ValueError(say("A wing shows two different items, such as 'ring+crown', not {pair}.", pair=quoted(pair)))
    return wing(*items).items


def _numbers(values: Iterable[int], name: str, lengths: range, low: int, high: int) -> tuple[int, ...]:
    numbers = tuple(values) if isinstance(values, Iterable) else ()
    if len(numbers) not in lengths:
        if len(lengths) > 1:
            raise ValueError(
                say(
                    "{name} takes a list of {fewest} to {most} numbers.", name=name, fewest=lengths[0], most=lengths[-1]
                )
            )
        raise ValueError(say("{name} takes a list of {n} numbers.", name=name, n=lengths[0]))
    each = say("Each of {name}", name=name)
    return tuple(whole_number(number, each, low, high) for number in numbers)


def _layout(spaces: int | None, layout: Iterable[int] | None) -> tuple[int, ...]:
    if spaces is not None:
        if layout is not None:
            raise ValueError(say("Give spaces or layout, not both."))
        return _shrunk_layout(whole_number(spaces, "spaces", _FEWEST_SPACES, len(LAYOUT)))
    if layout is None:
        return LAYOUT
    heights = _numbers(layout, "layout", range(_FEWEST_SPACES, 2 * len(SET_A) + 2), 0, 2)
    middle = len(heights) // 2
    if max(sum(heights[:middle]), sum(heights[middle:])) > len(SET_A):
        raise ValueError(say("Each half of the layout may hold at most {most} tiles, one set.", most=len(SET_A)))
    return heights


def _shrunk_layout(spaces: int) -> tuple[int, ...]:
    """The published layout to scale, with its water in the middle."""

    def half(length: int) -> tuple[int, ...]:
        return tuple(_HALF_LAYOUT[index * len(_HALF_LAYOUT) // length] for index in range(length))

    return (*half(spaces // 2), 0, *reversed(half(spaces - spaces // 2 - 1)))
