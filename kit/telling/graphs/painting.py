"""A diagram on matplotlib's axes, as ordinary patches and texts."""

from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.patches import Circle, FancyBboxPatch, Patch, PathPatch, Polygon
from matplotlib.path import Path
from matplotlib.text import Text as Words

from kit.telling.artwork import PAPER
from kit.telling.graphs.shapes import Box, Curve, Text
from kit.telling.graphs.sketching import Sketch

# matplotlib's own typeface is wider than the one that the layout allows for.
_TYPE, _BOLD_TYPE = 0.88, 0.85
_ALIGNMENTS = {0: "left", 0.5: "center", 1: "right"}


class _Scaler(Artist):
    """Drawn first, it sizes type and lines to the axes, which a layout engine may have changed since they were made."""

    zorder = -1

    def __init__(self, axes: Axes) -> None:
        super().__init__()
        self._on = axes
        self.texts: list[tuple[Words, float]] = []
        self.patches: list[tuple[Patch, Box | Curve]] = []

    def rescale(self) -> None:
        (left, _), (right, _) = self._on.transData.transform([(0, 0), (1, 0)])
        points = abs(right - left) * 72 / self._on.figure.dpi
        for text, size in self.texts:
            text.set_fontsize(size * points)
        for patch, shape in self.patches:
            patch.set_linewidth(shape.thickness * points)
            if shape.dashes:
                patch.set_linestyle((0, [length / shape.thickness for length in shape.dashes]))

    def draw(self, renderer: RendererBase) -> None:
        self.rescale()


def paint(sketch: Sketch, axes: Axes) -> None:
    axes.set(xlim=(0, sketch.width), ylim=(sketch.height, 0), aspect="equal")
    axes.set_axis_off()
    scaler = _Scaler(axes)
    paper = Box(sketch.width / 2, sketch.height / 2, sketch.width, sketch.height, 10, PAPER)
    for shape in (paper, *sketch.shapes):
        if isinstance(shape, Text):
            style: dict[str, Any] = {
                "ha": _ALIGNMENTS[shape.align],
                "va": "baseline",
                "parse_math": False,
                "usetex": False,
            }
            size = shape.size * (_BOLD_TYPE if shape.is_bold else _TYPE)
            weight = "bold" if shape.is_bold else "normal"
            text = axes.text(shape.x, shape.y + size * 0.36, shape.words, color=shape.colour, weight=weight, **style)
            text.set_in_layout(False)
            scaler.texts.append((text, size))
        else:
            patch = _patch(shape)
            patch.set(in_layout=False, capstyle="round", snap=False)
            axes.add_artist(patch)
            scaler.patches.append((patch, shape))
    axes.add_artist(scaler)
    axes.apply_aspect()
    scaler.rescale()


def _patch(shape: Box | Curve) -> Patch:
    if isinstance(shape, Box) and shape.width == shape.height == 2 * shape.radius:
        return Circle((shape.x, shape.y), shape.radius, facecolor=shape.fill, edgecolor=shape.outline)
    if isinstance(shape, Box):
        corner, style = (
            (shape.x - shape.width / 2, shape.y - shape.height / 2),
            f"round,pad=0,rounding_size={shape.radius}",
        )
        return FancyBboxPatch(corner, shape.width, shape.height, style, facecolor=shape.fill, edgecolor=shape.outline)
    if not shape.thickness:
        return Polygon(shape.points, facecolor=shape.colour, edgecolor="none")
    codes = [Path.MOVETO, *[Path.CURVE4] * (len(shape.points) - 1)]
    return PathPatch(Path(shape.points, codes), fill=False, edgecolor=shape.colour)
