"""Finding the best turns: a race between the likely ones, and then a closer look at the leaders."""

from collections.abc import Sequence

from kit.bots.lookahead import is_endgame
from kit.coach.options import distinct, options, recombinations, refinements
from kit.coach.trials import Trials, playouts_for
from kit.rules.actions import Turn

_LEADERS = 4
_REFINING_STEPS = 3
# The second race has this many times fewer playouts than the first.
_SECOND_RACE = 4
# Many refinements are tried, so one must be this many standard errors ahead to replace the plainer turn.
_CLEARLY = 3


def best_turns(trials: Trials, work: float, *, keep: int, also: Sequence[Turn] = (), effort: float = 1) -> list[Turn]:
    """Up to `keep` turns, best first. Those in `also` take part in the race, and stand for any that equal them."""
    position = trials.view.position
    turns, playouts = distinct(position, [*also, *options(trials.view)]), playouts_for(position, work * effort)
    if is_endgame(position):
        playouts //= 4
        trials.choose_styles(turns, playouts)
        leaders = trials.race(turns, playouts, keep=max(keep, _LEADERS), most=effort / 5)
        refined = [_refined(trials, turn, playouts // len(leaders)) for turn in leaders]
        turns = distinct(position, [*also, *leaders, *refined])
        trials.choose_styles(turns, 2 * playouts)
        return trials.race(turns, playouts, keep=keep, most=effort)
    leaders = trials.race(turns, playouts, keep=keep, most=effort)
    # The screening can misjudge a piece by a point or so. That matters to a hint, but not to a review's one best turn.
    untried = distinct(position, [*turns, *recombinations(position, leaders)])[len(turns) :] if keep > 1 else []
    if untried:
        rivals = trials.race(untried, playouts // _SECOND_RACE, keep=1, most=effort)
        trials.run(rivals, trials.count(leaders[0]))
        return trials.ranked([*leaders, *rivals])[:keep]
    return leaders


def _refined(trials: Trials, turn: Turn, playouts: int) -> Turn:
    for _ in range(_REFINING_STEPS):
        others = refinements(trials.view.position, turn)
        trials.share_styles(turn, others)
        trials.run([turn, *others], min(200, playouts // _REFINING_STEPS // (len(others) + 1)))
        better = [other for other in others if _is_clearly_better(trials, other, turn)]
        if not better:
            break
        turn = trials.ranked(better)[0]
    return turn


def _is_clearly_better(trials: Trials, turn: Turn, other: Turn) -> bool:
    gain = trials.gain(turn, other)
    return trials.wins_more(turn, other) or (gain.mean > _CLEARLY * gain.error and not trials.wins_more(other, turn))
