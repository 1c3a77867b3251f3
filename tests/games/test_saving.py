"""By default a save replaces no file that would lose something by it."""

from pathlib import Path

import pytest

import kit
from kit.views.explorer.shell import Explorer
from tests.pages import act, hosted, offered


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Path("friday.atlantis")


def played(turns, seed=1):
    game = kit.new_game(seed=seed)
    for _ in range(turns):
        game.play(game.position.moves()[0])
    return game


def with_variation():
    game = played(1)
    game.go_to(0)
    game.play(game.position.moves()[1])
    return game


@pytest.mark.parametrize(
    "there",
    [b"An essay.", b"\xff\x00\xfe", *(str(game).encode() for game in (played(0, 2), played(3), with_variation()))],
    ids=["essay", "picture", "another deal", "more turns", "a variation"],
)
def test_what_the_game_does_not_hold_is_replaced_only_when_asked(file, there):
    file.write_bytes(there)
    with pytest.raises(FileExistsError, match="overwrite=True"):
        played(2).save(file)
    assert file.read_bytes() == there
    played(2).save(file, overwrite=True)
    assert file.read_text() == str(played(2))


def test_a_game_replaces_its_own_file_or_one_whose_turns_it_holds(file):
    file.touch()
    played(1).save(file)
    game = played(3)
    game.save(file)
    game.undo()
    game.save(file)
    loaded = kit.load(file.absolute())
    loaded.undo()
    loaded.save(file)
    assert file.read_text() == str(played(1))
    with pytest.raises(FileExistsError):
        played(4).save(file, overwrite=False)


def test_a_file_is_no_longer_a_games_own_once_another_is_saved_there(file):
    game = played(1)
    game.save(file)
    played(1, seed=2).save(file, overwrite=True)
    with pytest.raises(FileExistsError):
        game.save(file)


def test_the_explorer_asks_only_where_something_would_be_lost(file):
    played(2).save(file)
    page = hosted(lambda host: Explorer(host, kit.load(file)))
    page.page.game.undo()
    act(page, "tab file", ("file_name", "friday"), "save")
    assert file.read_text() == str(played(1))
    act(page, "tab start", "example ships")
    with pytest.raises(FileExistsError):
        page.page.game.save(file)
    act(page, "tab file", "save")
    assert "overwrite" in offered(page) and file.read_text() == str(played(1))
