"""The two things that a lesson is made of: something to look at, and something to answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from kit.lessons.frames import Frame, Panel
from kit.lessons.questions.question import Question
from kit.rules.citations import Rule
from kit.telling.markup import Markup, html
from kit.telling.overlay import Overlay


@dataclass(frozen=True, kw_only=True)
class Step:
    """`key` names it for ever, in saved progress. `part` is its section of the lesson, by the English name.

    `preface` is what a teacher wrote above it in a course.
    """

    key: str = ""
    part: str = ""
    title: str = ""
    text: str = ""
    rules: tuple[Rule, ...] = ()
    preface: Markup = Markup()  # noqa: RUF009

    @property
    def words(self) -> Markup:
        return self.preface + html("<p>{}</p>", self.text) if self.text else self.preface

    @property
    def is_marked(self) -> bool:
        return False

    def opened(self) -> "Step":
        """The step as it is shown."""
        return self


@dataclass(frozen=True, kw_only=True)
class Show(Step):
    """A picture with some points to read, or several pictures to step through."""

    draw: Callable[[], list[Frame]]
    points: Sequence[str] = ()

    @cached_property
    def frames(self) -> list[Frame]:
        return self.draw()


@dataclass(frozen=True, kw_only=True)
class Exercise(Step):
    """`why` follows the answer. One to `reveal` is put to a whole table, and is not judged.

    `pose` makes the question once it is needed, since working out its answer takes a phone a while.
    """

    ask: str
    pose: Callable[[], Question[Any]]
    why: str = ""
    own_hints: Sequence[str] = ()
    reveal: bool = False
    hide_holdings: bool = False
    hide_tolls: bool = False

    @property
    def is_marked(self) -> bool:
        return not self.reveal

    @cached_property
    def question(self) -> Question[Any]:
        return self.pose()

    @cached_property
    def hints(self) -> list[str]:
        return [*self.own_hints, *self.question.hints()]

    @cached_property
    def solution(self) -> list[Frame]:
        """The workings, ending on the answer."""
        workings, conclusion = self.question.workings(), self.question.conclusion()
        return workings if workings and workings[-1].sentence == conclusion.sentence else [*workings, conclusion]

    def panel(self, overlay: Overlay | None = None) -> Panel:
        """The board as the question is put."""
        overlay = overlay or self.question.overlay()
        panel = self.question.board(replace(overlay, show_tolls=overlay.show_tolls and not self.hide_tolls))
        return panel._replace(position=None) if self.hide_holdings else panel


@dataclass(frozen=True, kw_only=True)
class Sought(Step):
    """A seeded puzzle, which is searched for only when it is opened."""

    find: Callable[[], Exercise]

    @property
    def is_marked(self) -> bool:
        return True

    def opened(self) -> Exercise:
        return replace(self.find(), key=self.key, title=self.title, preface=self.preface)


def is_ours(rule: Rule) -> bool:
    """Whether this is one of the kit's rulings, and not a published rule."""
    return rule.startswith("Our ruling")
