"""Between the readable engine's values and the compiled engine's records."""

from functools import lru_cache
from itertools import accumulate, chain, cycle, islice

from kit.bots.compiled import table as records
from kit.bots.compiled.table import MOST_DEBT, MOST_SPACES, MOST_TILES, Array, Record
from kit.rules import events as ev
from kit.rules.actions import Advance, Buy, Pass, Put, Turn
from kit.rules.citations import Rule
from kit.rules.dealing import colours_of, deal, unseen_tiles
from kit.rules.move_checks import NOT_YET_DRAWN, check_holds
from kit.rules.path import Path
from kit.rules.pieces import (
    BANK,
    BRIDGE,
    FIGURES,
    HIGHEST_VALUE,
    ITEMS,
    SET_A,
    SET_B,
    SHIP,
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
PIECES = (BRIDGE, SHIP)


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
        _fill_seat(seat, player, position.path)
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


def tables_to_deal(players: int, rules: Rules) -> Array:
    """Each game on these is the one that `kit.new_game` deals from its seed."""
    position = deal(colours_of(players), rules, seed=0)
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
    record.fares[: rules.highest_toll + 1] = [rules.fare(toll) for toll in range(rules.highest_toll + 1)]
    for name in ("ships", "icarus", "final_flights", "draws", "pass_draw", "width_toll", "wing_points"):
        setattr(record, name, getattr(rules, name))
    return record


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


def _fill_seat(seat: Record, player: Player, path: Path) -> None:
    berths: dict[int | str, object] = {IN_HAND: records.IN_HAND, GONE: records.GONE}
    seat.hand, seat.tiles = _pile(player.cards), _by_value(player.tiles)
    seat.tile_points, seat.wings = player.points - len(player.cards), len(player.wings)
    seat.figures, seat.home = tuple(map(path.number, player.figures)), player.figures_home
    for row, piece in zip(seat.berths, PIECES, strict=True):
        row[:] = [records.GONE] * len(row)
        row[: len(player.berths(piece))] = [berths.get(berth, berth) for berth in player.berths(piece)]
    seat.tally.debt, seat.tally.score = player.debt, player.score


def move_of(route: Record) -> Advance:
    """The figure and cards of a compiled route or action."""
    cards = route.cards[: route.length]
    return Advance(FIGURES[route.figure], tuple([CARD_ORDER[card] for card in cards]))


def turn_of(action: Record, position: Position) -> Turn:
    """A compiled bot's choice in this position."""
    kind, put = action.kind, Put(PIECES[action.piece], action.space)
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
                action.kind, action.piece, action.space = records.PUT, PIECES.index(piece), space
            case ev.Passed():
                action.kind = records.PASS
            case ev.Moved(figure=figure, cards=cards):
                action.kind, action.figure, action.has_bill = records.MOVE, FIGURES.index(figure), True
                action.destination, action.length = position.path.number(event.destination), len(cards)
                action.cards[: len(cards)] = [CARD_ORDER.index(card) for card in cards]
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
