"""Where a hand of cards leads, and which of those moves can be paid for."""

from collections.abc import Iterator
from typing import NamedTuple

from kit.rules.bills import Bill, cheapest_bill
from kit.rules.path import MAINLAND, Place
from kit.rules.pieces import FIGURES, UNKNOWN_CARD, Cards
from kit.rules.piles import removed
from kit.rules.position import Player, Position
from kit.rules.ways import cheapest_way, hurdles, ways_over


class Route(NamedTuple):
    """Cards in the order played, and the place that each leads to. Only the last is free."""

    cards: tuple[str, ...]
    stops: tuple[Place, ...]


class Move:
    """A figure and its cards. `str(move)` is its notation.

    `.owed` is the fewest points that its gaps can cost; `.paid` is what the cheapest payment hands over.
    """

    __slots__ = ("_bill", "_player", "_position", "cards", "figure", "owed", "stops")

    def __init__(self, position: Position, player: Player, figure: str, route: Route, owed: int) -> None:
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
    for card in dict.fromkeys(hand):
        if card == UNKNOWN_CARD:
            continue
        stop = position.path.next_showing(card, origin)
        if stop not in occupied:
            yield Route((card,), (stop,))
            continue
        for onward in routes(position, stop, removed(hand, (card,)), occupied):
            yield Route((card, *onward.cards), (stop, *onward.stops))


def legal_moves(position: Position, colour: str | None = None) -> list[Move]:
    """The moves that need no purchase, bridge, ship or wing: by figure, then by cards in alphabetical order."""
    if position.is_over:
        return []
    player, path, occupied = position.player(colour), position.path, position.occupied
    points = player.points
    prices = []
    for gap in path.gaps:
        ways = ways_over(position, gap, player.colour)
        if ways[0].cost:
            prices.append((gap.first, ways[0].cost, cheapest_way(ways).cost))
    moves = []
    for figure, origin in zip(FIGURES, player.figures, strict=True):
        if origin == MAINLAND:
            continue
        start = path.number(origin)
        ahead = [price for price in prices if price[0] > start]
        for route in routes(position, origin, player.cards, occupied):
            end = path.number(route.stops[-1])
            tolls = least = 0
            for space, toll, cheapest in ahead:
                if space > end:
                    break
                tolls += toll
                least += cheapest
            left = points - len(route.cards)
            if least <= left:
                move = Move(position, player, figure, route, least)
                # Between the two sums it depends on whether the payees can be paid apart.
                if tolls <= left or not move.bill.debt:
                    moves.append(move)
    return moves


def space_to_take(position: Position, destination: Place) -> int | None:
    """The nearest space behind that place with a tile and no figure, once the figure has moved."""
    path, occupied = position.path, position.occupied
    for space in range(path.number(destination) - 1, 0, -1):
        if path.stacks[space - 1] and space not in occupied:
            return space
    return None
