"""What the explorer's tabs share: the game, the moment shown, and the switches."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final
from weakref import WeakKeyDictionary

from kit.games.game import Game
from kit.games.node import Node
from kit.games.tree import LEVELS
from kit.rules.path import Place
from kit.rules.position import Position
from kit.rules.view import as_watched
from kit.telling.steps import Step, steps
from kit.views.host import Host
from kit.words.arguments import one_of

if TYPE_CHECKING:
    from kit.bots.players import Bot

PERSON: Final = "person"


@lru_cache(maxsize=8)
def _steps(node: Node, hidden: frozenset[str]) -> list[Step]:
    return steps(node.before, node.events, hidden=hidden)


class Desk:
    def __init__(self, game: Game, host: Host) -> None:
        self.game = game
        self.host = host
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
        # While a mistake is retried, the player who tries and the task that they are set. The bots then rest.
        self.solver = ""
        self.puzzle = ""
        # The bots belong to a game's start, so an earlier game comes back with its own.
        self._seatings: WeakKeyDictionary[Node, dict[str, str | Bot]] = WeakKeyDictionary()

    @property
    def node(self) -> Node:
        """The last turn played, or the start."""
        return self.game.tree.current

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
        if position.is_over:
            return frozenset()
        if self.solver:
            return frozenset(position.players) - {self.solver}
        shy = frozenset(position.players if self.hide_hands else ()) - ({position.turn} if self.peeking else set())
        return shy.union(self.bots)

    @property
    def seen(self) -> Position:
        """The position shown, without the hidden hands. Work from this whatever might name a card."""
        return as_watched(self.position, self.hidden) if self.hidden else self.position

    @property
    def bots(self) -> dict[str, str | Bot]:
        """The seats that no person plays, each with its level or a user's own bot."""
        return self._seatings.setdefault(self.game.tree.root, {})

    @property
    def bot_to_play(self) -> bool:
        return self.game.position.turn in self.bots and not self.solver

    def seat(self, colour: str, player: str | Bot) -> None:
        """Give a seat to a PERSON, to a bot of one of the levels, or to a function."""
        colour = self.game.position.player(str(colour)).colour
        self.bots[colour] = player if callable(player) else one_of(player, "a level", (*LEVELS, PERSON))
        if self.bots[colour] == PERSON:
            del self.bots[colour]

    def take_back(self) -> None:
        """Undo a turn, and with it any bots' turns back to a person's: a bot would only play the same again."""
        self.game.undo()
        while self.bot_to_play and self.node.parent and len(self.bots) < len(self.game.position.seats):
            self.game.undo()

    def open(self, game: Game) -> None:
        """Show another game. It moves into the object that the notebook holds, so the next cell sees it."""
        mine, other = self.game.tree, game.tree
        game.hold(mine)
        self.game.hold(other)
        if all(str(game) != str(other) for other in (self.game, *self.earlier)):
            self.earlier.append(game)
        self.autoplay = False
