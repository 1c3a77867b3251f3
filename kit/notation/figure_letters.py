"""Figures lettered А, Б, В. Alone, a В is the B that it looks like; with a Б in the text it can only be the third."""

import re

from kit.notation.keys import FREE_TEXT_KEYS, split_key
from kit.notation.lines import Line
from kit.notation.spelling import plain
from kit.notation.vocabulary import ITEM_WORDS

# The letter, and what follows it: a place in a list of figures, or a card in a turn.
_LETTER = re.compile(r"(?<![^\W\d])([БбВв])(?![^\W\d])(?=[\s:=-]*([^\W\d]+|\d))")
_LATIN = {"б": "B", "в": "C"}


def with_latin_figures(lines: list[Line]) -> list[Line]:
    if not any(found[1] in "Бб" for line in lines for found in _figure_letters(line)):
        return lines
    return [_respelt(line) for line in lines]


def _figure_letters(line: Line) -> list[re.Match[str]]:
    if line.text.isascii() or line.key in FREE_TEXT_KEYS:
        return []
    lists_figures = line.key.endswith("figures") or len(line.key) == 1
    return [
        found
        for found in _LETTER.finditer(line.text)
        # A small "в" before a word is "in".
        if plain(found[2]) in ITEM_WORDS or (lists_figures and (found[1] != "в" or found[2].isdigit()))
    ]


def _respelt(line: Line) -> Line:
    letters = list(line.text)
    for found in _figure_letters(line):
        letters[found.start()] = _LATIN[found[1].lower()]
    text = "".join(letters)
    return line if text == line.text else Line(line.number, line.indent, text, *split_key(text), line.marker)
