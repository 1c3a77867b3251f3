"""The cheapest payment over every choice of toll or ride (rulings 6, 7 and 11)."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.rules.path import Gap
from kit.rules.pieces import BANK, Cards, Tile
from kit.rules.piles import removed
from kit.rules.position import Player
from kit.rules.purse import Purse, cheapest_cover, minimal_covers, pick, purse_of
from kit.rules.ways import FLIGHT, Hurdle, Way


class Passage(NamedTuple):
    """One figure over one gap, by one way."""

    figure: str
    gap: Gap
    way: Way


class Payment(NamedTuple):
    """What one payee (BANK or a piece's owner) is owed and is handed."""

    payee: str
    owed: int
    tiles: tuple[Tile, ...] = ()
    cards: Cards = ()

    @property
    def points(self) -> int:
        return sum([tile.value for tile in self.tiles]) + len(self.cards)


class Bill(NamedTuple):
    """How some gaps are crossed and paid for. With a debt, only the settlement accepts it."""

    passages: tuple[Passage, ...] = ()
    payments: tuple[Payment, ...] = ()

    @property
    def owed(self) -> int:
        return sum(payment.owed for payment in self.payments)

    @property
    def paid(self) -> int:
        return sum(payment.points for payment in self.payments)

    @property
    def debt(self) -> int:
        return sum([max(0, payment.owed - payment.points) for payment in self.payments])

    @property
    def flights(self) -> int:
        return sum(passage.way == FLIGHT for passage in self.passages)

    @property
    def waste(self) -> int:
        """Points lost for want of change."""
        return sum(max(0, payment.points - payment.owed) for payment in self.payments)


# Debt, points handed over, points to opponents, points to each in turn order, cards handed over.
Rank = tuple[int, ...]


def rank_of(bill: Bill, opponents: Sequence[str]) -> Rank:
    """Of two bills, the cheaper has the lower rank."""
    handed = {payment.payee: payment.points for payment in bill.payments}
    to_each = [handed.get(colour, 0) for colour in opponents]
    return bill.debt, bill.paid, sum(to_each), *to_each, sum(len(payment.cards) for payment in bill.payments)


def cheapest_bill(payer: Player, opponents: Sequence[str], hurdles: Sequence[Hurdle], wings: int = 0) -> Bill:
    """The cheapest way to cross and pay out of what `payer` holds, flying at most `wings` times.

    `opponents` are in turn order from the payer. Remaining ties go to the first choice tried: tolls before
    rides, large tiles before small.
    """
    if not hurdles:
        return Bill()
    purse = purse_of(payer.tiles, payer.cards)
    if not wings and all(len(hurdle.ways) == 1 and not hurdle.ways[0].owner for hurdle in hurdles):
        return _bank_bill(payer, purse, hurdles)
    choices: dict[tuple[int, ...], tuple[Way, ...]] = {}
    for ways in choices_of_ways(hurdles, wings):
        choices.setdefault(dues(ways, opponents), ways)
    ways, owed, parts = _best_split(purse, [(ways, owed) for owed, ways in choices.items()])
    tiles, cards = payer.tiles, payer.cards
    payments = []
    for payee, due, part in zip((BANK, *opponents), owed, parts, strict=True):
        if due:
            payment = Payment(payee, due, *pick(part, tiles, cards))
            tiles, cards = removed(tiles, payment.tiles), removed(cards, payment.cards)
            payments.append(payment)
    return Bill(passages(hurdles, ways), tuple(payments))


def _bank_bill(payer: Player, purse: Purse, hurdles: Sequence[Hurdle]) -> Bill:
    """The usual case, with no ways to choose between and one payee."""
    ways = [hurdle.ways[0] for hurdle in hurdles]
    due = sum([way.cost for way in ways])
    payments = (Payment(BANK, due, *pick(cheapest_cover(purse, due), payer.tiles, payer.cards)),) if due else ()
    return Bill(passages(hurdles, ways), payments)


def passages(hurdles: Sequence[Hurdle], ways: Sequence[Way]) -> tuple[Passage, ...]:
    return tuple([Passage(hurdle.figure, hurdle.gap, way) for hurdle, way in zip(hurdles, ways, strict=True)])


def dues(ways: Sequence[Way], opponents: Sequence[str]) -> tuple[int, ...]:
    """What these ways owe to the bank, and then to each opponent."""
    owed = dict.fromkeys((BANK, *opponents), 0)
    for way in ways:
        owed[way.payee] += way.cost
    return tuple(owed.values())


def choices_of_ways(hurdles: Sequence[Hurdle], wings: int = 0) -> list[tuple[Way, ...]]:
    """Each distinct choice of ways, the last hurdle changing fastest, with the wings where the bank is owed most."""
    choices: list[tuple[Way, ...]] = [()]
    last_alike: dict[tuple[int, tuple[Way, ...]], int] = {}
    for index, (_, gap, ways) in enumerate(hurdles):
        # It matters only how many figures take each way over a gap, so a later figure never takes an earlier way.
        twin = last_alike.get((gap.first, ways))
        last_alike[gap.first, ways] = index
        choices = [
            (*chosen, way) for chosen in choices for way in (ways if twin is None else ways[ways.index(chosen[twin]) :])
        ]
    return [_with_flights(ways, wings) for ways in choices] if wings else choices


def _with_flights(ways: tuple[Way, ...], wings: int) -> tuple[Way, ...]:
    tolls = [index for index, way in enumerate(ways) if way.cost and not way.owner]
    flown = sorted(tolls, key=lambda index: -ways[index].cost)[:wings]
    return tuple(FLIGHT if index in flown else way for index, way in enumerate(ways))


Owing = tuple[tuple[Way, ...], tuple[int, ...]]
Split = tuple[tuple[Way, ...], tuple[int, ...], tuple[Purse, ...]]


def _best_split(purse: Purse, choices: Sequence[Owing]) -> Split:
    """Branch and bound: hand each owner a cover in full, then pay the bank from the rest.

    The most promising choice is searched first, but a tie still goes to the earliest.
    """
    best: tuple[Rank, Split] | None = None
    covers: dict[tuple[Purse, int], Purse] = {}

    def bound(number: int, rest: Purse, handed: tuple[Purse, ...]) -> tuple[Rank, int, Purse]:
        # Paying all the others as one payee is never dearer than paying them apart, so this is a lower
        # bound on the rank, and it is the rank itself once only the bank is left.
        toll, *fares = choices[number][1]
        unpaid_fares = fares[len(handed) :]
        due = toll + sum(unpaid_fares)
        if (cover := covers.get((rest, due))) is None:
            cover = covers[rest, due] = cheapest_cover(rest, due)
        to_each = [*(part.points for part in handed), *unpaid_fares]
        points, cards = purse.points - rest.points + cover.points, purse.cards - rest.cards + cover.cards
        return (max(0, due - cover.points), points, sum(to_each), *to_each, cards, number), number, cover

    def search(rank: Rank, number: int, cover: Purse, rest: Purse, handed: tuple[Purse, ...]) -> None:
        nonlocal best
        ways, owed = choices[number]
        unpaid_fares = owed[1 + len(handed) :]
        if (best is not None and rank >= best[0]) or sum(unpaid_fares) > rest.points:
            return
        if not any(unpaid_fares):
            best = rank, (ways, owed, (cover, *handed, *[Purse()] * len(unpaid_fares)))
            return
        for part in minimal_covers(rest, unpaid_fares[0]):
            left, now_handed = rest.less(part), (*handed, part)
            search(*bound(number, left, now_handed), left, now_handed)
            if best is not None and rank >= best[0]:
                return

    for start in sorted([bound(number, purse, ()) for number in range(len(choices))]):
        search(*start, purse, ())
    if best is None:
        # Only rides that were insisted on can fail like this. Nothing is handed over, so all is debt.
        ways, owed = choices[0]
        return ways, owed, (Purse(),) * len(owed)
    return best[1]
