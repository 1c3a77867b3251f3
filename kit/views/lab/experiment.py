"""What the lab holds: a table, what has been changed, and the crossing that is priced on both."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Final, NamedTuple

from kit.games.game_text import parse
from kit.graphs.cheapest import cheapest_plan
from kit.graphs.options import spendable, spendable_kinds
from kit.graphs.plans import Plan
from kit.rules.invariants import checked
from kit.rules.path import MAINLAND, Place
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.rules.settings import Rules
from kit.rules.view import as_watched
from kit.views.bookmarks import Marks
from kit.views.lab.aside import Aside, fitted, refitted
from kit.views.lab.rule_options import carried_over, options_dropped
from kit.words.arguments import one_of

ALL_FIGURES: Final = "all"


class Crossing(NamedTuple):
    colour: str
    # A letter, or ALL_FIGURES.
    figure: str
    to: Place = MAINLAND
    spend: tuple[str, ...] = ()

    def plan(self, position: Position) -> Plan:
        figures = FIGURES if self.figure == ALL_FIGURES else (self.figure,)
        # Only one side may have a piece of the user's own.
        spend = [each for each in self.spend if each in (*spendable_kinds(position.rules), "all")]
        pieces = spendable(position, spend, self.colour)
        return cheapest_plan(position, self.colour, figures, self.to, pieces)


@dataclass(frozen=True)
class Experiment:
    published: Position
    changed: Position
    chosen: Crossing
    aside: Aside = field(default_factory=Aside, compare=False)

    @classmethod
    def on(cls, table: Position) -> "Experiment":
        """A table that has variants of its own starts with those as its changes."""
        published = checked(fitted(table, Rules(expansions=table.rules.expansions)))
        seat = table.player()
        hindmost = min(FIGURES, key=lambda figure: table.path.number(seat.place_of(figure)))
        return cls(published, checked(table), Crossing(seat.colour, hindmost))

    @property
    def rules(self) -> Rules:
        return self.changed.rules

    def with_rules(self, rules: Rules) -> "Experiment":
        """A rule that is switched off and on again brings back what it took away."""
        table, aside = refitted(self.changed, self.aside, rules)
        return replace(self, changed=checked(table), aside=aside)

    def with_table(self, table: Position) -> "Experiment":
        return replace(self, changed=table)

    def spending(self, piece: str, may: bool = True) -> "Experiment":
        spend = {*self.chosen.spend, piece} if may else {*self.chosen.spend} - {piece}
        return replace(self, chosen=self.chosen._replace(spend=tuple(sorted(spend))))

    def moved_to(self, table: Position) -> "Experiment":
        """The same changes to the rules, on another table."""
        fresh = Experiment.on(table)
        moved = fresh.with_rules(carried_over(self.published.rules, self.rules, table.rules))
        off = options_dropped(Rules(), moved.rules, self.aside.options)
        aside = replace(moved.aside, options=off | moved.aside.options)
        return replace(moved, chosen=fresh.chosen._replace(spend=self.chosen.spend), aside=aside)

    def without_hands(self) -> "Experiment":
        """As an onlooker sees it, so without the covered tiles either."""
        published, changed = (as_watched(table, table.players) for table in (self.published, self.changed))
        laid = self.aside.laid_wings.items()
        on_top = {
            (space, height): wing for (space, height), wing in laid if height == len(changed.path.stack(space)) - 1
        }
        return Experiment(published, changed, self.chosen, replace(self.aside, laid_wings=on_top))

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
        tables = [str(table) for table in (self.published, self.changed)]
        return {"tables": tables, "crossing": list(self.chosen), "aside": self.aside.marks}

    @classmethod
    def from_marks(cls, marks: Marks) -> "Experiment":
        """Version 0.2 kept no `aside`, but the table as it was last edited, and then as the rules left it."""
        published, *later = (parse(text).position for text in marks["tables"])
        if not published.rules.is_published:
            raise ValueError("The published side has variants.")
        if len({(len(t.path), *((s.colour, s.figures) for s in t.seats)) for t in (published, later[0])}) > 1:
            raise ValueError("The two sides are not the same table.")
        colour, figure, to, spend = marks["crossing"]
        figure = one_of(figure, "a figure", (*FIGURES, ALL_FIGURES))
        crossing = Crossing(published.player(colour).colour, figure, to, tuple(sorted(map(str, spend))))
        if "aside" in marks:
            return cls(published, later[0], crossing, Aside.from_marks(marks["aside"]))
        return cls(published, later[0], crossing).with_rules(later[-1].rules)
