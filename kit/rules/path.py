"""The path from Atlantis to the mainland: its stacks, its places and its gaps."""

from bisect import bisect, bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import attrgetter
from typing import Final, NamedTuple

from kit.rules.pieces import ITEMS, UNKNOWN_TILE, Tile
from kit.rules.piles import added, removed
from kit.words.messages import say, say_as

ATLANTIS: Final = "atlantis"
MAINLAND: Final = "mainland"

# A space number, ATLANTIS or MAINLAND.
Place = int | str
# The tiles on a space, top first; empty for water.
Stack = tuple[Tile, ...]


class Gap(NamedTuple):
    """A run of water from space `first` to space `last`, and the top tiles on its two shores."""

    first: int
    last: int
    before: Tile
    after: Tile

    @property
    def spaces(self) -> range:
        return range(self.first, self.last + 1)

    @property
    def width(self) -> int:
        return self.last - self.first + 1

    def holds(self, place: Place | None) -> bool:
        return isinstance(place, int) and self.first <= place <= self.last

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}–{self.last}"


_FIRST, _LAST = attrgetter("first"), attrgetter("last")


@dataclass(frozen=True)
class Path:
    """Spaces are numbered from 1, and the numbers never shift."""

    stacks: tuple[Stack, ...]

    def __len__(self) -> int:
        return len(self.stacks)

    def stack(self, space: int) -> Stack:
        return self.stacks[space - 1] if 1 <= space <= len(self.stacks) else ()

    def top(self, place: Place) -> Tile | None:
        """The top tile of a space.

        Parameters
        ----------
        place : int or str

        Returns
        -------
        Tile or None
            With `.value`, `.items` and `.is_wing`. None for water, and for any place that is no space.

        Examples
        --------
        >>> import kit
        >>> path = kit.example("ships").position.path
        >>> path.top(3), path.top(4)
        (<Tile olive3>, None)
        """
        stack = self.stack(place) if isinstance(place, int) else ()
        return stack[0] if stack else None

    def number(self, place: Place) -> int:
        """How far along a place is.

        Parameters
        ----------
        place : int or str
            A space, "atlantis" or "mainland".

        Returns
        -------
        int
            Atlantis is 0, and the mainland follows the last space.

        Examples
        --------
        >>> import kit
        >>> kit.example("ships").position.path.number("mainland")
        19
        """
        if isinstance(place, int):
            return place
        return 0 if place == ATLANTIS else len(self.stacks) + 1

    @cached_property
    def land(self) -> tuple[int, ...]:
        """The spaces that hold a tile."""
        return tuple([space for space, stack in enumerate(self.stacks, 1) if stack])

    @property
    def places(self) -> tuple[Place, ...]:
        """Everywhere that a figure can stand, in order."""
        return (ATLANTIS, *self.land, MAINLAND)

    def places_after(self, place: Place) -> tuple[Place, ...]:
        places = self.places
        return places[places.index(place) + 1 :]

    @cached_property
    def gaps(self) -> tuple[Gap, ...]:
        """Water at either end of the path lacks a shore, so it is no gap."""
        return self._gaps_among(self.land)

    def _gaps_among(self, land: Sequence[int]) -> tuple[Gap, ...]:
        stacks = self.stacks
        return tuple(
            [
                Gap(near + 1, far - 1, stacks[near - 1][0], stacks[far - 1][0])
                for near, far in pairwise(land)
                if far - near > 1
            ]
        )

    def gap_at(self, space: int) -> Gap | None:
        index = bisect(self.gaps, space, key=_FIRST) - 1
        return self.gaps[index] if index >= 0 and space <= self.gaps[index].last else None

    def gaps_between(self, origin: Place, destination: Place) -> list[Gap]:
        start, end = self.number(origin), self.number(destination)
        return list(self.gaps[bisect(self.gaps, start, key=_FIRST) : bisect_left(self.gaps, end, key=_FIRST)])

    def next_showing(self, item: str, origin: Place) -> Place:
        """Where a card of this item leads from there."""
        spaces = self._showing.get(item, ())
        index = bisect(spaces, origin if isinstance(origin, int) else self.number(origin))
        return spaces[index] if index < len(spaces) else MAINLAND

    @cached_property
    def _showing(self) -> dict[str, tuple[int, ...]]:
        """The spaces whose top tile shows each item."""
        showing: dict[str, tuple[int, ...]] = dict.fromkeys(ITEMS, ())
        for space, stack in enumerate(self.stacks, 1):
            for item in _items_on(stack):
                showing[item] += (space,)
        return showing

    def with_stack(self, space: int, stack: Stack) -> "Path":
        """Little changes beyond the space and the gaps beside it, so the rest is carried over, not found again."""
        path = Path((*self.stacks[: space - 1], stack, *self.stacks[space:]))
        land, gaps, showing = self.land, self.gaps, self._showing.copy()
        behind, here, ahead = land[: bisect_left(land, space)], (space,) if stack else (), land[bisect(land, space) :]
        gaps_behind = gaps[: bisect_left(gaps, space - 1, key=_LAST)]
        gaps_beside = path._gaps_among(behind[-1:] + here + ahead[:1])
        gaps_ahead = gaps[bisect(gaps, space + 1, key=_FIRST) :]
        for item in _items_on(self.stacks[space - 1]):
            showing[item] = removed(showing[item], [space])
        for item in _items_on(stack):
            showing[item] = added(showing[item], [space])
        vars(path).update(land=behind + here + ahead, gaps=gaps_behind + gaps_beside + gaps_ahead, _showing=showing)
        return path

    def seen_from_above(self) -> "Path":
        """This path with its covered tiles unknown."""
        path = Path(tuple([(s[0], *[UNKNOWN_TILE] * (len(s) - 1)) if len(s) > 1 else s for s in self.stacks]))
        vars(path).update(land=self.land, gaps=self.gaps, _showing=self._showing)
        return path


def _items_on(stack: Stack) -> tuple[str, ...]:
    return stack[0].items if stack else ()


def place_name(place: Place) -> str:
    """A place as it is named in a sentence."""
    if isinstance(place, int):
        return say("space {number}", number=place)
    return say_as("a place", "Atlantis") if place == ATLANTIS else say_as("a place", "the mainland")
