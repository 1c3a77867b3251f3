"""A mistake as a puzzle. It is played on the game itself, and the tries are taken out again afterwards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kit.coach.decisions import decisions
from kit.games.node import Node
from kit.notation.turn_text import write_turn
from kit.views.explorer.session import Desk
from kit.views.host import Job

if TYPE_CHECKING:
    from kit.coach.judging import Attempt, Verdict


class Retry:
    def __init__(self, desk: Desk, mistake: Verdict) -> None:
        self.desk = desk
        self.mistake = mistake
        self.judging: Job[Attempt] | None = None
        game, decision = desk.game, mistake.decision
        self._kept = set(game.tree.root.walk())
        game.go_to(decision.before)
        if purchase := write_turn(decision.earlier):
            game.play(purchase)
        self._start = self._latest = desk.node
        desk.solver, desk.tab = mistake.player, "play"
        desk.puzzle = f"Find a better turn for {mistake.position.player().label} than “{mistake.played}”."

    def follow(self) -> bool:
        """Take note of a change to the game, and judge a finished try. False if the player has left the puzzle."""
        desk = self.desk
        line = desk.node.ancestry()
        if self._start not in line or (self.judging and desk.node is not self._latest):
            return False
        self._latest = desk.node
        attempt = next(decisions(line[self._start.number + 1 :]), None)
        if attempt and not self.judging:
            self.judging = self.desk.host.start(lambda _: self.mistake.retry(attempt.turn))
            desk.tab, desk.puzzle, desk.autoplay = "coach", "", False
        return True

    def end(self, destination: Node) -> None:
        """Go there, and take out the lines that the puzzle added, unless the player has played on from them."""
        desk, game = self.desk, self.desk.game
        desk.solver = desk.puzzle = ""
        tried = self._latest.ancestry()
        if tried[0] is not game.tree.root:
            return
        for node in reversed(tried):
            is_spare = node not in self._kept and not node.children and node is not destination
            if is_spare and node.parent and node in node.parent.children:
                game.go_to(node)
                game.undo()
        game.go_to(destination)
