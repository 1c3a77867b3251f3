"""What the site of version 0.2 left with its users: links, a browser's database, and a downloaded copy."""

import json
from pathlib import Path

import pytest

import kit
from kit.storage.progress import UNAIDED, Progress
from tests.pages import words
from tests.site.test_tab import Visit, saved

SAMPLES = Path(__file__).parents[1] / "formats"
LINKS = json.loads((SAMPLES / "site-links-1.json").read_text("utf-8"))
HOME = "https://example.org/"


def shown_game(visit):
    return visit.tab.open().page.shared_game().game


def has_the_work(visit):
    assert saved(visit.rows) == {"files/game.atlantis": str(kit.example("icarus"))}
    assert Progress(visit.tab.store, "base").record[:2] == ("next-tile", {"race": UNAIDED})
    assert len(visit.tab.store.entries("recovery")) == 1


@pytest.mark.parametrize("name", ["a step", "a puzzle", "the page for disputes"])
def test_a_link_to_a_place_leads_there(name):
    visit = Visit({})
    visit.act("visit", LINKS[name])
    assert "ak-link-fault" not in visit.tab.open().html
    assert f'data-address="{LINKS[name].partition("#")[2].replace("&", "&amp;")}"' in visit.tab.open().html


@pytest.mark.parametrize(("name", "turns"), [("game", 1), ("position", 0), ("watched", 1)])
def test_a_link_to_a_game_opens_it(name, turns):
    visit = Visit({})
    visit.act("visit", LINKS[name])
    game = shown_game(visit)
    assert (len(game.history), game.position.turn, game.position.player("blue").figures[0]) == (turns, "white", 17)


def test_a_link_to_the_lab_holds_its_experiment():
    visit = Visit({})
    visit.act("visit", LINKS["the lab"])
    assert shown_game(visit).position.rules.tolls == kit.Rules(tolls="higher").tolls


def test_a_browsers_database_opens_whole():
    rows = json.loads((SAMPLES / "site-storage-1.json").read_text("utf-8"))
    visit = Visit({name: (name, text.encode(), written) for name, text, written in rows})
    has_the_work(visit)
    assert "Red pays 2 to White and 6 to the bank" in visit.act("visit", f"{HOME}#page=dispute")
    visit.act("visit", f"{HOME}#page=explorer")
    assert shown_game(visit).position.player("blue").figures[0] == 17
    visit.act("visit", f"{HOME}#page=lab")
    assert shown_game(visit).position.rules.tolls == kit.Rules(tolls="higher").tolls
    visit.act("visit", f"{HOME}#page=practice")
    assert "topic=paying&amp;difficulty=hard&amp;seed=12" in visit.tab.open().html


def test_a_downloaded_copy_is_taken_in():
    visit = Visit({})
    visit.act("take_back_up", "atlantis.zip", (SAMPLES / "site-copy-1.zip").read_bytes())
    assert "Added to what was here" in words(visit.tab.open())
    has_the_work(visit)
