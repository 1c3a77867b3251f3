"""Where a learner types a name, and gets their answers as a file or a code."""

import json
import re
import secrets
from contextlib import suppress
from typing import Any

from kit.lessons.courses import Lesson
from kit.lessons.teaching.hand_ins import HandIn, tidy_name
from kit.lessons.teaching.outlines import outline_of
from kit.storage.progress import HINT, SOLUTION, Record
from kit.telling.markup import Markup, html
from kit.views.controls import NOTHING, box, button, field, heading, paragraph, row
from kit.views.host import Host
from kit.words.messages import say


def file_name(words: str, ending: str) -> str:
    """One that every system allows."""
    return "-".join(re.findall(r"\w+", words))[:80] + ending


class HandInPanel:
    def __init__(self, host: Host, lesson: Lesson, record: Record) -> None:
        self._host, self._title, self._outline = host, lesson.title, outline_of(lesson)
        attempts = record.trying | record.answered
        self._answers = {key: attempts.get(key, ()) for key in self._outline.questions}
        self._file, self._is_sent = f"hand-ins/{lesson.name}.json", False
        self._sender: dict[str, Any] = {"name": "", "learner": secrets.token_hex(6), "number": 0}
        with suppress(OSError, ValueError, LookupError, TypeError):
            kept = json.loads(host.store.read(self._file) or b"")
            self._sender = {"name": str(kept["name"]), "learner": str(kept["learner"]), "number": int(kept["number"])}
        self._keep(number=self._sender["number"] + 1)

    def _keep(self, **changes: object) -> None:
        self._sender |= changes
        with suppress(OSError):  # A later hand-in then has a row of its own, and the teacher is told.
            self._host.store.write(self._file, json.dumps(self._sender).encode())

    def _hand_in(self) -> HandIn:
        sender = self._sender
        return HandIn(
            self._outline.course, tidy_name(sender["name"]), sender["learner"], sender["number"], self._answers
        )

    def on_learner_name(self, name: str) -> None:
        self._keep(name=name)
        self._is_sent = False

    def on_download_hand_in(self) -> None:
        made = self._hand_in()
        self._host.download(file_name(f"{made.name} {self._title}", ".txt"), made.text().encode())
        self._is_sent = True

    def draw(self) -> Markup:
        answered = sum(bool(set(attempt) - {HINT, SOLUTION}) for attempt in self._answers.values())
        label = say("Your name")
        return box(
            "ak-ending ak-hand-in",
            heading(say("Hand in your answers")),
            paragraph(say("Questions answered: {count} of {all}.", count=answered, all=len(self._answers))),
            html("<label>{}{}</label>", label, field("learner_name", self._sender["name"], label, size=30, live=True)),
            self._offer(),
            paragraph(
                say(
                    "It holds this name and your answers, tries and hints here. You can go on, and hand in again later."
                ),
                "quiet",
            ),
        )

    def _offer(self) -> Markup:
        try:
            code = self._hand_in().code()
        except ValueError as error:
            return paragraph(error, "bad" if self._sender["name"].strip() else "quiet")
        copying = html(
            '<button type="button" class="ak-main" data-copy="{0}" data-copied="{1}">{2}</button>'
            '<input type="text" readonly aria-label="{3}" value="{0}">',
            *(code, say("Copied"), say("Copy the code"), say("The code")),
        )
        sent = html('<span class="ak-good" role="status">{}</span>', say("Sent to your browser's downloads."))
        return (
            paragraph(say("Paste the code into a message to your teacher, or send the file."))
            + row(copying)
            + row(button(say("Download the file"), "download_hand_in"), sent if self._is_sent else NOTHING)
        )
