"""Playing under the variants."""

import pytest

import kit
from kit.rules import events as ev
from kit.rules.dealing import under_rules
from kit.rules.settlement import settlement_bill


def table(text, **settings):
    position = kit.parse(f"expansions: both\nplayers: blue, red\n{text}").position
    return kit.Game(under_rules(position, position.rules.replace(**settings)))


def test_both_pieces_of_a_kind_go_down_in_one_turn_and_no_third():
    game = table("path: flag3 ~ olive4 ~ ring5 ~ crown6\nblue cards: crown", bridges_each=2, ships_each=2)
    assert game.position.player().pieces_in_hand == ("bridge", "bridge", "ship", "ship")
    with pytest.raises(kit.IllegalMove, match="no bridge left: both are used"):
        game.play("bridge 2, bridge 4, bridge 6")
    game.play("bridge 4, bridge 2, ship 6, A crown")
    blue = game.position.player("blue")
    assert (blue.bridges, blue.ships, blue.bridge, blue.ship) == ((2, 4), (6, "in hand"), 2, 6)


def test_with_none_of_a_piece_none_can_be_placed():
    with pytest.raises(kit.IllegalMove, match="no bridge under these rules"):
        table("path: flag3 ~ olive4", bridges_each=0).play("bridge 2")


def test_only_the_ship_whose_gap_closes_is_lost():
    game = table("path: flag3 ~ olive4 ring1 ~ crown2\nblue cards: olive", ships_each=2)
    events = game.play("ship 5, ship 2, A olive")
    assert ev.PieceLost("blue", "ship", 2) in events
    assert game.position.player("blue").ships == (5, "gone")


def test_one_owner_is_paid_once_for_two_ships_and_the_better_ride_is_found():
    game = table("path: flag1 ~ olive6 ~ crown6\nblue cards: crown\nblue tiles: flag1 ring3", ships_each=2)
    game = kit.Game(game.position.with_player(game.position.player("red").with_berths("ship", [2, 4])))
    paid = [(event.payee, event.owed) for event in game.play("A crown") if isinstance(event, ev.Paid)]
    assert paid == [("bank", 1), ("red", 3)]


@pytest.mark.parametrize(
    ("points", "tiles", "flights", "score"),
    [(0, "ring4", 1, 4), (3, "ring4", 1, 4), (4, "ring4", 0, 4), (5, "ring7", 1, 7), (5, "", 0, 1), (3, "", 1, 0)],
)
def test_the_settlement_flies_a_scoring_wing_only_where_that_gains(points, tiles, flights, score):
    game = table(
        "path: flag4 ~ olive4 ring1\nblue figures: mainland mainland 3\nblue cards: crown\n"
        f"red figures: 1 mainland mainland\nred tiles: flag+olive {tiles}",
        wing_points=points,
    )
    assert settlement_bill(game.position, "red").flights == flights
    game.play("C crown")
    assert game.position.scores()["red"] == game.position.player("red").score == score


def test_a_scoring_wing_still_cannot_pay():
    game = table("path: flag4 ~ olive4\nblue cards: olive\nblue tiles: flag+olive", wing_points=7)
    assert (game.position.scores()["blue"], game.position.moves()) == (8, [])
    assert game.position.replace(rules=kit.Rules(expansions="both")).scores()["blue"] == 1


def test_pieces_come_and_go_with_the_rules():
    position = table("path: flag3 ~ olive4\nblue ship: 2\nred ship: gone", ships_each=2).position
    assert [seat.ships for seat in position.seats] == [(2, "in hand"), ("in hand", "gone")]
    assert [seat.ships for seat in under_rules(position, kit.Rules(expansions="both")).seats] == [(2,), ("gone",)]
