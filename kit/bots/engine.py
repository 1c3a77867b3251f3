"""Calling the compiled engine. Only this module knows the arguments of its entry point.

Records are ctypes arrays, so that this also runs in a browser. A view of them from `arrays.as_numpy` is taken too.
"""

from array import array
from collections.abc import Callable, Sequence
from ctypes import c_uint64, sizeof
from typing import Any, Final, NamedTuple

from kit.bots.compiled.table import (
    ACTION,
    BOT,
    CROSSING,
    ENTRY,
    MIND,
    NETWORK,
    NOTE,
    ONLY_DECIDE,
    ONLY_JUDGE,
    OUTLOOK,
    ROUTE,
    SEATS,
    TABLE,
    TALLY,
    Array,
    Record,
)
from kit.bots.networks import trained_networks

NO_ACTIONS: Final = (ACTION * 0)()
NO_LIMIT: Final = 2**62


def _natively(*arguments: Any) -> int:
    from kit.bots.arrays import as_numpy
    from kit.bots.compiled.games import play_games

    return int(play_games(*[each if isinstance(each, int) else as_numpy(each) for each in arguments]))


# It takes the arguments of `compiled.games.play_games`, each a whole number or a ctypes array.
_run: Callable[..., int] = _natively
_has_run = False


def run_with(entry_point: Callable[..., int]) -> None:
    """From now on, call this in place of numba's code. The site gives the same source as WebAssembly."""
    global _run
    _run = entry_point


def is_warm() -> bool:
    """Whether the next call starts at once, with nothing to compile or load."""
    return _has_run


class Played(NamedTuple):
    """`tallies` and `outlooks` are by game and seat.

    An outlook is the result of a finished game. In one that was stopped, it is what an expert in that seat expected at
    its last decision, and the tally has no score.
    """

    tallies: Array
    outlooks: Array
    notes: Array


def _shared(kind: Any, records: Array) -> Array:
    return (kind * len(records)).from_buffer(records) if len(records) else (kind * 0)()


def _call(
    tables: Array,
    seeds: Sequence[int],
    bots: Sequence[Record],
    limit: int,
    *,
    opening: Array = (),
    horizon: int = NO_LIMIT,
    networks: Array = None,
    routes: Array = (),
    most_notes: int = 0,
    entries: Array = (),
    crossings: Array = (),
) -> tuple[int, Played]:
    global _has_run
    games, seats = len(seeds), len(bots)
    played = Played((TALLY * seats * games)(), (OUTLOOK * seats * games)(), (NOTE * most_notes)())
    count = _run(
        _shared(TABLE, tables),
        (MIND * 1)(),
        _shared(NETWORK, trained_networks() if networks is None else networks),
        (BOT * seats).from_buffer_copy(b"".join(map(bytes, bots))),
        _shared(c_uint64, array("Q", seeds)),
        _shared(ACTION, opening),
        int(limit),
        int(horizon),
        played.tallies,
        played.outlooks,
        _shared(ROUTE, routes),
        played.notes,
        _shared(ENTRY, entries),
        _shared(CROSSING * (len(crossings[0]) if len(crossings) else 0), crossings),
    )
    _has_run = True
    return count, played


def play(
    tables: Array,
    seeds: Sequence[int],
    bots: Sequence[Record],
    opening: Array = NO_ACTIONS,
    *,
    limit: int = NO_LIMIT,
    horizon: int = NO_LIMIT,
    networks: Array = None,
    most_notes: int = 0,
    entries: Array = (),
    crossings: Array = (),
) -> Played:
    """A game for each seed. Each begins with the `opening`, and stops after `limit` actions or `horizon` turns.

    Training gives its own `networks`, and asks for the expert's notes. The diary is written into `entries` and
    `crossings`, which start as zeros. `crossings` is by row (one, or one for each seed) and place.
    """
    outputs: dict[str, Any] = {"most_notes": most_notes, "entries": entries, "crossings": crossings}
    noted, played = _call(tables, seeds, bots, limit, opening=opening, horizon=horizon, networks=networks, **outputs)
    return played._replace(notes=(NOTE * noted).from_buffer(played.notes))


def play_games(
    tables: Array, seeds: Sequence[int], bots: Sequence[Record], opening: Array = NO_ACTIONS, limit: int = NO_LIMIT
) -> Array:
    """The tallies, by game and seat."""
    return play(tables, seeds, bots, opening, limit=limit).tallies


def decide(tables: Array, bot: Record, luck: int = 0) -> Record:
    """The bot's next action."""
    _call(tables, [luck], [bot] * SEATS, ONLY_DECIDE)
    return tables[1].action


def judge(tables: Array, bot: Record, plans: Array) -> list[float]:
    """What each plan is worth to the expert, in points. `compiled/sketches.py` says what a plan is."""
    _, played = _call(tables, [0], [bot] * SEATS, ONLY_JUDGE, opening=plans, most_notes=len(plans))
    return [note.worth for note in played.notes]


def legal_routes(tables: Array, bot: Record) -> Array:
    """The legal moves in the order of `position.moves()`, with what each is worth to the bot."""
    count, _ = _call(tables, [0], [bot] * SEATS, ONLY_DECIDE)
    routes = (ROUTE * count)()
    _call(tables, [0], [bot] * SEATS, ONLY_DECIDE, routes=routes)
    return routes


def by_seat(records: Array, name: str) -> list[list[Any]]:
    """One field of the tallies or the outlooks: for each seat, its value in each game."""
    game = records._type_
    seat = game._type_
    kind, offset = dict(seat._fields_)[name], getattr(seat, name).offset
    size, numbers = sizeof(kind), memoryview(bytes(records)).cast(kind._type_)
    return [numbers[at // size :: sizeof(game) // size].tolist() for at in range(offset, sizeof(game), sizeof(seat))]


def joined(first: Array, second: Array) -> Array:
    """The games of one array, and then those of the other."""
    return (first._type_ * (len(first) + len(second))).from_buffer_copy(bytes(first) + bytes(second))
