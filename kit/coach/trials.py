"""Measuring turns by playouts, with the error of each measurement.

`expert` plays on in every seat. A playout stops when the player has played again, and the expert's network then says
how the game will end. Near the end it is played right out.
"""

import math
from collections.abc import Sequence
from copy import copy
from functools import partial
from operator import sub

from kit.bots.compiled.table import Array, Record
from kit.bots.engine import NO_LIMIT, by_seat
from kit.bots.lookahead import is_endgame, next_own_turn, spaces_left
from kit.bots.playouts import Playouts
from kit.coach.causes import outlook_of
from kit.coach.estimates import Estimate, Outlook, estimate_from
from kit.coach.styles import PAIRS_TRIED, best_seating, seating
from kit.rules.actions import Turn
from kit.rules.chance import random_below
from kit.rules.position import Position
from kit.rules.view import View

# Fewer playouts than this say little about their own error, and more than this add nothing that is shown.
_FEWEST = 24
_MOST = 2_000
_SPACES_A_TURN = 8
# A clearly better chance of winning is this many standard errors better, and by at least so much. The network's own
# error is not among the standard errors, so it takes more where the network judges.
_CLEARLY = 3
_BETTER_CHANCE, _BETTER_CHANCE_AT_THE_END = 0.03, 0.01
# The leader was picked from many, so it must lead by more than the usual two standard errors, and by enough to matter.
_APART = 2.5
_TRIFLE, _TRIFLE_AT_THE_END = 0.5, 0.25


def playouts_for(position: Position, work: float, *, whole: bool = False) -> int:
    """How many playouts this much work buys, or how many that go on to the `whole` game's end.

    Work is counted from the position and never by the clock, so that an answer is the same on any machine.
    """
    players = len(position.seats)
    rounds = 1 + (spaces_left(position) / _SPACES_A_TURN if whole or is_endgame(position) else 0)
    return round(work / (rounds * players * (players + 1)))


def chances(position: Position, seed: int, work: float) -> tuple[float, ...]:
    """Every player's chance of winning: what each expects after two more rounds, scaled to add up to 1."""
    if winners := position.winners():
        return tuple((colour in winners) / len(winners) for colour in position.players)
    players, count = len(position.seats), min(max(playouts_for(position, work), _FEWEST), _MOST)
    playouts = Playouts(View(position.player().colour, position), seed)
    horizon = NO_LIMIT if is_endgame(position) else 2 * players
    played = playouts.play((), seating(players, 0), playouts.seeds(count), horizon=horizon)
    totals = [math.fsum(each) for each in by_seat(played.outlooks, "win")]
    return tuple(total / math.fsum(totals) for total in totals)


class Trials:
    """Playouts of one player's turns. Playout n has the same luck for every turn, so they are compared in pairs.

    With `whole`, they go on to the end of the game, however far that is.
    """

    def __init__(self, view: View, seed: int, *, whole: bool = False) -> None:
        self.view = view
        self._seed, self._batch = seed, 1
        self._playouts = Playouts(view)
        self._players, self._seat = len(view.position.seats), view.position.players.index(view.player)
        self.is_whole = whole or is_endgame(view.position)
        # The bots that play on after each turn, where they are not all the expert.
        self._seatings: dict[Turn, list[Record]] = {}
        # For each turn, by playout: the player's lead, and share of the win.
        self._leads: dict[Turn, list[float]] = {}
        self._wins: dict[Turn, list[float]] = {}
        self._whole_games: dict[tuple[Turn, int], Array] = {}

    def afresh(self) -> "Trials":
        """Trials with other luck. A turn that was picked for doing well must be measured on these."""
        fresh = copy(self)
        fresh.change_luck()
        return fresh

    def change_luck(self) -> None:
        self._batch, self._leads, self._wins, self._whole_games = self._batch + 1, {}, {}, {}

    def _seeds(self, batch: int, count: int) -> range:
        first = random_below(2**63, self._seed, batch, 0)
        return range(first, first + max(count, _FEWEST))

    def _bots(self, turn: Turn) -> list[Record]:
        return self._seatings.get(turn) or seating(self._players, self._seat)

    def choose_styles(self, turns: Sequence[Turn], playouts: int) -> None:
        """In an endgame, settle how each side plays on after each turn. That takes about this many playouts in all."""
        if not (turns and is_endgame(self.view.position)):
            return
        seeds = self._seeds(0, min(playouts // len(turns) // PAIRS_TRIED, _MOST // 10))

        def leads_with(turn: Turn, bots: list[Record]) -> list[float]:
            return by_seat(self._playouts.play(turn, bots, seeds).outlooks, "lead")[self._seat]

        for turn in turns:
            self._seatings[turn] = best_seating(self._players, self._seat, partial(leads_with, turn))
            self._leads[turn], self._wins[turn] = [], []

    def measure(self, turns: Sequence[Turn], count: int) -> None:
        """Give a few turns the same care: their styles, and then this many playouts each."""
        self.choose_styles(turns, count * len(turns))
        self.run(turns, count)

    def share_styles(self, turn: Turn, others: Sequence[Turn]) -> None:
        for other in others:
            self._seatings.setdefault(other, self._seatings[turn])

    def run(self, turns: Sequence[Turn], count: int) -> None:
        """Bring each turn up to this many playouts."""
        seeds = self._seeds(self._batch, count)
        horizon = NO_LIMIT if self.is_whole else next_own_turn(self.view.position)
        for turn in turns:
            leads, wins = self._leads.setdefault(turn, []), self._wins.setdefault(turn, [])
            ends = self._playouts.play(turn, self._bots(turn), seeds[len(leads) :], horizon=horizon).outlooks
            leads += by_seat(ends, "lead")[self._seat]
            wins += by_seat(ends, "win")[self._seat]

    @property
    def tried(self) -> list[Turn]:
        return list(self._leads)

    def count(self, turn: Turn) -> int:
        return len(self._leads[turn])

    def lead(self, turn: Turn) -> Estimate:
        return estimate_from(self._leads[turn])

    def win(self, turn: Turn) -> Estimate:
        return estimate_from(self._wins[turn])

    def gain(self, turn: Turn, over: Turn) -> Estimate:
        """How much greater the lead is after one turn than after the other."""
        return estimate_from(list(map(sub, self._leads[turn], self._leads[over])))

    def leads_more(self, turn: Turn, than: Turn) -> bool:
        """Whether its lead is clearly the greater."""
        gain = self.gain(turn, than)
        return gain.mean > max(_APART * gain.error, _TRIFLE_AT_THE_END if self.is_whole else _TRIFLE)

    def wins_more(self, turn: Turn, than: Turn) -> bool:
        """Whether its chance of winning is clearly the better."""
        gain = estimate_from(list(map(sub, self._wins[turn], self._wins[than])))
        enough = _BETTER_CHANCE_AT_THE_END if self.is_whole else _BETTER_CHANCE
        return gain.mean >= enough and gain.mean > _CLEARLY * gain.error

    def outlook(self, turn: Turn, over: Turn, work: float) -> Outlook:
        """Where one turn's gain over the other comes from. Only whole games can tell, so each is played so often."""
        count = min(playouts_for(self.view.position, work, whole=True), _MOST // 4)
        for each in (turn, over):
            if (each, count) not in self._whole_games:
                played = self._playouts.play(each, self._bots(each), self._seeds(self._batch, count))
                self._whole_games[each, count] = played.tallies
        return outlook_of(self.view, self._whole_games[turn, count], self._whole_games[over, count])

    def ranked(self, turns: Sequence[Turn]) -> list[Turn]:
        """By lead, but a turn that clearly wins more often than the next in line goes before it."""
        wins = {turn: self.win(turn).mean for turn in turns}
        waiting, ranked = sorted(wins, key=lambda turn: (-self.lead(turn).mean, -wins[turn])), []
        while waiting:
            best = waiting[0]
            for turn in waiting:
                if wins[turn] > wins[best] and self.wins_more(turn, best):
                    best = turn
            waiting.remove(best)
            ranked.append(best)
        return ranked

    def race(self, turns: Sequence[Turn], playouts: int, *, keep: int, most: float = 1) -> list[Turn]:
        """The best `keep` turns, best first. Each round has an equal share of the playouts and drops the worse half.

        `most` scales the limit on the playouts of any one turn.
        """
        halvings = max(0, math.ceil(math.log2(len(turns) / keep)))
        rounds, count = halvings + (keep > 1 or not halvings), 0
        for _ in range(rounds):
            count += min(playouts // len(turns), round(_MOST * most)) // rounds
            self.run(turns, count)
            ranked = self.ranked(turns)
            turns = ranked[: max(keep, math.ceil(len(ranked) / 2))]
            # A better chance takes more playouts to show than a better lead, so the likeliest winner stays in.
            likeliest = max(ranked, key=lambda turn: self.win(turn).mean)
            if likeliest not in turns and len(turns) > 1:
                turns = [*turns[:-1], likeliest]
        return list(turns)
