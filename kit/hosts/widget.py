"""The one widget that shows every page: Python sends HTML, and `page.js` reports what the user does."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from ipywidgets import Layout

from kit.hosts.local import LocalHost
from kit.hosts.traits import PageTrait, is_same
from kit.storage.folders import kept_folder
from kit.storage.stores import FolderStore
from kit.telling.markup import steady_parts
from kit.views.host import Host
from kit.views.page import Page
from kit.views.screen import Screen, failure_words
from kit.words.messages import mark, say

Shown = TypeVar("Shown", bound=Page)
# What `layout=` takes, as in every ipywidget.
WidgetLayout: TypeAlias = Layout | dict[str, str] | None


def _asset(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


def page_script() -> str:
    """`page.js` with its parts in place of its imports, since a widget is sent as one module."""
    whole = _asset("kit.hosts", "page.js")
    return re.sub(r'^import .* from "\./(.*)";$', lambda found: _asset("kit.hosts", found[1]), whole, flags=re.M)


def stylesheet(page: type[Page]) -> str:
    return "\n".join(_asset("kit.views", f"{name}.css") for name in ("page", *page.styles))


def _running_cell() -> str:
    """The notebook and the cell, where the front end tells them."""
    kernel = getattr(get_ipython(), "kernel", None)
    cell = kernel.get_parent().get("metadata", {}).get("cellId") if hasattr(kernel, "get_parent") and kernel else None
    return f"{os.environ.get('JPY_SESSION_NAME', '')} {cell}" if cell else ""


class PageWidget(anywidget.AnyWidget, Generic[Shown]):
    """A page of the kit as an ipywidget. A subclass shows the page's state by declaring a `PageTrait` for each part."""

    _esm = page_script()
    # The page travels in two parts: its largest steady element, which is seldom sent again, and the rest.
    _bulk = traitlets.Unicode().tag(sync=True)
    _around_bulk = traitlets.List(traitlets.Unicode()).tag(sync=True)
    # Counts the actions handled, so that the browser can tell a quiet answer from a stopped kernel.
    _handled = traitlets.Int().tag(sync=True)
    # What the browser says by itself, when Python cannot.
    alarms: ClassVar[dict[str, str]] = {
        "silent": mark("Python is not answering. It may be busy; if the kernel was restarted, run this cell again."),
        "gone": mark("The kernel was restarted or stopped. Run this cell again, and an explorer will offer your game."),
    }
    _alarms = traitlets.Dict().tag(sync=True)

    def __init__(self, make_page: Callable[[Host], Shown], *, layout: WidgetLayout = None) -> None:
        if not isinstance(layout, Layout | dict | None):
            raise TypeError('layout is an ipywidgets Layout or a dict, as in layout={"width": "50%"}.')
        host = LocalHost(FolderStore(kept_folder()), _running_cell())
        page = make_page(host)
        self._css = stylesheet(type(page)) + _asset("kit.hosts", "page_parts/widget.css")
        self.page = page
        described = type(self).__doc__
        super().__init__(layout=layout or {})
        type(self).__doc__ = described  # anywidget has just given this widget a class of its own, with no help.
        self._show(page, host)
        self.on_msg(self._receive)

    def _show(self, page: Shown, host: LocalHost) -> None:
        self.page, self.screen = page, Screen(page)
        host.on_download = lambda name, data: self.send({"download": name}, [data])
        host.on_redraw = self._redraw
        self._send_page()
        # What observers were last told of each trait. They are told in the order of declaration.
        declared = (each for kind in reversed(type(self).__mro__) for each in vars(kind).items())
        self._told = {name: trait.read(page) for name, trait in declared if isinstance(trait, PageTrait)}

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Change the page from Python. It is drawn once, when the block ends."""
        was_acting, self.screen.is_acting = self.screen.is_acting, True
        try:
            yield
        finally:
            self.screen.is_acting = was_acting
        self.page.complaint = ""
        self._redraw()

    def _tell_observers(self) -> None:
        """Each trait is read just before it is told, since an observer of an earlier one may have changed it."""
        for name in self._told:
            old, new = self._told[name], getattr(self, name)
            if not is_same(old, new):
                self._told[name] = new
                self.notify_change(traitlets.Bunch(name=name, old=old, new=new, owner=self, type="change"))

    def _redraw(self) -> None:
        if not self.screen.is_acting:
            self.screen.draw()
            self._send_page()
            self.page.keep()
            self._tell_observers()

    def _send_page(self) -> None:
        markup = self.screen.html
        bulk = str(max(steady_parts(markup), key=len, default=""))
        with self.hold_sync():
            self._alarms = {name: str(say(words)) for name, words in self.alarms.items()}
            self._bulk, self._around_bulk = bulk, markup.split(bulk) if bulk else [markup]

    def _receive(self, widget: object, content: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        values = [str(content["value"])] if "value" in content else []
        faults = len(self.screen.faults)
        self.screen.act(str(content.get("action")), *values, *map(bytes, buffers))
        for fault in self.screen.faults[faults:]:
            self.send({"fault": failure_words(fault)})
        with self.hold_sync():
            self._send_page()
            self._handled += 1
        self.page.keep()
        self._tell_observers()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            bundle[0]["text/html"] = str(self.page.still())
        return bundle

    def __repr__(self) -> str:
        return f"<{type(self.page).__name__}: run this cell to use it>"
