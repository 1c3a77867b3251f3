"""How far do my cards take me?"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Final, NamedTuple

import networkx as nx

from kit.analysis.answer import Answer, Records, signed, tone_of, unknown_cards
from kit.analysis.reach.hops import Hop, Hops
from kit.analysis.reach.search import Search, Trail
from kit.games.hiding import position_with_hand
from kit.graphs.ends import as_node
from kit.notation.turn_text import write_actions
from kit.rules.actions import Advance, Offer
from kit.rules.names import n_turns
from kit.rules.path import MAINLAND, Place, place_name
from kit.rules.pieces import BANK, FIGURES
from kit.rules.piles import added, removed
from kit.rules.position import HasPosition, Position
from kit.rules.purse import pick
from kit.telling.drawings import Drawing
from kit.telling.overlay import Overlay, Tag
from kit.words.arguments import one_of, whole_number
from kit.words.grammar import sentences
from kit.words.messages import say

if TYPE_CHECKING:
    from kit.analysis.tables import Table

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

    @property
    def paid(self) -> int:
        return sum(stage.paid for stage in self.stages)

    @property
    def phrase(self) -> str:
        return say(
            "{place}, in {turns}, for a net of {net}",
            place=place_name(self.place),
            turns=n_turns(len(self.stages)),
            net=signed(self.net),
        )


@dataclass(frozen=True)
class Reach(Answer):
    """A row for each place where the figure can stop, in the order of the path.

    `hops` has each move that some affordable route makes, with the fewest cards that make it.
    """

    position: Position
    player: str
    figure: str
    rows: tuple[Stop, ...]
    hops: tuple[Hop, ...]
    complete: bool
    limit: int
    reads_hand = True

    @property
    def assumes(self) -> str:
        return say(
            "Only this figure moves. Nothing is drawn or bought, and no piece is spent. A tile taken can pay on later "
            "turns, and any legal payment may be made. Net is the tiles taken, less the cards played and the points "
            "paid."
        )

    @property
    def is_exact(self) -> bool:
        return self.complete

    @property
    def sentence(self) -> str:
        seat = self.position.player(self.player)
        mover, warning = {"player": seat.label, "figure": self.figure}, unknown_cards(self.position, seat)
        if seat.place_of(self.figure) == MAINLAND:
            return say("{player}'s {figure} is already on the mainland.", **mover)
        if not self.rows:
            return warning or say("{player}'s {figure} can afford no move with these cards.", **mover)
        furthest, best = self.rows[-1], max(reversed(self.rows), key=lambda stop: stop.net)
        cut = say(
            "The search met its limit of {limit:,} steps, so there may be better routes and more stops.",
            limit=self.limit,
        )
        return sentences(
            say("{player}'s {figure} can get as far as {stop}.", stop=furthest.phrase, **mover),
            "" if best is furthest else say("The best stop is {stop}.", stop=best.phrase),
            warning,
            "" if self.complete else cut,
        )

    def overlay(self, chosen: Stop | None = None) -> Overlay:
        """Every stop with its best net; or the route to one, turn by turn."""
        overlay = Overlay(selected=[(self.player, self.figure)])
        if chosen is None:
            return replace(overlay, tags=[Tag(stop.place, signed(stop.net), tone_of(stop.net)) for stop in self.rows])
        hops = [stage.hop for stage in chosen.stages]
        return replace(
            overlay,
            trails=[(hops[0].origin, chosen.place)],
            tags=[Tag(hop.stop, say("turn {number}", number=number), "chosen") for number, hop in enumerate(hops, 1)],
        )

    def pictures(self) -> list[Drawing]:
        return [Drawing(self.position, self.overlay(), self.sentence)]

    def records(self) -> Records:
        return Records(["stop", "net", "taken", "cards", "paid", "turns", "route"], [*map(_record, self.rows)])

    @property
    def routes(self) -> dict[Place, list[str]]:
        return {as_node(stop.place): [stage.turn for stage in stop.stages] for stop in self.rows}

    @property
    def graph(self) -> nx.DiGraph[Place]:
        graph: nx.DiGraph[Place] = nx.DiGraph()
        for place, net, _ in (Stop(self.position.player(self.player).place_of(self.figure), 0, ()), *self.rows):
            graph.add_node(as_node(place), order=self.position.path.number(place), net=net)
        best = {(stage.hop.origin, stage.hop.stop) for stop in self.rows for stage in stop.stages}
        for hop in self.hops:
            link, cards, takes = (hop.origin, hop.stop), " ".join(hop.cards), str(hop.tile or "")
            graph.add_edge(
                *map(as_node, link),
                cards=cards,
                owed=hop.crossing.least,
                takes=takes,
                value=hop.value,
                best=link in best,
            )
        return graph


def reach(
    position: Position | HasPosition, figure: str, *, player: str | None = None, limit: int = SEARCH_LIMIT
) -> Table:
    """Every stop of one figure over as many turns as the hand lasts, and the best route to each by net points.

    Parameters
    ----------
    position : Position or Game
        A game stands for its current position.
    figure : {"A", "B", "C"}
    player : str, optional
        A colour. By default, the player whose turn it is.
    limit : int
        The search gives up soon after it has tried this many moves and payments.

    Returns
    -------
    pandas.DataFrame
        A row for each `stop`, in the order of the path, with the best route's `net` (tiles `taken`, less `cards` and
        points `paid`), its `turns` and the `route`. `.routes` gives each route as turns in notation, and `.graph`
        joins the stops. `.complete` is False if the search met its limit: every route can still be played, but there
        may be better ones and more stops. `.assumes` says what it assumes.

    Raises
    ------
    ValueError
        If there is no such figure or player, or `limit` is not a positive whole number.
    TypeError
        If `position` is neither a position nor a game.

    Examples
    --------
    >>> import kit
    >>> kit.reach(kit.example("ships"), "A").routes[17]
    ['A ring, ride 9 white, ride 12 red, pay flag1, pay crown2 to white, pay olive to red']
    """
    found = find_stops(position_with_hand(position, player), figure, player, limit)
    return found.public("position", "player", "figure", "graph", "routes", "complete", "limit")


def find_stops(position: Position, figure: str, player: str | None = None, limit: int = SEARCH_LIMIT) -> Reach:
    seat, figure = position.player(player), one_of(figure, "a figure", FIGURES)
    limit = whole_number(limit, "limit", 1, 10**8)
    search = Search(Hops(position, seat.colour, figure), limit)
    stops = [
        Stop(place, search.best[place].points - seat.points, _stages(position, seat.colour, figure, search.best[place]))
        for place in position.path.places
        if place in search.best and place != search.origin
    ]
    return Reach(position, seat.colour, figure, tuple(stops), tuple(search.shortest.values()), search.complete, limit)


def _record(stop: Stop) -> tuple[object, ...]:
    hops = [stage.hop for stage in stop.stages]
    return (
        *(as_node(stop.place), stop.net, sum(hop.value for hop in hops), sum(len(hop.cards) for hop in hops)),
        *(stop.paid, len(hops), ", ".join(f"{' '.join(hop.cards)} to {hop.stop}" for hop in hops)),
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
            (hurdle.gap.first, way)
            for hurdle, way in zip(hop.crossing.hurdles, outlay.ways, strict=True)
            if len(hurdle.ways) > 1
        ]
        turn = write_actions((Advance(figure, hop.cards, tuple(choices), tuple(offers)),))
        stages.append(Stage(hop, sum(part.points for part in outlay.parts), turn))
        tiles = added(tiles, [hop.tile] if hop.tile else [])
    return tuple(stages)
