"""Loaded into the kernel that refreshes or tests a notebook, so that what it saves can be read and compared."""

import hashlib
import json
import re
from html import escape
from typing import Any

import ipywidgets
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.text import Text


def still(widget: Any) -> str:
    """A box of widgets as it looked, for a reader with no kernel. A progress bar and its label leave nothing."""
    if any(isinstance(each, ipywidgets.FloatProgress) for each in (widget, *getattr(widget, "children", ()))):
        return ""
    if isinstance(widget, ipywidgets.Box):
        parts = "".join(f'<div style="margin:0 8px 4px 0">{still(child)}</div>' for child in widget.children)
        return f'<div style="display:{"flex" if isinstance(widget, ipywidgets.HBox) else "block"}">{parts}</div>'
    if isinstance(widget, ipywidgets.HTML):
        return str(widget.value)
    if isinstance(widget, ipywidgets.ValueWidget):
        return f"<p><i>{escape(f'{widget.description} = {widget.value}')} (run the notebook to change it)</i></p>"
    return str(widget._repr_mimebundle_()[0]["text/html"]) if hasattr(widget, "page") else ""


def plotted(figure: Figure) -> str:
    """A figure's words, and a digest of its data. Unlike its pixels, these are the same on every machine."""
    data: list[Any] = []
    boards: list[str] = []
    for axes in figure.axes:
        data += [line.get_xydata() for line in axes.lines]
        data += [bar.get_bbox().bounds for bar in axes.patches if isinstance(bar, Rectangle)]
        data += [dots.get_offsets() for dots in axes.collections]
        data += [cells.get_array() for cells in axes.images if not hasattr(cells, "svg")]
        boards += [re.sub("<[^>]*>", " ", board.svg) for board in axes.images if hasattr(board, "svg")]
    rounded = [np.round(np.ma.filled(np.ma.asarray(each, float), np.nan), 3).tolist() for each in data]
    words = " ".join(text.get_text() for text in figure.findobj(Text) if text.get_text())
    return f"{words} {hashlib.sha256(str([rounded, boards]).encode()).hexdigest()[:12]}"


def report(expressions: list[str], names: dict[str, Any]) -> None:
    """Print the value of each expression that a cell of prose quotes."""

    def value(expression: str) -> object:
        found = eval(f"({expression})", names)
        found = found.item() if hasattr(found, "item") and np.size(found) == 1 else found
        return round(found, 6) if isinstance(found, float) else found if isinstance(found, int) else str(found)

    print(json.dumps({expression: value(expression) for expression in expressions}))


def load_ipython_extension(shell: Any) -> None:
    for kind in (ipywidgets.Box, ipywidgets.ValueWidget):
        shell.display_formatter.formatters["text/html"].for_type(kind, still)
    print_png = FigureCanvasAgg.print_png

    def described(canvas: FigureCanvasAgg, file: Any, *, metadata: Any = None, **_: Any) -> None:
        print_png(canvas, file, metadata={"Software": None, "Description": plotted(canvas.figure)})

    FigureCanvasAgg.print_png = described  # type: ignore[method-assign,assignment]
