"""What a browser keeps. `static/kept.js` runs each action inside one transaction, so that tabs take turns."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from itertools import count
from time import time
from typing import Final

from kit.games.files import decode
from kit.notation.lines import check_size
from kit.storage.progress import Record, Unreadable
from kit.storage.stores import Entry, Store
from kit.words.grammar import quoted
from kit.words.messages import say

FILES: Final = "files"
# The user's own work, by its folder and its ending. All else that is kept is a place or a setting.
WORK_FOLDERS: Final = (FILES, "recovery", "progress", "courses", "hand-ins", "marks")
OWN_WORK: Final = re.compile(rf"({FILES}|recovery)/.+\.atlantis|({'|'.join(WORK_FOLDERS[2:])})/[\w-]+\.json")
# A name, its bytes (None once deleted), and when it was written, in seconds.
Row = tuple[str, bytes | None, float]


def beside(read: Callable[[str], bytes | None], name: str, data: bytes) -> tuple[str, bytes]:
    """What to write so as to add this and lose nothing. Another game gets another name, and a course stays as it is."""
    if name.startswith("progress/"):
        return name, Record.read(name, read(name)).merged(Record.read(name, data)).encoded()
    if name.startswith("marks/"):
        return name, _joined_marks(name, read(name), data)
    if name.endswith(".json"):
        return name, read(name) or data
    stem, numbers = name.rpartition(".")[0], count(2)
    while read(name) not in (None, data):
        name = f"{stem} ({next(numbers)}).atlantis"
    return name, data


def _joined_marks(name: str, here: bytes | None, added: bytes) -> bytes:
    try:
        marks, more = json.loads(here or added), json.loads(added)["hand-ins"]
        marks["hand-ins"] += [each for each in more if each not in marks["hand-ins"]]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Unreadable(name) from None
    return json.dumps(marks).encode()


class BrowserStore:
    """A copy of the browser's database, which holds its changes until they have been written back."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[bytes, float]] = {}
        self._changes: dict[str, Row] = {}
        # What each changed name held before the change, as far as this copy knew.
        self._replaced: dict[str, bytes | None] = {}
        self._latest = 0.0

    def load(self, rows: Iterable[Row]) -> None:
        """Start from these. A change made while they could not be read replaces nothing that it has not seen."""
        changes, replaced = self.changes(), self._replaced
        self._kept = {}
        self.written()
        for row in rows:
            self._set(*row)
        for name, data, _ in changes:
            if self.read(name) in (replaced[name], None):
                self._change(name, data)
            elif data is not None and OWN_WORK.fullmatch(name):
                with suppress(Unreadable):
                    self._change(*beside(self.read, name, data))

    def changes(self) -> list[Row]:
        return list(self._changes.values())

    def written(self) -> None:
        self._changes, self._replaced = {}, {}

    def _set(self, name: str, data: bytes | None, written: float) -> None:
        self._latest = max(self._latest, written)
        if data is None:
            self._kept.pop(name, None)
        else:
            self._kept[name] = bytes(data), written

    def _change(self, name: str, data: bytes | None) -> None:
        self._replaced.setdefault(name, self.read(name))
        # A browser's clock is coarse, and entries must still sort in the order written.
        self._changes[name] = row = name, data, max(time(), self._latest + 0.001)
        self._set(*row)

    def read(self, name: str) -> bytes | None:
        return self._kept[name][0] if name in self._kept else None

    def write(self, name: str, data: bytes) -> None:
        self._change(name, data)

    def update(self, name: str, change: Callable[[bytes | None], bytes]) -> None:
        self.write(name, change(self.read(name)))

    def delete(self, name: str) -> None:
        self._change(name, None)

    def entries(self, folder: str) -> list[Entry]:
        inside = [(written, name) for name, (_, written) in self._kept.items() if name.rpartition("/")[0] == folder]
        return [Entry(name, datetime.fromtimestamp(written)) for written, name in sorted(inside, reverse=True)]


class StoredFolder:
    """The user's saved games, as one flat folder in a store."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def names(self, suffix: str) -> list[str]:
        names = (entry.name.removeprefix(f"{FILES}/") for entry in self._store.entries(FILES))
        return sorted(name for name in names if name.lower().endswith(suffix))

    def read(self, name: str) -> str:
        if (data := self._store.read(_place(name))) is None:
            raise ValueError(
                say("No game is saved in this browser as {name}. Check its name, or upload it.", name=quoted(name))
            )
        return decode(data)

    def write(self, name: str, text: str, *, overwrite: bool) -> None:
        check_size(text)
        if not overwrite and self._store.read(_place(name)) is not None:
            raise FileExistsError(say("{name} already exists. Choose another name, or allow overwriting.", name=name))
        self._store.write(_place(name), text.encode())


def _place(name: str) -> str:
    if "/" in name or "\\" in name:
        raise ValueError(say("This browser keeps games in one list, with no folders. Choose a name without a slash."))
    return f"{FILES}/{name}"
