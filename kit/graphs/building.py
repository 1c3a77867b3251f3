"""The board as a graph, and the layered graph that also tracks the pieces left to spend."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import Any, Final, Literal, overload

import networkx as nx

from kit.graphs.ends import as_node
from kit.graphs.node_layout import node_points
from kit.graphs.options import Pieces, Spend, cost_of, fares_of, figures_named, key_of, options, spendable, spent_by
from kit.rules.path import ATLANTIS, MAINLAND, Gap, Path, Place
from kit.rules.piles import removed
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.ways import toll_of, ways_over

LAND: Final = "land"

State = tuple[Place, Pieces]


@overload
def board_graph(
    position: Position | HasPosition, *, player: str | None = None, simple: Literal[False] = False, land: bool = True
) -> nx.MultiDiGraph[Place]: ...
@overload
def board_graph(
    position: Position | HasPosition, *, player: str | None = None, simple: bool, land: bool = True
) -> nx.DiGraph[Place]: ...
def board_graph(
    position: Position | HasPosition, *, player: str | None = None, simple: bool = False, land: bool = True
) -> nx.DiGraph[Place]:
    """Atlantis, each tile and the mainland, with one edge for each way over a gap that spends nothing.

    Parameters
    ----------
    position : Position or Game
    player : str, optional
        Whose prices these are. By default, the player whose turn it is.
    simple : bool
        Keep only the cheapest way over each gap, for the algorithms that take no multigraph.
    land : bool
        False keeps only the two ends and the shores of the gaps. Land is free, so the costs are the same.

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
    >>> graph = kit.board_graph(kit.example("both"))
    >>> {key: edge["weight"] for key, edge in graph[8][10].items()}
    {'toll': 4, 'ride:white': 2}
    >>> nx.dijkstra_path_length(graph, 1, 17)
    4
    >>> kit.board_graph(kit.example("both"), simple=True)[8][10]["way"]
    'ride:white'
    """
    position = position_of(position)
    colour, path = position.player(player).colour, position.path
    graph: nx.MultiDiGraph[Place] = nx.MultiDiGraph(player=colour)
    places = _places(path, land)
    for place, (point,) in node_points(path, places).items():
        tile = path.top(place)
        graph.add_node(
            place, order=path.number(place), tile=str(tile or ""), value=tile.value if tile else 0, pos=_pos(point)
        )
    for near, far, gap in _links(position, places):
        if gap is None:
            graph.add_edge(near, far, LAND, weight=0, way=LAND)
            continue
        for way in ways_over(position, gap, colour):
            graph.add_edge(near, far, way.key, weight=way.cost, way=way.key, **_gap_attributes(position, gap))
    return _simplified(graph, {}) if simple else graph


def crossing_graph(
    position: Position | HasPosition,
    *,
    player: str | None = None,
    spend: Spend = "all",
    simple: bool = False,
    figures: str | Iterable[str] | None = None,
    land: bool = True,
) -> nx.DiGraph[Any]:
    """The board once for each set of pieces left to spend.

    Parameters
    ----------
    position : Position or Game
    player : str, optional
        Whose prices and pieces these are. By default, the player whose turn it is.
    spend : str or list of str
        The names of pieces, and "wings"; or "all".
    simple : bool
        Keep only the cheapest edge between two nodes, and let every path run from the one node "atlantis" to the
        one node "mainland".
    figures : str or list of str, optional
        "all", or some of "A", "B" and "C". Each gap then costs what those of them that are behind it would pay
        together, and one that they have all passed is land. By default, one figure sets out from Atlantis.
    land : bool
        False keeps only the two ends and the shores of the gaps. Land is free, so the costs are the same.

    Returns
    -------
    networkx.MultiDiGraph, or networkx.DiGraph if `simple`
        A node is (place, pieces left), with `pos` (a point for `networkx.draw`). The edges are those of
        `board_graph`, and those such as `place:bridge` and `fly`, which lead from one layer to another.

    Raises
    ------
    ValueError
        If `player` is not in the game, or `spend` or `figures` names something else.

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
    >>> three = kit.crossing_graph(kit.example("tolls"), figures="all", land=False, simple=True)
    >>> len(three), nx.dijkstra_path_length(three, "atlantis", "mainland")
    (15, 10)
    """
    position = position_of(position)
    seat, path = position.player(player), position.path
    places, pieces = _places(path, land), spendable(position, spend, seat.colour)
    starts = [ATLANTIS] if figures is None else [seat.place_of(letter) for letter in figures_named(figures)]
    layers = layered_graph(position, seat.colour, places, pieces, starts)
    lanes = sorted(dict.fromkeys(left for _, left in layers), key=len, reverse=True)
    points = node_points(path, places, len(lanes))
    graph: nx.MultiDiGraph[State] = nx.MultiDiGraph(player=seat.colour)
    graph.add_nodes_from((state, {"pos": _pos(points[state[0]][lanes.index(state[1])])}) for state in layers)
    for near, far, key, edge in layers.edges(keys=True, data=True):
        graph.add_edge(near, far, key, **edge)
    ends = {state: state[0] for state in graph if state[0] in (ATLANTIS, MAINLAND)}
    return _simplified(graph, ends) if simple else graph


def _places(path: Path, land: bool) -> list[Place]:
    shores = {ATLANTIS, MAINLAND, *(space for gap in path.gaps for space in (gap.first - 1, gap.last + 1))}
    return [as_node(place) for place in path.places if land or place in shores]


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
        figures = sum(start < gap.first for start in setting_out) if gap else 0
        if gap is None or not figures:
            for left in layers:
                graph.add_edge((near, left), (far, left), LAND, weight=0, way=LAND, spent=0, fares=0)
            continue
        attributes = _gap_attributes(position, gap)
        reached: dict[Pieces, None] = {}
        for left in layers:
            for ways in options(position, gap, colour, left, figures):
                key, spent = key_of(ways), spent_by(ways)
                after = removed(left, spent)
                reached[after] = None
                edge = {"weight": cost_of(ways), "way": key, "spent": len(spent), "fares": fares_of(ways)}
                graph.add_edge((near, left), (far, after), key, **edge, **attributes)
        layers = list(reached)
    return graph


def _links(position: Position, places: Sequence[Place]) -> Iterator[tuple[Place, Place, Gap | None]]:
    gap_after = {gap.first - 1: gap for gap in position.path.gaps}
    for near, far in pairwise(places):
        yield near, far, gap_after.get(position.path.number(near))


def _gap_attributes(position: Position, gap: Gap) -> dict[str, int]:
    return {"toll": toll_of(position, gap), "first": gap.first, "last": gap.last}
