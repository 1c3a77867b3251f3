"""Between the readable engine's values and the compiled engine's records."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, cycle, islice

from kit.bots.compiled import table as records
from kit.bots.compiled.table import MOST_DEBT, MOST_SPACES, MOST_TILES, NO_WAY, PLACING, SEATS, Array, Record
from kit.rules import events as ev
from kit.rules.actions import Advance, Buy, Pass, Put, Turn
from kit.rules.citations import Rule
from kit.rules.dealing import colours_of, deal, unseen_tiles
from kit.rules.gap_pieces import Piece
from kit.rules.move_checks import NOT_YET_DRAWN, check_holds
from kit.rules.pieces import (
    BANK,
    FIGURES,
    HIGHEST_VALUE,
    ITEMS,
    SET_A,
    SET_B,
    UNKNOWN_TILE,
    Cards,
    Tile,
)
from kit.rules.position import GONE, IN_HAND, Player, Position
from kit.rules.settings import Rules
from kit.rules.turns import play_turn
from kit.rules.ways import FLIGHT, FLY
from kit.words.messages import say

CARD_ORDER = tuple(sorted(ITEMS))


def tables_of(position: Position) -> Array:
    """The position as given, and a second table to play on."""
    _check_size(position)
    tables = (records.TABLE * 2)()
    table, rules, stacks = tables[0], position.rules, position.path.stacks
    table.players, table.mainland = len(position.seats), len(stacks) + 1
    table.turn, table.bought = position.players.index(position.player().colour), position.bought
    table.over = position.is_over
    table.rules = _rules(rules)
    table.deck, table.discards = _pile(position.deck), _pile(position.discards)
    heights = [len(stack) for stack in stacks]
    table.height[1 : len(stacks) + 1] = heights
    table.bottom[2 : len(stacks) + 2] = list(accumulate(heights))
    table.tiles[: sum(heights)] = [_tile(tile) for stack in stacks for tile in reversed(stack)]
    for seat, player in zip(table.seats, position.seats, strict=False):
        _fill_seat(seat, player, position)
    return tables


def tables_to_sample(position: Position) -> Array:
    """Each game on these guesses the position's unknown cards and covered tiles afresh."""
    tables = tables_of(position)
    tables[0].start, tables[0].spent = records.SAMPLE, _pile(position.spent_cards)
    stacks, middle = position.path.stacks, len(position.path) // 2
    for part, (unseen, half) in enumerate(zip(unseen_tiles(position), (stacks[:middle], stacks[middle:]), strict=True)):
        # A typed path need not match the box, so more tiles may be wanted than it has left.
        wanted = max(len(unseen), sum(stack.count(UNKNOWN_TILE) for stack in half))
        _fill_box(tables[0], part, tuple(islice(chain(unseen, cycle(SET_A + SET_B)), wanted)))
    return tables


def tables_to_deal(players: int, rules: Rules, *, without: tuple[int, str] | None = None) -> Array:
    """Each game on these is the one that `kit.new_game` deals from its seed, or that `without` one seat's piece."""
    position = deal(colours_of(players), rules, seed=0)
    if without:
        position = position.with_player(position.seats[without[0]].with_berths(without[1], ()))
    tables = tables_of(position)
    table = tables[0]
    table.start = records.NEW_DEAL
    table.tiles = table.deck.known = ()
    for seat in table.seats:
        seat.hand.known = ()
    for part, tiles in enumerate((SET_A, SET_B, rules.wings)):
        _fill_box(table, part, tiles)
    return tables


def _check_size(position: Position) -> None:
    path = position.path
    for seat in position.seats:
        if seat.debt > MOST_DEBT:
            raise ValueError(
                say(
                    "The built-in bots count debts of up to {most:,}. Lower {player}'s debt.",
                    most=MOST_DEBT,
                    player=seat.label,
                )
            )
    if len(path) > MOST_SPACES or sum(map(len, path.stacks)) > MOST_TILES:
        raise ValueError(
            say(
                "The built-in bots play on paths of up to {spaces} spaces and {tiles} tiles. Shorten this one.",
                spaces=MOST_SPACES,
                tiles=MOST_TILES,
            )
        )


@lru_cache(maxsize=64)
def _rules(rules: Rules) -> Record:
    record = records.RULES()
    record.tolls, record.dearest = tuple(map(tuple, rules.toll_table)), rules.highest_toll
    record.kinds, record.pieces = len(rules.kinds), tuple(_piece(piece, rules) for piece in rules.kinds)
    for index, piece in enumerate(rules.kinds):
        record.has_private |= not record.pieces[index].is_shared and (piece.each > 0 or piece not in rules.pieces)
        if piece.is_always_free:
            record.free_for_all |= (1 << SEATS) - 1 << index * SEATS
    for name in ("icarus", "final_flights", "draws", "pass_draw", "width_toll", "wing_points"):
        setattr(record, name, getattr(rules, name))
    return record


def _piece(piece: Piece, rules: Rules) -> Record:
    record = records.PIECE(earns=piece.offers_rides, is_shared=piece.others_pay is not None and not piece.offers_rides)
    record.switch = len(PLACING) - 1 if piece in rules.pieces else PLACING.index(piece.name)
    for toll in range(1, rules.highest_toll + 1):
        others = piece.price(toll, own=False)
        record.owner_pays[toll], record.others_pay[toll] = (
            piece.price(toll, own=True),
            NO_WAY if others is None else others,
        )
    usual = [toll for row in rules.toll_table[1:] for toll in row[1:]]
    record.strength = 1 - sum(min(toll, record.owner_pays[toll]) for toll in usual) / max(1, sum(usual))
    return record


def _kinds(position: Position) -> list[str]:
    return [piece.name for piece in position.rules.kinds]


@lru_cache(maxsize=256)
def _tile(tile: Tile) -> Record:
    return records.TILE(tile.value, sum(1 << CARD_ORDER.index(item) for item in tile.items))


def _pile(cards: Cards) -> Record:
    return records.PILE(len(cards), tuple(map(cards.count, CARD_ORDER)))


def _by_value(tiles: tuple[Tile, ...]) -> tuple[int, ...]:
    values = [tile.value for tile in tiles if tile.value]
    return tuple(map(values.count, range(HIGHEST_VALUE + 1)))


def _fill_box(table: Record, part: int, tiles: tuple[Tile, ...]) -> None:
    table.box[part][: len(tiles)] = [_tile(tile) for tile in tiles]
    table.box_size[part] = len(tiles)


def _fill_seat(seat: Record, player: Player, position: Position) -> None:
    berths: dict[int | str, object] = {IN_HAND: records.IN_HAND, GONE: records.GONE}
    seat.hand, seat.tiles = _pile(player.cards), _by_value(player.tiles)
    seat.tile_points, seat.wings = player.points - len(player.cards), len(player.wings)
    seat.figures, seat.home = tuple(map(position.path.number, player.figures)), player.figures_home
    for row, piece in zip(seat.berths, _kinds(position), strict=False):
        row[:] = [records.GONE] * len(row)
        row[: len(player.berths(piece))] = [berths.get(berth, berth) for berth in player.berths(piece)]
    seat.tally.debt, seat.tally.score = player.debt, player.score


def move_of(route: Record) -> Advance:
    """The figure and cards of a compiled route or action."""
    cards = route.cards[: route.length]
    return Advance(FIGURES[route.figure], tuple([CARD_ORDER[card] for card in cards]))


def turn_of(action: Record, position: Position) -> Turn:
    """A compiled bot's choice in this position."""
    kind, put = action.kind, Put(_kinds(position)[action.piece], action.space)
    if kind == records.BUY:
        return (Buy(next(tile for tile in position.player().tiles if tile.value == action.value)),)
    if kind == records.PUT:
        return (put,)
    if kind == records.PASS:
        return (Pass(),)
    flights = action.flights
    flown = [gap for index, gap in enumerate(position.path.gaps) if flights >> index & 1]
    move = move_of(action)._replace(choices=tuple((gap.first, FLIGHT) for gap in flown))
    return (move, put) if action.then_put else (move,)


def plans_of(position: Position, turns: Sequence[Turn]) -> Array:
    """For the expert to judge. Each turn is a move or a pass with at most one placement, and is not checked."""
    plans, path, kinds = (records.ACTION * len(turns))(), position.path, _kinds(position)
    gaps, player = [gap.first for gap in path.gaps], position.player()
    for plan, turn in zip(plans, turns, strict=True):
        plan.kind = records.PASS
        for index, action in enumerate(turn):
            if isinstance(action, Put):
                plan.piece, plan.space, plan.then_put = kinds.index(action.piece), action.space, index
            elif isinstance(action, Advance):
                place = player.place_of(action.figure)
                for card in action.cards:
                    place = path.next_showing(card, place)
                _fill_move(plan, action.figure, action.cards, path.number(place))
                plan.flights = sum(1 << gaps.index(space) for space, _ in action.choices)
    return plans


def _fill_move(action: Record, figure: str, cards: Cards, destination: int) -> None:
    action.kind, action.figure, action.destination = records.MOVE, FIGURES.index(figure), destination
    action.length, action.cards[: len(cards)] = len(cards), [CARD_ORDER.index(card) for card in cards]


def opening_of(position: Position, turn: Turn) -> Array:
    """A turn as compiled actions. The readable engine checks it and finds its payment; draws are left to chance."""
    turn = tuple(action if isinstance(action, Put) else action._replace(draws=None) for action in turn)
    for move in turn:
        if isinstance(move, Advance):
            check_holds(position.player(), (), move.cards, Rule.HIDDEN, NOT_YET_DRAWN)
    events = play_turn(position, turn).events
    names_cards = any(isinstance(action, Advance) and action.offers for action in turn)
    payees = (BANK, *position.opponents(position.turn))
    actions = (records.ACTION * len(turn))()
    for action in actions:
        action.seat = position.players.index(position.turn)
    unfilled = iter(actions)
    for event in events:
        if isinstance(event, ev.Bought | ev.Placed | ev.Moved | ev.Passed):
            action = next(unfilled)
        match event:
            case ev.Bought(tile=tile):
                action.kind, action.value = records.BUY, tile.value
            case ev.Placed(piece=piece, space=space):
                action.kind, action.piece, action.space = records.PUT, _kinds(position).index(piece), space
            case ev.Passed():
                action.kind = records.PASS
            case ev.Moved(figure=figure, cards=cards):
                _fill_move(action, figure, cards, position.path.number(event.destination))
                action.has_bill = True
            case ev.Crossed(gap=gap, way=way) if way.kind == FLY:
                action.flights |= 1 << position.path.gaps.index(gap)
            case ev.Paid(tiles=tiles, cards=cards):
                bill, payee = action.bill, payees.index(event.payee)
                bill.owed[payee], bill.points[payee] = event.owed, event.points
                bill.handed[payee] = _by_value(tiles)
                bill.handed[payee][records.CARDS] = len(cards)
                if names_cards:
                    action.named_cards[payee] = _pile(cards).known
            case ev.GameEnded():
                break
    return actions
