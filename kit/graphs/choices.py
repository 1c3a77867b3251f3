"""The choice in a journey: every cheapest route, the next best, and the best that takes some given edges."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kit.graphs.building import LAND, State
from kit.graphs.cheapest import edge_rank, plan_along, route_graph
from kit.graphs.options import Pieces
from kit.graphs.plans import Plan

# An edge of the layered graph: its ends and its key.
Step = tuple[State, State, str]
Route = list[Step]
# What a route costs, how many gaps it crosses otherwise than the plan does, and `edge_rank`'s ties.
Rank = tuple[int, int, int]


class Force(NamedTuple):
    """Leave this `shore` by the edge with this `key`: from this `layer`, or from any."""

    shore: int
    key: str
    layer: Pieces | None = None

    def allows(self, step: Step) -> bool:
        (place, layer), _, key = step
        return place != self.shore or (key == self.key and self.layer in (None, layer))


class Choice:
    """For a cheapest `plan`. The graph's edges all point forward, so one sweep each way ranks every edge."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.graph, self.source = route_graph(plan.position, plan.player, plan.figures, plan.to, plan.allowed)
        keys = {leg.gap.first - 1: leg.way for leg in plan.gaps}
        self._ranks: dict[Step, Rank] = {
            (near, far, str(key)): (edge["weight"], key != keys.get(near[0], LAND), edge_rank(edge))  # type: ignore[arg-type]
            for near, far, key, edge in self.graph.edges(keys=True, data=True)
        }
        self.steps = list(self._ranks)
        ends = {state: (0, 0, 0) for state in self.graph if state[0] == plan.to}
        self._to, self._before = self._sweep({self.source: (0, 0, 0)}, self.steps)
        self._from, self._after = self._sweep(ends, self.steps[::-1], backwards=True)
        self.best = self._onwards(self.source)
        through = {step: _sum(self._to[step[0]], rank, self._from[step[1]]) for step, rank in self._ranks.items()}
        # The edges of every route that costs as little as the plan.
        self.tied = {step for step, rank in through.items() if rank[0] == plan.cost}
        # Of the routes that cost more, the cheapest, and of those the most like the plan.
        dearer = min((step for step in self.steps if step not in self.tied), key=through.__getitem__, default=None)
        self.next_best = [*_leading_to(dearer[0], self._before), dearer, *self._onwards(dearer[1])] if dearer else []

    def _sweep(
        self, starts: dict[State, Rank], steps: Sequence[Step], *, backwards: bool = False
    ) -> tuple[dict[State, Rank], dict[State, Step]]:
        """The least rank of each state from the starts, and the edge that gave it."""
        ranks, edges = dict(starts), {}
        for step in steps:
            near, far = (step[1], step[0]) if backwards else step[:2]
            if near in ranks:
                offer = _sum(ranks[near], self._ranks[step])
                if far not in ranks or offer < ranks[far]:
                    ranks[far], edges[far] = offer, step
        return ranks, edges

    def _onwards(self, state: State) -> Route:
        route = []
        while step := self._after.get(state):
            route.append(step)
            state = step[1]
        return route

    def cost_of(self, route: Route) -> int:
        return sum(self._ranks[step][0] for step in route)

    def cost_to(self, state: State) -> int:
        return self._to[state][0]

    @property
    def cheapest_routes(self) -> int:
        """How many there are."""
        counts = Counter([self.source])
        for near, far, _ in filter(self.tied.__contains__, self.steps):
            counts[far] += counts[near]
        return sum(count for state, count in counts.items() if state[0] == self.plan.to)

    def forced(self, forces: Sequence[Force]) -> Route:
        """The cheapest route that obeys them all; empty if none does."""
        steps = [step for step in self.steps if all(force.allows(step) for force in forces)]
        ranks, edges = self._sweep({self.source: (0, 0, 0)}, steps)
        end = min((state for state in ranks if state[0] == self.plan.to), key=ranks.__getitem__, default=self.source)
        return _leading_to(end, edges)

    def with_force(self, forces: Sequence[Force], new: Force) -> list[Force]:
        """One that is there already is lifted. Otherwise it replaces its gap's, and those that it cannot go with."""
        if new in forces:
            return [force for force in forces if force != new]
        kept = [new]
        for force in reversed(forces):
            if force.shore != new.shore and self.forced([force, *kept]):
                kept.insert(0, force)
        return kept

    def plan_of(self, route: Route) -> Plan:
        plan, steps = self.plan, [(near, key) for near, _, key in route]
        return plan_along(plan.position, plan.player, plan.figures, plan.to, plan.allowed, steps)


@lru_cache(maxsize=4)
def choice_in(plan: Plan) -> Choice:
    return Choice(plan)


def _sum(*ranks: Rank) -> Rank:
    cost, differences, ties = map(sum, zip(*ranks, strict=True))
    return cost, differences, ties


def _leading_to(state: State, edges: dict[State, Step]) -> Route:
    route = []
    while step := edges.get(state):
        route.append(step)
        state = step[0]
    return route[::-1]
