"""One spelling for all the ways in which keyboards, word processors and languages give the same words."""

import re
import unicodedata
from functools import cache
from typing import Final

from kit.notation.other_languages import TURN_PARTS
from kit.rules.pieces import COLOURS, ITEMS
from kit.words.messages import in_every_language, pieces_of
from kit.words.typed import LOOKALIKES, PIECE_NAMES, WORDS, english_word, has_ascii_spellings, phrases

# Byte-order marks, soft hyphens, and the zero-width and direction marks that come along when text is pasted.
INVISIBLE: Final = "\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2068\u2069\ufe0f"

# What NFKC leaves alone, or would spoil, by what it stands for.
_STAND_INS = {
    "": INVISIBLE,
    "~": "\u02dc\u223c\u301c\u2053",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    ",": "\u3001\uff64",
    ".": "\u3002\uff61",
    "/": "\u2044\u2215",
    "x": "\u00d7\u2715",
    "'": "\u2018\u2019",
    '"': "“”„«»「」『』【】",
    ">": "→⇒",
}
_PUNCTUATION = {ord(each): meant for meant, typed in _STAND_INS.items() for each in typed}
# A Japanese keyboard gives this for a dash. After a kana it is part of the word.
_LONG_VOWEL = re.compile("(?<![\u3041-\u30ff])\u30fc")
# Emphasis, quotes and list brackets mean nothing.
_DECORATION = str.maketrans(";_", ", ", "*`'\"[]\\")
_TIMES_OR_OWNER = re.compile(r"(?<=[a-z0-9?~]) ?\* ?(?=[0-9])|(?<=[0-9]) ?\* ?(?=[a-z?])|('s\b)")

_RUSSIAN_KEYS = str.maketrans("ёйцукенгшщзфывапролдячсмить", "~qwertyuiopasdfghjklzxcvbnm")
_TYPED_BLIND = frozenset((*ITEMS, *COLOURS, "~", "a", "b", "buy", *PIECE_NAMES, "pass", "pay", "draw", "to"))

_LONGEST_SEARCHED = 2_000
_WORD = re.compile(r"[^\W\d_]+")
_ITEM = f"(?:{'|'.join(ITEMS)})"
# A number is a tile's value only where it cannot be the count of what follows.
_VALUE = r"(?: ?\d(?=$|[,.)]| and\b| \(| (?:{})\b)|\d)".format("|".join(COLOURS))
_THING = rf"(?:\d+ )?(?:{_ITEM}(?:\+{_ITEM}|{_VALUE})?(?!\w)|\?)"
_SLOTS = {
    "piece": r"[^\s\d,.:;]{1,16}",
    "space": r"\d+(?: ?- ?\d+)?",
    "player": rf"(?:{'|'.join(COLOURS)})\b",
    "things": rf"{_THING}(?:(?:, ?| and | ){_THING})*+",
}


def plain(text: str) -> str:
    """Text without its comment, in English and lower-case ASCII as far as it can be, and with single spaces."""
    if text.isascii() and not has_ascii_spellings():
        return _tidied(text)
    words, is_translated = _in_english(text)
    return with_english_parts(words) if is_translated or not words.isascii() else words


def typed_for(words: str, typed: str) -> str | None:
    """The part of the typed text of which `plain` makes these words."""
    typed = typed[:_LONGEST_SEARCHED]
    for token in (r"[^\s,;:/]+", r"[^\W\d_]+"):
        spans = [found.span() for found in re.finditer(token, typed)]
        for index, (start, _) in enumerate(spans):
            for _, end in spans[index : index + 3]:
                if words in (spelt := plain(typed[start:end]), spelt.replace(" ", "")):
                    return typed[start:end]
    return None


def _tidied(text: str) -> str:
    text = text.partition("#")[0].lower()
    if "*" in text or "'" in text:
        text = _TIMES_OR_OWNER.sub(lambda found: "" if found[1] else "x", text)
    return " ".join(text.translate(_DECORATION).split())


def _in_english(text: str) -> tuple[str, bool]:
    """Word for word, and whether any was of another language."""
    text = unicodedata.normalize("NFKC", text.translate(_PUNCTUATION)).lower().partition("#")[0]
    text = _LONG_VOWEL.sub("-", text)
    meanings = {word: english_word(word) for word in set(_WORD.findall(text))}
    is_translated = any(meaning not in (None, "and") for meaning in meanings.values())

    def meant(found: re.Match[str]) -> str:
        meaning = meanings[found[0]]
        # Russian's "and" is also the key of figure B, so it must stand after a word, among others of its language.
        if meaning == "and" and not (
            is_translated and re.search(r'[\w?"] $', text[max(0, found.start() - 2) : found.start()])
        ):
            meaning = None
        return meaning or _in_latin(found[0])

    return _tidied(_WORD.sub(meant, text)), is_translated


def with_english_parts(text: str) -> str:
    """Text whose words are English already, with the parts of a turn in the notation's own order."""
    for pattern, english in _parts():
        text = pattern.sub(lambda found: _written(english, found), text)  # noqa: B023
    return text


def _written(english: str, found: re.Match[str]) -> str:
    slots = found.groupdict()
    return english.format_map(
        slots | {"things": re.sub(rf"({_ITEM}) (?=\d(?! \?| {_ITEM}))", r"\1", slots.get("things", ""))}
    )


@cache
def _parts() -> list[tuple[re.Pattern[str], str]]:
    """Each way to word a phrase, with its notation. One that says more comes before one that it contains."""
    parts = {str(each): sorted(in_every_language(each) - {each}) for name, each in TURN_PARTS.items() if name != "move"}
    found = []
    for english, forms in (parts | {word: list(phrases(word)) for word in WORDS if word not in parts}).items():
        for form in forms:
            pattern = []
            for words, slot, _, _ in pieces_of(form):
                pattern += [re.escape(word) + r"\b" for word in _WORD.findall(_in_english(words)[0])]
                pattern += [f"(?P<{slot}>{_SLOTS[slot]})"] if slot else []
            found.append((re.compile(r"(?<!\w)" + "[ :]+".join(pattern)), english, len(pattern)))
    return [(pattern, english) for pattern, english, _ in sorted(found, key=lambda each: -each[2])]


def _in_latin(word: str) -> str:
    """The word meant by letters that only look Latin, or by the right keys in the Russian layout."""
    if word.isascii():
        return word
    looks_like = word.translate(LOOKALIKES)
    if looks_like.isascii() and (len(word) == 1 or any(map(str.isascii, word))):
        return looks_like
    keys = word.translate(_RUSSIAN_KEYS)
    return keys if keys in _TYPED_BLIND else word
