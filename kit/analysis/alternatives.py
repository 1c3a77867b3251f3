"""What are the alternatives? The k shortest paths of the layered graph, and the shortest to each of its layers."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, NamedTuple

from kit.analysis.answer import Answer, Records
from kit.graphs.building import State
from kit.graphs.cheapest import destination, edge_rank, plan_along, route_graph
from kit.graphs.options import Spend, spendable
from kit.graphs.plans import Plan
from kit.rules.bills import cheapest_bill
from kit.rules.path import MAINLAND, Place
from kit.rules.pieces import FIGURES
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.ways import Hurdle
from kit.telling.drawings import Drawing, plan_drawing
from kit.telling.markup import Markup, html
from kit.telling.plans import cost_with_pieces, plan_heading
from kit.words.arguments import one_of, whole_number
from kit.words.messages import say

if TYPE_CHECKING:
    import networkx as nx
    from pandas import DataFrame

    from kit.analysis.tables import Table

MOST_ALTERNATIVES: Final = 200


@dataclass(frozen=True)
class Alternatives(Answer):
    """`plans` are the crossings, the cheapest first. `per_spending` has the cheapest for each set of pieces."""

    plans: tuple[Plan, ...]
    per_spending: tuple[Plan, ...]

    @property
    def assumes(self) -> str:
        return say(
            "One figure crosses the path as it lies, whatever its cards. Crossings are ranked by points owed, then by "
            "pieces spent. Paid is what those very ways would take from all that the player holds, with no change "
            "given."
        )

    def _on_frontier(self, plan: Plan) -> bool:
        """Nothing with as many pieces is cheaper, and nothing with fewer is as cheap."""
        own = plan.cost, len(plan.spent)
        return own == min((each.cost, len(each.spent)) for each in self.per_spending if len(each.spent) <= own[1])

    @property
    def sentence(self) -> str:
        frontier: dict[int, Plan] = {}
        for plan in filter(self._on_frontier, self.per_spending):
            frontier.setdefault(len(plan.spent), plan)
        standing, *spending = frontier.values()
        price = say("{heading} as things stand", heading=plan_heading(standing))
        return "; ".join([price, *map(cost_with_pieces, spending)]) + "."

    def pictures(self) -> list[Drawing]:
        return [plan_drawing(self.plans[0], self.sentence)]

    def records(self) -> Records:
        rows = [(*_outlay(plan), _paid(plan), _ways(plan)) for plan in self.plans]
        return Records(["pieces", "spends", "cost", "paid", "ways"], rows, ["paid"])

    def tradeoff(self) -> Records:
        standing = self.per_spending[0].cost
        rows = [(*_outlay(p), standing - p.cost, _ways(p), self._on_frontier(p)) for p in self.per_spending]
        return Records(["pieces", "spends", "cost", "saves", "ways", "frontier"], rows)

    def table(self, frame: DataFrame) -> Markup:
        from kit.analysis.tables import frame_markup, frame_of

        rows = frame_markup(frame, missing=say("cannot pay"))
        if not self.per_spending[1:]:
            return rows
        tradeoff = frame_markup(frame_of(self.tradeoff()), without=("ways", "frontier"))
        return rows + html("<p>{}</p>{}", say("The cheapest crossing for each set of pieces spent:"), tradeoff)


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
) -> Table:
    """The `k` cheapest crossings of one figure, and the trade-off between points and pieces.

    Parameters
    ----------
    position : Position or Game
        A game stands for its current position.
    figure : {"A", "B", "C"}
    to : int or "mainland"
        Where the figure is to go, whatever its cards.
    player : str, optional
        A colour. By default, the player whose turn it is.
    spend : str or list of str
        The pieces that may be spent: their names, such as "bridge", and "wings"; or "all".
    k : int
        How many crossings, up to 200.

    Returns
    -------
    pandas.DataFrame
        A row for each crossing, the cheapest first: the number of `pieces` and which it `spends`, its `cost`, what
        would really be `paid` (missing if the player cannot pay) and its `ways`. `.plans` holds them in full.
        `.tradeoff` has the cheapest crossing for each set of pieces, with what it `saves` and whether it is on the
        `frontier`, and `.tradeoff_plans` those in full. `.assumes` says what it assumes.

    Raises
    ------
    ValueError
        If there is no such figure, player or piece, `to` is water or lies behind, or `k` is out of range.
    TypeError
        If `position` is neither a position nor a game.

    Examples
    --------
    >>> import kit
    >>> found = kit.alternatives(kit.example("both"), "A", to=17, spend=(), k=3)
    >>> found["cost"].tolist()
    [4, 6, 6]
    """
    from kit.analysis.tables import frame_of

    found = find_alternatives(position_of(position), figure, to, player, spend, k)
    plans, per_spending = list(found.plans), list(found.per_spending)
    return found.public(plans=plans, tradeoff=frame_of(found.tradeoff()), tradeoff_plans=per_spending)


def find_alternatives(
    position: Position, figure: str, to: Place, player: str | None, spend: Spend, k: int
) -> Alternatives:
    seat, figure = position.player(player), one_of(figure, "a figure", FIGURES)
    to, pieces = destination(position, seat.place_of(figure), to), spendable(position, spend, seat.colour)
    k = whole_number(k, "k", 1, MOST_ALTERNATIVES)
    graph, source = route_graph(position, seat.colour, (figure,), to, pieces)
    layers = [walks for (place, _), walks in _shortest_walks(graph, source, k).items() if place == to]

    def plans_of(walks: list[_Walk]) -> tuple[Plan, ...]:
        return tuple(plan_along(position, seat.colour, (figure,), to, pieces, walk.steps()) for walk in walks)

    plans = plans_of(sorted((walk for walks in layers for walk in walks), key=_rank)[:k])
    per_layer = plans_of(sorted((walks[0] for walks in layers), key=lambda walk: (walk.spent, walk.rank)))
    return Alternatives(plans, per_layer)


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


def _outlay(plan: Plan) -> tuple[int, str, int]:
    return len(plan.spent), " ".join(plan.spent), plan.cost


def _ways(plan: Plan) -> str:
    """The way over each gap that is not free, as in 'toll at 4, ride:white at 9, place:bridge at 12–13'."""
    return ", ".join(f"{leg.way} at {leg.gap}" for leg in plan.gaps if leg.standing[0].cost)


def _paid(plan: Plan) -> int | None:
    position, colour = plan.position, plan.player
    hurdles = [Hurdle(plan.figures[0], leg.gap, leg.chosen) for leg in plan.gaps]
    bill = cheapest_bill(position.player(colour), position.opponents(colour), hurdles)
    return None if bill.debt else bill.paid
