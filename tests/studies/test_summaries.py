"""Intervals against scipy's own, and against data whose truth is known."""

import base64
import re

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text
from scipy import stats

import kit
from kit.studies.charts import chart
from kit.studies.labels import column_label
from kit.words.languages import languages, speaking

RNG = np.random.default_rng(1)
LUCK = RNG.normal(50, 10, 40)
PAIRED = pd.DataFrame(
    {
        "deal": np.tile(np.arange(40), 2),
        "variant": ["old"] * 40 + ["new"] * 40,
        "score": np.concatenate([LUCK, LUCK + RNG.normal(1, 1, 40)]),
    }
)


def interval(summary, index=0):
    return tuple(summary.table.loc[index, ["low", "high"]])


def test_one_row_a_deal_gives_the_t_interval():
    expected = stats.ttest_1samp(LUCK, 0).confidence_interval(0.9)
    assert interval(kit.summarise(PAIRED, "score", confidence=0.9)) == pytest.approx(tuple(expected))


def test_more_rows_of_the_same_deals_do_not_narrow_it():
    results = kit.simulate(["greedy", "greedy(pace=1)"], 60, workers=1)
    for function in (kit.summarise, kit.compare):
        pd.testing.assert_frame_equal(function(pd.concat([results] * 5)).table, function(results).table)


def test_a_comparison_is_paired_over_the_deals_that_both_played():
    expected = stats.ttest_rel(PAIRED.score[45:], LUCK[5:]).confidence_interval()
    summary = kit.compare(PAIRED.drop(range(5)), "score")
    assert interval(summary) == pytest.approx(tuple(expected))
    assert summary.table.deals[0] == 35
    assert kit.compare(PAIRED, "score", baseline="NEW").table["mean"][0] < 0


def test_a_clean_sweep_still_has_an_interval():
    sweep = pd.DataFrame({"deal": np.repeat(range(30), 2), "win": 1.0})
    expected = stats.binomtest(30, 30).proportion_ci(method="wilson")
    assert interval(kit.summarise(sweep, "win")) == pytest.approx(tuple(expected))


def test_intervals_cover_the_truth_when_deals_are_uneven():
    rng, trials = np.random.default_rng(2), 150
    deal = np.repeat(np.arange(trials * 30), rng.integers(1, 6, trials * 30))
    score = rng.normal(size=trials * 30)[deal] + rng.normal(0, 0.5, len(deal))
    rows = pd.DataFrame({"trial": deal // 30, "deal": deal, "score": score, "win": score > 0})
    table = kit.summarise(rows, by="trial").table
    truth = table.measure.map({"win": 0.5, "score": 0})
    assert ((table.low < truth) & (truth < table.high)).groupby(table.measure).mean().between(0.9, 0.99).all()


def test_pieces_never_spent_are_left_out_and_one_deal_has_no_interval():
    results = kit.simulate(["greedy", "random"], 2, workers=1)
    text = str(kit.summarise(results, ["bridge_turn", "score"]))
    assert "no data" in text
    assert "too few deals" in text
    assert "<img" in kit.summarise(results, ["bridge_turn", "score"])._repr_html_()


def test_every_dot_of_a_chart_has_its_interval():
    summary = kit.summarise(PAIRED, "score")
    (panel,) = chart(summary).axes
    assert [list(bar[:, 0]) for bar in panel.collections[0].get_segments()] == summary.table[
        ["low", "high"]
    ].values.tolist()


def test_averages_along_the_turns_are_curves():
    names = ["_first", "$\\bad$"]
    turns = kit.simulate(dict(zip(names, ["greedy", "random"], strict=True)), 40, per="turn", workers=1)
    summary = kit.summarise(turns, ["path_tolls", "points"], by=["turn", "bot"])
    figure = chart(summary)
    assert [text.get_text() for text in figure.legends[0].get_texts()] == names
    for name, line in zip(names, figure.axes[1].lines, strict=False):
        means = turns[turns.bot == name].groupby("turn").points.mean()
        assert list(line.get_xdata()) == list(means.index)
        assert list(line.get_ydata()) == pytest.approx(list(means))
    assert "<img" in summary._repr_html_()
    assert kit.summarise(turns, "points", by=["deal", "turn"])._repr_html_().startswith("<pre>")


@pytest.mark.parametrize("per", ["game", "turn"])
def test_charts_of_every_column_speak_russian(per):
    results = kit.simulate({"я": "greedy", "ты": "random"}, 6, expansions="both", per=per, workers=1)
    columns = list(results.select_dtypes(["number", "bool"]))
    with speaking(languages()["ru"]):
        assert not re.search("[A-Za-z]", " ".join(map(column_label, columns)))
        figure = chart(kit.compare(results, ["win", "score"], between="seat", by="bot"))
        figure.png()
        words = " ".join(text.get_text() for text in figure.findobj(Text))
    assert "по 3 раздачам" in words
    assert not re.search(r"[A-Za-z]|\d\.\d", words)


def test_names_stay_text():
    name = '<script>$\\bad$"'
    html = kit.compare(PAIRED.replace({"new": name, "old": name * 2}), "score")._repr_html_()
    assert "<script>" not in html
    assert base64.b64decode(re.search(r"base64,([^\"]+)", html)[1]).startswith(b"\x89PNG")
    many = pd.concat([PAIRED.assign(variant=f"{name}{n}") for n in range(50)])
    assert kit.summarise(many, "score")._repr_html_().startswith("<pre>Averages")
    assert "<script>" not in kit.summarise(many, "score")._repr_html_()


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: kit.summarise(PAIRED, "scor"), "Did you mean 'score'"),
        (lambda: kit.summarise(PAIRED, "variant"), "not a column of numbers"),
        (lambda: kit.summarise(PAIRED, []), "at least one"),
        (lambda: kit.summarise(PAIRED, "score", confidence=95), "such as 0.95"),
        (lambda: kit.summarise(PAIRED.head(0), "score"), "no rows"),
        (lambda: kit.summarise([1, 2]), "kit.load_study returns"),
        (lambda: kit.compare(PAIRED.head(40), "score"), "Say what to compare"),
        (lambda: kit.compare(PAIRED, "score", baseline="older"), "Did you mean 'old'"),
        (lambda: kit.compare(PAIRED.assign(deal=range(80)), "score"), "same seed"),
    ],
)
def test_bad_arguments_are_explained(call, says):
    with pytest.raises(ValueError, match=says):
        call()


def test_in_a_table_of_turns_a_long_game_weighs_no_more_than_a_short_one():
    variants = {"short": kit.Rules(spaces=14), "long": kit.Rules(spaces=30)}
    games, turns = (
        kit.simulate(["greedy", "random"], 20, variants=variants, per=per, workers=1).eval("ahead = score > 10")
        for per in ("game", "turn")
    )
    for function in (kit.summarise, kit.compare):
        measures = ["win", "score", "turns", "ahead"]
        pd.testing.assert_frame_equal(function(turns, measures).table, function(games, measures).table)
    each_turn = kit.summarise(turns.eval("owed = tolls + fares"), ["tolls", "owed"], by=[])
    assert each_turn.table["mean"].tolist() == pytest.approx([turns.tolls.mean()] * 2)


def test_a_summary_is_drawn_on_the_users_axes():
    figure, summary = Figure(), kit.summarise(PAIRED.assign(double=2 * PAIRED.score), ["score", "double"])
    summary.draw_on(axes := figure.subplots(1, 2))
    assert [ax.get_title() for ax in figure.axes] == ["score", "double"]
    assert list(axes[1].lines[0].get_xdata()) == summary.table["mean"][1::2].tolist()
