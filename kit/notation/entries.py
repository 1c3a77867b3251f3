"""The `key: value` lines of a position, by key."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import Final, TypeVar

from kit.notation.lines import VERSION, Line, NotationError, free_text, on_line, plain
from kit.notation.vocabulary import read_number
from kit.rules.pieces import COLOURS
from kit.words.arguments import near_miss
from kit.words.grammar import listed, quoted

Value = TypeVar("Value")
Default = TypeVar("Default")

# Each is an argument of Rules, with spaces for underscores.
RULE_KEYS: Final = (
    "expansions",
    "house rules",
    "layout",
    "hands",
    "draws",
    "pass draw",
    "fare divisor",
    "without bridge",
    "without ship",
)
TABLE_KEYS: Final = (
    "atlantis",
    "title",
    "players",
    "turn",
    "bought",
    "seed",
    "path",
    "deck",
    "discards",
    "turns",
)
PLAYER_KEYS: Final = ("name", "figures", "cards", "tiles", "bridge", "ship", "debt", "bot")
KEYS: Final = (*TABLE_KEYS, *RULE_KEYS, *(f"{colour} {key}" for colour in COLOURS for key in PLAYER_KEYS))


def key_of(line: Line) -> str:
    key, colon, _ = line.text.partition(":")
    return plain(key) if colon and "#" not in key else ""


class Entries:
    def __init__(self, groups: Iterable[list[Line]]) -> None:
        self._lines: dict[str, list[Line]] = {}
        # A newer file has keys that this version does not know, and its version is the better complaint.
        for group in sorted(groups, key=lambda group: key_of(group[0]) != "atlantis"):
            self._add(*group)
            if key_of(group[0]) == "atlantis":
                self.read("atlantis", _check_version, None)

    def _add(self, first: Line, *continued: Line) -> None:
        key = key_of(first)
        with on_line(first.number):
            if key not in KEYS:
                raise NotationError(_unknown_key(key, first.text))
            if key in self._lines:
                raise NotationError(f"'{key}' was already given on line {self._lines[key][0].number}.")
        for line in continued:
            if key_of(line) in KEYS:
                raise NotationError(
                    "This line is indented, so it continues the one above. Remove the indentation.",
                    line.number,
                )
        self._lines[key] = [first._replace(text=first.text.partition(":")[2]), *continued]

    def __contains__(self, key: str) -> bool:
        return key in self._lines

    def at(self, key: str) -> AbstractContextManager[None]:
        """Complaints raised inside are given this key's line."""
        return on_line(self._lines[key][0].number if key in self._lines else None)

    def lines(self, key: str) -> list[Line]:
        return self._lines.get(key, [])

    def read(self, key: str, reader: Callable[[str], Value], default: Default) -> Value | Default:
        if key not in self._lines:
            return default
        with self.at(key):
            return reader(" ".join(plain(line.text) for line in self._lines[key]).strip())

    def as_typed(self, key: str) -> str:
        with self.at(key):
            return free_text(" ".join(line.text for line in self.lines(key)))


def _check_version(text: str) -> None:
    version = read_number(text, "The format's version")
    if version > VERSION:
        raise NotationError(
            f"This file is in version {version} of the format, and this kit reads version {VERSION}. "
            "Install a newer kit."
        )
    if version < 1:
        raise NotationError("The format's versions start at 1.")


def _unknown_key(key: str, text: str) -> str:
    if not key:
        return f"{quoted(text)} has no key. Write 'key: value', or indent a line that continues the one above."
    if key in PLAYER_KEYS:
        return f"Say whose it is, as in 'blue {key}'."
    if meant := near_miss(key, KEYS):
        return f"{quoted(key)} is not a key. Did you mean '{meant}'?"
    return f"{quoted(key)} is not a key. The usual ones are players, path, turn and a player's {listed(PLAYER_KEYS)}."
