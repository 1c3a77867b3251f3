"""The estimates: what is still to be owed, and what a placement is worth against keeping the piece."""

import random
from pathlib import Path

import pytest

import kit
from kit.analysis.forecast import find_forecast, likely_range
from kit.analysis.playing_on import Sampling
from tests.analysis.positions import VARIED, small
from tests.analysis.test_answers import AWKWARD
from tests.games.test_following import followed_game

FAULTS = Path(__file__).parent.parent / "cases" / "faults"
# Blue's one card takes the last figure home, over the 5, and takes the 7. That opens a gap of 2 before Red settles.
FORCED = """
players: blue, red
path: flag5 ~ flag6 olive7 flag2 flag3
blue figures: 1, mainland, mainland
blue cards: crown
blue tiles: ring5
blue bridge: gone
red figures: atlantis, 5, 6
red tiles: ring7 ring7
red bridge: gone
"""
# Blue's move ends the game. The bridge saves Blue 6 at space 4, and Red 2 and Blue nothing at space 2.
LAST_CHANCE = """
players: blue, red
path: flag2 ~ flag6 ~ flag7 flag1
blue figures: 3, mainland, mainland
blue cards: crown
blue tiles: ring6
red figures: 1, 5, mainland
red tiles: ring6 ring2
"""


def test_a_forced_ending_is_foreseen_exactly():
    found = kit.forecast(kit.parse(FORCED), games=150)
    assert found.to_numpy().tolist() == [["blue", 5, 5, 5, 5, 5], ["red", 5, 7, 7, 7, 5]]
    assert found.spaces.to_numpy().tolist() == [["blue", 2, 1, 1, 5, 5], ["red", 2, 1, 1, 5, 5], ["red", 4, 1, 1, 2, 2]]
    rows = find_forecast(kit.parse(FORCED).position.view(), Sampling(1))
    blues, reds = (rows.overlay(row) for row in rows.rows)
    assert (blues.floods, reds.floods, reds.tags[0].text, reds.notes[0].text) == ({}, {4: 1}, "100% ≈2", "≈5")


@pytest.mark.thorough
def test_a_forecast_agrees_with_a_study_of_the_same_position():
    view = kit.example("game").tree.line()[12].position.view()
    found = kit.forecast(view, games=2_000, bot="greedy").set_index("player")
    study = kit.simulate(["greedy"] * 3, 2_000, start=view.position, seed=5, workers=1, progress=False)
    owed = (study["tolls"] + study["fares"]).groupby(study["seat"])
    assert found["mean"].tolist() == pytest.approx(owed.mean().tolist(), abs=0.7)
    for (_, sums), row in zip(owed, found.itertuples(), strict=True):
        assert 0.73 < sums.between(row.low, row.high).mean() < 0.87
        assert row.now == kit.cheapest_evacuation(view, player=row.Index).cost


@pytest.mark.parametrize("ask", [kit.forecast, lambda game, **options: kit.placements(game, forecast=True, **options)])
def test_only_the_players_view_counts_and_every_option_does(ask):
    position = kit.new_game(seed=4).position
    options = {"games": 30, "player": "white"}
    found = ask(position, **options)
    top = position.path.top(1)
    other_secrets = position.with_cards("blue", "ring ring ring ring").with_stack(1, f"{top}/crown7")
    assert found.equals(ask(other_secrets, **options)) and found.equals(ask(position.view("white"), games=30))
    assert not found.equals(ask(position.with_cards("white", "ring ring ring ring ring"), **options))
    for change in ({"seed": 1}, {"bot": "greedy"}, {"games": 31}, {"bot": kit.bot("expert", buying=False)}):
        assert not found.equals(ask(position, **options | change))


@pytest.mark.parametrize("seed", range(30))
def test_the_range_is_as_near_to_four_fifths_as_whole_numbers_allow(seed):
    chance = random.Random(seed)
    values = [round(chance.gammavariate(3 + seed, 2)) for _ in range(1_000)]
    low, high = likely_range(values)
    below, above = sum(value < low for value in values), sum(value > high for value in values)
    assert 160 <= below + above <= 240 and min(below, above) >= 40 and low < sum(values) / 1_000 < high


def test_a_last_chance_placement_is_worth_what_it_saves():
    options = {"forecast": True, "bot": "expert(buying=False)"}
    found = kit.placements(kit.parse(LAST_CHANCE.replace("figures: 1, 5", "figures: 5, mainland")), **options)
    assert found.loc[0, ["gap", "net", "worth", "margin"]].tolist() == ["4", 6, 6, 0]
    found = kit.placements(kit.parse(LAST_CHANCE), **options).set_index("gap")
    assert found["worth"].to_dict() == found["net"].to_dict() == {"4": 0, "2": -2}


def test_the_exact_columns_stay_and_each_kind_is_named():
    game = kit.example("both")
    exact, both = kit.placements(game), kit.placements(game, forecast=True, games=30)
    assert both[exact.columns].equals(exact.copy())
    assert both.loc[both["piece"] != "wing", ["worth", "margin", "wins", "wins_margin"]].notna().all(axis=None)
    assert "Exact. Assumes" in exact._repr_html_() and "Estimate" not in exact._repr_html_()
    for shown in (both._repr_html_(), kit.forecast(game, games=30)._repr_html_()):
        assert "<b>Exact: " in shown and "<b>Estimate: " in shown and (" 30 games" in shown or " 30 times" in shown)
    assert "may be worth more if it is kept" in exact._repr_html_()


@pytest.mark.parametrize(
    ("name", "leads"), [("keep-the-ship", "Keep your ship and bridge."), ("place-the-ship", "Place your ship at 27, ")]
)
def test_the_decision_leads_and_the_hint_agrees(name, leads):
    game = kit.load(FAULTS / f"{name}.atlantis")
    found = kit.placements(game, forecast=True, games=100)
    assert found.decision.startswith(leads) and found._repr_html_().partition("<b>Estimate: ")[2].startswith(leads)
    assert ("ship 27" in kit.hint(game, effort=0.3)[0].turn) == (name == "place-the-ship")
    assert found.turns.loc[0, ["piece", "worth"]].tolist() == ["", 0] and found.turns["after_the_move"].any()
    for turn in found.turns["turn"]:
        kit.Game(game.position).play(turn)


def test_a_wing_that_would_be_left_over_is_worth_flying_now():
    position = kit.parse(
        "expansions: icarus" + LAST_CHANCE.replace("ring6\n", "ring6 ring+crown\nblue bridge: gone\n", 1)
    )
    found = kit.placements(position, forecast=True, games=30).set_index("gap")
    assert found.loc["4", "worth"] == 6 and found["worth"].isna().tolist() == [False, True]
    assert kit.placements(position, forecast=True, games=30).decision.startswith("Fly over 4.")


def test_the_forecast_sets_an_estimate_that_spends_pieces_beside_an_exact_cost_that_does():
    game = kit.example("both")
    found = kit.forecast(game, games=20)
    now, spending = (kit.cheapest_evacuation(game, spend=spend).cost for spend in ((), "all"))
    assert found.loc[0, ["now", "spending"]].tolist() == [now, spending] and spending < now
    assert f"costs Blue {spending} with the" in found._repr_html_() and "spends their pieces" in found._repr_html_()


def positions():
    followed, _ = followed_game(35)
    yield from (followed.history[turn].position for turn in (0, 12, 13, -1))
    yield from (kit.parse(text).position for text in AWKWARD.values())
    yield from (small(seed) for seed in range(VARIED, VARIED + 8))


def test_followed_awkward_and_varied_positions_get_an_answer():
    for position in positions():
        found = kit.forecast(position, games=20)
        assert found["player"].tolist() == list(position.players)
        assert ((found["low"] <= found["mean"]) & (found["mean"] <= found["high"])).all()
        assert (found.spaces["chance"] <= found.spaces["opens"]).all()
        assert "<img" in found._repr_html_()
        assert "<img" in kit.placements(position, forecast=True, games=30, bot="greedy")._repr_html_()


def test_a_variant_changes_the_forecast():
    position = kit.parse(FORCED.replace("ring5", "ring6")).position.with_rules(kit.Rules(tolls=max))
    assert kit.forecast(position, games=5)["mean"].tolist() == [6, 12]


def test_an_export_keeps_the_estimate_but_not_with_hidden_hands(tmp_path):
    game = kit.new_game(seed=1)
    for found in (kit.forecast(game, games=50), kit.placements(game, forecast=True, games=30)):
        kit.export(found, tmp_path / "kept.svg")
        kept = (tmp_path / "kept.svg").read_text(encoding="utf-8")
        assert "≈" in kept and "Estimate:" in kept and "Exact:" in kept
        with pytest.raises(ValueError, match="worked out from a hand"):
            kit.export(found, tmp_path / "kept.svg", hide_hands=True)


@pytest.mark.parametrize(
    ("ask", "complaint"),
    [
        (lambda game: kit.forecast(game, games=0), "games must be a whole number from 1 to 100,000"),
        (lambda game: kit.forecast(game, bot="search"), "needs one fast bot"),
        (lambda game: kit.forecast(game, bot=lambda view, rng: "pass"), "kit.simulate"),
        (lambda game: kit.forecast(game, bot="exprt"), "Did you mean 'expert'"),
        (lambda game: kit.forecast(game, player="white"), "not a player in this game"),
        (lambda game: kit.placements(game, seed=0), "Add forecast=True, or leave out seed"),
        (lambda game: kit.placements(game, forecast="no"), "forecast is a switch"),
        (lambda game: kit.placements(game, forecast=True, games=2), "from 30 to"),
    ],
)
def test_bad_arguments_are_explained(ask, complaint):
    with pytest.raises(ValueError, match=complaint):
        ask(kit.example("tolls"))
