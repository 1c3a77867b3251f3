"""The path: its top tiles, its gaps and what they cost."""

from typing import Any

import numpy as np

from kit.bots.compiled.jit import inner
from kit.bots.compiled.table import BRIDGE, FIGURES, GONE, HIGHEST_TOLL, IN_HAND, ITEMS, MOST_PIECES, NONE, Record


@inner
def toll_between(table: Record, near: Any, far: Any) -> Any:
    rules = table.rules
    toll = rules.tolls[table.top[near].value, table.top[far].value] + rules.width_toll * (far - near - 2)
    return min(toll, HIGHEST_TOLL)


@inner
def toll_for(gap: Record, player: Any) -> Any:
    return 0 if gap.bridged or gap.ships >> player & 1 else gap.toll


@inner
def least_for(table: Record, gap: Record, player: Any) -> Any:
    """What the gap costs by the cheapest way that spends nothing."""
    toll = toll_for(gap, player)
    return min(toll, table.rules.fares[toll]) if gap.ships else toll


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
                gap.first, gap.last, gap.toll = shore + 1, space - 1, toll_between(table, shore, space)
                gap.bridged = gap.ships = 0
                count += 1
            shore = space
        table.gaps_behind[space] = count
    table.gap_count = count
    for player in range(table.players):
        berths = table.seats[player].berths
        for piece in range(2):
            for copy in range(MOST_PIECES):
                space = berths[piece, copy]
                if space > 0:
                    index = table.gaps_behind[space]
                    if index == count or space < table.gaps[index].first:
                        berths[piece, copy] = GONE
                    elif piece == BRIDGE:
                        table.gaps[index].bridged = 1
                    else:
                        table.gaps[index].ships |= 1 << player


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
