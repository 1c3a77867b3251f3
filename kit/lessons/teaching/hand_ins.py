"""What a learner hands in: a small JSON file, or the same packed into a code that survives a message."""

import base64
import json
import re
import unicodedata
import zlib
from collections.abc import Iterator
from typing import Final, NamedTuple

from kit.games.files import decode
from kit.lessons.teaching.outlines import Outline
from kit.notation.lines import MAX_BYTES
from kit.storage.progress import LONGEST_ATTEMPT, Attempts
from kit.words.messages import mark, say

VERSION: Final = 1
LONGEST_NAME: Final = 60
MOST_HAND_INS: Final = 2_000
TOO_MANY: Final = mark("At most 2,000 hand-ins are marked at once. Keep each class in a folder of its own.")
DAMAGED: Final = mark("It is damaged or cut off. Ask for it again.")
_LARGEST: Final = 200_000
_LONGEST_ANSWER: Final = 500
_FORMAT: Final = "atlantis hand-in"
_CODE: Final = "ATLANTISCODE"


class HandIn(NamedTuple):
    """`learner` is a random word, the same for all hand-ins of one course from one browser; `number` counts those.

    `answers` has every question of the course, with the learner's first attempt at it.
    """

    course: str
    name: str
    learner: str
    number: int
    answers: Attempts

    @property
    def outline(self) -> Outline:
        return Outline(self.course, tuple(self.answers))

    def text(self) -> str:
        """A line for each field."""
        fields = {_FORMAT: VERSION, **self._asdict()}.items()
        return "{\n" + ",\n".join(f' "{key}": {json.dumps(each, ensure_ascii=False)}' for key, each in fields) + "\n}\n"

    def code(self) -> str:
        """Only capitals and digits, which no messenger takes for formatting. The packing has its own checksum."""
        packed = zlib.compress(self.text().encode(), 9)
        return _CODE + base64.b32encode(packed + bytes(-len(packed) % 5)).decode()


class Received(NamedTuple):
    """A hand-in, or why there is none. `source` says where the teacher can find it."""

    source: str
    found: HandIn | str


def tidy_name(typed: str) -> str:
    name = "".join(filter(str.isprintable, " ".join(unicodedata.normalize("NFC", typed).split()))).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise ValueError(say("Type a name of at most {most} letters.", most=LONGEST_NAME))
    return name


def received(source: str, data: bytes) -> Iterator[Received]:
    """What a file holds: any number of hand-ins and codes, among other text too, as in a saved chat."""
    if len(data) > MAX_BYTES:
        yield Received(source, say("It is larger than 1 MB, so it was not read."))
        return
    try:
        text = decode(data)
    except ValueError:
        yield Received(source, say("It is no hand-in, or is not saved as plain text in UTF-8."))
        return
    parts = re.split(rf'(?i)(?={_CODE}|\{{\s*"{_FORMAT}")', text, maxsplit=MOST_HAND_INS + 1)
    found = [part for part in parts if _CODE in part.upper() or f'"{_FORMAT}"' in part]
    if not found:
        yield Received(source, say("It is no hand-in, and holds no code."))
    for number, part in enumerate(found, 1):
        place = say("{file}, code {number}", file=source, number=number) if found[1:] else source
        yield Received(place, _read(_unpacked(part[len(_CODE) :]) if part.upper().startswith(_CODE) else part))


def _unpacked(code: str) -> str:
    """Line breaks and quotation marks may have come into the code, and any words may follow it. Empty if damaged."""
    letters, unpacker = re.sub("[^A-Z2-7]", "", code.upper()), zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.b32decode(letters[: len(letters) // 8 * 8]), _LARGEST).decode()
    except (ValueError, zlib.error):
        return ""
    return text if unpacker.eof else ""


def _read(text: str) -> HandIn | str:
    try:
        fields, length = json.JSONDecoder().raw_decode(text.lstrip())
        if fields[_FORMAT] > VERSION:
            return say("It was made by a newer kit. Install that to read it.")
        answers = {key: tuple(attempt) for key, attempt in fields["answers"].items() if isinstance(attempt, list)}
        made = HandIn(fields["course"], tidy_name(fields["name"]), fields["learner"], fields["number"], answers)
        texts = made.course, made.learner, *answers, *(act for attempt in answers.values() for act in attempt)
        is_sound = (
            length <= _LARGEST
            and isinstance(made.number, int)
            and len(answers) == len(fields["answers"])
            and all(len(attempt) <= LONGEST_ATTEMPT for attempt in answers.values())
            and all(isinstance(each, str) and len(each.encode()) <= _LONGEST_ANSWER for each in texts)
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        is_sound = False
    return made if is_sound else say(DAMAGED)
