"""Averages and paired differences, with confidence intervals taken over deals."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from kit.studies.columns import NAMES
from kit.studies.estimates import Estimate
from kit.studies.labels import deals_label, value_label
from kit.studies.rows import (
    Columns,
    check_study,
    columns_named,
    in_groups,
    once_a_game,
    repeating_measures,
    start_note,
)
from kit.studies.spreadsheets import guarded
from kit.telling.drawings import Shown
from kit.telling.markup import Markup
from kit.words.arguments import one_of
from kit.words.grammar import listed, quoted
from kit.words.messages import number, say

if TYPE_CHECKING:
    from kit.telling.charts import AxesGiven, Chart

_FIGURES = ("measure", "mean", "low", "high", "deals")


@dataclass(frozen=True, repr=False, eq=False)
class Summary(Shown):
    """`.table` is a DataFrame of each group's `measure`, `mean`, `low`, `high` and `deals`. It shows as a chart."""

    table: pd.DataFrame
    confidence: float
    shares: tuple[str, ...]
    baseline: str | None = None
    # What was known of the position that the games went on from.
    note: str = ""

    @property
    def groups(self) -> list[str]:
        return [name for name in self.table if name not in _FIGURES]

    @property
    def caption(self) -> str:
        slots = {"level": self.confidence * 100, "deals": deals_label(self.table.deals)}
        if self.baseline is None:
            return say("Averages, with {level:g}% confidence intervals over {deals}", **slots)
        return say(
            "Differences from '{baseline}' on the same deals, with {level:g}% confidence intervals over {deals}",
            baseline=self.baseline,
            **slots,
        )

    def figure_text(self, row: Any) -> str:
        """'5.3 (5.0 to 5.6)', with as many decimals as the interval warrants."""
        scale, unit = (100, "%") if row.measure in self.shares else (1, "")
        mean, low, high = row.mean * scale, row.low * scale, row.high * scale
        if np.isnan(mean):
            return say("no data")
        style = "z.2f" if high - low < 0.2 else "z.1f"
        figure = number(mean, "+" * (self.baseline is not None) + style) + unit
        if np.isnan(low):
            return say("{mean} (too few deals)", mean=figure)
        return say("{mean} ({low} to {high})", mean=figure, low=number(low, style), high=number(high, style))

    def __repr__(self) -> str:
        figures = [self.figure_text(row) for row in self.table.itertuples()]
        lines = self.table[[*self.groups, "measure"]].assign(mean=figures).to_string(index=False)
        return f"{self.caption}\n{lines}\n{self.note}".rstrip()

    def markup(self) -> Markup:
        from kit.studies.charts import summary_html  # matplotlib takes a while to load

        return summary_html(self)

    def pictures(self) -> "Chart":
        from kit.studies.charts import chart

        return chart(self)

    def draw_on(self, ax: "AxesGiven") -> None:
        from kit.studies.charts import draw_on

        draw_on(self, ax)


def summarise(
    results: pd.DataFrame, measures: Columns = ("win", "score"), *, by: Columns | None = None, confidence: float = 0.95
) -> Summary:
    """The average of each measure for each group, with a confidence interval taken over deals.

    Parameters
    ----------
    results : pandas.DataFrame
        From `kit.simulate`, or any part of it.
    measures : str or list of str, default ("win", "score")
        Numeric columns, including any that you added. In a table of turns, one that belongs to the whole game, such as
        "win", counts once for each game.
    by : str or list of str, optional
        The columns to group by. By default the variant and the bot, and for a study of a position the player. One
        with many numbers, such as "turn", is drawn as a curve. Rows that have no value in one of them are left out.
    confidence : float, default 0.95

    Returns
    -------
    Summary
        It prints as text and shows as a chart. Its `.table` has `measure`, `mean`, `low`, `high` and `deals`.

    Raises
    ------
    ValueError
        If there are no rows, a column is not there, or a measure is not a number.

    Examples
    --------
    >>> import kit
    >>> summarise(kit.simulate(["greedy", "random"], games=100)).table.columns.tolist()
    ['bot', 'measure', 'mean', 'low', 'high', 'deals']
    """
    measures = _measures(results, measures, confidence)
    groups = (_varying(results) or _present(results)[-1:]) if by is None else columns_named(results, by)
    shares, repeating, rows = _shares(results, measures), repeating_measures(results, measures), []
    for key, group in in_groups(results, groups):
        for measure in measures:
            estimate = _estimate(group, measure, repeating)
            interval = estimate.share_interval if measure in shares else estimate.interval
            rows.append((*key, measure, estimate.mean, *interval(confidence), len(estimate.errors)))
    return Summary(_table(rows, groups), confidence, shares, note=start_note(results))


def compare(
    results: pd.DataFrame,
    measures: Columns = ("win", "score"),
    *,
    between: str | None = None,
    baseline: object = None,
    by: Columns | None = None,
    confidence: float = 0.95,
) -> Summary:
    """How each variant (or bot, or value of the column `between`) differs from the first, or from `baseline`.

    Only deals that both played count. Pairing them takes out the luck of the deal, which narrows the interval.

    Parameters
    ----------
    results : pandas.DataFrame
        From `kit.simulate`, or any part of it.
    measures : str or list of str, default ("win", "score")
        Numeric columns, including any that you added. In a table of turns, one that belongs to the whole game, such as
        "win", counts once for each game.
    between : str, optional
        The column whose values are compared. By default the variant or, if there is only one, the bot.
    baseline : optional
        The value that the others are compared with. By default, the first.
    by : str or list of str, optional
        Columns to make a comparison for each value of.
    confidence : float, default 0.95

    Returns
    -------
    Summary
        As from `kit.summarise`, with differences in place of averages.

    Raises
    ------
    ValueError
        If there is nothing to compare, no deal is shared, a column is not there, or a measure is not a number.

    Examples
    --------
    >>> import kit
    >>> compare(kit.simulate(["random", "greedy"], games=100), "score")
    Differences from 'random' on the same deals, with 95% confidence intervals over 50 deals
       bot measure                 mean
    greedy   score +5... (5... to ...)
    """
    measures, varying = _measures(results, measures, confidence), _varying(results)
    if between is None and not varying:
        raise ValueError("These results have one variant and one bot. Say what to compare, as in between='seat'.")
    column = varying[0] if between is None else columns_named(results, [between])[0]
    groups = [name for name in (varying if by is None else columns_named(results, by)) if name != column]
    values = [key[0] for key, _ in in_groups(results[[column]], [column])]
    if len(values) < 2:
        raise ValueError(f"There is nothing to compare: every row has the same {column}.")
    names = [str(value) for value in values]
    base = values[0 if baseline is None else names.index(one_of(baseline, f"a {column} in these results", names))]
    repeating, rows = repeating_measures(results, measures), []
    for key, group in in_groups(results, groups):
        first = group[group[column] == base]
        for (value,), other in in_groups(group[group[column] != base], [column]):
            pair = other[other.deal.isin(first.deal)], first[first.deal.isin(other.deal)]
            for measure in measures:
                change = Estimate.less(*(_estimate(side, measure, repeating) for side in pair))
                rows.append((*key, value, measure, change.mean, *change.interval(confidence), len(change.errors)))
    if not any(row[-1] for row in rows):
        raise ValueError(f"No deal was played with more than one {column}. Run each study with the same seed.")
    label = str(base) if isinstance(base, str) or column in NAMES else value_label(column, base)
    return Summary(_table(rows, [*groups, column]), confidence, _shares(results, measures), label, start_note(results))


def _estimate(rows: pd.DataFrame, measure: str, repeating: list[str]) -> Estimate:
    return Estimate.of(once_a_game(rows) if measure in repeating else rows, measure)


def _shares(results: pd.DataFrame, measures: list[str]) -> tuple[str, ...]:
    return tuple(name for name in measures if name == "win" or pd.api.types.is_bool_dtype(results[name]))


def _table(rows: list[tuple[Any, ...]], groups: list[str]) -> pd.DataFrame:
    if not rows:
        raise ValueError(f"No row has a value for {listed(groups)}.")
    if clash := set(groups) & set(_FIGURES):
        raise ValueError(f"A summary has its own column called {listed(clash)}. Rename yours.")
    return guarded(pd.DataFrame(rows, columns=[*groups, *_FIGURES]))


def _present(results: pd.DataFrame) -> list[str]:
    """From a given position the seats are not alike, so an average over them would say little."""
    return [name for name in ("variant", "bot", *["player"] * ("start" in results)) if name in results]


def _varying(results: pd.DataFrame) -> list[str]:
    return [name for name in _present(results) if results[name].nunique() > 1]


def _measures(results: pd.DataFrame, names: Columns, confidence: float) -> list[str]:
    check_study(results, confidence)
    measures = columns_named(results, names)
    if not measures:
        raise ValueError("Name at least one column to measure, such as 'score'.")
    for name in measures:
        if not pd.api.types.is_numeric_dtype(results[name]):
            raise ValueError(f"{quoted(name)} is not a column of numbers. To group by it, write by={name!r}.")
    return measures
