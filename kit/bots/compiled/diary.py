"""What may be written down as games go: an entry for each turn, and where water was crossed. Play never reads it."""

from typing import Any

from kit.bots.compiled.board import behind, in_hand
from kit.bots.compiled.jit import inner
from kit.bots.compiled.table import FIGURES, MOVE, Array, Record


@inner
def write_entry(table: Record, entries: Array, written: Any, game: Any, player: Any) -> Any:
    """After that player's turn or settlement, if there is room. Returns how many entries are now written."""
    if written == len(entries):
        return written
    entry, seat = entries[written], table.seats[player]
    entry.game, entry.turn, entry.seat = game, 0 if table.over else table.turns, player
    entry.destination = table.action.destination if table.action.kind == MOVE and not table.over else 0
    entry.points, entry.cards = seat.tile_points + seat.hand.size, seat.hand.size
    entry.home = FIGURES if table.over else seat.home
    entry.wings_left = seat.wings
    for piece in range(table.rules.kinds):
        entry.pieces_left[piece] = in_hand(seat, piece)
    entry.gaps, entry.path_tolls, entry.home_cost = table.gap_count, 0, 0
    for index in range(table.gap_count):
        gap = table.gaps[index]
        entry.path_tolls += gap.toll
        entry.home_cost += behind(seat, gap.first) * gap.least[player]
    entry.tally = seat.tally
    return written + 1


@inner
def note_gaps(table: Record, crossings: Array, game: Any) -> None:
    for index in range(table.gap_count if len(crossings) else 0):
        for space in range(table.gaps[index].first, table.gaps[index].last + 1):
            crossing = crossings[game % len(crossings), space]
            if crossing.in_gap_until <= game:
                crossing.in_gap_until = game + 1
                crossing.in_gap += 1
                crossing.opening_turns += table.turns


@inner
def note_crossings(table: Record, crossings: Array, game: Any, player: Any, figure: Any, destination: Any) -> None:
    """Before that figure goes there."""
    origin = table.seats[player].figures[figure]
    for index in range(table.gaps_behind[origin], table.gaps_behind[destination] if len(crossings) else 0):
        gap = table.gaps[index]
        for space in range(gap.first, gap.last + 1):
            crossing = crossings[game % len(crossings), space]
            crossing.games[player] += crossing.until[player] <= game
            crossing.until[player] = game + 1
            crossing.times[player] += 1
            crossing.tolls[player] += gap.toll
            crossing.costs[player] += gap.least[player]
