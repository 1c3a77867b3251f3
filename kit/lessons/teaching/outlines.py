"""Telling whether two courses are one, though a teacher has corrected it in between."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from kit.lessons.courses import LESSONS, Lesson, load_lesson


class Outline(NamedTuple):
    """`course` is its title, or the name of one of the kit's lessons. `questions` are the marked steps' keys."""

    course: str
    questions: tuple[str, ...]

    def is_version_of(self, other: "Outline") -> bool:
        """Either the title is the same and so are half of the questions, or only the title's spelling differs."""
        mine, theirs = set(self.questions), set(other.questions)
        words = [re.findall(r"\w+", each.course.casefold()) or [each.course] for each in (self, other)]
        if words[0] == words[1]:
            return 2 * len(mine & theirs) >= min(len(mine), len(theirs))
        return mine == theirs and len(words[0]) == len(words[1]) and all(map(_is_respelt, *words))


def _is_respelt(one: str, other: str) -> bool:
    return one == other or ((one + other).isalpha() and SequenceMatcher(None, one, other).ratio() > 0.75)


def outline_of(lesson: Lesson) -> Outline:
    """A part of one of the kit's lessons has the outline of the whole."""
    is_ours = lesson.name in LESSONS
    steps = load_lesson(lesson.name).steps if is_ours else lesson.steps
    return Outline(lesson.name if is_ours else lesson.title, tuple(step.key for step in steps if step.is_marked))
