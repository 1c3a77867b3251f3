"""Copies of the games being worked on, so that they outlive the kernel. Each is an ordinary `.atlantis` file.

A copy is named after its start and its contents, so any number of pages on one game keep one copy between them.
"""

from collections import Counter
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from typing import Final, NamedTuple

from kit.notation.lines import check_size
from kit.storage.stores import Store

MOST_COPIES: Final = 30
# So many of the newest are kept however short they are: a game that has just begun may be the one that matters.
ALWAYS_KEPT: Final = 5
_FOLDER: Final = "recovery"
_HEADING: Final = "# A recovery copy of: "
_SEPARATOR: Final = " | "
_TYPED: Final = "-typed"
# Entering a table in the editor is about as much work as playing this many turns.
_TYPING: Final = 20


class Summary(NamedTuple):
    """What tells a game from others in a list: its name, and who plays and how far they have come."""

    title: str
    standing: str


class Copy(NamedTuple):
    name: str
    written: datetime
    text: str

    @property
    def key(self) -> str:
        """One word that stands for it, whatever its file is called."""
        return fingerprint(self.name)

    @property
    def summary(self) -> Summary | None:
        """From its heading, so that listing the copies replays none of them. None if that could give a hand away."""
        heading, _, notation = self.text.removeprefix(_HEADING).partition("\n")
        if _SEPARATOR in heading:
            return Summary(*heading.strip().rsplit(_SEPARATOR, 1))
        # Before version 0.3 a heading named the seed, whatever the game hid.
        title, _, turns = heading.strip().rpartition(": ")
        return None if notation.startswith("#") or " bot: " in notation else Summary(title, turns)

    @property
    def start(self) -> str:
        return self.name.partition("-")[0]

    @property
    def work(self) -> int:
        """About how many turns it would take to make again. A line of a note counts as one."""
        return self.text.partition("\nturns:\n")[2].count("\n") + (_TYPING if _TYPED in self.name else 0)


def fingerprint(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def keep_copy(store: Store, text: str, *, start: str, summary: Summary, is_typed: bool, replacing: str = "") -> str:
    """Keep this notation in place of an earlier copy. Returns its name, or "" if it was there already."""
    heading = _SEPARATOR.join(" ".join(part.replace("|", "/").split()) for part in summary)
    notation = f"{_HEADING}{heading}\n{text}"
    check_size(notation)  # An older copy that opens is better than a new one that does not.
    kind = _TYPED if is_typed or _TYPED in replacing else ""
    name = f"{_FOLDER}/{fingerprint(start)}-{fingerprint(text)}{kind}.atlantis"
    is_new = store.read(name) is None
    if is_new:
        store.write(name, notation.encode())
    if replacing and replacing != name:
        store.delete(replacing)
    elif is_new:
        _make_room(store, name)
    return name if is_new or name == replacing else ""


def _make_room(store: Store, newest: str) -> None:
    """The copy with the least work in it goes. Copies of one start share their worth, as they are often one game."""
    kept = [copy for copy in copies(store) if "-" in copy.name]  # Those of version 0.1 are left alone.
    kept.sort(key=lambda copy: copy.name != newest)
    while len(kept) > MOST_COPIES:
        sharing = Counter(copy.start for copy in kept)
        spare = min(reversed(kept[ALWAYS_KEPT:]), key=lambda copy: copy.work / sharing[copy.start])
        store.delete(spare.name)
        kept.remove(spare)


def copies(store: Store) -> list[Copy]:
    """The newest first. A file that the kit did not write is left out, and so is never removed."""
    found = []
    for name, written in store.entries(_FOLDER):
        with suppress(OSError):
            text = (store.read(name) or b"").decode(errors="replace")
            if name.endswith(".atlantis") and text.startswith(_HEADING):
                found.append(Copy(name, written, text))
    return found
