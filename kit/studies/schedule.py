"""Which games a study plays, and playing any stretch of them. A game depends on its number alone."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

import numpy as np

from kit.bots.arrays import as_numpy
from kit.bots.compiled.table import ENTRY, EXPERT, TALLY, Array, Record
from kit.bots.encoding import tables_of, tables_to_deal
from kit.bots.engine import play
from kit.bots.greedy import CompiledBot
from kit.bots.players import Bot, bot
from kit.bots.search import PlayoutBot
from kit.bots.turn_taking import BotError, name_of
from kit.rules.dealing import colours_of, deal, deal_unknowns
from kit.rules.position import Position
from kit.rules.settings import Rules
from kit.studies.tallies import entries, tally, turns_of
from kit.words.grammar import quoted

Entrants = Iterable[str | Bot] | Mapping[str, str | Bot]

# Each takes about a tenth of a second: long beside the cost of handing it out, and little to lose to an interrupt.
_COMPILED_BATCH: Final = 2_000
_SLOWER_BATCH: Final = 120
_READABLE_BATCH: Final = 10
_USUAL_ENTRIES: Final = 100


class Games(NamedTuple):
    """The tallies by game and seat, and any diary entries in the order of play."""

    tallies: Array
    entries: Array


@dataclass(frozen=True)
class Schedule:
    """Each variant plays `games` games on the same deals, and each deal once for every rotation of the seats."""

    names: tuple[str, ...]
    bots: tuple[Bot, ...]
    variants: dict[str, Rules]
    games: int
    first_deal: int
    # Each variant's position, in a study that does not start from new deals.
    starts: tuple[Position, ...] = ()
    per_turn: bool = False

    @property
    def colours(self) -> tuple[str, ...]:
        return self.starts[0].players if self.starts else colours_of(len(self.bots))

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
        is_quick = not any(start.has_unknowns for start in self.starts) and not any(map(_is_expert, self.bots))
        size = _COMPILED_BATCH if is_quick else _SLOWER_BATCH
        if not self.is_compiled:
            # A bot of unknown speed: keep the batches small beside the whole.
            is_slow = workers == 1 or any(isinstance(each, PlayoutBot) for each in self.bots)
            size = 1 if is_slow else max(1, min(_READABLE_BATCH, self.games // (50 * workers)))
        for start in range(0, self.games, size):
            for variant in range(len(self.variants)):
                yield variant, range(start, min(start + size, self.games))

    def play(self, variant: int, games: range) -> Games:
        """The entries have the games' numbers in the whole study."""
        rotations, diaries = self.rotations, []
        tallies = np.zeros((len(games), len(self.bots)), TALLY)
        for offset in range(min(rotations, len(games))):
            numbers = games[offset::rotations]
            first, seating = self.first_deal + numbers[0] // rotations, self.seating(numbers[0] % rotations)
            engine = self._play_compiled if self.is_compiled else self._play_readable
            tallies[offset::rotations], diary = engine(seating, variant, range(first, first + len(numbers)))
            diary["game"] = variant * self.games + numbers.start + diary["game"] * rotations
            diaries.append(diary)
        diary = np.concatenate(diaries)
        return Games(tallies, diary[np.argsort(diary["game"], kind="stable")])

    def _rules(self, variant: int) -> Rules:
        return list(self.variants.values())[variant]

    def _play_compiled(self, seating: list[int], variant: int, seeds: range) -> Games:
        records = [each.record for entrant in seating if isinstance(each := self.bots[entrant], CompiledBot)]
        if not self.starts:
            return self._play_on(tables_to_deal(len(seating), self._rules(variant)), records, seeds)
        if not self.starts[variant].has_unknowns:
            return self._play_on(tables_of(self.starts[variant]), records, seeds)
        # The readable engine deals what is unknown, so that a row replays as `kit.Game(start, seed=deal)` would.
        return _joined([self._play_on(tables_of(self._start(variant, n)), records, range(n, n + 1)) for n in seeds])

    def _play_on(self, tables: Array, records: list[Record], seeds: range) -> Games:
        """Games too long for the usual diary are played again, with one that fits."""
        room = _USUAL_ENTRIES * len(seeds) * self.per_turn
        while True:
            diary = np.zeros(room, ENTRY)
            tallies = as_numpy(play(tables, seeds, records, entries=diary).tallies)
            needed = (int(tallies["turns"][:, 0].sum()) + tallies.size) * self.per_turn
            if needed <= room:
                return Games(tallies, diary[:needed])
            room = needed

    def _start(self, variant: int, seed: int) -> Position:
        if self.starts:
            return deal_unknowns(self.starts[variant], seed)
        return deal(self.colours, self._rules(variant), seed)

    def _play_readable(self, seating: list[int], variant: int, seeds: range) -> Games:
        bots, names = [self.bots[entrant] for entrant in seating], [self.names[entrant] for entrant in seating]
        played = []
        for seed in seeds:
            start, outcomes = self._start(variant, seed), []
            try:
                for _, outcome in turns_of(start, bots, seed, names):
                    outcomes.append(outcome)
            except BotError as error:
                reason = f"Turn {len(outcomes) + 1} of deal {seed}: {error.reason}"
                raise BotError(reason, error.position) from error.__cause__
            diary = entries(start, outcomes) if self.per_turn else np.zeros(0, ENTRY)
            played.append(Games(tally(outcomes)[np.newaxis], diary))
        return _joined(played)


def _joined(singles: list[Games]) -> Games:
    for number, single in enumerate(singles):
        single.entries["game"] = number
    return Games(*map(np.concatenate, zip(*singles, strict=True)))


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


def _is_expert(each: Bot) -> bool:
    return isinstance(each, CompiledBot) and bool(each.record.kind == EXPERT)


def is_built_in(each: Bot) -> bool:
    return isinstance(each, CompiledBot | PlayoutBot)


def _is_same(one: Bot, other: Bot) -> bool:
    return one == other or (is_built_in(one) and is_built_in(other) and name_of(one) == name_of(other))


def as_bot(entrant: str | Bot) -> Bot:
    if isinstance(entrant, str):
        return bot(entrant)
    if not callable(entrant):
        raise ValueError(f"{quoted(entrant)} is not a bot. Give a name such as 'greedy', or a function bot(view, rng).")
    return entrant
