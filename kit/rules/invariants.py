"""What a position may be. The reader of files and the edits both ask here."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from kit.rules.errors import NotationError
from kit.rules.gap_pieces import PUBLISHED_OPTIONS, SHIPS_NOT_LISTED
from kit.rules.names import colour_name, item_name, n_pieces, piece_name, tile_label
from kit.rules.path import Place
from kit.rules.pieces import ALL_CARDS, CARDS_PER_ITEM, FIGURES, UNKNOWN_CARD, Tile
from kit.rules.position import GONE, IN_HAND, Player, Position
from kit.rules.settings import Rules
from kit.words.messages import mark, say
from kit.words.typed import spoken_word

MAX_SPACES: Final = 1_000
MAX_TILES: Final = 84
MAX_WINGS: Final = 7
TOO_MANY_SPACES: Final = mark("A path may have at most {most:,} spaces.")
TOO_MANY_TILES: Final = mark("A player may hold at most {tiles} tiles and {wings} wings.")


class Fault(NamedTuple):
    """`part` is what is wrong, by its key in the notation, such as "blue figures"."""

    part: str
    reason: str
    space: int | None = None


def checked(position: Position) -> Position:
    """An edited position with its pieces set right, or a NotationError that says what cannot be."""
    # Reading such a position would settle the game, and sweep every figure off the board.
    if colour := awaits_settlement(position):
        if position.is_over:
            raise NotationError(
                say("In a game that is over every figure is on the mainland. Say whose turn it is first.")
            )
        label = position.player(colour).label
        raise NotationError(
            say("{player}'s third figure home would end the game. Play that move instead.", player=label)
        )
    if fault := next(faults(position), None):
        raise NotationError(fault.reason, space=fault.space)
    return without_stranded_pieces(position)


def awaits_settlement(position: Position) -> str | None:
    """If the game has ended and is not settled yet, the player who ended it (or else the first)."""
    home = [seat.colour for seat in position.seats if seat.figures_home == len(FIGURES)]
    is_due = len(home) < len(position.seats) if position.is_over else home
    return (*home, *position.players)[0] if is_due else None


def without_stranded_pieces(position: Position) -> Position:
    """A piece on water at an end of the path is out of the game (ruling 4)."""
    for seat in position.seats:
        for piece, space in seat.placed:
            if not position.path.gap_at(space):
                position = position.with_player(position.player(seat.colour).with_piece_moved(piece, space, GONE))
    return position


def holds_too_much(seat: Player) -> bool:
    # Wings sort first, so one tile tells whether there are too many.
    has_too_many_wings = len(seat.tiles) > MAX_WINGS and seat.tiles[MAX_WINGS].is_wing
    return has_too_many_wings or (len(seat.tiles) > MAX_TILES and len(seat.tiles) - len(seat.wings) > MAX_TILES)


def faults(position: Position) -> Iterator[Fault]:
    """All that is wrong, from the path to the players and then the cards."""
    path, rules = position.path, position.rules
    if len(path) > MAX_SPACES:
        yield Fault("path", say(TOO_MANY_SPACES, most=MAX_SPACES))
    for space, stack in enumerate(path.stacks, 1):
        if reason := _stray_wing(stack, rules):
            yield Fault("path", say("Space {space}: {reason}", space=space, reason=reason), space)
    for seat in position.seats:
        yield from _piece_faults(position, seat)
        for figure, place in zip(FIGURES, seat.figures, strict=True):
            if isinstance(place, int) and not 1 <= place <= len(path):
                yield Fault(f"{seat.colour} figures", no_such_space(place, len(path)))
            elif isinstance(place, int) and not path.top(place):
                reason = say(
                    "Figure {figure} cannot stand on space {space}, which is water.", figure=figure, space=place
                )
                yield Fault(f"{seat.colour} figures", reason, place)
        if holds_too_much(seat):
            yield Fault(f"{seat.colour} tiles", say(TOO_MANY_TILES, tiles=MAX_TILES, wings=MAX_WINGS))
        if reason := _stray_wing(seat.tiles, rules):
            yield Fault(f"{seat.colour} tiles", reason)
    yield from _shared_tiles(position)
    if ledger := position.ledger:
        for part, tiles in (("spent tiles", ledger.spent_tiles), ("far tiles", ledger.far_tiles)):
            if reason := _stray_wing(tiles, rules):
                yield Fault(part, reason)
    yield from _card_faults(position)


def no_such_space(space: int, last: int) -> str:
    return say("There is no space {space}: the path has spaces 1 to {last}.", space=space, last=last)


def on_a_tile(piece: str, space: int, tile: Tile) -> str:
    slots = {"piece": piece_name(piece), "space": space, "tile": tile_label(tile)}
    return say("A {piece} lies on water, but space {space} holds {tile}.", **slots)


def _stray_wing(tiles: tuple[Tile, ...], rules: Rules) -> str:
    wing = next((tile for tile in tiles if tile.is_wing and not rules.icarus), None)
    if wing is None:
        return ""
    return say("{tile} is a wing, and Icarus is not in play. Add icarus to 'expansions'.", tile=tile_label(wing))


def _piece_faults(position: Position, seat: Player) -> Iterator[Fault]:
    path, rules = position.path, position.rules
    for piece in dict.fromkeys(name for name, _ in seat.pieces):
        part, berths = f"{seat.colour} {piece}", seat.berths(piece)
        spaces = [berth for berth in berths if isinstance(berth, int)]
        for space in spaces:
            if not 1 <= space <= len(path):
                yield Fault(part, no_such_space(space, len(path)))
            elif tile := path.top(space):
                yield Fault(part, on_a_tile(piece, space, tile), space)
        last = spaces[-1] if spaces else None
        if piece in PUBLISHED_OPTIONS and piece not in rules.piece_names:
            yield Fault(part, say(SHIPS_NOT_LISTED), last)
        elif piece not in rules.piece_names:
            slots = {"player": colour_name(seat.colour), "piece": piece_name(piece), "place": spoken_word(IN_HAND)}
            reason = say(
                "{player}'s {piece} is on the path, and these rules have none. Put it '{place}' first.", **slots
            )
            yield Fault(part, reason, last)
        elif len(berths) > rules.piece(piece).each:
            reason = say(
                "{player} has {pieces}, and these rules give each player {most}. Take one away, or change '{key}'.",
                player=colour_name(seat.colour),
                pieces=n_pieces(len(berths), piece),
                most=rules.piece(piece).each,
                key=f"{piece}s each" if piece in PUBLISHED_OPTIONS else f"{piece} each",
            )
            yield Fault(part, reason, last)


def _shared_tiles(position: Position) -> Iterator[Fault]:
    standing: dict[Place, tuple[str, str]] = {}
    for seat in position.seats:
        for figure, place in zip(FIGURES, seat.figures, strict=True):
            if isinstance(place, int) and place in standing:
                both = standing[place], (seat.colour, figure)
                first, second = (say("{player}'s {figure}", player=colour_name(c), figure=f) for c, f in both)
                reason = say(
                    "{first} and {second} cannot both stand on space {space}.", first=first, second=second, space=place
                )
                yield Fault(f"{seat.colour} figures", reason, place)
            standing[place] = seat.colour, figure


def _card_faults(position: Position) -> Iterator[Fault]:
    piles = {f"{seat.colour} cards": seat.cards for seat in position.seats}
    piles |= {"discards": position.discards, "spent cards": position.spent_cards, "deck": position.deck}
    counts: Counter[str] = Counter()
    for part, pile in piles.items():
        counts.update(pile)
        for card, count in counts.items():
            if card != UNKNOWN_CARD and count > CARDS_PER_ITEM:
                slots = {"count": count, "item": item_name(card), "most": CARDS_PER_ITEM}
                yield Fault(part, say("That makes {count} {item} cards, and the box has {most}.", **slots))
        if counts.total() > len(ALL_CARDS):
            reason = say("That makes {count} cards, and the box has {most}.", count=counts.total(), most=len(ALL_CARDS))
            yield Fault(part, reason)
