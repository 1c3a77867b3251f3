"""An answer that is a table: a real DataFrame, which also says what it assumes and draws itself."""

from typing import Any, ClassVar, Self

import pandas as pd

from kit import _display


class Table(pd.DataFrame):  # type: ignore[misc]
    """Sorting, slicing or copying one gives an ordinary DataFrame.

    A subclass lists its other attributes in `_metadata`, so that pandas does not take them for columns.
    """

    assumes: ClassVar[str] = ""

    @classmethod
    def _of(cls, frame: pd.DataFrame, **attributes: Any) -> Self:
        table = cls(frame)
        for name, value in attributes.items():
            setattr(table, name, value)
        return table

    def _repr_html_(self) -> str:
        return _display.html(self)
