"""The board as a graph, and the layered graph that also tracks the pieces left to spend."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import Any, Final, Literal, NamedTuple, overload

import networkx as nx

from kit.graphs.node_layout import node_points
from kit.rules.path import ATLANTIS, MAINLAND, Gap, Place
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
    """The player's unplaced bridges and ships and collected wings, as far as `spend` allows them."""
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


@overload
def board_graph(
    position: Position | HasPosition, *, player: str | None = None, simple: Literal[False] = False
) -> nx.MultiDiGraph[Place]: ...
@overload
def board_graph(position: Position | HasPosition, *, player: str | None = None, simple: bool) -> nx.DiGraph[Place]: ...
def board_graph(
    position: Position | HasPosition, *, player: str | None = None, simple: bool = False
) -> nx.DiGraph[Place]:
    """Atlantis, each tile and the mainland, with one edge for each way over a gap that spends nothing.

    Parameters
    ----------
    position : Position or Game
    player : str, optional
        Whose prices these are. By default, the player whose turn it is.
    simple : bool
        Keep only the cheapest way over each gap, for the algorithms that take no multigraph.

    Returns
    -------
    networkx.MultiDiGraph, or networkx.DiGraph if `simple`
        A node is a place, with `order`, `tile`, `value` and `pos` (a point for `networkx.draw`). An edge has its
        `weight` and `way`, which is also its key, and over a gap also `toll`, `first` and `last`.

    Raises
    ------
    ValueError
        If `player` is not in the game.

    Examples
    --------
    >>> import kit, networkx as nx
    >>> graph = kit.board_graph(kit.example("ships"))
    >>> {key: edge["weight"] for key, edge in graph[8][10].items()}
    {'toll': 4, 'ride:white': 2}
    >>> nx.dijkstra_path_length(graph, 1, 17)
    4
    >>> kit.board_graph(kit.example("ships"), simple=True)[8][10]["way"]
    'ride:white'
    """
    position = position_of(position)
    colour, path = position.player(player).colour, position.path
    graph: nx.MultiDiGraph[Place] = nx.MultiDiGraph(player=colour)
    for place, (point,) in node_points(path).items():
        tile = path.top(place)
        graph.add_node(
            place, order=path.number(place), tile=str(tile or ""), value=tile.value if tile else 0, pos=_pos(point)
        )
    for near, far, gap in _links(position, path.places):
        if gap is None:
            graph.add_edge(near, far, LAND, weight=0, way=LAND)
            continue
        for way in ways_over(position, gap, colour):
            graph.add_edge(near, far, way.key, weight=way.cost, way=way.key, **_gap_attributes(position, gap))
    return _simplified(graph, {}) if simple else graph


def crossing_graph(
    position: Position | HasPosition, *, player: str | None = None, spend: Spend = "all", simple: bool = False
) -> nx.DiGraph[Any]:
    """The board once for each set of pieces left to spend.

    Parameters
    ----------
    position : Position or Game
    player : str, optional
        Whose prices and pieces these are. By default, the player whose turn it is.
    spend : str or list of str
        Any of "bridge", "ship" and "wings", or "all".
    simple : bool
        Keep only the cheapest edge between two nodes, and let every path run from the one node "atlantis" to the
        one node "mainland".

    Returns
    -------
    networkx.MultiDiGraph, or networkx.DiGraph if `simple`
        A node is (place, pieces left), with `pos` (a point for `networkx.draw`). The edges are those of
        `board_graph`, and `place:bridge`, `place:ship` and `fly`, which lead from one layer to another.

    Raises
    ------
    ValueError
        If `player` is not in the game, or `spend` names something else.

    Examples
    --------
    >>> import kit, networkx as nx
    >>> graph = kit.crossing_graph(kit.example("tolls"))
    >>> nx.dijkstra_path_length(graph, (1, ("bridge",)), (17, ()))
    4
    >>> simple = kit.crossing_graph(kit.example("tolls"), simple=True)
    >>> paths = nx.shortest_simple_paths(simple, "atlantis", "mainland", "weight")
    >>> [nx.path_weight(simple, path, "weight") for path in paths]
    [4, 5, 7, 8]
    """
    position = position_of(position)
    seat, path = position.player(player), position.path
    layers = layered_graph(position, seat.colour, path.places, spendable(seat, spend), starts=[ATLANTIS])
    lanes = sorted(dict.fromkeys(left for _, left in layers), key=len, reverse=True)
    points = node_points(path, len(lanes))
    graph: nx.MultiDiGraph[State] = nx.MultiDiGraph(player=seat.colour)
    graph.add_nodes_from((state, {"pos": _pos(points[state[0]][lanes.index(state[1])])}) for state in layers)
    for near, far, key, edge in layers.edges(keys=True, data=True):
        graph.add_edge(near, far, key, **edge)
    ends = {state: state[0] for state in graph if state[0] in (ATLANTIS, MAINLAND)}
    return _simplified(graph, ends) if simple else graph


def _pos(point: tuple[float, float]) -> tuple[float, float]:
    from kit.graphs.writable import Point

    return Point(point)


def _simplified(graph: nx.MultiDiGraph[Any], renamed: Mapping[Any, Place]) -> nx.DiGraph[Any]:
    """With the cheapest of each set of parallel edges. At equal cost that is the first, which pays the bank."""
    simple: nx.DiGraph[Any] = nx.DiGraph(**graph.graph)
    for node, data in graph.nodes(data=True):
        if renamed.get(node, node) not in simple:
            simple.add_nodes_from([(renamed.get(node, node), data)])
    for near, neighbours in graph.adjacency():
        for far, parallel in neighbours.items():
            cheapest = min(parallel.values(), key=itemgetter("weight"))
            simple.add_edge(renamed.get(near, near), renamed.get(far, far), **cheapest)
    return simple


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
