"""The Play tab's panel once a move is chosen: its price, its ways over the gaps, and its payment."""

from kit.analysis.drafts import Draft
from kit.graphs.options import spendable
from kit.graphs.plans import Leg
from kit.rules import events as ev
from kit.rules.actions import Offer
from kit.rules.path import place_name
from kit.telling.holdings import card_chip, tile_chip
from kit.telling.markup import Markup, html, joined
from kit.telling.phrases import pieces_name, the_tile, who
from kit.telling.plans import option_label, option_name
from kit.views.controls import NOTHING, box, button, group, heading, paragraph, quiet, row
from kit.views.explorer.hand_panel import Stage, back_button, main_button
from kit.views.explorer.picks import Picks
from kit.words.grammar import capital, sentences
from kit.words.messages import say, say_as


def options_button(picks: Picks) -> Markup:
    title = say("Other ways over the gaps, and other ways to pay (O)")
    return button(say("Options"), "options", key="o", title=title, pressed=picks.shows_options, style="ak-opens")


def move_stage(draft: Draft, picks: Picks, switches: Markup) -> Stage:
    slots = {"figure": draft.figure, "end": place_name(draft.destination), "cost": draft.plan.cost}
    title = (
        say("{figure} to {end} costs {cost}", **slots) if slots["cost"] else say("{figure} to {end} is free", **slots)
    )
    if draft.offers is None:
        change = button(say("Pay with something else"), "change_payment") if draft.payments else NOTHING
        details = _gaps(draft, picks) + switches + (row(change) if change else NOTHING)
    else:
        details = _payment_by_hand(draft, picks.payee)
    if draft.refusal:
        words, extra = paragraph(draft.refusal, "bad"), _rescue_button(draft)
    else:
        words = _payment(draft) + paragraph(_outcome(draft), "quiet")
        extra = button(say("Then place a piece"), "place_after", key="g", title="G")
        extra = extra if draft.may_place_afterwards else NOTHING
    return Stage(
        title,
        words,
        main_button(say_as("make the move", "Play"), "" if draft.refusal else "play"),
        back_button() + options_button(picks),
        extra,
        details,
        is_open=picks.shows_options,
    )


def rescued(draft: Draft) -> Draft | None:
    """The same move made affordable: with one kind of piece if one will do, or else with all."""
    kinds = dict.fromkeys(spendable(draft.position, "all"))
    return next((each for each in map(draft.spending, (*kinds, "all")) if not each.refusal), None)


def _rescue_button(draft: Draft) -> Markup:
    better = rescued(draft) if draft.offers is None else None
    if not (better and better.plan.spent):
        return NOTHING
    return button(say("Use {pieces}", pieces=pieces_name(better.plan.spent)), "rescue", key="g", is_next=True)


def _payment(draft: Draft) -> Markup:
    sums = [
        group(
            say("{cost} to {payee}:", cost=paid.owed, payee=who(draft.position, paid.payee)),
            " ",
            *map(tile_chip, paid.tiles),
            *map(card_chip, paid.cards),
            quiet(say("worth {points}: no change", points=paid.points)) if paid.points > paid.owed else NOTHING,
        )
        for paid in draft.payments
    ]
    return box("ak-payment", *sums) if sums else NOTHING


def _outcome(draft: Draft) -> str:
    uses = say("Uses {pieces}.", pieces=pieces_name(draft.plan.spent)) if draft.plan.spent else ""
    took = next((event for event in draft.events if isinstance(event, ev.Took)), None)
    if took is None:
        return sentences(uses, say("Takes no tile."))
    return sentences(uses, say("Takes {tile} from space {space}.", tile=the_tile(took.tile), space=took.space))


def _gaps(draft: Draft, picks: Picks) -> Markup:
    if not draft.plan.gaps:
        return paragraph(say("There is no gap on the way."), "quiet")
    rows = joined(_gap_row(leg, leg.gap == picks.gap) for leg in draft.plan.gaps)
    return html('<table class="ak-ways">{}</table>', rows)


def _gap_row(leg: Leg, opened: bool) -> Markup:
    change = button(say("change"), f"gap {leg.gap.first}", pressed=opened) if leg.others else NOTHING
    cells = say("Gap {spaces}", spaces=leg.gap), option_name(leg.chosen), leg.cost, change
    line = html("<tr><td>{}</td><td>{}</td><th>{}</th><td>{}</td></tr>", *cells)
    if not opened:
        return line
    choices = [
        button(option_label(option), f"way {option[0].key}", pressed=option == leg.chosen)
        for option in sorted((leg.chosen, *leg.others), key=lambda option: (-option[0].cost, option[0].key))
    ]
    shown = row(*choices) if leg.others else paragraph(say("This is the only way over."), "quiet")
    return line + html('<tr><td colspan="4">{}</td></tr>', shown)


def _things(offer: Offer, suffix: str = "") -> list[Markup]:
    return [button(tile_chip(tile), f"offer tile {tile}{suffix}") for tile in offer.tiles] + [
        button(card_chip(card), f"offer card {card}{suffix}") for card in offer.cards
    ]


def _payment_by_hand(draft: Draft, payee: str) -> Markup:
    lines = [paragraph(say("Choose whom to pay, then the tiles and cards to add or take back."), "quiet")]
    for offer in draft.offers or ():
        owed = f"{capital(who(draft.position, offer.payee))}: {draft.owed_to(offer.payee)}"
        choose = button(owed, f"payee {offer.payee}", pressed=offer.payee == payee)
        lines.append(row(choose, *_things(offer, f" {offer.payee}")))
    kept = heading(say("Kept"), 4), row(*_things(draft.unoffered))
    return joined([*lines, *kept, row(button(say("Use the cheapest payment"), "change_payment"))])
