"""What the explorer's tabs share: the game, the moment shown, and the switches."""

from collections.abc import Callable
from functools import lru_cache

from kit.narration.steps import Step, steps
from kit.records.game import Game
from kit.records.node import Node
from kit.rules.path import Place
from kit.rules.position import Position


@lru_cache(maxsize=8)
def _steps(node: Node, hidden: frozenset[str]) -> list[Step]:
    return steps(node.before, node.events, hidden=hidden)


class Desk:
    def __init__(self, game: Game, download: Callable[[str, bytes], None]) -> None:
        self.game = game
        self.download = download
        self.tab = "play"
        # Which step of the last turn is being told; None when the turn is shown as a whole.
        self.step: int | None = None
        self.autoplay = False
        self.spend: tuple[str, ...] = ()
        self.hide_hands = False
        # While hands are hidden, the player to move may look at their own until the position changes.
        self.peeking = False
        # The figure last clicked, as (colour, letter), and the place ahead of it that was last clicked.
        self.figure: tuple[str, str] | None = None
        self.target: Place | None = None
        # Games that another was opened over. They stay in the Game menu, so nothing is lost.
        self.earlier: list[Game] = []

    @property
    def node(self) -> Node:
        """The last turn played, or the start."""
        return self.game._node

    @property
    def steps(self) -> list[Step]:
        return _steps(self.node, self.hidden)

    @property
    def mid_turn(self) -> bool:
        return self.step is not None and self.step < len(self.steps) - 1

    @property
    def position(self) -> Position:
        """What the board shows: the game's position, or a moment within its last turn."""
        return self.game.position if self.step is None else self.steps[self.step].position

    @property
    def hidden(self) -> frozenset[str]:
        """The players whose cards must not be shown."""
        position = self.game.position
        if not self.hide_hands or position.is_over:
            return frozenset()
        return frozenset(position.players) - ({position.turn} if self.peeking else set())

    def open(self, game: Game) -> None:
        """Show another game. It moves into the object that the notebook holds, so the next cell sees it."""
        self.game._swap(game)
        if all(str(game) != str(other) for other in (self.game, *self.earlier)):
            self.earlier.append(game)
        self.autoplay = False
