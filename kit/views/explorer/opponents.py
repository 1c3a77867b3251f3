"""Bots at the table: who plays each seat, and a bot's turn from thinking to telling."""

from functools import partial
from typing import Any, Final

from kit.coach.levels import opponent_turn
from kit.games.node import Node
from kit.rules.actions import Turn
from kit.telling.holdings import figure_chip
from kit.telling.markup import Markup, html
from kit.views.controls import NOTHING, box, heading, paragraph, select, timer
from kit.views.explorer.hand_panel import Stage, main_button
from kit.views.explorer.session import PERSON, Session
from kit.views.explorer.stepper import BOT_PACE
from kit.views.host import POLL_MILLISECONDS, Job, Report, waiting_words
from kit.words.messages import mark, say

SEAT_CHOICES: Final = {
    PERSON: mark("Person"),
    "easy": mark("Easy bot"),
    "medium": mark("Medium bot"),
    "hard": mark("Hard bot"),
}
_OWN: Final = {"own": mark("Your bot")}


def _warm_up(report: Report) -> None:
    """Any job first loads the playouts."""


def _think(question: tuple[Any, ...], report: Report) -> Turn:
    return opponent_turn(*question)


def seat_menu(action: str, colour: str, label: str, player: object) -> Markup:
    choices, chosen = (SEAT_CHOICES, player) if isinstance(player, str) else (SEAT_CHOICES | _OWN, "own")
    question = say("Who plays {player}", player=label)
    menu = select(f"{action} {colour}", {key: say(words) for key, words in choices.items()}, chosen, question)
    return html('<label title="{}">{}{}</label>', question, figure_chip(colour, "A"), menu)


def seating(session: Session) -> Markup:
    """A menu for each seat of the game on the board."""
    seats, bots = session.position.seats, session.bots
    return box(
        "ak-seats", *(seat_menu("seat", seat.colour, seat.label, bots.get(seat.colour, PERSON)) for seat in seats)
    )


class Opponents:
    """Only the page's timer starts a bot or plays its turn, so a page that nobody has open plays nothing."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._warming: Job[None] | None = None
        self._job: Job[Turn] | None = None
        self._telling: Node | None = None
        self._start_afresh()

    def _start_afresh(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._failure = None, ""
        self._question = self.session.node, self.session.node.position, self.session.bots
        # A bot plays from an earlier position only when it is asked to.
        self._invited = False

    def update(self) -> None:
        """Whatever a bot was thinking about another position is dropped."""
        if self._question != (self.session.node, self.session.node.position, self.session.bots):
            self._start_afresh()

    @property
    def labels(self) -> tuple[tuple[str, str], ...]:
        return tuple(
            (colour, say(SEAT_CHOICES[level] if isinstance(level, str) else _OWN["own"]).lower())
            for colour, level in self.session.bots.items()
        )

    @property
    def has_the_turn(self) -> bool:
        return self.session.bot_to_play and not self.session.mid_turn

    @property
    def _is_due(self) -> bool:
        return self.has_the_turn and (self._invited or not self.session.node.children) and not self._failure

    @property
    def _has_been_told(self) -> bool:
        """Leaving the last step would drop a figure that the next player has chosen already."""
        session, state = self.session, self.session.state
        return self._telling is session.node and state.step is not None and not (session.mid_turn or state.picks.figure)

    def on_seat(self, colour: str, player: str) -> None:
        if player not in _OWN:
            self.session.seat(colour, player)

    def on_bot_play(self) -> None:
        self._start_afresh()
        self._invited = True

    def on_bot_tick(self) -> None:
        session, node = self.session, self.session.node
        self._warming = self._warming or session.host.start(_warm_up)
        if self._has_been_told:
            session.show_step(None)
            self._telling = None
        elif self._is_due and self._job is None:
            question = session.bots[node.position.turn], node.position, session.sitting.game.seed, node.drawn
            self._job = session.host.start(partial(_think, question))
        elif self._is_due and self._job and self._job.poll():
            self._failure = self._job.error
            if self._job.result:
                self._play(self._job.result)

    def _play(self, turn: Turn) -> None:
        try:
            self.session.play(turn)
        except ValueError as error:
            self._failure = str(error)
        else:
            self.session.show_step(0)
            self.session.set_autoplay(True)
            self._telling = self.session.node

    def timer(self) -> Markup:
        if self._has_been_told:
            return timer("bot_tick", BOT_PACE)
        is_needed = self._is_due or (self.session.bots and not self._warming)
        return timer("bot_tick", POLL_MILLISECONDS) if is_needed else NOTHING

    def stage(self) -> Stage:
        """What the Play tab shows on a bot's turn."""
        name, main = self.session.position.player().label, NOTHING
        if self._is_due:
            status = paragraph(waiting_words(self.session.host, say("{player} is thinking…", player=name)))
            status += html('<progress aria-label="{}"></progress>', say("Progress"))
        else:
            past = say("This turn has been played. Step on to see it, or start a variation from here.")
            status = paragraph(self._failure, "bad") if self._failure else paragraph(past)
            main = main_button(say("Let {player} play", player=name), "bot_play")
        seats = heading(say("Who plays"), 4) + seating(self.session)
        return Stage(say("{player} to play", player=name), status, main, details=seats)
