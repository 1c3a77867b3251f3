"""The app's page: a menu, and the page that is chosen from it."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Final, cast

from kit.games.game import Game
from kit.telling.markup import Markup, html, joined
from kit.views.app_pages import PAGES
from kit.views.bookmarks import Bookmark
from kit.views.controls import NOTHING, box, button
from kit.views.guided.full_games import full_game
from kit.views.host import Host
from kit.views.language_switch import choose_language, language_menu, speak_as_chosen
from kit.views.links import CUT_OFF, Fields, read_fragment, write_fragment
from kit.views.page import Page, SharedGame
from kit.views.sharing import Share
from kit.words.grammar import quoted
from kit.words.languages import spoken
from kit.words.messages import say

if TYPE_CHECKING:
    from kit.views.explorer.shell import Explorer

# In a link, this stands in the place of a page. It deals a game, and the explorer shows that.
_FULL_GAME: Final = "play"


class App(Page):
    """A page is made when first chosen, and keeps its state while another is shown."""

    def __init__(self, host: Host, *, is_site: bool = False) -> None:
        """A site opens on its first page, which is drawn before Python has loaded. The app opens as it was left."""
        super().__init__(host)
        speak_as_chosen(host.store)
        self._share = Share(host, self.link_fields, is_site=is_site)
        self._pages: dict[str, Page] = {}
        self._bookmark = Bookmark(host, "app")
        left = str(self._bookmark.read().get("page"))
        self.on_view(left if left in PAGES and not is_site else next(iter(PAGES)))

    def _made(self, name: str) -> Page:
        if name not in self._pages:
            self._pages[name] = PAGES[name].make(self)
        return self._pages[name]

    def explorer(self) -> "Explorer":
        return cast("Explorer", self._made("explorer"))

    def start_game(self, game: Game, tab: str = "") -> None:
        from kit.views.beside_a_game import open_in

        open_in(self.explorer(), game)
        self.on_view("explorer", tab)

    def on_view(self, name: str, tab: str = "") -> None:
        self._chosen, self._page = name, self._made(name)
        self._share.is_open, self._is_menu_open, self._link_fault = False, False, ""
        if tab:
            self.explorer().on_tab(tab)

    def on_open_link(self, fragment: str) -> None:
        """For a button on one page that leads into another."""
        self.visit(read_fragment(fragment))

    def on_menu(self) -> None:
        self._is_menu_open = not self._is_menu_open

    def on_language(self, wish: str) -> None:
        """Pages hold words, so they are made afresh, at the same place. The explorer keeps its games."""
        place = self.address()
        if choose_language(self.host.store, wish):
            self._pages = {name: page for name, page in self._pages.items() if name == "explorer"}
            if self._pages:
                self.explorer().reword()
            self.visit(place)

    def reopen(self) -> None:
        """Make the pages afresh from what is kept, as a reload would."""
        self._pages = {}
        self.on_view(self._chosen)

    def on_visit(self, url: str) -> None:
        """The browser has come to this address. If it leads nowhere, the page says why and stays where it is."""
        place, _, fragment = url.partition("#")
        self._share.here = place.partition("?")[0]
        before = self._chosen
        try:
            if fragment:
                self._follow_link(read_fragment(fragment))
        except (ValueError, OSError) as error:
            self.on_view(before)
            self._link_fault = str(error)

    def _follow_link(self, fields: Fields) -> None:
        """A language that is missing is no reason to stay away from the page."""
        fault = ""
        try:
            if "lang" in fields:
                self.on_language(fields["lang"])
        except ValueError as error:
            fault = str(error)
        if "page" in fields:
            self.visit(fields)
        self._link_fault = fault

    def on_dismiss_link(self) -> None:
        self._link_fault = ""

    def visit(self, fields: Fields) -> None:
        name = fields.get("page", self._chosen)
        if name == _FULL_GAME:
            self.start_game(full_game(fields.get("expansions", "base")))
            return
        if name not in PAGES:
            is_cut = any(each.startswith(name) for each in (*PAGES, _FULL_GAME))
            raise ValueError(
                say(CUT_OFF)
                if is_cut
                else say("This link leads to a page, {name}, that is not here.", name=quoted(name))
            )
        self.on_view(name)
        self._page.visit({key: value for key, value in fields.items() if key != "lang"})

    def address(self) -> Fields:
        return self._page.address() | {"page": self._chosen}

    def link_fields(self) -> Fields:
        return {"page": self._chosen} | self._page.link_fields()

    def shared_game(self) -> SharedGame | None:
        return self._page.shared_game()

    def handlers(self) -> Iterable[object]:
        return self, self._share, *self._page.handlers()

    def update(self) -> None:
        self._page.complaint = self.complaint
        self._page.update()
        self._share.update(self._page)

    def keep(self) -> None:
        self._page.keep()
        with suppress(OSError):
            self._bookmark.write({"page": self._chosen})

    def render(self) -> Markup:
        page = html('<div data-page="{}">{}</div>', self._chosen, self._page.render())
        return joined([self._menu(), self._links(), page])

    def _menu(self) -> Markup:
        """Where the pages do not fit in a row, they drop down from a button. The start page is a menu itself."""
        home, *pages = (
            button(say(title), f"view {name}", pressed=name == self._chosen)
            for name, (title, _) in PAGES.items()
            if title
        )
        opener = html(
            '<button type="button" class="ak-opener" data-act="menu" aria-expanded="{}">{}</button>',
            *(str(self._is_menu_open).lower(), say("Menu")),
        )
        listed = NOTHING if self._chosen == "start" else opener + box("ak-pages", *pages)
        tools = box("ak-menu-tools", language_menu(), self._share.button())
        return html(
            '<nav class="ak-menu" lang="{}" aria-label="{}">{}{}{}</nav>',
            spoken().code.replace("_", "-"),
            say("Pages"),
            home,
            listed,
            tools,
        )

    def _links(self) -> Markup:
        """The address for the browser, the Share panel, and what was wrong with a link."""
        fault = html('<span class="ak-grow">{}</span>{}', self._link_fault, button(say("Close"), "dismiss_link"))
        return html(
            '<div data-change="visit" data-address="{}">{}{}</div>',
            write_fragment(self.address()),
            self._share.panel(),
            html('<div class="ak-row ak-link-fault" role="alert">{}</div>', fault) if self._link_fault else "",
        )
