"""A game: a starting position, a seed, and the turns played from it."""

import os
import secrets
import weakref
from collections.abc import Callable, Iterable
from typing import Any

from kit.records.lines import MAX_TILES, MAX_TURNS, MAX_WINGS, free_text, split_lines
from kit.records.node import Node
from kit.records.turn_text import read_turn, write_turn
from kit.rules.actions import Action, Advance, Turn
from kit.rules.chance import MAX_SEED
from kit.rules.errors import IllegalMove, Rule, counted, quoted, whole_number
from kit.rules.events import Dealt, Event
from kit.rules.moves import Move
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.settings import Names, Rules
from kit.rules.setup import colours_of, deal, deal_unknowns
from kit.rules.turns import Outcome, play_turn


class Game:
    """`str(game)` is its notation. `Game(position)` plays on from any position.

    >>> import kit
    >>> game = kit.example("ships")
    >>> events = game.play("A ring")
    >>> game.position.scores()["white"]
    2
    """

    def __init__(self, start: Position | HasPosition, *, seed: int = 0) -> None:
        self.seed = whole_number(seed, "The seed", 0, MAX_SEED)
        self._root = self._node = Node(position_of(start))
        self._size = 0
        self._watchers: list[weakref.WeakMethod[Callable[[], None]]] = []

    @property
    def position(self) -> Position:
        return self._node.position

    @property
    def start(self) -> Position:
        return self._root.position

    @property
    def history(self) -> list[Node]:
        """The turns that led to this position."""
        return self._node.ancestry()[1:]

    @property
    def note(self) -> str:
        """The note on the last turn played, or on the start."""
        return self._node.note

    @note.setter
    def note(self, text: str) -> None:
        self._node.note = "\n".join(free_text(line) for line in split_lines(text.strip()))
        self._changed()

    def play(self, turn: str | Move | Turn) -> tuple[Event, ...]:
        """Play a turn and return its events. From an earlier position, a new turn starts a variation."""
        position, events, drawn = self._outcome(turn)
        parent = self._node
        for node in parent.children:
            if node.text == write_turn(events):
                break
        else:
            self._check_limits(position)
            node = Node(position, parent, events, drawn, parent.number + 1)
            parent.children.append(node)
            self._size += 1
        parent.followed = self._node = node
        self._changed()
        return events

    def _outcome(self, turn: str | Move | Turn) -> Outcome:
        actions, position = as_turn(turn), self.position
        if self._node.parent or not position.has_unknowns:
            return play_turn(position, actions, self.seed, self._node.drawn)
        dealt = deal_unknowns(position, self.seed)
        try:
            outcome = play_turn(dealt, actions, self.seed)
        except IllegalMove as error:
            if UNKNOWN_CARD not in position.player().cards:
                raise
            hand = " ".join(dealt.player().cards)
            advice = f"The unknown cards were dealt at random ({hand}): name the real ones in the position."
            raise IllegalMove(f"{error.reason} {advice}", error.rule) from None
        return outcome._replace(events=(Dealt(position.turn, dealt), *outcome.events))

    def _check_limits(self, position: Position) -> None:
        """Nothing may be played that could not be saved and read back."""
        if self._size >= MAX_TURNS:
            raise IllegalMove(f"A game may have at most {MAX_TURNS:,} turns.", Rule.LIMITS)
        for seat in position.seats:
            # Wings sort first, so one tile tells whether there are too many.
            has_too_many_wings = len(seat.tiles) > MAX_WINGS and seat.tiles[MAX_WINGS].is_wing
            if has_too_many_wings or (len(seat.tiles) > MAX_TILES and len(seat.tiles) - len(seat.wings) > MAX_TILES):
                raise IllegalMove(f"A player may hold at most {MAX_TILES} tiles and {MAX_WINGS} wings.", Rule.LIMITS)

    def undo(self) -> None:
        """Take back the last turn. If other turns follow it they are kept, and this only steps back."""
        node = self._node
        if node.parent is None:
            raise IllegalMove("There is no turn to take back.", Rule.TURN)
        if not node.children:
            node.parent.children.remove(node)
            node.parent.followed = None
            self._size -= 1
        self._node = node.parent
        self._changed()

    def go_to(self, turn: int | Node) -> None:
        """Step to the position after that many turns of the current line (0 is the start), or after that turn."""
        if not isinstance(turn, Node):
            line = self._line()
            turn = line[whole_number(turn, "The turn", 0, len(line) - 1)]
        ancestry = turn.ancestry()
        if ancestry[0] is not self._root:
            raise ValueError("That turn belongs to another game.")
        for node in ancestry[1:]:
            ancestry[node.number - 1].followed = node
        self._node = turn
        self._changed()

    def variations(self) -> list[Node]:
        """The last turn of every line, the main line first. Pass one to `go_to`."""
        return [node for node in self._root.walk() if not node.children]

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = True) -> None:
        """Write the game, whole or not at all."""
        from kit.records.files import save

        save(self, path, overwrite=overwrite)

    def _line(self) -> list[Node]:
        """The start, the turns so far, and those that stepping forward would reach."""
        return [*self._node.ancestry(), *self._node.continuation()]

    def _deal_unknowns(self) -> None:
        self._root.position = deal_unknowns(self.start, self.seed)
        self._changed()

    def _swap(self, other: "Game") -> None:
        """Exchange contents, so that a widget can open another game in the object that a notebook holds."""
        for name in ("seed", "_root", "_node", "_size"):
            vars(self)[name], vars(other)[name] = vars(other)[name], vars(self)[name]
        self._changed()
        other._changed()

    def _watch(self, method: Callable[[], None]) -> None:
        """Call this bound method after every change, for as long as its object lives."""
        self._watchers.append(weakref.WeakMethod(method))

    def _changed(self) -> None:
        for reference in self._watchers:
            if method := reference():
                method()

    def __reduce__(self) -> tuple[Any, ...]:
        # A long game is too deep a tree for pickle and deepcopy to recurse through.
        from kit.records.game_text import parse

        return parse, (str(self),)

    def __str__(self) -> str:
        from kit.records.game_text import write_game

        return write_game(self)

    def __repr__(self) -> str:
        return f"<Game: {', '.join(self.position.players)}; {counted(self._node.number, 'turn')} played>"

    def _repr_html_(self) -> str:
        return self.position._repr_html_()


def as_turn(turn: str | Move | Turn) -> Turn:
    if isinstance(turn, Move):
        return (Advance(turn.figure, turn.cards),)
    if isinstance(turn, str):
        return read_turn(turn)
    if not isinstance(turn, tuple) or not turn or not all(isinstance(action, Action) for action in turn):
        raise TypeError(f"A turn is notation such as 'A ring', or one of position.moves(), not {quoted(turn)}.")
    return turn


def new_game(
    players: int | Iterable[str] = 2,
    *,
    expansions: Names | None = None,
    house_rules: Names | None = None,
    seed: int | None = None,
    rules: Rules | None = None,
) -> Game:
    """Deal a game for 2 to 4 players, or for these colours. Without a seed, one is chosen and kept.

    >>> new_game(3, expansions=["ships"], seed=7).position.players
    ('blue', 'white', 'black')
    """
    if rules is not None and not isinstance(rules, Rules):
        raise TypeError("rules must be a kit.Rules, as in kit.Rules(fare_divisor=3).")
    changes = {"expansions": expansions, "house_rules": house_rules}
    rules = (rules or Rules()).replace(**{name: value for name, value in changes.items() if value is not None})
    seed = secrets.randbelow(1_000_000) if seed is None else whole_number(seed, "The seed", 0, MAX_SEED)
    return Game(deal(colours_of(players), rules, seed), seed=seed)
