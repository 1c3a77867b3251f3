"""The networkx graph of the board, drawn with matplotlib."""

from itertools import pairwise
from math import ceil

from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path as Curve

from kit.graphs.building import LAND, Spend, board_graph
from kit.graphs.cheapest import cheapest_crossing
from kit.graphs.plans import Plan
from kit.rules.path import MAINLAND, Place
from kit.rules.pieces import FIGURES
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.ways import Way
from kit.telling.artwork import INK, ITEM_FILL
from kit.telling.charts import Chart
from kit.telling.phrases import priced, way_name
from kit.telling.plans import option_label, plan_heading

_ROUTE = "#d96a00"
_WATER = "#2b7bb0"
# Lengths are in land edges. A water edge is longer, to leave room for its label.
_WATER_LENGTH = 3.2
_ISLAND_LENGTH = 1.6
_LONGEST_ROW = 22
_INCHES = 0.44
_EDGE_SPACING = 0.46

Link = tuple[Place, Place]


def draw_graph(
    position: Position | HasPosition,
    *,
    figure: str | None = None,
    to: Place = MAINLAND,
    player: str | None = None,
    spend: Spend = (),
) -> Chart:
    """`board_graph` as a matplotlib figure, with a figure's cheapest crossing picked out (by default the hindmost's).

    An edge that spends a piece is not in `board_graph`, so it is dashed.
    """
    position = position_of(position)
    seat = position.player(player)
    if figure is None:
        figure = min(FIGURES, key=lambda letter: position.path.number(seat.place_of(letter)))
    return plan_graph(cheapest_crossing(position, figure, to=to, player=player, spend=spend))


def plan_graph(plan: Plan) -> Chart:
    position, path = plan.position, plan.position.path
    graph = board_graph(position, player=plan.player)
    start, end = path.number(position.player(plan.player).place_of(plan.figures[0])), path.number(plan.to)
    chosen = {leg.gap.first - 1: leg.chosen for leg in plan.gaps}
    lengths = {
        (near, far): _WATER_LENGTH if LAND not in graph[near][far] else 1 if type(near) is type(far) else _ISLAND_LENGTH
        for near, far in pairwise(path.places)
    }
    rows = _rows(lengths)
    most_edges = max(len(graph[near][far]) + bool(plan.spent) for near, far in lengths)
    row_height = max(1.5, most_edges * _EDGE_SPACING + 0.5)
    width = max(12, *(sum(lengths[link] for link in row) + 2 for row in rows))
    height = len(rows) * row_height + 1.3
    chart = Chart(figsize=(width * _INCHES, height * _INCHES))
    axes = chart.add_axes((0, 0, 1, 1), xlim=(-1, width - 1), ylim=(height - 1.3, -1.3))
    axes.set_axis_off()
    axes.text(-0.7, -0.8, plan_heading(plan), weight="bold", size=11, parse_math=False)
    axes.text(-0.7, -0.3, "Nodes are spaces; land edges cost 0. The thick edges are the cheapest path.", size=9)
    for index, row in enumerate(rows):
        x, y = 0.0, (index + 0.5) * row_height
        _node(axes, position, row[0][0], x, y, repeated=index > 0)
        for near, far in row:
            span = x, x + lengths[near, far]
            on_route = start <= path.number(near) < end
            if LAND in graph[near][far]:
                _edge(axes, span, y, 0, "", picked=on_route)
            else:
                labels = {key: _edge_label(str(key), edge["weight"]) for key, edge in graph[near][far].items()}
                option = chosen.get(path.number(near))
                if option and option.spends:
                    labels[option.key] = option_label(option)
                for n, (key, words) in enumerate(labels.items()):
                    picked = option is not None and key == option.key
                    bow = (n - (len(labels) - 1) / 2) * _EDGE_SPACING
                    _edge(axes, span, y, bow, words, picked=picked, dashed=key not in graph[near][far])
            x = span[1]
            _node(axes, position, far, x, y)
    return chart


def _edge_label(key: str, cost: int) -> str:
    kind, _, owner = key.partition(":")
    return priced(way_name(Way(kind, cost, owner)), cost)


def _rows(lengths: dict[Link, float]) -> list[list[Link]]:
    """The chain broken into rows of about equal length, like lines of text."""
    total = sum(lengths.values())
    row_length = total / ceil(total / _LONGEST_ROW)
    rows: dict[int, list[Link]] = {}
    along = 0.0
    for link, length in lengths.items():
        rows.setdefault(int((along + length / 2) / row_length), []).append(link)
        along += length
    return list(rows.values())


def _node(axes: Axes, position: Position, place: Place, x: float, y: float, *, repeated: bool = False) -> None:
    """A row opens by repeating, dotted, the node that closed the one before."""
    tile = position.path.top(place)
    fill = ITEM_FILL[tile.items[0]] if tile and tile.items and not repeated else "white"
    if tile:
        style = ":" if repeated else "-"
        axes.scatter([x], [y], s=400, color=fill, edgecolors=INK, linestyle=style, zorder=3)
    box = None if tile else {"boxstyle": "round", "facecolor": "white", "edgecolor": INK}
    axes.text(x, y, str(place).capitalize(), ha="center", va="center_baseline", size=9.5, bbox=box, zorder=4)


def _edge(
    axes: Axes, span: tuple[float, float], y: float, bow: float, words: str, *, picked: bool, dashed: bool = False
) -> None:
    (left, right), top = span, y + bow * 4 / 3
    points = [(left, y), (left + 0.3, top), (right - 0.3, top), (right, y)]
    curve = Curve(points, [Curve.MOVETO, Curve.CURVE4, Curve.CURVE4, Curve.CURVE4])
    colour = _ROUTE if picked else _WATER if words else "#8b949e"
    style = (0, (1.5, 1)) if dashed else "-"
    axes.add_artist(PathPatch(curve, fill=False, color=colour, linewidth=4 if picked else 1.2, linestyle=style))
    if words:
        box = {"boxstyle": "round,pad=0.15", "facecolor": "white", "edgecolor": colour if picked else "none"}
        weight = "bold" if picked else "normal"
        axes.text((left + right) / 2, y + bow, words, ha="center", va="center", size=8.5, weight=weight, bbox=box)
