"""The two end nodes of a graph of the board."""

from typing import Any, Final

from kit.rules.path import ATLANTIS, MAINLAND, Place


class End(str):
    """It is its string in every way, but it also orders among spaces and tuples, as a heap needs at a tie.

    >>> sorted([as_node("mainland"), 17, as_node("atlantis"), 3])
    ['atlantis', 3, 17, 'mainland']
    """

    __slots__ = ()

    def __lt__(self, other: Any) -> bool:
        return super().__lt__(other) if isinstance(other, str) else self == ATLANTIS

    def __le__(self, other: Any) -> bool:
        return bool(self == other or self < other)

    def __gt__(self, other: Any) -> bool:
        return not self <= other

    def __ge__(self, other: Any) -> bool:
        return not self < other


_ENDS: Final[dict[Place, Place]] = {ATLANTIS: End(ATLANTIS), MAINLAND: End(MAINLAND)}


def as_node(place: Place) -> Place:
    return _ENDS.get(place, place)
