"""Notation as a page shows it: unchanged in English, and otherwise in the words of the language that is spoken."""

import re
from typing import Final

from kit.notation.lines import NotationError
from kit.notation.other_languages import TURN_PARTS
from kit.notation.turn_words import FIGURE_WORDS, parts
from kit.rules.names import COLOUR_NAMES, ITEM_NAMES, colour_name, item_name
from kit.words.grammar import in_a_row
from kit.words.languages import spoken, words_cache
from kit.words.messages import say, say_as

_THING: Final = re.compile(r"(?:\d+ )?[^\s,]+")
_NAME: Final = re.compile(rf"\b({'|'.join((*ITEM_NAMES, *COLOUR_NAMES))})(\d?)\b")


def shown_turn(text: str) -> str:
    """A turn, a move or a bill, from its notation. What is shown can be read back as the same turn."""
    return _shown_turn(text) if spoken().catalogue else text


def shown_words(text: str) -> str:
    """Bare words of the notation, such as `ring4`, `ring+crown`, `flag1/?`, `olive` or `blue`."""
    return _NAME.sub(lambda found: _name(*found.groups()), text) if spoken().catalogue else text


@words_cache(4096)
def _shown_turn(text: str) -> str:
    try:
        return "; ".join(_part(keyword, rest) for keyword, rest in parts(text.lower())) or text
    except NotationError:
        return shown_words(text)


def _part(keyword: str, rest: str) -> str:
    if keyword in FIGURE_WORDS:
        return say(TURN_PARTS["move"], figure=keyword.upper(), things=_things(rest))
    if keyword == "pay":
        paid, _, payee = rest.partition(" to ")
        if payee in COLOUR_NAMES:
            return say(TURN_PARTS["pay to"], things=_things(paid), player=colour_name(payee))
        return say(TURN_PARTS["pay"], things=_things(paid))
    space, _, owner = rest.partition(" ")
    if keyword == "ride" and owner:
        return say(TURN_PARTS["ride with"], space=space, player=colour_name(owner))
    return say(TURN_PARTS[keyword], space=space, things=_things(rest))


def _things(text: str) -> str:
    return in_a_row(
        _name(*found.groups()) if (found := _NAME.fullmatch(thing)) else shown_words(thing)
        for thing in _THING.findall(text)
    )


def _name(word: str, value: str) -> str:
    if word in COLOUR_NAMES:
        return colour_name(word) + value
    return say_as("a tile", "{item} {value}", item=item_name(word), value=value) if value else item_name(word)
