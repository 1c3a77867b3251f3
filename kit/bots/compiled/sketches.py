"""The table as it would be after a plan, as far as its player can know.

A plan is a move or a pass, with its flights, perhaps one piece placed, and perhaps a tile of some `value` sold first.
A sketch is never given the deck, the covered tiles or the other hands, so nothing that is judged on it depends on them.
"""

from typing import Any

from kit.bots.compiled.board import add_piece, berth, find_gaps, space_to_take, toll_between
from kit.bots.compiled.jit import inner
from kit.bots.compiled.payments import add_hurdles, find_bill
from kit.bots.compiled.table import FIGURES, HIGHEST, ITEMS, MOST_PIECES, MOVE, NONE, Record
from kit.bots.compiled.turns import pay, pick_up_fares

# The value taken for a tile that is uncovered. As the lower shore of a gap, a 3 gives about the average toll.
_USUAL_VALUE = 3


@inner
def risk(sketch: Record, space: Any) -> Any:
    """The toll of a gap at this space alone, if it has land on both sides."""
    has_shores = sketch.height[space - 1] and sketch.height[space + 1]
    return min(toll_between(sketch, space - 1, space + 1), HIGHEST) if has_shores else 0


@inner
def sketch_path(table: Record, mind: Record) -> None:
    sketch = mind.sketch
    sketch.rules = table.rules
    sketch.players, sketch.mainland, sketch.turn, sketch.turns = table.players, table.mainland, table.turn, table.turns
    for place in range(table.mainland + 1):
        sketch.height[place], sketch.occupied[place] = table.height[place], table.occupied[place]
        sketch.top[place] = table.top[place]
        for item in range(ITEMS):
            sketch.next_showing[place, item] = table.next_showing[place, item]
    for place in range(1, table.mainland + 1):
        is_thin = sketch.height[place] == 1
        mind.thin_before[place] = mind.thin_before[place - 1] + is_thin
        mind.risk_before[place] = mind.risk_before[place - 1] + (risk(sketch, place) if is_thin else 0)


@inner
def sketch_seats(table: Record, sketch: Record) -> None:
    for player in range(table.players):
        seat, copy = table.seats[player], sketch.seats[player]
        copy.tile_points, copy.wings, copy.home = seat.tile_points, seat.wings, seat.home
        copy.hand.size, copy.tally.debt = seat.hand.size, seat.tally.debt
        for item in range(ITEMS):
            copy.hand.known[item] = seat.hand.known[item] if player == table.turn else 0
        for value in range(HIGHEST + 1):
            copy.tiles[value] = seat.tiles[value]
        for figure in range(FIGURES):
            copy.figures[figure] = seat.figures[figure]
        for piece in range(table.rules.kinds):
            for n in range(MOST_PIECES):
                copy.berths[piece, n] = seat.berths[piece, n]


@inner
def _sketch_move(table: Record, mind: Record, bot: Record) -> Any:
    """Returns the number of cards to draw."""
    sketch, plan, player = mind.sketch, mind.plan, table.turn
    seat, destination = sketch.seats[player], plan.destination
    origin = seat.figures[plan.figure]
    for n in range(plan.length):
        seat.hand.known[plan.cards[n]] -= 1
    seat.hand.size -= plan.length
    for index in range(table.gaps_behind[origin], table.gaps_behind[destination]):
        seat.wings -= plan.flights >> index & 1
    # The bill is found on the table itself, so a piece that is placed first lies there meanwhile.
    berthed = table.gaps_behind[plan.space]
    is_placed_first = plan.space and not plan.then_put
    if is_placed_first:
        table.spare_gap = table.gaps[berthed]
        add_piece(table, table.gaps[berthed], plan.piece, player)
    table.hurdle_count = 0
    add_hurdles(table, player, origin, destination, plan.flights)
    if table.hurdle_count:
        find_bill(table, player, seat.hand.size, NONE)
        pay(sketch, player, table.bill)
        pick_up_fares(sketch)
    if is_placed_first:
        table.gaps[berthed] = table.spare_gap
    seat.figures[plan.figure] = destination
    seat.home += destination == table.mainland
    sketch.occupied[origin], sketch.occupied[destination] = 0, destination < table.mainland
    space = mind.taken = space_to_take(table, origin, destination)
    if space:
        value = table.top[space].value
        seat.tiles[value] += value > 0
        seat.tile_points += value
        seat.wings += value == 0 and (bot.wings or seat.home == FIGURES)
        sketch.height[space] -= 1
        sketch.top[space].value = _USUAL_VALUE
    return table.rules.draws[seat.home] + (destination < table.mainland and table.top[destination].value == 0)


@inner
def sketch_plan(table: Record, mind: Record, bot: Record) -> None:
    sketch, plan = mind.sketch, mind.plan
    sketch_seats(table, sketch)
    seat, mind.taken = sketch.seats[table.turn], 0
    drawn = _sketch_move(table, mind, bot) if plan.kind == MOVE else table.rules.pass_draw
    seat.hand.size += min(drawn + plan.value // 2, table.deck.size + table.discards.size + plan.length)
    seat.tile_points -= plan.value
    if plan.space:
        berth(seat, plan.piece, plan.space)
    find_gaps(sketch)


@inner
def erase_plan(table: Record, mind: Record) -> None:
    """Put back the path. The seats and the gaps stay as the plan left them."""
    sketch, plan, space = mind.sketch, mind.plan, mind.taken
    if plan.kind == MOVE:
        for place in (table.seats[table.turn].figures[plan.figure], plan.destination):
            sketch.occupied[place] = table.occupied[place]
        sketch.height[space], sketch.top[space] = table.height[space], table.top[space]
    mind.taken = 0
