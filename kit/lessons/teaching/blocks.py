"""The fenced blocks of a course, which make its steps. A step's key ignores its words, so those can be corrected."""

import hashlib
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, Final, NamedTuple

from kit.games.game import as_turn
from kit.games.game_text import parse
from kit.lessons.courses import LESSONS, load_lesson
from kit.lessons.questions.kinds import KIND_NAMES, make_question
from kit.lessons.questions.own import own_question
from kit.lessons.steps import Exercise, Sought, Step
from kit.lessons.teaching.prose import phrase
from kit.notation.keys import KEYS, split_key
from kit.notation.spelling import plain
from kit.notation.turn_text import write_actions
from kit.rules.errors import IllegalMove, NotationError
from kit.rules.position import Position
from kit.words.arguments import one_named, one_of, unknown_word
from kit.words.grammar import quoted
from kit.words.messages import in_every_language, mark, say
from kit.words.typed import WORDS, folded

POSITION, EXERCISE, STEP, PUZZLE = "position", "exercise", "step", "puzzle"
# A translation of these names and keys is what a teacher may type in their place.
BLOCKS: Final = {
    POSITION: mark("position", "a block of a course"),
    EXERCISE: mark("exercise", "a block of a course"),
    STEP: mark("step", "a block of a course"),
    PUZZLE: mark("puzzle", "a block of a course"),
}
_DETAILS: Final = {
    "kind": mark("kind", "a key in a course"),
    "turn": mark("turn", "a key in a course"),
    "figure": mark("figure", "a key in a course"),
    "to": mark("to", "a key in a course"),
    "gap": mark("gap", "a key in a course"),
    "player": mark("player", "a key in a course"),
    "piece": mark("piece", "a key in a course"),
    "spend": mark("spend", "a key in a course"),
}
_PROSE: Final = {
    "ask": mark("ask", "a key in a course"),
    "hint": mark("hint", "a key in a course"),
    "why": mark("why", "a key in a course"),
    "choice": mark("choice", "a key in a course"),
    "because": mark("because", "a key in a course"),
    "answer": mark("answer", "a key in a course"),
}
_PUZZLE_KEYS: Final = {
    "topic": mark("topic", "a key in a course"),
    "difficulty": mark("difficulty", "a key in a course"),
    "seed": mark("seed", "a key in a course"),
    "expansions": WORDS["expansions"],
}
_REPEATED: Final = ("hint", "choice", "because")
MOST_SPACES: Final = 100
_KEYED: Final = re.compile(r"([^\W\d]+(?: [^\W\d]+)?) ?[:\uff1a](.*)")


class Block(NamedTuple):
    """`line` is that of its opening fence."""

    line: int
    text: str

    def lines(self) -> Iterator[tuple[int, str]]:
        numbered = enumerate(textwrap.dedent(self.text).split("\n"), self.line + 1)
        return ((number, line) for number, line in numbered if line.strip() and not line.startswith("#"))


class _Entry(NamedTuple):
    line: int
    key: str
    value: str


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """A complaint raised inside is about this line of the course."""
    try:
        yield
    except ValueError as error:
        raise NotationError(getattr(error, "reason", str(error)), line) from None


def fenced(name: str, entries: str | Iterable[tuple[str, object]]) -> str:
    """A block's Markdown, from its text or from its keys and values. Those without a value are left out."""
    if not isinstance(entries, str):
        lines = ((key, " ".join(str(value).split())) for key, value in entries if value is not None)
        entries = "".join(f"{key}: {value}\n" for key, value in lines if value)
    return f"```{name}\n{entries}```\n"


def digest(*parts: object) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:8]


def named_by(word: str, names: Mapping[str, str]) -> str | None:
    """Which of these the word is, in any case and any language."""
    return next(
        (key for key, name in names.items() if folded(word) in map(folded, {key, *in_every_language(name)})), None
    )


def _entries(block: Block, keys: Mapping[str, str]) -> list[_Entry]:
    entries: list[_Entry] = []
    for number, line in block.lines():
        keyed = _KEYED.match(line.strip())
        typed = keyed[1] if keyed else line.split()[0]
        key = named_by(typed, keys)
        # Indented words go on from the line above, and so do words that e-mail has wrapped.
        goes_on = not (keyed and key) if line[0].isspace() else not (keyed or key)
        with at_line(number):
            if goes_on and entries and entries[-1].key in _PROSE:
                entries[-1] = entries[-1]._replace(value=f"{entries[-1].value} {line.strip()}".strip())
            elif not key and split_key(line.strip())[0] in KEYS:
                raise ValueError(say("This line belongs in a position block, above the exercise."))
            elif not key:
                raise ValueError(unknown_word(typed, "a key of this block", map(say, keys.values())))
            elif not keyed:
                raise ValueError(
                    say("Put a colon after {key}. If the line only goes on, indent it.", key=quoted(typed))
                )
            elif earlier := [each.line for each in entries if each.key == key and key not in _REPEATED]:
                raise ValueError(say("'{key}' was already given on line {line}.", key=typed, line=earlier[0]))
            else:
                entries.append(_Entry(number, key, keyed[2].strip()))
    return [entry for entry in entries if entry.value]


def _whole(text: str) -> int | str:
    """The number, if that is what was typed."""
    return int(word) if re.fullmatch(r"[0-9]{1,12}", word := plain(text).rstrip(".")) else word


def read_position(block: Block) -> Position:
    try:
        position = parse("\n" * block.line + block.text).position
    except (NotationError, IllegalMove) as error:
        raise NotationError(error.reason, error.line or block.line) from None
    if len(position.path) > MOST_SPACES:
        raise NotationError(say("A position in a course may have at most {most} spaces.", most=MOST_SPACES), block.line)
    return position


def _unnamed(position: Position | None) -> Position | None:
    return position and position.replace(title="", seats=tuple(seat.replace(name="") for seat in position.seats))


def read_exercise(block: Block, position: Position | None, *, is_on_page: bool) -> Exercise:
    """`position` is the nearest above. A question with the teacher's own answer shows it only if it `is_on_page`."""
    entries = _entries(block, _PROSE | _DETAILS)
    given = {entry.key: entry for entry in entries}
    if "ask" not in given:
        raise NotationError(say("An exercise needs its question, on a line that begins with 'ask:'."), block.line)
    if given.keys() & {"answer", "choice", "because"}:
        key, question = _own(block, entries, position if is_on_page else None)
    elif position:
        key, question = _worked_out(block, {name: given[name] for name in _DETAILS if name in given}, position)
    else:
        raise NotationError(say("Put a position block above this exercise, or give its 'answer:'."), block.line)
    return Exercise(
        key=key,
        ask=phrase(given["ask"].value),
        pose=lambda: question,
        why=phrase(given["why"].value) if "why" in given else "",
        own_hints=[phrase(entry.value) for entry in entries if entry.key == "hint"],
    )


def _worked_out(block: Block, given: Mapping[str, _Entry], position: Position) -> tuple[str, Any]:
    details: dict[str, Any] = {"kind": "price"}
    for name, entry in given.items():
        with at_line(entry.line):
            if name == "kind":
                details[name] = one_named(entry.value, "a kind of question", KIND_NAMES)
            else:
                details[name] = write_actions(as_turn(entry.value)) if name == "turn" else _whole(entry.value)
    try:
        question = make_question(position, **details)
    except ValueError as error:
        line = given["turn"].line if isinstance(error, IllegalMove) and "turn" in given else block.line
        raise NotationError(getattr(error, "reason", str(error)), line) from None
    return digest(_unnamed(position), *sorted(details.items())), question


def _own(block: Block, entries: list[_Entry], position: Position | None) -> tuple[str, Any]:
    choices: list[tuple[str, str]] = []
    for before, entry in zip([None, *entries], entries, strict=False):
        with at_line(entry.line):
            if entry.key in _DETAILS:
                raise ValueError(say("With an answer of your own the kit works nothing out. Remove this line."))
            if entry.key == "choice":
                choices.append((entry.value, ""))
            elif entry.key == "because":
                if not before or before.key != "choice":
                    raise ValueError(say("'because:' goes directly under the choice that it explains."))
                choices[-1] = before.value, entry.value
    answer = next((entry for entry in entries if entry.key == "answer"), None)
    if answer is None:
        raise NotationError(say("Say which choice is right, on a line that begins with 'answer:'."), block.line)
    with at_line(answer.line):
        question = own_question(position, phrase(answer.value), [(phrase(text), phrase(why)) for text, why in choices])
    numbers = re.findall(r"\d+", " ".join(entry.value for entry in entries if entry.key in ("ask", "choice")))
    return digest(_unnamed(position), question.solution, len(choices), *numbers), question


def read_puzzle(block: Block) -> Sought:
    from kit.lessons.practice.puzzles import TOPICS, checked, difficulty_named, puzzle

    given: dict[str, Any] = {"topic": "price", "difficulty": "easy", "seed": 1, "expansions": ()}
    for line, key, value in _entries(block, _PUZZLE_KEYS) or [_Entry(block.line, "topic", "")]:
        given[key] = _whole(value) if key == "seed" else value
        with at_line(line):
            topic, expansions, seed = checked(given["topic"], given["expansions"], given["seed"])
            difficulty = difficulty_named(given["difficulty"])
    return Sought(
        key="-".join((topic, difficulty, str(seed), *expansions)),
        title=say(TOPICS[topic]),
        find=partial(puzzle, topic, difficulty, seed, expansions),
    )


def read_steps(block: Block) -> Iterator[Step]:
    """A line names one of the kit's own steps by its lesson and its key or title, as in `base: toll`."""
    for number, line in block.lines():
        with at_line(number):
            name, _, wanted = re.sub("[/\uff1a]", ":", line, count=1).partition(":")
            if not wanted.strip():
                raise ValueError(say("Name a lesson and one of its steps, as in 'base: toll'."))
            lesson = load_lesson(one_of(name, "a lesson", LESSONS))
            named = [step for step in lesson.steps if folded(wanted.strip()) in (folded(step.key), folded(step.title))]
            if not named:
                raise ValueError(
                    unknown_word(wanted.strip(), "a step of that lesson", [each.key for each in lesson.steps])
                )
        yield replace(named[0], key=f"{lesson.name}-{named[0].key}", part="")
