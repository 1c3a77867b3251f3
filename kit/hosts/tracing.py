"""A user's own search, as a widget that steps through it."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any

import networkx as nx

from kit.hosts.traits import PageTrait
from kit.hosts.widget import PageWidget, WidgetLayout
from kit.telling.graphs.traces import Trace
from kit.views.trace import TracePage


class TraceWidget(PageWidget[TracePage]):
    """A search on its graph, step by step, as `kit.trace` returns it.

    Attributes
    ----------
    step : int
        The step on show, as a trait: from 0, the start, to `steps`, the end.
    steps : int
    result
        What the search returned; None if it raised or was stopped.
    expanded : list
        The nodes whose edges it went through, in order. A node that it expanded twice is there twice.
    error : BaseException or None
        What it raised. A search that had to be stopped has a TimeoutError.
    """

    step: PageTrait[int] = PageTrait(lambda page: page.step, TracePage.go_to)

    @property
    def steps(self) -> int:
        return self.page.trace.last

    @property
    def result(self) -> Any:
        return self.page.trace.recording.outcome.result

    @property
    def expanded(self) -> list[Hashable]:
        return self.page.trace.expanded

    @property
    def error(self) -> BaseException | None:
        return self.page.trace.recording.outcome.error


def trace(
    search: Callable[..., Any], graph: nx.Graph[Any], /, *arguments: Any, layout: WidgetLayout = None, **options: Any
) -> TraceWidget:
    """Run `search(graph, *arguments, **options)`, unchanged, and step through what it did on a picture of the graph.

    Each step shows the node being expanded, the edges read and the labels so far. The answer is set beside the true
    one, with the first step at which a label went wrong.

    Parameters
    ----------
    search : callable
        Your own function, or one of networkx's. It is handed a copy of the graph. Its labels are found if it keeps
        them in a dict from nodes to numbers, or returns them from a recursion.
    graph : networkx graph
        Of any kind, with up to 500 nodes and 5,000 edges.
    *arguments, **options
        Passed on. The first node among them is taken for the source, and the second for the target.
    layout : ipywidgets.Layout or dict, optional

    Returns
    -------
    widget
        With `.result`, `.expanded`, `.error`, `.steps` and the trait `.step`. A search that raises, or runs for more
        than 3,000,000 lines or 10 seconds, is shown as far as it got.

    Raises
    ------
    TypeError
        If `search` cannot be called, or `graph` is not a networkx graph.
    ValueError
        If the graph is empty or too large. The search is not run then.

    Examples
    --------
    >>> import kit, networkx as nx
    >>> graph = kit.board_graph(kit.example("both"), land=False)
    >>> watched = kit.trace(nx.dijkstra_path_length, graph, "atlantis", "mainland")
    >>> watched.result, watched.expanded[:4], watched.error
    (4, ['atlantis', 3, 5, 8], None)
    >>> watched.step = 2
    """
    if not callable(search):
        raise TypeError('Pass the function itself, without calling it: kit.trace(my_search, graph, "atlantis").')
    if not isinstance(graph, nx.Graph):
        raise TypeError(
            f"A search runs on a networkx graph, not a {type(graph).__name__}. Try kit.crossing_graph(game)."
        )
    recorded = Trace(search, graph, arguments, options)
    return TraceWidget(lambda host: TracePage(host, recorded), layout=layout)
