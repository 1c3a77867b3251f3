"""The explorer under rules that are not the published ones."""

import kit
from kit.views.explorer.shell import Explorer
from tests.pages import act, hosted, offered, words

OWN_WINGS = "flag+ring olive+crown helmet+statue flag+amphora olive+ring helmet+crown amphora+statue"


def explorer(example, *actions, **variants):
    position = kit.example(example).position
    game = kit.Game(position.with_rules(position.rules.replace(**variants)))
    screen = hosted(lambda host: Explorer(host, game))
    act(screen, *actions)
    return screen, game


def test_the_editor_places_and_moves_each_of_two_ships():
    screen, game = explorer("ships", "tab edit", "mode table", ("pieces_each ship", "2"), "mode figures")
    act(screen, "hold blue ship", "drop 4", "drop 9")
    assert game.position.player("blue").ships == (4, 9)
    act(screen, "which 4", "drop 12")
    assert game.position.player("blue").ships == (9, 12)
    act(screen, "drop gone", "which 9", "drop in hand")
    assert game.position.player("blue").ships == ("in hand", "gone")


def test_the_editor_offers_only_the_pieces_and_wings_of_these_rules():
    screen, game = explorer("both", "tab edit", wing_pairs=OWN_WINGS)
    wings = {action.removeprefix("tile ") for action in offered(screen) if "+" in action}
    assert wings == set(map(str, game.position.rules.wings)) and "flag+olive" not in wings
    act(screen, "mode figures", "hold black bridge", "drop in hand", "mode table", ("pieces_each bridge", "0"))
    act(screen, "mode figures")
    assert "hold blue ship" in offered(screen) and "hold blue bridge" not in offered(screen)


def test_both_bridges_are_placed_in_one_turn():
    screen, game = explorer("tolls", "gap 4", "put bridge", "gap 9", "put bridge", "gap 12", bridges_each=2)
    assert game.position.player("blue").bridges == (4, 9) and "no piece left" in words(screen)


def test_a_new_deal_may_keep_the_rules():
    screen, game = explorer("ships", "tab start", tolls="sum", ships_each=2)
    rules = game.position.rules
    act(screen, "keep_rules", "deal open")
    assert game.position.rules == rules and len(game.position.path) == 53
    act(screen, "tab start", "keep_rules", "deal open")
    assert game.position.rules == kit.Rules()


def test_the_final_score_adds_up_with_wing_points():
    text = (
        "expansions: icarus\nwing points: 3\nplayers: blue, red\npath: flag1\nblue tiles: ring2 flag+olive\nturn: over"
    )
    assert "2 held + 3 for wings" in words(hosted(lambda host: Explorer(host, kit.parse(text))))
