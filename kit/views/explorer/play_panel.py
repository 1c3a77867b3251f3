"""The side panel of the Play tab, up to the moment that a destination is chosen."""

from kit.graphs.plans import Plan
from kit.rules.names import gap_name, n_cards, piece_name
from kit.rules.path import MAINLAND
from kit.rules.pieces import FIGURES, UNKNOWN_CARD, UNKNOWN_TILE
from kit.rules.ways import toll_of
from kit.telling.holdings import figure_chip, piece_chip, tile_chip
from kit.telling.markup import Markup, html, joined, say_html
from kit.telling.plans import hand_over, plan_heading, prices
from kit.telling.stills import bill_table
from kit.views.controls import NOTHING, box, button, heading, paragraph, quiet, row, scrolling
from kit.views.explorer import draft_panel, follow_panel
from kit.views.explorer.ending_panel import final_scores
from kit.views.explorer.selection import Selection
from kit.views.explorer.tab import hand_over_button, spend_switches
from kit.words.grammar import capital
from kit.words.messages import say


def panel(chosen: Selection) -> Markup:
    session, position = chosen.session, chosen.session.position
    if session.mid_turn:
        return _steps_panel(chosen)
    if position.is_over:
        return final_scores(position, session.events) + row(_take_back(chosen))
    if session.state.entry:
        return follow_panel.what_was_seen(session.state.entry)
    if chosen.fitting and not chosen.draft:
        return follow_panel.which_cards(chosen.fitting, chosen.picks.told)
    if chosen.draft and chosen.picks.placing_after:
        return draft_panel.placing_after(chosen.draft, _gap_panel(chosen))
    plan = chosen.plan()
    if chosen.draft and plan is chosen.draft.plan:
        crossed = chosen.picks.gap in [leg.gap for leg in plan.gaps]
        sequences = [chosen.draft] if position.is_followed else chosen.reachable[chosen.draft.destination]
        extras = _switches(chosen) + (NOTHING if crossed else _gap_panel(chosen))
        return draft_panel.drafting(chosen.draft, sequences, chosen.picks.gap, chosen.picks.payee, extras)
    detail = _gap_panel(chosen) or (_plan_panel(chosen, plan) if plan else _advice(chosen))
    return joined([_heading(chosen), hand_over_button(session), scrolling(detail), _footer(chosen)])


def _heading(chosen: Selection) -> Markup:
    seat = chosen.session.position.player()
    figures = [
        button(
            figure_chip(seat.colour, letter),
            f"figure {seat.colour} {letter}",
            title=say("Figure {figure} ({figure})", figure=letter),
            key=letter.lower(),
            pressed=chosen.picks.figure == (seat.colour, letter),
            enabled=place != MAINLAND,
        )
        for letter, place in zip(FIGURES, seat.figures, strict=True)
    ]
    return row(heading(say("{player} to play", player=seat.label), grow=True), *figures) + _switches(chosen)


def _switches(chosen: Selection) -> Markup:
    session, figure = chosen.session, chosen.picks.figure
    return spend_switches(session, session.position.player(figure[0] if figure else None))


def _advice(chosen: Selection) -> Markup:
    position, figure = chosen.session.position, chosen.picks.figure
    if chosen.session.awaits_hand_over:
        player = position.player().label
        return paragraph(say("Pass the screen to {player}. Anyone may click a figure for its costs.", player=player))
    if position.turn in chosen.session.hidden:
        return paragraph(say("The Coach tab says what came of your try."))
    if figure is None and position.is_followed:
        return follow_panel.advice(chosen.session)
    if figure is None and chosen.session.can_follow:
        return follow_panel.offer(chosen.session)
    if UNKNOWN_CARD in position.player().cards and not position.is_followed:
        deal = follow_panel.offer(chosen.session) or button(say("Deal the unknown cards"), "deal_unknown")
        return paragraph(say("Click any place ahead for this figure's cheapest crossing.")) + deal
    if figure is None:
        return paragraph(say("Click a figure to see where its cards lead, or a gap to place a piece."))
    if figure[0] != position.turn:
        return paragraph(say("Click any place ahead for this figure's cheapest crossing."))
    if not chosen.reachable:
        return paragraph(say("These cards take the figure to no free tile. Click anywhere ahead to see the cost."))
    advice = paragraph(say("Click a marked place to move there, or anywhere else ahead to see the cost."), "quiet")
    return advice + joined(draft_panel.destination_row(best) for best, *_ in chosen.reachable.values())


def _plan_panel(chosen: Selection, plan: Plan) -> Markup:
    sequences = chosen.reachable.get(plan.to)
    if not sequences:
        verdict = paragraph(hand_over(plan), "quiet")
        verdict += paragraph(say("The cards in hand do not end here."), "quiet") if chosen.reachable else NOTHING
    elif sequences[0].refusal:
        verdict = paragraph(sequences[0].refusal, "bad")
    else:
        verdict = paragraph(say("Click to move here."), "good")
    return html("<p><b>{}</b></p><p>{}.</p>{}{}", plan_heading(plan), capital(prices(plan)), verdict, bill_table(plan))


def _gap_panel(chosen: Selection) -> Markup:
    if chosen.picks.gap is None:
        return NOTHING
    position = chosen.position
    seat = position.player()
    price = (
        "?"
        if UNKNOWN_TILE in (chosen.picks.gap.before, chosen.picks.gap.after)
        else toll_of(position, chosen.picks.gap)
    )
    toll = paragraph(
        say_html("{gap} has a toll of {toll}.", gap=html("<b>{}</b>", capital(gap_name(chosen.picks.gap))), toll=price)
    )
    if seat.colour in chosen.session.hidden:
        return toll
    pieces = [
        button(
            joined([piece_chip(piece, seat.colour), say("Place {piece}", piece=piece_name(piece))], " "), f"put {piece}"
        )
        for piece in dict.fromkeys(seat.pieces_in_hand)
    ]
    return toll + (
        row(*pieces) if pieces else paragraph(say("{player} has no piece left to place.", player=seat.label), "quiet")
    )


def _footer(chosen: Selection) -> Markup:
    session, position = chosen.session, chosen.session.position
    seat, rules = position.player(), position.rules
    is_on_trust = UNKNOWN_CARD in seat.cards
    may_act = (position.is_followed or not is_on_trust) and seat.colour not in session.hidden
    sales = [
        button(
            tile_chip(tile), f"buy {tile}", title=say("Give it up for {cards}", cards=n_cards(rules.cards_for(tile)))
        )
        for tile in dict.fromkeys(seat.tiles)
        if rules.cards_for(tile) and not position.bought and may_act
    ]
    actions = [
        button(say("Passed"), "pass", title=say("This player showed that they could not move"))
        * (may_act and is_on_trust),
        button(say("No legal move: pass"), "pass", main=True) * (may_act and not is_on_trust and not position.moves()),
        button(say("Hide my hand"), "look_away") if session.state.looker else NOTHING,
        _take_back(chosen),
        button(say("Clear"), "cancel", key="Escape", title="Esc")
        if session.picks.figure or chosen.picks.gap
        else NOTHING,
    ]
    return box("ak-foot", row(quiet(say("Buy cards with:")), *sales) if sales else NOTHING, row(*actions))


def _take_back(chosen: Selection) -> Markup:
    node = chosen.session.node
    is_last = node.parent and not node.children
    return button(say("Take back"), "take_back", title=say("Undo the last turn")) if is_last else NOTHING


def _steps_panel(chosen: Selection) -> Markup:
    session, count = chosen.session, (chosen.session.state.step or 0) + 1
    shown = session.steps[:count][-6:]
    told = joined(paragraph(step.sentence, "" if step is shown[-1] else "quiet") for step in shown)
    slots = {"turn": session.node.turn_number, "step": count, "steps": len(session.steps)}
    title = heading(say("Turn {turn}, step {step} of {steps}", **slots))
    return title + scrolling(box("", told), style="ak-latest")
