"""The explorer's frame: the tabs, the board, the stepper and the players."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Final

from kit.games.game import Game
from kit.telling.markup import Markup, html, joined
from kit.telling.stills import position_html
from kit.views.controls import NOTHING, box, button
from kit.views.explorer.analysis import AnalysisTab
from kit.views.explorer.coach import CoachTab
from kit.views.explorer.editor import EditorTab
from kit.views.explorer.files import FilesTab
from kit.views.explorer.graph import GraphTab
from kit.views.explorer.keeper import Keeper
from kit.views.explorer.new_game import NewGameTab
from kit.views.explorer.opponents import Opponents
from kit.views.explorer.play import PlayTab
from kit.views.explorer.players import players_strip
from kit.views.explorer.session import Session
from kit.views.explorer.sitting import Sitting
from kit.views.explorer.stepper import Stepper
from kit.views.explorer.turns import TurnsTab
from kit.views.host import Host
from kit.views.links import Fields, notation_in
from kit.views.page import Page, SharedGame
from kit.views.rooms import fitted
from kit.words.messages import say

if TYPE_CHECKING:
    from kit.bots.players import Bot

TABS: Final = (PlayTab, CoachTab, GraphTab, TurnsTab, AnalysisTab, EditorTab, FilesTab, NewGameTab)


class Explorer(Page):
    """`game` is the game on the board. Changing it in a cell changes the board, and the other way round."""

    styles = ("explorer/explorer", "explorer/tools", "explorer/coach", "explorer/narrow")

    def __init__(
        self, host: Host, game: Game, hide_hands: bool | None = None, bots: Mapping[str, str | Bot] | None = None
    ) -> None:
        super().__init__(host)
        self.game = game
        self.session = session = Session(host, game, hide_hands, bots or {})
        self.keeper = Keeper(session, tuple(kind.name for kind in TABS))
        self.stepper, self.opponents = Stepper(session), Opponents(session)
        self.tabs = {kind.name: kind(session) for kind in TABS}
        self._moment, self._tab = session.moment, ""
        self._asks_to_unhide = False

    def reword(self) -> None:
        """After a change of language. The game stays, and the tabs forget what they had said."""
        self.session.forget_words()
        self.tabs, self._tab = {kind.name: kind(self.session) for kind in TABS}, self.session.state.tab
        self.tabs[self._tab].opened()

    def handlers(self) -> Iterable[object]:
        return self.tabs[self._tab], self, self.stepper, self.opponents, self.keeper, *self.tabs.values()

    def on_tab(self, name: str) -> None:
        self.session.open_tab(name)

    def on_hide_hands(self) -> None:
        self._asks_to_unhide = self.session.hide_hands and not self._asks_to_unhide
        self.session.set_hiding(True)

    def on_show_hands(self) -> None:
        self._asks_to_unhide = False
        self.session.set_hiding(False)

    def on_hand_over(self, colour: str) -> None:
        self.session.hand_over(colour)

    def on_restore(self) -> None:
        self.session.restore()

    def update(self) -> None:
        session = self.session
        self.opponents.update()
        for tab in self.tabs.values():
            tab.update()
        if self._tab != session.state.tab:
            self._tab = session.state.tab
            self.tabs[self._tab].opened()
        if self._moment != session.moment:
            self._asks_to_unhide &= session.hide_hands and self._moment[:3] == session.moment[:3]
            self._moment = session.moment
            for tab in self.tabs.values():
                tab.reset()

    def address(self) -> Fields:
        return {"table": self.session.sitting.key, "page": "explorer"}

    def shared_game(self) -> SharedGame:
        return SharedGame(self.session.sitting.game, self.session.sitting.text, self.session.secret_hands)

    def visit(self, fields: Fields) -> None:
        if "game" in fields:
            self.session.open_linked(Sitting.from_text(notation_in(fields)))
        elif "table" in fields:
            self.session.reopen(fields["table"])

    def keep(self) -> None:
        self.keeper.keep()

    def render(self) -> Markup:
        session, tab = self.session, self.tabs[self._tab]
        tabs = joined(button(say(each.title), f"tab {name}", pressed=each is tab) for name, each in self.tabs.items())
        hide = button(
            say("Hide hands"), "hide_hands", pressed=session.hide_hands, title=say("For people who share a screen")
        )
        panel = self.opponents.panel() if tab.name == "play" and self.opponents.has_the_turn else tab.panel()
        sentence = html('<div class="ak-sentence" role="status" tabindex="0">{}</div>', self._sentence())
        return box(
            f"ak-explorer ak-in-{tab.name}" + " ak-wide" * (not panel),
            box("ak-top", html('<b class="ak-title">{}</b>{}<nav>{}</nav>', session.sitting.title, hide, tabs)),
            fitted("explorer" if panel else "explorer-wide", "ak-picture", tab.picture, leave="leave"),
            box("ak-dock", box("ak-panel", panel), sentence, self.stepper.controls()),
            players_strip(session.position, self.opponents.labels),
            self._question(),
            html("<div hidden>{}{}</div>", self.opponents.timer(), joined(each.timer() for each in self.tabs.values())),
        )

    def _sentence(self) -> Markup:
        undo, notice = self.session.undo, self.session.state.notice
        if fault := self.complaint:
            return html('<span class="ak-bad">{}</span>', fault)
        return joined(
            [
                button(say(undo.label), "restore") if undo else NOTHING,
                html('<span class="ak-bad">{}</span> ', self.keeper.fault) if self.keeper.fault else NOTHING,
                html("<b>{}</b> ", notice) if notice else NOTHING,
                next(filter(None, (tab.sentence() for tab in self.tabs.values())), self.stepper.sentence()),
            ]
        )

    def _question(self) -> Markup:
        """It lies over the top of the board, so that nothing moves when it comes or goes."""
        if self._asks_to_unhide:
            words = say("Show every hand to everyone at this screen?")
            answers = (
                button(say("Keep them hidden"), "hide_hands", main=True),
                button(say("Show all hands"), "show_hands"),
            )
        elif offer := self.keeper.offer:
            words = say("A game was interrupted here. {game}.", game=offer)
            answers = button(say("Go on with it"), "resume", main=True), button(say("No, thanks"), "dismiss")
        else:
            return html("<div hidden></div>")
        return html('<div class="ak-question" role="alert"><span>{}</span>{}</div>', words, joined(answers))

    def still(self) -> Markup:
        return position_html(self.session.position)
