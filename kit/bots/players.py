"""Bots by name. A bot is any function from a view and a random generator to its next action."""

from collections.abc import Callable
from random import Random
from typing import Final

from kit.bots.greedy import expert_bot, greedy_bot, random_bot
from kit.bots.lookahead import ForesightBot, LookaheadBot
from kit.bots.search import SearchBot
from kit.bots.settings_text import written_settings
from kit.rules.actions import Action, Turn
from kit.rules.moves import Move
from kit.rules.view import View
from kit.words.arguments import one_of

Bot = Callable[[View, Random], str | Move | Action | Turn]

_WITH_SETTINGS: Final[dict[str, Callable[[dict[str, object]], Callable[[View, Random], Turn]]]] = {
    "greedy": greedy_bot,
    "search": SearchBot,
    "expert": expert_bot,
    "lookahead": LookaheadBot,
    "foresight": ForesightBot,
}
BUILT_IN: Final = ("random", *_WITH_SETTINGS)


def bot(name: str, **settings: object) -> Callable[[View, Random], Turn]:
    """A built-in bot, as a function `bot(view, rng)`.

    Parameters
    ----------
    name : str
        "random", "greedy", "search", "expert", "lookahead" or "foresight". Settings may be written into it, as they
        are in a table of results.
    **settings
        All but `random` take the switches `buying`, `wings`, one named after each published piece, such as `bridge`,
        and `pieces` for all of your own. `greedy` and `expert` take the limits `from_turn`, `from_space` and
        `to_space`. `greedy` takes weights. `search`, `lookahead` and `foresight` take `playouts`.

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
    if kind in _WITH_SETTINGS:
        return _WITH_SETTINGS[kind](settings)
    if settings:
        raise ValueError("The random bot has no settings.")
    return random_bot()
