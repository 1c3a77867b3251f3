"""Copies of the games being worked on, so that they outlive the kernel. Each is an ordinary `.atlantis` file.

A copy is named after its start and its contents. So any number of pages on one game keep one copy between them, and
many games from one start crowd out only each other.
"""

from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from typing import Final, NamedTuple

from kit.notation.lines import check_size
from kit.storage.stores import Store

MOST_COPIES: Final = 30
_FOLDER: Final = "recovery"
_HEADING: Final = "# A recovery copy of: "
_LONGEST_LABEL: Final = 200


class Copy(NamedTuple):
    name: str
    label: str
    written: datetime
    text: str


def fingerprint(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def keep_copy(store: Store, text: str, *, start: str, label: str, replacing: str = "") -> str:
    """Keep this notation in place of an earlier copy. Returns its name, or "" if it was there already.

    The label goes in a comment on the first line, so that listing the copies replays none of them.
    """
    notation = f"{_HEADING}{' '.join(label.split())[:_LONGEST_LABEL]}\n{text}"
    check_size(notation)  # An older copy that opens is better than a new one that does not.
    name = f"{_FOLDER}/{fingerprint(start)}-{fingerprint(text)}.atlantis"
    is_new = store.read(name) is None
    if is_new:
        store.write(name, notation.encode())
    if replacing and replacing != name:
        store.delete(replacing)
    elif is_new:
        _make_room(store, name)
    return name if is_new or name == replacing else ""


def _make_room(store: Store, newest: str) -> None:
    """The shortest game goes from the start that has the most copies. If each has one, the oldest goes."""
    kept = [copy for copy in copies(store)[::-1] if "-" in copy.name]  # Those of release 1 are left alone.
    while len(kept) > MOST_COPIES:
        by_start = defaultdict(list)
        for copy in kept:
            by_start[copy.name.partition("-")[0]].append(copy)
        crowded = max(by_start.values(), key=len)
        spare = min(crowded, key=lambda copy: (copy.name == newest, len(copy.text)))
        store.delete(spare.name)
        kept.remove(spare)


def copies(store: Store) -> list[Copy]:
    """The newest first. A file that the kit did not write is left out, and so is never removed."""
    found = []
    for name, written in store.entries(_FOLDER):
        with suppress(OSError):
            text = (store.read(name) or b"").decode(errors="replace")
            if name.endswith(".atlantis") and text.startswith(_HEADING):
                found.append(Copy(name, text.partition("\n")[0].removeprefix(_HEADING).strip(), written, text))
    return found
