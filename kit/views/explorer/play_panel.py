"""The side panel of the Play tab, up to the moment that a destination is chosen."""

from kit.graphs.plans import Plan
from kit.rules.path import MAINLAND
from kit.rules.pieces import FIGURES, UNKNOWN_CARD
from kit.rules.ways import toll_of
from kit.telling.events import result
from kit.telling.holdings import figure_chip, piece_chip, tile_chip
from kit.telling.markup import text
from kit.telling.plans import hand_over, plan_heading, prices
from kit.telling.stills import bill_table
from kit.views.explorer import draft_panel
from kit.views.explorer.selection import Selection
from kit.views.explorer.tab import spend_switches
from kit.views.plain_controls import button, paragraph, row
from kit.words.grammar import capital, counted


def panel(chosen: Selection) -> str:
    desk, position = chosen.desk, chosen.desk.position
    if desk.mid_turn:
        return _steps_panel(chosen)
    if position.is_over:
        return _scores_panel(chosen)
    if chosen.draft and chosen.placing_after:
        return draft_panel.placing_after(chosen.draft, _gap_panel(chosen))
    plan = chosen.plan()
    if chosen.draft and plan is chosen.draft.plan:
        crossed = chosen.gap in [leg.gap for leg in plan.gaps]
        sequences = chosen.reachable[chosen.draft.destination]
        extras = _switches(chosen) + ("" if crossed else _gap_panel(chosen))
        return draft_panel.drafting(chosen.draft, sequences, chosen.gap, chosen.payee, extras)
    detail = _gap_panel(chosen) or (_plan_panel(chosen, plan) if plan else _advice(chosen))
    return f'{_heading(chosen)}<div class="ak-scroll">{detail}</div>{_footer(chosen)}'


def _heading(chosen: Selection) -> str:
    desk, seat = chosen.desk, chosen.desk.position.player()
    figures = [
        button(
            figure_chip(seat.colour, letter),
            f"figure {seat.colour} {letter}",
            title=f"Figure {letter} ({letter})",
            key=letter.lower(),
            pressed=desk.figure == (seat.colour, letter),
            enabled=place != MAINLAND,
        )
        for letter, place in zip(FIGURES, seat.figures, strict=True)
    ]
    return row(f'<h3 class="ak-grow">{text(seat.label)} to play</h3>', *figures) + _switches(chosen)


def _switches(chosen: Selection) -> str:
    desk = chosen.desk
    return spend_switches(desk, desk.position.player(desk.figure[0] if desk.figure else None))


def _advice(chosen: Selection) -> str:
    desk, position = chosen.desk, chosen.desk.position
    if UNKNOWN_CARD in position.player().cards:
        deal = button("Deal the unknown cards", "deal_unknown", main=True)
        return paragraph("Click a figure for its crossing costs. To play on, the hands must be known.") + deal
    if desk.figure is None:
        return paragraph("Click a figure to see where its cards lead, or a gap to place a piece.")
    if desk.figure[0] != position.turn:
        return paragraph("Point at any place ahead to see this figure's cheapest crossing.")
    if not chosen.reachable:
        return paragraph("These cards take the figure to no free tile. Point anywhere ahead to see the cost.")
    advice = paragraph("Click a marked place to move there, or point anywhere ahead to see the cost.", "quiet")
    return advice + "".join(draft_panel.destination_row(best) for best, *_ in chosen.reachable.values())


def _plan_panel(chosen: Selection, plan: Plan) -> str:
    sequences = chosen.reachable.get(plan.to)
    if not sequences:
        verdict = paragraph(hand_over(plan), "quiet")
        verdict += paragraph("The cards in hand do not end here.", "quiet") if chosen.reachable else ""
    elif sequences[0].refusal:
        verdict = paragraph(sequences[0].refusal, "bad")
    else:
        verdict = paragraph("Click to move here.", "good")
    heading = f"<p><b>{text(plan_heading(plan))}</b></p>"
    return heading + paragraph(f"{capital(prices(plan))}.") + verdict + str(bill_table(plan))


def _gap_panel(chosen: Selection) -> str:
    if chosen.gap is None:
        return ""
    position = chosen.position
    seat = position.player()
    pieces = [
        button(f"{piece_chip(piece, seat.colour)} Place {piece}", f"put {piece}") for piece in seat.pieces_in_hand
    ]
    heading = f"<p><b>The gap at {chosen.gap}</b> has a toll of {toll_of(position, chosen.gap)}.</p>"
    return heading + (row(*pieces) if pieces else paragraph(f"{seat.label} has no piece left to place.", "quiet"))


def _footer(chosen: Selection) -> str:
    desk, position = chosen.desk, chosen.desk.position
    seat, rules = position.player(), position.rules
    known = UNKNOWN_CARD not in seat.cards
    sales = [
        button(tile_chip(tile), f"buy {tile}", title=f"Give it up for {counted(rules.cards_for(tile), 'card')}")
        for tile in dict.fromkeys(seat.tiles)
        if rules.cards_for(tile) and not position.bought and known
    ]
    stuck = known and not position.moves()
    actions = [
        button("No legal move: pass", "pass", main=True) if stuck else "",
        button("Show my hand", "peek", pressed=desk.peeking) if desk.hide_hands else "",
        _take_back(chosen),
        button("Clear", "cancel", key="Escape", title="Escape") if desk.figure or chosen.gap else "",
    ]
    buying = row('<span class="ak-quiet">Buy cards with:</span>', *sales) if sales else ""
    return f'<div class="ak-foot">{buying}{row(*actions)}</div>'


def _take_back(chosen: Selection) -> str:
    node = chosen.desk.node
    return button("Take back", "take_back", title="Undo the last turn") if node.parent and not node.children else ""


def _steps_panel(chosen: Selection) -> str:
    desk = chosen.desk
    shown = desk.steps[: (desk.step or 0) + 1][-6:]
    told = "".join(paragraph(step.sentence, "" if step is shown[-1] else "quiet") for step in shown)
    heading = f"<h3>Turn {desk.node.number}, step {(desk.step or 0) + 1} of {len(desk.steps)}</h3>"
    return f'{heading}<div class="ak-scroll ak-latest"><div>{told}</div></div>'


def _scores_panel(chosen: Selection) -> str:
    position = chosen.desk.position
    rows = "".join(
        f"<tr><td>{figure_chip(seat.colour)} {text(seat.label)}</td><td>{seat.points}</td><td>{seat.debt}</td>"
        f"<th>{seat.score}</th></tr>"
        for seat in sorted(position.seats, key=lambda seat: -seat.score)
    )
    table = f"<table><tr><th>Player</th><th>Held</th><th>Debt</th><th>Score</th></tr>{rows}</table>"
    scores = f'<div class="ak-scroll">{paragraph(result(position))}{table}</div>'
    return f"<h3>Final scores</h3>{scores}{row(_take_back(chosen))}"
