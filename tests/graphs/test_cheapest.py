"""The graphs and the payments against brute force."""

import io
import math
import random
from itertools import chain, combinations, product

import networkx as nx
import pytest

import kit
from kit.rules import events as ev
from kit.rules.bills import rank_of
from kit.rules.settlement import settlement_bill
from tests.random_play import random_game, random_table, under_random_rules

OPPONENTS = ("white", "black", "red")
SPENDS = [(), ("bridge",), ("wings",), ("bridge", "ship"), "all"]


def table(seed):
    """Odd seeds play under random variants."""
    rng = random.Random(seed)
    return under_random_rules(random_table(rng), rng) if seed % 2 else random_table(rng)


def prices(position, near, far):
    """The toll and the fare between two tiles, from the rules' settings and none of their arithmetic."""
    rules, (one, other) = position.rules, (position.path.top(space).value for space in (near, far))
    if "wing-gaps-cost" in rules.house_rules:
        one, other = one or other, other or one
    named = {"lower": min(one, other), "higher": max(one, other), "sum": one + other}
    toll = named[rules.tolls] if rules.tolls in named else rules.tolls[one][other]
    toll = min(30, toll + rules.width_toll * (far - near - 2))
    named = {"half-down": max(1, toll // 2), "half-up": math.ceil(toll / 2)}
    return toll, named[rules.fares] if rules.fares in named else rules.fares[toll - 1]


def every_crossing(position, figures, to, spend):
    """(what each payee is owed, pieces spent) for every way to do it, worked out from the rules alone."""
    blue, stacks = position.player("blue"), position.path.stacks
    land = [space for space, stack in enumerate(stacks, 1) if stack]
    gaps = [(near, far) for near, far in zip(land, land[1:], strict=False) if far > near + 1]  # noqa: RUF007
    allowed = ("bridge", "ship", "wings") if spend == "all" else spend
    wings = len(blue.wings) * ("wings" in allowed)
    in_hand = sum(blue.berths(piece).count("in hand") for piece in ("bridge", "ship") if piece in allowed)
    freeing = {*blue.ships, *(berth for seat in position.seats for berth in seat.bridges)}
    for placed in chain(*(combinations(gaps, count) for count in range(in_hand + 1))):
        choices = []
        for figure, (near, far) in product(figures, gaps):
            (toll, fare), water = prices(position, near, far), set(range(near, far))
            crossed = position.path.number(blue.place_of(figure)) <= near and far <= position.path.number(to)
            if crossed and toll and (near, far) not in placed and not water & freeing:
                rides = [(seat.colour, fare) for seat in position.seats if water & set(seat.ships)]
                choices.append([("bank", toll), *rides, ("fly", 1)])
        outcomes = {(0,) * 5}
        for ways in choices:
            outcomes = {
                tuple(
                    total + cost * (name == payee) for name, total in zip(("fly", "bank", *OPPONENTS), old, strict=True)
                )
                for old in outcomes
                for payee, cost in ways
                if old[0] + (payee == "fly") <= wings
            }
        for flights, *owed in outcomes:
            yield tuple(owed), flights + len(placed)


def best_rank(position, every_owed):
    """Rulings 7 and 11, by giving each tile and card to each payee or to nobody."""
    blue = position.player("blue")
    things = [(tile.value, 0) for tile in blue.tiles if tile.value] + [(1, 1)] * len(blue.cards)
    handouts = {(0,) * 5}
    for value, is_card in things:
        handouts |= {
            (cards + is_card, *(total + value * (n == payee) for n, total in enumerate(handed)))
            for cards, *handed in handouts
            for payee in range(4)
        }
    return min(
        (max(0, toll - bank), bank + sum(owners), sum(owners), *owners, cards)
        for toll, *fares in set(every_owed)
        for cards, bank, *owners in handouts
        if owners[0] >= fares[0] and owners[1] >= fares[1] and owners[2] >= fares[2]
    )


@pytest.mark.parametrize("seed", range(200))
def test_crossings_and_evacuations_equal_brute_force(seed):
    rng = random.Random(seed)
    position, spend = table(seed), SPENDS[seed % len(SPENDS)]
    ahead = position.path.places[position.path.places.index(position.player().place_of("A")) :]
    to = rng.choice(ahead[-3:])
    for plan in (
        kit.cheapest_crossing(position, "A", to=to, spend=spend),
        kit.cheapest_evacuation(position, spend=spend),
    ):
        every = list(every_crossing(position, plan.figures, plan.to, spend))
        assert (plan.cost, len(plan.spent)) == min((sum(owed), spent) for owed, spent in every)
        if len(plan.figures) == 1 or len(every) < 600:
            best = best_rank(position, (owed for owed, _ in every))
            assert rank_of(plan.bill, OPPONENTS) == best
            assert plan.paid == (None if best[0] else best[1])


@pytest.mark.parametrize("seed", range(200, 400))
def test_the_settlement_equals_brute_force(seed):
    position = table(seed)
    bill, points = settlement_bill(position, "blue"), position.rules.wing_points
    every = list(every_crossing(position, "ABC", "mainland", ("wings",) * position.rules.final_flights))
    if points:
        ranks = {n: best_rank(position, (owed for owed, flown in every if flown == n)) for n in {n for _, n in every}}
        flights = min(ranks, key=lambda n: (ranks[n][0] + ranks[n][1] + points * n, n))
        assert (bill.flights, rank_of(bill, OPPONENTS)) == (flights, ranks[flights])
    else:
        assert rank_of(bill, OPPONENTS) == best_rank(position, (owed for owed, _ in every))


@pytest.mark.parametrize("seed", range(401, 521, 2))
def test_a_move_is_legal_and_paid_for_as_brute_force_says(seed):
    position = table(seed)
    blue = position.player()
    moves = {str(move): move for move in position.moves()}
    for figure, card in product("ABC", set(blue.cards)):
        to = position.path.next_showing(card, blue.place_of(figure))
        if blue.place_of(figure) != "mainland" and to not in position.occupied:
            every = [owed for owed, _ in every_crossing(position, figure, to, ())]
            best = best_rank(position.with_player(blue.replace(cards=blue.cards[1:])), every)
            move = moves.get(f"{figure} {card}")
            assert (move is None) == (best[0] > 0)
            assert move is None or (move.owed, rank_of(move.bill, OPPONENTS)) == (min(map(sum, every)), best)


@pytest.mark.parametrize("seed", [1, 3, 4, 8])
def test_the_graphs_cost_is_the_least_that_the_engine_lets_one_owe(seed):
    for turn in random_game(seed).history[::5]:
        seat = turn.before.player()
        rich = turn.before.with_player(seat.replace(tiles=tuple(sorted(kit.rules.pieces.SET_A))))
        graph = kit.board_graph(rich)
        for move in rich.moves()[::3]:
            origin = seat.place_of(move.figure)
            named = [
                ["", f", toll {gap.first}", *(f", ride {gap.first} {colour}" for colour in rich.players)]
                for gap in rich.path.gaps_between(origin, move.destination)
                if any(gap.holds(each.ship) for each in rich.seats)
            ]
            owed = []
            for ways in product(*named):
                try:
                    events = kit.Game(rich).play(f"{move}{''.join(ways)}")
                except kit.IllegalMove:
                    continue
                end = next(n for n, event in enumerate(events) if isinstance(event, ev.Drew))
                owed.append(sum(event.owed for event in events[:end] if isinstance(event, ev.Paid)))
            assert nx.dijkstra_path_length(graph, origin, move.destination) == min(owed) == move.owed


@pytest.mark.parametrize("seed", range(20))
def test_the_cheapest_crossing_is_a_shortest_path_in_the_crossing_graph(seed):
    position = table(seed)
    graph, seat = kit.crossing_graph(position), position.player()
    start = seat.place_of("B"), (*seat.pieces_in_hand, *["wing"] * len(seat.wings))
    distances = nx.single_source_dijkstra_path_length(graph, start)
    shortest = min(distance for (place, _), distance in distances.items() if place == "mainland")
    assert kit.cheapest_crossing(position, "B", spend="all").cost == shortest


def test_the_board_graph_is_plain_networkx():
    graph = kit.board_graph(kit.example("ships"), player="White")
    assert type(graph) is nx.MultiDiGraph
    assert list(graph) == ["atlantis", 1, 2, 3, 5, 6, 7, 8, 10, 11, 14, 16, 17, 18, "mainland"]
    water = {(near, key): weight for near, _, key, weight in graph.edges(keys=True, data="weight") if key != "land"}
    assert water == {(3, "toll"): 1, (8, "ship"): 0, (11, "toll"): 3, (11, "ride:red"): 1, (14, "bridge"): 0}
    nx.write_graphml(graph, io.BytesIO())
    nx.write_graphml(kit.crossing_graph(kit.example("both")), io.BytesIO())


def test_a_plan_gives_both_prices_and_the_real_payment():
    plan = kit.cheapest_crossing(kit.example("ships"), "a", to="17")
    assert [(leg.way, leg.passed_over) for leg in plan.gaps][1] == ("ride:white", {"toll": 4})
    assert "As things stand 4; spending bridge and ship 1." in str(plan)
    assert "As things stand 4; spending bridge and ship 1." in plan._repr_html_()


def test_a_plan_says_when_the_payment_takes_other_ways_or_cannot_be_made():
    table = "expansions: ships\nplayers: blue, red\npath: flag1 ~ olive4 ~ crown4\nred ship: 4\nblue tiles: helmet{}"
    plan = kit.cheapest_crossing(kit.parse(table.format(5)), "A")
    assert (plan.cost, plan.paid) == (3, 5)
    assert "takes other ways: toll at 4" in str(plan)
    assert "cannot pay: each payee is paid separately" in str(kit.cheapest_crossing(kit.parse(table.format(4)), "A"))
    assert "holds 2 and cannot pay" in str(kit.cheapest_crossing(kit.parse(table.format(2)), "A"))


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"figure": "D"}, "Use A, B or C"),
        ({"to": 4}, "Space 4 is water"),
        ({"to": 99}, "from 1 to 18"),
        ({"figure": "B", "to": 2}, "cannot go back"),
        ({"to": "mainlnd"}, "Did you mean 'mainland'"),
        ({"spend": ["brige"]}, "Did you mean 'bridge'"),
        ({"spend": True}, "not something to spend"),
        ({"player": "green"}, "not a player in this game"),
    ],
)
def test_bad_questions_get_the_cause(arguments, says):
    with pytest.raises(ValueError, match=says):
        kit.cheapest_crossing(kit.example("ships"), **({"figure": "A"} | arguments))


def test_a_tie_between_plans_pays_opponents_least():
    game = kit.parse("expansions: ships\nplayers: blue, red\npath: flag2 ~ olive4 ~ crown4\nred ship: 4")
    for plan in (
        kit.cheapest_crossing(game, "A", spend="bridge"),
        kit.alternatives(game, "A", spend="bridge").plans[0],
    ):
        assert [(leg.way, leg.cost) for leg in plan.gaps] == [("toll", 2), ("place:bridge", 0)]
