"""Putting words together for a sentence."""

from collections.abc import Iterable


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


def capital(text: str) -> str:
    """With a capital first letter and, unlike str.capitalize, names left as they are."""
    return text[:1].upper() + text[1:]


def shortened(value: str, most: int) -> str:
    return value if len(value) <= most else value[: most - 1] + "…"
