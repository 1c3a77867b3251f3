"""The explorer's frame: the tabs, the board, the stepper and the players."""

from collections.abc import Iterable, Mapping
from typing import Any

from kit.games.game import Game
from kit.telling.markup import text
from kit.telling.stills import position_html
from kit.views.explorer.analysis import AnalysisTab
from kit.views.explorer.coach import CoachTab
from kit.views.explorer.editor import EditorTab
from kit.views.explorer.files import FilesTab
from kit.views.explorer.graph import GraphTab
from kit.views.explorer.opponents import Opponents
from kit.views.explorer.play import PlayTab
from kit.views.explorer.players import players_strip
from kit.views.explorer.session import Desk
from kit.views.explorer.start import StartTab, game_title
from kit.views.explorer.stepper import Stepper
from kit.views.explorer.tab import Tab
from kit.views.explorer.turns import TurnsTab
from kit.views.host import Host
from kit.views.page import Page
from kit.views.plain_controls import button

TABS: tuple[type[Tab], ...] = (PlayTab, CoachTab, GraphTab, TurnsTab, AnalysisTab, EditorTab, FilesTab, StartTab)


class Explorer(Page):
    """`.game` is the game on the board. Changing it in a cell changes the board, and the other way round."""

    styles = (
        "explorer/explorer",
        "explorer/tools",
        "explorer/coach",
    )

    def __init__(self, host: Host, game: Game, hide_hands: bool, bots: Mapping[str, Any]) -> None:
        super().__init__(host)
        self.game = game
        self._desk = Desk(game, host)
        self._stepper = Stepper(self._desk)
        self._opponents = Opponents(self._desk)
        self._tabs = {kind.name: kind(self._desk) for kind in TABS}
        self._shown = game.tree.current, game.position
        self._step: int | None = None
        game.watchers.add(self._game_changed)
        for colour, level in bots.items():
            self._desk.seat(colour, level)
        self._desk.hide_hands = hide_hands

    def _game_changed(self) -> None:
        desk = self._desk
        if self._shown[0] is not desk.node or self._shown[1] is not self.game.position:
            self._shown = desk.node, self.game.position
            desk.step = self._step = None
            desk.figure, desk.target, desk.peeking = None, None, False
            self._opponents.reset()
            for tab in self._tabs.values():
                tab.reset()
        for tab in self._tabs.values():
            tab.changed()
        self.host.redraw()

    def handlers(self) -> Iterable[object]:
        return self._tabs[self._desk.tab], self, self._stepper, self._opponents, *self._tabs.values()

    def on_tab(self, name: str) -> None:
        self._desk.tab = name
        self._tabs[name].opened()

    def on_hide_hands(self) -> None:
        desk = self._desk
        desk.hide_hands, desk.peeking, desk.figure, desk.target = not desk.hide_hands, False, None, None
        self._tabs["play"].reset()

    def on_seat(self, colour: str, player: str) -> None:
        self._opponents.seat(colour, player)
        self._tabs["play"].reset()

    def _forget_other_moments(self) -> None:
        """A figure or place chosen at one step of a turn may have moved or sunk by the next."""
        desk = self._desk
        if desk.step != self._step:
            self._step, desk.figure, desk.target = desk.step, None, None
            self._tabs["play"].reset()

    def render(self) -> str:
        self._forget_other_moments()
        desk, tab = self._desk, self._tabs[self._desk.tab]
        tabs = "".join(button(each.title, f"tab {name}", pressed=each is tab) for name, each in self._tabs.items())
        hide = button("Hide hands", "hide_hands", pressed=desk.hide_hands, title="For people who share a screen")
        panel = self._opponents.panel() if desk.tab == "play" and self._opponents.has_the_turn else tab.panel()
        background = self._opponents.background() + "".join(each.background() for each in self._tabs.values())
        sentence = f'<span class="ak-bad">{text(self.complaint)}</span>' if self.complaint else ""
        return (
            f'<div class="ak-explorer{"" if panel else " ak-wide"}">'
            f'<div class="ak-top"><b class="ak-title">{text(game_title(self.game))}</b>{hide}<nav>{tabs}</nav></div>'
            f'<div class="ak-picture" data-leave="leave">{tab.picture()}</div><div class="ak-panel">{panel}</div>'
            f'<div class="ak-sentence" role="status">{sentence or self._stepper.sentence()}</div>'
            f"{self._stepper.controls()}{players_strip(desk.position, desk.hidden, self._opponents.labels)}"
            f"<div hidden>{background}</div></div>"
        )

    def still(self) -> str:
        return position_html(self._desk.position, hidden=self._desk.hidden)
