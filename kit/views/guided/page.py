"""A guided game: the play screen, with the coach's line beside the board."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Final, cast

from kit.games.game import Game
from kit.games.game_text import parse
from kit.lessons.guided import GUIDES, Guide
from kit.lessons.titles import GUIDE_TITLES
from kit.storage.stores import MemoryStore
from kit.telling.markup import Markup, html
from kit.views.bookmarks import DAMAGE, Bookmark
from kit.views.controls import NOTHING, button, quiet
from kit.views.explorer.opponents import Opponents
from kit.views.explorer.selection import Selection
from kit.views.explorer.session import Session
from kit.views.explorer.shell import Explorer
from kit.views.guided.full_games import full_game
from kit.views.host import Host
from kit.views.links import Fields
from kit.views.page import Page
from kit.words.grammar import quoted
from kit.words.messages import say

# Any other tab may open or change a game, so it is shown in the explorer proper, where games are kept.
_OWN_TABS: Final = ("play", "coach")


class _Apart:
    """A host that keeps nothing, so that a guided game takes the place of none of the user's own."""

    resumes = False

    def __init__(self, host: Host) -> None:
        self._host, self.store = host, MemoryStore()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._host, name)


class _GuidesOpponents(Opponents):
    """The easy seats play the guide's turns, which need no engine."""

    def __init__(self, session: Session, guide: Guide) -> None:
        super().__init__(session)
        self._guide = guide

    def on_bot_tick(self) -> None:
        node = self.session.node
        if self._is_due and not self._has_been_told and self.session.bots[node.position.turn] == "easy":
            self._play(self._guide.opponents_turn(node))
        else:
            super().on_bot_tick()


class GuidedGame(Page):
    """`leave` is handed a game and a tab to open in the explorer. Each guided game stays as it was left."""

    styles = (*Explorer.styles, "guided/guided")

    def __init__(self, host: Host, leave: Callable[[Game, str], None]) -> None:
        super().__init__(host)
        self._leave, self._bookmark = leave, Bookmark(host, "guided")
        self._games = {name: guide.new_game() for name, guide in GUIDES.items()}
        marks = self._bookmark.read() if host.resumes else {}
        for name, fresh in self._games.items():
            with suppress(*DAMAGE):
                if (left := parse(marks["games"][name])).start == fresh.start:
                    self._games[name] = left
        self._open(next((name for name in GUIDES if name == marks.get("shown")), "base"))

    def _open(self, name: str) -> None:
        self._name, self._guide = name, GUIDES[name]
        self.explorer = Explorer(cast("Host", _Apart(self.host)), self._games[name], playing=True)
        self.explorer.opponents = _GuidesOpponents(self.explorer.session, self._guide)

    def address(self) -> Fields:
        return {"guide": self._name, "page": "guided"}

    def visit(self, fields: Fields) -> None:
        name = fields.get("guide", self._name)
        if name not in GUIDES:
            raise ValueError(say("This link leads to a guided game, {name}, that is not here.", name=quoted(name)))
        if name != self._name:
            self._open(name)

    def handlers(self) -> Iterable[object]:
        return self, *self.explorer.handlers()

    def on_guide_again(self) -> None:
        self._games[self._name] = self._guide.new_game()
        self._open(self._name)

    def on_another_game(self) -> None:
        self._leave(full_game(self._name), "play")

    def on_tab(self, name: str) -> None:
        if name in _OWN_TABS:
            self.explorer.on_tab(name)
        else:
            self._leave(parse(str(self.explorer.game)), name)

    def update(self) -> None:
        self.explorer.complaint = self.complaint
        self.explorer.update()

    def keep(self) -> None:
        if self.host.resumes:
            with suppress(OSError):
                games = {name: str(game) for name, game in self._games.items() if game.tree.size}
                self._bookmark.write({"shown": self._name, "games": games})

    def render(self) -> Markup:
        return self.explorer.render(self._coach())

    def _coach(self) -> Markup:
        session = self.explorer.session
        is_telling = session.mid_turn or session.trial is not None
        if session.node.position.is_over and not is_telling:
            words = say("That was a short game. The full one has the same rules, on a path of 53 spaces.")
            buttons = button(say("Play again"), "guide_again") + button(say("Play a full game"), "another_game")
        else:
            has_chosen = Selection(session).draft is not None
            words = "" if is_telling else self._guide.sentence(session.node, has_chosen=has_chosen)
            buttons = NOTHING if self.explorer.is_playing else button(say("Start again"), "guide_again")
            buttons += button(say("Skip"), "another_game", title=say("Play a full game"))
        title = quiet(say(GUIDE_TITLES[self._name]))
        return html('<span class="ak-guide-words">{}</span>{}', words or title, buttons)

    def still(self) -> Markup:
        return self.explorer.still()
