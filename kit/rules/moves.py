"""Where a hand of cards leads, and which of those moves can be paid for."""

from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from kit.rules.bills import Bill, cheapest_bill
from kit.rules.path import MAINLAND, Path, Place
from kit.rules.pieces import FIGURES, UNKNOWN_CARD, Cards
from kit.rules.piles import removed
from kit.rules.position import Player, Position
from kit.rules.ways import cheapest_way, hurdles, ways_over

Stops = tuple[Place, ...]


class Route(NamedTuple):
    """Cards in the order played, and the place that each leads to. Only the last is free."""

    cards: tuple[str, ...]
    stops: tuple[Place, ...]


class Move:
    """A figure and its cards. Get one from `position.moves()`, and pass it to `game.play`; `str(move)` is its notation.

    Attributes
    ----------
    figure : str
        "A", "B" or "C".
    cards : tuple of str
        The cards, in the order played.
    destination : int or str
        The space where it ends, or "mainland".
    owed : int
        The fewest points that its gaps can cost.
    paid : int
        What the cheapest payment hands over, as no change is given.

    Examples
    --------
    >>> import kit
    >>> move = kit.example("ships").position.moves()[0]
    >>> str(move), move.destination, move.owed
    ('A ring', 17, 4)
    """

    __slots__ = ("_bill", "_player", "_position", "cards", "figure", "owed", "stops")

    def __init__(self, position: Position, player: Player, figure: str, route: tuple[Cards, Stops], owed: int) -> None:
        self._position = position
        self._player = player
        self._bill: Bill | None = None
        self.figure = figure
        self.cards, self.stops = route
        self.owed = owed

    @property
    def destination(self) -> Place:
        return self.stops[-1]

    @property
    def bill(self) -> Bill:
        if self._bill is None:
            position, player = self._position, self._player
            self._bill = cheapest_bill(
                player.replace(cards=removed(player.cards, self.cards)),
                position.opponents(player.colour),
                hurdles(position, player.colour, self.figure, self.destination),
            )
        return self._bill

    @property
    def paid(self) -> int:
        return self.bill.paid

    def _key(self) -> tuple[object, ...]:
        return self.figure, self.cards, self.stops, self.owed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return " ".join((self.figure, *self.cards))

    def __repr__(self) -> str:
        return f"<Move {self}: to {self.destination}, owes {self.owed}>"


def routes(position: Position, origin: Place, hand: Cards, occupied: set[Place]) -> Iterator[Route]:
    """Every sequence of these cards that ends on a free tile or the mainland, paid for or not."""
    return map(Route._make, _routes(position.path, origin, _known(hand), occupied))


def _known(hand: Cards) -> dict[str, int]:
    """How many of each card."""
    return {card: hand.count(card) for card in hand if card != UNKNOWN_CARD}


def _routes(
    path: Path, place: Place, hand: dict[str, int], occupied: set[Place], played: Cards = (), stops: Stops = ()
) -> list[tuple[Cards, Stops]]:
    """As plain pairs, which are several times quicker to make than Routes."""
    found = []
    for card, held in hand.items():
        if card not in played or played.count(card) < held:
            stop = path.next_showing(card, place)
            if stop in occupied:
                found += _routes(path, stop, hand, occupied, (*played, card), (*stops, stop))
            else:
                found.append(((*played, card), (*stops, stop)))
    return found


def legal_moves(position: Position, colour: str | None = None) -> list[Move]:
    """The moves that need no purchase, piece or wing: by figure, then by cards in alphabetical order."""
    if position.is_over:
        return []
    player, path, occupied = position.player(colour), position.path, position.occupied
    points, hand = player.points, _known(player.cards)
    # Running totals from the rearmost figure on: of the tolls, and of the cheapest ways.
    gaps = path.gaps_between(min(player.figures, key=path.number), MAINLAND)
    starts, tolls, least = [gap.first for gap in gaps], [0], [0]
    for gap in gaps:
        ways = ways_over(position, gap, player.colour)
        tolls.append(tolls[-1] + ways[0].cost)
        least.append(least[-1] + cheapest_way(ways).cost)
    moves = []
    routes_from: dict[Place, list[tuple[Cards, Stops]]] = {}
    for figure, origin in zip(FIGURES, player.figures, strict=True):
        if origin == MAINLAND:
            continue
        start = bisect(starts, path.number(origin))
        if origin not in routes_from:
            routes_from[origin] = _routes(path, origin, hand, occupied)
        for route in routes_from[origin]:
            cards, stops = route
            end = bisect(starts, stop) if isinstance(stop := stops[-1], int) else len(starts)
            owed, left = least[end] - least[start], points - len(cards)
            if owed <= left:
                move = Move(position, player, figure, route, owed)
                # Between the two sums it depends on whether the payees can be paid apart.
                if tolls[end] - tolls[start] <= left or not move.bill.debt:
                    moves.append(move)
    return moves


def space_to_take(position: Position, destination: Place) -> int | None:
    """The nearest space behind that place with a tile and no figure, once the figure has moved."""
    path, occupied = position.path, position.occupied
    for space in range(path.number(destination) - 1, 0, -1):
        if path.stacks[space - 1] and space not in occupied:
            return space
    return None
