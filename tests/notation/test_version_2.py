"""The keys of version 2, and writing the lowest version that holds a game."""

import pickle
from pathlib import Path

import pytest

import kit

SAMPLE = Path(__file__).parent.parent / "formats" / "version-2.atlantis"
SMALL = "players: blue, red\npath: flag3 ~ olive4 ~ ring2\n"


def test_version_2_opens_whole_and_is_written_back_unchanged():
    game = kit.load(SAMPLE)
    assert str(game) == SAMPLE.read_text(encoding="utf-8")
    assert game.tree.bots == pickle.loads(pickle.dumps(game)).tree.bots == {"red": "hard"}


def test_only_a_seat_with_a_level_raises_the_version():
    game = kit.parse(SMALL + "atlantis: 1\nblue bot: person\nRed bot: Easy")
    assert str(game).startswith("atlantis: 2\n") and game.tree.bots == {"red": "easy"}
    assert str(game.position).startswith("atlantis: 1\n")
    game.tree.bots["red"] = print
    assert str(game) == str(kit.parse(SMALL))


def test_an_unknown_level_is_refused():
    with pytest.raises(kit.NotationError, match=r"Line 3: .*Did you mean 'hard'"):
        kit.parse(SMALL + "red bot: hardd")
