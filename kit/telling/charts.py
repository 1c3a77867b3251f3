"""A matplotlib figure that needs no pyplot, so nothing piles up in its list of open figures."""

import textwrap
from io import BytesIO

from matplotlib.figure import Figure

_LETTERS_AN_INCH = 13


class Chart(Figure):
    """An ordinary `Figure` that also shows itself in a notebook."""

    def png(self, dpi: int = 100) -> bytes:
        file = BytesIO()
        self.savefig(file, format="png", dpi=dpi, facecolor="white", metadata={"Software": None})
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

    def _repr_png_(self) -> bytes:
        return self.png()
