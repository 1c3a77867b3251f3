"""The pictures of lessons and printed pages: a board fitted to its room, who holds what, and what is in the box."""

from math import ceil
from typing import Final

from kit.rules.names import colour_name, item_name
from kit.rules.pieces import COLOURS, HIGHEST_VALUE, ITEMS, SHIP, UNKNOWN_CARD, WINGS, Tile
from kit.rules.position import Position
from kit.rules.settings import Rules
from kit.telling import artwork
from kit.telling.artwork import at, canvas, label, line, words_at
from kit.telling.board import board_svg
from kit.telling.holdings import card_chip, figure_chip, piece_chip, tile_chip
from kit.telling.layout import Room, given_room
from kit.telling.markup import Markup, html, joined
from kit.telling.overlay import Overlay
from kit.words.messages import say, say_as

WHOLE: Final = Room(940, 260)
HALF: Final = Room(465, 230)
_RULED = "#9db2bf"


def fitted_board(position: Position, overlay: Overlay | None = None, room: Room = WHOLE) -> Markup:
    return board_svg(position, overlay, room=room)


def holders_html(position: Position) -> Markup:
    """Each player's shape and name, with their cards, tiles and unplaced pieces. It gives away no sum."""
    holders = []
    for seat in position.seats:
        chips = [*map(card_chip, seat.cards), *map(tile_chip, seat.tiles)]
        chips += [piece_chip(piece, seat.colour) for piece in seat.pieces_in_hand]
        template = '<span class="ak-holder"><b>{} {}</b>{}</span>'
        holders.append(html(template, figure_chip(seat.colour), seat.label, joined(chips)))
    return html('<div class="ak-holders">{}</div>', joined(holders))


def _across() -> int:
    """How many of seven things stand in a row."""
    room = given_room.get()
    return 4 if room and room.is_narrow else 7


def items_svg() -> Markup:
    across, parts = _across(), []
    for top in range(0, 222 * ceil(7 / across), 222):
        parts += [words_at(say("Tiles"), 20, top + 58, 16), words_at(say("Cards"), 20, top + 150, 16)]
    for index, item in enumerate(ITEMS):
        x, top = 130 + 105 * (index % across), 222 * (index // across)
        parts.append(at(x, top + 58, artwork.tile(Tile(7 - index, (item,))), 1.6))
        parts += [at(x, top + 150, artwork.card(item), 1.6), label(item_name(item), x, top + 210, 17)]
    return canvas(85 + 105 * across, top + 232, say("A tile and a card of each of the seven items"), parts)


def ships_svg() -> Markup:
    parts = [
        at(100 + 160 * index, 62, artwork.piece(SHIP, colour), 2)
        + label(colour_name(colour), 100 + 160 * index, 118, 17)
        for index, colour in enumerate(COLOURS)
    ]
    return canvas(680, 140, say("A ship for each player"), parts)


def wings_svg() -> Markup:
    across, parts = _across(), []
    for index, wing in enumerate(WINGS):
        x, y = 75 + 120 * (index % across), 58 + 130 * (index // across)
        parts += [
            at(x, y, artwork.tile(wing), 1.6),
            words_at(" + ".join(map(item_name, wing.items)), x, y + 62, 13, "middle"),
        ]
    return canvas(30 + 120 * across, y + 82, say("The seven wings"), parts)


def fares_svg(rules: Rules) -> Markup:
    parts = [
        words_at(say_as("a row of prices", "Toll"), 20, 28, 18),
        words_at(say_as("a row of prices", "Fare"), 20, 72, 18),
    ]
    parts.append(line("M16 50H664", _RULED, 1))
    for toll in range(1, HIGHEST_VALUE + 1):
        parts += [words_at(toll, 170 + 66 * toll, 28, 22, "middle"), label(rules.fare(toll), 170 + 66 * toll, 72, 22)]
    return canvas(680, 100, say("The fare for each toll"), parts)


def draws_svg(icarus: Rules) -> Markup:
    """The cards drawn after a move, by figures on the mainland, beside the base game's."""
    rows = (say("Base game"), Rules()), (say("With Icarus"), icarus)
    parts = [words_at(say("Figures on the mainland"), 20, 26, 16)]
    for row, (name, rules) in enumerate(rows):
        y = 76 + 62 * row
        parts += [line(f"M16 {y - 31}H784", _RULED, 1), words_at(name, 20, y, 18)]
        for home, count in enumerate(rules.draws):
            x = 250 + 140 * home
            parts += [label(home, x + 20, 26, 18)] if not row else []
            parts += [at(x + 18 * n + 14, y, artwork.card(UNKNOWN_CARD), 0.85) for n in range(count)]
            parts.append(label(count, x - 18, y, 22))
    return canvas(800, 50 + 62 * len(rows), say("Cards drawn after a move"), parts)
