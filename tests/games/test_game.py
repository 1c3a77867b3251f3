"""A game's seed, history, variations and files."""

import os
import subprocess
import sys

import pytest

import kit


def test_a_seed_gives_this_deal_and_these_draws_for_ever():
    game = kit.new_game(2, seed=7)
    assert str(game.position).splitlines()[3].startswith("path: ring1/amphora3 ring4/crown1 olive2/ring3")
    game.play(game.position.moves()[0])
    assert game.history[0].text == "A amphora, draw ring"


def test_playing_from_an_earlier_turn_keeps_both_lines():
    game = kit.new_game(2, seed=1)
    for _ in range(3):
        game.play(game.position.moves()[0])
    main = game.position
    game.go_to(1)
    game.play(game.position.moves()[-1])
    assert [end.number for end in game.variations()] == [3, 2]
    assert kit.parse(str(game)).position == game.position
    game.go_to(game.variations()[0])
    assert game.position == main
    game.go_to(2)
    game.undo()
    assert [end.number for end in game.variations()] == [3, 2]


@pytest.mark.parametrize("turn", [None, (), ("A", "ring"), ["A ring"]])
def test_what_is_no_turn_is_refused_and_leaves_no_trace(turn):
    game = kit.example("ships")
    with pytest.raises(TypeError, match="A turn is notation"):
        game.play(turn)
    assert not game.history


def test_nothing_to_undo():
    with pytest.raises(kit.IllegalMove, match="no turn to take back"):
        kit.new_game().undo()


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    file = tmp_path / "game.atlantis"
    kit.example("ships").save(file)
    before = file.read_bytes()
    with pytest.raises(FileExistsError):
        kit.example("end").save(file, overwrite=False)

    def full_disk(_):
        raise OSError("No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        kit.example("end").save(file, overwrite=True)
    assert file.read_bytes() == before
    assert list(tmp_path.iterdir()) == [file]


def test_rule_settings_reach_the_deal_and_the_engine():
    rules = kit.Rules(expansions="ships", spaces=30, hands=[6, 6], fare_divisor=3, without_ship="white")
    position = kit.new_game(2, rules=rules, seed=1).position
    assert (len(position.path), len(position.path.gaps)) == (30, 1)
    assert [(len(seat.cards), seat.pieces_in_hand) for seat in position.seats] == [
        (6, ("bridge", "ship")),
        (6, ("bridge",)),
    ]
    assert rules.replace(expansions="icarus").draws == (1, 1, 2, 3)
    text = "expansions: ships\nfare divisor: 3\nplayers: blue red\npath: ring7 ~ flag7\nred ship: 2"
    assert kit.cheapest_crossing(kit.parse(text), "A").cost == 2


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"players": 5}, "from 2 to 4"),
        ({"players": 2.5}, "whole number"),
        ({"expansions": ["icaros"]}, "Did you mean 'icarus'"),
        ({"seed": "x"}, "The seed must be a whole number"),
        ({"players": 3, "rules": kit.Rules(hands=[4, 5])}, "too few for 3 players"),
    ],
)
def test_bad_set_ups(arguments, says):
    with pytest.raises(ValueError, match=says):
        kit.new_game(**arguments)


def test_importing_the_kit_loads_no_heavy_library():
    heavy = {"networkx", "matplotlib", "pandas", "numba", "numpy", "ipywidgets"}
    script = f"import kit, sys; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_going_to_a_turn_that_was_taken_back_puts_it_back():
    game = kit.new_game(seed=1)
    for _ in range(2):
        game.play(game.position.moves()[0])
    first, second = game.history
    game.note = "kept"
    game.undo()
    game.undo()
    game.play(first.text)
    game.go_to(second)
    game.play(game.position.moves()[0])
    saved = kit.parse(str(game))
    assert [turn.text for turn in saved.history] == [turn.text for turn in game.history]
    assert [turn.note for turn in saved.history] == ["", "kept", ""] and len(saved.variations()) == 1
