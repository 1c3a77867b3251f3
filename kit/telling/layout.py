"""Where each place lies: the path snakes along rows, from Atlantis at the top left."""

from contextvars import ContextVar
from functools import lru_cache
from math import ceil, sqrt
from typing import Final, NamedTuple

STEP: Final = 64
ROW: Final = 106
_SIDE = 60
_TOP = 56
_BOTTOM = 68
_LONGEST_SINGLE_ROW = 12
_MOST_COLUMNS = 60
_PHONE = 600


class Room(NamedTuple):
    """The pixels that a picture is given. A height of 0 is as much as it likes, since the page scrolls."""

    width: int
    height: int = 0

    @property
    def is_narrow(self) -> bool:
        return self.width < _PHONE


# The room of the picture that a page is drawing. There is none for a still picture.
given_room: ContextVar[Room | None] = ContextVar("given_room", default=None)


class Layout:
    """Places go by number: 0 is Atlantis, and `spaces + 1` the mainland. Each of the two is several cells wide."""

    def __init__(self, spaces: int, players: int, columns: int | None = None) -> None:
        self.spaces = spaces
        self.island = 2 if players == 2 else 3
        self.cells = cells = spaces + 2 * self.island
        fitting = cells if cells <= _LONGEST_SINGLE_ROW else ceil(sqrt(cells * 2.4))
        self.columns = max(columns or fitting, self.island + 1)
        # The mainland is never split between two rows.
        self._mainland = self.island + spaces
        if (left_over := -self._mainland % self.columns) < self.island:
            self._mainland += left_over
        rows = self._mainland // self.columns + 1
        self._left = _SIDE if rows > 1 else 42
        self.width = (self.columns - 1) * STEP + 2 * self._left
        self.height = (rows - 1) * ROW + _TOP + _BOTTOM

    def _cell(self, index: float) -> tuple[float, float]:
        row, column = divmod(index, self.columns)
        if row % 2:
            column = self.columns - 1 - column
        return self._left + column * STEP, _TOP + row * ROW

    def centre(self, number: int) -> tuple[float, float]:
        if 1 <= number <= self.spaces:
            return self._cell(self.island + number - 1)
        return self._cell((self._mainland if number else 0) + (self.island - 1) / 2)

    def half_width(self, number: int) -> float:
        return 26 if 1 <= number <= self.spaces else self.island * STEP / 2 - 6

    def heading(self, number: int) -> int:
        """1 where the path runs to the right, -1 to the left."""
        return -1 if round((self.centre(number)[1] - _TOP) / ROW) % 2 else 1

    def bend(self, number: int) -> tuple[float, float] | None:
        """The outermost point of the turn after this place, if the next lies in another row."""
        y, next_y = self.centre(number)[1], self.centre(number + 1)[1]
        if y == next_y:
            return None
        edge = self._left + (self.columns - 1) * STEP if self.heading(number) > 0 else self._left
        return edge + self.heading(number) * 36, (y + next_y) / 2

    def track(self, start: int, end: int, lift: float = 0) -> str:
        """SVG path data along the way between two places, or that far above it."""
        x, y = self.centre(start)
        data = [f"M{x:g} {y - lift:g}"]
        for number in range(start, end):
            if bend := self.bend(number):
                inner = bend[0] - self.heading(number) * 36
                y = bend[1] - ROW / 2 - lift
                data.append(f"H{inner:g}Q{bend[0]:g} {y:g} {bend[0]:g} {y + 36:g}v{ROW - 72}")
                data.append(f"Q{bend[0]:g} {y + ROW:g} {inner:g} {y + ROW:g}")
        return "".join(data) + f"H{self.centre(end)[0]:g}"

    def longest_run(self, first: int, last: int) -> tuple[float, float, int]:
        """Of these spaces, the most that lie in one row: their middle, and how many they are."""
        rows: dict[float, list[float]] = {}
        for x, y in map(self.centre, range(first, last + 1)):
            rows.setdefault(y, []).append(x)
        y, across = max(rows.items(), key=lambda row: len(row[1]))
        return (across[0] + across[-1]) / 2, y, len(across)


@lru_cache(maxsize=64)
def layout_for(spaces: int, players: int, room: Room | None = None) -> Layout:
    """One row if that is large enough to read. Otherwise the winding that makes the most of the room."""
    usual = Layout(spaces, players)
    if room is None:
        return usual

    def scale(layout: Layout) -> float:
        return min(room.width / layout.width, room.height / layout.height) if room.height else room.width / layout.width

    one_row = Layout(spaces, players, usual.cells)
    widest_first = [Layout(spaces, players, columns) for columns in range(min(usual.cells, _MOST_COLUMNS), 3, -1)]
    if room.height:
        return one_row if scale(one_row) > 0.88 else max(widest_first, key=scale)
    if room.is_narrow and scale(one_row) >= 0.62:
        return one_row
    # On a phone, a space is then still 46 pixels across, which suits a finger.
    least = 0.72 if room.is_narrow else 0.88
    return next((layout for layout in widest_first if scale(layout) >= least), widest_first[-1])
