"""A way that is added to `ways_over`, and nowhere else, is priced as it is charged."""

import random
import sys

import networkx as nx
import pytest

import kit
from kit.rules import events as ev
from kit.rules import ways
from kit.rules.actions import Advance, Choice
from kit.rules.settlement import settlement_bill
from tests.random_play import random_table

TABLE = "players: blue, red\npath: flag6 ~ olive6 ring1\nblue cards: olive\n"
NEW_WAYS = {
    "beside the toll": lambda old: (*old, ways.Way("raft", old[0].cost // 2)),
    "in place of the toll": lambda old: (ways.Way("raft", max(1, old[0].cost // 2)), *old[1:]),
    "paid to a player": lambda old: (*old, ways.Way("raft", old[0].cost // 2, "red")),
}


@pytest.fixture(params=NEW_WAYS)
def raft(request, monkeypatch):
    """As if `ways_over` had been edited to offer a raft, at half the toll."""
    unedited = ways.ways_over

    def edited(position, gap, colour):
        old = unedited(position, gap, colour)
        return NEW_WAYS[request.param](old) if old[0].cost and colour == "blue" else old

    kit.cheapest_crossing, kit.board_graph  # noqa: B018  Loaded first, so that they are patched and restored.
    for name, module in list(sys.modules.items()):
        if name.startswith("kit.") and vars(module).get("ways_over") is unedited:
            monkeypatch.setattr(module, "ways_over", edited)


@pytest.mark.parametrize(("tiles", "paid"), [("crown3", 3), ("crown3 flag6", 3), ("flag4", 4)])
def test_a_move_is_charged_the_plans_price(raft, tiles, paid):
    game = kit.parse(f"{TABLE}blue tiles: {tiles}")
    plan, move = kit.cheapest_crossing(game, "A", to=3), game.position.moves()[0]
    assert plan.cost == move.owed == nx.dijkstra_path_length(kit.board_graph(game), "atlantis", 3) == 3
    assert "gap 2: raft 3" in str(plan)
    (payment,) = (event for event in game.play(move) if isinstance(event, ev.Paid))
    assert (payment.owed, payment.points, plan.paid, move.paid) == (3, paid, paid, paid)


def test_the_new_way_can_be_chosen(raft):
    events = kit.parse(f"{TABLE}blue tiles: flag6").play((Advance("A", ("olive",), (Choice("raft", 2),)),))
    assert [event.way.kind for event in events if isinstance(event, ev.Crossed)] == ["raft"]


def test_with_exact_change_the_settlement_charges_the_evacuations_price(raft):
    for seed in range(30):
        position = random_table(random.Random(seed))
        position = position.with_player(position.player().replace(cards=("flag",) * 100))
        plan = kit.cheapest_evacuation(position, spend="wings")
        assert settlement_bill(position, "blue").paid == plan.cost == plan.paid
