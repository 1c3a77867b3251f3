"""The engine's records as numpy sees them. A browser has no numpy, so nothing that the site runs imports this."""

import ctypes
from functools import cache
from typing import Any

import numpy as np

from kit.bots.compiled.table import Array


def _unwrapped(kind: Any) -> tuple[Any, tuple[int, ...]]:
    """What an array holds, and its shape."""
    shape: tuple[int, ...] = ()
    while issubclass(kind, ctypes.Array):
        kind, shape = kind._type_, (*shape, kind._length_)
    return kind, shape


@cache
def _dtype(kind: Any) -> Any:
    """numpy's own conversion makes arrays of arrays where numba wants one shape."""
    if not issubclass(kind, ctypes.Structure):
        return np.dtype(kind)
    fields = [(name, *_unwrapped(field)) for name, field, *_ in kind._fields_]
    return np.dtype([(name, _dtype(field), shape) for name, field, shape in fields], align=True)


def as_numpy(records: Array) -> Array:
    """A view of the same memory, with fields by name: `as_numpy(tallies)["score"]` is by game and seat."""
    kind, shape = _unwrapped(type(records))
    return np.ndarray(shape, _dtype(kind), records)
