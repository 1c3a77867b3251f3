"""Playing an action that is known to be legal, and keeping each player's tally."""

from typing import Any

import numpy as np

from kit.bots.compiled.board import berth, find_gaps, price_setter, space_to_take, uncover
from kit.bots.compiled.chance import DRAWS, OWN_DRAWS, random_below, random_bits
from kit.bots.compiled.jit import inner
from kit.bots.compiled.payments import add_hurdles, find_bill
from kit.bots.compiled.table import BANK, BUY, CARDS, FIGURES, HIGHEST, ITEMS, MOVE, NONE, PUT, SAMPLE, Record


@inner
def _draw(table: Record, player: Any, count: Any) -> None:
    seat, deck, discards = table.seats[player], table.deck, table.discards
    for _ in range(min(count, deck.size + discards.size)):
        if not deck.size:
            for item in range(ITEMS):
                deck.known[item], discards.known[item] = discards.known[item], 0
            deck.size, discards.size = discards.size, 0
        if table.start == SAMPLE:
            # A stream each, scaled to the deck, gives a player much the same cards whichever turn is tried.
            share = np.int64(random_bits(table.seed, OWN_DRAWS + player, seat.drawn) >> np.uint64(32))
            index = share * deck.size >> 32
        else:
            index = random_below(deck.size, table.seed, DRAWS, table.drawn)
        card = passed = 0
        for item in range(ITEMS - 1):
            passed += deck.known[item]
            card += passed <= index
        deck.known[card] -= 1
        deck.size -= 1
        seat.hand.known[card] += 1
        seat.hand.size += 1
        seat.drawn += 1
        table.drawn += 1


@inner
def pay(table: Record, player: Any, bill: Record) -> None:
    """Any cards that the action does not name come from the item most held."""
    seat, named = table.seats[player], table.action.named_cards
    for payee in range(table.players):
        if not bill.owed[payee]:
            continue
        owner = table.seats[(player + payee) % table.players]
        for value in range(1, HIGHEST + 1):
            count = bill.handed[payee, value]
            seat.tiles[value] -= count
            seat.tile_points -= count * value
            if payee != BANK:
                owner.tiles[value] += count
                owner.tile_points += count * value
        for _ in range(bill.handed[payee, CARDS]):
            card = 0
            for item in range(1, ITEMS):
                if (named[payee, item], seat.hand.known[item]) > (named[payee, card], seat.hand.known[card]):
                    card = item
            named[payee, card] = max(0, named[payee, card] - 1)
            seat.hand.known[card] -= 1
            seat.hand.size -= 1
            if payee != BANK:
                owner.received.known[card] += 1
                owner.received.size += 1
        seat.tally.waste += max(0, bill.points[payee] - bill.owed[payee])
        if payee == BANK:
            seat.tally.tolls += bill.owed[payee]
        else:
            seat.tally.fares += bill.owed[payee]
            owner.tally.fares_earned += bill.points[payee]


@inner
def pick_up_fares(table: Record) -> None:
    """Cards received wait beside the hand until all have paid, so that they cannot pay (ruling 11)."""
    for player in range(table.players):
        hand, received = table.seats[player].hand, table.seats[player].received
        for item in range(ITEMS if received.size else 0):
            hand.known[item] += received.known[item]
            received.known[item] = 0
        hand.size += received.size
        received.size = 0


@inner
def _travel(table: Record, player: Any, figure: Any, destination: Any, flights: Any) -> None:
    """Move a figure, note what the pieces saved it, and add the other gaps to the hurdles."""
    seat = table.seats[player]
    origin, tally = seat.figures[figure], seat.tally
    for index in range(table.gaps_behind[origin], table.gaps_behind[destination]):
        gap = table.gaps[index]
        if gap.bank[player] < gap.toll:
            tally.piece_saved[price_setter(table, gap, player)] += gap.toll - gap.bank[player]
        if flights >> index & 1:
            if not tally.flights:
                tally.flight_turn, tally.flight_space = table.turns + 1, gap.first
            tally.flights += 1
            tally.wings_saved += gap.bank[player]
            seat.wings -= 1
    add_hurdles(table, player, origin, destination, flights)
    seat.figures[figure] = destination
    table.occupied[origin] = 0
    table.occupied[destination] = destination < table.mainland


@inner
def _move(table: Record, action: Record) -> None:
    player, destination = action.seat, action.destination
    seat = table.seats[player]
    for n in range(action.length):
        seat.hand.known[action.cards[n]] -= 1
        table.discards.known[action.cards[n]] += 1
    seat.hand.size -= action.length
    table.discards.size += action.length
    space = space_to_take(table, seat.figures[action.figure], destination)
    table.hurdle_count = 0
    _travel(table, player, action.figure, destination, action.flights)
    if table.hurdle_count:
        if not action.has_bill:
            find_bill(table, player, seat.hand.size, NONE)
        pay(table, player, action.bill if action.has_bill else table.bill)
        pick_up_fares(table)
    if space:
        value = table.top[space].value
        seat.tiles[value] += value > 0
        seat.tile_points += value
        seat.tally.collected += value
        seat.wings += value == 0
        seat.tally.wings += value == 0
        table.height[space] -= 1
        uncover(table, space)
        find_gaps(table)
    seat.home += destination == table.mainland
    on_wing = destination < table.mainland and table.top[destination].value == 0
    _draw(table, player, table.rules.draws[seat.home] + on_wing)


@inner
def _put(table: Record, action: Record) -> None:
    """The tally keeps the first piece of each kind. After the move, the turn has already gone to the next player."""
    seat, is_before_move = table.seats[action.seat], action.seat == table.turn
    piece, tally = action.piece, seat.tally
    berth(seat, piece, action.space)
    if not tally.piece_turn[piece]:
        tally.piece_turn[piece], tally.piece_space[piece] = table.turns + is_before_move, action.space
    find_gaps(table)
    table.bought = is_before_move


@inner
def play_action(table: Record) -> None:
    """Play `table.action`. Whether that ends the game is for the caller to see."""
    action = table.action
    player = action.seat
    seat = table.seats[player]
    if action.kind == BUY:
        seat.tiles[action.value] -= 1
        seat.tile_points -= action.value
        seat.tally.purchases += 1
        _draw(table, player, action.value // 2)
        table.bought = 1
    elif action.kind != PUT:
        if action.kind == MOVE:
            _move(table, action)
        else:
            seat.tally.passes += 1
            _draw(table, player, table.rules.pass_draw)
        table.turns += 1
        table.turn, table.bought = (player + 1) % table.players, 0
    if action.kind == PUT or action.then_put:
        _put(table, action)


@inner
def settle(table: Record) -> None:
    """Every bill is found before any is paid, so fares received here cannot pay (ruling 11)."""
    for player in range(table.players):
        seat = table.seats[player]
        seat.tally.finished = seat.home == FIGURES
        table.hurdle_count = 0
        for figure in range(FIGURES):
            _travel(table, player, figure, table.mainland, NONE)
        # A wing that scores is flown only where that raises the score. Of equal bills, the first flies least.
        wings, points, least = seat.wings * table.rules.final_flights, table.rules.wing_points, np.inf
        for flights in range(0 if points else wings, wings + 1):
            find_bill(table, player, seat.hand.size, flights)
            loss = table.bill.debt + points * table.bill.flights
            for payee in range(table.players):
                loss += table.bill.points[payee]
            if loss < least:
                least, seat.settlement = loss, table.bill
    for player in range(table.players):
        seat = table.seats[player]
        pay(table, player, seat.settlement)
        seat.wings -= seat.settlement.flights
        seat.tally.final_flights = seat.settlement.flights
        seat.tally.wings_saved += seat.settlement.tolls_flown
        seat.tally.debt += seat.settlement.debt
    pick_up_fares(table)
    for player in range(table.players):
        seat = table.seats[player]
        seat.tally.score = seat.tile_points + seat.hand.size + seat.wings * table.rules.wing_points - seat.tally.debt
    for player in range(table.players):
        seat, best, ties = table.seats[player], -np.inf, 1
        for other in range(table.players):
            if other != player:
                best = max(best, table.seats[other].tally.score)
                ties += table.seats[other].tally.score == seat.tally.score
        seat.outlook.lead, seat.outlook.win = seat.tally.score - best, (seat.tally.score >= best) / ties
    table.over = 1
