"""What will it cost as the path sinks? An estimate, from games played to the end."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor
from operator import add
from statistics import fmean
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from kit.analysis.answer import Answer, Records
from kit.analysis.playing_on import Report, Sampling, asker, checked_sampling, unheard
from kit.graphs.cheapest import cheapest_evacuation
from kit.graphs.getting_home import home_costs
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.view import View
from kit.telling.drawings import Drawing
from kit.telling.markup import Markup, html
from kit.telling.overlay import GapNote, Overlay, Tag
from kit.telling.phrases import pieces_name, who
from kit.words.grammar import sentences
from kit.words.messages import mark, number, say

if TYPE_CHECKING:
    from kit.analysis.tables import Table

GAMES: Final = 1_000
COVERAGE: Final = 0.8
EXACTLY: Final = mark(
    "The exact figure is the least that all three figures owe over the path as it lies, when the player spends their "
    "pieces and wings."
)
# The board labels this many tiles at most, and only where a figure can expect to pay this much.
_MOST_LABELS: Final = 6
_WORTH_A_LABEL: Final = 0.3
# A lesser chance would put a ripple on nearly every tile.
_WORTH_DRAWING: Final = 0.1


class Water(NamedTuple):
    """One space for one player: the `chance` of crossing it as water, and the mean `toll` and `cost` of doing so."""

    space: int
    chance: float
    toll: float
    cost: float

    @property
    def expected(self) -> float:
        return self.chance * self.cost

    @property
    def price(self) -> str:
        return f"≈{number(round(self.cost, 1), 'g')}"


class Prospect(NamedTuple):
    """What a player still owes: exactly, `now` and when `spending` pieces, and as estimated.

    `waters` leaves out the spaces that were never met.
    """

    player: str
    now: int
    mean: float
    low: int
    high: int
    spending: int
    waters: tuple[Water, ...]


@dataclass(frozen=True)
class Forecast(Answer):
    """A row for each player. `opens` has, by space, the chance that it lies in a gap at some time."""

    view: View
    sampling: Sampling
    rows: tuple[Prospect, ...]
    opens: Mapping[int, float]

    @property
    def position(self) -> Position:
        return self.view.position

    @property
    def player(self) -> str:
        return self.view.player

    @property
    def own(self) -> Prospect:
        return self.rows[self.position.players.index(self.player)]

    @property
    def reads_hand(self) -> bool:
        return any(card != UNKNOWN_CARD for card in self.view.me.cards)

    @property
    def assumes(self) -> str:
        counted = say(
            "It counts the tolls and fares owed from now on, the settlement's too. Every player spends pieces and "
            "wings as the bot sees fit. Fares earned and waste are not counted."
        )
        return sentences(say(EXACTLY), self.sampling.sentence(self.view), counted)

    @property
    def sentence(self) -> str:
        return home_sentence(self.position, self.player)

    @property
    def estimate(self) -> str:
        return self.row_estimate(self.own)

    def row_estimate(self, row: Prospect) -> str:
        if self.position.is_over:
            return ""
        return say(
            "As it sinks and everyone spends their pieces, {player} will owe about {mean:.1f} "
            "({low} to {high} in 8 games out of 10).",
            player=who(self.position, row.player),
            mean=row.mean,
            low=row.low,
            high=row.high,
        )

    def key(self, row: Prospect) -> str:
        """How to read the board."""
        if self.position.is_over:
            return ""
        return say(
            "The higher the water on a tile, the likelier {player} is to find a gap there. "
            "On the dearest, “60% ≈3” is that chance, and what a figure then pays on average.",
            player=who(self.position, row.player),
        )

    def overlay(self, row: Prospect) -> Overlay:
        """The tiles that may be water when that player gets there, and what today's gaps will cost by then."""
        path = self.position.path
        sinking = [water for water in row.waters if path.top(water.space)]
        labelled: dict[int, Water] = {}
        for water in sorted(sinking, key=lambda water: -water.expected):
            # Neighbours are mostly one gap, and their labels would collide.
            if water.expected >= _WORTH_A_LABEL and not {water.space - 1, water.space + 1} & labelled.keys():
                labelled[water.space] = water
        met = {water.space: water for water in row.waters}
        return Overlay(
            floods={water.space: water.chance for water in sinking if water.chance >= _WORTH_DRAWING},
            tags=[Tag(each.space, f"{each.chance:.0%} {each.price}") for each in [*labelled.values()][:_MOST_LABELS]],
            notes=[GapNote(gap, met[gap.first].price) for gap in path.gaps if gap.first in met],
        )

    def pictures(self) -> list[Drawing]:
        return [Drawing(self.position, self.overlay(self.own), sentences(*self.findings, self.key(self.own)))]

    def picture(self) -> Markup:
        return super().picture() + html("<p>{}</p>", self.key(self.own))

    def records(self) -> Records:
        return Records(["player", "now", "mean", "low", "high", "spending"], [row[:-1] for row in self.rows])

    def spaces(self) -> Records:
        rows = [
            (row.player, water.space, self.opens[water.space], water.chance, water.toll, water.cost)
            for row in self.rows
            for water in row.waters
        ]
        return Records(["player", "space", "opens", "chance", "toll", "cost"], rows)


def home_sentence(position: Position, colour: str) -> str:
    if position.is_over:
        return say("The game is over.")
    plan = cheapest_evacuation(position, player=colour, spend="all")
    slots = {"player": who(position, colour), "cost": plan.cost}
    if not plan.spent:
        return say("As the path lies, getting home costs {player} {cost}.", **slots)
    return say(
        "As the path lies, getting home costs {player} {cost} with the {pieces}, and {more} without.",
        pieces=pieces_name(plan.spent),
        more=home_costs(position)[colour],
        **slots,
    )


def home_cost_spending(position: Position, colour: str) -> int:
    return cheapest_evacuation(position, player=colour, spend="all").cost


def forecast(
    position: Position | HasPosition,
    *,
    player: str | None = None,
    games: int = GAMES,
    bot: object = "expert",
    seed: int = 0,
) -> Table:
    """What each player will still owe as the path sinks, beside today's figure, and where the gaps will be.

    It is an estimate: a bot plays the game to its end many times, from what one player can see.

    Parameters
    ----------
    position : Position, Game or View
        A game stands for its current position. Covered tiles, the deck and the other hands are never looked at.
    player : str, optional
        Whose view is taken, and whose way the board shows. By default, the player whose turn it is.
    games : int
        How many games to play, up to 100,000.
    bot : str or bot
        Who plays on in every seat: "expert", "greedy" or "random", with any settings, or such a `kit.bot`.
    seed : int
        The same seed gives the same forecast.

    Returns
    -------
    pandas.DataFrame
        A row for each `player`, with the tolls and fares still to be owed. Over the path as it lies they are exact:
        `now` spends no piece, and `spending` spends the player's pieces and wings. The estimates spend them too, so
        compare those with `spending`: the `mean`, and the range from `low` to `high` that holds 80% of the games. It
        draws the board. `.spaces` has a row for each player and space that they may cross as water: the chance that a
        gap ever `opens` there, the `chance` that they meet it, and its mean `toll` and `cost` then. `.assumes` says
        what it assumes.

    Raises
    ------
    ValueError
        If the player is not in the game, the bot is not one of the fast ones, a number is out of range, or the path
        is too long for the built-in bots.
    TypeError
        If `position` is neither a position nor a game.

    Examples
    --------
    >>> import kit
    >>> blue = kit.forecast(kit.new_game(seed=1), games=200).iloc[0]
    >>> blue["player"], bool(blue["now"] < blue["low"] < blue["mean"] < blue["high"])
    ('blue', True)
    """
    from kit.analysis.tables import frame_of

    view = position_of(position).view(asker(position, player))
    found = find_forecast(view, checked_sampling(games, bot, seed))
    return found.public("position", spaces=frame_of(found.spaces()))


def find_forecast(view: View, sampling: Sampling, report: Report = unheard) -> Forecast:
    from kit.bots.compiled.table import CROSSING
    from kit.bots.engine import by_seat
    from kit.bots.playouts import Playouts

    position = view.position
    seats, spaces = range(len(position.seats)), range(1, len(position.path) + 1)
    bots = [sampling.player.record] * len(seats)

    def play(first: int, count: int) -> tuple[list[list[int]], Any]:
        playouts, diary = Playouts(view, sampling.seed), (CROSSING * (len(spaces) + 2) * 1)()
        tallies = playouts.play((), bots, playouts.seeds(count, first=first), crossings=diary).tallies
        tolls, fares = by_seat(tallies, "tolls"), by_seat(tallies, "fares")
        return [list(map(add, tolls[seat], fares[seat])) for seat in seats], diary[0]

    batches, diaries = zip(*sampling.in_batches(play, report), strict=True)
    owed = [[points for batch in batches for points in batch[seat]] for seat in seats]

    def water(seat: int, space: int) -> Water | None:
        games, times, tolls, costs = (
            sum(getattr(diary[space], name)[seat] for diary in diaries) for name in ("games", "times", "tolls", "costs")
        )
        return Water(space, games / sampling.games, tolls / times, costs / times) if times else None

    rows = [
        Prospect(
            colour,
            now,
            fmean(sums),
            *likely_range(sums),
            home_cost_spending(position, colour),
            tuple(filter(None, (water(seat, s) for s in spaces))),
        )
        for seat, (colour, now), sums in zip(seats, home_costs(position).items(), owed, strict=True)
    ]
    opens = {space: sum(diary[space].in_gap for diary in diaries) / sampling.games for space in spaces}
    return Forecast(view, sampling, tuple(rows), opens)


def likely_range(values: Sequence[int]) -> tuple[int, int]:
    """The middle values, ends included, that come nearest to 80% of all and take in their mean.

    Whole numbers tie so often that the 10th and 90th percentiles would hold far more.

    >>> likely_range(range(1, 11)), likely_range([0] * 9 + [7])
    ((2, 9), (0, 1))
    """
    ordered, mean, count = sorted(values), fmean(values), len(values)
    spare, ends = (1 - COVERAGE) * count, sorted({*values, floor(mean), ceil(mean)})
    low = min((end for end in ends if end <= mean), key=lambda end: abs(bisect_left(ordered, end) - spare / 2))
    wanted = bisect_left(ordered, low) + count - spare
    return low, min((end for end in ends if end >= mean), key=lambda end: abs(bisect_right(ordered, end) - wanted))
