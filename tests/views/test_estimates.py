"""The Analyse tab's estimates, without a browser."""

import pickle
import time

import pytest

import kit
from kit.analysis import forecast, worths
from kit.views.explorer.shell import Explorer
from tests.pages import act, hosted, offered, words


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(forecast, "GAMES", 60)
    monkeypatch.setattr(worths, "GAMES", 30)


def analysing(game, *actions):
    """Work and results travel as they do to a browser's worker."""
    page = hosted(lambda host: Explorer(host, game))
    start = page.page.host.start

    def by_parcel(work):
        return start(lambda report: pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(work))(report))))

    page.page.host.start = by_parcel
    act(page, "tab analysis", *actions)
    return page


def wait(page):
    while "estimate_poll" in offered(page):
        time.sleep(0.01)
        act(page, "estimate_poll")


def test_the_forecast_is_the_functions_and_follows_the_board():
    game = kit.example("game")
    game.go_to(6)
    page = analysing(game, "question forecast")
    assert "Exact: As the path lies" in words(page) and "<progress" in page.html
    for step in ("next_turn", ("asker", "red"), "choose 0"):
        wait(page)
        colour = page.page.tabs["analysis"].colour or game.position.turn
        row = kit.forecast(game, player=colour, games=60).set_index("player").loc[colour]
        assert f"Estimate: As it sinks, {colour.capitalize()} will owe about {row['mean']:.1f}" in words(page)
        assert "% ≈" in page.html
        act(page, step)
    assert "likelier Blue is to find a gap" in words(page)


def test_worths_wait_to_be_asked_for_and_stand_beside_the_exact_figures():
    game = kit.example("both")
    page = analysing(game)
    assert "estimate_poll" not in offered(page) and "Exact: The ship" in words(page) and "±" not in words(page)
    act(page, "estimate", "stop_estimating", "estimate")
    wait(page)
    act(page, "choose 0")
    best = kit.placements(game, forecast=True, games=30).iloc[0]
    assert "Exact Net Estimate Worth" in words(page) and f"± {best['margin']:.1f} against keeping it" in words(page)
    act(page, "question moves", "question pieces", "which_piece wing")
    assert "±" not in words(page)
    act(page, "which_piece ship", "choose 0")
    assert "±" in words(page)
    act(page, "carry_out")
    assert "±" not in words(page) and "estimate" in offered(page)


def test_a_hidden_hand_does_not_reach_the_forecast():
    def shown(cards):
        game = kit.Game(kit.new_game(seed=1).position.with_cards("blue", cards))
        page = analysing(game, "hide_hands", "question forecast")
        wait(page)
        return page.html

    assert shown("ring ring ring ring") == shown("flag olive crown statue")


def test_a_failed_forecast_says_why_and_keeps_the_exact_figures():
    page = analysing(kit.parse(f"players: blue, red\npath: {'flag3 ~ ring2 ' * 100}"), "question forecast")
    wait(page)
    assert "Shorten this one" in words(page) and "getting home costs Blue 600" in words(page)
    assert "estimate" in offered(page)
