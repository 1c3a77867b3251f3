"""The table of results: a row for each player of each game."""

import json
from typing import Any

import numpy as np
import pandas as pd

from kit.bots.compiled.table import PIECE_TALLIES, TALLIES, Array
from kit.bots.turn_taking import name_of
from kit.studies.columns import may_be_missing, of_piece, pieces_among
from kit.studies.schedule import Schedule, is_built_in

_BEFORE_PIECES = TALLIES.index("wings")


def lineup_names(schedule: Schedule) -> list[str]:
    """A built-in bot goes by the name that makes it again, whatever the user called it."""
    return [name_of(bot) if is_built_in(bot) else name for name, bot in zip(schedule.names, schedule.bots, strict=True)]


def results_table(schedule: Schedule, tallies: Array, is_played: Array) -> pd.DataFrame:
    """`tallies` is by variant, game and seat; `is_played` by variant and game."""
    players, rotations = len(schedule.bots), schedule.rotations
    games = np.flatnonzero(is_played).astype(np.int32)
    variant, number = np.divmod(games, schedule.games)
    rotation = (number % rotations).astype(np.int8)
    seatings = [schedule.seating(each) for each in range(rotations)]
    seats = np.tile(np.arange(players, dtype=np.int32), len(games))
    names, scores = lineup_names(schedule), tallies["score"][is_played]
    lineups = [json.dumps([names[entrant] for entrant in seating], ensure_ascii=False) for seating in seatings]

    def for_each_seat(values: Array) -> Array:
        return np.repeat(values, players)

    counted, variants = tallies[is_played].ravel(), schedule.variants.values()
    counts = [(name, counted[name].copy()) for name in TALLIES]
    counts[_BEFORE_PIECES:_BEFORE_PIECES] = [
        (f"{piece}_{name}", of_piece(piece, counted[f"piece_{name}"], variants, for_each_seat(variant)))
        for piece in pieces_among(variants)
        for name in PIECE_TALLIES
    ]
    columns = {
        "game": for_each_seat(games),
        "variant": _labels(list(schedule.variants), for_each_seat(variant)),
        "deal": for_each_seat(schedule.first_deal + (number // rotations).astype(np.int64)),
        "seat": seats + 1,
        "player": _labels(list(schedule.colours), seats),
        "bot": _labels(list(schedule.names), np.array(seatings, np.int8)[rotation].ravel()),
        "score": scores.ravel(),
        "win": _wins(scores).ravel(),
        "lead": np.stack([_leads(scores, seat) for seat in range(players)], axis=1).ravel(),
        "spread": for_each_seat(np.ptp(scores, axis=1)),
        **{name: _column(name, values) for name, values in counts if name != "score"},
        "lineup": _labels(lineups, for_each_seat(rotation)),
        "rules": _labels([repr(rules) for rules in schedule.variants.values()], for_each_seat(variant)),
    }
    if schedule.starts:
        columns["start"] = _labels([str(start) for start in schedule.starts], for_each_seat(variant))
    return pd.DataFrame(columns, copy=False)


def _leads(scores: Array, seat: int) -> Array:
    return scores[:, seat] - np.delete(scores, seat, axis=1).max(axis=1)


def _wins(scores: Array) -> Array:
    """A tie is shared."""
    is_best = scores == scores.max(axis=1, keepdims=True)
    return is_best / is_best.sum(axis=1, keepdims=True)


def _labels(names: list[str], indices: Array) -> Any:
    distinct = list(dict.fromkeys(names))
    codes = np.array([distinct.index(name) for name in names], np.int16)
    return pd.Categorical.from_codes(codes[indices], distinct)


def _column(name: str, values: Array) -> Any:
    if may_be_missing(name):
        return pd.arrays.IntegerArray(values, values == 0)
    return values.astype(bool) if name == "finished" else values
