"""The rules by name, and the error that cites one."""

import difflib
from collections.abc import Iterable
from enum import StrEnum


class Rule(StrEnum):
    """A published rule, or one of the kit's numbered rulings. The value is what users are shown."""

    TURN = "Rulebook: a turn"
    BUYING = "Rulebook: buying"
    MOVING = "Rulebook: moving"
    PAYING = "Rulebook: paying"
    TAKING = "Rulebook: taking a tile"
    DRAWING = "Rulebook: drawing"
    TOLLS = "Rulebook: gaps and tolls"
    BRIDGES = "Rulebook: bridges"
    END = "Rulebook: the end"
    SHIPS = "Ships rules"
    ICARUS = "Icarus rules"
    ONE_PURCHASE = "Our ruling 1"
    PASSING = "Our ruling 2"
    PLACING = "Our ruling 3"
    PIECE_LOST = "Our ruling 4"
    NOTHING_TO_TAKE = "Our ruling 5"
    PAYEES = "Our ruling 6"
    CHEAPEST_PAYMENT = "Our ruling 7"
    WING_SHORE = "Our ruling 8"
    WING_PAIRS = "Our ruling 9"
    WINGS_AND_FREE_GAPS = "Our ruling 10"
    SETTLEMENT = "Our ruling 11"
    EMPTY_DECK = "Our ruling 12"
    HIDDEN = "Our ruling 13"
    LIMITS = "The kit's limits"


class IllegalMove(ValueError):
    """A turn that the rules forbid. `.reason` is the sentence, `.rule` the rule or ruling behind it."""

    def __init__(self, reason: str, rule: Rule) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


def listed(words: Iterable[object], conjunction: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *first, last = [str(word) for word in words] or ["nothing"]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(count: int, noun: str) -> str:
    """'1 card', '2 cards'."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def quoted(text: object) -> str:
    """What a user typed, cut short enough to repeat in a message."""
    text = str(text)
    return repr(text if len(text) <= 40 else text[:40] + "…")


def near_miss(word: str, known: Iterable[str]) -> str | None:
    matches = difflib.get_close_matches(word[:40], list(known), n=1, cutoff=0.7)
    return matches[0] if matches else None


def unknown_word(word: object, kind: str, known: Iterable[str]) -> str:
    """The sentence for a word that is none of those known: the near miss, or else the choices."""
    known = list(known)
    meant = near_miss(str(word).lower(), known)
    advice = f"Did you mean '{meant}'?" if meant else f"Use {listed(known, 'or')}."
    return f"{quoted(word)} is not {kind}. {advice}"


def one_of(word: object, kind: str, known: Iterable[str]) -> str:
    """The known word that this is, in any letter case; a ValueError if there is none."""
    known = list(known)
    for candidate in known:
        if str(word).strip().lower() == candidate.lower():
            return candidate
    raise ValueError(unknown_word(word, kind, known))


def some_of(words: str | Iterable[str] | None, kind: str, known: Iterable[str]) -> tuple[str, ...]:
    """The known words among these (a list, or one string of them), in the known order."""
    known = list(known)
    if isinstance(words, str):
        words = words.replace(",", " ").split()
    if words is not None and not isinstance(words, Iterable):
        raise ValueError(unknown_word(words, kind, known))
    chosen = {one_of(word, kind, known) for word in words or () if str(word).lower() != "none"}
    return tuple(word for word in known if word in chosen)


def whole_number(value: object, name: str, low: int, high: int) -> int:
    """The value as a plain int (numpy's too), or a ValueError that gives the range."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or not low <= value.__index__() <= high:
        raise ValueError(f"{name} must be a whole number from {low:,} to {high:,}, not {quoted(value)}.")
    return int(value.__index__())
