"""A walk through the legal moves, one at a time and in the order of `position.moves()`."""

from typing import Any

from kit.bots.compiled.jit import inner
from kit.bots.compiled.payments import add_hurdles, find_bill
from kit.bots.compiled.table import FIGURES, ITEMS, MOVE, NONE, Record


@inner
def start_moves(table: Record, player: Any) -> None:
    route = table.route
    route.figure, route.length = -1, 0
    for item in range(ITEMS):
        route.hand[item] = table.seats[player].hand.known[item]
    for index in range(table.gap_count):
        gap = table.gaps[index]
        table.tolls_before[index + 1] = table.tolls_before[index] + gap.bank[player]
        table.least_before[index + 1] = table.least_before[index] + gap.least[player]


@inner
def next_move(table: Record, player: Any) -> bool:
    """Step `table.route` on to the next legal move, if there is one."""
    route, seat = table.route, table.seats[player]
    length, card = route.length, ITEMS
    while True:
        if card == ITEMS:
            if length:
                # Take back the last card, and try the next in its place.
                length -= 1
                route.hand[route.cards[length]] += 1
                card = route.cards[length] + 1
                continue
            route.figure += 1
            if route.figure == FIGURES:
                return False
            route.stops[0] = seat.figures[route.figure]
            card = ITEMS if route.stops[0] == table.mainland else 0
        elif not route.hand[card]:
            card += 1
        else:
            stop = table.next_showing[route.stops[length], card]
            route.hand[card] -= 1
            route.cards[length] = card
            length += 1
            route.stops[length] = stop
            if table.occupied[stop]:
                card = 0
                continue
            card = ITEMS
            start, end = table.gaps_behind[route.stops[0]], table.gaps_behind[stop]
            route.length, route.destination = length, stop
            route.owed = table.least_before[end] - table.least_before[start]
            left = seat.tile_points + seat.hand.size - length
            if table.tolls_before[end] - table.tolls_before[start] <= left:
                return True
            if route.owed <= left:
                table.hurdle_count = 0
                add_hurdles(table, player, route.stops[0], stop, NONE)
                find_bill(table, player, seat.hand.size - length, NONE)
                if not table.bill.debt:
                    return True


@inner
def choose_route(action: Record, route: Record) -> None:
    action.kind, action.figure, action.destination, action.length = MOVE, route.figure, route.destination, route.length
    for n in range(route.length):
        action.cards[n] = route.cards[n]
