"""Putting a followed game right. A later turn is kept if it can still be played as it was seen; otherwise it waits."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import takewhile

from kit.games.game import Game, as_turn, followed_outcome
from kit.games.node import Node, Waiting, seen_in
from kit.games.path_edits import Renumbering, renumbering
from kit.notation.waiting_lines import Seen
from kit.rules.actions import Advance
from kit.rules.errors import IllegalMove, NotationError
from kit.rules.events import GameEnded, Paid
from kit.rules.path import place_name
from kit.rules.position import Position
from kit.rules.real_table import as_followed
from kit.words.messages import say


def misfit(after: Node, turn: Waiting) -> str:
    """Why the turn cannot follow that one as it was seen, or "" if it can."""
    position, seen = after.position, turn.seen
    if not position.is_over and position.turn != seen.player:
        return say("It is {player}'s turn.", player=position.player().label)
    try:
        actions = as_turn(turn.text, position)
        events = followed_outcome(after, actions).events
    except (IllegalMove, NotationError) as error:
        return error.reason
    now = seen_in(position.turn, events)
    if now.landing != seen.landing:
        return say("These cards would now take the figure to {place}.", place=place_name(now.landing or 0))
    if now.taken and now.taken != seen.taken:
        return say("It would now take the tile of space {space}.", space=now.taken)
    if now.taken != seen.taken:
        return say("It would now take no tile.")
    # A turn that names no payment would have one filled in, which nobody saw.
    played = takewhile(lambda event: not isinstance(event, GameEnded), events)
    owed = sum(event.owed for event in played if isinstance(event, Paid))
    if owed and not any(action.offers for action in actions if isinstance(action, Advance)):
        return say("It would now cost {owed}, and nothing was paid.", owed=owed)
    return ""


def corrected(
    game: Game, turns: Mapping[Node | Waiting, Sequence[str]] | None = None, *, start: Position | None = None
) -> Game:
    """A copy of the game with other lines in place of these turns, or another start. The game itself stays as it is.

    Every other turn is tried again, also one that was waiting. If a replacement cannot be played, its error is raised.
    """
    turns, old = turns or {}, game.tree
    new = Game(as_followed(start or game.start), seed=game.seed)
    renumber = renumbering(game.start.path, new.start.path)
    new.tree.succeed(old)
    new.tree.root.note = old.root.note
    twins: dict[Node | Waiting, Node | Waiting] = {old.root: new.tree.root}
    pending: list[Node | Waiting] = [old.root]
    while pending:
        before = pending.pop()
        for turn in before.sequels:
            twin = twins[turn] = _carried_over(new, twins[before], turn, turns.get(turn), renumber)
            twin.note = f"{twin.note}\n{turn.note}".strip()
        pending += reversed(before.sequels)
    for node in new.tree.root.walk():
        node.followed = None
    # Visiting the end of the line first makes stepping forward follow it.
    for nodes in (old.line(), old.current.ancestry()):
        new.go_to(next(twin for node in reversed(nodes) if isinstance(twin := twins[node], Node)))
    return new


def _carried_over(
    game: Game, after: Node | Waiting, turn: Node | Waiting, replacement: Sequence[str] | None, renumber: Renumbering
) -> Node | Waiting:
    player, landing, taken = turn.seen
    seen = Seen(player, renumber(landing) if isinstance(landing, int) else landing, taken and renumber(taken))
    # In a turn as the kit writes it, a number that stands alone is a space.
    record = Waiting(seen, re.sub(r"(?<= )\d+\b", lambda space: str(renumber(int(space[0]))), turn.text))
    if isinstance(after, Waiting) or (replacement is None and misfit(after, record)):
        after.waiting.append(record)
        return record
    game.tree.current = after
    if replacement is None and isinstance(turn, Node) and turn.ends_on_trust:
        with suppress(IllegalMove):
            game.end_stalled(record.text)
            return game.tree.current
    for text in [record.text] if replacement is None else replacement:
        game.play(text)
    return game.tree.current


def with_last_turn(game: Game) -> Game | None:
    """If the turn just entered stands in for an old or a waiting one, take it back and give the corrected game."""
    last = game.tree.current
    lines = [node for node in last.ancestry()[1:] if node.turn_number == last.turn_number]
    for index, node in enumerate(lines if last.is_whole_turn and not last.sequels else ()):
        assert node.parent
        if node is not (old := (node.parent.waiting or node.parent.children)[0]):
            entered = lines[index:]
            for _ in entered:
                game.tree.take_back()
            replaced: dict[Node | Waiting, list[str]] = {old: [each.text for each in entered]}
            while not old.is_whole_turn and old.sequels:
                old = old.sequels[0]
                replaced[old] = []
            new = corrected(game, replaced)
            # A note on a purchase, typed before the move was entered.
            for twin, each in zip(new.tree.line()[node.number :], entered, strict=False):
                twin.note = f"{twin.note}\n{each.note}".strip()
            return new
    return None
