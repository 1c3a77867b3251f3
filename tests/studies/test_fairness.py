"""kit.fairness, on games whose truth is known."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text

import kit


def made_up(rng, deals, **variants):
    """Games that each seat wins with the given chance."""
    tables = []
    for name, chances in variants.items():
        seats = np.tile(np.arange(len(chances)), deals)
        winners = rng.choice(len(chances), deals, p=chances).repeat(len(chances))
        deal = np.arange(deals).repeat(len(chances))
        tables.append(pd.DataFrame({"variant": name, "deal": deal, "seat": seats + 1, "win": 1.0 * (seats == winners)}))
    return pd.concat(tables, ignore_index=True)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.thorough
def test_with_shuffled_seats_the_interval_reaches_0(players):
    trials, rng = 80, np.random.default_rng(players)
    results = kit.simulate(["greedy"] * players, 60 * trials, rules=kit.Rules(spaces=14, hands=[9, 2, 2, 2]), workers=1)
    assert kit.fairness(results).table.low[0] > 0.3
    seats = rng.permuted(results.seat.to_numpy().reshape(-1, players), axis=1).ravel()
    table = kit.fairness(results.assign(seat=seats, trial=results.game % trials), by="trial").table
    assert (table.low == 0).mean() >= 0.9 and table["mean"].mean() > 0.05


def test_the_interval_covers_a_true_gap_and_is_not_needlessly_wide():
    table = made_up(np.random.default_rng(1), 400 * 60, uneven=[0.4, 0.35, 0.25])
    table = kit.fairness(table.assign(trial=table.deal % 60), by="trial").table
    assert ((table.low <= 0.15) & (table.high >= 0.15)).mean() >= 0.93
    assert (table.low > 0).mean() > 0.8


def test_it_says_which_variants_cannot_be_told_apart():
    rng, even, uneven = np.random.default_rng(2), [0.5, 0.5], [0.65, 0.35]
    alike = kit.fairness(made_up(rng, 1_000, **dict.fromkeys("abcdefghi", uneven)))
    assert alike.table.may_be_fairest.all() and "cannot be told apart: any" in str(alike)
    assert "Under every variant the seats' chances are uneven" in str(alike)
    mixed = kit.fairness(made_up(rng, 2_000, a=uneven, b=even, c=uneven[::-1], d=even))
    assert mixed.table.may_be_fairest.tolist() == [False, True, False, True]
    assert mixed.table.best_seat[[0, 2]].tolist() == [1, 2] and "The fairest is one of" in str(mixed)


def test_a_few_deals_with_one_winner_prove_nothing():
    for deals in (1, 4):
        (row,) = kit.fairness(made_up(np.random.default_rng(0), deals, a=[1, 0])).table.itertuples()
        assert (row.mean, row.low, row.high) == (1, 0, 1)


def test_turns_give_the_same_figures_and_missing_seats_are_refused():
    games, turns = (kit.simulate(["greedy", "random", "greedy"], 30, per=per, workers=1) for per in ("game", "turn"))
    pd.testing.assert_frame_equal(kit.fairness(turns).table, kit.fairness(games).table)
    two = kit.simulate(["greedy"] * 2, 30, workers=1)
    for part in (games.query("seat < 3"), games.query("bot == 'greedy'"), pd.concat([games, two])):
        with pytest.raises(ValueError, match="do not all have the same seats"):
            kit.fairness(part)


def test_the_chart_shows_each_seat_against_an_even_share():
    fairness = kit.fairness(made_up(np.random.default_rng(3), 300, **{"$a$": [0.7, 0.2, 0.1], "b": [1 / 3] * 3}))
    ax = Figure().subplots()
    fairness.draw_on(ax)
    assert [line.get_xdata()[0] for line in ax.lines] == fairness.seats["mean"].tolist()
    assert ax.collections[0].get_segments()[0][0, 0] == 1 / 3
    assert {"$a$", "3"} <= {text.get_text() for text in ax.findobj(Text)}
    assert "clearly the fairest" in fairness._repr_html_()
