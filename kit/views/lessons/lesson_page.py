"""A lesson, step by step, and a single exercise of the teacher's own."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from kit.lessons.briefings import BRIEFINGS
from kit.lessons.courses import LESSONS, Lesson, part_name
from kit.lessons.steps import Exercise, Show, Step
from kit.storage.progress import REDONE, SHOWN, UNAIDED, Progress
from kit.storage.stores import MemoryStore
from kit.telling.markup import Markup, html, joined
from kit.views.controls import NOTHING, box, button, heading, paragraph, quiet, row
from kit.views.host import Host
from kit.views.lessons.layout import STYLES, Restart, framed, notice
from kit.views.lessons.step_stages import ExerciseStage, Stage, stage_for
from kit.views.links import Fields
from kit.views.page import Page
from kit.words.grammar import quoted
from kit.words.messages import mark, say, say_as

if TYPE_CHECKING:
    from kit.views.lessons.hand_in_panel import HandInPanel

_END = "end"
_TOUR = "Tour"
_MARKS = {None: ("", mark("{step} (to do)")), SHOWN: ("?", mark("{step} (solution seen)"))}
_DONE = "✓", mark("{step} (done)")


class LessonPage(Page):
    """A lesson, or one part of it. It opens where the learner left off. `tools` are more buttons for its top row."""

    styles = STYLES
    tools = NOTHING

    def __init__(self, host: Host, lesson: Lesson) -> None:
        super().__init__(host)
        self.lesson, self._progress = lesson, Progress(host.store, lesson.name)
        self._keys = [step.key for step in lesson.steps] + ([_END] if lesson.ending else [])
        self._open(self._place or self._keys[0])

    @property
    def _place(self) -> str:
        """The step where the learner left off, if there is one."""
        return at if (at := self._progress.record.at) in self._keys else ""

    def _open(self, key: str) -> None:
        self._index, self._restart = self._keys.index(key), Restart(self._forget)
        self._is_visit = False
        self._hand_in: HandInPanel | None = None
        vars(self).pop("_stage", None)

    @cached_property
    def _stage(self) -> Stage | None:
        """Made when first needed, so that a link to one step does not wait for the step that was left open."""
        steps = self.lesson.steps
        return stage_for(steps[self._index], self._progress) if steps[self._index :] else None

    def handlers(self) -> Iterable[object]:
        return self, self._restart, self._hand_in, *(self._stage.handlers() if self._stage else ())

    def address(self) -> Fields:
        return {"step": self._keys[self._index], "page": self.lesson.name}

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
        """The action names where it leads, so a double click cannot skip a step. A visit goes on as a visit."""
        if self._is_visit:
            self._note_if_read()
            self.visit({"step": key})
        else:
            self.on_go(key)

    on_back = on_next

    def _forget(self) -> None:
        self._progress.forget()
        self.on_go(self._keys[0])

    def on_hand_in(self) -> None:
        from kit.views.lessons.hand_in_panel import HandInPanel

        self._progress.refresh()
        self._hand_in = HandInPanel(self.host, self.lesson, self._progress.record)

    def on_close_hand_in(self) -> None:
        self._hand_in = None

    def on_rule_card(self) -> None:
        from kit.exports.rule_cards import rule_card

        self.host.download(f"{self.lesson.name}-rule-card.html", str(rule_card(self.lesson.name)).encode())

    def _dot(self, step: Step) -> Markup:
        sign, title = _MARKS.get(self._progress.record.done.get(step.key), _DONE)
        # The open step's box cannot hold the focus, so Enter goes on and does not open the step afresh.
        here = step.key == self._keys[self._index] and not self._hand_in
        return button(sign, f"go {step.key}", title=say(title, step=step.title), pressed=here, enabled=not here)

    def _map(self) -> Markup:
        lesson, parts = self.lesson, []
        for part in lesson.parts:
            name = part_name(part)
            if part in lesson.minutes:
                name = say("{part}, {minutes} min", part=name, minutes=lesson.minutes[part])
            dots = joined(self._dot(step) for step in lesson.steps if step.part == part)
            parts.append(html('<span class="ak-part"><small>{}</small><span>{}</span></span>', name, dots))
        back = button(say("Back to my place"), f"go {self._place}") if self._is_visit else NOTHING
        can_hand_in = any(step.is_marked for step in lesson.steps)
        hand_in = button(say("Hand in"), "hand_in", enabled=not self._hand_in) if can_hand_in else NOTHING
        title = box("ak-course-title", html("<b>{}</b>", lesson.title), back, hand_in)
        return html('{}<nav aria-label="{}">{}</nav>{}', title, say("Steps"), joined(parts), self.tools)

    def render(self) -> Markup:
        if self._hand_in:
            back = button(say("‹ Back"), "close_hand_in", key="Escape")
            return framed([self._map()], self._hand_in.draw(), [back, notice(self.complaint or self._progress.trouble)])
        stage, index, keys = self._stage, self._index, self._keys
        foot = [button(say("‹ Back"), f"back {keys[index - 1]}", enabled=index > 0)]
        foot += [stage.buttons()] if stage else self._restart.controls(say("Forget every step that you have done?"))
        foot.append(notice(self.complaint or self._progress.trouble))
        is_tour_over = (
            stage and stage.step.part == _TOUR and _TOUR not in (s.part for s in self.lesson.steps[index + 1 :])
        )
        if is_tour_over:
            foot.append(button(say("Play now"), f"open_link guide={self.lesson.name}&page=guided"))
        if stage and keys[index + 1 :]:
            label = say("Next ›" if stage.over else "Skip ›")
            foot.append(button(label, f"next {keys[index + 1]}", main=stage.over, key="Enter" if stage.over else ""))
        elif stage and stage.over and not is_tour_over:
            foot.append(quiet(say("That is the end of this part.")))
        return framed([self._map()], stage.draw() if stage else self._ending(), foot)

    def _ending(self) -> Markup:
        lesson, done = self.lesson, self._progress.record.done
        exercises = [step for step in lesson.steps if step.is_marked]
        results = [done.get(step.key, SHOWN) for step in exercises]
        solved, unaided = len(results) - results.count(SHOWN), results.count(UNAIDED)
        counts = {"solved": solved, "count": len(results), "unaided": unaided}
        if not exercises:
            return box("ak-ending", heading(say("That is the end.")))
        parts = [heading(say("You solved {solved} of {count}, {unaided} of them first time unaided.", **counts))]
        parts.append(paragraph(say("Some exercises are still open.") if SHOWN in results else lesson.ending))
        if shaky := [step for step in exercises if done.get(step.key) not in (UNAIDED, REDONE)]:
            parts.append(html("<h4>{}</h4>", say("Worth another look")))
            parts.append(paragraph(say("Answer one at the first try, with no hint, and it leaves this list."), "quiet"))
            parts.append(row(*(button(step.title, f"go {step.key}") for step in shaky)))
        parts.insert(2, row(*self._ways_on()))
        return box("ak-ending", *parts)

    def _ways_on(self) -> list[Markup]:
        name = self.lesson.name
        if name not in LESSONS:
            return [button(say("Hand in"), "hand_in", main=True)]
        if name == "graph":
            return [button(say("Play a full game"), "open_link expansions=ships&page=play", main=True)]
        return [
            button(say("Play a guided first game"), f"open_link guide={name}&page=guided", main=True),
            button(say("Play a full game"), f"open_link expansions={name}&page=play"),
            button(say("Download the rule card"), "rule_card") if name in BRIEFINGS else NOTHING,
        ]

    def markdown(self) -> str:
        """As a part of a course."""
        from kit.lessons.teaching.blocks import STEP, fenced

        return fenced(STEP, [(self.lesson.name, step.key) for step in self.lesson.steps])

    def still(self) -> Markup:
        from kit.views.lessons.stills import lesson_html

        return lesson_html(self.lesson)


class ExercisePage(Page):
    """One exercise. `kit.worksheet` prints a list of these."""

    styles = STYLES

    def __init__(self, host: Host, exercise: Exercise, markdown: str) -> None:
        super().__init__(host)
        self.exercise, self._markdown = exercise, markdown
        self.on_again()

    def markdown(self) -> str:
        """As a part of a course."""
        return self._markdown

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
