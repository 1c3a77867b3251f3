"""Questions 1 to 4 against plain enumeration, with the engine as the judge."""

from collections import Counter
from itertools import permutations, product

import networkx as nx
import pytest

import kit
from kit.rules import events as ev
from kit.rules.actions import Advance, Offer, Put
from kit.rules.move_checks import stops_of
from kit.rules.pieces import Tile
from kit.rules.settlement import settlement_bill
from kit.rules.turns import moments, play_turn
from kit.rules.ways import toll_of, ways_over
from tests.analysis.positions import seeds, small


def balances(position):
    """Each player's (owed, fares received) in a settlement where all have exact change and none has a wing."""
    rich = position.replace(seats=tuple(seat.replace(tiles=(), cards=("flag",) * 150) for seat in position.seats))
    owed, received = Counter(), Counter()
    for colour in rich.players:
        for payment in settlement_bill(rich, colour).payments:
            owed[colour] += payment.owed
            received[payment.payee] += payment.owed
    return owed, received


@pytest.mark.parametrize("seed", seeds(60))
def test_a_piece_changes_the_settlement_as_its_row_says(seed):
    position = small(seed)
    table = kit.placements(position)
    owed, received = balances(position)
    rows = table[table["piece"] != "wing"].to_dict("records")
    assert len(rows) == len(position.path.gaps) * len(set(position.player().pieces_in_hand))
    for row in rows:
        now_owed, now_received = balances(play_turn(position, (Put(row["piece"], row["space"]),)).position)
        gain = {each: owed[each] - now_owed[each] + now_received[each] - received[each] for each in position.players}
        others = {each: gain[each] for each in position.opponents("blue")}
        assert row["saves"] == owed["blue"] - now_owed["blue"]
        assert row["fares"] == now_received["blue"] - received["blue"] <= row["most_fares"]
        assert {each: row[f"hands_{each}"] for each in others} == others
        assert row["net"] == pytest.approx(gain["blue"] - sum(others.values()) / len(others))
    assert table["net"].is_monotonic_decreasing


@pytest.mark.parametrize("seed", seeds(30))
def test_a_wing_saves_one_figure_one_crossing(seed):
    position = small(seed)
    position = position.with_player(position.player().replace(tiles=(Tile(0, ("flag", "olive")),)))
    graph = kit.board_graph(position)
    hindmost = min(map(position.path.number, position.player().figures))
    rows = kit.placements(position, piece="wing").set_index("space")
    for gap in position.path.gaps:
        crossing = nx.dijkstra_path_length(graph, gap.first - 1, gap.last + 1)
        if len(ways_over(position, gap, "blue")) == 1:
            assert rows["net"][gap.first] == rows["saves"][gap.first] - position.rules.wing_points
        assert rows["saves"][gap.first] == (crossing if hindmost < gap.first else 0)
    if position.path.gaps:
        saved = kit.cheapest_evacuation(position).cost - kit.cheapest_evacuation(position, spend="wings").cost
        assert rows["saves"].max() == saved


def sequences(hand):
    return sorted({cards for length in range(1, len(hand) + 1) for cards in permutations(hand, length)})


def until_the_draw(position, turn):
    """The events before the draw and the position after them, or None if the turn is illegal."""
    try:
        events = play_turn(position, turn).events
    except kit.IllegalMove:
        return None
    events = events[: next(index for index, event in enumerate(events) if isinstance(event, ev.Drew))]
    return events, list(moments(position, events))[-1][1]


def home(position):
    return {colour: kit.cheapest_evacuation(position, player=colour).cost for colour in position.players}


def tolls(position):
    return {(gap.first, gap.last): toll_of(position, gap) for gap in position.path.gaps}


@pytest.mark.parametrize("seed", seeds(50))
def test_the_move_table_is_every_turn_that_the_engine_accepts(seed):
    position = small(seed)
    rows = kit.move_table(position).set_index("move").to_dict("index")
    for figure, cards in product("ABC", sequences(position.player().cards)):
        played = until_the_draw(position, (Advance(figure, cards),))
        row = rows.pop(" ".join((figure, *cards)), None)
        assert (row is None) == (played is None)
        if played:
            events, after = played
            paid = sum(event.points for event in events if isinstance(event, ev.Paid))
            owed = kit.cheapest_crossing(position, figure, to=events[0].destination).cost
            assert (row["to"], row["owed"], row["paid"], row["waste"]) == (
                events[0].destination,
                owed,
                paid,
                paid - owed,
            )
            assert row["takes"] == "".join(str(event.tile) for event in events if isinstance(event, ev.Took))
            assert row["net"] == after.player().score - position.player().score
            assert {colour: home(position)[colour] + row[f"home_{colour}"] for colour in after.players} == home(after)
            assert bool(row["change"]) == (tolls(position) != tolls(after))
            assert row["toll_after"] - row["toll_before"] == sum(tolls(after).values()) - sum(tolls(position).values())
    assert not rows


def every_payment(position, figure, cards):
    """Each tile and card is kept or handed to one of the payees; the engine refuses all but the legal ones."""
    seat = position.player()
    owners = {way.owner: 1 for gap in position.path.gaps for way in ways_over(position, gap, seat.colour)[1:]}
    things = [*(tile for tile in seat.tiles if tile.value), *(Counter(seat.cards) - Counter(cards)).elements()]
    yield ()
    if not kit.cheapest_crossing(position, figure, to=stops_of(position, Advance(figure, cards))[-1]).cost:
        return
    for payees in product(("", "bank", *list(owners)[:2]), repeat=len(things)):
        yield tuple(
            Offer(payee, (thing,)) if isinstance(thing, Tile) else Offer(payee, (), (thing,))
            for payee, thing in zip(payees, things, strict=True)
            if payee
        )


def brute_reach(start, figure):
    """The most points held at each stop and the fewest cards between stops, playing on the changing board."""
    most, fewest, pending, seen = {}, {}, [start], set()
    while pending:
        position = pending.pop()
        for cards in sequences(position.player().cards):
            try:
                stop = stops_of(position, Advance(figure, cards))[-1]
            except kit.IllegalMove:
                continue
            for offers in set(every_payment(position, figure, cards)):
                if played := until_the_draw(position, (Advance(figure, cards, (), offers),)):
                    after, link = played[1], (position.player().place_of(figure), stop)
                    most[stop] = max(most.get(stop, 0), after.player().score)
                    fewest[link] = min(fewest.get(link, 99), len(cards))
                    if after.player() not in seen:
                        seen.add(after.player())
                        pending.append(after)
    return most, fewest


@pytest.mark.parametrize("seed", seeds(70))
def test_reach_is_the_best_of_every_route_and_payment(seed):
    position = small(seed, tiles=2)
    position = position.replace(seats=position.seats[:3])
    table = kit.reach(position, "A")
    most, fewest = brute_reach(position, "A")
    assert table.complete
    assert dict(zip(table["stop"], table["net"] + position.player().score, strict=True)) == most
    assert {(near, far): len(cards.split()) for near, far, cards in table.graph.edges(data="cards")} == fewest


def replayed(position, route):
    for turn in route:
        position = until_the_draw(position, kit.notation.turn_text.read_turn(turn))[1]
    return position


@pytest.mark.parametrize(("seed", "limit"), [*product(range(8), [400_000]), *product(range(4), [1, 500])])
def test_every_route_can_be_played_even_when_the_search_is_cut_short(seed, limit):
    position = small(seed, spaces=30, cards=8, tiles=6)
    table = kit.reach(position, "A", limit=limit)
    for stop, net in zip(table["stop"], table["net"], strict=True):
        after = replayed(position, table.routes[stop]).player()
        assert (after.place_of("A"), after.points - position.player().points) == (stop, net)
        assert nx.has_path(table.graph, position.player().place_of("A"), stop)


def bank_price_with(position, piece, gap):
    return ways_over(play_turn(position, (Put(piece, gap.first),)).position, gap, position.turn)[0].cost


def every_crossing(position, figure):
    """(cost, pieces spent) for each way of crossing the gaps to the mainland."""
    seat = position.player()
    held = Counter([*seat.pieces_in_hand, *["wing"] * len(seat.wings)])
    per_gap = []
    for gap in position.path.gaps_between(seat.place_of(figure), "mainland"):
        ways = ways_over(position, gap, seat.colour)
        with_each = {piece: 0 if piece == "wing" else bank_price_with(position, piece, gap) for piece in held}
        spending = [(price, piece) for piece, price in with_each.items() if price < ways[0].cost]
        per_gap.append([(way.cost, "") for way in ways] + spending)
    for choice in product(*per_gap):
        spent = sorted(piece for _, piece in choice if piece)
        if Counter(spent) <= held:
            yield sum(cost for cost, _ in choice), tuple(spent)


@pytest.mark.parametrize("seed", seeds(60))
def test_the_alternatives_are_the_cheapest_of_every_crossing(seed):
    position = small(seed, spaces=18)
    table, crossings = kit.alternatives(position, "A", k=12), list(every_crossing(position, "A"))
    ranked = sorted((cost, len(spent)) for cost, spent in crossings)
    assert list(zip(table["cost"], table["pieces"], strict=True)) == ranked[:12]
    assert table["ways"].is_unique
    assert (table["paid"].dropna() >= table["cost"][table["paid"].notna()]).all()

    least = {" ".join(spent): cost for cost, spent in sorted(crossings, reverse=True)}
    assert dict(zip(table.tradeoff["spends"], table.tradeoff["cost"], strict=True)) == least
    for row in table.tradeoff.itertuples():
        mine = row.cost, row.pieces
        assert row.frontier == (not any(c <= row.cost and n <= row.pieces and (c, n) != mine for c, n in ranked))
