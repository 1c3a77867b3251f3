"""Bots by name. A bot is any function from a view and a random generator to its next action."""

from collections.abc import Callable
from random import Random
from typing import Final

from kit.bots.greedy import expert_bot, greedy_bot, random_bot
from kit.bots.lookahead import LookaheadBot
from kit.bots.search import SearchBot
from kit.bots.settings_text import written_settings
from kit.rules.actions import Action, Turn
from kit.rules.moves import Move
from kit.rules.view import View
from kit.words.arguments import one_of

Bot = Callable[[View, Random], str | Move | Action | Turn]

BUILT_IN: Final = ("random", "greedy", "search", "expert", "lookahead")


def bot(name: str, **settings: object) -> Callable[[View, Random], Turn]:
    """A built-in bot, as a function `bot(view, rng)`.

    Parameters
    ----------
    name : str
        "random", "greedy", "search", "expert" or "lookahead". Settings may be written into it, as they are in a table
        of results.
    **settings
        All but `random` take the switches `buying`, `bridge`, `ship` and `wings`. `greedy` and `expert` take the limits
        `from_turn`, `from_space` and `to_space`. `greedy` takes weights. `search` and `lookahead` take `playouts`.

    Returns
    -------
    callable
        It returns a tuple of actions, which `game.play` takes. That may be a purchase or a placement alone, after
        which the same player goes on.

    Raises
    ------
    ValueError
        For an unknown name or setting, or a value out of range.

    Examples
    --------
    >>> bot("greedy", pace=0.5, bridge=False)
    <Bot greedy(pace=0.5, bridge=False)>
    >>> bot("Search(playouts=200)")
    <Bot search(playouts=200)>
    """
    word, bracket, rest = str(name).partition("(")
    kind = one_of(word, "a built-in bot", BUILT_IN)
    if bracket:
        settings = written_settings(f"{kind}({rest}", "greedy(pace=0.5, bridge=False)") | settings
    if kind == "greedy":
        return greedy_bot(settings)
    if kind == "expert":
        return expert_bot(settings)
    if kind == "search":
        return SearchBot(settings)
    if kind == "lookahead":
        return LookaheadBot(settings)
    if settings:
        raise ValueError("The random bot has no settings.")
    return random_bot()
