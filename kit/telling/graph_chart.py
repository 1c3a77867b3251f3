"""The networkx graph of the board, drawn with matplotlib."""

from matplotlib.patches import PathPatch
from matplotlib.path import Path as Curve

from kit.graphs.cheapest import cheapest_crossing
from kit.graphs.options import Spend
from kit.graphs.plans import Plan
from kit.rules.path import MAINLAND, Place
from kit.rules.pieces import FIGURES
from kit.rules.position import HasPosition, Position, position_of
from kit.telling.artwork import INK
from kit.telling.charts import Chart
from kit.telling.graph_layout import LEGEND, graph_layout
from kit.telling.plans import plan_heading
from kit.telling.variants import rules_note
from kit.words.messages import say

_INCHES = 0.44


def draw_graph(
    position: Position | HasPosition,
    *,
    figure: str | None = None,
    to: Place = MAINLAND,
    player: str | None = None,
    spend: Spend = (),
) -> Chart:
    """`board_graph` as a matplotlib figure, with a figure's cheapest crossing picked out.

    Parameters
    ----------
    position : Position or Game
    figure : {"A", "B", "C"}, optional
        By default, the hindmost.
    to : int or "mainland"
        Where the figure is to go.
    player : str, optional
        A colour. By default, the player whose turn it is.
    spend : str or list of str
        The pieces that may be spent: any of "bridge", "ship" and "wings", or "all". An edge that spends one is not
        in `board_graph`, so it is dashed.

    Returns
    -------
    matplotlib.figure.Figure
        It shows itself in a notebook without pyplot.

    Raises
    ------
    ValueError
        If there is no such figure, player or piece, or `to` is water or lies behind the figure.

    Examples
    --------
    >>> import kit
    >>> kit.draw_graph(kit.example("ships"), figure="A", to=17).axes[0].texts[0].get_text()
    "Blue's A from space 1 to space 17 costs 4"
    """
    position = position_of(position)
    seat = position.player(player)
    if figure is None:
        figure = min(FIGURES, key=lambda letter: position.path.number(seat.place_of(letter)))
    return plan_graph(cheapest_crossing(position, figure, to=to, player=player, spend=spend))


def plan_graph(plan: Plan) -> Chart:
    layout = graph_layout(plan, top=1.3)
    chart = Chart(figsize=(layout.width * _INCHES, layout.height * _INCHES))
    axes = chart.add_axes((0, 0, 1, 1), xlim=(0, layout.width), ylim=(layout.height, 0))
    axes.set_axis_off()
    axes.text(0.3, 0.5, plan_heading(plan), weight="bold", size=11, parse_math=False)
    axes.text(0.3, 1, say(LEGEND), size=9)
    for edge in layout.edges:
        curve = Curve(edge.curve, [Curve.MOVETO, Curve.CURVE4, Curve.CURVE4, Curve.CURVE4])
        thickness, dashes = 4 if edge.picked else 1.2, (0, (1.5, 1)) if edge.dashed else "-"
        axes.add_artist(PathPatch(curve, fill=False, color=edge.colour, linewidth=thickness, linestyle=dashes))
        if edge.words:
            outline, weight = (edge.colour, "bold") if edge.picked else ("none", "normal")
            label_box = {"boxstyle": "round,pad=0.15", "facecolor": "white", "edgecolor": outline}
            axes.text(*edge.middle, edge.words, ha="center", va="center", size=8.5, weight=weight, bbox=label_box)
    for node in layout.nodes:
        if node.is_tile:
            style = ":" if node.repeated else "-"
            axes.scatter(*node.centre, s=400, color=node.fill, edgecolors=INK, linestyle=style, zorder=3)
        box = None if node.is_tile else {"boxstyle": "round", "facecolor": "white", "edgecolor": INK}
        axes.text(*node.centre, node.name, ha="center", va="center_baseline", size=9.5, bbox=box, zorder=4)
    chart.add_footnote(rules_note(plan.position.rules))
    return chart
