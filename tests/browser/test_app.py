"""`atlantis app`, served by Voila."""

import pytest
from playwright.sync_api import expect

from tools.browser import WINDOW, app_page, click

pytestmark = pytest.mark.browser

SHIPS_EXAMPLE = [
    *("mover blue", "shore 0 near 3", "shore 0 far 1"),
    *("shore 1 near 4", "shore 1 far 5", "ship 1 white"),
    *("shore 2 near 5", "shore 2 far 3", "ship 2 red"),
    *("shore 3 near 3", "shore 3 far 5", "bridge 3"),
]
VIEWS = {
    "base": "The base game",
    "ships": "Five minutes for the whole table",
    "icarus": "wing",
    "graph": "The board as a graph",
    "practice": "Worksheet",
    "explorer": "The Ships example",
}


@pytest.fixture(scope="module")
def app(chromium, tmp_path_factory):
    with app_page(chromium, tmp_path_factory.mktemp("app")) as page:
        yield page


def parts(page):
    return page.locator(".ak:has(.ak-menu)"), page.locator(".ak")


@pytest.mark.quick
def test_the_dispute_page_settles_the_ships_example_in_at_most_fifteen_inputs(app):
    _, form = parts(app)
    click(form, "view dispute")
    for action in SHIPS_EXAMPLE:
        click(form, action)
    assert len(SHIPS_EXAMPLE) <= 15
    expect(form.locator("h2")).to_have_text("Blue pays 1 to the bank, 2 to White and 1 to Red: 4 in all.")
    for rule in ("Rulebook: gaps and tolls", "Ships rules", "Rulebook: bridges", "Our ruling 6"):
        expect(form).to_contain_text(rule)


def test_no_other_host_is_asked_for_anything(app):
    asked, home = [], app.evaluate("location.origin")
    app.on("request", lambda request: asked.append(request.url))
    app.reload()
    for name in "ships", "explorer", "start":
        click(parts(app)[0], f"view {name}")
    assert asked
    assert [url for url in asked if not url.startswith((home, "blob:", "data:"))] == []


def test_every_view_fits_the_window_with_no_code_in_sight(app):
    menu, view = parts(app)
    menu.wait_for()
    for name, shows in VIEWS.items():
        click(menu, f"view {name}")
        expect(view).to_contain_text(shows, timeout=30_000)
        frame = view.bounding_box()
        assert frame["y"] + frame["height"] <= WINDOW["height"]
        assert "import" not in app.inner_text("body")


def test_a_game_goes_on_while_another_view_is_shown(app):
    menu, view = parts(app)
    menu.wait_for()
    click(menu, "view explorer")
    for action in ("figure blue A", "place 17", "play"):
        click(view, action)
    click(menu, "view base")
    click(menu, "view explorer")
    expect(view).to_contain_text("White to play", timeout=30_000)
