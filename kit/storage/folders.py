"""Where the kit keeps things between runs, such as lesson progress and games to recover."""

import hashlib
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from kit.storage.progress import Record, Unreadable
from kit.storage.stores import Entry, FolderStore

_NAME = ".atlantis"
_ABOVE_PACKAGE = Path(__file__).resolve().parents[2]


def kept_folder() -> Path:
    """ATLANTIS_HOME if that is set, or else `.atlantis` in the checkout or, for an installed kit, the user's home.

    It may not exist yet. Version 0.1 kept a `.atlantis` wherever a kernel ran, so those are gathered into it.
    """
    if named := os.environ.get("ATLANTIS_HOME"):
        return Path(os.path.expanduser(named)).absolute()
    if (_ABOVE_PACKAGE / "run.py").is_file() and (_ABOVE_PACKAGE / "notebooks").is_dir():
        folder, earlier = _ABOVE_PACKAGE / _NAME, [_ABOVE_PACKAGE / "notebooks"]
    else:
        folder, earlier = Path(os.path.expanduser("~"), _NAME).resolve(), []
    with suppress(OSError):  # The working folder may have been deleted.
        earlier.insert(0, Path.cwd())
    for place in earlier:
        _gather(place / _NAME, folder)
    return folder


@cache
def _gather(earlier: Path, folder: Path) -> None:
    """The earlier folder stays as it is. Each file is taken only once, so that what the user deletes stays deleted."""
    if os.path.realpath(earlier) == os.path.realpath(folder):
        return
    old, new = FolderStore(earlier), FolderStore(folder)
    for kind, take in ("progress", _merge_progress), ("recovery", _copy_game):
        for entry in old.entries(kind):
            with suppress(OSError, Unreadable):  # The next kernel tries again.
                data = old.read(entry.name) or b""
                receipt = f"gathered/{hashlib.sha256(entry.name.encode(errors='replace') + data).hexdigest()[:24]}"
                if new.read(receipt) is None:
                    take(new, entry, data)
                    new.write(receipt, b"")


def _merge_progress(store: FolderStore, entry: Entry, data: bytes) -> None:
    """The lesson opens where the newer of the two files left it."""
    earlier = Record.read(entry.name, data)
    is_newer = all(each.written < entry.written for each in store.entries("progress") if each.name == entry.name)

    def merged(kept: bytes | None) -> bytes:
        record = Record.read(entry.name, kept)
        return (earlier.merged(record) if is_newer else record.merged(earlier)).encoded()

    store.update(entry.name, merged)


def _copy_game(store: FolderStore, entry: Entry, data: bytes) -> None:
    name = entry.name
    if store.read(name) not in (None, data):
        name = f"recovery/{hashlib.sha256(data).hexdigest()[:12]}.atlantis"
    store.write(name, data)
    os.utime(store.folder / name, (entry.written.timestamp(),) * 2)
