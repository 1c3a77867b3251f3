"""A position: everything on the table at one moment, as an immutable value."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final, NamedTuple, Protocol, TypeVar

from kit import _display
from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.names import colour_name, player_name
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

# Where a piece is: a water space, IN_HAND or GONE.
Berth = int | str

_set_attribute = object.__setattr__


_Value = TypeVar("_Value")


def _copy_of(value: _Value, changes: dict[str, Any]) -> _Value:
    # Every event copies a position, and dataclasses.replace takes several times as long as this.
    old = value.__dict__
    new = old | changes
    if len(new) != len(old):
        stranger = next(name for name in changes if name not in old)
        raise TypeError(unknown_word(stranger, f"a field of a {type(value).__name__.lower()}", old))
    copy = object.__new__(type(value))
    _set_attribute(copy, "__dict__", new)
    return copy


def _piece_order(held: tuple[str, Berth]) -> tuple[object, ...]:
    piece, berth = held
    return piece not in PUBLISHED_OPTIONS, piece, (0, berth) if isinstance(berth, int) else (1, berth == GONE)


@dataclass(frozen=True)
class Player:
    """What one player has. Cards, tiles and pieces are kept sorted, so that equal holdings compare equal."""

    colour: str
    figures: tuple[Place, ...] = (ATLANTIS,) * 3
    cards: Cards = ()
    tiles: tuple[Tile, ...] = ()
    # The name of each piece, with where it is. Change them through `with_berths`.
    pieces: tuple[tuple[str, Berth], ...] = ()
    debt: int = 0
    name: str = ""
    # A copy of the rules' own, which the position keeps in step, so that a player knows their score.
    wing_points: int = 0

    def replace(self, **changes: Any) -> "Player":
        """A copy with these fields changed. A name that is no field is a TypeError; the values are not checked."""
        return _copy_of(self, changes)

    @property
    def label(self) -> str:
        """What the player is called in a sentence. It may be a user's text, so escape it in markup."""
        return player_name(self.name) if self.name else colour_name(self.colour)

    @property
    def points(self) -> int:
        """What the player can pay with."""
        return sum([tile.value for tile in self.tiles]) + len(self.cards)

    @property
    def score(self) -> int:
        return self.points - self.debt + (self.wing_points and self.wing_points * len(self.wings))

    @property
    def wings(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if tile.is_wing)

    @property
    def figures_home(self) -> int:
        return self.figures.count(MAINLAND)

    @property
    def pieces_in_hand(self) -> tuple[str, ...]:
        """The name of each, the published pieces first."""
        return tuple([piece for piece, berth in self.pieces if berth == IN_HAND])

    @property
    def placed(self) -> tuple[tuple[str, int], ...]:
        """Each piece on the path, with its space."""
        return tuple([(piece, berth) for piece, berth in self.pieces if isinstance(berth, int)])

    @property
    def bridges(self) -> tuple[Berth, ...]:
        return self.berths(BRIDGE)

    @property
    def ships(self) -> tuple[Berth, ...]:
        return self.berths(SHIP)

    @property
    def bridge(self) -> Berth:
        return self.bridges[0]

    @property
    def ship(self) -> Berth:
        return self.ships[0]

    def berths(self, piece: str) -> tuple[Berth, ...]:
        """Where each piece of that kind is: spaces in order, then IN_HAND, then GONE. With none, one GONE."""
        return tuple([berth for name, berth in self.pieces if name == piece]) or (GONE,)

    def with_berths(self, piece: str, berths: Iterable[Berth]) -> "Player":
        """With none, one or two pieces of that kind, in these places. One that is GONE is the same as none."""
        berths = list(berths)
        pieces = [held for held in self.pieces if held[0] != piece]
        pieces += [(piece, berth) for berth in berths if berths != [GONE]]
        return _copy_of(self, {"pieces": tuple(sorted(pieces, key=_piece_order))})

    def with_piece_moved(self, piece: str, origin: Berth, destination: Berth) -> "Player":
        berths = list(self.berths(piece))
        berths[berths.index(origin)] = destination
        return self.with_berths(piece, berths)

    def place_of(self, figure: str) -> Place:
        return self.figures[FIGURES.index(figure)]

    def with_figure(self, figure: str, place: Place, **changes: Any) -> "Player":
        figures = list(self.figures)
        figures[FIGURES.index(figure)] = place
        return _copy_of(self, {"figures": tuple(figures), **changes})


class Ledger(NamedTuple):
    """What a followed game remembers beyond the table, to know what can still be hidden. Each pile is sorted.

    `far_tiles` are those of the collected and spent tiles that were seen to come from the far half of the path.
    """

    spent_cards: Cards = ()
    spent_tiles: tuple[Tile, ...] = ()
    far_tiles: tuple[Tile, ...] = ()


@dataclass(frozen=True, repr=False)
class Position:
    """Everything on the table at one moment. Get one from a game; it is immutable and hashable.

    `str(position)` is its notation, and in a notebook it draws itself. The `with_…` methods give a changed one.

    Attributes
    ----------
    players : tuple of str
        The colours, in turn order.
    turn : str
        The player to move, or "over".
    bought : bool
        Whether buying is closed for this turn.
    is_over : bool
    path
        The spaces, with `.top(space)`, `.number(place)` and `.gaps`.
    rules : Rules
    title : str

    Examples
    --------
    >>> import kit
    >>> position = kit.example("ships").position
    >>> position.turn, len(position.path), [str(gap) for gap in position.path.gaps]
    ('blue', 18, ['4', '9', '12–13', '15'])
    """

    path: Path
    seats: tuple[Player, ...]
    turn: str
    deck: Cards
    discards: Cards = ()
    bought: bool = False
    rules: Rules = field(default_factory=Rules)
    title: str = ""
    ledger: Ledger | None = None

    def __post_init__(self) -> None:
        points = self.rules.wing_points
        if any(seat.wing_points != points for seat in self.seats):
            _set_attribute(self, "seats", tuple(seat.replace(wing_points=points) for seat in self.seats))

    def replace(self, **changes: Any) -> "Position":
        """A copy with these fields changed. A name that is no field is a TypeError; the values are not checked."""
        copy = _copy_of(self, changes)
        if "rules" in changes:
            Position.__post_init__(copy)
        return copy

    @property
    def players(self) -> tuple[str, ...]:
        """The players' colours, in turn order."""
        return tuple([seat.colour for seat in self.seats])

    @property
    def is_over(self) -> bool:
        return self.turn == OVER

    @property
    def is_followed(self) -> bool:
        """Whether the game follows a real table, where the kit deals nothing."""
        return self.ledger is not None

    @property
    def spent_cards(self) -> Cards:
        """The cards that a followed game saw go to the bank, unknown ones included. Other games keep no count."""
        return self.ledger.spent_cards if self.ledger else ()

    @property
    def spent_tiles(self) -> tuple[Tile, ...]:
        """The tiles and wings that a followed game saw leave the game."""
        return self.ledger.spent_tiles if self.ledger else ()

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
        """What one player has.

        Parameters
        ----------
        colour : str, optional
            By default, the player whose turn it is (the first, once the game is over).

        Returns
        -------
        Player
            With `.figures`, `.cards`, `.tiles`, `.bridge`, `.ship`, `.debt`, `.score` and `.name`. A piece is at a
            space, "in hand" or "gone". With two of a kind, `.bridges` and `.ships` list both. `.pieces` has the name
            and the place of every piece, your own too.

        Raises
        ------
        ValueError
            If that player is not in the game.

        Examples
        --------
        >>> import kit
        >>> kit.example("ships").position.player("white").ship
        9
        """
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
        """With this in place of the player of its colour, and any other changes but to the rules."""
        seats = list(self.seats)
        for index, seat in enumerate(seats):
            if seat.colour == player.colour:
                seats[index] = player
                break
        return _copy_of(self, {"seats": tuple(seats), **changes})

    def with_stack(self, space: int, stack: str | Tile | Iterable[Tile | str]) -> "Position":
        """This position with other tiles, or water, on one space.

        Parameters
        ----------
        space : int
        stack : str, tile or list of tiles
            Top first: "ring4", "ring4/flag2", "ring4/?", or "~" for water.

        Returns
        -------
        Position
            A new one, checked as a typed one is.

        Raises
        ------
        NotationError
            If it cannot be read, or the position could not be.

        Examples
        --------
        >>> import kit
        >>> position = kit.example("ships").position
        >>> position.with_stack(9, "ring4/flag2")
        Traceback (most recent call last):
        kit.rules.errors.NotationError: A ship lies on water, but space 9 holds ring4.
        >>> position.with_stack(4, "ring4/flag2").path.top(4)
        <Tile ring4>
        """
        from kit.rules import changes

        return changes.with_stack(self, space, stack)

    def with_piece(
        self, player: str, piece: str, place: Berth | Iterable[Berth] | None, *, origin: Berth | None = None
    ) -> "Position":
        """This position with a piece put in, moved or taken away.

        Parameters
        ----------
        player : str
        piece : str
            "bridge", "ship", or the name of a piece of your own.
        place : int, str, None or list
            A space of a gap, "in hand" (or None) or "gone". With two each, a list places both.
        origin : int or str, optional
            With two each: where the one that moves is now. By default a space takes one from the hand, and
            "in hand" or "gone" takes the one on the board.

        Returns
        -------
        Position
            A new one, checked as a typed one is.

        Raises
        ------
        NotationError
            If the position could not be, or it is not clear which of two pieces moves.
        IllegalMove
            For water at an end of the path, which is no gap.

        Examples
        --------
        >>> import kit
        >>> position = kit.example("ships").position
        >>> position = position.with_rules(position.rules.replace(ships_each=2))
        >>> position = position.with_piece("white", "ship", 4)
        >>> position.with_piece("white", "ship", "in hand", origin=9).player("white").ships
        (4, 'in hand')
        """
        from kit.rules import changes

        return changes.with_piece(self, player, piece, place, origin)

    def with_figure(self, player: str, figure: str, place: Place) -> "Position":
        """This position with one figure standing elsewhere.

        Parameters
        ----------
        player : str
        figure : str
            "A", "B" or "C".
        place : int or str
            A space with a free tile, "atlantis" or "mainland".

        Returns
        -------
        Position
            A new one, checked as a typed one is.

        Raises
        ------
        NotationError
            If the figure cannot stand there, or would be the third one home.

        Examples
        --------
        >>> import kit
        >>> position = kit.example("ships").position
        >>> position.with_figure("blue", "A", 11).player("blue").figures
        (11, 10, 'atlantis')
        """
        from kit.rules import changes

        return changes.with_figure(self, player, figure, place)

    def with_cards(self, player: str, cards: str | Iterable[str]) -> "Position":
        """This position with another hand for one player. The deck gives and takes the difference.

        Parameters
        ----------
        player : str
        cards : str or list of str
            As in "ring flag", "2 ring, 3 ?" or "none".

        Returns
        -------
        Position
            A new one, checked as a typed one is.

        Raises
        ------
        NotationError
            If it cannot be read, or the position could not be.

        Examples
        --------
        >>> import kit
        >>> position = kit.example("ships").position
        >>> position.with_cards("blue", "ring flag").player("blue").cards
        ('flag', 'ring')
        """
        from kit.rules import changes

        return changes.with_cards(self, player, cards)

    def with_tiles(self, player: str, tiles: str | Tile | Iterable[Tile | str]) -> "Position":
        """This position with these as all of one player's collected tiles and wings.

        Parameters
        ----------
        player : str
        tiles : str, tile or list of tiles
            As in "crown5 ring+crown" or "none".

        Returns
        -------
        Position
            A new one, checked as a typed one is.

        Raises
        ------
        NotationError
            If it cannot be read, or the position could not be.

        Examples
        --------
        >>> import kit
        >>> position = kit.example("ships").position
        >>> position.with_tiles("blue", "crown5").player("blue").tiles
        (<Tile crown5>,)
        """
        from kit.rules import changes

        return changes.with_tiles(self, player, tiles)

    def with_rules(self, rules: Rules) -> "Position":
        """The same table under other rules. Pieces in hand come and go with them, and placed ones stay.

        Parameters
        ----------
        rules : Rules
            These replace all the rules, expansions too. `position.rules.replace` changes only some.

        Returns
        -------
        Position
            A new one, checked as a typed one is.

        Raises
        ------
        NotationError
            If the table holds a piece or a wing that these rules do not have.

        Examples
        --------
        >>> import kit
        >>> position = kit.example("ships").position
        >>> higher = position.with_rules(position.rules.replace(tolls=max))
        >>> higher.rules.tolls, higher.path == position.path
        ('higher', True)
        """
        from kit.rules import changes

        return changes.with_rules(self, rules)

    def scores(self) -> dict[str, int]:
        """Each player's points held, less debt. Under `wing_points`, unused wings count too.

        Returns
        -------
        dict
            By colour, in turn order.

        Examples
        --------
        >>> import kit
        >>> kit.example("ships").position.scores()
        {'blue': 5, 'white': 0, 'black': 0, 'red': 0}
        """
        return {seat.colour: seat.score for seat in self.seats}

    def winners(self) -> tuple[str, ...]:
        """Those with the highest score.

        Returns
        -------
        tuple of str
            Their colours; empty until the game is over.

        Examples
        --------
        >>> import kit
        >>> kit.example("ships").position.winners()
        ()
        """
        best = max(seat.score for seat in self.seats)
        return tuple(seat.colour for seat in self.seats if self.is_over and seat.score == best)

    def moves(self) -> "list[Move]":
        """Every move that is legal without buying or spending a piece.

        Returns
        -------
        list of Move
            By figure, and then by cards in alphabetical order. Empty if the player must pass or the game is over.

        Examples
        --------
        >>> import kit
        >>> kit.example("ships").position.moves()[0]
        <Move A ring: to 17, owes 4>
        """
        import kit.rules.moves

        return kit.rules.moves.legal_moves(self)

    def view(self, player: str | None = None) -> "View":
        """What one player may know: no covered tile, and no card of the deck or another hand.

        Parameters
        ----------
        player : str, optional
            By default, the player whose turn it is.

        Returns
        -------
        View

        Raises
        ------
        ValueError
            If that player is not in the game.

        Examples
        --------
        >>> import kit
        >>> kit.example("ships").position.view("white").position.player("blue").cards
        ('?', '?')
        """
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
    """A game (or a view) may be passed wherever a position is expected. A game keeps its hidden hands to itself."""
    position = getattr(source, "known_position", None) or getattr(source, "position", source)
    if not isinstance(position, Position):
        raise TypeError(
            f"Expected a game or a position, not {type(source).__name__}. "
            "Make one with kit.new_game(), kit.example(name), kit.parse(text) or kit.load(path)."
        )
    return position
