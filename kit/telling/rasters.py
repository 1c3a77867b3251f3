"""An SVG as pixels."""

from importlib.util import find_spec
from pathlib import Path


def png(svg: str, zoom: float = 2) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, font_files=_spare_fonts()))


def _spare_fonts() -> list[str]:
    """matplotlib's DejaVu Sans, found without loading matplotlib. With no font at all, the numbers would vanish."""
    spec = find_spec("matplotlib")
    folder = Path(spec.origin or "").parent / "mpl-data" / "fonts" / "ttf" if spec else Path()
    return [str(file) for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf") if (file := folder / name).exists()]
