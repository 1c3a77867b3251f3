"""What a player chooses to do. A turn is a sequence of these, in the order they happen."""

from typing import NamedTuple

from kit.rules.pieces import Cards, Tile
from kit.rules.ways import Way


class Buy(NamedTuple):
    """Sell a tile for cards. `draws` names them; None leaves them to chance."""

    tile: Tile
    draws: Cards | None = None


class Put(NamedTuple):
    """Place the piece of this name in the gap that holds this space."""

    piece: str
    space: int


class Offer(NamedTuple):
    """What to hand to one payee."""

    payee: str
    tiles: tuple[Tile, ...] = ()
    cards: Cards = ()


class Advance(NamedTuple):
    """Move a figure. The crossings, payment and draws that are left out are filled in.

    Each of `choices` is a space of a gap, with the way over it. Only that way's kind and owner count, and a ride
    with no owner is any ride. At a real table, `reveals` names the unknown tile that the move uncovers.
    """

    figure: str
    cards: tuple[str, ...]
    choices: tuple[tuple[int, Way], ...] = ()
    offers: tuple[Offer, ...] = ()
    draws: Cards | None = None
    reveals: Tile | None = None


class Pass(NamedTuple):
    draws: Cards | None = None


Action = Buy | Put | Advance | Pass
Turn = tuple[Action, ...]
