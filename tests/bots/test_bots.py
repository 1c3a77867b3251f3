"""The built-in bots, and the playouts behind `search`."""

import pickle
import random
import subprocess
import sys
import threading
from collections import Counter

import numpy as np
import pytest
from scipy import stats

import kit
from kit.bots.candidates import candidate_turns
from kit.bots.chance import SeatRandom
from kit.bots.encoding import tables_of
from kit.bots.engine import decide
from kit.bots.playouts import Playouts, leads, wins
from kit.bots.turn_taking import ask
from kit.notation.turn_text import read_turn, write_actions
from kit.rules.actions import Advance, Buy, Put
from kit.rules.turns import play_turn
from tests.random_play import with_other_secrets

LAST_MOVE = """
players: blue, red
path: flag1 olive7 ring2 crown3
blue figures: mainland, mainland, 1
blue cards: ring statue
red figures: mainland, mainland, 4
red cards: flag
"""


def positions(players, seed):
    position, drawn, bot = kit.new_game(players, expansions="both", seed=seed).position, 0, kit.bot("greedy")
    while not position.is_over:
        yield position
        _, (position, _, drawn) = ask(bot, position, random.Random(0), seed, drawn)


@pytest.mark.parametrize("name", ["random", "greedy", "search(playouts=40)", "lookahead(playouts=40)"])
def test_what_is_hidden_changes_no_choice(name):
    bot = kit.bot(name)
    for number, position in enumerate(positions(3, seed=2)):
        other = with_other_secrets(position, random.Random(number))
        assert other != position
        assert other.view() == position.view()
        assert bot(position.view(), random.Random(number)) == bot(other.view(), random.Random(number))


@pytest.mark.parametrize("name", ["random", "greedy"])
def test_in_a_study_where_the_table_holds_every_secret_none_changes_a_choice(name):
    record = kit.bot(name).record
    for number, position in enumerate(positions(3, seed=2)):
        tables = position, with_other_secrets(position, random.Random(number)), position.view().position
        assert len({bytes(decide(tables_of(each), record, number)) for each in tables}) == 1


def test_random_is_uniform_over_the_legal_moves():
    view, rng, bot = list(positions(4, seed=1))[9].view(), random.Random(1), kit.bot("random")
    chosen = Counter(write_actions(bot(view, rng)) for _ in range(1_500))
    assert set(chosen) == {str(move) for move in view.moves()}
    assert len(chosen) > 8
    assert stats.chisquare(list(chosen.values())).pvalue > 0.01


def win_rate(bot, opponent, games, **options):
    results = kit.simulate([bot, opponent], games, workers=1, **options)
    return kit.summarise(results[results.bot == bot], "win").table.iloc[0]


def test_greedy_beats_random():
    assert win_rate("greedy", "random", 1_000).low > 0.95


@pytest.mark.parametrize(
    ("switch", "expansions", "column"),
    [
        ("buying", "", "purchases"),
        ("bridge", "", "bridge_turn"),
        ("ship", "ships", "ship_turn"),
        ("wings", "icarus", "flights"),
    ],
)
@pytest.mark.thorough
def test_greedy_beats_itself_with_one_thing_switched_off(switch, expansions, column):
    assert win_rate("greedy", f"greedy({switch}=False)", 3_000, expansions=expansions).low > 0.5
    bots = {"on": "greedy", "off": kit.bot("search", playouts=20, **{switch: False})}
    used = kit.simulate(bots, 4, expansions=expansions, workers=1).groupby("bot", observed=True)[column].sum()
    assert used["off"] == 0 < used["on"]


def test_greedy_keeps_to_its_limits():
    results = kit.simulate(["greedy(from_turn=9, from_space=20, to_space=30)"] * 2, 300, expansions="both", workers=1)
    for piece in ("bridge", "ship", "flight"):
        assert results[f"{piece}_turn"].min() in (9, 10)
        assert results[f"{piece}_space"].agg(["min", "max"]).tolist() == [20, 30]


@pytest.mark.thorough
def test_a_small_search_beats_greedy():
    assert win_rate("search(playouts=200)", "greedy", 24).low > 0.5


def test_search_keeps_to_its_budget(monkeypatch):
    counts, scores = [], Playouts.scores
    monkeypatch.setattr(Playouts, "scores", lambda *a, **k: counts.append(a[2]) or scores(*a, **k))
    view = list(positions(2, seed=3))[8].view()
    for budget in (1, 500):
        counts.clear()
        kit.bot("search", playouts=budget)(view, random.Random(1))
        assert budget - 50 < sum(counts) <= budget


def test_a_runner_finishes_first_and_a_collector_takes_more():
    bots = {"runner": kit.bot("greedy", pace=1), "collector": kit.bot("greedy", pace=0, front=0, arrival=0, tile=3)}
    means = kit.simulate(bots, 200, workers=1).groupby("bot", observed=True)[["finished", "collected"]].mean()
    assert means.finished["runner"] > 0.9
    assert means.collected["collector"] > means.collected["runner"]


def test_every_candidate_is_legal_and_all_kinds_come_up():
    kinds = set()
    for position in [*positions(2, seed=5), *positions(4, seed=6)]:
        for turn in candidate_turns(position.view()):
            play_turn(position, turn)
            kinds.add(tuple("fly" if getattr(action, "choices", ()) else type(action) for action in turn))
    assert {(Advance,), (Buy,), (Put, Advance), (Advance, Put), ("fly",)} <= kinds


def play_out(view, turns, count, seed=0, first=0):
    """Final scores by turn, playout and seat."""
    return np.array([Playouts(view, seed).scores(turn, count, first=first) for turn in turns]).swapaxes(1, 2)


def test_playouts_end_on_the_readable_engines_scores():
    position = kit.parse(LAST_MOVE).position
    turn = read_turn("C statue")
    scores = play_out(position.view(), [turn], 20)
    assert (scores == list(play_turn(position, turn).position.scores().values())).all()


def test_a_lead_is_over_the_best_of_the_others_and_a_tied_win_is_shared():
    scores = [[3, 0], [3, 2], [1, 1]]
    assert [leads(scores, seat) for seat in range(3)] == [[0, -2], [0, 1], [-2, -1]]
    assert [wins(scores, seat) for seat in range(3)] == [[0.5, 0], [0.5, 1], [0, 0]]
    assert leads(scores[1:], 1) == [-2, -1]


def test_bots_and_coach_need_no_numpy():
    """A browser has none. Only the call into the engine differs there."""
    script = """if True:
        import sys
        sys.modules.update(numpy=None, numba=None)
        import kit, kit.coach.hints, kit.coach.reviews, kit.coach.judging
        from kit.bots import engine, playouts
        engine.run_with(lambda *arguments: 0)
        playouts.warm_up()
        kit.bot("expert")
    """
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr == ""


def test_playouts_guess_covered_tiles_from_those_not_in_sight():
    """Red must take whatever lies under the crown, so its scores show the guesses."""
    position = kit.parse(LAST_MOVE.replace("ring2 crown3", "ring2 crown3/flag7").replace("mainland, 4", "mainland, 3"))
    position = position.position.with_player(position.position.player("blue").replace(figures=("mainland", 1, 2)))
    scores = play_out(position.view(), [read_turn("C statue")], 400)[0, :, 1]
    assert len(set(scores.tolist())) >= 6


def test_playouts_share_their_luck_and_can_be_continued_in_any_thread():
    view = list(positions(2, seed=4))[6].view()
    turn = candidate_turns(view)[1]
    whole = play_out(view, [turn, turn], 60, seed=9)
    assert (whole[0] == whole[1]).all()
    assert (whole != play_out(view, [turn, turn], 60, seed=10)).any()
    parts = {}
    threads = [
        threading.Thread(target=lambda n=n: parts.update({n: play_out(view, [turn], 30, seed=9, first=n)[0]}))
        for n in (0, 30)
    ]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert (np.concatenate([parts[0], parts[30]]) == whole[0]).all()


def test_a_playout_refuses_an_illegal_turn():
    with pytest.raises(kit.IllegalMove, match="no flag card"):
        play_out(kit.parse(LAST_MOVE).position.view(), [read_turn("C flag")], 1)


def test_bots_play_on_typed_positions_with_unknown_cards():
    view = kit.parse(LAST_MOVE.replace("ring statue", "ring ? ?").replace("olive7", "olive7/?/?")).position.view()
    assert {write_actions(kit.bot(name)(view, random.Random(0))) for name in ("random", "greedy", "search")} == {
        "C ring"
    }


@pytest.mark.parametrize("name", ["greedy", "search"])
def test_bots_refuse_what_they_cannot_play(name):
    game, rng = kit.parse(LAST_MOVE), random.Random(0)
    with pytest.raises(kit.IllegalMove, match="not Red's turn"):
        kit.bot(name)(game.position.view("red"), rng)
    with pytest.raises(TypeError, match=r"position\.view\(\)"):
        kit.bot(name)(game, rng)
    game.play("C statue")
    with pytest.raises(kit.IllegalMove, match="over"):
        kit.bot(name)(game.position.view(), rng)
    with pytest.raises(ValueError, match="up to 120 spaces"):
        kit.bot(name)(kit.parse("players: blue, red\npath: " + "flag1 " * 121).position.view(), rng)


@pytest.mark.parametrize(
    ("name", "settings", "says"),
    [
        ("gready", {}, "Did you mean 'greedy'"),
        ("greedy", {"pase": 1}, "Did you mean 'pace'"),
        ("greedy", {"pace": float("nan")}, "give a number"),
        ("greedy", {"pace": 10**400}, "give a number"),
        ("greedy", {"bridge": "no"}, "True or False"),
        ("search", {"playouts": 0}, "whole number from 1"),
        ("random", {"pace": 1}, "no settings"),
        ("greedy(pace=print(1))", {}, "cannot be read"),
        ("greedy(1)", {}, "cannot be read"),
    ],
)
def test_bad_settings_are_explained(name, settings, says):
    with pytest.raises(ValueError, match=says):
        kit.bot(name, **settings)


def test_a_bots_name_makes_it_again():
    for bot in (kit.bot(" Greedy ", pace=-1e-7, wings=False), kit.bot("search", playouts=7, ship=False)):
        assert repr(kit.bot(bot.__name__.upper())) == repr(bot) == repr(pickle.loads(pickle.dumps(bot)))


def test_a_bots_rng_is_a_whole_random_generator():
    rng = SeatRandom(5, 1)
    copy = pickle.loads(pickle.dumps(rng))
    assert [rng.random(), rng.getrandbits(200), rng.gauss()] == [copy.random(), copy.getrandbits(200), copy.gauss()]
    assert stats.kstest([rng.random() for _ in range(2_000)], "uniform").pvalue > 0.01
    assert SeatRandom(5, 0).random() != SeatRandom(5, 1).random()


@pytest.mark.parametrize("debt", [32_760, 10**9])
def test_a_large_debt_only_lowers_the_lead(debt):
    plain, indebted = (kit.hint(kit.parse(f"{LAST_MOVE}blue debt: {each}"), effort=0.1)[0] for each in (0, debt))
    assert (indebted.turn, indebted.lead, indebted.win) == (plain.turn, pytest.approx(plain.lead - debt, abs=0.01), 0)


@pytest.mark.parametrize("debt", [10**9 + 1, 10**20 - 1])
def test_a_debt_too_large_to_count_is_refused(debt):
    with pytest.raises(ValueError, match="Lower Blue's debt"):
        kit.hint(kit.parse(f"{LAST_MOVE}blue debt: {debt}"))
