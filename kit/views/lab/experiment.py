"""What the lab holds: a table, what has been changed, and the crossing that is priced on both."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, NamedTuple

from kit.games import edits
from kit.games.game_text import parse
from kit.graphs.cheapest import cheapest_plan
from kit.graphs.options import spendable, spendable_kinds
from kit.graphs.plans import Plan
from kit.rules.dealing import under_rules
from kit.rules.path import MAINLAND, Path, Place
from kit.rules.pieces import BRIDGE, FIGURES, SHIP, Tile
from kit.rules.position import Position
from kit.rules.settings import Rules
from kit.views.bookmarks import Marks
from kit.words.arguments import one_of, some_of

ALL_FIGURES: Final = "all"
# Nobody knows which tile a wing replaced, so without Icarus it stands as a middling one.
WING_STAND_IN: Final = 4


class Crossing(NamedTuple):
    colour: str
    # A letter, or ALL_FIGURES.
    figure: str
    to: Place = MAINLAND
    spend: tuple[str, ...] = ()

    def plan(self, position: Position) -> Plan:
        figures = FIGURES if self.figure == ALL_FIGURES else (self.figure,)
        pieces = spendable(position, self.spend, self.colour)
        return cheapest_plan(position, self.colour, figures, self.to, pieces)


def fitted(position: Position, rules: Rules) -> Position:
    """The table under these rules, without the ships, bridges and wings that they do not have. It is not checked."""
    table = under_rules(position, rules)
    for seat in table.seats:
        for piece, most in ((BRIDGE, rules.bridges_each), (SHIP, rules.ships_each * rules.ships)):
            seat = seat.with_berths(piece, seat.berths(piece)[:most])
        table = table.with_player(seat.replace(tiles=tuple(t for t in seat.tiles if rules.icarus or not t.is_wing)))
    if rules.icarus:
        return table
    stacks = (tuple(Tile(WING_STAND_IN, t.items[:1]) if t.is_wing else t for t in each) for each in table.path.stacks)
    return table.replace(path=Path(tuple(stacks)))


@dataclass(frozen=True)
class Experiment:
    """`edited` is the table as last clicked on, under the rules of that moment.

    So a rule that is switched off and on again brings back the pieces that it took away.
    """

    published: Position
    edited: Position
    rules: Rules
    chosen: Crossing

    @classmethod
    def on(cls, table: Position) -> "Experiment":
        """A table that has variants of its own starts with those as its changes."""
        published = edits.checked(fitted(table, Rules(expansions=table.rules.expansions)))
        seat = table.player()
        hindmost = min(FIGURES, key=lambda figure: table.path.number(seat.place_of(figure)))
        return cls(published, table, table.rules, Crossing(seat.colour, hindmost))

    @cached_property
    def changed(self) -> Position:
        return edits.checked(fitted(self.edited, self.rules))

    def with_table(self, table: Position) -> "Experiment":
        return replace(self, edited=table, rules=table.rules)

    @cached_property
    def destinations(self) -> tuple[Place, ...]:
        """The places ahead of the chosen figure that both boards have."""
        if self.chosen.figure == ALL_FIGURES:
            return (MAINLAND,)
        origin = self.published.player(self.chosen.colour).place_of(self.chosen.figure)
        ahead = self.published.path.places_after(origin)
        return (*(place for place in ahead if self.changed.path.top(place)), MAINLAND)

    @property
    def crossing(self) -> Crossing:
        """The one chosen. If its end has sunk, it goes on to the next place."""
        number = self.published.path.number
        wanted = min(number(self.chosen.to), number(MAINLAND))
        return self.chosen._replace(to=next(place for place in self.destinations if number(place) >= wanted))

    @cached_property
    def plans(self) -> tuple[Plan, Plan]:
        """The published game's cheapest route, and the changed game's."""
        return self.crossing.plan(self.published), self.crossing.plan(self.changed)

    @cached_property
    def marks(self) -> Marks:
        tables = [str(table) for table in (self.published, self.edited, self.changed)]
        return {"tables": tables, "crossing": list(self.chosen)}

    @classmethod
    def from_marks(cls, marks: Marks) -> "Experiment":
        published, edited, changed = (parse(text).position for text in marks["tables"])
        if not published.rules.is_published:
            raise ValueError("The published side has variants.")
        if len({(len(t.path), *((s.colour, s.figures) for s in t.seats)) for t in (published, edited)}) > 1:
            raise ValueError("The two sides are not the same table.")
        colour, figure, to, spend = marks["crossing"]
        figure, spend = (
            one_of(figure, "a figure", (*FIGURES, ALL_FIGURES)),
            some_of(spend, "a piece", spendable_kinds(changed.rules)),
        )
        crossing = Crossing(published.player(colour).colour, figure, to, spend)
        return cls(published, edited, changed.rules, crossing)
