"""What a picture of a graph shows, before anything is given a place."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, Final, Literal, NamedTuple

from kit.rules.path import ATLANTIS, MAINLAND, Place
from kit.words.grammar import shortened
from kit.words.messages import number

Tone = Literal["plain", "tie", "rival", "best"]
# From the quietest to the loudest. A louder one is painted later, and speaks for the edges that share its label.
TONES: Final[tuple[Tone, ...]] = ("plain", "tie", "rival", "best")
Look = Literal["unreached", "plain", "settled", "rival", "best", "current", "wrong"]
LOOKS: Final[tuple[Look, ...]] = ("unreached", "plain", "settled", "rival", "best", "current", "wrong")
Point = tuple[float, float]


class Edge(NamedTuple):
    near: Hashable
    far: Hashable
    name: str
    weight: str
    tone: Tone = "plain"
    is_land: bool = False
    # Its label glows: it is forced, or differs from a picture beside this one.
    differs: bool = False
    # A few characters on the line, such as "+2".
    tag: str = ""
    # What a tap does, on the label and on the line.
    actions: tuple[str, str] = ("", "")


class Entry(NamedTuple):
    """An item of the legend: a sample of an edge or a node, which may hold a `label`, and what it means."""

    sample: Literal["edge", "spending", "node", "none"]
    words: str
    style: str = "plain"
    label: str = ""


Legend = Sequence[Sequence[Entry]]


@dataclass(frozen=True)
class Diagram:
    nodes: Sequence[Hashable]
    edges: Sequence[Edge]
    is_directed: bool = True
    # Where each node lies, if the graph is not laid out as a board.
    points: Mapping[Hashable, Point] | None = None
    labels: Mapping[Hashable, str] = field(default_factory=dict)
    looks: Mapping[Hashable, Look] = field(default_factory=dict)
    # Whether land is contracted even where its labels differ, so that the steps of a search keep one layout.
    is_steady: bool = False
    # The longest label of any of those steps.
    longest_label: str = ""
    # Edges of layers that are left out. Their ways are still listed.
    unseen: Sequence[Edge] = ()
    # The letters of figures, by the place where each stands.
    figures: Sequence[tuple[Place, str]] = ()
    heading: str = ""
    captions: Sequence[str] = ()
    # Each group begins on a new line.
    legend: Legend = ()
    # Other legends that may come in its place. Room is kept for them, so that the picture stays still.
    other_legends: Sequence[Legend] = ()


def shown(value: object) -> str:
    """A weight or a label, in a few characters.

    >>> [shown(each) for each in (3, 2.0, 1 / 3, float("inf"), None, "far too long to stand in a node")]
    ['3', '2', '0.33', '∞', '', 'far too long to s…']
    """
    if not isinstance(value, Real):
        return "" if value is None else shortened(str(value), 18)
    if abs(size := float(value)) == float("inf"):
        return "∞" if size > 0 else "−∞"
    return number(round(size, 2) if abs(size) > 0.1 else size, ".7g" if abs(size) > 0.1 else ".2g").replace("-", "−")


def place_of(node: Hashable) -> Any:
    return node[0] if isinstance(node, tuple) and len(node) == 2 else node


def layer_of(node: Hashable) -> Any:
    """None for a node that is only a place."""
    return node[1] if isinstance(node, tuple) and len(node) == 2 else None


def changes_layer(near: Hashable, far: Hashable) -> bool:
    return len({layer_of(near), layer_of(far)} - {None}) > 1


def place_order(place: Place) -> float:
    return {ATLANTIS: float("-inf"), MAINLAND: float("inf")}.get(place, 0) if isinstance(place, str) else place
