"""Averages and paired differences, with confidence intervals taken over deals.

Rows of one deal share their tiles and cards, so a deal counts as one observation however many rows it has.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

from kit.studies.labels import value_label
from kit.studies.spreadsheets import guarded
from kit.telling.drawings import Shown
from kit.telling.markup import Markup
from kit.words.arguments import one_of
from kit.words.grammar import listed, quoted
from kit.words.messages import number, say, say_n

if TYPE_CHECKING:
    from kit.telling.charts import Chart

Columns = str | Iterable[str]
_FIGURES = ("measure", "mean", "low", "high", "deals")


@dataclass(frozen=True, repr=False, eq=False)
class Summary(Shown):
    """`.table` is a DataFrame of each group's `measure`, `mean`, `low`, `high` and `deals`. It shows as a chart."""

    table: pd.DataFrame
    confidence: float
    shares: tuple[str, ...]
    baseline: str | None = None

    @property
    def groups(self) -> list[str]:
        return [name for name in self.table if name not in _FIGURES]

    @property
    def caption(self) -> str:
        fewest, most = int(self.table.deals.min()), int(self.table.deals.max())
        deals = say_n("{n:,} deal", "{n:,} deals", most)
        if fewest < most:
            deals = say_n("{fewest:,} to {n:,} deal", "{fewest:,} to {n:,} deals", most, fewest=fewest)
        slots = {"level": self.confidence * 100, "deals": deals}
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
        return f"{self.caption}\n{lines}"

    def markup(self) -> Markup:
        from kit.studies.charts import summary_html  # matplotlib takes a while to load

        return summary_html(self)

    def pictures(self) -> "Chart":
        from kit.studies.charts import chart, fits_a_chart

        if not fits_a_chart(self):
            raise ValueError("This summary has too many figures for a chart. Export it as .html, or summarise less.")
        return chart(self)


class _Estimate(NamedTuple):
    """A mean, and each deal's part in its error."""

    mean: float
    errors: pd.Series


def summarise(
    results: pd.DataFrame, measures: Columns = ("win", "score"), *, by: Columns | None = None, confidence: float = 0.95
) -> Summary:
    """The average of each measure for each group, with a confidence interval taken over deals.

    Parameters
    ----------
    results : pandas.DataFrame
        From `kit.simulate`, or any part of it.
    measures : str or list of str, default ("win", "score")
        Numeric columns, including any that you added.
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
    groups = (_varying(results) or _present(results)[-1:]) if by is None else _columns(results, by)
    shares, rows = _shares(results, measures), []
    for key, group in _groups(results, groups):
        for measure in measures:
            estimate = _estimate(group, measure)
            interval = _share_interval if measure in shares else _interval
            rows.append((*key, measure, estimate.mean, *interval(estimate, confidence), len(estimate.errors)))
    return Summary(_table(rows, groups), confidence, shares)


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
        Numeric columns, including any that you added.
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
    column = varying[0] if between is None else _columns(results, [between])[0]
    groups = [name for name in (varying if by is None else _columns(results, by)) if name != column]
    values = [key[0] for key, _ in _groups(results[[column]], [column])]
    if len(values) < 2:
        raise ValueError(f"There is nothing to compare: every row has the same {column}.")
    names = [str(value) for value in values]
    base = values[0 if baseline is None else names.index(one_of(baseline, f"a {column} in these results", names))]
    rows = []
    for key, group in _groups(results, groups):
        first = group[group[column] == base]
        for (value,), other in _groups(group[group[column] != base], [column]):
            pair = other[other.deal.isin(first.deal)], first[first.deal.isin(other.deal)]
            for measure in measures:
                new, old = (_estimate(side, measure) for side in pair)
                change = _Estimate(new.mean - old.mean, new.errors.sub(old.errors, fill_value=0))
                rows.append((*key, value, measure, change.mean, *_interval(change, confidence), len(change.errors)))
    if not any(row[-1] for row in rows):
        raise ValueError(f"No deal was played with more than one {column}. Run each study with the same seed.")
    label = str(base) if isinstance(base, str) else value_label(column, base)
    return Summary(_table(rows, [*groups, column]), confidence, _shares(results, measures), label)


def _estimate(rows: pd.DataFrame, measure: str) -> _Estimate:
    """The mean over rows is a ratio of two sums over deals, so its error is that of a ratio estimator."""
    per_deal = rows[measure].astype(float).groupby(rows.deal.to_numpy()).agg(["sum", "count"])
    per_deal = per_deal[per_deal["count"] > 0]
    count = per_deal["count"].sum()
    mean = per_deal["sum"].sum() / count if count else np.nan
    return _Estimate(mean, (per_deal["sum"] - mean * per_deal["count"]) / count)


def _margin(estimate: _Estimate, confidence: float) -> float:
    deals = len(estimate.errors)
    if deals < 2:
        return np.nan
    variance = (estimate.errors**2).sum() * deals / (deals - 1)
    return float(stats.t.ppf((1 + confidence) / 2, deals - 1) * np.sqrt(variance))


def _interval(estimate: _Estimate, confidence: float) -> tuple[float, float]:
    margin = _margin(estimate, confidence)
    return estimate.mean - margin, estimate.mean + margin


def _share_interval(estimate: _Estimate, confidence: float) -> tuple[float, float]:
    """Wilson's interval at the effective sample size. It stays within 0 to 1, and has width even at 100%."""
    share, margin = estimate.mean, _margin(estimate, confidence)
    if np.isnan(margin):
        return np.nan, np.nan
    if margin > 1e-12:
        weight = margin**2 / (share * (1 - share))
    else:
        weight = stats.norm.ppf((1 + confidence) / 2) ** 2 / len(estimate.errors)
    centre, half = share + weight / 2, np.sqrt(weight * share * (1 - share) + weight**2 / 4)
    return max(0, min(share, (centre - half) / (1 + weight))), min(1, max(share, (centre + half) / (1 + weight)))


def _shares(results: pd.DataFrame, measures: list[str]) -> tuple[str, ...]:
    return tuple(name for name in measures if name == "win" or pd.api.types.is_bool_dtype(results[name]))


def _groups(rows: pd.DataFrame, columns: list[str]) -> Iterator[tuple[tuple[Any, ...], pd.DataFrame]]:
    """Numbers and categories come in their own order, and text in the order of its first row."""
    if not columns:
        yield (), rows
        return
    is_text = any(rows[name].dtype.kind == "O" and rows[name].dtype != "category" for name in columns)
    yield from rows.groupby(columns, observed=True, sort=not is_text)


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


def _columns(results: pd.DataFrame, names: Columns) -> list[str]:
    wanted = [names] if isinstance(names, str) or not isinstance(names, Iterable) else names
    known = [name for name in results if isinstance(name, str)]
    return list(dict.fromkeys(name if name in known else one_of(name, "a column", known) for name in wanted))


def _measures(results: pd.DataFrame, names: Columns, confidence: float) -> list[str]:
    if not isinstance(results, pd.DataFrame) or "deal" not in results:
        raise ValueError("Give the table that kit.simulate returns, with its 'deal' column.")
    if results.empty:
        raise ValueError("There are no rows to summarise.")
    if not isinstance(confidence, Real) or not 0 < confidence < 1:
        raise ValueError(f"confidence lies between 0 and 1, such as 0.95, not {quoted(confidence)}.")
    measures = _columns(results, names)
    if not measures:
        raise ValueError("Name at least one column to measure, such as 'score'.")
    for name in measures:
        if not pd.api.types.is_numeric_dtype(results[name]):
            raise ValueError(f"{quoted(name)} is not a column of numbers. To group by it, write by={name!r}.")
    return measures
