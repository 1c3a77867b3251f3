"""The words of a turn, and its parts: each a keyword with what follows it."""

import re
from collections.abc import Collection
from typing import Final

from kit.notation.spelling import plain
from kit.notation.vocabulary import ITEM_WORDS
from kit.rules.errors import NotationError
from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.rules.ways import FLY, RIDE, TOLL
from kit.words.arguments import near_miss
from kit.words.grammar import listed, quoted
from kit.words.messages import mark, say
from kit.words.typed import as_typed, spoken_word

FIGURE_WORDS: Final = tuple(figure.lower() for figure in FIGURES)
MOVES: Final = (*FIGURE_WORDS, "pass")
ACTIONS: Final = ("buy", *PUBLISHED_OPTIONS, *MOVES)
# These say more about the action before them, so no turn begins with one.
DETAILS: Final = (TOLL, RIDE, FLY, "pay", "reveal", "draw")
KEYWORDS: Final = (*ACTIONS, *DETAILS)

_TAKE_A_LIST = ("pay", "draw", *FIGURE_WORDS)
_SAME_AS = {f"{verb}s": verb for verb in ("buy", "pay", "draw", "reveal", RIDE)} | {
    "sell": "buy",
    "sells": "buy",
    "passes": "pass",
    "flies": FLY,
    "then": ",",
    ".": ",",
}
_FILLERS = frozenset(
    [verb + ending for verb in ("move", "play", "build", "place", "put") for ending in ("", "s")]
    + ["figure", "with", "the", "at", "on", "in", "over", "gap", "space"]
)
_BEFORE_A_NUMBER = "|".join((*PUBLISHED_OPTIONS, TOLL, RIDE, FLY, "pay", "draw"))
_TOKEN = re.compile(rf"[,.]|(?:{_BEFORE_A_NUMBER})(?=[0-9?])|(?:[^\s,.:>!]|(?<=[0-9])\.(?=[0-9]))+")
# Far more than any legal turn has; it keeps hostile input from taking long.
MOST_WORDS: Final = 10_000
TOO_MANY_WORDS: Final = mark("A turn cannot have more than {most:,} words.")


def piece_words(position: Position | None) -> dict[str, str]:
    """Each word that places a piece, as plain text has it, with the piece's name."""
    own = position.rules.pieces if position else ()
    return {piece: piece for piece in PUBLISHED_OPTIONS} | {plain(piece.name): piece.name for piece in own}


def turn_words(text: str) -> list[str]:
    """The words and commas of plain text, less those that say nothing."""
    found = _TOKEN.findall(re.sub(r"(?<![0-9 ]) ?-[> ]|->| -(?= [a-z])", " ", text))
    return [_SAME_AS.get(word, word) for word in found if word not in _FILLERS]


def first_word(text: str) -> str:
    return next(iter(turn_words(text[:60])), "")


def resembles_turn(text: str) -> bool:
    """Whether plain text begins as a turn does, misspelt or not. 'A good move' does not, and 'A falg' does."""
    if len(text) < 4:
        return False
    first, second, *_ = (*turn_words(text[:60]), "", "")
    if first == "pass":
        return second in ("", ",", "draw")
    thing = second.rstrip("0123456789")
    if first in FIGURE_WORDS:
        return thing in ITEM_WORDS or (len(thing) > 2 and near_miss(thing, ITEM_WORDS) is not None)
    if not (thing in ITEM_WORDS or second[:1].isdigit() or second == "?"):
        return False
    return first in KEYWORDS or near_miss(first, KEYWORDS) is not None


def parts(text: str, pieces: Collection[str]) -> list[tuple[str, str]]:
    """Each part's keyword and the rest of it. A list may itself have commas: `draw ring, flag`."""
    for piece in pieces:
        text = re.sub(rf"(?<![^\s,]){piece}(?=[0-9])", f"{piece} ", text) if piece in text else text
    words, keywords = turn_words(text), (*KEYWORDS, *pieces)
    if len(words) > MOST_WORDS:
        raise NotationError(say(TOO_MANY_WORDS, most=MOST_WORDS))
    found: list[list[str]] = []
    for before, word in zip([",", *words], words, strict=False):
        keyword = found[-1][0] if found else ""
        if word in ("a", "an") and keyword in ("pay", "draw") and before in (keyword, "and"):
            continue
        if word in keywords:
            found.append([word])
        elif found and (before != "," or word in (",", "and") or _goes_on_a_list(keyword, word, keywords)):
            found[-1].append(word)
        elif word != ",":
            raise _no_part(word, pieces)
    return [(keyword, " ".join(rest).removesuffix(" and").strip(", ")) for keyword, *rest in found]


def _goes_on_a_list(keyword: str, word: str, keywords: Collection[str]) -> bool:
    return keyword in _TAKE_A_LIST and (word in ITEM_WORDS or not near_miss(word, keywords))


def _no_part(word: str, pieces: Collection[str]) -> NotationError:
    if meant := near_miss(word, (*KEYWORDS, *pieces)):
        return NotationError(
            say(
                "{word} is not part of a turn. Did you mean '{meant}'?",
                word=quoted(as_typed(word)),
                meant=spoken_word(meant),
            )
        )
    return NotationError(
        say(
            "{word} is not part of a turn. Start with a figure (A, B or C) and its cards, as in 'A ring',"
            " or with {others}.",
            others=listed(map(spoken_word, ("buy", *pieces, "pass")), "or"),
            word=quoted(as_typed(word)),
        )
    )
