"""The notation's words: numbers, cards, tiles and stacks, read and written.

The readers take text that has been through `lines.plain`.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final

from kit.notation.lines import NotationError
from kit.rules.path import Stack
from kit.rules.pieces import ALL_CARDS, HIGHEST_VALUE, ITEMS, UNKNOWN_CARD, UNKNOWN_TILE, Cards, Tile, wing
from kit.words.arguments import near_miss, unknown_word
from kit.words.grammar import quoted

ITEM_OF_COLOUR: Final = {
    "pink": "flag",
    "red": "flag",
    "green": "olive",
    "grey": "helmet",
    "gray": "helmet",
    "brown": "amphora",
    "blue": "ring",
    "yellow": "crown",
    "white": "statue",
}
ITEM_WORDS: Final = {item: item for item in ITEMS} | ITEM_OF_COLOUR
WATER: Final = "~"
NONE: Final = "none"


def words(text: str) -> list[str]:
    """The words of a list. `none` is an empty one."""
    found = text.replace(",", " ").split()
    return [] if found == [NONE] else found


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def read_number(word: str, what: str) -> int:
    if not is_number(word):
        raise NotationError(f"{what} must be a whole number, not {quoted(word)}.")
    if len(word) > 20:
        raise NotationError(f"{what} is too large: {quoted(word)}.")
    return int(word)


def read_item(word: str) -> str:
    if word not in ITEM_WORDS:
        known = ITEM_WORDS if near_miss(word, ITEM_WORDS) else ITEMS
        raise NotationError(unknown_word(word, "an item", known))
    return ITEM_WORDS[word]


def read_cards(text: str, *, unknown_allowed: bool = False) -> Cards:
    """Cards in the order given. A count comes before its item: `5 flag, 2 ring`."""
    cards: list[str] = []
    for part in text.split(","):
        found = words(re.sub(r"\?", " ? ", part))
        count = None
        for index, word in enumerate(found):
            if is_number(word):
                if count is not None or index + 1 == len(found):
                    item = found[index - 1] if index and found[index - 1] in ITEM_WORDS else "ring"
                    raise NotationError(f"A count comes just before its card, as in '{word[:20]} {item}'.")
                count = read_number(word, "A count")
                continue
            if word.rstrip("0123456789") in ITEM_WORDS and word not in ITEM_WORDS:
                raise NotationError(f"{quoted(word)} is a tile, and cards are wanted here. Cards have no number.")
            card = word if unknown_allowed and word == UNKNOWN_CARD else read_item(word)
            copies, count = 1 if count is None else count, None
            if len(cards) + copies > len(ALL_CARDS):
                raise NotationError(f"That is more cards than the {len(ALL_CARDS)} in the box.")
            cards += [card] * copies
    return tuple(cards)


def tile_words(text: str) -> list[str]:
    """The words of a list of tiles or stacks, however they were spaced: `ring 2 / flag 4` is one."""
    text = re.sub(r" ?([/+]) ?", r"\1", text.replace(WATER, f" {WATER} "))
    return words(re.sub(r"(?<=[a-z]) (?=[0-9])", "", text))


def read_tile(word: str) -> Tile:
    if "+" in word:
        first, _, second = word.partition("+")
        items = read_item(first), read_item(second)
        if items[0] == items[1]:
            raise NotationError(f"A wing shows two different items, not {quoted(word)}.")
        return wing(*items)
    name = word.rstrip("0123456789")
    if not name.isalpha():
        raise NotationError(f"{quoted(word)} is not a tile. Write an item and its value, as in 'ring2'.")
    item = read_item(name)
    if name == word:
        raise NotationError(f"The tile {quoted(word)} needs its value, as in '{item}2'.")
    value = read_number(word[len(name) :], "A tile's value")
    if not 1 <= value <= HIGHEST_VALUE:
        raise NotationError(f"Tile values run from 1 to {HIGHEST_VALUE}, so there is no {quoted(word)}.")
    return Tile(value, (item,))


def read_stack(word: str) -> Stack:
    if word == WATER:
        return ()
    top, *covered = word.split("/")
    if top == UNKNOWN_CARD:
        raise NotationError("Only a covered tile can be unknown, as in 'ring2/?'. Name the top tile.")
    return read_tile(top), *(UNKNOWN_TILE if part == UNKNOWN_CARD else read_tile(part) for part in covered)


def write_stack(stack: Stack) -> str:
    return "/".join(map(str, stack)) or WATER


def write_list(things: Iterable[object], separator: str = " ") -> str:
    return separator.join(map(str, things)) or NONE


def write_cards(cards: Cards) -> str:
    """A hand card by card; a large pile, or one with unknown cards, by counts."""
    if len(cards) <= 12 and UNKNOWN_CARD not in cards:
        return write_list(cards)
    return write_list((f"{count} {card}" for card, count in Counter(cards).items()), ", ")
