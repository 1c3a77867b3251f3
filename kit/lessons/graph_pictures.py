"""The pictures of the graph lesson: a search in progress, and a table of sums."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kit.graphs.building import State
from kit.graphs.choices import Choice, Step
from kit.graphs.options import Pieces
from kit.lessons.frames import Panel
from kit.rules.path import place_name
from kit.telling.artwork import INK, at, canvas, disc, label, words_at
from kit.telling.graphs.choices import bare_diagram
from kit.telling.graphs.diagram import Diagram, Entry, Legend, Look
from kit.telling.graphs.shapes import ORANGE
from kit.telling.graphs.svg import graph_svg
from kit.telling.layout import given_room
from kit.telling.markup import Markup, html
from kit.telling.phrases import pieces_name
from kit.words.messages import say, say_as

_WIDTH = 940


class Labels(NamedTuple):
    """What a search knows at one moment. `beaten` is the label that the last of `edges` has just improved on."""

    distances: Mapping[State, int]
    settled: Collection[State]
    queue: Sequence[State]
    current: State | None = None
    edges: Sequence[Step] = ()
    beaten: int | None = None


def layer_name(pieces: Pieces) -> str:
    return say("holding {pieces}", pieces=pieces_name(pieces)) if pieces else say("holding nothing")


def graph_panel(diagram: Diagram) -> Panel:
    draw = partial(graph_svg, diagram, say("The graph of the crossing"))
    return Panel(draw(), redraw=draw)


def search_panels(choice: Choice, moments: Sequence[Labels]) -> list[Panel]:
    queues = [_queue(labels) for labels in moments]
    longest = [max(queues, key=lambda legend: sum(len(entry.words) + 6 for entry in legend[0]))]
    return [
        graph_panel(replace(_moment(choice, labels), legend=queue, other_legends=longest))
        for labels, queue in zip(moments, queues, strict=True)
    ]


def _moment(choice: Choice, labels: Labels) -> Diagram:
    diagram = bare_diagram(choice, dict.fromkeys(labels.edges, "best"))
    edges = list(diagram.edges)
    if labels.beaten is not None:
        index, label = choice.steps.index(labels.edges[-1]), labels.distances[labels.edges[-1][1]]
        edges[index] = edges[index]._replace(tag=f"{label}<{labels.beaten}")
    looks: dict[Hashable, Look] = {state: "unreached" for state in choice.graph if state not in labels.distances}
    looks |= {state: "current" if state == labels.current else "settled" for state in labels.settled}
    texts: dict[Hashable, str] = {state: str(labels.distances.get(state, "∞")) for state in choice.graph}
    return replace(diagram, edges=edges, looks=looks, labels=texts, is_steady=True)


def _queue(labels: Labels) -> Legend:
    waiting = (
        Entry("node", f"{place_name(place)}, {layer_name(pieces)}", label=str(labels.distances[place, pieces]))
        for place, pieces in labels.queue
    )
    return [[Entry("none", say("Queue, least first:")), *waiting]]


def _patch(x: float, y: float, width: float, height: float, fill: str) -> Markup:
    return html('<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" rx="8" fill="{}"/>', x, y, width, height, fill)


def sums_panel(rows: Sequence[tuple[Markup, Collection[int]]], most: int, due: int, best: int | None = None) -> Panel:
    draw = partial(_sums_svg, tuple(rows), most, due, best)
    return Panel(draw(), redraw=draw)


def _sums_svg(rows: Sequence[tuple[Markup, Collection[int]]], most: int, due: int, best: int | None) -> Markup:
    """Subset-sum as a table: a row for each tile's drawing, marking the sums that can be made so far."""
    room = given_room.get()
    width = min(_WIDTH, room.width) if room and not room.height else _WIDTH
    step = min(52, (width - 74) / (most + 1))
    left, size = 68 + step / 2, min(1, step / 26)
    parts = [_patch(left + step * (due - 0.5), 8, step, 226, "#ffdca8")]
    parts += [label(total, left + step * total, 26, 17 * size) for total in range(most + 1)]
    parts.append(words_at(say_as("a column of sums", "owed"), left + step * due, 245, 14, "middle"))
    earlier: Collection[int] = ()
    for index, (drawing, sums) in enumerate(rows):
        y = 60 + 39 * index
        parts.append(at(32, y, drawing, 0.66) if drawing else words_at(say("no tile"), 35, y, 12, "middle"))
        for total in sums:
            if total <= most:
                parts.append(at(left + step * total, y, disc(9, "#fff" if total in earlier else INK), size))
        earlier = sums
    if best is not None:
        ring = html('<circle r="16" fill="none" stroke="{}" stroke-width="4"/>', ORANGE)
        parts.append(at(left + step * best, y, ring, size))
    return canvas(width, 260, say("The sums that the tiles can make"), parts)
