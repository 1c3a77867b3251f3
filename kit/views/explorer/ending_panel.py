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
from kit.views.controls import heading, paragraph, scrolling
from kit.words.messages import mark, say


def final_scores(position: Position, events: Sequence[ev.Event]) -> Markup:
    """`events` are the last turn's. A game that was typed in as over has none."""
    settlement = list(dropwhile(lambda event: not isinstance(event, ev.GameEnded), events))
    players = (_player(position, seat, settlement) for seat in sorted(position.seats, key=lambda seat: -seat.score))
    return heading(say("Final scores")) + scrolling(paragraph(result(position)), *players)


def _player(position: Position, seat: Player, settlement: Sequence[ev.Event]) -> Markup:
    paid = [event for event in settlement if isinstance(event, ev.Paid)]
    gained = sum(event.points for event in paid if event.payee == seat.colour)
    spent = sum(event.points for event in paid if event.player == seat.colour)
    terms = {
        mark("− {points} paid"): spent,
        mark("+ {points} in fares"): gained,
        mark("− {points} debt"): seat.debt,
        mark("+ {points} for wings"): seat.wing_points * len(seat.wings),
    }
    held = say("{points} held", points=seat.points + spent - gained)
    changes = [say(term, points=points) for term, points in terms.items() if points]
    return html(
        '<section class="ak-settlement"><h4>{} <span class="ak-name">{}</span><b>{}</b></h4>{}{}</section>',
        *(figure_chip(seat.colour), seat.label, str(seat.score).replace("-", "−")),
        joined(map(paragraph, _sentences(position, seat, settlement))),
        paragraph(" ".join([held, *changes]), "quiet"),
    )


def _sentences(position: Position, seat: Player, settlement: Sequence[ev.Event]) -> Iterator[str]:
    own = [event for event in settlement if event.player == seat.colour]
    for event in own:
        if isinstance(event, ev.Evacuated):
            crossed = [each.way for each in own if isinstance(each, ev.Crossed) and each.figure == event.figure]
            ways = ", ".join(priced(way_name(way), way.cost) for way in crossed) or say("no gap")
            yield say(
                "{figure} from {origin}: {ways}.", figure=event.figure, origin=place_name(event.origin), ways=ways
            )
        elif isinstance(event, ev.Paid | ev.Indebted):
            yield tell(event, position)
        elif isinstance(event, ev.GameEnded) and not event.stalled:
            yield say("{player} ends the game, and has nothing to settle.", player=seat.label)
