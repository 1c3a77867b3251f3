"""The pieces that players leave in gaps: the bridge, the ship, and those that users invent."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Final

from kit.rules.citations import Rule
from kit.rules.pieces import BANK, BRIDGE, SHIP
from kit.rules.prices import Price, PriceTable, check_covers, plain_price
from kit.words.arguments import one_of, whole_number
from kit.words.grammar import quoted
from kit.words.messages import mark, say
from kit.words.typed import folded, is_reserved

OWNER: Final = "owner"
MOST_PIECES: Final = 2
MOST_KINDS: Final = 3
LONGEST_NAME: Final = 16
# Each published piece has options of its own in Rules: how many each player has, and who starts without.
PUBLISHED_OPTIONS: Final = {BRIDGE: ("bridges_each", "without_bridge"), SHIP: ("ships_each", "without_ship")}
NO_SHIPS: Final = mark("There are no ships: this game is played without the Ships expansion.")
SHIPS_NOT_LISTED: Final = mark("There is a ship, but Ships is not in play. Add ships to 'expansions'.")
_CITATIONS: Final = {BRIDGE: Rule.BRIDGES, SHIP: Rule.SHIPS}


@dataclass(frozen=True, init=False, repr=False)
class Piece:
    """A piece of your own, which a player leaves in a gap as they do a bridge. Pass it to `Rules(pieces=[...])`.

    A price is a number from 0 to 30, a function of the gap's toll, or a list for the tolls from 1 up. A function is
    called once for each toll and kept as such a list, so a piece compares, pickles and goes into a file.

    Parameters
    ----------
    name : str
        One word of up to 16 letters, in any script, that the notation does not use. It is kept in small letters.
    each : int
        0 to 2: how many each player has.
    owner_pays : int, function or list
        What its owner pays the bank to cross. A piece never makes a gap dearer than its toll.
    others_pay : int, function, list or None
        What anyone else pays, or None if they may not use it.
    paid_to : str
        Who gets `others_pay`: "bank" or "owner".

    Raises
    ------
    ValueError
        For a name that cannot be used, or an impossible price. It names the toll at which a function failed.

    Examples
    --------
    >>> import kit
    >>> raft = kit.Piece("raft", owner_pays=lambda toll: toll // 2)
    >>> position = kit.example("tolls").position.with_rules(kit.Rules(pieces=[raft]))
    >>> kit.cheapest_crossing(position, "A", to=17).cost, kit.cheapest_crossing(position, "A", to=17, spend="raft").cost
    (8, 6)
    >>> kit.Piece("ferry", owner_pays=1, others_pay=2, paid_to="owner")
    Piece('ferry', owner_pays=1, others_pay=2, paid_to='owner')
    """

    name: str
    each: int = 1
    owner_pays: int | PriceTable = 0
    others_pay: int | PriceTable | None = None
    paid_to: str = BANK

    def __init__(
        self, name: str, *, each: int = 1, owner_pays: Price = 0, others_pay: Price | None = None, paid_to: str = BANK
    ) -> None:
        vars(self).update(
            name=_checked_name(name),
            each=whole_number(each, "each", 0, MOST_PIECES),
            owner_pays=plain_price(owner_pays, "owner_pays"),
            others_pay=None if others_pay is None else plain_price(others_pay, "others_pay"),
            paid_to=one_of(paid_to, "a payee", (BANK, OWNER)),
        )

    def price(self, toll: int, own: bool) -> int | None:
        """What it charges its owner, or else anyone else, at a gap with this toll. None if they may not use it."""
        price = self.owner_pays if own else self.others_pay
        if isinstance(price, tuple):
            return price[toll - 1] if toll else None
        return price

    @property
    def is_always_free(self) -> bool:
        """For everyone and at every toll, as a bridge is."""
        return self.owner_pays == self.others_pay == 0

    @property
    def offers_rides(self) -> bool:
        return self.paid_to == OWNER and self.others_pay is not None

    def settings(self) -> dict[str, object]:
        """The options that make this piece, less those that have their default."""
        values = {field.name: (getattr(self, field.name), field.default) for field in fields(self)[1:]}
        return {name: value for name, (value, default) in values.items() if value != default}

    def __repr__(self) -> str:
        options = (f"{name}={value!r}" for name, value in self.settings().items())
        return f"Piece({', '.join((repr(self.name), *options))})"


def published_pieces(bridges_each: int, ships_each: int | None, fares: PriceTable) -> tuple[Piece, ...]:
    """The bridge, and the ship unless `ships_each` is None."""

    def named(name: str, piece: Piece) -> Piece:
        vars(piece)["name"] = name  # The constructor keeps these two names from users.
        return piece

    bridge = named(BRIDGE, Piece("new", each=bridges_each, others_pay=0))
    if ships_each is None:
        return (bridge,)
    ship = named(SHIP, Piece("new", each=ships_each, paid_to=OWNER))
    vars(ship)["others_pay"] = fares
    return bridge, ship


def own_pieces(given: Piece | Iterable[Piece] | None, highest_toll: int) -> tuple[Piece, ...]:
    """A user's pieces, if they can all be played together under tolls that high."""
    pieces = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,) if given else ()
    if len(pieces) > MOST_KINDS:
        raise ValueError(say("The rules may have at most {most} kinds of piece of your own.", most=MOST_KINDS))
    names: set[str] = set()
    for piece in pieces:
        if not isinstance(piece, Piece):
            raise TypeError(f"pieces takes a list of kit.Piece, as in [kit.Piece('raft')], not {quoted(piece)}.")
        if folded(_checked_name(piece.name)) in names:
            raise ValueError(say("Two pieces are called {name}. Give each a name of its own.", name=quoted(piece.name)))
        names.add(folded(piece.name))
        for option in ("owner_pays", "others_pay"):
            check_covers(getattr(piece, option), piece.name, option, highest_toll)
    return pieces


def rule_for(piece: str) -> Rule:
    return _CITATIONS.get(piece, Rule.VARIANT)


def _checked_name(name: object) -> str:
    word = unicodedata.normalize("NFKC", name).strip().lower() if isinstance(name, str) else ""
    # Many scripts write their vowels as marks.
    if not (word[:1].isalpha() and len(word) <= LONGEST_NAME and all(unicodedata.category(c)[0] in "LM" for c in word)):
        raise ValueError(
            say(
                "A piece's name is one word of up to {most} letters, such as 'raft', not {name}.",
                most=LONGEST_NAME,
                name=quoted(name),
            )
        )
    if is_reserved(word):
        raise ValueError(
            say("The notation already uses the word {name}. Call the piece something else.", name=quoted(word))
        )
    return word
