"""A worksheet, and its answer key as a separate page."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Final, NamedTuple

from kit.exports.printing import Printable, heading, html_path
from kit.lessons.courses import Lesson, page_of
from kit.lessons.pictures import holders_html
from kit.lessons.practice.puzzles import DIFFICULTIES, DIFFICULTY_NAMES, LAST_SEED, TOPICS, checked, puzzle
from kit.lessons.questions.own import OwnChoice
from kit.lessons.questions.places import Allowed, Placing
from kit.lessons.questions.plays import Crossing, Paying, Reaching
from kit.lessons.questions.question import Question
from kit.lessons.steps import Exercise, Show, Step
from kit.rules.names import expansion_name
from kit.rules.settings import Names
from kit.storage.files import check_writable, write_whole
from kit.telling.markup import Markup, html, joined
from kit.telling.phrases import who
from kit.words.arguments import one_named, whole_number
from kit.words.grammar import listed
from kit.words.messages import mark, say, say_as

MIXED: Final = "mixed"
_DIFFICULTY_NAMES: Final = DIFFICULTY_NAMES | {MIXED: mark("mixed", "puzzles")}
MOST_PUZZLES: Final = 30
_LINE = "_" * 14
_SMALL = '<p class="small">{}</p>'
_PUZZLE = '<section class="puzzle"><h2>{}</h2>{}</section>'
_BENEATH = '<div class="beneath">{}<p class="answer">{}</p></div>'
_REMINDERS = {
    "": mark(
        "A gap's toll is the lower of its two shores. A bridge frees its gap for everyone. A tile pays its number and "
        "a card 1, and no change is given. Figures, ships and bridges carry their owner's shape."
    ),
    "ships": mark(
        "Your own ship is free. On another's, you may pay its owner half the toll (rounded down, at least 1)."
    ),
    "icarus": mark("A collected wing flies one figure over one gap. By our ruling a wing on the path counts as 0."),
}


class Worksheet(NamedTuple):
    """`.sheet` is for the class and `.key` for the teacher."""

    sheet: Printable
    key: Printable

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> tuple[Path, Path]:
        """Write the sheet there and the key beside it, with "-key" in its name. Both are written, or neither.

        Parameters
        ----------
        path : str or path
            It must end in `.html`. A sheet of that name is replaced, and so is the key that was saved with it.
        overwrite : bool
            Also replace any other file that has the key's name.

        Returns
        -------
        tuple of two pathlib.Path
            The sheet's and the key's.

        Raises
        ------
        ValueError
            If the name has another ending.
        FileExistsError
            If another file has the key's name, or the key has been edited since it was saved.
        OSError
            If a file cannot be written.

        Examples
        --------
        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     [file.name for file in worksheet("price", count=1).save(f"{folder}/monday.html")]
        ['monday.html', 'monday-key.html']
        """
        sheet = Path(html_path(path))
        key = sheet.with_stem(f"{sheet.stem}-key")
        check_writable(sheet)
        check_writable(key)
        old_key, new_key = _contents(key), str(self.key).encode()
        if not (overwrite or old_key in (None, new_key) or _seal(old_key or b"").encode() in (_contents(sheet) or b"")):
            raise FileExistsError(
                say(
                    "{key} already exists, and is not the key that was saved with {sheet}. Choose another name, or "
                    "pass overwrite=True.",
                    key=key,
                    sheet=sheet.name,
                )
            )
        write_whole(key, new_key)
        try:
            self.sheet.save(sheet)
        except BaseException:
            if old_key is None:
                key.expanduser().unlink()
            else:
                write_whole(key, old_key)
            raise
        return sheet, key

    def __repr__(self) -> str:
        return repr(self.sheet)

    def _repr_html_(self) -> str:
        return str(self.sheet.preview())


def _contents(file: Path) -> bytes | None:
    return file.expanduser().read_bytes() if file.expanduser().exists() else None


def _seal(key: bytes) -> Markup:
    """A sheet names its key by this, so that saving it again replaces that key and no other file."""
    return html("<!-- key {} -->", hashlib.sha256(key).hexdigest()[:16])


def worksheet(
    topic: str | Iterable[Any] | object,
    *,
    seed: int = 1,
    difficulty: str = MIXED,
    count: int = 6,
    expansions: Names = (),
) -> Worksheet:
    """Puzzles on a topic, the same for the same seed.

    Parameters
    ----------
    topic : str, list, course or lesson
        "price", "crossing", "placing", "paying", "settling", "ships" or "icarus". Or a list of exercises made by
        `kit.exercise`, or what `kit.course` or `kit.lesson` gave. Those are printed as they are, with no other option.
    seed : int
    difficulty : {"easy", "medium", "hard", "mixed"}
        "mixed" runs from easy to hard.
    count : int
        How many puzzles, up to 30.
    expansions : str or list of str
        Those that the puzzles use: "ships", "icarus" or "both".

    Returns
    -------
    Worksheet
        `.sheet` is for the class and `.key` for the teacher. `.save(path)` writes both, to print from a browser.

    Raises
    ------
    ValueError
        If the topic, difficulty or an expansion is unknown, or a number is out of range.

    Examples
    --------
    >>> worksheet("price", seed=3, count=2).key.title
    'Atlantis: Price this move, answers'
    """
    if not isinstance(topic, str):
        if (seed, difficulty, count, expansions) != (1, MIXED, 6, ()):
            raise ValueError(say("Your own exercises are printed as they are. Leave out the other options."))
        if isinstance(lesson := getattr(page_of(topic), "lesson", None), Lesson):
            return lesson_worksheet(lesson)
        return _printed(say("Atlantis: exercises"), "", _own_exercises(topic))
    topic, expansions, seed = checked(topic, expansions, seed)
    difficulty = one_named(difficulty, "a difficulty", _DIFFICULTY_NAMES)
    count = whole_number(count, "The number of puzzles", 1, MOST_PUZZLES)
    puzzles = [
        puzzle(
            topic,
            DIFFICULTIES[index * len(DIFFICULTIES) // count] if difficulty == MIXED else difficulty,
            each,
            expansions,
        )
        for index, each in enumerate(puzzle_seeds(seed, count))
    ]
    others = [expansion_name(name) for name in expansions if name != topic]
    slots = {"subject": say(TOPICS[topic]), "expansions": listed(others)}
    title = say("Atlantis: {subject}, with {expansions}" if others else "Atlantis: {subject}", **slots)
    aside = say("Number {seed}, {difficulty}", seed=seed, difficulty=say(_DIFFICULTY_NAMES[difficulty]))
    return _printed(title, aside, puzzles)


def lesson_worksheet(lesson: Lesson) -> Worksheet:
    return _printed(lesson.title, "", [step.opened() for step in lesson.steps], remind=False)


def puzzle_seeds(seed: int, count: int = 6) -> list[int]:
    """The seeds of a worksheet's puzzles."""
    return [(seed * MOST_PUZZLES + index) % (LAST_SEED + 1) for index in range(count)]


def _own_exercises(made: object) -> list[Exercise]:
    found = [getattr(page_of(each), "exercise", None) for each in (made if isinstance(made, Iterable) else [made])]
    exercises = [each for each in found if isinstance(each, Exercise)]
    if len(exercises) != len(found) or not 1 <= len(found) <= MOST_PUZZLES:
        raise ValueError(
            say("Give a topic, or a list of 1 to {most} exercises made by kit.exercise.", most=MOST_PUZZLES)
        )
    return exercises


def _printed(title: str, aside: str, steps: Sequence[Step], *, remind: bool = True) -> Worksheet:
    rules = [each.question.position.rules for each in steps if isinstance(each, Exercise) and each.panel().svg]
    in_play = {name for each in rules for name in ("", *each.expansions)}
    # The reminders state the published numbers, which a teacher's own position may have changed.
    published = all(each.is_published for each in rules)
    reminders = " ".join(say(words) for name, words in _REMINDERS.items() if remind and published and name in in_play)
    top = html(
        '<p class="answer">{}</p><p class="small">{}</p>',
        say_as("a pupil's", "Name: {blank}", blank=_LINE * 3),
        reminders,
    )
    sheet = [heading(title, aside), top]
    key_title = say("{title}, answers", title=title)
    key = [heading(key_title, aside), html(_SMALL, say("Any answer that is as cheap is right too."))]
    for number, step in enumerate(steps, 1):
        name = f"{number}. {step.title}"
        if isinstance(step, Exercise):
            sheet.append(html(_PUZZLE, name, _asking(step)))
            conclusion = step.solution[-1]
            answer = html("<p><b>{}</b> {} {}</p>", conclusion.sentence, _ties(step.question), step.why)
            key.append(html(_PUZZLE, name, answer + conclusion.panels[0].svg))
        elif isinstance(step, Show):
            sheet.append(html(_PUZZLE, name, _showing(step)))
    answers = Printable(key_title, joined(key))
    return Worksheet(Printable(title, joined(sheet) + _seal(str(answers).encode())), answers)


def _asking(exercise: Exercise) -> Markup:
    panel = exercise.panel()
    holders = holders_html(panel.position) if panel.position else ""
    ask = html("{}<p>{} <b>{}</b></p>{}", exercise.preface, exercise.text, exercise.ask, panel.svg)
    return ask + html(_BENEATH, holders, _blanks(exercise.question))


def _showing(step: Show) -> Markup:
    """Of several pictures, the last."""
    frame = step.frames[-1]
    pictures = (panel.svg + (holders_html(panel.position) if panel.position else "") for panel in frame.panels)
    return step.words + joined(pictures) + joined(html("<p>{}</p>", point) for point in step.points or [frame.sentence])


def _blanks(question: Question[Any]) -> str:
    if isinstance(question, OwnChoice):
        return joined((html("☐ {}", question.words(each)) for each in question.choices()), html("<br>"))
    if isinstance(question, Paying):
        payees = [who(question.position, offer.payee) for offer in question.blank.offers or ()]
        blanks = [say("To {payee}: {blank}", payee=payee, blank=_LINE) for payee in payees]
        if question.wings:
            blanks.append(say("Fly over: {blank}", blank=_LINE[:8]))
        return " ".join([*blanks, say("In all: {blank}", blank=_LINE[:6])])
    if isinstance(question, Crossing):
        return say("Write a way at each gap. Total: {blank}", blank=_LINE[:6])
    if isinstance(question, Placing):
        return say("Space {blank}, saving {blank}", blank=_LINE[:6])
    if isinstance(question, Allowed):
        return say("Yes or no, and why: {blank}", blank=_LINE * 4)
    if isinstance(question, Reaching):
        return say("Figure and cards: {blank}", blank=_LINE * 2)
    return say("Answer: {blank}", blank=_LINE)


def _ties(question: Question[Any]) -> str:
    if isinstance(question, Placing) and question.best[1:]:
        return say("As good: the gap at {spaces}.", spaces=listed(question.best[1:], "or"))
    return ""
