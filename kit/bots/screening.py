"""Every way to spend a piece or a wing in this turn, ranked by the expert's network before any is played out."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final

from kit.bots.candidates import best_moves, candidate_turns, flights, is_switched_on, own_turn
from kit.bots.encoding import plans_of, tables_of
from kit.bots.engine import judge
from kit.bots.greedy import EXPERT, CompiledBot
from kit.rules.actions import Advance, Pass, Put, Turn
from kit.rules.errors import IllegalMove
from kit.rules.moves import routes, space_to_take
from kit.rules.path import MAINLAND, Place
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.rules.turns import play_turn
from kit.rules.view import View

_PLAYED_OUT: Final = 12
_MOVES_EACH: Final = 2


def screened_turns(view: View, *, own_bot: CompiledBot = EXPERT, moves_each: int = 1) -> Iterator[Turn]:
    """Legal whole turns, the expert's favourite first: for each way of spending, the move that goes best with it.

    The ways of spending are nothing, one piece in one gap, and wings. A piece is placed before a move that crosses its
    gap or ends the game, and after any other move, when the player has seen what that uncovers.
    """
    position = view.position
    turns = [turn for turn in _every_turn(view) if is_switched_on(turn, own_bot)]
    worths = judge(tables_of(position), own_bot.record, plans_of(position, turns))
    found: Counter[object] = Counter()
    for _, turn in sorted(zip(worths, turns, strict=True), key=lambda pair: -pair[0]):
        spending = _spending(turn)
        if found[spending] < moves_each:
            with suppress(IllegalMove):
                play_turn(position, turn)
                found[spending] += 1
                yield turn


def likely_turns(view: View, *, moves: int, own_bot: CompiledBot = EXPERT) -> list[Turn]:
    """The turns worth playing out: `candidate_turns`, and the placements and flights that screen best."""
    screened = screened_turns(view, own_bot=own_bot, moves_each=_MOVES_EACH)
    spending = list(islice((turn for turn in screened if any(_spending(turn))), _PLAYED_OUT))
    turns = [*candidate_turns(view, moves=moves, own_bot=own_bot), *spending, *_spending_more(view, spending, own_bot)]
    return list(dict.fromkeys(turns))


def _spending_more(view: View, turns: list[Turn], bot: CompiledBot) -> Iterator[Turn]:
    """Each of their placements made first, if the bot then goes on to place another piece or to fly."""
    for put in dict.fromkeys(action for turn in turns for action in turn if isinstance(action, Put)):
        if view.position.path.gap_at(put.space):
            rest = own_turn(View(view.player, play_turn(view.position, (put,)).position), bot)
            if any(_spending(rest)):
                yield put, *rest


def _spending(turn: Turn) -> tuple[object, ...]:
    """The turn without its figure and cards."""
    return tuple(action if isinstance(action, Put) else getattr(action, "choices", ()) for action in turn)


def _every_turn(view: View) -> Iterator[Turn]:
    """Some cannot be paid for, or put a piece where the move leaves no gap."""
    position, gaps = view.position, view.position.path.gaps
    pieces, legal = dict.fromkeys(view.me.pieces_in_hand), best_moves(view)
    if not legal:
        yield (Pass(),)
        yield from ((Put(piece, gap.first), Pass()) for piece in pieces for gap in gaps)
    for (origin, destination), move in (_routes(position) | legal).items():
        crossed = position.path.gaps_between(origin, destination)
        ends = destination == MAINLAND and view.me.figures_home == len(FIGURES) - 1
        yield from ((Put(piece, gap.first), move) for piece in pieces for gap in (gaps if ends else crossed))
        yield from flights(position, move, each_gap=True)
        if (origin, destination) in legal:
            yield (move,)
            spaces = [gap.first for gap in gaps if gap not in crossed] + _opened(position, move, destination)
            yield from ((move, Put(piece, space)) for piece in pieces for space in spaces if not ends)


def _routes(position: Position) -> dict[tuple[Place, Place], Advance]:
    """From each figure's place to each that its cards reach, the move with the fewest cards, paid for or not."""
    seat, found = position.player(), {}
    for origin in dict.fromkeys(seat.figures):
        reached = routes(position, origin, seat.cards, position.occupied) if origin != MAINLAND else ()
        for cards, stops in sorted(reached, key=lambda route: -len(route.cards)):
            found[origin, stops[-1]] = Advance(FIGURES[seat.figures.index(origin)], cards)
    return found


def _opened(position: Position, move: Advance, destination: Place) -> list[int]:
    """The space that the move leaves as water, if any."""
    space = space_to_take(position.with_player(position.player().with_figure(move.figure, destination)), destination)
    return [space] if space and len(position.path.stack(space)) == 1 else []
