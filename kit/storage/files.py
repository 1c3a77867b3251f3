"""Reading a user's file, and writing one whole or not at all. An error names the file, the cause and the fix."""

import errno
import os
import re
import secrets
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from kit.words.messages import mark, say

FilePath = str | os.PathLike[str]
# By error number. None stands for any other.
_Sentences = dict[int | None, str]

_PARTIAL: Final = re.compile(r"\.[0-9a-f]{12}\.part")
_ABANDONED_SECONDS: Final = 3_600
_WAITS: Final = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)
_ANY_WRITE_BIT: Final = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH

_BAD_NAMES: Final[_Sentences] = {
    errno.EISDIR: mark("{file} is a folder. Give a file name."),
    errno.ENAMETOOLONG: mark("The name {file} is too long. Choose a shorter one."),
    errno.ELOOP: mark("{file} is a link that leads round in a circle. Mend the link, or choose another name."),
    **dict.fromkeys(
        (errno.EINVAL, errno.EILSEQ),
        mark("The name {file} has a character that this disk does not allow. Choose another."),
    ),
}
_CANNOT_READ: Final[_Sentences] = {
    **_BAD_NAMES,
    **dict.fromkeys(
        (errno.ENOENT, errno.ENOTDIR), mark("{file}: No such file in {folder}. Check the name, or give its whole path.")
    ),
    **dict.fromkeys(
        (errno.EACCES, errno.EPERM),
        mark("{file} may not be read. Close any program that has it open, or change its permissions."),
    ),
    None: mark("{file} could not be read ({cause}). Check that its disk is connected, and try again."),
}
_CANNOT_WRITE: Final[_Sentences] = {
    **_BAD_NAMES,
    **dict.fromkeys(
        (errno.ENOENT, errno.ENOTDIR), mark("There is no folder {folder} for {file}. Make it first, or choose another.")
    ),
    **dict.fromkeys(
        (errno.EACCES, errno.EPERM, errno.EROFS),
        mark("{file} was not saved, as the folder {folder} cannot be written to. Choose another folder."),
    ),
    **dict.fromkeys(
        (errno.ENOSPC, errno.EDQUOT, errno.EFBIG),
        mark("{file} was not saved, as the disk has no room for it. Free some space, or save it on another disk."),
    ),
    errno.EEXIST: mark("{file} already exists. Choose another name, or allow overwriting."),
    None: mark("{file} was not saved ({cause}). Check that its disk is connected, or save it elsewhere."),
}
_CANNOT_REPLACE: Final[_Sentences] = {
    **_CANNOT_WRITE,
    **dict.fromkeys(
        (errno.EACCES, errno.EPERM, errno.EBUSY, errno.ETXTBSY),
        mark("{file} cannot be replaced: another program may have it open. Close it there, or choose another name."),
    ),
}


def read_start(path: FilePath, most: int) -> bytes:
    """The file's first `most` bytes."""
    with _explained(path, _CANNOT_READ):
        source = _located(path)
        if source.is_dir():
            raise _error(errno.EISDIR)  # Windows would call it a matter of permission.
        with source.open("rb") as file:
            return file.read(most)


def check_writable(path: FilePath, *, overwrite: bool = True) -> None:
    """Raise now what `write_whole` would, as far as can be told without writing."""
    with _explained(path, _CANNOT_WRITE):
        target = _real(path)
        if not target.parent.is_dir():
            raise _error(errno.ENOENT)
        try:
            mode = target.stat().st_mode
        except FileNotFoundError:
            mode = None
        if mode is not None and (stat.S_ISDIR(mode) or not overwrite):
            raise _error(errno.EISDIR if stat.S_ISDIR(mode) else errno.EEXIST)
        if mode is not None and not stat.S_ISREG(mode):
            raise OSError(say("{file} is a device or a pipe. Give the name of an ordinary file.", file=path))
        # A rename would get round the file's own permissions, and the system lets root write to anything.
        if mode is not None and not (mode & _ANY_WRITE_BIT and os.access(target, os.W_OK)):
            raise PermissionError(
                say("{file} is read-only. Choose another name, or allow writing to it first.", file=path)
            )
        if not os.access(target.parent, os.W_OK):
            raise _error(errno.EACCES)


def write_whole(path: FilePath, data: bytes, *, overwrite: bool = True) -> None:
    """Write beside the target and rename, so that a failure leaves the old file as it was."""
    check_writable(path, overwrite=overwrite)
    target = _real(path)
    _clear_leftovers(target.parent)
    partial = target.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with _explained(path, _CANNOT_WRITE):
            with partial.open("xb") as file:
                with suppress(OSError):  # The target is new, or its disk has no permissions.
                    shutil.copymode(target, partial)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if not overwrite and target.exists():
                raise _error(errno.EEXIST)
        with _explained(path, _CANNOT_REPLACE):
            _replace(partial, target)
    finally:
        with suppress(OSError):
            partial.unlink()


def _replace(partial: Path, target: Path) -> None:
    """Windows refuses while a virus scanner, an indexer or a sync program has either file open for a moment."""
    for seconds in _WAITS:
        with suppress(PermissionError):
            return os.replace(partial, target)
        time.sleep(seconds)
    return os.replace(partial, target)


def _clear_leftovers(folder: Path) -> None:
    """Delete what killed saves have left. A recent file may belong to a save that is under way."""
    with suppress(OSError):
        for name in filter(_PARTIAL.fullmatch, os.listdir(folder)):
            if time.time() - (folder / name).stat().st_mtime > _ABANDONED_SECONDS:
                (folder / name).unlink()


def _located(path: FilePath) -> Path:
    if "\0" in os.fspath(path):
        raise _error(errno.EINVAL)
    return Path(os.path.expanduser(path))


def _real(path: FilePath) -> Path:
    return Path(os.path.realpath(_located(path)))


def _error(code: int) -> OSError:
    return OSError(code, os.strerror(code))


@contextmanager
def _explained(path: FilePath, sentences: _Sentences) -> Iterator[None]:
    """Raise the system's errors again, of the same class and number, as sentences about the user's file."""
    try:
        yield
    except OSError as error:
        if error.strerror is None:
            raise  # It is a sentence already.
        sentence = sentences.get(error.errno, sentences[None])
        folder = os.path.dirname(os.path.abspath(os.path.expanduser(path)))
        explained = type(error)(say(sentence, file=path or ".", folder=folder, cause=error.strerror))
        explained.errno = error.errno
        raise explained from None
