"""One thing to do with the game. A tab fills the side panel and may mark the board."""

from kit.graphs.options import spendable, spendable_kinds
from kit.rules.position import Player
from kit.telling.board import board_svg
from kit.telling.markup import Markup
from kit.telling.overlay import Overlay
from kit.telling.phrases import spendable_name
from kit.telling.routes import events_overlay
from kit.views.controls import NOTHING, button, quiet, row
from kit.views.explorer.session import Session
from kit.words.messages import say


class Tab:
    """Its `on_…` methods take the page's actions while it is open. A ValueError from one is shown to the user."""

    name = ""
    title = ""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.reset()

    def reset(self) -> None:
        """Called when the moment on the board changes: forget whatever belonged to the old one."""

    def update(self) -> None:
        """Called before each drawing, whichever tab is open."""

    def opened(self) -> None:
        """Called when this tab comes to the front."""

    def panel(self) -> Markup:
        """The side panel. With none, the picture takes its room."""
        return NOTHING

    def overlay(self) -> Overlay:
        return Overlay()

    def picture(self) -> Markup:
        return board_svg(self.session.position, self.overlay())

    def sentence(self) -> Markup:
        """What to say beneath the board in place of the turn, whichever tab is open."""
        return NOTHING

    def timer(self) -> Markup:
        """One that runs whichever tab is open."""
        return NOTHING

    def on_spend(self, piece: str) -> None:
        self.session.switch_spending(piece)


def last_turn_overlay(session: Session) -> Overlay:
    return events_overlay(session.events, whole_turn=session.state.step is None)


def spend_switches(session: Session, seat: Player) -> Markup:
    """A switch for each kind of piece that this player could spend."""
    switches = [
        button(
            name,
            f"spend {piece}",
            pressed=piece in session.picks.spend,
            title=say("Let routes spend the {piece}", piece=name),
        )
        for piece, name in ((piece, spendable_name(piece)) for piece in spendable_kinds(session.position.rules))
        if spendable(session.position, piece, seat.colour)
    ]
    return row(quiet(say("Spend:")), *switches) if switches else NOTHING


def hand_over_button(session: Session) -> Markup:
    """The only way that a hidden hand comes to be shown."""
    seat = session.position.player()
    show = button(
        say("I am {player}: show my hand", player=seat.label), f"hand_over {seat.colour}", main=True, key="s", title="S"
    )
    return row(show) if session.awaits_hand_over else NOTHING
