"""A turn as a run of steps, each with its sentence and the position to show."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from kit.rules import events as ev
from kit.rules.citations import Rule
from kit.rules.path import place_name
from kit.rules.position import Position
from kit.rules.turns import moments
from kit.rules.ways import FLY
from kit.telling.events import result, rule_of, tell
from kit.telling.phrases import tile_name, who
from kit.words.grammar import listed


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
                clauses.append(f"buys cards with the {tile_name(tile)}")
            case ev.Placed(piece=piece, gap=gap):
                clauses.append(f"puts the {piece} at {gap}")
            case ev.Moved(figure=figure, cards=cards):
                clauses.append(f"plays the {listed(cards)} to move {figure} to {place_name(event.destination)}")
            case ev.Crossed(gap=gap, way=way) if way.kind == FLY:
                clauses.append(f"flies over {gap}")
            case ev.Paid(payee=payee):
                clauses.append(f"pays {who(after, payee)} {event.points}")
            case ev.Took(tile=tile):
                clauses.append(f"takes the {tile_name(tile)}")
            case ev.Passed():
                clauses.append("cannot move, and passes")
            case ev.GameEnded():
                break
    dealt = f"{tell(events[0], after)} " if isinstance(events[0], ev.Dealt) else ""
    ending = f" The game is over: {result(after)}" if after.is_over else ""
    return f"{dealt}{who(after, events[0].player)} {listed(clauses)}.{ending}"
