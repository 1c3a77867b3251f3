"""A graph of the board with its land contracted: a column for each island, and a lane for each layer."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import Any

from kit.graphs.building import LAND
from kit.rules.path import ATLANTIS, MAINLAND, Place
from kit.telling.graphs.diagram import LOOKS, Diagram, Edge, Look, layer_of, place_of, place_order
from kit.words.messages import say

_MOST_DETOURS = 4

# A column and a lane.
Cell = tuple[int, int]


def is_a_board(nodes: Iterable[Hashable], links: Iterable[tuple[Hashable, Hashable]]) -> bool:
    """Whether each node is a place, alone or with its layer, and all but a few edges lead on to the next place."""
    places = {place_of(node) for node in nodes}
    if not places or not all(type(place) is int or place in (ATLANTIS, MAINLAND) for place in places):
        return False
    column = {place: index for index, place in enumerate(sorted(places, key=place_order))}
    return sum(abs(column[place_of(far)] - column[place_of(near)]) != 1 for near, far in links) <= _MOST_DETOURS


def layer_order(layer: Any) -> tuple[float, Any]:
    """The fullest hand comes first."""
    if isinstance(layer, tuple):
        return -len(layer), str([(each == "wing", each) for each in layer])
    return (-layer, "") if isinstance(layer, int) else (0, str(layer))


class Islands:
    def __init__(self, diagram: Diagram) -> None:
        self.diagram = diagram
        self.layers = sorted({layer_of(node) for node in diagram.nodes} - {None}, key=layer_order) or [None]
        self._nodes_at: dict[Place, list[Hashable]] = defaultdict(list)
        for node in diagram.nodes:
            self._nodes_at[place_of(node)].append(node)
        self.columns = self._contracted()
        self._column = {place: index for index, places in enumerate(self.columns) for place in places}
        self._lane = {layer: index for index, layer in enumerate(self.layers)}
        # The edges from each column to the next, and those that skip one or go back.
        self.crossings: list[list[Edge]] = [[] for _ in self.columns[1:]]
        self.detours: list[Edge] = []
        for edge in diagram.edges:
            near, far = self.cell(edge.near)[0], self.cell(edge.far)[0]
            if far == near + 1:
                self.crossings[near].append(edge)
            elif far != near or place_of(edge.near) == place_of(edge.far):
                self.detours.append(edge)

    def unseen(self, column: int) -> list[Edge]:
        return [edge for edge in self.diagram.unseen if place_of(edge.near) == self.columns[column][-1]]

    def _contracted(self) -> list[list[Place]]:
        leaving, entering = defaultdict(list), defaultdict(list)
        for edge in self.diagram.edges:
            leaving[place_of(edge.near)].append(edge)
            entering[place_of(edge.far)].append(edge)
        places = sorted(self._nodes_at, key=place_order)
        columns = [places[:1]]
        for near, far in pairwise(places):
            edges = leaving[near]
            if edges == entering[far] and self._is_plain_land(edges, near, far):
                columns[-1].append(far)
            else:
                columns.append([far])
        return columns

    def _is_plain_land(self, edges: Sequence[Edge], near: Place, far: Place) -> bool:
        """Free, in every layer, and with nothing at either end that contracting it would hide."""
        labels = {} if self.diagram.is_steady else self.diagram.labels
        return len(edges) == len(self._nodes_at[near]) == len(self._nodes_at[far]) and all(
            edge.is_land
            and labels.get(edge.near) == labels.get(edge.far)
            and layer_of(edge.near) in (None, layer_of(edge.far) if len(edges) > 1 else layer_of(edge.near))
            for edge in edges
        )

    def cell(self, node: Hashable) -> Cell:
        """An end that belongs to no layer takes the lane of the rest of its island, or else the middle one."""
        column = self._column[place_of(node)]
        if (layer := layer_of(node)) is None:
            others = (layer_of(each) for place in self.columns[column] for each in self._nodes_at[place])
            layer = next((each for each in others if each is not None), None)
        return column, self._lane.get(layer, len(self.layers) // 2)

    def nodes(self) -> dict[Cell, tuple[Look, str]]:
        """Of the nodes that share a cell, the one that matters most is shown: at a tie, the last with a label."""
        looks, labels, shown = self.diagram.looks, self.diagram.labels, {}

        def weight(node: Hashable) -> tuple[int, bool, float]:
            return LOOKS.index(looks.get(node, "plain")), node in labels, place_order(place_of(node))

        for node in sorted(self.diagram.nodes, key=weight):
            shown[self.cell(node)] = looks.get(node, "plain"), labels.get(node, "")
        return shown

    def name(self, column: int) -> str:
        """'5–8', with the letters of the figures that stand there."""
        first, last = self.columns[column][0], self.columns[column][-1]
        ends = [
            words for end, words in ((ATLANTIS, say("Atlantis")), (MAINLAND, say("Mainland"))) if end in (first, last)
        ]
        name = "–".join(ends) or (str(first) if first == last else f"{first}–{last}")
        here = [
            each
            for place, each in self.diagram.figures
            if place_order(first) <= place_order(place) <= place_order(last)
        ]
        return f"{''.join(here)}: {name}" if here else name

    def water(self, column: int) -> str:
        """The name of the gap after this column; "" if land lies there."""
        near, far = self.columns[column][-1], self.columns[column + 1][0]
        if isinstance(near, str) or isinstance(far, str) or far - near < 2:
            return ""
        edges = self.crossings[column]
        if edges and all(edge.name == LAND or (edge.name, edge.weight) == ("", "0") for edge in edges):
            return ""
        return say("gap {spaces}", spaces=str(near + 1) if far - near == 2 else f"{near + 1}–{far - 1}")

    def hands(self) -> dict[Hashable, list[str]]:
        """For each kind of piece, how many of it every layer holds. Layers of another kind come under ""."""
        if not all(isinstance(layer, tuple) for layer in self.layers):
            return {"": [str(layer) for layer in self.layers]}
        counts = [Counter(layer) for layer in self.layers]
        kinds = dict.fromkeys(piece for layer in self.layers for piece in layer)
        return {kind: [str(count[kind] or "–") for count in counts] for kind in kinds}
