"""Bots at the table: who plays each seat, and a bot's turn from thinking to telling."""

from typing import Final

from kit.coach.levels import opponent_turn
from kit.games.node import Node
from kit.games.tree import LEVELS
from kit.rules.actions import Turn
from kit.telling.holdings import figure_chip
from kit.telling.markup import text
from kit.views.explorer.session import PERSON, Desk
from kit.views.explorer.stepper import BOT_PACE
from kit.views.host import POLL_MILLISECONDS, Job, waiting_words
from kit.views.plain_controls import button, paragraph, row, select, timer

SEAT_CHOICES: Final = {PERSON: "Person", **{level: f"{level.capitalize()} bot" for level in LEVELS}}
_OWN: Final = {"own": "Your bot"}


def seat_menu(action: str, colour: str, label: str, player: object) -> str:
    choices, chosen = (SEAT_CHOICES, player) if isinstance(player, str) else (SEAT_CHOICES | _OWN, "own")
    menu = select(f"{action} {colour}", choices, chosen, f"Who plays {label}")
    return f'<label title="Who plays {text(label)}">{figure_chip(colour, "A")}{menu}</label>'


def seating(desk: Desk) -> str:
    """A menu for each seat of the game on the board."""
    seats = desk.game.position.seats
    menus = (seat_menu("seat", seat.colour, seat.label, desk.bots.get(seat.colour, PERSON)) for seat in seats)
    return f'<div class="ak-seats">{"".join(menus)}</div>'


class Opponents:
    """Only the page's timer starts a bot or plays its turn, so a page that nobody has open plays nothing."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._warming: Job[None] | None = None
        self._job: Job[Turn] | None = None
        self.reset()

    def reset(self) -> None:
        """The position has changed, so whatever a bot was thinking about the old one is dropped."""
        if self._job:
            self._job.cancel()
        self._job = None
        self._failure = ""
        # A bot plays from an earlier position only when it is asked to.
        self._invited = False
        self._telling: Node | None = None

    @property
    def labels(self) -> tuple[tuple[str, str], ...]:
        bots = self.desk.bots.items()
        return tuple((colour, f"{level} bot" if isinstance(level, str) else "your bot") for colour, level in bots)

    @property
    def has_the_turn(self) -> bool:
        return self.desk.bot_to_play and not self.desk.mid_turn

    @property
    def _is_due(self) -> bool:
        return self.has_the_turn and (self._invited or not self.desk.node.children) and not self._failure

    @property
    def _has_been_told(self) -> bool:
        return self._telling is self.desk.node and self.desk.step is not None and not self.desk.mid_turn

    def seat(self, colour: str, player: str) -> None:
        if player not in _OWN:
            desk = self.desk
            desk.seat(colour, player)
            desk.figure, desk.target, desk.peeking = None, None, False
            self.reset()

    def on_bot_play(self) -> None:
        self.reset()
        self._invited = True

    def on_bot_tick(self) -> None:
        desk, game = self.desk, self.desk.game
        self._warming = self._warming or self.desk.host.start(lambda _: None)
        if self._has_been_told:
            desk.step = self._telling = None
        elif self._is_due and self._job is None:
            question = desk.bots[game.position.turn], game.position, game.seed, desk.node.drawn
            self._job = self.desk.host.start(lambda _: opponent_turn(*question))
        elif self._is_due and self._job and self._job.poll():
            self._failure = self._job.error
            if self._job.result:
                self._play(self._job.result)

    def _play(self, turn: Turn) -> None:
        desk = self.desk
        try:
            desk.game.play(turn)
        except ValueError as error:
            self._failure = str(error)
        else:
            desk.step, desk.autoplay, self._telling = 0, True, desk.node

    def background(self) -> str:
        if self._has_been_told:
            return timer("bot_tick", BOT_PACE)
        return timer("bot_tick", POLL_MILLISECONDS) if self._is_due or (self.desk.bots and not self._warming) else ""

    def panel(self) -> str:
        """What the Play tab shows on a bot's turn."""
        name = self.desk.game.position.player().label
        if self._is_due:
            status = paragraph(waiting_words(self.desk.host, f"{name} is thinking…")) + "<progress></progress>"
        else:
            past = "This turn has been played. Step on to see it, or start a variation from here."
            status = paragraph(self._failure, "bad") if self._failure else paragraph(past)
            status += row(button(f"Let {text(name)} play", "bot_play", main=True))
        who = f'<div class="ak-foot"><h4>Who plays</h4>{seating(self.desk)}</div>'
        return f'<h3>{text(name)} to play</h3><div class="ak-scroll">{status}</div>{who}'
