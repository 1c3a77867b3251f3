"""The `key: value` lines of a position, by key."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar

from kit.notation.keys import FREE_TEXT_KEYS, KEYS, PIECE_KEYS, PIECES, PLAYER_KEYS, key_meant, keys_for, split_key
from kit.notation.lines import VERSION, Line, free_text, on_line
from kit.notation.pasting import continues_free_text, resembles_notation
from kit.notation.spelling import plain
from kit.notation.turn_words import resembles_turn
from kit.notation.vocabulary import read_number, words
from kit.rules.errors import NotationError
from kit.rules.gap_pieces import MOST_KINDS, Piece
from kit.rules.pieces import COLOURS
from kit.rules.settings import Rules
from kit.words.arguments import near_miss
from kit.words.grammar import listed, quoted
from kit.words.messages import say
from kit.words.typed import WORDS, english_word, spoken_key, spoken_word

Value = TypeVar("Value")
Default = TypeVar("Default")


class Entries:
    """A key with nothing after it counts as left out."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines: dict[str, list[Line]] = {}
        # A newer file has keys that this version does not know, and its version is the better complaint.
        for line in lines:
            if line.key == "atlantis" and plain(line.value):
                with on_line(line.number):
                    _check_version(_tidy(plain(line.value)))
        self.pieces = _piece_names(lines)
        keys = keys_for(self.pieces)
        if self.pieces:
            lines = [Line(*line[:3], *split_key(line.text, keys), line.marker) for line in lines]
        start = next((index for index, line in enumerate(lines) if line.key in keys or line.key in COLOURS), len(lines))
        heading = [line for line in lines[:start] if _is_title(line)]
        for group in _groups(lines[start:], keys):
            self._add(*group)
        if heading and "title" not in self._lines:
            self._lines["title"] = heading

    def _add(self, first: Line, *continued: Line) -> None:
        key = first.key
        if not continued and not (first.value.strip() if key in FREE_TEXT_KEYS else _tidy(plain(first.value))):
            return
        if key in self._lines:
            raise NotationError(
                say("'{key}' was already given on line {line}.", key=spoken_key(key), line=self._lines[key][0].number),
                first.number,
            )
        self._lines[key] = [first._replace(text=first.value, marker=""), *continued]

    def __contains__(self, key: str) -> bool:
        return key in self._lines

    def at(self, key: str) -> AbstractContextManager[None]:
        """Complaints raised inside are given this key's line."""
        lines = self.lines(key)
        return on_line(lines[0].number if lines else None, " ".join(line.text for line in lines))

    def lines(self, key: str) -> list[Line]:
        return self._lines.get(key, [])

    def read(self, key: str, reader: Callable[[str], Value], default: Default) -> Value | Default:
        if key not in self._lines:
            return default
        with self.at(key):
            return reader(_tidy(" ".join(("," if line.marker else "") + plain(line.text) for line in self._lines[key])))

    def as_typed(self, key: str) -> str:
        with self.at(key):
            return free_text(" ".join(line.marker + line.text for line in self.lines(key)))


def _piece_names(lines: list[Line]) -> list[str]:
    """The user's own pieces, as typed. They are read first, as each adds keys."""
    line = next((line for line in lines if line.key == PIECES), None)
    if line is None or not words(plain(line.value)):
        return []
    names = [name for name in re.split(r"[\s,;.*`'\"«»\u3001\uff0c]+", line.value.partition("#")[0]) if name]
    with on_line(line.number):
        kinds = [Piece(name) for name in names[: 2 * MOST_KINDS + 1] if "and" not in (name.lower(), english_word(name))]
        return [piece.name for piece in Rules(pieces=kinds).pieces]


def _tidy(value: str) -> str:
    return value.rstrip(",. ").lstrip(", ")


def _is_title(line: Line) -> bool:
    """What stands above the first key is the title, unless it only introduces the game or was meant as a key."""
    introduces = line.key and not line.value.strip() and not key_meant(line.key, line.text)
    if not introduces and (line.key or key_meant(line.key, line.text)):
        raise NotationError(
            say("{complaint} If this is the title, start the line with 'title:'.", complaint=_complaint(line)),
            line.number,
        )
    return not introduces


def _groups(lines: list[Line], keys: frozenset[str]) -> list[list[Line]]:
    """Each key's line with those that continue it."""
    groups: list[list[Line]] = []
    # The line that last named a player: `blue:`, or `blue name: Ann`.
    owner: Line | None = None
    for line in lines:
        if line.key in keys:
            groups.append([line])
            owner = line if line.key.split()[0] in COLOURS else None
        elif line.key in COLOURS and not plain(line.value):
            owner = line
        elif owner and f"{COLOURS[0]} {line.key}" in keys and (owner.key in COLOURS or line.indent > owner.indent):
            groups.append([line._replace(key=f"{owner.key.split()[0]} {line.key}")])
        elif groups and _continues(groups[-1], line):
            groups[-1].append(line)
        else:
            raise NotationError(_complaint(line, keys), line.number)
    return groups


def _continues(group: list[Line], line: Line) -> bool:
    first = group[0]
    if first.key in FREE_TEXT_KEYS:
        return not key_meant(line.key, line.text) and continues_free_text(line, first, group[-1])
    if line.key:
        return first.key.endswith("figures") and len(line.key) == 1
    text = plain(line.text)
    if key_meant(line.key, line.text) or (resembles_turn(text) and not first.key.endswith("cards")):
        return False
    # Chats and e-mail lose the indentation.
    return line.indent > first.indent or (resembles_notation(line) and not resembles_turn(text))


def _complaint(line: Line, keys: frozenset[str] = KEYS) -> str:
    key, meant = line.key, key_meant(line.key, line.text, keys)
    if not meant and key.partition(" ")[2] in PIECE_KEYS:
        return say(
            "{name} is not one of the pieces. Name it in a line such as 'pieces: raft'.", name=quoted(key.split()[0])
        )
    if not key.isascii():
        # The words that were spelt right are English by now.
        mended = " ".join(near_miss(word, WORDS) or word for word in key.split())
        meant = mended if mended in keys else meant
    typed = quoted(line.text.removesuffix(line.value).rstrip(" *:=\t\uff1a").lstrip("*"))
    if not key and meant:
        return say("Put a colon after '{meant}'.", meant=spoken_key(meant))
    if resembles_turn(plain(line.value)) and not meant:
        return say("This looks like a turn. Put a line that says 'turns:' above the first one.")
    if not key:
        return say(
            "{text} has no key. Write 'key: value', or indent a line that continues the one above.",
            text=quoted(line.text),
        )
    if meant in PLAYER_KEYS:
        return say("Say whose it is, as in 'blue {meant}'.", meant=spoken_word(meant))
    if meant:
        return say("{key} is not a key. Did you mean '{meant}'?", key=typed, meant=spoken_key(meant))
    return say(
        "{key} is not a key. The usual ones are players, path, turn and a player's {keys}.",
        key=typed,
        keys=listed(map(spoken_word, PLAYER_KEYS)),
    )


def _check_version(text: str) -> None:
    version = read_number(text, "The format's version")
    if version > VERSION:
        raise NotationError(
            say(
                "This file is in version {version} of the format, and this kit reads version {known}. Install"
                " a newer kit.",
                version=version,
                known=VERSION,
            )
        )
    if version < 1:
        raise NotationError(say("The format's versions start at 1."))
