"""One spelling for all the ways in which keyboards and word processors give the same words."""

import re
import unicodedata
from typing import Final

from kit.rules.pieces import COLOURS, ITEMS

# Byte-order marks, soft hyphens, and the zero-width and direction marks that come along when text is pasted.
INVISIBLE: Final = "\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2068\u2069\ufe0f"

# What NFKC leaves alone, or would spoil, by what it stands for.
_STAND_INS = {
    "": INVISIBLE,
    "~": "\u02dc\u223c\u301c\u2053",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u30fc",
    ",": "\u3001\uff64",
    ".": "\u3002\uff61",
    "/": "\u2044\u2215",
    "x": "\u00d7\u2715",
    "'": "\u2018\u2019",
    '"': "“”„«»「」『』【】",
    ">": "→⇒",
}
_PUNCTUATION = {ord(each): meant for meant, typed in _STAND_INS.items() for each in typed}
# Emphasis, quotes and list brackets mean nothing.
_DECORATION = str.maketrans(";_", ", ", "*`'\"[]\\")
_TIMES_OR_OWNER = re.compile(r"(?<=[a-z0-9?~]) ?\* ?(?=[0-9])|(?<=[0-9]) ?\* ?(?=[a-z?])|('s\b)")

# Cyrillic and Greek letters that look Latin, small or capital.
_LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0441\u0435\u043d\u0456\u043a\u043c\u043e\u0440\u0442\u0445\u0443\u03b1\u03b2\u03bf",
    "abcehikmoptxyabo",
)
_RUSSIAN_KEYS = str.maketrans("ёйцукенгшщзфывапролдячсмить", "~qwertyuiopasdfghjklzxcvbnm")
_TYPED_BLIND = frozenset((*ITEMS, *COLOURS, "~", "a", "b", "buy", "bridge", "ship", "pass", "pay", "draw", "to"))


def plain(text: str) -> str:
    """Text without its comment, in lower-case ASCII as far as it can be, and with single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_PUNCTUATION)).lower()
        text = re.sub(r"[^\W\d_]+", lambda word: _in_latin(word[0]), text)
    text = text.partition("#")[0].lower()
    if "*" in text or "'" in text:
        text = _TIMES_OR_OWNER.sub(lambda found: "" if found[1] else "x", text)
    return " ".join(text.translate(_DECORATION).split())


def _in_latin(word: str) -> str:
    """The word meant by letters that only look Latin, or by the right keys in the Russian layout."""
    if word.isascii():
        return word
    looks_like = word.translate(_LOOKALIKES)
    if looks_like.isascii() and (len(word) == 1 or any(map(str.isascii, word))):
        return looks_like
    keys = word.translate(_RUSSIAN_KEYS)
    return keys if keys in _TYPED_BLIND else word
