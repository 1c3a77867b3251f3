"""A pandas column of spaces and "mainland". Arrow has no type for numbers beside text, so it stores them as text."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.extensions import ExtensionArray, ExtensionDtype, take

from kit.graphs.ends import as_node


class PlaceDtype(ExtensionDtype):  # type: ignore[misc]
    # A Parquet file records this name, and a reader without the kit must know it.
    name = "object"
    type = object

    @classmethod
    def construct_array_type(cls) -> Any:
        return Places

    def __from_arrow__(self, array: Any) -> Places:
        return Places(int(text) if text and text.isdigit() else text for text in array.to_pylist())


def _comparison(compare: Callable[[Any, Any], Any]) -> Callable[[Places, Any], Any]:
    return lambda self, other: compare(pd.Series(self.cells, dtype=object), other).to_numpy()


class Places(ExtensionArray):  # type: ignore[misc]
    dtype = PlaceDtype()
    __eq__, __lt__, __le__ = map(_comparison, (operator.eq, operator.lt, operator.le))
    __gt__, __ge__ = map(_comparison, (operator.gt, operator.ge))

    def __init__(self, places: Iterable[Any]) -> None:
        self.cells = np.array([np.nan if pd.isna(place) else as_node(place) for place in places], dtype=object)

    @classmethod
    def _from_sequence(cls, scalars: Iterable[Any], **_: Any) -> Places:
        return cls(scalars)

    @classmethod
    def _from_factorized(cls, values: Iterable[Any], original: Places) -> Places:
        return cls(values)

    @classmethod
    def _concat_same_type(cls, to_concat: Sequence[Places]) -> Places:
        return cls(place for each in to_concat for place in each.cells)

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, key: Any) -> Any:
        found = self.cells[key]
        return Places(found) if isinstance(found, np.ndarray) else found

    def __setitem__(self, key: Any, value: Any) -> None:
        self.cells[key] = value

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.array(self.cells, dtype=dtype)

    @property
    def nbytes(self) -> int:
        return int(self.cells.nbytes)

    def isna(self) -> Any:
        return pd.isna(self.cells)

    def take(self, indices: Any, **options: Any) -> Places:
        return Places(take(self.cells, indices, **options))

    def copy(self) -> Places:
        return Places(self.cells)

    def _reduce(self, name: str, *, keepdims: bool = False, **options: Any) -> Any:
        found = getattr(pd.Series(self.cells, dtype=object), name)(**options)
        return Places([found]) if keepdims else found

    def __arrow_array__(self, type: object = None) -> Any:
        import pyarrow as pa

        texts = pa.array([None if pd.isna(place) else str(place) for place in self.cells], pa.string())
        return pa.ExtensionArray.from_storage(_arrow_type(), texts)


@cache
def _arrow_type() -> Any:
    """Once it is registered, such a column is read back as places. Until then, and elsewhere, it is read as text."""
    import pyarrow as pa

    class PlaceType(pa.ExtensionType):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__(pa.string(), "atlantis.place")

        def __arrow_ext_serialize__(self) -> bytes:
            return b""

        @classmethod
        def __arrow_ext_deserialize__(cls, *_: object) -> PlaceType:
            return cls()

        def to_pandas_dtype(self) -> PlaceDtype:
            return PlaceDtype()

    pa.register_extension_type(PlaceType())
    return PlaceType()
