"""The cheapest payment, down to the order in which kit.rules.bills breaks its ties."""

from typing import Any

import numpy as np

from kit.bots.compiled.jit import inner
from kit.bots.compiled.table import BANK, CARDS, HIGHEST, SEATS, Record

_UNREACHED = HIGHEST + 1
_WORST = np.int64(1 << 30)


@inner
def add_hurdles(table: Record, player: Any, origin: Any, destination: Any, flights: Any) -> None:
    """Add to the hurdles the gaps between two places that are neither free nor flown."""
    for index in range(table.gaps_behind[origin], table.gaps_behind[destination]):
        if table.gaps[index].bank[player] and not flights >> index & 1:
            table.hurdles[table.hurdle_count] = index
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


@inner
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


@inner
def _split(table: Record, best: Any) -> Any:
    """Branch and bound over what each owner is handed: tiles from the largest down, then cards."""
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
def _list_forks(table: Record, player: Any) -> Any:
    """Returns their number, and the sum of all the bank's prices."""
    count = tolls = 0
    for hurdle in range(table.hurdle_count):
        index = table.hurdles[hurdle]
        tolls += table.gaps[index].bank[player]
        table.riders[index] = 0
        if table.gaps[index].owners & ~(1 << player):
            twin = count - 1
            while twin >= 0 and table.forks[twin].gap != index:
                twin -= 1
            table.forks[count].gap, table.forks[count].payee, table.forks[count].twin = index, BANK, twin
            count += 1
    return count, tolls


@inner
def _sort_hurdles(table: Record, player: Any) -> None:
    """Into `by_toll`: the dearest first, and those at one gap together."""
    hurdles, gaps = table.by_toll, table.gaps
    for n in range(table.hurdle_count):
        index, place = table.hurdles[n], n
        while place and (gaps[hurdles[place - 1]].bank[player], hurdles[place - 1]) < (gaps[index].bank[player], index):
            hurdles[place] = hurdles[place - 1]
            place -= 1
        hurdles[place] = index


@inner
def _fly(table: Record, player: Any, wings: Any) -> None:
    """Spend the wings on the dearest of the trial's tolls."""
    trial, last, skipped = table.trial, -1, 0
    trial.flights = trial.tolls_flown = 0
    for hurdle in range(table.hurdle_count):
        if trial.flights == wings:
            break
        index = table.by_toll[hurdle]
        skipped, last = skipped + 1 if index == last else 1, index
        if skipped > table.riders[index]:
            trial.flights += 1
            trial.tolls_flown += table.gaps[index].bank[player]
    trial.owed[BANK] -= trial.tolls_flown


@inner
def _set_payee(table: Record, player: Any, fork: Record, payee: Any, tolls: Any) -> Any:
    """Returns the sum of the tolls that are then left to the bank."""
    gap, more_riders = table.gaps[fork.gap], (payee != BANK) - (fork.payee != BANK)
    table.trial.owed[fork.payee] -= gap.fares[(player + fork.payee) % table.players]
    table.trial.owed[payee] += gap.fares[(player + payee) % table.players]
    table.riders[fork.gap] += more_riders
    fork.payee = payee
    return tolls - more_riders * gap.bank[player]


@inner
def find_bill(table: Record, player: Any, cards: Any, wings: Any) -> None:
    """Leave in `table.bill` the cheapest way over the hurdles, for a player with that many cards and wings."""
    trial, forks, funds = table.trial, table.forks, cards
    for value in range(1, HIGHEST + 1):
        table.purse[value] = table.seats[player].tiles[value]
        funds += value * table.purse[value]
    table.purse[CARDS] = cards
    for payee in range(SEATS):
        trial.owed[payee] = 0
    count, tolls = _list_forks(table, player)
    if wings:
        _sort_hurdles(table, player)
    best, turning = (_WORST, _WORST, _WORST, _WORST, _WORST, _WORST), 0
    while turning >= 0:
        trial.owed[BANK] = tolls
        _fly(table, player, wings)
        fares = trial.owed[1] + trial.owed[2] + trial.owed[3]
        due = fares + trial.owed[BANK]
        if fares <= funds and (max(0, due - funds), min(due, funds), fares) <= (best[0], best[1], best[2]):
            best = _split(table, best)
        # Count through the choices of toll or ride like an odometer, the last fork fastest. It matters only how many
        # figures take each way over a gap, so a later figure never takes an earlier way.
        turning = count - 1
        while turning >= 0:
            fork, payee = forks[turning], forks[turning].payee + 1
            while payee < table.players and not table.gaps[fork.gap].owners >> (player + payee) % table.players & 1:
                payee += 1
            if payee < table.players:
                tolls = _set_payee(table, player, fork, payee, tolls)
                for n in range(turning + 1, count):
                    twin = forks[n].twin
                    tolls = _set_payee(table, player, forks[n], forks[twin].payee * (twin >= 0), tolls)
                break
            turning -= 1
