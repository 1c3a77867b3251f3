"""A turn being put together: a move, its ways over the gaps, its payment, and pieces to place after it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile

from kit.games.following import possible_routes
from kit.graphs.cheapest import cheapest_plan
from kit.graphs.options import Spend, spendable
from kit.graphs.plans import Plan, leg_over
from kit.rules import events as ev
from kit.rules.actions import Advance, Offer, Put, Turn
from kit.rules.errors import IllegalMove
from kit.rules.moves import Route, routes
from kit.rules.path import MAINLAND, Gap, Place
from kit.rules.pieces import Tile
from kit.rules.piles import added, parted_with, removed
from kit.rules.position import Player, Position
from kit.rules.real_table import with_cards_shown
from kit.rules.turns import moments, play_turn
from kit.rules.ways import FLIGHT, Way, cheapest_way, hurdles


@dataclass(frozen=True)
class Draft:
    """The engine judges it: `refusal` says why it cannot be played as it stands, or is None."""

    position: Position
    figure: str
    route: Route
    # For some gaps, the way over. The others are crossed as cheaply as can be.
    ways: Mapping[Gap, Way] = field(default_factory=dict)
    # None leaves the payment to the engine.
    offers: tuple[Offer, ...] | None = None
    afterwards: tuple[Put, ...] = ()

    @property
    def destination(self) -> Place:
        return self.route.stops[-1]

    @property
    def payer(self) -> Player:
        """The mover, less the cards played."""
        player = self.position.player()
        return player.replace(cards=removed(player.cards, self.route.cards))

    @property
    def turn(self) -> Turn:
        placements = (Put(way.piece, gap.first) for gap, way in self.ways.items() if way.placing)
        # A piece that is placed sets the bank's price, and a gap that it makes free takes no choice.
        choices = tuple((gap.first, way) for gap, way in self.ways.items() if way.cost or not way.placing)
        return *placements, Advance(self.figure, self.route.cards, choices, self.offers or ()), *self.afterwards

    @cached_property
    def _verdict(self) -> tuple[ev.Event, ...] | IllegalMove:
        try:
            return play_turn(self.position, self.turn).events
        except IllegalMove as refusal:
            return refusal

    @property
    def refusal(self) -> IllegalMove | None:
        return self._verdict if isinstance(self._verdict, IllegalMove) else None

    @property
    def events(self) -> tuple[ev.Event, ...]:
        """What would happen up to the draw; nothing if it is refused."""
        verdict = () if isinstance(self._verdict, IllegalMove) else self._verdict
        return tuple(takewhile(lambda event: not isinstance(event, ev.Drew), verdict))

    @property
    def payments(self) -> list[ev.Paid]:
        return [event for event in self.events if isinstance(event, ev.Paid)]

    @property
    def after_taking(self) -> Position:
        return [self.position, *(position for _, position in moments(self.position, self.events))][-1]

    @property
    def may_place_afterwards(self) -> bool:
        """Whether the engine would accept a piece after this move."""
        after = self.after_taking
        if self.refusal or not after.path.gaps:
            return False
        trials = (self.then_place(piece, after.path.gaps[0]) for piece in after.player().pieces_in_hand)
        return any(trial.refusal is None for trial in trials)

    @cached_property
    def plan(self) -> Plan:
        """The gaps with the ways that this draft takes."""
        position, player = self.position, self.position.player()
        pieces = spendable(position, "all")
        taken = {event.gap: event.way for event in self.events if isinstance(event, ev.Crossed)} | dict(self.ways)
        legs = [
            leg_over(position, gap, player.colour, (self.figure,), pieces, taken.get(gap, cheapest_way(ways)).key)
            for _, gap, ways in hurdles(position, player.colour, self.figure, self.destination)
        ]
        return Plan(position, player.colour, (self.figure,), self.destination, tuple(legs), pieces)

    def owed_to(self, payee: str) -> int:
        return sum(way.cost for leg in self.plan.gaps for way in leg.chosen if way.payee == payee)

    def with_way(self, gap: Gap, key: str) -> "Draft":
        """Cross that gap by the way with this key. The last such piece or wing is moved here from where it was used."""
        held = spendable(self.position, "all")
        chosen = leg_over(self.position, gap, self.position.turn, (self.figure,), held, key)
        ways = {other: way for other, way in self.ways.items() if other != gap}
        same = [other for other, way in ways.items() if way.key == key]
        if chosen.spends and len(same) >= held.count(chosen.spends[0]):
            del ways[same[0]]
        return Draft(self.position, self.figure, self.route, ways | {gap: chosen.chosen[0]})

    def spending(self, spend: Spend) -> "Draft":
        """This move with the pieces that `spend` allows, wherever they make its payment cheapest."""
        pieces = spendable(self.position, spend)
        ways = {}
        if pieces:
            paying = self.position.with_player(self.payer)
            plan = cheapest_plan(paying, paying.turn, (self.figure,), self.destination, pieces)
            ways = {gap: way for _, gap, way in plan.bill.passages if way.placing or way == FLIGHT}
        return Draft(self.position, self.figure, self.route, ways)

    def paying_by_hand(self) -> "Draft":
        """The proposed ways and payment made explicit, ready to be changed."""
        ways = {leg.gap: leg.chosen[0] for leg in self.plan.gaps if leg.standing[0].cost}
        offers = tuple(Offer(paid.payee, paid.tiles, paid.cards) for paid in self.payments)
        return replace(self, ways=ways, offers=offers)

    @property
    def unoffered(self) -> Offer:
        """What could still be added to the payment."""
        tiles, cards = tuple(tile for tile in self.payer.tiles if tile.value), self.payer.cards
        for offer in self.offers or ():
            tiles, cards = removed(tiles, offer.tiles), parted_with(cards, offer.cards)
        return Offer("", tiles, cards)

    def offering(self, payee: str, thing: Tile | str, *, withdraw: bool = False) -> "Draft":
        """With one tile or card more, or less, for that payee."""
        change = removed if withdraw else added

        def changed(offer: Offer) -> Offer:
            if isinstance(thing, Tile):
                return offer._replace(tiles=change(offer.tiles, [thing]))
            return offer._replace(cards=change(offer.cards, [thing]))

        return replace(self, offers=tuple(changed(each) if each.payee == payee else each for each in self.offers or ()))

    def then_place(self, piece: str, gap: Gap) -> "Draft":
        return replace(self, afterwards=(*self.afterwards, Put(piece, gap.first)))


def drafts(position: Position, figure: str, spend: Spend = ()) -> dict[Place, list[Draft]]:
    """Every place that the hand takes this figure to, in order, each with its card sequences, the best first."""
    player = position.player()
    origin = player.place_of(figure)
    found: dict[Place, list[Draft]] = {}
    if origin != MAINLAND and not position.is_over:
        for route in routes(position, origin, player.cards, position.occupied):
            found.setdefault(route.stops[-1], []).append(Draft(position, figure, route))
    for sequences in found.values():
        # Fewer cards leave more to pay with, so if the first cannot be afforded, none can.
        sequences.sort(key=lambda draft: len(draft.route.cards))
        sequences[0] = sequences[0].spending(spend)
    return {place: found[place] for place in sorted(found, key=position.path.number)}


def seen_drafts(position: Position, figure: str, spend: Spend = ()) -> dict[Place, list[Draft]]:
    """Likewise at a real table, where an unknown card may have been any that is not accounted for."""
    found = {}
    for place, sequences in possible_routes(position, figure).items():
        first, *others = (Draft(with_cards_shown(position, route.cards), figure, route) for route in sequences)
        found[place] = [first.spending(spend), *others]
    return found
