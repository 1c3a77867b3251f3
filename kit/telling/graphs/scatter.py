"""Laying out any other graph, about points that are given for its nodes."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from itertools import combinations
from math import dist

from kit.telling.artwork import INK, PAPER, text_width
from kit.telling.graphs.diagram import TONES, Diagram, Edge, Point, shown
from kit.telling.graphs.shapes import (
    QUIET,
    Box,
    Shape,
    Text,
    arrow,
    chip,
    head_length,
    label_size,
    node_shapes,
    stroke,
)

_RADIUS, _BOW, _LOOP = 15, 28, 46
# The distance that the two nearest nodes should keep, unless that makes the picture larger than this.
_APART, _LARGEST = 88, 1400


class Scatter:
    """A node holds its name, with its label above it. Making one only measures it."""

    def __init__(self, diagram: Diagram, points: Mapping[Hashable, Point], *, is_upright: bool) -> None:
        self.diagram = diagram
        self.names = {node: shown(str(node)) for node in diagram.nodes}
        self.halves = {node: text_width(name, label_size(_RADIUS) - 3) / 2 + 5 for node, name in self.names.items()}
        xs, ys = zip(*(point[::-1] if is_upright else point for point in points.values()), strict=True)
        left, top = min(xs), min(ys)
        self.points = {node: (x - left, y - top) for node, x, y in zip(points, xs, ys, strict=True)}
        self.span = max(xs) - left, max(ys) - top
        nearest = min(filter(None, (dist(*pair) for pair in combinations(self.points.values(), 2))), default=1)
        widest = max(_RADIUS, *self.halves.values())
        scale = min(
            (_APART + 2 * (widest - _RADIUS)) / nearest, min(_LARGEST, 160 * len(points) ** 0.5) / (max(self.span) or 1)
        )
        has_loop = any(edge.near == edge.far for edge in diagram.edges)
        self.margin = widest + 16, _RADIUS + (_LOOP if has_loop else 24)
        self.size = self.span[0] * scale + 2 * self.margin[0], self.span[1] * scale + 2 * self.margin[1]

    def shapes(self, width: float, height: float) -> Iterator[Shape]:
        """Stretched to that size, which is no less than its own."""

        def spread(value: float, span: float, size: float, margin: float) -> float:
            return margin + value / span * (size - 2 * margin) if span else size / 2

        at = {
            node: (spread(x, self.span[0], width, self.margin[0]), spread(y, self.span[1], height, self.margin[1]))
            for node, (x, y) in self.points.items()
        }
        between: dict[frozenset[Hashable], list[Edge]] = defaultdict(list)
        for edge in self.diagram.edges:
            between[frozenset(edge[:2])].append(edge)
        lines = []
        for edges in between.values():
            for index, edge in enumerate(edges):
                side = 1 if edge.near == edges[0].near else -1
                bow = index if edge.near == edge.far else (index - (len(edges) - 1) / 2) * side
                lines.append((edge, self._line(edge, at, bow)))
        lines.sort(key=lambda line: TONES.index(line[0].tone))
        for edge, points in lines:
            line = stroke(points, edge.tone)
            yield line
            if self.diagram.is_directed:
                yield arrow(line, at[edge.far], dist(points[-1], at[edge.far]) - head_length(line.thickness) + 1)
        yield from self._labels(lines, at)
        for node, (x, y) in at.items():
            look = self.diagram.looks.get(node, "plain")
            for shape in node_shapes(x, y, _RADIUS, look, self.names[node], self.halves[node]):
                yield shape._replace(size=shape.size - 3, is_bold=False) if isinstance(shape, Text) else shape
            if label := self.diagram.labels.get(node):
                yield Box(x, y - _RADIUS - 11, text_width(label, 15) + 4, 15, 5, PAPER)
                yield Text(x, y - _RADIUS - 11, label, 15, QUIET if label == "∞" else INK, is_bold=True)

    def _line(self, edge: Edge, at: Mapping[Hashable, Point], bow: float) -> list[Point]:
        (x, y), (end_x, end_y) = at[edge.near], at[edge.far]
        if length := dist((x, y), (end_x, end_y)):
            dx, dy = (end_x - x) / 3, (end_y - y) / 3
            # An edge that would pass through a third node goes round it.
            if not bow and any(
                dist((x, y), each) + dist(each, (end_x, end_y)) < length + 3
                for node, each in at.items()
                if node not in edge[:2]
            ):
                bow = 1 + length / 250
            out_x, out_y = -dy * 4 * bow * _BOW / length, dx * 4 * bow * _BOW / length
            one, other = (x + dx + out_x, y + dy + out_y), (end_x - dx + out_x, end_y - dy + out_y)
        else:
            reach = _LOOP + 20 + bow * _BOW
            one, other = (x - reach / 2, y + reach), (x + reach / 2, y + reach)
        towards = dist(other, (end_x, end_y))
        dx, dy = (other[0] - end_x) / towards, (other[1] - end_y) / towards
        rim = min(max(_RADIUS, self.halves[edge.far]) / (abs(dx) or 1e-9), _RADIUS / (abs(dy) or 1e-9))
        rim = min(rim, max(_RADIUS, self.halves[edge.far]))
        rim += head_length(stroke([], edge.tone).thickness) if self.diagram.is_directed else 0
        return [(x, y), one, other, (end_x + dx * rim, end_y + dy * rim)]

    def _labels(self, lines: list[tuple[Edge, list[Point]]], at: Mapping[Hashable, Point]) -> Iterator[Shape]:
        """Each slides along its edge until it covers nothing. One that finds no such place is left out."""
        taken: list[tuple[float, ...]] = [
            (x, y - 9, 2 * max(_RADIUS, self.halves[node]), 2 * _RADIUS + 18) for node, (x, y) in at.items()
        ]
        # Those of the loudest edges are placed first.
        for edge, points in reversed(lines):
            label = chip(edge.name, edge.weight, height=18)
            for share in (0.53, 0.42, 0.64, 0.32, 0.74) if edge.name or edge.weight else ():
                parts = (1 - share) ** 3, 3 * share * (1 - share) ** 2, 3 * share**2 * (1 - share), share**3
                x, y = (sum(part * point[axis] for part, point in zip(parts, points, strict=True)) for axis in (0, 1))
                if all(abs(x - a) * 2 >= label.width + w or abs(y - b) * 2 >= label.height + h for a, b, w, h in taken):
                    taken.append((x, y, label.width, label.height))
                    yield from label.shapes(x, y, edge.tone)
                    break
