"""A page in a notebook, where a game that it starts takes its place until the user goes back."""

from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar

from kit.games.game import Game
from kit.telling.markup import Markup
from kit.views.controls import NOTHING, button, row
from kit.views.explorer.shell import Explorer
from kit.views.explorer.sitting import Sitting
from kit.views.host import Host
from kit.views.links import Fields
from kit.views.page import Page, SharedGame
from kit.words.messages import say

Inner = TypeVar("Inner", bound=Page)


def open_in(explorer: Explorer, game: Game) -> None:
    """The game that was open stays among the explorer's earlier games."""
    explorer.session.open(Sitting(game.tree))
    explorer.session.open_tab("play")


class BesideAGame(Page, Generic[Inner]):
    # The inner page's name in an action, and its title.
    way_back: ClassVar[tuple[str, str]]

    def __init__(self, host: Host, inner: Inner) -> None:
        super().__init__(host)
        self.inner = inner
        self.explorer: Explorer | None = None
        self._shown: Page = inner
        self._game_page: Page | None = None

    def _start(self, game: Game, tab: str = "play") -> None:
        if self.explorer:
            open_in(self.explorer, game)
        self._shown = self._game_page = self.explorer = self.explorer or Explorer(self.host, game)
        self.explorer.on_tab(tab)

    def on_show(self, name: str) -> None:
        self._shown = self._game_page if name == "game" and self._game_page else self.inner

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
        (name, title), is_back = self.way_back, self._shown is self.inner
        menu = row(
            button(say(title), f"show {name}", pressed=is_back),
            button(say("The game"), "show game", pressed=not is_back),
        )
        return (menu if self._game_page else NOTHING) + self._shown.render()

    def still(self) -> Markup:
        return self.inner.still()
