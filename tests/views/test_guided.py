"""A guided game on the page: from the start page or a lesson, through the game, and on into a full one."""

import re

import pytest

import kit
from kit.lessons.guided import GUIDES
from kit.storage.stores import MemoryStore
from kit.views.app import App
from tests.pages import act, hosted, offered, words

HOME = "https://example.org/"


@pytest.fixture(autouse=True)
def no_engine(monkeypatch):
    monkeypatch.setattr("kit.hosts.jobs._warm_up", lambda: None)


def coach(screen):
    return re.sub("<[^>]*>", "", re.search('class="ak-guide-words">(.*?)</span><button', screen.html)[1])


def explorer(screen):
    return next(each for each in screen.page.handlers() if hasattr(each, "session") and hasattr(each, "tabs"))


def take_a_turn(screen):
    """Gives what the coach said before the move was chosen, and after."""
    moves, said = explorer(screen).game.position.moves(), [coach(screen)]
    if moves:
        act(screen, f"figure blue {moves[0].figure}", f"place {moves[0].destination}")
        said.append(coach(screen))
    act(screen, "play" if moves else "pass")
    for _ in range(20):
        session = explorer(screen).session
        if not (session.bot_to_play or session.mid_turn):
            return said
        act(screen, "whole_turn" if session.mid_turn else "bot_tick")
    raise AssertionError("The opponents never finished.")


def opened(name, store=None):
    app = hosted(App, store, resumes=True)
    act(app, "view start", f"open_link guide={name}&page=guided")
    return app


@pytest.mark.parametrize("name", GUIDES)
def test_a_guided_game_is_played_from_the_start_page_and_leads_into_a_full_one(name):
    app, said = opened(name), set()
    for _ in range(30):
        if "guide_again" not in offered(app):
            said.update(take_a_turn(app))
    assert explorer(app).game.position.is_over
    assert len([each for each in said if each.endswith(".")]) == len(GUIDES[name].tips) + 1
    act(app, "another_game")
    game = explorer(app).game
    assert (app.page.address()["page"], len(game.start.path), game.tree.bots) == ("explorer", 53, {"white": "easy"})
    assert set(game.start.rules.expansions) == {name} - {"base"}
    act(app, ("visit", f"{HOME}#guide={name}&page=guided"), "guide_again")
    assert explorer(app).game.history == []


def test_the_coach_follows_a_take_back_a_reload_and_a_change_of_language():
    app = opened("ships", store := MemoryStore())
    first = take_a_turn(app)[0]
    assert re.fullmatch(r"White.*s ship is in the gap at 6: ride it for 2, or pay the bank 4\.", first)
    second = coach(app)
    app = hosted(App, store, resumes=True)
    assert coach(app) == second != first
    act(app, ("language", "ru"))
    assert "корабль" in coach(app)
    act(app, ("language", "en"), "take_back")
    assert coach(app) == first


def test_a_guided_game_takes_the_place_of_no_game_of_the_users():
    app = hosted(App, store := MemoryStore(), resumes=True)
    act(app, "view explorer", "figure blue A", "place 17", "play")
    own = str(explorer(app).game)
    act(app, ("visit", f"{HOME}#guide=icarus&page=guided"))
    take_a_turn(app)
    act(app := hosted(App, store, "another tab", resumes=True), "view explorer")
    assert str(explorer(app).game) == own

    act(app, ("visit", f"{HOME}#guide=icarus&page=guided"), "tab analysis")
    assert (app.page.address()["page"], len(explorer(app).game.history)) == ("explorer", 2)
    assert own in [each.text for each in explorer(app).session.earlier]


def test_share_gives_the_guided_game_and_skip_gives_a_full_one():
    app = opened("icarus")
    act(app, ("visit", f"{HOME}#guide=icarus&page=guided"), "share")
    assert f"{HOME}#guide=icarus&amp;page=guided" in app.html
    act(app, "another_game")
    assert len(explorer(app).game.start.path) == 53


@pytest.mark.parametrize(
    ("fragment", "says"), [("guide=chess&page=guided", "'chess'"), ("expansions=chess&page=play", "not an expansion")]
)
def test_a_link_to_no_game_says_so(fragment, says):
    app = hosted(App)
    act(app, ("visit", f"{HOME}#{fragment}"))
    assert says in words(app)
    assert app.page.address() == {"page": "start"}


def test_a_notebooks_lesson_opens_its_games_and_comes_back():
    lesson = kit.lesson("ships")
    act(lesson, "go fare-in-full", "next end", "open_link guide=ships&page=guided")
    take_a_turn(lesson.screen)
    act(lesson, "show lesson", "open_link expansions=ships&page=play")
    assert len(explorer(lesson.screen).game.start.path) == 53
    act(lesson, "show lesson", "open_link guide=ships&page=guided")
    assert len(explorer(lesson.screen).game.history) == 3
