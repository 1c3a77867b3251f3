"""The two entry points: one decision, and many whole games."""

from typing import Any

import numpy as np

from kit.bots.compiled import greedy
from kit.bots.compiled.board import survey
from kit.bots.compiled.chance import CHOICES, random_bits
from kit.bots.compiled.dealing import deal_cards, deal_tiles
from kit.bots.compiled.jit import entry_point, inner
from kit.bots.compiled.moves import choose_route, next_move, start_moves
from kit.bots.compiled.table import AS_GIVEN, FIGURES, MOVE, NONE, PASS, Array, Record
from kit.bots.compiled.turns import play_action, settle


@inner
def _decide(table: Record, bot: Record, luck: Any, routes: Array) -> Any:
    """Leave the bot's choice in `table.action`, and as many legal moves as fit in `routes`. Returns their number."""
    player, action, route = table.turn, table.action, table.route
    action.kind, action.seat, action.flights, action.has_bill = PASS, player, 0, 0
    if not bot.is_random:
        greedy.size_up(table)
    count, best = NONE, -np.inf
    start_moves(table, player)
    while next_move(table, player):
        # The highest of independent random numbers is as likely to fall to one move as to another.
        route.worth = np.int64(random_bits(luck, NONE, count)) if bot.is_random else greedy.move_worth(table, bot)
        if route.worth > best:
            best = route.worth
            choose_route(table)
        if count < len(routes):
            routes[count] = route
        count += 1
    if bot.is_random or greedy.consider_buying(table, bot) or greedy.consider_placing(table, bot):
        return count
    if action.kind == MOVE and bot.wings and table.seats[player].wings:
        greedy.consider_flying(table, bot)
    return count


@entry_point
def decide(tables: Array, bots: Array, luck: Any, routes: Array) -> Any:
    survey(tables[0])
    return _decide(tables[0], bots[0], luck, routes)


@entry_point
def play_games(
    tables: Array, seeds: Array, opening: Array, bots: Array, limit: int, routes: Array, tallies: Array
) -> int:
    """For each seed, copy `tables[0]` to `tables[1]`, deal, play the opening and let each seat's bot play on.

    A game stops at its end, or after `limit` actions. Returns the number of actions played.
    """
    table, played = tables[1], 0
    for game in range(len(seeds)):
        tables[1] = tables[0]
        table.seed = seeds[game]
        if table.start != AS_GIVEN:
            deal_tiles(table)
            deal_cards(table)
        survey(table)
        step = 0
        while not table.over and step < limit:
            if step < len(opening):
                table.action = opening[step]
            else:
                seat = table.seats[table.turn]
                luck = random_bits(table.seed, CHOICES + table.turn, seat.decisions)
                seat.decisions += 1
                _decide(table, bots[table.turn], luck, routes)
            play_action(table)
            step += 1
            is_over = table.seats[table.action.seat].home == FIGURES
            if table.action.kind == PASS and table.deck.size + table.discards.size == 0:
                is_over = True  # Ruling 12, unless someone can still move.
                for player in range(table.players):
                    start_moves(table, player)
                    is_over &= not next_move(table, player)
            if is_over:
                settle(table)
        played += step
        for player in range(table.players):
            tallies[game, player] = table.seats[player].tally
    return played
