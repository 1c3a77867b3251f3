"""A teacher's course, taken like any lesson."""

from kit.lessons.teaching.course_file import Course
from kit.lessons.teaching.shelf import shelve
from kit.views.host import Host
from kit.views.lessons.lesson_page import LessonPage
from kit.views.links import LONGEST, Fields, packed

# More than the rest of an address takes.
_MARGIN = 200


class CoursePage(LessonPage):
    """Its address holds the whole course, so one copied from the address bar works for anyone."""

    def __init__(self, host: Host, course: Course) -> None:
        self.course = shelve(host.store, course)
        self._packed = packed(course.text)
        super().__init__(host, self.course.lesson)

    def link_fields(self) -> Fields:
        """With no step, it opens at each learner's own place."""
        return {"course": self._packed, "page": "course"}

    def markdown(self) -> str:
        raise TypeError("A course cannot be a part of another. Put its exercises in the list.")

    def address(self) -> Fields:
        fits = len(self._packed) + _MARGIN < LONGEST
        return super().address() | (self.link_fields() if fits else {"kept": self.lesson.name, "page": "course"})
