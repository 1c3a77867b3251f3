"""The edge where marks become a pandas DataFrame, from a folder of hand-ins."""

from __future__ import annotations

import csv
import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, Final

import pandas as pd

from kit.lessons.courses import Lesson
from kit.lessons.teaching.hand_ins import MOST_HAND_INS, TOO_MANY, Received, received
from kit.lessons.teaching.marking import TOTALS, Marker, Marks, as_text
from kit.lessons.teaching.marks_tables import marks_html, plain_text
from kit.notation.lines import MAX_BYTES
from kit.storage.files import read_start
from kit.studies.spreadsheets import GuardedFrame
from kit.words.messages import say

# What systems and notebooks leave in a folder by themselves, beside the names that begin with a dot.
_LITTER: Final = ("thumbs.db", "desktop.ini", "__macosx")


class MarksFrame(GuardedFrame):
    """A DataFrame whose `to_csv` keeps the learners' names as text, also after sorting or slicing."""

    @property
    def _constructor(self) -> type[MarksFrame]:
        return MarksFrame

    def to_csv(self, *arguments: Any, **options: Any) -> Any:
        frame = GuardedFrame(self)
        if "learner" in frame:
            frame = frame.assign(learner=frame["learner"].map(as_text))
        if frame.index.name == "learner":
            frame = frame.rename(index=as_text)
        return frame.to_csv(*arguments, **{"encoding": "utf-8-sig", "quoting": csv.QUOTE_NONNUMERIC} | options)


class Gradebook(MarksFrame):
    """Learners by questions, as `kit.gradebook` gives them. Sorting or slicing it leaves an ordinary table."""

    _metadata = ["_marks"]  # noqa: RUF012
    _marks: Marks

    @property
    def problems(self) -> list[str]:
        """A sentence for each file that was left out, and for each learner who needs a second look."""
        return list(self._marks.problems)

    @property
    def questions(self) -> pd.DataFrame:
        """For each question: how many learners tried it, solved it and did so unaided, and their commonest slip."""
        rows = []
        for asked in self._marks.questions:
            slip, reason = map(plain_text, (asked.slip.words, asked.slip.reason)) if asked.slip else ("", "")
            rows.append((asked.label, asked.tried, asked.solved, asked.unaided, slip, asked.slipped, reason))
        columns = ["question", "tried", "solved", "unaided", "wrong_answer", "given_by", "reason"]
        return MarksFrame(rows, columns=columns).set_index("question")

    @property
    def answers(self) -> pd.DataFrame:
        """A row for each answer that was given, in order."""
        rows = [
            (learner.name, asked.label, number, plain_text(answer.words), answer.right, plain_text(answer.reason))
            for learner in self._marks.learners
            for asked, mark in zip(self._marks.questions, learner.marks, strict=True)
            for number, answer in enumerate(mark.answers, 1)
        ]
        return MarksFrame(rows, columns=["learner", "question", "try", "answer", "right", "reason"])

    def _repr_html_(self) -> Any:
        return str(marks_html(self._marks)) if self.equals(_frame(self._marks)) else super()._repr_html_()


def _frame(marks: Marks) -> pd.DataFrame:
    return pd.DataFrame(marks.rows, columns=marks.columns).astype(dict.fromkeys(TOTALS, int)).set_index("learner")


def _files(folder: Path) -> Iterator[Path]:
    for place, folders, names in os.walk(folder):
        for kept in folders, names:
            kept[:] = sorted(name for name in kept if not name.startswith(".") and name.lower() not in _LITTER)
        yield from (Path(place, name) for name in names)


def _received(folder: Path) -> Iterator[Received]:
    if not folder.exists():
        raise FileNotFoundError(
            say("There is no folder {folder}. Check its name, or give its whole path.", folder=folder)
        )
    files = list(islice(_files(folder), MOST_HAND_INS + 1)) if folder.is_dir() else [folder]
    if len(files) > MOST_HAND_INS:
        raise ValueError(say(TOO_MANY))
    for file in files:
        name = file.name if file == folder else file.relative_to(folder).as_posix()
        try:
            # Reading a pipe would never end.
            yield from received(name, read_start(file, MAX_BYTES + 1) if file.is_file() else b"")
        except OSError as error:
            yield Received(name, str(error))


def gradebook_of(lesson: Lesson, folder: str | os.PathLike[str]) -> Gradebook:
    arrivals = list(islice(_received(Path(folder).expanduser()), MOST_HAND_INS + 1))
    marks = Marker(lesson).marks(arrivals)
    book = Gradebook(_frame(marks))
    book._marks = marks  # noqa: SLF001
    return book
