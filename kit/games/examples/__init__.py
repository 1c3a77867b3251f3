"""The worked examples: the four published ones, two of our own, and a whole game."""

from functools import cache
from importlib.resources import files
from typing import Final

from kit.games.game import Game
from kit.games.game_text import parse
from kit.words.arguments import one_of
from kit.words.languages import spoken
from kit.words.messages import translation

EXAMPLES: Final = ("moving", "tolls", "end", "ships", "icarus", "both", "game")
# What a page shows until the user chooses a table.
FIRST_EXAMPLE: Final = "ships"
_RULEBOOK_NUMBERS: Final = {"1": "moving", "2": "tolls", "3": "end"}


def example(name: str | int) -> Game:
    """A worked example at its start. Its turns lie ahead: `game.go_to(1)` steps to after the first.

    Parameters
    ----------
    name : str or int
        "moving", "tolls" and "end" are the rulebook's examples 1 to 3, and "ships" is the published Ships example.
        "icarus" and "both" are our own, and "game" is a whole game with both expansions.

    Returns
    -------
    Game

    Raises
    ------
    ValueError
        For any other name.

    Examples
    --------
    >>> example("ships").position.players
    ('blue', 'white', 'black', 'red')
    """
    number = str(name).lower().replace("rulebook", "").strip(" -_")
    name = one_of(_RULEBOOK_NUMBERS.get(number, name), "an example", EXAMPLES)
    return parse(_notation(name))


def shown_prose(text: str) -> str:
    """A title or a note, for display: an example's own is translated, and a user's stays as it is.

    The game itself keeps the English, so that what is saved does not depend on the language.
    """
    if spoken().catalogue is None:
        return text
    return "\n".join(translation(line) if line in _titles_and_notes() else line for line in text.split("\n"))


def _notation(name: str) -> str:
    return files(__name__).joinpath(f"{name}.atlantis").read_text(encoding="utf-8")


@cache
def _titles_and_notes() -> set[str]:
    lines = (line.partition(": ") for name in EXAMPLES for line in _notation(name).splitlines())
    return {words for key, _, words in lines if key in ("title", "note")}
