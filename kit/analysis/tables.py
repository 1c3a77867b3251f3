"""The edge where an answer's rows become a pandas DataFrame."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

import pandas as pd

from kit.analysis.answer import Answer, InOrder, Records
from kit.telling.drawings import Drawing, Shown
from kit.telling.markup import Markup

if TYPE_CHECKING:
    from kit.telling.charts import AxesGiven, Chart


def frame_of(records: Records) -> pd.DataFrame:
    frame = pd.DataFrame(records.rows, columns=records.columns).astype(dict.fromkeys(records.nullable, "Int64"))
    for name, cells in zip(records.columns, zip(*records.rows, strict=True), strict=False):
        if any(isinstance(cell, InOrder) for cell in cells):
            frame[name] = pd.Series(cells, dtype=object)  # As strings they would sort by the alphabet.
    return frame


class Table(Shown, pd.DataFrame):  # type: ignore[misc]
    """A DataFrame that also says what it `.assumes` and draws itself.

    Sorting, slicing or copying one gives an ordinary DataFrame. One whose rows were changed in place shows as one.
    """

    _metadata = ["_answer", "_as_made", "_attributes"]  # noqa: RUF012

    @classmethod
    def showing(cls, answer: Answer, frame: pd.DataFrame, attributes: dict[str, object]) -> Self:
        table = cls(frame.copy())
        table.__dict__.update(_answer=answer, _as_made=frame, _attributes=attributes)
        return table

    def __getattr__(self, name: str) -> Any:
        attributes = vars(self).get("_attributes", {})
        return attributes[name] if name in attributes else super().__getattr__(name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._attributes]

    @property
    def reads_hand(self) -> bool:
        return bool(self._answer.reads_hand)

    def _keeps_its_cells(self) -> bool:
        """Whether the sentence and the picture still tell of these rows. Renaming or adding a column leaves them so."""
        names = self._as_made.columns
        first = self.iloc[:, : len(names)]
        return bool(first.shape[1] == len(names) and first.set_axis(names, axis=1).equals(self._as_made))

    def markup(self) -> Markup:
        answer: Answer = self._answer
        if self.equals(self._as_made):
            return answer.markup()
        table = Markup(self.to_html(max_rows=pd.get_option("display.max_rows")))
        return answer.markup(table) if self._keeps_its_cells() else table

    def _pictured(self) -> Answer:
        if not self._keeps_its_cells():
            raise ValueError("This table was changed in place, so it has no picture. Draw it before changing it.")
        answer: Answer = self._answer
        return answer

    def pictures(self) -> Sequence[Drawing] | Chart:
        return self._pictured().pictures()

    def draw_on(self, ax: AxesGiven) -> Sequence[Drawing] | None:
        return self._pictured().draw_on(ax)
