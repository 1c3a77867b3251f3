"""Every way out of the kit follows the game's hidden hands: two games that differ only in them give the same."""

import copy
import json
import pickle
import re
from pathlib import Path

import pytest

import kit
from kit.storage.stores import MemoryStore
from kit.views.explorer.shell import Explorer
from tests.pages import act, hosted, offered, words
from tests.views.test_links import SITE, app, notation, shared

FORMATS = Path(__file__).parents[1] / "formats"
RELEASED = json.loads((FORMATS / "hidden-hands-0.2.json").read_text(encoding="utf-8"))
TABLE = """
seed: {}
players: blue, white
path: flag1 olive2 ~ ring3/{} crown4 helmet5
blue cards: flag olive
white cards: {}
turns:
A flag, draw ring
"""
SECRETS = (482913, "flag2", "crown crown olive"), (771204, "statue6", "helmet ring statue")
HIDING = {
    "shared screen": {"hide_hands": True},
    "bot": {"bots": {"white": "easy"}},
    "own bot": {"bots": {"white": print}},
}


def exported(thing, path, **options):
    kit.export(thing, path, **options)
    return path.read_bytes()


def reopened(game, path):
    game.save(path, overwrite=True)
    return kit.load(path)


WAYS = {
    "repr": lambda game, _: (repr(game), game._repr_html_()),
    "explorer": lambda game, _: words(kit.explore(game)),
    "link": lambda game, _: (kit.link(game, site=SITE), kit.link(kit.explore(game), site=SITE)),
    "svg": lambda game, folder: exported(game, folder / "a.svg"),
    "html": lambda game, folder: exported(game, folder / "a.html"),
    "file": lambda game, folder: words(kit.explore(reopened(game, folder / "a.atlantis"))),
    "copies": lambda game, _: [
        each._repr_html_() for each in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game), kit.Game(game))
    ],
    "followed": lambda game, _: kit.follow(game)._repr_html_(),
    "plan": lambda game, _: str(kit.cheapest_crossing(game, "A")),
    "history": lambda game, _: kit.cost_history(game).position,
    "drawing": lambda game, _: kit.draw(game).position,
    "lab": lambda game, _: kit.what_if(game).position,
}


@pytest.mark.parametrize("hiding", HIDING)
@pytest.mark.parametrize("way", WAYS)
def test_a_hidden_hand_does_not_get_out(way, hiding, tmp_path):
    games = [kit.parse(TABLE.format(*secret)) for secret in SECRETS]
    assert WAYS[way](games[0], tmp_path) != WAYS[way](games[1], tmp_path)
    for game in games:
        kit.explore(game, **HIDING[hiding])
    assert WAYS[way](games[0], tmp_path) == WAYS[way](games[1], tmp_path)


def test_the_user_can_say_otherwise(tmp_path):
    game, open_game = (kit.parse(TABLE.format(*SECRETS[0])) for _ in range(2))
    kit.explore(game, hide_hands=True)
    assert exported(game, tmp_path / "a.svg", hide_hands=False) == exported(open_game, tmp_path / "a.svg")
    assert notation(kit.link(game, site=SITE, hide_hands=False)) == str(game)
    with pytest.raises(ValueError, match=r"White's hand, which the game hides.*pass game\.position"):
        kit.move_table(game)
    assert len(kit.move_table(game.position))
    kit.explore(game, hide_hands=False)
    assert str(game) == str(open_game)


def test_a_new_table_does_not_show_the_hidden_games_seed():
    page = hosted(lambda host: Explorer(host, kit.new_game(seed=482913), hide_hands=True))
    act(page, "tab edit", "new_table", "tab file")
    act(page, "tab edit")
    assert "482913" not in page.html


def test_without_hands_leaves_out_the_senders_own_and_the_friend_only_watches():
    sender = app()
    game = kit.parse("white bot: easy" + TABLE.format(*SECRETS[0]))
    act(sender, ("visit", kit.link(game, site=SITE, hide_hands=False)), "share")
    sent = kit.parse(notation(shared(sender)))
    assert {card for seat in sent.start.seats for card in seat.cards} == {"?"}
    store = MemoryStore()
    for friend in app(store, shared(sender)), app(store, f"{SITE}#page=explorer"):
        assert "sent without the hands" in words(friend) and not re.search(r"(deal|seed) 0", words(friend))
    act(friend, "stop_watching")
    assert "Choose the figure that White moved" in words(friend)


def test_leave_to_share_every_hand_is_not_carried_to_another_game():
    screen = app(url=kit.link(kit.example("ships"), site=SITE))
    act(screen, "share", "share_part game", ("visit", RELEASED["links"]["whole"]))
    assert "share_close" not in offered(screen) or kit.parse(notation(shared(screen))).position.has_unknowns


@pytest.mark.parametrize("sample", ["version-2-hidden", "version-3-waiting"])
def test_turns_that_no_longer_fit_do_not_name_hidden_cards(sample, tmp_path):
    game = kit.load(FORMATS / f"{sample}.atlantis")
    assert str(game) == (FORMATS / f"{sample}.atlantis").read_text(encoding="utf-8")
    page = hosted(lambda host: Explorer(host, game))
    shown = page.html
    act(page, "tab turns")
    assert "B helmet" in words(page) and "draw crown" in str(game)
    assert not re.search("draw (helmet|crown)", shown + page.html + exported(game, tmp_path / "a.html").decode())


def test_a_game_that_stalled_is_read_back_as_over():
    text = (FORMATS / "version-3-stalled.atlantis").read_text(encoding="utf-8")
    assert kit.parse(text).position.is_over and str(kit.parse(text)) == text
    assert not kit.parse(text.replace("stalled: ", "")).position.is_over


def test_what_version_0_2_kept_hidden_opens_hidden():
    store = MemoryStore()
    for name, text in RELEASED["store"].items():
        store.write(name, text.encode())
    resumed = hosted(lambda host: Explorer(host, kit.example("ships")), store, "one", resumes=True)
    listing = hosted(lambda host: Explorer(host, kit.example("ships")), store, "two")
    act(listing, "tab file")
    assert "2 turns" in words(listing) and "482913" not in listing.html + resumed.html
    act(listing, next(action for action in offered(listing) if action.startswith("recover")))
    assert resumed.page.session.hidden == listing.page.session.hidden == {"blue", "white"}
    assert kit.parse(notation(RELEASED["links"]["whole"])).tree.hidden == {"blue", "white"}
    assert "sent without the hands" in words(app(url=RELEASED["links"]["without hands"]))


def test_what_is_kept_of_an_explorer_hides_the_hand_that_is_being_looked_at(tmp_path):
    pages = [kit.explore(kit.parse(TABLE.format(*secret)), hide_hands=True) for secret in SECRETS]
    for page in pages:
        act(page, "hand_over white")
    assert words(pages[0]) != words(pages[1]) and pages[0].page.still() == pages[1].page.still()
    assert exported(pages[0], tmp_path / "a.svg") == exported(pages[1], tmp_path / "a.svg")


@pytest.mark.parametrize(
    "change", [lambda text: text.replace(" ", "\xa0"), lambda text: re.sub("(?m)^", "> ", text), repr, str.upper]
)
def test_a_pasted_game_is_as_hidden_as_it_was(change):
    game = kit.parse("# The hands are hidden." + TABLE.format(*SECRETS[0]))
    assert kit.parse(change(str(game))).tree.hide_hands
    assert not kit.parse(TABLE.format(*SECRETS[0]) + "note: The hands are hidden.").tree.hide_hands
