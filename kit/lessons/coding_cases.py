"""What each coding exercise is tried on: small cases that catch the usual mistakes, then positions from real games."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from functools import partial
from itertools import combinations, islice
from typing import Any, Final, NamedTuple

import networkx as nx

from kit.games.examples import example
from kit.games.game_text import parse
from kit.graphs.building import board_graph
from kit.graphs.cheapest import cheapest_crossing, route_graph
from kit.graphs.options import spendable
from kit.graphs.step_limits import run_limited
from kit.lessons.practice.games import random_game
from kit.rules.path import ATLANTIS, MAINLAND
from kit.rules.position import Position
from kit.rules.purse import cheapest_cover, purse_of
from kit.rules.settings import EXPANSIONS
from kit.rules.ways import cheapest_way
from kit.words.grammar import shortened
from kit.words.languages import words_cache
from kit.words.messages import say

Function = Callable[..., object]

_MOST_TILES, _MOST_CASES, _MOST_REFERENCE_CASES = 8, 70, 30


class Case(NamedTuple):
    """`name` stands for arguments that are too long to show."""

    arguments: tuple[Any, ...]
    expected: Any
    name: str = ""

    @property
    def graph(self) -> Any:
        """The first argument, if that is a graph."""
        return self.arguments[0] if self.arguments and isinstance(self.arguments[0], nx.Graph) else None


def _positions() -> Iterator[tuple[Position, str]]:
    """The worked examples first, since a failure there can be looked into."""
    for name in ("tolls", "ships", "both"):
        yield example(name).position, f'kit.example("{name}")'
    for seed in range(6):
        for position in random_game(EXPANSIONS, seed)[12::3]:
            yield position, say("a position from a random game")


def _paths() -> Iterator[tuple[Position, str]]:
    """Short paths that catch the usual mistakes, and then the real positions."""
    small = {
        say("a path with one gap"): "path: flag3 ~ olive5",
        say("a path with no gap"): "path: flag3 olive5",
        say("a path with a single tile"): "path: flag3",
        say("a path with water at both ends"): "path: ~ flag3 ~ ~ olive5 ~",
        say("a path with two ships in one gap"): "path: flag6 ~ olive7\nwhite ship: 2\nred ship: 2",
        say("a path with a bridge"): "path: flag6 ~ olive7 ~ ring2\nwhite bridge: 2",
        say("a path with three gaps"): "path: flag1 ~ olive7 ~ ring4 ~ crown3\nblue figures: 1, 3, 5",
    }
    for name, lines in small.items():
        yield parse("expansions: ships\nplayers: blue, white, red\n" + lines).position, name
    yield from _positions()


def _chain_cost() -> Iterator[Case]:
    for position, name in _paths():
        graph, told = board_graph(position), say("the board graph of {position}", position=name)
        yield Case((graph,), nx.dijkstra_path_length(graph, ATLANTIS, MAINLAND), told)


def _layered() -> Iterator[Case]:
    """What is expected is the least cost of each place."""
    for position, name in islice(_paths(), 12):
        chain = board_graph(position, land=False, simple=True)
        weights = [edge["weight"] for *_, edge in chain.edges(data=True)]
        for bridges in 1, 0, 2:
            costs = {place: sum(sorted(weights[:count], reverse=True)[bridges:]) for count, place in enumerate(chain)}
            yield Case((chain, bridges), costs, say("the chain of {position}", position=name) + f", {bridges}")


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
        if graph.number_of_edges() > 5:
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
    "layered": _layered,
    "improve": _improve,
    "dijkstra": _dijkstra,
    "least_payment": _least_payment,
}


@words_cache(8)
def cases_of(exercise: str) -> list[Case]:
    return _smallest_first(islice(CASES[exercise](), _MOST_CASES))


def _smallest_first(cases: Iterable[Case]) -> list[Case]:
    return sorted(cases, key=lambda case: 0 if case.graph is None else case.graph.number_of_edges())


def reference_cases(reference: Function, on: Callable[[Position], Any] | None) -> list[Case]:
    """What a teacher's own function answers, for the graph or the arguments that `on` makes of each position."""
    if on is not None and not callable(on):
        raise TypeError("`on` is a function from a position to a graph, such as kit.crossing_graph.")
    parameters = inspect.signature(reference).parameters.values()
    count = sum(each.default is each.empty and each.kind < each.VAR_POSITIONAL for each in parameters)
    cases = []
    for position, name in islice(_paths(), _MOST_REFERENCE_CASES):
        made = on(position) if on else board_graph(position, simple=True)
        if isinstance(made, nx.Graph):
            if not 1 <= count <= 3:
                raise TypeError("The reference takes (graph), (graph, source) or (graph, source, target).")
            made = (made, *list(made)[:1], *list(made)[-1:])[:count]
        elif not isinstance(made, tuple):
            raise TypeError(f"`on` gave a {type(made).__name__}. It must give a graph, or a tuple of the arguments.")
        graph_name = say("the graph of {position}", position=name)
        told = ", ".join(graph_name if isinstance(each, nx.Graph) else shortened(repr(each), 60) for each in made)
        expected, error, _ = run_limited(partial(reference, *deepcopy(made)))
        if error:
            raise ValueError(f"The reference itself fails on ({told}), with {type(error).__name__}: {error}") from error
        cases.append(Case(made, expected, told))
    return _smallest_first(cases)
