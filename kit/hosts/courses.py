"""A teacher's own course as a widget for a notebook, and its gradebook."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

from kit.hosts.widget import PageWidget, WidgetLayout
from kit.lessons.courses import LESSONS, Lesson, load_lesson, page_of
from kit.lessons.teaching.blocks import POSITION, fenced
from kit.lessons.teaching.course_file import LARGEST, Course, course_in, example_course, read_course
from kit.lessons.teaching.prose import literal
from kit.notation.lines import split_lines
from kit.rules.errors import NotationError
from kit.rules.position import Position, position_of
from kit.storage.files import read_start, write_whole
from kit.views.lessons.course_page import CoursePage
from kit.views.lessons.lesson_page import LessonPage
from kit.words.messages import say

if TYPE_CHECKING:
    from kit.lessons.teaching.gradebook import Gradebook

_PAGE_BREAK = "\n\n---\n\n"


class CourseWidget(PageWidget[CoursePage]):
    """A teacher's course, as `kit.course` gives it. `kit.link`, `kit.worksheet` and `kit.gradebook` take it.

    Attributes
    ----------
    text : str
        Its Markdown, as `save` writes it.
    """

    @property
    def text(self) -> str:
        return self.page.course.text

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the course as one Markdown file, whole or not at all.

        Parameters
        ----------
        path : str or path
        overwrite : bool
            Replace a file of that name. Without it, a file that holds anything else than this text is left alone.

        Raises
        ------
        FileExistsError
            If the file exists, and differs.
        OSError
            If it cannot be written.

        Examples
        --------
        >>> import kit, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     kit.course("Friday", ["Some *words*."]).save(f"{folder}/friday.md")
        """
        data, file = self.text.encode(), Path(path).expanduser()
        if not overwrite and file.is_file() and read_start(file, len(data) + 1) != data:
            raise FileExistsError(
                say("{file} already exists, and differs. Choose another name, or pass overwrite=True.", file=path)
            )
        write_whole(path, data)


def course(
    source: str | os.PathLike[str], steps: Iterable[object] | None = None, *, layout: WidgetLayout = None
) -> CourseWidget:
    """A course of your own, from a Markdown file or from a list. It keeps each learner's place, like a lesson.

    Parameters
    ----------
    source : str or path
        The course's file, of up to 100 kB, or "example" for the kit's example. With `steps`, the course's title.
    steps : list, optional
        Each item begins a new page: Markdown, a position or game to look at, or what `kit.exercise`, `kit.practice`
        (its puzzle) or `kit.lesson` (its steps) gave. A course has at most 100 steps.
    layout : ipywidgets.Layout or dict, optional

    Returns
    -------
    widget
        It shows as the last line of a cell, and `.save(path)` writes its file.

    Raises
    ------
    NotationError
        If the course has a mistake. It has the `.reason` and, for a file, the `.line`.
    TypeError
        If an item of the list is none of those things.
    OSError
        If the file cannot be read.

    Examples
    --------
    >>> import kit
    >>> owed = kit.exercise(kit.example("tolls"), "Blue plays the ring. What is owed?", turn="A ring")
    >>> print(kit.course("Tolls for Friday", ["A toll is the **lower** shore.", owed]).text)
    ---
    atlantis course: 1
    ---
    # Tolls for Friday
    ---
    A toll is the **lower** shore.
    ...
    ```exercise
    ask: Blue plays the ring. What is owed?
    kind: price
    turn: A ring
    ```
    """
    made = _from_file(source) if steps is None else _from_list(str(source), steps)
    return CourseWidget(lambda host: CoursePage(host, made), layout=layout)


def _from_file(path: str | os.PathLike[str]) -> Course:
    if not isinstance(path, str | os.PathLike) or "\n" in os.fspath(path):
        raise TypeError(
            'Give a file, as in kit.course("friday.md"), or a title and a list: kit.course("Friday", [...]).'
        )
    if path == "example" and not Path(path).is_file():
        return read_course(example_course())
    return course_in(read_start(path, 2 * LARGEST + 3))


def _from_list(title: str, steps: Iterable[object]) -> Course:
    items = steps if isinstance(steps, Iterable) and not isinstance(steps, str) else [steps]
    parts = [f"# {literal(title)}", *map(_markdown, items)]
    try:
        return read_course(_PAGE_BREAK.join(parts))
    except NotationError as error:
        ends = accumulate(len(split_lines(part + _PAGE_BREAK)) - 1 for part in parts)
        item = sum(end < (error.line or 0) for end in ends)
        reason = say("Item {number} of the list: {reason}", number=item, reason=error.reason)
        raise NotationError(reason if item else error.reason) from None


def _markdown(item: object) -> str:
    if isinstance(item, str):
        return textwrap.dedent(item).strip("\n")
    if as_markdown := getattr(page_of(item), "markdown", None):
        return str(as_markdown()).strip()
    if isinstance(item, Position) or isinstance(getattr(item, "position", None), Position):
        return fenced(POSITION, str(position_of(item))).strip()  # type: ignore[arg-type]
    raise TypeError(
        f"A course takes text, positions, games, exercises, puzzles and lessons, not {type(item).__name__}."
    )


def gradebook(course: CourseWidget | str | os.PathLike[str] | object, folder: str | os.PathLike[str]) -> Gradebook:
    """Mark what learners have handed in. The engine judges every answer again.

    This is for feedback and not for exams, since the answers can be worked out on any phone.

    Parameters
    ----------
    course : course, lesson, str or path
        What `kit.course` or `kit.lesson` gave, a course's file, or the name of one of the kit's lessons.
    folder : str or path
        Up to 2,000 hand-ins, in subfolders too, or one file. A text file may hold many codes among other words.

    Returns
    -------
    pandas.DataFrame
        It draws itself. It has a row for each learner, the totals `solved`, `unaided`, `tries` and `hints`, and a
        column for each question that holds "unaided", "solved", "shown", "unsolved", "blank" or "not asked".
        `.questions` says how hard each was, `.answers` lists every answer, and `.problems` every file or learner that
        needs a look. `.to_csv` keeps names as text.

    Raises
    ------
    ValueError
        If the course cannot be read, or there are too many hand-ins. A bad hand-in raises nothing.
    OSError
        If there is no such folder.

    Examples
    --------
    >>> import kit, pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = pathlib.Path(folder, "notes.txt").write_text("Bring the box on Friday.")
    ...     kit.gradebook("example", folder).problems
    ['notes.txt was left out. It is no hand-in, and holds no code.']
    """
    from kit.lessons.teaching.gradebook import gradebook_of

    return gradebook_of(_lesson_of(course), folder)


def _lesson_of(course: object) -> Lesson:
    if isinstance(page := page_of(course), LessonPage):
        return page.lesson
    if not isinstance(course, str | os.PathLike):
        raise TypeError("Give a course, its file or a lesson first, and then the folder of hand-ins.")
    if str(course).lower() in LESSONS and not Path(course).is_file():
        return load_lesson(str(course))
    return _from_file(course).lesson
