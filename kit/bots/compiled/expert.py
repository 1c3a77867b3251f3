"""The expert bot: it sketches the table after each likely plan, and has its network say how the game will end."""

from typing import Any

import numpy as np

from kit.bots.compiled.board import find_gaps
from kit.bots.compiled.chance import random_below
from kit.bots.compiled.features import describe, weigh_purchases
from kit.bots.compiled.greedy import is_within_limits, may_place, piece_gain
from kit.bots.compiled.jit import inner
from kit.bots.compiled.moves import choose_route
from kit.bots.compiled.network import estimate
from kit.bots.compiled.sketches import erase_plan, sketch_path, sketch_plan, sketch_seats
from kit.bots.compiled.table import (
    BUY,
    FIGURES,
    HIGHEST,
    MOVE,
    NONE,
    PASS,
    PUT,
    SHORTLIST,
    VICTORY,
    Array,
    Record,
)
from kit.bots.compiled.turns import settle

# Pieces and wings are tried with the second best move too, if it is no further behind than this.
_NEARLY_AS_GOOD = 6.0
_NOISE = 14.0
_NOISE_STEPS = np.int64(1024)


@inner
def shortlist(table: Record, mind: Record) -> None:
    """Keep the move that the walk has reached, if it ends the game or greedy thinks it among the best."""
    route, seat, routes = table.route, table.seats[table.turn], mind.shortlist
    for figure in range(route.figure):
        if seat.figures[figure] == route.stops[0]:
            return
    worth = route.worth + 1e6 * (route.destination == table.mainland and seat.home == FIGURES - 1)
    n = mind.listed
    for other in range(n):
        if worth > 1e5 and routes[other].worth > 1e5:
            # One way to end the game is enough: that with the fewest cards.
            if route.length < routes[other].length:
                routes[other] = route
                routes[other].worth = worth
            return
    while n and routes[n - 1].worth < worth:
        routes[n] = routes[n - 1]
        n -= 1
    routes[n] = route
    routes[n].worth = worth
    mind.listed = min(mind.listed + 1, SHORTLIST)


@inner
def _judge(table: Record, bot: Record, mind: Record, network: Record) -> Any:
    """The worth of `mind.plan`. If it is the best so far, it becomes the table's action."""
    sketch, note = mind.sketch, mind.note
    sketch_plan(table, mind, bot)
    note.is_end = sketch.seats[table.turn].home == FIGURES
    if note.is_end:
        settle(sketch)
        note.outlook = sketch.seats[table.turn].outlook
        sketch_path(table, mind)
    else:
        describe(mind, bot)
        estimate(network, mind, table.players)
    erase_plan(table, mind)
    note.worth = note.outlook.lead + VICTORY * note.outlook.win
    if mind.noise:
        mind.judged += 1
        note.worth += mind.noise * random_below(_NOISE_STEPS, mind.luck, NONE, mind.judged) / _NOISE_STEPS
    if note.worth > mind.best.worth:
        mind.best, table.action = note, mind.plan
    return note.worth


@inner
def judge_all(table: Record, bot: Record, mind: Record, network: Record, plans: Array, notes: Array) -> None:
    """A note for each plan. A move that cannot be paid for is judged as if all that the player has were enough."""
    sketch_path(table, mind)
    for n in range(len(plans)):
        mind.plan = plans[n]
        _judge(table, bot, mind, network)
        notes[n] = mind.note


@inner
def _plan_move(mind: Record, listed: Any) -> None:
    """Plan that move of the shortlist and nothing else; past its end, a pass."""
    plan = mind.plan
    plan.kind = PASS
    plan.value = plan.piece = plan.space = plan.flights = plan.then_put = plan.length = 0
    if listed < mind.listed:
        choose_route(plan, mind.shortlist[listed])


@inner
def _best_gap(table: Record, bot: Record, piece: Any, first: Any, end: Any) -> Any:
    """The first space of the gap, among these, where the piece gains most; 0 if it gains nowhere."""
    best, space = 0.0, NONE
    for index in range(first, end):
        gap = table.gaps[index]
        gain = piece_gain(table, gap, piece) * is_within_limits(table, bot, gap)
        if gain > best:
            best, space = gain, gap.first
    return space


@inner
def _try_pieces(table: Record, bot: Record, mind: Record, network: Record, listed: Any) -> None:
    """The move with wings on its dearest gaps, and with each piece placed first.

    That is in a gap which it crosses, or anywhere if nothing can be placed afterwards.
    """
    plan, seat = mind.plan, table.seats[table.turn]
    _plan_move(mind, listed)
    first = end = NONE
    if plan.kind == MOVE:
        first, end = table.gaps_behind[seat.figures[plan.figure]], table.gaps_behind[plan.destination]
    for _ in range(seat.wings * bot.wings):
        dearest, flown = table.rules.wing_points, -1
        for index in range(first, end):
            gap = table.gaps[index]
            price = gap.least[table.turn] * is_within_limits(table, bot, gap)
            if price > dearest and not plan.flights >> index & 1:
                dearest, flown = price, index
        if flown < 0:
            break
        plan.flights |= 1 << flown
        _judge(table, bot, mind, network)
    plan.flights = 0
    if plan.kind == PASS or (plan.destination == table.mainland and seat.home == FIGURES - 1):
        first, end = NONE, table.gap_count
    for piece in range(table.rules.kinds):
        if may_place(table, bot, piece):
            plan.piece, plan.space = piece, _best_gap(table, bot, piece, first, end)
            if plan.space:
                _judge(table, bot, mind, network)


@inner
def _try_pieces_afterwards(table: Record, bot: Record, mind: Record, network: Record) -> None:
    """The best plan with a piece placed after its move: one that earns fares, or any if the game may soon end."""
    sketch, may_end = mind.sketch, False
    for player in range(table.players):
        may_end |= player != table.turn and table.seats[player].home == FIGURES - 1
    for piece in range(table.rules.kinds):
        is_open = table.action.kind == MOVE and not table.action.space and not mind.best.is_end
        if is_open and may_place(table, bot, piece) and (may_end or table.rules.pieces[piece].earns):
            mind.plan = table.action
            sketch_plan(table, mind, bot)
            erase_plan(table, mind)
            plan = mind.plan
            plan.piece, plan.space, plan.then_put = piece, _best_gap(sketch, bot, piece, NONE, sketch.gap_count), 1
            if plan.space:
                _judge(table, bot, mind, network)


@inner
def _try_purchases(table: Record, bot: Record, mind: Record, network: Record) -> None:
    """For each number of cards, the least tile that brings it.

    It is judged together with the best plan, to which the network adds what the new cards may open up.
    """
    seat = table.seats[table.turn]
    sketch_seats(table, mind.sketch)
    find_gaps(mind.sketch)
    weigh_purchases(mind)
    mind.plan = table.action
    if mind.best.is_end:
        _plan_move(mind, mind.listed)
    for value in range(2, HIGHEST + 1):
        if seat.tiles[value] and not (value % 2 and seat.tiles[value - 1]):
            mind.plan.value = value
            _judge(table, bot, mind, network)


@inner
def choose(table: Record, bot: Record, mind: Record, network: Record, luck: Any) -> None:
    """Leave in `table.action` the first step of the best plan round the shortlist."""
    seat, action = table.seats[table.turn], table.action
    mind.luck, mind.judged, mind.best.worth, mind.plan.seat = luck, 0, -np.inf, table.turn
    mind.noise = _NOISE if bot.explores and not random_below(bot.explores, luck, NONE, NONE) else 0
    sketch_path(table, mind)
    best = second = NONE
    highest = next_highest = -np.inf
    for listed in range(max(mind.listed, 1)):
        _plan_move(mind, listed)
        worth = _judge(table, bot, mind, network)
        if worth > highest:
            second, next_highest, best, highest = best, highest, listed, worth
        elif worth > next_highest:
            second, next_highest = listed, worth
    for n in range(1 + (next_highest > highest - _NEARLY_AS_GOOD)):
        _try_pieces(table, bot, mind, network, second if n else best)
    _try_pieces_afterwards(table, bot, mind, network)
    if bot.buying and not table.bought and seat.tile_points > 1 and table.deck.size + table.discards.size:
        _try_purchases(table, bot, mind, network)
    if action.value:
        action.kind, action.then_put = BUY, 0
    elif action.space and not action.then_put:
        action.kind = PUT
    seat.outlook = mind.best.outlook
