"""The side panel of the Play tab, up to the moment that a destination is chosen."""

from kit.graphs.plans import Plan
from kit.rules.path import MAINLAND
from kit.rules.pieces import FIGURES, UNKNOWN_CARD, UNKNOWN_TILE
from kit.rules.ways import toll_of
from kit.telling.holdings import figure_chip, piece_chip, tile_chip
from kit.telling.markup import Markup, html, joined
from kit.telling.plans import hand_over, plan_heading, prices
from kit.telling.stills import bill_table
from kit.views.controls import NOTHING, box, button, heading, paragraph, quiet, row
from kit.views.explorer import draft_panel, follow_panel
from kit.views.explorer.ending_panel import final_scores
from kit.views.explorer.selection import Selection
from kit.views.explorer.tab import hand_over_button, spend_switches
from kit.words.grammar import capital, counted


def panel(chosen: Selection) -> Markup:
    session, position = chosen.session, chosen.session.position
    if session.mid_turn:
        return _steps_panel(chosen)
    if position.is_over:
        return final_scores(position, session.events) + row(_take_back(chosen))
    if session.state.entry:
        return follow_panel.what_was_seen(session.state.entry)
    if chosen.fitting and not chosen.draft:
        return follow_panel.which_cards(chosen.fitting, chosen.told)
    if chosen.draft and chosen.placing_after:
        return draft_panel.placing_after(chosen.draft, _gap_panel(chosen))
    plan = chosen.plan()
    if chosen.draft and plan is chosen.draft.plan:
        crossed = chosen.gap in [leg.gap for leg in plan.gaps]
        sequences = [chosen.draft] if position.is_followed else chosen.reachable[chosen.draft.destination]
        extras = _switches(chosen) + (NOTHING if crossed else _gap_panel(chosen))
        return draft_panel.drafting(chosen.draft, sequences, chosen.gap, chosen.payee, extras)
    detail = _gap_panel(chosen) or (_plan_panel(chosen, plan) if plan else _advice(chosen))
    return joined([_heading(chosen), hand_over_button(session), box("ak-scroll", detail), _footer(chosen)])


def _heading(chosen: Selection) -> Markup:
    seat = chosen.session.position.player()
    figures = [
        button(
            figure_chip(seat.colour, letter),
            f"figure {seat.colour} {letter}",
            title=f"Figure {letter} ({letter})",
            key=letter.lower(),
            pressed=chosen.session.state.figure == (seat.colour, letter),
            enabled=place != MAINLAND,
        )
        for letter, place in zip(FIGURES, seat.figures, strict=True)
    ]
    return row(heading(f"{seat.label} to play", grow=True), *figures) + _switches(chosen)


def _switches(chosen: Selection) -> Markup:
    session, figure = chosen.session, chosen.session.state.figure
    return spend_switches(session, session.position.player(figure[0] if figure else None))


def _advice(chosen: Selection) -> Markup:
    position, figure = chosen.session.position, chosen.session.state.figure
    if chosen.session.awaits_hand_over:
        return paragraph(f"Pass the screen to {position.player().label}. Anyone may click a figure for its costs.")
    if position.turn in chosen.session.hidden:
        return paragraph("The Coach tab says what came of your try.")
    if figure is None and position.is_followed:
        return follow_panel.advice(chosen.session)
    if figure is None and chosen.session.can_follow:
        return follow_panel.offer(chosen.session)
    if UNKNOWN_CARD in position.player().cards and not position.is_followed:
        deal = follow_panel.offer(chosen.session) or button("Deal the unknown cards", "deal_unknown")
        return paragraph("Click any place ahead for this figure's cheapest crossing.") + deal
    if figure is None:
        return paragraph("Click a figure to see where its cards lead, or a gap to place a piece.")
    if figure[0] != position.turn:
        return paragraph("Point at any place ahead to see this figure's cheapest crossing.")
    if not chosen.reachable:
        return paragraph("These cards take the figure to no free tile. Point anywhere ahead to see the cost.")
    advice = paragraph("Click a marked place to move there, or point anywhere ahead to see the cost.", "quiet")
    return advice + joined(draft_panel.destination_row(best) for best, *_ in chosen.reachable.values())


def _plan_panel(chosen: Selection, plan: Plan) -> Markup:
    sequences = chosen.reachable.get(plan.to)
    if not sequences:
        verdict = paragraph(hand_over(plan), "quiet")
        verdict += paragraph("The cards in hand do not end here.", "quiet") if chosen.reachable else NOTHING
    elif sequences[0].refusal:
        verdict = paragraph(sequences[0].refusal, "bad")
    else:
        verdict = paragraph("Click to move here.", "good")
    return html("<p><b>{}</b></p><p>{}.</p>{}{}", plan_heading(plan), capital(prices(plan)), verdict, bill_table(plan))


def _gap_panel(chosen: Selection) -> Markup:
    if chosen.gap is None:
        return NOTHING
    position = chosen.position
    seat = position.player()
    price = "?" if UNKNOWN_TILE in (chosen.gap.before, chosen.gap.after) else toll_of(position, chosen.gap)
    toll = html("<p><b>The gap at {}</b> has a toll of {}.</p>", chosen.gap, price)
    if seat.colour in chosen.session.hidden:
        return toll
    pieces = [
        button(joined([piece_chip(piece, seat.colour), f" Place {piece}"]), f"put {piece}")
        for piece in dict.fromkeys(seat.pieces_in_hand)
    ]
    return toll + (row(*pieces) if pieces else paragraph(f"{seat.label} has no piece left to place.", "quiet"))


def _footer(chosen: Selection) -> Markup:
    session, position = chosen.session, chosen.session.position
    seat, rules = position.player(), position.rules
    is_on_trust = UNKNOWN_CARD in seat.cards
    may_act = (position.is_followed or not is_on_trust) and seat.colour not in session.hidden
    sales = [
        button(tile_chip(tile), f"buy {tile}", title=f"Give it up for {counted(rules.cards_for(tile), 'card')}")
        for tile in dict.fromkeys(seat.tiles)
        if rules.cards_for(tile) and not position.bought and may_act
    ]
    actions = [
        button("Passed", "pass", title="This player showed that they could not move") * (may_act and is_on_trust),
        button("No legal move: pass", "pass", main=True) * (may_act and not is_on_trust and not position.moves()),
        button("Hide my hand", "look_away") if session.state.looker else NOTHING,
        _take_back(chosen),
        button("Clear", "cancel", key="Escape", title="Escape") if session.state.figure or chosen.gap else NOTHING,
    ]
    return box("ak-foot", row(quiet("Buy cards with:"), *sales) if sales else NOTHING, row(*actions))


def _take_back(chosen: Selection) -> Markup:
    node = chosen.session.node
    is_last = node.parent and not node.children
    return button("Take back", "take_back", title="Undo the last turn") if is_last else NOTHING


def _steps_panel(chosen: Selection) -> Markup:
    session, count = chosen.session, (chosen.session.state.step or 0) + 1
    shown = session.steps[:count][-6:]
    told = joined(paragraph(step.sentence, "" if step is shown[-1] else "quiet") for step in shown)
    title = heading(f"Turn {session.node.turn_number}, step {count} of {len(session.steps)}")
    return title + box("ak-scroll ak-latest", box("", told))
