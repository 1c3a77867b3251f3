"""Sorted tuples used as piles of cards or tiles."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from kit.rules.pieces import Tile

Thing = TypeVar("Thing", bound=str | Tile | int)


def added(pile: tuple[Thing, ...], things: Iterable[Thing]) -> tuple[Thing, ...]:
    return tuple(sorted([*pile, *things]))


def removed(pile: tuple[Thing, ...], things: Iterable[Thing]) -> tuple[Thing, ...]:
    """The pile less these things, all of which must be in it."""
    rest = list(pile)
    for thing in things:
        rest.remove(thing)
    return tuple(rest)


def missing(pile: Iterable[Thing], things: Iterable[Thing]) -> tuple[Thing, ...]:
    """Those of the things that the pile cannot supply."""
    return tuple((Counter(things) - Counter(pile)).elements())
