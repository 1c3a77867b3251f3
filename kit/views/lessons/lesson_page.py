"""A lesson, step by step, and a single exercise of the teacher's own."""

from collections.abc import Iterable
from functools import cached_property

from kit.lessons.briefings import BRIEFINGS
from kit.lessons.courses import Lesson, part_name
from kit.lessons.steps import Exercise, Show, Step
from kit.storage.progress import REDONE, SHOWN, UNAIDED, Progress
from kit.storage.stores import MemoryStore
from kit.telling.markup import Markup, html, joined
from kit.views.controls import NOTHING, box, button, paragraph, quiet, row
from kit.views.host import Host
from kit.views.lessons.layout import STYLES, Restart, framed, notice
from kit.views.lessons.step_stages import ExerciseStage, Stage, stage_for
from kit.views.links import Fields
from kit.views.page import Page
from kit.words.grammar import quoted
from kit.words.messages import mark, say, say_as

_END = "end"
_MARKS = {None: ("", mark("{step} (to do)")), SHOWN: ("?", mark("{step} (solution seen)"))}
_DONE = "✓", mark("{step} (done)")


class LessonPage(Page):
    """A lesson, or one part of it. It opens where the learner left off."""

    styles = STYLES

    def __init__(self, host: Host, lesson: Lesson) -> None:
        super().__init__(host)
        self._lesson, self._progress = lesson, Progress(host.store, lesson.name)
        self._keys = [step.key for step in lesson.steps] + [_END] * bool(lesson.ending)
        self._open(self._place or self._keys[0])

    @property
    def _place(self) -> str:
        """The step where the learner left off, if there is one."""
        return at if (at := self._progress.record.at) in self._keys else ""

    def _open(self, key: str) -> None:
        self._index, self._restart = self._keys.index(key), Restart(self._forget)
        self._is_visit = False
        vars(self).pop("_stage", None)

    @cached_property
    def _stage(self) -> Stage | None:
        """Made when first needed, so that a link to one step does not wait for the step that was left open."""
        steps = self._lesson.steps
        return stage_for(steps[self._index], self._progress) if steps[self._index :] else None

    def handlers(self) -> Iterable[object]:
        return self, self._restart, *(self._stage.handlers() if self._stage else ())

    def address(self) -> Fields:
        return {"step": self._keys[self._index], "page": self._lesson.name}

    def visit(self, fields: Fields) -> None:
        """It shows the step, and leaves the learner's place and ticks as they are."""
        key = fields.get("step", self._place or self._keys[0])
        if key not in self._keys:
            raise ValueError(say("This link leads to a step, {step}, that the lesson does not have.", step=quoted(key)))
        if key != self._keys[self._index]:
            self._open(key)
        self._is_visit = self._place not in ("", key)

    def _note_if_read(self) -> None:
        if self._stage and isinstance(self._stage.step, Show) and self._stage.over:
            self._progress.finish(self._stage.step.key, UNAIDED)

    def on_go(self, key: str) -> None:
        self._note_if_read()
        self._open(key)
        self._progress.go_to(key)

    def on_next(self, key: str) -> None:
        """The action names where it leads, so a double click cannot skip a step."""
        self.on_go(key)

    def _forget(self) -> None:
        self._progress.forget()
        self.on_go(self._keys[0])

    def on_rule_card(self) -> None:
        from kit.exports.rule_cards import rule_card

        self.host.download(f"{self._lesson.name}-rule-card.html", str(rule_card(self._lesson.name)).encode())

    def _dot(self, step: Step) -> Markup:
        sign, title = _MARKS.get(self._progress.record.done.get(step.key), _DONE)
        # The open step's box cannot hold the focus, so Enter goes on and does not open the step afresh.
        here = step.key == self._keys[self._index]
        return button(sign, f"go {step.key}", title=say(title, step=step.title), pressed=here, enabled=not here)

    def _map(self) -> Markup:
        lesson, parts = self._lesson, []
        for part in lesson.parts:
            name = part_name(part)
            if part in lesson.minutes:
                name = say("{part}, {minutes} min", part=name, minutes=lesson.minutes[part])
            dots = joined(self._dot(step) for step in lesson.steps if step.part == part)
            parts.append(html('<span class="ak-part"><small>{}</small><span>{}</span></span>', name, dots))
        back = button(say("Back to my place"), f"go {self._place}") if self._is_visit else NOTHING
        title = box("ak-title", html("<b>{}</b>", lesson.title), back)
        return html('{}<nav aria-label="{}">{}</nav>', title, say("Steps"), joined(parts))

    def render(self) -> Markup:
        stage, index, keys = self._stage, self._index, self._keys
        foot = [button(say("‹ Back"), f"go {keys[index - 1]}", enabled=index > 0)]
        foot += [stage.buttons()] if stage else self._restart.controls(say("Forget every step that you have done?"))
        foot.append(notice(self.complaint or self._progress.trouble))
        if stage and keys[index + 1 :]:
            label = say("Next ›" if stage.over else "Skip ›")
            foot.append(button(label, f"next {keys[index + 1]}", main=stage.over, key="Enter" * stage.over))
        elif stage and stage.over:
            foot.append(quiet(say("That is the end of this part.")))
        return framed([self._map()], stage.draw() if stage else self._ending(), foot)

    def _ending(self) -> Markup:
        lesson, done = self._lesson, self._progress.record.done
        exercises = [step for step in lesson.steps if isinstance(step, Exercise) and not step.reveal]
        results = [done.get(step.key, SHOWN) for step in exercises]
        solved, unaided = len(results) - results.count(SHOWN), results.count(UNAIDED)
        counts = {"solved": solved, "count": len(results), "unaided": unaided}
        parts = [
            html("<h3>{}</h3>", say("You solved {solved} of {count}, {unaided} of them first time unaided.", **counts))
        ]
        parts.append(paragraph(say("Some exercises are still open.") if SHOWN in results else lesson.ending))
        if shaky := [step for step in exercises if done.get(step.key) not in (UNAIDED, REDONE)]:
            parts.append(html("<h4>{}</h4>", say("Worth another look")))
            parts.append(paragraph(say("Answer one at the first try, with no hint, and it leaves this list."), "quiet"))
            parts.append(row(*(button(step.title, f"go {step.key}") for step in shaky)))
        if lesson.name in BRIEFINGS:
            parts.append(row(button(say("Download the rule card"), "rule_card", main=True)))
        return box("ak-ending", *parts)

    def still(self) -> Markup:
        from kit.views.lessons.stills import lesson_html

        return lesson_html(self._lesson)


class ExercisePage(Page):
    """One exercise. `kit.worksheet` prints a list of these."""

    styles = STYLES

    def __init__(self, host: Host, exercise: Exercise) -> None:
        super().__init__(host)
        self.exercise = exercise
        self.on_again()

    def on_again(self) -> None:
        self._stage = ExerciseStage(self.exercise, Progress(MemoryStore(), "exercise"))

    def handlers(self) -> Iterable[object]:
        return self, *self._stage.handlers()

    def render(self) -> Markup:
        again = button(say_as("an exercise", "Try again"), "again", enabled=self._stage.over)
        return framed([], self._stage.draw(), [self._stage.buttons(), notice(self.complaint), again])

    def still(self) -> Markup:
        from kit.views.lessons.stills import step_html

        return html("<div>{}</div>", step_html(self.exercise))
