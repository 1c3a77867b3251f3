"""A crossing as players at a real table describe it: shore values and pieces, with no figures or hands."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from kit.graphs.getting_home import way_with_exact_change
from kit.rules.events import Crossed
from kit.rules.path import Path
from kit.rules.pieces import BRIDGE, COLOURS, FIGURES, ITEMS, SHIP, WINGS, Tile
from kit.rules.position import IN_HAND, Player, Position
from kit.rules.settings import Rules
from kit.rules.ways import FLIGHT, Way, toll_of, ways_over

# The value of a shore that is a wing.
WING_SHORE: Final = 0
_WATER: Final = 2


class DescribedGap(NamedTuple):
    """A shore is None until it is given. `way` is the key of the way chosen, or "" for the cheapest."""

    shores: tuple[int | None, int | None] = (None, None)
    bridge: bool = False
    ships: frozenset[str] = frozenset()
    way: str = ""


def crossing(gap: DescribedGap, colour: str, rules: Rules) -> Crossed | None:
    """How that player gets over; None while that depends on a shore not yet given."""
    position = _position(gap, rules)
    (water,) = position.path.gaps
    ways = ways_over(position, water, colour)
    if None in gap.shores and ways[0].kind not in (BRIDGE, SHIP):
        return None
    chosen = next((way for way in open_ways(ways) if way.key == gap.way), None)
    way = chosen or way_with_exact_change(position, water, colour)
    return Crossed(colour, FIGURES[0], water, toll_of(position, water), way, ways)


def open_ways(ways: tuple[Way, ...]) -> tuple[Way, ...]:
    """These ways, and a flight where a wing may be used."""
    return (*ways, FLIGHT) if ways[0].cost else ways


def sums_owed(crossings: Sequence[Crossed]) -> dict[str, list[int]]:
    """The tolls and fares that go to each payee."""
    owed: dict[str, list[int]] = {}
    for event in crossings:
        if event.way.cost:
            owed.setdefault(event.way.payee, []).append(event.way.cost)
    return owed


def total_owed(crossings: Sequence[Crossed]) -> int:
    return sum(event.way.cost for event in crossings)


def _position(gap: DescribedGap, rules: Rules) -> Position:
    """The smallest table that holds this gap, so that the rules can be asked about it."""
    near, far = (WINGS[0] if value == WING_SHORE else Tile(value or 1, ITEMS[:1]) for value in gap.shores)
    bridge = _WATER if gap.bridge else IN_HAND
    seats = tuple(Player(each, bridge=bridge, ship=_WATER if each in gap.ships else IN_HAND) for each in COLOURS)
    return Position(Path(((near,), (), (far,))), seats, COLOURS[0], (), rules=rules)
