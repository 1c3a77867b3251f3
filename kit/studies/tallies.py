"""One game in the readable engine, and each player's tally from its events."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from kit.bots.chance import SeatRandom
from kit.bots.compiled.table import ENTRY, KINDS, PIECE_TALLIES, TALLIES, TALLY, Array
from kit.bots.players import Bot
from kit.bots.turn_taking import ask
from kit.graphs.getting_home import home_costs
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.pieces import BANK
from kit.rules.position import Position
from kit.rules.turns import Outcome, moments
from kit.rules.ways import FLY, toll_of


def turns_of(start: Position, bots: Sequence[Bot], seed: int, names: Sequence[str]) -> Iterator[tuple[Turn, Outcome]]:
    """Every turn to the end of the game, with these bots and their names in seat order."""
    rngs, outcome = [SeatRandom(seed, seat) for seat in range(len(bots))], Outcome(start, (), 0)
    turns = 0
    while not outcome.position.is_over:
        seat = start.players.index(outcome.position.turn)
        rngs[seat].turns, turns = turns, turns + 1
        turn, outcome = ask(bots[seat], outcome.position, rngs[seat], seed, outcome.drawn, name=names[seat])
        yield turn, outcome


def tally(outcomes: Sequence[Outcome]) -> Array:
    """What the compiled engine counts as it plays: a record for each seat."""
    end = outcomes[-1].position
    counts: dict[str, Any] = {colour: Counter() for colour in end.players}
    for number, outcome in enumerate(outcomes, 1):
        is_settling = False
        for event in outcome.events:
            is_settling |= isinstance(event, ev.GameEnded)
            _count(event, counts, number, is_settling)
    for seat in end.seats:
        counts[seat.colour].update(score=seat.score, debt=seat.debt, turns=len(outcomes))
    return np.array([_record(each, end) for each in counts.values()], TALLY)


def entries(start: Position, outcomes: Sequence[Outcome]) -> Array:
    """What the compiled engine writes in its diary: an entry for each turn, then each player's for the settlement."""
    counts: dict[str, Any] = {colour: Counter() for colour in start.players}
    rows, position, is_settling = [], start, False

    def write(position: Position, colour: str, turn: int, destination: int) -> None:
        seat, gaps = position.player(colour), position.path.gaps
        standing = (
            *(seat.points, len(seat.cards), seat.figures_home, len(seat.wings)),
            *(len(gaps), sum(toll_of(position, gap) for gap in gaps), home_costs(position)[colour]),
            [seat.pieces_in_hand.count(piece) for piece in _kinds(position)],
        )
        rows.append((0, turn, start.players.index(colour), destination, *standing, _record(counts[colour], position)))

    for number, outcome in enumerate(outcomes, 1):
        colour, destination = position.turn, 0
        for event, after in moments(position, outcome.events):
            if isinstance(event, ev.Moved):
                destination = after.path.number(event.destination)
            elif isinstance(event, ev.TurnEnded | ev.GameEnded):
                is_settling = isinstance(event, ev.GameEnded)
                write(after, colour, number, destination)
            _count(event, counts, number, is_settling)
        position = outcome.position
    for colour in start.players:
        write(position, colour, 0, 0)
    return np.array(rows, ENTRY)


def _kinds(position: Position) -> tuple[str, ...]:
    """A name for each kind of piece that a record has room for."""
    return (*position.rules.piece_names, *["-"] * KINDS)[:KINDS]


def _record(counts: Counter[object], position: Position) -> tuple[object, ...]:
    by_piece = ([counts[piece, name] for piece in _kinds(position)] for name in PIECE_TALLIES)
    return (*(counts[name] for name in TALLIES), *by_piece)


def _count(event: ev.Event, counts: dict[str, Any], turn: int, is_settling: bool) -> None:
    own = counts[event.player]
    match event:
        case ev.Took(tile=tile):
            own["collected"] += tile.value
            own["wings"] += tile.is_wing
        case ev.Paid(payee=payee, owed=owed):
            own["tolls" if payee == BANK else "fares"] += owed
            own["waste"] += max(0, event.points - owed)
            if payee != BANK:
                counts[payee]["fares_earned"] += event.points
        case ev.Crossed(way=way, ways=(bank, *_)):
            own[bank.piece, "saved"] += event.toll - bank.cost
            if way.kind == FLY:
                if not is_settling and not own["flights"]:
                    own["flight_turn"], own["flight_space"] = turn, event.gap.first
                own["final_flights" if is_settling else "flights"] += 1
                own["wings_saved"] += bank.cost
        case ev.Placed(piece=piece) if not own[piece, "turn"]:
            own[piece, "turn"], own[piece, "space"] = turn, event.space
        case ev.Bought():
            own["purchases"] += 1
        case ev.Passed():
            own["passes"] += 1
        case ev.GameEnded(stalled=False):
            own["finished"] = 1
