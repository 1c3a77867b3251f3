"""The Coach tab: who plays, a hint, a review of the game, and a second try at a mistake."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from kit.coach.overlays import turn_overlay, turns_overlay
from kit.games.node import Node
from kit.rules.actions import Turn
from kit.rules.position import Position
from kit.telling.board import board_svg
from kit.telling.overlay import Overlay, Tone
from kit.telling.routes import events_overlay
from kit.views.explorer import coach_panels
from kit.views.explorer.opponents import seating
from kit.views.explorer.retry import Retry
from kit.views.explorer.session import Desk
from kit.views.explorer.tab import Tab
from kit.views.host import POLL_MILLISECONDS, Job
from kit.views.plain_controls import button, paragraph, row, timer

if TYPE_CHECKING:
    from kit.coach.hints import Hint
    from kit.coach.judging import Verdict
    from kit.coach.reviews import Review


# The coach's modules load numba, so they are imported on the job's thread.
def _hint(position: Position) -> Hint:
    from kit.coach.hints import hint

    return hint(position)


def _review(line: list[Node], hidden: frozenset[str], report: Callable[[float], None]) -> Review:
    from kit.coach.reviews import review_line

    return review_line(line, hidden=hidden, report=report)


class CoachTab(Tab):
    name, title = "coach", "Coach"

    def __init__(self, desk: Desk) -> None:
        self.mode = "opponents"
        self.hinting: Job[Hint] | None = None
        self.reviewing: Job[Review] | None = None
        # The line under review, and the players whose hands the review did without.
        self.line: list[Node] = []
        self.unseen: frozenset[str] = frozenset()
        self.retry: Retry | None = None
        super().__init__(desk)

    def reset(self) -> None:
        if self.hinting:
            self.hinting.cancel()
        self.hinting = None
        self.mistake: Verdict | None = None
        # The turn drawn on the board: an index into the hint, or into a mistake's played and better turns.
        self.chosen: int | None = None

    def changed(self) -> None:
        if self.retry and not self.retry.follow():
            self._end_retry(self.desk.node)
        in_game = self.line[:1] == [self.desk.game.tree.root] and all(b in a.children for a, b in pairwise(self.line))
        if not in_game:
            self._drop_review()

    def _drop_review(self) -> None:
        if self.reviewing:
            self.reviewing.cancel()
        self.reviewing, self.line, self.mistake = None, [], None

    def _secret_hands(self, line: list[Node]) -> frozenset[str]:
        """A game that has been played to its end has no secrets left."""
        desk, end = self.desk, line[-1].position
        return frozenset(() if end.is_over else end.players if desk.hide_hands else desk.bots)

    @property
    def _hint_shown(self) -> Hint | None:
        job, desk = self.hinting, self.desk
        may_show = self.mode == "hint" and desk.game.position.turn not in desk.hidden and not desk.mid_turn
        return job.result if job and job.done and may_show else None

    def on_coach_opponents(self) -> None:
        self._leave_puzzle()
        self.mode = "opponents"

    def on_coach_hint(self) -> None:
        desk, position = self.desk, self.desk.game.position
        self.mode, self.chosen, self.mistake = "hint", None, None
        if not (desk.bot_to_play or position.is_over):
            desk.step, desk.autoplay, desk.peeking = None, False, True
            self.hinting = self.hinting or self.desk.host.start(lambda _: _hint(position))

    def on_coach_choose(self, index: str) -> None:
        self.chosen = int(index)

    def on_coach_play(self) -> None:
        if hint := self._hint_shown:
            self.desk.game.play(hint[self.chosen or 0].actions)

    def on_coach_review(self) -> None:
        self._leave_puzzle()
        self.mode, self.chosen, self.mistake = "review", None, None
        line = self.desk.game.tree.line()
        unseen = self._secret_hands(line)
        if (line, unseen) != (self.line, self.unseen):
            self._drop_review()
            self.line, self.unseen = line, unseen
            self.reviewing = self.desk.host.start(lambda report: _review(line, unseen, report))

    def on_coach_turn(self, number: str) -> None:
        self._show(self.line[int(number)])

    def on_coach_mistake(self, index: str) -> None:
        if self.reviewing and self.reviewing.result:
            self._show_mistake(self.reviewing.result.mistakes[int(index)])

    def on_coach_list(self) -> None:
        self._leave_puzzle()
        self.mistake = None

    def on_coach_retry(self, index: str = "") -> None:
        if index:
            self.on_coach_mistake(index)
        mistake = self.retry.mistake if self.retry else self.mistake
        if mistake:
            self._leave_puzzle()
            self.retry = Retry(self.desk, mistake)

    def on_coach_answer(self) -> None:
        if self.retry:
            mistake = self.retry.mistake
            self._leave_puzzle()
            self._show_mistake(mistake)
            self.desk.tab, self.mode, self.chosen = self.name, "review", 1

    def on_coach_poll(self) -> None:
        for job in self._jobs():
            job.poll()

    def _show(self, node: Node) -> None:
        """By way of the reviewed line's end, so that stepping on follows that line."""
        for stop in (*self.line[-1:], node):
            self.desk.game.go_to(stop)
        self.desk.step, self.desk.autoplay = None, False

    def _show_mistake(self, mistake: Verdict) -> None:
        self._show(mistake.decision.before)
        self.mistake, self.chosen = mistake, None

    def _leave_puzzle(self) -> None:
        if self.retry:
            before = self.retry.mistake.decision.before
            self._end_retry(before)
            self._show(before)

    def _end_retry(self, destination: Node) -> None:
        retry, self.retry = self.retry, None
        if retry:
            retry.end(destination)

    def _jobs(self) -> list[Job[Any]]:
        return [job for job in (self.hinting, self.reviewing, self.retry and self.retry.judging) if job]

    def background(self) -> str:
        return "" if all(job.done for job in self._jobs()) else timer("coach_poll", POLL_MILLISECONDS)

    def panel(self) -> str:
        self.on_coach_poll()
        if self.line and not self._secret_hands(self.line) <= self.unseen:
            self._drop_review()
        desk = self.desk
        modes = row(
            button("Opponents", "coach_opponents", pressed=self.mode == "opponents"),
            button("Hint", "coach_hint", pressed=self.mode == "hint", key="h", title="H", enabled=not self.retry),
            button("Review", "coach_review", pressed=self.mode == "review"),
        )
        if self.retry:
            return modes + coach_panels.attempt(self.retry.judging)
        if self.mode == "hint":
            return modes + coach_panels.hint(desk, self.hinting, self._hint_shown, self.chosen or 0)
        if self.mode == "review" and self.mistake:
            return modes + coach_panels.mistake(self.mistake, self.chosen)
        if self.mode == "review":
            return modes + coach_panels.review(desk, self.reviewing, self.line, self.unseen)
        advice = "A bot keeps its hand hidden. Ask for a hint on your turn, and for a review at the end."
        return f"{modes}<h4>Who plays this game</h4>{seating(desk)}{paragraph(advice, 'quiet')}"

    def picture(self) -> str:
        if self.mode == "review" and self.mistake and not self.retry and not self.desk.mid_turn:
            seen = self.mistake.seen
            played: tuple[Turn, str, Tone] = self.mistake.decision.turn, "played", "bad"
            better: tuple[Turn, str, Tone] = self.mistake.better_turn, "better", "good"
            return board_svg(seen, turns_overlay(seen, [played, better] if self.chosen == 0 else [better, played]))
        return super().picture()

    def overlay(self) -> Overlay:
        desk = self.desk
        if hint := self._hint_shown:
            index = self.chosen or 0
            return turn_overlay(hint.position, hint[index].actions, str(index + 1), "good")
        if desk.step is None:
            return events_overlay(desk.node.events, whole_turn=True)
        return events_overlay(desk.steps[desk.step].events)
