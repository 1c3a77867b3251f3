"""The entry point: many whole games, or one decision. A second one would be compiled all over again."""

from typing import Any

import numpy as np

from kit.bots.compiled import expert, greedy
from kit.bots.compiled.board import survey
from kit.bots.compiled.chance import random_bits
from kit.bots.compiled.dealing import deal_cards, deal_tiles
from kit.bots.compiled.diary import note_crossings, note_gaps, write_entry
from kit.bots.compiled.jit import entry_point, inner
from kit.bots.compiled.moves import choose_route, next_move, start_moves
from kit.bots.compiled.table import (
    AS_GIVEN,
    CHOICES,
    EXPERT,
    FIGURES,
    GREEDY,
    MOVE,
    NONE,
    ONLY_DECIDE,
    ONLY_JUDGE,
    PASS,
    RANDOM,
    Array,
    Record,
)
from kit.bots.compiled.turns import play_action, settle


@inner
def _decide(table: Record, bot: Record, mind: Record, network: Record, luck: Any, routes: Array) -> Any:
    """Leave the bot's choice in `table.action`, and as many legal moves as fit in `routes`. Returns their number."""
    player, action, route = table.turn, table.action, table.route
    action.kind, action.seat, action.flights, action.has_bill, action.then_put = PASS, player, 0, 0, 0
    if bot.kind != RANDOM:
        greedy.size_up(table)
    count, best, mind.listed = NONE, -np.inf, 0
    start_moves(table, player)
    while next_move(table, player):
        # The highest of independent random numbers is as likely to fall to one move as to another.
        route.worth = np.int64(random_bits(luck, NONE, count)) if bot.kind == RANDOM else greedy.move_worth(table, bot)
        if bot.kind == EXPERT:
            expert.shortlist(table, mind)
        elif route.worth > best:
            best = route.worth
            choose_route(action, route)
        if count < len(routes):
            routes[count] = route
        count += 1
    if bot.kind == EXPERT:
        expert.choose(table, bot, mind, network, luck)
    elif bot.kind == GREEDY:
        is_decided = greedy.consider_buying(table, bot) or greedy.consider_placing(table, bot)
        if not is_decided and action.kind == MOVE and bot.wings and table.seats[player].wings:
            greedy.consider_flying(table, bot)
    return count


@entry_point
def play_games(
    tables: Array,
    minds: Array,
    networks: Array,
    bots: Array,
    seeds: Array,
    opening: Array,
    limit: int,
    horizon: int,
    tallies: Array,
    outlooks: Array,
    routes: Array,
    notes: Array,
    entries: Array,
    crossings: Array,
) -> Any:
    """For each seed, copy `tables[0]` to `tables[1]`, deal, play the opening and let each seat's bot play on.

    A game stops at its end, after `limit` actions, or after `horizon` turns. As many of the expert's `notes` are kept
    as fit, and their number is returned. `networks` has one for each number of players.

    As many diary `entries` are written as fit. `crossings` is by row and place, and the games take its rows in turn:
    one row adds them all up, and a row for each game keeps them apart.

    With the limit ONLY_DECIDE, the seed is the bot's luck, its choice is left in `tables[1].action`, and the number
    of legal moves is returned. With ONLY_JUDGE, the opening is a list of plans, and each gets one of the `notes`.
    """
    table, mind, noted, written = tables[1], minds[0], NONE, NONE
    for game in range(len(seeds)):
        tables[1] = tables[0]
        table.seed = seeds[game]
        if table.start != AS_GIVEN:
            deal_tiles(table)
            deal_cards(table)
        survey(table)
        network = networks[table.players - 2]
        if limit == ONLY_JUDGE:
            expert.judge_all(table, bots[table.turn], mind, network, opening, notes)
            return len(notes)
        note_gaps(table, crossings, game)
        step = 0
        while not table.over and step != limit and table.turns < horizon:
            if step < len(opening):
                table.action = opening[step]
            else:
                seat, bot = table.seats[table.turn], bots[table.turn]
                luck = random_bits(table.seed, CHOICES + table.turn, seat.decisions)
                seat.decisions += 1
                count = _decide(table, bot, mind, network, table.seed if limit == ONLY_DECIDE else luck, routes)
                if limit == ONLY_DECIDE:
                    return count
                if bot.kind == EXPERT and noted < len(notes):
                    mind.best.game, mind.best.seat = game, table.turn
                    notes[noted] = mind.best
                    noted += 1
            action = table.action
            if action.kind == MOVE:
                note_crossings(table, crossings, game, action.seat, action.figure, action.destination)
            play_action(table)
            step += 1
            if action.kind in (MOVE, PASS):
                note_gaps(table, crossings, game)
                written = write_entry(table, entries, written, game, action.seat)
            is_over = table.seats[action.seat].home == FIGURES
            if action.kind == PASS and table.deck.size + table.discards.size == 0:
                is_over = True  # Ruling 12, unless someone can still move.
                for player in range(table.players):
                    start_moves(table, player)
                    is_over &= not next_move(table, player)
            if is_over:
                for player in range(table.players):
                    for figure in range(FIGURES):
                        note_crossings(table, crossings, game, player, figure, table.mainland)
                settle(table)
                for player in range(table.players):
                    written = write_entry(table, entries, written, game, player)
        for player in range(table.players):
            table.seats[player].tally.turns = table.turns
            tallies[game, player] = table.seats[player].tally
            outlooks[game, player] = table.seats[player].outlook
    return noted
