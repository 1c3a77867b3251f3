"""The turns worth playing out: greedy's best moves, and the purchases, placements and flights around them."""

from collections.abc import Iterator
from random import Random

from kit.bots.greedy import GREEDY, CompiledBot
from kit.rules.actions import Action, Advance, Buy, Pass, Put, Turn
from kit.rules.path import Gap
from kit.rules.pieces import BRIDGE, SHIP
from kit.rules.position import Position
from kit.rules.turns import play_turn
from kit.rules.view import View
from kit.rules.ways import FLIGHT, cheapest_way, toll_of, ways_over


def candidate_turns(view: View, *, moves: int = 6, own_bot: CompiledBot = GREEDY) -> list[Turn]:
    """Legal turns for the player, that bot's own first, built round greedy's best few `moves`.

    A purchase stands alone, since the move that follows depends on the cards drawn. Every other turn is whole.
    """
    position = view.position
    best = _best_moves(view)[:moves]
    plain: list[Turn] = [(move,) for move in best] or [(Pass(),)]
    turns = [own_turn(view, own_bot), *plain, *_purchases(position), *_placements(view, best)]
    for move in best[:2]:
        turns += _flights(position, move)
    return [turn for turn in dict.fromkeys(turns) if all(_is_switched_on(action, own_bot) for action in turn)]


def _is_switched_on(action: Action, bot: CompiledBot) -> bool:
    if isinstance(action, Advance):
        return not action.choices or bool(bot.record.wings)
    return isinstance(action, Pass) or bool(getattr(bot.record, "buying" if isinstance(action, Buy) else action.piece))


def own_turn(view: View, bot: CompiledBot) -> Turn:
    """The bot's next action and, after a placement, the rest of its turn."""
    turn = bot(view, Random(0))
    while all(isinstance(action, Put) for action in turn):
        turn += bot(View(view.player, play_turn(view.position, turn).position), Random(0))
    return turn


def _best_moves(view: View) -> list[Advance]:
    """Of the moves that take one figure to one place, only the best is kept."""
    destinations = {(move.figure, move.cards): move.destination for move in view.moves()}
    best: dict[object, Advance] = {}
    for move, _ in GREEDY.ranked_moves(view):
        best.setdefault((view.me.place_of(move.figure), destinations[move.figure, move.cards]), move)
    return list(best.values())


def _purchases(position: Position) -> Iterator[Turn]:
    """For each number of cards, the least tile that brings it."""
    if position.bought or not (position.deck or position.discards):
        return
    cheapest = {position.rules.cards_for(tile): tile for tile in reversed(position.player().tiles)}
    yield from ((Buy(tile),) for cards, tile in cheapest.items() if cards)


def _price(position: Position, gap: Gap) -> int:
    return cheapest_way(ways_over(position, gap, position.turn)).cost


def _placements(view: View, best: list[Advance]) -> Iterator[Turn]:
    """Each piece where it saves the player most, with the move that is then best; the ship also where it earns most."""
    position, path = view.position, view.position.path

    def behind(gap: Gap, *, own: bool) -> int:
        seats = [seat for seat in position.seats if (seat.colour == view.player) == own]
        return sum(path.number(place) < gap.first for seat in seats for place in seat.figures)

    def saving(gap: Gap) -> int:
        return _price(position, gap) * behind(gap, own=True)

    def earning(gap: Gap) -> int:
        is_open = len(ways := ways_over(position, gap, view.player)) == 1 and ways[0].cost > 0
        return is_open * position.rules.fare(toll_of(position, gap)) * behind(gap, own=False)

    by_saving = sorted(filter(saving, path.gaps), key=saving, reverse=True)
    by_both = sorted(filter(earning, path.gaps), key=lambda gap: saving(gap) + earning(gap), reverse=True)
    for piece, gaps in ((BRIDGE, by_saving[:2]), (SHIP, by_saving[:1] + by_both[:1])):
        for gap in gaps if piece in view.me.pieces_in_hand else ():
            put = Put(piece, gap.first)
            ranked = GREEDY.ranked_moves(View(view.player, play_turn(position, (put,)).position))
            yield put, ranked[0][0] if ranked else Pass()
    if best and SHIP in view.me.pieces_in_hand:
        yield from _ship_after(position, best[0])


def _ship_after(position: Position, move: Advance) -> Iterator[Turn]:
    """The ship in the gap that the move itself opens."""
    after = play_turn(position, (move,)).position
    emptied = set(position.path.land) - set(after.path.land)
    for space in emptied if not after.is_over else ():
        gap = after.path.gap_at(space)
        if gap and ways_over(after, gap, position.turn)[0].cost:
            yield move, Put(SHIP, gap.first)


def _flights(position: Position, move: Advance) -> Iterator[Turn]:
    """The move with a wing on its dearest gap, on its two dearest, and so on."""
    player = position.player()
    origin = destination = player.place_of(move.figure)
    for card in move.cards:
        destination = position.path.next_showing(card, destination)
    gaps = [gap for gap in position.path.gaps_between(origin, destination) if _price(position, gap)]
    gaps.sort(key=lambda gap: -_price(position, gap))
    for count in range(1, min(len(gaps), len(player.wings)) + 1):
        yield (move._replace(choices=tuple((gap.first, FLIGHT) for gap in sorted(gaps[:count]))),)
