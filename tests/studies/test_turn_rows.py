"""Studies with a row for each turn."""

import io
import random

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import kit
from kit.studies import schedule, turn_rows
from tests.random_play import random_rules
from tests.studies.test_simulation import through_the_readable_engine

BOTS = ["expert", "greedy", "random", "greedy(pace=1)"]
VARIANTS = {"base": kit.Rules(), "both": kit.Rules(expansions="both")}


ADDED = (*turn_rows.ADDED, "bridge_saved", "ship_saved", "wings_saved")


@pytest.mark.parametrize("seed", range(9))
def test_both_engines_give_the_same_rows_under_random_rules(seed):
    names = BOTS[: 2 + seed % 3]
    options = {"rules": random_rules(random.Random(seed)), "per": "turn", "seed": seed, "workers": 1}
    readable = kit.simulate({name: through_the_readable_engine(name) for name in names}, 3, **options)
    assert_frame_equal(kit.simulate(names, 3, **options), readable)


def test_the_turns_add_up_to_the_games_on_any_number_of_workers():
    games = kit.simulate(BOTS[:3], 260, variants=VARIANTS, workers=1)
    turns = kit.simulate(BOTS[:3], 260, variants=VARIANTS, per="turn", workers=2)
    by_player = turns.groupby(["game", "seat"])
    assert (by_player[list(ADDED)].sum().to_numpy() == games[list(ADDED)].to_numpy()).all()
    assert_frame_equal(
        by_player[["deal", "bot", "score"]].last().reset_index(drop=True), games[["deal", "bot", "score"]]
    )
    lengths = games.turns[::3]
    assert turns.turn.fillna(0).tolist() == [n for length in lengths for n in [*range(1, length + 1), 0, 0, 0]]
    assert turns.turn.isna().equals(turns.action == "settlement")
    assert (turns.action == "pass").sum() == games.passes.sum() > 0


def test_games_longer_than_usual_lose_no_turn(monkeypatch):
    whole = kit.simulate(BOTS[:2], 4, per="turn", workers=1)
    monkeypatch.setattr(schedule, "_USUAL_ENTRIES", 3)
    assert_frame_equal(whole, kit.simulate(BOTS[:2], 4, per="turn", workers=1))


def test_a_turns_row_opens_its_game_just_after_that_turn():
    turns = kit.simulate(BOTS[:2], 2, expansions="both", per="turn", workers=1)
    from_file = pd.read_csv(io.StringIO(turns.to_csv(index=False)))
    for row in (turns.loc[12], from_file.query("game == 1 and turn == 17").iloc[0]):
        game = kit.replay(row)
        player = game.position.player(row.player)
        assert (len(game.history), game.history[-1].player) == (row.turn, row.player)
        assert (player.points, len(player.cards), len(game.position.path.gaps)) == (row.points, row.cards, row.gaps)
        assert row.home_cost == sum(
            kit.cheapest_crossing(game, figure, player=row.player, spend=()).cost for figure in "ABC"
        )
    assert kit.replay(from_file.iloc[-1]).position.is_over
    assert kit.replay(turns[turns.game == 1]).position.is_over
