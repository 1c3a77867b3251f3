"""The tables that the lab can start from. None of them holds a secret that its game keeps."""

from collections.abc import Collection
from functools import cache
from typing import Final

from kit.games.examples import example, shown_prose
from kit.games.game_text import parse
from kit.rules.position import Position, position_of
from kit.rules.view import as_watched
from kit.views.explorer.shell import Explorer
from kit.words.messages import mark, say

IN_THE_EXPLORER: Final = mark("The game in the explorer")
# At its start the whole game has only one gap.
_MID_GAME: Final = 30
_MID_GAME_TITLE: Final = mark("The middle of a whole game")


@cache
def example_table(name: str) -> Position:
    game = example(name)
    if name != "game":
        return game.position
    game.go_to(_MID_GAME)
    return game.position.replace(title=_MID_GAME_TITLE)


def shown_title(table: Position) -> str:
    return say(_MID_GAME_TITLE) if table.title == _MID_GAME_TITLE else shown_prose(table.title)


def _without_secrets(position: Position, hidden: Collection[str]) -> Position:
    return as_watched(position, hidden) if hidden else position


def pasted_table(text: str) -> Position:
    return position_of(parse(text))


def explored_table(explorer: Explorer) -> Position:
    """Without the hand of whoever is looking, either: the lab stays open when the screen is passed on."""
    session = explorer.session
    return _without_secrets(session.node.position, session.secret_hands | session.hidden)
