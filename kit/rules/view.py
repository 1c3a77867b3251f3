"""What one player may know (ruling 13)."""

from collections.abc import Collection
from dataclasses import dataclass

from kit.rules.moves import Move
from kit.rules.pieces import UNKNOWN_CARD, Cards
from kit.rules.position import Player, Position


@dataclass(frozen=True)
class View:
    """The table from one seat.

    In `.position`, covered tiles, the deck and the other hands are unknown: only their sizes are left.
    """

    player: str
    position: Position

    @property
    def me(self) -> Player:
        return self.position.player(self.player)

    def moves(self) -> list[Move]:
        """This player's legal moves; none when it is another's turn."""
        return self.position.moves() if self.position.turn == self.player else []

    def __str__(self) -> str:
        return str(self.position)

    def _repr_html_(self) -> str:
        return self.position._repr_html_()


def view_of(position: Position, colour: str) -> View:
    seats = tuple(
        seat if seat.colour == colour else seat.replace(cards=_face_down(seat.cards)) for seat in position.seats
    )
    return View(
        colour, position.replace(path=position.path.seen_from_above(), seats=seats, deck=_face_down(position.deck))
    )


def _face_down(cards: Cards) -> Cards:
    return (UNKNOWN_CARD,) * len(cards)


def as_watched(position: Position, hidden: Collection[str] = ()) -> Position:
    """The position without its covered tiles, its deck and the hands of the `hidden` players."""
    seats = tuple(
        seat.replace(cards=(UNKNOWN_CARD,) * len(seat.cards)) if seat.colour in hidden else seat
        for seat in position.seats
    )
    return position.view().position.replace(seats=seats)
