"""A released bot keeps its moves. These digests were recorded with version 0.2.0, and must never change."""

import zlib

import pytest

import kit
from kit.bots.chance import SeatRandom
from kit.bots.encoding import tables_to_deal
from kit.bots.engine import by_seat, play

BOTH = kit.Rules(expansions="both")
RULES = [
    kit.Rules(),
    kit.Rules(expansions="ships"),
    kit.Rules(expansions="icarus"),
    BOTH,
    BOTH.replace(house_rules=["wing-gaps-cost", "no-final-flights"], fare_divisor=1),
    BOTH.replace(bridges_each=2, ships_each=2, tolls="sum", width_toll=2),
    BOTH.replace(bridges_each=0, ships_each=2, fares=lambda toll: 1 + toll * 5 % 8, wing_points=3),
    BOTH.replace(tolls=lambda near, far: near * far % 5, fares="half-up", without_ship="white", without_bridge="blue"),
]
TALLIES = ("score", "turns", "collected", "purchases", "tolls", "fares", "fares_earned", "waste", "wings_saved")


def digest(values):
    return f"{zlib.crc32(repr(values).encode()):08x}"


def compiled_games(name):
    record, found = kit.bot(name).record, []
    for rules in RULES:
        for players in (2, 3, 4):
            played = play(tables_to_deal(players, rules), range(12 if "expert" in name else 100), [record] * players)
            found += [by_seat(played.tallies, tally) for tally in TALLIES]
    return digest(found)


def searched_games(name):
    bot, found = kit.bot(name), []
    for seed, rules in enumerate((RULES[0], RULES[3], RULES[5])):
        game, rng = kit.new_game(2 + seed, rules=rules.replace(spaces=24), seed=seed), SeatRandom(seed)
        while not game.position.is_over:
            game.play(bot(game.position.view(), rng))
            found += [
                (seat.figures, seat.cards, seat.score, tuple(map(tuple, seat.placed))) for seat in game.position.seats
            ]
    return digest(found)


@pytest.mark.parametrize(
    ("name", "recorded"),
    [
        ("random", "3cbab862"),
        ("greedy", "20602236"),
        ("greedy(patience=12, bridge=False, from_turn=9)", "0913f097"),
        ("expert", "ad6dee51"),
        ("expert(ship=False, wings=False, to_space=30)", "0839a380"),
    ],
)
def test_compiled_bots_play_as_released(name, recorded):
    assert compiled_games(name) == recorded


@pytest.mark.parametrize(
    ("name", "recorded"),
    [
        ("search(playouts=200)", "5818c9af"),
        ("lookahead(playouts=100)", "c3f7e3f4"),
        ("lookahead(playouts=100, ship=False)", "499900a5"),
    ],
)
@pytest.mark.thorough
def test_searching_bots_play_as_released(name, recorded):
    assert searched_games(name) == recorded
