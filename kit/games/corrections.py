"""Putting an earlier turn, or the start, right, and keeping the later turns that still fit."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from kit.games.game import Game
from kit.games.game_text import lines_from
from kit.games.node import Node
from kit.notation.lines import NotationError
from kit.rules.citations import Rule
from kit.rules.errors import IllegalMove
from kit.rules.events import GameEnded, Paid
from kit.rules.position import Position
from kit.rules.real_table import as_followed
from kit.words.messages import say


class Misfit(NamedTuple):
    """A `turn` of the old game that no longer fits, and why. `after` is the new game's turn that it would follow."""

    turn: Node
    error: IllegalMove | NotationError
    after: Node


class Correction(NamedTuple):
    """The new game, and the first turn of each line that no longer fits: that of the current line first."""

    game: Game
    misfits: list[Misfit]


def corrected(
    game: Game, turns: Mapping[Node, str | Sequence[str]] | None = None, *, start: Position | None = None
) -> Correction:
    """A copy of the game with other turns in place of these, or another start. The game itself is left as it is.

    A turn may be replaced by several lines, or by none. If a replacement cannot be played, its error is raised. Any
    other turn that no longer fits is written, with all that follows it, into the note of the last one that does. To
    mend it too, call again on the old game with both replacements.
    """
    turns, old = turns or {}, game.tree
    if not turns.keys() <= set(old.root.walk()) - {old.root}:
        raise ValueError(say("Only a turn of this game can be corrected."))
    start = start or game.start
    new = Game(as_followed(start) if game.start.is_followed else start, seed=game.seed)
    new.tree.seat_as(old)
    twins, misfits = {old.root: new.tree.root}, []
    _add_note(new.tree.root, old.root.note)
    for node in old.root.walk():
        if node.parent not in twins:
            continue
        after = new.tree.current = twins[node.parent]
        lines = turns.get(node, node.text)
        try:
            for text in [lines] if isinstance(lines, str) else lines:
                new.play(text)
            if node not in turns and new.start.is_followed and _paid(new.tree.current) > _paid(node):
                owed = _paid(new.tree.current)
                new.undo()
                raise IllegalMove(say("It would now cost {owed}, and nothing was paid.", owed=owed), Rule.PAYING)
        except (IllegalMove, NotationError) as error:
            if node in turns:
                raise
            misfits.append(Misfit(node, error, after))
            _add_note(after, "\n".join([say("These turns no longer fit:"), *lines_from(node)]))
        else:
            twins[node] = new.tree.current
            _add_note(new.tree.current, node.note)
    line = old.line()
    # Visiting the end of the line first makes stepping forward follow it.
    for nodes in (line, old.current.ancestry()):
        new.go_to(next(twins[node] for node in reversed(nodes) if node in twins))
    on_line = set(line)
    return Correction(new, sorted(misfits, key=lambda misfit: misfit.turn not in on_line))


def _paid(turn: Node) -> int:
    """Before any settlement. A line that names no payment would have one filled in, which nobody saw."""
    played = takewhile(lambda event: not isinstance(event, GameEnded), turn.events)
    return sum(event.points for event in played if isinstance(event, Paid))


def _add_note(node: Node, note: str) -> None:
    node.note = f"{node.note}\n{note}".strip()
