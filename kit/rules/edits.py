"""Changing a position by hand, one thing at a time. `invariants.checked` then says whether the result can be."""

from collections.abc import Sequence

from kit.rules.dealing import colours_of, new_player, usual_deck
from kit.rules.errors import NotationError
from kit.rules.gap_pieces import MOST_PIECES
from kit.rules.invariants import MAX_SPACES
from kit.rules.move_checks import gap_named
from kit.rules.names import piece_name
from kit.rules.path import Path, Place, Stack
from kit.rules.pieces import ALL_CARDS, UNKNOWN_CARD, Cards, Tile
from kit.rules.piles import added, missing
from kit.rules.position import GONE, IN_HAND, Berth, Player, Position
from kit.rules.settings import LAYOUT, Rules
from kit.words.arguments import whole_number
from kit.words.grammar import listed
from kit.words.messages import say
from kit.words.typed import spoken_word


def empty_table(like: Position) -> Position:
    """The same players and rules, with nothing held and a full-length path of water."""
    seats = tuple(new_player(seat.colour, like.rules).replace(name=seat.name) for seat in like.seats)
    return Position(Path(((),) * len(LAYOUT)), seats, seats[0].colour, ALL_CARDS, rules=like.rules)


def with_stack(position: Position, space: int, stack: Stack) -> Position:
    return position.replace(path=position.path.with_stack(space, stack))


def with_spaces(position: Position, spaces: int) -> Position:
    """The path cut short, or lengthened with water."""
    spaces = whole_number(spaces, "The number of spaces", 1, MAX_SPACES)
    return position.replace(path=Path((position.path.stacks + ((),) * spaces)[:spaces]))


def with_figure(position: Position, colour: str, figure: str, place: Place) -> Position:
    return position.with_player(position.player(colour).with_figure(figure, place))


def with_piece(position: Position, colour: str, piece: str, berth: Berth, origin: Berth | None = None) -> Position:
    """Move the piece that is at `origin`. Left out, that is one off the board to put on it, or the reverse."""
    seat = position.player(colour)
    berths = list(seat.berths(piece))
    berths.remove(_only_choice(seat, piece, berth) if origin is None else _piece_at(position, seat, piece, origin))
    return with_berths(position, colour, piece, [*berths, berth])


def _only_choice(seat: Player, piece: str, destination: Berth) -> Berth:
    berths = seat.berths(piece)
    placed = [berth for berth in berths if isinstance(berth, int)]
    others = [berth for berth in berths if berth not in placed and berth != destination]
    choices: Sequence[Berth] = (others[:1] or placed) if isinstance(destination, int) else (placed or others[:1])
    if len(set(choices)) > 1:
        raise NotationError(
            say(
                "{player} has a {piece} at {first} and another at {second}. Say which one moves, as in origin={first}.",
                player=seat.label,
                piece=piece_name(piece),
                first=placed[0],
                second=placed[1],
            )
        )
    return choices[0] if choices else destination


def _piece_at(position: Position, seat: Player, piece: str, origin: Berth) -> Berth:
    """Any space of its gap names a placed piece."""
    gap = position.path.gap_at(origin) if isinstance(origin, int) else None
    berths = seat.berths(piece)
    found = origin if origin in berths else next((berth for berth in berths if gap and gap.holds(berth)), None)
    if found is None:
        raise NotationError(
            say(
                "{player} has no {piece} there. The origin may be {places}.",
                player=seat.label,
                piece=piece_name(piece),
                places=listed(berths, "or"),
            )
        )
    return found


def with_berths(position: Position, colour: str, piece: str, berths: Sequence[Berth]) -> Position:
    """All of a player's pieces of one kind at once."""
    if len(berths) > MOST_PIECES:
        raise NotationError(say("Under any rules a player has at most {most} of a piece.", most=MOST_PIECES))
    for berth in berths:
        if isinstance(berth, int):
            gap_named(position, berth)  # Otherwise, water at an end of the path would mean "gone".
    return position.with_player(with_rest_in_hand(position.player(colour), piece, berths, position.rules))


def with_rest_in_hand(seat: Player, piece: str, berths: Sequence[Berth], rules: Rules) -> Player:
    """With pieces of one kind in these places, and any more that the rules give in hand."""
    in_hand = [IN_HAND] * (rules.pieces_for(seat.colour, piece) - len(berths))
    if list(berths) == [GONE] and in_hand:
        slots = {"gone": spoken_word(GONE), "in_hand": spoken_word(IN_HAND)}
        raise NotationError(
            say("With two each, write '{gone}, {in_hand}' for one, or '{gone}, {gone}' for both.", **slots)
        )
    return seat.with_berths(piece, [*berths, *in_hand])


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


def _with_deck(before: Position, after: Position) -> Position:
    """Cards go between the hands and the deck. Those that were paid out of the game stay out while all are known."""
    had, has = ([card for seat in each.seats for card in seat.cards] for each in (before, after))
    if before.is_followed:
        # The deck's size may have been counted at the table.
        return after.replace(deck=(UNKNOWN_CARD,) * (len(before.deck) + len(had) - len(has)))
    if before.deck == usual_deck(before) or UNKNOWN_CARD in (*had, *has, *before.deck):
        return after.replace(deck=usual_deck(after))
    return after.replace(deck=added((), missing(has, (*before.deck, *had))))
