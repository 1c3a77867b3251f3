"""The facts of one turn, which the coach's reasons are built from."""

from collections.abc import Collection
from typing import NamedTuple, TypeVar

from kit.analysis.placements import fares_due_to
from kit.graphs.getting_home import home_costs
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.moves import legal_moves, space_to_take
from kit.rules.path import MAINLAND, Gap
from kit.rules.position import Position
from kit.rules.turns import moments, play_turn
from kit.rules.ways import FLY
from kit.telling.phrases import things, who
from kit.words.grammar import listed
from kit.words.messages import say, say_as

Kind = TypeVar("Kind", bound=ev.Event)


class Account(NamedTuple):
    """A turn up to any settlement: each event with the position before and after it."""

    before: Position
    moments: list[tuple[ev.Event, Position, Position]]
    ends: bool

    def events(self, kind: type[Kind]) -> list[Kind]:
        return [event for event, _, _ in self.moments if isinstance(event, kind)]

    @property
    def after(self) -> Position:
        """A covered tile cannot be seen, so a stack is taken to keep the value of its top."""
        after = self.moments[-1][2]
        return after.replace(path=self.before.path) if after.path.land == self.before.path.land else after

    @property
    def taken(self) -> int:
        return sum(self.before.rules.worth(event.tile) for event in self.events(ev.Took))

    @property
    def waste(self) -> int:
        return sum(event.points - event.owed for event in self.events(ev.Paid))

    @property
    def payment(self) -> str:
        paid = self.events(ev.Paid)
        return things([tile for each in paid for tile in each.tiles], [card for each in paid for card in each.cards])

    @property
    def cards_used(self) -> int:
        return sum(len(event.cards) for event in self.events(ev.Moved)) + self.cards_paid

    @property
    def cards_paid(self) -> int:
        return sum(len(event.cards) for event in self.events(ev.Paid))

    @property
    def cards_drawn(self) -> int:
        return sum(len(event.cards) for event in self.events(ev.Drew))

    @property
    def cards_bought(self) -> int:
        return sum(len(event.cards) for event in self.events(ev.Drew) if event.cause == "purchase")

    @property
    def spaces(self) -> int:
        number = self.before.path.number
        return sum(number(event.destination) - number(event.origin) for event in self.events(ev.Moved))

    @property
    def comes_home(self) -> bool:
        return any(event.destination == MAINLAND for event in self.events(ev.Moved))

    @property
    def flights(self) -> int:
        return sum(event.way.kind == FLY for event in self.events(ev.Crossed))

    @property
    def placed(self) -> dict[str, Gap]:
        return {event.piece: event.gap for event in self.events(ev.Placed)}

    @property
    def next_tile(self) -> int:
        """The best tile in sight that the cards left in hand could take next, if nobody else moved."""
        after = self.moments[-1][2]
        seat = after.player(self.before.turn)
        spaces = {
            space_to_take(after.with_player(seat.with_figure(move.figure, move.destination)), move.destination)
            for move in legal_moves(after, seat.colour)
        }
        return max((after.rules.worth(after.path.stack(space)[0]) for space in spaces if space), default=0)

    @property
    def fares_to_come(self) -> int:
        return fares_due_to(self.after, self.before.turn)

    @property
    def journeys(self) -> dict[str, int]:
        """What each player's whole way home costs, counting what this turn owes."""
        costs = home_costs(self.after)
        costs[self.before.turn] += sum(event.owed for event in self.events(ev.Paid))
        return costs


def account_of(position: Position, turn: Turn) -> Account:
    found: list[tuple[ev.Event, Position, Position]] = []
    before = position
    for event, after in moments(position, play_turn(position, turn).events):
        if isinstance(event, ev.GameEnded):
            return Account(position, found, True)
        found.append((event, before, after))
        before = after
    return Account(position, found, False)


class Voice(NamedTuple):
    """The player to move is "you" in a hint, and goes by name in a review."""

    position: Position
    named: bool

    def _is_you(self, colour: str) -> bool:
        return colour == self.position.turn and not self.named

    def name(self, colour: str) -> str:
        return say_as("the player who asks for a hint", "you") if self._is_you(colour) else who(self.position, colour)

    def score(self, colour: str) -> str:
        return say("your score") if self._is_you(colour) else say("{player}'s score", player=self.name(colour))

    def names(self, colours: Collection[str]) -> str:
        """The player to move comes first."""
        position = self.position
        if len(colours) == len(position.seats) > 2:
            return say_as("all the players", "everyone")
        return listed(
            self.name(each) for each in (position.turn, *position.opponents(position.turn)) if each in colours
        )

    def amounts(self, amounts: dict[str, int]) -> str:
        """'you 8 and Red 4'."""
        groups = {n: [colour for colour in amounts if amounts[colour] == n] for n in amounts.values() if n}
        return listed(
            say_as("what it costs or saves them", "{players} {points}", players=self.names(group), points=n)
            for n, group in groups.items()
        )
