"""Where each place lies: the path snakes along rows, from Atlantis at the top left."""

from functools import lru_cache
from math import ceil, sqrt
from typing import Final

STEP: Final = 64
ROW: Final = 110
_SIDE = 72
_TOP = 54
_BOTTOM = 66
_LONGEST_SINGLE_ROW = 12


class Layout:
    """Places go by number: 0 is Atlantis, and `spaces + 1` the mainland. Each of the two is several cells wide."""

    def __init__(self, spaces: int, players: int, columns: int | None) -> None:
        self.spaces = spaces
        self.island = 2 if players == 2 else 3
        cells = spaces + 2 * self.island
        fitting = cells if cells <= _LONGEST_SINGLE_ROW else ceil(sqrt(cells * 2.4))
        self.columns = max(columns or fitting, self.island + 1)
        # The mainland is never split between two rows.
        self._mainland = self.island + spaces
        if (room := -self._mainland % self.columns) < self.island:
            self._mainland += room
        rows = self._mainland // self.columns + 1
        self.width = (self.columns - 1) * STEP + 2 * (_SIDE if rows > 1 else 42)
        self.height = (rows - 1) * ROW + _TOP + _BOTTOM
        self._left = _SIDE if rows > 1 else 42

    def _cell(self, index: float) -> tuple[float, float]:
        row, column = divmod(index, self.columns)
        if row % 2:
            column = self.columns - 1 - column
        return self._left + column * STEP, _TOP + row * ROW

    def centre(self, number: int) -> tuple[float, float]:
        if 1 <= number <= self.spaces:
            return self._cell(self.island + number - 1)
        return self._cell((self._mainland if number else 0) + (self.island - 1) / 2)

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

    def track(self, start: int, end: int) -> str:
        """SVG path data along the way between two places."""
        x, y = self.centre(start)
        data = [f"M{x:g} {y:g}"]
        for number in range(start, end):
            if bend := self.bend(number):
                inner = bend[0] - self.heading(number) * 36
                y = bend[1] - ROW / 2
                data.append(f"H{inner:g}Q{bend[0]:g} {y:g} {bend[0]:g} {y + 36:g}v{ROW - 72}")
                data.append(f"Q{bend[0]:g} {y + ROW:g} {inner:g} {y + ROW:g}")
        return "".join(data) + f"H{self.centre(end)[0]:g}"

    def middle(self, first: int, last: int) -> tuple[float, float]:
        """The middle of a run of spaces, kept on a row."""
        (x, y), (other_x, other_y) = self.centre((first + last) // 2), self.centre((first + last + 1) // 2)
        return ((x + other_x) / 2, y) if y == other_y else (x, y)


@lru_cache(maxsize=64)
def layout_for(spaces: int, players: int, columns: int | None = None) -> Layout:
    return Layout(spaces, players, columns)
