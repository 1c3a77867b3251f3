"""Trying turns by playing the game out from them, many times, on guesses at what the player cannot see."""

from collections.abc import Sequence
from operator import sub
from typing import Final

from kit.bots.compiled.table import Array, Record
from kit.bots.encoding import opening_of, tables_to_sample
from kit.bots.engine import NO_ACTIONS, NO_LIMIT, Played, by_seat, play
from kit.bots.greedy import GREEDY, CompiledBot
from kit.rules.actions import Turn
from kit.rules.chance import MAX_SEED
from kit.rules.dealing import colours_of, deal
from kit.rules.settings import Rules
from kit.rules.view import View

# For each seat, its final score in each playout.
Scores = Sequence[Sequence[int]]

# An odd step keeps the playouts of neighbouring seeds apart.
_STEP: Final = 0xD1342543DE82EF95


class Playouts:
    """Playouts from one view. Preparing takes longer than a playout, so keep one to ask for more of the same.

    Give each thread its own. `own_bot` plays on for the view's player.
    """

    def __init__(self, view: View, seed: int = 0, *, own_bot: CompiledBot = GREEDY) -> None:
        self._position = view.position
        self._tables = tables_to_sample(view.position)
        self._bots = [(own_bot if each == view.player else GREEDY).record for each in view.position.players]
        self._seed = seed
        self._openings: dict[Turn, Array] = {(): NO_ACTIONS}

    def scores(self, turn: Turn, count: int, *, first: int = 0) -> Scores:
        """The final scores of playouts `first` to `first + count - 1`, when `greedy` plays on after the turn.

        Playout n has the same hidden cards, covered tiles and luck of the draw for every turn, so compare turns playout
        by playout. `greedy` finishes a turn that is left open, such as a purchase alone, or the empty turn `()`.
        Named draws are ignored, and an illegal turn raises IllegalMove. Other threads run meanwhile.

        >>> import kit
        >>> [len(seat) for seat in Playouts(kit.new_game(3, seed=1).position.view()).scores((), 100)]
        [100, 100, 100]
        """
        return by_seat(self.play(turn, self._bots, self.seeds(count, first=first)).tallies, "score")

    def seeds(self, count: int, *, first: int = 0) -> list[int]:
        """The luck of playouts `first` to `first + count - 1`."""
        return [(self._seed + n * _STEP) & MAX_SEED for n in range(first, first + count)]

    def play(
        self,
        turn: Turn,
        bots: Sequence[Record],
        seeds: Sequence[int],
        *,
        horizon: int = NO_LIMIT,
        crossings: Array = (),
    ) -> Played:
        """A playout for each seed, in which these bots play on. The options are those of `engine.play`."""
        if turn not in self._openings:
            self._openings[turn] = opening_of(self._position, turn)
        return play(self._tables, seeds, bots, self._openings[turn], horizon=horizon, crossings=crossings)


def warm_up() -> None:
    """Compile now (about half a minute, once for each installation), or load what was compiled before."""
    view = deal(colours_of(2), Rules(), seed=0).view()
    GREEDY.ranked_moves(view)
    Playouts(view).scores((), 1)


def leads(scores: Scores, seat: int) -> list[int]:
    """In each playout, that seat's score less the best of the others."""
    others = [each for other, each in enumerate(scores) if other != seat]
    return list(map(sub, scores[seat], map(max, *others) if len(others) > 1 else others[0]))


def wins(scores: Scores, seat: int) -> list[float]:
    """In each playout, 1 if that seat has the highest score and 0 if not. A tie is shared."""
    return [
        1.0 if lead > 0 else 0.0 if lead else 1 / sum(each[n] == scores[seat][n] for each in scores)
        for n, lead in enumerate(leads(scores, seat))
    ]
