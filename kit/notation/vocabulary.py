"""The notation's words: numbers, cards, tiles and stacks, read and written.

The readers take text that has been through `spelling.plain`.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final

from kit.notation.shown import quoted_words
from kit.rules.errors import NotationError
from kit.rules.invariants import MAX_SPACES, no_such_space
from kit.rules.path import Path, Stack
from kit.rules.pieces import ALL_CARDS, HIGHEST_VALUE, ITEMS, UNKNOWN_CARD, UNKNOWN_TILE, Cards, Tile, wing
from kit.words.arguments import NUMBER, near_miss, unknown_word
from kit.words.messages import say, say_as
from kit.words.typed import spoken_word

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
_PLURALS = {f"{item}s": item for item in ITEMS} | {"amphorae": "amphora"}
ITEM_WORDS: Final = {item: item for item in ITEMS} | _PLURALS | ITEM_OF_COLOUR
WATER: Final = "~"
NONE: Final = "none"

_NUMBER_WORDS = {word: str(n) for n, word in enumerate(("one", "two", "three", "four", "five", "six", "seven"), 1)}
_AND = re.compile(r"\band\b|[&|]|-?>")
_COLOUR_WORD = "|".join(ITEM_OF_COLOUR)
# What a word says twice: "olive (green)", and "green olive4", where a bare colour would be no tile.
_ASIDE = re.compile(rf"\b([a-z]{{3,8}})(\d?) ?\(({_COLOUR_WORD})\)")
_COLOURED_TILE = re.compile(rf"\b({_COLOUR_WORD}) (?=([a-z]{{3,8}}) ?\d)")
_GAP = re.compile(r"(?<=\d) ?[-~] ?(?=\d)")


def words(text: str) -> list[str]:
    """The words of a list. `none` is an empty one."""
    found = _AND.sub(" ", text).replace(",", " ").split()
    return [] if found == [NONE] else found


def names(text: str) -> list[str]:
    """The words of a list of players or expansions: `blue vs red`, `ships + icarus`."""
    return words(re.sub(r"[+/]|\bvs\b\.?", ",", text))


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def read_number(word: str, what: str) -> int:
    """`what` names the number, as for `whole_number`."""
    if not is_number(word):
        raise NotationError(
            say("{name} must be a whole number, not {word}.", name=say_as(NUMBER, what), word=quoted_words(word))
        )
    if len(word) > 20:
        raise NotationError(say("{name} is too large: {word}.", name=say_as(NUMBER, what), word=quoted_words(word)))
    return int(word)


def read_item(word: str) -> str:
    if word not in ITEM_WORDS:
        known = (*ITEMS, *ITEM_OF_COLOUR) if near_miss(word, ITEM_OF_COLOUR) else ITEMS
        raise NotationError(unknown_word(word, "an item", known))
    return ITEM_WORDS[word]


def read_space(word: str, path: Path) -> int:
    space = read_number(word, "A space")
    if not 1 <= space <= len(path):
        raise NotationError(no_such_space(space, len(path)))
    return space


def read_spaces(word: str, what: str) -> range:
    """One space, or a gap as the kit prints it: `2-3`."""
    first, last = (read_number(each, what) for each in (word.split("-", 1) if _GAP.search(word) else [word, word]))
    if last < first:
        raise NotationError(say("The spaces of a gap run upwards, as in '{last}-{first}'.", last=last, first=first))
    return range(first, last + 1)


def with_gaps_joined(text: str) -> str:
    """So that `2 - 3` is one word."""
    return _GAP.sub("-", text)


def _without_asides(text: str) -> str:
    return _ASIDE.sub(lambda found: found[1] + found[2] if _same_item(found[1], found[3]) else found[0], text)


def _same_item(one: str, other: str) -> bool:
    return one in ITEM_WORDS and ITEM_WORDS[one] == ITEM_WORDS.get(other)


def with_counts_apart(text: str) -> str:
    """So that each of `x2` and `2x` is a word, however it was spaced."""
    return re.sub(r"(?<=\d) ?x(?!\d)", "x ", re.sub(r"x ?(?=\d)", " x", text)) if "x" in text else text


def refuse_colour_beside_item(word: str, following: str) -> None:
    name = following.rstrip("0123456789")
    if _same_item(word, name) and (word in ITEM_OF_COLOUR) != (name in ITEM_OF_COLOUR):
        one = spoken_word(ITEM_WORDS[word]) + following[len(name) :][:20]
        raise NotationError(
            say(
                "{both} could be one thing or two. Write '{one}' for one, or '{item}, {one}' for two.",
                both=quoted_words(f"{word} {following}"),
                one=one,
                item=spoken_word(ITEM_WORDS[word]),
            )
        )


def read_cards(text: str, *, unknown_allowed: bool = False) -> Cards:
    """Cards in the order given, with their counts: `5 flag, 2 rings, olive x3`."""
    if doubtful := re.search(r"\b([a-z]{3,8})\?", text):
        raise NotationError(
            say(
                "'{item}?' could be one card or two. Write '{item}' if you know the card, '?' if you do not, "
                "or '{item} ?' for two.",
                item=spoken_word(doubtful[1]),
            )
        )
    text = re.sub(r"\?|\bunknown\b", " ? ", with_counts_apart(_without_asides(text)))
    cards: list[str] = []
    for part in _AND.sub(",", text).split(","):
        found = [_NUMBER_WORDS.get(word, word) for word in words(part) if word not in ("card", "cards")]
        for word, count in _counted(found[1:] if found[1:] and found[0] in ("a", "an") else found):
            if word.rstrip("0123456789") in ITEM_WORDS and word not in ITEM_WORDS:
                raise NotationError(
                    say("{word} is a tile, and cards are wanted here. Cards have no number.", word=quoted_words(word))
                )
            card = word if unknown_allowed and word == UNKNOWN_CARD else read_item(word)
            if len(cards) + count > len(ALL_CARDS):
                raise NotationError(say("That is more cards than the {n} in the box.", n=len(ALL_CARDS)))
            cards += [card] * count
    return tuple(cards)


def _counted(found: list[str]) -> list[tuple[str, int]]:
    """Each word with its count. `2` and `2x` count the word after them, and `x2` the word before."""
    counts: list[tuple[str, int | None]] = []
    waiting = None
    for index, word in enumerate(found):
        following = found[index + 1] if index + 1 < len(found) else ""
        if not is_number(word.strip("x")):
            refuse_colour_beside_item(word, following)
            counts.append((word, waiting))
            waiting = None
            continue
        count = read_number(word.strip("x"), "A count")
        looks_back = word[0] == "x" or (word[-1] == "x" and not following)
        if looks_back and waiting is None and counts and counts[-1][1] is None:
            counts[-1] = counts[-1][0], count
        elif waiting is None and following:
            waiting = count
        else:
            item = counts[-1][0] if counts and counts[-1][0] in ITEM_WORDS else "ring"
            raise NotationError(
                say("A count comes just before its card, as in '{count} {item}'.", count=count, item=spoken_word(item))
            )
    return [(word, 1 if count is None else count) for word, count in counts]


def tile_words(text: str) -> list[str]:
    """The words of a list of tiles or stacks, however they were spaced: `ring 2 / flag 4` is one."""
    text = re.sub(r"\b([a-z]{3,8}) and ([a-z]{3,8}) wing\b", r"\1+\2", _without_asides(text))
    text = _COLOURED_TILE.sub(lambda found: "" if _same_item(found[1], found[2]) else found[0], text)
    text = re.sub(r"~|\bwater\b", f" {WATER} ", _AND.sub(",", with_counts_apart(text)))
    text = re.sub(r"(?<=[a-z])[ -](?=[0-9](?![0-9]*x))", "", re.sub(r" ?([/+]) ?", r"\1", text))
    tiles: list[str] = []
    for part in text.split(","):
        found = [word for word in words(part) if word not in ("the", "wing", "tile")]
        for word, count in _counted(found) if re.search(r"\bx\d|\dx\b", part) else ((word, 1) for word in found):
            # The callers refuse so long a list.
            tiles += [word] * min(count, max(1, MAX_SPACES + 1 - len(tiles)))
    return tiles


def read_tile(word: str) -> Tile:
    if "+" in word:
        first, _, second = word.partition("+")
        items = read_item(first), read_item(second)
        if items[0] == items[1]:
            raise NotationError(say("A wing shows two different items, not {word}.", word=quoted_words(word)))
        return wing(*items)
    name = word.rstrip("0123456789")
    if not name.isalpha():
        raise NotationError(
            say("{word} is not a tile. Write an item and its value, as in 'ring2'.", word=quoted_words(word))
        )
    item = read_item(name)
    if name == word:
        raise NotationError(
            say("The tile {word} needs its value, as in '{item}2'.", word=quoted_words(word), item=spoken_word(item))
        )
    value = read_number(word[len(name) :], "A tile's value")
    if not 1 <= value <= HIGHEST_VALUE:
        raise NotationError(
            say("Tile values run from 1 to {most}, so there is no {word}.", most=HIGHEST_VALUE, word=quoted_words(word))
        )
    return Tile(value, (item,))


def read_stack(word: str) -> Stack:
    if word == WATER:
        return ()
    if not word.strip("-"):
        raise NotationError(say("A dash could be water or only part two tiles. Write '~' for water, or leave it out."))
    if "\u30fb" in word:
        raise NotationError(say("'・' could join a stack or part two spaces. Write '/' for a stack, or a comma."))
    top, *covered = word.split("/")
    if top == UNKNOWN_CARD:
        raise NotationError(say("Only a covered tile can be unknown, as in 'ring2/?'. Name the top tile."))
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
