"""`kit.draw`, and the picture of the graph."""

from itertools import combinations
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

import kit
from kit.telling.board import board_svg
from kit.telling.routes import cost_tag
from tests.analysis.positions import small


@pytest.mark.parametrize("seed", range(15))
def test_a_path_from_networkx_is_drawn_at_its_weight(seed):
    position = small(seed, spaces=16)
    for graph in (kit.board_graph(position, simple=True), kit.crossing_graph(position, simple=True)):
        for path, _ in zip(nx.shortest_simple_paths(graph, "atlantis", "mainland", "weight"), range(12), strict=False):
            (tag,) = kit.draw(position, route=path).overlay.tags
            assert tag.text == cost_tag(nx.path_weight(graph, path, "weight"))


def test_a_plan_is_drawn_with_its_own_ways_and_the_marks():
    game = kit.example("ships")
    plan = kit.cheapest_crossing(game, "A", to=17, spend="all")
    overlay = kit.draw(game, route=plan, marks={17: "goal", np.int64(4): 3, "Mainland": "home"}).overlay
    assert "place bridge 0" in [note.text for note in overlay.notes]
    assert {tag.place: tag.text for tag in overlay.tags} == {17: "goal pay 1", 4: "3", "mainland": "home"}
    assert kit.draw(plan) == kit.draw(game, route=plan)
    assert kit.draw(game, route=plan.path, player="white").caption.endswith("costs White 2")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"route": [1, 3]}, "space 2 lies between"),
        ({"route": [3, 4, 5]}, "Space 4 is water"),
        ({"route": [3, 2]}, "leads on towards the mainland"),
        ({"route": [1, 1]}, "leads on towards the mainland"),
        ({"route": [99]}, "from 1 to"),
        ({"route": ["mainlnd"]}, "Did you mean 'mainland'"),
        ({"route": []}, "at least one node"),
        ({"route": [(1, 2), (2, 3)]}, "is no node"),
        ({"route": [(1, ("bridge",)), (2, ())]}, "one piece is spent at a time"),
        ({"route": [(3, ()), (5, ("bridge",))]}, "one piece is spent at a time"),
        ({"route": "1 2 3"}, "a list of nodes"),
        ({"marks": {0: "x"}}, "from 1 to"),
        ({"marks": {1: "x" * 25}}, "more than 24 characters"),
        ({"marks": 5}, "a dict or a list"),
    ],
)
def test_what_is_no_path_is_refused_with_the_reason(options, complaint):
    with pytest.raises((ValueError, TypeError), match=complaint):
        kit.draw(kit.example("ships"), **options)


def test_a_plan_is_not_drawn_where_its_prices_are_wrong():
    game = kit.example("tolls")
    plan = kit.cheapest_crossing(game, "A")
    game.play("bridge 9")
    with pytest.raises(ValueError, match="another position"):
        kit.draw(game, route=plan)


def test_neighbouring_marks_do_not_cover_each_other():
    drawing = kit.draw(kit.example("ships"), route=[7, 8, 10], marks={6: "a long mark", 7: "another", 10: "the goal"})
    labels = ElementTree.fromstring(board_svg(drawing.position, drawing.overlay))[-1]
    boxes = [[float(rect.get(name)) for name in ("x", "y", "width")] for rect in labels.findall("*/{*}rect")]
    assert len(boxes) == 4
    for (x, y, width), (other_x, other_y, other_width) in combinations(boxes, 2):
        assert abs(y - other_y) >= 17 or x + width <= other_x or other_x + other_width <= x
