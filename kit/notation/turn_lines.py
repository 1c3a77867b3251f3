"""The lines under `turns:`, sorted into turns, notes and the marks of variations."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Final

from kit.notation.keys import KEYS, NOTE
from kit.notation.lines import MAX_TURNS, Line
from kit.notation.pasting import WRAPPED, continues_free_text
from kit.notation.spelling import plain, with_english_parts
from kit.notation.turn_words import (
    ACTIONS,
    DETAILS,
    MOST_WORDS,
    MOVES,
    TOO_MANY_WORDS,
    first_word,
    piece_words,
    turn_words,
)
from kit.rules.errors import NotationError
from kit.rules.pieces import COLOURS
from kit.rules.position import Position
from kit.words.messages import say
from kit.words.typed import spellings

TURN: Final = "turn"
OPEN: Final = "("
CLOSE: Final = ")"
HERE: Final = "here"

# "Turn 3:" or a bare "3" before a turn, and a turn or a move as Python shows it.
_NUMBER = re.compile(
    rf"(?:<?turn|{'|'.join(('move', *spellings('turn')))})?\s{{0,2}}\d{{1,5}}[\s.,:\uff1a\u3001)\u2013-]+|<move ",
    re.IGNORECASE,
)
_OR = re.compile(rf"(?:{'|'.join(('or', *spellings('or')))}) ", re.IGNORECASE)
_AFTER_NAME = re.compile(r"\**(?: \(\w{3,5}\))?\** ?[:\uff1a\u2013\u2014-]\**\s*")
_COLOUR = re.compile(rf"({'|'.join(COLOURS)})\b[ :-]*")
_SHOWN_AFTER = re.compile(r" ?\(note\)$|: to \w+, owes \d+>$|>$")


@dataclass(slots=True)
class Entry:
    """A TURN, NOTE, OPEN, CLOSE or HERE. `players` are those that a turn's label may mean, if it has one."""

    kind: str
    first: Line
    last: Line
    pieces: list[str] = field(default_factory=list)
    players: tuple[str, ...] = ()
    has_move: bool = False

    @property
    def text(self) -> str:
        text = " ".join(self.pieces)
        # A line may have been broken inside a part that another language words in its own order.
        return with_english_parts(text) if self.pieces[1:] and self.kind == TURN and not text.isascii() else text


def turn_entries(lines: list[Line], position: Position | None) -> list[Entry]:
    """The position gives the names by which a turn may be labelled."""
    entries: list[Entry] = []
    turns, actions = 0, (*ACTIONS, *piece_words(position))
    for line in lines:
        above = entries[-1] if entries else None
        if line.key == NOTE:
            entries.append(Entry(NOTE, line, line, [line.value]))
        elif line.key in KEYS:
            raise NotationError(say("'turns' must be the last key. Move '{key}' above it.", key=line.key), line.number)
        elif (text := line.text if line.text in (OPEN, CLOSE) else plain(line.text)) in (OPEN, CLOSE):
            entries.append(Entry(text, line, line))
        elif above and above.kind == NOTE and _continues_note(above, line, actions):
            above.pieces.append(line.marker + line.text)
            above.last = line
        elif text == HERE:
            entries.append(Entry(HERE, line, line))
        elif text not in ("", "the start"):
            turns += _add_turn(entries, line, position, actions)
            if turns > MAX_TURNS:
                raise NotationError(say("A game may have at most {most:,} turns.", most=MAX_TURNS), line.number)
    return entries


def _continues_note(note: Entry, line: Line, actions: Collection[str]) -> bool:
    first, second, *_ = (*turn_words(plain(line.text)[:60]), "", "")
    is_placement = first in actions and second[:1].isdigit() and line.indent <= note.first.indent
    return not is_placement and continues_free_text(line, note.first, note.last)


def _add_turn(entries: list[Entry], line: Line, position: Position | None, actions: Collection[str]) -> bool:
    """False if the line only went on with the turn above."""
    typed = line.text.lstrip("(\uff08 ")
    opens = len(re.findall(r"[(\uff08]", line.text[: len(line.text) - len(typed)]))
    # The explorer lists a variation of one turn as "or A ring".
    is_alternative = bool(_OR.match(typed))
    players, text, is_labelled = _without_label(typed.partition(" ")[2] if is_alternative else typed, position, actions)
    text = _SHOWN_AFTER.sub("", text)
    closes = min(text.count(CLOSE) - text.count(OPEN), text[len(text.rstrip(") ")) :].count(CLOSE))
    text = text.rstrip(") ") if closes > 0 else text
    words = turn_words(text)
    entries += [Entry(OPEN, line, line)] * (opens + is_alternative)
    above = entries[-1] if entries else None
    if above and above.kind == TURN and not is_labelled and _continues(above, line, words, actions):
        turn, above.last = above, line
    else:
        turn = Entry(TURN, line, line, [], players)
        entries += [turn] * bool(text)
    turn.pieces.append(text)
    if len(turn.pieces) > MOST_WORDS:
        raise NotationError(say(TOO_MANY_WORDS, most=MOST_WORDS), turn.first.number)
    turn.has_move = turn.has_move or _has_move(words)
    entries += [Entry(CLOSE, line, line)] * (max(closes, 0) + is_alternative)
    return turn is not above


def _has_move(words: list[str]) -> bool:
    pairs = zip(["", *words], words, strict=False)
    return any(word in MOVES and before not in ("pay", "draw", "and") for before, word in pairs)


def _without_label(
    typed: str, position: Position | None, actions: Collection[str]
) -> tuple[tuple[str, ...], str, bool]:
    """The players that a label such as `3. Ann:` may mean, the plain turn after it, and whether there was one."""
    text = plain(typed)
    if first_word(text) in actions and ":" not in text and "-" not in text:
        return (), text, False
    number = _NUMBER.match(typed)
    for start in (typed, typed[number.end() :]) if number else (typed,):
        start = start.lstrip("*")
        players: list[str] = []
        rest = ""
        for seat in position.seats if position else ():
            size = len(seat.label)
            after = start[:size].lower() == seat.label.lower() and _AFTER_NAME.match(start, size)
            if after and first_word(turn := plain(start[after.end() :])) in actions:
                players, rest = [*players, seat.colour], turn
        if players:
            return tuple(players), rest, True
        rest = plain(start)
        colour = _COLOUR.match(rest)
        rest = rest[colour.end() :] if colour else rest
        if first_word(rest) in actions:
            return (colour[1],) if colour else (), rest, rest != text
    return (), text, False


def _continues(above: Entry, line: Line, words: list[str], actions: Collection[str]) -> bool:
    """Whether the line can only be more of the turn above. If it could also be the next turn, it is refused."""
    is_indented, after_comma = line.indent > above.first.indent, above.pieces[-1].endswith(",")
    if not words or words[0] in DETAILS:
        return True
    if words[0] not in actions:
        return is_indented or after_comma or len(above.last.text) >= WRAPPED
    if not above.has_move:
        return after_comma and not line.marker
    if _has_move(words) or "buy" in words:
        return False
    if "draw" in words or (is_indented and after_comma):
        return True
    if (is_indented or after_comma) and not (line.marker and above.first.marker):
        raise NotationError(
            say(
                "This could end the turn on line {line} or begin the next player's. To end that turn, put it "
                "on that line. Otherwise start it with the player, as in 'red: bridge 9'.",
                line=above.first.number,
            ),
            line.number,
        )
    return False
