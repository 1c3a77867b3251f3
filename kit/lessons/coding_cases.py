"""What each coding exercise is tried on: small cases that catch the usual mistakes, then positions from real games."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any, Final, NamedTuple

import networkx as nx

from kit.games.examples import example
from kit.games.game_text import parse
from kit.graphs.building import board_graph
from kit.graphs.cheapest import cheapest_crossing, route_graph
from kit.graphs.options import spendable
from kit.lessons.practice.games import random_game
from kit.rules.path import ATLANTIS, MAINLAND
from kit.rules.position import Position
from kit.rules.purse import cheapest_cover, purse_of
from kit.rules.settings import EXPANSIONS
from kit.rules.ways import cheapest_way
from kit.words.messages import say

_MOST_TILES = 8


class Case(NamedTuple):
    """`name` stands for arguments that are too long to show."""

    arguments: tuple[Any, ...]
    expected: object
    name: str = ""


def _positions() -> Iterator[tuple[Position, str]]:
    """The worked examples first, since a failure there can be looked into."""
    for name in ("tolls", "ships", "both"):
        yield example(name).position, f'kit.example("{name}")'
    for seed in range(6):
        for position in random_game(EXPANSIONS, seed)[12::3]:
            yield position, say("a position from a random game")


def _chain_cost() -> Iterator[Case]:
    small = {
        say("a path with one gap"): "path: flag3 ~ olive5",
        say("a path with no gap"): "path: flag3 olive5",
        say("a path with a single tile"): "path: flag3",
        say("a path with water at both ends"): "path: ~ flag3 ~ ~ olive5 ~",
        say("a path with two ships in one gap"): "path: flag6 ~ olive7\nwhite ship: 2\nred ship: 2",
        say("a path with a bridge"): "path: flag6 ~ olive7 ~ ring2\nwhite bridge: 2",
    }
    start = "expansions: ships\nplayers: blue, white, red\n"
    paths = ((parse(start + lines).position, name) for name, lines in small.items())
    for source in paths, _positions():
        for position, name in source:
            graph = board_graph(position)
            yield Case(
                (graph,),
                nx.dijkstra_path_length(graph, ATLANTIS, MAINLAND),
                say("the board graph of {position}", position=name),
            )


def _dearest_first() -> Iterator[Case]:
    for costs in [2, 5, 1], [3, 3, 1, 3], [0, 4], [4], []:
        for pieces in 1, 0, 2, len(costs) + 1:
            yield Case((costs, pieces), min(map(sum, combinations(costs, max(0, len(costs) - pieces)))))
    for position, _ in _positions():
        plan = cheapest_crossing(position, "A", spend="all")
        yield Case(([cheapest_way(leg.standing).cost for leg in plan.gaps], len(plan.allowed)), plan.cost)


def _improve() -> Iterator[Case]:
    """What is expected is the labels afterwards."""
    for known, weight in ({}, 3), ({"B": 9}, 3), ({"B": 6}, 5), ({"B": 5}, 3), ({"B": 0}, 3), ({}, 0), ({"B": 3}, 0):
        labels = {"A": 2} | known
        yield Case((labels, "A", "B", weight), labels | {"B": min([2 + weight, *known.values()])})


def _dijkstra() -> Iterator[Case]:
    # In turn: a label improved, parallel edges either way round, labels of 0, a cycle, and nodes out of reach.
    for edges in "AB5 AC1 CB1 BD2", "AB1 AB4", "AB4 AB1", "AB0 AC0 CB3", "AC4 AB1 BA1 BC1 CD1", "AB2 CB1", "BA1":
        graph: nx.MultiDiGraph[Any] = nx.MultiDiGraph()
        graph.add_weighted_edges_from((edge[0], edge[1], int(edge[2])) for edge in edges.split())
        told = (say("{near}→{far} of {weight}", near=edge[0], far=edge[1], weight=edge[2]) for edge in edges.split())
        name = say("the edges {edges}; from A", edges=", ".join(told))
        yield Case((graph, "A"), nx.single_source_dijkstra_path_length(graph, "A"), name)
    for position, name in _positions():
        graph, source = route_graph(position, position.turn, "A", MAINLAND, spendable(position, "all"))
        if source in graph:
            expected = nx.single_source_dijkstra_path_length(graph, source)
            yield Case((graph, source), expected, say("the layered graph of {position}", position=name))


def _least_payment() -> Iterator[Case]:
    for values, dues in ([4, 6, 7, 4], (9, 8, 1, 12, 21, 0)), ([3, 7], (6, 7)), ([1, 1, 7, 1], (3,)), ([], (0,)):
        sums = [sum(some) for count in range(len(values) + 1) for some in combinations(values, count)]
        for due in dues:
            yield Case((values, due), min(total for total in sums if total >= due))
    for count, (position, _) in enumerate(_positions()):
        purse = purse_of(position.player().tiles[:_MOST_TILES], ())
        if len(purse.values) > 1:
            due = 1 + count * 5 % purse.points
            yield Case((list(purse.values), due), cheapest_cover(purse, due).points)


CASES: Final[dict[str, Callable[[], Iterator[Case]]]] = {
    "chain_cost": _chain_cost,
    "dearest_first": _dearest_first,
    "improve": _improve,
    "dijkstra": _dijkstra,
    "least_payment": _least_payment,
}
