"""What every question has."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from kit.lessons.frames import Frame, Panel, board
from kit.rules import events as ev
from kit.rules.actions import Advance, Turn
from kit.rules.citations import Rule
from kit.rules.position import Position
from kit.telling.overlay import Overlay
from kit.words.messages import say

Answer = TypeVar("Answer")


class NothingToAsk(ValueError):
    """The position leaves a question of this kind with no answer, or nothing to choose."""


class Verdict(NamedTuple):
    """`panel` is the picture of a right answer: the learner's own, where several are equally good."""

    right: bool
    reason: str
    rule: Rule | None = None
    panel: Panel | None = None


class Question(Generic[Answer]):
    position: Position
    # One of the best answers.
    solution: Answer

    def judge(self, answer: Answer) -> Verdict:
        raise NotImplementedError

    def overlay(self) -> Overlay:
        """What the board points out while the question is open."""
        return Overlay()

    def board(self, overlay: Overlay) -> Panel:
        return board(self.position, overlay)

    def hints(self) -> list[str]:
        """From the vaguest to the plainest."""
        raise NotImplementedError

    def workings(self) -> list[Frame]:
        """The steps that lead to the solution."""
        raise NotImplementedError

    def conclusion(self) -> Frame:
        """The solution in a sentence and a picture."""
        verdict = self.judge(self.solution)
        assert verdict.panel
        return Frame(verdict.reason, (verdict.panel,))


def move_in(turn: Turn) -> tuple[Turn, Advance]:
    """The turn's move, and the actions before it."""
    for index, action in enumerate(turn):
        if isinstance(action, Advance):
            return turn[:index], action
    raise ValueError(say("This question needs a turn with a move, such as 'A ring'."))


def journey_overlay(events: Sequence[ev.Event], *, show_tolls: bool = True) -> Overlay:
    """The figure that these events move and the way that it will go, on the board before it does."""
    moves = [event for event in events if isinstance(event, ev.Moved)]
    return Overlay(
        trails=[(move.origin, move.destination) for move in moves],
        selected=[(move.player, move.figure) for move in moves],
        show_tolls=show_tolls,
    )


def up_to(events: Sequence[ev.Event], *kinds: type[ev.Event]) -> Sequence[ev.Event]:
    """The events as far as the last of these kinds; all of them if there is none."""
    last = max((index for index, event in enumerate(events) if isinstance(event, kinds)), default=len(events))
    return events[: last + 1]
