"""Paying without change: which tiles and cards cover a sum."""

from collections.abc import Iterator
from typing import NamedTuple

from kit.rules.pieces import Cards, Tile


class Purse(NamedTuple):
    """Some tiles, by value and in rising order, and a number of cards. Items do not matter to a payment."""

    values: tuple[int, ...] = ()
    cards: int = 0

    @property
    def points(self) -> int:
        return sum(self.values) + self.cards

    @property
    def smallest(self) -> int:
        return 1 if self.cards else self.values[0]

    def less(self, part: "Purse") -> "Purse":
        values = list(self.values)
        for value in part.values:
            values.remove(value)
        return Purse(tuple(values), self.cards - part.cards)


def purse_of(tiles: tuple[Tile, ...], cards: Cards) -> Purse:
    return Purse(tuple(sorted([tile.value for tile in tiles if tile.value])), len(cards))


def cheapest_cover(purse: Purse, due: int) -> Purse:
    """The part that covers `due` with the fewest points, then the fewest cards; all of it if none does.

    This is subset-sum. Among equals the large tiles go, since small ones are better change.
    """
    if due <= 0:
        return Purse()
    if purse.points <= due:
        return purse
    # Bit s of sums[n] is set if some of the n smallest tiles add up to s.
    sums = [1]
    for value in purse.values:
        sums.append(sums[-1] | sums[-1] << value)
    total = (sums[-1] & ((2 << due) - 1)).bit_length() - 1
    if total + purse.cards < due:
        total = next(more for more in range(due + 1, purse.points + 1) if sums[-1] >> more & 1)
    cards = max(0, due - total)
    chosen = []
    for index in reversed(range(len(purse.values))):
        value = purse.values[index]
        if value <= total and sums[index] >> (total - value) & 1:
            chosen.append(value)
            total -= value
    return Purse(tuple(reversed(chosen)), cards)


def minimal_covers(purse: Purse, due: int) -> Iterator[Purse]:
    """Every part that covers `due` and has nothing to spare, large tiles first.

    Cards only make up what the tiles leave short.
    """
    if due <= 0:
        yield Purse()
        return
    for value in sorted(set(purse.values), reverse=True):
        last = purse.values.index(value) + purse.values.count(value) - 1
        for rest in minimal_covers(Purse(purse.values[:last], purse.cards), due - value):
            yield Purse((*rest.values, value), rest.cards)
    if due <= purse.cards:
        yield Purse((), due)


def pick(part: Purse, tiles: tuple[Tile, ...], cards: Cards) -> tuple[tuple[Tile, ...], Cards]:
    """The actual tiles and cards for a part. Cards come from the item most held, to keep the hand varied."""
    wanted, chosen_tiles = list(part.values), []
    for tile in tiles:
        if tile.value in wanted:
            wanted.remove(tile.value)
            chosen_tiles.append(tile)
    held, chosen_cards = list(cards), []
    for _ in range(part.cards):
        chosen_cards.append(max(held, key=held.count))
        held.remove(chosen_cards[-1])
    return tuple(chosen_tiles), tuple(sorted(chosen_cards))
