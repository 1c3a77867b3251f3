"""What the estimates share: how many games are played on, by which bot, and playing them from one player's view."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeVar

from kit.rules.chance import MAX_SEED
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.view import View
from kit.words.arguments import whole_number
from kit.words.grammar import quoted
from kit.words.messages import say, say_n

if TYPE_CHECKING:
    from kit.bots.greedy import CompiledBot

MOST_GAMES: Final = 100_000
_BATCH: Final = 100
_MOST_THREADS: Final = 4

Batch = TypeVar("Batch")

# Hears the share of the work that is done.
Report = Callable[[float], None]


class Sampling(NamedTuple):
    """The bot goes by its name, so that a page can hold this without the engine."""

    games: int
    bot: str = "expert"
    seed: int = 0

    @property
    def player(self) -> CompiledBot:
        return _fast_bot(self.bot)

    @property
    def is_expert(self) -> bool:
        return self.bot.startswith("expert")

    def in_batches(self, play: Callable[[int, int], Batch], report: Report) -> list[Batch]:
        """Each `play(first, count)`, in order. The engine lets go of the interpreter, so threads share the work."""
        play(0, 1)  # One thread alone loads the engine.
        firsts = range(0, self.games, _BATCH)
        counts = [min(_BATCH, self.games - first) for first in firsts]
        with ExitStack() as stack:
            each: Any = map
            if sys.platform != "emscripten":  # A browser has no threads.
                from concurrent.futures import ThreadPoolExecutor

                pool = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1))
                stack.callback(pool.shutdown, cancel_futures=True)
                each = pool.map
            batches: list[Batch] = []
            for batch in each(play, firsts, counts):
                batches.append(batch)
                report(len(batches) / len(firsts))
        return batches

    def sentence(self, view: View) -> str:
        bots = {"expert": say("the expert bot"), "greedy": say("the greedy bot"), "random": say("the random bot")}
        return say_n(
            "The estimate comes from {n:,} game that {bot} played to the end in every seat, "
            "guessing at all that {player} cannot see.",
            "The estimate comes from {n:,} games that {bot} played to the end in every seat, "
            "guessing afresh in each at all that {player} cannot see.",
            self.games,
            bot=bots.get(self.bot, self.bot),
            player=view.me.label,
        )


def checked_sampling(games: object, bot: object, seed: object, *, least: int = 1) -> Sampling:
    games, seed = whole_number(games, "games", least, MOST_GAMES), whole_number(seed, "seed", 0, MAX_SEED)
    return Sampling(games, _fast_bot(bot).__name__, seed)


def asker(source: Position | HasPosition, player: str | None) -> str:
    """By default the player whose view was passed, or else whose turn it is."""
    return position_of(source).player(source.player if player is None and isinstance(source, View) else player).colour


def unheard(share: float) -> None:
    """A report that nobody waits for."""


def _fast_bot(given: object) -> CompiledBot:
    from kit.bots.greedy import CompiledBot
    from kit.bots.players import bot

    found = bot(given) if isinstance(given, str) else given
    if not isinstance(found, CompiledBot):
        name = quoted(getattr(found, "__name__", found))
        raise ValueError(
            f"A forecast needs one fast bot: 'expert', 'greedy' or 'random', not {name}. "
            "For any others, use kit.simulate(bots, start=position)."
        )
    return found
