"""The cheapest answers under random pieces of a user's own, against brute force from the rules' words alone."""

import random
from itertools import product

import pytest

import kit
from kit.rules.bills import rank_of
from kit.rules.settlement import settlement_bill
from tests.analysis.positions import small
from tests.graphs.test_cheapest import OPPONENTS, best_rank, prices
from tests.pieces import with_random_pieces


def table(seed):
    position = small(seed, spaces=9, cards=2)
    return with_random_pieces(position, random.Random(seed))


def open_ways(position, gap, placed):
    """Blue's (payee, price) for each way over, with these pieces of Blue's placed there too."""
    toll, fare = prices(position, gap.first - 1, gap.last + 1)
    if not toll:
        return []
    kinds = {"bridge": (0, 0, "bank"), "ship": (0, fare, "owner")}
    kinds |= {each.name: (each.owner_pays, each.others_pay, each.paid_to) for each in position.rules.pieces}
    there = [(seat.colour, name) for seat in position.seats for name, space in seat.placed if gap.holds(space)]
    offers = {"bank": toll}
    for owner, name in [*there, *(("blue", name) for name in placed)]:
        own, others, paid_to = kinds[name]
        price, payee = (own, "bank") if owner == "blue" else (others, owner if paid_to == "owner" else "bank")
        if price is not None:
            offers[payee] = min(offers.get(payee, 99), price[toll - 1] if isinstance(price, tuple) else price)
    return list(offers.items()) if all(offers.values()) else []


def every_crossing(position, figures, pieces, wings):
    """(what each payee is owed, pieces and wings spent), with each piece in any gap or in none."""
    blue, gaps = position.player("blue"), position.path.gaps
    for places in product([None, *gaps], repeat=len(pieces)):
        outcomes = {(0,) * 5}
        for figure, gap in product(figures, gaps):
            ways = open_ways(position, gap, [name for name, at in zip(pieces, places, strict=True) if at == gap])
            if ways and position.path.number(blue.place_of(figure)) < gap.first:
                names = ("fly", "bank", *OPPONENTS)
                outcomes = {
                    tuple(total + cost * (name == payee) for name, total in zip(names, old, strict=True))
                    for old in outcomes
                    for payee, cost in (*ways, ("fly", 1))
                    if old[0] + (payee == "fly") <= wings
                }
        for flights, *owed in outcomes:
            yield tuple(owed), flights + sum(at is not None for at in places)


def padded(rank, players):
    return (*rank[: 2 + players], *[0] * (4 - players), rank[-1])


@pytest.mark.parametrize("seed", range(150))
def test_crossings_payments_and_the_settlement_equal_brute_force(seed):
    position = table(seed)
    blue, opponents = position.player(), position.opponents("blue")
    names = list(dict.fromkeys(reversed(blue.pieces_in_hand)))[:2]
    pieces, spend = [piece for piece in blue.pieces_in_hand if piece in names], [*names, "wings"]
    for plan in (kit.cheapest_crossing(position, "A", spend=spend), kit.cheapest_evacuation(position, spend=spend)):
        every = set(every_crossing(position, plan.figures, pieces, len(blue.wings)))
        assert (plan.cost, len(plan.spent)) == min((sum(owed), spent) for owed, spent in every)
        if len(every) < 300:
            best = best_rank(position, (owed for owed, _ in every))
            assert plan.paid == (None if best[0] else best[1])
            assert best[0] or padded(rank_of(plan.bill, opponents), len(position.seats)) == best
    settling = (owed for owed, _ in every_crossing(position, "ABC", [], len(blue.wings)))
    bill = settlement_bill(position, "blue")
    assert padded(rank_of(bill, opponents), len(position.seats)) == best_rank(position, settling)
