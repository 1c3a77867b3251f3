"""The cheapest payment, down to the order in which kit.rules.bills breaks its ties."""

from typing import Any

import numpy as np

from kit.bots.compiled.board import toll_for
from kit.bots.compiled.jit import inlined, inner
from kit.bots.compiled.table import BANK, CARDS, HIGHEST, SEATS, Record

_UNREACHED = HIGHEST + 1
_WORST = np.int64(1 << 30)


@inner
def add_hurdles(table: Record, player: Any, origin: Any, destination: Any, flights: Any) -> None:
    """Add to the hurdles the gaps between two places that are neither free nor flown."""
    for index in range(table.gaps_behind[origin], table.gaps_behind[destination]):
        if toll_for(table.gaps[index], player) and not flights >> index & 1:
            table.hurdles[table.hurdle_count] = index
            table.payees[table.hurdle_count] = BANK
            table.hurdle_count += 1


@inner
def _cover(table: Record, due: Any) -> Any:
    """Hand the bank the cheapest part of the purse that covers `due`, or all of it. Returns its points."""
    purse, handed = table.purse, table.trial.handed
    points = purse[CARDS]
    for value in range(1, HIGHEST + 1):
        points += value * purse[value]
    for value in range(HIGHEST + 1):
        handed[BANK, value] = purse[value] if points <= due else 0
    if points <= due or due == 0:
        return min(points, due)
    # Subset-sum: for each sum, the smallest top value that makes it, and how few tiles of that value do.
    largest, copies = table.largest_needed, table.copies_needed
    largest[0] = 0
    for total in range(1, due + HIGHEST):
        largest[total] = _UNREACHED
    for value in range(1, HIGHEST + 1):
        for total in range(value, due + HIGHEST if purse[value] else 0):
            if largest[total] == _UNREACHED and largest[total - value] != _UNREACHED:
                count = copies[total - value] + 1 if largest[total - value] == value else 1
                if count <= purse[value]:
                    largest[total], copies[total] = value, count
    total = due
    while largest[total] == _UNREACHED:
        total -= 1
    if total + purse[CARDS] < due:
        total = due + 1
        while largest[total] == _UNREACHED:
            total += 1
    handed[BANK, CARDS] = max(0, due - total)
    points = max(due, total)
    for value in range(HIGHEST, 0, -1):
        count = min(purse[value], total // value)
        while largest[total - count * value] >= value:
            count -= 1
        handed[BANK, value] = count
        total -= count * value
    return points


@inlined
def _lowest_rank(table: Record) -> Any:
    """No completion of the trial ranks lower than this (ruling 7). With the fares paid, it is the rank."""
    trial = table.trial
    due = trial.owed[BANK]
    to_opponents = paid = cards = 0
    for payee in range(1, SEATS):
        due += max(0, trial.owed[payee] - trial.points[payee])
        to_opponents += max(trial.owed[payee], trial.points[payee])
        paid += trial.points[payee]
        cards += trial.handed[payee, CARDS]
    trial.points[BANK] = _cover(table, due)
    trial.debt = max(0, due - trial.points[BANK])
    to_next, to_second = max(trial.owed[1], trial.points[1]), max(trial.owed[2], trial.points[2])
    return trial.debt, paid + trial.points[BANK], to_opponents, to_next, to_second, cards + trial.handed[BANK, CARDS]


@inner
def _hand_over(table: Record, payee: Any, value: Any, count: Any) -> None:
    table.purse[value] -= count
    table.trial.handed[payee, value] += count
    table.trial.points[payee] += count * max(value, 1)


@inlined
def _split(table: Record, best: Any) -> Any:
    """Branch and bound over what each ship's owner is handed: tiles from the largest down, then cards."""
    trial, purse, picks = table.trial, table.purse, table.picks
    depth = 0
    while True:
        payee = 1
        while payee < SEATS and trial.points[payee] >= trial.owed[payee]:
            payee += 1
        if payee < SEATS and trial.points[payee]:
            value = picks[depth - 1, 1]
        else:
            rank = _lowest_rank(table)
            value = HIGHEST if rank < best else -1
            if value > 0 and payee == SEATS:
                best, table.bill, value = rank, trial, -1
        while True:
            while value > 0 and not purse[value]:
                value -= 1
            if value > 0 or (value == CARDS and purse[CARDS] >= trial.owed[payee] - trial.points[payee]):
                break
            if not depth:
                return best
            depth -= 1
            payee, value = picks[depth, 0], picks[depth, 1]
            _hand_over(table, payee, value, -1 if value else -trial.handed[payee, CARDS])
            value -= 1
        picks[depth, 0], picks[depth, 1] = payee, value
        depth += 1
        _hand_over(table, payee, value, 1 if value else trial.owed[payee] - trial.points[payee])


@inner
def find_bill(table: Record, player: Any, cards: Any, wings: Any) -> None:
    """Leave in `table.bill` the cheapest way over the hurdles, for a player with that many cards and wings."""
    trial, payees, toll_counts = table.trial, table.payees, table.toll_counts
    for value in range(HIGHEST + 1):
        table.purse[value] = table.seats[player].tiles[value]
    table.purse[CARDS] = cards
    best = (_WORST, _WORST, _WORST, _WORST, _WORST, _WORST)
    hurdle = 0
    while hurdle >= 0:
        for payee in range(SEATS):
            trial.owed[payee] = 0
        for toll in range(HIGHEST + 1):
            toll_counts[toll] = 0
        for index in range(table.hurdle_count):
            toll, payee = table.gaps[table.hurdles[index]].toll, payees[index]
            trial.owed[payee] += table.fares[toll] if payee else toll
            toll_counts[toll] += payee == BANK
        trial.flights = trial.tolls_flown = 0
        for toll in range(HIGHEST, 0, -1):
            flights = min(toll_counts[toll], wings - trial.flights)
            trial.flights += flights
            trial.tolls_flown += flights * toll
        trial.owed[BANK] -= trial.tolls_flown
        best = _split(table, best)
        # Count through the choices of toll or ride like an odometer, the last hurdle fastest.
        hurdle = table.hurdle_count - 1
        while hurdle >= 0:
            payees[hurdle] += 1
            ships = table.gaps[table.hurdles[hurdle]].ships
            if not ships or payees[hurdle] == table.players:
                payees[hurdle] = BANK
                hurdle -= 1
            elif ships >> (player + payees[hurdle]) % table.players & 1:
                break
