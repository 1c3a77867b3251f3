"""The lowest level of the notation: limits and lines."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Final, NamedTuple

from kit.notation.spelling import typed_for
from kit.rules.errors import IllegalMove, NotationError
from kit.words.messages import mark, say
from kit.words.typed import finds_typed

VERSION: Final = 3
MAX_BYTES: Final = 2**20
MAX_TURNS: Final = 10_000

TOO_LARGE: Final = mark("This is larger than 1 MB, the limit for a game.")
# The line breaks of word processors.
SOFT_BREAKS: Final = re.compile(r"([\x0b\x0c\x85\u2028\u2029])")


class Line(NamedTuple):
    """`text` follows the list `marker`, if there is one. With no `key`, `value` is the whole text."""

    number: int
    indent: int
    text: str
    key: str
    value: str
    marker: str


@contextmanager
def on_line(number: int | None, typed: str = "") -> Iterator[None]:
    """Give any complaint raised inside this line's number, and let it quote from what was typed."""
    outer = finds_typed.set(partial(typed_for, typed=typed)) if typed else None
    try:
        yield
    except NotationError as error:
        raise NotationError(error.reason, error.line or number, space=error.space) from None
    except IllegalMove as error:
        raise IllegalMove(error.reason, error.rule, space=error.space, line=error.line or number) from None
    except ValueError as error:
        raise NotationError(str(error), number) from None
    finally:
        if outer:
            finds_typed.reset(outer)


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
