"""`kit.draw_graph`: the picture of a graph in matplotlib."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from typing import Any, Final

import networkx as nx
from matplotlib.axes import Axes

from kit.graphs.cheapest import cheapest_plan, destination, hindmost
from kit.graphs.choices import Choice
from kit.graphs.options import Spend, figures_named, spendable
from kit.rules.path import MAINLAND, Place
from kit.rules.position import HasPosition, Position, position_of
from kit.telling.charts import Chart, panels_on
from kit.telling.graphs.choices import captioned
from kit.telling.graphs.own_graphs import own_diagram
from kit.telling.graphs.painting import paint
from kit.telling.graphs.sketching import sketch
from kit.telling.layout import Room
from kit.telling.variants import rules_note

MOST_NODES: Final = 1000
# The picture's pixels in an inch.
_DPI = 100


def draw_graph(
    position: Position | HasPosition | nx.Graph[Any],
    *,
    figure: str | None = None,
    to: Place = MAINLAND,
    player: str | None = None,
    spend: Spend = (),
    path: Iterable[Hashable] | None = None,
    labels: Mapping[Any, object] | None = None,
    ax: Axes | None = None,
) -> Chart | Axes:
    """Draw the choice in a crossing, or any networkx graph, with matplotlib.

    For a position it shows every way over each gap, a layer for each set of pieces left, the cheapest route with its
    ties, the next best, and why the one beats the other. A graph of the board is laid out in the same way, edited or
    not. Any other is laid out by its nodes' `pos`, if they have one.

    Parameters
    ----------
    position : Position, Game or networkx graph
        A graph may have up to 1,000 nodes. Its edges show their `way` and their `weight`.
    figure : {"A", "B", "C", "all"}, optional
        For a position: who crosses. By default, the hindmost figure.
    to : int or "mainland"
        For a position: where to.
    player : str, optional
        For a position: a colour. By default, the player whose turn it is.
    spend : str or list of str
        For a position: the names of the pieces that may be spent, and "wings"; or "all". By default nothing.
    path : list of nodes, optional
        For a graph: the path to pick out. Of parallel edges it takes the cheapest.
    labels : dict, optional
        For a graph: what to write on each node, such as its distance.
    ax : matplotlib.axes.Axes, optional
        Where to draw. The picture is arranged to suit its shape.

    Returns
    -------
    matplotlib.figure.Figure, or `ax` if that was given
        The figure shows itself in a notebook without pyplot.

    Raises
    ------
    ValueError
        If there is no such figure, player, piece, node or edge, `to` is water or lies behind the figure, the graph is
        too large, or an option is for the other kind of argument.

    Examples
    --------
    >>> import kit, networkx as nx
    >>> kit.draw_graph(kit.example("both"), figure="A", to=17).axes[0].texts[0].get_text()
    "Blue's A from space 1 to space 17 costs 4"
    >>> graph = kit.crossing_graph(kit.example("both"), simple=True)
    >>> costs, paths = nx.single_source_dijkstra(graph, "atlantis")
    >>> kit.draw_graph(graph, path=paths["mainland"], labels=costs).axes[0].texts[0].get_text()
    'The path costs 0'
    """
    if isinstance(position, nx.Graph):
        if (figure, to, player, spend) != (None, MAINLAND, None, ()):
            raise ValueError("figure, to, player and spend are for a position. For a graph, pass path= and labels=.")
        diagram, note = own_diagram(position, path, labels, MOST_NODES), ""
    elif path is not None or labels is not None:
        raise ValueError("path and labels name the nodes of a graph. Pass one, such as kit.board_graph(position).")
    else:
        position = position_of(position)
        seat = position.player(player)
        figures = figures_named(hindmost(position, seat.colour) if figure is None else figure)
        for letter in figures:
            to = destination(position, seat.place_of(letter), to)
        plan = cheapest_plan(position, seat.colour, figures, to, spendable(position, spend, seat.colour))
        diagram, note = captioned(Choice(plan)), rules_note(position.rules)
    if ax is not None:
        (axes,) = panels_on(ax)
        pixels = axes.get_position(original=True).transformed(axes.figure.transSubfigure).size
        room = Room(*(max(1, round(each * _DPI / axes.figure.dpi)) for each in pixels))
        paint(sketch(replace(diagram, captions=[*diagram.captions, note]), room), axes)
        return axes
    drawn = sketch(diagram)
    chart = Chart(figsize=(drawn.width / _DPI, drawn.height / _DPI))
    paint(drawn, chart.add_axes((0, 0, 1, 1)))
    chart.add_footnote(note)
    return chart
