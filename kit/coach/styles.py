"""How each side plays on in the playouts of an endgame.

The expert looks one turn ahead, and near the end most of the skill is in plans that take longer, such as when to
finish. So each side is given the style that serves it best: the expert's own, or a greedy one that hurries or lingers.
A style is fixed before the playouts and sees nothing hidden, so any player could follow it.
"""

from collections.abc import Callable
from functools import cache
from operator import neg, sub
from typing import Final

from kit.bots.compiled.table import Record
from kit.bots.greedy import EXPERT, greedy_bot
from kit.coach.estimates import estimate_from

_HURRY = {"pace": 10, "toll": 0, "patience": 0}
_LINGER = {"pace": -0.6, "toll": 0, "front": 0, "arrival": 0}
STYLES: Final = (
    EXPERT.record,
    greedy_bot({"buying": False}).record,
    greedy_bot({**_HURRY, "buying": False}).record,
    greedy_bot({**_HURRY, "hand": 100}).record,
    greedy_bot({**_LINGER, "buying": False}).record,
    greedy_bot({**_LINGER}).record,
)
# `best_seating` tries at most this many pairs of styles.
PAIRS_TRIED: Final = 3 * len(STYLES)
# The expert's own style is kept unless another is this many standard errors better.
_CLEARLY = 2


def seating(players: int, seat: int, own: int = 0, others: int = 0) -> list[Record]:
    """A bot for each seat, given the style of this seat and that of the others."""
    return [STYLES[own if each == seat else others] for each in range(players)]


def _best(leads: list[list[float]]) -> int:
    def assured_gain(index: int) -> float:
        gain = estimate_from(list(map(sub, leads[index], leads[0])))
        return gain.mean - _CLEARLY * gain.error

    return max(range(len(leads)), key=assured_gain)


def best_seating(players: int, seat: int, leads_with: Callable[[list[Record]], list[float]]) -> list[Record]:
    """This seat picks a style, the opponent answers, and this seat picks again. Several opponents stay expert."""
    styles = range(len(STYLES))

    @cache
    def leads(own: int, others: int) -> list[float]:
        return leads_with(seating(players, seat, own, others))

    own = _best([leads(style, 0) for style in styles])
    others = _best([list(map(neg, leads(own, style))) for style in styles]) if players == 2 else 0
    return seating(players, seat, _best([leads(style, others) for style in styles]), others)
