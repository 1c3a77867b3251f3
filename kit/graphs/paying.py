"""What a journey really costs to pay for. No change is given, so pieces may go elsewhere than where they owe least."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from kit.graphs.options import WING, Pieces, Ways, cost_of, spent_by
from kit.rules.bills import Bill, cheapest_bill, rank_of
from kit.rules.path import Gap
from kit.rules.piles import missing, removed
from kit.rules.ways import Hurdle, Way

if TYPE_CHECKING:
    from kit.graphs.plans import Leg, Plan

# Each gap that gets a piece, with the way that places it.
_Placements = tuple[tuple[Gap, Way], ...]


def cheapest_payment(plan: Plan) -> Bill:
    """The cheapest bill over every place for the pieces that the plan may spend. A tie goes to the plan's own."""
    payer, opponents = plan.position.player(plan.player), plan.position.opponents(plan.player)

    def bill(placements: _Placements) -> Bill:
        placed = dict(placements)
        hurdles = [
            Hurdle(figure, leg.gap, _ways_with(placed.get(leg.gap), leg)) for leg in plan.gaps for figure in leg.figures
        ]
        return cheapest_bill(payer, opponents, hurdles, plan.allowed.count(WING))

    own = tuple(each for leg in plan.gaps for each in _placing(leg, leg.chosen))
    best, tried = bill(own), {frozenset(own)}
    if set(plan.allowed) <= {WING}:
        return best
    for owed, placements in sorted(_placements(plan, best.paid + best.debt), key=lambda found: found[0]):
        if owed <= best.paid + best.debt and frozenset(placements) not in tried:
            tried.add(frozenset(placements))
            best = min(best, bill(placements), key=lambda each: (rank_of(each, opponents), each.owed))
    return best


def _ways_with(placing: Way | None, leg: Leg) -> tuple[Way, ...]:
    if placing is None:
        return leg.standing
    return (placing, *leg.standing[1:]) if placing.cost else (placing,)


def _placing(leg: Leg, ways: Ways) -> _Placements:
    return ((leg.gap, ways[-1]),) if ways[-1].placing else ()


def _steps(leg: Leg, left: Pieces) -> Iterator[tuple[Pieces, int, _Placements]]:
    """For each thing that can be spent here: what is then left, the least that the gap costs, and what is placed."""
    cheapest: dict[Pieces, Ways] = {}
    for ways in sorted((leg.chosen, *leg.others), key=cost_of):
        cheapest.setdefault(spent_by(ways), ways)
    for spent, ways in cheapest.items():
        if not spent or not missing(left, spent):
            yield removed(left, spent), cost_of(ways), _placing(leg, ways)


def _placements(plan: Plan, most: int) -> Iterator[tuple[int, _Placements]]:
    """The placements that could give the cheapest bill, each with the least that it owes, which is `most` or less.

    Where only the bank can be paid, owing less is never worse. So those gaps need only their best placement for each
    set of pieces, and only the gaps with a ride are tried in every way.
    """
    ridden = [leg for leg in plan.gaps if leg.standing[1:]]

    @cache
    def least(index: int, left: Pieces) -> int:
        if index == len(ridden):
            return 0
        return min(cost + least(index + 1, after) for after, cost, _ in _steps(ridden[index], left))

    def onwards(index: int, left: Pieces, owed: int, placed: _Placements) -> Iterator[tuple[int, _Placements]]:
        if owed + least(index, left) > most:
            return
        if index == len(ridden):
            yield owed, placed
            return
        for after, cost, placing in _steps(ridden[index], left):
            yield from onwards(index + 1, after, owed + cost, placed + placing)

    to_the_bank = [leg for leg in plan.gaps if not leg.standing[1:]]
    for left, (owed, placed) in _least_owed(to_the_bank, plan.allowed).items():
        yield from onwards(0, left, owed, placed)


def _least_owed(legs: Sequence[Leg], pieces: Pieces) -> dict[Pieces, tuple[int, _Placements]]:
    """By the pieces that are left over."""
    best: dict[Pieces, tuple[int, _Placements]] = {pieces: (0, ())}
    for leg in legs:
        reached: dict[Pieces, tuple[int, _Placements]] = {}
        for left, (owed, placed) in best.items():
            for after, cost, placing in _steps(leg, left):
                if after not in reached or owed + cost < reached[after][0]:
                    reached[after] = owed + cost, placed + placing
        best = reached
    return best
