"""A game: a starting position, a seed, and the turns played from it."""

import os
import secrets
from collections.abc import Iterable
from typing import Any

from kit.games.node import Node
from kit.games.tree import Tree, Watchers
from kit.notation.lines import SOFT_BREAKS, free_text, split_lines
from kit.notation.turn_text import read_turn
from kit.rules.actions import Action, Advance, Turn
from kit.rules.chance import MAX_SEED
from kit.rules.citations import Rule
from kit.rules.dealing import colours_of, deal, deal_unknowns
from kit.rules.errors import IllegalMove
from kit.rules.events import Dealt, Event
from kit.rules.invariants import MAX_TILES, MAX_WINGS, TOO_MANY_TILES, holds_too_much
from kit.rules.moves import Move
from kit.rules.names import item_name
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.real_table import space_to_reveal
from kit.rules.settings import Names, Rules
from kit.rules.turns import Outcome, play_turn
from kit.rules.view import as_watched
from kit.words.arguments import whole_number
from kit.words.grammar import quoted
from kit.words.messages import say


class Game:
    """A start, and the turns played from it with their notes and variations. `str(game)` is its notation.

    Most games come from `kit.new_game`, `kit.example`, `kit.parse`, `kit.load` or `kit.follow`.

    Parameters
    ----------
    start : Position or Game
        Any position to play on from. Unless it follows a real table, its unknowns are dealt at the first turn.
    seed : int
        From 0 to 2**64 - 1. It decides the draws that are not named.

    Attributes
    ----------
    position, start : Position
        The table now, and before the first turn. They hold every hand, also one that the game hides.
    history : list
        The turns so far, each with `.number`, `.player`, `.text`, `.events`, `.before`, `.position` and `.note`.
    note : str
        The note on the last turn played, or on the start. Assign to change it.
    seed : int

    Raises
    ------
    TypeError
        If `start` is no position.
    ValueError
        If the seed is out of range.

    Examples
    --------
    >>> import kit
    >>> game = kit.example("ships")
    >>> events = game.play("A ring")
    >>> game.position.scores()["white"]
    2
    """

    def __init__(self, start: Position | HasPosition, *, seed: int = 0) -> None:
        # These two are the kit's own, and no part of the public API.
        self.tree = Tree(
            start.position if isinstance(start, Game) else position_of(start),
            whole_number(seed, "The seed", 0, MAX_SEED),
        )
        self.watchers = Watchers()
        if isinstance(start, Game):
            self.tree.seat_as(start.tree)

    @property
    def seed(self) -> int:
        return self.tree.seed

    @seed.setter
    def seed(self, seed: int) -> None:
        self.tree.seed = whole_number(seed, "The seed", 0, MAX_SEED)

    @property
    def position(self) -> Position:
        return self.tree.current.position

    @property
    def known_position(self) -> Position:
        """Without the hidden hands and, while there are any, the deck and the covered tiles. Not public."""
        return as_watched(self.position, hidden) if (hidden := self.tree.hidden) else self.position

    @property
    def start(self) -> Position:
        return self.tree.root.position

    @property
    def history(self) -> list[Node]:
        """The turns that led to this position."""
        return self.tree.current.ancestry()[1:]

    @property
    def note(self) -> str:
        """The note on the last turn played, or on the start."""
        return self.tree.current.note

    @note.setter
    def note(self, text: str) -> None:
        self.tree.current.note = "\n".join(free_text(line) for line in split_lines(SOFT_BREAKS.sub("\n", text.strip())))
        self.watchers.tell()

    def play(self, turn: str | Move | Turn) -> tuple[Event, ...]:
        """Play a turn. From an earlier position, a new turn starts a variation.

        Parameters
        ----------
        turn : str or Move
            One line of notation, or one of `position.moves()`. What it leaves out is filled in: the cheapest
            crossings and payment, and the draws.

        Returns
        -------
        tuple of events
            What happened, in order.

        Raises
        ------
        IllegalMove
            If the rules forbid it. The game is left as it was.
        NotationError
            If it cannot be read.

        Examples
        --------
        >>> import kit
        >>> game = kit.example("ships")
        >>> events = game.play("bridge 9, A ring, draw flag")
        >>> type(events[0]).__name__, game.position.turn
        ('Placed', 'white')
        """
        return self._add(self._outcome(turn))

    def _add(self, outcome: Outcome) -> tuple[Event, ...]:
        position, events, drawn = outcome
        self._check_limits(position)
        parent = self.tree.current
        self.tree.add(Node(position, parent, events, drawn, parent.number + 1))
        self.watchers.tell()
        return events

    def _outcome(self, turn: str | Move | Turn) -> Outcome:
        actions, position = as_turn(turn, self.position), self.position
        if position.is_followed:
            return followed_outcome(self.tree.current, actions)
        if self.tree.current.parent or not position.has_unknowns:
            return play_turn(position, actions, self.seed, self.tree.current.drawn)
        dealt = deal_unknowns(position, self.seed)
        try:
            outcome = play_turn(dealt, actions, self.seed)
        except IllegalMove as error:
            if UNKNOWN_CARD not in position.player().cards:
                raise
            hand = " ".join(map(item_name, dealt.player().cards))
            raise IllegalMove(
                say(
                    "{reason} The unknown cards were dealt at random ({hand}): name the real ones in the position.",
                    reason=error.reason,
                    hand=hand,
                ),
                error.rule,
                space=error.space,
            ) from None
        return outcome._replace(events=(Dealt(position.turn, dealt), *outcome.events))

    def end_stalled(self, turn: str | Turn) -> None:
        """Play a pass after which nobody can move, whatever their unknown cards are. Not public."""
        outcome = followed_outcome(self.tree.current, as_turn(turn, self.position), all_stuck=True)
        if not outcome.position.is_over:
            raise IllegalMove(say("The game cannot stall here: a card can still be drawn or played."), Rule.END)
        self._add(outcome)

    def _check_limits(self, position: Position) -> None:
        """Nothing may be played that could not be saved and read back."""
        if any(map(holds_too_much, position.seats)):
            raise IllegalMove(say(TOO_MANY_TILES, tiles=MAX_TILES, wings=MAX_WINGS), Rule.LIMITS)

    def undo(self) -> None:
        """Take back the last turn. If other turns follow it they are kept, and this only steps back.

        Raises
        ------
        IllegalMove
            At the start.

        Examples
        --------
        >>> import kit
        >>> game = kit.example("ships")
        >>> events = game.play("A ring")
        >>> game.undo()
        >>> game.position == game.start
        True
        """
        self.tree.take_back()
        self.watchers.tell()

    def go_to(self, turn: int | Node) -> None:
        """Step to another point of the game. No turn is lost.

        Parameters
        ----------
        turn : int or turn
            How many turns of the current line have been played there (0 is the start), or a turn from `history` or
            `variations()`. One that was taken back is put back.

        Raises
        ------
        ValueError
            If the line has no such turn, or the turn belongs to another game.

        Examples
        --------
        >>> import kit
        >>> game = kit.example("game")
        >>> game.go_to(3)
        >>> len(game.history)
        3
        """
        if not isinstance(turn, Node):
            line = self.tree.line()
            turn = line[whole_number(turn, "The turn", 0, len(line) - 1)]
        self.tree.go_to(turn)
        self.watchers.tell()

    def variations(self) -> list[Node]:
        """The last turn of every line, the main line first.

        Returns
        -------
        list of turns
            Pass one to `go_to`.

        Examples
        --------
        >>> import kit
        >>> game = kit.example("ships")
        >>> events = game.play("bridge 9")
        >>> game.variations()[-1]
        <Turn 1, blue: bridge 9>
        """
        return [node for node in self.tree.root.walk() if not node.children]

    def save(self, path: str | os.PathLike[str], *, overwrite: bool | None = None) -> None:
        """Write the game in the notation, whole or not at all.

        Parameters
        ----------
        path : str or path
        overwrite : bool, optional
            Whether to replace a file that is there. By default, only one that loses nothing by it is replaced: the
            file that this game came from or was saved to, or one whose turns this game also holds.

        Raises
        ------
        OSError
            If the file cannot be written: a FileExistsError if it is there and may not be replaced.
        NotationError
            If the game is larger than 1 MB, so that it could not be read back.

        Examples
        --------
        >>> import kit, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     kit.example("ships").save(f"{folder}/ships.atlantis")
        """
        from kit.games.files import save

        save(self, path, overwrite=overwrite)

    def hold(self, tree: Tree) -> None:
        """Hold another tree, so that a page can open another game in the object that a notebook holds. Not public."""
        self.tree = tree
        self.watchers.tell()

    def __reduce__(self) -> tuple[Any, ...]:
        # A long game is too deep a tree for pickle and deepcopy to recurse through.
        from kit.games.game_text import parse

        return parse, (str(self),)

    def __str__(self) -> str:
        from kit.games.game_text import write_game

        return write_game(self)

    def __repr__(self) -> str:
        turns = self.tree.current.number
        return f"<Game: {', '.join(self.position.players)}; {turns} {'turn' if turns == 1 else 'turns'} played>"

    def _repr_html_(self) -> str:
        return self.known_position._repr_html_()


def followed_outcome(node: Node, actions: Turn, *, all_stuck: bool = False) -> Outcome:
    outcome = play_turn(node.position, actions, stuck=node.position.players if all_stuck else node.stuck_players())
    if space := space_to_reveal(outcome.position):
        raise IllegalMove(
            say("What came up on space {space}? Name it after the payment, as in 'reveal crown4'.", space=space),
            Rule.TAKING,
            space=space,
        )
    return outcome


def as_turn(turn: str | Move | Turn, position: Position | None = None) -> Turn:
    if isinstance(turn, Move):
        return (Advance(turn.figure, turn.cards),)
    if isinstance(turn, str):
        return read_turn(turn, position)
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
    """Deal a new game.

    Parameters
    ----------
    players : int or list of str
        2 to 4, or the colours in turn order.
    expansions : str or list of str, optional
        "ships", "icarus" or "both".
    house_rules : str or list of str, optional
        "wing-gaps-cost", "no-final-flights".
    seed : int, optional
        The same seed gives the same deal and draws. Without one, one is chosen and kept as `game.seed`.
    rules : Rules, optional
        Any other rules. `expansions` and `house_rules`, if given, replace theirs.

    Returns
    -------
    Game

    Raises
    ------
    ValueError
        For an unknown name, or a number out of range.
    TypeError
        If `rules` is not a `kit.Rules`.

    Examples
    --------
    >>> new_game(3, expansions=["ships"], seed=7).position.players
    ('blue', 'white', 'black')
    """
    if rules is not None and not isinstance(rules, Rules):
        raise TypeError("rules must be a kit.Rules, as in kit.Rules(fare_divisor=3).")
    changes = {"expansions": expansions, "house_rules": house_rules}
    rules = (rules or Rules()).replace(**{name: value for name, value in changes.items() if value is not None})
    seed = secrets.randbelow(1_000_000) if seed is None else whole_number(seed, "The seed", 0, MAX_SEED)
    return Game(deal(colours_of(players), rules, seed), seed=seed)
