"""What a player has picked on the way to a turn."""

from typing import NamedTuple

from kit.analysis.drafts import Draft
from kit.rules.path import Gap, Place
from kit.rules.pieces import Cards, Tile


class Picks(NamedTuple):
    """The session makes these afresh whenever the position or the player changes, so none outlives its turn."""

    # The figure, as (colour, letter), and a place ahead of it.
    figure: tuple[str, str] | None = None
    target: Place | None = None
    # The kinds of piece that routes may use.
    spend: tuple[str, ...] = ()
    # The cards to move with, in order, as far as the player has chosen them or seen them played.
    told: Cards = ()
    # The place under the pointer, and the gap that is looked into.
    pointed: Place | None = None
    gap: Gap | None = None
    # The move, once the player has changed its cards, ways or payment. Until then it is the cheapest to `target`.
    draft: Draft | None = None
    payee: str = ""
    # Whether the board shows the position after the move, for placing a piece there.
    placing_after: bool = False
    # Whether the ways over the gaps and the payment are laid open to be changed.
    shows_options: bool = False
    # Whether cards are being bought, and the tile that would be given up for them.
    is_buying: bool = False
    sold: Tile | None = None
