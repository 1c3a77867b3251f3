"""The Analyse tab's estimates, without a browser."""

import pickle
import re
import time
from pathlib import Path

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
    deadline = time.monotonic() + 180
    while "estimate_poll" in offered(page):
        assert time.monotonic() < deadline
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
        assert f"spends their pieces, {colour.capitalize()} will owe about {row['mean']:.1f}" in words(page)
        assert "% ≈" in page.html
        act(page, step)
    assert "likelier Blue is to find a gap" in words(page)


def test_the_pieces_view_estimates_unasked_and_leads_with_the_decision():
    game = kit.load(Path(__file__).parent.parent / "cases" / "faults" / "keep-the-ship.atlantis")
    page = analysing(game)
    assert "estimate_poll" in offered(page) and "As the path lies, the" not in words(page) and "±" not in words(page)
    wait(page)
    shown = words(page)
    assert shown.index("Keep your ship and bridge.") < shown.index("Exact: As the path lies") < shown.index("keep 0")
    assert re.search(r"ship \d+ after −", shown) and "≈−" in page.html
    act(page, "which_piece bridge")
    assert "Keep your bridge." in words(page) and not re.search(r"ship \d+ after", words(page))
    act(page, "choose 1", "carry_out")
    assert "bridge" in game.history[-1].text and game.position.turn == "white"
    assert "±" not in words(page) and "estimate_poll" in offered(page)
    wait(page)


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
    assert "Shorten this one" in words(page) and "getting home costs Blue 594 with the bridge, and 600" in words(page)
    assert "estimate" in offered(page)
