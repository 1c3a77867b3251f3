"""The keys of version 2, and writing the lowest version that holds a game."""

import pickle
import random
import re
from pathlib import Path

import pytest

import kit
from tests.random_play import random_rules, random_turn

SAMPLE = Path(__file__).parent.parent / "formats" / "version-2.atlantis"
SMALL = "players: blue, red\npath: flag3 ~ olive4 ~ ring2\n"


def test_version_2_opens_whole_and_is_written_back_unchanged():
    game = kit.load(SAMPLE)
    assert str(game) == SAMPLE.read_text(encoding="utf-8")
    assert game.position.scores() == {"blue": 8, "red": 4}
    assert game.tree.bots == pickle.loads(pickle.dumps(game)).tree.bots == {"red": "hard"}


def test_only_a_seat_with_a_level_raises_the_version():
    game = kit.parse(SMALL + "atlantis: 1\nblue bot: person\nRed bot: Easy")
    assert str(game).startswith("atlantis: 2\n") and game.tree.bots == {"red": "easy"}
    assert str(game.position).startswith("atlantis: 1\n")
    game.tree.bots["red"] = print
    assert str(game) == f"# The hands are hidden.\n{kit.parse(SMALL)}"


def test_an_unknown_level_is_refused():
    with pytest.raises(kit.NotationError, match=r"Line 3: .*Did you mean 'hard'"):
        kit.parse(SMALL + "red bot: hardd")


@pytest.mark.parametrize("seed", range(12))
def test_games_under_random_rules_read_back(seed):
    rng = random.Random(seed)
    game = kit.new_game(2 + seed % 3, rules=random_rules(rng).replace(spaces=20), seed=seed)
    while not game.position.is_over and len(game.history) < 40:
        game.play(random_turn(game.position, rng))
        assert kit.parse(str(game.position)).position == game.position
    assert kit.parse(str(game)).position == game.position


@pytest.mark.parametrize(
    ("rules", "version"), [({"tolls": min, "fare_divisor": 3}, 1), ({"tolls": max}, 2), ({"ships_each": 0}, 2)]
)
def test_only_a_variant_raises_the_version(rules, version):
    assert str(kit.new_game(rules=kit.Rules(**rules))).startswith(f"atlantis: {version}\n")


def test_variants_as_people_type_them():
    position = kit.parse(
        SMALL + "Fares: Half up\nTolls: Sum\nbridges_each = 2\nblue bridges: 4 and 2\nred bridge: 4"
    ).position
    assert position.rules == kit.Rules(fares="half-up", tolls="sum", bridges_each=2)
    assert [seat.bridges for seat in position.seats] == [(2, 4), (4, "in hand")]


@pytest.mark.parametrize(
    ("extra", "says"),
    [
        ("tolls: lambda a, b: a", "not a rule for tolls"),
        ("tolls: 1 2 3", "64 numbers, not 3"),
        ("tolls: " + "31 " * 64, "from 0 to 30"),
        ("tolls: sum\nfares: 1 1 1 2 2 2 3", "tolls up to 14"),
        ("fare divisor: 3\nfares: half-up", "not both"),
        ("wing pairs: ring+crown", "7 pairs"),
        ("blue bridge: 2, 4", "Blue has 2 bridges, and these rules give each player 1"),
        ("bridges each: 0\nblue bridge: 2", "give each player 0"),
        ("bridges each: 2\nblue bridge: gone", "'gone, in hand' for one, or 'gone, gone' for both"),
    ],
)
def test_variants_that_cannot_be(extra, says):
    with pytest.raises(kit.NotationError, match=re.escape(says)) as raised:
        kit.parse(SMALL + extra)
    assert raised.value.line == 3 + extra.count("\n")
