"""Where the nodes and edges of `board_graph` go in a picture of a plan. Lengths are in land edges, and y runs down."""

from collections.abc import Collection
from itertools import pairwise
from math import ceil, sqrt
from typing import Final, NamedTuple

from kit.graphs.building import LAND, board_graph
from kit.graphs.plans import Plan
from kit.rules.path import Path, Place
from kit.rules.ways import Way
from kit.telling.artwork import ITEM_FILL
from kit.telling.phrases import priced, way_name
from kit.telling.plans import option_label

LEGEND: Final = "Nodes are spaces; land edges cost 0. The thick edges are the cheapest path."
# A water edge is longer, to leave room for its label.
_WATER_LENGTH = 3.2
_ISLAND_LENGTH = 1.6
_LONGEST_ROW = 22
_NARROW_ROW = 9
_EDGE_SPACING = 0.46
_HEADING_HEIGHT = 1.3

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


def graph_layout(plan: Plan, marked: Collection[EdgeName] = (), *, narrow: bool = False) -> GraphLayout:
    """A `narrow` one has short rows and no room for a heading, to stand beside another or on a phone."""
    path, graph = plan.position.path, board_graph(plan.position, player=plan.player)
    route, chosen = set(plan.path[:-1]), {leg.gap.first - 1: leg.chosen for leg in plan.gaps}
    lengths = {
        (near, far): _WATER_LENGTH if LAND not in graph[near][far] else 1 if type(near) is type(far) else _ISLAND_LENGTH
        for near, far in pairwise(path.places)
    }
    # A long path gets longer rows, so that the picture keeps its shape.
    rows = _rows(lengths, max(_NARROW_ROW, sqrt(sum(lengths.values()) * 2)) if narrow else _LONGEST_ROW)
    top = 0 if narrow else _HEADING_HEIGHT
    spending = {shore for shore, option in chosen.items() if option.spends}
    most_edges = max(len(graph[near][far]) + (near in spending) for near, far in lengths)
    row_height = max(1.5, most_edges * _EDGE_SPACING + 0.5)
    nodes, edges = [], []
    for index, row in enumerate(rows):
        x, y = 1.0, top + (index + 0.5) * row_height
        nodes.append(_node(path, row[0][0], (x, y), repeated=index > 0))
        for near, far in row:
            left, x = x, x + lengths[near, far]
            labels = {key: _edge_label(str(key), edge["weight"]) for key, edge in graph[near][far].items()}
            option = chosen.get(path.number(near))
            if option and option.spends:
                labels[option.key] = option_label(option)
            for number, (key, words) in enumerate(labels.items()):
                bow = (number - (len(labels) - 1) / 2) * _EDGE_SPACING
                curve = (left, y), (left + 0.3, y + bow * 4 / 3), (x - 0.3, y + bow * 4 / 3), (x, y)
                picked = key == option.key if option else near in route
                dashed, middle = key not in graph[near][far], ((left + x) / 2, y + bow)
                edges.append(Edge(curve, middle, words, picked, dashed, (near, far, key) in marked))
            nodes.append(_node(path, far, (x, y)))
    width = max(0 if narrow else 14, *(node.centre[0] + 1.1 for node in nodes))
    return GraphLayout(width, top + len(rows) * row_height, nodes, edges)


def _edge_label(key: str, cost: int) -> str:
    kind, _, owner = key.partition(":")
    return "" if key == LAND else priced(way_name(Way(kind, cost, owner)), cost)


def _node(path: Path, place: Place, centre: Point, *, repeated: bool = False) -> Node:
    tile = path.top(place)
    fill = ITEM_FILL[tile.items[0]] if tile and tile.items and not repeated else "#fff"
    return Node(centre, str(place).capitalize(), fill, tile is not None, repeated)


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
