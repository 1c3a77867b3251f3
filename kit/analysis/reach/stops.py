"""How far do my cards take me?"""

from __future__ import annotations

from typing import Final, NamedTuple

import networkx as nx
import pandas as pd

from kit.analysis.reach.hops import Hop, Hops
from kit.analysis.reach.search import Search, Trail
from kit.analysis.tables import Table
from kit.notation.turn_text import write_actions
from kit.rules.actions import Advance, Choice, Offer
from kit.rules.path import Place
from kit.rules.pieces import BANK, FIGURES
from kit.rules.piles import added, removed
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.purse import pick
from kit.words.arguments import one_of, whole_number

SEARCH_LIMIT: Final = 400_000


class Stage(NamedTuple):
    """One turn of a route: the hop, the points handed over, and the turn in notation."""

    hop: Hop
    paid: int
    turn: str


class Stop(NamedTuple):
    place: Place
    net: int
    stages: tuple[Stage, ...]


class Reach(Table):
    """A row for each place where the figure can stop, in the order of the path.

    `.graph` joins the stops, and `.routes` gives the best route to each as turns in notation. `.complete` is False
    if the search met its limit: every route can still be played, but there may be better ones and more stops.
    """

    _metadata = ["position", "player", "figure", "graph", "routes", "complete", "limit", "_stops"]  # noqa: RUF012
    position: Position
    player: str
    figure: str
    graph: nx.DiGraph[Place]
    routes: dict[Place, list[str]]
    complete: bool
    limit: int
    _stops: list[Stop]
    assumes = (
        "Only this figure moves. Nothing is drawn or bought, and no piece is spent. A tile taken can pay on later "
        "turns, and any legal payment may be made. Net is the tiles taken, less the cards played and the points paid."
    )


def reach(
    position: Position | HasPosition, figure: str, *, player: str | None = None, limit: int = SEARCH_LIMIT
) -> Reach:
    """Every stop of one figure over as many turns as the hand lasts, and the best route to each by net points.

    The search gives up soon after it has tried `limit` moves and payments, and then says so.

    >>> import kit
    >>> kit.reach(kit.example("ships"), "A").routes[17]
    ['A ring, ride 9 white, ride 12 red, pay flag1, pay crown2 to white, pay olive to red']
    """
    position = position_of(position)
    seat, figure = position.player(player), one_of(figure, "a figure", FIGURES)
    limit = whole_number(limit, "limit", 1, 10**8)
    search = Search(Hops(position, seat.colour, figure), limit)
    stops = [
        Stop(place, search.best[place].points - seat.points, _stages(position, seat.colour, figure, search.best[place]))
        for place in position.path.places
        if place in search.best and place != search.origin
    ]
    frame = pd.DataFrame(map(_record, stops), columns=["stop", "net", "taken", "cards", "paid", "turns", "route"])
    return Reach._of(
        frame,
        position=position,
        player=seat.colour,
        figure=figure,
        graph=_graph(position, search, stops),
        routes={stop.place: [stage.turn for stage in stop.stages] for stop in stops},
        complete=search.complete,
        limit=limit,
        _stops=stops,
    )


def _record(stop: Stop) -> tuple[object, ...]:
    hops = [stage.hop for stage in stop.stages]
    return (
        *(stop.place, stop.net, sum(hop.value for hop in hops), sum(len(hop.cards) for hop in hops)),
        *(sum(stage.paid for stage in stop.stages), len(hops)),
        ", ".join(f"{' '.join(hop.cards)} to {hop.stop}" for hop in hops),
    )


def _stages(position: Position, colour: str, figure: str, trail: Trail) -> tuple[Stage, ...]:
    """The trail with real tiles and cards for its payments."""
    seat, legs = position.player(colour), trail.legs()
    tiles, spare = seat.tiles, removed(seat.cards, [card for hop, _ in legs for card in hop.cards])
    stages = []
    for hop, outlay in legs:
        offers = []
        for payee, part in zip((BANK, *position.opponents(colour)), outlay.parts, strict=True):
            if part.points:
                offers.append(Offer(payee, *pick(part, tiles, spare)))
                tiles, spare = removed(tiles, offers[-1].tiles), removed(spare, offers[-1].cards)
        choices = [
            Choice(way.kind, hurdle.gap.first, way.owner)
            for hurdle, way in zip(hop.crossing.hurdles, outlay.ways, strict=True)
            if len(hurdle.ways) > 1
        ]
        turn = write_actions((Advance(figure, hop.cards, tuple(choices), tuple(offers)),))
        stages.append(Stage(hop, sum(part.points for part in outlay.parts), turn))
        tiles = added(tiles, [hop.tile] if hop.tile else [])
    return tuple(stages)


def _graph(position: Position, search: Search, stops: list[Stop]) -> nx.DiGraph[Place]:
    """An edge for each move that some affordable route makes, with the fewest cards that make it."""
    graph: nx.DiGraph[Place] = nx.DiGraph()
    for place, net, _ in (Stop(search.origin, 0, ()), *stops):
        graph.add_node(place, order=position.path.number(place), net=net)
    best = {(stage.hop.origin, stage.hop.stop) for stop in stops for stage in stop.stages}
    for link, hop in search.shortest.items():
        cards, takes = " ".join(hop.cards), str(hop.tile or "")
        graph.add_edge(*link, cards=cards, owed=hop.crossing.least, takes=takes, value=hop.value, best=link in best)
    return graph
