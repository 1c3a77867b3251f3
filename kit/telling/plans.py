"""Cheapest routes and bills in words."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from kit.rules.bills import Bill, Payment
from kit.rules.path import place_name
from kit.rules.position import Position
from kit.telling.phrases import pieces_name, priced, things, way_name, who
from kit.telling.variants import rules_note
from kit.words.grammar import capital, in_a_row, listed, sentences
from kit.words.messages import say

if TYPE_CHECKING:
    from kit.graphs.options import Ways
    from kit.graphs.plans import Leg, Plan


def option_name(ways: Ways) -> str:
    counts = Counter(ways)
    is_counted = ways[-1].cost or len(counts) > 1
    return " + ".join(way_name(way) + (f" ×{n}" if n > 1 and is_counted else "") for way, n in counts.items())


def option_label(ways: Ways) -> str:
    """'ride White 2', or for several figures 'toll ×3 = 12'."""
    name, cost = option_name(ways), sum(way.cost for way in ways)
    return f"{name} = {cost}" if len(ways) > 1 and cost else priced(name, cost)


def passed_over(leg: Leg) -> list[str]:
    return [option_label(option) for option in leg.others]


def plan_heading(plan: Plan) -> str:
    seat = plan.position.player(plan.player)
    slots = {"player": seat.label, "end": place_name(plan.to), "cost": plan.cost}
    if len(plan.figures) > 1:
        return say("Taking all {player}'s figures to {end} costs {cost}", **slots)
    (figure,) = plan.figures
    origin = place_name(seat.place_of(figure))
    return say("{player}'s {figure} from {origin} to {end} costs {cost}", figure=figure, origin=origin, **slots)


def prices(plan: Plan) -> str:
    """'as things stand 4; spending bridge 1'. A plan that may spend nothing is set beside spending all."""
    spending = plan if plan.allowed else plan.spending("all")
    standing = plan.spending(()) if plan.allowed else plan
    if not spending.spent:
        return say("as things stand {cost}", cost=standing.cost)
    slots = {"cost": standing.cost, "pieces": pieces_name(spending.spent), "less": spending.cost}
    return say("as things stand {cost}; spending {pieces} {less}", **slots)


def cost_with_pieces(plan: Plan) -> str:
    return say("{cost} spending {pieces}", cost=plan.cost, pieces=pieces_name(plan.spent))


def payment_phrase(position: Position, payment: Payment) -> str:
    return say("{things} to {payee}", things=things(payment.tiles, payment.cards), payee=who(position, payment.payee))


def bill_sentence(position: Position, colour: str, bill: Bill) -> str:
    seat = position.player(colour)
    if bill.debt:
        return say("{player} holds {points} and cannot pay.", player=seat.label, points=seat.points)
    if not bill.payments:
        return say("There is nothing to pay.")
    waste = say("No change is given, so that is a waste of {waste}.", waste=bill.waste) if bill.waste else ""
    handed = in_a_row((payment_phrase(position, payment) for payment in bill.payments), "; ")
    return sentences(
        say("{player} hands over {paid}: {things}.", player=seat.label, paid=bill.paid, things=handed), waste
    )


def hand_over(plan: Plan) -> str:
    """What would really be paid, and by which ways where they are not the plan's."""
    bill = plan.bill
    if bill.debt and plan.position.player(plan.player).points >= plan.cost:
        player = who(plan.position, plan.player)
        return say("{player} cannot pay: each payee is paid separately and gives no change.", player=player)
    sentence = bill_sentence(plan.position, plan.player, bill)
    if bill.flights and not bill.debt and (points := plan.position.rules.wing_points):
        sentence = sentences(sentence, say("Each wing flown would have scored {points}.", points=points))
    ways = {leg.gap: Counter(leg.chosen) for leg in plan.gaps}
    for passage in bill.passages:
        ways[passage.gap][passage.way] -= 1
    changed = dict.fromkeys(
        say("{way} at {spaces}", way=way_name(passage.way), spaces=passage.gap)
        for passage in bill.passages
        if ways[passage.gap][passage.way] < 0
    )
    if changed and not bill.debt:
        return sentences(sentence, say("That payment takes other ways: {ways}.", ways=listed(changed)))
    return sentence


def plan_text(plan: Plan) -> str:
    lines = [plan_heading(plan)]
    for leg in plan.gaps:
        slots = {"spaces": leg.gap, "way": option_label(leg.chosen), "others": ", ".join(passed_over(leg))}
        lines.append(
            "  " + say("gap {spaces}: {way} (passed over: {others})" if leg.others else "gap {spaces}: {way}", **slots)
        )
    return "\n".join([*lines, f"{capital(prices(plan))}.", hand_over(plan), rules_note(plan.position.rules)]).strip()
