"""Bots for which `expert` plays on to the player's next turn, and its network says how that game will end."""

import math
from random import Random
from typing import Final

from kit.bots.candidates import candidate_turns
from kit.bots.compiled.table import VICTORY
from kit.bots.engine import NO_LIMIT, by_seat
from kit.bots.greedy import EXPERT, expert_bot
from kit.bots.playouts import Playouts
from kit.bots.screening import likely_turns
from kit.bots.search import PlayoutBot
from kit.rules.actions import Turn
from kit.rules.position import Position
from kit.rules.view import View

_MOVES: Final = 8
# With so few spaces left, playouts are short enough to finish, and steady enough for a closer look.
_ENDGAME: Final = 30
# The expert's own turn is usually good, so it starts this many points up: it takes evidence to overrule it.
_HEAD_START = 20


def next_own_turn(position: Position) -> int:
    """The horizon at which the player to move has played again."""
    return len(position.seats) + 1


def spaces_left(position: Position) -> int:
    """How far the figures of the player who is nearest to finishing still have to go, together."""
    path = position.path
    return min(sum(len(path) + 1 - path.number(place) for place in seat.figures) for seat in position.seats)


def is_endgame(position: Position) -> bool:
    return spaces_left(position) <= _ENDGAME


def horizon_for(position: Position) -> int:
    """How far the coach plays a turn out."""
    return NO_LIMIT if is_endgame(position) else next_own_turn(position)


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
