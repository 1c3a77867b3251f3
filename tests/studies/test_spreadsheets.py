"""Studies on their way through CSV."""

import csv
import io

import pandas as pd
import pytest

import kit

NAMES = ["=1+1", "+1+1", "-A1", "@SUM(A1)", "\t=1+1", "＝1+1"]


def cells(frame, **options):
    return {cell for row in csv.reader(io.StringIO(frame.to_csv(**options))) for cell in row}


@pytest.mark.parametrize("per", ["game", "turn"])
@pytest.mark.parametrize("name", NAMES)
def test_a_name_that_a_spreadsheet_would_run_stays_text_and_replays(name, per):
    def own(view, rng):
        return rng.choice(view.moves() or ["pass"])

    results = kit.simulate({name: own, "-1": "random"}, 2, variants={name: kit.Rules(spaces=12)}, per=per, workers=1)
    assert set(results.bot) == {name, "-1"}
    written = cells(results, index=False)
    assert {f"'{name}", "-1"} <= written
    assert name not in written
    row = pd.read_csv(io.StringIO(results.to_csv(index=False))).iloc[-1]
    assert kit.replay(row).position.scores()[row.player] == row.score


def test_so_it_does_in_tables_made_from_the_results():
    results = kit.simulate({"=1+1": "greedy", "plain": "random"}, 4, workers=1)
    for table in (
        results[results.seat == 1].assign(double=results.score * 2),
        pd.concat([results, results]),
        results.set_index("bot"),
        results.set_index(["bot", "seat"]),
        results.groupby("bot", observed=True).score.mean(),
        results.groupby("bot", observed=True)[["score"]].mean(),
        results.pivot_table("score", "deal", "bot", observed=True),
        results.bot,
        kit.summarise(results).table,
    ):
        assert "'=1+1" in cells(table)
        assert "=1+1" not in cells(table)


def test_negative_numbers_and_plain_names_are_left_alone():
    results = kit.simulate({"=1+1": "greedy", "plain": "random"}, 4, workers=1)
    assert pd.read_csv(io.StringIO(results.to_csv())).lead.tolist() == results.lead.tolist()
    assert type(kit.simulate(["greedy", "random"], 2, workers=1)) is pd.DataFrame


def test_a_row_replays_however_its_file_was_read():
    results = kit.simulate(["greedy", "random"], 1, workers=1)
    text = results.to_csv(index=False, sep=";", decimal=",").replace("False", "FALSE")
    for row in (next(csv.DictReader(io.StringIO(f"\ufeff{text}"), delimiter=";")), results.astype(object).loc[0]):
        assert kit.replay(row).position.scores()["blue"] == results.score[0]
    with pytest.raises(ValueError, match="load_study"):
        kit.replay(next(csv.DictReader(io.StringIO(text))))
