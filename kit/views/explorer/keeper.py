"""What outlives an explorer: a recovery copy of its game, and a bookmark of how it was left."""

from contextlib import suppress
from typing import Final

from kit.views.bookmarks import DAMAGE, Bookmark, Marks
from kit.views.explorer.session import Session, Undo
from kit.views.explorer.sitting import Sitting
from kit.words.messages import say

_MOST_EARLIER: Final = 10


class Keeper:
    """Where pages resume, the game that was left comes back. Elsewhere it is offered."""

    def __init__(self, session: Session, tabs: tuple[str, ...]) -> None:
        self._session, self._tabs = session, tabs
        self._bookmark = Bookmark(session.host, "explorer", str(session.sitting.game.start))
        self._opened_with = session.sitting.contents
        self._marks: Marks = self._bookmark.read()
        self._left: list[Sitting] = []
        self.fault = ""
        with suppress(*DAMAGE):
            games = self._marks["games"] if session.host.resumes else self._marks["games"][-1:]
            self._left = [Sitting.from_marks(marks) for marks in games]
            if session.host.resumes:
                self.on_resume()

    @property
    def offer(self) -> str:
        """The interrupted game's label, until the user answers or gets to work on another."""
        if not self._left or self._session.is_worked_on:
            return ""
        left, game = self._left[-1], self._session.sitting.game
        is_news = str(left.game) != str(game) and not left.game.tree.line()[-1].position.is_over
        return left.label if is_news else ""

    def on_resume(self) -> None:
        undo, tab = self._marks.get("undo"), self._marks.get("tab")
        self._session.resume(self._left, Undo(*undo) if undo else None)
        self._session.open_tab(tab if tab in self._tabs and self._session.host.resumes else "play")
        self._left = []

    def on_dismiss(self) -> None:
        """It is still listed in the File tab."""
        self._left, self._opened_with = [], None

    def keep(self) -> None:
        session = self._session
        try:
            session.sitting.keep_copy(session.host.store)
            if session.host.resumes or (session.sitting.contents != self._opened_with and not self.offer):
                games = [each.marks for each in (*session.earlier[-_MOST_EARLIER:], session.sitting)]
                self._bookmark.write({"games": games, "tab": session.state.tab, "undo": session.undo})
            fault = ""
        except (OSError, ValueError) as error:
            fault = say("No recovery copy could be kept, so save or download the game. {reason}", reason=error)
        if fault != self.fault:
            self.fault = fault
            session.host.redraw()
