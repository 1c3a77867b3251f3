"""`kit.draw`: the board with a route and marks, or any result's picture, by itself or on the user's axes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from kit.graphs.plans import Plan
from kit.rules.path import Place
from kit.rules.position import HasPosition, Position, position_of
from kit.telling.drawings import Shown
from kit.telling.own_routes import route_drawing

if TYPE_CHECKING:
    import networkx as nx

    from kit.telling.charts import AxesGiven


def draw(
    position: Position | HasPosition | Shown,
    *,
    route: Plan | Iterable[Any] | None = None,
    marks: Mapping[Place, object] | Iterable[Place] | None = None,
    player: str | None = None,
    graph: nx.Graph[Any] | None = None,
    ax: AxesGiven | None = None,
) -> Any:
    """The board with a route and marks on it, or the picture of any of the kit's results.

    Parameters
    ----------
    position : Position, Game, Plan or result
        A plan stands for its position and its route. A result, such as an analysis, a hint, a review or a study's
        summary, has a picture of its own, and takes no other option than `ax`.
    route : Plan or list of nodes, optional
        A plan, or a path of `board_graph` or `crossing_graph` as networkx gives it. A path crosses each gap by the
        cheapest way, spending a piece only where its nodes say so.
    marks : dict or list, optional
        Places to ring, each with a text of up to 24 characters if it is a dict. Water may be marked too.
    player : str, optional
        Whose prices a path pays. By default, the player whose turn it is.
    graph : networkx graph, optional
        One of the kit's graphs, edited or not. The path follows its edges, and the prices shown are its weights.
    ax : matplotlib Axes or list of Axes, optional
        Where to draw. A picture of several panels takes one Axes for each, or divides the one that it is given.

    Returns
    -------
    Drawing
        It shows itself in a notebook, and `kit.export` writes it to a file. Its `.pos` has each place's centre on the
        axes, for networkx and matplotlib to draw over. A result with several boards gives a list of drawings, and
        one with a chart gives `ax` back. Without `ax`, both give a matplotlib figure.

    Raises
    ------
    ValueError
        If the nodes are no path, the plan was made for another position, or a mark is too long or not on the board.
    TypeError
        If `route`, `marks`, `graph` or `ax` is none of the above.

    Examples
    --------
    >>> import kit
    >>> tolls = kit.example("tolls")
    >>> kit.draw(tolls, route=[1, 2, 3, 5], marks={5: "here"})
    <Drawing: This path from space 1 to space 5 costs Blue 1>
    >>> kit.draw(tolls, route=[1, 2, 5])
    Traceback (most recent call last):
    ValueError: No edge joins space 2 to space 5: space 3 lies between. A path names every tile on its way.
    """
    if isinstance(position, Shown):
        options = {"route": route, "marks": marks, "player": player, "graph": graph}
        if given := [name for name, value in options.items() if value is not None]:
            raise ValueError(f"This result has a picture of its own. Leave out `{given[0]}`, or draw its position.")
        shown = position
    elif hasattr(position, "columns"):
        raise TypeError("A table has a picture only as the kit returned it. For this one, use its .plot(ax=ax).")
    else:
        route = position if route is None and isinstance(position, Plan) else route
        shown = route_drawing(position_of(position), route=route, marks=marks, player=player, graph=graph)
    if ax is None:
        return _by_itself(shown)
    drawings = shown.draw_on(ax)
    return ax if drawings is None else drawings[0] if len(drawings) == 1 else drawings


def _by_itself(shown: Shown) -> Shown:
    pictures = shown.pictures()
    if not isinstance(pictures, Sequence):
        return pictures
    if len(pictures) == 1:
        return pictures[0]
    from kit.telling.board_axes import boards_chart  # matplotlib takes a while to load

    return boards_chart(pictures)
