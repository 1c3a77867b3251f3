"""kit.load_study, and what the summaries make of a table that pandas or a spreadsheet has changed."""

import csv
import io
import re
from pathlib import Path

import pandas as pd
import pytest

import kit

SAMPLES = sorted((Path(__file__).parents[1] / "formats").glob("study-*.csv"))
SHORT = kit.Rules(expansions="both", spaces=14, pieces=[kit.Piece("плот", owner_pays=lambda toll: toll // 2)])


def study(names=("None", "NA", "=1+1"), **options):
    variants = {name: SHORT.replace(width_toll=toll) for toll, name in enumerate(names)}
    return kit.simulate({"10": "greedy", "2": "random", "Аня": "greedy"}, 9, variants=variants, workers=1, **options)


def as_excel_saves_it(results):
    """In Russian, below a title, with a blank row."""
    header, *rows = csv.reader(io.StringIO(results.to_csv(index=False, decimal=",", float_format="%.2f")))
    words, file = {"True": "ИСТИНА", "False": "ЛОЖЬ"}, io.StringIO()
    rows = [[words.get(cell, cell) for cell in row] for row in rows]
    top = [["My study"], [name.replace("_", " ").title() for name in header]]
    csv.writer(file, delimiter=";").writerows([*top, *rows[:2], [""] * len(header), *rows[2:]])
    return file.getvalue()


@pytest.mark.parametrize("options", [{}, {"per": "turn"}, {"start": kit.new_game(3, seed=1, rules=SHORT)}])
def test_a_study_comes_back_as_it_was_returned(options, tmp_path):
    results, file = study(**options), tmp_path / "games.csv"
    saved = as_excel_saves_it(results)
    for data in (results.to_csv().encode(), saved.encode("utf-8-sig"), saved.encode("utf-16")):
        file.write_bytes(data)
        pd.testing.assert_frame_equal(kit.load_study(file), results)
    file.write_bytes(saved.encode("cp1251"))
    with pytest.raises(ValueError, match="CSV UTF-8"):
        kit.load_study(file)
    pd.testing.assert_frame_equal(kit.load_study(file, encoding="windows-1251"), results)


def test_columns_of_ones_own_are_kept_and_sorting_keeps_the_baseline(tmp_path):
    results = study(("b", "c", "a")).assign(Score=1.5, Big=1234, won=lambda rows: rows.win > 0, note="x, y")
    results.sort_values("variant", key=lambda names: names.astype(str)).to_csv(tmp_path / "a.csv", sep=";", decimal=",")
    loaded = kit.load_study(tmp_path / "a.csv")
    pd.testing.assert_frame_equal(loaded.sort_values(["game", "seat"], ignore_index=True), pd.DataFrame(results))
    assert kit.compare(loaded).baseline == "b"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_saved_studies_load_and_replay(sample):
    results = kit.load_study(sample)
    assert results.to_csv(index=False, lineterminator="\n") == sample.read_text(encoding="utf-8")
    for _, rows in results.groupby(["deal", "game"]):
        assert kit.replay(rows).position.scores() == dict(zip(rows.player, rows.score, strict=True))


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "is not a study"),
        ("deal,score\n", "no games"),
        ("deal,score\n5,many\n", "In row 2, score is 'many', and it should be a number"),
        ("deal,score\n5,1\n6\n", "In row 3, score is ''"),
        ("deal,score\n5,1.5\n", "a whole number"),
        ("deal,win\n5,50\n", "from 0 to 1"),
        ("deal,score,score\n5,1,2\n", "two columns called 'score'"),
        ('deal,rules\n5,"Rules(', "cut short"),
        ("deal;score\n6,93E+13;1\n", "lost its last digits"),
    ],
)
def test_what_cannot_be_read_is_named(text, says, tmp_path):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(ValueError, match=re.escape(says)):
        kit.load_study(tmp_path / "a.csv")


def test_a_table_that_pandas_read_is_right_or_refused():
    numbered = study(("30", "4", "100"))
    read = pd.read_csv(io.StringIO(numbered.to_csv()))
    assert kit.compare(read).baseline == "30"
    assert kit.compare(read).table["mean"].sum() == pytest.approx(kit.compare(numbered).table["mean"].sum())
    for function in (kit.summarise, kit.compare, kit.fairness):
        with pytest.raises(ValueError, match=r"no variant.*kit\.load_study"):
            function(pd.read_csv(io.StringIO(study().to_csv())))


@pytest.mark.parametrize("rounded", [6.9321e13, 69_321_000_000_000, "6,93E+13"])
@pytest.mark.parametrize("per", ["game", "turn"])
def test_rounded_deals_are_refused_wherever_they_are_used(rounded, per):
    results = study(("a", "b"), per=per).assign(deal=rounded)
    for function in (kit.summarise, kit.compare, kit.fairness, lambda rows: kit.replay(rows.loc[3])):
        with pytest.raises(ValueError, match="lost its last digits"):
            function(results)


def test_a_true_deal_may_end_in_zeros():
    results = study(("a", "b"))
    assert set(kit.summarise(results.assign(deal=results.deal - results.deal.min() + 10**13)).table.deals) == {3}


def test_every_table_goes_to_parquet_and_back(tmp_path):
    games, turns = study(), study(per="turn", start=kit.new_game(3, seed=1, rules=SHORT))
    fairness = kit.fairness(games)
    summaries = kit.summarise(turns, "tolls", by=["turn", "action"]), kit.compare(games, by="finished")
    for table in (games, turns, fairness.table, fairness.seats, *(each.table for each in summaries)):
        table.to_parquet(tmp_path / "a.parquet")
        pd.testing.assert_frame_equal(pd.read_parquet(tmp_path / "a.parquet"), pd.DataFrame(table))
