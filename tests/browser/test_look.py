"""Every view fits its window, and passes axe-core in both themes. Figures glide and tiles sink."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tools.browser import WINDOW, app_server, follow, settle

pytestmark = pytest.mark.browser

# Each view, by the actions that lead to it from the one before.
TOUR = {
    "start": ["view start"],
    "lesson": ["view base", "go bridge-lost", "next pay"],
    "two pictures": ["view ships", "go tour-stays", "next example"],
    "search": ["view graph", "go layers", "next dijkstra"],
    "practice": ["view practice"],
    "dispute": ["view dispute", "shore 0 near 6", "shore 0 far 5", "ship 0 red", "ship 0 black"],
    "lab": ["view lab"],
    "new game": ["view explorer", "tab start"],
    "a move": ["example ships", "figure blue A", "place 17"],
    "moves of four players": ["tab analysis", "question moves"],
    "graph": ["tab graph"],
    "coach": ["tab coach"],
    "file": ["tab file"],
    "editor": ["tab edit"],
    "entering a table": ["tab start", "enter_table", "mode path", "layer stacked", "tile flag3", "tile ring4"],
    "hands": ["mode hands", "add_card ring"],
    "following": ["follow", "figure blue A", "place 2", "play"],
    "settlement": ["tab start", "example game", "last"],
    "turns": ["tab turns"],
    "hand-over": ["tab start", "deal hidden"],
    "a card": ["hand_over blue", "figure blue A", "options"],
    "question": ["hide_hands"],
    "share": ["hide_hands", "share"],
}
# What is wider than its box, unless it is meant to slide or to be cut short.
CUT_OFF = """() => [document.documentElement, ...document.querySelectorAll(".ak, .ak *:not(svg, svg *)")]
  .filter((each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1)
  .filter((each) => !each.matches("input, select, th, th *, .ak-title, .ak-name, .ak-canvas:not([data-room])"))
  .map((each) => `${each.tagName}.${each.className}: ${each.textContent.slice(0, 40)}`)"""
STANDARDS = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "resultTypes": ["violations"]}
MOVING = """() => document.getAnimations().map(({ effect }) => effect).filter(({ target }) => target.ownerSVGElement)
  .map((effect) => ["stands" in effect.target.dataset ? "figure" : "tile", effect.getKeyframes().length])"""


@pytest.fixture(scope="module")
def page(chromium, tmp_path_factory):
    with app_server(tmp_path_factory.mktemp("app")) as started, follow(chromium, started.link) as page:
        page.locator(".ak-menu").wait_for()
        page.set_default_timeout(20_000)
        yield page


def do(page, *actions):
    """Whether a finger can reach each control is test_touch's question."""
    for action in actions:
        page.locator(f'[data-act="{action}"]').first.dispatch_event("click")
        settle(page.locator(".ak"))


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    settle(page.locator(".ak"))


def violations(page):
    found = Axe().run(page, context=".ak", options=STANDARDS).response["violations"]
    return [f"{each['id']}: {node['html'][:120]}" for each in found for node in each["nodes"]]


@pytest.mark.parametrize(
    ("width", "height", "theme", "language"),
    [(360, 740, "dark", "ru"), (768, 1024, "", "ru"), (1920, 1080, "", "ru"), (1366, 768, "light", "en")],
)
def test_every_view_fits_and_is_accessible(page, width, height, theme, language):
    """axe-core runs where a theme is named."""
    page.emulate_media(color_scheme=theme or "light", reduced_motion="reduce")
    page.locator(".ak-menu select").select_option(language)
    settle(page.locator(".ak"))
    resize(page, width, height)
    faults = {}
    for name, actions in TOUR.items():
        do(page, *actions)
        found = page.evaluate(CUT_OFF) + (violations(page) if theme else [])
        frame = page.locator(".ak").bounding_box()
        if width > height and frame["height"] > height:
            found.append(f"{frame['height']} pixels high")
        faults |= {name: found} if found else {}
    assert not faults


def test_the_play_screen_has_at_most_twelve_other_controls_with_the_apps_own_bar(page):
    resize(page, *WINDOW.values())
    do(page, "view explorer", "tab start", "example game", *["next_turn"] * 6, "just_play")
    others = page.locator(".ak :is(button, select, input, a):not(.ak-main, .ak-my-cards *):visible")
    for action in ("card crown", "figure blue A", "cancel", "cancel"):
        do(page, action)
        assert 8 <= others.count() <= 12, others.all_inner_texts()
    do(page, "tools")
    expect(page.locator('[data-act="tab graph"]')).to_be_visible()


def test_the_board_winds_to_fill_its_box_and_keeps_still_between_steps(page):
    do(page, "view explorer", "tab start", "example game")
    board, widths = page.locator(".ak-picture > .ak-board"), []
    for window in ((390, 844), (768, 1024), (1700, 700), WINDOW.values()):
        resize(page, *window)
        widths.append(int(board.get_attribute("width")))
        path, box = board.locator("> rect").bounding_box(), page.locator(".ak-picture").bounding_box()
        assert path["width"] * path["height"] > 0.8 * box["width"] * box["height"]
    assert widths[0] < widths[1] < widths[3] < widths[2]
    places = set()
    for _ in range(8):
        do(page, "next_step")
        places.add(str([each.bounding_box() for each in (board.locator("> rect"), page.locator(".ak-stepper"))]))
    assert len(places) == 1


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_figure_glides_along_its_route_and_the_tile_sinks_unless_motion_is_reduced(page, motion):
    page.emulate_media(reduced_motion=motion)
    do(page, "view explorer", "tab start", "example tolls", "figure blue A", "place 17")
    page.wait_for_function(f"!({MOVING})().length")
    page.evaluate(f"""new MutationObserver((_, observer) => (observer.disconnect(), (window.moving = ({MOVING})())))
        .observe(document.querySelector(".ak-picture"), {{ subtree: true, attributes: true }})""")
    do(page, "play")
    moving = dict(page.evaluate("window.moving"))
    assert moving == {} if motion == "reduce" else moving["figure"] > 10 and moving["tile"] == 2
    expect(page.locator("[data-sinking]")).to_have_count(0)
