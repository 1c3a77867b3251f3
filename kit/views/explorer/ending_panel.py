"""The Play tab once the game is over: the scores, and each player's settlement."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from kit.rules import events as ev
from kit.rules.path import place_name
from kit.rules.position import Player, Position
from kit.telling.events import result, tell
from kit.telling.holdings import figure_chip
from kit.telling.markup import Markup, html, joined
from kit.telling.phrases import priced, way_name
from kit.views.controls import box, heading, paragraph


def final_scores(position: Position, events: Sequence[ev.Event]) -> Markup:
    """`events` are the last turn's. A game that was typed in as over has none."""
    settlement = list(dropwhile(lambda event: not isinstance(event, ev.GameEnded), events))
    players = (_player(position, seat, settlement) for seat in sorted(position.seats, key=lambda seat: -seat.score))
    return heading("Final scores") + box("ak-scroll", paragraph(result(position)), *players)


def _player(position: Position, seat: Player, settlement: Sequence[ev.Event]) -> Markup:
    paid = [event for event in settlement if isinstance(event, ev.Paid)]
    gained = sum(event.points for event in paid if event.payee == seat.colour)
    spent = sum(event.points for event in paid if event.player == seat.colour)
    terms = {"held": seat.points + spent - gained, "paid": -spent, "in fares": gained, "debt": -seat.debt}
    terms["for wings"] = seat.wing_points * len(seat.wings)
    first, *rest = [(name, points) for name, points in terms.items() if points or name == "held"]
    changes = "".join(f" {'+' if points > 0 else '−'} {abs(points)} {name}" for name, points in rest)
    return html(
        '<section class="ak-settlement"><h4>{} <span class="ak-name">{}</span><b>{}</b></h4>{}{}</section>',
        *(figure_chip(seat.colour), seat.label, str(seat.score).replace("-", "−")),
        joined(map(paragraph, _sentences(position, seat, settlement))),
        paragraph(f"{first[1]} held{changes}", "quiet"),
    )


def _sentences(position: Position, seat: Player, settlement: Sequence[ev.Event]) -> Iterator[str]:
    own = [event for event in settlement if event.player == seat.colour]
    for event in own:
        if isinstance(event, ev.Evacuated):
            crossed = [each.way for each in own if isinstance(each, ev.Crossed) and each.figure == event.figure]
            ways = ", ".join(priced(way_name(way), way.cost) for way in crossed) or "no gap"
            yield f"{event.figure} from {place_name(event.origin)}: {ways}."
        elif isinstance(event, ev.Paid | ev.Indebted):
            yield tell(event, position)
        elif isinstance(event, ev.GameEnded) and not event.stalled:
            yield f"{seat.label} ends the game, and has nothing to settle."
