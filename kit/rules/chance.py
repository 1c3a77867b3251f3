"""Chance without a generator: number n of a stream depends only on the seed and n.

The arithmetic is SplitMix64, so a game is the same in any process and Python version.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import Final, TypeVar

Thing = TypeVar("Thing")

MAX_SEED: Final = 2**64 - 1
_STEP = 0x9E3779B97F4A7C15


class Stream(IntEnum):
    """Each use of chance has its own stream, so an expansion does not disturb the rest of the deal."""

    DRAWS = 1
    SET_A = 2
    SET_B = 3
    HANDS = 4
    REPLACED_TILES = 5
    WINGS = 6
    UNKNOWN_CARDS = 7
    UNKNOWN_TILES = 8


def _mix(bits: int) -> int:
    bits &= MAX_SEED
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MAX_SEED
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MAX_SEED
    return bits ^ bits >> 31


@lru_cache(maxsize=64)
def _stream_start(seed: int, stream: int) -> int:
    return _mix(seed + stream * _STEP)


def random_below(bound: int, seed: int, stream: int, n: int) -> int:
    return _mix(_stream_start(seed, stream) + (n + 1) * _STEP) % bound


def shuffled(things: Iterable[Thing], seed: int, stream: int) -> list[Thing]:
    order = list(things)
    for n in range(len(order) - 1):
        other = n + random_below(len(order) - n, seed, stream, n)
        order[n], order[other] = order[other], order[n]
    return order
