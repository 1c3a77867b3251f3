"""The same numbers as kit.rules.chance, so that a seed gives the same game in both engines."""

from typing import Any, Final

import numpy as np

from kit.bots.compiled.jit import inner
from kit.bots.compiled.table import Record
from kit.rules.chance import Stream

DRAWS: Final = np.int64(Stream.DRAWS)
SET_A: Final = np.int64(Stream.SET_A)
HANDS: Final = np.int64(Stream.HANDS)
REPLACED_TILES: Final = np.int64(Stream.REPLACED_TILES)
WINGS: Final = np.int64(Stream.WINGS)
UNKNOWN_CARDS: Final = np.int64(Stream.UNKNOWN_CARDS)
# The first of four streams, one for each seat.
OWN_DRAWS: Final = 20

_STEP = np.uint64(0x9E3779B97F4A7C15)


@inner
def _mix(bits: Any) -> Any:
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@inner
def random_bits(seed: Any, stream: Any, n: Any) -> Any:
    return _mix(_mix(seed + np.uint64(stream) * _STEP) + np.uint64(n + 1) * _STEP)


@inner
def random_below(bound: Any, seed: Any, stream: Any, n: Any) -> Any:
    return np.int64(random_bits(seed, stream, n) % np.uint64(bound))


@inner
def shuffle(table: Record, count: Any, stream: Any) -> None:
    """Leave the numbers below `count` in `table.order`, shuffled."""
    order = table.order
    for n in range(count):
        order[n] = n
    for n in range(count - 1):
        other = n + random_below(count - n, table.seed, stream, n)
        order[n], order[other] = order[other], order[n]
