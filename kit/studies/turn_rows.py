"""The table with a row for each turn, made from the engines' diary entries."""

from typing import Any, Final

import numpy as np
import pandas as pd

from kit.bots.compiled.table import STANDING, Array
from kit.studies.columns import ACTIONS

# What a turn adds to its player's tally. Over a game and its settlement, each sums to the column of the same name.
ADDED: Final = ("collected", "purchases", "tolls", "fares", "waste", "bridge_saved", "ship_saved", "wings_saved")


def turns_table(results: pd.DataFrame, entries: Array, players: int) -> pd.DataFrame:
    """`results` has a row for each player of each game, and the entries are those games', in the same order."""
    games = results.game.to_numpy()[::players]
    own_row = np.searchsorted(games, entries["game"]) * players + entries["seat"]
    by_player = np.argsort(own_row, kind="stable")
    is_first = np.diff(own_row[by_player], prepend=-1) > 0

    def added(name: str) -> Array:
        so_far = entries["tally"][name][by_player]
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
        **{name: added(name) for name in ADDED},
        **{name: entries[name].copy() for name in STANDING},
        **of_game("score", "win", "turns", "lineup", "rules", "start"),
    }
    return pd.DataFrame(columns, copy=False)
