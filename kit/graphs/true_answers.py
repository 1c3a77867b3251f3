"""What a search should have found, and where a recorded one first strayed from that."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from math import inf, isclose
from numbers import Real
from typing import Any, NamedTuple

import networkx as nx

from kit.graphs.recording import Labels, Recording, is_node
from kit.rules.path import ATLANTIS, MAINLAND


class Slip(NamedTuple):
    """After `step`, `node` has a `label` that is wrong and stays so."""

    step: int
    node: Hashable
    label: Any
    right: float


def agree(one: Any, other: Any) -> bool:
    """Numbers need only be close, since sums of floats depend on their order."""
    if isinstance(one, Real) and isinstance(other, Real):
        return isclose(one, other, rel_tol=1e-9, abs_tol=1e-12)
    return one is None and other is None


def link_weight(graph: nx.Graph[Any], near: Hashable, far: Hashable, weight: str = "weight") -> Any:
    """That of the cheapest edge. As in networkx, an edge without one counts as 1."""
    edges: Any = graph[near][far].values() if graph.is_multigraph() else [graph[near][far]]
    return min(edge.get(weight, 1) for edge in edges)


def path_cost(graph: nx.Graph[Any], nodes: object, weight: str = "weight") -> Any:
    """None unless these nodes are a path of the graph."""
    known = set(graph)
    if not isinstance(nodes, list | tuple) or not nodes or not all(is_node(node, known) for node in nodes):
        return None
    if not all(graph.has_edge(*link) for link in pairwise(nodes)):
        return None
    return sum(link_weight(graph, *link, weight) for link in pairwise(nodes))


def first_difference(given: Mapping[Any, Any], expected: Mapping[Any, Any]) -> list[Any]:
    """The first node whose labels differ, in a list, which is empty if there is none.

    A node that cannot be reached may be left out, or have the label infinity or None.
    """

    def differs(node: Any) -> bool:
        one, other = (inf if labels.get(node) is None else labels[node] for labels in (given, expected))
        return not agree(one, other) and (isinstance(one, Real) or bool(one != other))

    return next(([node] for node in (*expected, *given) if differs(node)), [])


class Truth:
    """The cheapest costs for a search's arguments: the first node among them is its source, and the second its target.

    With no node among them, a graph of the board is crossed from end to end. In a layered graph a target may be a
    place, in any layer. Nothing is known (`source` is None) if a weight is no number or a cycle's are negative.
    """

    def __init__(self, graph: nx.Graph[Any], arguments: Sequence[Any], weight: Any = "weight") -> None:
        self.graph, self.weight = graph, weight
        nodes = set(graph)
        places = {node[0] for node in graph if isinstance(node, tuple) and node and isinstance(node[0], int | str)}
        named = [each for each in arguments if is_node(each, nodes) or is_node(each, places & {MAINLAND})]
        if not arguments and nodes >= {ATLANTIS, MAINLAND}:
            named = [ATLANTIS, MAINLAND]
        self.source, self.target = [*named, None, None][:2]
        self.goals = [self.target] if self.target in nodes else [node for node in graph if _is_at(node, self.target)]
        self.from_source: dict[Hashable, float] = {}
        self.to_target: dict[Hashable, float] = {}
        self.path: list[Hashable] = []
        is_priced = isinstance(weight, str) and all(
            isinstance(w, Real) for *_, w in graph.edges(data=weight, default=1)
        )
        try:
            if is_priced and self.source in nodes:
                self._measure()
        except nx.NetworkXUnbounded:
            self.from_source = {}
        if not self.from_source:
            self.source = self.target = None

    def _measure(self) -> None:
        found: Any = nx.single_source_bellman_ford(self.graph, self.source, weight=self.weight)
        self.from_source, paths = found
        turned = nx.reverse_view(self.graph) if isinstance(self.graph, nx.DiGraph) else self.graph
        for goal in self.goals:
            for node, cost in nx.single_source_bellman_ford_path_length(turned, goal, weight=self.weight).items():
                self.to_target[node] = min(cost, self.to_target.get(node, inf))
        if reached := [goal for goal in self.goals if goal in paths]:
            self.path = paths[min(reached, key=self.from_source.__getitem__)]

    @property
    def cost(self) -> float:
        return self.to_target.get(self.source, inf)


def _is_at(node: Hashable, place: Hashable) -> bool:
    return place is not None and isinstance(node, tuple) and node[:1] == (place,)


class Labelling:
    """A recorded search's labels after each step: of all its dicts, the one that agrees with the truth most often.

    They count from the source or, if it `counts_back`, to the target.
    """

    def __init__(self, recording: Recording, truth: Truth) -> None:
        self.recording, self.truth = recording, truth
        scores: Counter[tuple[Hashable, bool]] = Counter()
        last = {name: labels for step in recording.steps for name, labels in step.dicts.items()}
        for name in (name for name, labels in last.items() if not self._names_neighbours(labels)):
            history = [step.dicts.get(name, {}) for step in recording.steps]
            for counts_back in self._directions(history):
                right = truth.to_target if counts_back else truth.from_source
                for labels in history[:: 1 + len(history) // 200] + history[-1:]:
                    agreeing = [label for node, label in labels.items() if not right or right.get(node) == label]
                    # Any dict of counts has zeros, so a zero says least.
                    scores[name, counts_back] += sum(9 if label else 1 for label in agreeing)
        (name, self.counts_back), score = scores.most_common(1)[0] if scores else ((None, False), 0)
        self.right = truth.to_target if self.counts_back else truth.from_source
        self.steps: list[Labels] = [step.dicts.get(name, {}) if score else {} for step in recording.steps]

    def _directions(self, history: Sequence[Labels]) -> tuple[bool, ...]:
        """Whether these labels may count back. The end that is the first to be labelled 0 tells, if one is."""
        first = next(filter(None, history), {})
        if first.get(self.truth.source) == 0 or not self.truth.to_target:
            return (False,)
        return (True,) if any(first.get(goal) == 0 for goal in self.truth.goals) else (False, True)

    def _names_neighbours(self, labels: Labels) -> bool:
        """Where nodes are numbers, a dict of each node's predecessor looks like one of labels."""
        graph = self.truth.graph
        return all(graph.has_edge(label, node) or graph.has_edge(node, label) for node, label in labels.items())

    def first_slip(self) -> Slip | None:
        """A label may be too high for a while. It is wrong if the search ends so, and had to get it right."""
        if self.truth.source is None:
            return None
        steps, final, outcome = self.recording.steps, self.steps[-1], self.recording.outcome
        answer = outcome.result[0] if isinstance(outcome.result, tuple) and outcome.result else outcome.result
        due = {step.node for step in steps if step.expands} | {self.truth.source, *self.truth.path[-1:]}
        if isinstance(answer, Mapping) and self.truth.target is None:
            due = set(self.truth.graph)
        slips = []
        for node, label in final.items():
            right = self.right.get(node, inf)
            if agree(label, right):
                continue
            since = max((index + 1 for index, labels in enumerate(self.steps) if labels.get(node) != label), default=0)
            missed = self._missed(node)
            if label < right or (node in due and not outcome.error) or missed:
                slips.append(Slip(max(since, missed), node, label, right))
        # Of two in one step, the one nearer the start is the cause.
        return min(slips, key=lambda slip: (slip.step, slip.label == inf, slip.right), default=None)

    def _missed(self, node: Hashable) -> int:
        """The first step that read the edge which gives this node its true label, from a right label; or 0."""
        steps = self.recording.steps
        # A search that was stopped may not have used its last read.
        for index, step in enumerate(steps[:-1] if self.recording.outcome.error else steps):
            for near, far in step.links:
                known, other = (far, near) if self.counts_back else (near, far)
                label = self.steps[index - 1].get(known, self.steps[index].get(known))
                if other == node and label is not None and agree(label, self.right.get(known)):
                    offer = label + link_weight(self.truth.graph, near, far, self.truth.weight)
                    if agree(offer, self.right.get(node)):
                        return index
        return 0
