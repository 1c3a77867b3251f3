"""A search in progress: the path's shores, the layered graph beneath them, its labels and the queue."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import hypot
from typing import NamedTuple

import networkx as nx

from kit.graphs.building import Pieces, State
from kit.lessons.pictures import PAPER, canvas, words_at
from kit.rules.path import Place
from kit.rules.pieces import BRIDGE, SHIP
from kit.rules.position import Position
from kit.rules.ways import Way
from kit.telling import artwork
from kit.telling.artwork import INK, at, label
from kit.telling.markup import Markup
from kit.telling.phrases import pieces_name, priced, way_name

_ACTIVE = "#c25700"
_WIDTH, _QUEUE, _MARGIN, _RADIUS = 940, 205, 195, 19

Edge = tuple[State, State, str]
Point = tuple[float, float]


class Labels(NamedTuple):
    """What a search knows at one moment. `beaten` is the label that the last of `edges` has just improved on."""

    distances: Mapping[State, int]
    settled: Collection[State]
    queue: Sequence[State]
    current: State | None = None
    edges: Sequence[Edge] = ()
    beaten: int | None = None


def layer_name(pieces: Pieces) -> str:
    return f"holding {pieces_name(pieces)}"


def graph_svg(position: Position, graph: nx.MultiDiGraph[State], labels: Labels | None = None) -> str:
    """A column for each place and a row for each layer. Without `labels`, a node shows its space."""
    places = sorted({place for place, _ in graph}, key=position.path.number)
    layers = sorted({pieces for _, pieces in graph}, key=lambda pieces: (-len(pieces), pieces))
    left = _MARGIN if len(layers) > 1 else 60
    right = _WIDTH - 50 - _QUEUE * (labels is not None)
    across = {place: left + (right - left) * index / (len(places) - 1) for index, place in enumerate(places)}
    step = 104 if len(layers) < 3 else 62
    down = {pieces: 132 + 20 * (len(layers) == 1) + step * index for index, pieces in enumerate(layers)}
    points = {state: (across[state[0]], down[state[1]]) for state in graph}
    height = max(down.values()) + (40 if len(layers) > 1 else 70)

    parts = list(_shores(position, across))
    if len(layers) > 1:
        parts += [words_at(layer_name(pieces), 12, y, 14) for pieces, y in down.items()]
    active = labels.edges if labels else ()
    for near, far, key in sorted(graph.edges(keys=True), key=lambda edge: edge in active):
        parallel = list(graph[near][far])
        bow = (parallel.index(key) - (len(parallel) - 1) / 2) * (40 if len(layers) == 1 else 24)
        words = _edge_name(str(key), graph[near][far][key]["weight"])
        quiet = len(layers) > 2 and near[1] != far[1] and (near, far, key) not in active
        parts.append(_edge(points[near], points[far], bow, "" if quiet else words, (near, far, key) in active))
    parts += [at(*points[state], _node(state, labels)) for state in graph]
    if labels:
        parts += _queue(labels, height)
    return canvas(_WIDTH, height, "The graph of the crossing", parts)


def _shores(position: Position, across: Mapping[Place, float]) -> Iterator[str]:
    path = position.path
    yield f'<path d="M{min(across.values()):g} 42H{max(across.values()):g}" stroke="#e6d5a8" stroke-width="26"/>'
    for gap in path.gaps:
        if gap.first - 1 in across and gap.last + 1 in across:
            near, far = across[gap.first - 1], across[gap.last + 1]
            yield f'<path d="M{near:g} 42H{far:g}" stroke="#8fcbe8" stroke-width="38"/>'
            pieces = [
                artwork.piece(piece, seat.colour)
                for seat in position.seats
                for piece in (BRIDGE, SHIP)
                if gap.holds(seat.berth(piece))
            ]
            for index, drawing in enumerate(pieces):
                yield at((near + far) / 2 + (index - (len(pieces) - 1) / 2) * 48, 42, drawing, 0.85)
    for place, x in across.items():
        tile = path.top(place)
        yield at(x, 42, artwork.tile(tile), 0.9) if tile else ""
        yield words_at(f"space {place}" if tile else str(place).capitalize(), x, 79, 13, "middle")


def _edge_name(key: str, weight: int) -> str:
    kind, _, rest = key.partition(":")
    names = {"place": f"place {rest}", "land": "land"}
    return priced(names.get(kind) or way_name(Way(kind, weight, rest)), weight)


def _edge(start: Point, end: Point, bow: float, words: str, active: bool) -> str:
    """An arrow between two nodes. One that changes layer is dashed."""
    (x, y), (end_x, end_y) = start, end
    middle_x, middle_y = (x + end_x) / 2, (y + end_y) / 2 + 2 * bow
    length = hypot(end_x - middle_x, end_y - middle_y)
    along_x, along_y = (end_x - middle_x) / length, (end_y - middle_y) / length
    tip_x, tip_y = end_x - along_x * (_RADIUS + 2), end_y - along_y * (_RADIUS + 2)
    colour = _ACTIVE if active else "#6b7c8a"
    dashes = ' stroke-dasharray="7 5"' if y != end_y else ""
    drawing = (
        f'<path d="M{x:g} {y:g}Q{middle_x:g} {middle_y:g} {tip_x - along_x * 8:.1f} {tip_y - along_y * 8:.1f}" '
        f'fill="none" stroke="{colour}" stroke-width="{4.5 if active else 1.5}"{dashes}/>'
        f'<path d="M0 0L-12-6V6z" fill="{colour}" '
        f'transform="matrix({along_x:.3f} {along_y:.3f} {-along_y:.3f} {along_x:.3f} {tip_x:.1f} {tip_y:.1f})"/>'
    )
    if not words:
        return drawing
    width, centre_y = len(words) * 7.2 + 8, middle_y - bow
    drawing += f'<rect x="{middle_x - width / 2:g}" y="{centre_y - 9:g}" width="{width:g}" height="18" fill="{PAPER}"/>'
    return Markup(drawing) + Markup(
        label(words, middle_x, centre_y, 14, _ACTIVE) if active else words_at(words, middle_x, centre_y, 14, "middle")
    )


def _node(state: State, labels: Labels | None) -> Markup:
    """Settled nodes are dark, queued ones white, and those not yet reached dotted."""
    if labels is None:
        return _disc("#fff") + label(state[0], 0, 0, 18)
    if state not in labels.distances:
        return _disc(PAPER, ' stroke-dasharray="3 4"') + label("∞", 0, 0, 20, "#55626e")
    settled = state in labels.settled
    drawing = Markup(f'<circle r="{_RADIUS + 6}" fill="#ff9f1c"/>' if state == labels.current else "")
    drawing += _disc(INK if settled else "#fff") + label(labels.distances[state], 0, 0, 20, "#fff" if settled else INK)
    if labels.beaten is not None and state == labels.edges[-1][1]:
        struck = f'<path d="M-10 7L10-7" stroke="{_ACTIVE}" stroke-width="2"/>'
        drawing += at(26, -27, label(labels.beaten, 0, 0, 20, _ACTIVE) + Markup(struck))
    return drawing


def _disc(fill: str, more: str = "") -> Markup:
    return Markup(f'<circle r="{_RADIUS}" fill="{fill}" stroke="{INK}" stroke-width="2"{more}/>')


def _queue(labels: Labels, height: float) -> list[str]:
    left = _WIDTH - _QUEUE
    parts = [
        f'<rect x="{left}" y="10" width="{_QUEUE - 10}" height="{height - 20:g}" rx="8" fill="#fff"/>',
        label("Queue, least first", left + _QUEUE / 2 - 5, 28, 15),
    ]
    for index, (place, pieces) in enumerate(labels.queue):
        y = 64 + 40 * index
        parts.append(at(left + 24, y, _disc("#fff") + label(labels.distances[place, pieces], 0, 0, 22), 0.75))
        parts += [words_at(f"space {place}", left + 46, y - 8, 14), words_at(layer_name(pieces), left + 46, y + 8, 13)]
    return parts


def sums_svg(rows: Sequence[tuple[str, Collection[int]]], most: int, due: int, best: int | None = None) -> str:
    """Subset-sum as a table: a row for each tile's drawing, marking the sums that can be made so far."""
    step = min(52, 800 / (most + 1))
    parts = [f'<rect x="{110 + step * (due - 0.5):g}" y="8" width="{step:g}" height="244" rx="8" fill="#ffdca8"/>']
    parts += [label(total, 110 + step * total, 26, 17) for total in range(most + 1)]
    parts.append(words_at("owed", 110 + step * due, 241, 14, "middle"))
    earlier: Collection[int] = ()
    for index, (drawing, sums) in enumerate(rows):
        y = 60 + 39 * index
        parts.append(at(46, y, Markup(drawing), 0.66) if drawing else words_at("no tile", 46, y, 14, "middle"))
        for total in sums:
            if total <= most:
                fill = "#fff" if total in earlier else INK
                ring = f'<circle r="16" fill="none" stroke="{_ACTIVE}" stroke-width="4"/>'
                dot = f'<circle r="9" fill="{fill}" stroke="{INK}" stroke-width="2"/>'
                parts.append(at(110 + step * total, y, Markup(dot + ring * (total == best and index == len(rows) - 1))))
        earlier = sums
    return canvas(_WIDTH, 260, "The sums that the tiles can make", parts)
