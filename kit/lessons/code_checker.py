"""Marking a function: against the kit for the graph lesson's exercises, or against a teacher's own."""

import dis
import inspect
from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial
from math import inf
from numbers import Real
from typing import Any, NamedTuple

import networkx as nx

from kit.graphs.step_limits import run_limited
from kit.graphs.true_answers import agree, first_difference, path_cost
from kit.lessons.coding_cases import CASES, Case, Function, cases_of, reference_cases
from kit.telling.markup import html
from kit.words.arguments import one_of
from kit.words.grammar import sentences, shortened
from kit.words.messages import say, say_n

# All that `...`, `pass` and `return ...` compile to.
_DOING_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


class _Mark(NamedTuple):
    passed: bool
    sentence: str


class Report(_Mark):
    """The mark for a function. It is true only if that `passed`; `sentence` says why."""

    # Makes the trace of the case that failed, if that has a graph.
    watch: Callable[[], Any] | None = None

    def trace(self) -> Any:
        """The function at work on the case that it got wrong, as `kit.trace` shows it."""
        if self.watch is None:
            raise ValueError(say("There is nothing to watch: only a function that went wrong on a graph has a trace."))
        return self.watch()

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        offer = say("To watch it on this case, add .trace() to the check.") if self.watch else ""
        return sentences("✓" if self.passed else "✗", self.sentence, offer)

    def _repr_html_(self) -> str:
        colour = "#14a04c" if self.passed else "#e58a2f"
        return str(html('<p style="border-left:4px solid {};padding:4px 10px">{}</p>', colour, self))


def check(
    function: Function, against: Function | str | None, on: Callable[..., Any] | None, trace: Callable[..., Any]
) -> Report:
    """The report gives the first case that it gets wrong. Graphs are tried from the smallest up."""
    if not callable(function):
        raise TypeError("Pass the function itself, without calling it: lesson.check(chain_cost).")
    name = getattr(function, "__name__", type(function).__name__)
    if callable(against):
        exercise, cases = "", reference_cases(against, on)
    elif on is not None:
        raise TypeError("`on` makes the cases for a function of your own. Pass that too, as against=reference.")
    else:
        exercise = one_of(name if against is None else against, "the name of a coding exercise", CASES)
        cases = cases_of(exercise)
    for case in cases:
        if not (fault := _fault(name, function, case, exercise)):
            continue
        # Where the search calls an `improve` of the learner's, that is the first place to look.
        improve = _improve_called_by(function) if exercise == "dijkstra" else None
        inner = check(improve, None, None, trace) if improve else None
        report = Report(False, fault if inner is None or inner else inner.sentence)
        if case.graph is not None and exercise != "layered" and not _is_blank(improve or function):
            report.watch = partial(_watched, trace, function, case)
        return report
    if exercise:
        return Report(
            True,
            say_n(
                "{name} agrees with the kit on {n} case.",
                "{name} agrees with the kit on all {n} cases.",
                len(cases),
                name=name,
            ),
        )
    return Report(
        True,
        say_n(
            "{name} gives the right answer on {n} case.",
            "{name} gives the right answer on all {n} cases.",
            len(cases),
            name=name,
        ),
    )


def _watched(trace: Callable[..., Any], function: Function, case: Case) -> Any:
    return trace(function, *deepcopy(case.arguments))


def _improve_called_by(function: Function) -> Function | None:
    """Unless the learner has given it another name or other arguments."""
    if not inspect.isfunction(function):
        return None
    names = inspect.getclosurevars(function)
    found = {**names.globals, **names.nonlocals}.get("improve")
    return (
        found if inspect.isfunction(found) and (found.__name__, found.__code__.co_argcount) == ("improve", 4) else None
    )


def _is_blank(function: Function) -> bool:
    return inspect.isfunction(function) and {each.opname for each in dis.get_instructions(function)} <= _DOING_NOTHING


def _fault(name: str, function: Function, case: Case, exercise: str) -> str:
    call, arguments = f"{name}({case.name or ', '.join(map(repr, case.arguments))})", deepcopy(case.arguments)
    answer, error, is_endless = run_limited(lambda: function(*arguments))
    if isinstance(error, NotImplementedError) or (
        (answer is None or answer is ...) and not error and _is_blank(function)
    ):
        return say("{name} is not written yet. Replace its ... with your code, and run the cell again.", name=name)
    if is_endless:
        return say("{call} did not end, and was stopped. Does every loop come nearer to its end?", call=call)
    if exercise == "improve":
        return _unimproved(call, function, case, arguments[0], error)
    if error:
        return say("{call} raised {error}", call=call, error=shortened(f"{type(error).__name__}: {error}", 200))
    if exercise == "layered" and isinstance(answer, nx.Graph):
        return _wrong_layers(call, answer, case)
    if exercise != "layered" and _is_right(answer, case.expected, case.graph):
        return ""
    if isinstance(answer, Mapping) and isinstance(case.expected, Mapping):
        return _wrong_label(call, answer, case.expected, case.graph)
    expected = say("a networkx graph") if exercise == "layered" else _told(case.expected)
    if answer is ...:
        fault = say(
            "{call} still reaches the ... that your code should replace; it should return {expected}.",
            call=call,
            expected=expected,
        )
    elif answer is None:
        fault = say(
            "{call} returns None; it should be {expected}. Does every way through your code end in a return?",
            call=call,
            expected=expected,
        )
    else:
        fault = say(
            "{call} returns {answer}; it should be {expected}.", call=call, answer=_told(answer), expected=expected
        )
    return fault


def _told(value: object) -> str:
    return shortened(repr(_edges(value) if isinstance(value, nx.Graph) else value), 80)


def _edges(graph: Any) -> list[tuple[Any, ...]]:
    ordered = (
        (ends if graph.is_directed() else sorted(ends, key=repr), weight)
        for *ends, weight in graph.edges(data="weight")
    )
    return sorted(
        ((*ends, weight) for ends, weight in ordered), key=lambda edge: repr(edge[:2]) + f"{edge[2] or 0:020.9f}"
    )


def _is_right(answer: Any, expected: Any, graph: Any) -> bool:
    """Any path that is as cheap as the one expected will do, and a list is as good as a tuple."""
    if isinstance(expected, Real):
        return agree(answer, expected)
    if isinstance(expected, Mapping):
        return isinstance(answer, Mapping) and not _wrong_keys(answer, expected, graph)
    if isinstance(expected, nx.Graph):
        return isinstance(answer, nx.Graph) and set(answer) == set(expected) and _edges(answer) == _edges(expected)
    if isinstance(expected, list | tuple) and isinstance(answer, list | tuple):
        if graph is not None and (cost := path_cost(graph, expected)) is not None:
            return agree(path_cost(graph, answer), cost) and (answer[0], answer[-1]) == (expected[0], expected[-1])
        return len(answer) == len(expected) and all(
            _is_right(*pair, graph) for pair in zip(answer, expected, strict=True)
        )
    if hasattr(answer, "tolist") or hasattr(expected, "tolist"):
        answer, expected = (each.tolist() if hasattr(each, "tolist") else each for each in (answer, expected))
        return _is_right(answer, expected, graph)
    return (answer == expected) is True


def _wrong_keys(given: Mapping[Any, Any], expected: Mapping[Any, Any], graph: Any) -> list[Any]:
    if all(label is None or isinstance(label, Real) for label in expected.values()):
        return first_difference(given, expected)
    return [key for key in (*expected, *given) if not _is_right(given.get(key, ...), expected.get(key, ...), graph)]


def _wrong_label(call: str, given: Mapping[Any, Any], expected: Mapping[Any, Any], graph: Any) -> str:
    node = _wrong_keys(given, expected, graph)[0]
    slots = {"call": call, "node": str(node), "label": _told(given.get(node)), "expected": _told(expected.get(node))}
    if node not in given:
        return say("{call} gives the node {node} no label; it should be {expected}.", **slots)
    if node not in expected:
        return say("{call} gives the node {node} a label, but no path leads there.", **slots)
    return say("{call} gives the node {node} the label {label}; it should be {expected}.", **slots)


def _unimproved(call: str, function: Function, case: Case, labels: Any, error: BaseException | None) -> str:
    """A node that has no label yet may be missing, or may be at infinity. `improve` need only know one of the two."""
    given, near, far, weight = case.arguments
    at_infinity = {far: inf} | given
    run_limited(lambda: function(at_infinity, near, far, weight))
    if case.expected in (labels, at_infinity):
        return ""
    if error:
        return say("{call} raised {error}", call=call, error=f"{type(error).__name__}: {error}")
    return say(
        "{call} leaves the labels as {labels}; they should be {expected}.",
        call=call,
        labels=labels,
        expected=case.expected,
    )


def _wrong_layers(call: str, graph: Any, case: Case) -> str:
    """Any graph will do in which each place costs what it should, in the cheapest of its layers."""
    start = "atlantis", case.arguments[1]
    if start not in graph:
        return say("{call} has no node {node}, where every path starts.", call=call, node=repr(start))
    costs, error, _ = run_limited(lambda: nx.single_source_dijkstra_path_length(graph, start))
    if error:
        return say("In {call}, a weight is negative or is no number.", call=call)
    for place, right in case.expected.items():
        cost = min(
            (cost for node, cost in costs.items() if isinstance(node, tuple) and node[:1] == (place,)), default=inf
        )
        if not agree(cost, right):
            slots = {"call": call, "place": repr(place), "cost": cost, "expected": right}
            return say("In {call}, the cheapest path to {place} costs {cost}; it should cost {expected}.", **slots)
    return ""
