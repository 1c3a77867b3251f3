"""The path: its top tiles, its gaps and what they cost."""

from typing import Any

import numpy as np

from kit.bots.compiled.jit import inner
from kit.bots.compiled.table import (
    FIGURES,
    GONE,
    HIGHEST_TOLL,
    IN_HAND,
    ITEMS,
    MOST_PIECES,
    NO_WAY,
    NONE,
    SEATS,
    Record,
)


@inner
def toll_between(table: Record, near: Any, far: Any) -> Any:
    rules = table.rules
    toll = rules.tolls[table.top[near].value, table.top[far].value] + rules.width_toll * (far - near - 2)
    return min(toll, HIGHEST_TOLL)


@inner
def set_toll(gap: Record, toll: Any) -> None:
    """Make it a gap with no piece in it."""
    gap.toll, gap.pieces, gap.owners = toll, 0, 0
    for player in range(SEATS):
        gap.bank[player] = gap.least[player] = toll
        gap.fares[player] = NO_WAY


@inner
def add_piece(table: Record, gap: Record, piece: Any, owner: Any) -> None:
    """Lower the gap's prices by this piece. A ride for nothing counts as a bank's price of 0."""
    kind = table.rules.pieces[piece]
    own, offered = kind.owner_pays[gap.toll], kind.others_pay[gap.toll]
    is_ride = kind.earns and offered > 0
    gap.pieces |= 1 << piece * SEATS + owner
    if is_ride:
        gap.owners |= 1 << owner
        gap.fares[owner] = min(gap.fares[owner], offered)
    for player in range(table.players):
        price = own if player == owner else offered
        gap.least[player] = min(gap.least[player], price)
        if player == owner or not is_ride:
            gap.bank[player] = min(gap.bank[player], price)


@inner
def price_setter(table: Record, gap: Record, player: Any) -> Any:
    """The first kind of piece that gives the bank's price or, failing that, the nearest opponent's free ride."""
    setter, nearest = NONE, SEATS
    for piece in range(table.rules.kinds):
        kind = table.rules.pieces[piece]
        for step in range(table.players):
            price, distance = (kind.others_pay if step else kind.owner_pays)[gap.toll], step * kind.earns
            is_there = gap.pieces >> piece * SEATS + (player + step) % table.players & 1
            if is_there and price == gap.bank[player] and not (distance and price) and distance < nearest:
                setter, nearest = piece, distance
    return setter


@inner
def behind(seat: Record, space: Any) -> Any:
    """How many of the player's figures have yet to reach this space."""
    return (seat.figures[0] < space) + (seat.figures[1] < space) + (seat.figures[2] < space)


@inner
def in_hand(seat: Record, piece: Any) -> Any:
    return (seat.berths[piece, 0] == IN_HAND) + (seat.berths[piece, 1] == IN_HAND)


@inner
def berth(seat: Record, piece: Any, space: Any) -> None:
    """Put down the first such piece that is in hand."""
    seat.berths[piece, np.int64(seat.berths[piece, 0] != IN_HAND)] = space


@inner
def find_gaps(table: Record) -> None:
    """List the gaps with the pieces in them. A piece that lies in none is lost (ruling 4)."""
    count = shore = NONE
    for space in range(1, table.mainland + 1):
        if table.height[space]:
            if shore and space - shore > 1:
                gap = table.gaps[count]
                gap.first, gap.last = shore + 1, space - 1
                set_toll(gap, toll_between(table, shore, space))
                count += 1
            shore = space
        table.gaps_behind[space] = count
    table.gap_count = count
    for piece in range(table.rules.kinds):
        for player in range(table.players):
            berths = table.seats[player].berths
            for copy in range(MOST_PIECES):
                space = berths[piece, copy]
                if space > 0:
                    index = table.gaps_behind[space]
                    if index == count or space < table.gaps[index].first:
                        berths[piece, copy] = GONE
                    else:
                        add_piece(table, table.gaps[index], piece, player)


@inner
def uncover(table: Record, space: Any) -> None:
    """Show whatever now lies on top of this space, and lead each card to it or past it."""
    top = table.top[space]
    was_showing = top.items
    top.value = top.items = 0
    if table.height[space]:
        tile = table.tiles[table.bottom[space] + table.height[space] - 1]
        top.value, top.items = tile.value, tile.items
    for item in range(ITEMS):
        if (was_showing ^ top.items) >> item & 1:
            stop = space if top.items >> item & 1 else table.next_showing[space, item]
            for origin in range(space - 1, -1, -1):
                table.next_showing[origin, item] = stop
                if table.top[origin].items >> item & 1:
                    break


@inner
def survey(table: Record) -> None:
    """Work out, on a fresh table, all that follows from its stacks and figures."""
    for place in range(table.mainland):
        for item in range(ITEMS):
            table.next_showing[place, item] = table.mainland
        table.top[place].items = table.occupied[place] = 0
    for space in range(1, table.mainland):
        uncover(table, space)
    for player in range(table.players):
        for figure in range(FIGURES):
            place = table.seats[player].figures[figure]
            table.occupied[place] = 0 < place < table.mainland
    find_gaps(table)


@inner
def space_to_take(table: Record, origin: Any, destination: Any) -> Any:
    """The space whose tile a figure takes after that move, or 0."""
    space = destination - 1
    while space and (not table.height[space] or (table.occupied[space] and space != origin)):
        space -= 1
    return space
