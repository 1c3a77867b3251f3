"""What every page promises, in the app as a newcomer starts it: secrets, reloads, double clicks and learners."""

import re

import pytest
from playwright.sync_api import expect

import kit
from tools.browser import app_server, click, follow, settle

pytestmark = pytest.mark.browser

# Long enough for the playouts to be compiled, if no other test has done that.
PATIENCE = 180_000


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with app_server(tmp_path_factory.mktemp("app")) as started:
        yield started


@pytest.fixture
def page(chromium, server):
    """A browser that has never been here."""
    with follow(chromium, server.link) as page:
        yield page


def do(page, *actions):
    for action in actions:
        click(page.locator(".ak"), action)


def double_click(page, action):
    """The second half comes once the page has changed beneath the pointer."""
    box = page.locator(f'[data-act="{action}"]').first.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        settle(page.locator(".ak"))


def hands_shown(page):
    faces = page.locator('[data-player]:has([aria-label$=" card"]:not([aria-label="hidden card"]))')
    return [each.get_attribute("data-player") for each in faces.all()]


def deal(page, hands, **seats):
    do(page, "view explorer", "tab start")
    page.get_by_label("Deal number").fill("1")
    for colour, level in seats.items():
        page.get_by_label(f"Who plays {colour}").select_option(level)
    do(page, f"deal {hands}")
    move = kit.new_game(seed=1).position.moves()[0]
    return f"figure blue {move.figure}", f"place {move.destination}"


def reload(page):
    page.reload()
    page.locator('[data-act^="view"]').first.wait_for()


def test_a_hidden_hand_stays_hidden(page):
    first_move = deal(page, "hidden")
    do(page, "figure blue A", "figure white A")
    assert hands_shown(page) == []
    double_click(page, "hand_over blue")
    assert hands_shown(page) == ["blue"]
    do(page, *first_move)
    double_click(page, "play")
    expect(page.locator(".ak-panel")).to_contain_text("Pass the screen to White")
    do(page, "figure white A", "tools", "previous_turn", "figure blue A", "next_turn")
    assert hands_shown(page) == []
    do(page, "hand_over white")
    assert hands_shown(page) == ["white"]
    reload(page)
    expect(page.locator(".ak-panel")).to_contain_text("Pass the screen to White")
    assert hands_shown(page) == []


def test_a_reload_loses_nothing(page):
    do(page, *deal(page, "open", white="medium"), "play")
    expect(page.locator(".ak-count")).to_have_text("2/2", timeout=PATIENCE)
    expect(page.locator(".ak-panel")).to_contain_text("Blue to play", timeout=PATIENCE)
    expect(page.locator("[data-tick]")).to_have_count(0, timeout=PATIENCE)
    do(page, "tools", "tab turns")
    page.get_by_label("Note").press_sequentially("Half a wor")
    expect(page.locator(".ak-sentence")).to_contain_text("Half a wor")
    reload(page)
    expect(page.get_by_label("Note")).to_have_value("Half a wor")
    expect(page.locator(".ak-count")).to_have_text("2/2")
    expect(page.locator('[data-player="white"]')).to_contain_text("medium bot")
    assert hands_shown(page) == ["blue"]


def test_a_double_click_acts_once_and_one_click_destroys_nothing(page):
    do(page, "view dispute", *(f"shore {gap} near {gap + 1}" for gap in range(3)))
    double_click(page, "remove 0")
    expect(page.locator('[data-act^="remove"]')).to_have_count(2)

    do(page, "view explorer", "tab start", "example moving", "last", "tab turns")
    page.get_by_label("Note").fill("Mine")
    do(page, "tab play")
    double_click(page, "take_back")
    expect(page.locator(".ak-count")).to_have_text("2/2")
    do(page, "restore")
    expect(page.locator(".ak-sentence")).to_contain_text("Mine")
    double_click(page, "previous_turn")
    expect(page.locator(".ak-count")).to_have_text("1/3")  # Stepping is the exception: it counts every click.

    do(page, "tab file", "save", "tab start", "example end", "tab file")
    double_click(page, "save")
    expect(page.locator(".ak-news")).to_contain_text("already exists")
    double_click(page, "keep_file")
    expect(page.locator(".ak-news")).to_have_text("")


def test_each_browser_is_its_own_learner(chromium, server, page):
    def step(learner):
        return learner.locator(".ak-words h3").inner_text()

    def go_on(learner):
        do(learner, learner.locator('[data-act^="next"]').get_attribute("data-act"))

    do(page, "view base")
    first = step(page)
    go_on(page)
    go_on(page)
    third = step(page)
    with follow(chromium, server.link) as other:
        do(other, "view base")
        assert step(other) == first != third
        go_on(other)
    second_tab = page.context.new_page()
    second_tab.goto(server.link)
    assert step(second_tab) == third


def test_keys_work_in_a_russian_layout_and_the_end_shows_the_settlement(page):
    do(page, "view explorer", "tab start", "example end")
    page.locator(".ak").dispatch_event("keydown", {"key": "с", "code": "KeyC"})
    expect(page.locator('.ak-panel [data-act="figure black C"]')).to_have_attribute("aria-pressed", "true")
    do(page, "place mainland", "play")
    expect(page.locator(".ak-settlement")).to_have_text([re.compile(name) for name in ("Black", "Blue", "Red")])
    expect(page.locator(".ak-settlement").last).to_contain_text("Red owes the bank 7 and hands over the flag 7.")


def test_an_ordinary_turn_at_a_real_table_takes_at_most_six_taps(page):
    do(page, "view explorer", "tab edit")
    page.get_by_label("The position as text").fill(
        "players: red, blue\npath: flag3/? olive4/? ring2 ~ crown5/? helmet4\nred figures: 2, 3, atlantis\n"
        "red cards: 4 ?\nred tiles: helmet2\nblue cards: ring flag crown olive"
    )
    do(page, "follow")
    theirs = ("figure red A", "place 6", "played helmet", "play", "came_up statue1")
    own = ("figure blue A", "place 2", "play", "came_up ring6", "saw helmet")
    for number, taps in enumerate((theirs, own), 1):
        assert len(taps) <= 6
        do(page, *taps)
        expect(page.locator(".ak-count")).to_have_text(f"{number}/{number}")
    do(page, "tab turns")
    expect(page.locator(".ak-turns")).to_contain_text("A helmet, pay helmet2, reveal statue1, draw ?")
    expect(page.locator(".ak-turns")).to_contain_text("A olive, reveal ring6, draw helmet")
