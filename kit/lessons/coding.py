"""The graph lesson's coding exercises. A learner's function is run on many cases, and compared with the kit."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import islice
from typing import Any, Final, NamedTuple

import networkx as nx

from kit.games.examples import example
from kit.graphs.building import board_graph, spendable
from kit.graphs.cheapest import cheapest_crossing, route_graph
from kit.lessons.practice.games import random_game
from kit.rules.path import ATLANTIS, MAINLAND
from kit.rules.position import Position
from kit.rules.purse import cheapest_cover, purse_of
from kit.rules.settings import EXPANSIONS
from kit.rules.ways import cheapest_way
from kit.telling.markup import text
from kit.words.arguments import one_of
from kit.words.grammar import shortened

_CASES = 60
_MOST_TILES = 8


class Case(NamedTuple):
    """`shown` is the arguments as the learner would type them."""

    arguments: tuple[Any, ...]
    expected: object
    shown: str


class Report(NamedTuple):
    passed: bool
    sentence: str

    def __repr__(self) -> str:
        return f"{'✓' if self.passed else '✗'} {self.sentence}"

    def _repr_html_(self) -> str:
        style = f"border-left:4px solid {'#14a04c' if self.passed else '#e58a2f'};padding:4px 10px"
        return f'<p style="{style}">{text(self)}</p>'


def _positions() -> Iterator[tuple[Position, str]]:
    """The worked examples first, since a failure there can be looked into."""
    for name in ("tolls", "ships", "both"):
        yield example(name).position, f'kit.example("{name}")'
    for seed in range(6):
        for position in random_game(EXPANSIONS, seed)[12::3]:
            yield position, "a position from a random game"


def _chain_cost() -> Iterator[Case]:
    for position, name in _positions():
        graph = board_graph(position)
        yield Case((graph,), nx.dijkstra_path_length(graph, ATLANTIS, MAINLAND), f"the board graph of {name}")


def _dearest_first() -> Iterator[Case]:
    for position, _ in _positions():
        plan = cheapest_crossing(position, "A", spend="all")
        costs = [cheapest_way(leg.standing).cost for leg in plan.gaps]
        yield Case((costs, len(plan.allowed)), plan.cost, f"{costs}, {len(plan.allowed)}")


def _dijkstra() -> Iterator[Case]:
    for position, name in _positions():
        graph, source = route_graph(position, position.turn, "A", MAINLAND, spendable(position.player(), "all"))
        if source in graph:
            expected = dict(nx.single_source_dijkstra_path_length(graph, source))
            yield Case((graph, source), expected, f"the layered graph of {name}")


def _least_payment() -> Iterator[Case]:
    for count, (position, _) in enumerate(_positions()):
        purse = purse_of(position.player().tiles[:_MOST_TILES], ())
        if len(purse.values) > 1:
            due = 1 + count * 5 % purse.points
            yield Case((list(purse.values), due), cheapest_cover(purse, due).points, f"{list(purse.values)}, {due}")


EXERCISES: Final[dict[str, Callable[[], Iterator[Case]]]] = {
    "chain_cost": _chain_cost,
    "dearest_first": _dearest_first,
    "dijkstra": _dijkstra,
    "least_payment": _least_payment,
}


def check(function: Callable[..., object]) -> Report:
    """Which exercise it answers goes by its name. The report gives the first case that it gets wrong."""
    if not callable(function):
        raise TypeError("Pass the function itself, without calling it: lesson.check(chain_cost).")
    name = one_of(getattr(function, "__name__", function), "the name of a coding exercise", EXERCISES)
    cases = list(islice(EXERCISES[name](), _CASES))
    for case in cases:
        call = f"{name}({case.shown})"
        try:
            answer = function(*deepcopy(case.arguments))
        except Exception as error:
            return Report(False, f"{call} raised {type(error).__name__}: {error}")
        if answer is None or answer is ...:
            return Report(False, f"{name} returns nothing yet. Replace the ... with your code, and run the cell again.")
        if answer != case.expected:
            return Report(False, f"{call} {_difference(answer, case.expected)}.")
    return Report(True, f"{name} agrees with the kit on all {len(cases)} cases.")


def _difference(answer: object, expected: object) -> str:
    if isinstance(answer, dict) and isinstance(expected, dict):
        for node, label in expected.items():
            if answer.get(node) != label:
                given = f"the label {answer[node]}" if node in answer else "no label"
                return f"gives the node {node} {given}; it should be {label}"
    return f"returns {shortened(repr(answer), 80)}; it should be {shortened(repr(expected), 80)}"
