"""Asking a bot for its turn in the readable engine."""

from random import Random

from kit.bots.players import Bot
from kit.games.game import as_turn
from kit.notation.turn_text import write_actions
from kit.rules.actions import Advance, Buy, Pass, Put, Turn
from kit.rules.citations import Rule
from kit.rules.errors import IllegalMove
from kit.rules.moves import Move
from kit.rules.position import Position
from kit.rules.turns import Outcome, play_turn
from kit.words.grammar import quoted
from kit.words.messages import say


class BotError(ValueError):
    """A bot raised an error or played illegally.

    Attributes
    ----------
    reason : str
        What the bot did.
    position : Position
        Where it happened. `kit.explore(error.position)` opens it.
    results : pandas.DataFrame or None
        From `kit.simulate`, the games that were finished.

    Examples
    --------
    >>> import kit
    >>> try:
    ...     kit.simulate([lambda view, rng: "pass", "greedy"], games=1, workers=1)
    ... except kit.BotError as error:
    ...     print(error.position.turn)
    blue
    """

    results: object = None

    def __init__(self, reason: str, position: Position) -> None:
        super().__init__(reason, position)
        self.reason = reason
        self.position = position

    def __str__(self) -> str:
        return f"{self.reason}\n\nThe position, which kit.parse reads:\n\n{self.position}"


def name_of(bot: Bot) -> str:
    function = getattr(bot, "func", bot)  # functools.partial
    return str(getattr(bot, "__name__", getattr(function, "__name__", type(bot).__name__)))


def ask(bot: Bot, position: Position, rng: Random, seed: int, drawn: int, *, name: str = "") -> tuple[Turn, Outcome]:
    """The bot's whole turn and its outcome. It is asked again after a purchase or a placement alone."""
    whole: Turn = ()
    so_far = Outcome(position, (), drawn)
    while not any(isinstance(action, Advance | Pass) for action in whole):
        position = so_far.position
        culprit = {"bot": name or name_of(bot), "player": position.player().label}
        try:
            answer = bot(position.view(), rng)
        except Exception as error:
            fault = f"{type(error).__name__}: {error}"
            reason = say("The bot {bot}, as {player}, raised {error}", error=fault, **culprit)
            raise BotError(reason, position) from error
        turn: Turn = ()
        try:
            turn = _turn_of(answer)
            outcome = play_turn(position, turn, seed, so_far.drawn)
        except (ValueError, TypeError, AttributeError) as error:
            said = quoted(write_actions(turn) if turn and isinstance(error, IllegalMove) else answer)
            reason = say("The bot {bot}, as {player}, answered {answer}.", answer=said, **culprit)
            raise BotError(f"{reason} {error}", position) from None
        whole += turn
        so_far = outcome._replace(events=so_far.events + outcome.events)
    return whole, so_far


def _turn_of(answer: object) -> Turn:
    if isinstance(answer, str | Move):
        turn = as_turn(answer)
    elif isinstance(answer, Buy | Put | Advance | Pass):
        turn = (answer,)
    elif isinstance(answer, tuple) and answer and all(isinstance(a, Buy | Put | Advance | Pass) for a in answer):
        turn = answer
    else:
        raise ValueError(say("A bot returns one of view.moves(), or a turn in notation such as 'A ring' or 'pass'."))
    if any(not isinstance(action, Put) and action.draws is not None for action in turn):
        raise IllegalMove(say("A bot may not choose the cards that it draws."), Rule.HIDDEN)
    return turn
