"""Large libraries, which the browser imports when they are first used."""

import importlib
import io
import os
import sys
import zipfile
from collections.abc import Callable, Iterator
from importlib.machinery import SourceFileLoader
from types import ModuleType
from typing import Any

from kit.words.messages import say


def _unpacking(archive: bytes, folder: str) -> Iterator[str]:
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        for name in files.namelist():
            # Kept bytecode counts only if its source has the same date as when it was compiled.
            os.utime(path := files.extract(name, folder), (0, 0))
            yield path


def compiling(archive: bytes, folder: str) -> Iterator[None]:
    """Compiling takes most of a first import. This does it ahead, a file at a time, so that clicks get in between."""
    for path in _unpacking(archive, folder):
        if path.endswith(".py"):
            SourceFileLoader("", path).get_code("")
        yield


def install_later(name: str, fetch: Callable[[], bytes | None], folder: str) -> None:
    """`import name` then costs nothing, and the first use of anything in it fetches and imports it."""
    stand_in = sys.modules[name] = ModuleType(name)

    def load(attribute: str) -> Any:
        if attribute.startswith("__") and attribute != "__path__":
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            if (archive := fetch()) is None:
                raise OSError(say("A part of the site could not be fetched. Check the connection, and try again."))
            list(_unpacking(archive, folder))
            importlib.invalidate_caches()
            del sys.modules[name]
        return getattr(importlib.import_module(name), attribute)

    vars(stand_in)["__getattr__"] = load
