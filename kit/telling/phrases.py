"""The short phrases that sentences and labels share."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from kit.rules.names import colour_name, item_name, n_pieces, piece_label, piece_name, piece_way_name
from kit.rules.pieces import BANK, UNKNOWN_CARD, Tile
from kit.rules.position import Position
from kit.rules.ways import FLY, RIDE, TOLL, Way
from kit.words.grammar import listed
from kit.words.messages import mark, say, say_as, say_n
from kit.words.typed import PIECE_NAMES

_WAYS: Final = {TOLL: mark("toll", "a way over a gap"), FLY: mark("fly", "a way over a gap")}


def who(position: Position, payee: str) -> str:
    return say("the bank") if payee == BANK else position.player(payee).label


def tile_name(tile: Tile) -> str:
    if tile.is_wing:
        return say("{first} and {second} wing", first=item_name(tile.items[0]), second=item_name(tile.items[1]))
    return say_as("a tile", "{item} {value}", item=item_name(tile.items[0]), value=tile.value)


def the_tile(tile: Tile) -> str:
    """'the flag 1'."""
    if not tile.items:
        return say("an unknown tile")
    return (
        say_as("a wing", "the {tile}", tile=tile_name(tile))
        if tile.is_wing
        else say("the {tile}", tile=tile_name(tile))
    )


def _same_cards(card: str, count: int) -> str:
    if card == UNKNOWN_CARD:
        return say_n("{n} unknown card", "{n} unknown cards", count) if count > 1 else say("an unknown card")
    if count > 1:
        return say_n("{n} {item} card", "{n} {item} cards", count, item=item_name(card))
    return (
        say("an {item} card", item=item_name(card)) if card[0] in "ao" else say("a {item} card", item=item_name(card))
    )


def cards_name(cards: Sequence[str]) -> list[str]:
    """['a ring card', '2 olive cards']."""
    return [_same_cards(card, count) for card, count in Counter(cards).items()]


def items_name(cards: Sequence[str]) -> str:
    """'ring, ring and olive': cards in the order of playing."""
    return listed(map(item_name, cards))


def things(tiles: Sequence[Tile], cards: Sequence[str]) -> str:
    """'the flag 1 and an olive card'."""
    return listed([*map(the_tile, tiles), *cards_name(cards)])


def way_name(way: Way) -> str:
    """A way in a word or two. Owners go by colour, which is short enough for the board."""
    if way.placing:
        return say_as("a way over a gap", "place {piece}", piece=piece_label(way.piece))
    if way.kind == RIDE and way.piece and way.piece not in PIECE_NAMES:
        return say_as("a way over a gap, on a user's own piece", "ride {owner}", owner=colour_name(way.owner))
    if way.kind == RIDE:
        return say_as("a way over a gap", "ride {owner}", owner=colour_name(way.owner))
    return piece_way_name(way.piece) if way.piece else say(_WAYS[way.kind])


def priced(name: str, cost: int) -> str:
    return f"{name} {cost}"


def pieces_name(pieces: Sequence[str]) -> str:
    """'bridge and 2 wings'."""
    counts = Counter(pieces).items()
    return listed(piece_name(piece) if count == 1 else n_pieces(count, piece) for piece, count in counts)


def spendable_name(kind: str) -> str:
    """For the name of a piece, or "wings"."""
    return say_as("a piece", "wings") if kind == "wings" else piece_label(kind)
