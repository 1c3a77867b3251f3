"""The lab's edits of the board. Unlike the editor's, they make room for themselves: nobody is copying a real table."""

from kit.rules.path import Path, Stack
from kit.rules.pieces import Tile
from kit.rules.position import IN_HAND, Berth, Position


def refuge(path: Path, space: int) -> Berth:
    """Where a piece from that space can lie: there, in a gap beside it, or else in the hand."""
    return next((each for each in (space, space - 1, space + 1) if path.gap_at(each)), IN_HAND)


def berths_at(position: Position, colour: str, piece: str, space: int) -> list[Berth]:
    """Where that player's pieces of one kind lie in the gap of this space."""
    gap = position.path.gap_at(space)
    return [berth for berth in position.player(colour).berths(piece) if gap and gap.holds(berth)]


def with_piece_switched(position: Position, colour: str, piece: str, space: int) -> Position:
    """A piece that is in this gap goes back to the hand. Otherwise one comes: from the hand, or the nearest placed."""
    berths = position.player(colour).berths(piece)
    if here := berths_at(position, colour, piece, space):
        return position.with_piece(colour, piece, IN_HAND, origin=here[0])
    origin = min(berths, key=lambda berth: abs(berth - space) if isinstance(berth, int) else -1)
    return position.with_piece(colour, piece, space, origin=origin)


def with_stack_laid(position: Position, space: int, stack: Stack) -> Position:
    """A piece on that space moves to water beside it, or else goes back to the hand."""
    if stack and position.path.gap_at(space):
        water = refuge(position.path.with_stack(space, stack), space)
        for seat in position.seats:
            for piece, berth in seat.placed:
                if berth == space:
                    position = position.with_piece(seat.colour, piece, water, origin=space)
    return position.with_stack(space, stack)


def with_stacks_swapped(position: Position, origin: int, destination: int) -> Position:
    moved, other = position.path.stack(origin), position.path.stack(destination)
    return with_stack_laid(with_stack_laid(position, destination, moved), origin, other)


def with_wings_held(position: Position, colour: str, count: int) -> Position:
    seat = position.player(colour)
    spare = [wing for wing in position.rules.wings if wing not in seat.wings]
    others: list[Tile] = [tile for tile in seat.tiles if not tile.is_wing]
    return position.with_tiles(colour, [*others, *[*seat.wings, *spare, *position.rules.wings][:count]])
