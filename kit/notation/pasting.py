"""From text as it was pasted to its lines of notation, without what a chat, an e-mail or a list put around them."""

import ast
import contextlib
import re
from collections.abc import Iterator

from kit.notation.figure_letters import with_latin_figures
from kit.notation.keys import FREE_TEXT_KEYS, KEYS, NOTE, PLAYER_KEYS, key_meant, split_key
from kit.notation.lines import SOFT_BREAKS, Line, check_size, split_lines
from kit.notation.spelling import INVISIBLE, plain
from kit.notation.turn_words import resembles_turn
from kit.notation.vocabulary import ITEM_OF_COLOUR
from kit.rules.errors import NotationError
from kit.rules.pieces import COLOURS, ITEMS
from kit.words.messages import say

_FENCE = "```"
_QUOTING = re.compile(r"\s{0,8}[>\uff1e](?: ?>)* ?")
_TIME = r"\d{1,2}:\d\d[^\]]{0,20}?"
# "[25.12.2026, 19:30] Ann: " and "25/12/2026, 19:30 - Ann: " before a message, or "Ann, [25.12.2026 19:30]" above it.
_SENDER = re.compile(
    rf"(?:\[[\d./, -]{{0,14}}{_TIME}\]|[\d./-]{{6,10}},? {_TIME} -) [^:]{{1,60}}: ?"
    rf"|[^:\[]{{1,60}}(?:\[[\d./, -]{{0,14}}{_TIME}\]:?|(?:Today|Yesterday) at \d{{1,2}}:\d\d(?:\s[AP]M)?)$"
)
_LIST_MARKER = re.compile(
    r"(?:[-*+\u2013\u2014]\s|o\t|[a-z]\)|[•·▪◦‣●○■□➢・\uf0b7\uf0a7①-⑳]|[(\uff08]?\d{1,5}[.)\uff0e\uff09]+(?!\d))\s*(?=\S)"
)
_RULE = re.compile(r"[-=_*\u2014]{3,}$|-{3,}[^-].{0,40}-{3,}$")
_MAIL_HEADERS = ("from", "to", "cc", "subject", "date", "sent")
_SIGNATURE = re.compile(r"--$|Sent from my ")
_QUOTES = {'"': '"', "'": "'", "`": "`", "“": "”", "\u2018": "\u2019", "„": "“", "«": "»", "「": "」"}
_ON_THE_BOARD = re.compile(
    rf"~|\b(?:{'|'.join(ITEMS)})|^(?:{'|'.join((*COLOURS, *ITEM_OF_COLOUR))}|atlantis$|mainland$|[0-9()?])"
)
_THING = rf"(?:{'|'.join(ITEMS)})s?\d?|[~?]"
# A list of cards or tiles, or a player's key with its value and no colon.
_HOLDINGS = re.compile(
    rf"(?:(?:\d+ )?(?:{_THING})[ ,/+]*+)++$|(?:{'|'.join(PLAYER_KEYS)}|hand) (?:\d|atlantis|mainland|{_THING})"
)
# What may stand before a turn: a bracket, a number, and a colour or a name.
_BEFORE_TURN = re.compile(rf"[(\d. ]*+(?:or )?(?:[^:-]{{1,40}}(?::| -)|{'|'.join(COLOURS)})? ?")
# E-mail wraps at about 70 characters, so a line this long may have lost its end to the next.
WRAPPED = 50


def content_lines(text: str) -> list[Line]:
    """The lines that say something: no blank lines, comments, fences, quoting, senders or list markers."""
    check_size(text)
    lines: list[Line] = []
    # The places in `lines` of those in no fence or quotation.
    outside: set[int] = set()
    fenced = has_begun = is_signature = False
    for number, raw in _raw_lines(text):
        quoting = _QUOTING.match(raw)
        raw = raw[quoting.end() :] if quoting else raw
        if sender := _SENDER.match(raw):
            raw = raw[sender.end() :]
        body, is_inside = raw.strip(), fenced or bool(quoting)
        if body.startswith(_FENCE):
            fenced, is_inside, raw = not fenced, True, body.lstrip("`")
            raw = "" if raw.isalpha() and raw != "pass" else raw  # The name of a language.
        if fenced and body.endswith(_FENCE) and raw.strip("`"):
            fenced, raw = False, raw.rstrip().rstrip("`")
        line = _line(number, raw)
        if line is None:
            continue
        if not has_begun:
            line = _without_name(line)
            has_begun = line.key in KEYS
            if line.key in _MAIL_HEADERS:
                continue
        is_signature = is_signature or (has_begun and bool(_SIGNATURE.match(line.text)))
        if is_signature and not resembles_notation(line, loosely=False):
            continue
        if not is_inside:
            outside.add(len(lines))
        lines.append(line)
    lines = with_latin_figures(lines)
    if outside and any(line.key in KEYS or resembles_turn(plain(line.text)) for line in _others(lines, outside)):
        # The game is in the fence or the quotation, and the talk around it is no part of it.
        return [line for index, line in enumerate(lines) if index not in outside or not _is_talk(line)]
    return lines


def _is_talk(line: Line) -> bool:
    may_be_key = line.key or len(line.text.split()) <= 3
    return not resembles_notation(line) and not (may_be_key and key_meant(line.key, line.text))


def _others(lines: list[Line], left_out: set[int]) -> Iterator[Line]:
    return (line for index, line in enumerate(lines) if index not in left_out)


def _raw_lines(text: str) -> Iterator[tuple[int, str]]:
    """A word processor's line break shares its line's number, as editors do not count it."""
    for number, raw in enumerate(split_lines(_unwrapped(text.strip(INVISIBLE))), 1):
        if raw.isascii() and raw.isprintable():
            if raw:
                yield number, raw
            continue
        current, *pieces = SOFT_BREAKS.split(raw.lstrip(INVISIBLE))
        is_free_text = bool(pieces) and split_key(current.strip())[0] in FREE_TEXT_KEYS
        kept = [current]
        for separator, piece in zip(pieces[::2], pieces[1::2], strict=True):
            line = _line(number, piece)
            # Titles and notes have been saved with these breaks in them.
            if is_free_text and separator > " " and not (line and resembles_notation(line, loosely=False)):
                kept += [separator, piece]
                continue
            yield number, "".join(kept)
            kept, is_free_text = [piece], line is not None and line.key in FREE_TEXT_KEYS
        if kept != [""]:
            yield number, "".join(kept)


def _unwrapped(text: str) -> str:
    """Without a fence of tildes, or the quotes and escapes with which a notebook shows `str(game)`."""
    body = text.strip()
    if body.startswith("~~~") and body.endswith("\n~~~"):
        return text.replace("~~~", _FENCE, 1).rstrip().removesuffix("~~~")
    if "\\n" in body and re.fullmatch(r"'(?:[^'\\\n]++|\\.)*+'|\"(?:[^\"\\\n]++|\\.)*+\"", body):
        with contextlib.suppress(SyntaxError, ValueError):
            return str(ast.literal_eval(body))
    return text


def _line(number: int, raw: str) -> Line | None:
    body = raw.lstrip()
    indent, body = len(raw[: len(raw) - len(body)].expandtabs(4)), body.lstrip(INVISIBLE).strip()
    marker = _LIST_MARKER.match(body)
    text = body[marker.end() :] if marker else body
    if not text.strip(INVISIBLE) or text[0] in "#\uff03" or _RULE.match(body):
        return None
    if len(text) > 2 and _QUOTES.get(text[0]) == text[-1] and text[0] not in text[1:-1]:
        text = text[1:-1].strip()
    return Line(number, indent, text, *split_key(text), body[: marker.end()] if marker else "")


def _without_name(line: Line) -> Line:
    """`Ann: players: blue, red` is how a chat copies a message's first line."""
    if line.key and line.key not in KEYS and line.key not in FREE_TEXT_KEYS:
        key, value = split_key(line.value.strip())
        if key in KEYS:
            return line._replace(text=line.value.strip(), key=key, value=value)
    return line


def resembles_notation(line: Line, *, loosely: bool = True) -> bool:
    """Whether the line may be meant as notation, so that passing over it could lose something.

    Loosely, it is enough that it names something on the board.
    """
    if line.key in KEYS or line.key in (NOTE, *PLAYER_KEYS) or line.text in ("(", ")"):
        return True
    text = plain(line.text)
    if text == "here" or _HOLDINGS.match(text) or resembles_turn(text):
        return True
    if (before := _BEFORE_TURN.match(text)) and before.end() and resembles_turn(text[before.end() :].rstrip(")")):
        return True
    return loosely and bool(_ON_THE_BOARD.search(text))


def continues_free_text(line: Line, first: Line, last: Line) -> bool:
    """Whether this line goes on with the title, name or note that runs from `first` to `last`."""
    if line.indent <= first.indent:
        return len(last.text) >= WRAPPED and not line.key and not resembles_notation(line)
    if resembles_notation(line, loosely=False):
        raise NotationError(
            say(
                "This line is indented, so it could be more of the text on line {line} or a line of its own. "
                "For the text, put it on that line. Otherwise remove the indentation.",
                line=first.number,
            ),
            line.number,
        )
    return True
