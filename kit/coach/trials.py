"""Measuring turns by playouts, with the error of each measurement."""

import math
from collections.abc import Sequence
from copy import copy
from functools import partial
from operator import sub
from typing import Final

from kit.bots.compiled.table import Array, Record
from kit.bots.engine import by_seat, joined
from kit.bots.playouts import Playouts, leads, wins
from kit.coach.estimates import Estimate, Outlook, Shift, estimate_from
from kit.coach.styles import PAIRS_TRIED, best_seating, seating
from kit.rules.actions import Turn
from kit.rules.chance import random_below
from kit.rules.position import Position
from kit.rules.view import View

# With so few spaces left, playouts are short and steady enough for a closer look.
ENDGAME: Final = 40
# Fewer playouts than this say little about their own error, and more than this add nothing that is shown.
_FEWEST = 24
_MOST = 5_000
# What moves a score: each cause with the tallies that add to it and those that take from it.
_CAUSES = {
    "tiles": (["collected"], []),
    "tolls": ([], ["tolls", "fares", "waste"]),
    "fares": (["fares_earned"], []),
}


def _changes(first: Array, second: Array, name: str, seat: int) -> list[int]:
    """In each playout that both have, how much greater that tally is in the first."""
    return list(map(sub, by_seat(first, name)[seat], by_seat(second, name)[seat]))


def _mean(samples: Sequence[float]) -> float:
    return sum(samples) / len(samples)


def spaces_left(position: Position) -> int:
    """How far the figures of the player who is nearest to finishing still have to go, together."""
    path = position.path
    return min(sum(len(path) + 1 - path.number(place) for place in seat.figures) for seat in position.seats)


def playouts_for(position: Position, work: float) -> int:
    """How many playouts this much work buys. A playout is the shorter, the nearer the end.

    Work is counted from the position and never by the clock, so that an answer is the same on any machine.
    """
    return round(work / (40 + len(position.seats) * spaces_left(position)))


def _cause(first: Array, second: Array, seat: int, change: float) -> str:
    """What adds most to this change in one player's score. Whatever the tallies leave over is cards."""

    def rise(names: list[str]) -> float:
        return sum(_mean(_changes(first, second, name, seat)) for name in names)

    parts = {cause: rise(added) - rise(taken) for cause, (added, taken) in _CAUSES.items()}
    parts["cards"] = change - sum(parts.values())
    return max(parts, key=lambda cause: parts[cause] * change)


class Trials:
    """Playouts of one player's turns. Playout n has the same luck for every turn, so they are compared in pairs."""

    def __init__(self, view: View, seed: int) -> None:
        self.view = view
        self._seed, self._batch = seed, 1
        self._playouts = Playouts(view)
        self._players, self._seat = len(view.position.seats), view.position.players.index(view.player)
        # The bots that play on after each turn, where they are not all plain greedy.
        self._seatings: dict[Turn, list[Record]] = {}
        # For each turn, by playout and seat: the final score, and how it came about.
        self._tallies: dict[Turn, Array] = {}

    def afresh(self) -> "Trials":
        """Trials with other luck. A turn that was picked for doing well must be measured on these."""
        fresh = copy(self)
        fresh.change_luck()
        return fresh

    def change_luck(self) -> None:
        self._batch, self._tallies = self._batch + 1, {}

    def _seeds(self, batch: int, count: int) -> range:
        first = random_below(2**63, self._seed, batch, 0)
        return range(first, first + count)

    def choose_styles(self, turns: Sequence[Turn], playouts: int) -> None:
        """In an endgame, settle how each side plays on after each turn. That takes about this many playouts in all."""
        if spaces_left(self.view.position) > ENDGAME:
            return
        seeds = self._seeds(0, min(max(playouts // len(turns) // PAIRS_TRIED, _FEWEST), _MOST // 10))

        def leads_with(turn: Turn, bots: list[Record]) -> list[int]:
            return leads(by_seat(self._playouts.play(turn, bots, seeds).tallies, "score"), self._seat)

        for turn in turns:
            self._seatings[turn] = best_seating(self._players, self._seat, partial(leads_with, turn))
            self._tallies.pop(turn, None)

    def measure(self, turns: Sequence[Turn], count: int) -> None:
        """Give a few turns the same care: their styles, and then this many playouts each."""
        self.choose_styles(turns, count * len(turns))
        self.run(turns, count)

    def share_styles(self, turn: Turn, others: Sequence[Turn]) -> None:
        for other in others:
            self._seatings.setdefault(other, self._seatings[turn])

    def run(self, turns: Sequence[Turn], count: int) -> None:
        """Bring each turn up to this many playouts. The empty turn leaves the choice to greedy."""
        seeds, plain = self._seeds(self._batch, max(count, _FEWEST)), seating(self._players, self._seat)
        for turn in turns:
            had = self._tallies.get(turn, ())
            more = self._playouts.play(turn, self._seatings.get(turn, plain), seeds[len(had) :]).tallies
            self._tallies[turn] = joined(had, more) if had else more

    def _scores(self, turn: Turn) -> list[list[int]]:
        return by_seat(self._tallies[turn], "score")

    def lead(self, turn: Turn) -> Estimate:
        return estimate_from(leads(self._scores(turn), self._seat))

    def win(self, turn: Turn) -> Estimate:
        return estimate_from(wins(self._scores(turn), self._seat))

    def chances(self, turn: Turn) -> list[float]:
        """Every player's chance of winning."""
        return [_mean(wins(self._scores(turn), seat)) for seat in range(self._players)]

    def gain(self, turn: Turn, over: Turn) -> Estimate:
        """How much greater the lead is after one turn than after the other."""
        first, second = (leads(self._scores(each), self._seat) for each in (turn, over))
        return estimate_from(list(map(sub, first, second)))

    def outlook(self, turn: Turn, over: Turn) -> Outlook:
        """Where that gain comes from: the clear changes in the final scores of the player and the chief rival."""
        first, second = self._tallies[turn], self._tallies[over]
        players, scores = self.view.position.players, self._scores(over)
        rival = max(set(range(len(players))) - {self._seat}, key=lambda seat: sum(scores[seat]))
        found = []
        for seat in (self._seat, rival):
            change = estimate_from(_changes(first, second, "score", seat))
            if abs(change.mean) > max(change.margin, 0.5):
                found.append(Shift(players[seat], change.mean, _cause(first, second, seat, change.mean)))
        return Outlook(found, _mean(_changes(first, second, "turns", self._seat)))

    def ranked(self, turns: Sequence[Turn]) -> list[Turn]:
        """By lead, and at equal leads by the chance of winning."""
        return sorted(turns, key=lambda turn: (-self.lead(turn).mean, -self.win(turn).mean))

    def race(self, turns: Sequence[Turn], playouts: int, *, keep: int, most: float = 1) -> list[Turn]:
        """The best `keep` turns, best first. Each round has an equal share of the playouts and drops the worse half.

        `most` scales the limit on the playouts of any one turn.
        """
        halvings = max(0, math.ceil(math.log2(len(turns) / keep)))
        rounds, count = halvings + (keep > 1 or not halvings), 0
        for _ in range(rounds):
            count += min(playouts // len(turns), round(_MOST * most)) // rounds
            self.run(turns, count)
            turns = self.ranked(turns)[: max(keep, math.ceil(len(turns) / 2))]
        return list(turns)
