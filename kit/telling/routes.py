"""Overlays that show a plan, a bill or the events of a turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from kit.rules import events as ev
from kit.rules.names import item_name, piece_label
from kit.rules.path import MAINLAND, Place
from kit.telling.overlay import GapNote, Overlay, Tag
from kit.telling.phrases import priced, way_name
from kit.telling.plans import option_label
from kit.words.messages import mark, say, say_as

if TYPE_CHECKING:
    from kit.graphs.plans import Plan

CHANGES: Final = {
    "opened": mark("opened", "what a move does to a gap"),
    "widened": mark("widened", "what a move does to a gap"),
    "merged": mark("merged", "what a move does to a gap"),
    "repriced": mark("repriced", "what a move does to a gap"),
    "closed": mark("closed", "what a move does to a gap"),
}


def cost_tag(cost: int | str) -> str:
    return say_as("a tag on a tile", "pay {cost}", cost=cost) if cost else say_as("a tag on a tile", "free")


def plan_overlay(plan: Plan) -> Overlay:
    seat = plan.position.player(plan.player)
    origin = min(map(seat.place_of, plan.figures), key=plan.position.path.number)
    return Overlay(
        trails=[(origin, plan.to)] if origin != plan.to else [],
        tags=[Tag(plan.to, cost_tag(plan.cost), "chosen")],
        notes=[GapNote(leg.gap, option_label(leg.chosen), "good" if leg.spends else "plain") for leg in plan.gaps],
        selected=[(plan.player, figure) for figure in plan.figures],
    )


def crossing_note(event: ev.Crossed, latest: bool = False) -> GapNote:
    return GapNote(event.gap, priced(way_name(event.way), event.way.cost), "chosen" if latest else "plain")


def events_overlay(events: Sequence[ev.Event], *, whole_turn: bool = False) -> Overlay:
    """The journey that these events last tell of, with the last event picked out unless `whole_turn`."""
    trails: list[tuple[Place, Place]] = []
    tags: list[Tag] = []
    notes: list[GapNote] = []
    selected: list[tuple[str, str]] = []
    for index, event in enumerate(events, 1):
        latest = index == len(events) and not whole_turn
        match event:
            case ev.GameEnded() | ev.Settled():
                trails, tags, notes, selected = [], [], [], []
            case ev.Moved(figure=figure, origin=origin) | ev.Evacuated(figure=figure, origin=origin):
                trails = [(origin, event.destination if isinstance(event, ev.Moved) else MAINLAND)]
                notes, selected = [], [(event.player, figure)]
                if latest and isinstance(event, ev.Moved):
                    tags = [
                        Tag(stop, item_name(card), "chosen")
                        for stop, card in zip(event.stops, event.cards, strict=True)
                    ]
            case ev.Crossed():
                notes.append(crossing_note(event, latest))
            case ev.Took(space=space):
                notes = []
                tags = [Tag(space, say_as("a tile", "taken"), "chosen")] if latest else []
            case ev.Placed(piece=piece, space=space) if latest:
                tags = [Tag(space, "", "chosen")]
                notes = [GapNote(event.gap, piece_label(piece), tone="chosen")]
            case ev.GapChanged(gap=gap, change=change) if latest:
                notes = [GapNote(gap, say(CHANGES[change]), tone="chosen")]
    return Overlay(trails=trails, tags=tags, notes=[] if whole_turn else notes, selected=selected)
