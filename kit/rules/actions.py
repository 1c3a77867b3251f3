"""What a player chooses to do. A turn is a sequence of these, in the order they happen."""

from typing import NamedTuple

from kit.rules.pieces import Cards, Tile


class Buy(NamedTuple):
    """Sell a tile for cards. `draws` names them; None leaves them to chance."""

    tile: Tile
    draws: Cards | None = None


class Put(NamedTuple):
    """Place the BRIDGE or the SHIP in the gap that holds this space."""

    piece: str
    space: int


class Choice(NamedTuple):
    """How to cross the gap that holds this space: TOLL, FLY, or RIDE (on any ship if no owner is named)."""

    kind: str
    space: int
    owner: str = ""


class Offer(NamedTuple):
    """What to hand to one payee."""

    payee: str
    tiles: tuple[Tile, ...] = ()
    cards: Cards = ()


class Advance(NamedTuple):
    """Move a figure. The crossings, payment and draws that are left out are filled in.

    At a real table, `reveals` names the unknown tile that the move uncovers.
    """

    figure: str
    cards: tuple[str, ...]
    choices: tuple[Choice, ...] = ()
    offers: tuple[Offer, ...] = ()
    draws: Cards | None = None
    reveals: Tile | None = None

    def __repr__(self) -> str:
        # Outside a real table it prints as it always has.
        fields = self._asdict().items()
        return f"Advance({', '.join(f'{name}={value!r}' for name, value in fields if name != 'reveals' or value)})"


class Pass(NamedTuple):
    draws: Cards | None = None


Action = Buy | Put | Advance | Pass
Turn = tuple[Action, ...]
