"""The short phrases that sentences and labels share."""

from collections import Counter
from collections.abc import Sequence

from kit.rules.pieces import BANK, SHIP, UNKNOWN_CARD, Tile
from kit.rules.position import Position
from kit.rules.ways import RIDE, Way
from kit.words.grammar import counted, listed


def who(position: Position, payee: str) -> str:
    return "the bank" if payee == BANK else position.player(payee).label


def tile_name(tile: Tile) -> str:
    return f"{' and '.join(tile.items)} wing" if tile.is_wing else f"{tile.items[0]} {tile.value}"


def cards_name(cards: Sequence[str]) -> list[str]:
    """['a ring card', '2 olive cards']."""
    names = []
    for card, count in Counter(cards).items():
        item = "unknown" if card == UNKNOWN_CARD else card
        names.append(f"{count} {item} cards" if count > 1 else f"{'an' if item[0] in 'aou' else 'a'} {item} card")
    return names


def things(tiles: Sequence[Tile], cards: Sequence[str]) -> str:
    """'the flag 1 and an olive card'."""
    return listed([*(f"the {tile_name(tile)}" for tile in tiles), *cards_name(cards)])


def way_name(way: Way) -> str:
    """A way in a word or two. Owners go by colour, which is short enough for the board."""
    if way.kind == RIDE:
        return f"ride {way.owner.capitalize()}"
    return "own ship" if way.kind == SHIP else way.kind


def priced(name: str, cost: int) -> str:
    return f"{name} {cost}"


def pieces_name(pieces: Sequence[str]) -> str:
    """'bridge, ship and 2 wings'."""
    return listed(piece if count == 1 else counted(count, piece) for piece, count in Counter(pieces).items())
