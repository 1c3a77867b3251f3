"""The lab in a notebook, where a game that it starts takes its place until the user goes back."""

from collections.abc import Iterable

from kit.games.game import Game
from kit.rules.position import Position
from kit.telling.markup import Markup
from kit.views.controls import NOTHING, button, row
from kit.views.explorer.shell import Explorer
from kit.views.explorer.sitting import Sitting
from kit.views.host import Host
from kit.views.lab.page import Lab, OwnTables
from kit.views.lab.tables import IN_THE_EXPLORER, explored_table
from kit.views.links import Fields
from kit.views.page import Page, SharedGame
from kit.words.messages import mark, say


def open_in(explorer: Explorer, game: Game) -> None:
    """The game that was open stays among the explorer's earlier games."""
    explorer.session.open(Sitting(game.tree))
    explorer.session.open_tab("play")


class RuleLab(Page):
    styles = (*Lab.styles, *Explorer.styles)

    def __init__(self, host: Host, table: Position | None) -> None:
        super().__init__(host)
        self._own_tables: OwnTables = {} if table is None else {mark("The table that you passed"): lambda: table}
        self.lab = Lab(host, self._start, self._own_tables, table)
        self.explorer: Explorer | None = None
        self._shown: Page = self.lab

    def _start(self, game: Game) -> None:
        if self.explorer:
            open_in(self.explorer, game)
        explorer = self._shown = self.explorer = self.explorer or Explorer(self.host, game)
        self._own_tables[IN_THE_EXPLORER] = lambda: explored_table(explorer)

    def on_show(self, name: str) -> None:
        self._shown = self.explorer if name == "game" and self.explorer else self.lab

    def address(self) -> Fields:
        return self._shown.address()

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
        in_lab = self._shown is self.lab
        menu = row(
            button(say("The rule lab"), "show lab", pressed=in_lab),
            button(say("The game"), "show game", pressed=not in_lab),
        )
        return (menu if self.explorer else NOTHING) + self._shown.render()

    def still(self) -> Markup:
        return self.lab.still()
