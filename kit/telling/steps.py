"""A turn as a run of steps, each with its sentence and the position to show."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from kit.rules import events as ev
from kit.rules.citations import Rule
from kit.rules.names import piece_name
from kit.rules.path import place_name
from kit.rules.position import Position
from kit.rules.turns import moments
from kit.rules.ways import FLY
from kit.telling.events import result, rule_of, tell
from kit.telling.phrases import items_name, the_tile, who
from kit.words.grammar import listed, sentences
from kit.words.messages import say, say_as


class Step(NamedTuple):
    """`events` are those of the turn so far; the last is the one that `sentence` tells."""

    position: Position
    events: tuple[ev.Event, ...]
    sentence: str
    rule: Rule | None


def steps(before: Position, events: Sequence[ev.Event], *, hidden: Collection[str] = ()) -> list[Step]:
    """A step for every event. Handing on the turn is no step of its own: the last step's position shows it."""
    return steps_through(moments(before, events), hidden)


def steps_through(happenings: Iterable[tuple[ev.Event, Position]], hidden: Collection[str] = ()) -> list[Step]:
    """The same, from each event with the position after it."""
    found: list[Step] = []
    events: tuple[ev.Event, ...] = ()
    for event, position in happenings:
        events += (event,)
        if isinstance(event, ev.TurnEnded):
            found[-1] = found[-1]._replace(position=position)
        else:
            found.append(Step(position, events, tell(event, position, hidden=hidden), rule_of(event, position.rules)))
    return found


def summary(events: Sequence[ev.Event], after: Position) -> str:
    """A whole turn in one sentence, and the result if it ends the game. It names no hidden card."""
    clauses = []
    for event in events:
        match event:
            case ev.Bought(tile=tile):
                clauses.append(say_as("a deed", "buys cards with {tile}", tile=the_tile(tile)))
            case ev.Placed(piece=piece, gap=gap):
                clauses.append(say_as("a deed", "puts the {piece} at {spaces}", piece=piece_name(piece), spaces=gap))
            case ev.Moved(figure=figure, cards=cards):
                slots = {"cards": items_name(cards), "figure": figure, "end": place_name(event.destination)}
                clauses.append(say_as("a deed", "plays the {cards} to move {figure} to {end}", **slots))
            case ev.Crossed(gap=gap, way=way) if way.kind == FLY:
                clauses.append(say_as("a deed", "flies over {spaces}", spaces=gap))
            case ev.Paid(payee=payee):
                clauses.append(say_as("a deed", "pays {payee} {cost}", payee=who(after, payee), cost=event.points))
            case ev.Took(tile=tile):
                clauses.append(say_as("a deed", "takes {tile}", tile=the_tile(tile)))
            case ev.Passed():
                clauses.append(say_as("a deed", "cannot move, and passes"))
            case ev.GameEnded():
                break
    return sentences(
        tell(events[0], after) if isinstance(events[0], ev.Dealt) else "",
        say("{player} {deeds}.", player=who(after, events[0].player), deeds=listed(clauses)),
        say("The game is over: {result}", result=result(after)) if after.is_over else "",
    )
