"""Marking the graph lesson's coding exercises."""

import dis
import inspect
from collections.abc import Callable, Mapping
from copy import deepcopy
from itertools import islice
from numbers import Real
from typing import NamedTuple

from kit.lessons.coding_cases import CASES, Case
from kit.telling.markup import html
from kit.words.arguments import one_of
from kit.words.grammar import shortened
from kit.words.messages import say, say_n

Function = Callable[..., object]

_MOST_CASES = 70
# All that `...`, `pass` and `return ...` compile to.
_DOING_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


class Report(NamedTuple):
    """The mark for a coding exercise. It is true only if the function `passed`; `sentence` says why."""

    passed: bool
    sentence: str

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{'✓' if self.passed else '✗'} {self.sentence}"

    def _repr_html_(self) -> str:
        colour = "#14a04c" if self.passed else "#e58a2f"
        return str(html('<p style="border-left:4px solid {};padding:4px 10px">{}</p>', colour, self))


def check(function: Function) -> Report:
    """Which exercise it answers goes by its name. The report gives the first case that it gets wrong."""
    if not callable(function):
        raise TypeError("Pass the function itself, without calling it: lesson.check(chain_cost).")
    name = one_of(getattr(function, "__name__", function), "the name of a coding exercise", CASES)
    cases = list(islice(CASES[name](), _MOST_CASES))
    for case in cases:
        if fault := _fault(name, function, case):
            # In the search's exercise the learner writes only `improve`, so that is where to look.
            improve = _improve_called_by(function) if name == "dijkstra" else None
            return report if improve and not (report := check(improve)) else Report(False, fault)
    return Report(
        True,
        say_n(
            "{name} agrees with the kit on {n} case.",
            "{name} agrees with the kit on all {n} cases.",
            len(cases),
            name=name,
        ),
    )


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


def _fault(name: str, function: Function, case: Case) -> str:
    call, arguments = f"{name}({case.name or ', '.join(map(repr, case.arguments))})", deepcopy(case.arguments)
    unwritten = say("{name} is not written yet. Replace its ... with your code, and run the cell again.", name=name)
    try:
        answer = function(*arguments)
    except NotImplementedError:
        return unwritten
    except Exception as error:
        return say("{call} raised {error}", call=call, error=f"{type(error).__name__}: {error}")
    if (answer is None or answer is ...) and _is_blank(function):
        return unwritten
    if name == "improve":
        slots = {"call": call, "labels": arguments[0], "expected": case.expected}
        wrong = say("{call} leaves the labels as {labels}; they should be {expected}.", **slots)
        return "" if arguments[0] == case.expected else wrong
    if isinstance(answer, Real | Mapping) and answer == case.expected:
        return ""
    if isinstance(answer, Mapping) and isinstance(case.expected, Mapping):
        return _wrong_label(call, answer, case.expected)
    slots = {"call": call, "expected": shortened(repr(case.expected), 80)}
    if answer is ...:
        return say("{call} still reaches the ... that your code should replace; it should return {expected}.", **slots)
    if answer is None:
        return say(
            "{call} returns None; it should be {expected}. Does every way through your code end in a return?", **slots
        )
    return say("{call} returns {answer}; it should be {expected}.", answer=shortened(repr(answer), 80), **slots)


def _wrong_label(call: str, given: Mapping[object, object], expected: Mapping[object, object]) -> str:
    node = next(node for node in (*expected, *given) if given.get(node, ...) != expected.get(node, ...))
    slots = {"call": call, "node": str(node), "label": str(given.get(node)), "expected": str(expected.get(node))}
    if node not in given:
        return say("{call} gives the node {node} no label; it should be {expected}.", **slots)
    if node not in expected:
        return say("{call} gives the node {node} a label, but no path leads there.", **slots)
    return say("{call} gives the node {node} the label {label}; it should be {expected}.", **slots)
