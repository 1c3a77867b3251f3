"""A lesson in a notebook, where a game that it leads into takes its place until the learner goes back."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from kit.games.game import Game
from kit.telling.markup import Markup
from kit.views.controls import NOTHING, button, row
from kit.views.explorer.shell import Explorer
from kit.views.guided.full_games import full_game
from kit.views.guided.page import GuidedGame
from kit.views.host import Host
from kit.views.lab.with_explorer import open_in
from kit.views.lessons.layout import STYLES
from kit.views.links import Fields, read_fragment
from kit.views.page import Page, SharedGame
from kit.words.messages import say

Inner = TypeVar("Inner", bound=Page)


class WithGames(Page, Generic[Inner]):
    """It takes the `open_link` actions that the app would."""

    styles = (*STYLES, *GuidedGame.styles)

    def __init__(self, host: Host, inner: Inner) -> None:
        super().__init__(host)
        self.inner = inner
        self._guided: GuidedGame | None = None
        self._explorer: Explorer | None = None
        self._shown: Page = inner
        self._last_game: Page | None = None

    def on_open_link(self, fragment: str) -> None:
        fields = read_fragment(fragment)
        if fields["page"] == "play":
            self._start(full_game(fields["expansions"]), "play")
        else:
            self._shown = self._last_game = self._guided = self._guided or GuidedGame(self.host, self._start)
            self._guided.visit(fields)

    def _start(self, game: Game, tab: str) -> None:
        if self._explorer:
            open_in(self._explorer, game)
        self._shown = self._last_game = self._explorer = self._explorer or Explorer(self.host, game)
        self._explorer.on_tab(tab)

    def on_show_part(self, name: str) -> None:
        self._shown = self._last_game if name == "game" and self._last_game else self.inner

    def address(self) -> Fields:
        return self._shown.address()

    def link_fields(self) -> Fields:
        return self._shown.link_fields()

    def shared_game(self) -> SharedGame | None:
        return self._shown.shared_game()

    def handlers(self) -> Iterable[object]:
        return self, *self._shown.handlers()

    def update(self) -> None:
        self._shown.complaint = self.complaint
        self._shown.update()

    def keep(self) -> None:
        self._shown.keep()

    def render(self) -> Markup:
        in_lesson = self._shown is self.inner
        menu = row(
            button(say("The lesson"), "show_part lesson", pressed=in_lesson),
            button(say("The game"), "show_part game", pressed=not in_lesson),
        )
        return (menu if self._last_game else NOTHING) + self._shown.render()

    def still(self) -> Markup:
        return self.inner.still()
