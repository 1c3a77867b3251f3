"""What the coach of a guided game looks at, and how its opponents move."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple, TypeVar

from kit.rules.actions import Advance, Pass, Turn
from kit.rules.events import Event
from kit.rules.moves import Move
from kit.rules.path import MAINLAND, Gap
from kit.rules.pieces import COLOURS, FIGURES
from kit.rules.position import Player, Position
from kit.rules.ways import Way, ways_over

LEARNER: Final = COLOURS[0]

Kind = TypeVar("Kind", bound=Event)


class Scene(NamedTuple):
    """The table when the learner is to play, and the events since the learner's last turn began."""

    position: Position
    events: tuple[Event, ...]

    @property
    def learner(self) -> Player:
        return self.position.player(LEARNER)

    @property
    def gaps_ahead(self) -> dict[Gap, tuple[Way, ...]]:
        """Those that a figure of the learner's has yet to cross, each with its ways over."""
        path = self.position.path
        gaps = path.gaps_between(min(self.learner.figures, key=path.number), MAINLAND)
        return {gap: ways_over(self.position, gap, LEARNER) for gap in gaps}

    @property
    def dear_gaps(self) -> list[Gap]:
        return [gap for gap, ways in self.gaps_ahead.items() if ways[0].cost]

    @property
    def is_nearly_over(self) -> bool:
        return any(seat.figures_home == len(FIGURES) - 1 for seat in self.position.seats)

    def lately(self, kind: type[Kind]) -> list[Kind]:
        return [event for event in self.events if isinstance(event, kind)]


# The sentence about one rule, or "" while that rule does not matter.
Tip = Callable[[Scene], str]


def gentle_turn(moves: Iterable[Move]) -> Turn:
    """A move of the fewest cards that ends as far back as it can. So the opponent is slow, and easy to beat."""
    move = min(moves, key=lambda move: (move.destination == MAINLAND, len(move.cards), move.destination), default=None)
    return (Advance(move.figure, move.cards) if move else Pass(),)
