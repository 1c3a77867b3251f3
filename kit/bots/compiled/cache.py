"""Keeping compiled code on disk. It only saves time, so no fault in it may stop a game."""
# mypy: allow-untyped-calls

import pickle
import zlib
from contextlib import suppress
from typing import Any

from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps


class _WithChecksum(CompileResultCacheImpl):
    """Damaged machine code can unpickle well, and then crash the process."""

    def reduce(self, cres: Any) -> tuple[int, bytes]:
        packed = dumps(super().reduce(cres))
        return zlib.crc32(packed), packed

    def rebuild(self, target_context: Any, payload: tuple[int, bytes]) -> Any:
        checksum, packed = payload
        return super().rebuild(target_context, pickle.loads(packed)) if zlib.crc32(packed) == checksum else None


class _ForgivingCache(FunctionCache):
    _impl_class = _WithChecksum

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):
            super().save_overload(sig, data)


def keep_on_disk(dispatcher: Any) -> None:
    """Like numba's `cache=True`, but damaged files are replaced, and with nowhere to write it does without."""
    with suppress(RuntimeError, OSError):
        dispatcher._cache = _ForgivingCache(dispatcher.py_func)  # noqa: SLF001 - numba has no public hook.
