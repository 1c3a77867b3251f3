"""The board on matplotlib axes: the one SVG of the board, turned into pixels whenever the figure is drawn."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from typing import Any, Final

from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.image import AxesImage, imread

from kit.telling.charts import AxesGiven, Chart, panels_on, wrapped_for
from kit.telling.drawings import Drawing
from kit.telling.layout import Room
from kit.telling.rasters import png

# A PDF or SVG file is printed at a resolution that it does not know.
_PRINT_DPI: Final = 400
_MOST_PIXELS: Final = 40_000_000
_CAPTION_POINTS: Final = 9.5


class _BoardImage(AxesImage):
    """It is made anew for each resolution, so that `savefig(dpi=...)` is as sharp as it asks."""

    def __init__(self, axes: Axes, drawing: Drawing) -> None:
        self.svg, self._size, self._zoom = str(drawing.svg()), drawing.size, 0.0
        super().__init__(axes, extent=(0, self._size[0], 0, self._size[1]), origin="upper", interpolation="none")
        self.set_data([[[0.0, 0.0, 0.0, 0.0]]])

    def draw(self, renderer: RendererBase, *args: Any, **kwargs: Any) -> None:
        (width, height), is_vector = self._size, renderer.option_scale_image()
        pixels = abs(self.get_window_extent().width) * (_PRINT_DPI / 72 if is_vector else 1.5)
        zoom = min(max(1, pixels) / width, (_MOST_PIXELS / (width * height)) ** 0.5)
        if zoom != self._zoom:
            self._zoom = zoom
            self.set_data((imread(BytesIO(png(self.svg, zoom))) * 255).round().astype("uint8"))
        self.set_interpolation("none" if is_vector else "antialiased")
        super().draw(renderer, *args, **kwargs)


def boards_on(ax: AxesGiven, drawings: Sequence[Drawing]) -> list[Drawing]:
    """Each on a panel, under its caption. Those returned are wound to suit their panels, and know their `pos`."""
    panels = panels_on(ax, len(drawings), across=min(2, len(drawings)))
    return [_board_on(axes, drawing) for axes, drawing in zip(panels, drawings, strict=True)]


def _board_on(axes: Axes, drawing: Drawing) -> Drawing:
    box = axes.get_position(original=True).transformed(axes.figure.transSubfigure)
    drawing = replace(drawing, room=Room(*(max(1, round(100 * side / axes.figure.dpi)) for side in box.size)))
    axes.add_image(_BoardImage(axes, drawing))
    if drawing.caption:
        words = wrapped_for(axes, drawing.caption, _CAPTION_POINTS)
        axes.set_title(words, size=_CAPTION_POINTS, parse_math=False)
    axes.set(xlim=(0, drawing.size[0]), ylim=(0, drawing.size[1]), aspect="equal")
    axes.set_axis_off()
    return drawing


def boards_chart(drawings: Sequence[Drawing]) -> Chart:
    chart = Chart(figsize=(11, 3.6 * -(-len(drawings) // 2)), layout="constrained")
    boards_on(chart.subplots(), drawings)
    return chart
