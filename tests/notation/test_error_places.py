"""An error carries its line and its space as data."""

import pickle

import pytest

import kit
from kit.rules import edits
from kit.rules.invariants import checked

SMALL = "players: blue, red\npath: flag3 ~ olive4 ring2\n"


@pytest.mark.parametrize(
    ("extra", "space"),
    [
        ("  ring1 rnig2", 6),
        ("  ring+crown", 5),
        ("blue figures: 1, 2, 3", 2),
        ("blue figures: 3, 3, 1", 3),
        ("blue bridge: 4", 4),
        ("blue bridge: 5", None),
        ("blue cards: rnig", None),
        ("turns: bridge 3", 3),
    ],
)
def test_a_fault_in_a_file(extra, space):
    with pytest.raises((kit.NotationError, kit.IllegalMove)) as raised:
        kit.parse(SMALL + extra)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.line, error.space) == (3, space)
    assert str(error).startswith(f"Line 3: {error.reason}") and "Line" not in error.reason


def test_a_fault_in_an_edit_has_a_space_and_no_line():
    position = kit.parse(SMALL).position
    with pytest.raises(kit.NotationError) as raised:
        checked(edits.with_figure(position, "red", "B", 2))
    assert (raised.value.line, raised.value.space) == (None, 2)
