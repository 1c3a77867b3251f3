"""The opponents, from easy to hard. Their compiled code is loaded only when one is asked to play."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from kit.rules.actions import Advance, Turn
from kit.rules.dealing import deal_unknowns
from kit.rules.position import Position
from kit.rules.view import View

if TYPE_CHECKING:
    from kit.bots.players import Bot

_EASY_CHOICE = 4


def easy(view: View, rng: Random) -> Turn:
    """Greedy, but it takes any of its few best moves. It errs as a beginner does, and a random bot does not."""
    from kit.bots.greedy import GREEDY

    turn = GREEDY(view, rng)
    if isinstance(turn[0], Advance) and not turn[0].choices:
        return (rng.choice(GREEDY.ranked_moves(view)[:_EASY_CHOICE])[0],)
    return turn


def opponent(level: str | Bot) -> Bot:
    """The bot for a level. A user's own bot stands for itself."""
    from kit.bots.players import bot

    if not isinstance(level, str):
        return level
    return easy if level == "easy" else bot({"medium": "greedy", "hard": "foresight"}[level])


def opponent_turn(level: str | Bot, position: Position, seed: int, drawn: int) -> Turn:
    """Its whole turn in a game with this seed, `drawn` cards in. Asked again, it plays the same."""
    from kit.bots.turn_taking import ask

    dealt = deal_unknowns(position, seed) if position.has_unknowns else position
    return ask(opponent(level), dealt, Random(f"{seed} {drawn}"), seed, drawn)[0]
