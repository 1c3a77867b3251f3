"""The lowest level of the notation: limits, lines and the error."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from kit.rules.errors import IllegalMove
from kit.words.messages import mark, say

VERSION: Final = 3
MAX_BYTES: Final = 2**20
MAX_SPACES: Final = 1_000
MAX_TURNS: Final = 10_000
MAX_TILES: Final = 84
MAX_WINGS: Final = 7

TOO_LARGE: Final = mark("This is larger than 1 MB, the limit for a game.")
# The line breaks of word processors.
SOFT_BREAKS: Final = re.compile(r"([\x0b\x0c\x85\u2028\u2029])")


class NotationError(ValueError):
    """Text that cannot be read, or a position that cannot be.

    Attributes
    ----------
    reason : str
        What is wrong and how to put it right, as a sentence.
    line : int or None
        The line of the text, counted from 1, if the fault lies on one.
    space : int or None
        The space of the path, if the fault lies at one.

    Examples
    --------
    >>> import kit
    >>> try:
    ...     kit.parse("players: blue, red\\npath: flag3 ~ olive4\\nred bridge: 3")
    ... except kit.NotationError as error:
    ...     error.line, error.space, error.reason
    (3, 3, 'A bridge lies on water, but space 3 holds olive4.')
    """

    def __init__(self, reason: str, line: int | None = None, *, space: int | None = None) -> None:
        super().__init__(reason, line)
        self.reason = reason
        self.line = line
        self.space = space

    def __str__(self) -> str:
        return say("Line {line}: {reason}", line=self.line, reason=self.reason) if self.line else self.reason


class Line(NamedTuple):
    """`text` follows the list `marker`, if there is one. With no `key`, `value` is the whole text."""

    number: int
    indent: int
    text: str
    key: str
    value: str
    marker: str


@contextmanager
def on_line(number: int | None) -> Iterator[None]:
    """Give any complaint raised inside this line's number."""
    try:
        yield
    except NotationError as error:
        raise NotationError(error.reason, error.line or number, space=error.space) from None
    except IllegalMove as error:
        raise IllegalMove(error.reason, error.rule, space=error.space, line=error.line or number) from None
    except ValueError as error:
        raise NotationError(str(error), number) from None


def check_size(text: str) -> None:
    if not isinstance(text, str):
        raise TypeError(f"Expected text in the notation, not {type(text).__name__}.")
    if len(text) > MAX_BYTES or len(text.encode("utf-8", "replace")) > MAX_BYTES:
        raise NotationError(say(TOO_LARGE))


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def free_text(text: str) -> str:
    """A title, name or note as typed, refused if it could not be saved and read back."""
    text = text.strip()
    if bad := re.search(r"[\x00-\x08\x0a-\x1f\ud800-\udfff\ufffe\uffff]", text):
        raise NotationError(
            say("The text holds the control character {code}. Remove it.", code=f"U+{ord(bad.group()):04X}")
        )
    return text
