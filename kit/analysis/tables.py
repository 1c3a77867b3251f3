"""The edge where an answer's rows become a pandas DataFrame."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self

import pandas as pd

from kit.analysis.answer import Answer, GapsCell, Records
from kit.analysis.place_columns import Places
from kit.graphs.ends import End
from kit.telling.drawings import Drawing, Shown
from kit.telling.markup import Markup, html
from kit.words.messages import number

if TYPE_CHECKING:
    from kit.telling.charts import AxesGiven, Chart

_MOST_ROWS = 12


def frame_of(records: Records) -> pd.DataFrame:
    frame = pd.DataFrame(records.rows, columns=records.columns).astype(dict.fromkeys(records.nullable, "Int64"))
    for name, cells in zip(records.columns, zip(*records.rows, strict=True), strict=False):
        if any(isinstance(cell, End) for cell in cells):
            frame[name] = Places(cells)
        elif isinstance(cells[0], GapsCell):
            # As plain strings, gaps would sort by the alphabet.
            in_order = sorted(set(cells), key=lambda cell: (cell.first, cell))
            frame[name] = pd.Categorical(list(map(str, cells)), list(map(str, in_order)), ordered=True)
    return frame


def frame_markup(frame: pd.DataFrame, *, without: Iterable[str] = (), missing: str = "?") -> Markup:
    """Its first and last few rows. A column's name may break at its underscores, so that a wide table fits."""
    shown = frame.drop(columns=list(without), errors="ignore").rename(
        columns=lambda name: str(name).replace("_", "_\u200b")
    )
    shown = shown.astype(object).where(shown.notna(), missing)
    options = {
        "max_rows": _MOST_ROWS,
        "index": bool(frame.index.name),
        "float_format": lambda x: number(round(x, 2), "g"),
    }
    return Markup(shown.to_html(border=0, **options)) if len(frame) else html("")


class Table(Shown, pd.DataFrame):  # type: ignore[misc]
    """A DataFrame that also says what it `.assumes` and draws itself.

    Sorting, slicing or copying one gives an ordinary DataFrame. Its sentence and picture tell of the position, whatever
    is done to its rows.
    """

    _metadata = ["_answer", "_attributes"]  # noqa: RUF012
    _answer: Answer

    @classmethod
    def showing(cls, answer: Answer, frame: pd.DataFrame, attributes: dict[str, object]) -> Self:
        table = cls(frame)
        table.__dict__.update(_answer=answer, _attributes=attributes)
        return table

    def __getattr__(self, name: str) -> Any:
        attributes = vars(self).get("_attributes", {})
        return attributes[name] if name in attributes else super().__getattr__(name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._attributes]

    @property
    def reads_hand(self) -> bool:
        return self._answer.reads_hand

    def markup(self) -> Markup:
        return self._answer.beside(self)

    def pictures(self) -> Sequence[Drawing] | Chart:
        return self._answer.pictures()

    def draw_on(self, ax: AxesGiven) -> Sequence[Drawing] | None:
        return self._answer.draw_on(ax)
