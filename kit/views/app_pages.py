"""The app's pages. Each is imported when it is first shown, since importing is most of the site's start."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple

from kit.lessons.titles import LESSON_TITLES
from kit.views.page import Page
from kit.views.start import Start
from kit.words.messages import mark

if TYPE_CHECKING:
    from kit.views.app import App


class Listing(NamedTuple):
    """A page with no title is not in the menu: a link or a button leads to it."""

    title: str
    make: Callable[["App"], Page]


def _lesson(name: str, app: "App") -> Page:
    from kit.lessons.courses import load_lesson
    from kit.views.lessons.lesson_page import LessonPage

    return LessonPage(app.host, load_lesson(name))


def _guided(app: "App") -> Page:
    from kit.views.guided.page import GuidedGame

    return GuidedGame(app.host, app.start_game)


def _practice(app: "App") -> Page:
    from kit.views.lessons.practice_page import PracticePage, last_drill

    return PracticePage(app.host, last_drill(app.host.store))


def _courses(app: "App") -> Page:
    from kit.views.lessons.courses_page import CoursesPage

    return CoursesPage(app.host)


def _explorer(app: "App") -> Page:
    from kit.games.examples import FIRST_EXAMPLE, example
    from kit.views.explorer.shell import Explorer

    return Explorer(app.host, example(FIRST_EXAMPLE))


def _dispute(app: "App") -> Page:
    from kit.views.dispute import Dispute

    return Dispute(app.host)


def _lab(app: "App") -> Page:
    from kit.views.lab.page import Lab
    from kit.views.lab.tables import IN_THE_EXPLORER, explored_table

    return Lab(app.host, app.start_game, {IN_THE_EXPLORER: lambda: explored_table(app.explorer())})


PAGES: Final = {
    "start": Listing("Atlantis kit", lambda app: Start(app.host)),
    **{name: Listing(title, partial(_lesson, name)) for name, title in LESSON_TITLES.items()},
    "guided": Listing("", _guided),
    "practice": Listing(mark("Practice", "a page"), _practice),
    "course": Listing(mark("Courses", "a page"), _courses),
    "explorer": Listing(mark("Play and explore", "a page"), _explorer),
    "dispute": Listing(mark("Settle a crossing", "a page"), _dispute),
    "lab": Listing(mark("What if?", "a page"), _lab),
}
