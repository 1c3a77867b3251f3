"""What is in the box: items, tiles, cards, players and their pieces."""

from collections.abc import Iterable
from typing import Final, NamedTuple

ITEMS: Final = ("flag", "olive", "helmet", "amphora", "ring", "crown", "statue")
COLOURS: Final = ("blue", "white", "black", "red")
FIGURES: Final = ("A", "B", "C")
BRIDGE: Final = "bridge"
SHIP: Final = "ship"
BANK: Final = "bank"

CARDS_PER_ITEM: Final = 15
HIGHEST_VALUE: Final = 7
UNKNOWN_CARD: Final = "?"

# A pile of cards. Its order means nothing, so it is kept sorted and equal piles compare equal.
Cards = tuple[str, ...]


class Tile(NamedTuple):
    """A tile shows one item and a value. A wing shows two items and is worth nothing."""

    value: int
    items: tuple[str, ...]

    @property
    def is_wing(self) -> bool:
        return len(self.items) == 2

    def __str__(self) -> str:
        if not self.items:
            return "?"
        return "+".join(self.items) if self.is_wing else f"{self.items[0]}{self.value}"

    def __repr__(self) -> str:
        return f"<Tile {self}>"


UNKNOWN_TILE: Final = Tile(0, ())


def wing(first: str, second: str) -> Tile:
    """The wing that shows these two items, whichever is named first."""
    low, high = sorted((first, second), key=ITEMS.index)
    wraps_round = (low, high) == (ITEMS[0], ITEMS[-1])
    return Tile(0, (high, low) if wraps_round else (low, high))


def _tile_set(highest: Iterable[int]) -> tuple[Tile, ...]:
    return tuple(
        Tile(value, (item,)) for item, top in zip(ITEMS, highest, strict=True) for value in (1, 2, 3, 4, 5, top)
    )


SET_A: Final = _tile_set((7, 7, 6, 7, 6, 6, 6))
SET_B: Final = _tile_set((6, 6, 7, 6, 7, 7, 7))
WINGS: Final = tuple(map(wing, ITEMS, ITEMS[1:] + ITEMS[:1]))
ALL_CARDS: Final[Cards] = tuple(sorted(ITEMS * CARDS_PER_ITEM))


def face_down(cards: Cards) -> Cards:
    return (UNKNOWN_CARD,) * len(cards)
