"""The compiled engine against the readable one, which is the authority: every action of many games."""

import random

import numpy as np
import pytest
from pandas.testing import assert_frame_equal

import kit
from kit.bots.arrays import as_numpy
from kit.bots.compiled import table as records
from kit.bots.encoding import move_of, opening_of, tables_of, tables_to_deal
from kit.bots.engine import NO_ACTIONS, legal_routes, play_games
from kit.bots.greedy import GREEDY, random_bot
from kit.rules import events as ev
from kit.rules.actions import Advance, Buy, Pass, Put
from kit.rules.pieces import SET_A, SET_B
from kit.rules.turns import play_turn
from kit.rules.ways import FLIGHT
from tests.random_play import random_rules

RULES = [
    kit.Rules(),
    kit.Rules(expansions="ships"),
    kit.Rules(expansions="icarus"),
    kit.Rules(expansions="both"),
    kit.Rules(expansions="both", house_rules="wing-gaps-cost"),
    kit.Rules(expansions="both", house_rules="no-final-flights", fare_divisor=1),
    kit.Rules(expansions="both", spaces=30, fare_divisor=3, without_ship="white", without_bridge="blue"),
    kit.Rules(expansions="both", layout=[1] * 42 + [0] + [1] * 42),
    kit.Rules(expansions="ships", layout=[0, 2, 0, 1, 0, 0, 2, 2, 0, 1, 1, 0, 2, 0], hands=[0, 1, 2, 3]),
    kit.Rules(expansions="both", hands=[9, 0, 25, 2], draws=[2, 0, 15, 9], pass_draw=15),
    kit.Rules(expansions="ships", draws=[0] * 4, pass_draw=1, spaces=20),
]


def state(table):
    """All of a table that a position holds."""
    table = as_numpy(table)[()]
    seats, spaces = table["seats"][: table["players"]], slice(0, table["mainland"])
    piles = {"deck": table["deck"], "discards": table["discards"], "hands": seats["hand"]}
    return {
        **{name: (pile["size"].tolist(), pile["known"].tolist()) for name, pile in piles.items()},
        **{name: seats[name].tolist() for name in ("tiles", "tile_points", "wings", "figures")},
        "berths": np.sort(seats["berths"]).tolist(),
        "debts": seats["tally"]["debt"].tolist(),
        "heights": table["height"][spaces].tolist(),
        "turn": "over" if table["over"] else (int(table["turn"]), int(table["bought"])),
    }


def stacks(table):
    table = as_numpy(table)[()]
    places = zip(table["bottom"].tolist(), table["height"].tolist(), strict=True)
    return [table["tiles"][bottom : bottom + height].tolist() for bottom, height in places]


def step(tables, seed, opening=NO_ACTIONS):
    """Play the actions on the first table. Returns the tallies."""
    bots = [GREEDY.record] * tables[0].players
    tallies = play_games(tables, [seed], bots, opening, len(opening))
    tables[0] = tables[1]
    tables[0].start = records.AS_GIVEN
    return as_numpy(tallies[0])


def compiled_moves(tables):
    routes = legal_routes(tables, random_bot().record)
    return [(*move_of(route)[:2], route.destination, route.owed) for route in routes]


def wild_turn(position, rng):
    """Any kind of legal turn, with ships put down early so that fares are common."""
    player, gaps, moves = position.player(), position.path.gaps, position.moves()
    sellable = [tile for tile in player.tiles if tile.value > 1]
    if sellable and not position.bought and rng.random() < 0.08:
        return (Buy(rng.choice(sellable)),)
    for piece in player.pieces_in_hand if gaps else ():
        if rng.random() < (0.03 if piece == "bridge" else 0.3):
            return (Put(piece, rng.choice(rng.choice(gaps[-3:]).spaces)),)
    if not moves:
        return (Pass(),)
    move = rng.choice(moves)
    dear = [passage.gap for passage in move.bill.passages if passage.way.cost]
    flown = rng.sample(dear, rng.randint(0, min(len(dear), len(player.wings))))
    turn = (Advance(move.figure, move.cards, tuple((gap.first, FLIGHT) for gap in flown)),)
    after = play_turn(position, turn).position
    if player.pieces_in_hand and after.path.gaps and not after.is_over and rng.random() < 0.05:
        return (*turn, Put(rng.choice(player.pieces_in_hand), rng.choice(after.path.gaps).first))
    return turn


def compare_game(position, tables, seed):
    """Play one game in both engines. Returns its events."""
    rng, drawn, events = random.Random(seed), 0, []
    while not position.is_over:
        number = position.path.number
        assert compiled_moves(tables) == [(m.figure, m.cards, number(m.destination), m.owed) for m in position.moves()]
        turn = wild_turn(position, rng)
        opening = opening_of(position, turn)
        as_numpy(opening)["has_bill"] = False  # The compiled engine must find the payment by itself.
        before = position
        position, new_events, drawn = play_turn(position, turn, seed, drawn)
        events += new_events
        tallies = step(tables, seed, opening)
        assert state(tables[0]) == state(tables_of(position)[0]), f"{turn} in\n{before}"
        paid = [event for event in events if isinstance(event, ev.Paid)]
        for colour, tally in zip(position.players, tallies, strict=True):
            assert tally["tolls"] == sum(e.owed for e in paid if e.player == colour and e.payee == "bank")
            assert tally["fares"] == sum(e.owed for e in paid if e.player == colour and e.payee != "bank")
            assert tally["fares_earned"] == sum(e.points for e in paid if e.payee == colour)
    assert tallies["score"].tolist() == list(position.scores().values())
    return events


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: "+".join(rules.settings()))
def test_deals_moves_payments_and_states_agree(rules, games=6):
    for seed in range(games):
        players = 2 + seed % 3
        position, tables = kit.new_game(players, rules=rules, seed=seed).position, tables_to_deal(players, rules)
        step(tables, seed)
        assert stacks(tables[0]) == stacks(tables_of(position)[0])
        assert state(tables[0]) == state(tables_of(position)[0])
        compare_game(position, tables, seed)


@pytest.mark.parametrize("seed", range(30))
def test_the_engines_agree_under_random_variants(seed):
    rules, players = random_rules(random.Random(seed)), 2 + seed % 3
    position, tables = kit.new_game(players, rules=rules, seed=seed).position, tables_to_deal(players, rules)
    step(tables, seed)
    assert stacks(tables[0]) == stacks(tables_of(position)[0])
    compare_game(position, tables, seed)


@pytest.mark.parametrize("seed", range(12))
def test_bots_play_the_same_games_in_both_under_random_variants(seed):
    """The readable side hands out only views, so this also shows that no compiled bot peeks."""
    names = ["expert", "greedy", "expert(from_turn=9)", "random"][: 2 + seed % 3]
    rules = random_rules(random.Random(100 + seed))
    through_views = {name: lambda view, rng, bot=kit.bot(name): bot(view, rng) for name in names}  # noqa: B008
    compiled, readable = (kit.simulate(bots, 2, rules=rules, workers=1) for bots in (names, through_views))
    assert_frame_equal(compiled, readable)


def test_crowded_endings_agree_under_random_variants(games=60):
    """Two ships each on a short, watery path, with wings in hand that may be worth keeping."""
    kept_wings = flights = 0
    for seed in range(games):
        rng = random.Random(seed)
        rules = random_rules(rng, "both").replace(layout=[1, 0] * 4 + [1, 1], ships_each=2, bridges_each=0)
        position = kit.new_game(3, rules=rules, seed=seed).position
        for seat in position.seats:
            tiles = tuple(sorted(rng.sample(SET_A + SET_B, rng.randint(0, 9)) + [rules.wings[0]] * rng.randint(0, 3)))
            figures = seat.figures if seat.colour != "blue" else ("mainland", "mainland", 10)
            seat = seat.replace(tiles=tiles, figures=figures).with_berths("ship", rng.choices([2, 4, 6, 8], k=2))
            position = position.with_player(seat)
        events = compare_game(position, tables_of(position), seed)
        flown = sum(isinstance(event, ev.Crossed) and event.way.kind == "fly" for event in events)
        flights, kept_wings = flights + flown, kept_wings + sum(len(seat.wings) for seat in position.seats) - flown
    assert min(flights, kept_wings) > 20


def test_endings_with_three_ships_agree(games=100):
    """Short, watery paths with ships down and odd purses: payees compete for the same tiles."""
    seen = set()
    for seed in range(games):
        rng = random.Random(seed)
        rules = kit.Rules(expansions="both", layout=[1, 0] * 6 + [1], fare_divisor=rng.choice([1, 2]))
        position = kit.new_game(4, rules=rules, seed=seed).position
        for seat in position.seats:
            tiles = tuple(sorted(rng.sample(SET_A + SET_B, rng.randint(0, 9))))
            figures = seat.figures if seat.colour != "blue" else ("mainland", "mainland", 13)
            seat = seat.replace(tiles=tiles, figures=figures, pieces=(("ship", rng.choice([2, 4, 6, 8])),))
            position = position.with_player(seat.replace(cards=seat.cards[: rng.randint(1, 4)]))
        position = position.replace(turn=rng.choice(position.players))
        events = compare_game(position, tables_of(position), seed)
        seen |= {
            (event.way.kind if event.way.owner else event.way.key) if isinstance(event, ev.Crossed) else type(event)
            for event in events
        }
    assert {"ride", "toll", "ship", "fly", ev.Indebted} <= seen


def test_a_stalled_game_ends_in_both():
    position = kit.parse("players: blue, red\npath: flag5 ~ ring5\ndeck: none\ndiscards: olive").position
    events = compare_game(position, tables_of(position), 0)
    assert ev.GameEnded("blue", stalled=True) in events


def test_a_named_payment_is_kept():
    text = "players: blue, red\npath: flag2 ~ ring2 olive1\nblue cards: ring flag crown crown\nblue tiles: flag2"
    position = kit.parse(text).position
    turn = kit.notation.turn_text.read_turn("A ring, pay flag crown")
    tables = tables_of(position)
    step(tables, 0, opening_of(position, turn))
    assert state(tables[0]) == state(tables_of(play_turn(position, turn).position)[0])
