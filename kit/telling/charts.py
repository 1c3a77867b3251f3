"""A matplotlib figure that needs no pyplot, so nothing piles up in its list of open figures."""

from io import BytesIO

from matplotlib.figure import Figure


class Chart(Figure):
    """An ordinary `Figure` that also shows itself in a notebook."""

    def png(self, dpi: int = 100) -> bytes:
        file = BytesIO()
        self.savefig(file, format="png", dpi=dpi, facecolor="white", metadata={"Software": None})
        return file.getvalue()

    def _repr_png_(self) -> bytes:
        return self.png()
