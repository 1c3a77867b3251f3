"""Notation as a page shows it: unchanged in English, and otherwise in the words of the language that is spoken."""

import re
from typing import Final

from kit.notation.other_languages import TURN_PARTS
from kit.rules.names import colour_name, item_name, piece_label
from kit.rules.pieces import FIGURES
from kit.words.grammar import in_a_row, quoted
from kit.words.languages import spoken, words_cache
from kit.words.messages import say, say_as
from kit.words.typed import COLOUR_NAMES, ITEM_NAMES, finds_typed

_NEXT_PART: Final = re.compile(rf",\s*(?=(?:{'|'.join((*TURN_PARTS, *FIGURES))})\b|[^\s\d,]+ \d+(?:,|$))")
_THING: Final = re.compile(r"(?:\d+ )?[^\s,]+")
_NAME: Final = re.compile(rf"\b({'|'.join((*ITEM_NAMES, *COLOUR_NAMES))})(\d*)\b")


def shown_turn(text: str) -> str:
    """A turn, a move or a bill, from its notation. What is shown can be read back as the same turn."""
    return _shown_turn(text) if spoken().catalogue else text


def shown_words(text: str) -> str:
    """Bare words of the notation, such as `ring4`, `ring+crown`, `flag1/?`, `olive` or `blue`."""
    return _NAME.sub(lambda found: _name(*found.groups()), text) if spoken().catalogue else text


def quoted_words(text: str) -> str:
    """What was typed, for a message. The reader has put it into English by then."""
    return quoted(finds_typed.get()(text) or shown_words(text[:50]))


@words_cache(4096)
def _shown_turn(text: str) -> str:
    return "; ".join(map(_part, _NEXT_PART.split(text.strip())))


def _part(text: str) -> str:
    keyword, _, rest = text.partition(" ")
    if keyword in FIGURES and rest:
        return say(TURN_PARTS["move"], figure=keyword, things=_things(rest))
    paid, _, payee = rest.partition(" to ")
    if keyword == "pay" and payee in COLOUR_NAMES:
        return say(TURN_PARTS["pay to"], things=_things(paid), player=colour_name(payee))
    space, _, owner = rest.partition(" ")
    if keyword == "ride" and owner in COLOUR_NAMES:
        return say(TURN_PARTS["ride with"], space=space, player=colour_name(owner))
    if keyword in TURN_PARTS and keyword != "move":
        return say(TURN_PARTS[keyword], space=rest, things=_things(paid))
    if rest.isdigit():
        return say(TURN_PARTS["place"], piece=piece_label(keyword), space=rest)
    return shown_words(text)


def _things(text: str) -> str:
    return in_a_row(
        _name(*found.groups()) if (found := _NAME.fullmatch(thing)) else shown_words(thing)
        for thing in _THING.findall(text)
    )


def _name(word: str, value: str) -> str:
    if word in COLOUR_NAMES:
        return colour_name(word) + value
    return say_as("a tile", "{item} {value}", item=item_name(word), value=value) if value else item_name(word)
