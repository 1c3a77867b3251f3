"""The lab's clicks on the board. Unlike the editor's, they make room for themselves: nobody is copying a real table."""

from kit.rules.path import Stack
from kit.rules.pieces import SHIP, Tile
from kit.rules.position import IN_HAND, Position


def _with_expansion(position: Position, name: str) -> Position:
    rules = position.rules
    return position.with_rules(rules.replace(expansions=(*rules.expansions, name)))


def with_piece_switched(position: Position, colour: str, piece: str, space: int) -> Position:
    """A piece that is in this gap goes back to the hand. Otherwise one comes: from the hand, or the nearest placed."""
    if piece == SHIP:
        position = _with_expansion(position, "ships")
    gap, berths = position.path.gap_at(space), position.player(colour).berths(piece)
    if here := [berth for berth in berths if gap and gap.holds(berth)]:
        return position.with_piece(colour, piece, IN_HAND, origin=here[0])
    origin = min(berths, key=lambda berth: abs(berth - space) if isinstance(berth, int) else -1)
    return position.with_piece(colour, piece, space, origin=origin)


def with_stack_laid(position: Position, space: int, stack: Stack) -> Position:
    """A piece on that space moves to water beside it, or else goes back to the hand."""
    if any(tile.is_wing for tile in stack):
        position = _with_expansion(position, "icarus")
    if stack and (gap := position.path.gap_at(space)):
        refuge = next((each for each in (space - 1, space + 1) if gap.holds(each)), IN_HAND)
        for seat in position.seats:
            for piece, berth in seat.placed:
                if berth == space:
                    position = position.with_piece(seat.colour, piece, refuge, origin=space)
    return position.with_stack(space, stack)


def with_stacks_swapped(position: Position, origin: int, destination: int) -> Position:
    moved, other = position.path.stack(origin), position.path.stack(destination)
    return with_stack_laid(with_stack_laid(position, destination, moved), origin, other)


def with_wings_held(position: Position, colour: str, count: int) -> Position:
    position = _with_expansion(position, "icarus")
    seat = position.player(colour)
    spare = [wing for wing in position.rules.wings if wing not in seat.wings]
    others: list[Tile] = [tile for tile in seat.tiles if not tile.is_wing]
    return position.with_tiles(colour, [*others, *[*seat.wings, *spare, *position.rules.wings][:count]])
