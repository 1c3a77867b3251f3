"""Where the difference between two turns comes from, by the tallies of games that were played out after each."""

from operator import sub
from statistics import fmean

from kit.bots.compiled.table import Array
from kit.bots.engine import by_seat
from kit.coach.estimates import Outlook, Shift, estimate_from
from kit.rules.view import View

# What moves a score: each cause with the tallies that add to it and those that take from it.
_CAUSES = {
    "tiles": (["collected"], []),
    "tolls": ([], ["tolls", "fares", "waste"]),
    "fares": (["fares_earned"], []),
}


def _changes(first: Array, second: Array, name: str, seat: int) -> list[int]:
    return list(map(sub, by_seat(first, name)[seat], by_seat(second, name)[seat]))


def _cause(first: Array, second: Array, seat: int, change: float) -> str:
    """What adds most to this change in one player's score. Whatever the tallies leave over is cards."""

    def rise(names: list[str]) -> float:
        return sum(fmean(_changes(first, second, name, seat)) for name in names)

    parts = {cause: rise(added) - rise(taken) for cause, (added, taken) in _CAUSES.items()}
    parts["cards"] = change - sum(parts.values())
    return max(parts, key=lambda cause: parts[cause] * change)


def outlook_of(view: View, first: Array, second: Array) -> Outlook:
    """The clear changes in the final scores of the player and the chief rival, if together they favour the first."""
    players, scores = view.position.players, by_seat(second, "score")
    own = players.index(view.player)
    rival = max(set(range(len(players))) - {own}, key=lambda seat: sum(scores[seat]))
    shifts, gain = [], 0.0
    for seat in (own, rival):
        change = estimate_from(_changes(first, second, "score", seat))
        if abs(change.mean) > max(change.margin, 0.5):
            shifts.append(Shift(players[seat], change.mean, _cause(first, second, seat, change.mean)))
            gain += change.mean if seat == own else -change.mean
    return Outlook(shifts if gain > 0 else (), fmean(_changes(first, second, "turns", own)))
