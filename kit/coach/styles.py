"""How each side plays on in the playouts of an endgame.

Greedy does not weigh when to end the game, and near the end that is most of the skill. So each side is given the
style that serves it best. A style is fixed before the playouts and sees nothing hidden, so any player could follow it.
"""

from collections.abc import Callable
from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from kit.bots.compiled.table import Array
from kit.bots.greedy import GREEDY, greedy_bot

_HURRY = {"pace": 10, "toll": 0, "patience": 0}
_LINGER = {"pace": -0.6, "toll": 0, "front": 0, "arrival": 0}
STYLES: Final = (
    GREEDY.record,
    greedy_bot({"buying": False}).record,
    greedy_bot({**_HURRY, "buying": False}).record,
    greedy_bot({**_HURRY, "hand": 100}).record,
    greedy_bot({**_LINGER, "buying": False}).record,
    greedy_bot({**_LINGER}).record,
)
# `best_seating` tries at most this many pairs of styles.
PAIRS_TRIED: Final = 3 * len(STYLES)
# Greedy's own style is kept unless another is this many standard errors better.
_CLEARLY = 2


def seating(players: int, seat: int, own: int = 0, others: int = 0) -> Array:
    """A bot for each seat, given the style of this seat and that of the others."""
    return np.concatenate([STYLES[own if each == seat else others] for each in range(players)])


def _best(leads: list[NDArray[np.float64]]) -> int:
    def assured_gain(index: int) -> float:
        gains = leads[index] - leads[0]
        return float(gains.mean() - _CLEARLY * gains.std() / np.sqrt(len(gains)))

    return max(range(len(leads)), key=assured_gain)


def best_seating(players: int, seat: int, leads_with: Callable[[Array], NDArray[np.float64]]) -> Array:
    """This seat picks a style, the opponent answers, and this seat picks again. Several opponents stay greedy."""
    styles = range(len(STYLES))

    @cache
    def leads(own: int, others: int) -> NDArray[np.float64]:
        return leads_with(seating(players, seat, own, others))

    own = _best([leads(style, 0) for style in styles])
    others = _best([-leads(own, style) for style in styles]) if players == 2 else 0
    return seating(players, seat, _best([leads(style, others) for style in styles]), others)
