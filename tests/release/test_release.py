"""What the last release documented still works, but for the upgrade steps in CHANGELOG.md."""

import inspect
import json
from pathlib import Path

import pandas as pd
import pytest

import kit
from tests.release import observations

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "0.2.0.json").read_text(encoding="utf-8"))
STUDY = pd.read_csv(HERE.parent / "formats" / "study-1.csv")
# The columns and the defaults that have an upgrade step. An exercise with no `kind` is still about a price.
DROPPED = {"lost", "wasted"}
NEW_DEFAULTS = {"overwrite", "hide_hands", "kind"}


def assert_kept(old, new, where):
    if isinstance(old, dict):
        assert isinstance(new, dict), where
        assert not old.keys() - new.keys() - DROPPED, f"{where} has lost {old.keys() - new.keys()}"
        for key in old.keys() - DROPPED:
            assert_kept(old[key], new[key], f"{where}/{key}")
    elif isinstance(old, list):
        assert isinstance(new, list) and len(new) == len(old), where
        for index, (one, other) in enumerate(zip(old, new, strict=True)):
            assert_kept(one, other, f"{where}/{index}")
    else:
        assert new == old, where


@pytest.mark.parametrize("observe", observations.OBSERVATIONS, ids=lambda observe: observe.__name__)
def test_a_program_sees_what_it_saw(observe):
    assert_kept(RELEASED[observe.__name__], json.loads(json.dumps(observe())), observe.__name__)


def test_every_call_is_still_accepted():
    current = observations.signatures()
    assert inspect.isclass(kit.Position) and "Position" in kit.__all__
    for name, old in RELEASED["signatures"].items():
        new = current[name]
        positional = [each for each in old if each[1] == "POSITIONAL_OR_KEYWORD"]
        assert [each[0] for each in new[: len(positional)]] == [each[0] for each in positional], name
        defaults = {each[0]: each[2] for each in new}
        for parameter, _, default in old:
            is_kept = default in (defaults.pop(parameter), repr(inspect.Parameter.empty))
            assert is_kept or parameter in NEW_DEFAULTS, f"{name}({parameter})"
        assert repr(inspect.Parameter.empty) not in defaults.values(), f"{name} has a new required argument"


def test_errors_keep_their_kinds_and_attributes():
    with pytest.raises(kit.IllegalMove) as illegal:
        kit.example("ships").play("A ring, toll 9")
    with pytest.raises(kit.NotationError) as unreadable:
        kit.parse("players: blue, red\npath: olvie4")
    with pytest.raises(ValueError, match="deal") as failed:
        kit.simulate([lambda view, rng: "nonsense", "greedy"], 2, workers=1, progress=False)
    assert isinstance(illegal.value, ValueError) and isinstance(unreadable.value, ValueError)
    assert (illegal.value.rule, unreadable.value.line) == ("Rulebook: paying", 2)
    assert "6" in illegal.value.reason and "olvie" in unreadable.value.reason
    assert isinstance(failed.value.position, kit.Position) and len(failed.value.results) == 0


def test_a_studys_columns_keep_their_places():
    kept = [name for name in STUDY if name not in DROPPED]
    assert list(kit.simulate(["greedy", "random"], 2, progress=False))[: len(kept)] == kept


def test_an_explorer_holds_the_game_that_it_was_given():
    game = kit.example("ships")
    assert kit.explore(game, hide_hands=True, bots={"white": "easy"}).game is game


@pytest.mark.parametrize("row", STUDY.drop_duplicates(["deal", "lineup", "rules"]).index)
def test_a_saved_study_replays(row):
    saved = STUDY.loc[row]
    assert kit.replay(saved).position.scores()[saved.player] == saved.score
