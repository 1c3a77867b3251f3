"""One thing to do with the game. A tab fills the side panel and may mark the board."""

from kit.graphs.building import SPENDABLE, spendable
from kit.rules.position import Player
from kit.telling.board import board_svg
from kit.telling.overlay import Overlay
from kit.views.explorer.session import Desk
from kit.views.plain_controls import button, row


class Tab:
    """Its `on_…` methods take the page's actions while it is open. A ValueError from one is shown to the user."""

    name = ""
    title = ""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.reset()

    def reset(self) -> None:
        """Called when the game's position changes: forget whatever belonged to the old one."""

    def changed(self) -> None:
        """Called after every change to the game, whether or not the position changed."""

    def opened(self) -> None:
        """Called when the user switches to this tab."""

    def panel(self) -> str:
        """HTML for the side panel, which is 300 pixels wide and scrolls. With none, the picture takes its room."""
        return ""

    def overlay(self) -> Overlay:
        return Overlay()

    def picture(self) -> str:
        return board_svg(self.desk.position, self.overlay())

    def background(self) -> str:
        """Hidden HTML, such as a timer, that is on the page even while another tab is open."""
        return ""

    def on_spend(self, piece: str) -> None:
        self.desk.spend = tuple(each for each in SPENDABLE if (each in self.desk.spend) != (each == piece))


def spend_switches(desk: Desk, seat: Player) -> str:
    """A switch for each kind of piece that this player could spend."""
    switches = [
        button(piece, f"spend {piece}", pressed=piece in desk.spend, title=f"Let routes spend the {piece}")
        for piece in SPENDABLE
        if spendable(seat, piece)
    ]
    return row('<span class="ak-quiet">Spend:</span>', *switches) if switches else ""
