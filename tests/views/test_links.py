"""Addresses and links: what they carry, what they leave out, and what a bad one does."""

import base64
import html
import random
import re
import zlib

import pytest

import kit
from kit.rules.view import as_watched
from kit.storage.stores import MemoryStore
from kit.views import links
from kit.views.app import PAGES, App
from kit.views.sharing import link
from tests.pages import act, hosted, offered, words
from tests.random_play import random_game

SITE = "https://example.org/atlantis/"


def app(store=None, url=SITE, place="tab"):
    screen = hosted(lambda host: App(host, is_site=True), store, place, resumes=True)
    act(screen, ("visit", url))
    return screen


def address(screen):
    return f"{SITE}#{html.unescape(re.search('data-address=.([^>]*).>', screen.html)[1])}"


def shared(screen):
    return html.unescape(re.search('data-copy="([^"]*)"', screen.html)[1])


def notation(url):
    return links.notation_in(links.read_fragment(url.partition("#")[2]))


def on_board(screen):
    act(screen, "share", "share_part game")
    text = notation(shared(screen))
    act(screen, "share")
    return text


def fault(screen):
    found = re.search('ak-link-fault" role="alert"><span[^>]*>(.*?)</span>', screen.html)
    return html.unescape(found[1]) if found else ""


def packed(data):
    return f"{SITE}#game={base64.urlsafe_b64encode(zlib.compress(data)).decode()}&page=explorer"


def test_a_game_opens_at_its_turn_with_its_notes():
    game = kit.example("game")
    game.go_to(12)
    game.note = "Ход & #1"
    url = link(game, site=SITE)
    assert url.startswith(f"{SITE}#game=")
    assert on_board(app(url=url)) == str(game)
    assert kit.parse(notation(link(game.position, site=SITE))).position == game.position


def test_hidden_hands_leave_no_trace_of_draws_seed_or_notes():
    game = kit.example("game")
    game.go_to(12)
    game.note = "I hold a crown"
    text = notation(link(game, site=SITE, hide_hands=True))
    assert (kit.parse(text).seed, len(kit.parse(text).history)) == (0, 12)
    assert "I hold" not in text
    assert "draw ?" in text
    assert not re.search(r"draw[ ?]* [a-z]", text)
    alone = kit.parse(notation(link(game.position, site=SITE, hide_hands=True)))
    assert alone.position == as_watched(game.position, game.position.players)


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 103, 120], ids=[*"0123", "stalled after a draw", "stalled"])
def test_a_game_without_hands_shows_the_same_table_and_no_secret(seed):
    game = random_game(seed)
    for turn in len(game.history), len(game.history) // 2:
        game.go_to(turn)
        opened = kit.parse(notation(link(game, site=SITE, hide_hands=True)))
        assert opened.position.path == game.position.path.seen_from_above()
        assert (opened.position.turn, opened.position.scores()) == (game.position.turn, game.position.scores())
        assert len(opened.history) == turn and type(opened.history[-1].events[-1]) is type(game.history[-1].events[-1])
        for position in opened.start, *(node.position for node in opened.history):
            assert {*position.deck, *(card for seat in position.seats for card in seat.cards)} <= {"?"}


@pytest.mark.parametrize("name", PAGES)
def test_every_page_has_an_address_that_leads_back_to_it(name):
    store = MemoryStore()
    first = app(store, f"{SITE}#page={name}")
    again = app(store, address(first))
    assert address(first).endswith(f"page={name}")
    assert (address(again), fault(again)) == (address(first), "")


def test_a_lessons_step_has_an_address():
    lesson = kit.lesson("ships")
    act(lesson, [action for action in offered(lesson) if action.startswith("go ")][3])
    url = link(lesson, site=SITE)
    screen = app(url=url)
    assert address(screen) == url
    assert words(lesson).partition("Third question")[2] in words(screen) and "(done)" not in screen.html
    act(screen, ("visit", url.replace("step=", "step=no-")))
    assert "that the lesson does not have" in fault(screen)


def test_a_puzzle_is_the_same_for_everyone():
    url = link(kit.practice("price", difficulty="medium", seed=7, expansions="ships"), site=SITE)
    other = app(url=f"{SITE}#topic=pay&expansions=icarus&page=practice")
    act(other, ("visit", url))
    assert address(other) == url
    assert words(other) == words(app(url=url))


def test_a_link_sets_the_game_in_progress_aside_and_back_returns_to_it():
    store = MemoryStore()
    screen = app(store, link(kit.example("game"), site=SITE))
    assert "is kept" not in words(screen)
    act(screen, "tab turns")
    act(screen, (re.search("(note [^>]*?). data-live", screen.html)[1], "Mine"))
    mine, before = on_board(screen), address(screen)
    act(screen, ("visit", link(kit.example("icarus"), site=SITE)))
    assert "is kept" in words(screen)
    reloaded = app(store, address(screen))
    assert on_board(reloaded) == str(kit.example("icarus"))
    act(reloaded, ("visit", before))
    assert on_board(reloaded) == mine
    assert "use Share" in fault(app(url=before))


def test_a_link_cut_off_anywhere_is_noticed():
    screen = app()
    start = address(screen)
    for url in link(kit.example("ships"), site=SITE), f"{SITE}#topic=pay&difficulty=easy&seed=123&page=practice":
        for end in range(len(SITE) + 2, len(url), 7):
            act(screen, ("visit", url[:end]))
            assert (fault(screen), address(screen)) == (links.CUT_OFF, start), url[:end]
    act(screen, "dismiss_link")
    assert not fault(screen)


@pytest.mark.parametrize(
    ("url", "said"),
    [
        (packed(b" " * 30_000_000), "at most 60,000"),
        (f"{SITE}#game={'A' * 60_000}&page=explorer", "at most 60,000"),
        (packed(b"players: blue, red\npath: flag3 olive4").replace("=eJ", "=eJAAAA"), "cut off"),
        (f"{SITE}#game=é&page=explorer", "cut off"),
        (packed(b"players: <img src=x>\npath: flag1"), "Line 1"),
        (packed(b"\xff\xff\xff"), "in UTF-8"),
        (f"{SITE}#page=<img src=x>", "'<img src=x>', that is not here"),
        (f"{SITE}#seed=-1&page=practice", "The puzzle number must be"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_link_says_why_as_text_and_changes_nothing(url, said):
    screen = app()
    start = address(screen)
    act(screen, ("visit", url))
    assert said in fault(screen)
    assert "<img" not in screen.html
    assert address(screen) == start


def test_a_link_survives_a_messenger_and_may_name_a_language():
    url = link(kit.example("icarus"), site=SITE)
    for passed_on in url + ".", url.replace("&", "&amp;"), url.replace("=", "%3D"), url.replace("#", "#lang=ru&"):
        assert on_board(app(url=passed_on)) == str(kit.example("icarus"))


def test_share_leaves_hidden_hands_out_until_asked():
    screen = app(url=link(kit.example("game"), site=SITE))
    act(screen, "hide_hands", "share")
    assert kit.parse(notation(shared(screen))).position.has_unknowns
    assert "ak-qr" in screen.html
    act(screen, "share_part game")
    assert "can see every hand" in words(screen)
    assert 'aria-pressed="true">Hide hands' in app(url=shared(screen)).html


def test_share_in_the_app_drops_the_token_and_takes_a_site():
    screen = hosted(App, resumes=True)
    act(screen, ("visit", "http://127.0.0.1:8866/?token=secret#page=dispute"), "share")
    assert shared(screen) == "http://127.0.0.1:8866/#page=dispute"
    assert "only on this computer" in words(screen)
    act(screen, ("share_site", "example.org/atlantis/"))
    assert shared(screen) == f"{SITE}#page=dispute"


def test_what_makes_no_link_is_refused():
    game, letters = kit.example("ships"), random.Random(1)
    for site in "", "javascript:alert(1)", "ftp://example.org", "my site", None:
        with pytest.raises(ValueError, match="not the address of a site"):
            link(game, site=site)
    with pytest.raises(TypeError, match="Expected a game"):
        link("ships", site=SITE)
    with pytest.raises(ValueError, match="Leave out hide_hands"):
        link(kit.practice("price"), site=SITE, hide_hands=True)
    game.note = letters.randbytes(50_000).hex()
    with pytest.raises(ValueError, match="a file instead"):
        link(game, site=SITE)


@pytest.mark.parametrize("tail", [".", ").", "%20", "%C2%BB.", "%22", "%3E", "**", "%0D%0A", "%C2%A0", "…"])
def test_what_follows_a_link_in_a_message_is_left_out(tail):
    for fragment in ("step=tolls&page=base", "step%3dtolls%26page%3dbase"):
        assert links.read_fragment(fragment + tail) == {"step": "tolls", "page": "base"}
