"""What every view is: state, a drawing of it as HTML, and a method for each action.

An element takes part through its attributes; `controls` writes the usual ones.

- `data-act="pick A"`: a click, Enter or Space calls `on_pick("A")`. A double click or a held key does so once,
  unless the element has `data-repeat`.
- `data-hover`: likewise for pointing or focus. `data-leave`, on a container, for the pointer leaving it.
- `data-change="seed"`: a changed field calls `on_seed(value)`, and a chosen file `on_seed(name, data)`.
  Several files come as their names, one a line, and then each one's data.
  With `data-live` it does so while the user types or drags.
- `data-key="ArrowRight"`: that key presses this element. `data-tick="800"`: so does that many ms passing.
- `data-follow`, on a list that scrolls: keeps its pressed button in view.
- `data-room`, which `rooms.fitted` writes: the browser measures this box, and its board is wound to fit.
- `data-copy="text"`: a click copies that text. `data-largest`, on a file's field, raises its limit of 1 MB.
- `data-address`, in the app: what the browser's address bar should hold. Back, Forward and links call `on_visit(url)`.
"""

from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple

from kit.games.game import Game
from kit.telling.markup import Markup
from kit.views.host import Host
from kit.views.links import Fields


class SharedGame(NamedTuple):
    """A game that a link can carry, its whole text, and the players whose hands are hidden on the page.

    A page that shows one table, and writes more than the game, gives `written`. It is told whether to leave out hands.
    """

    game: Game
    notation: str
    hidden: frozenset[str]
    written: Callable[[bool], str] | None = None


class Page:
    """A ValueError or OSError from an action becomes `complaint`, which `render` should show."""

    # Stylesheets in this folder, beside the one that all pages share.
    styles: ClassVar[tuple[str, ...]] = ()

    def __init__(self, host: Host) -> None:
        self.host = host
        self.complaint = ""

    def render(self) -> Markup:
        """The whole page. Drawing changes nothing."""
        raise NotImplementedError

    def still(self) -> Markup:
        """What stands in for the page where no Python runs."""
        raise NotImplementedError

    def handlers(self) -> Iterable[object]:
        """The objects whose `on_…` methods take actions, in order of precedence."""
        return (self,)

    def update(self) -> None:
        """Called before each drawing, to bring the parts of the page into line with each other."""

    def address(self) -> Fields:
        """Where in the page the user is, briefly. Each change is a step for the browser's Back button."""
        return {}

    def link_fields(self) -> Fields:
        """What a link for someone else holds."""
        return self.address()

    def shared_game(self) -> SharedGame | None:
        """If there is one, a link carries it in place of the address, as the field that `notation_in` reads."""
        return None

    def visit(self, fields: Fields) -> None:
        """Go where an address or a link leads, losing nothing. Anyone may have written the fields."""

    def keep(self) -> None:
        """Called once a drawing has been sent, to store what should outlive the page."""
