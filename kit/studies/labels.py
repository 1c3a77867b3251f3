"""What a chart calls the results' columns. The columns themselves keep their English names."""

from collections.abc import Collection
from typing import Final

from kit.rules.names import colour_name, piece_label
from kit.words.grammar import shortened
from kit.words.messages import mark, say, say_n
from kit.words.typed import COLOUR_NAMES

_COLUMNS: Final = {
    label.replace(" ", "_"): label
    for label in (
        mark("game", "a study's column"),
        mark("deal", "a study's column"),
        mark("turn", "a study's column"),
        mark("seat", "a study's column"),
        mark("score", "a study's column"),
        mark("win", "a study's column"),
        mark("lead", "a study's column"),
        mark("spread", "a study's column"),
        mark("turns", "a study's column"),
        mark("finished", "a study's column"),
        mark("collected", "a study's column"),
        mark("purchases", "a study's column"),
        mark("passes", "a study's column"),
        mark("tolls", "a study's column"),
        mark("fares", "a study's column"),
        mark("fares earned", "a study's column"),
        mark("waste", "a study's column"),
        mark("debt", "a study's column"),
        mark("wings", "a study's column"),
        mark("flights", "a study's column"),
        mark("final flights", "a study's column"),
        mark("flight turn", "a study's column"),
        mark("flight space", "a study's column"),
        mark("wings saved", "a study's column"),
        mark("destination", "a study's column"),
        mark("points", "a study's column"),
        mark("cards", "a study's column"),
        mark("home", "a study's column"),
        mark("wings left", "a study's column"),
        mark("gaps", "a study's column"),
        mark("path tolls", "a study's column"),
        mark("home cost", "a study's column"),
    )
}
_OF_A_PIECE: Final = {
    "_turn": mark("{piece} turn", "a study's column"),
    "_space": mark("{piece} space", "a study's column"),
    "_saved": mark("{piece} saved", "a study's column"),
    "s_left": mark("{piece}s left", "a study's column"),
}


def column_label(name: str) -> str:
    """A column of the user's own is left in their words."""
    if name in _COLUMNS:
        return say(_COLUMNS[name])
    for ending, label in _OF_A_PIECE.items():
        if name.endswith(ending) and (piece := name.removesuffix(ending)).isalpha():
            return shortened(say(label, piece=piece_label(piece)), 34)
    return shortened(name.replace("_", " "), 34)


def value_label(column: str, value: object) -> str:
    """'greedy', 'Blue' or 'seat 1'."""
    if not isinstance(value, str):
        return f"{column_label(column)} {value}"
    if column == "player" and value in COLOUR_NAMES:
        return colour_name(value)
    return shortened(" ".join(value.split()), 40)


def deals_label(counts: Collection[int]) -> str:
    fewest, most = int(min(counts)), int(max(counts))
    if fewest < most:
        return say_n("{fewest:,} to {n:,} deal", "{fewest:,} to {n:,} deals", most, fewest=fewest)
    return say_n("{n:,} deal", "{n:,} deals", most)
