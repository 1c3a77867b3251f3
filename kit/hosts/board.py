"""`kit.Board`: the board alone, as an ipywidget."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ipywidgets import CallbackDispatcher

from kit.graphs.plans import Plan
from kit.hosts.traits import PageTrait
from kit.hosts.widget import PageWidget, WidgetLayout
from kit.rules.path import Place
from kit.rules.position import HasPosition, Position
from kit.views.board import BoardPage, copied


def _part(name: str) -> PageTrait[Any]:
    return PageTrait(lambda page: copied(getattr(page.scene, name)), lambda page, value: page.change(**{name: value}))


class Board(PageWidget[BoardPage]):
    """The board alone, to build on. Each parameter is also a trait, for `link`, `observe` and assignment.

    A bad value raises ValueError and changes nothing. A new `position` clears each other trait that no longer fits it.

    Parameters
    ----------
    position : Position or Game
        Of a game, the board takes the position as it now is, without the hands that the game hides.
    route : Plan or list of nodes, optional
        A plan, or a path of `board_graph` or `crossing_graph`.
    marks : dict or list, optional
        Places to ring, each with a text of up to 24 characters if it is a dict.
    player : str, optional
        Whose prices a path pays. By default, the player whose turn it is.
    selected : int, "atlantis" or "mainland", optional
        The place that is picked out. A click sets it.
    layout : ipywidgets.Layout or dict, optional

    Raises
    ------
    ValueError
        If the route or a mark does not fit the position, as for `kit.draw`.
    TypeError
        If `position` is no position or game.

    Examples
    --------
    >>> import kit
    >>> game = kit.example("tolls")
    >>> board = kit.Board(game, marks={9: "dearest"})
    >>> board.route = kit.cheapest_crossing(game, "A", to=17)
    >>> board.route.cost
    8
    """

    position: PageTrait[Position] = PageTrait(lambda page: page.scene.position, BoardPage.show)
    player = _part("player")
    route = _part("route")
    marks = _part("marks")
    selected = _part("selected")

    def __init__(
        self,
        position: Position | HasPosition,
        *,
        route: Plan | Iterable[Any] | None = None,
        marks: Mapping[Place, object] | Iterable[Place] | None = None,
        player: str | None = None,
        selected: Place | None = None,
        layout: WidgetLayout = None,
    ) -> None:
        route = position if route is None and isinstance(position, Plan) else route
        parts = {"route": route, "marks": marks, "player": player, "selected": selected}
        super().__init__(lambda host: BoardPage(host, position, **parts), layout=layout)
        self._click_handlers = CallbackDispatcher()

    def on_click(self, callback: Callable[[Place], object], remove: bool = False) -> None:
        """Call a function at each click on a tile, water, Atlantis or the mainland, once `selected` is set.

        Parameters
        ----------
        callback : callable
            It is handed the place: a space's number, "atlantis" or "mainland".
        remove : bool
            Stop calling it.

        Raises
        ------
        TypeError
            If `callback` cannot be called.

        Examples
        --------
        >>> import kit
        >>> board = kit.Board(kit.example("tolls"))
        >>> board.on_click(lambda place: setattr(board, "marks", {place: "here"}))
        """
        if not callable(callback):
            raise TypeError("on_click takes a function of the place, as in board.on_click(print).")
        self._click_handlers.register_callback(callback, remove=remove)

    def _receive(self, widget: object, content: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        try:
            super()._receive(widget, content, buffers)
        finally:
            while self.page.clicks:
                self._click_handlers(self.page.clicks.pop(0))

    def __repr__(self) -> str:
        return "<Board: run this cell to use it>"
