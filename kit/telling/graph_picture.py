"""The networkx graph of the board as SVG, for a page that has no matplotlib."""

from collections.abc import Collection

from kit.graphs.plans import Plan
from kit.telling.artwork import INK, at, canvas, label, line, plate, words_at
from kit.telling.graph_layout import LEGEND, Edge, EdgeName, Node, graph_layout
from kit.telling.markup import Markup, html
from kit.telling.plans import plan_heading
from kit.telling.variants import rules_banner

_UNIT = 48
_MARK = "#5b21b6"


def graph_svg(plan: Plan, marked: Collection[EdgeName] = (), *, narrow: bool = False) -> Markup:
    """`board_graph`, with the plan's edges thick, and the `marked` ones edged in a dark colour."""
    layout, heading = graph_layout(plan, marked, narrow=narrow), plan_heading(plan)
    parts = [] if narrow else [words_at(heading, 14, 22, 17, weight=700), words_at(LEGEND, 14, 46, 14)]
    parts += map(_curve, layout.edges)
    parts += [_at(edge.middle, _edge_label(edge)) for edge in layout.edges if edge.words]
    parts += [_at(node.centre, _node(node)) for node in layout.nodes]
    width, height = round(layout.width * _UNIT), round(layout.height * _UNIT)
    banner, beneath = rules_banner(plan.position.rules, width)
    return canvas(width, height + beneath, f"The graph. {heading}", [*parts, at(0, height, banner)])


def _at(point: tuple[float, float], drawing: Markup) -> Markup:
    return at(point[0] * _UNIT, point[1] * _UNIT, drawing)


def _curve(edge: Edge) -> Markup:
    data = "M{}C{} {} {}".format(*(f"{x * _UNIT:g} {y * _UNIT:g}" for x, y in edge.curve))
    width, dashes = 6 if edge.picked else 2, "7 4" if edge.dashed else "none"
    return line(data, _MARK, width + 5, "butt", dashes) * edge.marked + line(data, edge.colour, width, "butt", dashes)


def _edge_label(edge: Edge) -> Markup:
    width, outline = len(edge.words) * 6.6 + 10, edge.colour if edge.picked else "none"
    fill, ink = (_MARK, "#fff") if edge.marked else ("#fff", INK)
    box = html(
        '<rect x="{:g}" y="-9" width="{:g}" height="18" rx="5" fill="{}" stroke="{}"/>',
        -width / 2,
        width,
        fill,
        outline,
    )
    return box + words_at(edge.words, 0, 0, 13, "middle", ink, weight=700 if edge.picked else 400)


def _node(node: Node) -> Markup:
    if not node.is_tile:
        return plate(0, 0, 76, 28, 8, node.fill) + label(node.name, 0, 0, 15)
    disc = '<circle r="16" fill="{}" stroke="{}" stroke-width="1.5" stroke-dasharray="{}"/>'
    return html(disc, node.fill, INK, "2 3" if node.repeated else "none") + label(node.name, 0, 0, 15)
