"""What the kit keeps between runs, behind one small interface. A name is a relative path with forward slashes."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Final, NamedTuple, Protocol

from kit.storage.files import write_whole

# Nothing that the kit keeps comes near this, so the rest of a larger file is not read.
LARGEST: Final = 2**24
_LOCK_SECONDS: Final = 5


class Entry(NamedTuple):
    name: str
    written: datetime


class Store(Protocol):
    """A failure is an OSError whose text can be shown to the user."""

    def read(self, name: str) -> bytes | None:
        """None if nothing has that name."""

    def write(self, name: str, data: bytes) -> None:
        """Whole or not at all."""

    def update(self, name: str, change: Callable[[bytes | None], bytes]) -> None:
        """Read, change and write, with no other process updating it in between."""

    def delete(self, name: str) -> None: ...

    def entries(self, folder: str) -> list[Entry]:
        """What lies directly in that folder, the newest first."""


class FolderStore:
    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(folder).absolute()

    def read(self, name: str) -> bytes | None:
        try:
            with (self.folder / name).open("rb") as file:
                return file.read(LARGEST)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, data: bytes) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)

    def update(self, name: str, change: Callable[[bytes | None], bytes]) -> None:
        from filelock import FileLock

        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / ".lock", timeout=_LOCK_SECONDS):
            self.write(name, change(self.read(name)))

    def delete(self, name: str) -> None:
        (self.folder / name).unlink(missing_ok=True)

    def entries(self, folder: str) -> list[Entry]:
        found = []
        for path in (self.folder / folder).glob("[!.]*"):
            with suppress(OSError):  # Another kernel may be removing it.
                if path.is_file():
                    found.append(Entry(f"{folder}/{path.name}", datetime.fromtimestamp(path.stat().st_mtime)))
        return sorted(found, key=lambda entry: entry.written, reverse=True)


class MemoryStore:
    """Keeps nothing beyond this process."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[bytes, datetime]] = {}

    def read(self, name: str) -> bytes | None:
        return self._kept[name][0] if name in self._kept else None

    def write(self, name: str, data: bytes) -> None:
        self.delete(name)
        self._kept[name] = data, datetime.now()

    def update(self, name: str, change: Callable[[bytes | None], bytes]) -> None:
        self.write(name, change(self.read(name)))

    def delete(self, name: str) -> None:
        self._kept.pop(name, None)

    def entries(self, folder: str) -> list[Entry]:
        kept = reversed(self._kept.items())
        return [Entry(name, written) for name, (_, written) in kept if name.rpartition("/")[0] == folder]
