"""A course as one Markdown file: the teacher's words, with positions and questions in fenced blocks."""

from __future__ import annotations

import re
import textwrap
from collections import Counter
from dataclasses import replace
from importlib.resources import files
from typing import TYPE_CHECKING, Final, NamedTuple

from kit.games.examples import shown_prose
from kit.games.files import decode
from kit.lessons.courses import Lesson
from kit.lessons.frames import Frame, board
from kit.lessons.steps import Show, Step
from kit.lessons.teaching import blocks
from kit.lessons.teaching.blocks import BLOCKS, EXERCISE, POSITION, STEP, Block, digest, named_by
from kit.lessons.teaching.prose import paragraphs, phrase, tokens_of
from kit.notation.lines import split_lines
from kit.rules.errors import NotationError
from kit.rules.position import Position
from kit.words.arguments import near_miss
from kit.words.grammar import listed, quoted
from kit.words.languages import spoken
from kit.words.messages import mark, say

if TYPE_CHECKING:
    from markdown_it.token import Token

VERSION: Final = 1
LARGEST: Final = 100_000
MOST_STEPS: Final = 100
LONGEST_TITLE: Final = 120
_TOO_LARGE: Final = mark("A course may have at most 100 kB. Split this one in two.")
_FRONT_MATTER: Final = re.compile(r"\s*+---[ \t]*\n(\w[\w -]*:.*\n(?:[^#`\n].*\n|\n)*?)---[ \t]*\n")
_STATED_VERSION: Final = re.compile(r"(?im)^atlantis course *: *(.*?) *$")
# What may have been meant for a block's first line: too few backticks, other marks, or a fence inside another block.
_ATTEMPTED_FENCE: Final = re.compile(r"[\s>]*[`'\"´‘’“”~]+ *(\w+) *")


class Course(NamedTuple):
    """`text` is its file, with the format's version stated."""

    lesson: Lesson
    text: str


def example_course() -> str:
    """Its text, in the language that is spoken if there is one in that."""
    translated = files(__package__).joinpath(f"example.{spoken().code}.md")
    return (translated if translated.is_file() else files(__package__) / "example.md").read_text(encoding="utf-8")


def course_in(data: bytes) -> Course:
    if len(data) > 2 * LARGEST + 2:  # UTF-16 takes twice the room.
        raise NotationError(say(_TOO_LARGE))
    return read_course(decode(data))


def read_course(text: str) -> Course:
    """A NotationError gives the line and the cause of the first mistake."""
    if len(text) > LARGEST:
        raise NotationError(say(_TOO_LARGE))
    lines = split_lines(text.removeprefix("\ufeff").replace("\N{NO-BREAK SPACE}", " "))
    text = textwrap.dedent("\n".join(lines)).rstrip() + "\n"
    front = _FRONT_MATTER.match(text)
    body = text[front.end() :] if front else text
    if stated := _STATED_VERSION.search(front[0] if front else ""):
        _check_version(stated[1], text.count("\n", 0, stated.start()) + 1)
    pages = _Pages(re.findall(r"(?im)^title *: *(.*)", front[0]) if front else [])
    numbered_as_typed = "\n" * (text.count("\n") - body.count("\n")) + body
    if not stated:
        text = f"---\natlantis course: {VERSION}\n{front[1] if front else ''}---\n\n{body.lstrip(chr(10))}"
    if len(text.encode()) > LARGEST:
        raise NotationError(say(_TOO_LARGE))
    pages.read(numbered_as_typed)
    return Course(pages.lesson(), text)


def _check_version(stated: str, line: int) -> None:
    if stated.strip("\"'") != str(VERSION):
        reason = say(
            "This course is in version {version} of the format, and this kit reads version {known}. Install a newer "
            "kit.",
            version=quoted(stated),
            known=VERSION,
        )
        raise NotationError(reason, line)


class _Pages:
    """Makes steps of a file's parts, in order. Words belong to the block that follows them on their page."""

    def __init__(self, titles: list[str]) -> None:
        self._title = titles[0].strip("\"' ") if titles else ""
        self._steps: list[Step] = []
        self._position: Position | None = None
        self._words: list[Token] = []
        self._turn_page("")

    def _turn_page(self, heading: str) -> None:
        self._heading, self._steps_before = heading, len(self._steps)
        # Whether the last position stands on this page, whether no step shows it yet, and how many words lie above it.
        self._is_on_page, self._is_unshown, self._words_above = False, False, 0

    def read(self, text: str) -> None:
        lines, tokens = text.split("\n"), iter(tokens_of(text))
        for token in tokens:
            start, end = token.map or (0, 0)
            name = _block_name(token, lines) if token.type == "fence" else None
            if token.type in ("inline", "code_block", "fence"):
                _refuse_stray_fences(lines, start + (token.type == "fence"), end)
            if name:
                self._block(name, Block(start + 1, token.content))
            elif token.level == 0 and token.type == "heading_open" and token.tag in ("h1", "h2"):
                heading, _ = phrase(next(tokens).content).striptags(), next(tokens)
                if token.tag == "h1" and not (self._steps or self._heading) and self._title in ("", heading):
                    self._title = heading
                else:
                    self._end_page(heading)
            elif token.level == 0 and token.type == "hr":
                self._end_page("")
            else:
                self._words.append(token)
        self._end_page("")

    def _block(self, name: str, block: Block) -> None:
        if not any(block.lines()):
            raise NotationError(say("This block is empty."), block.line)
        if name == EXERCISE:
            exercise = blocks.read_exercise(block, self._position, is_on_page=self._is_on_page)
            self._add(replace(exercise, title=self._position_title()))
            return
        if self._is_unshown:
            later, self._words = self._words[self._words_above :], self._words[: self._words_above]
            self._add_reading()
            self._words = later
        if name == POSITION:
            self._position, self._is_on_page, self._is_unshown = blocks.read_position(block), True, True
            self._words_above = len(self._words)
        else:
            are_several = name == STEP and len(list(block.lines())) > 1
            for step in blocks.read_steps(block) if name == STEP else [blocks.read_puzzle(block)]:
                self._add(step, keeps_title=are_several)

    def _position_title(self) -> str:
        return shown_prose(self._position.title) if self._position and self._is_on_page else ""

    def _add(self, step: Step, *, keeps_title: bool = False) -> None:
        if len(self._steps) == MOST_STEPS:
            raise NotationError(say("A course may have at most {most} steps. Split this one in two.", most=MOST_STEPS))
        title = ": ".join(filter(None, (self._heading, step.title))) if keeps_title else self._heading or step.title
        self._steps.append(replace(step, title=title, preface=paragraphs(self._words)))
        self._words, self._is_unshown = [], False

    def _add_reading(self) -> None:
        position = self._position if self._is_unshown else None
        number = sum(step.key.startswith("page-") for step in self._steps) + 1
        title = self._position_title() if position else ""
        self._add(
            Show(key=f"page-{number}", title=title, draw=lambda: [Frame("", (board(position),) if position else ())])
        )

    def _end_page(self, next_heading: str) -> None:
        is_bare_heading = self._heading and len(self._steps) == self._steps_before
        if self._words or self._is_unshown or is_bare_heading:
            self._add_reading()
        self._turn_page(next_heading)

    def lesson(self) -> Lesson:
        if not 0 < len(self._title) <= LONGEST_TITLE:
            raise NotationError(
                say(
                    "Begin the course with its title, as in '# Friday', of at most {most} letters.", most=LONGEST_TITLE
                ),
                1,
            )
        if not self._steps:
            raise NotationError(say("This course has only a title. Add some words or an exercise."), 1)
        twins, seen, steps = Counter(step.key for step in self._steps), Counter[str](), []
        for step in self._steps:
            # Questions that differ only in their words are told apart by their order, while there are as many of them.
            seen[step.key] += 1
            key = f"{step.key}-{seen[step.key]}of{twins[step.key]}" if twins[step.key] > 1 else step.key
            steps.append(
                replace(step, key=key, title=step.title or (say("Question") if step.is_marked else self._title))
            )
        name = f"course-{digest(self._title, *(step.key for step in steps if step.is_marked))}"
        return Lesson(name, self._title, tuple(steps), say("That is the whole course. Hand in your answers."), {})


def _block_name(fence: Token, lines: list[str]) -> str | None:
    """None for code that is only to be read. A block that would show its answers as such code is refused."""
    start, end = fence.map or (0, 0)
    typed, line = fence.info.strip("{}: \t"), start + 1
    name, first = named_by(typed, BLOCKS), (typed.split() or [""])[0]
    if end <= line or not lines[end - 1].strip("> \t").startswith(fence.markup):
        _refuse_stray_fences(lines, line, end)
        raise NotationError(say("This block is never closed. End it with a line of three backticks: ```"), line)
    if name and fence.level:
        raise NotationError(say("A block cannot stand in a list or a quotation. Start it at the margin."), line)
    known = [*BLOCKS, *map(say, BLOCKS.values())]
    if not name and (near_miss(first.lower(), known) or re.search(r"(?im)^\s*(ask|path|topic) *:", fence.content)):
        names = listed(map(say, BLOCKS.values()), "or")
        raise NotationError(say("After the backticks, name the block: {names}.", names=names), line)
    return name


def _refuse_stray_fences(lines: list[str], start: int, end: int) -> None:
    for number, line in enumerate(lines[start:end], start + 1):
        if (found := _ATTEMPTED_FENCE.fullmatch(line)) and named_by(found[1], BLOCKS):
            reason = say(
                "This block cannot begin here. Close the one above, if any, and start at the margin with three "
                "backticks: ```"
            )
            raise NotationError(reason, number)
