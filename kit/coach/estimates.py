"""What playouts measure, as plain values and in words."""

import math
from collections.abc import Sequence
from numbers import Real
from typing import NamedTuple

from kit.rules.actions import Turn
from kit.rules.position import Position
from kit.telling.turn_words import turn_words
from kit.words.grammar import capital, quoted
from kit.words.messages import number, say, say_as

_EFFORTS = 0.01, 100


class Estimate(NamedTuple):
    """A mean over playouts and its standard error."""

    mean: float
    error: float

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return 1.96 * self.error


def estimate_from(samples: Sequence[float]) -> Estimate:
    """The `statistics` module is exact, and far too slow for this many."""
    count = len(samples)
    mean = samples[0] if min(samples) == max(samples) else math.fsum(samples) / count
    return Estimate(mean, math.dist(samples, [mean] * count) / math.sqrt((count - 1) * count))


class Shift(NamedTuple):
    """How much more one player ends with after one turn than after another, and the chief cause."""

    player: str
    points: float
    cause: str


class Outlook(NamedTuple):
    """How the playouts of one turn differ from those of another."""

    shifts: Sequence[Shift] = ()
    extra_turns: float = 0


def _with_margin(figure: str, margin: float, decimals: int) -> str:
    """Only a figure that every playout gave goes without one."""
    return f"{figure} ± {number(max(margin, 0.1**decimals), f'.{decimals}f')}" if margin else figure


def signed(points: float, margin: float) -> str:
    """'+2.7 ± 0.5'."""
    return _with_margin(number(round(points, 1) + 0, "+.1f").replace("-", "−"), margin, 1)


def points_phrase(points: float, margin: float) -> str:
    return say_as("a fraction", "{points} points", points=_with_margin(number(points, ".1f"), margin, 1))


def chance(share: float, margin: float = 0) -> str:
    """'56% ± 2'. A chance that is not quite certain is never rounded to certainty."""
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return say("under 1%") if share < 0.5 else say("over 99%")
    return _with_margin(f"{share:.0%}", margin * 100, 0)


def turn_name(position: Position, turn: Turn) -> str:
    return capital(turn_words(position, turn))


def quoted_turn(position: Position, turn: Turn) -> str:
    return say_as("a turn", "“{turn}”", turn=turn_name(position, turn))


def checked_effort(effort: object) -> float:
    least, most = _EFFORTS
    if isinstance(effort, bool) or not isinstance(effort, Real) or not least <= float(effort) <= most:
        raise ValueError(f"effort must be a number from {least} to {most}, not {quoted(effort)}.")
    return float(effort)
