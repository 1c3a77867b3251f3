"""What a learner steps through: a sentence and a picture at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kit.graphs.plans import Leg, Plan
from kit.lessons.pictures import WHOLE, fitted_board
from kit.rules import events as ev
from kit.rules.citations import Rule
from kit.rules.names import gap_name
from kit.rules.position import Position
from kit.rules.turns import moments
from kit.telling.board import board_svg
from kit.telling.events import rule_of, tell
from kit.telling.layout import Room
from kit.telling.markup import Markup
from kit.telling.overlay import Overlay
from kit.telling.plans import option_label
from kit.telling.routes import events_overlay, plan_overlay
from kit.telling.steps import steps
from kit.words.grammar import listed
from kit.words.messages import say


class Panel(NamedTuple):
    """An SVG picture. With a `position`, what its players hold is shown beneath."""

    svg: Markup
    position: Position | None = None
    caption: str = ""
    # Draws it afresh, for the room that a page gives it.
    redraw: Callable[[], Markup] | None = None


class Frame(NamedTuple):
    sentence: str
    panels: tuple[Panel, ...]
    rule: Rule | None = None


def board(position: Position, overlay: Overlay | None = None, caption: str = "", room: Room = WHOLE) -> Panel:
    return Panel(fitted_board(position, overlay, room), position, caption, partial(board_svg, position, overlay))


def after(position: Position, events: Sequence[ev.Event]) -> Position:
    return [position, *(later for _, later in moments(position, events))][-1]


def turn_frames(position: Position, events: Sequence[ev.Event], *, about: str = "") -> list[Frame]:
    """A frame for each event. In a settlement, `about` keeps only what touches that player."""
    frames = []
    for step in steps(position, events):
        event = step.events[-1]
        settling = any(isinstance(earlier, ev.GameEnded) for earlier in step.events[:-1])
        if not (about and settling) or about in (event.player, getattr(event, "payee", "")):
            frames.append(Frame(step.sentence, (board(step.position, events_overlay(step.events)),), step.rule))
    return frames


def leg_events(plan: Plan, leg: Leg) -> Iterator[ev.Event]:
    """What following the plan over this gap amounts to."""
    if leg.chosen[-1].placing:
        yield ev.Placed(plan.player, leg.chosen[-1].piece, leg.gap.first, leg.gap)
    for figure, way in zip(leg.figures, leg.chosen, strict=True):
        yield ev.Crossed(plan.player, figure, leg.gap, leg.toll, way._replace(placing=False), leg.standing)


def plan_events(plan: Plan) -> list[ev.Event]:
    return [event for leg in plan.gaps for event in leg_events(plan, leg)]


def plan_panel(plan: Plan) -> Panel:
    """The plan's route so far, with its pieces placed and its running total."""
    return board(after(plan.position, plan_events(plan)), plan_overlay(plan))


def plan_frames(plan: Plan) -> list[Frame]:
    frames = []
    for count, leg in enumerate(plan.gaps, 1):
        event = next(leg_events(plan, leg))
        sentence = tell(event, plan.position)
        if isinstance(event, ev.Crossed) and len(leg.figures) > 1:
            slots = {"figures": listed(leg.figures), "gap": gap_name(leg.gap), "way": option_label(leg.chosen)}
            sentence = say("{figures} cross {gap}: {way}.", **slots)
        panel = plan_panel(replace(plan, gaps=plan.gaps[:count]))
        frames.append(Frame(sentence, (panel,), rule_of(event, plan.position.rules)))
    return frames


def plan_sum(plan: Plan) -> str:
    """'toll 1 + ride White 2 + bridge 0 = 3'."""
    if len(plan.figures) > 1:
        parts = [str(leg.cost) for leg in plan.gaps]
    else:
        parts = [option_label(leg.chosen) for leg in plan.gaps]
    if len(parts) < 2:
        return parts[0] if parts else say("no gap lies on the way")
    return f"{' + '.join(parts)} = {plan.cost}"
