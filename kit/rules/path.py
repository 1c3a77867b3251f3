"""The path from Atlantis to the mainland: its stacks, its places and its gaps."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

from kit.rules.pieces import Tile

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

    def holds(self, place: Place | None) -> bool:
        return isinstance(place, int) and self.first <= place <= self.last

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}–{self.last}"


@dataclass(frozen=True)
class Path:
    """Spaces are numbered from 1, and the numbers never shift."""

    stacks: tuple[Stack, ...]

    def __len__(self) -> int:
        return len(self.stacks)

    def stack(self, space: int) -> Stack:
        return self.stacks[space - 1] if 1 <= space <= len(self.stacks) else ()

    def top(self, place: Place) -> Tile | None:
        stack = self.stack(place) if isinstance(place, int) else ()
        return stack[0] if stack else None

    def number(self, place: Place) -> int:
        """How far along a place is: Atlantis is 0, and the mainland follows the last space."""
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

    @cached_property
    def gaps(self) -> tuple[Gap, ...]:
        """Water at either end of the path lacks a shore, so it is no gap."""
        stacks, land = self.stacks, self.land
        return tuple(
            [
                Gap(near + 1, far - 1, stacks[near - 1][0], stacks[far - 1][0])
                for near, far in zip(land, land[1:], strict=False)  # noqa: RUF007
                if far - near > 1
            ]
        )

    def gap_at(self, space: int) -> Gap | None:
        return next((gap for gap in self.gaps if gap.first <= space <= gap.last), None)

    def gaps_between(self, origin: Place, destination: Place) -> list[Gap]:
        start, end = self.number(origin), self.number(destination)
        return [gap for gap in self.gaps if start < gap.first < end]

    def next_showing(self, item: str, origin: Place) -> Place:
        """Where a card of this item leads from there."""
        stacks = self.stacks
        for index in range(self.number(origin), len(stacks)):
            stack = stacks[index]
            if stack and item in stack[0].items:
                return index + 1
        return MAINLAND

    def with_stack(self, space: int, stack: Stack) -> "Path":
        return Path((*self.stacks[: space - 1], stack, *self.stacks[space:]))


def place_name(place: Place) -> str:
    """A place as it is named in a sentence."""
    return f"space {place}" if isinstance(place, int) else {ATLANTIS: "Atlantis"}.get(place, "the mainland")
