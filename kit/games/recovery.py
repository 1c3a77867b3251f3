"""Copies of the games being worked on, so that they outlive the kernel. Each is an ordinary `.atlantis` file."""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Final, NamedTuple

from kit.games.game import Game
from kit.notation.lines import check_size
from kit.storage.files import write_whole
from kit.storage.folders import kept_folder

MOST_COPIES: Final = 30
_HEADING: Final = "# A recovery copy of: "
_LONGEST_LABEL: Final = 200


class Copy(NamedTuple):
    path: Path
    label: str
    written: datetime


def _folder() -> Path:
    return kept_folder() / "recovery"


def new_copy_path() -> Path:
    return _folder().resolve() / f"{secrets.token_hex(6)}.atlantis"


def keep_copy(game: Game, path: Path, label: str) -> None:
    """The label goes in a comment on the first line, so that listing the copies replays none of them."""
    notation = f"{_HEADING}{' '.join(label.split())[:_LONGEST_LABEL]}\n{game}"
    check_size(notation)  # An older copy that opens is better than a new one that does not.
    is_new = not path.exists()
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, notation.encode())
    for old in copies()[MOST_COPIES:] if is_new else ():
        old.path.unlink(missing_ok=True)


def copies() -> list[Copy]:
    """The newest first. A file that the kit did not write is left out, and so is never removed."""
    found = []
    for path in _folder().resolve().glob("*.atlantis"):
        # Another kernel may be removing it.
        with suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
            heading = file.readline(len(_HEADING) + _LONGEST_LABEL)
            if heading.startswith(_HEADING):
                written = datetime.fromtimestamp(path.stat().st_mtime)
                found.append(Copy(path, heading.removeprefix(_HEADING).strip(), written))
    return sorted(found, key=lambda copy: copy.written, reverse=True)
