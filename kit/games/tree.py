"""The turns of a game and the place reached in them: what `Game` shows to users, and what the kit works with."""

import weakref
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from kit.games.node import Node
from kit.notation.lines import MAX_TURNS
from kit.rules.citations import Rule
from kit.rules.errors import IllegalMove
from kit.rules.position import Position
from kit.words.messages import say

LEVELS: Final = ("easy", "medium", "hard")


class Tree:
    """`size` counts the turns of every variation. `bots` has a level or a user's function for each seat that no
    person plays. `hide_hands` is for people who share a screen."""

    def __init__(self, start: Position, seed: int) -> None:
        self.seed = seed
        self.root = self.current = Node(start)
        self.size = 0
        self.bots: dict[str, str | Callable[..., Any]] = {}
        self.hide_hands = False
        # The fingerprint of each file that the game came from or was saved to, by its name.
        self.files: dict[str, str] = {}

    @property
    def hidden(self) -> frozenset[str]:
        """The players whose cards must not be shown to everyone. A bot's are secret until its game is over."""
        start = self.root.position
        if self.hide_hands:
            return frozenset(start.players)
        return frozenset(self.bots if self.bots and not (start.is_followed or self.line()[-1].position.is_over) else ())

    def seat_as(self, other: "Tree") -> None:
        """Take over who plays and what is hidden, from the game that this one was made from."""
        self.bots = {colour: bot for colour, bot in other.bots.items() if colour in self.root.position.players}
        self.hide_hands = other.hide_hands

    def succeed(self, other: "Tree") -> None:
        """Take the place of an earlier state of the same game."""
        self.seat_as(other)
        self.files = dict(other.files)

    def line(self) -> list[Node]:
        """The start, the turns so far, and those that stepping forward would reach."""
        return [*self.current.ancestry(), *self.current.continuation()]

    def add(self, node: Node) -> Node:
        """Put a turn after its parent and stand there. If that very turn is there already, it serves."""
        parent = node.parent
        assert parent
        twin = next((child for child in parent.children if child.text == node.text), None)
        if twin is None:
            if self.size >= MAX_TURNS:
                raise IllegalMove(say("A game may have at most {most:,} turns.", most=MAX_TURNS), Rule.LIMITS)
            parent.children.append(node)
            self.size += 1
        parent.followed = self.current = twin or node
        return self.current

    def take_back(self) -> None:
        node = self.current
        if node.parent is None:
            raise IllegalMove(say("There is no turn to take back."), Rule.TURN)
        if not node.sequels:
            node.parent.children.remove(node)
            node.parent.followed = None
            self.size -= 1
        self.current = node.parent

    def go_to(self, turn: Node) -> None:
        """A turn that was taken back is put back, with those that led to it."""
        node, *later = turn.ancestry()
        if node is not self.root:
            raise ValueError(say("That turn belongs to another game."))
        kept = 0
        while kept < len(later) and later[kept] in node.children:
            node, kept = later[kept], kept + 1
        if later[kept:] and self.size + len(later) - kept > MAX_TURNS:
            raise IllegalMove(say("A game may have at most {most:,} turns.", most=MAX_TURNS), Rule.LIMITS)
        self.current = self.root
        for node in later[:kept]:
            self.current.followed = node
            self.current = node
        for node in later[kept:]:
            # If a turn before it has been played again since, it goes on from that twin.
            restored = self.add(
                node if node.parent is self.current else replace(node, parent=self.current, children=[], waiting=[])
            )
            restored.note = restored.note or node.note


class Watchers:
    """Bound methods to call after every change, each for as long as its object lives."""

    def __init__(self) -> None:
        self._methods: list[weakref.WeakMethod[Callable[[], None]]] = []

    def add(self, method: Callable[[], None]) -> None:
        self._methods = [*(each for each in self._methods if each()), weakref.WeakMethod(method)]

    def tell(self) -> None:
        for reference in self._methods:
            if method := reference():
                method()
