"""Putting a space into the path or taking one out. Whatever is further on moves with its tile."""

from collections.abc import Callable

from kit.rules.errors import NotationError
from kit.rules.invariants import MAX_SPACES
from kit.rules.path import Path, Stack
from kit.rules.position import Position
from kit.words.messages import say

Renumbering = Callable[[int], int]


def with_space_inserted(position: Position, space: int) -> Position:
    """With water there. Water at the far end makes room, so a table that is still being entered keeps its length."""
    stacks = position.path.stacks
    longer = (*stacks[: space - 1], (), *stacks[space - 1 :])
    if len(stacks) == MAX_SPACES and stacks[-1]:
        raise NotationError(say("The path is as long as a path may be. Remove a space first."))
    return _renumbered(position, longer if stacks[-1] else longer[:-1], lambda each: each + (each >= space))


def with_space_removed(position: Position, space: int) -> Position:
    """A path of a new deal's length keeps it, with water at the far end."""
    stacks = position.path.stacks
    if space in position.occupied:
        raise NotationError(say("A figure stands on space {space}. Move it first.", space=space), space=space)
    shorter = (*stacks[: space - 1], *stacks[space:])
    if len(stacks) in (1, len(position.rules.layout)):
        shorter += ((),)
    # A piece on that very space stays in what is left of its gap.
    first_moved = space if space > 1 and not stacks[space - 2] else space + 1
    return _renumbered(position, shorter, lambda each: each - (each >= first_moved))


def _renumbered(position: Position, stacks: tuple[Stack, ...], renumber: Renumbering) -> Position:
    seats = []
    for seat in position.seats:
        for piece in dict(seat.placed):
            berths = [renumber(each) if isinstance(each, int) else each for each in seat.berths(piece)]
            seat = seat.with_berths(piece, berths)
        figures = tuple(renumber(each) if isinstance(each, int) else each for each in seat.figures)
        seats.append(seat.replace(figures=figures))
    return position.replace(path=Path(stacks), seats=tuple(seats))


def renumbering(old: Path, new: Path) -> Renumbering:
    """Where each space has gone, if the new path is the old with one space more or less. Otherwise none has moved."""
    before, after = (path.stacks[: max(path.land, default=0)] for path in (old, new))
    same = next(
        (index for index, pair in enumerate(zip(before, after, strict=False)) if pair[0] != pair[1]), MAX_SPACES
    )
    if before[same:] == after[same + 1 :]:
        return lambda space: space + (space > same)
    if before[same + 1 :] == after[same:]:
        return lambda space: space - (space > same + 1)
    return lambda space: space
