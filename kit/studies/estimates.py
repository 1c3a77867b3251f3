"""A mean and its confidence interval.

Rows of one deal share their tiles and cards, so a deal counts as one observation however many rows it has.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats


class Estimate(NamedTuple):
    """A mean, and each deal's part in its error."""

    mean: float
    errors: pd.Series

    @classmethod
    def of(cls, rows: pd.DataFrame, measure: str) -> "Estimate":
        """The mean over rows is a ratio of two sums over deals, so its error is that of a ratio estimator."""
        per_deal = rows[measure].astype(float).groupby(rows.deal.to_numpy()).agg(["sum", "count"])
        per_deal = per_deal[per_deal["count"] > 0]
        count = per_deal["count"].sum()
        mean = per_deal["sum"].sum() / count if count else np.nan
        return cls(mean, (per_deal["sum"] - mean * per_deal["count"]) / count)

    def less(self, other: "Estimate") -> "Estimate":
        return Estimate(self.mean - other.mean, self.errors.sub(other.errors, fill_value=0))

    def _margin(self, confidence: float) -> float:
        deals = len(self.errors)
        if deals < 2:
            return np.nan
        variance = (self.errors**2).sum() * deals / (deals - 1)
        return float(stats.t.ppf((1 + confidence) / 2, deals - 1) * np.sqrt(variance))

    def interval(self, confidence: float) -> tuple[float, float]:
        margin = self._margin(confidence)
        return self.mean - margin, self.mean + margin

    def share_interval(self, confidence: float) -> tuple[float, float]:
        """Wilson's interval at the effective sample size. It stays within 0 to 1, and has width even at 100%."""
        share, margin = self.mean, self._margin(confidence)
        if np.isnan(margin):
            return np.nan, np.nan
        if margin > 1e-12:
            weight = margin**2 / (share * (1 - share))
        else:
            weight = stats.norm.ppf((1 + confidence) / 2) ** 2 / len(self.errors)
        centre, half = share + weight / 2, np.sqrt(weight * share * (1 - share) + weight**2 / 4)
        return max(0, min(share, (centre - half) / (1 + weight))), min(1, max(share, (centre + half) / (1 + weight)))
