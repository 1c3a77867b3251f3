"""Reading what people type and save, and refusing the rest with the line and the cause."""

import re
from pathlib import Path

import pytest

import kit
from kit.games.examples import EXAMPLES
from kit.rules import events as ev

SAMPLE = Path(__file__).parent.parent / "formats" / "version-1.atlantis"
SMALL = "players: blue, red\npath: flag3 ~ olive4 ring2\n"
CLEAN = (
    "title: Игра #1\nexpansions: ships, icarus\nplayers: blue, red\npath: flag3/ring2 ~ olive4 ring+crown\n"
    "blue name: Лев\nblue cards: olive olive\nblue tiles: helmet3\nturns:\nA olive, pay helmet3, draw statue\n"
)


def test_version_1_opens_whole_and_is_written_back_unchanged():
    game = kit.load(SAMPLE)
    assert str(game) == SAMPLE.read_text(encoding="utf-8")
    assert [turn.text for turn in game.history] == ["A helmet, fly 2, draw crown ring", "A flag, draw crown"]
    assert game.position.scores() == {"blue": 11, "red": 2, "black": 1}
    assert len(game.variations()) == 3
    game.go_to(game.variations()[0])
    assert game.history[0].note == "Riding is cheaper.\nA second line."


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        f"\ufeff{CLEAN}".encode("utf-16-be"),
        *(
            text.encode()
            for text in [
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", "  \n\n# a comment\n"),
                CLEAN.replace(": ", " :\t").replace(", ", "\t" * 2 + ","),
                CLEAN.replace(" ~ ", "\u00a0~\u200b "),
                CLEAN.replace(" ~ ", "~"),
                CLEAN.replace(" ~ ", " ~  # water\n\t"),
                CLEAN.replace("\nA olive", "\n  A olive"),
                CLEAN.replace("pay helmet3,", "pay helmet3,\n    "),
                CLEAN.replace("ships, icarus", "BOTH").replace("path: flag3", "Path: FLAG3").replace("A ol", "a Ol"),
                CLEAN.replace("flag3/ring2", "red 3 / blue 2").replace("ring+crown", "yellow + ring"),
                CLEAN.replace("olive olive", "2 green").replace("tiles: helmet3", "tiles: Gray 3"),
                "".join(f"    {line}\n" for line in CLEAN.splitlines()),
            ]
        ),
    ],
)
def test_files_as_people_save_them(tmp_path, data):
    (tmp_path / "game.atlantis").write_bytes(data)
    assert str(kit.load(tmp_path / "game.atlantis")) == str(kit.parse(CLEAN))


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le", "utf-16-be", "utf-32"])
def test_another_encoding_is_refused_not_guessed(tmp_path, encoding):
    (tmp_path / "game.atlantis").write_bytes(CLEAN.encode(encoding))
    with pytest.raises(kit.NotationError, match=r"Line 1: .*Save the file again as UTF-8"):
        kit.load(tmp_path / "game.atlantis")


@pytest.mark.parametrize(
    ("extra", "says"),
    [
        ("blue figures: 1, 1, atlantis", "Blue's A and Blue's B cannot both stand on space 1"),
        ("blue figures: 2, atlantis, atlantis", "space 2, which is water"),
        ("blue figures: 1, 3", "Give three places"),
        ("blue figures: 9, 3, 1", "no space 9"),
        ("blue figures: 1, 3, mainlnd", "Did you mean 'mainland'"),
        ("blue ship: 2", "Ships is not in play"),
        ("blue bridge: 1", "space 1 holds flag3"),
        ("blue tiles: ring+crown", "Icarus is not in play"),
        ("blue tiles: ring8", "run from 1 to 7"),
        ("blue tiles: rng2", "Did you mean 'ring'"),
        ("blue tiles: ring", "needs its value"),
        ("blue tiles: " + "ring1 " * 85, "at most 84 tiles"),
        ("blue cards: 16 ring", "16 ring cards"),
        ("blue cards: 99999999999 ring", "more cards than the 105"),
        ("blue cards: ring 2", "'2 ring'"),
        ("blue cards: ring2", "is a tile"),
        ("blue crads: ring", "Did you mean 'blue cards'"),
        ("white cards: ring", "White is not playing"),
        ("cards: ring", "as in 'blue cards'"),
        ("path: ring1", "already given on line 2"),
        ("turn: white", "not a player in this game"),
        ("expansions: shps", "Did you mean 'ships'"),
        ("atlantis: 4\nnew key: 1", "version 4"),
        ("seed: 1.5", "whole number"),
        ("fare divisor: 0", "from 1 to 7"),
        ("title: a\x00b", "control character"),
        ("just words", "has no key"),
    ],
)
def test_what_cannot_be_is_refused_with_its_line(extra, says):
    with pytest.raises(kit.NotationError, match=f"^Line 3: .*{re.escape(says)}"):
        kit.parse(SMALL + extra)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "needs a 'players' line"),
        ("players: blue\npath: ring1", "Line 1: A game needs 2 to 4"),
        ("players: blue blue\npath: ring1", "only once"),
        ("players: blue red\npath: ring1\n  ring2 ?/ring1", "Line 3: Space 3: Only a covered tile"),
        ("players: blue red\npath: " + "~ " * 1001, "at most 1,000 spaces"),
        (SMALL + "#" * 2**20, "larger than 1 MB"),
        (SMALL + "turns:\n" + "pass\n" * 10_001, "Line 10004: A game may have at most 10,000 turns"),
        (SMALL + "turns:\npass\nblue cards: ring", "Line 5: 'turns' must be the last key"),
        (SMALL + "turns:\n(", "Line 4: A variation replaces"),
        (SMALL + "turns:\npass\n(\npass", "Line 5: This variation is never closed"),
        (SMALL + "turns:\n)", "closes no variation"),
    ],
    ids=lambda text: text[:40],
)
def test_bad_files(text, says):
    with pytest.raises(kit.NotationError, match=re.escape(says)):
        kit.parse(text)


def test_an_illegal_turn_in_a_file_gives_its_line_and_rule():
    with pytest.raises(kit.IllegalMove, match=re.escape("Line 4: Blue has no ring card. (Rulebook: moving)")):
        kit.parse(SMALL + "turns:\nA ring")


@pytest.mark.parametrize(
    ("turn", "says"),
    [
        ("A ring, pay ring 2", "'ring2' for the tile, or '2 ring' for cards"),
        ("A ring, pay crown2 white", "'statue' for the card, or 'to white' for the player"),
        ("A rnig", "Did you mean 'ring'"),
        ("brige 9", "Did you mean 'bridge'"),
        ("A ring, rdie 9 white", "Did you mean 'ride'"),
        ("D ring", "Start with a figure"),
        ("A", "Name the cards"),
        ("", "empty"),
        ("toll 9, A ring", "comes after the move"),
        ("A ring, pay", "Say what is paid"),
        ("A ring\nA flag", "one turn at a time"),
    ],
)
def test_unreadable_turns(turn, says):
    with pytest.raises(kit.NotationError, match=re.escape(says)):
        kit.example("ships").play(turn)


def test_a_turn_with_every_part():
    game = kit.example("ships")
    turn = (
        "buy crown2, draw flag, ship 12, A ring, ride 9 white, pay flag olive to white, pay flag1, bridge 4, draw olive"
    )
    game.play(turn)
    blue = game.position.player("blue")
    assert (blue.ship, blue.bridge, blue.cards) == (12, 4, ("olive",))
    assert game.position.player("white").cards == ("flag", "olive")


def test_unnamed_crossings_are_those_that_make_the_payment_legal():
    events = kit.example("ships").play("a RING, pay flag1, pay crown2 to White, pay olive to red")
    assert [event.way.key for event in events if isinstance(event, ev.Crossed)] == [
        "toll",
        "ride:white",
        "ride:red",
        "bridge",
    ]


def test_unknowns_round_trip_then_are_dealt_to_play_on():
    game = kit.parse("players: blue, red\npath: flag3/? olive4/?\nblue cards: olive\nred cards: 4 ?")
    assert kit.parse(str(game)).position == game.position
    assert game.position.scores() == {"blue": 1, "red": 4}
    assert isinstance(game.play("A olive")[0], ev.Dealt)
    assert not game.position.has_unknowns
    assert "dealt at random" in str(game)
    assert kit.parse(str(game)).position == game.position
    game.undo()
    assert "red cards: 4 ?" in str(game)


def test_three_figures_home_are_settled_on_reading():
    text = SMALL + "blue figures: mainland mainland mainland\n"
    assert kit.parse(text).position.scores() == {"blue": 0, "red": -9}
    assert kit.parse(text + "turn: over").position.scores() == {"blue": 0, "red": -9}


def test_a_piece_on_water_at_an_end_is_gone():
    assert kit.parse("players: blue, red\npath: ~ ring1\nred bridge: 1").position.player("red").bridge == "gone"


@pytest.mark.parametrize("name", EXAMPLES)
def test_examples_open_at_their_start_with_turns_ahead(name):
    game = kit.example(name.upper())
    assert game.position == game.start
    game.go_to(1)
    assert game.position != game.start
