"""The words of a turn, and its parts: each a keyword with what follows it."""

import re
from typing import Final

from kit.notation.lines import NotationError
from kit.notation.vocabulary import ITEM_WORDS
from kit.rules.pieces import BRIDGE, FIGURES, SHIP
from kit.rules.ways import FLY, RIDE, TOLL
from kit.words.arguments import near_miss
from kit.words.grammar import quoted
from kit.words.messages import mark, say
from kit.words.typed import spoken_word

FIGURE_WORDS: Final = tuple(figure.lower() for figure in FIGURES)
MOVES: Final = (*FIGURE_WORDS, "pass")
ACTIONS: Final = ("buy", BRIDGE, SHIP, *MOVES)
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
_TOKEN = re.compile(r"[,.]|(?:bridge|ship|toll|ride|fly|pay|draw)(?=[0-9?])|(?:[^\s,.:>!]|(?<=[0-9])\.(?=[0-9]))+")
# Far more than any legal turn has; it keeps hostile input from taking long.
MOST_WORDS: Final = 10_000
TOO_MANY_WORDS: Final = mark("A turn cannot have more than {most:,} words.")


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


def parts(text: str) -> list[tuple[str, str]]:
    """Each part's keyword and the rest of it. A list may itself have commas: `draw ring, flag`."""
    words = turn_words(text)
    if len(words) > MOST_WORDS:
        raise NotationError(say(TOO_MANY_WORDS, most=MOST_WORDS))
    found: list[list[str]] = []
    for before, word in zip([",", *words], words, strict=False):
        keyword = found[-1][0] if found else ""
        if word in ("a", "an") and keyword in ("pay", "draw") and before in (keyword, "and"):
            continue
        if word in KEYWORDS:
            found.append([word])
        elif found and (before != "," or word in (",", "and") or _goes_on_a_list(keyword, word)):
            found[-1].append(word)
        elif word != ",":
            raise _no_part(word)
    return [(keyword, " ".join(rest).removesuffix(" and").strip(", ")) for keyword, *rest in found]


def _goes_on_a_list(keyword: str, word: str) -> bool:
    return keyword in _TAKE_A_LIST and (word in ITEM_WORDS or not near_miss(word, KEYWORDS))


def _no_part(word: str) -> NotationError:
    if meant := near_miss(word, KEYWORDS):
        return NotationError(
            say(
                "{word} is not part of a turn. Did you mean '{meant}'?",
                word=quoted(spoken_word(word)),
                meant=spoken_word(meant),
            )
        )
    return NotationError(
        say(
            "{word} is not part of a turn. Start with a figure (A, B or C) and its cards, as in 'A ring',"
            " or with buy, bridge, ship or pass.",
            word=quoted(spoken_word(word)),
        )
    )
