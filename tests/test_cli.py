"""The `atlantis` command. `tools/check_install.py` starts JupyterLab from an installed kit."""

import io
import json
import os
import re
import subprocess
import sys

import pytest

import kit
from kit.cli import main
from kit.hosts.servers import copy_notebooks, kit_notebooks


@pytest.fixture(autouse=True)
def ships_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kit.example("ships").save("game.atlantis")
    (tmp_path / "bad.atlantis").write_text("players: blue, red\npath: rng1")


def test_show_prints_a_position_that_reads_back(capsys):
    assert main(["show", "game.atlantis", "--turn", "1"]) == 0
    printed = capsys.readouterr().out
    assert "# White: 2 points; getting home costs 3" in printed
    assert kit.parse(printed).position.turn == "white"


def test_show_json_from_standard_input(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(str(kit.example("tolls")).encode("utf-16"))))
    main(["SHOW", "-", "--json"])
    data = json.loads(capsys.readouterr().out)
    assert [gap["toll"] for gap in data["gaps"]] == [1, 4, 3, 3]
    assert data["players"][0]["cost_home"] == 19


def test_route(capsys):
    main(["route", "game.atlantis", "a", "--to", "17", "--spend", "Bridge,", "ship", "--json"])
    data = json.loads(capsys.readouterr().out)
    assert (data["cost"], data["paid"], data["spent"]) == (1, 1, ["bridge", "ship"])
    main(["route", "tolls", "all"])
    assert "As things stand 19; spending bridge 10." in capsys.readouterr().out


def test_hidden_hands_stay_hidden_unless_asked_for(capsys):
    game = kit.new_game(seed=7)
    game.tree.hide_hands = True
    game.save("hidden.atlantis")
    for option, cards in ([], ["?"] * 4), (["--show-hands"], list(game.position.seats[0].cards)):
        main(["show", "hidden.atlantis", "--json", *option])
        assert json.loads(capsys.readouterr().out)["players"][0]["cards"] == cards


def test_an_export_asks_before_it_overwrites(tmp_path):
    (tmp_path / "board.svg").write_text("mine")
    assert main(["show", "ships", "-o", "board.svg"]) == 2
    assert (tmp_path / "board.svg").read_text() == "mine"
    assert main(["show", "ships", "-o", "board.svg", "--force"]) == 0
    assert "<svg" in (tmp_path / "board.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", ["show tolls", "simulate random random --games 1"])
def test_a_file_in_the_home_folder_is_not_replaced_either(tmp_path, monkeypatch, capsys, command):
    monkeypatch.setenv("HOME", str(tmp_path))
    (mine := tmp_path / ("x.html" if command.startswith("show") else "x.csv")).write_text("mine")
    assert main([*command.split(), f"--output=~/{mine.name}"]) == 2
    assert ("add --force" in capsys.readouterr().err, mine.read_text()) == (True, "mine")


def test_a_pipe_carries_russian_under_a_narrow_code_page():
    def run(*words, given=b""):
        command = [sys.executable, "-m", "kit", "--language=ru", *words]
        return subprocess.run(
            command, input=given, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
        )

    route = run("route", "-", "A", given=run("show", "ships").stdout)
    assert (route.returncode, "Син" in route.stdout.decode()) == (0, True)
    assert "нет" in run("show", "нет.atlantis").stderr.decode()


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("show ships --force", "Add --output"),
        ("shwo x", "Did you mean 'show'"),
        ("show nothing.atlantis", "nothing.atlantis: No such file"),
        ("show bad.atlantis", "Line 2: Space 1: 'rng' is not an item"),
        ("show ships --turn 5", "from 0 to 1"),
        ("show ships -o board.gif", ".svg"),
        ("show ships -o nowhere/board.svg", "There is no folder"),
        ("route ships D", "not a figure"),
        ("route ships all --to 3", "only go to the mainland"),
    ],
)
def test_bad_input_gets_a_sentence(capsys, words, says):
    assert main(words.split()) == 2
    assert says in capsys.readouterr().err


def test_notebooks_are_never_copied_over_edits(tmp_path, capsys):
    first, *others = kit_notebooks()
    (tmp_path / first.name).write_text("mine")
    copy_notebooks(tmp_path)
    assert (tmp_path / first.name).read_text() == "mine"
    assert all((tmp_path / other.name).read_bytes() == other.read_bytes() for other in others)
    assert f"Kept your own {first.name}" in capsys.readouterr().out


def test_the_apps_help_is_the_kits_own(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["app", "--help"])
    printed = capsys.readouterr().out
    assert printed.startswith("usage: atlantis app [-h] [--port N] [--ip ADDRESS] [--no-browser]")
    assert "notebook" not in printed.lower()


@pytest.mark.parametrize(
    ("option", "says"),
    [
        ("--no-browsr", "Did you mean --no-browser?"),
        ("game.atlantis", "'game.atlantis' is not an option"),
        ("--port=70000", "from 0 to 65,535"),
        ("--token=", "needs a token"),
    ],
)
def test_the_app_refuses_what_it_cannot_honour(capsys, monkeypatch, option, says):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("voila.app.Voila.start", lambda _: pytest.fail("It started."))
    assert main(["app", option]) == 2
    assert says in capsys.readouterr().err


@pytest.mark.parametrize("words", [["--language", "ru", "show", "ships"], ["show", "ships", "--language=RU-ru"]])
def test_a_language_holds_for_messages_and_kernels_but_not_for_json(words, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("ATLANTIS_LANGUAGE", "en")
    main(["show", "ships", "--json"])
    english = capsys.readouterr().out
    main([*words, "--json"])
    assert capsys.readouterr().out == english
    main([*words, "-o", str(tmp_path / "board.svg")])
    assert capsys.readouterr().out.startswith("Записан файл")
    assert os.environ["ATLANTIS_LANGUAGE"] == "ru"


def test_an_unknown_language_is_refused(capsys):
    assert main(["show", "ships", "--language", "xx"]) == 2
    assert "ru (Русский)" in capsys.readouterr().err


def test_an_unknown_language_in_the_environment_is_one_line():
    ran = subprocess.run(
        [sys.executable, "-m", "kit", "show", "ships"],
        env=os.environ | {"ATLANTIS_LANGUAGE": "tlh"},
        capture_output=True,
        encoding="utf-8",
    )
    assert (ran.returncode, ran.stdout) == (2, "")
    assert len(ran.stderr.splitlines()) == 1 and "'tlh', in ATLANTIS_LANGUAGE," in ran.stderr


def test_show_and_route_speak_and_read_russian(capsys, monkeypatch):
    monkeypatch.setenv("ATLANTIS_LANGUAGE", "en")

    def printed(*words):
        main(words)
        return "".join(capsys.readouterr())

    english = printed("route", "ships", "all", "--player", "white", "--spend", "bridge", "--json")
    russian = ["route", "корабли", "все", "--to", "материк", "--player", "белый", "--spend", "мост", "--language=ru"]
    assert printed(*russian, "--json") == english
    assert not re.search("[a-z]", printed(*russian))
    notation, _, comments = printed("show", "ships").partition("#")
    assert "Синий: 5 очков" in comments and not re.search("[a-z]", comments)
    assert kit.parse(f"{notation}#{comments}").position == kit.example("ships").position
    assert "Строка 2: Клетка 1: «rng» — это не предмет" in printed("show", "bad.atlantis")
    assert "На клетке 4 вода" in printed("route", "ships", "A", "--to", "4")
