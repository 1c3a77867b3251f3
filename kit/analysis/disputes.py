"""Who pays whom? A crossing as players at a real table describe it: shores and pieces, with no figures or hands."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from kit.graphs.getting_home import way_with_exact_change
from kit.rules.citations import Rule
from kit.rules.events import Crossed
from kit.rules.names import colour_name, n_pieces, piece_name
from kit.rules.path import Path
from kit.rules.pieces import BANK, BRIDGE, COLOURS, FIGURES, ITEMS, SHIP, WINGS, Tile
from kit.rules.position import Player, Position
from kit.rules.settings import Rules
from kit.rules.ways import FLIGHT, FLY, RIDE, Way, toll_of, ways_over
from kit.telling.events import rule_of
from kit.telling.variants import fare_workings, toll_workings
from kit.words.grammar import capital, listed
from kit.words.messages import say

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
    if None in gap.shores and (ways[0].cost or not ways[0].piece):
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
    name, way, shores = colour_name(event.player), event.way, (event.gap.before, event.gap.after)
    rules = [rule for rule in (rule_of(event, in_force),) if rule]
    if way.piece == BRIDGE:
        return say("Free: a bridge serves everyone."), rules
    if way.piece and way.kind != RIDE:
        return say("Free: {player}'s own {piece} is there.", player=name, piece=piece_name(way.piece)), rules
    if way.kind == FLY:
        return say("{player} uses up a wing and pays nobody.", player=name), rules
    due = capital(_sum_for(way.payee, way.cost))
    if way.kind == RIDE and not (in_force.has_published_tolls and in_force.has_published_fares):
        return f"{due}. {toll_workings(in_force, event.gap)} {fare_workings(in_force, event.toll)}", [Rule.VARIANT]
    if not in_force.has_published_tolls:
        return f"{due}. {toll_workings(in_force, event.gap)}", rules
    if not event.toll:
        return say("Free: a wing on the shore counts as 0."), rules
    beside_wing = any(shore.is_wing for shore in shores)
    if way.kind == RIDE:
        fare = say("{sum}: a fare is half the toll of {toll}, rounded down and at least 1.", sum=due, toll=event.toll)
        return fare, rules + [Rule.WING_SHORE] * beside_wing
    if beside_wing:
        return say("{sum}: the toll is the value opposite the wing.", sum=due), rules
    near, far = (shore.value for shore in shores)
    return say("{sum}: the toll is the lower of {near} and {far}.", sum=due, near=near, far=far), rules


def _sum_for(payee: str, points: int) -> str:
    return say("{points} to {payee}", points=points, payee=say("the bank") if payee == BANK else colour_name(payee))


def verdict(colour: str, crossings: Sequence[Crossed]) -> str:
    """'Blue pays 1 to the bank and 2 to White: 3 in all.'"""
    sums = [_sum_for(payee, sum(costs)) for payee, costs in sums_owed(crossings).items()]
    name, flights = colour_name(colour), sum(event.way.kind == FLY for event in crossings)
    wings = n_pieces(flights, "wing")
    if not sums:
        if flights:
            return say("{player} pays nothing, and gives up {wings}.", player=name, wings=wings)
        return say("{player} pays nothing.", player=name)
    paid = say("{sums}: {total} in all", sums=listed(sums), total=total_owed(crossings)) if sums[1:] else sums[0]
    if flights:
        return say("{player} pays {sums}, and gives up {wings}.", player=name, sums=paid, wings=wings)
    return say("{player} pays {sums}.", player=name, sums=paid)


def how_to_pay(crossings: Sequence[Crossed]) -> list[Cited]:
    owed = sums_owed(crossings)
    paying = say("Pay with tiles, or cards at 1 each, held before this move. No change is given.")
    payees = say("Each payee is paid separately, and a ship's owner keeps what is handed over.")
    cited = [(paying, [Rule.PAYING])] if owed else []
    return [*cited, (payees, [Rule.PAYEES])] if owed.keys() - {BANK} else cited


def _position(gap: DescribedGap, rules: Rules) -> Position:
    """The smallest table that holds this gap, so that the rules can be asked about it."""
    near, far = (WINGS[0] if value == WING_SHORE else Tile(value or 1, ITEMS[:1]) for value in gap.shores)
    moored = {BRIDGE: COLOURS if gap.bridge else (), SHIP: gap.ships}
    seats = tuple(
        Player(each, pieces=tuple((piece, _WATER) for piece in moored if each in moored[piece])) for each in COLOURS
    )
    return Position(Path(((near,), *[()] * gap.width, (far,))), seats, COLOURS[0], (), rules=rules)
