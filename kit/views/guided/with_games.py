"""A lesson in a notebook, with the games that it leads into."""

from kit.views.beside_a_game import BesideAGame
from kit.views.guided.full_games import full_game
from kit.views.guided.page import GuidedGame
from kit.views.lessons.layout import STYLES
from kit.views.lessons.lesson_page import LessonPage
from kit.views.links import read_fragment
from kit.words.messages import mark


class WithGames(BesideAGame[LessonPage]):
    styles = (*STYLES, *GuidedGame.styles)
    way_back = "lesson", mark("The lesson")
    _guided: GuidedGame | None = None

    def on_open_link(self, fragment: str) -> None:
        """As the app would."""
        fields = read_fragment(fragment)
        if fields["page"] == "play":
            self._start(full_game(fields["expansions"]))
        else:
            self._shown = self._game_page = self._guided = self._guided or GuidedGame(self.host, self._start)
            self._guided.visit(fields)
