"""The side panel while a move is being put together. Its actions belong to the Play tab."""

from collections.abc import Sequence

from kit.analysis.drafts import Draft
from kit.graphs.plans import Leg
from kit.rules import events as ev
from kit.rules.actions import Offer
from kit.rules.path import Gap, place_name
from kit.telling.holdings import card_chip, tile_chip
from kit.telling.markup import text
from kit.telling.phrases import tile_name, who
from kit.telling.plans import option_label, option_name
from kit.views.plain_controls import button, paragraph, row
from kit.words.grammar import capital

_MOST_SEQUENCES = 12


def price(draft: Draft) -> str:
    cost = draft.plan.cost
    return f"× {cost}" if draft.refusal else f"pay {cost}" if cost else "free"


def _cards(draft: Draft) -> str:
    return "".join(map(card_chip, draft.route.cards))


def destination_row(draft: Draft) -> str:
    words = f"{_cards(draft)} {text(place_name(draft.destination))}: {price(draft)}"
    return row(button(words, f"place {draft.destination}")) + (paragraph(draft.refusal, "bad") if draft.refusal else "")


def drafting(draft: Draft, sequences: Sequence[Draft], gap: Gap | None, payee: str, extras: str) -> str:
    heading = f"{draft.figure} to {place_name(draft.destination)} costs {draft.plan.cost}"
    cards = [
        button(_cards(other), f"cards {index}", pressed=other.route == draft.route, title="Move with these cards")
        for index, other in enumerate(sequences[:_MOST_SEQUENCES])
    ]
    top = row(f'<h3 class="ak-grow">{text(heading)}</h3>', _cards(draft) if len(cards) == 1 else "")
    if draft.offers is None:
        body = (row(*cards) if len(cards) > 1 else "") + extras + _gaps(draft, gap) + _proposed_payment(draft)
    else:
        body = _payment_by_hand(draft, payee)
    actions = row(
        button("Play", "play", main=True, key="Enter", title="Enter", enabled=draft.refusal is None),
        button("Then place a piece", "place_after") if draft.may_place_afterwards else "",
        button("Back", "cancel", key="Escape", title="Escape"),
    )
    verdict = paragraph(draft.refusal, "bad") if draft.refusal else _taking(draft)
    return f'{top}<div class="ak-scroll">{body}</div><div class="ak-foot">{verdict}{actions}</div>'


def _gaps(draft: Draft, opened: Gap | None) -> str:
    if not draft.plan.gaps:
        return paragraph("There is no gap on the way.", "quiet")
    return f'<table class="ak-ways">{"".join(_gap_row(leg, leg.gap == opened) for leg in draft.plan.gaps)}</table>'


def _gap_row(leg: Leg, opened: bool) -> str:
    change = button("change", f"gap {leg.gap.first}", pressed=opened) if leg.others else ""
    line = f"<tr><td>Gap {leg.gap}</td><td>{option_name(leg.chosen)}</td><th>{leg.cost}</th><td>{change}</td></tr>"
    if not opened:
        return line
    choices = [
        button(option_label(option), f"way {option.key}", pressed=option == leg.chosen)
        for option in sorted((leg.chosen, *leg.others), key=lambda option: (-option.cost, option.key))
    ]
    shown = row(*choices) if leg.others else paragraph("This is the only way over.", "quiet")
    return f'{line}<tr><td colspan="4">{shown}</td></tr>'


def _proposed_payment(draft: Draft) -> str:
    lines = []
    for paid in draft.payments:
        chips = "".join(map(tile_chip, paid.tiles)) + "".join(map(card_chip, paid.cards))
        lost = f'<span class="ak-quiet">worth {paid.points}: no change</span>' if paid.points > paid.owed else ""
        lines.append(row(f"<span>{paid.owed} to {text(who(draft.position, paid.payee))}:</span>", chips, lost))
    heading = row('<h4 class="ak-grow">Cheapest payment</h4>', button("change", "change_payment"))
    return f'<div class="ak-payment">{heading}{"".join(lines)}</div>' if lines else ""


def _things(offer: Offer, suffix: str = "") -> list[str]:
    return [button(tile_chip(tile), f"offer tile {tile}{suffix}") for tile in offer.tiles] + [
        button(card_chip(card), f"offer card {card}{suffix}") for card in offer.cards
    ]


def _payment_by_hand(draft: Draft, payee: str) -> str:
    lines = [paragraph("Choose a payee, then click tiles and cards to add them or take them back.", "quiet")]
    for offer in draft.offers or ():
        name = text(capital(who(draft.position, offer.payee)))
        choose = button(f"{name}: {draft.owed_to(offer.payee)}", f"payee {offer.payee}", pressed=offer.payee == payee)
        lines.append(row(choose, *_things(offer, f" {offer.payee}")))
    kept = "<h4>Kept</h4>" + row(*_things(draft.unoffered))
    return "".join(lines) + kept + row(button("Use the cheapest payment", "change_payment"))


def _taking(draft: Draft) -> str:
    took = next((event for event in draft.events if isinstance(event, ev.Took)), None)
    return paragraph(
        f"Takes the {tile_name(took.tile)} from space {took.space}." if took else "Takes no tile.", "quiet"
    )


def placing_after(draft: Draft, gap_panel: str) -> str:
    placed = "".join(paragraph(f"The {put.piece} goes to space {put.space}.", "good") for put in draft.afterwards)
    advice = gap_panel or paragraph("The tile has been taken. Click a gap to place a piece in it.")
    actions = row(button("End the turn", "play", main=True, key="Enter"), button("Back", "cancel", key="Escape"))
    return f'<h3>After the move</h3><div class="ak-scroll">{placed}{advice}</div><div class="ak-foot">{actions}</div>'
