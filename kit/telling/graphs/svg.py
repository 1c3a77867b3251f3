"""A diagram as SVG, for a page that has no matplotlib."""

from kit.telling.artwork import canvas
from kit.telling.graphs.diagram import Diagram
from kit.telling.graphs.shapes import Box, Curve, Dashes, Shape, Text
from kit.telling.graphs.sketching import sketch
from kit.telling.layout import given_room
from kit.telling.markup import Markup, html

_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}


def graph_svg(diagram: Diagram, name: str, *, may_scroll: bool = False) -> Markup:
    """For the room that the page gives it. `name` is what a screen reader says."""
    room = given_room.get()
    width, height, shapes = sketch(diagram, room, may_scroll=may_scroll)
    role = "group" if any(edge.actions[0] for edge in diagram.edges) else "img"
    drawing = html('<g stroke-linecap="round" pointer-events="none">{}</g>', Markup("").join(map(_painted, shapes)))
    # One that is taller than its box can be scrolled from the keyboard.
    marks = html(' data-graph="" tabindex="0" style="width:100%;height:auto"' if room and may_scroll else "")
    return canvas(round(width), round(height), name, [drawing], role=role, marks=marks)


def _pen(colour: str, thickness: float, dashes: Dashes) -> Markup:
    pen = html(' stroke="{}" stroke-width="{}"', colour, thickness) if thickness else html("")
    return pen + html(' stroke-dasharray="{:g} {:g}"', *dashes) if dashes else pen


def _painted(shape: Shape) -> Markup:
    if isinstance(shape, Text):
        bold = html(' font-weight="700"') if shape.is_bold else ""
        template = '<text x="{:.1f}" y="{:.1f}" font-size="{:g}" text-anchor="{}" fill="{}"{}>{}</text>'
        y = shape.y + shape.size * 0.35
        return html(template, shape.x, y, shape.size, _ANCHORS[shape.align], shape.colour, bold, shape.words)
    return _box(shape) if isinstance(shape, Box) else _curve(shape)


def _box(box: Box) -> Markup:
    corner = box.x - box.width / 2, box.y - box.height / 2
    frame = html('x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{}"', *corner, *box[2:5])
    drawing = html('<rect {} fill="{}"{}/>', frame, box.fill, _pen(box.outline, box.thickness, box.dashes))
    if not box.action:
        return drawing
    spot = '<g class="ak-spot" role="button" tabindex="0" data-act="{}" aria-label="{}">{}</g>'
    return drawing + html(spot, box.action, box.title, html('<rect {} class="ak-hit" fill="none"/>', frame))


def _curve(curve: Curve) -> Markup:
    first, *rest = (f"{x:.1f} {y:.1f}" for x, y in curve.points)
    if not curve.thickness:
        return html('<path d="M{}L{}z" fill="{}"/>', first, " ".join(rest), curve.colour)
    data = f"M{first}C{' '.join(rest)}"
    drawing = html('<path d="{}" fill="none"{}/>', data, _pen(curve.colour, curve.thickness, curve.dashes))
    if not curve.action:
        return drawing
    # A line is a second way to do what its label does, so the keyboard passes it by.
    hit = '<path d="{}" fill="none" stroke-width="9" pointer-events="stroke" cursor="pointer" data-act="{}"/>'
    return drawing + html(hit, data, curve.action)
