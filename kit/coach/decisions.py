"""A game as the decisions that its players made, however its lines were written."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kit.games.node import Node
from kit.notation.turn_text import read_turn, write_turn
from kit.rules import events as ev
from kit.rules.actions import Advance, Turn
from kit.rules.position import Position
from kit.rules.turns import moments, play_turn
from kit.rules.ways import FLY

_DECISION_ENDS = ev.TurnEnded | ev.GameEnded


class Decision(NamedTuple):
    """A purchase, or all the rest of a turn: the cards that a purchase brings are known only after it.

    It begins in the line `node`, after the events `earlier` of that line.
    """

    node: Node
    earlier: tuple[ev.Event, ...]
    position: Position
    turn: Turn

    @property
    def before(self) -> Node:
        """The line before, where a game must stand to make this decision again."""
        return self.node.parent or self.node


def decisions(line: Sequence[Node]) -> Iterator[Decision]:
    """Those of a run of lines, in order. A turn that is still open at the end is left out, but for its purchase."""
    start: Decision | None = None
    events: list[ev.Event] = []
    for node in line:
        position = node.before
        for index, (event, after) in enumerate(moments(position, node.events)):
            if start is None and isinstance(event, ev.Bought | ev.Placed | ev.Moved | ev.Passed):
                start, events = Decision(node, node.events[:index], position, ()), []
            position = after
            if start and not isinstance(event, ev.Drew):
                # What comes up from under a tile is no part of the choice.
                events.append(replace(event, revealed=None) if isinstance(event, ev.Took) else event)
                if isinstance(event, ev.Bought | _DECISION_ENDS):
                    turn = read_turn(write_turn(events), start.position)
                    yield start._replace(turn=_plainest(start.position, turn))
                    start = None


def _plainest(position: Position, turn: Turn) -> Turn:
    """Without the payment and the ways, where they are those that would be filled in anyway."""
    seen = position.view().position
    events = play_turn(seen, turn).events
    unpaid = unnamed_payment(turn)
    flights_only = tuple(
        action._replace(choices=tuple((space, way) for space, way in action.choices if way.kind == FLY))
        if isinstance(action, Advance)
        else action
        for action in unpaid
    )
    return next(plainer for plainer in (flights_only, unpaid, turn) if play_turn(seen, plainer).events == events)


def unnamed_payment(turn: Turn) -> Turn:
    return tuple(action._replace(offers=()) if isinstance(action, Advance) else action for action in turn)
