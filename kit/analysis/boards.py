"""The answers to the path-cost questions, laid over the board."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kit.analysis.answers import signed
from kit.analysis.moves import draft_of
from kit.rules import events as ev
from kit.rules.path import Gap, Place
from kit.rules.pieces import UNKNOWN_TILE
from kit.rules.position import Position
from kit.rules.turns import moments
from kit.telling.overlay import GapNote, Overlay, Tag, Tone
from kit.telling.routes import crossing_note

if TYPE_CHECKING:
    from kit.analysis.moves import MoveRow
    from kit.analysis.placements import Placement
    from kit.analysis.reach.stops import Reach, Stop


def _tone(net: float) -> Tone:
    """A loss is not marked "bad", as that dashed ring means a place that cannot be afforded."""
    return "good" if net > 0 else "plain"


def placements_overlay(rows: Sequence[Placement], chosen: Placement | None = None) -> Overlay:
    """A heat map of each gap's best piece. `rows` come best first."""
    shown: dict[Gap, Placement] = {chosen.gap: chosen} if chosen else {}
    for row in rows:
        shown.setdefault(row.gap, row)
    strongest = max([abs(row.net) for row in shown.values()], default=0) or 1
    return Overlay(
        heat={gap: row.net / strongest for gap, row in shown.items()},
        notes=[
            GapNote(
                gap,
                f"{row.piece} {signed(row.net)}" if row.net or row is chosen else "0",
                tone="chosen" if row is chosen else "bad" if row.net < 0 else _tone(row.net),
            )
            for gap, row in shown.items()
        ],
    )


def moves_overlay(rows: Sequence[MoveRow]) -> Overlay:
    """Each destination with the figure that nets the most there."""
    best: dict[Place, MoveRow] = {}
    for row in sorted(rows, key=lambda row: -row.net):
        best.setdefault(row.move.destination, row)
    return Overlay(
        tags=[Tag(place, f"{row.move.figure} {signed(row.net)}", _tone(row.net)) for place, row in best.items()]
    )


def move_preview(position: Position, row: MoveRow) -> tuple[Position, Overlay]:
    """The board after the move, with its crossings and the gap that it changes.

    If taking the tile would uncover one that is unknown, the tile is shown still in place.
    """
    move, effect, events = row.move, row.effect, draft_of(position, row.move).events
    shown = position
    for event, after in moments(position, events):
        if isinstance(event, ev.Took) and after.path.top(event.space) == UNKNOWN_TILE:
            break
        shown = after
    crossings = [event for event in events if isinstance(event, ev.Crossed) and shown.path.gap_at(event.gap.first)]
    # A crossed gap may since have merged with its neighbour, and then one note must do for both.
    notes = {shown.path.gap_at(event.gap.first): crossing_note(event)._replace(passed_over=()) for event in crossings}
    for gap in effect.gaps:
        if gap in shown.path.gaps:
            notes[gap] = GapNote(gap, effect.change, tone="chosen")
    return shown, Overlay(
        trails=[(position.player().place_of(move.figure), move.destination)],
        tags=[Tag(effect.took.space, "takes", "chosen")] if effect.took else [],
        notes=list(notes.values()),
        selected=[(position.turn, move.figure)],
    )


def reach_overlay(table: Reach, chosen: Stop | None = None) -> Overlay:
    """Every stop with its best net; or the route to one, turn by turn."""
    overlay = Overlay(selected=[(table.player, table.figure)])
    if chosen is None:
        return replace(overlay, tags=[Tag(stop.place, signed(stop.net), _tone(stop.net)) for stop in table._stops])
    hops = [stage.hop for stage in chosen.stages]
    return replace(
        overlay,
        trails=[(hops[0].origin, chosen.place)],
        tags=[Tag(hop.stop, f"turn {number}", "chosen") for number, hop in enumerate(hops, 1)],
    )
