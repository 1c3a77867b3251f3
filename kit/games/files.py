"""Games on disk: reading what editors really save, and writing whole or not at all."""

import errno
import os
from contextlib import suppress
from typing import Final

import webencodings

from kit.games.game import Game
from kit.games.game_text import parse
from kit.games.node import Node, Waiting
from kit.games.recovery import fingerprint
from kit.notation.lines import MAX_BYTES, TOO_LARGE, check_size
from kit.rules.errors import NotationError
from kit.storage.files import FilePath, check_writable, read_start, write_whole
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
    ...     kit.example("tolls").save(f"{folder}/tolls.atlantis")
    ...     kit.load(f"{folder}/tolls.atlantis").position.turn
    'blue'
    """
    text = decode(read_start(path, MAX_BYTES + 1))
    game = parse(text)
    remember(game, path, text)
    return game


def _place(path: FilePath) -> str:
    return os.path.realpath(os.path.expanduser(path))


def remember(game: Game, path: FilePath, text: str) -> None:
    """Note that the game came from this file, or was saved to it."""
    game.tree.files[_place(path)] = fingerprint(text)


def may_replace(game: Game, path: FilePath, text: str) -> bool:
    """Whether the file that holds this text is empty, is the game's own as it left it, or has no turn that it lacks."""
    if not text.strip() or game.tree.files.get(_place(path)) == fingerprint(text):
        return True
    try:
        # As it would be read back: a start with unknown cards is saved as it was dealt.
        old, new = parse(text), parse(str(game))
    except ValueError:
        return False
    is_same_start = old.start in (new.start, game.start)
    return is_same_start and _holds_turns(new.tree.root, old.tree.root)


def _holds_turns(root: Node, other: Node) -> bool:
    pairs: list[tuple[Node | Waiting, Node | Waiting]] = [(root, other)]
    while pairs:
        mine, theirs = pairs.pop()
        twins = {turn.text: turn for turn in mine.sequels}
        if any(turn.text not in twins for turn in theirs.sequels):
            return False
        pairs += [(twins[turn.text], turn) for turn in theirs.sequels]
    return True


def save(game: Game, path: FilePath, *, overwrite: bool | None = None) -> None:
    text = str(game)
    check_size(text)
    try:
        write_whole(path, text.encode(), overwrite=bool(overwrite))
    except FileExistsError:
        if overwrite is not None:
            raise
        _check_replaceable(game, path)
        write_whole(path, text.encode())
    remember(game, path, text)


def _check_replaceable(game: Game, path: FilePath) -> None:
    check_writable(path)  # A pipe must not be read, and a read-only file has a better message.
    with suppress(NotationError):
        if may_replace(game, path, decode(read_start(path, MAX_BYTES + 1))):
            return
    error = FileExistsError(
        say(
            "{file} holds something that this game does not. Choose another name, or replace it with overwrite=True.",
            file=path,
        )
    )
    error.errno = errno.EEXIST
    raise error from None
