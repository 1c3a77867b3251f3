"""What are the alternatives? The k shortest paths of the layered graph, and the shortest to each of its layers."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, Final, NamedTuple

import pandas as pd

from kit.analysis.tables import Table
from kit.graphs.building import Spend, State, spendable
from kit.graphs.cheapest import destination, edge_rank, plan_along, route_graph
from kit.graphs.plans import Plan
from kit.rules.bills import cheapest_bill
from kit.rules.path import MAINLAND, Place
from kit.rules.pieces import FIGURES
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.ways import Hurdle
from kit.words.arguments import one_of, whole_number

if TYPE_CHECKING:
    import networkx as nx

MOST_ALTERNATIVES: Final = 200


class Alternatives(Table):
    """A row for each crossing, the cheapest first. `.plans` holds them in full, in the same order.

    `.tradeoff` has the cheapest crossing for each set of pieces spent, and `.tradeoff_plans` those in full.
    """

    _metadata = ["plans", "tradeoff", "tradeoff_plans"]  # noqa: RUF012
    plans: list[Plan]
    tradeoff: pd.DataFrame
    tradeoff_plans: list[Plan]
    assumes = (
        "One figure crosses the path as it lies, whatever its cards. Crossings are ranked by points owed, then by "
        "pieces spent. Paid is what those very ways would take from all that the player holds, with no change given."
    )


class _Walk(NamedTuple):
    """A path of the graph, kept as its last edge and the walk before that."""

    rank: int
    spent: int
    before: _Walk | None = None
    step: tuple[State, str] | None = None

    def steps(self) -> list[tuple[State, str]]:
        walk, steps = self, []
        while walk.before and walk.step:
            steps.append(walk.step)
            walk = walk.before
        return steps[::-1]


def alternatives(
    position: Position | HasPosition,
    figure: str,
    *,
    to: Place = MAINLAND,
    player: str | None = None,
    spend: Spend = "all",
    k: int = 5,
) -> Alternatives:
    """The `k` cheapest crossings of one figure, and the trade-off between points and pieces.

    >>> import kit
    >>> found = kit.alternatives(kit.example("ships"), "A", to=17, spend=(), k=3)
    >>> found["cost"].tolist()
    [4, 6, 6]
    """
    position = position_of(position)
    seat, figure = position.player(player), one_of(figure, "a figure", FIGURES)
    to, pieces = destination(position, seat.place_of(figure), to), spendable(seat, spend)
    k = whole_number(k, "k", 1, MOST_ALTERNATIVES)
    graph, source = route_graph(position, seat.colour, (figure,), to, pieces)
    layers = [walks for (place, _), walks in _shortest_walks(graph, source, k).items() if place == to]

    def plans_of(walks: list[_Walk]) -> list[Plan]:
        return [plan_along(position, seat.colour, (figure,), to, pieces, walk.steps()) for walk in walks]

    plans = plans_of(sorted((walk for walks in layers for walk in walks), key=_rank)[:k])
    per_layer = plans_of(sorted((walks[0] for walks in layers), key=lambda walk: (walk.spent, walk.rank)))
    tradeoff = _frame(per_layer)
    tradeoff.insert(3, "saves", per_layer[0].cost - tradeoff["cost"])
    # The frontier: nothing with as many pieces is cheaper, and nothing with fewer is as cheap.
    least = tradeoff.groupby("pieces")["cost"].min()
    fewer = least.cummin().shift(fill_value=per_layer[0].cost + 1)
    tradeoff["frontier"] = tradeoff["cost"] == tradeoff["pieces"].map(least.where(least < fewer))
    frame = _frame(plans)
    frame.insert(3, "paid", pd.array([_paid(plan) for plan in plans], dtype="Int64"))
    return Alternatives._of(frame, plans=plans, tradeoff=tradeoff, tradeoff_plans=per_layer)


def _rank(walk: _Walk) -> int:
    return walk.rank


def _shortest_walks(graph: nx.MultiDiGraph[State], source: State, k: int) -> dict[State, list[_Walk]]:
    """The k shortest paths to every node, in one sweep.

    networkx's `shortest_simple_paths` takes no parallel edges, and cannot use that these all point forward.
    """
    walks: dict[State, list[_Walk]] = defaultdict(list, {source: [_Walk(0, 0)]})
    for near, neighbours in graph.adjacency():  # The nodes were added place by place.
        walks[near] = best = sorted(walks[near], key=_rank)[:k]
        for far, parallel in neighbours.items():
            for edge in parallel.values():
                step, rank = (near, edge["way"]), edge_rank(edge)
                walks[far] += [_Walk(w.rank + rank, w.spent + edge["spent"], w, step) for w in best]
    return walks


def _frame(plans: list[Plan]) -> pd.DataFrame:
    return pd.DataFrame(
        [(len(plan.spent), " ".join(plan.spent), plan.cost, _ways(plan)) for plan in plans],
        columns=["pieces", "spends", "cost", "ways"],
    )


def _ways(plan: Plan) -> str:
    """The way over each gap that is not free, as in 'toll at 4, ride:white at 9, place:bridge at 12–13'."""
    return ", ".join(f"{leg.way} at {leg.gap}" for leg in plan.gaps if leg.standing[0].cost)


def _paid(plan: Plan) -> int | None:
    position, colour = plan.position, plan.player
    hurdles = [Hurdle(plan.figures[0], leg.gap, leg.chosen.ways) for leg in plan.gaps]
    bill = cheapest_bill(position.player(colour), position.opponents(colour), hurdles)
    return None if bill.debt else bill.paid
