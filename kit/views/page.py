"""The one widget that every view is built on: Python draws a page of HTML, and the browser reports actions.

An element takes part through its attributes; `controls` writes the usual ones.

- `data-act="pick A"`: a click, Enter or Space calls `on_pick("A")`.
- `data-hover`: likewise for pointing or focus. `data-leave`, on a container, for the pointer leaving it.
- `data-change="seed"`: a changed field calls `on_seed(value)`, and a chosen file `on_seed(name, data)`.
  With `data-live` it does so while the user types or drags.
- `data-key="ArrowRight"`: that key presses this element. `data-tick="800"`: so does that many ms passing.
- `data-follow`, on a list that scrolls: keeps its pressed button in view.
"""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from kit.telling.markup import steady_parts, text

_FOLDER = Path(__file__).parent
_ATTRIBUTES = ("act", "hover", "leave", "change")
_log = logging.getLogger("kit")


def stylesheet(*names: str) -> str:
    """The shared styles, and those of the named files in this folder."""
    return "\n".join((_FOLDER / f"{name}.css").read_text(encoding="utf-8") for name in ("page", *names))


class Page(anywidget.AnyWidget):
    """Subclasses give `_draw`, `_still` and an `on_…` method for each action, and call `_refresh` once set up."""

    _esm = (_FOLDER / "page.js").read_text(encoding="utf-8")
    _css = stylesheet()
    _html = traitlets.Unicode()
    # The page travels in two parts: its largest steady element, which is seldom sent again, and the rest.
    _bulk = traitlets.Unicode().tag(sync=True)
    _around_bulk = traitlets.List(traitlets.Unicode()).tag(sync=True)
    # Counts the actions handled, so that the browser can tell a quiet answer from a stopped kernel.
    _handled = traitlets.Int().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._complaint = ""
        self._acting = False
        # Exceptions in a callback reach no cell, so they are kept where a test can see them.
        self._faults: list[Exception] = []
        self.on_msg(self._receive)

    def _draw(self) -> str:
        """The whole page. It should show `self._complaint`, the reason that the last action was refused."""
        raise NotImplementedError

    def _still(self) -> str:
        """HTML that stands in where widgets cannot run."""
        raise NotImplementedError

    def _handlers(self) -> Iterable[object]:
        """The objects whose `on_…` methods take actions, in order of precedence."""
        return (self,)

    def _refresh(self) -> None:
        if not self._acting:
            self._html = self._draw()

    @traitlets.observe("_html")
    def _send_page(self, _change: object) -> None:
        bulk = max(steady_parts(self._html), key=len, default="")
        with self.hold_sync():
            self._bulk, self._around_bulk = bulk, self._html.split(bulk) if bulk else [self._html]

    def _download(self, name: str, data: bytes) -> None:
        self.send({"download": name}, [data])

    def _receive(self, _widget: object, content: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        values = [str(content["value"])] if "value" in content else []
        with self.hold_sync():
            self._act(str(content.get("action")), *values, *map(bytes, buffers))
            self._handled += 1

    def _offers(self, action: str) -> bool:
        return any(f'data-{attribute}="{text(action)}"' in self._html for attribute in _ATTRIBUTES)

    def _act(self, action: str, *values: str | bytes) -> None:
        """Do what the page offers. A second click on something that has since gone is ignored."""
        if not self._offers(action):
            return
        name, *arguments = action.split(" ")
        if f'data-act="{text(action)}"' in self._html or values:
            self._complaint = ""
        self._acting = True
        try:
            try:
                owner = next(handler for handler in self._handlers() if hasattr(handler, f"on_{name}"))
                getattr(owner, f"on_{name}")(*arguments, *values)
            except (ValueError, OSError) as error:
                self._complaint = str(error)
            self._html = self._draw()
        except Exception as error:
            self._faults.append(error)
            _log.exception("The action %r failed", action)
            self.send({"fault": f"The kit failed at that ({type(error).__name__}: {error}). Your game is unharmed."})
        finally:
            self._acting = False

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            bundle[0]["text/html"] = self._still()
        return bundle

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: run this cell to use it>"
