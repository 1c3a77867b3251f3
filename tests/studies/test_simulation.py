"""kit.simulate and kit.replay, as an analyst uses them."""

import importlib
import io
import os
import random
import sys
import threading

import joblib
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import kit
from kit.bots.turn_taking import BotError
from kit.studies.simulation import Failed, Interrupted
from tests.random_play import random_rules


def chancer(view, rng):
    moves = view.moves()
    return rng.choice(moves) if moves else "pass"


def through_the_readable_engine(name):
    built_in = kit.bot(name)
    return lambda view, rng: built_in(view, rng)


@pytest.mark.parametrize(
    "rules",
    [
        kit.Rules(),
        kit.Rules(expansions="both"),
        kit.Rules(expansions="both", house_rules="wing-gaps-cost no-final-flights", spaces=30, without_ship="white"),
    ],
    ids=["base", "both", "altered"],
)
def test_both_engines_give_the_same_table(rules):
    """The readable side sees only views, so this also shows that no compiled bot peeks."""
    for names in (["greedy", "random"], ["greedy", "greedy(pace=0)", "random", "greedy(patience=-9)"]):
        compiled = kit.simulate(names, 16, rules=rules, workers=1)
        readable = kit.simulate({name: through_the_readable_engine(name) for name in names}, 16, rules=rules, workers=1)
        assert_frame_equal(compiled, readable)


def test_seats_rotate_on_each_deal_and_variants_share_the_deals():
    variants = {"base": kit.Rules(), "ships": kit.Rules(expansions="ships")}
    results = kit.simulate(["greedy", "random", "greedy(pace=1)"], 30, variants=variants, workers=1)
    assert results.game.tolist() == [game for game in range(60) for _ in range(3)]
    assert results.groupby(["variant", "deal", "bot", "seat"], observed=True).size().tolist() == [1] * 180
    assert results.deal.nunique() == 10
    assert results.groupby("game").win.sum().round(9).eq(1).all()
    assert results.groupby("game").finished.sum().eq(1).all()
    assert results[results.variant == "base"].ship_turn.isna().all()


def test_like_bots_never_repeat_a_game():
    assert kit.simulate(["greedy"] * 3, 7, workers=1).deal.nunique() == 7


@pytest.mark.thorough
def test_the_table_depends_on_the_seed_and_not_on_the_workers():
    for bots, games in ((["greedy", "random", "random"], 4_100), ([lambda v, r: chancer(v, r), "greedy"], 9)):
        alone = kit.simulate(bots, games, seed=3, workers=1)
        assert_frame_equal(alone, kit.simulate(bots, games, seed=3, workers=2))
        assert not set(alone.deal) & set(kit.simulate(bots, 9, seed=4, workers=1).deal)
        assert_frame_equal(alone.head(5 * len(bots)), kit.simulate(bots, 5, seed=3, workers=1))


@pytest.mark.parametrize("backend", ["threading", "multiprocessing"])
def test_other_joblib_back_ends_give_the_same_table(backend):
    alone = kit.simulate([chancer, chancer], 5, workers=1)
    with joblib.parallel_config(backend=backend):
        assert_frame_equal(alone, kit.simulate([chancer, chancer], 5, workers=2))


def test_warm_workers_play_a_reloaded_modules_new_code(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    tables = []
    for index in (0, -1):
        (tmp_path / "my_bot.py").write_text(f"def bot(view, rng):\n    return (view.moves() or ['pass'])[{index}]\n")
        importlib.invalidate_caches()
        bots = [importlib.reload(importlib.import_module("my_bot")).bot] * 2
        tables.append(kit.simulate(bots, 4, workers=2))
        assert_frame_equal(tables[-1], kit.simulate(bots, 4, workers=1))
    del sys.modules["my_bot"]
    assert not tables[0].equals(tables[1])


def test_a_bot_that_cannot_be_pickled_plays_on_one_core():
    lock = threading.Lock()
    with pytest.warns(UserWarning, match="cannot be sent to other processes.*one core"):
        assert len(kit.simulate([lambda view, rng: lock and chancer(view, rng), "greedy"], 2, workers=2)) == 4


def test_an_interrupt_keeps_the_finished_games():
    calls = iter(range(100))

    def impatient(view, rng):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return chancer(view, rng)

    with pytest.warns(Interrupted, match="finished games of 50"):
        kept = kit.simulate({"me": impatient, "you": "greedy"}, 50, workers=1)
    assert 2 <= kept.game.nunique() < 50
    assert_frame_equal(kept, kit.simulate({"me": chancer, "you": "greedy"}, len(kept) // 2, workers=1))
    with pytest.warns(Interrupted, match="the 0 finished"):
        assert kit.simulate([impatient, impatient], 5, workers=1).columns.equals(kept.columns)


@pytest.mark.parametrize(
    ("bot", "says", "workers"),
    [
        (lambda view, rng: 1 / 0, "raised ZeroDivisionError", 1),
        (lambda view, rng: "pass", "answered 'pass'.*may not pass", 2),
        (lambda view, rng: None, "answered 'None'.*one of view.moves", 1),
        (lambda view, rng: (), "one of view.moves", 1),
        (lambda view, rng: "sing", "not part of a turn", 1),
        (lambda view, rng: f"{view.moves()[0]}, draw ring", "may not choose the cards", 1),
    ],
)
def test_a_faulty_bot_is_reported_with_its_position(bot, says, workers):
    with pytest.raises(BotError, match=f"Turn . of deal .*The bot mine, as .*{says}") as caught:
        kit.simulate({"mine": bot, "other": "greedy"}, 2, workers=workers)
    position = caught.value.position
    assert kit.parse(str(caught.value).split("\n\n", 2)[2]).position == position
    assert position.moves()
    assert "score" in caught.value.results


def test_a_bot_is_called_again_after_a_purchase():
    def shopper(view, rng):
        if not view.position.bought and view.me.tiles and view.me.tiles[-1].value > 1:
            return f"buy {view.me.tiles[-1]}"
        return chancer(view, rng)

    row = kit.simulate([shopper, "random"], 1, workers=1).loc[0]
    assert row.purchases > 3
    assert len(kit.replay(row).history) == row.turns


def test_different_functions_get_different_names():
    results = kit.simulate([lambda v, r: chancer(v, r), lambda v, r: chancer(v, r), chancer, chancer], 1, workers=1)
    assert results.bot.tolist() == ["<lambda>", "<lambda> 2", "chancer", "chancer"]


def test_any_row_replays_even_from_a_file():
    rules = kit.Rules(expansions="both", spaces=25, fare_divisor=3, without_ship="white")
    results = kit.simulate({"a": "greedy(pace=1)", "b": "search(playouts=9)", "c": chancer}, 3, rules=rules, workers=1)
    from_file = pd.read_csv(io.StringIO(results.to_csv(index=False)))
    for row in (results.loc[4], from_file.loc[8], results[results.game == 0], next(results.itertuples())):
        game = kit.replay(row)
        number = row.game.iloc[0] if isinstance(row, pd.DataFrame) else row.game
        assert list(game.position.scores().values()) == results[results.game == number].score.tolist()
        assert kit.parse(str(game)).position == game.position
        assert game.position.rules == rules


def test_a_row_finds_its_bot_after_the_name_is_reused():
    old = kit.simulate({"mine": chancer, "greedy": "greedy"}, 1, workers=1).loc[0]
    kit.simulate({"mine": lambda view, rng: (view.moves() or ["pass"])[0], "greedy": "greedy"}, 1, workers=1)
    assert kit.replay(old).position.scores()["blue"] == old.score


def test_replay_says_what_is_wrong():
    results = kit.simulate([chancer, "greedy"], 2, workers=1)
    row = results.loc[0].to_dict()
    stranger = row | {"lineup": '["stranger", "greedy"]'}
    assert kit.replay(stranger, bots={"stranger": chancer}).position.is_over
    for bad, says in (
        (stranger, "'stranger' is not built in"),
        (row | {"score": 999}, "does not match"),
        (row | {"lineup": "greedy"}, "cannot be read"),
        (row | {"seat": 9}, "seat must be"),
        (results, "one row"),
        (3, "lacks deal"),
    ):
        with pytest.raises(ValueError, match=says):
            kit.replay(bad)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"bots": "greedy"}, "list of 2 to 4"),
        ({"bots": ["greedy"]}, "from 2 to 4, not '1'"),
        ({"bots": ["greedy", 3]}, "is not a bot"),
        ({"games": 0}, "games must be"),
        ({"games": 10**12}, "games must be"),
        ({"games": 10**6, "per": "turn"}, "games must be"),
        ({"per": "move"}, "what a row can stand for"),
        ({"workers": 0}, "workers must be"),
        ({"seed": -1}, "seed must be"),
        ({"expansions": ["boats"]}, "not an expansion"),
        ({"variants": ["ships"]}, "names and rules"),
        ({"variants": {"a": kit.Rules()}, "expansions": "ships"}, "each variant"),
        ({"client": "a cluster"}, "dask.distributed.Client"),
        ({"bots": ["greedy"] * 3, "rules": kit.Rules(hands=[4, 4])}, "too few for 3"),
    ],
)
def test_bad_arguments_are_refused_at_once(options, says):
    with pytest.raises(ValueError, match=says):
        kit.simulate(**{"bots": ["greedy", "random"]} | options)


@pytest.mark.parametrize("per", ["game", "turn"])
def test_rows_are_narrow_but_no_column_wraps_round(per):
    results = kit.simulate(["random"] * 4, 1_000, expansions="both", per=per, workers=1)
    assert results.memory_usage(deep=True).sum() / len(results) < 135
    for name, column in results.select_dtypes("integer").fillna(0).items():
        assert (column * 100_000).abs().max() == 100_000 * int(column.abs().max()), name


@pytest.mark.parametrize("seed", range(10))
def test_a_study_under_random_variants_replays_from_its_file(seed):
    rules = random_rules(random.Random(seed))
    results = kit.simulate(["expert", "greedy", "random"], 1, rules=rules, seed=seed, workers=1)
    game = kit.replay(pd.read_csv(io.StringIO(results.to_csv(index=False))))
    assert (game.position.rules, list(game.position.scores().values())) == (rules, results.score.tolist())


@pytest.mark.thorough
def test_a_worker_that_dies_loses_no_game(tmp_path, monkeypatch):
    grave, parent = tmp_path / "grave", os.getpid()
    alone = kit.simulate({"mine": chancer, "other": "random"}, 12, workers=1)
    late_path = kit.new_game(seed=int(alone.deal.iloc[-1])).position.view().position.path

    def doomed(once):
        def bot(view, rng):
            if os.getpid() != parent and view.position.path == late_path and not (once and grave.exists()):
                grave.touch()
                os._exit(1)
            return chancer(view, rng)

        return {"mine": bot, "other": "random"}

    assert_frame_equal(alone, kit.simulate(doomed(once=True), 12, workers=2))
    assert grave.exists()
    monkeypatch.setattr("kit.studies.workers._MOST_DEATHS", 1)
    with pytest.warns(Failed, match="keeping the .* finished games of 12.*keep dying"):
        kept = kit.simulate(doomed(once=False), 12, workers=2)
    assert kept.game.nunique() >= 8
    assert_frame_equal(kept, alone[alone.game.isin(kept.game)].reset_index(drop=True))


def test_there_is_a_progress_bar_on_a_terminal(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    kit.simulate([chancer] * 2, 7, workers=1, progress=False)
    assert not terminal.getvalue()
    kit.simulate([chancer] * 2, 7, workers=1)
    assert "/7" in terminal.getvalue()
