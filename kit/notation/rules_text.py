"""The rules in force as `key: value` lines. A user's function is only ever its table."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from kit.notation.entries import Entries
from kit.notation.keys import PIECE_KEYS, PIECES, RULE_KEYS
from kit.notation.spelling import plain
from kit.notation.vocabulary import names, read_number, read_tile, tile_words, words, write_list
from kit.rules.errors import NotationError
from kit.rules.gap_pieces import Piece
from kit.rules.prices import SHORE_VALUES
from kit.rules.settings import HOUSE_RULES, Rules
from kit.words.grammar import quoted
from kit.words.messages import say

_NUMBERS = ("pass draw", "fare divisor", "width toll", "wing points")


def read_rules(entries: Entries) -> Rules:
    """One key at a time, so that a refusal has its line."""
    rules = Rules()
    for key in RULE_KEYS:
        if key in entries:
            with entries.at(key):
                rules = rules.replace(**{key.replace(" ", "_"): _setting(key, entries.read(key, str, ""))})
    pieces = [_read_piece(entries, name, rules) for name in entries.pieces]
    return rules.replace(pieces=pieces) if pieces else rules


def _read_piece(entries: Entries, name: str, rules: Rules) -> Piece:
    options: dict[str, Any] = {}
    for option in PIECE_KEYS:
        if (key := f"{plain(name)} {option}") in entries:
            with entries.at(key):
                options[option.replace(" ", "_")] = _piece_option(option, entries.read(key, str, ""))
                rules.replace(pieces=[Piece(name, **options)])
    return Piece(name, **options)


def _piece_option(option: str, text: str) -> object:
    if option == "paid to":
        return text.removeprefix("the ")
    numbers = [read_number(word, say("Each of {name}", name=quoted(option))) for word in words(text)]
    return numbers[0] if len(numbers) == 1 else numbers or None


def _setting(key: str, text: str) -> object:
    if key in _NUMBERS or key.endswith(" each"):
        return read_number(text, quoted(key))
    if key in ("tolls", "fares") and not text[:1].isdigit():
        return text.replace(" ", "-")
    if key in ("layout", "hands", "draws", "tolls", "fares"):
        numbers = [read_number(word, say("Each of {name}", name=quoted(key))) for word in words(text)]
        return _rows(numbers) if key == "tolls" else numbers
    if key == "wing pairs":
        return [read_tile(word) if "+" in word else word for word in tile_words(text)]
    for name in HOUSE_RULES:
        text = text.replace(name.replace("-", " "), name)
    return names(text)


def _rows(tolls: list[int]) -> list[list[int]]:
    size = len(SHORE_VALUES)
    if len(tolls) != size * size:
        raise NotationError(
            say(
                "A table of tolls has {wanted} numbers, not {given}: a row for each value of the near shore, "
                "from 0 (a wing) to {highest}, with a toll for each value of the far one.",
                wanted=size * size,
                given=len(tolls),
                highest=SHORE_VALUES[-1],
            )
        )
    return [tolls[start : start + size] for start in range(0, len(tolls), size)]


def rule_entries(rules: Rules) -> Iterator[tuple[str, object]]:
    for name, value in rules.settings().items():
        if name != PIECES:
            yield name.replace("_", " "), _table_text(name, value) if isinstance(value, tuple) else value
    if rules.pieces:
        yield PIECES, write_list((piece.name for piece in rules.pieces), ", ")
    for piece in rules.pieces:
        for name, value in piece.settings().items():
            yield f"{piece.name} {name.replace('_', ' ')}", write_list(value) if isinstance(value, tuple) else value


def _table_text(name: str, value: tuple[Any, ...]) -> str:
    if name == "tolls":
        width = len(str(max(chain(*value))))
        return "\n       ".join(" ".join(f"{toll:{width}}" for toll in row) for row in value)
    return write_list(map("+".join, value) if name == "wing_pairs" else value, ", ")
