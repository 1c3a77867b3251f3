"""The ways over a gap. The engine, the graphs and the pictures all ask here."""

from typing import Final, NamedTuple

from kit.rules.path import Gap, Place
from kit.rules.pieces import BANK
from kit.rules.position import Position
from kit.rules.prices import HIGHEST_PRICE
from kit.rules.settings import Rules

TOLL: Final = "toll"
RIDE: Final = "ride"
FLY: Final = "fly"


class Way(NamedTuple):
    """One figure's way over a gap. Its kind is the word that a turn names it by.

    TOLL pays the bank: the gap's toll, or the lower price that `piece` sets. RIDE pays `owner`, on their `piece`.
    FLY uses up a wing. With `placing`, the piece is still in hand, and taking this way puts it in the gap.
    """

    kind: str
    cost: int = 0
    owner: str = ""
    piece: str = ""
    placing: bool = False

    @property
    def key(self) -> str:
        """The name of its edge in a graph. It tells ways apart, and is never taken to pieces."""
        if self.placing:
            return f"place:{self.piece}"
        return f"{self.kind}:{self.owner}" if self.owner else self.piece or self.kind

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
    """The ways that spend no piece: the one free way, or else the bank's way and then a ride with each owner.

    So the first way costs nothing only if it is the only one. A wing may fly over any other gap.
    """
    first, last, before, after = gap
    toll = position.rules.toll(before, after, last - first + 1)
    moored = [
        (piece, seat.colour)
        for seat in position.seats
        for piece, at in seat.pieces
        if isinstance(at, int) and first <= at <= last
    ]
    if not moored:
        return _ONLY_THE_TOLL[toll]
    bank = _ONLY_THE_TOLL[toll][0]
    rides: dict[str, Way] = {}
    for piece in position.rules.kinds:
        for name, owner in moored:
            price = piece.price(toll, owner == colour) if name == piece.name else None
            if price is None:
                continue
            if owner != colour and piece.offers_rides:
                if owner not in rides or price < rides[owner].cost:
                    rides[owner] = Way(RIDE, price, owner, name)
            # A piece that is always free names the way even where the toll is 0.
            elif price < bank.cost or (not price and not bank.piece):
                bank = Way(TOLL, price, piece=name)
    if not bank.cost or not rides:
        return (bank,)
    offered = [rides[owner] for owner in position.opponents(colour) if owner in rides]
    return next(((ride,) for ride in offered if not ride.cost), (bank, *offered))


def cheapest_way(ways: tuple[Way, ...]) -> Way:
    """At equal cost the bank is paid, not an opponent."""
    return ways[0] if len(ways) == 1 else min(ways, key=lambda way: way.cost)


def hurdles(position: Position, colour: str, figure: str, destination: Place) -> list[Hurdle]:
    """The gaps between a figure and that place."""
    origin = position.player(colour).place_of(figure)
    return [
        Hurdle(figure, gap, ways_over(position, gap, colour)) for gap in position.path.gaps_between(origin, destination)
    ]


def is_owners_price(rules: Rules, way: Way, toll: int) -> bool:
    """Whether the way is open at this price only to the owner of its piece."""
    if not way.piece or way.kind != TOLL:
        return False
    piece = rules.piece(way.piece)
    return piece.offers_rides or piece.price(toll, own=False) != way.cost


def is_bridged(position: Position, gap: Gap) -> bool:
    """Whether a piece in the gap is free for everyone, whatever the toll."""
    free = [piece.name for piece in position.rules.kinds if piece.is_always_free]
    return any(piece in free and gap.holds(at) for seat in position.seats for piece, at in seat.pieces)
