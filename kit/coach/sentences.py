"""The coach's figures and verdicts in words."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.rules.position import Position
from kit.telling.events import result
from kit.words.grammar import counted, listed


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


def hint_verdict(leaders: Sequence[str], lead: tuple[float, float] | None) -> str:
    """`leaders` cannot be told apart. `lead` is the first's gain over the second, and its margin."""
    names = listed(f"“{turn}”" for turn in leaders)
    if lead is None:
        return f"{names} is the only turn to consider."
    if len(leaders) == 1:
        return f"{names} is best, by {points_phrase(*lead)}."
    return f"Too close to call: {names}."


def loss_phrase(loss: float, margin: float, wins: tuple[float, float]) -> str:
    """`wins` are the chances after the better turn and after the one played."""
    chances = f", and wins {wins[1]:.0%} of the time where the better turn wins {wins[0]:.0%}"
    return f"loses {points_phrase(loss, margin)}{chances if wins[0] - wins[1] >= 0.02 else ''}"


def attempt_verdict(solved: bool, behind: float, margin: float, *, improves: bool) -> str:
    if solved:
        return f"Solved: that is {'even better than' if behind < -margin else 'about as good as'} the coach's turn."
    start = "Better than what was played, but still" if improves else "No better:"
    return f"{start} {points_phrase(behind, margin)} behind the coach's turn."


def review_verdict(end: Position, decisions: int, mistakes: int) -> str:
    found = f"{counted(mistakes, 'mistake') if mistakes else 'No clear mistake'} in {counted(decisions, 'decision')}."
    return f"{result(end)} {found}" if end.is_over else found
