"""How a page was left in one place, such as a browser's tab or a notebook's cell."""

import json
from contextlib import suppress
from typing import Any, Final

from kit.games.recovery import fingerprint
from kit.views.host import Host

VERSION: Final = 1
MOST_PLACES: Final = 30
# What reading a damaged bookmark may raise. The page then opens afresh.
DAMAGE: Final = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

Marks = dict[str, Any]


class Bookmark:
    """`otherwise` stands for the place where the host does not know it."""

    def __init__(self, host: Host, page: str, otherwise: str = "") -> None:
        self._host, self._folder = host, f"bookmarks/{page}"
        self._name = f"{self._folder}/{fingerprint(host.place or otherwise)}.json"
        self._written: Marks | None = None

    def read(self) -> Marks:
        """Empty if there is none. Where pages resume, a new place takes up from the one last used."""
        store = self._host.store
        with suppress(OSError, *DAMAGE):
            data = store.read(self._name)
            if data is None and self._host.resumes:
                data = store.read(store.entries(self._folder)[0].name)
            marks: Marks = json.loads(data or b"")
            if marks.pop("version") == VERSION:
                return marks
        return {}

    def write(self, marks: Marks) -> None:
        if marks == self._written:
            return
        store = self._host.store
        store.write(self._name, json.dumps({"version": VERSION, **marks}).encode())
        for old in store.entries(self._folder)[MOST_PLACES:] if self._written is None else ():
            store.delete(old.name)
        self._written = marks
