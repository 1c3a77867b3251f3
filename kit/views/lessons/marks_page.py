"""The teacher's page for one course: what to print, the hand-ins that have come, and the marks."""

import json
from collections.abc import Iterable
from contextlib import suppress

from kit.lessons.courses import Lesson
from kit.lessons.teaching.hand_ins import MOST_HAND_INS, TOO_MANY, HandIn, Received, received
from kit.lessons.teaching.marking import Marker
from kit.lessons.teaching.marks_tables import marks_html
from kit.telling.markup import Markup, html
from kit.views.controls import NOTHING, box, button, heading, paragraph, row
from kit.views.host import Host
from kit.views.lessons.hand_in_panel import file_name
from kit.views.lessons.layout import upload
from kit.views.links import Fields, packed
from kit.views.page import Page
from kit.words.messages import say, say_as


class MarksPage(Page):
    """Hand-ins come a few at a time, so they are kept. `text` is the course's file, if it is not one of the kit's."""

    def __init__(self, host: Host, lesson: Lesson, text: str = "") -> None:
        super().__init__(host)
        self._lesson, self._text, self._marker = lesson, text, Marker(lesson)
        self._file = f"marks/{lesson.name}.json"
        self._is_asking, self._messages = False, 0
        self._left_out: list[Received] = []
        self._show(host.store.read(self._file))

    def _show(self, data: bytes | None) -> None:
        self._kept = _kept_in(data)
        self._marks = self._marker.marks([*self._kept, *self._left_out])

    def _add(self, arrivals: Iterable[Received]) -> None:
        """What cannot be marked is reported until the page is left, and is not kept."""
        sound, left_out = list[Received](), list(self._left_out)
        for arrival in arrivals:
            (sound if self._marker.can_mark(arrival) else left_out).append(arrival)

        def added(data: bytes | None) -> bytes:
            whole = _kept_in(data)
            whole += [arrival for arrival in sound if arrival not in whole]
            if len(whole) + len(left_out) > MOST_HAND_INS:
                raise ValueError(say(TOO_MANY))
            texts = [(source, found.text()) for source, found in whole if isinstance(found, HandIn)]
            return json.dumps({"version": 1, "hand-ins": texts}).encode()

        self.host.store.update(self._file, added)
        self._left_out, self._is_asking = left_out, False
        self._show(self.host.store.read(self._file))

    def on_hand_in_files(self, names: str, *contents: bytes) -> None:
        if len(contents) > MOST_HAND_INS:
            raise ValueError(say(TOO_MANY))
        files = zip(names.split("\n"), contents or [b""], strict=False)
        self._add(arrival for name, data in files for arrival in received(name, data))

    def on_hand_in_codes(self, message: str, text: str) -> None:
        if text.strip():
            self._messages += 1
            self._add(received(say("Pasted text {number}", number=self._messages), text.encode(errors="replace")))

    def on_mark_codes(self) -> None:
        """Pressing the button leaves the field, and that has sent its text."""

    def on_ask_clear(self) -> None:
        self._is_asking = not self._is_asking

    def on_clear_hand_ins(self) -> None:
        self.host.store.delete(self._file)
        self._left_out, self._is_asking = [], False
        self._show(None)

    def on_download(self, what: str) -> None:
        from kit.exports.worksheets import lesson_worksheet

        title = self._lesson.title
        if what == "marks":
            self.host.download(file_name(title, ".csv"), self._marks.csv())
        elif what == "course":
            self.host.download(file_name(title, ".md"), self._text.encode())
        else:
            pages = lesson_worksheet(self._lesson)
            page, ending = (pages.key, "-key.html") if what == "key" else (pages.sheet, ".html")
            self.host.download(file_name(title, ending), str(page).encode())

    def address(self) -> Fields:
        return {"marks": self._lesson.name}

    def link_fields(self) -> Fields:
        """What a teacher shares from here is the course."""
        return {"course": packed(self._text), "page": "course"} if self._text else {"page": self._lesson.name}

    def render(self) -> Markup:
        sending = row(
            button(say("Share the link"), "share"),
            button(say("Worksheet"), "download sheet"),
            button(say_as("to a worksheet", "Key"), "download key"),
            button(say("The course's file"), "download course") if self._text else NOTHING,
        )
        label = say("Or paste messages with codes")
        # Each message has an action of its own, so the field is emptied even while it has the focus.
        pasting = html(
            '<textarea rows="2" data-change="hand_in_codes {0}" aria-label="{1}" placeholder="{1}"></textarea>',
            self._messages,
            label,
        )
        collecting = row(
            upload(say("Add files"), "hand_in_files", many=True), pasting, button(say("Add the codes"), "mark_codes")
        )
        return box(
            "ak-teacher",
            heading(self._lesson.title, 2),
            box(
                "ak-teacher-tools", box("", heading(say("Send")), sending), box("", heading(say("Collect")), collecting)
            ),
            html('<p class="ak-bad" role="alert">{}</p>', self.complaint),
            marks_html(self._marks, self._actions()),
        )

    def _actions(self) -> Markup:
        if self._is_asking:
            return row(
                button(say("Keep them"), "ask_clear", key="Escape"),
                html('<b role="alert">{}</b>', say("Remove all hand-ins from this page?")),
                button(say("Yes, remove them"), "clear_hand_ins"),
            )
        if not (self._kept or self._left_out):
            return paragraph(say("Nothing has been handed in yet. Learners press Hand in, at the top of the course."))
        return row(
            button(say("Download as CSV"), "download marks", main=True, enabled=bool(self._marks.learners)),
            button(say("Remove the hand-ins"), "ask_clear"),
        )


def _kept_in(data: bytes | None) -> list[Received]:
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        texts = json.loads(data or b"")["hand-ins"]
        return [Received(source, next(received(source, text.encode())).found) for source, text in texts]
    return []
