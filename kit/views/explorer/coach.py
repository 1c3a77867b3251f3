"""The Coach tab: who plays, a hint, a review of the game, and a second try at a mistake."""

from functools import partial
from itertools import pairwise
from typing import Any

from kit.coach.decisions import decisions
from kit.coach.estimates import quoted_turn
from kit.coach.hints import Hint, hint
from kit.coach.judging import Attempt, Verdict
from kit.coach.overlays import turn_overlay, turns_overlay
from kit.coach.reviews import Review, review_line
from kit.games.node import Node
from kit.rules.actions import Turn
from kit.rules.position import Position
from kit.telling.board import board_svg
from kit.telling.markup import Markup, html
from kit.telling.overlay import Overlay
from kit.views.controls import NOTHING, button, heading, paragraph, row, timer
from kit.views.explorer import coach_panels
from kit.views.explorer.opponents import seating
from kit.views.explorer.session import Session
from kit.views.explorer.tab import Tab, last_turn_overlay
from kit.views.host import POLL_MILLISECONDS, Job, Report
from kit.words.messages import mark, say, say_as


def _hint(position: Position, report: Report) -> Hint:
    return hint(position)


def _review(line: list[Node], hidden: frozenset[str], report: Report) -> Review:
    return review_line(line, hidden=hidden, report=report)


def _judge(mistake: Verdict, turn: Turn, report: Report) -> Attempt:
    return mistake.retry(turn)


class CoachTab(Tab):
    name, title = "coach", mark("Coach", "a tab")

    def __init__(self, session: Session) -> None:
        self.mode = "opponents"
        # The turn drawn on the board: an index into the hint, or into a mistake's played and better turns.
        self.chosen = 0
        self.hinting: Job[Hint] | None = None
        self._hinted: object = None
        self.reviewing: Job[Review] | None = None
        # The line under review, and the players whose hands the review did without.
        self.line: list[Node] = []
        self.unseen: frozenset[str] = frozenset()
        # The mistake that is shown or being retried, and the try that is with the coach.
        self.mistake: Verdict | None = None
        self.judging: Job[Attempt] | None = None
        self._tried: Turn | None = None
        super().__init__(session)

    def reset(self) -> None:
        if self.hinting and self._hinted != self.session.moment:
            self.hinting.cancel()
            self.hinting = None

    def update(self) -> None:
        session = self.session
        in_game = self.line[:1] == [session.sitting.game.tree.root] and all(
            later in earlier.children for earlier, later in pairwise(self.line)
        )
        if self.line and not (in_game and session.secret_hands <= self.unseen):
            self._drop_review()
        if self.mistake and not session.trial and session.node is not self.mistake.decision.before:
            self.mistake = None
        attempt = next(decisions(session.trial.history), None) if session.trial else None
        if (tried := attempt.turn if attempt else None) != self._tried:
            self._tried, self.judging, mistake = tried, None, self.mistake
            if tried and mistake:
                self.judging = session.host.start(partial(_judge, mistake, tried))
                session.open_tab(self.name)

    def _drop_review(self) -> None:
        if self.reviewing:
            self.reviewing.cancel()
        self.reviewing, self.line, self.mistake = None, [], None
        self.session.end_trial()

    @property
    def _hint_shown(self) -> Hint | None:
        job = self.hinting
        return job.result if job and job.done and self.mode == "hint" else None

    def _switch(self, mode: str) -> None:
        self.session.end_trial()
        self.mode, self.mistake, self.chosen = mode, None, 0

    def on_coach_opponents(self) -> None:
        self._switch("opponents")

    def on_coach_hint(self) -> None:
        session = self.session
        self._switch("hint")
        session.stand_still()
        position = session.position
        if not (session.bot_to_play or session.awaits_hand_over or position.is_over):
            self.reset()
            self.hinting, self._hinted = self.hinting or session.host.start(partial(_hint, position)), session.moment

    def on_coach_choose(self, index: str) -> None:
        self.chosen = int(index)

    def on_coach_play(self) -> None:
        if shown := self._hint_shown:
            self.session.play(shown[self.chosen].actions)

    def on_coach_review(self) -> None:
        self._switch("review")
        line, unseen = self.session.line(), self.session.secret_hands
        if (line, unseen) != (self.line, self.unseen):
            self._drop_review()
            self.line, self.unseen = line, unseen
            self.reviewing = self.session.host.start(partial(_review, line, unseen))

    def on_coach_turn(self, number: str) -> None:
        self._show(self.line[int(number)])

    def on_coach_mistake(self, index: str) -> None:
        if self.reviewing and self.reviewing.result:
            self.mistake, self.chosen = self.reviewing.result.mistakes[int(index)], 1
            self._show(self.mistake.decision.before)

    def on_coach_list(self) -> None:
        self._switch("review")

    def on_coach_retry(self, index: str = "") -> None:
        if index:
            self.on_coach_mistake(index)
        if self.mistake:
            self.session.start_trial(self.mistake.position)

    def on_coach_answer(self) -> None:
        self.session.end_trial()
        self.session.open_tab(self.name)
        self.chosen = 1

    def on_coach_poll(self) -> None:
        for job in self.jobs():
            job.poll()

    def _show(self, node: Node) -> None:
        """By way of the reviewed line's end, so that stepping on follows that line."""
        self.session.go_to(self.line[-1])
        self.session.go_to(node)
        self.session.stand_still()

    def jobs(self) -> list[Job[Any]]:
        return [job for job in (self.hinting, self.reviewing, self.judging) if job]

    def timer(self) -> Markup:
        return NOTHING if all(job.done for job in self.jobs()) else timer("coach_poll", POLL_MILLISECONDS)

    def sentence(self) -> Markup:
        if not (self.session.trial and self.mistake) or self.judging:
            return NOTHING
        player, played = (
            self.mistake.position.player().label,
            quoted_turn(self.mistake.position, self.mistake.decision.turn),
        )
        task = say("Find a better turn for {player} than {turn}.", player=player, turn=played)
        answer = button(say("Show the answer"), "coach_answer")
        return html("{}<b>{}</b> {}", answer, task, say("Your game stays as it is."))

    def panel(self) -> Markup:
        session = self.session
        modes = row(
            button(say("Opponents"), "coach_opponents", pressed=self.mode == "opponents"),
            button(
                say("Hint"), "coach_hint", pressed=self.mode == "hint", key="h", title="H", enabled=not session.trial
            ),
            button(say_as("of a game", "Review"), "coach_review", pressed=self.mode == "review"),
        )
        if session.trial:
            return modes + coach_panels.attempt(session, self.judging)
        if self.mode == "hint":
            return modes + coach_panels.hint(session, self.hinting, self._hint_shown, self.chosen)
        if self.mode == "review" and self.mistake:
            return modes + coach_panels.mistake(self.mistake, self.chosen)
        if self.mode == "review":
            return modes + coach_panels.review(session, self.reviewing, self.line, self.unseen)
        advice = say("A bot keeps its hand hidden. Ask for a hint on your turn, and for a review at the end.")
        return modes + heading(say("Who plays this game"), 4) + seating(session) + paragraph(advice, "quiet")

    def picture(self) -> Markup:
        if self.mistake and not self.session.trial and not self.session.mid_turn:
            seen, (played, better) = self.mistake.seen, self.mistake.marks
            return board_svg(seen, turns_overlay(seen, [better, played] if self.chosen else [played, better]))
        return super().picture()

    def overlay(self) -> Overlay:
        if shown := self._hint_shown:
            return turn_overlay(shown.position, shown[self.chosen].actions, str(self.chosen + 1), "good")
        return last_turn_overlay(self.session)
