"""Games on disk: reading what editors really save, and writing whole or not at all."""

import codecs
import os

from kit.games.game import Game
from kit.games.game_text import parse
from kit.notation.lines import MAX_BYTES, TOO_LARGE, NotationError, check_size
from kit.storage.files import read_start, write_whole
from kit.words.messages import say

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16. Other encodings cannot be told apart, so a name in one is refused, not guessed."""
    if len(data) > MAX_BYTES:
        raise NotationError(say(TOO_LARGE))
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise NotationError(say("This is not UTF-8 or UTF-16 text. Save the file again as UTF-8."), line) from None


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
