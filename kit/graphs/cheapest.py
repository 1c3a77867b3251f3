"""The cheapest crossing and the cheapest evacuation: Dijkstra's search on the layered graph."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import networkx as nx

from kit.graphs.building import LAND, State, layered_graph
from kit.graphs.ends import as_node
from kit.graphs.options import Pieces, Spend, spendable
from kit.graphs.plans import Plan, leg_over
from kit.rules.path import ATLANTIS, MAINLAND, Place, place_name
from kit.rules.pieces import FIGURES
from kit.rules.position import HasPosition, Position, position_of
from kit.words.arguments import one_of, whole_number
from kit.words.messages import say

_TIE_BREAK = 1_000


def cheapest_crossing(
    position: Position | HasPosition,
    figure: str,
    *,
    to: Place = MAINLAND,
    player: str | None = None,
    spend: Spend = (),
) -> Plan:
    """The fewest points that take one figure to a place, on the path as it lies and whatever its cards.

    Parameters
    ----------
    position : Position or Game
    figure : str
        "A", "B" or "C".
    to : int or str
        A space with a tile, or "mainland".
    player : str, optional
        By default, the player whose turn it is.
    spend : str or list of str
        What may be used up: the names of pieces, such as "bridge", and "wings"; or "all". By default nothing.

    Returns
    -------
    Plan
        With `.cost`, `.path`, `.gaps`, `.spent` and `.paid`. Ties spend the fewest pieces, then pay opponents least.

    Raises
    ------
    ValueError
        For an unknown figure, player or piece, or if `to` is water or behind the figure.

    Examples
    --------
    >>> import kit
    >>> game = kit.example("both")
    >>> kit.cheapest_crossing(game, "A", to=17).cost, kit.cheapest_crossing(game, "A", to=17, spend="all").cost
    (4, 0)
    >>> kit.cheapest_crossing(game, "A", to=5).path
    [1, 2, 3, 5]
    """
    position = position_of(position)
    seat, figure = position.player(player), one_of(figure, "a figure", FIGURES)
    to = destination(position, seat.place_of(figure), to)
    return cheapest_plan(position, seat.colour, (figure,), to, spendable(position, spend, seat.colour))


def cheapest_evacuation(position: Position | HasPosition, *, player: str | None = None, spend: Spend = ()) -> Plan:
    """The fewest points that take all of a player's figures to the mainland.

    A piece serves every figure behind it, a wing one figure.

    Parameters
    ----------
    position : Position or Game
    player : str, optional
        By default, the player whose turn it is.
    spend : str or list of str
        What may be used up: the names of pieces, such as "bridge", and "wings"; or "all". By default nothing.

    Returns
    -------
    Plan
        As from `cheapest_crossing`. Its `.path` starts at the hindmost figure.

    Raises
    ------
    ValueError
        For an unknown player or piece.

    Examples
    --------
    >>> import kit
    >>> kit.cheapest_evacuation(kit.example("tolls"), spend="bridge").cost
    10
    """
    position = position_of(position)
    seat = position.player(player)
    return cheapest_plan(position, seat.colour, FIGURES, MAINLAND, spendable(position, spend, seat.colour))


def hindmost(position: Position, colour: str) -> str:
    seat = position.player(colour)
    return min(FIGURES, key=lambda letter: position.path.number(seat.place_of(letter)))


def destination(position: Position, origin: Place, to: Place) -> Place:
    """`to` as a place, if a figure at `origin` could be there."""
    path = position.path
    if isinstance(to, str) and not to.strip().isdecimal():
        to = one_of(to, "a space number or a place", (MAINLAND, ATLANTIS))
    else:
        to = whole_number(int(to) if isinstance(to, str) else to, "The space", 1, len(path))
        if not path.top(to):
            raise ValueError(say("Space {space} is water. Choose a space with a tile, or 'mainland'.", space=to))
    if path.number(to) < path.number(origin):
        raise ValueError(
            say("The figure is on {origin} and cannot go back to {to}.", origin=place_name(origin), to=place_name(to))
        )
    return to


def route_graph(
    position: Position, colour: str, figures: Sequence[str], to: Place, pieces: Pieces
) -> tuple[nx.MultiDiGraph[State], State]:
    """The layered graph of one journey, and its first node. Land is free, so only the shores are kept."""
    starts = [position.player(colour).place_of(figure) for figure in figures]
    origin = min(starts, key=position.path.number)
    shores = [space for gap in position.path.gaps_between(origin, to) for space in (gap.first - 1, gap.last + 1)]
    places = list(dict.fromkeys(map(as_node, [origin, *shores, to])))
    return layered_graph(position, colour, places, pieces, starts), (places[0], pieces)


def edge_rank(edge: dict[str, Any]) -> int:
    """What a search minimises. A point outweighs all the pieces, and a piece all the fares, so those break ties."""
    return int((edge["weight"] * _TIE_BREAK + edge["spent"]) * _TIE_BREAK + edge["fares"])


def cheapest_plan(position: Position, colour: str, figures: Sequence[str], to: Place, pieces: Pieces) -> Plan:
    graph, source = route_graph(position, colour, figures, to, pieces)
    previous, distances = nx.dijkstra_predecessor_and_distance(
        graph, source, weight=lambda near, far, parallel: min(map(edge_rank, parallel.values()))
    )
    far = min((state for state in distances if state[0] == to), key=distances.__getitem__)
    steps = []
    while far != source:
        near = previous[far][0]
        steps.append((near, min(graph[near][far].values(), key=edge_rank)["way"]))
        far = near
    return plan_along(position, colour, figures, to, pieces, steps[::-1])


def plan_along(
    position: Position,
    colour: str,
    figures: Sequence[str],
    to: Place,
    pieces: Pieces,
    steps: Sequence[tuple[State, str]],
) -> Plan:
    """The plan that follows a path of `route_graph`, given as each node with the key of the edge leaving it."""
    seat, path = position.player(colour), position.path
    gap_after = {gap.first - 1: gap for gap in path.gaps}
    legs = []
    for (shore, _), key in steps:
        if key == LAND:
            continue
        gap = gap_after[path.number(shore)]
        crossers = tuple(figure for figure in figures if path.number(seat.place_of(figure)) < gap.first)
        legs.append(leg_over(position, gap, colour, crossers, pieces, key))
    return Plan(position, colour, tuple(figures), to, tuple(legs), pieces)
