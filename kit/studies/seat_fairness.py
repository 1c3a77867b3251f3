"""Whether the seats have even chances under each variant, and which variants can be told apart."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final

import numpy as np
import pandas as pd

from kit.studies.estimates import Estimate
from kit.studies.labels import deals_label, value_label
from kit.studies.rows import Columns, check_study, columns_named, in_groups, once_a_game, repeating_measures, start_note
from kit.studies.seat_gaps import SeatShares
from kit.studies.spreadsheets import guarded
from kit.telling.drawings import Shown
from kit.telling.markup import Markup
from kit.words.grammar import listed, quoted, sentences
from kit.words.messages import number, say

if TYPE_CHECKING:
    from kit.telling.charts import AxesGiven, Chart

_GAP_COLUMNS: Final = ("variant", "mean", "low", "high", "best_seat", "worst_seat", "may_be_fairest", "deals")
_SEAT_COLUMNS: Final = ("variant", "seat", "mean", "low", "high")


@dataclass(frozen=True, repr=False, eq=False)
class Fairness(Shown):
    """`.table` has each variant's gap between its best and worst seat, and `.seats` each seat's share of the wins."""

    table: pd.DataFrame
    seats: pd.DataFrame
    confidence: float
    note: str = ""

    @property
    def groups(self) -> list[str]:
        return [name for name in self.table if name not in _GAP_COLUMNS]

    @property
    def caption(self) -> str:
        return say(
            "The best seat's share of the wins less the worst's, with {level:g}% confidence intervals over {deals}",
            level=self.confidence * 100,
            deals=deals_label(self.table.deals),
        )

    @property
    def verdicts(self) -> list[str]:
        """One for each group."""
        return [
            ": ".join(filter(None, (self.group_label(key), _verdict(rows))))
            for key, rows in in_groups(self.table, self.groups)
        ]

    def group_label(self, key: tuple[Any, ...]) -> str:
        return ", ".join(map(value_label, self.groups, key))

    def figure_text(self, row: Any) -> str:
        mean, low, high = (number(100 * value, ".1f") for value in (row.mean, row.low, row.high))
        return say("{mean} ({low} to {high})", mean=f"{mean}%", low=low, high=high)

    def __repr__(self) -> str:
        figures = [self.figure_text(row) for row in self.table.itertuples()]
        shown = self.table.assign(mean=figures)[[*self.groups, "variant", "mean", "best_seat", "worst_seat"]]
        return "\n".join(filter(None, (self.caption, shown.to_string(index=False), *self.verdicts, self.note)))

    def markup(self) -> Markup:
        from kit.studies.fairness_chart import fairness_html  # matplotlib takes a while to load

        return fairness_html(self)

    def pictures(self) -> "Chart":
        from kit.studies.fairness_chart import chart

        return chart(self)

    def draw_on(self, ax: "AxesGiven") -> None:
        from kit.studies.fairness_chart import draw_on

        draw_on(self, ax)


def fairness(results: pd.DataFrame, *, by: Columns = (), confidence: float = 0.95) -> Fairness:
    """For each variant, the best seat's share of the wins less the worst's, and which variants may be the fairest.

    The interval allows for having picked those two seats, so a fair game's reaches 0. A variant may be the fairest
    unless another is clearly fairer, allowing for the number of variants.

    Parameters
    ----------
    results : pandas.DataFrame
        From `kit.simulate`, with every seat of its games.
    by : str or list of str, optional
        Columns that tell several studies apart, such as "bot" when each bot played itself. Each gets its own verdict.
    confidence : float, default 0.95

    Returns
    -------
    Fairness
        It prints as text, and shows as a chart of each seat against an even share. Its `.table` has `variant`, `mean`,
        `low`, `high`, `best_seat`, `worst_seat`, `may_be_fairest` and `deals`. Its `.seats` has each seat's share.

    Raises
    ------
    ValueError
        If a column is not there, a game lacks a seat, or one variant has games with different numbers of players.

    Examples
    --------
    >>> import kit
    >>> hands = {"4 and 6": kit.Rules(hands=[4, 6]), "8 and 4": kit.Rules(hands=[8, 4])}
    >>> kit.fairness(kit.simulate(["greedy", "greedy"], games=500, variants=hands))
    The best seat's share of the wins less the worst's, with 95% confidence intervals over 500 deals
    variant                 mean  best_seat  worst_seat
    4 and 6   7.6% (0.0 to 16.2)          2           1
    8 and 4 82.4% (77.2 to 87.0)          1           2
    '4 and 6' is clearly the fairest.
    """
    check_study(results, confidence)
    columns_named(results, ["variant", "seat", "win"])
    groups = [name for name in columns_named(results, by) if name != "variant"]
    if clash := set(groups) & {*_GAP_COLUMNS, *_SEAT_COLUMNS}:
        raise ValueError(f"Fairness has its own column called {listed(clash)}, so it cannot be grouped by that.")
    gaps, seats = [], []
    for key, group in in_groups(results, groups):
        games = once_a_game(group) if repeating_measures(group, ["win"]) else group
        variants = {name: _by_seat(name, rows) for (name,), rows in in_groups(games, ["variant"])}
        shares = _together(list(variants.values()))
        for index, (name, estimates) in enumerate(variants.items()):
            best, worst = (1 + int(pick(shares.shares[index])) for pick in (np.argmax, np.argmin))
            rivals = (other for other in range(len(variants)) if other != index)
            is_beaten = any(shares.is_less_fair(index, other, confidence) for other in rivals)
            gaps.append((*key, name, *shares.gap(index, confidence), best, worst, not is_beaten, shares.deals[index]))
            seats += [
                (*key, name, n, each.mean, *each.share_interval(confidence)) for n, each in enumerate(estimates, 1)
            ]
    if not gaps:
        raise ValueError(f"No row has a value for {listed(groups)}.")
    table = guarded(pd.DataFrame(gaps, columns=[*groups, *_GAP_COLUMNS]))
    by_seat = guarded(pd.DataFrame(seats, columns=[*groups, *_SEAT_COLUMNS]))
    return Fairness(table, by_seat, confidence, start_note(results))


def _by_seat(variant: object, rows: pd.DataFrame) -> list[Estimate]:
    games = rows.groupby(["deal", "seat"]).size().unstack(fill_value=0)
    wins = rows.groupby("deal").win.sum()
    is_whole = games.shape[1] > 1 and list(games) == list(range(1, games.shape[1] + 1))
    if not is_whole or not np.allclose(games, wins.to_numpy()[:, np.newaxis], rtol=0.02):
        raise ValueError(
            f"The games of {quoted(variant)} do not all have the same seats. Give every row of each game, and tell "
            "studies with different numbers of players apart by a column, as in by='players'."
        )
    return [Estimate.of(each, "win") for _, each in rows.groupby("seat")]


def _together(variants: list[list[Estimate]]) -> SeatShares:
    """Shares from the same deals vary together, which makes variants easier to tell apart."""
    errors = {(v, seat): each.errors for v, seats in enumerate(variants) for seat, each in enumerate(seats)}
    by_deal = pd.concat(errors.values(), axis="columns").fillna(0).to_numpy()
    products = by_deal.T @ by_deal
    covariance = {(one, other): products[i, j] for i, one in enumerate(errors) for j, other in enumerate(errors)}
    shares = [[each.mean for each in seats] for seats in variants]
    return SeatShares(shares, [len(seats[0].errors) for seats in variants], covariance)


def _verdict(rows: pd.DataFrame) -> str:
    left = rows[rows.may_be_fairest].sort_values("mean", kind="stable")
    names = listed(map(quoted, left.variant))
    if len(rows) == 1:
        if rows.low.iloc[0] > 0:
            return say("The seats' chances are clearly uneven.")
        return say("The seats' chances cannot be told from even.")
    if len(left) == 1:
        ranking = say("{variant} is clearly the fairest.", variant=names)
    elif len(left) == len(rows):
        ranking = say("These variants cannot be told apart: any of them may be the fairest.")
    else:
        ranking = say("The fairest is one of {variants}, which cannot be told apart.", variants=names)
    return sentences(ranking, say("Under every variant the seats' chances are uneven.") if rows.low.min() > 0 else "")
