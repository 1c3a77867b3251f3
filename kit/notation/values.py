"""One part of a position from its text, as a file or an argument of `position.with_…` gives it."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from kit.notation.lines import check_size, on_line
from kit.notation.shown import quoted_words
from kit.notation.spelling import plain
from kit.notation.vocabulary import (
    NONE,
    WATER,
    is_number,
    read_cards,
    read_space,
    read_spaces,
    read_stack,
    read_tile,
    tile_words,
    with_gaps_joined,
    words,
)
from kit.rules.errors import NotationError
from kit.rules.invariants import on_a_tile
from kit.rules.path import ATLANTIS, MAINLAND, Path, Place, Stack
from kit.rules.pieces import UNKNOWN_CARD, Cards, Tile
from kit.rules.position import GONE, IN_HAND, Berth
from kit.words.arguments import one_of
from kit.words.messages import say
from kit.words.typed import spoken_word

FILLERS = ("on", "at", "in", "the", "space", "gap")


def _as_text(value: object, separator: str = ", ") -> str:
    """The kit's own values print as their notation, so everything can be read as if it had been typed."""
    things = value if isinstance(value, Iterable) and not isinstance(value, str | Tile) else [value]
    text = separator.join(map(str, things))
    check_size(text)
    return text


def read_place(text: str, path: Path) -> Place:
    word = " ".join(word for word in text.split() if word not in FILLERS)
    return (
        read_space(word, path) if is_number(word) else one_of(word, "a space number or a place", (ATLANTIS, MAINLAND))
    )


def read_one_stack(text: str) -> Stack:
    found = tile_words(text) or [WATER]
    if len(found) > 1:
        raise NotationError(say("A space holds one stack. Join its tiles with '/', top first, as in 'ring4/flag2'."))
    return read_stack(found[0])


def read_tiles(text: str) -> tuple[Tile, ...]:
    return tuple(sorted(map(read_tile, tile_words(text))))


def read_berths(text: str, path: Path, piece: str) -> list[Berth]:
    """Water spaces, IN_HAND and GONE."""
    if NONE in text.replace(",", " ").split():
        raise NotationError(
            say(
                "{word} could mean two things here. Write '{in_hand}' or '{gone}'.",
                word=quoted_words(NONE),
                in_hand=spoken_word(IN_HAND),
                gone=spoken_word(GONE),
            )
        )
    berths: list[Berth] = []
    for word in words(with_gaps_joined(text)):
        if word[0].isdigit():
            spaces = read_spaces(word, "A space")
            for space in spaces:
                if tile := path.top(read_space(str(space), path)):
                    raise NotationError(on_a_tile(piece, space, tile), space=space)
            berths.append(spaces[0])
        elif word not in FILLERS:
            berths.append(IN_HAND if word == "hand" else one_of(word, "a water space", (GONE, IN_HAND)))
    return berths


def read_pile(text: str) -> Cards:
    if re.fullmatch(r"unknown(?: cards)?", text):
        raise NotationError(
            say(
                "{word} could be one card or several. Write how many, as in '4 ?', or '1 ?' for one.",
                word=quoted_words(text),
            )
        )
    if count := re.fullmatch(r"(\d+)(?: cards?)?", text):
        text = f"{count[1]} {UNKNOWN_CARD}"
    return tuple(sorted(read_cards(text, unknown_allowed=True)))


def read_argument(kind: str, value: object, path: Path, piece: str = "") -> Any:
    """A "space", "place", "stack", "berths", "cards" or "tiles", given as text or as the kit's own values."""
    readers: dict[str, Callable[[str], object]] = {
        "space": partial(read_space, path=path),
        "place": partial(read_place, path=path),
        "stack": read_one_stack,
        "berths": partial(read_berths, path=path, piece=piece),
        "cards": read_pile,
        "tiles": read_tiles,
    }
    text = _as_text(value, "/" if kind == "stack" else ", ")
    with on_line(None, text):
        return readers[kind](plain(text))
