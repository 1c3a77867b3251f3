"""The diagram of any networkx graph, with a path and labels of the user's own."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from numbers import Real
from typing import Any

import networkx as nx

from kit.graphs.building import LAND
from kit.graphs.recording import is_node
from kit.graphs.true_answers import path_cost
from kit.rules.path import ATLANTIS, MAINLAND
from kit.telling.graphs.diagram import Diagram, Edge, Look, Point, Tone, changes_layer, place_of, place_order, shown
from kit.telling.graphs.islands import is_a_board
from kit.words.grammar import quoted
from kit.words.messages import say

Link = tuple[Hashable, Hashable]


class Drawable:
    """A graph that is laid out once, and may then be shown with different things picked out."""

    def __init__(self, graph: nx.Graph[Any], most_nodes: int, weight: Any = "weight") -> None:
        nodes, edges = len(graph), graph.number_of_edges()
        if not nodes:
            raise ValueError(say("The graph has no nodes, so there is nothing to draw."))
        if nodes > most_nodes or edges > 10 * most_nodes:
            fault = say(
                "The graph has {nodes:,} nodes and {edges:,} edges. The limit is {most_nodes:,} and {most_edges:,}. "
                "Pass a subgraph or, for a graph of the board, make it with land=False.",
                nodes=nodes,
                edges=edges,
                most_nodes=most_nodes,
                most_edges=10 * most_nodes,
            )
            raise ValueError(fault)
        # The user may go on to edit theirs.
        self.graph = graph.copy()
        has_an_end = "player" in graph.graph or any(place_of(node) in (ATLANTIS, MAINLAND) for node in graph)
        is_board = has_an_end and is_a_board(graph, graph.edges())
        # The weight and the index of the cheapest edge between two nodes.
        self._cheapest: dict[Link, tuple[Any, int]] = {}
        listed = []
        for index, (near, far, data) in enumerate(graph.edges(data=True)):
            if is_board and not graph.is_directed():
                near, far = sorted((near, far), key=lambda node: place_order(place_of(node)))
            listed.append(_edge(near, far, data.get("way"), data.get(weight), is_board))
            rank = data[weight] if isinstance(data.get(weight), Real) else 1, index
            self._cheapest[near, far] = min(rank, self._cheapest.get((near, far), rank))
        self.plain = Diagram(list(graph), listed, graph.is_directed(), None if is_board else _points(graph))

    def toned(self, tones: Mapping[Tone, Iterable[Link]], *, every: bool = False) -> Diagram:
        """Of parallel edges the cheapest takes the tone, or `every` one. Later tones replace earlier ones."""
        edges = list(self.plain.edges)
        for tone, given in tones.items():
            links = set(given)
            links |= set() if self.graph.is_directed() else {(far, near) for near, far in links}
            for index, edge in enumerate(edges):
                if edge[:2] in links and (every or self._cheapest[edge[:2]][1] == index):
                    edges[index] = edge._replace(tone=tone)
        return replace(self.plain, edges=edges)


def _edge(near: Hashable, far: Hashable, way: object, weight: Any, is_board: bool) -> Edge:
    """In a user's own graph of the board, a free edge that names no way and stays in its layer counts as land."""
    is_free = isinstance(weight, Real) and weight == 0
    is_land = is_board and is_free and way in (LAND, None) and not changes_layer(near, far)
    return Edge(near, far, shown(way), shown(weight), is_land=is_land)


def _points(graph: nx.Graph[Any]) -> dict[Hashable, Point]:
    """Each node's own `pos`, if all have one. A graph without cycles runs from left to right."""
    given = dict(graph.nodes(data="pos"))
    if all(is_a_point(point) for point in given.values()):
        return {node: (float(x), -float(y)) for node, (x, y) in given.items()}
    if isinstance(graph, nx.DiGraph) and nx.is_directed_acyclic_graph(graph):
        columns = list(nx.topological_generations(graph))
        return {
            node: (1.3 * x, y - (len(column) - 1) / 2)
            for x, column in enumerate(columns)
            for y, node in enumerate(column)
        }
    plain: nx.Graph[Any] = nx.Graph()
    plain.add_nodes_from(graph)
    plain.add_edges_from(graph.edges())
    # Parts that no edge joins would be laid out far apart, or on top of each other.
    plain.add_edges_from(
        pairwise(next(node for node in graph if node in part) for part in nx.connected_components(plain))
    )
    return {node: (float(x), float(y)) for node, (x, y) in nx.kamada_kawai_layout(plain).items()}


def is_a_point(value: Any) -> bool:
    return isinstance(value, Collection) and len(value) == 2 and all(isinstance(each, Real) for each in value)


def own_diagram(
    graph: nx.Graph[Any], path: Iterable[Hashable] | None, labels: Mapping[Any, object] | None, most_nodes: int
) -> Diagram:
    drawable, route = Drawable(graph, most_nodes), [] if path is None else list(path)
    if labels is not None and not isinstance(labels, Mapping):
        raise TypeError("labels is a dict from nodes to what each should show, such as their distances.")
    known = set(graph)
    for node in (*route, *(labels or ())):
        if not is_node(node, known):
            example = repr(next(iter(graph)))
            raise ValueError(
                say("The graph has no node {node}. Its nodes are like {example}.", node=quoted(node), example=example)
            )
    for near, far in pairwise(route):
        if not graph.has_edge(near, far):
            raise ValueError(
                say("That is no path: the graph has no edge from {near} to {far}.", near=repr(near), far=repr(far))
            )
    is_priced = all(isinstance(edge.get("weight"), Real) for *_, edge in graph.edges(data=True))
    looks: dict[Hashable, Look] = dict.fromkeys(route, "best")
    return replace(
        drawable.toned({"best": pairwise(route)}),
        labels={node: shown(label) for node, label in (labels or {}).items()},
        looks=looks,
        heading=say("The path costs {cost}", cost=shown(path_cost(graph, route))) if route and is_priced else "",
    )
