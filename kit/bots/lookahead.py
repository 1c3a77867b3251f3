"""Bots for which `expert` plays on to the player's next turn, and its network says how that game will end."""

import math
from random import Random
from typing import Final

from kit.bots.candidates import candidate_turns
from kit.bots.compiled.table import VICTORY
from kit.bots.engine import by_seat
from kit.bots.greedy import EXPERT, expert_bot
from kit.bots.playouts import Playouts
from kit.bots.screening import likely_turns
from kit.bots.search import PlayoutBot
from kit.rules.actions import Turn
from kit.rules.position import Position
from kit.rules.view import View

_MOVES: Final = 8
# The expert's own turn is usually good, so it starts this many points up: it takes evidence to overrule it.
_HEAD_START = 20


def next_own_turn(position: Position) -> int:
    """The horizon at which the player to move has played again."""
    return len(position.seats) + 1


class LookaheadBot(PlayoutBot):
    kind, usual_playouts, make_own_bot = "lookahead", 1_000, staticmethod(expert_bot)

    def candidates(self, view: View) -> list[Turn]:
        return candidate_turns(view, moves=_MOVES, own_bot=self.own_bot)

    def choose(self, view: View, rng: Random) -> Turn:
        position = view.position
        table, seat = Playouts(view, rng.getrandbits(64)), position.players.index(view.player)
        bots = [(self.own_bot if each == view.player else EXPERT).record for each in position.players]

        def total_worth(turn: Turn, count: int, first: int) -> float:
            ends = table.play(turn, bots, table.seeds(count, first=first), horizon=next_own_turn(position)).outlooks
            return math.fsum(by_seat(ends, "lead")[seat]) + VICTORY * math.fsum(by_seat(ends, "win")[seat])

        return self.race(self.candidates(view), total_worth, _HEAD_START)


class ForesightBot(LookaheadBot):
    """It also plays out the best of all placements and flights, as the coach does."""

    kind, usual_playouts = "foresight", 1_500

    def candidates(self, view: View) -> list[Turn]:
        return likely_turns(view, moves=_MOVES, own_bot=self.own_bot)
