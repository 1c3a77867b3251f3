"""What the things in the box are called in a sentence. Their identifiers, such as "blue", stay English."""

from typing import Final

from kit.rules.path import Gap
from kit.rules.pieces import BRIDGE, SHIP
from kit.words.messages import mark, say, say_as, say_n

COLOUR_NAMES: Final = {
    "blue": mark("Blue", "a player"),
    "white": mark("White", "a player"),
    "black": mark("Black", "a player"),
    "red": mark("Red", "a player"),
}
ITEM_NAMES: Final = {
    "flag": mark("flag", "an item"),
    "olive": mark("olive", "an item"),
    "helmet": mark("helmet", "an item"),
    "amphora": mark("amphora", "an item"),
    "ring": mark("ring", "an item"),
    "crown": mark("crown", "an item"),
    "statue": mark("statue", "an item"),
}
EXPANSION_NAMES: Final = {"ships": mark("Ships", "an expansion"), "icarus": mark("Icarus", "an expansion")}
PIECE_NAMES: Final = {BRIDGE: mark("bridge", "a piece"), SHIP: mark("ship", "a piece"), "wing": mark("wing", "a piece")}


def colour_name(colour: str) -> str:
    return say(COLOUR_NAMES.get(colour) or colour.capitalize())


def player_name(name: str) -> str:
    """A user's own name cannot be declined, so a catalogue may put a word before it that can."""
    return say_as("a player who has a name", "{name}", name=name)


def item_name(item: str) -> str:
    return say(ITEM_NAMES.get(item, item))


def expansion_name(expansion: str) -> str:
    return say(EXPANSION_NAMES[expansion])


def piece_name(piece: str) -> str:
    return say(PIECE_NAMES[piece])


def gap_name(gap: Gap) -> str:
    return say("the gap at {spaces}", spaces=gap)


def n_points(n: int) -> str:
    return say_n("{n} point", "{n} points", n)


def n_cards(n: int) -> str:
    return say_n("{n} card", "{n} cards", n)


def n_tiles(n: int) -> str:
    return say_n("{n} tile", "{n} tiles", n)


def n_turns(n: int) -> str:
    return say_n("{n} turn", "{n} turns", n)


def n_pieces(n: int, piece: str) -> str:
    if piece == BRIDGE:
        return say_n("{n} bridge", "{n} bridges", n)
    return say_n("{n} ship", "{n} ships", n) if piece == SHIP else say_n("{n} wing", "{n} wings", n)
