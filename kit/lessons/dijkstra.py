"""Dijkstra's search, told one label at a time."""

from __future__ import annotations

from collections.abc import Iterator

import networkx as nx

from kit.graphs.building import State
from kit.graphs.choices import Step
from kit.lessons.graph_pictures import Labels, layer_name
from kit.rules.path import Place, place_name
from kit.words.grammar import sentences
from kit.words.messages import say


def _node(state: State) -> dict[str, str]:
    return {"place": place_name(state[0]), "layer": layer_name(state[1])}


def _tried(far: State, label: int, weight: int, old: int | None) -> str:
    """What comes of an edge from a node with this label, to one whose label was `old`."""
    slots = _node(far) | {"total": f"{label} + {weight} = {label + weight}"}
    if old is not None and old <= label + weight:
        return say("This edge reaches {place} ({layer}) for {total}, no better than its {old}.", old=old, **slots)
    outcome = say("It joins the queue.") if old is None else say("That beats {old}, so the label is improved.", old=old)
    return sentences(say("This edge reaches {place} ({layer}) for {total}.", **slots), outcome)


def search(graph: nx.MultiDiGraph[State], source: State, goal: Place) -> Iterator[tuple[str, Labels]]:
    """Each moment with its sentence, until a node at `goal` leaves the queue.

    Of parallel edges only the cheapest can matter, so only that one is tried.
    """
    distances = {source: 0}
    settled: list[State] = []
    arrival: dict[State, Step] = {}

    def queue() -> list[State]:
        return sorted((state for state in distances if state not in settled), key=distances.__getitem__)

    def labels(current: State | None = None, *edges: Step, beaten: int | None = None) -> Labels:
        return Labels(dict(distances), tuple(settled), queue(), current, edges, beaten)

    sentence = say("The start is labelled 0 and joins the queue. Every other label is ∞: no way there is known yet.")
    yield sentence, labels()
    while (near := queue()[0])[0] != goal:
        settled.append(near)
        slots = _node(near) | {"label": distances[near]}
        yield (
            say("Take the least label from the queue: {label}, at {place} ({layer}). It is final.", **slots),
            labels(near),
        )
        for far, parallel in graph[near].items():
            key = min(parallel, key=lambda key: parallel[key]["weight"])
            weight, old = parallel[key]["weight"], distances.get(far)
            offer, edge = distances[near] + weight, (near, far, str(key))
            sentence = _tried(far, distances[near], weight, old)
            if old is not None and old <= offer:
                yield sentence, labels(near, edge)
                continue
            distances[far], arrival[far] = offer, edge
            yield sentence, labels(near, edge, beaten=old)
    settled.append(near)
    route = [arrival[near]]
    while route[-1][0] != source:
        route.append(arrival[route[-1][0]])
    sentence = say(
        "The least label, {label}, is at the goal, so nothing cheaper can turn up. "
        "Following each label back to where it came from gives the route.",
        label=distances[near],
    )
    yield sentence, labels(near, *route)
