"""Which games a study plays, and playing any stretch of them. A game depends on its number alone."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Final

import numpy as np

from kit.bots.arrays import as_numpy
from kit.bots.compiled.table import TALLY, Array
from kit.bots.encoding import tables_to_deal
from kit.bots.engine import play_games
from kit.bots.greedy import CompiledBot
from kit.bots.players import Bot, bot
from kit.bots.search import SearchBot
from kit.bots.turn_taking import BotError, name_of
from kit.rules.dealing import colours_of, deal
from kit.rules.settings import Rules
from kit.studies.tallies import tally, turns_of
from kit.words.grammar import quoted

Entrants = Iterable[str | Bot] | Mapping[str, str | Bot]

# Each takes about a tenth of a second: long beside the cost of handing it out, and little to lose to an interrupt.
_COMPILED_BATCH: Final = 2_000
_READABLE_BATCH: Final = 10


@dataclass(frozen=True)
class Schedule:
    """Each variant plays `games` games on the same deals, and each deal once for every rotation of the seats."""

    names: tuple[str, ...]
    bots: tuple[Bot, ...]
    variants: dict[str, Rules]
    games: int
    first_deal: int

    @property
    def rotations(self) -> int:
        """Rotations that seat the same bots in the same order would only repeat a game."""
        names = self.names
        return next(shift for shift in range(1, len(names) + 1) if names[shift:] + names[:shift] == names)

    @property
    def is_compiled(self) -> bool:
        return all(isinstance(each, CompiledBot) for each in self.bots)

    def seating(self, rotation: int) -> list[int]:
        """The entrant in each seat."""
        return [(seat + rotation) % len(self.bots) for seat in range(len(self.bots))]

    def batches(self, workers: int) -> Iterator[tuple[int, range]]:
        """A variant's index and some of its games. Variants alternate, so that an interrupted study is still paired."""
        size = _COMPILED_BATCH
        if not self.is_compiled:
            # A bot of unknown speed: keep the batches small beside the whole.
            is_slow = workers == 1 or any(isinstance(each, SearchBot) for each in self.bots)
            size = 1 if is_slow else max(1, min(_READABLE_BATCH, self.games // (50 * workers)))
        for start in range(0, self.games, size):
            for variant in range(len(self.variants)):
                yield variant, range(start, min(start + size, self.games))

    def play(self, variant: int, games: range) -> Array:
        """The tallies, by game and seat."""
        rules, rotations = list(self.variants.values())[variant], self.rotations
        tallies = np.zeros((len(games), len(self.bots)), TALLY)
        for offset in range(min(rotations, len(games))):
            numbers = games[offset::rotations]
            first, seating = self.first_deal + numbers[0] // rotations, self.seating(numbers[0] % rotations)
            play = self._play_compiled if self.is_compiled else self._play_readable
            tallies[offset::rotations] = play(seating, rules, range(first, first + len(numbers)))
        return tallies

    def _play_compiled(self, seating: list[int], rules: Rules, seeds: range) -> Array:
        records = [each.record for each in self.bots if isinstance(each, CompiledBot)]
        return as_numpy(play_games(tables_to_deal(len(seating), rules), seeds, [records[n] for n in seating]))

    def _play_readable(self, seating: list[int], rules: Rules, seeds: range) -> Array:
        bots, names = [self.bots[entrant] for entrant in seating], [self.names[entrant] for entrant in seating]
        tallies = []
        for seed in seeds:
            outcomes = []
            try:
                for _, outcome in turns_of(deal(colours_of(len(bots)), rules, seed), bots, seed, names):
                    outcomes.append(outcome)
            except BotError as error:
                reason = f"Turn {len(outcomes) + 1} of deal {seed}: {error.reason}"
                raise BotError(reason, error.position) from error.__cause__
            tallies.append(tally(outcomes))
        return np.stack(tallies)


def named_bots(entrants: Entrants) -> tuple[tuple[str, ...], tuple[Bot, ...]]:
    """Each entrant's name in the table, and its function. Different functions get different names."""
    if isinstance(entrants, str) or not isinstance(entrants, Iterable):
        raise ValueError('Give a list of 2 to 4 bots, one for each seat, as in ["greedy", "random"].')
    if isinstance(entrants, Mapping):
        names = tuple(map(str, entrants))
        if len(set(names)) < len(names):
            raise ValueError("Give each bot a different name.")
        return names, tuple(map(as_bot, entrants.values()))
    bots = tuple(map(as_bot, entrants))
    owners: dict[str, Bot] = {}
    chosen = []
    for each in bots:
        name, copy = name_of(each), 1
        while not _is_same(owners.setdefault(name, each), each):
            copy += 1
            name = f"{name_of(each)} {copy}"
        chosen.append(name)
    return tuple(chosen), bots


def is_built_in(each: Bot) -> bool:
    return isinstance(each, CompiledBot | SearchBot)


def _is_same(one: Bot, other: Bot) -> bool:
    return one == other or (is_built_in(one) and is_built_in(other) and name_of(one) == name_of(other))


def as_bot(entrant: str | Bot) -> Bot:
    if isinstance(entrant, str):
        return bot(entrant)
    if not callable(entrant):
        raise ValueError(f"{quoted(entrant)} is not a bot. Give a name such as 'greedy', or a function bot(view, rng).")
    return entrant
