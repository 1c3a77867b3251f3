"""The end of the game: every figure goes to the mainland, and its owner pays (ruling 11)."""

from collections.abc import Iterator, Sequence

from kit.rules.bills import Bill, Passage, cheapest_bill
from kit.rules.events import Crossed, Evacuated, Event, GameEnded, Indebted, Paid, Settled
from kit.rules.path import MAINLAND
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.rules.real_table import as_paid
from kit.rules.ways import Hurdle, hurdles, toll_of, ways_over


def hurdles_home(position: Position, colour: str) -> list[Hurdle]:
    """Every gap between each of the player's figures and the mainland."""
    return [hurdle for figure in FIGURES for hurdle in hurdles(position, colour, figure, MAINLAND)]


def settlement_bill(position: Position, colour: str) -> Bill:
    """What the player would pay if the game ended on the path as it lies."""
    player = position.player(colour)
    wings = len(player.wings) if position.rules.final_flights else 0
    opponents, ahead, points = position.opponents(colour), hurdles_home(position, colour), position.rules.wing_points
    if not points:
        return cheapest_bill(player, opponents, ahead, wings)
    # A wing that scores is flown only where that raises the score. Of equal bills, the first flies least.
    bills = (cheapest_bill(player, opponents, ahead, flights) for flights in range(min(wings, len(ahead)) + 1))
    return min(bills, key=lambda bill: bill.debt + bill.paid + points * bill.flights)


def settlement(position: Position, last_player: str, *, stalled: bool = False) -> Iterator[Event]:
    """Every bill is worked out from the same position, so fares received here cannot pay."""
    yield GameEnded(last_player, stalled)
    for colour in (*position.opponents(last_player), last_player):
        bill = settlement_bill(position, colour)
        for figure, origin in zip(FIGURES, position.player(colour).figures, strict=True):
            if origin != MAINLAND:
                yield Evacuated(colour, figure, origin)
                yield from crossings(position, colour, [step for step in bill.passages if step.figure == figure])
        for payee, owed, tiles, cards in bill.payments:
            hand = position.player(colour).cards if position.is_followed else ()
            yield Paid(colour, payee, owed, tiles, as_paid(cards, hand))
        if bill.debt:
            yield Indebted(colour, bill.debt)
    yield Settled(last_player)


def crossings(position: Position, colour: str, passages: Sequence[Passage]) -> Iterator[Crossed]:
    for figure, gap, way in passages:
        yield Crossed(colour, figure, gap, toll_of(position, gap), way, ways_over(position, gap, colour))
