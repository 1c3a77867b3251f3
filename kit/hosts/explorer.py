"""The explorer as an ipywidget. Its traits read the session, which has already taken out whatever is hidden."""

from dataclasses import replace

from kit.games.game import Game
from kit.graphs.cheapest import cheapest_crossing
from kit.graphs.plans import Plan
from kit.hosts.traits import PageTrait
from kit.hosts.widget import PageWidget
from kit.rules.path import MAINLAND, Place
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.views.explorer.selection import Selection
from kit.views.explorer.shell import Explorer
from kit.words.arguments import one_of, whole_number


def _go_to(page: Explorer, turn: object) -> None:
    page.stepper.on_slide(str(whole_number(turn, "turn_number", 0, page.session.line()[-1].turn_number)))


def _figure(page: Explorer) -> str | None:
    if page.session.picks.figure is None:
        return None
    colour, letter = page.session.picks.figure
    return letter if colour == page.session.position.turn else f"{colour} {letter}"


def _pick_figure(page: Explorer, name: object) -> None:
    """The destination stays if it lies ahead of this figure too."""
    session, position = page.session, page.session.node.position
    if name is None:
        session.choose(None)
        return
    colour, _, letter = str(name).strip().rpartition(" ")
    seat, letter = position.player(colour or None), one_of(letter, "a figure", FIGURES)
    if seat.place_of(letter) == MAINLAND:
        raise ValueError(f"{seat.label}'s {letter} is already on the mainland. Pick another figure.")
    if session.mid_turn:
        session.stand_still()
    target = session.picks.target
    session.choose(
        (seat.colour, letter), target if target in position.path.places_after(seat.place_of(letter)) else None
    )


def _pick_destination(page: Explorer, place: Place | None) -> None:
    session, figure = page.session, page.session.picks.figure
    if figure is None:
        raise ValueError('A destination is a figure\'s. Pick one first, as in explorer.figure = "A".')
    if place is not None:
        place = cheapest_crossing(session.position, figure[1], to=place, player=figure[0]).to
        if place == session.position.player(figure[0]).place_of(figure[1]):
            raise ValueError(f"{figure[1]} is there already. Pick a place ahead of it.")
    session.choose(figure, place)


def _plan(page: Explorer) -> Plan | None:
    """A move's own plan knows the covered tiles, which the screen may be hiding."""
    session = page.session
    plan = None if session.picks.target is None else Selection(session).plan_to(session.picks.target)
    return replace(plan, position=session.position) if plan and session.hidden else plan


class ExplorerWidget(PageWidget[Explorer]):
    """The explorer, as `kit.explore` returns it. Its traits follow both clicks and changes to its game.

    A bad value raises ValueError and changes nothing. Like the screen, no trait holds a hidden hand.

    Attributes
    ----------
    turn_number : int
        The turn on the board, from 0, as the stepper counts.
    figure : str or None
        The figure picked: "A", "B" or "C" for the player to move, or "white B" for another's. Each turn clears it.
    destination : int, "mainland" or None
        The place picked for that figure.
    position : Position
        What the board shows. Read-only.
    plan : Plan or None
        The crossing to the destination. Read-only.
    game : Game
        The game that you passed, secrets and all. It is no trait.
    """

    turn_number: PageTrait[int] = PageTrait(lambda page: page.session.node.turn_number, _go_to)
    position: PageTrait[Position] = PageTrait(lambda page: page.session.position)
    figure = PageTrait(_figure, _pick_figure)
    destination: PageTrait[Place | None] = PageTrait(lambda page: page.session.picks.target, _pick_destination)
    plan = PageTrait(_plan)

    @property
    def game(self) -> Game:
        """The game on the board. Changing it in a cell changes the board, and the other way round."""
        return self.page.game
