"""The columns of a study's tables."""

from collections.abc import Collection, Iterable
from typing import Final

import numpy as np

from kit.bots.compiled.table import PIECE_TALLIES, STANDING, TALLIES, Array
from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.settings import Rules

NAMES: Final = ("variant", "player", "bot", "action", "lineup", "rules", "start")
ACTIONS: Final = ("move", "pass", "settlement")
# A table with a row for each turn repeats these on every row of a player's game.
OF_WHOLE_GAME: Final = ("game", "deal", "seat", "score", "win", "turns")
_PLAIN: Final = frozenset((*NAMES, *OF_WHOLE_GAME, *STANDING, *TALLIES, "turn", "destination", "lead", "spread"))


def is_own_column(name: str, pieces: Iterable[str] = PUBLISHED_OPTIONS) -> bool:
    """Whether a study with these pieces may have it. Any other is the user's."""
    return name in _PLAIN or any(name in _columns_of(piece) for piece in pieces)


def _columns_of(piece: str) -> set[str]:
    return {f"{piece}s_left", *(f"{piece}_{name}" for name in PIECE_TALLIES)}


def pieces_among(variants: Iterable[Rules]) -> list[str]:
    """The pieces that have columns: the published ones, in play or not, and then the user's."""
    return list(dict.fromkeys([*PUBLISHED_OPTIONS, *(piece.name for rules in variants for piece in rules.pieces)]))


def check_piece_names(variants: Iterable[Rules]) -> None:
    for piece in pieces_among(variants):
        if taken := _columns_of(piece) & _PLAIN:
            raise ValueError(f"A study already has a column {min(taken)}, so call the piece '{piece}' something else.")


def of_piece(piece: str, by_kind: Array, variants: Collection[Rules], variant: Array) -> Array:
    """One piece's count in each row, or 0 where that row's variant has no such piece."""
    indices = [rules.piece_names.index(piece) if piece in rules.piece_names else -1 for rules in variants]
    kinds = np.array(indices, np.int8)[variant]
    return by_kind[np.arange(len(kinds)), kinds] * (kinds >= 0)


def may_be_missing(name: str) -> bool:
    """These are missing, not 0, where nothing happened, so that averages leave those rows out."""
    return name in ("turn", "destination") or name.endswith(("_turn", "_space"))
