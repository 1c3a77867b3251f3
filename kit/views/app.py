"""The app's page: a menu, and the page that is chosen from it."""

from collections.abc import Callable, Iterable
from typing import Final

from kit.games.examples import example
from kit.lessons.courses import load_lesson
from kit.views.dispute import Dispute
from kit.views.explorer.shell import Explorer
from kit.views.host import Host
from kit.views.lessons.layout import STYLES
from kit.views.lessons.lesson_page import LessonPage
from kit.views.lessons.practice_page import PracticePage, last_drill
from kit.views.page import Page
from kit.views.plain_controls import button

PAGES: Final[dict[str, tuple[str, Callable[[Host], Page]]]] = {
    "dispute": ("Settle a crossing", Dispute),
    "explorer": ("Play and explore", lambda host: Explorer(host, example("ships"), False, {})),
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
        self.on_view(next(iter(PAGES)))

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

    def render(self) -> str:
        entries = (button(title, f"view {name}", pressed=name == self._chosen) for name, (title, _) in PAGES.items())
        return f'<nav class="ak-menu"><b>Atlantis kit</b>{"".join(entries)}</nav>{self._page.render()}'

    def still(self) -> str:
        return "Atlantis kit"
