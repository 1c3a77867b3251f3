"""The expert's networks on disk: for 2, 3 and 4 players in turn, each layer as little-endian 16-bit floats."""

import struct
from collections.abc import Iterator
from ctypes import c_float, sizeof
from functools import cache
from pathlib import Path
from typing import Final

from kit.bots.compiled.table import NETWORK, SEATS, WIDTHS, Array

FILE: Final = Path(__file__).with_name("expert.bin")
_LAYERS = ("first", "second", "third", "biases")


def blank_networks() -> Array:
    return (NETWORK * (SEATS - 1))(*[NETWORK(widths=WIDTHS)] * (SEATS - 1))


def _layers(networks: Array) -> Iterator[Array]:
    """Each as one row of numbers, in the networks' own memory."""
    for network in (NETWORK * (SEATS - 1)).from_buffer(networks):
        for layer in (getattr(network, name) for name in _LAYERS):
            yield (c_float * (sizeof(layer) // sizeof(c_float))).from_buffer(layer)


def save_networks(networks: Array, file: Path) -> None:
    file.write_bytes(b"".join(struct.pack(f"<{len(layer)}e", *layer) for layer in _layers(networks)))


@cache
def trained_networks(file: Path = FILE) -> Array:
    networks, saved = blank_networks(), file.read_bytes()
    for layer in _layers(networks):
        layer[:], saved = struct.unpack_from(f"<{len(layer)}e", saved), saved[2 * len(layer) :]
    if saved:
        raise ValueError(f"{file} was trained for other features than the engine's.")
    return networks
