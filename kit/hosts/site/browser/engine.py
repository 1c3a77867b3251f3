"""Calling the engine as WebAssembly. It has a memory of its own, so the arguments travel there and back in a frame."""

import ctypes
from collections.abc import Callable
from functools import partial
from struct import Struct
from typing import Any, Final

from kit.bots import engine

# A frame begins with a slot for each argument: a whole number, or an array's offset, its rows and its columns.
SLOT: Final = Struct("<3q")
_ALIGNMENT: Final = 16


def attach(play: Callable[[bytearray], int]) -> None:
    """`play` is that of `static/engine.js`: it runs the engine on a frame, which it changes."""
    engine.run_with(partial(_call, play))


def _call(play: Callable[[bytearray], int], *arguments: Any) -> int:
    frame, arrays = bytearray(SLOT.size * len(arguments)), []
    for index, argument in enumerate(arguments):
        slot = argument, 0, 0
        if not isinstance(argument, int):
            frame += bytes(-len(frame) % _ALIGNMENT)
            slot = len(frame), len(argument), getattr(argument._type_, "_length_", 0)
            arrays.append((len(frame), argument))
            frame += memoryview(argument)
        SLOT.pack_into(frame, index * SLOT.size, *slot)
    result = play(frame)
    for offset, array in arrays:
        ctypes.memmove(array, type(array).from_buffer(frame, offset), ctypes.sizeof(array))
    return result
