"""The engine as WebAssembly: the same games as the native one, and all that the site does with it."""

import inspect
import shutil
from random import Random

import pytest
from playwright.sync_api import expect

import kit
from tests.bots.test_engines_agree import RULES
from tests.bots.test_own_pieces import rules_with_pieces
from tests.browser import engine_games
from tests.coach.games import CHOICE
from tests.random_play import random_rules
from tools.browser import click, settle
from tools.site import build_site, file_server, go_to, open_tab, visitor
from tools.site_python import site_python

pytestmark = pytest.mark.browser

PATIENCE = 300_000
BOTS = ["expert", "greedy", "random", "greedy(pace=1, from_turn=9)", "expert(buying=False)"]


def test_native_and_webassembly_give_the_same_games(chromium, site):
    variants = [*RULES, *(random_rules(Random(seed)) for seed in range(8))]
    variants += [rules_with_pieces(Random(seed)) for seed in range(5)]
    questions = [
        f"whole_games({rules!r}, {(BOTS * 2)[(n + players) % len(BOTS) :][:players]})"
        for n, rules in enumerate(variants)
        for players in (2, 3, 4)
    ]
    questions += [
        "turns_from_views(['search(playouts=100)', 'lookahead(playouts=30)', 'expert', 'foresight(playouts=30)'])",
        "hint()",
        "lab_figures()",
    ]
    with site_python(chromium, site.link, inspect.getsource(engine_games)) as in_browser:
        for question in questions:
            assert in_browser.evaluate(question) == eval(question, vars(engine_games)), question


@pytest.fixture(scope="module")
def visit(chromium, site_folder):
    """Opens an address or a game in one tab. Its host has gone since a first visit, in which no job ran."""
    with file_server(site_folder) as server, visitor(chromium) as context:
        app = open_tab(context, server.link)
        app.page.wait_for_function("() => navigator.serviceWorker.controller")
        server.is_down = True

        def go(where):
            go_to(app, f"{server.link}#{where}" if isinstance(where, str) else kit.link(where, site=server.link))
            show_tabs(app)
            return app

        yield go


def show_tabs(app):
    """A game that is being played opens without them."""
    if app.locator('[data-act="tools"]').first.is_visible():
        click(app, "tools")


def clicks(app, *actions):
    for action in actions:
        click(app, action)


def test_a_hint_a_game_against_a_bot_its_review_and_a_second_try(visit):
    app = visit(kit.parse(CHOICE))
    click(app, "tab coach")
    app.get_by_label("Who plays White").select_option("hard")
    settle(app)
    click(app, "coach_hint")
    expect(app).to_contain_text("“Move A to 3 with a ring card” is best", timeout=PATIENCE)

    clicks(app, "tab play", "figure blue A", "place 1", "play")
    expect(app).to_contain_text("Turn 2, step", timeout=PATIENCE)
    expect(app.locator("[data-tick]")).to_have_count(0, timeout=PATIENCE)
    clicks(app, "figure blue A", "place mainland", "play", "tab coach", "coach_review")
    expect(app).to_contain_text("Move A to 1 with a flag card", timeout=PATIENCE)
    clicks(app, "coach_retry 0", "figure blue A", "place 3", "play")
    expect(app).to_contain_text("Solved", timeout=PATIENCE)


def test_a_review_holds_up_no_click_and_no_hint(visit):
    game = kit.replay(kit.simulate(["random"] * 4, 1, expansions="both", workers=1).iloc[0])
    game.go_to(8)
    app = visit(game)
    clicks(app, "tab coach", "coach_review")
    under_way = app.locator(".ak-coach progress[value]")
    under_way.wait_for()
    clicks(app, "next_turn", "coach_hint")
    expect(app.locator('[data-act="coach_play"]')).to_be_visible(timeout=PATIENCE)
    click(app, "coach_review")
    assert under_way.count() == 1


def test_a_forecast_is_the_native_one(visit):
    game = kit.example("game")
    game.go_to(6)
    mean = kit.forecast(game).set_index("player").loc[game.position.turn, "mean"]
    app = visit(game)
    clicks(app, "tab analysis", "question forecast")
    expect(app).to_contain_text(f"will owe about {mean:.1f}", timeout=PATIENCE)
    clicks(app, "question pieces")
    expect(app.locator("table")).to_contain_text("±", timeout=PATIENCE)


def test_the_lab_plays_both_sets_of_rules(visit):
    app = visit("page=lab")
    app.locator('[data-change="option tolls"]').select_option("sum")
    settle(app)
    click(app, "play_both")
    expect(app.locator(".ak-lab-verdict")).to_be_visible(timeout=PATIENCE)
    click(app, "figures")
    expect(app.locator(".ak-lab-figures > div").first).to_contain_text("▲")


def test_without_a_compiler_the_rest_is_built_and_both_the_command_and_the_page_say_so(
    chromium, site_folder, pytestconfig, tmp_path, monkeypatch
):
    downloads = pytestconfig.cache.mkdir("site") / "downloads"
    shutil.copytree(downloads, tmp_path / "downloads", ignore=shutil.ignore_patterns("engine-*"))
    (tmp_path / "llvmlite.py").write_text("raise ImportError('LLVM is broken here.')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    said = build_site(tmp_path / "site", kept=tmp_path)
    assert "It has no engine" in said and "ImportError: LLVM is broken here." in said
    with file_server(tmp_path / "site") as server, visitor(chromium) as context:
        app = open_tab(context, server.link)
        expect(app.locator("footer")).to_contain_text("built without the engine")
        click(app, "view explorer")
        show_tabs(app)
        clicks(app, "tab coach", "coach_hint")
        expect(app.locator(".ak-coach")).to_contain_text("built without the engine", timeout=PATIENCE)
