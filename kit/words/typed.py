"""The words that may be typed in any catalogue's language, whichever is spoken, and what each stands for."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from typing import Final

from kit.words.languages import spoken
from kit.words.messages import in_every_language, mark, say

COLOUR_NAMES: Final = {
    "blue": mark("Blue", "a player"),
    "white": mark("White", "a player"),
    "black": mark("Black", "a player"),
    "red": mark("Red", "a player"),
}
ITEM_NAMES: Final = {
    "flag": mark("flag", "an item"),
    "olive": mark("olive", "an item"),
    "helmet": mark("helmet", "an item"),
    "amphora": mark("amphora", "an item"),
    "ring": mark("ring", "an item"),
    "crown": mark("crown", "an item"),
    "statue": mark("statue", "an item"),
}
EXPANSION_NAMES: Final = {"ships": mark("Ships", "an expansion"), "icarus": mark("Icarus", "an expansion")}
PIECE_NAMES: Final = {
    "bridge": mark("bridge", "a piece"),
    "ship": mark("ship", "a piece"),
    "wing": mark("wing", "a piece"),
}
# Any further forms are other ways to type it.
_NOTATION: Final = (
    mark("buy", "a word of the notation"),
    mark("pass", "a word of the notation"),
    mark("toll", "a word of the notation"),
    mark("ride", "a word of the notation"),
    mark("fly", "a word of the notation"),
    mark("pay", "a word of the notation"),
    mark("reveal", "a word of the notation"),
    mark("draw", "a word of the notation"),
    mark("bank", "a word of the notation"),
    mark("title", "a word of the notation"),
    mark("expansions", "a word of the notation"),
    mark("players", "a word of the notation"),
    mark("turn", "a word of the notation"),
    mark("path", "a word of the notation"),
    mark("name", "a word of the notation"),
    mark("figures", "a word of the notation"),
    mark("cards", "a word of the notation"),
    mark("tiles", "a word of the notation"),
    mark("turns", "a word of the notation"),
    mark("note", "a word of the notation"),
    mark("deck", "a word of the notation"),
    mark("discards", "a word of the notation"),
    mark("debt", "a word of the notation"),
    mark("seed", "a word of the notation"),
    mark("bot", "a word of the notation"),
    mark("pieces", "a word of the notation"),
    mark("each", "a word of the notation"),
    mark("owner pays", "a word of the notation"),
    mark("others pay", "a word of the notation"),
    mark("paid to", "a word of the notation"),
    mark("owner", "a word of the notation"),
    mark("house rules", "a word of the notation"),
    mark("in hand", "a word of the notation"),
    mark("gone", "a word of the notation"),
    mark("over", "a word of the notation"),
    mark("unknown", "a word of the notation"),
    mark("water", "a word of the notation"),
    mark("both", "a word of the notation"),
    mark("all", "a word of the notation"),
    mark("none", "a word of the notation"),
    mark("and", "a word of the notation"),
    mark("or", "a word of the notation"),
)
WORDS: Final = {
    **COLOUR_NAMES,
    **ITEM_NAMES,
    **EXPANSION_NAMES,
    **PIECE_NAMES,
    "atlantis": mark("Atlantis", "a place"),
    "mainland": mark("the mainland", "a place"),
    **{str(word): word for word in _NOTATION},
}

# The English words beside WORDS that the notation, the graphs or a study's columns give a meaning to.
# "ф" is figure A, typed in the Russian layout.
_ALSO_RESERVED: Final = frozenset(
    """a b c x an at in on of to the vs with then over gap space land place places put puts move moves play plays build
    builds figure card tile hand hands gone here start yes no real unknown one two three four five six seven person
    pink green grey gray brown yellow amphorae flags olives helmets amphoras rings crowns statues bridges ships wings
    buys sell sells passes pays draws reveals rides flies flight tolls fare fares owner others piece pieces each debt
    bot seed deck discard discards bought table layout expansion notes player spent far without tolls ф""".split()  # noqa: SIM905
)

# Cyrillic and Greek letters that look Latin, small or capital.
LOOKALIKES: Final = str.maketrans(
    "\u0430\u0432\u0441\u0435\u043d\u0456\u043a\u043c\u043e\u0440\u0442\u0445\u0443\u03b1\u03b2\u03bf",
    "abcehikmoptxyabo",
)
_QUOTES: Final = "«»„“”\"' "

# While text is being read: from the reader's spelling of some words to what was typed there, or None.
finds_typed: Final[ContextVar[Callable[[str], str | None]]] = ContextVar("finds_typed", default=lambda _: None)


def folded(word: str) -> str:
    """The same for all that look alike, whatever their case and quotes, and with or without the dots of ё."""
    return word.strip(_QUOTES).lower().replace("ё", "е").translate(LOOKALIKES)


@cache
def phrases(english: str) -> tuple[str, ...]:
    """The ways to say this in the other languages that take several words."""
    return tuple(sorted(form for form in in_every_language(WORDS[english]) if " " in form and form != WORDS[english]))


@cache
def spellings(english: str) -> tuple[str, ...]:
    """The single words, in small letters, by which the other languages say this."""
    forms = {form.strip(_QUOTES).lower() for form in in_every_language(WORDS[english])} if english in WORDS else ()
    return tuple(sorted(form for form in forms if form.isalpha() and form not in WORDS))


@cache
def _english_words() -> dict[str, str]:
    return {folded(spelling): english for english in reversed(WORDS) for spelling in spellings(english)}


@cache
def has_ascii_spellings() -> bool:
    """Unless it has, text in ASCII can only be English."""
    return any(spelling.isascii() for english in WORDS for spelling in spellings(english))


def english_word(word: str) -> str | None:
    """What a word of another language stands for.

    >>> english_word("Черный"), english_word("«Икар»"), english_word("ring")
    ('black', 'icarus', None)
    """
    return None if word.isascii() and not has_ascii_spellings() else _english_words().get(folded(word))


def is_reserved(word: str) -> bool:
    """Whether a word already has a meaning, in any language, or looks like one that has."""
    return folded(word) in WORDS or folded(word) in _ALSO_RESERVED or english_word(word) is not None


def spoken_word(english: str) -> str:
    """A word that can be typed, as it is best offered in the language that is spoken."""
    word = say(WORDS[english]) if spoken().catalogue and english in WORDS else english
    return word.strip(_QUOTES) if english in EXPANSION_NAMES else word


def spoken_key(key: str) -> str:
    """The same for a key of the notation, which may be a player and a thing."""
    return spoken_word(key) if key in WORDS else " ".join(map(spoken_word, key.split()))


def as_typed(word: str) -> str:
    """A word for a message to quote: as it was typed if that is known, and otherwise in the language spoken."""
    return finds_typed.get()(word) or spoken_word(word)
