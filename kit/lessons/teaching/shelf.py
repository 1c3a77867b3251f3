"""The courses opened here. A corrected course takes the place, and the progress, of its earlier version."""

import json
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Final, NamedTuple

from kit.lessons.teaching.course_file import Course
from kit.lessons.teaching.outlines import Outline, outline_of
from kit.storage.stores import Store

_FOLDER: Final = "courses"


class Shelved(NamedTuple):
    """`name` is that of its progress."""

    name: str
    outline: Outline
    text: str


def shelved(store: Store) -> list[Shelved]:
    """The latest first."""
    found = []
    for entry in store.entries(_FOLDER):
        with suppress(OSError, ValueError, LookupError, TypeError):  # Its file or link opens a damaged one again.
            kept = json.loads(store.read(entry.name) or b"")
            outline = Outline(str(kept["title"]), tuple(kept["questions"]))
            found.append(Shelved(PurePosixPath(entry.name).stem, outline, str(kept["text"])))
    return found


def shelve(store: Store, course: Course) -> Course:
    """The course under the name that it has here."""
    outline = outline_of(course.lesson)
    name = next((each.name for each in shelved(store) if outline.is_version_of(each.outline)), course.lesson.name)
    kept = {"version": 1, "title": outline.course, "questions": outline.questions, "text": course.text}
    with suppress(OSError):  # Then progress cannot be kept either, and the page says so.
        store.write(f"{_FOLDER}/{name}.json", json.dumps(kept).encode())
    return course._replace(lesson=course.lesson._replace(name=name))
