"""A matplotlib figure that needs no pyplot, so nothing piles up in its list of open figures."""

import textwrap
from io import BytesIO

from matplotlib.figure import Figure

from kit.telling.drawings import Shown
from kit.telling.markup import Markup, image
from kit.words.messages import say

_LETTERS_AN_INCH = 13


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
