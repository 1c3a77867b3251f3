"""One game in the readable engine, and each player's tally from its events."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from kit.bots.chance import SeatRandom
from kit.bots.compiled.table import ENTRY, TALLIES, TALLY, Array
from kit.bots.players import Bot
from kit.bots.turn_taking import ask
from kit.graphs.getting_home import home_costs
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.pieces import BANK, BRIDGE, SHIP
from kit.rules.position import Position
from kit.rules.turns import Outcome, moments
from kit.rules.ways import FLY, TOLL, toll_of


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
    counts: dict[str, Any] = {colour: dict.fromkeys(TALLIES, 0) for colour in end.players}
    for number, outcome in enumerate(outcomes, 1):
        is_settling = False
        for event in outcome.events:
            is_settling |= isinstance(event, ev.GameEnded)
            _count(event, counts, number, is_settling)
    for seat in end.seats:
        counts[seat.colour].update(score=seat.score, debt=seat.debt, turns=len(outcomes))
    return np.array([tuple(each.values()) for each in counts.values()], TALLY)


def entries(start: Position, outcomes: Sequence[Outcome]) -> Array:
    """What the compiled engine writes in its diary: an entry for each turn, then each player's for the settlement."""
    counts: dict[str, Any] = {colour: dict.fromkeys(TALLIES, 0) for colour in start.players}
    rows, position, is_settling = [], start, False

    def write(position: Position, colour: str, turn: int, destination: int) -> None:
        seat, gaps = position.player(colour), position.path.gaps
        standing = (
            *(seat.points, len(seat.cards), seat.figures_home),
            *(seat.pieces_in_hand.count(BRIDGE), seat.pieces_in_hand.count(SHIP), len(seat.wings)),
            *(len(gaps), sum(toll_of(position, gap) for gap in gaps), home_costs(position)[colour]),
        )
        rows.append((0, turn, start.players.index(colour), destination, *standing, tuple(counts[colour].values())))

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
        case ev.Crossed(way=way) if way.kind == TOLL and way.piece in (BRIDGE, SHIP):
            own[f"{way.piece}_saved"] += event.toll
        case ev.Crossed(way=way) if way.kind == FLY:
            if not is_settling and not own["flights"]:
                own.update(flight_turn=turn, flight_space=event.gap.first)
            own["final_flights" if is_settling else "flights"] += 1
            own["wings_saved"] += event.toll
        case ev.Placed(piece=piece) if not own[f"{piece}_turn"]:
            own.update({f"{piece}_turn": turn, f"{piece}_space": event.space})
        case ev.Bought():
            own["purchases"] += 1
        case ev.Passed():
            own["passes"] += 1
        case ev.GameEnded(stalled=False):
            own["finished"] = 1
