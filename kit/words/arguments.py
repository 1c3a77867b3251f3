"""Checking what a user passed or typed, and saying what was probably meant."""

import difflib
from collections.abc import Iterable, Mapping
from typing import Final

from kit.words.grammar import listed, quoted
from kit.words.messages import in_every_language, say, say_as
from kit.words.typed import LOOKALIKES, as_typed, english_word, folded, spellings, spoken_word

# The context of every `kind` below. The catalogues' extractor takes those straight from the calls.
KIND: Final = "what a word is not"
# The same for the `name` of a number. One that begins with no capital is an argument's, and stays as it is.
NUMBER: Final = "what a number stands for"
_SAY_NOTHING: Final = ("none", "and")


def near_miss(word: str, known: Iterable[str]) -> str | None:
    """A word in another script is compared with what the known ones are called in the other languages."""
    meanings = {each: each for each in known}
    if not word.isascii():
        meanings |= {spelling: each for each in meanings for spelling in spellings(each)}
    matches = difflib.get_close_matches(word[:40], meanings, n=1, cutoff=0.7)
    return meanings[matches[0]] if matches else None


def unknown_word(word: object, kind: str, known: Iterable[str]) -> str:
    """The sentence for a word that is none of those known: the near miss, or else the choices."""
    known = list(known)
    meant = near_miss(str(word).lower(), known)
    slots = {"word": quoted(as_typed(str(word))), "kind": say_as(KIND, kind)}
    if meant:
        return say("{word} is not {kind}. Did you mean {meant}?", meant=quoted(spoken_word(meant)), **slots)
    return say("{word} is not {kind}. Use {choices}.", choices=listed(map(spoken_word, known), "or"), **slots)


def one_of(word: object, kind: str, known: Iterable[str]) -> str:
    """The known word that this is, in any letter case and any catalogue's language; a ValueError if there is none."""
    known, typed = list(known), str(word).strip().lower()
    for candidate in known:
        if typed == candidate.lower():
            return candidate
    for candidate in known:
        if candidate.lower() in (english_word(typed), typed.translate(LOOKALIKES)):
            return candidate
    raise ValueError(unknown_word(word, kind, known))


def one_named(word: object, kind: str, names: Mapping[str, str]) -> str:
    """`one_of` the keys of `names`, whose values are marked messages. Each may be typed, in any language."""
    for key, name in names.items():
        if folded(str(word)) in map(folded, (name, *in_every_language(name))):
            return key
    return one_of(word, kind, names)


def some_of(words: str | Iterable[str] | None, kind: str, known: Iterable[str]) -> tuple[str, ...]:
    """The known words among these (a list, or one string of them), in the known order."""
    known = list(known)
    if isinstance(words, str):
        words = words.replace(",", " ").split()
    if words is not None and not isinstance(words, Iterable):
        raise ValueError(unknown_word(words, kind, known))
    named = (
        word for word in words or () if str(word).lower() != "none" and english_word(str(word)) not in _SAY_NOTHING
    )
    chosen = {one_of(word, kind, known) for word in named}
    return tuple(word for word in known if word in chosen)


def whole_number(value: object, name: str, low: int, high: int) -> int:
    """The value as a plain int (numpy's too), or a ValueError that gives the range."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or not low <= value.__index__() <= high:
        slots = {"name": say_as(NUMBER, name), "low": low, "high": high, "value": quoted(value)}
        raise ValueError(say("{name} must be a whole number from {low:,} to {high:,}, not {value}.", **slots))
    return int(value.__index__())
