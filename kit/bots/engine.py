"""Calling the compiled engine. Only this module knows the arguments of its entry points."""

import numpy as np

from kit.bots.compiled import games
from kit.bots.compiled.table import ACTION, ROUTE, TALLY, Array

NO_ACTIONS = np.zeros(0, ACTION)
NO_LIMIT = 2**62
_NO_ROUTES = np.zeros(0, ROUTE)


def play_games(tables: Array, seeds: Array, bots: Array, opening: Array = NO_ACTIONS, limit: int = NO_LIMIT) -> Array:
    """The tallies, by game and seat. Each game begins with the `opening`, and stops after `limit` actions."""
    tallies = np.zeros((len(seeds), len(bots)), TALLY)
    games.play_games(tables, seeds, opening, bots, limit, _NO_ROUTES, tallies)
    return tallies


def decide(tables: Array, bot: Array, luck: int = 0) -> Array:
    """The bot's next action."""
    games.decide(tables, bot, np.uint64(luck), _NO_ROUTES)
    return tables[0]["action"]


def legal_routes(tables: Array, bot: Array) -> Array:
    """The legal moves in the order of `position.moves()`, with what each is worth to the bot."""
    routes = np.zeros(games.decide(tables, bot, np.uint64(0), _NO_ROUTES), ROUTE)
    games.decide(tables, bot, np.uint64(0), routes)
    return routes
