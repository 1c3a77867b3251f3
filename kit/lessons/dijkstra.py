"""Dijkstra's search, told one label at a time."""

from __future__ import annotations

from collections.abc import Iterator

import networkx as nx

from kit.graphs.building import State
from kit.lessons.graph_pictures import Edge, Labels, layer_name
from kit.rules.path import Place


def _name(state: State) -> str:
    return f"space {state[0]} ({layer_name(state[1])})"


def search(graph: nx.MultiDiGraph[State], source: State, goal: Place) -> Iterator[tuple[str, Labels]]:
    """Each moment with its sentence, until a node at `goal` leaves the queue.

    Of parallel edges only the cheapest can matter, so only that one is tried.
    """
    distances = {source: 0}
    settled: list[State] = []
    arrival: dict[State, Edge] = {}

    def queue() -> list[State]:
        return sorted((state for state in distances if state not in settled), key=distances.__getitem__)

    def labels(current: State | None = None, *edges: Edge, beaten: int | None = None) -> Labels:
        return Labels(dict(distances), tuple(settled), queue(), current, edges, beaten)

    yield "The start is labelled 0 and joins the queue. Every other label is ∞: no way there is known yet.", labels()
    while (near := queue()[0])[0] != goal:
        settled.append(near)
        yield f"Take the least label from the queue: {distances[near]}, at {_name(near)}. It is final.", labels(near)
        for far, parallel in graph[near].items():
            key = min(parallel, key=lambda key: parallel[key]["weight"])
            weight, old = parallel[key]["weight"], distances.get(far)
            offer, edge = distances[near] + weight, (near, far, str(key))
            sentence = f"This edge reaches {_name(far)} for {distances[near]} + {weight} = {offer}"
            if old is not None and old <= offer:
                yield f"{sentence}, no better than its {old}.", labels(near, edge)
                continue
            distances[far], arrival[far] = offer, edge
            outcome = "It joins the queue." if old is None else f"That beats {old}, so the label is improved."
            yield f"{sentence}. {outcome}", labels(near, edge, beaten=old)
    settled.append(near)
    route = [arrival[near]]
    while route[-1][0] != source:
        route.append(arrival[route[-1][0]])
    yield (
        f"The least label, {distances[near]}, is at the goal, so nothing cheaper can turn up. "
        "Following each label back to where it came from gives the route.",
        labels(near, *route),
    )
