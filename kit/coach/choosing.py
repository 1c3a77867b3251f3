"""Finding the best turns: a race between the likely ones and, near the end, a closer look at the leaders."""

from collections.abc import Sequence

from kit.coach.options import distinct, options, refinements
from kit.coach.trials import ENDGAME, Trials, playouts_for, spaces_left
from kit.rules.actions import Turn

_LEADERS = 4
_REFINING_STEPS = 3
# Many refinements are tried, so one must be this many standard errors ahead to replace the plainer turn.
_CLEARLY = 3


def best_turns(trials: Trials, work: float, *, keep: int, also: Sequence[Turn] = (), effort: float = 1) -> list[Turn]:
    """Up to `keep` turns, best first. Those in `also` take part in the race, and stand for any that equal them."""
    position = trials.view.position
    turns, playouts = distinct(position, [*also, *options(trials.view)]), playouts_for(position, work * effort)
    if spaces_left(position) <= ENDGAME:
        playouts //= 4
        trials.choose_styles(turns, playouts)
        leaders = trials.race(turns, playouts, keep=max(keep, _LEADERS), most=effort / 5)
        turns = distinct(position, [*leaders, *(_refined(trials, turn, playouts // len(leaders)) for turn in leaders)])
        trials.choose_styles(turns, 2 * playouts)
    return trials.race(turns, playouts, keep=keep, most=effort)


def _refined(trials: Trials, turn: Turn, playouts: int) -> Turn:
    for _ in range(_REFINING_STEPS):
        others = refinements(trials.view.position, turn)
        trials.share_styles(turn, others)
        trials.run([turn, *others], min(200, playouts // _REFINING_STEPS // (len(others) + 1)))
        gains = {other: trials.gain(other, turn) for other in others}
        better = [other for other, gain in gains.items() if gain.mean > _CLEARLY * gain.error]
        if not better:
            break
        turn = max(better, key=lambda other: gains[other].mean)
    return turn
