"""The lab in a notebook, with an explorer for the games that it starts."""

from kit.games.game import Game
from kit.rules.position import Position
from kit.views.beside_a_game import BesideAGame
from kit.views.explorer.shell import Explorer
from kit.views.host import Host
from kit.views.lab.page import Lab, OwnTables
from kit.views.lab.tables import IN_THE_EXPLORER, explored_table
from kit.words.messages import mark


class RuleLab(BesideAGame[Lab]):
    styles = (*Lab.styles, *Explorer.styles)
    way_back = "lab", mark("The rule lab")

    def __init__(self, host: Host, table: Position | None) -> None:
        self._own_tables: OwnTables = {} if table is None else {mark("The table that you passed"): lambda: table}
        self.lab = Lab(host, self._start, self._own_tables, table)
        super().__init__(host, self.lab)

    def _start(self, game: Game, tab: str = "play") -> None:
        super()._start(game, tab)
        if explorer := self.explorer:
            self._own_tables[IN_THE_EXPLORER] = lambda: explored_table(explorer)
