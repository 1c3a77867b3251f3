"""A worksheet, and its answer key as a separate page."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Final, NamedTuple

from kit.exports.printing import Printable, heading, html_path
from kit.lessons.pictures import holders_html
from kit.lessons.practice.puzzles import DIFFICULTIES, LAST_SEED, TOPICS, checked, puzzle
from kit.lessons.questions.places import Allowed, Placing
from kit.lessons.questions.plays import Crossing, Paying, Reaching
from kit.lessons.questions.question import Question
from kit.lessons.steps import Exercise
from kit.rules.settings import Names
from kit.telling.markup import html, joined
from kit.telling.phrases import who
from kit.words.arguments import one_of, whole_number
from kit.words.grammar import listed

MIXED: Final = "mixed"
MOST_PUZZLES: Final = 30
_LINE = "_" * 14
_SMALL = '<p class="small">{}</p>'
_PUZZLE = '<section class="puzzle"><h2>{}. {}</h2>{}</section>'
_BENEATH = '<div class="beneath">{}<p class="answer">{}</p></div>'
_REMINDERS = {
    "": "A gap's toll is the lower of its two shores. A bridge frees its gap for everyone. A tile pays its number and "
    "a card 1, and no change is given. Figures, ships and bridges carry their owner's shape.",
    "ships": "Your own ship is free. On another's, you may pay its owner half the toll (rounded down, at least 1).",
    "icarus": "A collected wing flies one figure over one gap. By our ruling a wing on the path counts as 0.",
}


class Worksheet(NamedTuple):
    """`.sheet` is for the class and `.key` for the teacher."""

    sheet: Printable
    key: Printable

    def save(self, path: str | os.PathLike[str]) -> tuple[Path, Path]:
        """Write the sheet there and the key beside it, with "-key" in its name.

        Parameters
        ----------
        path : str or path
            It must end in `.html`. Files of those names are replaced.

        Returns
        -------
        tuple of two pathlib.Path
            The sheet's and the key's.

        Raises
        ------
        ValueError
            If the name has another ending.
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
        self.sheet.save(sheet)
        self.key.save(key)
        return sheet, key

    def __repr__(self) -> str:
        return repr(self.sheet)

    def _repr_html_(self) -> str:
        return str(self.sheet.preview())


def worksheet(
    topic: str | Iterable[Any], *, seed: int = 1, difficulty: str = MIXED, count: int = 6, expansions: Names = ()
) -> Worksheet:
    """Puzzles on a topic, the same for the same seed.

    Parameters
    ----------
    topic : str or list
        "price", "crossing", "placing", "paying", "settling", "ships" or "icarus". Or a list of exercises made by
        `kit.exercise`, which are printed as they are.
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
        return _printed("Atlantis: exercises", "", _own_exercises(topic))
    topic, expansions, seed = checked(topic, expansions, seed)
    difficulty = one_of(difficulty, "a difficulty", (*DIFFICULTIES, MIXED))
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
    others = [name.capitalize() for name in expansions if name != topic]
    title = f"Atlantis: {TOPICS[topic]}" + f", with {listed(others)}" * bool(others)
    return _printed(title, f"Seed {seed}, {difficulty}", puzzles)


def puzzle_seeds(seed: int, count: int = 6) -> list[int]:
    """The seeds of a worksheet's puzzles."""
    return [(seed * MOST_PUZZLES + index) % (LAST_SEED + 1) for index in range(count)]


def _own_exercises(made: Iterable[Any]) -> list[Exercise]:
    found = [
        getattr(getattr(each, "page", None), "exercise", None)
        for each in (made if isinstance(made, Iterable) else [made])
    ]
    exercises = [each for each in found if isinstance(each, Exercise)]
    if len(exercises) != len(found) or not 1 <= len(found) <= MOST_PUZZLES:
        raise ValueError(f"Give a topic, or a list of 1 to {MOST_PUZZLES} exercises made by kit.exercise.")
    return exercises


def _printed(title: str, aside: str, exercises: Sequence[Exercise]) -> Worksheet:
    in_play = {"", *(name for each in exercises for name in each.question.position.rules.expansions)}
    # The reminders state the published numbers, which a teacher's own position may have changed.
    published = all(each.question.position.rules.is_published for each in exercises)
    reminders = " ".join(words for name, words in _REMINDERS.items() if name in in_play and published)
    top = html('<p class="answer">{}</p><p class="small">{}</p>', f"Name: {_LINE * 3}", reminders)
    sheet = [heading(title, aside), top]
    key = [heading(f"{title}, answers", aside), html(_SMALL, "Any answer that is as cheap is right too.")]
    for number, exercise in enumerate(exercises, 1):
        question, conclusion = exercise.question, exercise.solution[-1]
        ask = html("<p>{} <b>{}</b></p>{}", exercise.text, exercise.ask, exercise.panel().svg)
        ask += html(_BENEATH, holders_html(question.position), _blanks(question))
        sheet.append(html(_PUZZLE, number, exercise.title, ask))
        answer = html("<p><b>{}</b> {} {}</p>", conclusion.sentence, _ties(question), exercise.why)
        key.append(html(_PUZZLE, number, exercise.title, answer + conclusion.panels[0].svg))
    return Worksheet(Printable(title, joined(sheet)), Printable(f"{title}, answers", joined(key)))


def _blanks(question: Question[Any]) -> str:
    if isinstance(question, Paying):
        payees = [f"To {who(question.position, offer.payee)}: {_LINE}" for offer in question.blank.offers or ()]
        return " ".join([*payees, *[f"Fly over: {_LINE[:8]}"] * bool(question.wings), f"In all: {_LINE[:6]}"])
    if isinstance(question, Crossing):
        return f"Write a way at each gap. Total: {_LINE[:6]}"
    if isinstance(question, Placing):
        return f"Space {_LINE[:6]}, saving {_LINE[:6]}"
    if isinstance(question, Allowed):
        return f"Yes or no, and why: {_LINE * 4}"
    return f"Figure and cards: {_LINE * 2}" if isinstance(question, Reaching) else f"Answer: {_LINE}"


def _ties(question: Question[Any]) -> str:
    if isinstance(question, Placing) and question.best[1:]:
        return f"As good: the gap at {listed(question.best[1:], 'or')}."
    return ""
