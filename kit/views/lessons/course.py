"""A lesson, step by step, and a single exercise of the teacher's own."""

from collections.abc import Iterable
from functools import partial

from kit.exports.rule_cards import rule_card
from kit.lessons.briefings import BRIEFINGS
from kit.lessons.courses import Lesson
from kit.lessons.exercises import Exercise, Show, Step
from kit.lessons.progress import SHOWN, SOLVED, UNAIDED, Progress
from kit.telling.markup import text
from kit.views.host import Host
from kit.views.lessons.stages import ExerciseStage, Stage, frame_page, notice, stage_for
from kit.views.lessons.stills import lesson_html, step_html
from kit.views.page import Page
from kit.views.plain_controls import button, row

STYLES = ("lessons/lessons",)
_END = "end"
_MARKS = {UNAIDED: ("✓", "done"), SOLVED: ("✓", "done"), SHOWN: ("?", "solution seen")}


class LessonPage(Page):
    """A lesson, or one part of it. It opens where the learner left off."""

    styles = STYLES

    def __init__(self, host: Host, lesson: Lesson) -> None:
        super().__init__(host)
        self._lesson, self._progress = lesson, Progress(lesson.name)
        self._keys = [step.key for step in lesson.steps] + [_END] * bool(lesson.ending)
        self._stage: Stage | None = None
        self._open(self._progress.at if self._progress.at in self._keys else self._keys[0])

    def _open(self, key: str) -> None:
        self._index = self._keys.index(key)
        finished = partial(self._progress.finish, key)
        self._stage = None if key == _END else stage_for(self._lesson.steps[self._index], finished)

    def handlers(self) -> Iterable[object]:
        return self, *(self._stage.handlers() if self._stage else ())

    def _note_if_read(self) -> None:
        if self._stage and isinstance(self._stage.step, Show) and self._stage.over:
            self._stage.finished(UNAIDED)

    def on_go(self, key: str) -> None:
        self._note_if_read()
        self._open(key)
        self._progress.go_to(key)

    def on_next(self, key: str) -> None:
        """The action names where it leads, so a double click cannot skip a step."""
        self.on_go(key)

    def on_restart(self) -> None:
        self._progress.forget(self._keys)
        self._stage = None
        self.on_go(self._keys[0])

    def on_rule_card(self) -> None:
        self.host.download(f"{self._lesson.name}-rule-card.html", str(rule_card(self._lesson.name)).encode())

    def _dot(self, step: Step) -> str:
        mark, state = _MARKS.get(self._progress.done.get(step.key, ""), ("", "to do"))
        here = step.key == self._keys[self._index]
        return button(mark, f"go {step.key}", title=f"{step.title} ({state})", pressed=here)

    def _map(self) -> str:
        lesson, parts = self._lesson, []
        for part in lesson.parts:
            minutes = f", {lesson.minutes[part]} min" if part in lesson.minutes else ""
            dots = "".join(self._dot(step) for step in lesson.steps if step.part == part)
            parts.append(f'<span class="ak-part"><small>{text(part)}{minutes}</small><span>{dots}</span></span>')
        return f'<b>{text(lesson.title)}</b><nav aria-label="Steps">{"".join(parts)}</nav>'

    def render(self) -> str:
        stage, index, keys = self._stage, self._index, self._keys
        foot = [
            button("‹ Back", f"go {keys[index - 1]}", enabled=index > 0),
            stage.buttons() if stage else "",
            notice(self.complaint or self._progress.trouble),
        ]
        if stage and keys[index + 1 :]:
            label = "Next ›" if stage.over else "Skip ›"
            foot.append(button(label, f"next {keys[index + 1]}", main=stage.over, key="Enter" * stage.over))
        elif stage and stage.over:
            foot.append('<span class="ak-quiet">That is the end of this part.</span>')
        return frame_page(self._map(), stage.draw() if stage else self._ending(), "".join(foot))

    def _ending(self) -> str:
        lesson, done = self._lesson, self._progress.done
        exercises = [step for step in lesson.steps if isinstance(step, Exercise) and not step.reveal]
        solved = [step for step in exercises if done.get(step.key) in (UNAIDED, SOLVED)]
        shaky = [step for step in exercises if done.get(step.key) != UNAIDED]
        score = (
            f"You solved {len(solved)} of {len(exercises)}, {len(exercises) - len(shaky)} of them first time unaided."
        )
        again = row(*(button(text(step.title), f"go {step.key}") for step in shaky))
        card = button("Download the rule card", "rule_card", main=True) * (lesson.name in BRIEFINGS)
        ending = lesson.ending if solved == exercises else "Some exercises are still open."
        return (
            f'<div class="ak-ending"><h3>{score}</h3><p>{text(ending)}</p>'
            f"{'<h4>Worth another look</h4>' * bool(shaky)}{again}{row(card, button('Start again', 'restart'))}</div>"
        )

    def still(self) -> str:
        return lesson_html(self._lesson)


class ExercisePage(Page):
    """One exercise. `kit.worksheet` prints a list of these."""

    styles = STYLES

    def __init__(self, host: Host, exercise: Exercise) -> None:
        super().__init__(host)
        self.exercise = exercise
        self.on_again()

    def on_again(self) -> None:
        self._stage = ExerciseStage(self.exercise, lambda how: None)

    def handlers(self) -> Iterable[object]:
        return self, *self._stage.handlers()

    def render(self) -> str:
        again = button("Start again", "again", enabled=self._stage.over)
        return frame_page("", self._stage.draw(), self._stage.buttons() + notice(self.complaint) + again)

    def still(self) -> str:
        return f"<div>{step_html(self.exercise)}</div>"
