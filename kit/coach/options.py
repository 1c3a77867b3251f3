"""The turns that the coach compares, and the small changes to a turn that it tries near the end."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, product

from kit.bots.screening import likely_turns
from kit.rules import events as ev
from kit.rules.actions import Advance, Buy, Offer, Pass, Put, Turn
from kit.rules.errors import IllegalMove
from kit.rules.moves import routes
from kit.rules.path import MAINLAND
from kit.rules.pieces import FIGURES
from kit.rules.piles import removed
from kit.rules.position import Position
from kit.rules.purse import minimal_covers, pick, purse_of
from kit.rules.turns import play_turn
from kit.rules.view import View
from kit.rules.ways import FLIGHT, FLY, Way, cheapest_way, hurdles

_MOVES = 10
_PAYMENTS = 12


def effect(position: Position, turn: Turn) -> object:
    """Equal for two turns that come to the same, whichever figure left Atlantis and however a gap was named."""
    after = play_turn(position, turn).position
    seat, path = after.player(position.turn), after.path
    berths = Counter((piece, path.gap_at(berth) if isinstance(berth, int) else berth) for piece, berth in seat.pieces)
    figures = tuple(sorted(seat.figures, key=path.number))
    values = tuple(tile.value for tile in seat.tiles)
    return path, figures, values, seat.cards, frozenset(berths.items()), after.turn, *after.scores().values()


def distinct(position: Position, turns: Iterable[Turn]) -> list[Turn]:
    """The legal ones among these turns, and of those that come to the same only the first."""
    found: dict[object, Turn] = {}
    for turn in dict.fromkeys(turns):
        try:
            found.setdefault(effect(position, turn), turn)
        except IllegalMove:
            continue
    return list(found.values())


def options(view: View) -> list[Turn]:
    """The `foresight` bot's candidates, from more moves, and a few moves that it takes several pieces to pay for."""
    position, likely = view.position, likely_turns(view, moves=_MOVES)
    return distinct(position, [*likely, *islice(_out_of_reach(position), _MOVES)])


def _out_of_reach(position: Position) -> Iterator[Turn]:
    """Each move that cannot be paid for as things stand, with pieces on as few of its dearest gaps as will do."""
    seat, legal = position.player(), {(move.figure, move.cards) for move in position.moves()}
    pieces = (*reversed(seat.pieces_in_hand), *[FLY] * len(seat.wings))
    for figure, origin in zip(FIGURES, seat.figures, strict=True):
        for cards, stops in routes(position, origin, seat.cards, position.occupied) if origin != MAINLAND else ():
            if (figure, cards) in legal or len(cards) > 2:
                continue
            ahead = sorted(hurdles(position, seat.colour, figure, stops[-1]), key=lambda h: -cheapest_way(h.ways).cost)
            spent = [(piece, hurdle.gap.first) for piece, hurdle in zip(pieces, ahead, strict=False)]
            tries = (_spending(Advance(figure, cards), spent[:count]) for count in range(1, len(spent) + 1))
            # One piece alone has been screened.
            yield from (
                turn for turn in distinct(position, tries)[:1] if turn != _spending(Advance(figure, cards), spent[:1])
            )


def _spending(move: Advance, pieces: list[tuple[str, int]]) -> Turn:
    flights = tuple((space, FLIGHT) for piece, space in sorted(pieces) if piece == FLY)
    return *(Put(piece, space) for piece, space in pieces if piece != FLY), move._replace(choices=flights)


def refinements(position: Position, turn: Turn) -> list[Turn]:
    """The turn with one thing changed: where a piece goes, the way over one gap, or one payment."""
    if isinstance(turn[0], Buy):
        return []
    events = play_turn(position, turn).events
    played = events[: next((n for n, event in enumerate(events) if isinstance(event, ev.GameEnded)), None)]
    changed = [*_other_placements(position, turn), *_other_ways(turn, played), *_other_payments(position, turn, played)]
    return distinct(position, [turn, *changed])[1:]


def recombinations(position: Position, leaders: Sequence[Turn]) -> Iterator[Turn]:
    """Each one's placements with each other's move, and the first with a piece in any gap. Some are illegal."""
    moves = [action for turn in leaders for action in turn if isinstance(action, Advance)]
    for turn, move in product(leaders, moves):
        puts = [action for action in turn if isinstance(action, Put)]
        yield *puts, move
        yield move, *puts
    if not isinstance(leaders[0][0], Buy):
        yield from _other_placements(position, leaders[0])


def _with_move(turn: Turn, **changes: object) -> Turn:
    return tuple(action._replace(**changes) if isinstance(action, Advance) else action for action in turn)  # type: ignore[arg-type]


def _other_placements(position: Position, turn: Turn) -> Iterator[Turn]:
    gaps_after = play_turn(position, turn).position.path.gaps
    for piece, rest in _with_a_piece_free(position, turn):
        for base in (rest, _with_move(rest, offers=()), _with_move(rest, choices=(), offers=())):
            yield base
            yield from ((Put(piece, gap.first), *base) for gap in position.path.gaps)
        if not isinstance(rest[-1], Pass):
            yield from ((*rest, Put(piece, gap.first)) for gap in gaps_after)


def _with_a_piece_free(position: Position, turn: Turn) -> Iterator[tuple[str, Turn]]:
    """The turn less each one of its placements, and as it is if it leaves a piece in hand."""
    for piece, held in Counter(position.player().pieces_in_hand).items():
        puts = [index for index, action in enumerate(turn) if isinstance(action, Put) and action.piece == piece]
        yield from ((piece, turn[:index] + turn[index + 1 :]) for index in puts)
        if len(puts) < held:
            yield piece, turn


def _other_ways(turn: Turn, events: tuple[ev.Event, ...]) -> Iterator[Turn]:
    named = [choice for action in turn if isinstance(action, Advance) for choice in action.choices]
    for event in events:
        if isinstance(event, ev.Crossed) and event.ways[0].cost:
            others, space = [choice for choice in named if not event.gap.holds(choice[0])], event.gap.first
            for way in (*event.ways, FLIGHT):
                yield _with_move(turn, choices=(*others, (space, Way(way.kind, owner=way.owner))), offers=())


def _other_payments(position: Position, turn: Turn, events: tuple[ev.Event, ...]) -> Iterator[Turn]:
    seat = position.player()
    played = [card for event in events if isinstance(event, ev.Moved) for card in event.cards]
    payments = [event for event in events if isinstance(event, ev.Paid)]
    for payment in payments:
        others = [Offer(each.payee, each.tiles, each.cards) for each in payments if each is not payment]
        tiles = removed(seat.tiles, [tile for offer in others for tile in offer.tiles])
        hand = removed(seat.cards, [*played, *(card for offer in others for card in offer.cards)])
        offers = (
            Offer(payment.payee, pick(cover, tiles, hand)[0], cards)
            for cover in minimal_covers(purse_of(tiles, hand), payment.owed)
            for cards in islice(dict.fromkeys(combinations(hand[:_PAYMENTS], cover.cards)), _PAYMENTS // 3)
        )
        yield from (_with_move(turn, offers=(*others, offer)) for offer in islice(offers, _PAYMENTS))
