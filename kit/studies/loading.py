"""Reading a study back from CSV, as the kit wrote it or as a spreadsheet saved it."""

import os
import re
from collections.abc import Callable, Collection
from typing import Any, Final
from unicodedata import normalize

import numpy as np
import pandas as pd
import webencodings

from kit.bots.settings_text import written_rules
from kit.storage.files import FilePath, read_start
from kit.studies.cells import BLANKS, TRUTHS, check_deals, column_name, number_in, tidied
from kit.studies.columns import ACTIONS, NAMES, is_own_column, may_be_missing, pieces_among
from kit.studies.spreadsheets import guarded, unguarded
from kit.words.grammar import quoted

# The header is looked for in this many bytes, below any title.
_HEAD: Final = 2**16
_SHARES_OF_A_WIN: Final = (0, 1 / 4, 1 / 3, 1 / 2, 1)


def load_study(path: FilePath, *, encoding: str = "utf-8") -> pd.DataFrame:
    """A study from its CSV file, with the names, types and order of variants that `kit.simulate` gave it.

    A spreadsheet may have saved the file: with semicolons or tabs, decimal commas, headers in capitals, a title above
    them, or its own words for true and false. Columns that you added are kept.

    Parameters
    ----------
    path : str or Path
        Written by `results.to_csv` or `atlantis simulate`.
    encoding : str, default "utf-8"
        That of a file with no byte-order mark, such as "windows-1251".

    Returns
    -------
    pandas.DataFrame

    Raises
    ------
    ValueError
        If the file is no study, a cell cannot be read, or a spreadsheet has rounded the deals.
    OSError
        If the file cannot be opened.

    Examples
    --------
    >>> import kit, pathlib, tempfile
    >>> results = kit.simulate(["greedy", "random"], games=10)
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     results.to_csv(file := pathlib.Path(folder, "games.csv"), sep=";", decimal=",", index=False)
    ...     kit.load_study(file).equals(results)
    True
    """
    cells, separator = _cells(path, encoding)
    if cells.empty:
        raise ValueError(f"{path} has a header, and no games below it.")
    decimal = _decimal_mark(cells, separator)
    try:
        pieces = pieces_among(map(written_rules, cells.rules.cat.categories if "rules" in cells else ()))
        cells.columns = _named(list(cells), pieces)
        columns = {
            name: _column(name, each, decimal, is_own=is_own_column(name, pieces)) for name, each in cells.items()
        }
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    results = pd.DataFrame(columns, copy=False).reset_index(drop=True)
    check_deals(results.deal)
    # A spreadsheet may have sorted the rows, and `compare` takes the first name for its baseline.
    as_played = results.sort_values([name for name in ("game", "seat") if name in results], kind="stable")
    for name in results.columns.intersection(NAMES):
        order = ACTIONS if name == "action" else as_played[name].unique().tolist()
        results[name] = results[name].cat.set_categories(list(dict.fromkeys([*order, *results[name].cat.categories])))
    return guarded(results)


def _cells(path: FilePath, encoding: str) -> tuple[pd.DataFrame, str]:
    """The rows that hold something, as text, numbered as a spreadsheet numbers them; and the file's separator."""
    if webencodings.lookup(encoding) is None:
        raise ValueError(f"{quoted(encoding)} is not an encoding. Give one such as 'utf-8' or 'windows-1251'.")
    head, found = webencodings.decode(read_start(path, _HEAD), encoding)
    above, separator = _header_in(head, path)
    options = {"sep": separator, "skiprows": above, "encoding": found.codec_info.name, "compression": None}
    try:
        # As categories, each distinct text is held and read once.
        cells = pd.read_csv(
            os.path.expanduser(path), header=None, dtype="category", na_filter=False, skip_blank_lines=False,
            skipinitialspace=True, low_memory=False, **options,
        )  # fmt: skip
    except UnicodeDecodeError:
        raise ValueError(
            f"{path} is not in the encoding {found.name}. Save it from the spreadsheet as CSV UTF-8, or name its "
            "encoding, as in kit.load_study(path, encoding='windows-1251')."
        ) from None
    except pd.errors.ParserError as error:
        cause = str(error).rpartition("error: ")[2].strip()
        raise ValueError(f"{path} is damaged or cut short ({cause}). Use the file as it was written.") from None
    cells.index += above + 1
    headers = [str(header).replace("\ufeff", "").strip() for header in cells.iloc[0]]
    names = _named(headers, ())
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise ValueError(f"{path} has two columns called {quoted(twice[0])}. Rename or delete one.")
    # One with no header is pandas' row numbers, or empty.
    cells = cells.set_axis(names, axis="columns")[[name for name in names if name]]
    is_blank = cells.apply(lambda column: column.isin(_texts(column, lambda text: not text.strip()))).all(
        axis="columns"
    )
    is_header = cells.deal.isin(_texts(cells.deal, lambda text: column_name(text) == "deal"))
    return cells[~(is_blank | is_header)].apply(lambda column: column.cat.remove_unused_categories()), separator


def _named(headers: list[str], pieces: Collection[str]) -> list[str]:
    """The kit's columns get their usual names. One that the user added, such as "Score", displaces none of them."""
    usual = zip(headers, map(column_name, headers), strict=True)
    return [name if is_own_column(name, pieces) and name not in headers else header for header, name in usual]


def _texts(column: pd.Series, test: Callable[[str], bool]) -> list[str]:
    return list(filter(test, column.cat.categories.tolist()))


def _header_in(head: str, path: FilePath) -> tuple[int, str]:
    """How many lines lie above the header, and its separator."""
    for above, line in enumerate(re.split(r"\r\n|\r|\n", head)):
        for separator in ",;\t|":
            names = {column_name(cell.replace('"', "")) for cell in line.split(separator)}
            if "deal" in names and sum(map(is_own_column, names)) > 1:
                return above, separator
    raise ValueError(
        f"{path} is not a study in CSV: no line names its columns, such as deal and score. "
        "Save a workbook as CSV first, and open Parquet with pandas.read_parquet."
    )


def _decimal_mark(cells: pd.DataFrame, separator: str) -> str:
    """A share of a win has no thousands, so any mark in it is the decimal one."""
    marks = re.findall("[.,]", "".join(cells.win.cat.categories)) if "win" in cells else []
    return marks[0] if marks else "," if separator == ";" else "."


def _column(name: str, cells: pd.Series, decimal: str, *, is_own: bool) -> pd.Series:
    def each(values: list[Any], kind: Any) -> pd.Series:
        return pd.Series(pd.array(values, kind).take(cells.cat.codes), cells.index)

    def require(are_fine: list[bool], wanted: str) -> None:
        if not all(are_fine):
            row = each(are_fine, bool).idxmin()
            raise ValueError(f"In row {row:,}, {name} is {quoted(cells[row])}, and it should be {wanted}.")

    written = cells.cat.categories.tolist()
    words = [unguarded(normalize("NFC", re.sub(r"\r+\n?", "\n", text))) for text in written]
    if name in NAMES:
        require([name in ("variant", "bot", "start") or bool(word.strip()) for word in words], "filled in")
        words = list(map(tidied, words)) if name in ("player", "action") else words
        return each([word if name == "start" else word.strip() for word in words], str).astype("category")
    texts = list(map(tidied, written))
    numbers: list[Any] = [number_in(text, decimal) for text in texts]
    if name == "finished":
        truths = [
            TRUTHS.get(text, {0: False, 1: True}.get(number)) for text, number in zip(texts, numbers, strict=True)
        ]
        require([truth is not None for truth in truths], "True or False")
        return each(truths, bool)
    are_read = [number is not None or text in BLANKS for text, number in zip(texts, numbers, strict=True)]
    if not is_own:
        if set(texts) <= TRUTHS.keys():
            return each([TRUTHS[text] for text in texts], bool)
        if not all(are_read):
            return each([word or None for word in words], object).infer_objects()
        is_whole = all(number is not None and number.is_integer() and abs(number) < 2**53 for number in numbers)
        return each(numbers, np.int64 if is_whole else float)
    require(are_read if may_be_missing(name) else [number is not None for number in numbers], "a number")
    if name == "win":
        require([0 <= number <= 1 for number in numbers], "from 0 to 1")
        # A third of a win may have been saved as 0.33.
        return each([next((s for s in _SHARES_OF_A_WIN if abs(s - n) < 0.005), n) for n in numbers], float)
    most = 2**53 if name == "deal" else 2**31
    require([number is None or (number.is_integer() and abs(number) < most) for number in numbers], "a whole number")
    return each(numbers, "Int32" if may_be_missing(name) else np.int64 if name == "deal" else np.int32)
