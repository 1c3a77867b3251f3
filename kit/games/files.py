"""Games on disk: reading what editors really save, and writing whole or not at all."""

import os
from typing import Final

import webencodings

from kit.games.game import Game
from kit.games.game_text import parse
from kit.notation.lines import MAX_BYTES, TOO_LARGE, NotationError, check_size
from kit.storage.files import read_start, write_whole
from kit.words.messages import mark, say

_NOT_TEXT: Final = mark("This is not plain text in UTF-8. Save the file again as UTF-8.")


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 with its byte-order mark. Other encodings cannot be told apart, so they are refused."""
    if len(data) > MAX_BYTES:
        raise NotationError(say(TOO_LARGE))
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        raise NotationError(say(_NOT_TEXT), error.object.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise NotationError(say(_NOT_TEXT), text.count("\n", 0, text.index("\0")) + 1)
    return text


def load(path: str | os.PathLike[str]) -> Game:
    """Read an `.atlantis` file.

    Parameters
    ----------
    path : str or path
        A file of up to 1 MB, in UTF-8 or UTF-16.

    Returns
    -------
    Game

    Raises
    ------
    NotationError
        If the text cannot be read or the position cannot be. It has the `.line` and the `.reason`.
    IllegalMove
        If one of its turns is against the rules.
    OSError
        If the file cannot be opened.

    Examples
    --------
    >>> import kit, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     kit.example("ships").save(f"{folder}/ships.atlantis")
    ...     kit.load(f"{folder}/ships.atlantis").position.turn
    'blue'
    """
    return parse(decode(read_start(path, MAX_BYTES + 1)))


def save(game: Game, path: str | os.PathLike[str], *, overwrite: bool = True) -> None:
    text = str(game)
    check_size(text)
    write_whole(path, text.encode(), overwrite=overwrite)
