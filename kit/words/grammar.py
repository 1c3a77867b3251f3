"""Putting words together for a sentence."""

from collections.abc import Iterable

from kit.words.languages import spoken
from kit.words.messages import Phrase, say, say_as


def listed(words: Iterable[object], conjunction: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'; or the same with 'or'. A form that is asked of the list is asked of each word."""
    *first, last = [word if isinstance(word, str) else str(word) for word in words] or [say_as("a list", "nothing")]
    if not first:
        return last
    if conjunction == "or":
        return say("{first} or {last}", first=in_a_row(first), last=last)
    return say("{first} and {last}", first=in_a_row(first), last=last)


def in_a_row(words: Iterable[str], separator: str = ", ") -> str:
    """`separator.join`, but the words keep their forms."""
    if spoken().catalogue is None:
        return separator.join(words)
    slots = {f"word{place}": word for place, word in enumerate(words)}
    return Phrase(separator.join(f"{{{name}:*}}" for name in slots), slots)


def sentences(*each: str) -> str:
    """One after another, leaving out those that are empty."""
    return " ".join(filter(None, each))


def quoted(text: object) -> str:
    """What a user typed, cut short enough to repeat in a message."""
    text = str(text)
    written = repr(text if len(text) <= 40 else text[:40] + "…")
    return say_as("what a user typed", "'{text}'", text=written[1:-1]) if spoken().catalogue else written


def capital(text: str) -> str:
    """With a capital first letter and, unlike str.capitalize, names left as they are."""
    return text[:1].upper() + text[1:]


def shortened(value: str, most: int) -> str:
    return value if len(value) <= most else value[: most - 1] + "…"
