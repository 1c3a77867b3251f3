"""Each expansion in a few sentences, for the lesson's tour and the printed rule card."""

from typing import Final, NamedTuple

from kit.rules.citations import Rule
from kit.rules.settings import ICARUS_DRAWS
from kit.words.grammar import listed


class Briefing(NamedTuple):
    """`box` and `changes` restate the published rules; `rulings` are our own."""

    box: tuple[str, ...]
    changes: tuple[str, ...]
    rulings: tuple[tuple[Rule, str], ...]


BRIEFINGS: Final = {
    "ships": Briefing(
        box=(
            "Give each player the ship of their colour, beside their bridge.",
            "Lay the path and deal the cards as usual.",
        ),
        changes=(
            "In your turn you may put your ship in a gap. It stays there to the end.",
            "A gap with your own ship is free for you.",
            "At another player's ship, choose: pay the toll to the bank, or ride and pay that player the fare.",
            "The fare is half the toll, rounded down, and at least 1. Pay it with tiles or cards.",
            "With several ships in a gap, use any one or pay the toll. With a bridge in it, the gap is free.",
        ),
        rulings=(
            (
                Rule.PLACING,
                "Place a ship before your move or after taking your tile. Your bridge may go in that turn too.",
            ),
            (Rule.PIECE_LOST, "A ship on water that is no longer a gap, at an end of the path, is out of the game."),
            (Rule.PAYEES, "The bank and each owner are paid separately and give no change. An owner keeps it all."),
            (
                Rule.SETTLEMENT,
                "At the end, placed ships still work, but none may be placed. Fares received then cannot pay, "
                "and whoever cannot hand over a fare in full owes the toll.",
            ),
        ),
    ),
    "icarus": Briefing(
        box=(
            "Take seven tiles out of set A: one of each item, of any value.",
            "Put the seven wings in their place, and lay the path as usual.",
        ),
        changes=(
            "A wing shows two items, and a card of either one stops on it.",
            "End your move on a wing and you may draw one more card.",
            "A wing that you have collected flies you over one gap, once. You pay nobody.",
            "Wings have no value and score nothing.",
            f"Draws are smaller: {listed(ICARUS_DRAWS, 'or')} cards after a move, with 0, 1, 2 or 3 figures home.",
        ),
        rulings=(
            (Rule.ONE_PURCHASE, "A wing cannot be sold for cards."),
            (Rule.WING_SHORE, "A wing on the path counts as 0, so a gap beside it is free."),
            (Rule.WING_PAIRS, "The sheet does not list the wings' pairs: those pictured are ours."),
            (
                Rule.WINGS_AND_FREE_GAPS,
                "The extra card is always drawn. A wing cannot pay. Several may be flown in one move, "
                "and each then leaves the game.",
            ),
            (Rule.SETTLEMENT, "At the end, wings may still be flown, each by one figure."),
        ),
    ),
}
