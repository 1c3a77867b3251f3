"""One step as it is being taken: its words, its picture, the answer so far and what the tutor says."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from kit.lessons.answers import read_answer, write_answer
from kit.lessons.frames import Frame, Panel
from kit.lessons.pictures import holders_html
from kit.lessons.questions.question import Verdict
from kit.lessons.steps import Exercise, Show, Step, is_ours
from kit.rules.citations import Rule
from kit.storage.progress import HINT, SOLUTION, UNAIDED, Progress
from kit.telling.markup import Markup, html, joined
from kit.views.controls import NOTHING, box, button, paragraph, quiet
from kit.views.lessons.answer_inputs import pad_for
from kit.views.lessons.layout import bullets
from kit.views.rooms import fitted
from kit.words.messages import say, say_as


def _badges(rules: Iterable[Rule | None]) -> Markup:
    """Our rulings are set apart from the published rules."""
    ours, published = '<span class="ak-badge ak-ours" title="{1}">{0}</span>', '<span class="ak-badge">{0}</span>'
    title = say("Our decision, where the published rules are silent")
    return joined(html(ours if is_ours(rule) else published, rule.shown, title) for rule in rules if rule)


def _panel(panel: Panel, room: str) -> Markup:
    caption = html("<figcaption>{}</figcaption>", panel.caption) if panel.caption else ""
    holders = holders_html(panel.position) if panel.position else ""
    if panel.redraw:
        picture = fitted(room, "ak-canvas", panel.redraw)
    else:
        picture = html('<div class="ak-canvas" tabindex="0">{}</div>', panel.svg)
    return html("<figure>{}{}{}</figure>", caption, picture, holders)


def _said(tone: str, *parts: object) -> Markup:
    return html('<div class="ak-said {}" role="status">{}</div>', tone, joined(parts))


class Stage:
    def __init__(self, step: Step) -> None:
        self.step = step
        # The frame on show, while stepping through some.
        self.frame: int | None = None

    @property
    def frames(self) -> Sequence[Frame]:
        raise NotImplementedError

    @property
    def over(self) -> bool:
        """Whether going on is now the obvious thing to do."""
        raise NotImplementedError

    def handlers(self) -> Iterable[object]:
        return (self,)

    def buttons(self) -> Markup:
        return NOTHING

    def _parts(self) -> tuple[Sequence[Panel], Markup]:
        """The picture, and all that stands beneath it."""
        raise NotImplementedError

    def on_frame(self, index: str) -> None:
        self.frame = int(index)

    def _stepper(self) -> Markup:
        index, last = self.frame or 0, len(self.frames) - 1
        back = button(say("‹ Step"), f"frame {index - 1}", key="ArrowLeft", title="←", enabled=index > 0, repeat=True)
        more = index < last
        on = button(
            say("Step ›"), f"frame {index + 1}", key="ArrowRight", title="→", main=more, enabled=more, repeat=True
        )
        return (
            back
            + on
            + quiet(say_as("which of several pictures", "{number} of {count}", number=index + 1, count=last + 1))
        )

    def draw(self) -> Markup:
        step, (panels, beneath) = self.step, self._parts()
        brief = " ak-brief" if isinstance(step, Show) and not step.points else ""
        title = html("<h3>{}{}</h3>", step.title, _badges(step.rules))
        words = (
            html('<div class="ak-words ak-prose" tabindex="0">{}{}</div>', title, step.words)
            if step.preface
            else box("ak-words", title, paragraph(step.text))
        )
        room = f"{'course' if step.preface else 'lesson'}-{len(panels)}"
        stage = box("ak-stage", *(_panel(panel, room) for panel in panels if panel.svg))
        return words + stage + html('<div class="ak-beneath{}" tabindex="0">{}</div>', brief, beneath)


class ShowStage(Stage):
    step: Show

    @property
    def frames(self) -> Sequence[Frame]:
        return self.step.frames

    @property
    def over(self) -> bool:
        return (self.frame or 0) == len(self.frames) - 1

    def _parts(self) -> tuple[Sequence[Panel], Markup]:
        frame = self.frames[self.frame or 0]
        if len(self.frames) == 1:
            return frame.panels, bullets(self.step.points) if self.step.points else NOTHING
        return frame.panels, box("ak-answer", self._stepper()) + _said("ak-told", frame.sentence, _badges([frame.rule]))


class ExerciseStage(Stage):
    """It takes up the attempt that `progress` holds, so leaving a step forgets no hint and no wrong answer."""

    step: Exercise

    def __init__(self, step: Exercise, progress: Progress) -> None:
        super().__init__(step)
        self._progress = progress
        self.pad = pad_for(step.question, self._judge)
        self.verdict: Verdict | None = None
        attempt = progress.record.trying.get(step.key, ())
        self.hints = attempt.count(HINT)
        for act in attempt:
            with suppress(ValueError):  # It was a hint or the solution.
                self.pad.missed.append(read_answer(step.question, act))

    @property
    def frames(self) -> Sequence[Frame]:
        return self.step.solution

    @property
    def solved(self) -> bool:
        return bool(self.verdict and self.verdict.right)

    @property
    def over(self) -> bool:
        return self.solved if self.frame is None else self.frame == len(self.frames) - 1

    def handlers(self) -> Iterable[object]:
        return self, self.pad

    def _judge(self, answer: Any) -> None:
        key, question = self.step.key, self.step.question
        self.verdict = question.judge(answer)
        if self.verdict.right:
            self._progress.solve(key, write_answer(question, answer))
        else:
            self.pad.missed.append(answer)
            self._progress.note(key, write_answer(question, answer))

    def on_reveal(self) -> None:
        self.verdict = self.step.question.judge(self.step.question.solution)
        self._progress.finish(self.step.key, UNAIDED)

    def on_hint(self) -> None:
        self.hints, self.verdict = self.hints + 1, None
        self._progress.note(self.step.key, HINT)

    def on_solution(self) -> None:
        self.frame = 0
        if not self.solved:
            self.verdict = None
            self._progress.note(self.step.key, SOLUTION)

    def on_close_solution(self) -> None:
        self.frame = None

    def buttons(self) -> Markup:
        if self.frame is not None:
            return button(say("Back to the question"), "close_solution", key="Escape")
        if self.solved:
            return button(say("Step through it"), "solution", key="s", title="S", enabled=len(self.frames) > 1)
        if self.step.reveal:
            return NOTHING
        more = self.hints < len(self.step.hints)
        hint = button(say("Another hint" if self.hints else "Hint"), "hint", key="h", title="H", enabled=more)
        return (hint if self.step.hints else NOTHING) + button(say("Solution"), "solution", key="s", title="S")

    def _parts(self) -> tuple[Sequence[Panel], Markup]:
        step, verdict = self.step, self.verdict
        why, controls = paragraph(step.why, "why"), NOTHING
        if self.frame is not None:
            frame = self.frames[self.frame]
            panels, controls = frame.panels, self._stepper() if self.frames[1:] else NOTHING
            said = _said("ak-told", frame.sentence, _badges([frame.rule]), why if self.over else "")
        elif verdict and verdict.panel:
            panels = (verdict.panel._replace(position=None) if step.hide_holdings else verdict.panel,)
            said = _said(
                "ak-right",
                "" if step.reveal else html("<b>✓ {}</b> ", say_as("a verdict", "Right.")),
                verdict.reason,
                why,
            )
        elif step.reveal:
            panels, controls, said = (
                (step.panel(),),
                button(say_as("an answer", "Reveal"), "reveal", key="r", main=True),
                _said(""),
            )
        else:
            panels, controls, said = (step.panel(self.pad.overlay()),), self.pad.controls(), self._advice()
        return panels, paragraph(step.ask, "ask") + box("ak-answer", controls) + said

    def _advice(self) -> Markup:
        if self.verdict:
            wrong = html("<b>✗ {}</b> ", say_as("a verdict", "Not quite."))
            return _said("ak-wrong", wrong, self.verdict.reason, _badges([self.verdict.rule]))
        hints = [
            html("<b>{}</b> {}", say("Hint {number}.", number=number), hint)
            for number, hint in enumerate(self.step.hints[: self.hints], 1)
        ]
        return _said("ak-told" if hints else "", joined(hints, " "))


def stage_for(step: Step, progress: Progress) -> Stage:
    step = step.opened()
    return ExerciseStage(step, progress) if isinstance(step, Exercise) else ShowStage(step)
