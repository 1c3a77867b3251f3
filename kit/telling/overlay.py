"""What can be laid over the board, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kit.rules.path import Gap, Place

Tone = Literal["plain", "good", "bad", "chosen"]


class Tag(NamedTuple):
    """A ring round a place (or any space), with a few characters above it. A "bad" ring is also dashed."""

    place: Place
    text: str = ""
    tone: Tone = "plain"


class GapNote(NamedTuple):
    """A few words for a gap's badge, in place of its bare toll."""

    gap: Gap
    text: str
    tone: Tone = "plain"


class Spot(NamedTuple):
    """Something to click in a widget. `hover` is the action for pointing at it or giving it the focus.

    Only `main` spots are tab stops; the up and down keys reach them all.
    """

    action: str
    label: str
    hover: str = ""
    main: bool = True


@dataclass(frozen=True)
class Overlay:
    # The routes to draw, each from one place to another.
    trails: Sequence[tuple[Place, Place]] = ()
    tags: Sequence[Tag] = ()
    notes: Sequence[GapNote] = ()
    # A level from -1 (red) to 1 (green) for some gaps. Give each a note too, as colour alone tells nothing.
    heat: Mapping[Gap, float] = field(default_factory=dict)
    # For some tiles, how high the water is drawn over them, from 0 to 1.
    floods: Mapping[int, float] = field(default_factory=dict)
    # Figures to ring, each as (colour, letter).
    selected: Sequence[tuple[str, str]] = ()
    # False shows "?" on the toll badges, for exercises that ask for them.
    show_tolls: bool = True
    place_spots: Mapping[Place, Spot] = field(default_factory=dict)
    gap_spots: Mapping[Gap, Spot] = field(default_factory=dict)
    figure_spots: Mapping[tuple[str, str], Spot] = field(default_factory=dict)
