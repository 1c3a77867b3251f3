"""Real positions to make puzzles from. The games are played at random, so no bot can change a seed's puzzle."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import Final

from kit.rules.actions import Action, Advance, Pass, Put, Turn
from kit.rules.chance import random_below
from kit.rules.dealing import deal
from kit.rules.path import ATLANTIS, MAINLAND, Path, Place
from kit.rules.pieces import BRIDGE, COLOURS, SHIP
from kit.rules.position import GONE, Player, Position
from kit.rules.settings import Rules
from kit.rules.turns import play_turn

# A stream of chance that the rules do not use.
_CHOICES: Final = 101
_MOST_TURNS = 300
_MOVES_WEIGHED = 6
# A piece in hand is placed in one turn out of this many. Ships go sooner, to give the others something to ride.
_PLACING_ODDS = {BRIDGE: 24, SHIP: 4}


@lru_cache(maxsize=64)
def random_game(expansions: tuple[str, ...], seed: int) -> tuple[Position, ...]:
    """The position before each turn."""
    rolls = count()

    def roll(bound: int) -> int:
        return random_below(bound, seed, _CHOICES, next(rolls))

    position, drawn = deal(COLOURS[: 3 + roll(2)], Rules(expansions=expansions), seed), 0
    positions = []
    for _ in range(_MOST_TURNS):
        positions.append(position)
        position, _, drawn = play_turn(position, _random_turn(position, roll), seed, drawn)
        if position.is_over:
            break
    return tuple(positions)


def _random_turn(position: Position, roll: Callable[[int], int]) -> Turn:
    actions: list[Action] = []
    # Pieces go in the far half, where they still matter late in the game.
    gaps = position.path.gaps_between(len(position.path) // 2, MAINLAND)
    for piece in position.player().pieces_in_hand:
        if len(gaps) > 2 and not roll(_PLACING_ODDS[piece]):
            actions.append(Put(piece, gaps[roll(len(gaps))].first))
    moves = (play_turn(position, tuple(actions)).position if actions else position).moves()
    if not moves:
        return *actions, Pass()
    # Like people, the players lean towards their hindmost figure and cheap moves. Otherwise they would end
    # penniless, with figures still on Atlantis.
    seat = position.player()
    move = min(
        (moves[roll(len(moves))] for _ in range(_MOVES_WEIGHED)),
        key=lambda move: position.path.number(seat.place_of(move.figure)) + 2 * move.owed,
    )
    return *actions, Advance(move.figure, move.cards)


def stretch(position: Position, colour: str, start: Place, end: Place) -> Position:
    """The path from one place to another, numbered afresh, with this player to play and nobody else's holdings.

    Figures before the stretch are shown on Atlantis, and those beyond it on the mainland.
    """
    first, last = max(1, position.path.number(start)), min(len(position.path), position.path.number(end))
    path = Path(position.path.stacks[first - 1 : last])

    def moved(place: Place) -> Place:
        number = position.path.number(place)
        return ATLANTIS if number < first else MAINLAND if number > last else number - first + 1

    def cut(seat: Player) -> Player:
        figures = tuple(map(moved, seat.figures))
        if set(figures) == {MAINLAND} != set(seat.figures):
            # Three figures home would say that the game is over.
            figures = (*figures[:-1], ATLANTIS)
        for piece in (BRIDGE, SHIP):
            berth = seat.berths(piece)[0]
            if isinstance(berth, int):
                seat = seat.with_berths(piece, [berth - first + 1 if path.gap_at(berth - first + 1) else GONE])
            elif seat.colour != colour:
                seat = seat.with_berths(piece, [])
        return (
            seat.replace(figures=figures)
            if seat.colour == colour
            else seat.replace(figures=figures, cards=(), tiles=())
        )

    return position.replace(path=path, seats=tuple(map(cut, position.seats)), turn=colour, bought=False)
