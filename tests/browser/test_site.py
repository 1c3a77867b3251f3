"""The built site, from a plain file server. Starting Python takes seconds, so most tests share one tab."""

import re
import shutil
from dataclasses import dataclass
from itertools import takewhile

import pytest
from playwright.sync_api import Locator, expect

import kit
from kit.hosts.site import building
from kit.hosts.site.downloads import Downloads
from kit.hosts.site.folder import install
from kit.lessons.courses import load_lesson
from kit.lessons.steps import Exercise
from kit.views import links
from tests.browser.test_app import SHIPS_EXAMPLE
from tests.lessons.learner import clicks
from tests.pages import words
from tools.browser import click, settle
from tools.site import FileServer, file_server, go_to, open_tab, started, step_in_history, visitor

pytestmark = pytest.mark.browser

PATIENCE = 120_000
TABLE = "players: red, blue\npath: flag3/? olive4/? ring2 ~ crown5\nred cards: 4 ?\nblue cards: ring flag crown"
UPDATED = """async () => {
  const copier = await (await navigator.serviceWorker.ready).update();
  while (copier.installing || copier.waiting) await new Promise((done) => setTimeout(done, 100));
}"""
OFFLINE_PAGE = "async () => (await fetch('./')).text()"


@dataclass
class Visit:
    app: Locator
    server: FileServer
    # What the browser asked for before it began to copy the site, which it does once the first view works.
    asked_first: list[str]

    def do(self, *actions):
        for action in actions:
            click(self.app, action)

    def go(self, fragment):
        go_to(self.app, f"{self.server.link}#{fragment}")

    def open(self, shown):
        go_to(self.app, kit.link(shown, site=self.server.link))

    def download(self, action):
        with self.app.page.expect_download() as download:
            click(self.app, action)
        return download.value.path()

    def reload(self):
        self.app.page.reload()
        started(self.app.page)


@pytest.fixture(scope="module")
def own_folder(site_folder, tmp_path_factory):
    return shutil.copytree(site_folder, tmp_path_factory.mktemp("host") / "our club")


@pytest.fixture(scope="module")
def visit(chromium, own_folder):
    with file_server(own_folder) as server, visitor(chromium, permissions=["clipboard-read"]) as context:
        asked, errors = [], []
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        app = open_tab(context, server.link)
        app.locator(".ak-offline").wait_for()
        first = list(takewhile(lambda path: not path.endswith("offline.js"), server.asked))
        yield Visit(app, server, first)
        assert [url for url in asked if not url.startswith((server.link, "blob:", "data:"))] == []
        assert [error for error in errors if "net::ERR" not in str(error)] == []


def game_on_board(app):
    click(app, "share")
    click(app, "share_part game")
    shown = app.locator(".ak-share [data-copy]").get_attribute("data-copy")
    click(app, "share_close")
    return kit.parse(links.notation_in(links.read_fragment(shown.partition("#")[2])))


def test_the_start_page_shows_in_the_browsers_language_while_python_loads(chromium, site_folder):
    with file_server(site_folder) as server, visitor(chromium, locale="ru-RU") as context:
        server.is_flowing.clear()
        page = context.new_page()
        page.goto(f"{server.link}#lang=en")
        expect(page.locator("#status")).to_contain_text("Loading the kit", timeout=PATIENCE)
        page.goto("about:blank")
        page.goto(server.link)
        expect(page.locator("#status")).to_contain_text("Программа загружается", timeout=PATIENCE)
        expect(page.locator("#status progress")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "ru")
        expect(page.locator("footer")).to_contain_text("Скачать копию")
        for name in "base", "dispute":
            page.locator(f'[data-act="view {name}"]').click()
        expect(page.locator(".ak-awaited")).to_have_text("Рассчитать переправу")
        server.is_flowing.set()
        expect(started(page).locator(".ak-dispute")).to_be_visible()
        expect(page.locator('[data-act="share"]')).to_have_text("Поделиться")
        page.locator('[data-change="language"]').select_option("en")
        expect(page.locator("html")).to_have_attribute("lang", "en", timeout=PATIENCE)
        server.is_flowing.clear()
        page.reload()
        expect(page.locator("html")).to_have_attribute("lang", "en")
        server.is_flowing.set()


def test_a_part_that_cannot_be_fetched_is_reported(chromium, site):
    with visitor(chromium) as context:
        context.route("**/kit.bin", lambda route: route.abort())
        page = context.new_page()
        page.goto(site.link)
        expect(page.locator("#status")).to_contain_text("could not be loaded", timeout=PATIENCE)
        expect(page.get_by_role("button", name="Reload")).to_be_visible()


def test_a_browser_that_keeps_nothing_still_works_and_says_so(chromium, site):
    def without_storage(route):
        route.fulfill(
            response=(kept := route.fetch()), body=f"delete WorkerGlobalScope.prototype.indexedDB;{kept.text()}"
        )

    with visitor(chromium, service_workers="block") as context:
        context.route("**/kept.js", without_storage)
        page = context.new_page()
        page.goto(f"{site.link}#page=dispute")
        expect(page.locator("#status")).to_contain_text("keeping nothing", timeout=PATIENCE)
        expect(page.locator(".ak-dispute")).to_be_visible()


def test_at_most_nine_megabytes_come_before_the_first_view(visit, own_folder):
    names = {path.split("/", 2)[2] or "index.html" for path in visit.asked_first}
    assert 5e6 < sum((own_folder / name).stat().st_size for name in names) <= 9e6
    assert not [name for name in names if "engine" in name]


def test_it_can_be_put_on_a_home_screen(visit):
    session = visit.app.page.context.new_cdp_session(visit.app.page)
    assert session.send("Page.getAppManifest")["manifest"]["display"] == "kStandalone"
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_a_lesson_is_taken(visit):
    visit.go("page=ships")
    steps = load_lesson("ships").steps
    for step, following in zip(steps, [*(step.key for step in steps[1:]), "end"], strict=True):
        if isinstance(step, Exercise) and not step.reveal:
            visit.do(*clicks(step.question, step.question.solution))
        visit.do(f"next {following}")
    count = sum(isinstance(step, Exercise) and not step.reveal for step in steps)
    expect(visit.app).to_contain_text(f"You solved {count} of {count}")


def test_a_guided_game_is_one_tap_away_and_its_opponent_answers(visit):
    visit.go("page=start")
    visit.do("open_link guide=base&page=guided", "card amphora", "play")
    expect(visit.app.locator(".ak-coach-line")).to_contain_text("occupied tile", timeout=PATIENCE)


def test_a_crossing_is_settled(visit):
    visit.go("page=dispute")
    visit.do(*SHIPS_EXAMPLE)
    expect(visit.app).to_contain_text("Blue pays 1 to the bank, 2 to White and 1 to Red: 4 in all.")


def test_a_puzzle_and_its_worksheet_are_those_of_a_notebook(visit):
    puzzle = kit.practice("paying", difficulty="medium", seed=7, expansions="ships")
    visit.open(puzzle)
    expect(visit.app.locator(".ak-words")).to_be_visible(timeout=PATIENCE)
    assert "".join(visit.app.locator(".ak-words").text_content().split()) in "".join(words(puzzle).split())
    sheet = kit.worksheet("paying", difficulty="medium", seed=7, expansions="ships").sheet
    assert visit.download("print sheet").read_text("utf-8") == str(sheet)


def test_the_explorer_analyses_and_exports(visit):
    visit.open(kit.example("ships"))
    visit.do("tab graph")
    expect(visit.app).to_contain_text(re.compile("ride White ?2"))
    visit.do("tab analysis")
    for question in "pieces", "moves", "reach", "routes":
        visit.do(f"question {question}", "choose 0")
        expect(visit.app.locator(".ak-finding").first).not_to_be_empty()
    visit.do("tab file")
    assert kit.load(visit.download("download")).position == kit.example("ships").position
    for kind, start in ("png", b"\x89PNG"), ("svg", b"<"), ("html", b"<!"):
        assert visit.download(f"export {kind}").read_bytes().startswith(start)


def test_a_table_is_followed_and_a_rule_is_changed(visit):
    visit.open(kit.follow(kit.parse(TABLE)))
    visit.do("figure red A", "place 2", "play", "came_up crown4")
    assert game_on_board(visit.app).history[-1].text == "A olive, reveal crown4, draw ?"
    visit.go("page=lab")
    visit.app.locator('[data-change="option tolls"]').select_option("higher")
    settle(visit.app)
    visit.do("play_on")
    assert game_on_board(visit.app).position.rules.tolls == kit.Rules(tolls=max).tolls


def test_a_link_is_opened_played_on_reloaded_and_left_by_back(visit):
    visit.open(kit.example("icarus"))
    game = kit.example("moving")
    game.note = note = "<img src=x onerror=alert(1)> & Ход"
    visit.open(game)
    expect(visit.app).to_contain_text(note)
    visit.do("tab analysis", "question moves", "choose 0", "carry_out")
    played = str(game_on_board(visit.app))
    assert played != str(game)
    visit.reload()
    assert str(game_on_board(visit.app)) == played
    step_in_history(visit.app, -1)
    assert str(game_on_board(visit.app)) == str(kit.example("icarus"))
    step_in_history(visit.app, 1)
    assert str(game_on_board(visit.app)) == played
    assert not [path for path in visit.server.asked if "game=" in path]


def test_share_copies_a_link_to_this_site(visit):
    visit.go("step=next-tile&page=base")
    visit.do("share")
    expect(visit.app.locator(".ak-qr")).to_be_visible()
    visit.app.locator(".ak-share [data-copy]").click()
    assert visit.app.page.evaluate("navigator.clipboard.readText()") == f"{visit.server.link}#step=next-tile&page=base"
    visit.do("share_close")


def test_a_bad_link_says_why(visit):
    whole = kit.link(kit.example("game"), site=visit.server.link)
    for link, reason in (whole[:-200], "cut off"), (whole.replace("game=", "game=" + "A" * 70_000), "at most 60,000"):
        go_to(visit.app, link)
        expect(visit.app.locator(".ak-link-fault")).to_contain_text(reason)
    visit.do("dismiss_link")


def test_it_opens_offline_in_a_second_tab_and_both_keep_their_work(visit):
    visit.open(kit.example("tolls"))
    visit.server.is_down = True
    try:
        visit.app.page.context.new_cdp_session(visit.app.page).send("Network.clearBrowserCache")
        second = open_tab(visit.app.page.context, kit.link(kit.example("ships"), site=visit.server.link))
        for action in "figure blue A", "place 17", "play", "tab file", "save":
            click(second, action)
        assert len(game_on_board(second).history) == 1
        second.page.close()
        visit.do("tab file", "save")
        expect(visit.app).to_contain_text("game.atlantis already exists")
        assert str(game_on_board(visit.app)) == str(kit.example("tolls"))
    finally:
        visit.server.is_down = False


def test_games_and_progress_outlive_an_update_and_can_be_carried_off(visit, own_folder, pytestconfig, monkeypatch):
    visit.go("step=end&page=base")
    visit.do("go next-tile")
    visit.open(game := kit.example("end"))
    visit.go("page=start")
    copy = visit.download("back_up")

    files = building.kit_files()
    files["kit/hosts/site/browser/page.py"] = files["kit/hosts/site/browser/page.py"].replace(b"Upload", b"Return")
    monkeypatch.setattr(building, "kit_files", lambda: files)
    install(building.site_files(Downloads(pytestconfig.cache.mkdir("site") / "downloads", print), None), own_folder)
    visit.reload()
    visit.app.page.evaluate(UPDATED)
    expect(visit.app).to_contain_text(re.compile("Return a copy.*built without the engine"))
    visit.go("page=explorer")
    assert str(game_on_board(visit.app)) == str(game)
    visit.go("page=base")
    assert visit.app.page.url.endswith("#step=next-tile&page=base")

    visit.server.is_down = True
    try:
        assert visit.app.page.evaluate(OFFLINE_PAGE) == (own_folder / "index.html").read_text("utf-8")
    finally:
        visit.server.is_down = False

    visit.go("page=start")
    visit.app.locator("footer input").set_input_files(copy)
    expect(visit.app).to_contain_text("Added to what was here", timeout=PATIENCE)
