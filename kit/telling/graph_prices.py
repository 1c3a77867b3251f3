"""The prices of a graph that the user has edited, as notes on the board."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise
from math import isfinite
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

from kit.graphs.options import key_of, options, spendable
from kit.rules.path import Place
from kit.rules.position import Position
from kit.rules.ways import cheapest_way, ways_over
from kit.telling.overlay import GapNote, Tag
from kit.telling.phrases import way_name
from kit.words.grammar import quoted, shortened
from kit.words.messages import number, say_as

if TYPE_CHECKING:
    import networkx as nx


class Edge(NamedTuple):
    weight: float
    way: str


def price_words(price: float) -> str:
    return number(round(price, 2), "zg")


def cheapest_edge(graph: nx.Graph[Any], near: Hashable, far: Hashable) -> Edge:
    """The one that networkx's searches take. Unlike them, it does not count a missing weight as 1."""
    if not graph.has_edge(near, far):
        raise ValueError(f"Your graph has no edge from {quoted(near)} to {quoted(far)}. Pass a path of that graph.")
    between: Any = graph[near][far]
    edges = []
    for key, data in between.items() if graph.is_multigraph() else [(None, between)]:
        weight = data.get("weight")
        if not isinstance(weight, Real) or weight != weight:
            raise ValueError(f"The edge from {quoted(near)} to {quoted(far)} needs a number as its `weight`.")
        edges.append(Edge(float(weight), key if isinstance(key, str) else str(data.get("way", ""))))
    return min(edges, key=lambda edge: edge.weight)


def _label(position: Position, colour: str, space: int, edge: Edge) -> str:
    """One of the kit's ways has its usual name, and any other the user's own."""
    gap = position.path.gap_at(space)
    assert gap
    offered = options(position, gap, colour, spendable(position, "all", colour))
    names = {key_of(ways): way_name(ways[0]) for ways in offered}
    price = price_words(edge.weight) if isfinite(edge.weight) else "∞"
    return f"{names.get(edge.way, shortened(edge.way, 12))} {price}".strip()


def along(
    position: Position, colour: str, graph: nx.Graph[Any], nodes: Sequence[Hashable], places: Sequence[Place]
) -> tuple[float, list[GapNote], list[Tag]]:
    """A path's cost, a note for each gap on it, and a tag for each step on land that has a price."""
    cost, notes, tags, number_of = 0.0, [], [], position.path.number
    for (near, start), (far, end) in pairwise(zip(nodes, places, strict=True)):
        edge = cheapest_edge(graph, near, far)
        if number_of(end) < number_of(start):
            raise ValueError(f"This path goes back from {quoted(near)} to {quoted(far)}. Only a way on can be drawn.")
        cost += edge.weight
        gaps = [gap for gap in position.path.gaps if number_of(start) < gap.first < number_of(end)]
        # An edge over several gaps is paid for at the first.
        for index, gap in enumerate(gaps):
            notes.append(GapNote(gap, _label(position, colour, gap.first, edge._replace(weight=0) if index else edge)))
        if edge.weight and not gaps:
            tags.append(Tag(end, number(round(edge.weight, 2), "+g")))
    return cost, notes, tags


def changed_gaps(position: Position, colour: str, graph: nx.Graph[Any]) -> Iterator[GapNote]:
    """A note for each gap that this graph prices otherwise than the position does, if it has both its shores."""
    for gap in position.path.gaps:
        shores = gap.first - 1, gap.last + 1
        if graph.has_edge(*shores):
            edge = cheapest_edge(graph, *shores)
            if edge.weight != cheapest_way(ways_over(position, gap, colour)).cost:
                yield GapNote(gap, _label(position, colour, gap.first, edge))
        elif all(shore in graph for shore in shores):
            yield GapNote(gap, say_as("a gap with no edge over it", "no way"), "bad")
