"""Bots by name. A bot is any function from a view and a random generator to its next action."""

import ast
from collections.abc import Callable
from random import Random
from typing import Final

from kit.bots.greedy import greedy_bot, random_bot
from kit.bots.search import SearchBot
from kit.rules.actions import Action, Turn
from kit.rules.errors import one_of, quoted
from kit.rules.moves import Move
from kit.rules.view import View

Bot = Callable[[View, Random], str | Move | Action | Turn]

BUILT_IN: Final = ("random", "greedy", "search")
_LONGEST_NAME = 500


def bot(name: str, **settings: object) -> Callable[[View, Random], Turn]:
    """A built-in bot, as a function `bot(view, rng)`: "random", "greedy" or "search".

    `greedy` takes weights, and the switches `buying`, `bridge`, `ship` and `wings`; `search` takes `playouts`.
    The settings may also be written into the name, as they are in a table of results.

    >>> bot("greedy", pace=0.5, bridge=False)
    <Bot greedy(pace=0.5, bridge=False)>
    >>> bot("Search(playouts=200)")
    <Bot search(playouts=200)>
    """
    word, bracket, rest = str(name).partition("(")
    kind = one_of(word, "a built-in bot", BUILT_IN)
    settings = (_written_settings(f"{kind}({rest}") if bracket else {}) | settings
    if kind == "greedy":
        return greedy_bot(settings)
    if kind == "search":
        return SearchBot(**{one_of(key, "a setting of search", ["playouts"]): value for key, value in settings.items()})
    if settings:
        raise ValueError("The random bot has no settings.")
    return random_bot()


def _written_settings(text: str) -> dict[str, object]:
    """The keywords of what looks like a call. Nothing is run."""
    try:
        text = text.lower().replace("true", "True").replace("false", "False")
        call = ast.parse(text[:_LONGEST_NAME].strip(), mode="eval").body
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and not call.args:
            return {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in call.keywords}
    except (SyntaxError, ValueError, TypeError):
        pass
    raise ValueError(f"{quoted(text)} cannot be read. Write settings as in 'greedy(pace=0.5, bridge=False)'.")
