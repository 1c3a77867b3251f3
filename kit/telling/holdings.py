"""What the players hold, drawn small: as inline chips for a widget, or as one SVG for a still picture."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from kit.rules.pieces import UNKNOWN_CARD, Tile
from kit.rules.position import Player, Position
from kit.telling import artwork
from kit.telling.artwork import FONT, INK, at, label
from kit.telling.markup import text
from kit.telling.phrases import tile_name
from kit.words.grammar import counted, shortened

_ROW = 40
_NAME_WIDTH = 250


def _chip(drawing: str, width: int, height: int, name: str) -> str:
    return (
        f'<svg class="ak-chip" viewBox="{-width / 2:g} {-height / 2:g} {width} {height}" font-family="{FONT}" '
        f'role="img" aria-label="{text(name)}"><title>{text(name)}</title>{drawing}</svg>'
    )


@lru_cache(maxsize=256)
def tile_chip(tile: Tile) -> str:
    return _chip(artwork.tile(tile), 56, 56, tile_name(tile) if tile.items else "unknown tile")


@lru_cache(maxsize=16)
def card_chip(card: str) -> str:
    return _chip(artwork.card(card), 40, 56, "hidden card" if card == UNKNOWN_CARD else f"{card} card")


def figure_chip(colour: str, letter: str = "") -> str:
    return _chip(artwork.figure(colour, letter), 38, 38, f"{colour} {letter}".strip())


def piece_chip(piece: str, colour: str) -> str:
    return _chip(at(0, 3, artwork.piece(piece, colour)), 64, 46, f"{colour} {piece}")


def holdings_svg(position: Position, *, width: int = 828, hidden: Collection[str] = ()) -> str:
    """A row for each player: name, points, cards, tiles, and the pieces still in hand."""
    rows = []
    y = 26
    for seat in position.seats:
        rows.append(at(24, y, artwork.figure(seat.colour), 0.8))
        to_play = ", to play" if seat.colour == position.turn else ""
        words = f"{shortened(seat.label, 12)}: {counted(seat.score, 'point')}{to_play}"
        rows.append(f'<text x="44" y="{y + 5}" font-size="15" fill="{INK}">{text(words)}</text>')
        x = _NAME_WIDTH
        for drawing, room in _held(seat, seat.colour in hidden):
            if x + room > width - 8:
                x, y = _NAME_WIDTH, y + _ROW
            rows.append(at(x + room / 2, y, drawing, 0.62))
            x += room
        y += _ROW
    size = f'width="{width}" height="{y - 14}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {y - 14}" {size} font-family="{FONT}">'
        f'<rect {size} rx="12" fill="#f5f2e9"/>{"".join(rows)}</svg>'
    )


def _held(seat: Player, hidden: bool) -> list[tuple[str, int]]:
    """Each drawing with the width that it takes."""
    drawings = []
    for card, count in Counter([UNKNOWN_CARD] * len(seat.cards) if hidden else seat.cards).items():
        if count > 3:
            drawings.append((at(-22, 0, artwork.card(card)) + label(f"×{count}", 20, 0, 22), 58))
        else:
            drawings += [(artwork.card(card), 26)] * count
    drawings += [(artwork.tile(tile), 37) for tile in seat.tiles]
    return drawings + [(artwork.piece(piece, seat.colour), 44) for piece in seat.pieces_in_hand]
