"""The Graph tab: the same crossing on the networkx graph."""

from kit.graphs.cheapest import cheapest_crossing, destination
from kit.rules.path import MAINLAND, place_name
from kit.rules.pieces import FIGURES
from kit.telling.graph_picture import graph_svg
from kit.telling.markup import Markup, html
from kit.views.controls import box, row, select
from kit.views.explorer.questions import figure_label
from kit.views.explorer.tab import Tab, spend_switches
from kit.words.arguments import one_of
from kit.words.messages import mark, say, say_as


class GraphTab(Tab):
    name, title = "graph", mark("Graph", "a tab")

    def _figure(self) -> tuple[str, str]:
        position = self.session.position
        seat = position.player()
        hindmost = min(FIGURES, key=lambda letter: position.path.number(seat.place_of(letter)))
        return self.session.picks.figure or (seat.colour, hindmost)

    def on_graph_figure(self, choice: str) -> None:
        colour, _, letter = choice.partition(" ")
        self.session.choose((self.session.position.player(colour).colour, one_of(letter, "a figure", FIGURES)))

    def on_graph_target(self, choice: str) -> None:
        position, (colour, letter) = self.session.position, self._figure()
        self.session.choose((colour, letter), destination(position, position.player(colour).place_of(letter), choice))

    def picture(self) -> Markup:
        picks, position, (colour, letter) = self.session.picks, self.session.position, self._figure()
        seat = position.player(colour)
        ahead = position.path.places_after(seat.place_of(letter)) or (MAINLAND,)
        to = picks.target if picks.target is not None and picks.target in ahead else MAINLAND
        figures = {
            f"{each} {name}": figure_label(position, each, name) for each in position.players for name in FIGURES
        }
        choices = row(
            select("graph_figure", figures, f"{colour} {letter}", say("Figure")),
            html("<span>{}</span>", say_as("between a figure and its destination", "to")),
            select("graph_target", {str(place): place_name(place) for place in ahead}, str(to), say("Destination")),
            spend_switches(self.session, seat),
        )
        plan = cheapest_crossing(position, letter, to=to, player=colour, spend=picks.spend)
        return box("ak-graph", choices, graph_svg(plan))
