"""Keeping users' names as text in CSV. A spreadsheet would run one such as =1+1 as a formula."""

import re
from typing import Any, Final

import pandas as pd

# A plain number is not run, whatever its sign.
_FORMULA: Final = re.compile(r"(?![-+]?\d+(\.\d+)?\Z)\s*[-+=@－＋＝＠]")


class GuardedFrame(pd.DataFrame):  # type: ignore[misc]
    """A DataFrame whose `to_csv` puts an apostrophe before any text that a spreadsheet would run."""

    @property
    def _constructor(self) -> type["GuardedFrame"]:
        return GuardedFrame

    @property
    def _constructor_sliced(self) -> type["GuardedSeries"]:
        return GuardedSeries

    def to_csv(self, *arguments: Any, **options: Any) -> Any:
        frame = pd.DataFrame(self, copy=False).copy(deep=False)
        for index, (_, column) in enumerate(frame.items()):
            if _holds_text(column):
                frame.isetitem(index, column.map(_as_text))
        labels = {axis: _as_text for axis in ("index", "columns") if _holds_text(getattr(frame, axis))}
        return (frame.rename(**labels) if labels else frame).to_csv(*arguments, **options)


class GuardedSeries(pd.Series):  # type: ignore[misc]
    """A column or a row of a GuardedFrame."""

    @property
    def _constructor(self) -> type["GuardedSeries"]:
        return GuardedSeries

    @property
    def _constructor_expanddim(self) -> type[GuardedFrame]:
        return GuardedFrame

    def to_csv(self, *arguments: Any, **options: Any) -> Any:
        return self.to_frame().to_csv(*arguments, **options)


def guarded(frame: pd.DataFrame) -> pd.DataFrame:
    """The frame itself, unless it holds text that needs the guard."""
    texts = (value for _, column in frame.items() if _holds_text(column) for value in column.unique())
    return GuardedFrame(frame, copy=False) if any(map(_would_run, texts)) else frame


def unguarded(cell: str) -> str:
    """The name as it was before it was written."""
    return cell[1:] if cell.startswith("'") and _would_run(cell[1:]) else cell


def _holds_text(values: pd.Series | pd.Index) -> bool:
    return bool(values.dtype.kind == "O")


def _would_run(value: object) -> bool:
    return isinstance(value, str) and bool(_FORMULA.match(value))


def _as_text(value: object) -> object:
    return f"'{value}" if _would_run(value) else value
