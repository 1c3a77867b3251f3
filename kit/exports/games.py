"""A game as a file to send: its board as SVG or PNG, or all of it as one HTML page."""

import os
import re
from collections.abc import Collection
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from kit.exports.offline_page import offline_page
from kit.games.game import Game
from kit.rules.position import HasPosition, Position, position_of
from kit.storage.files import write_whole
from kit.telling.artwork import FONT, INK
from kit.telling.board import board_svg
from kit.telling.holdings import holdings_svg
from kit.telling.layout import layout_for
from kit.telling.markup import text
from kit.words.arguments import one_of
from kit.words.grammar import listed, quoted, shortened

KINDS: Final = ("svg", "png", "html")
_NARROWEST = 572
_MARGIN = 8
_TITLE_HEIGHT = 32


def export(
    game: Position | HasPosition, path: str | os.PathLike[str], *, hide_hands: bool = False, overwrite: bool = True
) -> None:
    """Write the board as `.svg` or `.png`, or the whole game as an `.html` page that needs no Python or network."""
    kind = Path(path).suffix.lower().lstrip(".")
    if kind not in KINDS:
        endings = listed((f".{each}" for each in KINDS), "or")
        advice = " To save the game itself, use game.save(path)." if kind == "atlantis" else ""
        raise ValueError(f"The name must end in {endings}, and {quoted(Path(path).name)} does not.{advice}")
    hidden = position_of(game).players if hide_hands else ()
    write_whole(path, export_bytes(game, kind, hidden=hidden), overwrite=overwrite)


def export_bytes(game: Position | HasPosition, kind: str, *, hidden: Collection[str] = ()) -> bytes:
    """The file of one of the `KINDS`. It holds nothing about the cards of `hidden` players but how many they are."""
    kind = one_of(kind, "a kind of export", KINDS)
    if kind == "html":
        return offline_page(game if isinstance(game, Game) else Game(game), hidden).encode()
    picture = table_svg(position_of(game), hidden)
    return picture.encode() if kind == "svg" else _png(picture)


def table_svg(position: Position, hidden: Collection[str] = ()) -> str:
    """The title, the board and what the players hold, as one picture."""
    layout = layout_for(len(position.path), len(position.seats))
    width, top = max(layout.width, _NARROWEST), _TITLE_HEIGHT * bool(position.title)
    holdings = holdings_svg(position, width=width, hidden=hidden)
    below = top + layout.height + _MARGIN
    outer_width = width + 2 * _MARGIN
    outer_height = below + int(re.findall(r' height="(\d+)"', holdings)[0]) + 2 * _MARGIN
    size = f'width="{outer_width}" height="{outer_height}"'
    title = text(shortened(position.title, width // 11))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-_MARGIN} {-_MARGIN} {outer_width} {outer_height}" {size}>'
        f'<rect x="{-_MARGIN}" y="{-_MARGIN}" {size} fill="#fff"/>'
        f'<text x="4" y="20" font-family="{FONT}" font-size="18" font-weight="700" fill="{INK}">{title}</text>'
        f'<g transform="translate({(width - layout.width) / 2:g} {top})">{board_svg(position)}</g>'
        f'<g transform="translate(0 {below})">{holdings}</g></svg>'
    )


def _png(svg: str) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=2, font_files=_spare_fonts()))


def _spare_fonts() -> list[str]:
    """matplotlib's DejaVu Sans, found without loading matplotlib. With no font at all, the numbers would vanish."""
    spec = find_spec("matplotlib")
    folder = Path(spec.origin or "").parent / "mpl-data" / "fonts" / "ttf" if spec else Path()
    return [str(file) for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf") if (file := folder / name).exists()]
