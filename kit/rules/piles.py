"""Sorted tuples used as piles of cards or tiles."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from kit.rules.pieces import UNKNOWN_CARD, Cards, Tile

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


def parted_with(hand: Cards, cards: Iterable[str]) -> Cards:
    """What is known of a hand once these cards have left it. One that was not known to be in it uses up an unknown one.

    A card that left unseen may have been any of the known ones, so one of each item is no longer known.
    """
    cards = list(cards)
    known = Counter(hand) - Counter(cards)
    unseen = cards.count(UNKNOWN_CARD)
    kept = [card for card, count in known.items() if card != UNKNOWN_CARD for _ in range(count - unseen)]
    return added((UNKNOWN_CARD,) * (len(hand) - len(cards) - len(kept)), kept)
