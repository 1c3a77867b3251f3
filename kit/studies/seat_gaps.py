"""The best seat's share of the wins less the worst's, in plain Python, so that the lab can use it on the site.

Picking the best and the worst seat makes even a fair game's gap positive. So every pair of seats gets an interval,
wide enough for all to hold together (Bonferroni's rule), and the gap lies between the largest of their ends.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

# A variant's index, and a seat's from 0.
Seat = tuple[int, int]


class SeatGap(NamedTuple):
    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class SeatShares:
    """For each variant, each seat's share of the wins and the number of deals; and the covariance of any two shares."""

    shares: Sequence[Sequence[float]]
    deals: Sequence[int]
    covariance: Mapping[tuple[Seat, Seat], float]

    def gap(self, variant: int, confidence: float) -> SeatGap:
        leads = self._leads(variant)
        z = NormalDist().inv_cdf(1 - (1 - confidence) / len(leads))
        estimates = [self._estimate(lead) for lead in leads]
        gap = max(self.shares[variant]) - min(self.shares[variant])
        low, high = (max(mean + side * z * error for mean, error in estimates) for side in (-1, 1))
        return SeatGap(gap, max(0.0, low), min(1.0, max(gap, high)))

    def is_less_fair(self, variant: int, other: int, confidence: float) -> bool:
        """Whether some seat's lead in `variant` clearly exceeds every lead in `other`.

        The answers for all pairs of variants hold together with that confidence.
        """
        leads, count = self._leads(variant), len(self.shares)
        z = NormalDist().inv_cdf(1 - (1 - confidence) / (len(leads) * count * (count - 1)))

        def exceeds(lead: dict[Seat, int], rival: dict[Seat, int]) -> bool:
            mean, error = self._estimate(lead | {seat: -sign for seat, sign in rival.items()})
            return mean > z * error

        return any(all(exceeds(lead, rival) for rival in self._leads(other)) for lead in leads)

    def _leads(self, variant: int) -> list[dict[Seat, int]]:
        """Each seat's share less each other's, as the sign of each share."""
        pairs = permutations(range(len(self.shares[variant])), 2)
        return [{(variant, ahead): 1, (variant, behind): -1} for ahead, behind in pairs]

    def _estimate(self, signs: dict[Seat, int]) -> tuple[float, float]:
        """A signed sum of shares, and its standard error.

        Each lead is given two more deals, one won by each seat, so that a few deals with one winner prove nothing.
        """
        kept = {seat: sign * self.deals[seat[0]] / (self.deals[seat[0]] + 2) for seat, sign in signs.items()}
        mean = sum(weight * self.shares[variant][seat] for (variant, seat), weight in kept.items())
        variance = sum(kept[one] * kept[other] * self.covariance[one, other] for one in kept for other in kept)
        added = sum(2 / (self.deals[variant] + 1) / (self.deals[variant] + 2) for variant, _ in kept)
        return mean, sqrt(max(0, variance) + added)
