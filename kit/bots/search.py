"""Bots that play their likely turns out, and spend their budget on those that keep doing well."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import ClassVar

from kit.bots.candidates import candidate_turns
from kit.bots.compiled.table import SWITCHES
from kit.bots.greedy import CompiledBot, check_turn, greedy_bot
from kit.bots.playouts import Playouts, leads
from kit.rules.actions import Turn
from kit.rules.view import View
from kit.words.arguments import one_of, whole_number

_MOST_PLAYOUTS = 10_000_000
# Greedy's own turn is usually good, so it starts this many points up: it takes evidence to overrule it.
_HEAD_START = 30


class PlayoutBot(ABC):
    """`playouts` is the most that one decision may use. The switches go to `own_bot`, which plays on for it."""

    kind: ClassVar[str]
    usual_playouts: ClassVar[int]
    make_own_bot: ClassVar["staticmethod[[dict[str, object]], CompiledBot]"]

    def __init__(self, settings: dict[str, object]) -> None:
        known = ("playouts", *SWITCHES)
        chosen = {one_of(name, f"a setting of {self.kind}", known): value for name, value in settings.items()}
        self.playouts = whole_number(chosen.pop("playouts", self.usual_playouts), "playouts", 1, _MOST_PLAYOUTS)
        self.own_bot = self.make_own_bot(chosen)
        changes = [f"playouts={self.playouts}"] if self.playouts != self.usual_playouts else []
        changes += [f"{name}=False" for name in SWITCHES if not chosen.get(name, True)]
        self.__name__ = f"{self.kind}({', '.join(changes)})" if changes else self.kind

    def __call__(self, view: View, rng: Random) -> Turn:
        check_turn(view)
        return self.choose(view, rng)

    @abstractmethod
    def choose(self, view: View, rng: Random) -> Turn: ...

    def race(self, turns: list[Turn], total: Callable[[Turn, int, int], float], head_start: float) -> Turn:
        """Successive halving: each round has an equal share of the budget, and drops the worse half of the turns.

        `total(turn, count, first)` adds up so many playouts, from the one numbered `first`.
        """
        totals = dict.fromkeys(turns, 0.0) | {turns[0]: head_start}
        rounds, played = math.ceil(math.log2(len(turns))), 0
        for _ in range(rounds):
            count = self.playouts // rounds // len(turns)
            for turn in turns:
                totals[turn] += total(turn, count, played)
            played += count
            turns = sorted(turns, key=lambda turn: -totals[turn])[: math.ceil(len(turns) / 2)]
        return turns[0]

    def __repr__(self) -> str:
        return f"<Bot {self.__name__}>"


class SearchBot(PlayoutBot):
    """`greedy` plays each game to its end."""

    kind, usual_playouts, make_own_bot = "search", 10_000, staticmethod(greedy_bot)

    def choose(self, view: View, rng: Random) -> Turn:
        table = Playouts(view, rng.getrandbits(64), own_bot=self.own_bot)
        seat = view.position.players.index(view.player)

        def total_lead(turn: Turn, count: int, first: int) -> float:
            return sum(leads(table.scores(turn, count, first=first), seat))

        return self.race(candidate_turns(view, own_bot=self.own_bot), total_lead, _HEAD_START)
