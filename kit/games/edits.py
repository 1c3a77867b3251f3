"""Changing a position by hand, one thing at a time.

An edit judges nothing. `checked` then writes the result and reads it back, so the notation's reader alone says
what cannot be.
"""

from kit.games.game_text import parse
from kit.notation.lines import MAX_SPACES, NotationError
from kit.notation.position_reader import awaits_settlement, usual_deck
from kit.rules.dealing import colours_of, new_player
from kit.rules.move_checks import gap_named
from kit.rules.path import Path, Place, Stack
from kit.rules.pieces import UNKNOWN_CARD, Cards, Tile
from kit.rules.piles import added, missing
from kit.rules.position import GONE, Berth, Position
from kit.rules.settings import LAYOUT, Rules
from kit.words.arguments import whole_number


def checked(position: Position) -> Position:
    """The position as it would be read from a file, or a NotationError that says what is wrong with it."""
    # Reading such a position would settle the game, and sweep every figure off the board.
    if colour := awaits_settlement(position):
        if position.is_over:
            raise NotationError("In a game that is over every figure is on the mainland. Say whose turn it is first.")
        label = position.player(colour).label
        raise NotationError(f"{label}'s third figure home would end the game. Play that move instead.")
    try:
        return parse(str(position)).position
    except NotationError as error:
        raise NotationError(error.reason, space=error.space) from None


def empty_table(like: Position) -> Position:
    """The same players and rules, with nothing held and a full-length path of water."""
    seats = tuple(new_player(seat.colour, like.rules).replace(name=seat.name) for seat in like.seats)
    return Position(Path(((),) * len(LAYOUT)), seats, seats[0].colour, usual_deck(seats, ()), rules=like.rules)


def with_stack(position: Position, space: int, stack: Stack) -> Position:
    return position.replace(path=position.path.with_stack(space, stack))


def with_spaces(position: Position, spaces: int) -> Position:
    """The path cut short, or lengthened with water."""
    spaces = whole_number(spaces, "The number of spaces", 1, MAX_SPACES)
    return position.replace(path=Path((position.path.stacks + ((),) * spaces)[:spaces]))


def with_figure(position: Position, colour: str, figure: str, place: Place) -> Position:
    return position.with_player(position.player(colour).with_figure(figure, place))


def with_piece(position: Position, colour: str, piece: str, berth: Berth) -> Position:
    if isinstance(berth, int):
        gap_named(position, berth)  # The reader would take water at an end of the path to mean "gone".
    return position.with_player(position.player(colour).replace(**{piece: berth}))


def with_tiles(position: Position, colour: str, tiles: tuple[Tile, ...]) -> Position:
    return position.with_player(position.player(colour).replace(tiles=tuple(sorted(tiles))))


def with_cards(position: Position, colour: str, cards: Cards) -> Position:
    return _with_deck(position, position.with_player(position.player(colour).replace(cards=tuple(sorted(cards)))))


def with_players(position: Position, colours: tuple[str, ...]) -> Position:
    seats = tuple(
        position.player(colour) if colour in position.players else new_player(colour, position.rules)
        for colour in colours_of(colours)
    )
    turn = position.turn if position.is_over or position.turn in colours else colours[0]
    return _with_deck(position, position.replace(seats=seats, turn=turn))


def with_rules(position: Position, rules: Rules) -> Position:
    """Ships come and go with their expansion, but one that is placed stays, for `checked` to point out."""
    seats = position.seats
    if rules.ships != position.rules.ships:
        seats = tuple(
            seat.replace(ship=new_player(seat.colour, rules).ship if rules.ships else GONE)
            if not isinstance(seat.ship, int)
            else seat
            for seat in seats
        )
    return position.replace(rules=rules, seats=seats)


def _with_deck(before: Position, after: Position) -> Position:
    """Cards go between the hands and the deck. Those that were paid out of the game stay out while all are known."""
    had, has = ([card for seat in each.seats for card in seat.cards] for each in (before, after))
    if before.deck == usual_deck(before.seats, before.discards) or UNKNOWN_CARD in (*had, *has, *before.deck):
        return after.replace(deck=usual_deck(after.seats, after.discards))
    return after.replace(deck=added((), missing(has, (*before.deck, *had))))
