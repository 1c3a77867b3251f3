"""Marking hand-ins. The engine judges every answer again, and whatever cannot be marked is reported."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final, NamedTuple

from kit.lessons.answers import answer_words, read_answer
from kit.lessons.courses import Lesson
from kit.lessons.steps import Exercise
from kit.lessons.teaching.hand_ins import DAMAGED, MOST_HAND_INS, TOO_MANY, HandIn, Received
from kit.lessons.teaching.outlines import outline_of
from kit.storage.progress import HINT, SHOWN, SOLUTION, SOLVED, UNAIDED
from kit.words.grammar import listed, quoted
from kit.words.messages import say

# A question's result is one of these, or UNAIDED, SOLVED or SHOWN.
UNSOLVED, BLANK, NOT_ASKED = "unsolved", "blank", "not asked"
TOTALS: Final = ("solved", "unaided", "tries", "hints")


class Judged(NamedTuple):
    """An answer in words, with the engine's verdict and reason."""

    words: str
    right: bool
    reason: str


class Mark(NamedTuple):
    result: str
    answers: tuple[Judged, ...] = ()
    hints: int = 0


class Learner(NamedTuple):
    name: str
    marks: tuple[Mark, ...]

    @property
    def totals(self) -> tuple[int, ...]:
        """In the order of TOTALS."""
        results = Counter(mark.result for mark in self.marks)
        tries, hints = sum(len(mark.answers) for mark in self.marks), sum(mark.hints for mark in self.marks)
        return results[UNAIDED] + results[SOLVED], results[UNAIDED], tries, hints


class Asked(NamedTuple):
    """How a question went, in learners. `slip` is the wrong answer that most of them gave, `slipped` times.

    `number` is that of its step, on the learner's page and on the worksheet.
    """

    number: int
    title: str
    ask: str
    tried: int
    solved: int
    unaided: int
    slip: Judged | None
    slipped: int

    @property
    def label(self) -> str:
        return f"{self.number}. {self.title}"


class Marks(NamedTuple):
    title: str
    learners: list[Learner]
    questions: list[Asked]
    problems: list[str]

    @property
    def hardest_first(self) -> list[Asked]:
        """Those that anyone tried, by the share who were right at once."""
        tried = (asked for asked in self.questions if asked.tried)
        return sorted(tried, key=lambda asked: (asked.unaided / asked.tried, asked.solved / asked.tried))

    @property
    def columns(self) -> list[str]:
        return ["learner", *TOTALS, *(asked.label for asked in self.questions)]

    @property
    def rows(self) -> list[tuple[str | int, ...]]:
        return [(each.name, *each.totals, *(mark.result for mark in each.marks)) for each in self.learners]

    def csv(self) -> bytes:
        """With the byte-order mark by which Excel knows UTF-8."""
        writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([self.columns, *((as_text(name), *rest) for name, *rest in self.rows)])
        return text.getvalue().encode("utf-8-sig")


def as_text(name: object) -> str:
    """A spreadsheet would run a name such as =1+1, and take 007 for a number and 1-2 for a date."""
    return str(name) if str(name)[:1].isalpha() else f"'{name}"


class Marker:
    """It remembers each verdict, as a class gives the same few answers."""

    def __init__(self, lesson: Lesson) -> None:
        self._title, self._outline = lesson.title, outline_of(lesson)
        marked = (step.opened() for step in lesson.steps if step.is_marked)
        self._exercises = {step.key: step for step in marked if isinstance(step, Exercise)}
        self._numbers = {step.key: number for number, step in enumerate(lesson.steps, 1)}
        self._judged = cache(self._judge)

    def _judge(self, key: str, text: str) -> Judged:
        question = self._exercises[key].question
        verdict = question.judge(answer := read_answer(question, text))
        return Judged(answer_words(question, answer), verdict.right, verdict.reason)

    def _mark(self, key: str, attempt: Sequence[str] | None) -> Mark:
        if not attempt:
            return Mark(NOT_ASKED if attempt is None else BLANK)
        answers, hints, is_shown, result = [], 0, False, UNSOLVED
        for place, act in enumerate(attempt):
            hints, is_shown = hints + (act == HINT), is_shown or act == SOLUTION
            if act not in (HINT, SOLUTION):
                answers.append(self._judged(key, act))
                if answers[-1].right:
                    result = SOLVED if place else UNAIDED
                    break
        return Mark(SHOWN if is_shown else result, tuple(answers), hints)

    def _marked(self, found: HandIn | str) -> tuple[Mark, ...]:
        """A ValueError says why it cannot be."""
        if isinstance(found, str):
            raise ValueError(found)
        if not found.outline.is_version_of(self._outline) or not found.answers:
            if found.course == self._outline.course:
                raise ValueError(say("It answers a version of this course that had other questions."))
            raise ValueError(say("It answers another course, {title}.", title=quoted(found.course)))
        try:
            return tuple(self._mark(key, found.answers.get(key)) for key in self._exercises)
        except ValueError:
            raise ValueError(say(DAMAGED)) from None

    def can_mark(self, arrival: Received) -> bool:
        try:
            self._marked(arrival.found)
        except ValueError:
            return False
        return True

    def marks(self, received: Sequence[Received]) -> Marks:
        if len(received) > MOST_HAND_INS:
            raise ValueError(say(TOO_MANY))
        problems: list[str] = []
        senders: dict[tuple[str, str], list[_Paper]] = {}
        for source, found in received:
            try:
                marks = self._marked(found)
            except ValueError as error:
                problems.append(say("{file} was left out. {reason}", file=source, reason=error))
            else:
                assert isinstance(found, HandIn)
                senders.setdefault((found.name.casefold(), found.learner), []).append(_Paper(source, found, marks))
        papers = [_latest(senders[sender], problems) for sender in sorted(senders)]
        names = _told_apart(papers, problems)
        problems += [
            say(
                "{name} answered another version of this course. The questions that are the same are marked.", name=name
            )
            for name, paper in zip(names, papers, strict=True)
            if set(paper.hand_in.answers) != set(self._outline.questions)
        ]
        learners = [Learner(name, paper.marks) for name, paper in zip(names, papers, strict=True)]
        questions = [
            _asked(self._numbers[exercise.key], exercise, [learner.marks[index] for learner in learners])
            for index, exercise in enumerate(self._exercises.values())
        ]
        return Marks(self._title, learners, questions, problems)


class _Paper(NamedTuple):
    source: str
    hand_in: HandIn
    marks: tuple[Mark, ...]


def _latest(papers: list[_Paper], problems: list[str]) -> _Paper:
    *earlier, latest = sorted(papers, key=lambda paper: paper.hand_in.number)
    name, now = latest.hand_in.name, latest.hand_in.answers
    if earlier:
        problems.append(
            say("{name} handed in more than once. The latest counts: {file}.", name=name, file=latest.source)
        )
    before = (each for paper in earlier for each in paper.hand_in.answers.items())
    if any(now.get(key, attempt)[: len(attempt)] != attempt for key, attempt in before):
        problems.append(say("{name} started again after an earlier hand-in, so these are not first tries.", name=name))
    return latest


def _told_apart(papers: Sequence[_Paper], problems: list[str]) -> list[str]:
    """A name for each, with a number after it where several have the same."""
    taken, names = {paper.hand_in.name.casefold() for paper in papers}, [paper.hand_in.name for paper in papers]
    for group in _groups(name.casefold() for name in names):
        free = (
            f" ({n})"
            for n in range(1, 2 * len(papers))
            if f"{papers[group[0]].hand_in.name.casefold()} ({n})" not in taken
        )
        for index in group:
            names[index] += next(free)
        files = listed(f"{names[index]} – {papers[index].source}" for index in group)
        problems.append(say("One name came from several browsers, and each has a row: {files}.", files=files))
    for group in _groups(paper.hand_in.learner for paper in papers):
        sharing = listed(names[index] for index in group)
        problems.append(say("{names} handed in from one browser, and each has a row.", names=sharing))
    return names


def _groups(keys: Iterable[str]) -> list[list[int]]:
    """The places of each key that comes more than once."""
    places: dict[str, list[int]] = {}
    for index, key in enumerate(keys):
        places.setdefault(key, []).append(index)
    return [group for group in places.values() if group[1:]]


def _asked(number: int, exercise: Exercise, marks: Sequence[Mark]) -> Asked:
    results = Counter(mark.result for mark in marks)
    slips = Counter(answer for mark in marks for answer in dict.fromkeys(mark.answers) if not answer.right)
    slip, slipped = slips.most_common(1)[0] if slips else (None, 0)
    tried = len(marks) - results[BLANK] - results[NOT_ASKED]
    solved = results[UNAIDED] + results[SOLVED]
    return Asked(number, exercise.title, exercise.ask, tried, solved, results[UNAIDED], slip, slipped)
