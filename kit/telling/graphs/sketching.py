"""Fitting a diagram to its room: the arrangement that reads best there, with its captions and its legend."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import prod
from typing import Final, NamedTuple, cast

from kit.telling.artwork import text_width
from kit.telling.graphs.diagram import Diagram, Entry, Legend, Look, Tone
from kit.telling.graphs.islands import Islands
from kit.telling.graphs.scatter import Scatter
from kit.telling.graphs.shapes import QUIET, Shape, Text, moved, node_shapes, stroke
from kit.telling.graphs.trellis import Style, Trellis
from kit.telling.layout import Room

PAGE: Final = Room(900)
# Small type is 12 pixels high at a scale of 1. Below `LEGIBLE`, a picture that may scroll does so.
LEGIBLE: Final = 0.78
_LARGEST, _MARGIN, _ROW = 1.7, 6, 21
# The letters in a line of a label.
_UNWRAPPED, _WRAPPED = 40, 9

Arrangement = Sequence[Trellis | Scatter]


class Sketch(NamedTuple):
    width: float
    height: float
    # In the order of painting.
    shapes: list[Shape]


def sketch(diagram: Diagram, room: Room | None = None, *, may_scroll: bool = False) -> Sketch:
    """It has the shape of the room, so that it fills that when scaled. With no room it is as small as it can be."""
    given, room = room, room or PAGE

    def words_height(width: float) -> float:
        return _height(_captions(diagram, width)) + _legend_height(diagram, width)

    words = words_height(room.width)

    def scale(rows: Arrangement, room: Room) -> float:
        width, height = _size(rows)
        return min(room.width / width, room.height / (height + words) if room.height else 1, _LARGEST)

    def best_in(room: Room) -> Arrangement:
        return max(choices, key=lambda rows: min(scale(rows, room), 1.35) * _appeal(rows, room))

    choices = list(_arrangements(diagram))
    rows = best_in(room)
    if may_scroll and room.height and scale(rows, room) < (LEGIBLE if diagram.points is None else 0.45):
        room = Room(room.width - 16)
        rows = best_in(room)
    (least_width, least_height), zoom = _size(rows), scale(rows, room)
    # Enlarged, the words may take more lines.
    while zoom > 1 and zoom * (least_height + words_height(room.width / zoom)) > room.height:
        zoom *= 0.98
    width = room.width / zoom if given else min(max(least_width * 1.15, 620), room.width / zoom)
    above, beneath = _captions(diagram, width), _legend_height(diagram, width)
    spare = max(0, room.height / zoom - least_height - _height(above) - beneath) / len(rows)
    shapes, y = list(above), _height(above) + _MARGIN
    for row in rows:
        height = row.size[1] + spare
        shapes += [moved(shape, _MARGIN, y) for shape in row.shapes(width - 2 * _MARGIN, height)]
        y += height + _MARGIN
    return Sketch(width, y + beneath, [*shapes, *(moved(shape, 0, y) for shape in _legend(diagram.legend, width))])


def _arrangements(diagram: Diagram) -> Iterator[Arrangement]:
    if diagram.points is not None:
        yield from ([Scatter(diagram, diagram.points, is_upright=each)] for each in (False, True))
        return
    islands = Islands(diagram)
    gaps, layers = len(islands.crossings), len(islands.layers)
    menus = [True] if layers > 4 or diagram.unseen else [False, True] if layers > 1 else [False]
    for style in map(Style._make, product((False, True), menus, (_UNWRAPPED, _WRAPPED))):
        # Lying down, a long path may break into rows, each of which begins with the island that ended the last.
        for count in range(1, 2 if style.is_upright or islands.detours else max(2, min(5, gaps // 2 + 1))):
            breaks = [-(-gaps * index // count) for index in range(count + 1)]
            yield [Trellis(islands, style, first, last) for first, last in pairwise(breaks)]


def _size(rows: Arrangement) -> tuple[float, float]:
    return max(row.size[0] for row in rows) + 2 * _MARGIN, sum(row.size[1] + _MARGIN for row in rows) + _MARGIN


def _appeal(rows: Arrangement, room: Room) -> float:
    """At one scale, the best is a single row with a label on each edge. It lies down, except on a phone."""
    first = rows[0]
    if isinstance(first, Scatter):
        return 1 if (first.size[0] >= first.size[1]) != room.is_narrow else 0.8
    is_upright, has_menus, letters = first.style
    flaws = (
        (0.8, is_upright != (room.width < 480)),
        (0.88, has_menus),
        (0.95, letters < _UNWRAPPED),
        (0.88, len(rows) - 1),
    )
    return prod(factor**count for factor, count in flaws)


def _height(shapes: Sequence[Shape]) -> float:
    return max((shape.y + _ROW / 2 + 2 for shape in shapes if isinstance(shape, Text)), default=0)


def _wrapped(words: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _captions(diagram: Diagram, width: float) -> list[Shape]:
    texts: list[Shape] = []
    y = 4.0
    for words, size in ((diagram.heading, 16), *((caption, 13.5) for caption in diagram.captions)):
        for line in _wrapped(words, size, width - 20):
            texts.append(Text(10, y + size * 0.7, line, size, align=0, is_bold=size == 16))
            y += size * 1.35
    return texts


def _legend_height(diagram: Diagram, width: float) -> float:
    return max(_height(_legend(each, width)) for each in (diagram.legend, *diagram.other_legends))


def _legend(legend: Legend, width: float) -> list[Shape]:
    shapes: list[Shape] = []
    y = -_ROW / 2
    for entries in filter(None, legend):
        x, y = 10.0, y + _ROW
        for entry in entries:
            lead = {"node": 24, "none": 0}.get(entry.sample, 32)
            if x > 10 and x + lead + text_width(entry.words, 12) * 0.95 > width - 6:
                x, y = 10, y + _ROW
            shapes += _sample(entry, x, y)
            for row, line in enumerate(_wrapped(entry.words, 12, (width - 16 - lead) / 0.95)):
                y += 15 if row else 0
                shapes.append(Text(x + lead, y, line, 12, QUIET, 0))
            x += lead + text_width(entry.words, 12) * 0.95 + 12
    return shapes


def _sample(entry: Entry, x: float, y: float) -> Iterator[Shape]:
    if entry.sample == "node":
        yield from node_shapes(x + 9, y, 9 if entry.label else 7, cast(Look, entry.style), entry.label)
    elif entry.sample != "none":
        line = [(x + 2, y), (x + 2, y), (x + 25, y), (x + 25, y)]
        yield stroke(line, cast(Tone, entry.style), spends=entry.sample == "spending")
