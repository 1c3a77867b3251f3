"""The networkx graph of the board as SVG, for a page that has no matplotlib."""

import textwrap
from collections.abc import Collection

from kit.graphs.plans import Plan
from kit.telling.artwork import INK, at, canvas, label, line, plate, text_width, words_at
from kit.telling.graph_layout import LEGEND, UNIT, Edge, EdgeName, Node, graph_layout
from kit.telling.layout import given_room
from kit.telling.markup import Markup, html, joined
from kit.telling.plans import plan_heading
from kit.telling.variants import rules_banner
from kit.words.messages import say

_MARK = "#5b21b6"


def graph_svg(plan: Plan, marked: Collection[EdgeName] = (), *, narrow: bool = False) -> Markup:
    """`board_graph`, with the plan's edges thick, and the `marked` ones edged in a dark colour."""
    layout, heading = graph_layout(plan, marked, narrow=narrow, room=given_room.get()), plan_heading(plan)
    parts = [*map(_curve, layout.edges)]
    parts += [_at(edge.middle, _edge_label(edge)) for edge in layout.edges if edge.words]
    parts += [_at(node.centre, _node(node)) for node in layout.nodes]
    width, height = round(layout.width * UNIT), round(layout.height * UNIT)
    above, top = [], 8
    for words, size, weight in () if narrow else ((heading, 17, 700), (say(LEGEND), 14, 400)):
        for row in textwrap.wrap(words, int((width - 28) / (size * 0.56))):
            above.append(words_at(row, 14, top + 13, size, weight=weight))
            top += size + 7
    banner, beneath = rules_banner(plan.position.rules, width)
    parts = [*above, at(0, top, joined(parts)), at(0, top + height, banner)]
    return canvas(width, top + height + beneath, say("The graph. {heading}", heading=heading), parts)


def _at(point: tuple[float, float], drawing: Markup) -> Markup:
    return at(point[0] * UNIT, point[1] * UNIT, drawing)


def _curve(edge: Edge) -> Markup:
    data = "M{}C{} {} {}".format(*(f"{x * UNIT:g} {y * UNIT:g}" for x, y in edge.curve))
    width, dashes = 6 if edge.picked else 2, "7 4" if edge.dashed else "none"
    return line(data, _MARK, width + 5, "butt", dashes) * edge.marked + line(data, edge.colour, width, "butt", dashes)


def _edge_label(edge: Edge) -> Markup:
    width, outline = text_width(edge.words, 13) + 8, edge.colour if edge.picked else "none"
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
        return plate(0, 0, text_width(node.name, 15) + 10, 28, 8, node.fill) + label(node.name, 0, 0, 15)
    disc = '<circle r="16" fill="{}" stroke="{}" stroke-width="1.5" stroke-dasharray="{}"/>'
    return html(disc, node.fill, INK, "2 3" if node.repeated else "none") + label(node.name, 0, 0, 15)
