"""The ways over a gap. The engine, the graphs and the pictures all ask here."""

from typing import Final, NamedTuple

from kit.rules.path import Gap, Place
from kit.rules.pieces import BANK, BRIDGE, HIGHEST_VALUE, SHIP
from kit.rules.position import Position

TOLL: Final = "toll"
RIDE: Final = "ride"
FLY: Final = "fly"


class Way(NamedTuple):
    """One way over a gap: TOLL, BRIDGE, SHIP (one's own), RIDE (on `owner`'s ship) or FLY."""

    kind: str
    cost: int = 0
    owner: str = ""

    @property
    def key(self) -> str:
        return f"{RIDE}:{self.owner}" if self.kind == RIDE else self.kind

    @property
    def payee(self) -> str:
        return self.owner if self.kind == RIDE else BANK


FLIGHT: Final = Way(FLY)
_ONLY_THE_TOLL: Final = [(Way(TOLL, toll),) for toll in range(HIGHEST_VALUE + 1)]


class Hurdle(NamedTuple):
    """A gap that one figure must cross, and the ways open to it."""

    figure: str
    gap: Gap
    ways: tuple[Way, ...]


def toll_of(position: Position, gap: Gap) -> int:
    return position.rules.toll(gap.before, gap.after)


def ways_over(position: Position, gap: Gap, colour: str) -> tuple[Way, ...]:
    """The ways that spend no piece: the one free way, or else the toll and then a ride on each ship.

    A wing may fly over any gap whose first way costs something.
    """
    first, last, before, after = gap
    owners = []
    for seat in position.seats:
        if isinstance(seat.bridge, int) and first <= seat.bridge <= last:
            return (Way(BRIDGE),)
        if isinstance(seat.ship, int) and first <= seat.ship <= last:
            owners.append(seat.colour)
    if colour in owners:
        return (Way(SHIP),)
    toll = position.rules.toll(before, after)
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
