"""The Graph tab: the same crossing on the networkx graph."""

from functools import lru_cache

from kit.graphs.cheapest import cheapest_crossing, destination
from kit.rules.path import MAINLAND, Place, place_name
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.telling.markup import image
from kit.telling.plans import plan_heading
from kit.views.explorer.tab import Tab, spend_switches
from kit.views.plain_controls import row, select
from kit.words.arguments import one_of


@lru_cache(maxsize=8)
def _graph_image(position: Position, colour: str, letter: str, to: Place, spend: tuple[str, ...]) -> str:
    from kit.telling.graph_chart import plan_graph  # matplotlib takes a while to load

    plan = cheapest_crossing(position, letter, to=to, player=colour, spend=spend)
    return image(plan_graph(plan).png(dpi=150), f"The graph. {plan_heading(plan)}", style="")


class GraphTab(Tab):
    name, title = "graph", "Graph"

    def _figure(self) -> tuple[str, str]:
        position = self.desk.position
        seat = position.player()
        return self.desk.figure or (seat.colour, min(FIGURES, key=lambda f: position.path.number(seat.place_of(f))))

    def on_graph_figure(self, choice: str) -> None:
        colour, _, letter = choice.partition(" ")
        self.desk.figure = self.desk.position.player(colour).colour, one_of(letter, "a figure", FIGURES)
        self.desk.target = None

    def on_graph_target(self, choice: str) -> None:
        position, (colour, letter) = self.desk.position, self._figure()
        self.desk.figure = colour, letter
        self.desk.target = destination(position, position.player(colour).place_of(letter), choice)

    def picture(self) -> str:
        desk, position, (colour, letter) = self.desk, self.desk.position, self._figure()
        seat = position.player(colour)
        ahead = position.path.places_after(seat.place_of(letter)) or (MAINLAND,)
        to = desk.target if desk.target is not None and desk.target in ahead else MAINLAND
        figures = {f"{each.colour} {name}": f"{each.label}'s {name}" for each in position.seats for name in FIGURES}
        choices = row(
            select("graph_figure", figures, f"{colour} {letter}", "Figure"),
            "<span>to</span>",
            select("graph_target", {str(place): place_name(place) for place in ahead}, str(to), "Destination"),
            spend_switches(self.desk, seat),
        )
        return f'<div class="ak-graph">{choices}{_graph_image(position, colour, letter, to, desk.spend)}</div>'
