"""The app's page: a menu, and the page that is chosen from it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Final

from kit.games.examples import example
from kit.lessons.courses import load_lesson
from kit.telling.markup import Markup, html, joined
from kit.views.bookmarks import Bookmark
from kit.views.controls import button
from kit.views.dispute import Dispute
from kit.views.explorer.shell import Explorer
from kit.views.host import Host
from kit.views.lessons.layout import STYLES
from kit.views.lessons.lesson_page import LessonPage
from kit.views.lessons.practice_page import PracticePage, last_drill
from kit.views.page import Page

PAGES: Final[dict[str, tuple[str, Callable[[Host], Page]]]] = {
    "dispute": ("Settle a crossing", Dispute),
    "explorer": ("Play and explore", lambda host: Explorer(host, example("ships"))),
    "base": ("Learn the game", lambda host: LessonPage(host, load_lesson("base"))),
    "ships": ("Ships", lambda host: LessonPage(host, load_lesson("ships"))),
    "icarus": ("Icarus", lambda host: LessonPage(host, load_lesson("icarus"))),
    "graph": ("The graph", lambda host: LessonPage(host, load_lesson("graph"))),
    "practice": ("Practice", lambda host: PracticePage(host, last_drill(host.store))),
}


class App(Page):
    """A page is made when first chosen, and keeps its state while another is shown."""

    styles = ("app", *Dispute.styles, *Explorer.styles, *STYLES)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pages: dict[str, Page] = {}
        self._bookmark = Bookmark(host, "app")
        left = str(self._bookmark.read().get("page"))
        self.on_view(left if left in PAGES else next(iter(PAGES)))

    def on_view(self, name: str) -> None:
        if name not in self._pages:
            self._pages[name] = PAGES[name][1](self.host)
        self._chosen, self._page = name, self._pages[name]

    def handlers(self) -> Iterable[object]:
        return self, *self._page.handlers()

    def update(self) -> None:
        self._page.complaint = self.complaint
        self._page.update()

    def keep(self) -> None:
        self._page.keep()
        with suppress(OSError):
            self._bookmark.write({"page": self._chosen})

    def render(self) -> Markup:
        entries = (button(title, f"view {name}", pressed=name == self._chosen) for name, (title, _) in PAGES.items())
        return html('<nav class="ak-menu"><b>Atlantis kit</b>{}</nav>{}', joined(entries), self._page.render())
