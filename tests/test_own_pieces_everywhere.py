"""Whatever reads a turn back from its text must know the names of the user's own pieces."""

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


@pytest.mark.parametrize("name", ["raft", "плот", "паром", "façade"])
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
