"""Filling in what a table leaves unknown: all of a new game, or what a player cannot see."""

import numpy as np

from kit.bots.compiled.chance import HANDS, REPLACED_TILES, SET_A, UNKNOWN_CARDS, WINGS, random_below, shuffle
from kit.bots.compiled.jit import inner
from kit.bots.compiled.table import ITEMS, NEW_DEAL, NONE, Record
from kit.rules.pieces import CARDS_PER_ITEM

# Set A lists the six tiles of one item, then of the next.
_TILES_PER_ITEM = np.int64(6)
_WINGS_IN_BOX = 2


@inner
def deal_tiles(table: Record) -> None:
    """Each half of the path takes its unknown tiles from its own part of the box, top first."""
    if table.start == NEW_DEAL and table.rules.icarus:
        shuffle(table, table.box_size[_WINGS_IN_BOX], WINGS)
        for n in range(ITEMS):
            replaced = n * _TILES_PER_ITEM + random_below(_TILES_PER_ITEM, table.seed, REPLACED_TILES, n)
            table.box[0, replaced] = table.box[_WINGS_IN_BOX, table.order[n]]
    middle = (table.mainland - 1) // 2
    for half in range(2):
        shuffle(table, table.box_size[half], SET_A + half)
        dealt = 0
        for space in range(middle + 1 if half else 1, table.mainland if half else middle + 1):
            for index in range(table.bottom[space] + table.height[space] - 1, table.bottom[space] - 1, -1):
                if not table.tiles[index].items:
                    table.tiles[index] = table.box[half, table.order[dealt]]
                    dealt += 1


@inner
def deal_cards(table: Record) -> None:
    """The unknown cards of the hands, the discards and then the deck come from those not in sight."""
    unseen = NONE
    for item in range(ITEMS):
        in_sight = table.deck.known[item] + table.discards.known[item] + table.spent.known[item]
        for player in range(table.players):
            in_sight += table.seats[player].hand.known[item]
        for _ in range(CARDS_PER_ITEM - in_sight):
            table.unseen_cards[unseen] = item
            unseen += 1
    shuffle(table, unseen, HANDS if table.start == NEW_DEAL else UNKNOWN_CARDS)
    dealt = 0
    for n in range(table.players + 2):
        pile = table.seats[n].hand if n < table.players else table.discards if n == table.players else table.deck
        unknown = pile.size
        for item in range(ITEMS):
            unknown -= pile.known[item]
        for _ in range(unknown):
            pile.known[table.unseen_cards[table.order[dealt]]] += 1
            dealt += 1
