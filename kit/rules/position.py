"""A position: everything on the table at one moment, as an immutable value."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final, Protocol, Self

from kit import _display
from kit.rules.path import ATLANTIS, MAINLAND, Path, Place
from kit.rules.pieces import BRIDGE, FIGURES, SHIP, UNKNOWN_CARD, UNKNOWN_TILE, Cards, Tile
from kit.rules.settings import Rules
from kit.words.arguments import one_of, unknown_word

if TYPE_CHECKING:
    from kit.rules.moves import Move
    from kit.rules.view import View

OVER: Final = "over"
IN_HAND: Final = "in hand"
GONE: Final = "gone"
_ENDS: Final = frozenset((ATLANTIS, MAINLAND))

# Where a bridge or ship is: a water space, IN_HAND or GONE.
Berth = int | str

_set_attribute = object.__setattr__


class _Value:
    def replace(self, **changes: Any) -> Self:
        """A copy with these fields changed. A name that is no field is a TypeError; the values are not checked."""
        # Every event copies a position, and dataclasses.replace takes several times as long as this.
        old = self.__dict__
        new = old | changes
        if len(new) != len(old):
            stranger = next(name for name in changes if name not in old)
            raise TypeError(unknown_word(stranger, f"a field of a {type(self).__name__.lower()}", old))
        copy = object.__new__(type(self))
        _set_attribute(copy, "__dict__", new)
        return copy


@dataclass(frozen=True)
class Player(_Value):
    """What one player has. Cards and tiles are kept sorted. Without Ships the ship is GONE."""

    colour: str
    figures: tuple[Place, ...] = (ATLANTIS,) * 3
    cards: Cards = ()
    tiles: tuple[Tile, ...] = ()
    bridge: Berth = IN_HAND
    ship: Berth = GONE
    debt: int = 0
    name: str = ""

    @property
    def label(self) -> str:
        """What the player is called in a sentence. It may be a user's text, so escape it in markup."""
        return self.name or self.colour.capitalize()

    @property
    def points(self) -> int:
        return sum([tile.value for tile in self.tiles]) + len(self.cards)

    @property
    def score(self) -> int:
        return self.points - self.debt

    @property
    def wings(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if tile.is_wing)

    @property
    def figures_home(self) -> int:
        return self.figures.count(MAINLAND)

    @property
    def pieces_in_hand(self) -> tuple[str, ...]:
        return tuple(piece for piece in (BRIDGE, SHIP) if self.berth(piece) == IN_HAND)

    def berth(self, piece: str) -> Berth:
        return self.bridge if piece == BRIDGE else self.ship

    def place_of(self, figure: str) -> Place:
        return self.figures[FIGURES.index(figure)]

    def with_figure(self, figure: str, place: Place, **changes: Any) -> "Player":
        figures = list(self.figures)
        figures[FIGURES.index(figure)] = place
        return self.replace(figures=tuple(figures), **changes)


@dataclass(frozen=True, repr=False)
class Position(_Value):
    """`str(position)` is its notation, and in a notebook it draws itself."""

    path: Path
    seats: tuple[Player, ...]
    turn: str
    deck: Cards
    discards: Cards = ()
    bought: bool = False
    rules: Rules = field(default_factory=Rules)
    title: str = ""

    @property
    def players(self) -> tuple[str, ...]:
        """The players' colours, in turn order."""
        return tuple([seat.colour for seat in self.seats])

    @property
    def is_over(self) -> bool:
        return self.turn == OVER

    @property
    def occupied(self) -> set[Place]:
        """The spaces where a figure stands."""
        places: set[Place] = set()
        for seat in self.seats:
            places.update(seat.figures)
        return places - _ENDS

    @property
    def has_unknowns(self) -> bool:
        piles = (self.deck, self.discards, *(seat.cards for seat in self.seats))
        # Piles are sorted, and the unknown card sorts before every item.
        return any(pile[:1] == (UNKNOWN_CARD,) for pile in piles) or any(
            UNKNOWN_TILE in stack for stack in self.path.stacks
        )

    def player(self, colour: str | None = None) -> Player:
        """That player's things; by default the player whose turn it is (the first, once the game is over)."""
        wanted = self.turn if colour is None else colour
        for seat in self.seats:
            if seat.colour == wanted:
                return seat
        if colour is None:
            return self.seats[0]
        return self.player(one_of(colour, "a player in this game", self.players))

    def opponents(self, colour: str) -> tuple[str, ...]:
        """The other players, from the next in turn order round the table."""
        players = self.players
        index = players.index(colour)
        return players[index + 1 :] + players[:index]

    def with_player(self, player: Player, **changes: Any) -> "Position":
        """With this in place of the player of its colour, and any other changes."""
        seats = list(self.seats)
        for index, seat in enumerate(seats):
            if seat.colour == player.colour:
                seats[index] = player
                break
        return self.replace(seats=tuple(seats), **changes)

    def scores(self) -> dict[str, int]:
        """Each player's points held, less debt."""
        return {seat.colour: seat.score for seat in self.seats}

    def winners(self) -> tuple[str, ...]:
        """Those with the highest score; nobody until the game is over."""
        best = max(seat.score for seat in self.seats)
        return tuple(seat.colour for seat in self.seats if self.is_over and seat.score == best)

    def moves(self) -> "list[Move]":
        """Every figure and card sequence that is legal as things stand, in a fixed order."""
        import kit.rules.moves

        return kit.rules.moves.legal_moves(self)

    def view(self, player: str | None = None) -> "View":
        """What that player may know."""
        from kit.rules.view import view_of

        return view_of(self, self.player(player).colour)

    def __str__(self) -> str:
        return _display.position_text(self)

    def __repr__(self) -> str:
        return f"<Position: {len(self.path)} spaces, {', '.join(self.players)}; turn: {self.turn}>"

    def _repr_html_(self) -> str:
        return _display.position_html(self)


class HasPosition(Protocol):
    @property
    def position(self) -> Position: ...


def position_of(source: Position | HasPosition) -> Position:
    """A game (or a view) may be passed wherever a position is expected."""
    position = source if isinstance(source, Position) else getattr(source, "position", None)
    if not isinstance(position, Position):
        raise TypeError(
            f"Expected a game or a position, not {type(source).__name__}. "
            "Make one with kit.new_game(), kit.example(name), kit.parse(text) or kit.load(path)."
        )
    return position
