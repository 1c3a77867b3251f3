"""What is a placement worth against keeping the piece? An estimate, from the same games played with and without it."""

from collections.abc import Sequence
from copy import copy
from math import sqrt
from operator import sub
from statistics import fmean
from typing import Final, NamedTuple

from kit.analysis.playing_on import Report, Sampling
from kit.rules.events import Placed
from kit.rules.path import Gap
from kit.rules.position import Position
from kit.rules.view import View

GAMES: Final = 400
# A margin from fewer games would itself be too unsure.
LEAST_GAMES: Final = 30


class Worth(NamedTuple):
    """The change in the final lead over the average opponent, and in the chance of winning, with 95% margins."""

    points: float
    margin: float
    wins: float
    wins_margin: float

    @property
    def verdict(self) -> int:
        """1 if placing is clearly better than keeping, -1 if it is clearly worse, and else 0."""
        return (self.points > self.margin) - (self.points < -self.margin)


def find_worths(view: View, spots: Sequence[tuple[str, Gap]], sampling: Sampling, report: Report) -> list[Worth]:
    """For each piece and gap, as if it were the view's player's turn.

    Only that piece differs: either way the player may buy, and spends nothing else before the next turn.
    """
    from kit.bots.engine import by_seat
    from kit.bots.playouts import Playouts, wins

    start = view.position.replace(turn=view.player, bought=view.position.bought and view.position.turn == view.player)
    seat, others = start.players.index(view.player), len(start.seats) - 1
    bots = [copy(sampling.player.record) for _ in start.seats]
    bots[seat].from_turn = max(2, bots[seat].from_turn)
    placed = [Placed(view.player, piece, gap.first, gap).apply(start) for piece, gap in spots]

    def played(done: int, position: Position) -> tuple[list[float], list[float]]:
        """Each game's lead and share of the win."""
        seen = View(view.player, position.replace(bought=start.bought))

        def play(first: int, count: int) -> list[list[int]]:
            playouts = Playouts(seen, sampling.seed)
            return by_seat(playouts.play((), bots, playouts.seeds(count, first=first)).tallies, "score")

        batches = sampling.in_batches(play, lambda share: report((done + share) / (len(spots) + 1)))
        games = [game for scores in batches for game in zip(*scores, strict=True)]
        leads = [game[seat] - (sum(game) - game[seat]) / others for game in games]
        return leads, [share for scores in batches for share in wins(scores, seat)]

    results = [played(*each) for each in enumerate([start, *placed] if spots else [])]
    return [Worth(*_change(leads, results[0][0]), *_change(shares, results[0][1])) for leads, shares in results[1:]]


def _change(placing: Sequence[float], keeping: Sequence[float]) -> tuple[float, float]:
    changes = list(map(sub, placing, keeping))
    mean, count = fmean(changes), len(changes)
    return mean, 1.96 * sqrt(sum((change - mean) ** 2 for change in changes) / (count - 1) / count)
