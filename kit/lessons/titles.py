"""What the app calls each lesson and guided game. Its menu and start page can import this and nothing more."""

from typing import Final

from kit.words.messages import mark

LESSON_TITLES: Final = {
    "base": mark("Learn the game", "a page"),
    "ships": mark("Ships", "a page"),
    "icarus": mark("Icarus", "a page"),
    "graph": mark("The graph", "a page"),
}
GUIDE_TITLES: Final = {
    "base": mark("Your first game"),
    "ships": mark("First game with Ships"),
    "icarus": mark("First game with Icarus"),
}
SUBJECT: Final = mark("Learn, play and analyse Atlantis, Leo Colovini's board game, with Ships and Icarus.")
