"""The board from code: each `with_` method gives what typing the change would."""

import re

import pytest

import kit

TEXT = (
    "expansions: both\nplayers: blue, red\npath: flag3 ~ ~ olive4 ~ ring2/crown1 ~\nred figures: 4 atlantis atlantis\n"
)
TABLE = kit.parse(TEXT).position
TWO_EACH = TABLE.with_rules(TABLE.rules.replace(ships_each=2))
RING, CROWN = STACK = TABLE.path.stack(6)


def typed(extra="", old="", new=""):
    return kit.parse(TEXT.replace(old, new) + extra).position


@pytest.mark.parametrize("stack", ["ring2/crown1", "Blue 2 / yellow 1", STACK, [RING, "crown1"]])
def test_a_stack(stack):
    assert TABLE.with_stack(1, stack) == typed(old="flag3", new="ring2/crown1")


@pytest.mark.parametrize("water", ["~", "water", (), None])
def test_water(water):
    assert TABLE.with_stack("6", water) == typed(old="ring2/crown1", new="~")


def test_the_other_changes():
    assert TABLE.with_stack(1, RING) == typed(old="flag3", new="ring2")
    assert TABLE.with_figure("Blue", "b", 6) == typed("blue figures: atlantis 6 atlantis")
    assert TABLE.with_figure("red", "A", "the Mainland") == typed(old="figures: 4", new="figures: mainland")
    assert TABLE.with_cards("blue", "2 rings") == TABLE.with_cards("blue", ["ring"] * 2) == typed("blue cards: 2 ring")
    assert TABLE.with_cards("red", "3 ?").with_cards("red", "") == TABLE
    assert (
        TABLE.with_tiles("red", STACK) == TABLE.with_tiles("red", "crown 1, ring2") == typed("red tiles: ring2 crown1")
    )
    assert TABLE.with_tiles("red", CROWN) == typed("red tiles: crown1")
    assert typed("ships each: 2") == TWO_EACH
    assert typed() == TABLE


def test_one_piece_is_put_in_moved_and_taken_away():
    moved = TABLE.with_piece("red", "Bridge", "2-3").with_piece("red", "bridge", 5)
    assert moved == typed("red bridge: 5")
    assert moved.with_piece("red", "bridge", None) == moved.with_piece("red", "bridge", "in hand") == TABLE
    assert moved.with_piece("red", "bridge", "gone") == typed("red bridge: gone")


def test_either_of_two_pieces():
    one = TWO_EACH.with_piece("red", "ship", 2)
    both = one.with_piece("red", "ship", 5)
    assert both == TWO_EACH.with_piece("red", "ship", [5, 2]) == typed("ships each: 2\nred ship: 2, 5")
    assert one.with_piece("red", "ship", 5, origin=3).player("red").ships == (5, "in hand")
    assert one.with_piece("red", "ship", "gone").player("red").ships == ("in hand", "gone")
    assert both.with_piece("red", "ship", "in hand", origin=5) == one
    with pytest.raises(kit.NotationError, match="Say which one moves, as in origin=2"):
        both.with_piece("red", "ship", "in hand")
    with pytest.raises(kit.NotationError, match="Red has 2 ships"):
        both.with_rules(TABLE.rules)


@pytest.mark.parametrize(
    ("method", "arguments", "says", "space"),
    [
        ("stack", (4, "~"), "cannot stand on space 4", 4),
        ("stack", (0, "ring1"), "no space 0", None),
        ("stack", (1.5, "ring1"), "whole number", None),
        ("stack", (1, "ring9"), "run from 1 to 7", 1),
        ("stack", (1, "ring1 flag2"), "Join its tiles", 1),
        ("piece", ("red", "bridge", 1), "space 1 holds flag3", 1),
        ("piece", ("red", "bridge", 7), "no gap", 7),
        ("piece", ("red", "bridge", [2, 5]), "give each player 1", 5),
        ("piece", ("red", "boat", 2), "not a piece", None),
        ("figure", ("blue", "A", 4), "cannot both stand", 4),
        ("figure", ("white", "A", 1), "not a player", None),
        ("cards", ("blue", "16 ring"), "the box has 15", None),
        ("tiles", ("blue", "ring"), "needs its value", None),
    ],
)
def test_what_cannot_be(method, arguments, says, space):
    with pytest.raises((kit.NotationError, kit.IllegalMove), match=re.escape(says)) as raised:
        getattr(TABLE, f"with_{method}")(*arguments)
    assert (raised.value.line, raised.value.space) == (None, space)
