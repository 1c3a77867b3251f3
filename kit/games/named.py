"""The game that a word on the command line stands for."""

import sys
from pathlib import Path

from kit.games.examples import EXAMPLES, example
from kit.games.files import decode, load
from kit.games.game import Game
from kit.games.game_text import parse
from kit.notation.lines import MAX_BYTES
from kit.words.typed import english_word


def named_game(name: str) -> Game:
    """A file, an example that no file is called after, or "-" for standard input."""
    if name == "-":
        return parse(decode(sys.stdin.buffer.read(MAX_BYTES + 1)))
    if (english_word(name) or name.lower()) in EXAMPLES and not Path(name).is_file():
        return example(name)
    return load(name)
