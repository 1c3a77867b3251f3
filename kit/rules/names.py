"""What the things in the box are called in a sentence. Their identifiers, such as "blue", stay English."""

from kit.rules.path import Gap
from kit.rules.pieces import BRIDGE, SHIP, Tile
from kit.words.languages import spoken
from kit.words.messages import mark, say, say_as, say_n
from kit.words.typed import COLOUR_NAMES, EXPANSION_NAMES, ITEM_NAMES, PIECE_NAMES

_HOUSE_RULES = {
    "wing-gaps-cost": mark("Gaps beside wings are not free"),
    "no-final-flights": mark("No flights at the end"),
}


def colour_name(colour: str) -> str:
    return say(COLOUR_NAMES.get(colour) or colour.capitalize())


def player_name(name: str) -> str:
    """A user's own name cannot be declined, so a catalogue may put a word before it that can."""
    return say_as("a player who has a name", "{name}", name=name)


def item_name(item: str) -> str:
    return say(ITEM_NAMES.get(item, item))


def tile_label(tile: Tile) -> str:
    """As a refusal names it: in English, by its notation."""
    if spoken().catalogue is None or not tile.items:
        return str(tile)
    if tile.is_wing:
        return "+".join(map(item_name, tile.items))
    return say_as("a tile", "{item} {value}", item=item_name(tile.items[0]), value=tile.value)


def expansion_name(expansion: str) -> str:
    return say(EXPANSION_NAMES[expansion])


def house_rule_name(name: str) -> str:
    return say(_HOUSE_RULES[name])


def piece_name(piece: str) -> str:
    """A user's own name for a piece cannot be declined, so a catalogue may put a word before it that can."""
    return say(PIECE_NAMES[piece]) if piece in PIECE_NAMES else say_as("a user's own piece", "{name}", name=piece)


def piece_label(piece: str) -> str:
    """Where it stands alone, as on a button or the board."""
    return (
        say(PIECE_NAMES[piece]) if piece in PIECE_NAMES else say_as("a user's own piece, alone", "{name}", name=piece)
    )


def piece_way_name(piece: str) -> str:
    """Crossing at the bank's price that this piece sets."""
    return say_as("a way over a gap", "own ship") if piece == SHIP else piece_label(piece)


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
    if piece == SHIP:
        return say_n("{n} ship", "{n} ships", n)
    if piece == "wing":
        return say_n("{n} wing", "{n} wings", n)
    return say_n("{n} {name} piece", "{n} {name} pieces", n, name=piece)
