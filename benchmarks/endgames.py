"""Small two-player endgames and their exact values, to check the coach against.

In each, nothing is hidden or left to chance: no tile is covered, and every card that the player to move cannot see
shows an item that is not on the path, so all such cards do the same. The search tries every legal turn, and shares
only the rules with the coach.
"""

import math
from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from kit.rules.actions import Advance, Buy, Offer, Pass, Put, Turn
from kit.rules.errors import IllegalMove
from kit.rules.moves import routes
from kit.rules.path import MAINLAND, Path
from kit.rules.pieces import ALL_CARDS, FIGURES, WINGS, Tile
from kit.rules.piles import removed
from kit.rules.position import GONE, IN_HAND, Player, Position
from kit.rules.purse import minimal_covers, pick, purse_of
from kit.rules.settings import Rules
from kit.rules.turns import play_turn
from kit.rules.ways import FLIGHT, hurdles

ON_PATH = ("flag", "olive", "ring")
HOMEWARD = "statue"


class TooLarge(Exception):
    """The search would take too long, or reach a new shuffle of the deck."""


def endgame(seed: int) -> Position:
    """A path of 7 to 10 spaces, under any expansions. Blue is to move, with one or two figures still out."""
    rng = Random(seed)
    rules = Rules(expansions=rng.choice([(), "ships", "icarus", "both"]))

    def tile() -> Tile:
        return Tile(rng.randint(1, 7), (rng.choice(ON_PATH),))

    stacks = [(tile(),) for _ in range(rng.randint(7, 10))]
    for space in rng.sample(range(1, len(stacks) - 1), rng.randint(1, 2)):
        stacks[space] = ()
    path = Path(tuple(stacks))
    spaces = rng.sample(path.land[:-1], 4)

    def player(colour: str, out: list[int], cards: list[str]) -> Player:
        wings = [WINGS[0]] * (rules.icarus and rng.random() < 0.5)
        return (
            Player(
                colour,
                figures=(*out, *[MAINLAND] * (len(FIGURES) - len(out))),
                cards=tuple(sorted(cards)),
                tiles=tuple(sorted([*(tile() for _ in range(rng.randint(1, 3))), *wings])),
            )
            .with_berths("bridge", [rng.choice([IN_HAND, GONE, GONE])])
            .with_berths("ship", [rng.choice([IN_HAND, GONE]) if rules.ships else GONE])
        )

    blue = player("blue", spaces[: rng.randint(1, 2)], rng.choices(ON_PATH, k=rng.randint(2, 3)))
    white = player("white", spaces[2 : rng.randint(3, 4)], [HOMEWARD] * rng.randint(1, 2))
    rest = removed(ALL_CARDS, blue.cards + white.cards)
    deck, discards = (tuple(card for card in rest if (card in ON_PATH) == seen) for seen in (False, True))
    return Position(path, (blue, white), "blue", deck, discards, rules=rules)


def _payments(dues: list[tuple[str, int]], tiles: tuple[Tile, ...], cards: tuple[str, ...]) -> Iterator[tuple]:
    if not dues:
        yield ()
        return
    (payee, due), *later = dues
    for cover in minimal_covers(purse_of(tiles, cards), due):
        paid = pick(cover, tiles, cards)[0]
        for handed in set(combinations(cards, cover.cards)):
            for rest in _payments(later, removed(tiles, paid), removed(cards, handed)):
                yield Offer(payee, paid, handed), *rest


def _moves(position: Position) -> Iterator[Advance]:
    seat = position.player()
    for figure, origin in zip(FIGURES, seat.figures, strict=True):
        for cards, stops in routes(position, origin, seat.cards, position.occupied) if origin != MAINLAND else ():
            ahead = [hurdle for hurdle in hurdles(position, seat.colour, figure, stops[-1]) if hurdle.ways[0].cost]
            for ways in product(*((*hurdle.ways, *[FLIGHT] * bool(seat.wings)) for hurdle in ahead)):
                choices = tuple((h.gap.first, way) for h, way in zip(ahead, ways, strict=True))
                dues = {way.payee: sum(w.cost for w in ways if w.payee == way.payee) for way in ways if way.cost}
                for offers in _payments(list(dues.items()), seat.tiles, removed(seat.cards, cards)):
                    yield Advance(figure, cards, choices, offers)


def _placements(position: Position, pieces: tuple[str, ...]) -> Iterator[tuple[Put, ...]]:
    for gaps in product((None, *position.path.gaps), repeat=len(pieces)):
        yield tuple(Put(piece, gap.first) for piece, gap in zip(pieces, gaps, strict=True) if gap)


def every_turn(position: Position) -> Iterator[tuple[Turn, Position]]:
    """Each purchase alone, and each whole turn without one, with the position that it leads to."""
    seat = position.player()
    for before in _placements(position, seat.pieces_in_hand):
        placed = play_turn(position, before).position
        for move in [*_moves(placed), *[Pass()] * (not placed.moves())]:
            try:
                after = play_turn(placed, (move,)).position
            except IllegalMove:
                continue
            yield (*before, move), after
            if isinstance(move, Advance) and not after.is_over:
                for later in filter(None, _placements(after, placed.player().pieces_in_hand)):
                    yield (*before, move, *later), play_turn(placed, (move, *later)).position
    for tile in dict.fromkeys(seat.tiles) if not position.bought else ():
        if position.rules.cards_for(tile):
            yield (Buy(tile),), play_turn(position, (Buy(tile),)).position


class Solver:
    """Minimax with alpha-beta pruning. Values are Blue's final score less White's."""

    def __init__(self, start: Position, most_turns: int = 20_000) -> None:
        self.start = start.replace(deck=(HOMEWARD,) * len(start.deck))
        self._turns_left = most_turns
        self._bounds: dict[object, tuple[float, float]] = {}

    def after(self, turn: Turn) -> float:
        return self.value(play_turn(self.start, turn).position)

    def value(self, position: Position, low: float = -math.inf, high: float = math.inf) -> float:
        if position.is_over:
            return position.seats[0].score - position.seats[1].score
        if len(position.deck) < 8:
            raise TooLarge
        key = position.path, position.seats, position.turn, position.bought
        least, most = self._bounds.get(key, (-math.inf, math.inf))
        if least == most or least >= high:
            return least
        if most <= low:
            return most
        raises = position.turn == "blue"
        best = -math.inf if raises else math.inf
        for _, after in every_turn(position):
            self._turns_left -= 1
            if self._turns_left < 0:
                raise TooLarge
            if raises:
                best = max(best, self.value(after, max(low, best), high))
            else:
                best = min(best, self.value(after, low, min(high, best)))
            if best >= high if raises else best <= low:
                break
        self._bounds[key] = best if best > low else least, best if best < high else most
        return best
