"""A browser's games and progress as one zip file of ordinary files, to keep or to take to another browser."""

import io
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from pathlib import PureWindowsPath
from typing import Final

from kit.hosts.site.browser.stores import OWN_WORK, WORK_FOLDERS, beside
from kit.storage.progress import Unreadable
from kit.storage.stores import Store
from kit.words.messages import mark, say

LARGEST: Final = 2**25
_MOST_FILES: Final = 5_000
_SAYS_UTF8: Final = 0x800
_NOT_A_BACKUP: Final = mark(
    "That is not a file of games and progress from this site. Open a single game in the File tab."
)


def backup(store: Store) -> bytes:
    names = [entry.name for folder in WORK_FOLDERS for entry in reversed(store.entries(folder))]
    if not names:
        raise ValueError(say("There are no games or progress in this browser yet."))
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.writestr(name, store.read(name) or b"")
    return buffer.getvalue()


def restore(store: Store, data: bytes) -> None:
    """Add a backup to what is there, whole or not at all. Progress is merged, and no game replaces another."""
    writes: dict[str, bytes] = {}
    for name, contents in _files_in(data):
        try:
            writes.update([beside(lambda each: writes.get(each, store.read(each)), name, contents)])
        except Unreadable:
            reason = say("Nothing was added, as {name} is damaged or comes from a newer kit.", name=name)
            raise ValueError(reason) from None
    for name, contents in writes.items():
        store.write(name, contents)


def _files_in(data: bytes) -> list[tuple[str, bytes]]:
    if len(data) > LARGEST:
        raise ValueError(_too_large())
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            known = [(name, each) for each in archive.infolist() if (name := _stored_name(each))]
            fits = len(known) <= _MOST_FILES and sum(each.file_size for _, each in known) <= LARGEST
            # Asking for no more than the stated size bounds what is unpacked, whatever the entry really holds.
            files = [(name, archive.open(each).read(each.file_size)) for name, each in known if fits]
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise ValueError(say(_NOT_A_BACKUP)) from None
    if not files:
        raise ValueError(say(_NOT_A_BACKUP) if fits else _too_large())
    return files


def _stored_name(entry: zipfile.ZipInfo) -> str | None:
    """Safari unpacks a download by itself, so a backup may have been zipped again, inside a folder."""
    path = PureWindowsPath(_name_of(entry))
    name = f"{path.parent.name.lower()}/{path.stem}{path.suffix.lower()}"
    # macOS adds a file named "._NAME" for each real one.
    return name if OWN_WORK.fullmatch(name) and not path.name.startswith("._") else None


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and with accents apart from their letters."""
    if not entry.flag_bits & _SAYS_UTF8:
        with suppress(UnicodeError):
            return unicodedata.normalize("NFC", entry.filename.encode("cp437").decode())
    return entry.filename


def _too_large() -> str:
    limits = {"size": LARGEST // 2**20, "count": _MOST_FILES}
    return say("That is too large: games and progress may come to {size} MB and {count:,} files.", **limits)
