"""The Play tab's panel: which stage the turn is at, and what is said and offered there."""

from kit.analysis.drafts import Draft
from kit.graphs.plans import Plan
from kit.rules.gap_pieces import Piece
from kit.rules.names import gap_name, n_cards, piece_label, piece_name
from kit.rules.path import Gap, place_name
from kit.rules.pieces import UNKNOWN_CARD, UNKNOWN_TILE, Tile
from kit.rules.ways import toll_of
from kit.telling.holdings import figure_chip, piece_chip, tile_chip
from kit.telling.markup import Markup, html, joined
from kit.telling.phrases import pieces_name
from kit.telling.plans import hand_over, plan_heading
from kit.telling.stills import bill_table
from kit.views.controls import NOTHING, box, button, paragraph, row
from kit.views.explorer import follow_panel
from kit.views.explorer.ending_panel import final_scores
from kit.views.explorer.hand_panel import Stage, back_button, hand_panel, main_button, price
from kit.views.explorer.move_panel import move_stage, options_button
from kit.views.explorer.selection import Selection
from kit.views.explorer.session import Session
from kit.views.explorer.tab import hand_over_button, spend_switches
from kit.words.grammar import capital
from kit.words.messages import say, say_as


def panel(chosen: Selection) -> Markup:
    session, position = chosen.session, chosen.session.position
    if session.mid_turn:
        return hand_panel(chosen, _telling(session))
    if position.is_over:
        review = button(say_as("of a game", "Review"), "review")
        again = button(say_as("a tab", "New game"), "another_game", main=True, is_next=True)
        return final_scores(position, session.events) + box("ak-turn-buttons", take_back_button(session), review, again)
    if session.is_watching and not chosen.picks.figure:
        return follow_panel.watching(session)
    if session.state.entry:
        return follow_panel.what_was_seen(session.state.entry)
    if chosen.fitting and not chosen.draft:
        return follow_panel.which_cards(chosen.fitting, chosen.picks.told)
    return hand_panel(chosen, _stage(chosen))


def _stage(chosen: Selection) -> Stage:
    picks, draft = chosen.picks, chosen.draft
    if picks.is_buying:
        return _buying(chosen)
    if draft and picks.placing_after:
        return _after_the_move(chosen, draft)
    if picks.gap and not (draft and picks.gap in [leg.gap for leg in draft.plan.gaps]):
        return _at_a_gap(chosen, picks.gap)
    if draft:
        return move_stage(draft, picks, _switches(chosen))
    plan = chosen.plan()
    stage = _crossing(chosen, plan) if plan else Stage(_to_play(chosen), _advice(chosen))
    return stage._replace(
        main=_main_before_a_move(chosen),
        beside_main=_beside_main(chosen),
        beside_figures=_buy_button(chosen) + _place_button(chosen),
        details=_switches(chosen) + stage.details if picks.figure else NOTHING,
        is_open=picks.shows_options,
    )


def _to_play(chosen: Selection) -> str:
    return say("{player} to play", player=chosen.session.position.player().label)


def _switches(chosen: Selection) -> Markup:
    session, figure = chosen.session, chosen.picks.figure
    return spend_switches(session, session.position.player(figure[0] if figure else None))


def _is_on_trust(chosen: Selection) -> bool:
    return UNKNOWN_CARD in chosen.session.position.player().cards


def _may_act(chosen: Selection) -> bool:
    return chosen.may_move and (chosen.session.position.is_followed or not _is_on_trust(chosen))


def _main_before_a_move(chosen: Selection) -> Markup:
    return main_button(say_as("a button", "Pass"), "pass") if chosen.must_pass else hand_over_button(chosen.session)


def _beside_main(chosen: Selection) -> Markup:
    session, picks = chosen.session, chosen.picks
    if picks.figure or picks.told:
        return back_button() + (options_button(picks) if picks.figure else NOTHING)
    if session.state.looker:
        return take_back_button(session) + button(say("Hide my hand"), "look_away")
    if _may_act(chosen) and _is_on_trust(chosen):
        title = say("This player showed that they could not move")
        return take_back_button(session) + button(say("Passed"), "pass", title=title)
    may_ask = _may_act(chosen) and not session.trial
    return take_back_button(session) + (button(say("Hint"), "ask_hint", key="h", title="H") if may_ask else NOTHING)


def take_back_button(session: Session) -> Markup:
    is_last = session.node.parent and not (session.node.sequels or session.is_watching)
    return button(say("Take back"), "take_back", key="u", title=say("Undo the last turn (U)")) if is_last else NOTHING


def _advice(chosen: Selection) -> Markup:
    session, position, picks = chosen.session, chosen.session.position, chosen.picks
    if session.awaits_hand_over:
        return paragraph(say("Pass the screen to {player}.", player=position.player().label))
    if position.turn in session.hidden and not session.is_watching:
        return paragraph(say("The Coach tab says what came of your try."))
    if picks.told:
        return _where_the_cards_lead(chosen)
    if picks.figure is None and position.is_followed:
        return follow_panel.advice(session)
    if picks.figure is None and session.can_follow:
        return follow_panel.offer(session)
    anywhere = paragraph(say("Choose any place ahead to see this figure's cheapest crossing."))
    if chosen.may_move and not _may_act(chosen):
        return anywhere + (follow_panel.offer(session) or button(say("Deal the unknown cards"), "deal_unknown"))
    if picks.figure and not (chosen.mover and chosen.may_move):
        return anywhere
    if chosen.must_pass:
        return paragraph(
            say("There is no legal move. Pass, and draw {cards}.", cards=n_cards(position.rules.pass_draw))
        )
    if picks.figure is None:
        return paragraph(say("Choose a figure or a card."))
    if position.is_followed:
        return paragraph(say("Choose the place where it landed."))
    if not chosen.reachable:
        return paragraph(say("These cards take this figure to no free tile."))
    return paragraph(say("Choose a card, or a marked place on the board."))


def _where_the_cards_lead(chosen: Selection) -> Markup:
    if chosen.mover:
        place = place_name(chosen.stop_of(chosen.mover))
        if chosen.stem:
            return paragraph(say("A figure stands on {place}. Choose another card to go on from there.", place=place))
        return paragraph(say("A figure stands on {place}, and no card in hand goes on to a free tile.", place=place))
    colour, lines = chosen.session.position.turn, []
    for letter in chosen.figures_apart:
        moves = chosen.moves_with(chosen.picks.told, letter)
        ends_here = moves and moves[0].route.cards == chosen.picks.told
        verdict = price(moves[0]) if ends_here else say_as("a space with a figure on it", "occupied")
        lead = say("to {end}: {price}", end=place_name(chosen.stop_of(letter)), price=verdict)
        lines.append(html("<span>{} {}</span>", figure_chip(colour, letter), lead))
    return box("ak-leads", *lines) + paragraph(say("Choose the figure to move."), "quiet")


def _crossing(chosen: Selection, plan: Plan) -> Stage:
    """A place that is pointed at, or one that the cards do not reach."""
    best = next(iter(chosen.reachable.get(plan.to, ())), None)
    if best:
        words = paragraph(best.refusal, "bad") if best.refusal else paragraph(say("Choose it to move here."), "good")
    else:
        words = paragraph(say("The cards in hand do not end here."), "quiet") if chosen.reachable else NOTHING
    cheaper = plan if plan.allowed else plan.spending("all")
    if cheaper.spent and not (best and best.refusal):
        words += paragraph(
            say("Using {pieces}, it costs {cost}.", pieces=pieces_name(cheaper.spent), cost=cheaper.cost)
        )
    return Stage(plan_heading(plan), words, details=paragraph(hand_over(plan), "quiet") + bill_table(plan))


def _telling(session: Session) -> Stage:
    count = (session.state.step or 0) + 1
    *earlier, latest = session.steps[:count][-5:]
    told = box("ak-earlier", *(paragraph(step.sentence, "quiet") for step in earlier)) + paragraph(latest.sentence)
    slots = {"turn": session.node.turn_number, "step": count, "steps": len(session.steps)}
    title = say("Turn {turn}, step {step} of {steps}", **slots)
    return Stage(title, told, main_button(say("To the end of the turn"), "whole_turn"))


# Buying cards


def _sellable(chosen: Selection) -> list[Tile]:
    position = chosen.session.position
    tiles = dict.fromkeys(position.player().tiles) if _may_act(chosen) and not position.bought else ()
    return [tile for tile in tiles if position.rules.cards_for(tile)]


def _buy_button(chosen: Selection) -> Markup:
    title = say("Give up a tile for new cards (T)")
    return button(say("Buy cards"), "buying", key="t", title=title) if _sellable(chosen) else NOTHING


def _buying(chosen: Selection) -> Stage:
    """The tile is first picked and then given up with the main button, so that no slip sells one."""
    cards_for, sold, tiles = chosen.session.position.rules.cards_for, chosen.picks.sold, _sellable(chosen)
    offers = [
        button(
            html("{}<small>{}</small>", tile_chip(tile), n_cards(cards_for(tile))),
            f"sell {tile}",
            pressed=tile == sold,
            is_next=not sold and tile == tiles[0],
        )
        for tile in tiles
    ]
    words = say("Buy {cards}", cards=n_cards(cards_for(sold))) if sold else say("Buy cards")
    return Stage(
        say("Buy cards"),
        paragraph(say("Choose a tile to give up. Its points leave the game.")) + box("ak-sales", *offers),
        main_button(words, f"buy {sold}" if sold else ""),
        back_button(),
    )


# Placing pieces


def _place_button(chosen: Selection) -> Markup:
    position = chosen.position
    if not (_may_act(chosen) and position.player().pieces_in_hand and position.path.gaps):
        return NOTHING
    if chosen.picks.gap and not position.path.gaps[1:]:
        return NOTHING
    return button(say("Next gap") if chosen.picks.gap else say("Place a piece"), "next_gap", key="g", title="G")


def _at_a_gap(chosen: Selection, gap: Gap) -> Stage:
    position = chosen.position
    seat = position.player()
    toll = "?" if UNKNOWN_TILE in (gap.before, gap.after) else toll_of(position, gap)
    kinds = list(dict.fromkeys(seat.pieces_in_hand))
    pieces = [
        button(
            joined([piece_chip(piece, seat.colour), piece_label(piece)], " "),
            f"put {piece}",
            title=say("Place {piece}", piece=piece_name(piece)),
            is_next=piece == kinds[0],
        )
        for piece in kinds
    ]
    none_left = paragraph(say("{player} has no piece left to place.", player=seat.label), "quiet")
    own = [piece for piece in position.rules.pieces if piece.name in kinds]
    prices = joined(paragraph(_prices(piece, toll), "quiet") for piece in own if isinstance(toll, int))
    return Stage(
        say("{gap} has a toll of {toll}.", gap=capital(gap_name(gap)), toll=toll),
        (row(say("Place here:"), *pieces) + prices if pieces else none_left) if chosen.may_move else NOTHING,
        hand_over_button(chosen.session),
        back_button(),
        _place_button(chosen),
    )


def _prices(piece: Piece, toll: int) -> str:
    """No rulebook says what a user's own piece does."""
    own, others = piece.price(toll, True), piece.price(toll, False)
    slots = {"piece": piece_name(piece.name), "own": min(toll, own or 0)}
    if others is None:
        return say("The {piece} would cost you {own} here, and nobody else may use it.", **slots)
    if piece.offers_rides:
        return say(
            "The {piece} would cost you {own} here, and the others may pay you {others}.", others=others, **slots
        )
    return say("The {piece} would cost you {own} here, and the others {others}.", others=min(toll, others), **slots)


def _after_the_move(chosen: Selection, draft: Draft) -> Stage:
    placed = joined(
        paragraph(say("The {piece} goes to space {space}.", piece=piece_name(put.piece), space=put.space), "good")
        for put in draft.afterwards
    )
    if gap := chosen.picks.gap:
        stage = _at_a_gap(chosen, gap)
        return stage._replace(words=placed + stage.words, main=button(say("End the turn"), "play", main=True))
    advice = placed or paragraph(say("The tile has been taken. Choose a gap to place a piece in it."))
    return Stage(
        say("After the move"), advice, main_button(say("End the turn"), "play"), back_button(), _place_button(chosen)
    )
