"""The pictures of lessons and printed pages: a board fitted to its room, who holds what, and what is in the box."""

from collections.abc import Iterable
from typing import Final

from kit.rules.pieces import COLOURS, HIGHEST_VALUE, ITEMS, SHIP, UNKNOWN_CARD, WINGS, Tile
from kit.rules.position import Position
from kit.rules.settings import Rules
from kit.telling import artwork
from kit.telling.artwork import FONT, INK, at, label
from kit.telling.board import board_svg
from kit.telling.holdings import card_chip, figure_chip, piece_chip, tile_chip
from kit.telling.layout import layout_for
from kit.telling.markup import text
from kit.telling.overlay import Overlay

Room = tuple[int, int]
WHOLE: Final[Room] = (940, 260)
HALF: Final[Room] = (465, 230)
PAPER: Final = "#eaf4f9"
_MOST_COLUMNS = 60


def fitted_board(position: Position, overlay: Overlay | None = None, room: Room = WHOLE) -> str:
    """The board in one row if that is large enough to read, or else in the shape that fills the room best."""
    spaces, players = len(position.path), len(position.seats)

    def scale(columns: int) -> float:
        layout = layout_for(spaces, players, columns)
        return min(room[0] / layout.width, room[1] / layout.height)

    one_row = spaces + 2 * layout_for(spaces, players).island
    columns = one_row if scale(one_row) > 0.88 else max(range(4, min(one_row, _MOST_COLUMNS) + 1), key=scale)
    return board_svg(position, overlay, columns=columns)


def holders_html(position: Position) -> str:
    """Each player's shape and name, with their cards, tiles and unplaced pieces. It gives away no sum."""
    holders = []
    for seat in position.seats:
        chips = [*map(card_chip, seat.cards), *map(tile_chip, seat.tiles)]
        chips += [piece_chip(piece, seat.colour) for piece in seat.pieces_in_hand]
        name = f"<b>{figure_chip(seat.colour)} {text(seat.label)}</b>"
        holders.append(f'<span class="ak-holder">{name}{"".join(chips)}</span>')
    return f'<div class="ak-holders">{"".join(holders)}</div>'


def canvas(width: float, height: float, description: str, parts: Iterable[str]) -> str:
    """A picture on the board's own paper, so that it reads in either theme."""
    size = f'width="{width:g}" height="{height:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" {size} font-family="{FONT}" '
        f'class="ak-board" role="img" aria-label="{text(description)}">'
        f'<rect {size} rx="12" fill="{PAPER}"/>{"".join(parts)}</svg>'
    )


def words_at(words: object, x: float, y: float, size: float, anchor: str = "start") -> str:
    """Ordinary text, centred on `y`."""
    place = f'x="{x:g}" y="{y + size * 0.35:g}" text-anchor="{anchor}"'
    return f'<text {place} font-size="{size:g}" fill="{INK}">{text(words)}</text>'


def items_svg() -> str:
    parts = [words_at("Tiles", 20, 58, 16), words_at("Cards", 20, 150, 16)]
    for index, item in enumerate(ITEMS):
        x = 130 + 105 * index
        parts += [at(x, 58, artwork.tile(Tile(7 - index, (item,))), 1.6), at(x, 150, artwork.card(item), 1.6)]
        parts.append(label(item, x, 210, 17))
    return canvas(820, 232, "A tile and a card of each of the seven items", parts)


def ships_svg() -> str:
    parts = [
        at(100 + 160 * index, 62, artwork.piece(SHIP, colour), 2)
        + label(colour.capitalize(), 100 + 160 * index, 118, 17)
        for index, colour in enumerate(COLOURS)
    ]
    return canvas(680, 140, "A ship for each player", parts)


def wings_svg() -> str:
    parts = []
    for index, wing in enumerate(WINGS):
        x = 70 + 110 * index
        parts += [at(x, 58, artwork.tile(wing), 1.6), words_at(" + ".join(wing.items), x, 120, 13, "middle")]
    return canvas(800, 140, "The seven wings", parts)


def fares_svg(rules: Rules) -> str:
    parts = [words_at("Toll", 20, 28, 18), words_at("Fare", 20, 72, 18), '<path d="M16 50H544" stroke="#9db2bf"/>']
    for toll in range(1, HIGHEST_VALUE + 1):
        parts += [words_at(toll, 50 + 66 * toll, 28, 22, "middle"), label(rules.fare(toll), 50 + 66 * toll, 72, 22)]
    return canvas(560, 100, "The fare for each toll", parts)


def draws_svg(icarus: Rules) -> str:
    """The cards drawn after a move, by figures on the mainland, beside the base game's."""
    rows = ("Base game", Rules()), ("With Icarus", icarus)
    parts = [words_at("Figures on the mainland", 20, 26, 16)]
    for row, (name, rules) in enumerate(rows):
        y = 76 + 62 * row
        parts += [f'<path d="M16 {y - 31}H784" stroke="#9db2bf"/>', words_at(name, 20, y, 18)]
        for home, count in enumerate(rules.draws):
            x = 250 + 140 * home
            parts += [label(home, x + 20, 26, 18)] if not row else []
            parts += [at(x + 18 * n + 14, y, artwork.card(UNKNOWN_CARD), 0.85) for n in range(count)]
            parts.append(label(count, x - 18, y, 22))
    return canvas(800, 50 + 62 * len(rows), "Cards drawn after a move", parts)
