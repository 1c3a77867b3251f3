"""The app's page for teachers' courses: a list of those opened here, one of them, or its marks."""

from collections.abc import Iterable

from kit.lessons.courses import LESSONS, lesson_title, load_lesson
from kit.lessons.teaching.course_file import Course, course_in, example_course, read_course
from kit.lessons.teaching.shelf import shelved
from kit.telling.markup import Markup, html, joined
from kit.views.controls import NOTHING, box, button, heading, paragraph, row
from kit.views.host import Host
from kit.views.lessons.course_page import CoursePage
from kit.views.lessons.layout import STYLES, upload
from kit.views.lessons.marks_page import MarksPage
from kit.views.links import Fields, unpacked
from kit.views.page import Page
from kit.words.messages import say, say_as


class CoursesPage(Page):
    styles = STYLES

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.on_courses()

    def on_courses(self) -> None:
        self._open: Page | None = None
        self._shelved = shelved(self.host.store)

    def _show(self, course: Course) -> None:
        page = CoursePage(self.host, course)
        teaching = button(say("For the teacher"), f"marks {page.lesson.name}")
        page.tools = box("ak-course-tools", button(say("All courses"), "courses"), teaching)
        self._open = page

    def _kept(self, name: str) -> Course:
        text = next((each.text for each in shelved(self.host.store) if each.name == name), None)
        if text is None:
            raise ValueError(say("That course has not been opened in this browser. Ask for its link or its file."))
        course = read_course(text)
        return course._replace(lesson=course.lesson._replace(name=name))

    def on_course(self, name: str) -> None:
        self._show(self._kept(name))

    def on_course_file(self, name: str, data: bytes = b"") -> None:
        try:
            self._show(course_in(data))
        except ValueError as error:
            raise ValueError(say("{file} was not opened. {reason}", file=name, reason=error)) from None

    def on_example_course(self) -> None:
        self._show(read_course(example_course()))

    def on_download_example(self) -> None:
        self.host.download("course.md", example_course().encode())

    def on_marks(self, name: str) -> None:
        self._open = MarksPage(self.host, *([load_lesson(name), ""] if name in LESSONS else self._kept(name)))

    def handlers(self) -> Iterable[object]:
        return self, *(self._open.handlers() if self._open else ())

    def address(self) -> Fields:
        return self._open.address() if self._open else {}

    def link_fields(self) -> Fields:
        return self._open.link_fields() if self._open else {}

    def visit(self, fields: Fields) -> None:
        if "marks" in fields:
            self.on_marks(fields["marks"])
        elif fields.keys() & {"course", "kept"}:
            text = unpacked(fields["course"]) if "course" in fields else self._kept(fields["kept"]).text
            if not (isinstance(self._open, CoursePage) and self._open.course.text == text):
                self._show(read_course(text))
            assert self._open
            self._open.visit(fields)
        else:
            self.on_courses()

    def update(self) -> None:
        if self._open:
            self._open.complaint = self.complaint
            self._open.update()

    def render(self) -> Markup:
        if isinstance(self._open, MarksPage):
            return box("ak-teacher", row(button(say("All courses"), "courses"))) + self._open.render()
        return self._open.render() if self._open else self._list()

    def _list(self) -> Markup:
        kept = [
            row(
                button(each.outline.course, f"course {each.name}"),
                button(say("For the teacher"), f"marks {each.name}"),
            )
            for each in self._shelved
        ]
        lessons = (button(lesson_title(name), f"marks {name}") for name in LESSONS)
        return box(
            "ak-teacher ak-courses",
            heading(say_as("a page", "Courses"), 2),
            paragraph(say("A course is a teacher's own lesson. Follow its link, or open its file.")),
            row(upload(say("Open a course's file"), "course_file"), button(say("Open the example"), "example_course")),
            html('<p class="ak-bad" role="alert">{}</p>', self.complaint),
            box("ak-shelf", heading(say("Opened here")), joined(kept)) if kept else NOTHING,
            heading(say("Write your own")),
            paragraph(
                say(
                    "A course is one text file. Download the example, change it in any text editor, and open it here. "
                    "The explorer's File tab copies the position on its board for you."
                )
            ),
            row(button(say("Download the example"), "download_example")),
            heading(say("Mark one of the kit's lessons")),
            row(*lessons),
        )
