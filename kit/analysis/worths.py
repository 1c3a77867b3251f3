"""What is using a piece or a wing in this turn worth, against keeping it? An estimate, made as the hint's is."""

from collections.abc import Collection, Iterator, Sequence
from copy import copy
from itertools import islice
from math import sqrt
from operator import sub
from statistics import fmean
from typing import Final, NamedTuple

from kit.analysis.playing_on import Report, Sampling
from kit.graphs.options import WING
from kit.rules.actions import Advance, Put, Turn
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.view import View

GAMES: Final = 400
# A margin from fewer games would itself be too unsure.
LEAST_GAMES: Final = 30
# How many turns are tried for each use of a piece, and for keeping them all.
_TURNS_EACH: Final = 2
_TURNS_KEEPING: Final = 8


class Worth(NamedTuple):
    """The change in the final lead over the best opponent, and in the chance of winning, with 95% margins."""

    points: float
    margin: float
    wins: float
    wins_margin: float

    @property
    def verdict(self) -> int:
        """1 if using the piece is clearly better than keeping it, -1 if it is clearly worse, and else 0."""
        clear = max(self.margin, 0.5)
        return (self.points > clear) - (self.points < -clear)


class Spending(NamedTuple):
    """A piece placed at one space, or a WING flown over the gap at each. With no piece, everything is kept."""

    piece: str = ""
    spaces: tuple[int, ...] = ()
    after_the_move: bool = False


class Use(NamedTuple):
    """`turn` is the best that was found with this spending. It has no move where the hand is not known."""

    spending: Spending
    turn: Turn
    worth: Worth


def find_uses(view: View, pieces: Collection[str], sampling: Sampling, report: Report) -> list[Use]:
    """Keeping everything, and then each way to use one of these pieces, the best first.

    It is taken to be the view's player's turn. A spending's turn is picked on some games and measured on others.
    """
    from kit.bots.engine import NO_LIMIT, by_seat
    from kit.bots.lookahead import horizon_for
    from kit.bots.playouts import Playouts

    is_known = UNKNOWN_CARD not in view.me.cards
    # A placement closes buying, so where the bot has to choose the move, it may not buy when it keeps the piece either.
    bought = not is_known or (view.position.bought and view.position.turn == view.player)
    view = View(view.player, view.position.replace(turn=view.player, bought=bought))
    seat, playouts = view.position.players.index(view.player), Playouts(view, sampling.seed)
    bots = [copy(sampling.player.record) for _ in view.position.seats]
    bots[seat].from_turn = max(2, bots[seat].from_turn)
    # The expert's network knows only how the expert's games end.
    horizon = horizon_for(view.position) if sampling.is_expert else NO_LIMIT

    def played(turn: Turn, count: int, first: int = 0) -> tuple[list[float], list[float]]:
        """Each game's lead and share of the win."""
        ends = playouts.play(turn, bots, playouts.seeds(count, first=first), horizon=horizon).outlooks
        return by_seat(ends, "lead")[seat], by_seat(ends, "win")[seat]

    candidates: dict[Spending, list[Turn]] = {}
    for turn in _whole_turns(view, sampling) if is_known else _placements_alone(view):
        if (spending := _spending(view, turn)).piece in ("", *pieces):
            candidates.setdefault(spending, []).append(turn)
    tried = {}
    for done, (spending, turns) in enumerate(candidates.items(), 1):
        trial = sampling.games // (2 if spending.piece else 1)
        best = max(turns, key=lambda turn: sum(played(turn, trial, sampling.games)[0])) if turns[1:] else turns[0]
        tried[spending] = best, *played(best, sampling.games)
        report(done / len(candidates))
    _, kept_leads, kept_wins = tried[Spending()]
    uses = [
        Use(spending, turn, Worth(*_change(leads, kept_leads), *_change(wins, kept_wins)))
        for spending, (turn, leads, wins) in tried.items()
    ]
    return sorted(uses, key=lambda use: (bool(use.spending.piece), -use.worth.points))


def _whole_turns(view: View, sampling: Sampling) -> Iterator[Turn]:
    from kit.bots.candidates import candidate_turns
    from kit.bots.screening import screened_turns

    own = candidate_turns(view, moves=_TURNS_KEEPING, own_bot=sampling.player)
    screened = list(screened_turns(view, moves_each=_TURNS_EACH))
    keeping = dict.fromkeys(turn for turn in (*screened, *own) if not _spending(view, turn).piece)
    yield from islice(keeping, 2 * _TURNS_KEEPING)
    yield from (turn for turn in screened if turn not in keeping)


def _placements_alone(view: View) -> Iterator[Turn]:
    yield ()
    for piece in dict.fromkeys(view.me.pieces_in_hand):
        yield from ((Put(piece, gap.first),) for gap in view.position.path.gaps)


def _spending(view: View, turn: Turn) -> Spending:
    path = view.position.path
    for index, action in enumerate(turn):
        if isinstance(action, Put):
            # A space that the move floods may join a gap that is there already.
            gaps = filter(None, (path.gap_at(action.space + step) for step in (0, -1, 1)))
            return Spending(action.piece, (next((gap.first for gap in gaps), action.space),), index > 0)
        if isinstance(action, Advance) and action.choices:
            return Spending(WING, tuple(space for space, _ in action.choices))
    return Spending()


def _change(using: Sequence[float], keeping: Sequence[float]) -> tuple[float, float]:
    changes = list(map(sub, using, keeping))
    mean, count = fmean(changes), len(changes)
    return mean, 1.96 * sqrt(sum((change - mean) ** 2 for change in changes) / (count - 1) / count)
