"""The ways over a gap. The engine, the graphs and the pictures all ask here."""

from typing import Final, NamedTuple

from kit.rules.path import Gap, Place
from kit.rules.pieces import BANK, BRIDGE, SHIP
from kit.rules.position import Position
from kit.rules.prices import HIGHEST_PRICE

TOLL: Final = "toll"
RIDE: Final = "ride"
FLY: Final = "fly"


class Way(NamedTuple):
    """One way over a gap: TOLL, BRIDGE, SHIP (one's own), RIDE (on `owner`'s ship) or FLY.

    Its cost goes to its `owner`, or to the bank if it has none.
    """

    kind: str
    cost: int = 0
    owner: str = ""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.owner}" if self.owner else self.kind

    @property
    def payee(self) -> str:
        return self.owner or BANK


FLIGHT: Final = Way(FLY)
_ONLY_THE_TOLL: Final = [(Way(TOLL, toll),) for toll in range(HIGHEST_PRICE + 1)]


class Hurdle(NamedTuple):
    """A gap that one figure must cross, and the ways open to it."""

    figure: str
    gap: Gap
    ways: tuple[Way, ...]


def toll_of(position: Position, gap: Gap) -> int:
    return position.rules.toll(gap.before, gap.after, gap.width)


def ways_over(position: Position, gap: Gap, colour: str) -> tuple[Way, ...]:
    """The ways that spend no piece: the one free way, or else the toll and then a ride on each ship.

    All that prices or pays asks here, and relies on this alone: the first way is paid to the bank, and if it costs
    nothing it is the only one. A wing may fly over any other gap.
    """
    first, last, before, after = gap
    owners = []
    for seat in position.seats:
        if isinstance(seat.bridge, int) and first <= seat.bridge <= last:
            return (Way(BRIDGE),)
        if isinstance(seat.ship, int) and first <= seat.ship <= last:
            owners.append(seat.colour)
        if seat.second_bridge and gap.holds(seat.second_bridge):
            return (Way(BRIDGE),)
        if seat.second_ship and gap.holds(seat.second_ship):
            owners.append(seat.colour)
    if colour in owners:
        return (Way(SHIP),)
    toll = position.rules.toll(before, after, last - first + 1)
    if not toll or not owners:
        return _ONLY_THE_TOLL[toll]
    fare = position.rules.fare(toll)
    return Way(TOLL, toll), *(Way(RIDE, fare, owner) for owner in position.opponents(colour) if owner in owners)


def cheapest_way(ways: tuple[Way, ...]) -> Way:
    """At equal cost the bank is paid, not an opponent."""
    return ways[0] if len(ways) == 1 else min(ways, key=lambda way: way.cost)


def hurdles(position: Position, colour: str, figure: str, destination: Place) -> list[Hurdle]:
    """The gaps between a figure and that place."""
    origin = position.player(colour).place_of(figure)
    return [
        Hurdle(figure, gap, ways_over(position, gap, colour)) for gap in position.path.gaps_between(origin, destination)
    ]
