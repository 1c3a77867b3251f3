"""The answer to each path-cost question, in a sentence or two."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kit.rules.path import MAINLAND, place_name
from kit.rules.pieces import BANK, UNKNOWN_CARD
from kit.rules.position import Position
from kit.telling.phrases import pieces_name, tile_name, who
from kit.telling.plans import plan_heading
from kit.words.grammar import counted, listed

if TYPE_CHECKING:
    from kit.analysis.alternatives import Alternatives
    from kit.analysis.expansions import Comparison
    from kit.analysis.history import History
    from kit.analysis.moves import Effect, MoveRow, MoveTable
    from kit.analysis.placements import Placement, Placements
    from kit.analysis.reach.stops import Reach, Stop
    from kit.graphs.plans import Plan

RULE_SET_NAMES = {"base": "base rules", "ships": "Ships", "icarus": "Icarus", "both": "both"}


def signed(number: float | None) -> str:
    """'+3', '−1.5', '0', or '?' for what is not known."""
    if number is None:
        return "?"
    return f"{round(number, 1):+g}".replace("-", "−") if round(number, 1) else "0"


def placement_sentence(position: Position, colour: str, row: Placement) -> str:
    clauses = [f"saves {who(position, colour)} {row.saves}"]
    if row.fares:
        clauses.append(f"{'earns' if row.fares > 0 else 'loses'} {abs(row.fares)} in fares")
    gains = [f"{who(position, other)} {gain}" for other, gain in row.hands.items() if gain > 0]
    losses = [f"{who(position, other)} {-gain}" for other, gain in row.hands.items() if gain < 0]
    clauses += [f"hands {listed(gains)}"] * bool(gains) + [f"costs {listed(losses)} in fares"] * bool(losses)
    return f"The {row.piece} at {row.gap} {'; '.join(clauses)}: net {signed(row.net)}."


def placements_answer(table: Placements) -> str:
    if not table.pieces:
        return f"{who(table.position, table.player)} has no bridge, ship or wing in hand."
    if not table._rows:
        return "The path has no gap."
    sentence = placement_sentence(table.position, table.player, table._rows[0])
    return sentence if table._rows[0].net > 0 else f"No gap gains on the opponents now. {sentence}"


def gap_change(effect: Effect) -> str:
    """'opened 9: toll 4', 'repriced 4: 3 → 1'."""
    if not effect.change:
        return ""
    gaps, after = ", ".join(map(str, effect.gaps)), "?" if effect.toll_after is None else effect.toll_after
    return f"{effect.change} {gaps}: {'toll' if effect.change == 'opened' else f'{effect.toll_before} →'} {after}"


def move_sentence(row: MoveRow) -> str:
    took = f"the {tile_name(row.effect.took.tile)}" if row.effect.took else "no tile"
    lost = f" ({row.lost} of it lost for want of change)" if row.lost else ""
    return (
        f"“{row.move}” goes to {place_name(row.move.destination)}, pays {row.paid or 'nothing'}{lost} "
        f"and takes {took}: net {signed(row.net)}."
    )


def moves_answer(table: MoveTable) -> str:
    position, seat = table.position, table.position.player()
    if position.is_over:
        return "The game is over."
    unknown = _unknown_cards(position, seat.colour)
    if not table._rows:
        return unknown.strip() or f"{seat.label} has no legal move as things stand."
    return f"{seat.label} has {counted(len(table._rows), 'legal move')}. {move_sentence(table._rows[0])}{unknown}"


def _unknown_cards(position: Position, colour: str) -> str:
    seat = position.player(colour)
    if UNKNOWN_CARD not in seat.cards:
        return ""
    return f" {seat.label}'s unknown cards cannot be played: name them in the position to see where they lead."


def best_stop(table: Reach) -> Stop:
    """Of the stops with the highest net, the furthest."""
    return max(reversed(table._stops), key=lambda stop: stop.net)


def stop_phrase(stop: Stop) -> str:
    return f"{place_name(stop.place)}, in {counted(len(stop.stages), 'turn')}, for a net of {signed(stop.net)}"


def reach_answer(table: Reach) -> str:
    seat = table.position.player(table.player)
    figure, unknown = f"{seat.label}'s {table.figure}", _unknown_cards(table.position, table.player)
    if seat.place_of(table.figure) == MAINLAND:
        return f"{figure} is already on the mainland."
    if not table._stops:
        return unknown.strip() or f"{figure} can afford no move with these cards."
    furthest, best = table._stops[-1], best_stop(table)
    other = "" if best is furthest else f" The best stop is {stop_phrase(best)}."
    cut = f" The search met its limit of {table.limit:,} steps, so there may be better routes and more stops."
    return f"{figure} can get as far as {stop_phrase(furthest)}.{other}{unknown}{'' if table.complete else cut}"


def _with_pieces(plan: Plan) -> str:
    return f"{plan.cost} spending {pieces_name(plan.spent)}"


def alternatives_answer(table: Alternatives) -> str:
    frontier = table.tradeoff[table.tradeoff["frontier"]].drop_duplicates("pieces")
    standing, *spending = (table.tradeoff_plans[index] for index in frontier.index)
    return "; ".join([f"{plan_heading(standing)} as things stand", *map(_with_pieces, spending)]) + "."


def comparison_answer(table: Comparison) -> str:
    sentences: list[str] = []
    for name, plan in table.plans.items():
        standing = plan.spending(())
        price = f"With {RULE_SET_NAMES[name]}: {standing.cost}" if sentences else plan_heading(standing)
        sentences.append(price + " under base rules" * (not sentences) + f" ({_with_pieces(plan)})" * bool(plan.spent))
    return ". ".join(sentences) + "."


def comparison_assumptions(table: Comparison) -> str:
    plan = table.plans["icarus"]
    held = f"With Icarus {who(plan.position, plan.player)} holds {counted(table.wings, 'wing')}."
    on_path = any(tile.is_wing for stack in plan.position.path.stacks for tile in stack)
    return f"{table.assumes} {f'That tile is worth {table.wing_value}. ' if on_path else ''}{held}"


def history_answer(table: History) -> str:
    turns, position = len(table.tolls) - 1, table.position
    if not turns:
        return "No turn has been played yet."
    to_bank, in_all = table.ledger[BANK].sum(), table.ledger.to_numpy().sum()
    if not in_all:
        return f"In {counted(turns, 'turn')} nobody paid anything."
    fares = f" and {in_all - to_bank} to each other" if in_all > to_bank else ""
    paid = table.ledger.sum(axis=1)
    payers = listed(who(position, colour) for colour in paid.index[paid == paid.max()])
    return (
        f"In {counted(turns, 'turn')} the players paid {to_bank} to the bank{fares}. "
        f"{payers} paid the most: {paid.max()}."
    )
