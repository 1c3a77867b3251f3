"""atlantis simulate."""

import io

import pandas as pd
import pytest

import kit
from kit.cli import main
from kit.studies.schedule import Schedule


def test_the_csv_is_the_librarys_table(capsys):
    words = [
        "simulate",
        "Greedy",
        "random",
        "--games",
        "6",
        "--seed",
        "4",
        "--expansions",
        "ships",
        "icarus",
        "--rules",
        "spaces=30",
    ]
    assert main(words) == 0
    expected = kit.simulate(["greedy", "random"], 6, seed=4, rules=kit.Rules(expansions="both", spaces=30))
    text = capsys.readouterr().out
    assert text == expected.to_csv(index=False, lineterminator="\n")
    assert kit.replay(pd.read_csv(io.StringIO(text)).loc[3]).position.scores()["white"] == expected.score[3]


def test_a_file_is_never_overwritten_unasked(tmp_path, capsys):
    path = tmp_path / "games.csv"
    path.write_text("mine")
    words = ["simulate", "greedy", "random", "--games", "6", "-o", str(path)]
    assert (main(words), path.read_text()) == (2, "mine")
    assert main([*words, "--force"]) == 0
    assert len(pd.read_csv(path)) == 12
    assert "confidence intervals" in capsys.readouterr().out


def test_an_interrupt_still_writes_the_finished_games(tmp_path, monkeypatch, capsys):
    play = Schedule.play

    def first_batch_only(self, variant, games):
        if games.start:
            raise KeyboardInterrupt
        return play(self, variant, games)

    monkeypatch.setattr(Schedule, "play", first_batch_only)
    assert main(["simulate", "random", "random", "--games", "9000", "--workers", "1", "-o", f"{tmp_path}/a.csv"]) == 130
    assert len(pd.read_csv(tmp_path / "a.csv")) == 4_000
    assert "2,000 finished games of 9,000" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("greedy", "from 2 to 4"),
        ("greedy rondom", "Did you mean 'random'"),
        ("greedy random --games -1", "games must be"),
        ("greedy random --rules space=30", "Did you mean 'spaces'"),
        ("greedy random --rules 30", "cannot be read"),
        ("greedy random -o nowhere/at/all.csv", "no folder"),
    ],
)
def test_bad_input_gets_one_sentence(words, says, capsys):
    assert main(["simulate", *words.split()]) == 2
    output = capsys.readouterr()
    assert says in output.err
    assert not output.out
