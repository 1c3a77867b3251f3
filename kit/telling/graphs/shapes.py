"""The three shapes that a picture of a graph is made of, and how an edge, its label and a node look.

Lengths are in pixels, and y runs down. A tone is told by its thickness or its dots as well as by its colour.
"""

import textwrap
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import hypot
from typing import Final, NamedTuple

from kit.telling.artwork import INK, PAPER, text_width
from kit.telling.graphs.diagram import Look, Point, Tone

QUIET: Final = "#46586a"
ORANGE: Final = "#c44e00"
VIOLET: Final = "#6326c9"
GLOW: Final = "#ffd83d"
_RED: Final = "#c21d1d"
_NAME, _PRICE, _LINE = 12.5, 14, 13

Dashes = tuple[float, ...]
_DASHED: Final = (5, 4)
_DOTTED: Final = (0.1, 6)


class Box(NamedTuple):
    """A rounded rectangle about its centre, or a disc. One with an `action` is a button, named by its `title`."""

    x: float
    y: float
    width: float
    height: float
    radius: float
    fill: str
    outline: str = "none"
    thickness: float = 0
    dashes: Dashes = ()
    action: str = ""
    title: str = ""


class Text(NamedTuple):
    """`y` is its middle. `align` is the share of its width that lies to the left of `x`: 0, 0.5 or 1."""

    x: float
    y: float
    words: str
    size: float
    colour: str = INK
    align: float = 0.5
    is_bold: bool = False


class Curve(NamedTuple):
    """A start, and three points for each cubic Bézier. With no thickness it is a filled polygon of these points."""

    points: Sequence[Point]
    colour: str
    thickness: float = 0
    dashes: Dashes = ()
    action: str = ""


Shape = Box | Text | Curve

# The colour and the thickness of a line; the fill, the outline and the ink of a label or a node.
_PENS: Final = {"plain": ("#6f8ba1", 1.4), "tie": ("#e8892f", 2.6), "rival": (VIOLET, 3.6), "best": (ORANGE, 5)}
_PAINTS: Final = {
    "plain": ("#fff", "#6f8ba1", INK),
    "tie": ("#ffe6cc", "#e8892f", INK),
    "rival": ("#f1e9ff", VIOLET, INK),
    "best": (ORANGE, ORANGE, "#fff"),
    "unreached": (PAPER, "#6f8ba1", QUIET),
    "settled": ("#33475b", "#33475b", "#fff"),
    "current": (ORANGE, "#fff", "#fff"),
    "wrong": ("#fff", _RED, _RED),
}


def stroke(points: Sequence[Point], tone: Tone, *, spends: bool = False, faint: bool = False) -> Curve:
    colour, thickness = ("#9fbdd1", 1) if faint and tone == "plain" else _PENS[tone]
    dashes = _DOTTED if tone == "rival" else (4 + thickness, 2 + thickness * 1.3) if spends else ()
    return Curve(points, colour, thickness, dashes)


def arrow(line: Curve, centre: Point, radius: float) -> Curve:
    """The head of a line that ends `head_length` short of a node."""
    (x, y), length = line.points[-1], head_length(line.thickness)
    distance = hypot(centre[0] - x, centre[1] - y) or 1
    dx, dy = (centre[0] - x) / distance, (centre[1] - y) / distance
    tip_x, tip_y, half = centre[0] - dx * radius, centre[1] - dy * radius, length * 0.55
    x, y = tip_x - dx * length, tip_y - dy * length
    return Curve([(tip_x, tip_y), (x - dy * half, y + dx * half), (x + dy * half, y - dx * half)], line.colour)


def head_length(thickness: float) -> float:
    return 5 + thickness


class Chip(NamedTuple):
    """An edge's label: its name, on as many lines as it needs, and its weight."""

    lines: tuple[str, ...]
    weight: str
    width: float
    height: float

    def shapes(
        self, x: float, y: float, tone: Tone, *, spends: bool = False, differs: bool = False, action: str = ""
    ) -> Iterator[Shape]:
        (fill, outline, ink), title = _PAINTS[tone], " ".join([*self.lines, self.weight])
        if differs:
            yield Box(x, y, self.width + 7, self.height + 7, 10, GLOW, INK, 1.2)
        dashes = (0.1, 4) if tone == "rival" else _DASHED if spends else ()
        thickness = {"plain": 1, "rival": 2.6}.get(tone, 2)
        yield Box(x, y, self.width, self.height, 7, fill, outline, thickness, dashes, action, title)
        for row, words in enumerate(self.lines):
            yield Text(x - self.width / 2 + 6, y + (row - (len(self.lines) - 1) / 2) * _LINE, words, _NAME, ink, 0)
        if self.weight:
            right = (x + self.width / 2 - 6, 1) if self.lines else (x, 0.5)
            yield Text(right[0], y, self.weight, _PRICE, ink, right[1], True)


@lru_cache(maxsize=1024)
def chip(name: str, weight: str, letters: int = 40, height: float = 20) -> Chip:
    """The name is wrapped to lines of about that many letters."""
    lines = tuple(textwrap.wrap(name, letters, break_long_words=False))
    width = max((text_width(words, _NAME) * 0.95 + 8 for words in lines), default=0) + text_width(weight, _PRICE)
    return Chip(lines, weight, width + 12, max(height, len(lines) * _LINE + 5))


def node_shapes(x: float, y: float, radius: float, look: Look, label: str, half_width: float = 0) -> Iterator[Shape]:
    """A disc, which a long label stretches. The node at work has a ring round it, and a wrong one is square."""
    (fill, outline, ink), width = _PAINTS[look], 2 * max(radius, half_width)
    corner = 3 if look == "wrong" else radius
    if look == "current":
        yield Box(x, y, width + 7, 2 * radius + 7, radius + 3.5, ORANGE)
    thickness = 2.4 if look in ("wrong", "rival", "current") else 1.3
    yield Box(x, y, width, 2 * radius, corner, fill, outline, thickness, (2, 2.5) if look == "unreached" else ())
    if label:
        yield Text(x, y, label, label_size(radius), ink, is_bold=True)


def label_size(radius: float) -> float:
    return min(16, radius * 1.25)


def tag_shapes(x: float, y: float, words: str) -> Iterator[Shape]:
    yield Box(x, y, text_width(words, 11.5) + 6, 16, 8, VIOLET)
    yield Text(x, y, words, 11.5, "#fff", is_bold=True)


def moved(shape: Shape, dx: float, dy: float) -> Shape:
    if isinstance(shape, Curve):
        return shape._replace(points=[(x + dx, y + dy) for x, y in shape.points])
    return shape._replace(x=shape.x + dx, y=shape.y + dy)
