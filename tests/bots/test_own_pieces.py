"""A user's pieces in the compiled engine and in the bots."""

import random

import pytest
from pandas.testing import assert_frame_equal

import kit
from kit.bots.arrays import as_numpy
from kit.bots.candidates import candidate_turns
from kit.bots.encoding import tables_of, tables_to_deal
from kit.bots.engine import play
from kit.rules import events as ev
from kit.rules.actions import Put
from kit.rules.pieces import SET_A, SET_B
from tests.bots.test_engines_agree import compare_game, step
from tests.pieces import FERRY, RAFT, random_pieces
from tests.random_play import random_rules

BOAT = kit.Piece("boat", others_pay=lambda toll: max(1, toll // 2), paid_to="owner")


def rules_with_pieces(rng, expansions=None):
    return random_rules(rng, expansions).replace(pieces=random_pieces(rng))


def tallies(names, rules, games):
    bots = [kit.bot(name).record for name in names]
    return as_numpy(play(tables_to_deal(len(names), rules), range(games), bots).tallies)


def test_the_engines_agree_turn_by_turn(games=20):
    for seed in range(games):
        rules, players = rules_with_pieces(random.Random(seed)).replace(spaces=30), 2 + seed % 3
        position, tables = kit.new_game(players, rules=rules, seed=seed).position, tables_to_deal(players, rules)
        step(tables, seed)
        compare_game(position, tables, seed)


def test_the_engines_agree_where_pieces_crowd_a_few_gaps(games=100):
    ways = set()
    for seed in range(games):
        rng = random.Random(seed)
        rules = rules_with_pieces(rng, "both").replace(layout=[1, 0] * 4 + [1, 1], bridges_each=0)
        position = kit.new_game(3, rules=rules, seed=seed).position
        for seat in position.seats:
            tiles = tuple(sorted(rng.sample(SET_A + SET_B, rng.randint(0, 9)) + [rules.wings[0]] * rng.randint(0, 2)))
            figures = seat.figures if seat.colour != "blue" else ("mainland", "mainland", 10)
            pieces = tuple((piece, rng.choice([2, 4, 6, 8, "gone", "gone"])) for piece, _ in seat.pieces)
            position = position.with_player(seat.replace(tiles=tiles, figures=figures, pieces=pieces))
        crossed = [event for event in compare_game(position, tables_of(position), seed) if type(event) is ev.Crossed]
        ways |= {(event.way.kind, event.way.cost > 0) for event in crossed if event.ways[0].piece == "raft"}
    assert ways >= {("toll", False), ("toll", True), ("ride", True), ("fly", False)}


@pytest.mark.parametrize("seed", range(8))
def test_bots_play_and_count_the_same_in_both(seed):
    names = ["expert", "greedy", "expert(from_turn=9)", "greedy(pieces=False)"][: 2 + seed % 3]
    rules = rules_with_pieces(random.Random(200 + seed))
    through_views = {name: lambda view, rng, bot=kit.bot(name): bot(view, rng) for name in names}  # noqa: B008
    options = {"rules": rules, "workers": 1, "per": "turn" if seed % 2 else "game"}
    assert_frame_equal(*(kit.simulate(bots, 2, **options) for bots in (names, through_views)))


@pytest.mark.parametrize("name", ["greedy", "expert"])
def test_a_copy_of_the_ship_is_played_as_the_ship_is(name):
    boats, ships = (
        tallies([name] * 3, rules, 40) for rules in (kit.Rules(pieces=[BOAT]), kit.Rules(expansions="ships"))
    )
    assert (boats == ships).all() and boats["piece_saved"][..., 1].sum() > 0


@pytest.mark.parametrize("name", ["greedy", "expert"])
@pytest.mark.parametrize("piece", [RAFT, FERRY], ids=lambda piece: piece.name)
def test_a_bot_gains_by_a_piece(name, piece):
    found = tallies([f"{name}(pieces=False)", name], kit.Rules(pieces=[piece]), 300)
    without = tallies([name, name], kit.Rules(), 300)
    assert not found["piece_turn"][:, 0, 1].any()
    assert (found["score"] - without["score"]).mean(axis=0) @ [-1, 1] > 2


def test_searching_bots_try_a_piece_unless_it_is_switched_off():
    view = kit.example("tolls").position.with_rules(kit.Rules(pieces=[RAFT, FERRY])).view()

    def placed(bot):
        return {
            each.piece for turn in candidate_turns(view, own_bot=kit.bot(bot)) for each in turn if type(each) is Put
        }

    assert placed("greedy") == {"bridge", "raft", "ferry"}
    assert placed("greedy(pieces=False)") == {"bridge"}
