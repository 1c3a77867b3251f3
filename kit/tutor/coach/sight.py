"""What somebody watching the game can see."""

from collections.abc import Collection

from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import Position


def as_watched(position: Position, hidden: Collection[str] = ()) -> Position:
    """The position without its covered tiles, its deck and the hands of the `hidden` players."""
    seats = tuple(
        seat.replace(cards=(UNKNOWN_CARD,) * len(seat.cards)) if seat.colour in hidden else seat
        for seat in position.seats
    )
    return position.view().position.replace(seats=seats)
