"""A hidden hand stays hidden: two games that differ only in it look alike, whatever is clicked."""

import time
from random import Random

import pytest

import kit
from kit.analysis import forecast, worths
from kit.games import recovery
from kit.hosts.local import LocalHost
from kit.storage.stores import MemoryStore
from kit.views.explorer.shell import Explorer
from tests.pages import act, hosted, offered, words

TABLE = """
expansions: ships
players: blue, white
path: flag1 olive2 ~ ring3/{} crown4 helmet5
blue figures: atlantis, mainland, mainland
blue cards: flag olive statue
blue tiles: flag4
white cards: ring flag {}
white tiles: ring5
turns:
A flag, draw ring ring ring
A flag ring, pay ring5, draw {}
"""
SECRETS = ("flag2", "crown crown", "olive"), ("flag2", "helmet statue", "amphora")


@pytest.fixture(autouse=True)
def jobs_end_at_once(monkeypatch):
    """Or else one page could show an estimate while its twin still waits."""
    start = LocalHost.start

    def finished(host, work):
        job = start(host, work)
        while not job.poll():
            time.sleep(0.005)
        return job

    monkeypatch.setattr(LocalHost, "start", finished)
    monkeypatch.setattr(LocalHost, "is_warm", True)
    monkeypatch.setattr(forecast, "GAMES", 60)
    monkeypatch.setattr(worths, "GAMES", 30)


def twins(*last_turns):
    games = [kit.parse(TABLE.format(*secret) + "\n".join(last_turns)) for secret in SECRETS]
    return [hosted(lambda host, game=game: Explorer(host, game, hide_hands=True)) for game in games]


@pytest.mark.parametrize("ending", ["", "A statue, pay flag4, draw flag flag flag flag"], ids=["going on", "over"])
@pytest.mark.parametrize("seed", range(2))
def test_only_its_owners_confirmation_shows_a_hand(seed, ending):
    rng, (one, other) = Random(seed), twins(ending)
    # These unhide it on purpose, hold the whole game, leave it, take long, or draw from the different decks.
    aside = ("hand_over white", "show_hands", "download", "save", "deal", "example", "coach_hint", "coach_review")
    aside += ("play", "pass", "buy", "carry_out", "export png", "new_table")
    for _ in range(150):
        kinds = {}
        for action in offered(one):
            if not action.startswith(aside):
                kinds.setdefault(action.split()[0], []).append(action)
        action = rng.choice(kinds[rng.choice([*kinds, *["tab"] * 3])])
        act(one, action)
        act(other, action)
        assert one.html == other.html, action
        assert one.downloads == other.downloads and one.page.still() == other.page.still()


def test_the_two_games_do_differ_to_the_hands_owner():
    one, other = twins()
    for page in (one, other):
        act(page, "previous_turn", "hand_over white")
    assert one.html != other.html


@pytest.mark.parametrize("kind", ["svg", "png", "html"])
def test_an_export_hides_even_the_hand_that_is_being_looked_at(kind):
    pages = twins()
    for page in pages:
        act(page, "previous_turn", "hand_over white", "tab file", f"export {kind}")
    assert pages[0].downloads == pages[1].downloads != {}


def test_a_hand_stays_shown_through_a_purchase_and_no_further():
    page, _ = twins()
    act(page, "hand_over blue", "buying", "sell flag4", "buy flag4")
    assert page.page.session.hidden == {"white"}
    act(page, "previous_step")
    assert page.page.session.hidden == {"blue", "white"}


def test_unhiding_asks_first():
    page, _ = twins()
    act(page, "hide_hands")
    assert "Show every hand" in words(page) and page.page.session.hidden
    act(page, "hide_hands")
    assert "show_hands" not in offered(page) and page.page.session.hidden
    act(page, "hide_hands", "show_hands")
    assert not page.page.session.hidden


def test_a_new_game_asks_only_where_several_people_play():
    page = hosted(lambda host: Explorer(host, kit.example("ships")))
    act(page, "tab start", "deal hidden")
    assert page.page.session.hidden == {"blue", "white"}
    act(page, "tab start", ("new_seat white", "easy"))
    assert "deal hidden" not in offered(page)


@pytest.mark.parametrize(
    ("options", "hidden"),
    [
        ({"hide_hands": True}, {"blue", "white"}),
        ({"bots": {"white": "easy"}}, {"white"}),
        ({"bots": {"white": lambda view, rng: "pass"}}, {"blue", "white"}),
    ],
)
def test_a_game_that_is_recovered_or_uploaded_is_as_secret_as_it_was(options, hidden):
    store, game = MemoryStore(), kit.new_game(seed=1)
    page = hosted(lambda host: Explorer(host, game, **options), store)
    game.note = "Worked on."
    act(page, "tab file", "download")
    for opening in (
        f"recover {recovery.copies(store)[0].key}",
        ("upload", "game.atlantis", page.downloads["game.atlantis"]),
    ):
        later = hosted(lambda host: Explorer(host, kit.example("ships")), store)
        act(later, "tab file", opening)
        assert later.page.session.hidden == hidden
