"""The greedy bot. It reads only what its player may know: top tiles, heights, its own hand and others' sizes."""

from typing import Any

from kit.bots.compiled.board import add_piece, behind, in_hand, set_toll, space_to_take, toll_between
from kit.bots.compiled.jit import inner
from kit.bots.compiled.table import BUY, FIGURES, HIGHEST, MOVE, NONE, PUT, SEATS, Record

# Even values lose least when halved.
_SELLING_ORDER = (4, 6, 2, 5, 7, 3)
_LARGEST_SUM = 62
# Shares of the game left to play.
_OPENING_ENDS = 2 / 3
_NEARLY_OVER = 0.1


@inner
def size_up(table: Record) -> None:
    """What holds for every move: the share of the game still to play, and the sums that the player's tiles can pay."""
    shortest = FIGURES * table.mainland
    for player in range(table.players):
        figures = table.seats[player].figures
        shortest = min(shortest, FIGURES * table.mainland - figures[0] - figures[1] - figures[2])
    table.time_left = shortest / (FIGURES * table.mainland)
    sums = 1
    for value in range(1, HIGHEST + 1):
        for _ in range(table.seats[table.turn].tiles[value]):
            sums |= sums << value
    table.tile_sums = sums


@inner
def _hole_worth(table: Record, bot: Record, space: Any) -> Any:
    """What emptying this space does to the way home of every figure behind it."""
    left, right = table.height[space - 1], table.height[space + 1]
    index = table.gaps_behind[space]
    before, after, merged = table.gaps[index - 1], table.gaps[index], table.spare_gap
    has_before = not left and index > 0
    has_after = not right and index < table.gap_count
    toll = pieces = bit = NONE
    if (left or has_before) and (right or has_after):
        near, far = before.first - 1 if has_before else space - 1, after.last + 1 if has_after else space + 1
        toll, pieces = toll_between(table, near, far), has_before * before.pieces | has_after * after.pieces
    set_toll(merged, toll)
    while pieces >> bit:
        if pieces >> bit & 1:
            add_piece(table, merged, bit // SEATS, bit % SEATS)
        bit += 1
    worth = 0.0
    for player in range(table.players):
        rise = merged.least[player]
        rise -= has_before * before.least[player] + has_after * after.least[player]
        seat = table.seats[player]
        if player == table.turn:
            worth -= bot.way_home * rise * (behind(seat, space) - (table.route.stops[0] < space))
        else:
            worth += bot.holes * rise * behind(seat, space) / (table.players - 1)
    return worth


@inner
def _wing_worth(table: Record, bot: Record) -> Any:
    flown, kept = bot.wing * bot.wings, bot.tile * table.rules.wing_points
    return max(flown, kept) if kept else flown


@inner
def move_worth(table: Record, bot: Record) -> Any:
    """The worth, in points, of the move that the walk has reached."""
    route, seat = table.route, table.seats[table.turn]
    origin, destination = route.stops[0], route.destination
    cards = seat.hand.size - route.length
    spent, waste = route.length, 0
    if 0 < route.owed < _LARGEST_SUM - HIGHEST:
        in_tiles = route.owed
        while not table.tile_sums >> in_tiles & 1:
            in_tiles -= 1
        if route.owed - in_tiles <= cards:
            spent += route.owed - in_tiles
        else:
            while waste < HIGHEST and not table.tile_sums >> route.owed + waste & 1:
                waste += 1
    if destination < table.mainland and not table.top[destination].value:
        spent -= 1
    worth = bot.pace * (destination - origin) - bot.toll * route.owed - bot.card * spent - waste
    worth += bot.front * (origin - (seat.figures[0] + seat.figures[1] + seat.figures[2]) / FIGURES)
    if destination == table.mainland and seat.home < FIGURES - 1:
        worth += bot.arrival * table.time_left
    space = space_to_take(table, origin, destination)
    if space:
        value = table.top[space].value
        worth += bot.tile * value if value else _wing_worth(table, bot)
        if table.height[space] == 1:
            worth += _hole_worth(table, bot, space)
    return worth


@inner
def consider_buying(table: Record, bot: Record) -> bool:
    """Buy when the hand is short for the time left."""
    seat = table.seats[table.turn]
    if not bot.buying or table.bought or table.deck.size + table.discards.size == 0:
        return False
    if seat.hand.size < bot.hand * table.time_left + 1:
        for value in _SELLING_ORDER:
            if seat.tiles[value]:
                table.action.kind, table.action.value = BUY, value
                return True
    return False


@inner
def may_place(table: Record, bot: Record, piece: Any) -> Any:
    """How many such pieces the player to move has and may use."""
    return in_hand(table.seats[table.turn], piece) * bot.places[table.rules.pieces[piece].switch]


@inner
def is_within_limits(table: Record, bot: Record, gap: Record) -> Any:
    return table.turns + 1 >= bot.from_turn and bot.from_space <= gap.first <= bot.to_space


@inner
def piece_gain(table: Record, gap: Record, piece: Any) -> Any:
    """What this piece in this gap adds to the player's lead over the average opponent."""
    player, opponents, kind = table.turn, table.players - 1, table.rules.pieces[piece]
    own, offered = kind.owner_pays[gap.toll], kind.others_pay[gap.toll]
    gain = 1.0 * max(0, gap.least[player] - own) * behind(table.seats[player], gap.first)
    for other in range(table.players):
        price = gap.least[other]
        # A ride is taken to win custom from the bank at the same price, but not from another ride.
        if other != player and (offered < price or (offered == price and not gap.owners)):
            earned_now = price * (gap.fares[player] == price)
            riders = behind(table.seats[other], gap.first)
            gain += riders * (offered * kind.earns - earned_now - (price - offered) / opponents)
    return gain


@inner
def consider_placing(table: Record, bot: Record) -> bool:
    """Place a piece as late as can be: in a gap about to be crossed, or anywhere if the game may end first.

    It waits while a better gap is open, and in the opening it hopes for a better one for a piece that it
    does not share. The bridge, which is the first kind, is tried last.
    """
    player, action = table.turn, table.action
    seat = table.seats[player]
    is_move = action.kind == MOVE
    last_chance = is_move and seat.home == FIGURES - 1 and action.destination == table.mainland
    for other in range(table.players):
        last_chance |= other != player and table.seats[other].home == FIGURES - 1 and table.time_left < _NEARLY_OVER
    first, end = 0, table.gap_count
    if is_move and not last_chance:
        first, end = table.gaps_behind[seat.figures[action.figure]], table.gaps_behind[action.destination]
    for n in range(1, table.rules.kinds + 1 if first < end else 0):
        piece = n if n < table.rules.kinds else NONE
        if not may_place(table, bot, piece):
            continue
        best_now = best_later = 0.0
        for index in range(table.gap_count):
            gain = piece_gain(table, table.gaps[index], piece) * is_within_limits(table, bot, table.gaps[index])
            if not first <= index < end:
                best_later = max(best_later, gain)
            elif gain > best_now:
                best_now, action.space = gain, table.gaps[index].first
        kind = table.rules.pieces[piece]
        patience = 0 if kind.is_shared else bot.patience * kind.strength
        hoped_for = patience * (table.time_left - _OPENING_ENDS) / (1 - _OPENING_ENDS)
        if best_now > 0 and (last_chance or best_now >= max(hoped_for, best_later)):
            action.kind, action.piece = PUT, piece
            return True
    return False


@inner
def consider_flying(table: Record, bot: Record) -> None:
    """Fly the move's dearest gaps, unless dearer ones wait for the wings."""
    player, action = table.turn, table.action
    seat = table.seats[player]
    first, end = table.gaps_behind[seat.figures[action.figure]], table.gaps_behind[action.destination]
    wings = seat.wings
    for price in range(table.rules.dearest, table.rules.wing_points, -1):
        for index in range(first, end):
            gap = table.gaps[index]
            if wings > 0 and gap.least[player] == price and is_within_limits(table, bot, gap):
                action.flights |= 1 << index
                wings -= 1
        for index in range(table.gap_count):
            gap = table.gaps[index]
            if gap.least[player] == price:
                wings -= behind(seat, gap.first) - (first <= index < end)
