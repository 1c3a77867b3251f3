"""Boards with their captions and what the players hold, as one SVG or PNG."""

import textwrap
from collections.abc import Sequence
from xml.etree import ElementTree

from kit.games.examples import shown_prose
from kit.telling.artwork import FONT, at, words_at
from kit.telling.board import board_svg
from kit.telling.drawings import Drawing
from kit.telling.holdings import holdings_svg
from kit.telling.markup import Markup, html, joined
from kit.words.grammar import shortened

_NARROWEST = 572
_MARGIN = 8


def sheet_svg(drawings: Sequence[Drawing]) -> Markup:
    """The title, and then each drawing under its caption. Holdings are left out where the next has the same."""
    boards = [board_svg(drawing.position, drawing.overlay) for drawing in drawings]
    width, title = max(_NARROWEST, *(_size(board)[0] for board in boards)), shown_prose(drawings[0].position.title)
    parts = [words_at(shortened(title, width // 11), 4, 14, 18, weight=700)] * bool(title)
    y = 32 * bool(title)
    for drawing, board, following in zip(drawings, boards, [*drawings[1:], None], strict=True):
        for words in textwrap.wrap(drawing.caption, int(width / 8.2)):
            parts.append(words_at(words, 4, y + 8, 15))
            y += 22
        is_repeated = following and following.position == drawing.position
        for picture in [board] if is_repeated else [board, holdings_svg(drawing.position, width=width)]:
            across, down = _size(picture)
            parts.append(at((width - across) / 2, y, picture))
            y += down + _MARGIN
    return html(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{0} {0} {1} {2}" width="{1}" height="{2}" font-family="{3}">'
        '<rect x="{0}" y="{0}" width="{1}" height="{2}" fill="#fff"/>{4}</svg>',
        *(-_MARGIN, width + 2 * _MARGIN, y + _MARGIN, FONT, joined(parts)),
    )


def _size(svg: Markup) -> tuple[int, int]:
    root = ElementTree.fromstring(svg).attrib
    return int(root["width"]), int(root["height"])
