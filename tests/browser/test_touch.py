"""A lesson, a dispute and a turn by touch, on a phone and on an upright tablet."""

import pytest
from playwright.sync_api import expect

import kit
from tests.browser.hasty import hasty_turn
from tools.browser import app_server, follow, settle

pytestmark = pytest.mark.browser

FINGER = 40
# Two taps on one spot within 350 ms are a double tap, which counts once.
BETWEEN_TAPS_MS = 360
IN_SIGHT = """(element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && element.contains(onTop);
}"""
FAULTS_OF_THE_PLAY_SCREEN = f"""() => {{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (each) => each.dataset.act ?? each.textContent;
  const needed = [".ak-my-cards button", ".ak-prompt h3", ".ak-turn .ak-main"];
  const tapped = all(".ak :is(button, select, .ak-spot)").filter((each) => each.getClientRects().length)
    .filter((each) => getComputedStyle(each.querySelector(".ak-hit") ?? each).pointerEvents !== "none");
  const isSmall = (each) => ["width", "height"].some((side) => each.getBoundingClientRect()[side] < {FINGER});
  const others = tapped.filter((each) => !each.matches(".ak-spot, .ak-main, .ak-my-cards *, .ak-sales *"));
  return [
    ...all(needed.join()).filter((each) => !({IN_SIGHT})(each)).map((each) => `out of sight: ${{name(each)}}`),
    ...needed.slice(1).filter((each) => all(each).length !== 1).map((each) => `not one ${{each}}`),
    ...tapped.filter(isSmall).map((each) => `too small: ${{name(each)}}`),
    ...all(".ak-panel, .ak-prompt, .ak-turn-buttons, .ak-figure-row")
      .filter((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
      .map((each) => `cut off: ${{each.className}}`),
    ...(others.length > 12 ? [`too many controls: ${{others.map(name)}}`] : []),
  ];
}}"""


class Hand:
    """Playwright's own `tap` scrolls even what a user cannot, so this one touches only what is in sight."""

    def __init__(self, page):
        self.page, self._last = page, None

    def control(self, action):
        return self.page.locator(f'[data-act="{action}"]').last

    def sees(self, element):
        return element.evaluate(IN_SIGHT)

    def tap(self, *actions):
        for action in actions:
            assert self.sees(self.control(action)), f"{action} is out of sight"
            box = self.control(action).bounding_box()
            assert min(box["width"], box["height"]) >= FINGER, f"{action} is too small for a finger: {box}"
            point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            if self._last and max(abs(a - b) for a, b in zip(point, self._last, strict=True)) < FINGER:
                self.page.wait_for_timeout(BETWEEN_TAPS_MS)
            before, self._last = self.page.locator(".ak").inner_html(), point
            self.page.touchscreen.tap(*point)
            self.page.wait_for_function("(html) => document.querySelector('.ak').innerHTML !== html", arg=before)
            settle(self.page.locator(".ak"))

    def scroll(self, pixels):
        self.page.mouse.move(2, 300)  # In the margin, where it points at nothing.
        self.page.mouse.wheel(0, pixels)
        self.page.wait_for_timeout(150)

    def reach(self, *actions):
        """Scroll up or down, never sideways, until the control shows, and tap it."""
        for action in actions:
            for _ in range(12):
                if self.sees(self.control(action)):
                    break
                self.scroll(self.control(action).bounding_box()["y"] - 300)
            self.tap(action)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with app_server(tmp_path_factory.mktemp("app")) as started:
        yield started


@pytest.fixture(scope="module", params=[(390, 844), (768, 1024)], ids=["phone", "tablet"])
def device(request, chromium, server):
    viewport = dict(zip(("width", "height"), request.param, strict=True))
    options = {"viewport": viewport, "has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
    with follow(chromium, server.link, **options) as page:
        page.locator(".ak-menu").wait_for()
        page.set_default_timeout(20_000)
        yield page


@pytest.fixture
def hand(device):
    """At the start page."""
    hand = Hand(device)
    if not device.locator(".ak-start").count():
        hand.reach("view start")
    assert device.evaluate("innerWidth") == device.viewport_size["width"], "The page has been zoomed out to fit."
    return hand


def test_a_lesson(hand):
    page = hand.page
    hand.tap("view ships", "next changes", "next tour-fare", "reveal", "next tour-own")
    hand.reach("go fare")
    hand.tap("hint", "number 0")
    assert "Not quite" in page.locator(".ak-said").inner_text() and hand.sees(page.locator(".ak-said"))
    hand.tap("solution", "close_solution", "next minimum", "number 4")
    assert "Right" in page.locator(".ak-said").inner_text() and hand.sees(page.locator(".ak-said"))
    hand.tap("next several")


def test_a_dispute(hand):
    page = hand.page
    hand.tap("view dispute", "mover red", "shore 0 near 3", "shore 0 far 1")
    hand.reach("shore 1 near 4", "shore 1 far 5", "ship 1 white", "shore 2 near 7", "shore 2 far 6", "way 2 fly")
    verdict = page.locator(".ak-verdict h2")
    expect(verdict).to_have_text("Red pays 1 to the bank and 2 to White: 3 in all, and gives up 1 wing.")
    assert hand.sees(verdict)


def test_a_turn_keeps_its_price_and_its_button_in_view(hand):
    page = hand.page
    hand.tap("view explorer start")
    hand.reach("example game")
    hand.tap("next_turn", "next_turn", "figure black A")
    hand.tap(page.locator(".ak-my-cards button:has(.ak-good)").first.get_attribute("data-act"))
    price = page.locator(".ak-panel h3")
    expect(price).to_contain_text("A to space")
    for pixels in (-2000, 200, 2000):
        hand.scroll(pixels)
        assert hand.sees(price) and hand.sees(hand.control("play"))
    hand.tap("play")
    expect(page.locator(".ak-panel h3")).to_have_text("Blue to play")


def taps_for(position, turn):
    if turn == "pass":
        return [turn]
    if isinstance(turn, str):
        return ["buying", turn.replace("buy", "sell"), turn]
    return [f"figure {position.turn} {turn.figure}", *(f"card {card}" for card in turn.cards), "play"]


def test_through_a_whole_game_on_a_phone_the_hand_the_price_and_the_button_stay_in_the_window(chromium, server):
    """In Russian, whose words are the longest, and with the hands hidden."""
    twin = kit.new_game(2, expansions="both", seed=5)
    options = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce", "locale": "ru"}
    with follow(chromium, server.link, viewport={"width": 390, "height": 844}, **options) as page:
        page.locator(".ak-menu").wait_for()
        hand, number = Hand(page), page.locator('[data-change="seed"]')
        hand.reach("view explorer start", "rule ships", "rule icarus")
        number.fill("five")
        hand.reach("deal hidden")
        assert hand.sees(page.locator(".ak-sentence .ak-bad"))
        number.fill("5")
        hand.reach("deal hidden")
        while not twin.position.is_over:
            position, turn = twin.position, hasty_turn(twin.position)
            for action in [f"hand_over {position.turn}"][position.bought :] + taps_for(position, turn):
                assert page.evaluate(FAULTS_OF_THE_PLAY_SCREEN) == [], (len(twin.history), action)
                hand.tap(action)
            twin.play(turn)
        scores = [int(points) for points in page.locator("[data-points]").all_inner_texts()]
        assert scores == list(twin.position.scores().values())
        assert hand.sees(hand.control("another_game"))


def test_the_menu_leads_from_page_to_page(hand):
    hand.tap("view dispute", "menu", "view lab")
    expect(hand.page.locator(".ak-lab")).to_be_visible()
    expect(hand.control("view dispute")).to_be_hidden()


def test_a_long_press_shows_a_title_and_presses_nothing(hand):
    page = hand.page
    hand.tap("view dispute")
    box, touch = hand.control("share").bounding_box(), page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": box["x"] + 20, "y": box["y"] + 20}]}
    )
    expect(page.locator(".ak-tip")).to_have_text("A link to this, and its QR code")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".ak-tip")).to_be_hidden()
    hand.tap("mover white")
    expect(page.locator(".ak-share")).to_have_count(0)
