"""One step as it is being taken: its words, its picture, the answer so far and what the tutor says."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from kit.lessons.exercises import Exercise, Show, Step, is_ours
from kit.lessons.frames import Frame, Panel
from kit.lessons.pictures import holders_html
from kit.lessons.progress import SHOWN, SOLVED, UNAIDED
from kit.lessons.questions.question import Verdict
from kit.rules.citations import Rule
from kit.telling.markup import text
from kit.views.lessons.answer_inputs import pad_for
from kit.views.plain_controls import button


def badges(rules: Iterable[Rule | None]) -> str:
    """Our rulings are set apart from the published rules."""
    return "".join(
        f'<span class="ak-badge ak-ours" title="Our decision, where the published rules are silent">{rule}</span>'
        if is_ours(rule)
        else f'<span class="ak-badge">{rule}</span>'
        for rule in rules
        if rule
    )


def _panel(panel: Panel) -> str:
    caption = f"<figcaption>{text(panel.caption)}</figcaption>" if panel.caption else ""
    holders = holders_html(panel.position) if panel.position else ""
    return f'<figure>{caption}<div class="ak-canvas">{panel.svg}</div>{holders}</figure>'


class Stage:
    """`finished` is told how the step was finished."""

    def __init__(self, step: Step, finished: Callable[[str], None]) -> None:
        self.step, self.finished = step, finished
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

    def buttons(self) -> str:
        return ""

    def _parts(self) -> tuple[Sequence[Panel], str]:
        """The picture, and all that stands beneath it."""
        raise NotImplementedError

    def on_frame(self, index: str) -> None:
        self.frame = int(index)

    def _stepper(self) -> str:
        index, last = self.frame or 0, len(self.frames) - 1
        return (
            button("‹ Step", f"frame {index - 1}", key="ArrowLeft", title="←", enabled=index > 0)
            + button(
                "Step ›", f"frame {index + 1}", key="ArrowRight", title="→", main=index < last, enabled=index < last
            )
            + f'<span class="ak-quiet">{index + 1} of {last + 1}</span>'
        )

    def draw(self) -> str:
        step, (panels, beneath) = self.step, self._parts()
        brief = " ak-brief" * (isinstance(step, Show) and not step.points)
        return (
            f'<div class="ak-words"><h3>{text(step.title)}{badges(step.rules)}</h3><p>{text(step.text)}</p></div>'
            f'<div class="ak-stage">{"".join(map(_panel, panels))}</div>'
            f'<div class="ak-beneath{brief}">{beneath}</div>'
        )


def _said(content: str, tone: str = "") -> str:
    return f'<div class="ak-said {tone}" role="status">{content}</div>'


class ShowStage(Stage):
    step: Show

    @property
    def frames(self) -> Sequence[Frame]:
        return self.step.frames

    @property
    def over(self) -> bool:
        return (self.frame or 0) == len(self.frames) - 1

    def _parts(self) -> tuple[Sequence[Panel], str]:
        frame = self.frames[self.frame or 0]
        if len(self.frames) == 1:
            return frame.panels, f"<ul>{''.join(f'<li>{text(point)}</li>' for point in self.step.points)}</ul>"
        stepper = f'<div class="ak-answer">{self._stepper()}</div>'
        return frame.panels, stepper + _said(text(frame.sentence) + badges([frame.rule]), "ak-told")


class ExerciseStage(Stage):
    step: Exercise

    def __init__(self, step: Exercise, finished: Callable[[str], None]) -> None:
        super().__init__(step, finished)
        self.pad = pad_for(step.question, self._judge)
        self.verdict: Verdict | None = None
        self.hints = 0
        self.solution_seen = False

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
        self.verdict = self.step.question.judge(answer)
        if not self.verdict.right:
            self.pad.missed.append(answer)
        else:
            self.finished(SOLVED if self.pad.missed or self.hints or self.solution_seen else UNAIDED)

    def on_reveal(self) -> None:
        self._judge(self.step.question.solution)

    def on_hint(self) -> None:
        self.hints, self.verdict = self.hints + 1, None

    def on_solution(self) -> None:
        self.frame = 0
        if not self.solved:
            self.solution_seen, self.verdict = True, None
            self.finished(SHOWN)

    def on_close_solution(self) -> None:
        self.frame = None

    def buttons(self) -> str:
        if self.frame is not None:
            return button("Back to the question", "close_solution", key="Escape")
        if self.solved:
            return button("Step through it", "solution", key="s", title="S", enabled=len(self.frames) > 1)
        if self.step.reveal:
            return ""
        more = self.hints < len(self.step.hints)
        hint = button("Another hint" if self.hints else "Hint", "hint", key="h", title="H", enabled=more)
        return hint + button("Solution", "solution", key="s", title="S")

    def _parts(self) -> tuple[Sequence[Panel], str]:
        step, verdict = self.step, self.verdict
        why = f'<p class="ak-why">{text(step.why)}</p>'
        if self.frame is not None:
            frame = self.frames[self.frame]
            panels, controls = frame.panels, self._stepper()
            said = _said(text(frame.sentence) + badges([frame.rule]) + why * self.over, "ak-told")
        elif verdict and verdict.panel:
            panels, controls = (verdict.panel._replace(position=None) if step.hide_holdings else verdict.panel,), ""
            said = _said(f"{'' if step.reveal else '<b>✓ Right.</b> '}{text(verdict.reason)}{why}", "ak-right")
        elif step.reveal:
            panels, controls, said = (step.panel(),), button("Reveal", "reveal", key="r", main=True), _said("")
        else:
            panels, controls, said = (step.panel(self.pad.overlay()),), self.pad.controls(), self._advice()
        return panels, f'<p class="ak-ask">{text(step.ask)}</p><div class="ak-answer">{controls}</div>{said}'

    def _advice(self) -> str:
        if self.verdict:
            return _said(f"<b>✗ Not quite.</b> {text(self.verdict.reason)}{badges([self.verdict.rule])}", "ak-wrong")
        hints = [f"<b>Hint {number}.</b> {text(hint)}" for number, hint in enumerate(self.step.hints[: self.hints], 1)]
        return _said(" ".join(hints), "ak-told" if hints else "")


def stage_for(step: Step, finished: Callable[[str], None]) -> Stage:
    return ExerciseStage(step, finished) if isinstance(step, Exercise) else ShowStage(step, finished)


def frame_page(top: str, body: str, foot: str) -> str:
    return f'<div class="ak-lesson"><div class="ak-head">{top}</div>{body}<div class="ak-tail">{foot}</div></div>'


def notice(words: str) -> str:
    """The stretch of the footer that says what went wrong, if anything did."""
    return f'<span class="ak-notice ak-bad" role="alert" title="{text(words)}">{text(words)}</span>'
