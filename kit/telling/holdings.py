"""What the players hold, drawn small: as inline chips for a widget, or as one SVG for a still picture."""

from collections import Counter
from functools import lru_cache

from kit.rules.pieces import UNKNOWN_CARD, Tile
from kit.rules.position import Player, Position
from kit.telling import artwork
from kit.telling.artwork import FONT, at, canvas, label, words_at
from kit.telling.markup import Markup, html
from kit.telling.phrases import tile_name
from kit.words.grammar import counted, shortened

_ROW = 40
_NAME_WIDTH = 250


def _chip(drawing: Markup, width: int, height: int, name: str) -> Markup:
    return html(
        '<svg class="ak-chip" viewBox="{:g} {:g} {} {}" font-family="{}" role="img" aria-label="{name}">'
        "<title>{name}</title>{}</svg>",
        *(-width / 2, -height / 2, width, height, FONT, drawing),
        name=name,
    )


@lru_cache(maxsize=256)
def tile_chip(tile: Tile) -> Markup:
    return _chip(artwork.tile(tile), 56, 56, tile_name(tile) if tile.items else "unknown tile")


@lru_cache(maxsize=16)
def card_chip(card: str) -> Markup:
    return _chip(artwork.card(card), 40, 56, "hidden card" if card == UNKNOWN_CARD else f"{card} card")


@lru_cache(maxsize=16)
def figure_chip(colour: str, letter: str = "") -> Markup:
    return _chip(artwork.figure(colour, letter), 38, 38, f"{colour} {letter}".strip())


@lru_cache(maxsize=16)
def piece_chip(piece: str, colour: str) -> Markup:
    return _chip(at(0, 3, artwork.piece(piece, colour)), 64, 46, f"{colour} {piece}")


def holdings_svg(position: Position, *, width: int = 828) -> Markup:
    """A row for each player: name, points, cards, tiles, and the pieces still in hand."""
    rows = []
    y = 26
    for seat in position.seats:
        rows.append(at(24, y, artwork.figure(seat.colour), 0.8))
        to_play = ", to play" if seat.colour == position.turn else ""
        words = f"{shortened(seat.label, 12)}: {counted(seat.score, 'point')}{to_play}"
        rows.append(words_at(words, 44, y, 15))
        x = _NAME_WIDTH
        for drawing, room in _held(seat):
            if x + room > width - 8:
                x, y = _NAME_WIDTH, y + _ROW
            rows.append(at(x + room / 2, y, drawing, 0.62))
            x += room
        y += _ROW
    return canvas(width, y - 14, "What the players hold", rows, kind="holdings")


def _held(seat: Player) -> list[tuple[Markup, int]]:
    """Each drawing with the width that it takes."""
    drawings = []
    for card, count in Counter(seat.cards).items():
        if count > 3:
            drawings.append((at(-22, 0, artwork.card(card)) + label(f"×{count}", 20, 0, 22), 58))
        else:
            drawings += [(artwork.card(card), 26)] * count
    drawings += [(artwork.tile(tile), 37) for tile in seat.tiles]
    return drawings + [(artwork.piece(piece, seat.colour), 44) for piece in seat.pieces_in_hand]
