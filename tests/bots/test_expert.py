"""The expert bot."""

import random

import numpy as np
import pytest

import kit
from kit.bots.arrays import as_numpy
from kit.bots.candidates import own_turn
from kit.bots.encoding import tables_of, tables_to_deal
from kit.bots.engine import by_seat, play
from kit.bots.greedy import EXPERT
from kit.bots.playouts import Playouts
from kit.notation.turn_text import write_actions
from tests.bots.test_bots import positions, win_rate
from tests.random_play import with_other_secrets


def judged(position, seed):
    """The expert's choice and all that it thought of it, on a table that holds every secret."""
    tables, bots = tables_of(position), [EXPERT.record] * len(position.seats)
    (note,) = play(tables, [seed], bots, limit=1, most_notes=1).notes
    return bytes(tables[1].action), bytes(note)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_secret_changes_its_choice_or_its_judgement(players):
    """The seed stands for the order of the deck."""
    rng = random.Random(players)
    for position in positions(players, seed=players):
        other = with_other_secrets(position, rng)
        assert other != position
        assert judged(position, 1) == judged(other, 2) == judged(position.view().position, 3)


def test_it_beats_greedy():
    assert win_rate("expert", "greedy", 600).low > 0.68


@pytest.mark.parametrize(
    ("switch", "column"),
    [("buying", "purchases"), ("bridge", "bridge_turn"), ("ship", "ship_turn"), ("wings", "flights")],
)
def test_a_switch_takes_one_thing_away(switch, column):
    results = kit.simulate({"on": "expert", "off": f"expert({switch}=False)"}, 40, expansions="both", workers=1)
    used = results.groupby("bot", observed=True)[column].sum()
    assert used["off"] == 0 < used["on"]


@pytest.mark.parametrize("name", ["greedy", "expert"])
def test_limits_are_kept_and_such_games_replay(name):
    results = kit.simulate([f"{name}(from_turn=15, from_space=20, to_space=30)"] * 2, 200, expansions="both", workers=1)
    for piece in ("bridge", "ship", "flight"):
        assert results[f"{piece}_turn"].min() in (15, 16)
        assert results[f"{piece}_space"].agg(["min", "max"]).tolist() == [20, 30]
    row = results.dropna(subset="ship_turn").iloc[0]
    assert kit.replay(row).position.scores()[row.player] == row.score


def test_lookahead_keeps_to_its_switches_and_its_games_replay():
    bots = ["lookahead(playouts=20)", "lookahead(playouts=20, bridge=False, ship=False)"]
    results = kit.simulate(bots, 2, expansions="both", workers=1)
    placed = results.groupby("bot", observed=True)[["bridge_turn", "ship_turn"]].count().sum(axis=1)
    assert placed[bots[1]] == 0 < placed[bots[0]]
    assert kit.replay(results.iloc[0]).position.scores()[results.player[0]] == results.score[0]


@pytest.mark.thorough
def test_lookahead_improves_on_the_expert_by_the_experts_own_whole_games():
    bots, gains = [EXPERT.record] * 2, []
    for position in [*positions(2, seed=1), *positions(2, seed=2)]:
        view = position.view()
        chosen, own = kit.bot("lookahead", playouts=300)(view, random.Random(0)), own_turn(view, EXPERT)
        if chosen != own:
            table, seat = Playouts(view, 7), position.players.index(view.player)
            leads = [by_seat(table.play(turn, bots, table.seeds(100)).outlooks, "lead")[seat] for turn in (chosen, own)]
            gains.append(np.mean(leads[0]) - np.mean(leads[1]))
    assert len(gains) > 5 and np.mean(gains) > 0


def test_greedys_weights_are_refused():
    with pytest.raises(ValueError, match="not a setting of expert"):
        kit.bot("expert", pace=1)


@pytest.mark.parametrize(("red_tiles", "turn"), [("none", "C statue"), ("flag6", "C olive")])
def test_it_ends_the_game_only_to_win(red_tiles, turn):
    """Red has no cards, so Blue can stay for the 7."""
    view = kit.parse(f"""
        players: blue, red
        path: flag1 crown{1 if red_tiles == "none" else 7} olive1 ring1 helmet1
        blue figures: mainland, mainland, 1
        blue cards: olive statue
        red figures: mainland, mainland, 4
        red cards: {"crown" if red_tiles == "none" else "none"}
        red tiles: {red_tiles}
    """).position.view()
    assert write_actions(kit.bot("expert")(view, random.Random(0))) == turn


def test_a_stopped_game_gives_what_each_player_expects():
    tables, seeds, bots = tables_to_deal(2, kit.Rules()), range(400), [EXPERT.record] * 2
    expected, final = (as_numpy(play(tables, seeds, bots, **stop).outlooks) for stop in ({"horizon": 16}, {}))
    assert np.corrcoef(expected["lead"][:, 1], final["lead"][:, 1])[0, 1] > 0.5
    is_hopeful = expected["win"] > 0.7
    assert final["win"][is_hopeful].mean() == pytest.approx(expected["win"][is_hopeful].mean(), abs=0.07)
