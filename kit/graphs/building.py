"""The board as a graph, and the layered graph that also tracks the pieces left to spend."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

import networkx as nx

from kit.rules.path import Gap, Place
from kit.rules.pieces import BRIDGE, SHIP
from kit.rules.piles import removed
from kit.rules.position import HasPosition, Player, Position, position_of
from kit.rules.ways import FLIGHT, FLY, Way, toll_of, ways_over
from kit.words.arguments import some_of

WING: Final = "wing"
WINGS: Final = "wings"
SPENDABLE: Final = (BRIDGE, SHIP, WINGS)
LAND: Final = "land"

Spend = str | Iterable[str]
# A BRIDGE, a SHIP and a WING for each one held, in that order.
Pieces = tuple[str, ...]
State = tuple[Place, Pieces]


class Option(NamedTuple):
    """One way to get some figures over a gap: each figure's way, and the pieces that this uses up."""

    key: str
    ways: tuple[Way, ...]
    spends: Pieces = ()

    @property
    def cost(self) -> int:
        return sum(way.cost for way in self.ways)

    @property
    def fares(self) -> int:
        """The part of the cost that goes to opponents."""
        return sum(way.cost for way in self.ways if way.owner)


def spendable(player: Player, spend: Spend) -> Pieces:
    """The player's unplaced bridge, unplaced ship and collected wings, as far as `spend` allows them."""
    allowed = some_of(spend, "something to spend", (*SPENDABLE, WING, "all"))
    held = (*player.pieces_in_hand, *[WING] * len(player.wings))
    return tuple(
        piece for piece in held if "all" in allowed or piece in allowed or (piece == WING and WINGS in allowed)
    )


def options(ways: tuple[Way, ...], pieces: Pieces, figures: int = 1) -> Iterator[Option]:
    """The ways for this many figures to cross. A bridge or ship serves them all, a wing one of them."""
    for way in ways:
        yield Option(way.key, (way,) * figures)
    if not ways[0].cost:
        return
    for piece in (BRIDGE, SHIP):
        if piece in pieces:
            yield Option(f"place:{piece}", (Way(piece),) * figures, (piece,))
    for flights in range(1, min(figures, pieces.count(WING)) + 1):
        if flights == figures:
            yield Option(FLY, (FLIGHT,) * figures, (WING,) * flights)
            continue
        for way in ways:
            mixed = (FLIGHT,) * flights + (way,) * (figures - flights)
            yield Option(f"{FLY}:{flights}+{way.key}", mixed, (WING,) * flights)


def board_graph(position: Position | HasPosition, *, player: str | None = None) -> nx.MultiDiGraph[Place]:
    """Atlantis, each tile and the mainland, with one edge for each way over a gap that spends nothing.

    >>> import kit, networkx as nx
    >>> graph = kit.board_graph(kit.example("ships"))
    >>> {key: edge["weight"] for key, edge in graph[8][10].items()}
    {'toll': 4, 'ride:white': 2}
    >>> nx.dijkstra_path_length(graph, 1, 17)
    4
    """
    position = position_of(position)
    colour, path = position.player(player).colour, position.path
    graph: nx.MultiDiGraph[Place] = nx.MultiDiGraph(player=colour)
    for place in path.places:
        tile = path.top(place)
        graph.add_node(place, order=path.number(place), tile=str(tile or ""), value=tile.value if tile else 0)
    for near, far, gap in _links(position, path.places):
        if gap is None:
            graph.add_edge(near, far, LAND, weight=0, way=LAND)
            continue
        for way in ways_over(position, gap, colour):
            graph.add_edge(near, far, way.key, weight=way.cost, way=way.key, **_gap_attributes(position, gap))
    return graph


def crossing_graph(
    position: Position | HasPosition, *, player: str | None = None, spend: Spend = "all"
) -> nx.MultiDiGraph[State]:
    """The board once for each set of pieces left. Its nodes are (place, pieces left).

    Edges keyed `place:bridge`, `place:ship` and `fly` lead from one layer to another.

    >>> import kit, networkx as nx
    >>> graph = kit.crossing_graph(kit.example("tolls"))
    >>> nx.dijkstra_path_length(graph, (1, ("bridge",)), (17, ()))
    4
    """
    position = position_of(position)
    seat = position.player(player)
    pieces = spendable(seat, spend)
    return layered_graph(position, seat.colour, position.path.places, pieces, starts=[position.path.places[0]])


def layered_graph(
    position: Position, colour: str, places: Sequence[Place], pieces: Pieces, starts: Sequence[Place]
) -> nx.MultiDiGraph[State]:
    """The states that figures setting out from `starts` can reach, over these places in order.

    Between two neighbours in `places` there may be one gap at most.
    """
    graph: nx.MultiDiGraph[State] = nx.MultiDiGraph(player=colour)
    graph.add_node((places[0], pieces))
    setting_out = [position.path.number(start) for start in starts]
    layers = [pieces]
    for near, far, gap in _links(position, places):
        if gap is None:
            for left in layers:
                graph.add_edge((near, left), (far, left), LAND, weight=0, way=LAND, spent=0, fares=0)
            continue
        ways, attributes = ways_over(position, gap, colour), _gap_attributes(position, gap)
        figures = sum(start < gap.first for start in setting_out)
        reached: dict[Pieces, None] = {}
        for left in layers:
            for option in options(ways, left, figures):
                after = removed(left, option.spends)
                reached[after] = None
                edge = {"weight": option.cost, "way": option.key, "spent": len(option.spends), "fares": option.fares}
                graph.add_edge((near, left), (far, after), option.key, **edge, **attributes)
        layers = list(reached)
    return graph


def _links(position: Position, places: Sequence[Place]) -> Iterator[tuple[Place, Place, Gap | None]]:
    gap_after = {gap.first - 1: gap for gap in position.path.gaps}
    for near, far in pairwise(places):
        yield near, far, gap_after.get(position.path.number(near))


def _gap_attributes(position: Position, gap: Gap) -> dict[str, int]:
    return {"toll": toll_of(position, gap), "first": gap.first, "last": gap.last}
