"""What a change of rules does over many games, in plain Python, for a page that has no pandas or scipy.

The intervals are normal ones. Over the lab's thousands of deals they match `kit.compare`'s to three figures.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import compress, product
from math import sqrt
from statistics import NormalDist, covariance, fmean, stdev
from typing import Final, NamedTuple

from kit.rules.settings import Rules
from kit.studies.seat_gaps import SeatGap, SeatShares

BOT: Final = "expert"
DEALS: Final = 2_000
_CONFIDENCE: Final = 0.95
# Any number of players divides it, so each seat does without a piece equally often.
_BATCH: Final = 60
# A piece's worth is measured on the first of the deals.
WORTH_DEALS: Final = 20 * _BATCH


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


class Evenness(NamedTuple):
    """The gap between the seats under each set of rules. `verdict` is 1 if clearly less fair, -1 if fairer, or 0."""

    before: SeatGap
    after: SeatGap
    verdict: int


class Worth(NamedTuple):
    """`points` is how far a player who alone lacks the piece ends behind the others' average, give or take `margin`.

    `placed` is the share of the others who put theirs on the board.
    """

    piece: str
    points: float
    margin: float
    placed: float


class Findings(NamedTuple):
    changes: list[Change]
    # Findings kept by version 0.2 have neither.
    evenness: Evenness | None = None
    worths: Sequence[Worth] = ()


class _Player(NamedTuple):
    """One player's game."""

    score: int
    tolls: int
    fares: int
    turns: int
    placed: frozenset[str]


_Game = list[_Player]


def _play(
    rules: Rules, players: int, bot_name: str, seeds: range, without: tuple[int, str] | None = None
) -> list[_Game]:
    """The games that `kit.new_game` deals from these seeds. Nothing else here reaches the engine."""
    from kit.bots.encoding import tables_to_deal
    from kit.bots.engine import play_games
    from kit.bots.greedy import CompiledBot
    from kit.bots.players import bot

    player, names = bot(bot_name), rules.piece_names
    assert isinstance(player, CompiledBot)
    games = play_games(tables_to_deal(players, rules, without=without), seeds, [player.record] * players)
    return [
        [
            _Player(each.score, each.tolls, each.fares, each.turns, frozenset(compress(names, each.piece_turn)))
            for each in game
        ]
        for game in games
    ]


def _measures(games: list[_Game]) -> dict[tuple[str, int], list[float]]:
    """A value for each game. A tied win is shared."""
    scores = [[each.score for each in game] for game in games]
    measures = {
        (name, 0): [fmean(getattr(each, name) for each in game) for game in games]
        for name in ("tolls", "fares", "turns")
    }
    measures["spread", 0] = [max(game) - min(game) for game in scores]
    for seat in range(len(scores[0])):
        measures["win", seat + 1] = [(game[seat] == max(game)) / game.count(max(game)) for game in scores]
    return measures


def _margin(values: Sequence[float]) -> float:
    return NormalDist().inv_cdf((1 + _CONFIDENCE) / 2) * stdev(values) / sqrt(len(values))


def _evenness(measures: Sequence[dict[tuple[str, int], list[float]]], players: int) -> Evenness:
    wins = {(side, seat): measures[side]["win", seat + 1] for side, seat in product((0, 1), range(players))}
    deals = len(wins[0, 0])
    shares = SeatShares(
        [[fmean(wins[side, seat]) for seat in range(players)] for side in (0, 1)],
        [deals, deals],
        {(one, other): covariance(wins[one], wins[other]) / deals for one, other in product(wins, wins)},
    )
    verdict = shares.is_less_fair(1, 0, _CONFIDENCE) - shares.is_less_fair(0, 1, _CONFIDENCE)
    return Evenness(shares.gap(0, _CONFIDENCE), shares.gap(1, _CONFIDENCE), verdict)


def _doing_without(piece: str, rules: Rules, players: int, bot: str, seeds: range) -> Iterator[tuple[float, float]]:
    """For each deal, how far behind the player without the piece ends, and the share of the others who placed it."""
    for seat in range(players):
        for game in _play(rules, players, bot, seeds[seat::players], (seat, piece)):
            lacking, others = game[seat], game[:seat] + game[seat + 1 :]
            yield fmean(each.score for each in others) - lacking.score, fmean(piece in each.placed for each in others)


def play_both(
    before: Rules,
    after: Rules,
    players: int,
    bot: str,
    seeds: range,
    pieces: dict[str, Rules],
    report: Callable[[float], None],
) -> Findings:
    """That built-in bot plays every seat of each deal under each set of rules. `pieces` says where to weigh which."""
    weighed = seeds[:WORTH_DEALS]
    played: tuple[list[_Game], list[_Game]] = ([], [])
    lacking: dict[str, list[tuple[float, float]]] = {piece: [] for piece in pieces}
    for start in range(0, len(seeds), _BATCH):
        report((2 * start + len(pieces) * min(start, len(weighed))) / (2 * len(seeds) + len(pieces) * len(weighed)))
        for rules, games in zip((before, after), played, strict=True):
            games += _play(rules, players, bot, seeds[start : start + _BATCH])
        for piece, rules in pieces.items() if start < len(weighed) else ():
            lacking[piece] += _doing_without(piece, rules, players, bot, weighed[start : start + _BATCH])
    old, new = map(_measures, played)
    changes = [
        Change(
            *key, fmean(old[key]), fmean(new[key]), _margin([b - a for a, b in zip(old[key], new[key], strict=True)])
        )
        for key in old
    ]
    worths = []
    for piece, deals in lacking.items():
        behind, placed = zip(*deals, strict=True)
        worths.append(Worth(piece, fmean(behind), _margin(behind), fmean(placed)))
    return Findings(changes, _evenness((old, new), players), worths)
