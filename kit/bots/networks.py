"""The expert's networks on disk: one for each number of players, as 16-bit floats."""

from functools import cache
from pathlib import Path
from typing import Final

import numpy as np

from kit.bots.compiled.table import NETWORK, SEATS, WIDTHS, Array

FILE: Final = Path(__file__).with_name("expert.npz")
_LAYERS = ("first", "second", "third", "biases")


def blank_networks() -> Array:
    networks = np.zeros(SEATS - 1, NETWORK)
    networks["widths"] = WIDTHS
    return networks


def save_networks(networks: Array, file: Path) -> None:
    with file.open("wb") as stream:
        np.savez_compressed(stream, **{name: networks[name].astype("<f2") for name in _LAYERS})


@cache
def trained_networks(file: Path = FILE) -> Array:
    networks = blank_networks()
    with np.load(file) as saved:
        for name in _LAYERS:
            networks[name] = saved[name]
    return networks
