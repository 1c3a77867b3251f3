"""Watching a search without changing it.

It runs on a copy of the graph whose adjacency reports each read. Whenever the reads pass to another node, its
variables are looked through for dicts from nodes to numbers, any of which may be its labels.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Container, Hashable, ItemsView, Iterator, KeysView, Mapping, ValuesView
from dataclasses import dataclass, field
from numbers import Real
from types import CodeType, FrameType
from typing import TYPE_CHECKING, Any, Final

from kit.graphs.step_limits import Outcome, run_limited

if TYPE_CHECKING:
    import networkx as nx

MOST_STEPS: Final = 2000
# The lines of this module do not count against the search.
_IS_NOT_TRACED: Final = True
# What networkx reads for these is no part of a search.
_CHORES: Final = re.compile(r"topological|Degree|copy|reverse|to_(un)?directed|is_negatively_weighted|is_weighted")

Labels = dict[Hashable, Any]


@dataclass
class Step:
    """Reads from one node's edges, one after another. The first step of all has no node: it is the start."""

    node: Hashable = None
    # False if it goes on with a node that it has expanded before, as a recursion does.
    expands: bool = False
    # The neighbours read, in order. They lie before the node if the search `goes_back`.
    read: list[Hashable] = field(default_factory=list)
    goes_back: bool = False
    # What each dict that may hold the labels held afterwards.
    dicts: dict[Hashable, Labels] = field(default_factory=dict)

    @property
    def links(self) -> list[tuple[Hashable, Hashable]]:
        return [(other, self.node) if self.goes_back else (self.node, other) for other in self.read]


class _Neighbours(dict[Hashable, Any]):
    """One node's neighbours. `report` is told of each that is read, and of None when a pass over them begins."""

    report: Callable[[Hashable], None]

    def __iter__(self) -> Iterator[Hashable]:
        self.report(None)
        for neighbour in super().__iter__():
            self.report(neighbour)
            yield neighbour

    def __getitem__(self, neighbour: Hashable) -> Any:
        edge = super().__getitem__(neighbour)
        self.report(neighbour)
        return edge

    # A dict's own views would read past the two methods above.
    def keys(self) -> Any:
        return KeysView(self)

    def values(self) -> Any:
        return ValuesView(self)

    def items(self) -> Any:
        return ItemsView(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (list(super().items()),)


class Recording:
    """Making one runs `search(graph, *arguments, **options)`."""

    def __init__(
        self, search: Callable[..., Any], graph: nx.Graph[Any], arguments: tuple[Any, ...], options: Mapping[str, Any]
    ) -> None:
        self.steps = [Step()]
        # Whether it went on past `MOST_STEPS`. The last step then holds the labels with which it ended.
        self.is_cut = False
        self._nodes = set(graph)
        self._expanded: set[Hashable] = set()
        self._dicts: dict[Hashable, Mapping[Any, Any]] = {}
        self._recursive: set[CodeType] = set()
        self._root: FrameType | None = sys._getframe()  # noqa: SLF001
        watched = self._watched(graph)
        try:
            self.outcome = run_limited(lambda: search(watched, *arguments, **options), self._returned)
        except KeyboardInterrupt as error:
            self.outcome = Outcome(error=error)
        self._root, result = None, self.outcome.result
        for index, part in enumerate(result if isinstance(result, tuple) else (result,)):
            if isinstance(part, Mapping):
                self._dicts["result", index] = part
        self._close_step()

    def _watched(self, graph: nx.Graph[Any]) -> nx.Graph[Any]:
        copy = graph.copy()
        for name in ("_succ", "_pred") if graph.is_directed() else ("_adj",):
            own, original = getattr(copy, name), getattr(graph, name)
            for node in own:
                # In the original's order, which decides ties.
                own[node] = _Neighbours({other: own[node][other] for other in original[node]})
                own[node].report = lambda other, node=node, back=name == "_pred": self._read(node, other, back)
        return copy

    def _frames(self) -> Iterator[FrameType]:
        """Those of the search, from the innermost out."""
        frame: FrameType | None = sys._getframe(1)  # noqa: SLF001
        while frame and frame is not self._root:
            if not frame.f_globals.get("_IS_NOT_TRACED"):
                yield frame
            frame = frame.f_back

    def _is_a_chore(self) -> bool:
        for frame in self._frames():
            package = str(frame.f_globals.get("__name__")).partition(".")[0]
            if package not in ("networkx", "collections"):
                break
            if package == "networkx" and _CHORES.search(frame.f_code.co_qualname):
                return True
        return False

    def _read(self, node: Hashable, neighbour: Hashable, goes_back: bool) -> None:
        if self._root is None or self.is_cut or self._is_a_chore():
            return
        step = self.steps[-1]
        if len(self.steps) == 1 or (step.node, step.goes_back) != (node, goes_back):
            self._find_dicts()
            self._close_step()
            self.is_cut = len(self.steps) > MOST_STEPS
            step = Step() if self.is_cut else Step(node, neighbour is None or node not in self._expanded, [], goes_back)
            self.steps.append(step)
            self._expanded.add(node)
        if neighbour is not None and neighbour not in step.read and not self.is_cut:
            step.read.append(neighbour)

    def _find_dicts(self) -> None:
        seen = set()
        for frame in self._frames():
            if (code := frame.f_code) in seen:
                self._recursive.add(code)
                continue
            seen.add(code)
            variables = {name: frame.f_globals.get(name) for name in code.co_names} | dict(frame.f_locals)
            if not str(frame.f_globals.get("__name__")).startswith("networkx"):
                attributes = getattr(variables.get("self"), "__dict__", {})
                variables |= {f"self.{name}": value for name, value in attributes.items()}
            for name, value in variables.items():
                if isinstance(value, dict) and not isinstance(value, _Neighbours):
                    self._dicts[code, name] = value

    def _returned(self, frame: FrameType, value: object) -> None:
        """A recursion may keep no dict. What it returns for each node is then that node's label."""
        code = frame.f_code
        if code not in self._recursive or self.is_cut:
            return
        cost = value[0] if isinstance(value, tuple) and value else value
        for name in code.co_varnames[: code.co_argcount] if isinstance(cost, Real) else ():
            node = frame.f_locals.get(name)
            if isinstance(node, int | str | tuple | frozenset) and is_node(node, self._nodes):
                returned: Any = self._dicts.setdefault((code, name, "returns"), {})
                returned[node] = cost

    def _close_step(self) -> None:
        self.steps[-1].dicts = {
            name: {node: label for node, label in found.items() if label is not None}
            for name, found in self._dicts.items()
            if found.keys() <= self._nodes and all(map(_is_a_label, found.values()))
        }


def _is_a_label(value: object) -> bool:
    return value is None or type(value) in (int, float) or (isinstance(value, Real) and not isinstance(value, bool))


def is_node(value: Any, nodes: Container[Any]) -> bool:
    try:
        return value in nodes
    except TypeError:
        return False
