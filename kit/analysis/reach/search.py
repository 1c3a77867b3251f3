"""The search behind `reach`: branch and bound over (place, cards not yet played, purse).

A purse only counts its cards, so which of them paid is settled last: those that the route never plays.
The bound comes from an easier game in which change is given, where one number stands for the purse. Sweeps along
the path keep only the purses that could still beat what has been found, in a beam that widens until it drops none.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from math import inf
from typing import Final, NamedTuple

from kit.analysis.reach.hops import Crossing, Hop, Hops, Outlay
from kit.rules.path import Place
from kit.rules.pieces import Cards
from kit.rules.piles import removed
from kit.rules.purse import Purse, purse_of

_WIDENING: Final = 4
# Working out a payment takes about this many times as long as trying a move.
_STEPS_A_PAYMENT: Final = 4
# Once the limit is near, this many hands are still followed from each place.
_FEWEST_HANDS: Final = 4


class Trail(NamedTuple):
    """A route so far, kept as its last hop and the trail before that."""

    points: int
    before: Trail | None = None
    hop: Hop | None = None
    outlay: Outlay | None = None

    def legs(self) -> list[tuple[Hop, Outlay]]:
        trail, legs = self, []
        while trail.before and trail.hop and trail.outlay:
            legs.append((trail.hop, trail.outlay))
            trail = trail.before
        return legs[::-1]


class _Node:
    """A place and the cards not yet played, in the easier game."""

    __slots__ = ("most", "need", "onward")

    def __init__(self) -> None:
        # The most points that can be held here, and the fewest with which anything new could be found from here on.
        self.most = 0
        self.need: float = 0
        self.onward: list[tuple[Hop, _Node]] = []


class Search:
    """`best` is the best trail to each stop, and `shortest` the hop with the fewest cards between two stops.

    Both are exact if `complete`. `tried` counts the work, which stops soon after it passes `limit`.
    """

    def __init__(self, hops: Hops, limit: int) -> None:
        seat = hops.position.player(hops.colour)
        self.origin, self.limit, self.tried = seat.place_of(hops.figure), limit, 0
        self.purse = purse_of(seat.tiles, seat.cards)
        self.best: dict[Place, Trail] = {self.origin: Trail(seat.points)}
        self.shortest: dict[tuple[Place, Place], Hop] = {}
        self.complete = True
        self._payments: dict[tuple[Crossing, Purse, int], list[Outlay]] = {}
        self._nodes = self._easier_game(hops, seat.cards)
        beam = 1
        while not self._sweep(beam):
            if self.tried > limit:
                self.complete = False
                break
            beam *= _WIDENING

    def _easier_game(self, hops: Hops, hand: Cards) -> dict[Place, list[_Node]]:
        """Its nodes, place by place along the path."""
        reached: dict[Place, dict[Cards, _Node]] = defaultdict(lambda: defaultdict(_Node))
        reached[self.origin][hand].most = self.purse.points
        nodes, after_playing = {}, cache(_after_playing)
        for place in hops.position.path.places:
            if place not in reached:
                continue
            here = sorted(reached[place].items(), key=lambda entry: -entry[1].most)
            nodes[place] = [node for _, node in here]
            leaving = hops.leaving(place, hand)
            room = max(_FEWEST_HANDS, (self.limit // 2 - self.tried) // (4 * len(leaving) + 1))
            self.complete &= len(here) <= room or not leaving
            for unplayed, node in here[:room]:
                self.tried += len(leaving)
                for cards, alike in leaving.items():
                    if (rest := after_playing(unplayed, cards)) is None:
                        continue
                    for hop in alike:
                        if (left := node.most - len(cards) - hop.crossing.least) >= 0:
                            following = reached[hop.stop][rest]
                            following.most = max(following.most, left + hop.value)
                            node.onward.append((hop, following))
        return nodes

    def _is_new(self, hop: Hop) -> bool:
        known = self.shortest.get((hop.origin, hop.stop))
        return known is None or len(hop.cards) < len(known.cards)

    def _set_needs(self) -> None:
        """Backwards along the path. Hops that can bring nothing new are dropped for good."""
        for place, nodes in reversed(self._nodes.items()):
            to_beat = self.best[place].points + 1 if place in self.best else 0
            for node in nodes:
                need: float = to_beat
                useful = []
                for hop, following in node.onward:
                    to_keep = 0 if self._is_new(hop) else max(0, following.need - hop.value)
                    wanted = to_keep + len(hop.cards) + hop.crossing.least
                    if wanted <= node.most:
                        useful.append((hop, following))
                        need = min(need, wanted)
                node.onward, node.need = useful, need if need <= node.most else inf

    def _sweep(self, beam: int) -> bool:
        """Follow the `beam` richest purses from each node. True if that left nothing out.

        The first sweep pays hastily. It finds nearly every answer, and so leaves the others little to try.
        """
        self._set_needs()
        self._payments.clear()
        hasty = beam == 1
        reached: dict[_Node, dict[Purse, Trail]] = defaultdict(dict)
        reached[self._nodes[self.origin][0]][self.purse] = self.best[self.origin]
        whole = not hasty
        for nodes in self._nodes.values():
            for rank, node in enumerate(nodes):
                if node not in reached or not node.onward:
                    continue
                if self.tried > self.limit and (rank >= _FEWEST_HANDS or not hasty):
                    whole = False
                    break
                purses = sorted(reached.pop(node).items(), key=_richest_first)
                whole &= len(purses) <= beam
                for purse, trail in purses[:beam]:
                    for hop, following in node.onward:
                        self._follow(trail, purse, hop, following.need, reached[following], hasty)
        return whole and self.tried <= self.limit

    def _follow(
        self, trail: Trail, purse: Purse, hop: Hop, need: float, reached: dict[Purse, Trail], hasty: bool
    ) -> None:
        self.tried += 1
        played, is_new = len(hop.cards), self._is_new(hop)
        held = trail.points - played
        spare = min(held, held + hop.value - need)
        most = held if is_new else spare
        if purse.cards < played or most < hop.crossing.least:
            return
        for outlay in self._outlays(hop.crossing, Purse(purse.values, purse.cards - played), int(most), hasty):
            self.tried += 1
            if is_new:
                self.shortest[hop.origin, hop.stop] = hop
            rest = outlay.rest
            if (paid := purse.points - played - rest.points) <= spare:
                onward = Trail(held - paid + hop.value, trail, hop, outlay)
                if hop.stop not in self.best or onward.points > self.best[hop.stop].points:
                    self.best[hop.stop] = onward
                if hop.tile and hop.tile.value:
                    rest = Purse(tuple(sorted((*rest.values, hop.tile.value))), rest.cards)
                # Equal purses differ in points only by the scoring wings taken on the way.
                if rest not in reached or onward.points > reached[rest].points:
                    reached[rest] = onward

    def _outlays(self, crossing: Crossing, purse: Purse, most: int, hasty: bool) -> list[Outlay]:
        """A payment for each purse that can be left."""
        key = crossing, purse, most
        if key not in self._payments:
            found: dict[Purse, Outlay] = {}
            for outlay in crossing.outlays(purse, most, hasty=hasty):
                self.tried += _STEPS_A_PAYMENT
                if outlay:
                    found.setdefault(outlay.rest, outlay)
                if self.tried > self.limit and not hasty:
                    break
            self._payments[key] = list(found.values())
        return self._payments[key]


def _richest_first(entry: tuple[Purse, Trail]) -> tuple[int, int, int]:
    """Of equal purses, the one with more cards and then more tiles is the better change."""
    purse, trail = entry
    return -trail.points, -purse.cards, -len(purse.values)


def _after_playing(hand: Cards, cards: Cards) -> Cards | None:
    try:
        return removed(hand, cards)
    except ValueError:
        return None
