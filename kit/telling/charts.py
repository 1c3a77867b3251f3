"""Where a chart is drawn: on the user's axes, or on a figure that needs no pyplot and so never piles up in its list."""

import textwrap
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from kit.telling.drawings import Shown
from kit.telling.markup import Markup, image
from kit.words.messages import say

_LETTERS_AN_INCH = 13
# What `ax=` takes: one Axes, or one for each panel.
AxesGiven = Axes | Sequence[Axes] | np.ndarray[Any, Any]


# Figure's own `_repr_html_` comes first and gives None, so a notebook keeps only the PNG.
class Chart(Figure, Shown):  # type: ignore[misc]
    """An ordinary `Figure` that also shows itself in a notebook."""

    def file(self, kind: str, dpi: int = 100) -> bytes:
        """As "png" or "svg"."""
        file, unstamped = BytesIO(), {"Software": None} if kind == "png" else {"Date": None}
        self.savefig(file, format=kind, dpi=dpi, facecolor="white", metadata=unstamped)
        return file.getvalue()

    def add_footnote(self, note: str) -> None:
        """Make the figure taller, and write a sentence beneath what it holds. An empty one changes nothing."""
        width, height = self.get_size_inches()
        lines = textwrap.wrap(note, int(width * _LETTERS_AN_INCH))
        if not lines:
            return
        extra = 0.17 * len(lines) + 0.15
        share = extra / (height + extra)
        self.set_size_inches(width, height + extra)
        if engine := self.get_layout_engine():
            engine.set(rect=(0, share, 1, 1 - share))  # type: ignore[call-arg]
        else:
            for axes in self.axes:
                left, bottom, across, tall = axes.get_position().bounds
                axes.set_position((left, share + bottom * (1 - share), across, tall * (1 - share)))
        self.text(0.15 / width, share / 2, "\n".join(lines), va="center", size=9.5, parse_math=False)

    def png(self, dpi: int = 100) -> bytes:
        return self.file("png", dpi)

    def markup(self) -> Markup:
        return image(self.png(), say("A chart"))

    def pictures(self) -> "Chart":
        return self

    def _repr_png_(self) -> bytes:
        return self.png()


def panels_on(ax: AxesGiven, count: int = 1, across: int = 1) -> list[Axes]:
    """The user's axes as `count` panels. If only one is given for several, its room is divided, `across` to a row."""
    given = list(np.ravel(np.asarray(ax, dtype=object)))
    if not given or not all(isinstance(each, Axes) for each in given):
        raise TypeError("ax is a matplotlib Axes, as from `figure, ax = plt.subplots()`, or a list of them.")
    if len(given) == count:
        return given
    room = given[0].get_subplotspec()
    if len(given) > 1 or room is None:
        wanted = f"{count} panels. Pass {count} axes, or one subplot to divide" if count > 1 else "one panel. Pass one"
        raise ValueError(f"This picture has {wanted}.")
    given[0].set_axis_off()
    grid = room.subgridspec(-(-count // across), across)
    return [given[0].figure.add_subplot(grid[index]) for index in range(count)]


def wrapped_for(axes: Axes, words: str, size: float) -> str:
    """In lines that are no wider than the axes, in type of that many points."""
    points = 72 * axes.bbox.width / axes.figure.dpi
    return textwrap.fill(words, max(20, int(points / (0.58 * size))))


def note_beneath(axes: Axes, note: str) -> None:
    """A footnote on the user's axes, beneath their labels. An empty one changes nothing."""
    if note:
        style: dict[str, Any] = {"va": "top", "ha": "center", "size": 8, "parse_math": False}
        words, beneath = wrapped_for(axes, note, 8), axes.xaxis.label if axes.axison else axes
        axes.annotate(words, (0.5, 0), (0, -4), xycoords=beneath, textcoords="offset points", **style)
