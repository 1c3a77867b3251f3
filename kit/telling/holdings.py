"""What the players hold, drawn small: as inline chips for a widget, or as one SVG for a still picture."""

from collections import Counter

from kit.rules.names import colour_name, item_name, n_points, piece_name
from kit.rules.pieces import UNKNOWN_CARD, Tile
from kit.rules.position import Player, Position
from kit.telling import artwork
from kit.telling.artwork import FONT, at, canvas, label, text_width, words_at
from kit.telling.markup import Markup, html
from kit.telling.phrases import tile_name
from kit.words.grammar import shortened
from kit.words.languages import words_cache
from kit.words.messages import say, say_as

_ROW = 40


def _chip(drawing: Markup, width: int, height: int, name: str) -> Markup:
    return html(
        '<svg class="ak-chip" viewBox="{:g} {:g} {} {}" font-family="{}" role="img" aria-label="{name}">'
        "<title>{name}</title>{}</svg>",
        *(-width / 2, -height / 2, width, height, FONT, drawing),
        name=name,
    )


@words_cache(256)
def tile_chip(tile: Tile) -> Markup:
    return _chip(artwork.tile(tile), 56, 56, tile_name(tile) if tile.items else say("unknown tile"))


@words_cache(16)
def card_chip(card: str) -> Markup:
    name = say("hidden card") if card == UNKNOWN_CARD else say("{item} card", item=item_name(card))
    return _chip(artwork.card(card), 40, 56, name)


@words_cache(1)
def wing_chip() -> Markup:
    return _chip(artwork.PLAIN_WING, 56, 56, piece_name("wing"))


@words_cache(16)
def figure_chip(colour: str, letter: str = "") -> Markup:
    return _chip(artwork.figure(colour, letter), 38, 38, f"{colour_name(colour).lower()} {letter}".strip())


@words_cache(16)
def piece_chip(piece: str, colour: str) -> Markup:
    name = say_as("a piece", "{colour} {piece}", colour=colour_name(colour).lower(), piece=piece_name(piece))
    return _chip(at(0, 3, artwork.piece(piece, colour)), 64, 46, name)


def holdings_svg(position: Position, *, width: int = 828) -> Markup:
    """A row for each player: name, points, cards, tiles, and the pieces still in hand."""
    rows = []
    y, headings = 26, [_heading(seat, position.turn) for seat in position.seats]
    left = 50 + max(200, *(round(text_width(words, 14.4)) for words in headings))
    for seat, words in zip(position.seats, headings, strict=True):
        rows.append(at(24, y, artwork.figure(seat.colour), 0.8))
        rows.append(words_at(words, 44, y, 15))
        x = left
        for drawing, room in _held(seat):
            if x + room > width - 8:
                x, y = left, y + _ROW
            rows.append(at(x + room / 2, y, drawing, 0.62))
            x += room
        y += _ROW
    return canvas(width, y - 14, say("What the players hold"), rows, kind="holdings")


def _heading(seat: Player, turn: str | None) -> str:
    player, points = shortened(seat.label, 12), n_points(seat.score)
    if seat.colour == turn:
        return say("{player}: {points}, to play", player=player, points=points)
    return f"{player}: {points}"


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
