"""The expert's screening of placements and flights."""

import random
from pathlib import Path

import kit
from kit.bots.screening import likely_turns, screened_turns
from kit.notation.turn_text import write_actions
from kit.rules.actions import Put
from tests.bots.test_bots import positions
from tests.random_play import with_other_secrets

FAULTS = Path(__file__).parents[1] / "cases" / "faults"
TABLE = """
    expansions: icarus
    players: blue, white
    path: flag1 ~ olive5 helmet6 crown2 ring4 ~ statue3 flag2
    blue cards: ring
    blue tiles: flag7 flag+olive
    white cards: statue
"""


def screened(text, **options):
    return [write_actions(turn) for turn in screened_turns(kit.parse(text).position.view(), **options)]


def test_a_piece_goes_before_a_gap_that_is_crossed_and_after_the_move_elsewhere():
    assert set(screened(TABLE)) == {
        "A ring",
        "bridge 2, A ring",
        "A ring, bridge 5",
        "A ring, bridge 7",
        "A ring, fly 2",
    }


def test_what_cannot_be_paid_for_is_left_out():
    penniless = TABLE.replace("flag7 ", "")
    assert set(screened(penniless)) == {"pass", "bridge 7, pass", "bridge 2, A ring", "A ring, fly 2"}


def test_a_bots_switches_hold():
    assert screened(TABLE, own_bot=kit.bot("expert(bridge=False, wings=False)")) == ["A ring"]


def test_every_piece_is_tried_in_every_gap_whatever_is_hidden():
    for position in list(positions(3, seed=4))[::5]:
        turns = list(screened_turns(position.view()))
        puts = {action for turn in turns for action in turn if isinstance(action, Put)}
        assert puts >= {
            Put(piece, gap.first) for piece in position.player().pieces_in_hand for gap in position.path.gaps
        }
        assert turns == list(screened_turns(with_other_secrets(position, random.Random(1)).view()))


def test_foresight_finds_a_placement_that_lookahead_does_not_try():
    view = kit.load(FAULTS / "place-the-ship.atlantis").position.view()
    assert any(Put("ship", 27) in turn for turn in likely_turns(view, moves=1))
    assert Put("ship", 27) in kit.bot("foresight")(view, random.Random(0))
    assert Put("ship", 27) not in kit.bot("lookahead")(view, random.Random(0))
