"""A study's table as the summaries take it: checked, in groups, and with each game counted once."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from numbers import Real
from typing import Any, Final

import pandas as pd

from kit.games.game_text import parse
from kit.rules.pieces import UNKNOWN_CARD
from kit.studies.cells import check_deals
from kit.studies.columns import NAMES, OF_WHOLE_GAME, is_own_column
from kit.words.arguments import one_of
from kit.words.grammar import listed, quoted, sentences
from kit.words.messages import say

Columns = str | Iterable[str]

_ONE_PLAYERS_GAME: Final = ("game", "variant", "deal", "seat", "player", "bot", "lineup", "score")


def check_study(results: pd.DataFrame, confidence: float) -> None:
    if not isinstance(results, pd.DataFrame) or "deal" not in results:
        raise ValueError("Give the table that kit.simulate or kit.load_study returns, with its 'deal' column.")
    if results.empty:
        raise ValueError("There are no rows to summarise.")
    if not isinstance(confidence, Real) or not 0 < confidence < 1:
        raise ValueError(f"confidence lies between 0 and 1, such as 0.95, not {quoted(confidence)}.")
    check_deals(results.deal)
    for name in results.columns.intersection(["variant", "bot"]):
        if (results[name].isna() & results.deal.notna()).any():
            raise ValueError(
                f"Some rows have no {name}. pandas reads a name such as None or NA as missing: "
                "open the file with kit.load_study(file)."
            )


def columns_named(results: pd.DataFrame, names: Columns) -> list[str]:
    wanted = [names] if isinstance(names, str) or not isinstance(names, Iterable) else names
    known = [name for name in results if isinstance(name, str)]
    return list(dict.fromkeys(name if name in known else one_of(name, "a column", known) for name in wanted))


def in_groups(rows: pd.DataFrame, columns: list[str]) -> Iterator[tuple[tuple[Any, ...], pd.DataFrame]]:
    """Numbers and categories come in their own order. Names come in the order of their first rows, even if numbers."""
    if not columns:
        yield (), rows
        return
    has_names = any(
        (name in NAMES or rows[name].dtype.kind == "O") and rows[name].dtype != "category" for name in columns
    )
    yield from rows.groupby(columns, observed=True, sort=not has_names)


def repeating_measures(results: pd.DataFrame, measures: list[str]) -> list[str]:
    """Those that a table of turns repeats on every row of a player's game, such as `win` or a column made from it."""
    keys = _keys(results)
    if results.columns.intersection(["turn", "action", "home_cost"]).empty or not {"seat", "player", "bot"} & {*keys}:
        return []
    games = results.groupby(keys, observed=True)
    return [
        name
        for name in measures
        if name in OF_WHOLE_GAME or (not is_own_column(name) and games[name].nunique(dropna=False).max() == 1)
    ]


def once_a_game(rows: pd.DataFrame) -> pd.DataFrame:
    """A row for each player of each game, so that a long game weighs no more than a short one."""
    return rows.drop_duplicates(_keys(rows))


def _keys(rows: pd.DataFrame) -> list[str]:
    return [name for name in _ONE_PLAYERS_GAME if name in rows]


def start_note(results: pd.DataFrame) -> str:
    """What was known of the position that the games were played on from. Empty if they were new deals."""
    notes = []
    for text in results.start.dropna().unique() if "start" in results else ():
        with suppress(ValueError):  # The column may be the user's own.
            notes.append(_known_of(str(text)))
    return sentences(*dict.fromkeys(notes))


def _known_of(text: str) -> str:
    start = parse(text).position
    if not start.has_unknowns:
        return say("The games go on from a position in which every hand and tile is known.")
    if seen := [seat.label for seat in start.seats if seat.cards and UNKNOWN_CARD not in seat.cards]:
        return say(
            "The games go on from what may be known of a position, with the cards of {players}. "
            "What is hidden was dealt afresh each time.",
            players=listed(seen),
        )
    return say("The games go on from what an onlooker knows of a position. What is hidden was dealt afresh each time.")
