"""What the expert's network is told of a sketch. A change here needs the network trained again.

Numbers that variants or typed positions can make huge are capped near the most that training sees.

The network has inputs for two kinds of piece in hand: a shared one, as a bridge is, and a private one. Each piece
counts as the kind that it is like, and as a fraction of one if it saves only part of a toll. A piece on the path is
seen through what getting home costs.
"""

from typing import Any

import numpy as np

from kit.bots.compiled.board import behind, in_hand, space_to_take, toll_between
from kit.bots.compiled.greedy import may_place
from kit.bots.compiled.jit import inner
from kit.bots.compiled.sketches import risk
from kit.bots.compiled.table import (
    FIGURES,
    HIGHEST,
    ITEMS,
    NONE,
    PASS,
    SEAT_FEATURES,
    SHARED_FEATURES,
    Record,
)

_LARGEST_HAND = 15
_FARTHEST = 60
_MOST_POINTS = 45
_DEAREST_PIECE = 24
# The chance that so many unknown cards show none of so many items.
_MISSES = np.array([[(ITEMS - k) ** n / ITEMS**n for k in range(ITEMS + 1)] for n in range(_LARGEST_HAND + 1)])
# A move's rough gain is counted in spaces: this many to a point, beside fixed sums for moving at all, for a move by
# way of another figure (whose tile is not looked for), and for bringing home a figure that is not the last.
_POINT, _ANY_MOVE, _CHAIN, _ARRIVAL = 4, 12, 8, 12
_USUAL_STEP = 6
# The best that each item does for any figure: that gain, its points alone, and its spaces alone.
_GAIN, _POINTS, _SPACES = np.arange(3, dtype=np.int64)
# What the network has learnt that a wing is worth, without any points for keeping it.
_USUAL_WING = 2
_OPTION_FEATURES = 12
_OPTIONS_START = SHARED_FEATURES - 2 * _OPTION_FEATURES


@inner
def _stop(mind: Record, origin: Any, item: Any) -> Any:
    """Where a card leads, passing over the tile that the plan took."""
    stop = mind.sketch.next_showing[origin, item]
    return mind.sketch.next_showing[stop, item] if stop == mind.taken else stop


@inner
def _toll_rise(sketch: Record, space: Any) -> Any:
    """What emptying this space adds to the way over it."""
    index, near, far = sketch.gaps_behind[space], space - 1, space + 1
    old, is_free, free_for_all = 0, False, sketch.rules.free_for_all
    if not sketch.height[near]:
        if not index or sketch.gaps[index - 1].last != near:
            return 0 if sketch.height[far] or index == sketch.gap_count else -sketch.gaps[index].toll
        gap = sketch.gaps[index - 1]
        is_free = gap.pieces & free_for_all != 0
        near, old = gap.first - 1, 0 if is_free else gap.toll
    if not sketch.height[far]:
        if index == sketch.gap_count:
            return -old
        gap = sketch.gaps[index]
        far = gap.last + 1
        if gap.pieces & free_for_all:
            is_free = True
        else:
            old += gap.toll
    return (0 if is_free else toll_between(sketch, near, far)) - old


@inner
def _expected_best(mind: Record, kind: Any, hand: Record, unknown: Any) -> Any:
    """The best of the items' gains, on average, with the hand's known cards and so many unknown ones."""
    gains, held = mind.gains, 0
    for item in range(ITEMS):
        held = max(held, gains[kind, item] * (hand.known[item] > 0))
    expected = 1.0 * held
    for item in range(ITEMS):
        rank = 0
        for other in range(ITEMS):
            rank += gains[kind, other] + (other < item) > gains[kind, item]
        expected += max(0, gains[kind, item] - held) * (_MISSES[unknown, rank] - _MISSES[unknown, rank + 1])
    return expected


@inner
def describe_options(mind: Record, player: Any, at: Any) -> Any:
    """What each item would do for the player's next move. Returns the best gain of a card that is known to be held."""
    sketch, features = mind.sketch, mind.note.features
    seat, gains, last = sketch.seats[player], mind.gains, NONE - 1
    funds, unknown = seat.tile_points + seat.hand.size - 1, seat.hand.size
    chains = blocked = longest = 0
    for item in range(ITEMS):
        gains[_GAIN, item] = gains[_POINTS, item] = gains[_SPACES, item] = 0
        unknown -= seat.hand.known[item]
    unknown = min(max(unknown, 0), _LARGEST_HAND)
    for figure in range(FIGURES):
        origin = seat.figures[figure]
        if origin in (sketch.mainland, last):
            continue
        last, paid = origin, mind.prices_before[player, sketch.gaps_behind[origin]]
        for item in range(ITEMS):
            if not unknown and not seat.hand.known[item]:
                continue
            stop = _stop(mind, origin, item)
            if mind.prices_before[player, sketch.gaps_behind[stop]] - paid > funds:
                blocked += 1
                continue
            if sketch.occupied[stop]:
                chains += 1
                longest = max(longest, stop - origin)
                if seat.hand.size < 2:
                    continue
                points, spaces = _CHAIN, stop - origin + _USUAL_STEP
            else:
                space = space_to_take(sketch, origin, stop)
                points = _POINT * sketch.top[space].value + _ARRIVAL * (stop == sketch.mainland and seat.home < 2)
                spaces = stop - origin
                if sketch.height[space] == 1:
                    own, everyone = behind(seat, space), 0
                    for other in range(sketch.players):
                        everyone += behind(sketch.seats[other], space)
                    hurt = _POINT * (everyone - own) // (sketch.players - 1) - _POINT * (own - (origin < space))
                    points += min(_toll_rise(sketch, space), HIGHEST) * hurt
            gains[_GAIN, item] = max(gains[_GAIN, item], _ANY_MOVE + points + spaces)
            gains[_POINTS, item] = max(gains[_POINTS, item], _ANY_MOVE + points)
            gains[_SPACES, item] = max(gains[_SPACES, item], spaces)
    held = spare = total = best = NONE
    for item in range(ITEMS):
        total, best = total + gains[_GAIN, item], max(best, gains[_GAIN, item])
        gain = gains[_GAIN, item] * (seat.hand.known[item] > 0)
        held, spare = max(held, gain), max(spare, min(held, gain))
    features[at], features[at + 1] = _expected_best(mind, _GAIN, seat.hand, unknown), total
    features[at + 2], features[at + 3], features[at + 4] = best, held, spare
    features[at + 5], features[at + 6], features[at + 7] = chains, blocked, longest
    for kind in (_POINTS, _SPACES):
        whole_hand = 0
        for item in range(ITEMS):
            whole_hand += gains[kind, item] * (ITEMS * min(max(seat.hand.known[item], 0), 2) + min(unknown, ITEMS))
        features[at + 7 + kind] = _expected_best(mind, kind, seat.hand, unknown)
        features[at + 9 + kind] = whole_hand / ITEMS
    return held


@inner
def add_up_prices(mind: Record) -> None:
    """What each player would pay on the way home, gap by gap, and each one's score if they all did."""
    sketch = mind.sketch
    for player in range(sketch.players):
        mind.fares_due[player] = 0
    for player in range(sketch.players):
        seat = sketch.seats[player]
        standing = seat.tile_points + seat.hand.size - seat.tally.debt
        standing += seat.wings * max(0, sketch.rules.wing_points - _USUAL_WING)
        for index in range(sketch.gap_count):
            gap = sketch.gaps[index]
            price = gap.least[player]
            mind.prices_before[player, index + 1] = mind.prices_before[player, index] + price
            owed = price * behind(seat, gap.first)
            standing -= owed
            if owed and price < gap.bank[player]:
                owner = player
                while owner == player or gap.fares[owner] != price:
                    owner = (owner + sketch.players - 1) % sketch.players
                mind.fares_due[owner] += owed
        mind.standings[player] = standing
    for player in range(sketch.players):
        mind.standings[player] += mind.fares_due[player]


@inner
def _lead(mind: Record, player: Any) -> Any:
    best = mind.standings[np.int64(player == 0)]
    for other in range(mind.sketch.players):
        if other != player:
            best = max(best, mind.standings[other])
    return mind.standings[player] - best


@inner
def _capped(points: Any) -> Any:
    return max(-_MOST_POINTS, min(points, _MOST_POINTS))


@inner
def _chance_of_mainland(mind: Record, player: Any, origin: Any) -> Any:
    """That the player holds a card which takes a figure from there to the mainland."""
    sketch = mind.sketch
    hand, items, unknown = sketch.seats[player].hand, 0, sketch.seats[player].hand.size
    for item in range(ITEMS if origin < sketch.mainland else 0):
        unknown -= hand.known[item]
        if _stop(mind, origin, item) == sketch.mainland:
            if hand.known[item] > 0:
                return 1.0
            items += 1
    return 1 - _MISSES[min(max(unknown, 0), _LARGEST_HAND), items]


@inner
def _describe_seat(mind: Record, player: Any, shared: Any, private: Any, at: Any) -> Any:
    """Returns how far the player's figures have yet to go."""
    sketch, features = mind.sketch, mind.note.features
    seat, mainland, prices = sketch.seats[player], sketch.mainland, mind.prices_before
    a, b, c = seat.figures[0], seat.figures[1], seat.figures[2]
    rear, front = min(a, b, c), max(a, b, c)
    middle = a + b + c - rear - front
    # The space that the plan took from has become thin, or has sunk.
    thinned = (sketch.height[mind.taken] < 2) * (2 * sketch.height[mind.taken] - 1)
    new_risk = thinned * risk(sketch, mind.taken) if mind.taken else 0
    tolls = distance = thin = risks = 0
    for n, place in enumerate((rear, middle, front)):
        ahead = prices[player, sketch.gap_count] - prices[player, sketch.gaps_behind[place]]
        features[at + n], features[at + 3 + n] = min(mainland - place, _FARTHEST), min(ahead, _MOST_POINTS)
        tolls, distance = tolls + ahead, distance + min(mainland - place, _FARTHEST)
        thin += mind.thin_before[mainland] - mind.thin_before[place] + (place < mind.taken) * thinned
        risks += mind.risk_before[mainland] - mind.risk_before[place] + (place < mind.taken) * new_risk
    shared_gain = private_gain = dearest = 0
    for index in range(sketch.gaps_behind[rear], sketch.gap_count if shared + private + seat.wings else 0):
        price, space = prices[player, index + 1] - prices[player, index], sketch.gaps[index].first
        saved, given = price * behind(seat, space), 0
        for other in range(sketch.players):
            given += (prices[other, index + 1] - prices[other, index]) * behind(sketch.seats[other], space)
        shared_gain = max(shared_gain, saved * sketch.players - given)
        private_gain, dearest = max(private_gain, saved), max(dearest, price)
    points, lead = seat.tile_points + seat.hand.size, _capped(_lead(mind, player))
    arrives = _chance_of_mainland(mind, player, front if front < mainland else middle if middle < mainland else rear)
    finishes = arrives * (seat.home == 2)
    features[at + 6], features[at + 7], features[at + 8] = seat.home > 0, seat.home > 1, min(thin, 2 * _FARTHEST)
    features[at + 9], features[at + 10] = min(seat.hand.size, _LARGEST_HAND), min(seat.hand.size, 3)
    features[at + 11], features[at + 12] = min(points, 20), _capped(max(0, tolls - points))
    shared_lead = shared_gain / (sketch.players - 1)
    features[at + 13], features[at + 14] = shared, min(shared, 1) * min(shared_lead, _DEAREST_PIECE)
    features[at + 15], features[at + 16] = private, min(private, 1) * min(private_gain, _DEAREST_PIECE)
    features[at + 17], features[at + 18] = min(seat.wings, 4), min(seat.wings, 2) * min(dearest, 2 * HIGHEST)
    features[at + 19], features[at + 20] = arrives, finishes
    features[at + 21], features[at + 22] = finishes * max(-4, min(lead, 4)), _capped(mind.fares_due[player])
    features[at + 23] = _capped(mind.standings[player] - mind.standings[sketch.turn]) if player != sketch.turn else lead
    features[at + 24], features[at + 25] = min(risks, 4 * _FARTHEST), min(distance, 25)
    features[at + 26] = _chance_of_mainland(mind, player, rear)
    features[at + 27] = _chance_of_mainland(mind, player, middle) if middle < mainland else 1
    return distance


@inner
def weigh_purchases(mind: Record) -> None:
    """On a sketch of the table as it stands: what one, two or three more cards may add to the best move."""
    add_up_prices(mind)
    mind.sketch.seats[mind.sketch.turn].hand.size += 1
    held = describe_options(mind, mind.sketch.turn, NONE)
    for cards in range(1, len(mind.hopes)):
        mind.hopes[cards] = _expected_best(mind, _GAIN, mind.sketch.seats[mind.sketch.turn].hand, cards) - held


@inner
def describe(mind: Record, bot: Record) -> None:
    """Fill in the note's standing and features: the shared ones, then each seat's from the player's own onwards."""
    sketch, plan, features = mind.sketch, mind.plan, mind.note.features
    me, rules = sketch.seats[sketch.turn], sketch.rules
    add_up_prices(mind)
    mind.note.standing = _lead(mind, sketch.turn)
    shortest = FIGURES * _FARTHEST
    for n in range(sketch.players):
        player = (sketch.turn + n) % sketch.players
        shared = private = 0.0
        for piece in range(rules.kinds):
            kind = rules.pieces[piece]
            held = kind.strength * (in_hand(sketch.seats[player], piece) if n else may_place(sketch, bot, piece))
            shared, private = shared + held * kind.is_shared, private + held * (1 - kind.is_shared)
        shortest = min(shortest, _describe_seat(mind, player, shared, private, SHARED_FEATURES + n * SEAT_FEATURES))
        if n < 2:
            describe_options(mind, player, _OPTIONS_START + n * _OPTION_FEATURES)
    items = known = change = 0
    for item in range(ITEMS):
        items, known = items + (me.hand.known[item] > 0), known + me.hand.known[item]
        change += me.tiles[item + 1] > (plan.value == item + 1)
    is_pass, buys = plan.kind == PASS, plan.value > 0
    features[0], features[1], features[2] = rules.has_private, rules.icarus, rules.tolls[0, HIGHEST] > 0
    features[3], features[4], features[5] = shortest, min(shortest, 40), min(shortest, 12)
    features[6], features[7], features[8] = buys, plan.value // 2, mind.hopes[plan.value // 2]
    features[9], features[10] = is_pass, is_pass and buys
    features[11], features[12], features[13] = items, min(me.hand.size - known, HIGHEST), change
    features[14] = me.tiles[2] + me.tiles[4] + me.tiles[6] > (buys and plan.value % 2 == 0)
    features[15] = min(sketch.gap_count, 12)
