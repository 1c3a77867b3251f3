"""The Graph tab: the choice in a crossing, beside the board."""

from dataclasses import replace

from kit.graphs.cheapest import cheapest_plan, destination, hindmost
from kit.graphs.choices import Choice, Force, choice_in
from kit.graphs.options import figures_named, spendable, spendable_kinds
from kit.graphs.plans import Plan
from kit.rules.path import MAINLAND, Place, place_name
from kit.rules.pieces import FIGURES
from kit.telling.board import board_svg
from kit.telling.graphs.choices import choice_diagram, heading, why
from kit.telling.graphs.diagram import Entry
from kit.telling.graphs.svg import graph_svg
from kit.telling.markup import Markup, html
from kit.telling.phrases import spendable_name
from kit.telling.routes import plan_overlay
from kit.telling.variants import rules_note
from kit.views.controls import NOTHING, box, button, group, quiet, row, select
from kit.views.explorer.questions import figure_label
from kit.views.explorer.tab import Tab
from kit.views.rooms import fitted
from kit.words.grammar import sentences
from kit.words.messages import mark, say, say_as


class GraphTab(Tab):
    """The figure and the destination are the session's. Here every piece may be spent, until it is switched off."""

    name, title = "graph", mark("Graph", "a tab")

    def reset(self) -> None:
        self._kept: frozenset[str] = frozenset()
        # The figure that was picked when all of its player's were chosen. Picking another ends that.
        self._all_with: tuple[str, str] | None = None
        # The forced edges, and the journey that they were forced in.
        self._forced: tuple[Plan | None, list[Force]] = None, []

    def _crossers(self) -> tuple[str, tuple[str, ...]]:
        position, picked = self.session.position, self.session.picks.figure
        colour, letter = picked or (position.player().colour, hindmost(position, position.player().colour))
        return colour, FIGURES if picked and picked == self._all_with else (letter,)

    def _destinations(self) -> tuple[Place, ...]:
        position, (colour, letters) = self.session.position, self._crossers()
        foremost = max(map(position.player(colour).place_of, letters), key=position.path.number)
        return tuple(position.path.places_after(foremost)) or (MAINLAND,)

    def _choice(self) -> tuple[Choice, list[Force]]:
        position, (colour, letters), target = self.session.position, self._crossers(), self.session.picks.target
        to = target if target is not None and target in self._destinations() else MAINLAND
        pieces = spendable(
            position, [kind for kind in spendable_kinds(position.rules) if kind not in self._kept], colour
        )
        plan = cheapest_plan(position, colour, letters, to, pieces)
        return choice_in(plan), self._forced[1] if plan == self._forced[0] else []

    def on_graph_figure(self, chosen: str) -> None:
        position, (player, _, letter) = self.session.position, chosen.partition(" ")
        colour, letters = position.player(player).colour, figures_named(letter)
        figure = colour, hindmost(position, colour) if letters == FIGURES else letters[0]
        self.session.choose(figure)
        self._all_with = figure if letters == FIGURES else None

    def on_graph_target(self, chosen: str) -> None:
        position, (colour, letters) = self.session.position, self._crossers()
        figure = self.session.picks.figure or (colour, letters[0])
        self.session.choose(figure, destination(position, position.player(colour).place_of(figure[1]), chosen))

    def on_graph_spend(self, kind: str) -> None:
        self._kept ^= {kind}

    def on_force(self, shore: str, key: str, *layer: str) -> None:
        """A layer is named after the word "from"."""
        choice, forces = self._choice()
        self._forced = choice.plan, choice.with_force(forces, Force(int(shore), key, layer[1:] if layer else None))

    def on_unforce(self) -> None:
        self._forced = None, []

    def _controls(self, plan: Plan) -> Markup:
        position = plan.position
        figures: dict[str, str] = {}
        for seat in position.seats:
            figures |= {f"{seat.colour} {letter}": figure_label(position, seat.colour, letter) for letter in FIGURES}
            figures[f"{seat.colour} all"] = say("All {player}'s figures", player=seat.label)
        chosen = f"{plan.player} {'all' if len(plan.figures) > 1 else plan.figures[0]}"
        places = {str(place): place_name(place) for place in self._destinations()}
        switches = [
            button(spendable_name(kind), f"graph_spend {kind}", pressed=kind not in self._kept)
            for kind in spendable_kinds(position.rules)
            if spendable(position, kind, plan.player)
        ]
        return row(
            select("graph_figure", figures, chosen, say("Figure")),
            html("<span>{}</span>", say_as("between a figure and its destination", "to")),
            select("graph_target", places, str(plan.to), say("Destination")),
            group(quiet(say("Spend:")), *switches) if switches else NOTHING,
        )

    def picture(self) -> Markup:
        choice, forces = self._choice()
        plan, (title, freer) = choice.plan, heading(choice.plan)
        diagram = choice_diagram(choice, forces)
        if note := rules_note(plan.position.rules):
            diagram = replace(diagram, legend=[*diagram.legend, [Entry("none", note)]])
        has_choice = choice.next_best or choice.cheapest_routes > 1
        advice = quiet(say("Choose any edge to force it.")) if has_choice and not forces else NOTHING
        told = html(
            '<div class="ak-graph-why" tabindex="0">{}<span role="status">{}</span> {}</div>',
            button(say("Stop forcing"), "unforce") if forces else html("<span></span>"),
            sentences(why(choice, forces), freer),
            advice,
        )
        shown = choice.plan_of(choice.forced(forces)) if forces else plan
        name = say("The graph. {heading}", heading=title)
        return box(
            "ak-graph",
            self._controls(plan),
            html("<h3>{}</h3>", title),
            told,
            fitted("graph-board", "ak-graph-board", lambda: board_svg(plan.position, plan_overlay(shown))),
            fitted("graph", "ak-graph-picture", lambda: graph_svg(diagram, name, may_scroll=True)),
        )
