"""What a change of rules does over many games, in plain Python, for a page that has no pandas or scipy.

The figures are those of `kit.compare` on the same deals.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Final, NamedTuple

from kit.rules.settings import Rules

BOT: Final = "expert"
DEALS: Final = 2_000
_BATCH: Final = 50
_TALLIES: Final = ("score", "tolls", "fares", "turns")

# For each of _TALLIES, a number for each game and seat.
Tallies = dict[str, list[Sequence[int]]]


class Change(NamedTuple):
    """A measure's mean under each set of rules, and half the width of the 95% interval of their difference.

    `measure` is "tolls" or "fares" (owed by a player in a game), "turns", "spread", or "win" for one `seat`.
    """

    measure: str
    seat: int
    before: float
    after: float
    margin: float

    @property
    def difference(self) -> float:
        return self.after - self.before

    @property
    def is_clear(self) -> bool:
        return abs(self.difference) > self.margin


def _play(rules: Rules, players: int, bot_name: str, seeds: range) -> Tallies:
    """The games that `kit.new_game` deals from these seeds. Nothing else here reaches the engine."""
    from kit.bots.encoding import tables_to_deal
    from kit.bots.engine import by_seat, play_games
    from kit.bots.greedy import CompiledBot
    from kit.bots.players import bot

    player = bot(bot_name)
    assert isinstance(player, CompiledBot)
    tallies = play_games(tables_to_deal(players, rules), seeds, [player.record] * players)
    return {name: list(zip(*by_seat(tallies, name), strict=True)) for name in _TALLIES}


def _measures(tallies: Tallies) -> dict[tuple[str, int], list[float]]:
    """A value for each game. A tied win is shared."""
    scores = tallies["score"]
    measures = {(name, 0): list(map(fmean, tallies[name])) for name in ("tolls", "fares", "turns")}
    measures["spread", 0] = [max(game) - min(game) for game in scores]
    for seat in range(len(scores[0])):
        measures["win", seat + 1] = [(game[seat] == max(game)) / game.count(max(game)) for game in scores]
    return measures


def _margin(differences: Sequence[float]) -> float:
    """Student's t, by its expansion about the normal quantile: right to four decimals from 30 deals on."""
    z, freedom = NormalDist().inv_cdf(0.975), len(differences) - 1
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    t += (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    return t * stdev(differences) / sqrt(len(differences))


def play_both(
    before: Rules, after: Rules, players: int, bot: str, seeds: range, report: Callable[[float], None]
) -> list[Change]:
    """That built-in bot plays every seat of each deal, once under each set of rules."""
    played: list[Tallies] = [{name: [] for name in _TALLIES} for _ in (before, after)]
    for start in range(0, len(seeds), _BATCH):
        report(start / len(seeds))
        for rules, tallies in zip((before, after), played, strict=True):
            for name, games in _play(rules, players, bot, seeds[start : start + _BATCH]).items():
                tallies[name] += games
    old, new = map(_measures, played)
    return [
        Change(
            *key, fmean(old[key]), fmean(new[key]), _margin([b - a for a, b in zip(old[key], new[key], strict=True)])
        )
        for key in old
    ]
