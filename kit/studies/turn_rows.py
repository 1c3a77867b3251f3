"""The table with a row for each turn, made from the engines' diary entries."""

from typing import Any, Final

import numpy as np
import pandas as pd

from kit.bots.compiled.table import STANDING, Array
from kit.studies.columns import ACTIONS, of_piece, pieces_among
from kit.studies.schedule import Schedule

# What a turn adds to its player's tally. Over a game and its settlement, each sums to the column of the same name.
ADDED: Final = ("collected", "purchases", "tolls", "fares", "waste")
_BEFORE_PIECES: Final = STANDING.index("wings_left")


def turns_table(results: pd.DataFrame, entries: Array, schedule: Schedule) -> pd.DataFrame:
    """`results` has a row for each player of each game, and the entries are those games', in the same order."""
    players, variants = len(schedule.bots), schedule.variants.values()
    games = results.game.to_numpy()[::players]
    own_row = np.searchsorted(games, entries["game"]) * players + entries["seat"]
    by_player = np.argsort(own_row, kind="stable")
    is_first = np.diff(own_row[by_player], prepend=-1) > 0

    def by_piece(by_kind: Array) -> dict[str, Array]:
        return {
            piece: of_piece(piece, by_kind, variants, entries["game"] // schedule.games)
            for piece in pieces_among(variants)
        }

    def added(counted: Array) -> Array:
        so_far = counted[by_player]
        change = np.empty_like(so_far)
        change[by_player] = np.where(is_first, so_far, so_far - np.roll(so_far, 1))
        return change

    def of_game(*names: str) -> dict[str, Any]:
        return {name: results[name].array.take(own_row) for name in names if name in results}

    def missing_if_0(name: str) -> Any:
        return pd.arrays.IntegerArray(entries[name].copy(), entries[name] == 0)

    action = np.select([entries["turn"] == 0, entries["destination"] == 0], [2, 1]).astype(np.int8)
    columns = {
        **of_game("game", "variant", "deal"),
        "turn": missing_if_0("turn"),
        **of_game("seat", "player", "bot"),
        "action": pd.Categorical.from_codes(action, ACTIONS),
        "destination": missing_if_0("destination"),
        **{name: added(entries["tally"][name]) for name in ADDED},
        **{f"{piece}_saved": added(saved) for piece, saved in by_piece(entries["tally"]["piece_saved"]).items()},
        "wings_saved": added(entries["tally"]["wings_saved"]),
        **{name: entries[name].copy() for name in STANDING[:_BEFORE_PIECES]},
        **{f"{piece}s_left": left for piece, left in by_piece(entries["pieces_left"]).items()},
        **{name: entries[name].copy() for name in STANDING[_BEFORE_PIECES:]},
        **of_game("score", "win", "turns", "lineup", "rules", "start"),
    }
    return pd.DataFrame(columns, copy=False)
