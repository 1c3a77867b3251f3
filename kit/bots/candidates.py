"""The turns worth playing out: greedy's best moves, and the purchases, placements and flights around them."""

from collections.abc import Iterator
from random import Random

from kit.bots.compiled.table import PLACING
from kit.bots.greedy import GREEDY, CompiledBot
from kit.rules.actions import Action, Advance, Buy, Pass, Put, Turn
from kit.rules.gap_pieces import Piece
from kit.rules.move_checks import stops_of
from kit.rules.path import Gap, Place
from kit.rules.position import Position
from kit.rules.turns import play_turn
from kit.rules.view import View
from kit.rules.ways import FLIGHT, cheapest_way, toll_of, ways_over


def candidate_turns(view: View, *, moves: int = 6, own_bot: CompiledBot = GREEDY) -> list[Turn]:
    """Legal turns for the player, that bot's own first, built round greedy's best few `moves`.

    A purchase stands alone, since the move that follows depends on the cards drawn. Every other turn is whole.
    """
    position = view.position
    best = list(best_moves(view).values())[:moves]
    plain: list[Turn] = [(move,) for move in best] or [(Pass(),)]
    turns = [own_turn(view, own_bot), *plain, *_purchases(position), *_placements(view, best)]
    for move in best[:2]:
        turns += flights(position, move)
    return [turn for turn in dict.fromkeys(turns) if is_switched_on(turn, own_bot)]


def is_switched_on(turn: Turn, bot: CompiledBot) -> bool:
    return not bot.switched_off or bot.switched_off.isdisjoint(map(_switch_for, turn))


def _switch_for(action: Action) -> str:
    if isinstance(action, Put):
        return action.piece if action.piece in PLACING else PLACING[-1]
    return "buying" if isinstance(action, Buy) else "wings" if isinstance(action, Advance) and action.choices else ""


def own_turn(view: View, bot: CompiledBot) -> Turn:
    """The bot's next action and, after a placement, the rest of its turn."""
    turn = bot(view, Random(0))
    while all(isinstance(action, Put) for action in turn):
        turn += bot(View(view.player, play_turn(view.position, turn).position), Random(0))
    return turn


def best_moves(view: View) -> dict[tuple[Place, Place], Advance]:
    """By origin and destination, greedy's favourite legal move between them. Its best comes first."""
    destinations = {(move.figure, move.cards): move.destination for move in view.moves()}
    best: dict[tuple[Place, Place], Advance] = {}
    for move, _ in GREEDY.ranked_moves(view):
        best.setdefault((view.me.place_of(move.figure), destinations[move.figure, move.cards]), move)
    return best


def _purchases(position: Position) -> Iterator[Turn]:
    """For each number of cards, the least tile that brings it."""
    if position.bought or not (position.deck or position.discards):
        return
    cheapest = {position.rules.cards_for(tile): tile for tile in reversed(position.player().tiles)}
    yield from ((Buy(tile),) for cards, tile in cheapest.items() if cards)


def _price(position: Position, gap: Gap) -> int:
    return cheapest_way(ways_over(position, gap, position.turn)).cost


def _placements(view: View, best: list[Advance]) -> Iterator[Turn]:
    """Each piece in two gaps, with the move that is then best, and any that earns fares in a newly opened gap."""
    position = view.position
    pieces = [piece for piece in position.rules.kinds if piece.name in view.me.pieces_in_hand]
    for piece in pieces:
        for gap in _best_gaps(position, piece):
            put = Put(piece.name, gap.first)
            ranked = GREEDY.ranked_moves(View(view.player, play_turn(position, (put,)).position))
            yield put, ranked[0][0] if ranked else Pass()
    for piece in pieces:
        if best and piece.offers_rides:
            yield from _placed_after(position, best[0], piece.name)


def _best_gaps(position: Position, piece: Piece) -> list[Gap]:
    """The two where it saves the player most. If it earns fares, the second is where it saves and earns most."""
    path = position.path

    def behind(gap: Gap, *, own: bool) -> int:
        seats = [seat for seat in position.seats if (seat.colour == position.turn) == own]
        return sum(path.number(place) < gap.first for seat in seats for place in seat.figures)

    def saving(gap: Gap) -> int:
        price = piece.price(toll_of(position, gap), own=True) or 0
        return max(0, _price(position, gap) - price) * behind(gap, own=True)

    def earning(gap: Gap) -> int:
        is_open = len(ways := ways_over(position, gap, position.turn)) == 1 and ways[0].cost > 0
        return is_open * (piece.price(toll_of(position, gap), own=False) or 0) * behind(gap, own=False)

    by_saving = sorted(filter(saving, path.gaps), key=saving, reverse=True)
    if not piece.offers_rides:
        return by_saving[:2]
    by_both = sorted(filter(earning, path.gaps), key=lambda gap: saving(gap) + earning(gap), reverse=True)
    return by_saving[:1] + by_both[:1]


def _placed_after(position: Position, move: Advance, piece: str) -> Iterator[Turn]:
    after = play_turn(position, (move,)).position
    emptied = set(position.path.land) - set(after.path.land)
    for space in emptied if not after.is_over else ():
        gap = after.path.gap_at(space)
        if gap and ways_over(after, gap, position.turn)[0].cost:
            yield move, Put(piece, gap.first)


def flights(position: Position, move: Advance, *, each_gap: bool = False) -> Iterator[Turn]:
    """The move with a wing on its dearest gap, on its two dearest, and so on; then perhaps on each other gap alone."""
    player = position.player()
    if player.wings:
        crossed = position.path.gaps_between(player.place_of(move.figure), stops_of(position, move)[-1])
        gaps = sorted((gap for gap in crossed if _price(position, gap)), key=lambda gap: -_price(position, gap))
        dearest = [gaps[:count] for count in range(1, min(len(gaps), len(player.wings)) + 1)]
        for flown in dearest + [[gap] for gap in gaps[1:] if each_gap]:
            yield (move._replace(choices=tuple((gap.first, FLIGHT) for gap in sorted(flown))),)
