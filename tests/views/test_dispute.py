import json
import re
from itertools import product

import pytest

import kit
from kit.storage.stores import MemoryStore
from kit.telling.artwork import piece
from kit.views.app import App
from kit.views.links import game_field
from tests.pages import act, hosted, offered, words


def gap(index, near, far):
    return f"shore {index} near {near}", f"shore {index} far {far}"


def settled(*actions):
    page = kit.settle_crossing()
    act(page, *actions)
    return page


def test_the_rulebook_crossing_costs_eight():
    page = settled(*gap(0, 3, 1), *gap(1, 4, 5), *gap(2, 5, 3), "bridge 3")
    assert "Blue pays 8 to the bank." in words(page)
    assert "4 to the bank: the toll is the lower of 4 and 5. Rulebook: gaps and tolls" in words(page)


@pytest.mark.parametrize(("near", "far", "owner"), list(product([1, 2, 7], [3, 6], ["blue", "red"])))
def test_it_agrees_with_the_engine(near, far, owner):
    game = kit.parse(f"expansions: ships\nplayers: blue, red\npath: flag{near} ~ ring{far}\n{owner} ship: 2")
    (leg,) = kit.cheapest_crossing(game, "A").gaps
    expected = f"{leg.cost} to {'the bank' if leg.way == 'toll' else 'Red'}" if leg.cost else "nothing"
    assert f"Blue pays {expected}." in words(settled(*gap(0, near, far), f"ship 0 {owner}"))


def test_another_way_may_be_chosen_and_a_free_gap_has_none():
    page = settled(*gap(0, 6, 7), "ship 0 red", "way 0 toll")
    assert "Blue pays 6 to the bank." in words(page)
    act(page, "way 0 fly")
    assert "Blue pays nothing, and gives up 1 wing." in words(page) and "Icarus rules" in words(page)
    act(page, "mover red")
    assert "Red pays nothing." in words(page) and "way 0 fly" not in offered(page)


def test_a_wing_on_the_shore_cites_our_ruling_and_offers_the_house_rule():
    page = settled(*gap(0, 0, 5))
    assert "Blue pays nothing." in words(page) and "Our ruling 8" in words(page)
    act(page, "house_rule")
    assert "Blue pays 5 to the bank." in words(page)


def test_no_verdict_is_given_on_half_a_gap():
    page = settled(*gap(0, 3, 4), "shore 1 near 5")
    assert "Give both shores of gap 2." in words(page) and "Blue pays" not in words(page)
    act(page, "remove 1")
    assert "Blue pays 3 to the bank." in words(page)


def test_a_ship_lies_in_one_gap():
    page = settled(*gap(0, 4, 4), "ship 0 red", *gap(1, 6, 6), "ship 1 red")
    assert "Blue pays 4 to the bank and 3 to Red: 7 in all." in words(page)


def test_a_way_chosen_for_one_player_is_not_kept_for_the_next():
    page = settled(*gap(0, 6, 7), "way 0 fly", "mover red")
    assert "Red pays 6 to the bank." in words(page)


def test_each_gap_is_drawn_as_far_as_it_has_been_entered():
    page = settled(*gap(0, 4, 5), "ship 0 white", "shore 1 far 7")
    pictures = re.findall(r'aria-label="A picture of gap \d">(.*?)</svg>', page.screen.html)
    assert [re.findall(r">([^<]+)</text>", each) for each in pictures] == [
        ["4", "5", "ride White 2"],
        ["?", "7"],
        ["?", "?"],
    ]
    assert [piece("ship", "white") in each for each in pictures] == [True, False, False]


def test_a_link_holds_the_dispute_and_leaves_the_friends_own_alone():
    sent, own = "Red pays 2 to White", "Blue pays 6 to the bank"
    link = kit.link(settled("mover red", *gap(0, 4, 5), "ship 0 white"), site="example.org")
    friend = hosted(App, store := MemoryStore(), resumes=True)
    act(friend, "view dispute", *gap(0, 6, 7), ("visit", link))
    assert (sent in words(friend), own in words(friend)) == (True, False)

    act(friend, "shore 0 near 2", ("language", "ru"), ("language", "en"))
    assert "Red pays 1 to White" in words(friend)
    assert own in words(hosted(App, store, resumes=True))
    act(friend, "own_crossing")
    assert own in words(friend)
    assert "own_crossing" not in offered(friend)


@pytest.mark.parametrize(
    "gaps", [[[[4, 99], False, [], ""]], [[[4, 5], False, ["pink"], ""]], [[[4, 5], False, [], ""]] * 99, [[4]], 7]
)
def test_a_link_to_a_dispute_that_cannot_be_changes_nothing(gaps):
    field = game_field(json.dumps({"colour": "red", "house rule": False, "gaps": gaps}))["game"]
    app = hosted(App)
    act(app, "view dispute", *gap(0, 6, 7), ("visit", f"https://example.org/#crossing={field}&page=dispute"))
    assert "cut off or damaged" in words(app)
    assert "Blue pays 6 to the bank" in words(app)
