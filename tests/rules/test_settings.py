"""Rules are plain values, whatever they were made from."""

import copy
import pickle
import random
from operator import add

import numpy as np
import pytest

import kit
from kit.bots.settings_text import written_rules
from kit.rules.differences import differences
from kit.rules.pieces import COLOURS, WINGS, Tile
from tests.random_play import random_rules

OWN_WINGS = "flag+ring, flag+crown, olive + ring, helmet+statue amphora+crown Ring+Helmet statue+olive"


def tile(value):
    return Tile(value, ("flag",)) if value else WINGS[0]


@pytest.mark.parametrize(
    ("settings", "near", "far", "width", "toll"),
    [
        ({}, 2, 5, 3, 2),
        ({"tolls": "Higher"}, 2, 5, 1, 5),
        ({"tolls": "higher"}, 0, 5, 1, 5),
        ({"tolls": "sum"}, 2, 5, 1, 7),
        ({"tolls": "sum", "house_rules": "wing-gaps-cost"}, 0, 5, 1, 10),
        ({"tolls": lambda near, far: far}, 2, 5, 1, 5),
        ({"tolls": lambda near, far: far}, 5, 0, 1, 0),
        ({"tolls": lambda near, far: far, "house_rules": "wing-gaps-cost"}, 5, 0, 1, 5),
        ({"width_toll": 2}, 2, 5, 3, 6),
        ({"width_toll": 2}, 0, 5, 2, 2),
        ({"width_toll": 7}, 2, 5, 6, 30),
    ],
)
def test_tolls(settings, near, far, width, toll):
    assert kit.Rules(**settings).toll(tile(near), tile(far), width) == toll


def test_a_function_is_called_once_for_each_input_and_named_if_it_can_be():
    calls = []
    rules = kit.Rules(tolls=lambda near, far: calls.append((near, far)) or near)
    kit.new_game(rules=rules.replace(width_toll=1), seed=1).position.moves()
    assert len(calls) == len(set(calls)) == 64
    assert kit.Rules(tolls=min, fares=lambda toll: toll // 2 or 1, wing_pairs=WINGS[::-1]).is_published
    assert kit.Rules(tolls=add, fares=lambda toll: np.ceil(toll / 2)) == kit.Rules(tolls="sum", fares="half-up")
    assert kit.Rules(tolls=np.maximum.outer(range(8), range(8))).tolls == "higher"


def test_a_fare_need_only_be_right_for_tolls_that_can_arise():
    rules = kit.Rules(fares=lambda toll: 2 * toll)
    assert (rules.fare(7), rules.replace(tolls="sum").fare(14)) == (14, 28)
    with pytest.raises(ValueError, match="known for tolls up to 15, but these rules have tolls up to 30"):
        rules.replace(width_toll=1)


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"tolls": lambda near, far: near // (far - 3) * 0}, r"tolls\(1, 3\) raised ZeroDivisionError"),
        ({"tolls": lambda near, far: near // far}, r"tolls\(0, 0\) raised .* A shore of 0 is a wing"),
        ({"tolls": lambda near, far: near * far}, r"tolls\(5, 7\) gives '35'"),
        ({"tolls": lambda near, far: (near + far) / 2}, r"tolls\(1, 2\) gives '1.5'"),
        ({"tolls": lambda near, far: None}, "gives 'None'"),
        ({"tolls": lambda near, far: float("nan")}, "gives 'nan'"),
        ({"tolls": lambda near: 1}, "raised TypeError"),
        ({"tolls": "hihger"}, "Did you mean 'higher'"),
        ({"tolls": 3}, "a function of the near and the far"),
        ({"tolls": [[1] * 8] * 7}, "8 rows of 8"),
        ({"fares": lambda toll: toll // 3}, r"fares\(1\) gives '0'"),
        ({"fares": lambda toll: 3 * toll, "tolls": "sum"}, r"fares\(11\) gives '33'"),
        ({"fares": {1: 1}}, "a function of the toll"),
        ({"fares": "half-up", "fare_divisor": 3}, "not both"),
        ({"width_toll": 8}, "0 to 7"),
        ({"ships_each": 3}, "0 to 2"),
        ({"bridges_each": True}, "0 to 2"),
        ({"wing_points": -1}, "0 to 7"),
        ({"wing_pairs": "flag+ring"}, "7 pairs"),
        ({"wing_pairs": ["flag+flag"] * 7}, "two different items"),
        ({"wing_pairs": [("flag", "rnig")] * 7}, "Did you mean 'ring'"),
    ],
)
def test_impossible_rules_are_refused_with_the_cause(settings, says):
    with pytest.raises(ValueError, match=says):
        kit.Rules(**settings)


LONGEST = kit.Rules(
    expansions="both",
    house_rules="wing-gaps-cost no-final-flights",
    layout=[1] * 42 + [0] + [1] * 42,
    hands=[25] * 4,
    draws=[15] * 4,
    pass_draw=15,
    without_bridge=COLOURS,
    without_ship=COLOURS,
    tolls=lambda near, far: 30,
    width_toll=7,
    fares=lambda toll: 30,
    bridges_each=2,
    ships_each=2,
    wing_points=7,
    wing_pairs=["helmet+amphora"] * 7,
)


@pytest.mark.parametrize("rules", [LONGEST, *(random_rules(random.Random(seed)) for seed in range(20))], ids=range(21))
def test_rules_come_back_the_same(rules):
    for again in (pickle.loads(pickle.dumps(rules)), copy.deepcopy(rules), rules.replace(), written_rules(repr(rules))):
        assert (again, hash(again), again.toll_table) == (rules, hash(rules), rules.toll_table)
    assert len(differences(rules)) == len(rules.settings().keys() - {"expansions", "house_rules"}) + len(
        rules.house_rules
    )


def test_a_subclass_that_overrides_anything_is_refused():
    class Dear(kit.Rules):
        def toll(self, near, far, width=1):
            return 9

    class Generous:
        pass_draw = 5

    class Mixed(Generous, kit.Rules):
        def __init__(self):
            pass

    for subclass, name in ((Dear, "toll"), (Mixed, "pass_draw")):
        with pytest.raises(TypeError, match=f"overrides '{name}'.*tolls=max"):
            subclass()


def test_a_subclass_that_only_chooses_options_is_honoured():
    class Dear(kit.Rules):
        def __init__(self):
            super().__init__(tolls=max, spaces=20)

    same = kit.Rules(tolls="higher", spaces=20)
    assert Dear() == pickle.loads(pickle.dumps(Dear())) == Dear().replace() == same
    assert kit.new_game(rules=Dear()).position.rules == same


def test_the_deal_uses_the_users_own_wings():
    rules = kit.Rules(expansions="icarus", wing_pairs=OWN_WINGS)
    stacks = kit.new_game(rules=rules, seed=3).position.path.stacks
    assert {frozenset(each.items) for stack in stacks for each in stack if each.is_wing} == {
        frozenset(pair.split("+")) for pair in OWN_WINGS.lower().replace(" + ", "+").replace(",", "").split()
    }
