"""A search in progress: the path's shores, the layered graph beneath them, its labels and the queue."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import hypot
from typing import NamedTuple

import networkx as nx

from kit.graphs.building import State
from kit.graphs.options import Pieces
from kit.rules.names import colour_name, piece_name
from kit.rules.path import Place, place_name
from kit.rules.pieces import BRIDGE, SHIP
from kit.rules.position import Position
from kit.rules.ways import RIDE, Way
from kit.telling import artwork
from kit.telling.artwork import INK, PAPER, at, canvas, disc, label, line, shape, words_at
from kit.telling.markup import Markup, html, joined
from kit.telling.phrases import pieces_name, priced, way_name
from kit.words.grammar import capital
from kit.words.messages import say, say_as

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
    return say("holding {pieces}", pieces=pieces_name(pieces)) if pieces else say("holding nothing")


def graph_svg(position: Position, graph: nx.MultiDiGraph[State], labels: Labels | None = None) -> Markup:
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
    return canvas(_WIDTH, height, say("The graph of the crossing"), parts)


def _shores(position: Position, across: Mapping[Place, float]) -> Iterator[Markup]:
    path = position.path
    yield line(f"M{min(across.values()):g} 42H{max(across.values()):g}", "#e6d5a8", 26, "butt")
    for gap in path.gaps:
        if gap.first - 1 in across and gap.last + 1 in across:
            near, far = across[gap.first - 1], across[gap.last + 1]
            yield line(f"M{near:g} 42H{far:g}", "#8fcbe8", 38, "butt")
            pieces = [
                artwork.piece(piece, seat.colour)
                for seat in position.seats
                for piece in (BRIDGE, SHIP)
                if gap.holds(seat.berths(piece)[0])
            ]
            for index, drawing in enumerate(pieces):
                yield at((near + far) / 2 + (index - (len(pieces) - 1) / 2) * 48, 42, drawing, 0.85)
    for place, x in across.items():
        tile = path.top(place)
        if tile:
            yield at(x, 42, artwork.tile(tile), 0.9)
        yield words_at(place_name(place) if tile else capital(place_name(place)), x, 79, 13, "middle")


def _edge_name(key: str, weight: int) -> str:
    kind, _, rest = key.partition(":")
    if kind == RIDE:
        return priced(say_as("a short label on an edge", "ride {owner}", owner=colour_name(rest)), weight)
    if kind == "place":
        return priced(say_as("a way over a gap", "place {piece}", piece=piece_name(rest)), weight)
    return priced(
        say_as("an edge with no water", "land")
        if kind == "land"
        else way_name(Way(kind, piece="" if kind in ("toll", "fly") else kind)),
        weight,
    )


def _edge(start: Point, end: Point, bow: float, words: str, active: bool) -> Markup:
    """An arrow between two nodes. One that changes layer is dashed."""
    (x, y), (end_x, end_y) = start, end
    middle_x, middle_y = (x + end_x) / 2, (y + end_y) / 2 + 2 * bow
    length = hypot(end_x - middle_x, end_y - middle_y)
    along_x, along_y = (end_x - middle_x) / length, (end_y - middle_y) / length
    tip_x, tip_y = end_x - along_x * (_RADIUS + 2), end_y - along_y * (_RADIUS + 2)
    colour = _ACTIVE if active else "#6b7c8a"
    curve = f"M{x:g} {y:g}Q{middle_x:g} {middle_y:g} {tip_x - along_x * 8:.1f} {tip_y - along_y * 8:.1f}"
    turned = '<g transform="matrix({:.3f} {:.3f} {:.3f} {:.3f} {:.1f} {:.1f})">{}</g>'
    drawing = line(curve, colour, 4.5 if active else 1.5, "butt", "7 5" if y != end_y else "none")
    drawing += html(turned, along_x, along_y, -along_y, along_x, tip_x, tip_y, shape("M0 0L-12-6V6z", colour))
    if not words:
        return drawing
    width, centre_y = len(words) * 7.2 + 8, middle_y - bow
    drawing += _patch(middle_x - width / 2, centre_y - 9, width, 18, PAPER)
    return drawing + words_at(words, middle_x, centre_y, 14, "middle", *((_ACTIVE, 700) if active else (INK, 400)))


def _patch(x: float, y: float, width: float, height: float, fill: str) -> Markup:
    return html('<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" rx="8" fill="{}"/>', x, y, width, height, fill)


def _node(state: State, labels: Labels | None) -> Markup:
    """Settled nodes are dark, queued ones white, and those not yet reached dotted."""
    if labels is None:
        return _numbered(state[0], 18)
    if state not in labels.distances:
        return html('<g stroke-dasharray="3 4">{}</g>', disc(_RADIUS, PAPER)) + label("∞", 0, 0, 20, "#55626e")
    parts = [disc(_RADIUS + 6, "#ff9f1c", 0)] if state == labels.current else []
    parts.append(_numbered(labels.distances[state], 20, dark=state in labels.settled))
    if labels.beaten is not None and state == labels.edges[-1][1]:
        parts.append(at(26, -27, label(labels.beaten, 0, 0, 20, _ACTIVE) + line("M-10 7L10-7", _ACTIVE, 2)))
    return joined(parts)


def _numbered(number: object, size: int, *, dark: bool = False) -> Markup:
    return disc(_RADIUS, INK if dark else "#fff") + label(number, 0, 0, size, "#fff" if dark else INK)


def _queue(labels: Labels, height: float) -> list[Markup]:
    left = _WIDTH - _QUEUE
    parts = [_patch(left, 10, _QUEUE - 10, height - 20, "#fff")]
    parts.append(label(say("Queue, least first"), left + _QUEUE / 2 - 5, 28, 15))
    for index, (place, pieces) in enumerate(labels.queue):
        y = 64 + 40 * index
        parts.append(at(left + 24, y, _numbered(labels.distances[place, pieces], 22), 0.75))
        parts += [words_at(place_name(place), left + 46, y - 8, 14), words_at(layer_name(pieces), left + 46, y + 8, 13)]
    return parts


def sums_svg(rows: Sequence[tuple[Markup, Collection[int]]], most: int, due: int, best: int | None = None) -> Markup:
    """Subset-sum as a table: a row for each tile's drawing, marking the sums that can be made so far."""
    step = min(52, 800 / (most + 1))
    parts = [_patch(110 + step * (due - 0.5), 8, step, 244, "#ffdca8")]
    parts += [label(total, 110 + step * total, 26, 17) for total in range(most + 1)]
    parts.append(words_at(say_as("a column of sums", "owed"), 110 + step * due, 241, 14, "middle"))
    earlier: Collection[int] = ()
    for index, (drawing, sums) in enumerate(rows):
        y = 60 + 39 * index
        parts.append(at(46, y, drawing, 0.66) if drawing else words_at(say("no tile"), 46, y, 14, "middle"))
        for total in sums:
            if total <= most:
                parts.append(at(110 + step * total, y, disc(9, "#fff" if total in earlier else INK)))
        earlier = sums
    if best is not None:
        ring = html('<circle r="16" fill="none" stroke="{}" stroke-width="4"/>', _ACTIVE)
        parts.append(at(110 + step * best, y, ring))
    return canvas(_WIDTH, 260, say("The sums that the tiles can make"), parts)
