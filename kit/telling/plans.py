"""Cheapest routes and bills in words."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from kit.rules.bills import Bill, Payment
from kit.rules.path import place_name
from kit.rules.position import Position
from kit.telling.phrases import pieces_name, priced, things, way_name, who
from kit.telling.variants import rules_note
from kit.words.grammar import capital, listed

if TYPE_CHECKING:
    from kit.graphs.building import Option
    from kit.graphs.plans import Leg, Plan


def option_name(option: Option) -> str:
    if option.key.startswith("place:"):
        return f"place {option.spends[0]}"
    counts = Counter(option.ways)
    return " + ".join(way_name(way) + (f" ×{count}" if count > 1 and way.cost else "") for way, count in counts.items())


def option_label(option: Option) -> str:
    """'ride White 2', or for several figures 'toll ×3 = 12'."""
    name = option_name(option)
    return f"{name} = {option.cost}" if len(option.ways) > 1 and option.cost else priced(name, option.cost)


def passed_over(leg: Leg) -> list[str]:
    return [option_label(option) for option in leg.others]


def plan_heading(plan: Plan) -> str:
    seat, end = plan.position.player(plan.player), place_name(plan.to)
    if len(plan.figures) > 1:
        return f"Taking all {seat.label}'s figures to {end} costs {plan.cost}"
    (figure,) = plan.figures
    return f"{seat.label}'s {figure} from {place_name(seat.place_of(figure))} to {end} costs {plan.cost}"


def prices(plan: Plan) -> str:
    """'as things stand 4; spending bridge and ship 1'. A plan that may spend nothing is set beside spending all."""
    spending = plan if plan.allowed else plan.spending("all")
    standing = plan.spending(()) if plan.allowed else plan
    cheaper = f"; spending {pieces_name(spending.spent)} {spending.cost}" if spending.spent else ""
    return f"as things stand {standing.cost}{cheaper}"


def cost_with_pieces(plan: Plan) -> str:
    return f"{plan.cost} spending {pieces_name(plan.spent)}"


def payment_phrase(position: Position, payment: Payment) -> str:
    return f"{things(payment.tiles, payment.cards)} to {who(position, payment.payee)}"


def bill_sentence(position: Position, colour: str, bill: Bill) -> str:
    seat = position.player(colour)
    if bill.debt:
        return f"{seat.label} holds {seat.points} and cannot pay."
    if not bill.payments:
        return "There is nothing to pay."
    waste = f" No change is given, so that is a waste of {bill.waste}." if bill.waste else ""
    handed = "; ".join(payment_phrase(position, payment) for payment in bill.payments)
    return f"{seat.label} hands over {bill.paid}: {handed}.{waste}"


def hand_over(plan: Plan) -> str:
    """What would really be paid, and by which ways where they are not the plan's."""
    bill = plan.bill
    if bill.debt and plan.position.player(plan.player).points >= plan.cost:
        return f"{who(plan.position, plan.player)} cannot pay: each payee is paid separately and gives no change."
    sentence = bill_sentence(plan.position, plan.player, bill)
    if bill.flights and not bill.debt and (points := plan.position.rules.wing_points):
        sentence += f" Each wing flown would have scored {points}."
    ways = {leg.gap: Counter(leg.chosen.ways) for leg in plan.gaps}
    for passage in bill.passages:
        ways[passage.gap][passage.way] -= 1
    changed = dict.fromkeys(
        f"{way_name(passage.way)} at {passage.gap}" for passage in bill.passages if ways[passage.gap][passage.way] < 0
    )
    if changed and not bill.debt:
        return f"{sentence} That payment takes other ways: {listed(changed)}."
    return sentence


def plan_text(plan: Plan) -> str:
    lines = [plan_heading(plan)]
    for leg in plan.gaps:
        others = f" (passed over: {', '.join(passed_over(leg))})" if leg.others else ""
        lines.append(f"  gap {leg.gap}: {option_label(leg.chosen)}{others}")
    return "\n".join([*lines, f"{capital(prices(plan))}.", hand_over(plan), rules_note(plan.position.rules)]).strip()
