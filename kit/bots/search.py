"""The search bot: it plays its likely turns out, and spends its budget on those that keep doing well."""

import math
from random import Random
from typing import Final

from kit.bots.candidates import candidate_turns
from kit.bots.compiled.table import SWITCHES
from kit.bots.greedy import check_turn, greedy_bot
from kit.bots.playouts import Playouts, leads
from kit.rules.actions import Turn
from kit.rules.view import View
from kit.words.arguments import one_of, whole_number

PLAYOUTS: Final = 10_000
_MOST_PLAYOUTS = 10_000_000
# Greedy's own turn is usually good, so it starts this many points up: it takes evidence to overrule it.
_HEAD_START = 30


class SearchBot:
    """`playouts` is the most that one decision may use. The switches are greedy's."""

    def __init__(self, settings: dict[str, object]) -> None:
        known = ("playouts", *SWITCHES)
        chosen = {one_of(name, "a setting of search", known): value for name, value in settings.items()}
        self.playouts = whole_number(chosen.pop("playouts", PLAYOUTS), "playouts", 1, _MOST_PLAYOUTS)
        self._greedy = greedy_bot(chosen)
        changes = [f"playouts={self.playouts}"] if self.playouts != PLAYOUTS else []
        changes += [f"{name}=False" for name in SWITCHES if not chosen.get(name, True)]
        self.__name__ = f"search({', '.join(changes)})" if changes else "search"

    def __call__(self, view: View, rng: Random) -> Turn:
        """Successive halving: each round has an equal share of the budget, and drops the worse half of the turns."""
        check_turn(view)
        table, seat = (
            Playouts(view, rng.getrandbits(64), own_bot=self._greedy),
            view.position.players.index(view.player),
        )
        turns = candidate_turns(view, own_bot=self._greedy)
        totals = dict.fromkeys(turns, 0) | {turns[0]: _HEAD_START}
        rounds, played = math.ceil(math.log2(len(turns))), 0
        for _ in range(rounds):
            count = self.playouts // rounds // len(turns)
            for turn in turns:
                totals[turn] += sum(leads(table.scores(turn, count, first=played), seat))
            played += count
            turns = sorted(turns, key=lambda turn: -totals[turn])[: math.ceil(len(turns) / 2)]
        return turns[0]

    def __repr__(self) -> str:
        return f"<Bot {self.__name__}>"
