"""Studies on their way through CSV."""

import csv
import io
from pathlib import Path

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


@pytest.mark.parametrize("sample", ["study-2-start.csv", "study-2-turns.csv"])
def test_saved_studies_still_replay(sample):
    for _, rows in pd.read_csv(Path(__file__).parents[1] / "formats" / sample).groupby("game"):
        assert kit.replay(rows).position.scores() == dict(zip(rows.player, rows.score, strict=True))


@pytest.mark.parametrize(
    ("cells", "says"),
    [({"deal": "6.93E+13"}, "lost its last digits"), ({"deal": 69300000000000}, "lost its last digits")],
)
def test_a_deal_that_a_spreadsheet_rounded_is_named_as_the_cause(cells, says):
    with pytest.raises(ValueError, match=says):
        kit.replay(kit.simulate(["greedy", "random"], 1, workers=1).loc[0].to_dict() | cells)


def test_a_row_replays_however_its_file_was_read():
    results = kit.simulate(["greedy", "random"], 1, workers=1)
    text = results.to_csv(index=False, sep=";", decimal=",").replace("False", "FALSE")
    for row in (next(csv.DictReader(io.StringIO(f"\ufeff{text}"), delimiter=";")), results.astype(object).loc[0]):
        assert kit.replay(row).position.scores()["blue"] == results.score[0]
    with pytest.raises(ValueError, match="sep=';'"):
        kit.replay(next(csv.DictReader(io.StringIO(text))))
