"""The page that `atlantis app` serves: a menu, and the view that is chosen from it."""

from collections.abc import Callable

import ipywidgets

import kit
from kit.views.controls import button
from kit.views.page import Page, stylesheet

_VIEWS: dict[str, tuple[str, Callable[[], ipywidgets.Widget]]] = {
    "dispute": ("Settle a crossing", lambda: kit.settle_crossing()),
    "explorer": ("Play and explore", lambda: kit.explore(kit.example("ships"))),
    "base": ("Learn the game", lambda: kit.lesson("base")),
    "ships": ("Ships", lambda: kit.lesson("ships")),
    "icarus": ("Icarus", lambda: kit.lesson("icarus")),
    "graph": ("The graph", lambda: kit.lesson("graph")),
    "practice": ("Practice", lambda: kit.practice()),
}


class Menu(Page):
    _css = stylesheet("app")

    def __init__(self, show: Callable[[str], None]) -> None:
        super().__init__()
        self._show = show
        self._chosen = next(iter(_VIEWS))
        self._refresh()

    def on_view(self, name: str) -> None:
        self._show(name)
        self._chosen = name

    def _draw(self) -> str:
        entries = (button(title, f"view {name}", pressed=name == self._chosen) for name, (title, _) in _VIEWS.items())
        return f'<nav class="ak-menu"><b>Atlantis kit</b>{"".join(entries)}</nav>'

    def _still(self) -> str:
        return "Atlantis kit"


class App(ipywidgets.VBox):  # type: ignore[misc]
    """A view is made when first chosen, and keeps its state while another is shown."""

    def __init__(self) -> None:
        super().__init__()
        self._views: dict[str, ipywidgets.Widget] = {}
        self._menu = Menu(self._show)
        self._show(next(iter(_VIEWS)))

    def _show(self, name: str) -> None:
        if name not in self._views:
            self._views[name] = _VIEWS[name][1]()
        self.children = self._menu, self._views[name]
