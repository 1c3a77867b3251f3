"""Calling the compiled engine. Only this module knows the arguments of its entry point."""

from typing import Any, Final, NamedTuple

import numpy as np

from kit.bots.compiled import games
from kit.bots.compiled.diary import CROSSING, ENTRY
from kit.bots.compiled.table import ACTION, MIND, NOTE, OUTLOOK, ROUTE, SEATS, TALLY, Array
from kit.bots.networks import trained_networks

NO_ACTIONS: Final = np.zeros(0, ACTION)
NO_LIMIT: Final = 2**62
_NO_ROUTES = np.zeros(0, ROUTE)
_NO_ENTRIES, _NO_CROSSINGS = np.zeros(0, ENTRY), np.zeros((0, 0), CROSSING)


class Played(NamedTuple):
    """`tallies` and `outlooks` are by game and seat.

    An outlook is the result of a finished game. In one that was stopped, it is what an expert in that seat expected at
    its last decision, and the tally has no score.
    """

    tallies: Array
    outlooks: Array
    notes: Array


def play(
    tables: Array,
    seeds: Array,
    bots: Array,
    opening: Array = NO_ACTIONS,
    *,
    limit: int = NO_LIMIT,
    horizon: int = NO_LIMIT,
    networks: Array = None,
    most_notes: int = 0,
    entries: Array = _NO_ENTRIES,
    crossings: Array = _NO_CROSSINGS,
) -> Played:
    """A game for each seed. Each begins with the `opening`, and stops after `limit` actions or `horizon` turns.

    Training gives its own `networks`, and asks for the expert's notes. The diary is written into `entries` and
    `crossings`, which start as zeros. `crossings` is by row (one, or one for each seed) and place.
    """
    shape = len(seeds), len(bots)
    tallies, outlooks, notes = np.zeros(shape, TALLY), np.zeros(shape, OUTLOOK), np.zeros(most_notes, NOTE)
    networks = trained_networks() if networks is None else networks
    arguments = bots, seeds, opening, limit, horizon, tallies, outlooks, _NO_ROUTES, notes, entries, crossings
    return Played(tallies, outlooks, notes[: games.play_games(tables, np.zeros(1, MIND), networks, *arguments)])


def play_games(tables: Array, seeds: Array, bots: Array, opening: Array = NO_ACTIONS, limit: int = NO_LIMIT) -> Array:
    """The tallies, by game and seat."""
    return play(tables, seeds, bots, opening, limit=limit).tallies


def _ask(tables: Array, bot: Array, luck: int, routes: Array) -> Any:
    unused = np.zeros((0, 0), TALLY), np.zeros((0, 0), OUTLOOK), routes, np.zeros(0, NOTE), _NO_ENTRIES, _NO_CROSSINGS
    arguments = np.repeat(bot, SEATS), np.array([luck], np.uint64), NO_ACTIONS, games.ONLY_DECIDE, NO_LIMIT, *unused
    return games.play_games(tables, np.zeros(1, MIND), trained_networks(), *arguments)


def decide(tables: Array, bot: Array, luck: int = 0) -> Array:
    """The bot's next action."""
    _ask(tables, bot, luck, _NO_ROUTES)
    return tables[1]["action"]


def legal_routes(tables: Array, bot: Array) -> Array:
    """The legal moves in the order of `position.moves()`, with what each is worth to the bot."""
    routes = np.zeros(_ask(tables, bot, 0, _NO_ROUTES), ROUTE)
    _ask(tables, bot, 0, routes)
    return routes
