"""How functions are compiled: one cached entry point, and inner functions that Python never calls."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from kit.bots.compiled.cache import keep_on_disk
from kit.bots.compiled.linking import INNER_COMPILER

Function = TypeVar("Function", bound=Callable[..., Any])

# numba notices a change only to the file that holds a cached function, not to those that it calls.
_SOURCES = zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))

_njit: Any = numba.njit


def inner(function: Function) -> Function:
    """Leaving out wrappers, reference counts and checks for division by zero shortens the first compilation."""
    unwrapped = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, _njit(function, **unwrapped, _nrt=False, error_model="numpy", pipeline_class=INNER_COMPILER))


def entry_point(function: Function) -> Function:
    """Kept on disk under a name that changes with any source here. It lets other threads run meanwhile."""
    function.__qualname__ += f"_{_SOURCES:08x}"
    dispatcher = _njit(function, nogil=True, no_cfunc_wrapper=True, error_model="numpy")
    if dispatcher is not function:  # NUMBA_DISABLE_JIT leaves it as it is.
        keep_on_disk(dispatcher)
    return cast(Function, dispatcher)
