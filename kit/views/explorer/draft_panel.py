"""The side panel while a move is being put together. Its actions belong to the Play tab."""

from collections.abc import Sequence

from kit.analysis.drafts import Draft
from kit.graphs.plans import Leg
from kit.rules import events as ev
from kit.rules.actions import Offer
from kit.rules.names import piece_name
from kit.rules.path import Gap, place_name
from kit.telling.holdings import card_chip, tile_chip
from kit.telling.markup import Markup, html, joined
from kit.telling.phrases import the_tile, who
from kit.telling.plans import option_label, option_name
from kit.views.controls import NOTHING, box, button, group, heading, paragraph, quiet, row
from kit.words.grammar import capital
from kit.words.messages import say, say_as

_MOST_SEQUENCES = 12


def price(draft: Draft) -> str:
    cost = draft.plan.cost
    return (
        f"× {cost}"
        if draft.refusal
        else say_as("a tag on a tile", "pay {cost}", cost=cost)
        if cost
        else say_as("a tag on a tile", "free")
    )


def _cards(draft: Draft) -> Markup:
    return joined(map(card_chip, draft.route.cards))


def destination_row(draft: Draft) -> Markup:
    words = html("{} {}: {}", _cards(draft), place_name(draft.destination), price(draft))
    why_not = paragraph(draft.refusal, "bad") if draft.refusal else NOTHING
    return row(button(words, f"place {draft.destination}")) + why_not


def drafting(draft: Draft, sequences: Sequence[Draft], gap: Gap | None, payee: str, extras: Markup) -> Markup:
    slots = {"figure": draft.figure, "end": place_name(draft.destination), "cost": draft.plan.cost}
    title = heading(say("{figure} to {end} costs {cost}", **slots), grow=True)
    cards = [
        button(_cards(other), f"cards {index}", pressed=other.route == draft.route, title=say("Move with these cards"))
        for index, other in enumerate(sequences[:_MOST_SEQUENCES])
    ]
    if draft.offers is None:
        body = (row(*cards) if len(cards) > 1 else NOTHING) + extras + _gaps(draft, gap) + _proposed_payment(draft)
    else:
        body = _payment_by_hand(draft, payee)
    actions = row(
        button(
            say_as("make the move", "Play"),
            "play",
            main=True,
            key="Enter",
            title="Enter",
            enabled=draft.refusal is None,
        ),
        button(say("Then place a piece"), "place_after") if draft.may_place_afterwards else NOTHING,
        button(say("Back"), "cancel", key="Escape", title="Esc"),
    )
    verdict = paragraph(draft.refusal, "bad") if draft.refusal else _taking(draft)
    top = row(title, _cards(draft) if len(cards) == 1 else NOTHING)
    return top + box("ak-scroll", body) + box("ak-foot", verdict, actions)


def _gaps(draft: Draft, opened: Gap | None) -> Markup:
    if not draft.plan.gaps:
        return paragraph(say("There is no gap on the way."), "quiet")
    return html(
        '<table class="ak-ways">{}</table>', joined(_gap_row(leg, leg.gap == opened) for leg in draft.plan.gaps)
    )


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


def _proposed_payment(draft: Draft) -> Markup:
    lines = [
        row(
            group(say("{cost} to {payee}:", cost=paid.owed, payee=who(draft.position, paid.payee))),
            *map(tile_chip, paid.tiles),
            *map(card_chip, paid.cards),
            quiet(say("worth {points}: no change", points=paid.points)) if paid.points > paid.owed else NOTHING,
        )
        for paid in draft.payments
    ]
    title = row(heading(say("Cheapest payment"), 4, grow=True), button(say("change"), "change_payment"))
    return box("ak-payment", title, *lines) if lines else NOTHING


def _things(offer: Offer, suffix: str = "") -> list[Markup]:
    return [button(tile_chip(tile), f"offer tile {tile}{suffix}") for tile in offer.tiles] + [
        button(card_chip(card), f"offer card {card}{suffix}") for card in offer.cards
    ]


def _payment_by_hand(draft: Draft, payee: str) -> Markup:
    lines = [paragraph(say("Choose a payee, then click tiles and cards to add them or take them back."), "quiet")]
    for offer in draft.offers or ():
        owed = f"{capital(who(draft.position, offer.payee))}: {draft.owed_to(offer.payee)}"
        choose = button(owed, f"payee {offer.payee}", pressed=offer.payee == payee)
        lines.append(row(choose, *_things(offer, f" {offer.payee}")))
    kept = heading(say("Kept"), 4), row(*_things(draft.unoffered))
    return joined([*lines, *kept, row(button(say("Use the cheapest payment"), "change_payment"))])


def _taking(draft: Draft) -> Markup:
    took = next((event for event in draft.events if isinstance(event, ev.Took)), None)
    if took is None:
        return paragraph(say("Takes no tile."), "quiet")
    return paragraph(say("Takes {tile} from space {space}.", tile=the_tile(took.tile), space=took.space), "quiet")


def placing_after(draft: Draft, gap_panel: Markup) -> Markup:
    placed = [
        paragraph(say("The {piece} goes to space {space}.", piece=piece_name(put.piece), space=put.space), "good")
        for put in draft.afterwards
    ]
    advice = gap_panel or paragraph(say("The tile has been taken. Click a gap to place a piece in it."))
    actions = row(
        button(say("End the turn"), "play", main=True, key="Enter"), button(say("Back"), "cancel", key="Escape")
    )
    return heading(say("After the move")) + box("ak-scroll", *placed, advice) + box("ak-foot", actions)
