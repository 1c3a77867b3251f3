"""What playouts measure, as plain values and in words."""

import math
from collections.abc import Sequence
from numbers import Real
from operator import mul
from typing import NamedTuple

from kit.words.grammar import quoted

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
    count, total = len(samples), sum(samples)
    squares = max(0, sum(map(mul, samples, samples)) - total * total / count)
    return Estimate(total / count, math.sqrt(squares / (count - 1) / count))


class Shift(NamedTuple):
    """How much more one player ends with after one turn than after another, and the chief cause."""

    player: str
    points: float
    cause: str


class Outlook(NamedTuple):
    """How the playouts of one turn differ from those of another."""

    shifts: Sequence[Shift] = ()
    extra_turns: float = 0


def _with_margin(figure: str, margin: str) -> str:
    return f"{figure} ± {margin}" if float(margin) else figure


def signed(points: float, margin: float) -> str:
    """'+2.7 ± 0.5'."""
    return _with_margin(f"{round(points, 1) + 0:+.1f}".replace("-", "−"), f"{margin:.1f}")


def points_phrase(points: float, margin: float) -> str:
    return f"{_with_margin(f'{points:.1f}', f'{margin:.1f}')} points"


def chance(share: float, margin: float) -> str:
    """'56% ± 2'. A chance that is not quite certain is never rounded to certainty."""
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return "under 1%" if share < 0.5 else "over 99%"
    return _with_margin(f"{share:.0%}", f"{max(margin * 100, margin > 0):.0f}")


def checked_effort(effort: object) -> float:
    least, most = _EFFORTS
    if isinstance(effort, bool) or not isinstance(effort, Real) or not least <= float(effort) <= most:
        raise ValueError(f"effort must be a number from {least} to {most}, not {quoted(effort)}.")
    return float(effort)
