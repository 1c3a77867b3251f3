"""Putting a followed game right: a turn that is entered again takes the old one's place."""

from collections.abc import Mapping
from typing import NamedTuple

from kit.games.corrections import Misfit, corrected
from kit.games.game import Game
from kit.games.node import Node
from kit.games.tree import Tree
from kit.notation.shown import shown_turn
from kit.rules.position import Position
from kit.words.messages import say


class Mending(NamedTuple):
    """The corrections made so far, all to one `original`. So the turns after a misfit come back once it is mended."""

    original: Game
    turns: Mapping[Node, list[str]]
    start: Position | None
    result: Tree
    misfit: Misfit | None

    @property
    def sentence(self) -> str:
        if self.misfit is None:
            return say("Corrected. Every later turn still fits.")
        turn = self.misfit.turn
        return say(
            "Turn {number} ({player}: {turn}) no longer fits. {reason} "
            "Enter it again, and the turns after it will be kept.",
            number=turn.turn_number,
            player=turn.before.player().label,
            turn=shown_turn(turn.text),
            reason=self.misfit.error.reason,
        )


def _mended(original: Game, turns: Mapping[Node, list[str]], start: Position | None) -> Mending:
    game, misfits = corrected(original, turns, start=start)
    return Mending(original, turns, start, game.tree, misfits[0] if misfits else None)


def _apart(tree: Tree) -> Game:
    """The game as it is now, in an object that no page will put another tree into."""
    game = Game(tree.root.position)
    game.hold(tree)
    return game


def _replacing(old: Node, new: list[Node]) -> dict[Node, list[str]]:
    rest = [node for node in old.continuation() if node.turn_number == old.turn_number]
    return {old: [node.text for node in new]} | {node: [] for node in rest}


def with_last_turn(tree: Tree, earlier: Mending | None) -> Mending | None:
    """What comes of the turn just entered, if it stands in for an old one or for a misfit."""
    last = tree.current
    lines = [node for node in last.ancestry()[1:] if node.turn_number == last.turn_number]
    for index, node in enumerate(lines if last.is_whole_turn and not last.children else ()):
        assert node.parent
        if earlier and earlier.misfit and node.parent is earlier.misfit.after:
            replaced = _replacing(earlier.misfit.turn, lines[index:])
            return _mended(earlier.original, {**earlier.turns, **replaced}, earlier.start)
        if node is not (old := node.parent.children[0]):
            for _ in lines[index:]:
                tree.take_back()
            return _mended(_apart(tree), _replacing(old, lines[index:]), None)
    return None


def with_start(tree: Tree, start: Position, earlier: Mending | None) -> Mending:
    """A table takes several edits to put right, and a turn that misfits after one may fit again after the next."""
    if earlier and earlier.misfit and earlier.result is tree and not earlier.misfit.after.children:
        return _mended(earlier.original, earlier.turns, start)
    return _mended(_apart(tree), {}, start)
