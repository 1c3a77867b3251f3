"""Putting a table right in the editor."""

import kit
from kit.exports.games import export_bytes
from kit.views.explorer.shell import Explorer
from kit.views.links import without_hands
from tests.pages import act, hosted, words
from tests.pieces import RAFT
from tests.views.test_following import correcting, texts


def test_correcting_a_top_tile_keeps_the_one_beneath():
    page = hosted(lambda host: Explorer(host, kit.parse("players: blue, red\npath: flag3/ring1 olive4/? ring2")))
    act(page, "tab edit", "tile crown1", "tile crown2", "cursor 1", "layer stacked", "tile crown3")
    assert "path: crown3/ring1 crown2/? ring2" in str(page.page.game)
    act(page, "uncover")
    assert "path: crown3/ring1 crown2 ring2" in str(page.page.game)


def test_a_skipped_tile_is_inserted_and_until_then_follow_says_what_is_wrong():
    real = kit.new_game(seed=1).position
    taps = [f"tile {stack[0]}" if stack else "water" for stack in real.path.stacks]
    page = hosted(lambda host: Explorer(host, kit.Game(real)))
    act(page, "tab edit", "new_table", "mode path", *taps[:4], *taps[5:], "follow")
    assert "A new deal has a tile on space 26, not water." in words(page)
    act(page, "cursor 5", "insert_space", taps[4], "insert_space", "follow")
    assert "A new deal has 53 spaces, water included, and this path has 54." in words(page)
    act(page, "remove_space", "follow")
    assert page.page.game.position.path == real.path.seen_from_above()


def test_turns_figures_and_pieces_move_with_their_tiles_when_a_space_is_inserted():
    page = correcting()
    record = str(page.page.game)
    act(page, "first", "tab edit", "cursor 1", "insert_space", "tile amphora7")
    end = page.page.game.tree.line()[-1].position
    assert texts(page)[0] == "A ring, reveal crown4, draw ?" and end.player("red").figures[0] == 4
    act(page, "cursor 1", "remove_space")
    page.page.game.go_to(4)
    assert str(page.page.game) == record


def test_a_tile_that_was_landed_on_is_removed_and_comes_back_with_its_turns():
    page = correcting()
    act(page, "first", "tab edit")
    record, table = str(page.page.game), str(page.page.game.start)
    act(page, "cursor 3", "remove_space", "undo_edit")
    assert str(page.page.game) == record
    act(page, ("text", table.replace(" ring2", "")), ("text", table.replace(" ring2", " ring7")))
    assert str(page.page.game) == record.replace("olive4/? ring2", "olive4/? ring7")


def test_a_piece_of_ones_own_is_placed_counted_followed_and_sent():
    table = kit.parse("players: blue, red\npath: flag3 ~ olive4 ring2\nblue cards: 4 ?\nred cards: 4 ?").position
    page = hosted(lambda host: Explorer(host, kit.Game(table.with_rules(kit.Rules(pieces=[RAFT])))))
    act(page, "tab edit", "mode table", ("pieces_each raft", "2"), "mode figures", "hold red raft", "drop 2")
    act(page, "mode path", "cursor 1", "insert_space", "tile crown1", "follow")
    game = page.page.game
    assert set(game.position.player("red").berths("raft")) == {3, "in hand"}
    game.play("raft 3, A olive")
    sent = kit.parse(without_hands(game))
    assert sent.history[0].text == game.history[0].text == "raft 3, A olive, pay ?, draw ?"
    assert "raft" in export_bytes(game, "html").decode() and "raft" in export_bytes(game, "svg").decode()
