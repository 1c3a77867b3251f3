"""The usual slips in pricing gaps: the total that each leads to, and what to say about it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kit.rules.events import Crossed
from kit.rules.names import gap_name, piece_name
from kit.rules.pieces import BRIDGE, SHIP
from kit.rules.settings import Rules
from kit.rules.ways import FLY, RIDE, TOLL, cheapest_way
from kit.telling.variants import fare_workings, toll_rule
from kit.words.grammar import sentences
from kit.words.messages import mark, say


class Slip(NamedTuple):
    """A wrong answer, and the reason for it."""

    answer: int
    reason: str


def _at_toll(crossed: Crossed, rules: Rules, toll: int) -> int:
    """What the same way would cost if this were the toll."""
    if _is_on_ship(crossed):
        return rules.fare(toll if isinstance(rules.fares, str) else min(toll, len(rules.fares)))
    return toll if crossed.way.key == TOLL else crossed.way.cost


def _is_on_ship(crossed: Crossed) -> bool:
    """Whether it pays a ship's fare. A user's own piece has prices of its own, to which these slips do not apply."""
    return crossed.way.kind == RIDE and crossed.way.piece == SHIP


def _shores(crossed: Crossed) -> list[int]:
    return sorted((crossed.gap.before.value, crossed.gap.after.value))


def _rounded_up(crossed: Crossed, rules: Rules) -> Slip | None:
    if not _is_on_ship(crossed) or rules.fares != "half-down":
        return None
    if rules.fare_divisor == 2:
        reason = say("You rounded up: half of {whole} is {half}.", whole=crossed.toll, half=crossed.way.cost)
    else:
        reason = say("You rounded up: the fare for {toll} is {fare}.", toll=crossed.toll, fare=crossed.way.cost)
    return Slip(-(-crossed.toll // rules.fare_divisor), reason)


def _no_minimum(crossed: Crossed, rules: Rules) -> Slip | None:
    if (
        all(way.piece != SHIP for way in crossed.ways)
        or crossed.toll >= rules.fare_divisor
        or rules.fares != "half-down"
    ):
        return None
    return Slip(0, say("A fare is at least 1, even where the toll is only {toll}.", toll=crossed.toll))


def _by_width(crossed: Crossed, rules: Rules) -> Slip:
    toll = crossed.toll * len(crossed.gap.spaces)
    return Slip(_at_toll(crossed, rules, toll), say("A gap costs the same however wide it is."))


def _wing_ignored(crossed: Crossed, rules: Rules) -> Slip | None:
    if crossed.toll or crossed.way.key != TOLL:
        return None
    return Slip(_shores(crossed)[1], say("By our ruling a wing on the path counts as 0, so a gap beside it is free."))


def _higher_shore(crossed: Crossed, rules: Rules) -> Slip:
    low, high = _shores(crossed)
    reason = say("A toll is the lower of the two shores: {low}, not {high}.", low=low, high=high)
    return Slip(_at_toll(crossed, rules, high), reason)


def _both_shores(crossed: Crossed, rules: Rules) -> Slip:
    return Slip(
        _at_toll(crossed, rules, sum(_shores(crossed))), say("You added the two shores. Only the lower counts.")
    )


def _published_toll(crossed: Crossed, rules: Rules) -> Slip:
    reason = sentences(say("That goes by the published toll."), toll_rule(rules))
    return Slip(_at_toll(crossed, rules, _shores(crossed)[0]), reason)


def _published_fare(crossed: Crossed, rules: Rules) -> Slip | None:
    if not _is_on_ship(crossed):
        return None
    reason = sentences(say("That is the published fare."), fare_workings(rules, crossed.toll))
    return Slip(Rules().fare(crossed.toll), reason)


def _ride_forgotten(crossed: Crossed, rules: Rules) -> Slip | None:
    reason = say(
        "The full toll is not the cheapest way over {gap}: there is a ship to ride.", gap=gap_name(crossed.gap)
    )
    return Slip(crossed.toll, reason) if _is_on_ship(crossed) else None


def _free_ride(crossed: Crossed, rules: Rules) -> Slip | None:
    reason = say("Only your own ship is free. On another player's ship you pay the fare.")
    return Slip(0, reason) if _is_on_ship(crossed) else None


def _every_ship(crossed: Crossed, rules: Rules) -> Slip | None:
    fares = [way.cost for way in crossed.ways if way.kind == RIDE]
    return Slip(sum(fares), say("One ship is enough: only its owner is paid.")) if _is_on_ship(crossed) else None


def _toll_and_fare(crossed: Crossed, rules: Rules) -> Slip | None:
    reason = say("The fare is paid in place of the toll, not on top of it.")
    return Slip(crossed.toll + crossed.way.cost, reason) if crossed.way.kind == RIDE else None


_FREE_WAYS = {
    BRIDGE: mark("A bridge makes its whole gap free for everyone, whoever built it and whatever else lies there."),
    SHIP: mark("A gap with your own ship is free for you: no toll and no fare."),
    FLY: mark("A flight pays nobody: no toll and no fare."),
}


def _toll_when_free(crossed: Crossed, rules: Rules) -> Slip | None:
    return Slip(crossed.toll, say(_FREE_WAYS[crossed.way.key])) if crossed.way.key in _FREE_WAYS else None


def _own_piece_forgotten(crossed: Crossed, rules: Rules) -> Slip | None:
    if crossed.way.piece not in (piece.name for piece in rules.pieces):
        return None
    slots = {"gap": gap_name(crossed.gap), "piece": piece_name(crossed.way.piece), "cost": crossed.way.cost}
    return Slip(crossed.toll, say("At {gap} the {piece} brings the price down to {cost}.", **slots))


def _fare_when_free(crossed: Crossed, rules: Rules) -> Slip | None:
    if crossed.way.key not in _FREE_WAYS or not rules.ships:
        return None
    return Slip(rules.fare(crossed.toll), say(_FREE_WAYS[crossed.way.key]))


# Where two slips lead to the same total, the earlier is taken for the likelier.
_MISREADINGS: tuple[Callable[[Crossed, Rules], Slip | None], ...] = (
    _rounded_up,
    _no_minimum,
    _toll_when_free,
    _own_piece_forgotten,
    _fare_when_free,
    _ride_forgotten,
    _wing_ignored,
    _by_width,
    _higher_shore,
    _free_ride,
    _every_ship,
    _both_shores,
    _toll_and_fare,
    _published_fare,
)
# These are put right by the published rule for tolls, so they are left out where it does not hold.
_OF_PUBLISHED_TOLLS = (_wing_ignored, _by_width, _higher_shore, _both_shores)


def price_slips(crossings: Sequence[Crossed], rules: Rules) -> Iterator[Slip]:
    """Each slip made wherever it can be, and then at just one gap."""
    total = sum(crossed.way.cost for crossed in crossings)
    single = []
    misreadings = _MISREADINGS
    if not rules.has_published_tolls:
        misreadings = (_published_toll, *(each for each in _MISREADINGS if each not in _OF_PUBLISHED_TOLLS))
    for misread in misreadings:
        errors = [
            Slip(slip.answer - crossed.way.cost, slip.reason)
            for crossed in crossings
            if (slip := misread(crossed, rules)) and slip.answer != crossed.way.cost
        ]
        if errors:
            yield Slip(total + sum(error.answer for error in errors), errors[0].reason)
        single += [Slip(total + error.answer, error.reason) for error in errors]
    if any(crossed.way.kind == FLY for crossed in crossings):
        yield Slip(0, say("A wing flies one figure over one gap, not over the whole journey."))
        unflown = sum(cheapest_way(crossed.ways).cost for crossed in crossings)
        yield Slip(unflown, say("There is a wing to fly with, and a flight pays nobody."))
    yield from single
    if len({crossed.figure for crossed in crossings}) > 1:
        once = sum({crossed.gap: crossed.way.cost for crossed in crossings}.values())
        yield Slip(once, say("Every figure pays for each gap that it crosses."))
    costs = [crossed.way.cost for crossed in crossings if crossed.way.cost]
    if len(costs) > 1:
        yield Slip(max(costs), say("That is the dearest gap alone. Every gap on the way is paid for."))
