"""Where the nodes and edges of `board_graph` go in a picture of a plan. Lengths are in land edges, and y runs down."""

from collections.abc import Collection
from itertools import pairwise
from math import ceil, sqrt
from typing import Final, NamedTuple

from kit.graphs.building import LAND, board_graph
from kit.graphs.options import key_of, spent_by
from kit.graphs.plans import Plan
from kit.rules.path import ATLANTIS, MAINLAND, Path, Place
from kit.rules.ways import Way
from kit.telling.artwork import ITEM_FILL, text_width
from kit.telling.layout import Room
from kit.telling.phrases import priced, way_name
from kit.telling.plans import option_label
from kit.words.messages import mark, say

LEGEND: Final = mark("Nodes are spaces; land edges cost 0. The thick edges are the cheapest path.")
# The pixels in a land edge.
UNIT: Final = 48
# A water edge is longer, to leave room for its label.
_WATER_LENGTH = 3.2
_ISLAND_LENGTH = 1.6
_LONGEST_ROW = 22
_NARROW_ROW = 9
_EDGE_SPACING = 0.46

Link = tuple[Place, Place]
# A link, and the key of one of its edges.
EdgeName = tuple[Place, Place, str]
Point = tuple[float, float]


class Node(NamedTuple):
    """A row opens with the node that closed the one before, `repeated`."""

    centre: Point
    name: str
    fill: str
    is_tile: bool
    repeated: bool


class Edge(NamedTuple):
    """`curve` is a cubic Bézier through `middle`. An edge that spends a piece is not in the graph, and is `dashed`."""

    curve: tuple[Point, Point, Point, Point]
    middle: Point
    words: str
    picked: bool
    dashed: bool
    marked: bool

    @property
    def colour(self) -> str:
        return "#d96a00" if self.picked else "#2b7bb0" if self.words else "#8b949e"


class GraphLayout(NamedTuple):
    width: float
    height: float
    nodes: list[Node]
    edges: list[Edge]


def graph_layout(
    plan: Plan, marked: Collection[EdgeName] = (), *, narrow: bool = False, room: Room | None = None, top: float = 0
) -> GraphLayout:
    """Its rows begin at `top`, and suit the `room` if there is one. A `narrow` one is to stand beside another."""
    path, graph = plan.position.path, board_graph(plan.position, player=plan.player)
    route, chosen = set(plan.path[:-1]), {leg.gap.first - 1: leg.chosen for leg in plan.gaps}
    words: dict[Link, dict[str, str]] = {}
    for near, far in pairwise(path.places):
        words[near, far] = {str(key): _edge_label(str(key), edge["weight"]) for key, edge in graph[near][far].items()}
        if (option := chosen.get(path.number(near))) and spent_by(option):
            words[near, far][key_of(option)] = option_label(option)
    lengths = {link: _length(link, labels.values()) for link, labels in words.items()}
    row_height = max(1.5, max(map(len, words.values())) * _EDGE_SPACING + 0.5)
    rows = _rows(lengths, _longest_row(sum(lengths.values()), row_height, narrow, room))
    nodes, edges = [], []
    for index, row in enumerate(rows):
        x, y = 1.15, top + (index + 0.5) * row_height
        nodes.append(_node(path, row[0][0], (x, y), repeated=index > 0))
        for near, far in row:
            left, x = x, x + lengths[near, far]
            labels, option = words[near, far], chosen.get(path.number(near))
            for number, (key, text) in enumerate(labels.items()):
                bow = (number - (len(labels) - 1) / 2) * _EDGE_SPACING
                curve = (left, y), (left + 0.3, y + bow * 4 / 3), (x - 0.3, y + bow * 4 / 3), (x, y)
                picked = key == key_of(option) if option else near in route
                dashed, middle = key not in graph[near][far], ((left + x) / 2, y + bow)
                edges.append(Edge(curve, middle, text, picked, dashed, (near, far, key) in marked))
            nodes.append(_node(path, far, (x, y)))
    width = max(0 if narrow or room else 14, *(node.centre[0] + 1.1 for node in nodes))
    return GraphLayout(width, top + len(rows) * row_height, nodes, edges)


def _length(link: Link, labels: Collection[str]) -> float:
    islands = (_ISLAND_LENGTH - 1) * sum(isinstance(place, str) for place in link)
    widest = max(text_width(words, 13) for words in labels)
    return max(_WATER_LENGTH, widest / UNIT + 0.9) if widest else 1 + islands


def _longest_row(total: float, row_height: float, narrow: bool, room: Room | None) -> float:
    """A long path gets longer rows, so that the picture keeps its shape."""
    if room is None:
        return max(_NARROW_ROW, sqrt(total * 2)) if narrow else _LONGEST_ROW
    if room.height:
        return max(_NARROW_ROW, sqrt(total * row_height * room.width / room.height))
    return max(_WATER_LENGTH * 2, room.width / (UNIT * 0.85) - 3)


def _edge_label(key: str, cost: int) -> str:
    kind, _, owner = key.partition(":")
    way = Way(kind, cost, owner) if kind in ("toll", "ride") else Way("toll", cost, piece=kind)
    return "" if key == LAND else priced(way_name(way), cost)


def _node(path: Path, place: Place, centre: Point, *, repeated: bool = False) -> Node:
    tile = path.top(place)
    fill = ITEM_FILL[tile.items[0]] if tile and tile.items and not repeated else "#fff"
    name = say("Atlantis") if place == ATLANTIS else say("Mainland") if place == MAINLAND else str(place)
    return Node(centre, name, fill, tile is not None, repeated)


def _rows(lengths: dict[Link, float], longest: float) -> list[list[Link]]:
    """The chain broken into rows of about equal length, like lines of text."""
    total = sum(lengths.values())
    row_length = total / ceil(total / longest)
    rows: dict[int, list[Link]] = {}
    along = 0.0
    for link, length in lengths.items():
        rows.setdefault(int((along + length / 2) / row_length), []).append(link)
        along += length
    return list(rows.values())
