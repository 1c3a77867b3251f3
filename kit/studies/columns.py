"""The columns of a study's tables."""

from collections.abc import Collection
from typing import Final

import numpy as np

from kit.bots.compiled.table import PIECE_TALLIES, STANDING, TALLIES, Array
from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.settings import Rules

NAMES: Final = ("variant", "player", "bot", "action", "lineup", "rules", "start")
ACTIONS: Final = ("move", "pass", "settlement")
# A table with a row for each turn repeats these on every row of a player's game.
OF_WHOLE_GAME: Final = ("game", "deal", "seat", "score", "win", "turns")
OF_ONE_TURN: Final = ("turn", "destination", *STANDING, *(f"{piece}s_left" for piece in PUBLISHED_OPTIONS))
_OWN: Final = frozenset((*NAMES, *OF_WHOLE_GAME, *OF_ONE_TURN, *TALLIES, "lead", "spread")) | {
    f"{piece}_{name}" for piece in PUBLISHED_OPTIONS for name in PIECE_TALLIES
}


def is_own_column(name: str) -> bool:
    return name in _OWN


def pieces_among(variants: Collection[Rules]) -> list[str]:
    """The pieces that have columns: the published ones, in play or not, and then the user's."""
    return list(dict.fromkeys([*PUBLISHED_OPTIONS, *(piece.name for rules in variants for piece in rules.pieces)]))


def of_piece(piece: str, by_kind: Array, variants: Collection[Rules], variant: Array) -> Array:
    """One piece's count in each row, or 0 where that row's variant has no such piece."""
    kinds = np.array([rules.piece_names.index(piece) if piece in rules.piece_names else -1 for rules in variants])[
        variant
    ]
    return by_kind[np.arange(len(kinds)), kinds] * (kinds >= 0)


def may_be_missing(name: str) -> bool:
    """These are missing, not 0, where nothing happened, so that averages leave those rows out."""
    return name in ("turn", "destination") or name.endswith(("_turn", "_space"))
