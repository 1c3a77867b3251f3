"""How far a learner has got, kept in a small file for each lesson."""

import json
from collections.abc import Callable
from typing import Final, NamedTuple

from kit.storage.stores import Store
from kit.words.messages import say

# Version 2 added REDONE, and version 3 the attempts.
VERSION: Final = 3
# How a step was finished, worst first: by looking at the solution, right in the end, right with no help on a later
# visit, or right with no help the first time.
SHOWN, SOLVED, REDONE, UNAIDED = _RESULTS = "shown", "solved", "redone", "unaided"

# An attempt is all that a learner does at a question, in order: these two, and answers. The right answer ends it.
HINT: Final = "hint"
SOLUTION: Final = "solution"
LONGEST_ATTEMPT: Final = 50
Attempts = dict[str, tuple[str, ...]]


class Unreadable(ValueError):
    """A progress file that this kit must leave alone."""


def _attempts(kept: dict[str, list[str]]) -> Attempts:
    return {key: tuple(map(str, attempt)) for key, attempt in kept.items()}


class Record(NamedTuple):
    """`at` is the step that is open, and `done` how each finished step was finished.

    `trying` are the attempts under way, and `answered` has each question's first attempt that came to its end.
    """

    at: str
    done: dict[str, str]
    trying: Attempts
    answered: Attempts

    @classmethod
    def blank(cls, at: str = "") -> "Record":
        return cls(at, {}, {}, {})

    @classmethod
    def read(cls, name: str, data: bytes | None) -> "Record":
        if not data:
            return cls.blank()
        try:
            kept = json.loads(data)
            if kept["version"] <= VERSION:
                done = {key: _RESULTS[_RESULTS.index(how)] for key, how in kept["done"].items()}
                return cls(str(kept["at"]), done, *(_attempts(kept.get(part, {})) for part in ("trying", "answered")))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise Unreadable(
                say("Progress is not saved, as {name} cannot be read. Start again to replace it.", name=name)
            ) from None
        raise Unreadable(say("Your progress was saved by a newer kit, so this one leaves it alone and saves none."))

    def encoded(self) -> bytes:
        return json.dumps({"version": VERSION, **self._asdict()}).encode()

    def merged(self, other: "Record") -> "Record":
        """The better result for each step, and the other's place and attempts where this has none."""
        better = {key: max(how, self.done.get(key, how), key=_RESULTS.index) for key, how in other.done.items()}
        return Record(
            self.at or other.at, self.done | better, other.trying | self.trying, other.answered | self.answered
        )

    def finishing(self, key: str, how: str) -> "Record":
        how = REDONE if how == UNAIDED and key in self.done else how
        return self.merged(Record.blank()._replace(done={key: how}))

    def noting(self, key: str, act: str) -> "Record":
        """With a hint, the solution or a wrong answer added to the attempt. Room is left for its ending."""
        attempt = self.trying.get(key, ())
        fits = SOLUTION not in attempt if act == SOLUTION else len(attempt) < LONGEST_ATTEMPT - 2
        noted = self._replace(trying=self.trying | {key: (*attempt, act)}) if fits else self
        return noted.finishing(key, SHOWN) if act == SOLUTION else noted

    def solving(self, key: str, answer: str) -> "Record":
        trying = dict(self.trying)
        attempt = trying.pop(key, ())
        ended = self._replace(trying=trying, answered={key: (*attempt, answer)} | self.answered)
        return ended.finishing(key, SOLVED if attempt else UNAIDED)


class Progress:
    """A lesson goes on whatever is wrong with its file, and `trouble` then says what.

    Each change is made to the file as it is by then, since another kernel may have the same lesson open.
    """

    def __init__(self, store: Store, name: str) -> None:
        self._store, self._name = store, f"progress/{name}.json"
        self._unsaved: list[Callable[[Record], Record]] = []
        self.record, self.trouble = Record.blank(), ""
        try:
            self.record = Record.read(self._name, store.read(self._name))
        except (Unreadable, OSError) as error:
            self._failed(error)

    def go_to(self, key: str) -> None:
        self._change(lambda record: record._replace(at=key))

    def finish(self, key: str, how: str) -> None:
        self._change(lambda record: record.finishing(key, how))

    def note(self, key: str, act: str) -> None:
        self._change(lambda record: record.noting(key, act))

    def solve(self, key: str, answer: str) -> None:
        self._change(lambda record: record.solving(key, answer))

    def refresh(self) -> None:
        """Take in what another open copy has done."""
        self._change(lambda record: record)

    def forget(self) -> None:
        """This also replaces a file that cannot be read."""
        self._change(lambda record: Record.blank(record.at), afresh=True)

    def _change(self, change: Callable[[Record], Record], *, afresh: bool = False) -> None:
        self._unsaved.append(change)
        self.record = record = change(self.record)

        def changed(data: bytes | None) -> bytes:
            nonlocal record
            if not afresh:
                record = Record.read(self._name, data)
                for each in self._unsaved:
                    record = each(record)
            return record.encoded()

        try:
            self._store.update(self._name, changed)
            self.record, self._unsaved, self.trouble = record, [], ""
        except (Unreadable, OSError) as error:
            self._failed(error)

    def _failed(self, error: Unreadable | OSError) -> None:
        if isinstance(error, Unreadable):
            self.trouble = str(error)
        else:
            self.trouble = say(
                "Progress cannot be saved ({cause}). Set ATLANTIS_HOME to another folder.",
                cause=error.strerror or error,
            )
