"""Studies of a position."""

import io
import random

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import kit
from kit.cli import main
from tests.random_play import random_table, under_random_rules
from tests.studies.test_simulation import through_the_readable_engine

BOTS = ["expert", "greedy", "random", "greedy(pace=1)"]


def under_way(players=2, turns=8):
    game, greedy = kit.new_game(players, expansions="both", seed=5), kit.bot("greedy")
    while len(game.history) < turns:
        game.play(greedy(game.position.view(), random.Random(0)) if game.position.moves() else "pass")
    return game


def followed():
    game = kit.follow(kit.new_game(["red", "blue"], expansions="both", seed=5).position.view("red"))
    game.play(f"{game.position.moves()[0]}, draw ring")
    return game


def through_csv(results):
    return pd.read_csv(io.StringIO(results.to_csv(index=False)))


def assert_rows_replay(results):
    for _, rows in through_csv(results).groupby("game"):
        game = kit.replay(rows)
        assert game.position.scores() == dict(zip(rows.player, rows.score, strict=True))
        assert kit.parse(str(game)).position == game.position


def test_every_game_begins_at_the_position_and_leaves_the_users_game_alone():
    game = under_way(3)
    before = str(game)
    results = kit.simulate(BOTS[:3], 6, start=game, workers=1)
    assert str(game) == before
    assert {kit.replay(row).start for row in results.itertuples() if row.seat == 1} == {game.position}
    assert results.groupby(["player", "bot"], observed=True).size().tolist() == [2] * 9
    assert_rows_replay(results)


@pytest.mark.parametrize("start", [lambda: under_way().position.view("white"), followed], ids=["view", "followed"])
def test_what_is_unknown_is_dealt_afresh_and_what_is_known_stays(start):
    known = start().position
    results = kit.simulate(BOTS[:2], 8, start=start(), workers=1)
    starts = [kit.replay(row).start for row in results.drop_duplicates("deal").itertuples()]
    assert len({each.path for each in starts}) == len({each.player("blue").cards for each in starts}) == 4
    for dealt in starts:
        assert not dealt.has_unknowns
        assert [stack[:1] for stack in dealt.path.stacks] == [stack[:1] for stack in known.path.stacks]
        assert all(dealt.player(each.colour) == each for each in known.seats if "?" not in each.cards)
    assert_rows_replay(results)
    readable = {name: through_the_readable_engine(name) for name in BOTS[:2]}
    assert_frame_equal(results, kit.simulate(readable, 8, start=start(), workers=1))


@pytest.mark.parametrize("seed", range(12))
def test_typed_tables_under_random_rules_play_alike_in_both_engines_and_replay(seed):
    rng = random.Random(seed)
    start = under_random_rules(random_table(rng), rng)
    names = BOTS[: len(start.seats)]
    options = {"start": start, "per": "turn", "workers": 1}
    readable = kit.simulate({name: through_the_readable_engine(name) for name in names}, 2, **options)
    assert_frame_equal(kit.simulate(names, 2, **options), readable)
    assert_rows_replay(kit.simulate(names, 2, start=start, workers=1))


def test_one_position_is_played_under_each_variant():
    position = under_way().position
    variants = {"as it is": position.rules, "dear": position.rules.replace(tolls=max)}
    results = kit.simulate(["greedy"] * 2, 50, start=position, variants=variants, workers=1)
    assert kit.replay(results.iloc[-1]).start == position.with_rules(variants["dear"])
    change = kit.compare(results, "tolls").table
    assert change.player.tolist() == ["blue", "white"]
    assert (change.low > 0).all()
    ruled = kit.simulate(["greedy"] * 2, 1, start=position, house_rules="wing-gaps-cost", workers=1)
    assert kit.replay(ruled).start.rules == position.rules.replace(house_rules="wing-gaps-cost")


def test_a_start_that_cannot_be_played_is_refused():
    over = kit.replay(kit.simulate(["random"] * 2, 1, workers=1))
    for start, error, says in (
        (over, ValueError, "game is over"),
        (under_way(3), ValueError, "has 3 players"),
        ("ships", TypeError, "kit.example"),
    ):
        with pytest.raises(error, match=says):
            kit.simulate(["greedy"] * 2, start=start)


def test_the_command_studies_a_saved_game(tmp_path, capsys):
    followed().save(tmp_path / "table.atlantis")
    assert main(["simulate", "expert", "greedy", "--games", "4", "--start", f"{tmp_path}/table.atlantis"]) == 0
    expected = kit.simulate(["expert", "greedy"], 4, start=followed())
    assert capsys.readouterr().out == expected.to_csv(index=False, lineterminator="\n")


def test_the_commands_rules_change_only_what_they_name(capsys):
    assert main(["simulate", *["greedy"] * 4, "--games", "1", "--start", "ships", "--rules", "tolls='sum'"]) == 0
    position = kit.example("ships").position
    game = kit.replay(pd.read_csv(io.StringIO(capsys.readouterr().out)))
    assert game.start.rules == position.rules.replace(tolls="sum")


def test_a_game_with_hidden_hands_is_studied_from_what_may_be_known():
    game = kit.new_game(seed=1)
    kit.explore(game, bots={"white": "easy"})
    known, whole = (kit.simulate(["greedy"] * 2, 4, start=start, workers=1) for start in (game, game.position))
    assert kit.parse(known.start[0]).position == game.position.view("blue").position
    assert kit.parse(whole.start[0]).position == game.position
    assert "what may be known of a position, with the cards of Blue." in str(kit.summarise(known))
    assert "every hand and tile is known" in str(kit.compare(whole))
    game.tree.hide_hands = True
    assert "what an onlooker knows" in str(kit.fairness(kit.simulate(["greedy"] * 2, 4, start=game, workers=1)))
