"""The app's switch of language, and links that name one."""

import pytest

import kit
from kit.storage.stores import MemoryStore
from kit.views.app import App
from tests.pages import act, hosted, offered, words


def app_on(store, place="tab"):
    return hosted(App, store, place, resumes=True)


@pytest.mark.parametrize(
    "actions",
    [
        ("view ships", "go several"),
        ("view practice",),
        ("view explorer", "figure blue A", "place 17", "play", "previous_step", "tab turns"),
        ("view dispute", "mover white"),
        ("view lab",),
    ],
    ids=lambda actions: actions[0],
)
def test_the_switch_keeps_the_place(actions):
    app = app_on(MemoryStore())
    act(app, *actions)
    english, choices, address = words(app), offered(app), app.page.address()
    act(app, ("language", "ru"))
    assert "Меню" in words(app)
    assert (offered(app), app.page.address()) == (choices, address)
    act(app, ("language", "en"))
    assert words(app) == english


def test_a_game_that_could_not_be_kept_outlasts_the_switch():
    class Full(MemoryStore):
        def write(self, name, data):
            raise OSError("The disk is full.")

    app = app_on(Full())
    act(app, "view explorer", "figure blue A", "place 17", "play", ("language", "ru"))
    assert "Синий разыгрывает кольцо" in words(app)


def test_the_choice_is_kept_for_the_learner():
    store = MemoryStore()
    act(app_on(store), ("language", "ru"))
    kit.set_language("en")
    assert "Language" in app_on(MemoryStore()).html
    assert "Язык" in app_on(store, "another tab").html


def test_a_link_names_the_language():
    app = app_on(MemoryStore())
    act(app, ("visit", "https://example.org/#lang=ru&page=icarus"))
    assert ("Меню" in words(app), app.page.address()["page"]) == (True, "icarus")
    act(app, ("visit", "https://example.org/#lang=en"))
    assert ("Menu" in words(app), app.page.address()["page"]) == (True, "icarus")


def test_a_link_in_an_unknown_language_says_so_and_still_leads_to_its_page():
    app = app_on(MemoryStore())
    act(app, ("visit", "https://example.org/#lang=%3Cb%3Etlh&page=dispute"))
    assert "does not speak '<b>tlh'. It has English and Русский." in words(app)
    assert app.page.address()["page"] == "dispute"
