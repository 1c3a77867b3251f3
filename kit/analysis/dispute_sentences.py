"""Who pays whom for a crossing described at a real table. Each sentence comes with the rules behind it."""

from collections.abc import Sequence

from kit.analysis.disputes import sums_owed, total_owed
from kit.rules.citations import Rule
from kit.rules.events import Crossed
from kit.rules.pieces import BANK, BRIDGE, SHIP
from kit.rules.ways import FLY, RIDE
from kit.telling.events import rule_of
from kit.words.grammar import counted, listed

Cited = tuple[str, list[Rule]]


def gap_verdict(event: Crossed) -> Cited:
    name, way, shores = event.player.capitalize(), event.way, (event.gap.before, event.gap.after)
    rules = [rule for rule in (rule_of(event),) if rule]
    if way.kind == BRIDGE:
        return "Free: a bridge serves everyone.", rules
    if way.kind == SHIP:
        return f"Free: {name}'s own ship is there.", rules
    if way.kind == FLY:
        return f"{name} uses up a wing and pays nobody.", rules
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
