"""A user's own pieces in reviews, in corrections and on the play screen."""

from pathlib import Path

import pytest

import kit
from kit.views.explorer.shell import Explorer
from tests.pages import act, hosted, words

TABLE = """
pieces: {}
players: blue, red
path: flag1/? olive2 ring3 ~ crown5 helmet4
blue cards: olive flag
red cards: ring crown
"""


@pytest.mark.parametrize("name", ["raft", "плот"])
def test_a_review_judges_the_turns_that_place_one(name):
    game = kit.parse(TABLE.format(name).replace("/?", ""))
    game.play(f"{name} 4, A olive")
    game.play(f"A ring, {name} 4")
    assert kit.review(game, effort=0.1).turns["player"].tolist() == ["blue", "red"]


@pytest.mark.parametrize("name", ["raft", "паром", "フェリー"])
@pytest.mark.parametrize("lines", [["{} 4, A ring"], ["A ring", "{} 4", "A flag"]], ids=["with the move", "alone"])
def test_a_turn_that_places_one_can_wait_and_be_saved(name, lines):
    game = kit.follow(kit.parse(TABLE.format(name)).position.with_cards("red", "4 ?"))
    for line in ["A olive, reveal crown4, draw flag", *lines]:
        game.play(line.format(name))
    record, page = str(game), hosted(lambda host: Explorer(host, game))
    act(page, "first", "figure blue A", "place 2", "play", "came_up ring4", "saw flag")
    assert "turn 2 no longer fits" in words(page)

    page = hosted(lambda host, text=str(page.page.game): Explorer(host, kit.parse(text)))
    act(page, "first", "figure blue A", "place 2", "play", "came_up crown4", "saw flag")
    assert str(page.page.game) == record


def test_a_player_is_told_what_each_would_cost_before_placing_it():
    game = kit.load(Path(__file__).parent / "formats/version-3.atlantis")
    game.go_to(0)
    page = hosted(lambda host: Explorer(host, game))
    act(page, "gap 2")
    assert "The raft would cost you 3 here, and nobody else may use it." in words(page)
    assert "The ferry would cost you 1 here, and the others may pay you 2." in words(page)
    assert "The causeway would cost you 2 here, and the others 4." in words(page)
