"""Nothing is lost: to a click, a restart, a reload or another explorer."""

import re

import pytest

import kit
from kit.games import recovery
from kit.storage.stores import MemoryStore
from kit.views.app import App
from kit.views.dispute import Dispute
from kit.views.explorer.shell import Explorer
from kit.views.explorer.sitting import Sitting
from tests.pages import act, hosted, offered, words

SHIPS_TURN = ("figure blue B", "place 18", "play")


@pytest.fixture
def store():
    return MemoryStore()


def explorer(game, store=None, place="", **options):
    return hosted(lambda host: Explorer(host, game, **options), store, place)


def app(store, tab="one"):
    return hosted(App, store, tab, resumes=True)


def played(seed, turns):
    game = kit.new_game(seed=seed)
    for _ in range(turns):
        game.play(game.position.moves()[0])
    return game


def work_on(game, store, place=""):
    page = explorer(game, store, place)
    move = game.position.moves()[0]
    act(page, f"figure {game.position.turn} {move.figure}", f"place {move.destination}", "play")
    return page


def test_a_game_and_an_edited_table_outlive_their_explorer(store):
    game = kit.example("ships")
    page = explorer(game, store)
    act(page, "next_turn", "first")
    assert not recovery.copies(store), "looking through a game leaves nothing behind"
    game.play("B olive")
    game.note = "Safer."
    record = str(game)
    act(page, "tab edit", "tile crown7", "tile crown6")
    for label, expected in (("1 turn", record), ("0 turns", str(game))):
        later = explorer(kit.new_game(), store)
        act(later, "tab file")
        act(
            later,
            re.search(rf'"(recover \w+)"><b>The Ships example</b><small>[^<]*</small><small>{label}', later.html)[1],
        )
        assert str(later.page.game) == expected
    assert len(recovery.copies(store)) == 2


def test_forty_explorers_of_one_game_keep_one_copy(store):
    game = kit.new_game(seed=1)
    pages = [explorer(game, store) for _ in range(40)]
    for _ in range(3):
        game.play(game.position.moves()[0])
    assert [str(kit.parse(copy.text)) for copy in recovery.copies(store)] == [str(pages[0].page.game)]


def test_many_runs_of_one_cell_crowd_out_only_their_own_shortest_games(store, monkeypatch):
    monkeypatch.setattr(recovery, "MOST_COPIES", 5)
    monkeypatch.setattr(recovery, "ALWAYS_KEPT", 1)
    store.write("recovery/mine.atlantis", b"mine")
    kept = {str(work_on(played(seed, turns), store).page.game) for seed, turns in ((2, 0), (3, 0), (1, 6))}
    for run in range(10):
        page = explorer(kit.new_game(seed=1), store)
        act(page, "tab turns", ("note 0", f"run {run}"))
    assert kept | {str(page.page.game)} < {str(kit.parse(copy.text)) for copy in recovery.copies(store)}
    assert len(recovery.copies(store)) == 5 and store.read("recovery/mine.atlantis")


def test_many_short_deals_push_out_neither_a_long_game_nor_a_typed_table(store):
    long_game, table = played(1, 12), explorer(kit.example("ships"), store)
    explorer(long_game, store).page.game.note = "Friday."
    act(table, "tab edit", "tile crown7")
    for seed in range(2, 36):
        game = kit.new_game(seed=seed)
        sitting = Sitting(game.tree)
        game.play(game.position.moves()[0])
        sitting.keep_copy(store)
    kept = [copy.text.partition("\n")[2] for copy in recovery.copies(store)]
    assert len(kept) == 30 and {str(long_game), str(table.page.game), str(game)} < set(kept)


def test_one_list_tells_the_games_apart_and_names_each_once(store):
    work_on(played(1, 2), store)
    page = explorer(kit.new_game(seed=2), store, bots={"white": "easy"})
    page.page.game.note = "Worked on."
    page.page.session.open(Sitting(kit.example("ships").tree))
    act(page, "tab file")
    listed = words(page).partition("Your games")[2]
    assert re.match(
        r" Base game, 2 players \d.* 0 turns · Blue 4, White \(bot\) 5 Base game, 2 players, deal 1 ", listed
    )
    assert [action.split()[0] for action in offered(page) if action.startswith(("earlier", "recover"))] == [
        "earlier",
        "recover",
    ]


def test_a_copy_from_release_1_is_recovered(store):
    store.write("recovery/0123456789ab.atlantis", f"# A recovery copy of: Old: 2 turns\n{played(1, 2)}".encode())
    page = explorer(kit.new_game(), store)
    act(page, "tab file", f"recover {recovery.copies(store)[0].key}")
    assert str(page.page.game) == str(played(1, 2))


def test_play_goes_on_where_no_copy_can_be_kept(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ATLANTIS_HOME", str(tmp_path / "file"))
    page = kit.explore(kit.example("ships"))
    page.game.play("B olive")
    assert "No recovery copy could be kept" in words(page)


def test_a_cell_that_is_run_again_offers_its_own_interrupted_game(store):
    record = str(work_on(kit.new_game(seed=1), store, "cell 1").page.game)
    assert "resume" not in offered(explorer(kit.new_game(), store, "cell 2"))
    explorer(kit.new_game(), store, "cell 1").page.game.note = "A later cell changes the game."
    again = explorer(kit.new_game(), store, "cell 1")
    assert "A game was interrupted here. Base game, 2 players, deal 1: 1 turn." in words(again)
    act(again, "resume")
    assert str(again.page.game) == record and "resume" not in offered(again)


def test_an_offer_that_is_declined_is_not_made_again(store):
    work_on(kit.new_game(seed=1), store)
    act(explorer(kit.new_game(seed=1), store), "dismiss")
    assert "resume" not in offered(explorer(kit.new_game(seed=1), store))
    assert len(recovery.copies(store)) == 1


def test_the_app_comes_back_as_it_was_left(store):
    page = app(store)
    act(page, "view dispute", "mover red", "shore 0 near 4", "shore 0 far 6", "ship 0 blue", "way 0 toll")
    act(page, "view explorer")
    act(page, "tab start", "players 3", ("new_seat black", "hard"), ("seed", "1"), "deal hidden")
    act(page, "tab turns", ("note 0", "Half a wor"))
    again = app(store)
    assert again.html == page.html
    for action in ("tab start", "view dispute"):
        act(page, action)
        act(again, action)
    assert again.html == page.html and "Red pays 4 to the bank" in words(again)


def test_two_tabs_of_the_app_each_come_back_to_their_own_game(store):
    first = app(store, "one")
    act(first, "view explorer", "tab start", "example tolls")
    second = app(store, "two")
    assert second.html == first.html
    act(second, "tab start", "example end")
    assert app(store, "one").html == first.html != second.html == app(store, "two").html


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"version": 1, "games": [{"game": "path:"}], "gaps": 3, "page": []}'])
def test_a_damaged_bookmark_opens_the_page_afresh(store, damage):
    act(app(store), "view dispute", "shore 0 near 4", "view explorer", "next_turn")
    for page in ("app", "dispute", "explorer"):
        store.write(store.entries(f"bookmarks/{page}")[0].name, damage)
    page = app(store)
    act(page, "view explorer")
    assert "Blue is to play" in words(page) or "Blue to play" in words(page)


def test_turns_taken_back_are_put_back_with_their_notes():
    game = played(1, 3)
    game.note = "Mine."
    record, page = str(game), explorer(game)
    act(page, "take_back", "take_back", "first")
    assert len(game.tree.line()) == 2
    act(page, "restore")
    assert str(game) == record and "restore" not in offered(page)


def test_dealing_the_unknown_cards_can_be_undone():
    game = kit.parse("players: blue, red\npath: flag3/? ~ olive4\nblue cards: 3 ?")
    start, page = game.start, explorer(game)
    act(page, "deal_unknown")
    assert not game.position.has_unknowns
    act(page, "restore")
    assert game.position == start


def test_editing_and_playing_from_an_earlier_turn_say_where_the_old_game_is():
    page = explorer(kit.example("ships"))
    act(page, *SHIPS_TURN)
    assert "The old line is kept in the Turns tab." in words(page)
    act(page, "tab edit")
    assert "Editing starts a new game" in words(page)
    act(page, "tile crown7")
    assert "The old one is under File ▸ Your games." in words(page)
    act(page, "tab file", "earlier 0")
    assert len(page.page.game.variations()) == 2


@pytest.mark.parametrize("removal", ["clear", "remove 0"])
def test_what_is_removed_from_a_dispute_can_be_put_back(removal):
    page = hosted(Dispute)
    act(page, "shore 0 near 4", "shore 0 far 6", "bridge 1")
    before = page.html
    act(page, removal, "put_back")
    assert page.html == before
