"""Who pays whom? A crossing as players at a real table describe it: shores and pieces, with no figures or hands."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from kit.graphs.getting_home import way_with_exact_change
from kit.rules.citations import Rule
from kit.rules.events import Crossed
from kit.rules.path import Path
from kit.rules.pieces import BANK, BRIDGE, COLOURS, FIGURES, ITEMS, SHIP, WINGS, Tile
from kit.rules.position import IN_HAND, Player, Position
from kit.rules.settings import Rules
from kit.rules.ways import FLIGHT, FLY, RIDE, Way, toll_of, ways_over
from kit.telling.events import rule_of
from kit.telling.variants import fare_workings, toll_workings
from kit.words.grammar import counted, listed

# The value of a shore that is a wing.
WING_SHORE: Final = 0
_WATER: Final = 2
_PUBLISHED: Final = Rules()

# A sentence, with the rules behind it.
Cited = tuple[str, list[Rule]]


class DescribedGap(NamedTuple):
    """A shore is None until it is given. `way` is the key of the way chosen, or "" for the cheapest."""

    shores: tuple[int | None, int | None] = (None, None)
    bridge: bool = False
    ships: frozenset[str] = frozenset()
    way: str = ""
    width: int = 1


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


def gap_verdict(event: Crossed, in_force: Rules = _PUBLISHED) -> Cited:
    name, way, shores = event.player.capitalize(), event.way, (event.gap.before, event.gap.after)
    rules = [rule for rule in (rule_of(event, in_force),) if rule]
    if way.kind == BRIDGE:
        return "Free: a bridge serves everyone.", rules
    if way.kind == SHIP:
        return f"Free: {name}'s own ship is there.", rules
    if way.kind == FLY:
        return f"{name} uses up a wing and pays nobody.", rules
    if way.kind == RIDE and not (in_force.has_published_tolls and in_force.has_published_fares):
        workings = f"{toll_workings(in_force, event.gap)} {fare_workings(in_force, event.toll)}"
        return f"{way.cost} to {way.owner.capitalize()}. {workings}", [Rule.VARIANT]
    if not in_force.has_published_tolls:
        return f"{way.cost} to the bank. {toll_workings(in_force, event.gap)}", rules
    if not event.toll:
        return "Free: a wing on the shore counts as 0.", rules
    beside_wing = any(shore.is_wing for shore in shores)
    why = "the value opposite the wing" if beside_wing else f"the lower of {listed(shore.value for shore in shores)}"
    if way.kind != RIDE:
        return f"{way.cost} to the bank: the toll is {why}.", rules
    fare = f"half the toll of {event.toll}, rounded down and at least 1"
    return f"{way.cost} to {way.owner.capitalize()}: a fare is {fare}.", rules + [Rule.WING_SHORE] * beside_wing


def verdict(colour: str, crossings: Sequence[Crossed]) -> str:
    """'Blue pays 1 to the bank and 2 to White: 3 in all.'"""
    owed = sums_owed(crossings)
    sums = [f"{sum(costs)} to {'the bank' if payee == BANK else payee.capitalize()}" for payee, costs in owed.items()]
    in_all = f": {total_owed(crossings)} in all" if len(owed) > 1 else ""
    flights = sum(event.way.kind == FLY for event in crossings)
    wings = f", and gives up {counted(flights, 'wing')}" if flights else ""
    return f"{colour.capitalize()} pays {listed(sums)}{in_all}{wings}."


def how_to_pay(crossings: Sequence[Crossed]) -> list[Cited]:
    owed = sums_owed(crossings)
    advice: list[Cited] = []
    if owed:
        advice.append(("Pay with tiles, or cards at 1 each, held before this move. No change is given.", [Rule.PAYING]))
    if owed.keys() - {BANK}:
        advice.append(("Each payee is paid separately, and a ship's owner keeps what is handed over.", [Rule.PAYEES]))
    return advice


def _position(gap: DescribedGap, rules: Rules) -> Position:
    """The smallest table that holds this gap, so that the rules can be asked about it."""
    near, far = (WINGS[0] if value == WING_SHORE else Tile(value or 1, ITEMS[:1]) for value in gap.shores)
    bridge = _WATER if gap.bridge else IN_HAND
    seats = tuple(Player(each, bridge=bridge, ship=_WATER if each in gap.ships else IN_HAND) for each in COLOURS)
    return Position(Path(((near,), *[()] * gap.width, (far,))), seats, COLOURS[0], (), rules=rules)
