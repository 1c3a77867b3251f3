"""The Analyse, Edit and File tabs, without a browser."""

import html
import random
import re

import pytest

import kit
from tests.analysis.positions import recorded
from tests.pages import act, offered, words


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def explorer(game, *actions):
    page = kit.explore(game)
    act(page, *actions)
    return page


def listed_rows(page):
    return [int(index) for index in re.findall(r'<tr tabindex="0" data-act="choose (\d+)"', page.screen.html)]


def text_box(page):
    return html.unescape(re.search(r"<textarea[^>]*>\n(.*?)</textarea>", page.screen.html, re.DOTALL)[1])


def test_a_gap_on_the_heat_map_chooses_its_row_and_can_be_played():
    game = kit.example("tolls")
    page = explorer(game, "tab analysis")
    assert 'data-act="choose 0" aria-label="The gap at 12–13"' in page.screen.html
    act(page, "choose 0")
    assert "the bridge at 12–13 saves Blue 9" in words(page)
    act(page, "carry_out")
    assert game.position.player("blue").bridge == 12


def test_moves_sort_both_ways_and_a_chosen_one_is_only_previewed():
    game = recorded()
    game.go_to(20)
    before, table = game.position, kit.move_table(game)
    page = explorer(game, "tab analysis", "question moves", "sort 2")
    assert table["paid"][listed_rows(page)].tolist() == sorted(table["paid"]) and table["paid"].nunique() > 1
    act(page, "sort 2")
    assert table["paid"][listed_rows(page)].is_monotonic_decreasing
    act(page, "choose 1")
    assert game.position is before and f"“{table['move'][1]}” goes to" in words(page) and ">takes<" in page.screen.html
    act(page, "carry_out")
    assert game.history[-1].text.startswith(table["move"][1])


def test_reach_and_alternatives_follow_the_board():
    page = explorer(kit.example("ships"), "tab analysis", "question reach", "which_figure A blue")
    assert "Blue's A can get as far as space 17" in words(page)
    act(page, "question routes", "route_to 17")
    assert "to space 17 costs 4 as things stand; 2 spending bridge" in words(page) and "ride White at 9" in words(page)


@pytest.mark.parametrize("question", ["pieces", "moves", "reach", "routes"])
def test_nothing_hidden_shows(question):
    def pages(secret):
        text = f"players: blue, red\npath: flag3 ~ ring5/{secret}{len(secret) - 3} olive1 crown2 statue4\n"
        text += f"blue cards: olive\nblue tiles: flag4\nred cards: {secret}"
        page = explorer(kit.parse(text), "hide_hands", "tab analysis", f"question {question}")
        shown = [page.screen.html]
        if question in ("moves", "reach"):
            assert "which are hidden" in words(page) and not listed_rows(page)
            act(page, "hand_over blue")
        for action in ("choose 0", ("asker", "red"), "tab edit", "tab file"):
            act(page, action)
            shown.append(page.screen.html)
        return shown

    assert pages("crown") == pages("statue")


def test_a_bots_hand_stays_secret_but_a_new_table_can_be_entered():
    page = kit.explore(kit.new_game(seed=1), bots={"blue": "easy"})
    act(page, "tab analysis", "choose 0")
    assert "carry_out" not in offered(page)
    act(page, "question moves")
    assert "which are hidden" in words(page) and "hand_over blue" not in offered(page)
    act(page, "tab edit")
    assert "<textarea" not in page.screen.html
    act(page, "new_table")
    assert "cards" not in text_box(page) and "undo_edit" not in offered(page)


def clicks_for(position):
    """What a user at the table does, seeing only the first player's cards, and no covered tile."""
    yield from ("tab edit", "new_table")
    yield from (f"playing {colour}" for colour in position.players[2:])
    yield from (f"table_rule {name}" for name in position.rules.expansions)
    yield from (f"to_play {position.turn}", "mode path")
    stacked = False
    for stack in position.path.stacks:
        if stack and (len(stack) > 1) != stacked:
            stacked = not stacked
            yield "layer stacked"
        yield f"tile {stack[0]}" if stack else "water"
    yield "mode figures"
    yield from (f"drop {place}" for seat in position.seats for place in seat.figures)
    for seat in position.seats:
        for piece in ("bridge", "ship")[: 1 + position.rules.ships]:
            if seat.berths(piece)[0] != "in hand":
                yield from (f"hold {seat.colour} {piece}", f"drop {seat.berths(piece)[0]}")
    yield "mode hands"
    yield from (f"add_card {card}" for card in position.seats[0].cards)
    for seat in position.seats:
        if seat is not position.seats[0]:
            yield from (f"hold {seat.colour}", ("unknown_cards", str(len(seat.cards))))
        yield from (f"tile {tile}" for tile in seat.tiles)


@pytest.mark.parametrize(("name", "turn"), [("2p-base", 20), ("3p-ships", 30), ("4p-icarus-ships", 30)])
def test_a_mid_game_table_takes_at_most_150_clicks(name, turn):
    real = recorded(name)
    real.go_to(turn)
    table, clicks = real.position.view("blue").position, list(clicks_for(real.position))
    entered = explorer(kit.new_game(seed=1), *clicks).game.position
    assert (entered.path, entered.seats, entered.turn) == (table.path, table.seats, table.turn)
    # A choice from a list takes two clicks.
    count = len(clicks) + sum(isinstance(click, tuple) for click in clicks)
    print(name, count)
    assert count <= 150


def test_the_text_and_the_board_follow_each_other():
    game = kit.example("tolls")
    page = explorer(game, "tab edit", "cursor 4", "item ring", "value 6", "layer beneath", "nudge -1", "tile flag2")
    assert "olive3 ring6/flag2" in " ".join(text_box(page).split())
    act(page, ("text", text_box(page).replace("ring6/flag2", "Blue 7 / ?") + "# mine"))
    assert [str(tile) for tile in game.position.path.stack(4)] == ["ring7", "?"]
    assert text_box(page).endswith("# mine")


@pytest.mark.parametrize(
    ("actions", "complaint"),
    [
        (["water"], "Figure A cannot stand on space 1, which is water."),
        (["mode figures", "drop 2"], "Blue's A and Black's A cannot both stand on space 2."),
        (["mode figures", "hold blue bridge", "drop 6"], "A bridge lies on water, but space 6 holds crown2."),
        (["cursor 15", "tile ring1"], "A bridge lies on water, but space 15 holds ring1."),
    ],
)
def test_an_impossible_click_is_marked_on_the_board(actions, complaint):
    game = kit.example("tolls")
    before, page = game.position, explorer(game, "tab edit", *actions)
    assert complaint in words(page) and ">here<" in page.screen.html and game.position is before


def test_impossible_text_is_kept_and_so_is_the_last_good_position():
    game = kit.example("tolls")
    page = explorer(game, "tab edit", "tile crown7")
    good, bad = game.position, text_box(page).replace("3, 8, atlantis", "3, 9, atlantis")
    act(page, ("text", bad))
    line = bad.splitlines().index("red figures: 3, 9, atlantis") + 1
    assert f"Line {line}: Figure B cannot stand on space 9, which is water. It reads: red figures" in words(page)
    assert game.position is good and text_box(page) == bad and ">here<" in page.screen.html
    act(page, "tile ring1", "undo_edit")
    assert text_box(page) == bad


def test_a_third_figure_home_does_not_sweep_the_board():
    game = kit.example("tolls")
    page = explorer(game, "tab edit", "mode figures", *["drop mainland"] * 3)
    assert "would end the game" in words(page) and game.position.player("red").figures == (3, 8, "atlantis")


def test_editing_loses_no_game_and_can_be_undone():
    game = kit.example("tolls")
    original, start = str(game), game.start
    page = explorer(game, "tab edit", "tile crown7", "tile crown6", "undo_edit", "undo_edit")
    assert game.position == start
    assert [each.text for each in page.page.session.earlier] == [original]


def test_cards_paid_out_of_the_game_stay_out():
    game = recorded()
    game.go_to(30)
    before = game.position
    explorer(game, "tab edit", "mode hands", f"add_card {before.deck[0]}")
    assert game.position.deck == before.deck[1:]


@pytest.mark.parametrize("seed", range(2))
def test_random_clicks_never_fail_or_leave_a_game_that_cannot_be_saved(seed):
    chance, game = random.Random(seed), kit.example("both")
    page = kit.explore(game)
    page.page.host.on_download = lambda *_: None
    for _ in range(150):
        if page.page.session.state.tab not in ("analysis", "edit", "file") or chance.random() < 0.06:
            act(page, f"tab {chance.choice(['analysis', 'edit', 'edit', 'file'])}")
        kinds = {}
        for action in offered(page):
            kinds.setdefault(action.split()[0], []).append(action)
        act(page, chance.choice(kinds[chance.choice(sorted(kinds.keys() - {"tab", "export", "new_table"}))]))
        assert kit.parse(str(game)).position == game.position


def test_a_save_asks_before_it_overwrites(tmp_path):
    game = kit.example("ships")
    (tmp_path / "Ёж.atlantis").write_text("mine")
    page = explorer(game, "tab file", ("file_name", " Ёж "), "save")
    assert "Ёж.atlantis already exists. Replace it?" in words(page)
    act(page, "keep_file")
    assert (tmp_path / "Ёж.atlantis").read_text() == "mine"
    act(page, "save", "overwrite")
    assert str(kit.load(tmp_path / "Ёж.atlantis")) == str(game)


@pytest.mark.parametrize(
    ("name", "action", "complaint"),
    [
        ("", "save", "Type a name"),
        ("no/such", "save", "There is no folder"),
        ("~nobody-at-all/game", "save", "names no home folder"),
        ("absent", "open_named", "There is no file absent.atlantis"),
    ],
)
def test_a_bad_name_is_explained(name, action, complaint):
    assert complaint in words(explorer(kit.example("ships"), "tab file", ("file_name", name), action))


def test_a_file_keeps_variations_and_notes_through_download_and_upload():
    game, sent = kit.example("ships"), {}
    game.play("B olive")
    game.note = "Safer."
    page = explorer(game, "tab file")
    page.page.host.on_download = sent.__setitem__
    act(page, "download", "export svg")
    assert list(sent) == ["game.atlantis", "game.svg"]
    other = explorer(
        kit.new_game(), "tab file", ("upload", "a.atlantis", sent["game.atlantis"].decode().encode("utf-16"))
    )
    assert len(other.game.variations()) == 2 and other.game.note == "Safer."
    act(other, ("upload", "b.atlantis", b"players: blue, red\npath: flag9"))
    assert "Line 2" in words(other) and str(other.game) == str(game)
