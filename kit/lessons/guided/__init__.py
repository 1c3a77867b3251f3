"""Guided first games: a short deal, an easy opponent, and one sentence from the coach when a rule first matters.

What the coach says follows from the turns played and nothing else, so it survives a take-back and a reload.
"""

from collections.abc import Callable, Collection, Sequence
from importlib.resources import files
from typing import Final, NamedTuple

from kit.games.game import Game
from kit.games.game_text import parse
from kit.games.node import Node
from kit.lessons.guided import base, icarus, ships
from kit.lessons.guided.scenes import LEARNER, Scene, Tip, gentle_turn
from kit.rules.actions import Turn
from kit.rules.events import Event
from kit.rules.position import Position
from kit.words.messages import say


class Guide(NamedTuple):
    """At each of the learner's turns, the first of `tips` that is new and has something to say is said.

    `first_move` takes over once the learner has chosen a first move. `opponent` is handed the tips said so far,
    so that it can bring about the next.
    """

    name: str
    tips: Sequence[Tip]
    first_move: str
    opponent: Callable[[Position, Collection[Tip]], Turn] = lambda position, said: gentle_turn(position.moves())

    def new_game(self) -> Game:
        game = parse(files(__name__).joinpath(f"{self.name}.atlantis").read_text(encoding="utf-8"))
        game.tree.bots.update(dict.fromkeys(game.start.opponents(LEARNER), "easy"))
        return game

    def said(self, node: Node) -> list[tuple[Tip | None, Scene]]:
        """For each of the learner's turns up to this point: the tip that began it, if any, and the table then."""
        said: list[tuple[Tip | None, Scene]] = []
        events: tuple[Event, ...] = ()
        for each in node.ancestry():
            events += each.events
            if each.is_whole_turn and each.position.turn == LEARNER:
                scene, events, earlier = Scene(each.position, events), (), dict(said)
                said.append((next((tip for tip in self.tips if tip not in earlier and tip(scene)), None), scene))
        return said

    def sentence(self, node: Node, *, has_chosen: bool = False) -> str:
        """It is worded for the table as it is now, since the learner may have placed a piece or bought cards."""
        if node.position.turn != LEARNER:
            return ""
        *earlier, (tip, scene) = self.said(node)
        if has_chosen and not earlier:
            return say(self.first_move)
        return tip(scene._replace(position=node.position)) if tip else ""

    def opponents_turn(self, node: Node) -> Turn:
        return self.opponent(node.position, [tip for tip, _ in self.said(node) if tip])


GUIDES: Final = {
    "base": Guide("base", base.TIPS, base.FIRST_MOVE),
    "ships": Guide("ships", ships.TIPS, ships.FIRST_MOVE, ships.opponent),
    "icarus": Guide("icarus", icarus.TIPS, icarus.FIRST_MOVE),
}
