"""Trying turns by playing the game out from them, many times, on guesses at what the player cannot see."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kit.bots.compiled import games
from kit.bots.compiled.table import Array
from kit.bots.encoding import opening_of, tables_to_sample
from kit.bots.engine import NO_ACTIONS, play_games
from kit.bots.greedy import GREEDY, CompiledBot
from kit.rules.actions import Turn
from kit.rules.chance import MAX_SEED
from kit.rules.dealing import colours_of, deal
from kit.rules.settings import Rules
from kit.rules.view import View


class Playouts:
    """Playouts from one view. Preparing takes longer than a playout, so keep one to ask for more of the same.

    Give each thread its own. `own_bot` plays on for the view's player.
    """

    def __init__(self, view: View, seed: int = 0, *, own_bot: CompiledBot = GREEDY) -> None:
        self._position = view.position
        self._tables = tables_to_sample(view.position)
        self._bots = np.concatenate(
            [(own_bot if each == view.player else GREEDY).record for each in view.position.players]
        )
        self._seed = np.uint64(seed & MAX_SEED)
        self._openings: dict[Turn, Array] = {(): NO_ACTIONS}

    def scores(self, turn: Turn, count: int, *, first: int = 0) -> NDArray[np.int32]:
        """The final scores of playouts `first` to `first + count - 1`: a row for each, a column for each seat."""
        # An odd multiplier keeps the playouts of neighbouring seeds apart.
        seeds = self._seed + np.arange(first, first + count, dtype=np.uint64) * np.uint64(0xD1342543DE82EF95)
        scores: NDArray[np.int32] = self.tallies(turn, self._bots, seeds)["score"].copy()
        return scores

    def tallies(self, turn: Turn, bots: Array, seeds: Array) -> Array:
        """By playout and seat, the final score and how it came about, when these bots play on: a playout a seed."""
        if turn not in self._openings:
            self._openings[turn] = opening_of(self._position, turn)
        return play_games(self._tables, seeds, bots, self._openings[turn])


def play_out(view: View, turns: Sequence[Turn], playouts: int, *, seed: int = 0, first: int = 0) -> NDArray[np.int32]:
    """Final scores, indexed by turn, playout and seat, when `greedy` plays every seat after each of these turns.

    Playout n has the same hidden cards, covered tiles and luck of the draw for every turn, so compare turns playout
    by playout. `greedy` finishes a turn that is left open, such as a purchase alone, or the empty turn `()`.
    Named draws are ignored, and an illegal turn raises IllegalMove. Other threads run meanwhile.

    >>> import kit
    >>> from kit.bots.candidates import candidate_turns
    >>> view = kit.new_game(3, seed=1).position.view()
    >>> play_out(view, candidate_turns(view)[:2], 100).shape
    (2, 100, 3)
    """
    table = Playouts(view, seed)
    return np.stack([table.scores(turn, playouts, first=first) for turn in turns])


def warm_up() -> None:
    """Compile now (about 17 s, once for each installation), or load what was compiled before."""
    view = deal(colours_of(2), Rules(), seed=0).view()
    GREEDY.ranked_moves(view)
    play_out(view, [()], 1)


def is_warm() -> bool:
    return bool(getattr(games.play_games, "signatures", True))


def leads(scores: NDArray[np.int32], seat: int) -> NDArray[np.int32]:
    """That seat's score less the best of the others. Seats are the last axis."""
    lead: NDArray[np.int32] = scores[..., seat] - np.delete(scores, seat, axis=-1).max(axis=-1)
    return lead


def wins(scores: NDArray[np.int32]) -> NDArray[np.float64]:
    """1 for the highest score and 0 for the others; a tie is shared. Seats are the last axis."""
    is_best = scores == scores.max(axis=-1, keepdims=True)
    shares: NDArray[np.float64] = is_best / is_best.sum(axis=-1, keepdims=True)
    return shares
