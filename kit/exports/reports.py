"""Positions and routes for the terminal: as text, and as data for JSON."""

from dataclasses import asdict
from typing import Any

from kit.graphs.getting_home import home_costs
from kit.graphs.plans import Plan
from kit.notation.vocabulary import write_stack
from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.names import n_points
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.rules.settings import Rules
from kit.rules.ways import toll_of, ways_over
from kit.telling.events import result
from kit.telling.phrases import priced, way_name, who
from kit.words.messages import say
from kit.words.typed import spoken_word


def position_report(position: Position) -> str:
    """The notation, then what follows from it as comments, so that the whole can be read back."""
    mover = position.player().colour
    heading = say("Ways over each gap for {player}, who is to play:", player=who(position, mover))
    lines = [result(position) if position.is_over else heading]
    for gap in () if position.is_over else position.path.gaps:
        ways = [priced(way_name(way), way.cost) for way in ways_over(position, gap, mover)]
        lines.append(f"  {gap}: " + f" {spoken_word('or')} ".join(ways))
    for seat, cost in zip(position.seats, home_costs(position).values(), strict=True):
        standing = say(
            "{player}: {points}" if position.is_over else "{player}: {points}; getting home costs {cost}",
            player=seat.label,
            points=n_points(seat.score),
            cost=cost,
        )
        lines.append(standing)
    return f"{position}\n" + "\n".join(f"# {line}" for line in lines)


def _rules_data(rules: Rules) -> dict[str, object]:
    pieces = [asdict(piece) for piece in rules.pieces]
    return rules.settings() | ({"pieces": pieces} if pieces else {})


def position_data(position: Position) -> dict[str, Any]:
    costs = home_costs(position)
    return {
        "title": position.title,
        "expansions": position.rules.expansions,
        "house_rules": position.rules.house_rules,
        "rules": _rules_data(position.rules),
        "turn": position.turn,
        "path": [write_stack(stack) for stack in position.path.stacks],
        "gaps": [{"first": gap.first, "last": gap.last, "toll": toll_of(position, gap)} for gap in position.path.gaps],
        "players": [
            {
                "player": seat.colour,
                "name": seat.label,
                "figures": dict(zip(FIGURES, seat.figures, strict=True)),
                "cards": seat.cards,
                "tiles": [str(tile) for tile in seat.tiles],
                **{piece: getattr(seat, piece) for piece in PUBLISHED_OPTIONS},
                **{f"{piece}s": getattr(seat, f"{piece}s") for piece in PUBLISHED_OPTIONS},
                "pieces": {piece: seat.berths(piece) for piece in position.rules.piece_names},
                "debt": seat.debt,
                "score": seat.score,
                "cost_home": costs[seat.colour],
            }
            for seat in position.seats
        ],
        "notation": str(position),
    }


def plan_data(plan: Plan) -> dict[str, Any]:
    payments = () if plan.paid is None else plan.bill.payments
    return {
        "player": plan.player,
        "figures": plan.figures,
        "to": plan.to,
        "path": plan.path,
        "rules": _rules_data(plan.position.rules),
        "cost": plan.cost,
        "spent": plan.spent,
        "gaps": [
            {
                "first": leg.gap.first,
                "last": leg.gap.last,
                "toll": leg.toll,
                "figures": leg.figures,
                "way": leg.way,
                "cost": leg.cost,
                "passed_over": leg.passed_over,
            }
            for leg in plan.gaps
        ],
        "paid": plan.paid,
        "payments": [
            {"payee": each.payee, "owed": each.owed, "tiles": [str(tile) for tile in each.tiles], "cards": each.cards}
            for each in payments
        ],
    }
