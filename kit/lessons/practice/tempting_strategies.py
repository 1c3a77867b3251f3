"""Tempting strategies that hard puzzles defeat. Each gives every answer that it could lead to."""

from collections.abc import Callable
from itertools import combinations
from typing import Any, NamedTuple

from kit.graphs.options import WING
from kit.graphs.plans import Leg
from kit.lessons.questions.numbers import Price
from kit.lessons.questions.places import Placing
from kit.lessons.questions.plays import Crossing, Paying, Ways
from kit.lessons.questions.scores import Score
from kit.rules.actions import Turn
from kit.rules.path import Gap
from kit.rules.pieces import Tile
from kit.rules.ways import FLY, TOLL, Way, cheapest_way
from kit.words.messages import mark


class Strategy(NamedTuple):
    """`warning` is the message that tells a learner of its failure."""

    warning: str
    answers: Callable[[Any], list[Any]]


def _add_every_toll(question: Price) -> list[int]:
    return [sum(leg.toll for leg in question.plan.gaps)]


def _spend_by(question: Crossing, appeal: Callable[[Leg], int]) -> list[Ways]:
    legs = [leg for leg in question.plan.gaps if leg.standing[0].cost]
    keys = [FLY if piece == WING else Way(TOLL, piece=piece, placing=True).key for piece in question.plan.allowed]
    choices = list(combinations(legs, min(len(keys), len(legs))))
    most = max(sum(map(appeal, chosen)) for chosen in choices)
    standing = {leg.gap: cheapest_way(leg.standing).key for leg in question.plan.gaps}
    return [
        standing | {leg.gap: key for leg, key in zip(chosen, keys, strict=False)}
        for chosen in choices
        if sum(map(appeal, chosen)) == most
    ]


def _highest_toll(question: Placing) -> list[Gap]:
    legs = [leg for leg in question.unplaced.gaps if leg.standing[0].cost]
    return [leg.gap for leg in legs if leg.toll == max(other.toll for other in legs)]


def _largest_first(question: Paying) -> list[Turn]:
    """Fly the first gaps and ride wherever it owes less. Hand over the largest that fits, or else the smallest."""
    draft = question.blank
    for leg in [leg for leg in draft.plan.gaps if leg.cost][: question.wings]:
        draft = draft.with_way(leg.gap, FLY)

    def value(thing: Tile | str) -> int:
        return thing.value if isinstance(thing, Tile) else 1

    for offer in draft.offers or ():
        due = draft.owed_to(offer.payee)
        handed: list[Tile | str] = []
        held: list[Tile | str] = [*draft.unoffered.cards, *draft.unoffered.tiles]
        while held and (short := due - sum(map(value, handed))) > 0:
            fitting = [thing for thing in held if value(thing) <= short]
            handed.append(max(reversed(fitting), key=value) if fitting else min(held, key=value))
            held.remove(handed[-1])
        # Nobody hands over what the payment is complete without.
        for thing in list(handed):
            if sum(map(value, handed)) - value(thing) >= due:
                handed.remove(thing)
        for thing in handed:
            draft = draft.offering(offer.payee, thing)
    return [draft.turn]


def _subtract_what_is_owed(question: Score) -> list[int]:
    return [question.position.player(question.player).points - question.owed]


ADD_EVERY_TOLL = Strategy(mark("The tempting strategy, to add up every toll, fails here."), _add_every_toll)
HIGHEST_TILES = Strategy(
    mark("The tempting strategy, to spend beside the highest tiles, fails here."),
    lambda question: _spend_by(question, lambda leg: max(leg.gap.before.value, leg.gap.after.value)),
)
HIGHEST_TOLLS = Strategy(
    mark("The tempting strategy, to spend on the highest tolls, fails here."),
    lambda question: _spend_by(question, lambda leg: leg.toll),
)
HIGHEST_TOLL = Strategy(mark("The tempting strategy, to place it at the highest toll, fails here."), _highest_toll)
LARGEST_FIRST = Strategy(
    mark("The tempting strategy, to pay with the largest tile that fits, fails here."), _largest_first
)
FLY_AT_ONCE = Strategy(
    mark("The tempting strategy, to fly at the first chance and pay with the largest tile that fits, fails here."),
    _largest_first,
)
SUBTRACT = Strategy(mark("The tempting strategy, to subtract what is owed, fails here."), _subtract_what_is_owed)
