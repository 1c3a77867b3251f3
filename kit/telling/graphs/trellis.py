"""Laying out a graph of the board. Islands and gaps follow each other `along`, and the layers lie `across`.

Along is to the right, or down where the picture is upright. Where there is room, every edge carries its own label.
Otherwise each gap lists its ways once, as a menu beside the layers: a way costs the same in all of them.
No two labels can overlap, since each has a strip of its own.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from kit.telling.artwork import text_width
from kit.telling.graphs.diagram import TONES, Edge, Point, Tone, changes_layer
from kit.telling.graphs.islands import Islands
from kit.telling.graphs.shapes import (
    QUIET,
    Box,
    Chip,
    Shape,
    Text,
    arrow,
    chip,
    head_length,
    label_size,
    node_shapes,
    stroke,
    tag_shapes,
)
from kit.telling.phrases import pieces_name
from kit.words.messages import say

_SEA, _SAND = "#cfe7f5", "#f1e4c0"
# Between labels; from a node's rim to a label; a line of small type, and its size.
_SPACE, _RUN, _LINE, _SMALL = 4, 34, 16, 12
_MANY_LAYERS = 4


class Style(NamedTuple):
    is_upright: bool
    has_menus: bool
    # The longest line of a label.
    letters: int


def layer_name(layer: object) -> str:
    if not isinstance(layer, tuple):
        return str(layer)
    return pieces_name([str(piece) for piece in layer]) if layer else say("nothing left")


class Trellis:
    """The columns from `first` to `last`. Making one only measures it."""

    def __init__(self, islands: Islands, style: Style, first: int, last: int) -> None:
        self.islands, self.style, self.columns, self.gaps = islands, style, range(first, last + 1), range(first, last)
        self.lanes, diagram = len(islands.layers), islands.diagram
        self.radius = 16 if self.lanes < 3 else 13 if self.lanes <= _MANY_LAYERS else 11 if self.lanes < 9 else 9
        longest = [*set(diagram.labels.values()), diagram.longest_label]
        self.half_width = max(self.radius, *(text_width(each, label_size(self.radius)) / 2 + 1 for each in longest))
        self.node_along, self.node_across = self._turned(2 * self.half_width, 2 * self.radius)
        self.island = self.node_along + 10
        self.groups = {gap: self._groups([*islands.crossings[gap], *islands.unseen(gap)]) for gap in self.gaps}
        self.names = {column: islands.name(column) for column in self.columns}
        self.waters = {gap: islands.water(gap) for gap in self.gaps}
        self.hands = islands.hands() if self.lanes > 1 else {}
        self.lengths = [self._length(gap) for gap in self.gaps]
        self.start, self.end = self._margins()
        self.menu = max(map(self._menu_size, self.gaps), default=0) if style.has_menus else 0
        self.strips = self._strips()
        self.side = self._side()
        # Once it is stretched: the middle of each column, along, and of each strip, across.
        self._along: dict[int, float] = {}
        self._middles: list[float] = []
        self.tracks = [self._turned(*self._chip(edge)[2:])[1] + _SPACE for edge in islands.detours]

    def _turned(self, one: float, other: float) -> Point:
        """From along and across to x and y, or back."""
        return (other, one) if self.style.is_upright else (one, other)

    @property
    def size(self) -> Point:
        along = self.start + sum(self.lengths) + len(self.columns) * self.island + self.end
        return self._turned(along, self.side + sum(self.strips) + sum(self.tracks) + _SPACE)

    # Measuring

    def _chip(self, edge: Edge) -> Chip:
        """Upright, as on a phone, one that can be tapped is taller."""
        return chip(edge.name, edge.weight, self.style.letters, 30 if self.style.is_upright and edge.actions[0] else 20)

    def _strip_of(self, edge: Edge) -> int:
        """The even strips hold the lanes, and the odd ones lie between them."""
        return self.islands.cell(edge.near)[1] + self.islands.cell(edge.far)[1]

    def _groups(self, edges: Sequence[Edge]) -> list[list[Edge]]:
        """The edges that share each label, in the labels' order. Free land has none."""
        edges = [edge for edge in edges if not edge.is_land]
        if not self.style.has_menus:
            return [[edge] for edge in sorted(edges, key=self._strip_of)]
        groups: dict[tuple[str, str], list[Edge]] = {}
        for edge in edges:
            groups.setdefault((edge.name, edge.weight), []).append(edge)
        return list(groups.values())

    def _stack(self, gap: int) -> tuple[float, float]:
        """The width and height of a gap's labels, one beneath another."""
        chips = [self._chip(group[0]) for group in self.groups[gap]]
        return max((each.width for each in chips), default=0), sum(each.height + _SPACE for each in chips)

    def _menu_size(self, gap: int) -> float:
        return self._turned(*self._stack(gap))[1] + 2 * _SPACE

    def _length(self, gap: int) -> float:
        if self.style.has_menus and self.style.is_upright:
            needed = self._stack(gap)[1] + _LINE + _SPACE
        elif self.style.has_menus:
            # No node lies beside a menu, so it may reach over the islands.
            needed = self._stack(gap)[0] + _SPACE - self.island
        else:
            sizes = (self._turned(*self._chip(group[0])[2:])[0] + 2 * _RUN - 10 for group in self.groups[gap])
            needed = max(sizes, default=0)
        if self.style.is_upright:
            return max(needed, 44)
        names = sum(text_width(self.names[column], _SMALL) for column in (gap, gap + 1)) / 2
        return max(needed, 24, max(names, text_width(self.waters[gap], _SMALL)) + 2 * _SPACE - self.island)

    def _margins(self) -> tuple[float, float]:
        """Before the first island, where the layers are named, and after the last."""
        if self.style.is_upright:
            return (len(self.hands) * _LINE + _SPACE if self.hands else 0), 0
        first, last = (max(0, (text_width(self.names[self.columns[end]], _SMALL) - self.island) / 2) for end in (0, -1))
        layers = [text_width(layer_name(layer), _SMALL) * 0.93 + 6 for layer in self.islands.layers if self.hands]
        return max(first, *layers, 0), last

    def _strips(self) -> list[float]:
        cells = (text_width(cell, _SMALL) + 2 for row in self.hands.values() for cell in row if self.style.is_upright)
        lane = max(self.node_across + (1 if self.lanes > _MANY_LAYERS else 10), *cells, 0)
        strips = [0.0 if index % 2 else lane for index in range(2 * self.lanes - 1)]
        for groups in () if self.style.has_menus else self.groups.values():
            for index, edges in groupby((group[0] for group in groups), self._strip_of):
                strips[index] = max(strips[index], sum(self._across(edge) for edge in edges))
        return strips

    def _across(self, edge: Edge) -> float:
        return self._turned(*self._chip(edge)[2:])[1] + 2 * _SPACE

    def _side(self) -> float:
        """The room beside the lanes, for the menus and for the names of the islands."""
        if not self.style.is_upright:
            return 2 * _LINE + 2 * _SPACE + self.menu
        names = [*self.names.values(), *self.waters.values(), *map(self._kind_name, self.hands)]
        free = 0 if self.style.has_menus else (self.strips[0] - self.node_across) / 2
        return max(self.menu, max(text_width(name, _SMALL) for name in names) + 3 * _SPACE - free)

    def _kind_name(self, kind: object) -> str:
        return layer_name((kind,)) if kind else say("layer")

    # Drawing

    def shapes(self, width: float, height: float) -> Iterator[Shape]:
        """Stretched to that size, which is no less than its own."""
        along, across = self._turned(width, height)
        spare_along, spare_across = self._turned(width - self.size[0], height - self.size[1])
        steps = (self.island + length + spare_along / len(self.gaps) for length in self.lengths)
        first = self.start + self.island / 2 + (0 if self.gaps else spare_along / 2)
        self._along = dict(zip(self.columns, accumulate(steps, initial=first), strict=True))
        # Labels stay together, and what is spare goes round the lanes.
        share = min(spare_across / (self.lanes + 1), 90)
        strips = [size if index % 2 else size + share for index, size in enumerate(self.strips)]
        ends = list(accumulate(strips, initial=self.side + (spare_across - share * self.lanes) / 2))
        self._middles = [start + size / 2 for start, size in zip(ends, strips, strict=False)]
        yield from self._ground(along, across)
        places = {} if self.style.has_menus else dict(self._label_places(share))
        lines = [
            (edge, self._line(edge, places.get(edge))) for gap in self.gaps for edge in self.islands.crossings[gap]
        ]
        for edge, track, size in zip(
            self.islands.detours, accumulate(self.tracks, initial=ends[-1]), self.tracks, strict=False
        ):
            places[edge] = (self._at(edge.near)[0] + self._at(edge.far)[0]) / 2, track + size / 2
            lines.append((edge, self._detour(edge, places[edge])))
        for edge, points in sorted(lines, key=lambda line: TONES.index(line[0].tone)):
            yield from self._stroke(edge, points)
        for edge, place in places.items():
            yield from self._label([edge], self._chip(edge), place)
        for gap in self.gaps if self.style.has_menus else ():
            yield from self._menu(gap)
        for (column, lane), (look, label) in self.islands.nodes().items():
            if column in self.columns:
                centre = self._turned(self._along[column], self._middles[2 * lane])
                yield from node_shapes(*centre, self.radius, look, label, self.half_width)
        for edge, points in lines:
            if edge.tag:
                yield from tag_shapes(*self._turned(*self._tag_place(edge, points, places.get(edge))), edge.tag)

    def _at(self, node: object) -> Point:
        column, lane = self.islands.cell(node)
        return self._along[column], self._middles[2 * lane]

    def _band(self, start: float, end: float, across: float, fill: str, radius: float) -> Box:
        top = 0 if self.style.is_upright else _LINE + _SPACE
        centre, size = self._turned((start + end) / 2, (top + across) / 2), self._turned(end - start, across - top)
        return Box(*centre, *size, radius, fill)

    def _ground(self, along: float, across: float) -> Iterator[Shape]:
        """Sea and sand, with their names and those of the layers."""
        upright, half, waters = self.style.is_upright, self.island / 2, []
        for gap in self.gaps:
            near, far = self._along[gap], self._along[gap + 1]
            yield self._band(near, far, across, _SEA if self.waters[gap] else _SAND, 0)
            if name := self.waters[gap]:
                spot = (2 * _SPACE, near + half + _LINE * 0.65) if upright else ((near + far) / 2, _LINE * 1.5 + 6)
                waters.append(Text(spot[0], spot[1], name, _SMALL, "#1b5f8c", 0 if upright else 0.5))
        for column, middle in self._along.items():
            yield self._band(middle - half + 3, middle + half - 3, across, _SAND, 8)
            spot = (2 * _SPACE, middle) if upright else (middle, _LINE / 2)
            yield Text(spot[0], spot[1], self.names[column], _SMALL, align=0 if upright else 0.5, is_bold=True)
        yield from waters
        lanes = self._middles[::2]
        for row, (kind, cells) in enumerate(self.hands.items() if upright else ()):
            y = (row + 0.5) * _LINE
            yield Text(lanes[0] - self.node_across / 2 - _SPACE, y, self._kind_name(kind), _SMALL, QUIET, 1)
            yield from (Text(x, y, cell, _SMALL, QUIET) for x, cell in zip(lanes, cells, strict=True))
        for layer, y in zip(self.islands.layers, lanes, strict=True) if self.hands and not upright else ():
            yield Text(self.start - _SPACE, y, layer_name(layer), _SMALL, QUIET, 1)

    def _label_places(self, spare: float) -> Iterator[tuple[Edge, Point]]:
        for gap, groups in self.groups.items():
            middle = (self._along[gap] + self._along[gap + 1]) / 2
            for index, found in groupby((group[0] for group in groups), self._strip_of):
                edges = list(found)
                sizes = [self._across(edge) + (0 if index % 2 else spare / (len(edges) + 1)) for edge in edges]
                ends = accumulate(sizes, initial=self._middles[index] - sum(sizes) / 2)
                for edge, start, size in zip(edges, ends, sizes, strict=False):
                    yield edge, (middle, start + size / 2)

    def _ends(self, edge: Edge) -> tuple[Point, Point]:
        """From the rim of one node to where the arrow's head begins."""
        (start, near), (end, far) = self._at(edge.near), self._at(edge.far)
        head = head_length(stroke([], edge.tone).thickness) - 1 if self._has_head(edge) else 0
        return (start + self.node_along / 2 - 2, near), (end - self.node_along / 2 - head, far)

    def _has_head(self, edge: Edge) -> bool:
        is_crowded = self.style.has_menus and self.lanes > _MANY_LAYERS
        return self.islands.diagram.is_directed and (not is_crowded or edge.tone in ("best", "rival"))

    def _line(self, edge: Edge, label: Point | None) -> list[Point]:
        start, end = self._ends(edge)
        if label:
            # It bends before and after the labels of its gap, and so passes under none but its own.
            gap = self.islands.cell(edge.near)[0]
            half = max(self._turned(*self._chip(group[0])[2:])[0] for group in self.groups[gap]) / 2
            before, after = (label[0] - half, label[1]), (label[0] + half, label[1])
            return [start, *_bend(start, before), *_bend(before, after), *_bend(after, end)]
        gap = self.islands.cell(edge.near)[0]
        parallel = [each for each in self.islands.crossings[gap] if each[:2] == edge[:2]]
        bow = (parallel.index(edge) - (len(parallel) - 1) / 2) * self.radius * 0.75
        one, other, _ = _bend(start, end)
        return [start, (one[0], one[1] + bow), (other[0], other[1] + bow), end]

    def _detour(self, edge: Edge, label: Point) -> list[Point]:
        (start, near), (end, far) = self._at(edge.near), self._at(edge.far)
        rim = self.node_across / 2
        if start == end:
            start, end = start - rim / 2, end + rim / 2
        head = head_length(stroke([], edge.tone).thickness) if self._has_head(edge) else 0
        first, last = (start, label[1]), (end, label[1])
        return [(start, near + rim), first, first, label, last, last, (end, far + rim + head)]

    def _stroke(self, edge: Edge, points: Sequence[Point]) -> Iterator[Shape]:
        faint = self.style.has_menus and self.lanes > _MANY_LAYERS
        line = stroke([self._turned(*each) for each in points], edge.tone, spends=changes_layer(*edge[:2]), faint=faint)
        yield line._replace(action=edge.actions[1])
        if self._has_head(edge):
            is_detour = edge in self.islands.detours
            yield arrow(
                line, self._turned(*self._at(edge.far)), (self.node_across if is_detour else self.node_along) / 2
            )

    def _label(self, edges: Sequence[Edge], label: Chip, place: Point) -> Iterator[Shape]:
        tones = {edge.tone for edge in edges}
        # A way that some cheapest route takes is not what makes the next best dearer.
        tone: Tone = "tie" if tones >= {"tie", "rival"} and "best" not in tones else max(tones, key=TONES.index)
        action, differs = edges[0].actions[not self.style.has_menus], any(edge.differs for edge in edges)
        return label.shapes(
            *self._turned(*place), tone, spends=changes_layer(*edges[0][:2]), differs=differs, action=action
        )

    def _menu(self, gap: int) -> Iterator[Shape]:
        (width, height), middle = self._stack(gap), (self._along[gap] + self._along[gap + 1]) / 2
        if self.style.is_upright:
            width = self.menu - 2 * _SPACE
            x, y = _SPACE + width / 2, middle + (_LINE + _SPACE - height) / 2 + 2
        else:
            x, y = middle, 2 * _LINE + 2 * _SPACE + 1
        for edges in self.groups[gap]:
            if len(self.groups[gap]) == 1:
                # With nothing to choose from, it need not draw the eye.
                edges = [edge._replace(tone="plain") for edge in edges]
            label = self._chip(edges[0])._replace(width=width)
            yield from self._label(edges, label, self._turned(x, y + label.height / 2))
            y += label.height + _SPACE

    def _tag_place(self, edge: Edge, points: Sequence[Point], label: Point | None) -> Point:
        """Halfway along the line or, if its label is there, beside that, clear of the gap's name."""
        if label is None:
            return (points[0][0] + points[-1][0]) / 2, (points[0][1] + points[-1][1]) / 2
        reach = self._turned(*self._chip(edge)[2:])[0] + self._turned(text_width(edge.tag, 11.5) + 8, 18)[0]
        return label[0] + reach / (2 if self.style.is_upright else -2), label[1]


def _bend(start: Point, end: Point) -> list[Point]:
    """An S from one point to the other, which leaves and arrives level."""
    middle = (start[0] + end[0]) / 2
    return [(middle, start[1]), (middle, end[1]), end]
