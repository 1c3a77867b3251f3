"""The `rng` that a bot is handed."""

import random
from typing import Any

from kit.bots.compiled.table import CHOICES
from kit.rules.chance import random_below

_WORD = 64


class SeatRandom(random.Random):
    """A `random.Random` whose numbers depend only on the game's seed and the seat, as the compiled bots' do.

    It also carries the number of `turns` played so far, which `from_turn` needs and a view does not hold.
    """

    turns = 0

    def __init__(self, seed: int = 0, seat: int = 0) -> None:
        self._stream = CHOICES + seat
        super().__init__(seed)

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._seed = a if isinstance(a, int) else random.Random(a).getrandbits(_WORD)
        self._used = 0

    def getrandbits(self, k: int) -> int:
        bits, words = 0, -(-k // _WORD)
        for _ in range(words):
            bits = bits << _WORD | random_below(1 << _WORD, self._seed, self._stream, self._used)
            self._used += 1
        return bits >> (words * _WORD - k)

    def random(self) -> float:
        return self.getrandbits(53) / 2**53

    def getstate(self) -> tuple[Any, ...]:
        return self._seed, self._stream, self._used

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._seed, self._stream, self._used = state
