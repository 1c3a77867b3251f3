"""The game that `#expansions=…&page=play` deals: the published set-up, against the easy bot."""

from kit.games.game import Game, new_game
from kit.rules.pieces import COLOURS
from kit.rules.settings import EXPANSIONS
from kit.words.arguments import one_of


def full_game(expansions: str) -> Game:
    name = one_of(expansions, "an expansion", ("base", *EXPANSIONS, "both"))
    game = new_game(2, expansions=() if name == "base" else name)
    game.tree.bots[COLOURS[1]] = "easy"
    return game
