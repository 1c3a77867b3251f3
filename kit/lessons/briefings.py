"""Each expansion in a few sentences, for the lesson's tour and the printed rule card."""

from typing import Final, NamedTuple

from kit.rules.citations import Rule
from kit.rules.settings import ICARUS_DRAWS
from kit.words.grammar import listed
from kit.words.messages import mark, say


class Briefing(NamedTuple):
    """`box` and `changes` restate the published rules; `rulings` are our own."""

    box: tuple[str, ...]
    changes: tuple[str, ...]
    rulings: tuple[tuple[Rule, str], ...]


BRIEFINGS: Final = {
    "ships": Briefing(
        box=(
            mark("Give each player the ship of their colour, beside their bridge."),
            mark("Lay the path and deal the cards as usual."),
        ),
        changes=(
            mark("In your turn you may put your ship in a gap. It stays there to the end."),
            mark("A gap with your own ship is free for you."),
            mark("At another player's ship, choose: pay the toll to the bank, or ride and pay that player the fare."),
            mark("The fare is half the toll, rounded down, and at least 1. Pay it with tiles or cards."),
            mark("With several ships in a gap, use any one or pay the toll. With a bridge in it, the gap is free."),
        ),
        rulings=(
            (
                Rule.PLACING,
                mark("Place a ship before your move or after taking your tile. Your bridge may go in that turn too."),
            ),
            (
                Rule.PIECE_LOST,
                mark("A ship on water that is no longer a gap, at an end of the path, is out of the game."),
            ),
            (
                Rule.PAYEES,
                mark("The bank and each owner are paid separately and give no change. An owner keeps it all."),
            ),
            (
                Rule.SETTLEMENT,
                mark(
                    "At the end, placed ships still work, but none may be placed. Fares received then cannot pay, "
                    "and whoever cannot hand over a fare in full owes the toll."
                ),
            ),
        ),
    ),
    "icarus": Briefing(
        box=(
            mark("Take seven tiles out of set A: one of each item, of any value."),
            mark("Put the seven wings in their place, and lay the path as usual."),
        ),
        changes=(
            mark("A wing shows two items, and a card of either one stops on it."),
            mark("End your move on a wing and you may draw one more card."),
            mark("A wing that you have collected flies you over one gap, once. You pay nobody."),
            mark("Wings have no value and score nothing."),
            mark("Draws are smaller: {draws} cards after a move, with 0, 1, 2 or 3 figures home."),
        ),
        rulings=(
            (Rule.ONE_PURCHASE, mark("A wing cannot be sold for cards.")),
            (Rule.WING_SHORE, mark("A wing on the path counts as 0, so a gap beside it is free.")),
            (Rule.WING_PAIRS, mark("The sheet does not list the wings' pairs: those pictured are ours.")),
            (
                Rule.WINGS_AND_FREE_GAPS,
                mark(
                    "The extra card is always drawn. A wing cannot pay. Several may be flown in one move, "
                    "and each then leaves the game."
                ),
            ),
            (Rule.SETTLEMENT, mark("At the end, wings may still be flown, each by one figure.")),
        ),
    ),
}


def briefing_on(expansion: str) -> Briefing:
    """In the language that is spoken."""
    box, changes, rulings = BRIEFINGS[expansion]
    return Briefing(
        tuple(map(say, box)),
        tuple(say(change, draws=listed(ICARUS_DRAWS, "or")) for change in changes),
        tuple((rule, say(ruling)) for rule, ruling in rulings),
    )
