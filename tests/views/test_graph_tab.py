"""The explorer's Graph tab."""

import kit
from tests.pages import act, offered, words


def opened(game):
    page = kit.explore(game)
    act(page, "tab graph")
    page.screen.act("rooms", "graph=344x0")
    return page


def forcing(page):
    return next(action for action in offered(page) if action.startswith("force 8 toll"))


def test_it_opens_with_every_piece_in_play_and_says_what_keeping_one_costs():
    page = opened(kit.example("ships"))
    assert "to the mainland costs 1 " in words(page) and "would cost" not in words(page)
    act(page, "graph_spend ship")
    assert "to the mainland costs 2 " in words(page) and "Spending bridge and ship, it would cost 1." in words(page)


def test_a_way_is_forced_and_lifted():
    page = opened(kit.example("ships"))
    act(page, "force 8 toll")
    assert "With “toll” (4) at gap 9, the route costs 4, which is 3 more." in words(page)
    act(page, "force 3 toll from bridge ship")
    assert "“toll” (1) at gap 4 and “toll” (4) at gap 9, the route costs 5" in words(page)
    act(page, "force 8 toll")
    assert "With “toll” (1) at gap 4, the route still costs 1." in words(page)
    act(page, "unforce")
    assert "wins by 1" in words(page) and "unforce" not in offered(page)


def test_a_force_belongs_to_its_journey_and_its_turn():
    game = kit.example("ships")
    page = opened(game)
    for change in ("graph_spend bridge", ("graph_target", "14"), ("graph_figure", "blue all")):
        act(page, forcing(page), change)
        assert "unforce" not in offered(page)
    act(page, forcing(page))
    game.play("A ring")
    assert "unforce" not in offered(page) and "White's" in words(page).split("Spend:")[1]


def test_all_three_figures_cross_together():
    page = opened(kit.example("tolls"))
    act(page, ("graph_figure", "blue all"))
    assert "Taking all Blue's figures to the mainland costs 10" in words(page)
    act(page, ("graph_target", "17"))
    assert "Taking all Blue's figures to space 17 costs 10" in words(page)
    act(page, ("graph_figure", "blue A"))
    assert "Blue's A from space 1 to the mainland costs 4" in words(page)


def test_a_users_own_piece_is_a_layer_like_any_other():
    rules = kit.Rules(pieces=[kit.Piece("плот", owner_pays=lambda toll: toll // 2)])
    page = opened(kit.Game(kit.example("tolls").position.with_rules(rules)))
    act(page, "graph_spend bridge")
    assert "the плот saves 2 at gap 9, and would save only 1 at gap 4" in words(page)
    act(page, "force 3 place:плот from плот")
    assert "With “place плот” (0) at gap 4, the route costs 7" in words(page)


def test_a_finished_game_is_drawn():
    game = kit.example("game")
    game.go_to(game.variations()[0])
    assert "There is no gap on the way." in words(opened(game))
