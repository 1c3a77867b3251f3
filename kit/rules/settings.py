"""The game's numbers, in one value that every position carries."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from kit.rules.pieces import COLOURS, SET_A, Tile
from kit.words.arguments import some_of, whole_number

EXPANSIONS: Final = ("ships", "icarus")
HOUSE_RULES: Final = ("wing-gaps-cost", "no-final-flights")

_HALF_LAYOUT = (2,) * 10 + (1,) * 10 + (2,) * 6
LAYOUT: Final = (*_HALF_LAYOUT, 0, *reversed(_HALF_LAYOUT))
HANDS: Final = (4, 5, 6, 7)
DRAWS: Final = (1, 2, 3, 4)
ICARUS_DRAWS: Final = (1, 1, 2, 3)
_FEWEST_SPACES = 10

Names = str | Iterable[str]


@dataclass(frozen=True, init=False)
class Rules:
    """The rules in force. With no arguments, the base game as published.

    >>> Rules(expansions=["ships"], fare_divisor=3).fare(7)
    2
    """

    expansions: tuple[str, ...]
    house_rules: tuple[str, ...]
    layout: tuple[int, ...]
    hands: tuple[int, ...]
    draws: tuple[int, ...]
    pass_draw: int
    fare_divisor: int
    without_bridge: tuple[str, ...]
    without_ship: tuple[str, ...]

    def __init__(
        self,
        *,
        expansions: Names = (),
        house_rules: Names = (),
        spaces: int | None = None,
        layout: Iterable[int] | None = None,
        hands: Iterable[int] = HANDS,
        draws: Iterable[int] | None = None,
        pass_draw: int = 2,
        fare_divisor: int = 2,
        without_bridge: Names = (),
        without_ship: Names = (),
    ) -> None:
        chosen = some_of(expansions, "an expansion", (*EXPANSIONS, "both"))
        chosen = EXPANSIONS if "both" in chosen else chosen
        if draws is None:
            draws = ICARUS_DRAWS if "icarus" in chosen else DRAWS
        vars(self).update(
            expansions=chosen,
            house_rules=some_of(house_rules, "a house rule", HOUSE_RULES),
            layout=_layout(spaces, layout),
            hands=_numbers(hands, "hands", range(2, 5), 0, 25),
            draws=_numbers(draws, "draws", range(4, 5), 0, 15),
            pass_draw=whole_number(pass_draw, "pass_draw", 1, 15),
            fare_divisor=whole_number(fare_divisor, "fare_divisor", 1, 7),
            without_bridge=some_of(without_bridge, "a player", COLOURS),
            without_ship=some_of(without_ship, "a player", COLOURS),
        )

    @property
    def ships(self) -> bool:
        return "ships" in self.expansions

    @property
    def icarus(self) -> bool:
        return "icarus" in self.expansions

    @property
    def final_flights(self) -> bool:
        return "no-final-flights" not in self.house_rules

    def toll(self, one_shore: Tile, other_shore: Tile) -> int:
        """The lower of the two shores. A wing counts as 0 unless the house rule says otherwise."""
        one, other = one_shore.value, other_shore.value
        low = one if one < other else other
        if low == 0 and "wing-gaps-cost" in self.house_rules:
            return max(one, other)
        return low

    def fare(self, toll: int) -> int:
        return max(1, toll // self.fare_divisor)

    def cards_for(self, tile: Tile) -> int:
        """How many cards selling this tile brings."""
        return tile.value // 2

    def settings(self) -> dict[str, object]:
        """The arguments that make these rules: only those that differ from the published game."""
        base, published = Rules(), Rules(expansions=self.expansions)
        return {
            name: value
            for name, value in vars(self).items()
            if value != getattr(base if name == "expansions" else published, name)
        }

    def replace(self, **changes: object) -> "Rules":
        """These rules with some arguments changed. Unless they were set, the draws follow the expansions."""
        kept = self.settings()
        if "spaces" in changes:
            kept.pop("layout", None)
        return Rules(**(kept | changes))  # type: ignore[arg-type]

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self.settings().items())})"


def _numbers(values: Iterable[int], name: str, lengths: range, low: int, high: int) -> tuple[int, ...]:
    numbers = tuple(values) if isinstance(values, Iterable) else ()
    if len(numbers) not in lengths:
        span = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else lengths[0]
        raise ValueError(f"{name} takes a list of {span} numbers.")
    return tuple(whole_number(number, f"Each of {name}", low, high) for number in numbers)


def _layout(spaces: int | None, layout: Iterable[int] | None) -> tuple[int, ...]:
    if spaces is not None:
        if layout is not None:
            raise ValueError("Give spaces or layout, not both.")
        return _shrunk_layout(whole_number(spaces, "spaces", _FEWEST_SPACES, len(LAYOUT)))
    if layout is None:
        return LAYOUT
    heights = _numbers(layout, "layout", range(_FEWEST_SPACES, 2 * len(SET_A) + 2), 0, 2)
    middle = len(heights) // 2
    if max(sum(heights[:middle]), sum(heights[middle:])) > len(SET_A):
        raise ValueError(f"Each half of the layout may hold at most {len(SET_A)} tiles, one set.")
    return heights


def _shrunk_layout(spaces: int) -> tuple[int, ...]:
    """The published layout to scale, with its water in the middle."""

    def half(length: int) -> tuple[int, ...]:
        return tuple(_HALF_LAYOUT[index * len(_HALF_LAYOUT) // length] for index in range(length))

    return (*half(spaces // 2), 0, *reversed(half(spaces - spaces // 2 - 1)))
