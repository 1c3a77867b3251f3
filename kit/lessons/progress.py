"""How far a learner has got, kept in a small file for each lesson."""

import json
from typing import Final

from kit.storage.files import write_whole
from kit.storage.folders import kept_folder

VERSION: Final = 1
# How an exercise was finished: right first time with no hint, right in the end, or by looking at the solution.
UNAIDED, SOLVED, SHOWN = "unaided", "solved", "shown"
_LARGEST_FILE = 1_000_000


class Progress:
    """`at` is the step that is open, and `done` how each finished step was finished.

    A lesson goes on whatever is wrong with its file, and `trouble` then says what.
    """

    def __init__(self, name: str) -> None:
        self.file = (kept_folder() / "progress" / f"{name}.json").absolute()
        self.at = ""
        self.done: dict[str, str] = {}
        self.trouble = ""
        self._writable = True
        self._read()

    def _read(self) -> None:
        try:
            with self.file.open("rb") as file:
                kept = json.loads(file.read(_LARGEST_FILE))
            if kept["version"] > VERSION:
                self._writable = False
                self.trouble = "Your progress was saved by a newer kit, so this one leaves it alone and saves none."
            else:
                self.at, self.done = str(kept["at"]), {key: str(how) for key, how in kept["done"].items()}
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            self._writable = False
            self.trouble = f"Progress is not saved, as {self.file.name} cannot be read. Start again to replace it."

    def go_to(self, key: str) -> None:
        self._change(key, {})

    def finish(self, key: str, how: str) -> None:
        """A solution that was looked at can be made good later; any other result stands."""
        if self.done.get(key, SHOWN) == SHOWN:
            self._change(self.at, {key: SOLVED if key in self.done and how == UNAIDED else how})

    def forget(self, keys: list[str]) -> None:
        self._writable, self.trouble = True, ""
        self.done = {key: how for key, how in self.done.items() if key not in keys}
        self._write()

    def _change(self, at: str, done: dict[str, str]) -> None:
        # The same lesson may be open twice, so what the other has saved meanwhile is kept.
        if self._writable and not self.trouble:
            self._read()
        self.at, self.done = at, self.done | done
        self._write()

    def _write(self) -> None:
        if not self._writable:
            return
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.file, json.dumps({"version": VERSION, "at": self.at, "done": self.done}).encode())
            self.trouble = ""
        except OSError as error:
            self.trouble = f"Progress cannot be saved ({error.strerror or error}). Set ATLANTIS_HOME to another folder."
