"""The explorer's frame: the tabs, the board, the stepper and the players."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Final, cast

from kit.games.game import Game
from kit.telling.markup import Markup, html, joined
from kit.telling.stills import position_html
from kit.views.controls import NOTHING, box, button
from kit.views.explorer.analysis import AnalysisTab
from kit.views.explorer.coach import CoachTab
from kit.views.explorer.editor import EditorTab
from kit.views.explorer.files import FilesTab
from kit.views.explorer.graph import GraphTab
from kit.views.explorer.hand_panel import hand_panel
from kit.views.explorer.keeper import Keeper
from kit.views.explorer.new_game import NewGameTab
from kit.views.explorer.opponents import Opponents
from kit.views.explorer.play import PlayTab
from kit.views.explorer.players import players_strip
from kit.views.explorer.selection import Selection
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
# Whoever opens any other tab has come to analyse.
_PLAYERS_TABS: Final = (PlayTab.name, CoachTab.name, NewGameTab.name)


class Explorer(Page):
    """`game` is the game on the board. Changing it in a cell changes the board, and the other way round."""

    styles = tuple(f"explorer/{name}" for name in ("explorer", "play", "tools", "coach", "narrow", "graph"))

    def __init__(
        self,
        host: Host,
        game: Game,
        hide_hands: bool | None = None,
        bots: Mapping[str, str | Bot] | None = None,
        *,
        playing: bool = False,
    ) -> None:
        super().__init__(host)
        self.game = game
        self.session = session = Session(host, game, hide_hands, bots or {})
        self.keeper = Keeper(session, tuple(kind.name for kind in TABS))
        self.stepper, self.opponents = Stepper(session), Opponents(session)
        self.tabs = {kind.name: kind(session) for kind in TABS}
        self._moment, self._tab = session.moment, ""
        self._asks_to_unhide = False
        # The moment at which the Play tab asked for the hint on show. That tab comes back once it has passed.
        self._hinted: object = None
        # By each game's key, whether the user asked for the play screen or for the tools.
        self._playing = {session.sitting.key: True} if playing else {}

    @property
    def is_playing(self) -> bool:
        """Whether the tabs and the stepper are put away, as they are at first for someone who came to play."""
        session, start = self.session, self.game.start
        is_a_match = bool(session.bots) or session.hide_hands
        is_a_deal = self.host.resumes and not (start.title or start.is_followed or session.sitting.is_edited)
        came_to_play = (is_a_match or is_a_deal) and not (session.node.children or session.is_watching)
        is_at_play = session.state.tab == "play" or self._hinted is not None
        return is_at_play and self._playing.get(session.sitting.key, came_to_play)

    def set_playing(self, playing: bool) -> None:
        self._playing[self.session.sitting.key] = playing

    def reword(self) -> None:
        """After a change of language. The game stays, and the tabs forget what they had said."""
        self.session.forget_words()
        self.tabs, self._tab = {kind.name: kind(self.session) for kind in TABS}, self.session.state.tab
        self.tabs[self._tab].opened()

    def handlers(self) -> Iterable[object]:
        return self.tabs[self._tab], self, self.stepper, self.opponents, self.keeper, *self.tabs.values()

    def on_tab(self, name: str) -> None:
        if name not in _PLAYERS_TABS:
            self.set_playing(False)
        self.session.open_tab(name)

    def on_tools(self) -> None:
        self.set_playing(False)

    def on_just_play(self) -> None:
        self.set_playing(True)
        self.session.open_tab("play")

    def on_another_game(self) -> None:
        self.on_tab(NewGameTab.name)

    def on_ask_hint(self) -> None:
        self.on_tab(CoachTab.name)
        cast("CoachTab", self.tabs[CoachTab.name]).on_coach_hint()
        self._hinted = self.session.moment

    def on_review(self) -> None:
        self.on_tab(CoachTab.name)
        cast("CoachTab", self.tabs[CoachTab.name]).on_coach_review()

    def on_hide_hands(self) -> None:
        self._asks_to_unhide = self.session.hide_hands and not self._asks_to_unhide
        self.set_playing(False)
        self.session.set_hiding(True)

    def on_show_hands(self) -> None:
        self._asks_to_unhide = False
        self.session.set_hiding(False)

    def on_hand_over(self, colour: str) -> None:
        self.session.hand_over(colour)

    def on_restore(self) -> None:
        self.session.restore()

    def update(self) -> None:
        session, coach = self.session, cast("CoachTab", self.tabs[CoachTab.name])
        if (session.state.tab, coach.mode) != (coach.name, "hint"):
            self._hinted = None
        elif self._hinted not in (None, session.moment):
            self._hinted = None
            session.open_tab("play")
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

    def render(self, coach: Markup = NOTHING) -> Markup:
        """`coach` is a line from a page that wraps this one, and has a row of its own by the board."""
        session, tab, is_playing = self.session, self.tabs[self._tab], self.is_playing
        if tab.name == "play" and self.opponents.has_the_turn:
            panel = hand_panel(Selection(session), self.opponents.stage())
        else:
            panel = tab.panel()
        sentence = html('<div class="ak-sentence" role="status" tabindex="0">{}</div>', self._sentence())
        coaching = html('<div class="ak-coach-line" role="status">{}</div>', coach)
        look = "playing" if is_playing else "tooled" if panel else "wide"
        return box(
            f"ak-explorer ak-in-{tab.name} ak-{look}",
            box("ak-above", self._top(is_playing), players_strip(session.position, self.opponents.labels)),
            fitted("explorer" if look == "tooled" else f"explorer-{look}", "ak-picture", tab.picture, leave="leave"),
            box("ak-dock", coaching, box("ak-panel", panel), sentence, self.stepper.controls()),
            self._question(),
            html("<div hidden>{}{}</div>", self.opponents.timer(), joined(each.timer() for each in self.tabs.values())),
        )

    def _top(self, is_playing: bool) -> Markup:
        """While playing, the stylesheet hides the tabs and the stepper, whose keys go on working."""
        session = self.session
        tabs = [button(say(tab.title), f"tab {name}", pressed=name == self._tab) for name, tab in self.tabs.items()]
        title = say("For people who share a screen")
        hide = button(say("Hide hands"), "hide_hands", pressed=session.hide_hands, title=title)
        if is_playing:
            switch = button(say("More"), "tools", key="m", title=say("Stepping, the coach, analysis and files (M)"))
        else:
            switch = button(say("Less"), "just_play", key="m", title=say("Only the board and the hand (M)"))
        title_and_tabs = html('<b class="ak-title">{}</b>{}<nav>{}</nav>', session.sitting.title, hide, joined(tabs))
        return box("ak-top", title_and_tabs, switch)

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
        return position_html(self.session.shown_to_all)
