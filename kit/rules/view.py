"""What one player may know (ruling 13)."""

from collections.abc import Collection
from dataclasses import dataclass

from kit.rules.moves import Move
from kit.rules.pieces import UNKNOWN_CARD, face_down
from kit.rules.position import Player, Position


@dataclass(frozen=True)
class View:
    """The table from one seat, as a bot is given it. Get one from `position.view(player)`.

    Attributes
    ----------
    player : str
        Whose view it is.
    position : Position
        Covered tiles, the deck and the other hands are unknown in it: only their sizes are left.
    me
        That player's figures, cards, tiles and pieces, as from `position.player()`.

    Examples
    --------
    >>> import kit
    >>> view = kit.new_game(seed=1).position.view("white")
    >>> len(view.me.cards), view.position.player("blue").cards
    (5, ('?', '?', '?', '?'))
    """

    player: str
    position: Position

    @property
    def me(self) -> Player:
        return self.position.player(self.player)

    def moves(self) -> list[Move]:
        """This player's legal moves.

        Returns
        -------
        list of Move
            As from `position.moves()`; empty when it is another's turn.

        Examples
        --------
        >>> import kit
        >>> kit.example("ships").position.view("white").moves()
        []
        """
        return self.position.moves() if self.position.turn == self.player else []

    def __str__(self) -> str:
        return str(self.position)

    def _repr_html_(self) -> str:
        return self.position._repr_html_()


def view_of(position: Position, colour: str) -> View:
    hidden = position.opponents(colour)
    if position.is_followed:
        # What is known of a partly unknown hand was seen at the table, such as a card that paid a fare.
        hidden = tuple(each for each in hidden if UNKNOWN_CARD not in position.player(each).cards)
    return View(colour, as_watched(position, hidden))


def as_watched(position: Position, hidden: Collection[str] = ()) -> Position:
    """The position without its covered tiles, its deck and the hands of the `hidden` players."""
    seats = [seat.replace(cards=face_down(seat.cards)) if seat.colour in hidden else seat for seat in position.seats]
    return position.replace(path=position.path.seen_from_above(), seats=tuple(seats), deck=face_down(position.deck))
