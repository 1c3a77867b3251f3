"""A game's turns as a tree: the first child continues the line, and the others are variations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from kit.notation.pasting import content_lines
from kit.notation.turn_lines import turn_entries
from kit.notation.turn_text import write_turn
from kit.notation.waiting_lines import Seen
from kit.rules.events import Drew, Event, GameEnded, Moved, Passed, Settled, Took, TurnEnded
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import Position


def seen_in(player: str, events: Sequence[Event]) -> Seen:
    landing = next((event.destination for event in events if isinstance(event, Moved)), None)
    return Seen(player, landing, next((event.space for event in events if isinstance(event, Took)), None))


@dataclass(eq=False, repr=False)
class Waiting:
    """A turn of a followed game that is not played, since it or one before it no longer fits after a correction."""

    seen: Seen
    text: str
    note: str = ""
    waiting: "list[Waiting]" = field(default_factory=list)

    @property
    def sequels(self) -> "list[Waiting]":
        return self.waiting

    @cached_property
    def is_whole_turn(self) -> bool:
        return any(entry.has_move for entry in turn_entries(content_lines(self.text), None))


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
    waiting: list[Waiting] = field(default_factory=list)

    @property
    def sequels(self) -> "list[Node | Waiting]":
        """The turns that come straight after this one, played or waiting."""
        return [*self.children, *self.waiting]

    @property
    def seen(self) -> Seen:
        return seen_in(self.player, self.events)

    def waiting_line(self) -> list[tuple[int, Waiting]]:
        """The turns that wait here, without their variations, each with its number as players count."""
        found = []
        number, last = self.turn_number, cast("Node | Waiting", self)
        while last.waiting:
            number, last = number + last.is_whole_turn, last.waiting[0]
            found.append((number, last))
        return found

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

    @property
    def ends_on_trust(self) -> bool:
        """Whether the game stalled here before everyone with unknown cards had passed, which no pass alone says."""
        if not (self.position.is_over and self.position.is_followed and GameEnded(self.player, True) in self.events):
            return False
        return not {seat.colour for seat in self.before.seats if UNKNOWN_CARD in seat.cards} <= self.stuck_players()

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
