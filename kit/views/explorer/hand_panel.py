"""The frame of the Play tab's panel. The figures, the hand and the main button keep their places through a game."""

from collections import Counter
from typing import NamedTuple

from kit.analysis.drafts import Draft
from kit.rules.path import MAINLAND
from kit.rules.pieces import FIGURES, UNKNOWN_CARD
from kit.rules.position import Player
from kit.telling.holdings import card_chip, figure_chip
from kit.telling.markup import Markup, html, joined
from kit.telling.routes import cost_tag
from kit.views.controls import NOTHING, box, button, heading
from kit.views.explorer.selection import Selection
from kit.words.messages import say, say_as


class Stage(NamedTuple):
    """What the panel says and offers at one stage of a turn."""

    title: object
    words: Markup = NOTHING
    # With no main button, a Play that cannot be pressed keeps its place.
    main: Markup = NOTHING
    beside_main: Markup = NOTHING
    beside_figures: Markup = NOTHING
    # Unless `is_open`, only an analyst's wide panel shows these.
    details: Markup = NOTHING
    is_open: bool = False


def hand_panel(chosen: Selection, stage: Stage) -> Markup:
    seat = _holder(chosen)
    prompt = html(
        '<div class="ak-prompt" tabindex="0" data-next>{}{}</div>',
        *(heading(stage.title), stage.words),
    )
    details = html(
        '<div class="ak-scroll ak-details{}" tabindex="{}" data-follow>{}</div>',
        *(" ak-open" if stage.is_open else "", 0 if stage.details else -1, stage.details),
    )
    return box(
        "ak-turn",
        box("ak-telling", prompt, details),
        box("ak-figure-row", _figures(chosen, seat), stage.beside_figures),
        _hand(chosen, seat),
        box("ak-turn-buttons", stage.beside_main, stage.main or main_button(say_as("make the move", "Play"), "")),
    )


def main_button(words: str, action: str) -> Markup:
    """Enter presses it. With no action, it cannot be pressed."""
    return button(words, action, main=True, key="Enter", title="Enter", enabled=bool(action), is_next=bool(action))


def back_button() -> Markup:
    return button(say("Back"), "cancel", key="Escape", title="Esc")


def price(draft: Draft) -> str:
    return say_as("a tag on a tile", "too dear") if draft.refusal else cost_tag(draft.plan.cost)


def _holder(chosen: Selection) -> Player:
    """Whose hand it is: the mover's, or while a bot plays, that of the person who is next."""
    session, position = chosen.session, chosen.position
    mover = position.player()
    in_order = mover, *map(position.player, position.opponents(mover.colour))
    return next((seat for seat in in_order if seat.colour not in session.bots), mover)


def _hand(chosen: Selection, seat: Player) -> Markup:
    """At a real table, a hand of which no card has been seen would only take room from the board."""
    if chosen.position.is_followed and set(seat.cards) == {UNKNOWN_CARD}:
        return html("<div hidden></div>")
    name = say("{player}'s hand", player=seat.label)
    return html('<div class="ak-my-cards" role="group" aria-label="{}">{}</div>', name, _cards(chosen, seat))


def _leads_the_keys(chosen: Selection) -> bool:
    """Whether a figure and a card are what the player is to choose next."""
    return chosen.may_move and not (chosen.picks.gap or chosen.picks.is_buying or chosen.draft)


def _figures(chosen: Selection, seat: Player) -> Markup:
    session, figure = chosen.session, chosen.picks.figure
    is_to_play = seat.colour == session.position.turn and not (session.mid_turn or chosen.picks.placing_after)
    on_the_way = [letter for letter in FIGURES if seat.place_of(letter) != MAINLAND]
    return joined(
        button(
            figure_chip(seat.colour, letter),
            f"figure {seat.colour} {letter}",
            title=say("Figure {figure} ({figure})", figure=letter),
            key=letter.lower(),
            pressed=figure == (seat.colour, letter),
            enabled=is_to_play and letter in on_the_way,
            is_next=_leads_the_keys(chosen) and not figure and [letter] == on_the_way[:1],
        )
        for letter in FIGURES
    )


def _cards(chosen: Selection, seat: Player) -> Markup:
    """One button for each kind of card, which says what playing it would cost the figure that is picked."""
    may_play = chosen.may_move and not chosen.picks.placing_after
    played = chosen.draft.route.cards if chosen.draft else chosen.picks.told
    buttons = []
    for number, (card, count) in enumerate(Counter(seat.cards).items(), 1):
        is_usable = may_play and card != UNKNOWN_CARD
        caption, tone = _caption(chosen, card) if is_usable and chosen.mover else ("", "")
        face = html(
            '{}{}<small class="ak-{}">{}</small>',
            *(card_chip(card), html("<b>×{}</b>", count) if count > 1 else NOTHING, tone or "quiet", caption),
        )
        is_next = is_usable and number == 1 and _leads_the_keys(chosen) and bool(chosen.mover)
        pressed = is_usable and card in played
        key = str(number)
        buttons.append(
            button(face, f"card {card}", key=key, title=key, pressed=pressed, enabled=is_usable, is_next=is_next)
        )
    return joined(buttons) or html('<span class="ak-quiet">{}</span>', say("No cards"))


def _caption(chosen: Selection, card: str) -> tuple[str, str]:
    cards = (*chosen.stem, card)
    moves = chosen.moves_with(cards)
    if not moves:
        return "" if card in chosen.stem else "—", ""
    if moves[0].route.cards != cards:
        return say_as("under a card that needs another", "+ card"), ""
    draft = chosen.draft if chosen.draft and chosen.draft.route.cards == cards else moves[0]
    return price(draft), "bad" if draft.refusal else "good"
