"""Large libraries and the app's other pages. The browser imports each when it is first used, or ahead while idle."""

import importlib
import pkgutil
import sys
import zlib
from collections.abc import Callable, Iterator
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, Final

from kit import views
from kit.words.messages import say

# Each step of work ahead says how many ms the user must have been idle before the next one starts.
_BRIEF: Final = 300
_LONG: Final = 2_000


def inflated(packed: bytes) -> bytes:
    """A script can inflate only asynchronously, and an import cannot wait."""
    return zlib.decompress(packed, wbits=31)


def install_later(name: str, install: Callable[[], bool]) -> None:
    """`import name` then costs nothing. The first use of anything in it calls `install`, and imports it."""
    stand_in = sys.modules[name] = ModuleType(name)

    def load(attribute: str) -> Any:
        if attribute.startswith("__") and attribute != "__path__":
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            if not install():
                raise OSError(say("A part of the site could not be fetched. Check the connection, and try again."))
            importlib.invalidate_caches()
            del sys.modules[name]
        return getattr(importlib.import_module(name), attribute)

    vars(stand_in)["__getattr__"] = load


def compiling(folder: str) -> Iterator[int]:
    """Compiling takes most of a first import. This does it a file at a time, so that clicks get in between."""
    for file in Path(folder).rglob("*.py"):
        yield _BRIEF
        SourceFileLoader("", str(file)).get_code("")


def importing() -> Iterator[int]:
    """A module at a time, so that no page keeps the user waiting when it is first shown."""
    for module in pkgutil.walk_packages(views.__path__, f"{views.__name__}."):
        yield _BRIEF
        importlib.import_module(module.name)
    yield _LONG
    importlib.import_module("networkx").Graph()
