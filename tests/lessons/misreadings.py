"""Each rule misapplied inside the engine, and the exercise that must notice it."""

import sys
from collections.abc import Callable
from contextlib import contextmanager
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import pytest

from kit.graphs import options as graphs
from kit.rules import dealing as setup
from kit.rules import events as ev
from kit.rules import move_checks as checks
from kit.rules import moves, purse, settlement, turns, ways
from kit.rules.bills import Bill
from kit.rules.path import MAINLAND, Gap, Path
from kit.rules.pieces import BANK, BRIDGE, SHIP
from kit.rules.piles import added
from kit.rules.position import IN_HAND, Player, Position
from kit.rules.settings import DRAWS, Rules
from kit.rules.ways import FLY, RIDE, Way


class Misreading(NamedTuple):
    """`step` is "lesson/key". `wrong` stands in for `owner.name`, and gets the real function before its arguments."""

    step: str
    owner: object
    name: str
    wrong: Callable


@contextmanager
def engine_with(misreading):
    _, owner, name, wrong = misreading
    real = vars(owner)[name]
    with pytest.MonkeyPatch.context() as patch:
        if isinstance(real, property | cached_property):
            patch.setattr(owner, name, property(lambda self: wrong(getattr(real, "fget", None) or real.func, self)))
        else:
            importers = [each for key, each in list(sys.modules.items()) if key.startswith("kit.")]
            for holder in {owner, *(each for each in importers if vars(each).get(name) is real)}:
                patch.setattr(holder, name, lambda *given, **options: wrong(real, *given, **options))
        yield


def _changed(position, colour=None, **changes):
    seat = position.player(colour)
    for piece in changes.keys() & {BRIDGE, SHIP}:
        seat = seat.with_berths(piece, [changes.pop(piece)])
    return position.with_player(seat.replace(**changes))


def _without(position, piece, unless=lambda seat: False):
    return position.replace(seats=tuple(s if unless(s) else s.with_berths(piece, []) for s in position.seats))


def _dealt(change):
    return setup, "deal", lambda real, colours, rules, seed: real(colours, change(rules), seed)


def _leads(wrong):
    """`wrong` gets the path and the item, and gives the spaces that a card may stop on, the likeliest first."""
    return Path, "next_showing", lambda real, path, item, origin: wrong(path, item)[0]


def _tops(path):
    return [(space, path.top(space)) for space in path.land]


def _takes(wrong):
    return moves, "space_to_take", wrong


def _sees(change):
    """The ways over a gap, as if the position were another."""
    return ways, "ways_over", lambda real, position, gap, colour: real(change(position, gap), gap, colour)


def _offers(change):
    return ways, "ways_over", lambda real, position, gap, colour: change(real(position, gap, colour), gap)


def _draws(change):
    """`change` gets the turn in progress and the cards due."""
    return turns._Table, "draw", lambda real, table, due, *rest: real(table, change(table, due), *rest)


def _before(method, change):
    """The position is changed just before this part of a turn."""

    def wrong(real, table, *given):
        table.position = change(table.position)
        return real(table, *given)

    return turns._Table, method, wrong


def _after(event, change):
    return event, "apply", lambda real, self, position: change(self, real(self, position))


def _settles(change):
    """`change` gets the position and each gap to be crossed in the settlement, and gives the ways left open."""

    def wrong(real, position, colour):
        return [each._replace(ways=change(position, each)) for each in real(position, colour)]

    return settlement, "hurdles_home", wrong


def _bills_as(change):
    return checks, "bill_for", lambda real, position, move, to: real(change(position, move, to), move, to)


def _flying(wings):
    def wrong(real, position, colour):
        seat = position.player(colour)
        tiles = seat.wings[:1] * wings + tuple(tile for tile in seat.tiles if not tile.is_wing)
        return real(_changed(position, colour, tiles=tiles), colour)

    return settlement, "settlement_bill", wrong


def _every_card_played(real, position, move):
    start = position.player().place_of(move.figure)
    return tuple(accumulate(move.cards, lambda at, card: position.path.next_showing(card, at), initial=start))[1:]


def _with_tile_taken(position, move, to):
    return _changed(position, tiles=added(position.player().tiles, [position.path.top(to - 1)]))


def _end_water_too(real, path):
    last = path.land[-1]
    return (*real(path), Gap(last + 1, len(path), path.top(last), path.top(last)))


def _cheap_gaps_only(real, position, gap, colour, pieces, figures=1):
    return real(position, gap, colour, pieces if ways.ways_over(position, gap, colour)[0].cost < 4 else (), figures)


def _wings_never_spent(real, chosen):
    return () if chosen[-1].kind == FLY else real(chosen)


def _flight_as_ride(real, position, move, to):
    return real(position, move._replace(choices=tuple((space, Way(RIDE)) for space, _ in move.choices)), to)


def _base_draw(table, due):
    return DRAWS[table.position.player().figures_home]


_MOVABLE = Player, "berths", lambda real, seat, piece: (IN_HAND,)
_RETURNED = _after(ev.PieceLost, lambda lost, position: _changed(position, lost.player, **{lost.piece: IN_HAND}))
_OWN_SHIP = Way("toll", piece=SHIP)
_FARES_TO_BANK = Way, "payee", lambda real, way: BANK

# fmt: off
_ROWS = {
    "equal-hands": ("base/hands", _dealt(lambda rules: rules.replace(hands=[4] * 4))),
    "no-stacks": ("base/stacks", _dealt(lambda rules: rules.replace(layout=[min(n, 1) for n in rules.layout]))),
    "any-tile-of-the-item": ("base/next-tile", _leads(
        lambda path, item: [space for space, tile in reversed(_tops(path)) if item in tile.items])),
    "covered-tile-counts": ("base/top-tile", _leads(
        lambda path, item: [space for space in path.land if any(item in tile.items for tile in path.stack(space))])),
    "rivals-share-a-tile": ("base/occupied", (
        Position, "occupied", lambda real, position: real(position) & set(position.player().figures))),
    "goes-on-from-a-free-tile": ("base/free-tile", (checks, "stops_of", _every_card_played)),
    "stops-on-the-last-tile": ("base/mainland", _leads(lambda path, item: path.land[-1:])),
    "takes-under-a-figure": ("base/take", _takes(lambda real, position, to: to - 1)),
    "skips-the-space-left": ("base/take-left", (
        turns._Table, "take_behind", lambda real, table, to, *rest: real(table, table.events[0].origin, *rest))),
    "no-tile-from-the-mainland": ("base/take-home", _takes(
        lambda real, position, to: None if to == MAINLAND else real(position, to))),
    "takes-a-tile-ahead": ("base/take-nothing", _takes(lambda real, position, to: real(position, to) or to + 1)),
    "arrival-not-counted": ("base/draw", _draws(lambda table, due: due - (table.events[0].destination == MAINLAND))),
    "no-reshuffle": ("base/reshuffle", _draws(lambda table, due: min(due, len(table.position.deck)))),
    "higher-shore": ("base/toll", (Rules, "toll", lambda real, rules, one, other, *_: max(one.value, other.value))),
    "toll-by-width": ("base/width", _offers(
        lambda open_ways, gap: tuple(way._replace(cost=way.cost * len(gap.spaces)) for way in open_ways))),
    "tolls-never-change": ("base/merge", (
        ev.Took, "apply", lambda real, took, position: real(took, position).replace(path=position.path))),
    "end-water-is-a-gap": ("base/ends", (Path, "gaps", _end_water_too)),
    "bridge-not-in-any-gap": ("base/bridge", (graphs, "options", _cheap_gaps_only)),
    "bridge-for-its-owner": ("base/bridge-shared", (
        ways, "ways_over", lambda real, position, gap, colour: real(
            _without(position, BRIDGE, lambda seat: seat.colour == colour), gap, colour))),
    "bridge-too-short": ("base/bridge-shared", _sees(
        lambda position, gap: _without(position, BRIDGE, lambda seat: len(gap.spaces) == 1))),
    "bridge-moves": ("base/bridge-stays", _MOVABLE),
    "no-placing-after": ("base/bridge-after", _before("take_behind", lambda position: _without(position, BRIDGE))),
    "lost-bridge-returns": ("base/bridge-lost", _RETURNED),
    "largest-tiles-pay": ("base/pay", (purse, "cheapest_cover", lambda real, held, due: purse.Purse(held.values[-2:]))),
    "pays-on-credit": ("base/pay-first", (Bill, "debt", lambda real, bill: 0)),
    "taken-tile-pays": ("base/pay-first", (
        checks, "bill_for", lambda real, position, move, to: real(_with_tile_taken(position, move, to), move, to)
        ._replace(payments=()))),
    "paid-cards-discarded": ("base/paid-cards", _after(
        ev.Paid, lambda paid, position: position.replace(discards=added(position.discards, paid.cards)))),
    "purchase-rounds-up": ("base/buy", (Rules, "cards_for", lambda real, rules, tile: (tile.value + 1) // 2)),
    "buys-twice": ("base/buy-once", _before("buy", lambda position: position.replace(bought=False))),
    "bought-cards-cannot-pay": ("base/buy-and-pay", _bills_as(
        lambda position, move, to: _changed(position, cards=move.cards))),
    "pass-draws-as-a-move": ("base/pass", _draws(_base_draw)),
    "passes-at-will": ("base/must-move", (moves, "legal_moves", lambda real, *given: [])),
    "finisher-draws-nothing": ("base/finish", _draws(
        lambda table, due: due * (table.position.player().figures_home < 3))),
    "cards-score-nothing": ("base/finish", (Player, "score", lambda real, seat: real(seat) - len(seat.cards))),
    "one-figure-settles": ("base/settlement", _settles(
        lambda position, hurdle: hurdle.ways if hurdle.figure == "A" else (Way("toll", piece=BRIDGE),))),
    "change-is-given": ("base/settlement", _after(
        ev.Paid, lambda paid, position: _changed(position, paid.player, debt=paid.owed - paid.points))),
    "builds-after-the-end": ("base/no-late-bridge", (
        turns._Table, "advance", lambda real, table, move, later: (*map(table.put, later), real(table, move, [])))),
    "debt-forgiven": ("base/debt", (Player, "score", lambda real, seat: seat.points)),
    "tie-broken": ("base/ties", (Position, "winners", lambda real, position: real(position)[:1])),

    "ship-moves": ("ships/tour-stays", _MOVABLE),
    "ship-not-in-any-gap": ("ships/place", (graphs, "options", _cheap_gaps_only)),
    "own-ship-costs": ("ships/own-ship", _sees(
        lambda position, gap: _without(position, SHIP, lambda seat: seat.colour != position.turn))),
    "every-ship-is-free": ("ships/fare", _offers(lambda open_ways, gap: (_OWN_SHIP,) if open_ways[1:] else open_ways)),
    "no-riding": ("ships/fare", _offers(lambda open_ways, gap: open_ways[:1])),
    "fare-rounds-up": ("ships/fare", (Rules, "fare", lambda real, rules, toll: (toll + 1) // 2)),
    "no-minimum-fare": ("ships/minimum", (Rules, "fare", lambda real, rules, toll: toll // 2)),
    "every-owner-is-paid": ("ships/several", _offers(
        lambda open_ways, gap: (open_ways[0], open_ways[1]._replace(cost=sum(way.cost for way in open_ways[1:]))))),
    "ship-beats-bridge": ("ships/bridge-over-ship", _sees(lambda position, gap: _without(
        position, BRIDGE, lambda seat: not any(gap.holds(each.ship) for each in position.seats)))),
    "ship-too-short": ("ships/merge", _sees(
        lambda position, gap: _without(position, SHIP, lambda seat: len(gap.spaces) == 1))),
    "cards-pay-no-fare": ("ships/payees", (
        purse, "minimal_covers", lambda real, held, due: real(held._replace(cards=0), due))),
    "one-sum-for-all": ("ships/no-change", _FARES_TO_BANK),
    "must-ride": ("ships/no-change", _offers(lambda open_ways, gap: open_ways[-1:])),
    "fare-goes-to-the-bank": ("ships/owner-keeps", _FARES_TO_BANK),
    "owner-gives-change": ("ships/owner-keeps", _after(
        ev.Paid, lambda paid, position: _changed(position, paid.payee, debt=paid.points - paid.owed))),
    "one-piece-a-turn": ("ships/both-pieces", _before(
        "put", lambda position: _without(position, SHIP, lambda seat: not position.bought))),
    "lost-ship-returns": ("ships/ship-lost", _RETURNED),
    "no-rides-at-the-end": ("ships/settlement", _settles(lambda position, hurdle: hurdle.ways[:1])),
    "ship-placed-at-the-end": ("ships/settlement", _settles(
        lambda position, hurdle: (_OWN_SHIP,) if position.player().ship == IN_HAND else hurdle.ways)),
    "rides-on-credit": ("ships/fare-in-full", _settles(lambda position, hurdle: hurdle.ways[-1:])),

    "first-home-adds-a-card": ("icarus/tour-draw", _draws(_base_draw)),
    "no-tile-replaced": ("icarus/set-up", _dealt(lambda rules: rules.replace(expansions=()))),
    "first-item-only": ("icarus/two-items", _leads(
        lambda path, item: [space for space, tile in _tops(path) if item == tile.items[0]])),
    "no-extra-card": ("icarus/extra-card", _draws(
        lambda table, due: table.position.rules.draws[table.position.player().figures_home])),
    "card-for-collecting": ("icarus/collect", _draws(lambda table, due: due + len(table.position.player().wings))),
    "wing-gaps-cost": ("icarus/wing-shore", (
        Rules, "toll", lambda real, rules, *shores: real(rules.replace(house_rules="wing-gaps-cost"), *shores))),
    "one-wing-for-every-gap": ("icarus/one-flight", (graphs, "spent_by", _wings_never_spent)),
    "wing-is-kept": ("icarus/used-up", (ev.Crossed, "apply", lambda real, crossed, position: position)),
    "wing-pays": ("icarus/cannot-pay", (
        checks, "bill_for", lambda real, position, move, to: Bill() if position.player().wings else real(
            position, move, to))),
    "wing-buys": ("icarus/cannot-sell", (Rules, "cards_for", lambda real, rules, tile: max(1, real(rules, tile)))),
    "base-game-draws": ("icarus/smaller-draws", _draws(_base_draw)),
    "wing-scores": ("icarus/no-value", (Player, "score", lambda real, seat: real(seat) + len(seat.wings))),
    "no-final-flights": ("icarus/settlement", _flying(0)),
    "one-wing-for-all-figures": ("icarus/settlement", _flying(3)),
    "flight-pays-the-fare": ("icarus/no-fare", (checks, "bill_for", _flight_as_ride)),
    "no-ships-with-icarus": ("icarus/together", _sees(lambda position, gap: _without(position, SHIP))),
}
# fmt: on
MISREADINGS = {name: Misreading(step, *change) for name, (step, change) in _ROWS.items()}
