"""atlantis simulate."""

import errno
import io
import os
import signal
from functools import partial
from pathlib import Path

import pandas as pd
import pytest

import kit
from kit.cli import main
from kit.studies import command, simulation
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


def test_so_does_a_failure(tmp_path, monkeypatch, capsys):
    play = Schedule.play

    def out_of_memory(self, variant, games):
        if games.start:
            raise MemoryError
        return play(self, variant, games)

    monkeypatch.setattr(Schedule, "play", out_of_memory)
    assert main(["simulate", "random", "random", "--games", "9000", "--workers", "1", "-o", f"{tmp_path}/a.csv"]) == 1
    assert len(pd.read_csv(tmp_path / "a.csv")) == 4_000
    assert "MemoryError" in capsys.readouterr().err


def test_games_go_to_another_file_when_theirs_is_open_in_a_spreadsheet(tmp_path, monkeypatch, capsys):
    path, replace = tmp_path / "games.csv", os.replace
    path.write_text("mine")
    (tmp_path / "games-2.csv").write_text("mine too")

    def as_on_windows(self, target):
        if Path(target) == path:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(self, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    assert main(["simulate", "greedy", "random", "--games", "6", "-o", str(path), "--force"]) == 2
    said = capsys.readouterr().err
    assert "another program may have it open" in said
    assert f"The games are in {tmp_path / 'games-3.csv'}" in said
    assert len(pd.read_csv(tmp_path / "games-3.csv")) == 12
    assert (path.read_text(), (tmp_path / "games-2.csv").read_text()) == ("mine", "mine too")


def test_it_writes_a_row_for_each_turn_under_variants(tmp_path, capsys):
    words = [
        "simulate",
        "expert",
        "greedy",
        "--games",
        "4",
        "--per",
        "turn",
        "--rules",
        "tolls='higher', bridges_each=2",
    ]
    assert main([*words, "-o", f"{tmp_path}/turns.csv"]) == 0
    rules = kit.Rules(tolls=max, bridges_each=2)
    expected = kit.simulate(["expert", "greedy"], 4, rules=rules, per="turn").to_csv(index=False, lineterminator="\n")
    assert (tmp_path / "turns.csv").read_text() == expected
    assert str(kit.summarise(kit.simulate(["expert", "greedy"], 4, rules=rules))) in capsys.readouterr().out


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


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("stopped_in_play", [False, True])
def test_no_later_interrupt_loses_the_games(sent, stopped_in_play, tmp_path, monkeypatch, request):
    # A shell starts a background job with Ctrl-C ignored.
    request.addfinalizer(
        partial(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
    )

    def interrupted(function, when=lambda *_: True):
        def call(*arguments, **options):
            if when(*arguments):
                signal.raise_signal(sent)
            return function(*arguments, **options)

        return call

    if stopped_in_play:
        monkeypatch.setattr(Schedule, "play", interrupted(Schedule.play, lambda *arguments: arguments[-1].start))
        monkeypatch.setattr(simulation, "results_table", interrupted(simulation.results_table))
    monkeypatch.setattr(command, "write_whole", interrupted(command.write_whole))
    handler = signal.getsignal(sent)
    assert main(["simulate", "random", "random", "--games", "2500", "--workers", "1", "-o", f"{tmp_path}/a.csv"]) == 130
    assert kit.load_study(tmp_path / "a.csv").game.nunique() == (2_000 if stopped_in_play else 2_500)
    assert signal.getsignal(sent) == handler
