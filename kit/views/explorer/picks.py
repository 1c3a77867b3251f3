"""What a player has picked on the way to a turn."""

from typing import NamedTuple

from kit.analysis.drafts import Draft
from kit.rules.path import Gap, Place
from kit.rules.pieces import Cards


class Picks(NamedTuple):
    """The session makes these afresh whenever the position or the player changes, so none outlives its turn."""

    # The figure, as (colour, letter), and a place ahead of it.
    figure: tuple[str, str] | None = None
    target: Place | None = None
    # The kinds of piece that routes may use.
    spend: tuple[str, ...] = ()
    # A card of the hand, to see where it leads.
    card: str = ""
    # The place under the pointer, and the gap that is looked into.
    pointed: Place | None = None
    gap: Gap | None = None
    # The move, once the player has changed its cards, ways or payment. Until then it is the cheapest to `target`.
    draft: Draft | None = None
    payee: str = ""
    # Whether the board shows the position after the move, for placing a piece there.
    placing_after: bool = False
    # At a real table: the cards that the user has so far said were played.
    told: Cards = ()
