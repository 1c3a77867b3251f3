"""A user's own turns, made ready for the coach to price."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from kit.games.game import as_turn
from kit.notation.turn_text import write_actions
from kit.rules.actions import Action, Advance, Buy, Put, Turn
from kit.rules.errors import IllegalMove, NotationError
from kit.rules.moves import Move
from kit.rules.turns import play_turn
from kit.rules.view import View
from kit.words.grammar import quoted

Idea: TypeAlias = str | Move | Turn

MOST_IDEAS: Final = 20


def choices_alone(turn: Turn) -> Turn:
    """Without the draws and the uncovered tile that it names, since nobody chooses those."""
    undrawn = (action if isinstance(action, Put) else action._replace(draws=None) for action in turn)
    return tuple(action._replace(reveals=None) if isinstance(action, Advance) else action for action in undrawn)


def listed_ideas(turns: Idea | Iterable[Idea]) -> list[Idea]:
    """One turn stands for a list of one."""
    is_actions = isinstance(turns, tuple) and turns and all(isinstance(each, Action) for each in turns)
    if isinstance(turns, str | Move) or is_actions:
        return [turns]  # type: ignore[list-item]
    if not isinstance(turns, Iterable):
        raise TypeError(f"turns is a list of turns, such as ['A ring', 'bridge 9, B flag'], not {quoted(turns)}.")
    ideas = [idea for idea, _ in zip(turns, range(MOST_IDEAS + 1), strict=False)]
    if len(ideas) > MOST_IDEAS:
        raise ValueError(f"A hint prices up to {MOST_IDEAS} turns of your own. Give fewer.")
    return ideas  # type: ignore[return-value]


def playable(view: View, idea: Idea) -> Turn:
    """The idea as a legal turn. A placement alone is given the move that `expert` would make after it."""
    from kit.bots.candidates import own_turn
    from kit.bots.encoding import opening_of
    from kit.bots.greedy import EXPERT

    try:
        turn = choices_alone(as_turn(idea, view.position))
        if isinstance(turn[0], Buy):
            opening_of(view.position, turn)  # It refuses a move that needs the cards bought.
        after = play_turn(view.position, turn).position
    except (IllegalMove, NotationError) as error:
        error.reason = f"{quoted(as_written(idea))}: {error.reason}"
        raise
    if all(isinstance(action, Put) for action in turn):
        turn += own_turn(View(view.player, after), EXPERT)
    return turn


def as_written(idea: Idea) -> str:
    return write_actions(idea) if isinstance(idea, tuple) else str(idea)
