"""Under a pseudo-language, no view shows a word that the catalogues cannot reach."""

import html
import random
import re
import time
from collections import Counter
from importlib.resources import files

import pytest

import kit
from kit.views.app import PAGES, App
from kit.views.explorer.shell import TABS, Explorer
from tests.coach.games import CHOICE, blundered_game
from tests.pages import act, hosted, offered
from tests.words.pseudo import escaped_words

pytestmark = pytest.mark.usefixtures("pseudo_language")

# These lead away from the page, write to the user's folder, or take many seconds and are walked by name below.
AVOIDED = {
    "view",
    "tab",
    "language",
    "save",
    "overwrite",
    "coach_review",
    "coach_hint",
    "estimate",
    "play_both",
    "export",
}
TIMER = re.compile(r'data-act="([^"]*)" data-tick')


class Walker:
    def __init__(self, screen):
        self.screen, self.escaped, self.done = screen, set(), Counter()
        self.random, self.seen = random.Random(1), set()
        self.look()

    def look(self):
        # Most of a page is as it was, and reading it again would take most of the time.
        fresh = set(re.split("(?=<svg|<button|<p |<div)", self.screen.html)) - self.seen
        self.seen |= fresh
        self.escaped.update(*map(escaped_words, fresh))
        while self.screen.downloads:
            name, data = self.screen.downloads.popitem()
            self.escaped |= escaped_words(data.decode()) if name.endswith((".svg", ".html")) else set()

    def do(self, *actions):
        for action in actions:
            act(self.screen, action)
            self.look()
        return self

    def wait(self):
        """For jobs to end, and for bots to play."""
        for _ in range(6000):
            if not (timer := TIMER.search(self.screen.html)):
                break
            time.sleep(0.02)
            self.do(html.unescape(timer[1]))
        return self

    def report(self):
        """What the user typed, and the notation's own words, are quoted as they stand."""
        return "\n".join(sorted(text for text in self.escaped if escaped_words(re.sub("'[^']*'", "", text))))

    def choices(self):
        menus = re.findall(r'<select data-change="([^"]*)"(.*?)</select>', self.screen.html)
        picks = [(name, html.unescape(value)) for name, menu in menus for value in re.findall('value="([^"]*)"', menu)]
        return [each for each in (*offered(self.screen), *picks) if kind_of(each) not in AVOIDED]

    def roam(self, steps, home=()):
        """Press whatever kind of thing has been pressed least."""
        for _ in range(steps):
            choices = self.choices()
            self.random.shuffle(choices)
            action = min(choices, key=lambda each: self.done[kind_of(each)] + self.done[each], default=None)
            if action:
                self.done.update([kind_of(action), action])
                self.do(action).do(*filter(self.screen.offers, home))
        return self


def kind_of(action):
    return (action if isinstance(action, str) else action[0]).split()[0]


def exploring(game, **options):
    return Walker(hosted(lambda host: Explorer(host, game, **options)))


def test_text_that_escapes_is_found():
    assert escaped_words('<p title="Hint">Ｓａｆｅ A</p><code>ring4</code><b>3 cards</b>') == {"Hint", "3 cards"}


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.thorough
def test_each_page_of_the_app(page, monkeypatch):
    # A course is in its teacher's own words, which no catalogue holds.
    in_russian = files("kit.lessons.teaching").joinpath("example.ru.md").read_text("utf-8")
    monkeypatch.setattr("kit.views.lessons.courses_page.example_course", lambda: in_russian)
    way_in = "open_link guide=ships&page=guided" if page == "guided" else f"view {page}"
    assert Walker(hosted(App)).do(way_in).roam(60, [f"view {page}"][: page == "explorer"]).report() == ""


@pytest.mark.parametrize("tab", [tab.name for tab in TABS])
@pytest.mark.parametrize("table", ["example", "variants", "followed"])
@pytest.mark.thorough
def test_each_tab_of_the_explorer(tab, table):
    game = kit.example("game")
    if table == "variants":
        rules = kit.Rules(expansions="both", tolls=max, fares="half-up", ships_each=2, house_rules="wing-gaps-cost")
        game = kit.new_game(3, rules=rules, seed=4)
        for _ in range(20):
            game.play(kit.bot("greedy")(game.position.view(), random.Random(0)))
    else:
        game.go_to(24)
    if table == "followed":
        game = kit.follow(game.position.view().position)
    assert exploring(game).do(f"tab {tab}").roam(35, [f"tab {tab}"]).report() == ""


def test_every_step_of_a_whole_game_and_its_ending():
    walker = exploring(kit.example("game"))
    while walker.screen.offers("next_step"):
        walker.do("next_step")
    assert walker.do("tab turns", "tab file", "export html", "export svg").report() == ""


def test_a_hint_a_review_and_a_retried_mistake():
    assert exploring(kit.parse(CHOICE)).do("tab coach", "coach_hint").wait().report() == ""
    walker = (
        exploring(blundered_game())
        .do("tab coach", "coach_review")
        .wait()
        .do("coach_mistake 0", "coach_list", "coach_retry 0")
    )
    walker.do("figure blue A", "place mainland", "play").wait().do("coach_answer")
    assert walker.report() == ""


def test_a_bots_turn_and_a_hidden_hand():
    walker = exploring(kit.new_game(3, seed=2), bots={"blue": "hard", "white": "easy"}, hide_hands=True).wait()
    assert walker.do("hand_over black", "tab coach", "coach_hint").wait().do("hide_hands").report() == ""


def test_the_estimates():
    walker = exploring(kit.example("ships")).do("tab analysis").wait().do("choose 0", "choose 1")
    assert walker.do("question forecast").wait().roam(4).report() == ""


@pytest.mark.thorough
def test_the_labs_many_games():
    walker = Walker(hosted(App)).do("view lab", ("option tolls", "higher"), "play_both").wait()
    assert walker.report() == ""


@pytest.mark.parametrize(
    "text", ["path: rnig4", "players: blue\npath: ring4", "игроки синий", "path: ring4\nturns:\nA flag"]
)
def test_faults_in_typed_text(text):
    with pytest.raises(ValueError, match=r"[ａ-ｚ]{4}") as refusal:
        kit.parse(text)
    assert escaped_words(re.sub("'[^']*'", "", str(refusal.value))) == set()
