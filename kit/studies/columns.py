"""The columns of a study's tables."""

from typing import Final

from kit.bots.compiled.table import STANDING, TALLIES

NAMES: Final = ("variant", "player", "bot", "action", "lineup", "rules", "start")
ACTIONS: Final = ("move", "pass", "settlement")
# A table with a row for each turn repeats these on every row of a player's game.
OF_WHOLE_GAME: Final = ("game", "deal", "seat", "score", "win", "turns")
OF_ONE_TURN: Final = ("turn", "destination", *STANDING)
_OWN: Final = frozenset((*NAMES, *OF_WHOLE_GAME, *OF_ONE_TURN, *TALLIES, "lead", "spread"))


def is_own_column(name: str) -> bool:
    return name in _OWN


def may_be_missing(name: str) -> bool:
    """These are missing, not 0, where nothing happened, so that averages leave those rows out."""
    return name in ("turn", "destination") or name.endswith(("_turn", "_space"))
