"""One figure's moves from any place ahead of it, with the others standing still.

A move takes a tile from the place that it left or beyond, and behind where it ends. So it changes nothing for the
moves after it, and every hop can be worked out on the path as it lies.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kit.rules.bills import choices_of_ways, dues
from kit.rules.moves import routes, space_to_take
from kit.rules.path import MAINLAND, Place
from kit.rules.pieces import Cards, Tile
from kit.rules.position import Position
from kit.rules.purse import Purse, cheapest_cover, minimal_covers
from kit.rules.ways import Hurdle, Way, hurdles

_NOTHING = Purse()


class Outlay(NamedTuple):
    """One legal payment: the ways taken, the part of the purse for the bank and each opponent, and what is left."""

    ways: tuple[Way, ...]
    parts: tuple[Purse, ...]
    rest: Purse


class Crossing:
    """The gaps of a hop that are not free. Hops over the same gaps share one."""

    def __init__(self, priced: tuple[Hurdle, ...], opponents: tuple[str, ...]) -> None:
        self.hurdles = priced
        choices = [(ways, dues(ways, opponents)) for ways in choices_of_ways(priced)]
        self._choices = sorted(choices, key=lambda choice: sum(choice[1]))
        self.least = sum(self._choices[0][1])

    def outlays(self, purse: Purse, most: int, *, hasty: bool) -> Iterator[Outlay | None]:
        """Every legal payment of at most `most` points, and a None for each dead end, so that work can be counted.

        A `hasty` payer hands each payee the cheapest cover, and then looks only for cheaper payments.
        """
        for ways, owed in self._choices:
            for split in _splits(purse, owed, most - sum(owed), hasty):
                yield Outlay(ways, *split) if split else None
                if hasty and split:
                    most = purse.points - split[1].points - 1


def _splits(
    purse: Purse, owed: tuple[int, ...], waste: int, hasty: bool
) -> Iterator[tuple[tuple[Purse, ...], Purse] | None]:
    """Each way to pay these sums apart that loses at most `waste` for want of change: the parts, and what is left."""
    if waste < 0:
        return
    if not any(owed):
        yield (_NOTHING,) * len(owed), purse
        return
    due = owed[0]
    for part in (cheapest_cover(purse, due),) if hasty else minimal_covers(purse, due):
        if not 0 <= (own_waste := part.points - due) <= waste:
            yield None
            continue
        for split in _splits(purse.less(part) if due else purse, owed[1:], waste - own_waste, hasty):
            yield ((part, *split[0]), split[1]) if split else None


@dataclass(eq=False, frozen=True)
class Hop:
    origin: Place
    stop: Place
    cards: tuple[str, ...]
    crossing: Crossing
    tile: Tile | None
    # What the tile adds to the score, or 0. A wing may score, but never pays.
    value: int


class Hops:
    def __init__(self, position: Position, colour: str, figure: str) -> None:
        self.position, self.colour, self.figure = position, colour, figure
        self._crossings: dict[tuple[Hurdle, ...], Crossing] = {}

    def _standing_on(self, place: Place) -> Position:
        return self.position.with_player(self.position.player(self.colour).with_figure(self.figure, place))

    def leaving(self, origin: Place, hand: Cards) -> dict[Cards, list[Hop]]:
        """The hops from that place, by the cards that they use. Of orders that end alike, one is kept."""
        if origin == MAINLAND:
            return {}
        position = self._standing_on(origin)
        endings: dict[Place, tuple[Crossing, Tile | None]] = {}
        found: dict[Cards, dict[Place, Hop]] = {}
        for cards, (*_, stop) in routes(position, origin, hand, position.occupied):
            if stop not in endings:
                space = space_to_take(self._standing_on(stop), stop)
                endings[stop] = self._crossing(position, stop), position.path.top(space) if space else None
            crossing, tile = endings[stop]
            alike = found.setdefault(tuple(sorted(cards)), {})
            if stop not in alike:
                alike[stop] = Hop(origin, stop, cards, crossing, tile, position.rules.worth(tile) if tile else 0)
        return {cards: list(alike.values()) for cards, alike in found.items()}

    def _crossing(self, position: Position, stop: Place) -> Crossing:
        priced = tuple(each for each in hurdles(position, self.colour, self.figure, stop) if each.ways[0].cost)
        if priced not in self._crossings:
            self._crossings[priced] = Crossing(priced, position.opponents(self.colour))
        return self._crossings[priced]
