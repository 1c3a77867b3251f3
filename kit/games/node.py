"""A game's turns as a tree: the first child continues the line, and the others are variations."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from kit.notation.turn_text import write_turn
from kit.rules.events import Drew, Event, Passed, Settled, TurnEnded
from kit.rules.position import Position


@dataclass(eq=False, repr=False)
class Node:
    """One line of play and the position after it. The root holds the start and has no events."""

    position: Position
    parent: "Node | None" = None
    events: tuple[Event, ...] = ()
    drawn: int = 0
    number: int = 0
    note: str = ""
    children: "list[Node]" = field(default_factory=list)
    # Stepping forward follows the child that was last visited.
    followed: "Node | None" = None

    @cached_property
    def text(self) -> str:
        """The turn in full notation."""
        return write_turn(self.events)

    @property
    def before(self) -> Position:
        return self.parent.position if self.parent else self.position

    @property
    def player(self) -> str:
        return self.before.turn

    @property
    def is_whole_turn(self) -> bool:
        """False for a purchase or placement alone, after which the same player goes on."""
        return not self.events or isinstance(self.events[-1], TurnEnded | Settled)

    def __post_init__(self) -> None:
        # The turn that this line belongs to as players count them, where `number` counts the lines.
        self.turn_number: int = self.parent.turn_number + self.parent.is_whole_turn if self.parent else 0

    def stuck_players(self) -> set[str]:
        """Those who passed, with nothing left to draw, in the turns just before: they still have no move."""
        node, stuck = self, set()
        while node.parent and isinstance(node.events[0], Passed):
            if not any(isinstance(event, Drew) and event.cards for event in node.events):
                stuck.add(node.player)
            node = node.parent
        return stuck

    def ancestry(self) -> "list[Node]":
        """From the root to here."""
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def continuation(self) -> "Iterator[Node]":
        node = self
        while node.children:
            node = node.followed or node.children[0]
            yield node

    def main_end(self) -> "Node":
        node = self
        while node.children:
            node = node.children[0]
        return node

    def walk(self) -> "Iterator[Node]":
        """This node and all after it, the main line first."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += reversed(node.children)

    def __repr__(self) -> str:
        return f"<Turn {self.number}, {self.player}: {self.text}>" if self.parent else "<The start>"
