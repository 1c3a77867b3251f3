"""The cells of a study's CSV file, as a spreadsheet may have saved them."""

import re
from collections.abc import Iterable
from typing import Final

import numpy as np
import pandas as pd

from kit.words.messages import say

_TRUE: Final = ("true", "yes", "истина", "істина", "wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar", "prawda")
_FALSE: Final = ("false", "no", "ложь", "хибність", "falsch", "faux", "falso", "onwaar", "fałsz")
TRUTHS: Final = dict.fromkeys(_TRUE, True) | dict.fromkeys(_FALSE, False)
BLANKS: Final = ("", "na", "n/a", "#n/a", "#н/д", "nan", "<na>", "null")
_NUMBERS: Final = {
    decimal: re.compile(
        rf"[-+]?(\d*|[1-9]\d{{0,2}}([{thousands}'’ ]\d{{3}})+)([{decimal}]\d*)?(?<=\d)(e[-+]?\d{{1,3}})?"
    )
    for decimal, thousands in (".,", ",.")
}
# A spreadsheet shows a number of 12 digits or more as 6.9321E+13, and saves what it shows: six digits at most.
_SHORTEST_ROUNDED, _ROUNDED_TO = 10**11, 10**6


def column_name(header: object) -> str:
    """'Fares Earned ' is fares_earned."""
    return re.sub(r"[\s-]+", "_", str(header).replace("\ufeff", "").strip().lower())


def tidied(cell: object) -> str:
    return " ".join(str(cell).lower().replace("−", "-").split())


def number_in(text: str, decimal: str) -> float | None:
    """The number in a tidied cell, given its file's decimal mark."""
    figures = text.removesuffix("%").rstrip()
    if not _NUMBERS[decimal].fullmatch(figures):
        return None
    value = float(re.sub(rf"[^-+e\d{decimal}]", "", figures).replace(decimal, "."))
    return value / 100 if text.endswith("%") else value


def looks_rounded(deal: int) -> bool:
    """One true deal in a million looks so too."""
    return deal >= _SHORTEST_ROUNDED and deal % _ROUNDED_TO == 0


def check_deals(cells: Iterable[object]) -> None:
    """Refuse deals that a spreadsheet has rounded. A study's deals are consecutive, so a true one has neighbours."""
    distinct = pd.Series(pd.Series(cells).dropna().unique())
    if not pd.api.types.is_numeric_dtype(distinct):
        texts = distinct.map(tidied)
        distinct = texts.map(lambda text: number_in(text, ".") or number_in(text, ",")).astype(float)
    deals = distinct.dropna().to_numpy(float)
    for deal in deals[(deals >= _SHORTEST_ROUNDED) & (deals % _ROUNDED_TO == 0)]:
        if np.count_nonzero(abs(deals - deal) < _ROUNDED_TO) == 1:
            raise rounded_deal(int(deal))


def rounded_deal(deal: int) -> ValueError:
    return ValueError(
        say(
            "The deal {deal} has lost its last digits, as when a spreadsheet saves a long number. "
            "Use the file as it was written, or format that column as a whole number before saving.",
            deal=str(deal),
        )
    )
