"""The answer to a "cheapest" question: each gap with its way, and what would really be handed over."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from kit import _display
from kit.graphs.building import WING, Option, Pieces, Spend, spendable
from kit.rules.bills import Bill, Rank, cheapest_bill, rank_of
from kit.rules.path import Gap, Place
from kit.rules.pieces import BRIDGE, SHIP
from kit.rules.position import Position
from kit.rules.ways import Hurdle, Way, cheapest_way


class Leg(NamedTuple):
    """One gap of a route, crossed by `figures`. `standing` are its ways that spend no piece."""

    gap: Gap
    toll: int
    figures: tuple[str, ...]
    chosen: Option
    others: tuple[Option, ...]
    standing: tuple[Way, ...]

    @property
    def way(self) -> str:
        return self.chosen.key

    @property
    def cost(self) -> int:
        return self.chosen.cost

    @property
    def passed_over(self) -> dict[str, int]:
        """The other ways, each with its cost."""
        return {option.key: option.cost for option in self.others}


@dataclass(frozen=True, repr=False)
class Plan:
    """A way for one figure, or all of a player's, to reach a place. In a notebook it draws itself.

    Attributes
    ----------
    cost : int
        The points owed.
    spent : tuple of str
        The pieces used.
    path : list
        Its nodes in `kit.board_graph`.
    gaps : tuple
        Each with `.gap`, `.toll`, `.figures`, `.way`, `.cost` and `.passed_over`.
    paid : int or None
        The points really handed over, as no change is given; None if the player cannot pay.
    """

    position: Position
    player: str
    figures: tuple[str, ...]
    to: Place
    gaps: tuple[Leg, ...]
    # The pieces that it was allowed to spend.
    allowed: Pieces

    @property
    def cost(self) -> int:
        """The points owed."""
        return sum(leg.cost for leg in self.gaps)

    @property
    def path(self) -> list[Place]:
        """Its nodes in `board_graph`, from where the hindmost of its figures stands."""
        path, seat = self.position.path, self.position.player(self.player)
        start, end = min(path.number(seat.place_of(figure)) for figure in self.figures), path.number(self.to)
        return [place for place in path.places if start <= path.number(place) <= end]

    @property
    def spent(self) -> Pieces:
        return tuple(sorted(piece for leg in self.gaps for piece in leg.chosen.spends))

    @property
    def paid(self) -> int | None:
        """The points really handed over, as no change is given; None if the player cannot pay."""
        return None if self.bill.debt else self.bill.paid

    @cached_property
    def bill(self) -> Bill:
        """The cheapest payment out of all that the player holds. It may take other ways than `gaps` does."""
        payer, opponents = self.position.player(self.player), self.position.opponents(self.player)
        placeable = [piece for piece in self.allowed if piece != WING]
        wings = self.allowed.count(WING)
        best: tuple[tuple[Rank, int], Bill] | None = None
        for covered in self._placements(len(placeable)):
            pieces = self._pieces_for(covered, placeable)
            hurdles = [
                Hurdle(figure, leg.gap, (Way(pieces[leg.gap]),) if leg.gap in pieces else leg.standing)
                for leg in self.gaps
                for figure in leg.figures
            ]
            # Four pieces can be placed in a thousand ways, but few of those owe little enough to be worth paying.
            least = sum(sorted([cheapest_way(hurdle.ways).cost for hurdle in hurdles], reverse=True)[wings:])
            if best and least > best[1].paid + best[1].debt:
                continue
            bill = cheapest_bill(payer, opponents, hurdles, wings)
            if not best or (rank_of(bill, opponents), bill.owed) < best[0]:
                best = (rank_of(bill, opponents), bill.owed), bill
        assert best is not None
        return best[1]

    def spending(self, spend: Spend) -> "Plan":
        """The cheapest plan for the same journey, allowed to spend these pieces."""
        from kit.graphs.cheapest import cheapest_plan

        pieces = spendable(self.position.player(self.player), spend)
        return cheapest_plan(self.position, self.player, self.figures, self.to, pieces)

    def _placements(self, pieces: int) -> Iterator[tuple[Gap, ...]]:
        """The sets of gaps worth a bridge or ship, this plan's own first.

        Among gaps with no ship that the same figures cross, only the dearest can be best.
        """
        yield tuple(leg.gap for leg in self.gaps if leg.chosen.spends[:1] in ((BRIDGE,), (SHIP,)))
        priced = sorted((leg for leg in self.gaps if leg.standing[0].cost), key=lambda leg: -leg.standing[0].cost)
        worthwhile = [leg.gap for leg in priced if len(leg.standing) > 1]
        for figures in dict.fromkeys(leg.figures for leg in priced):
            worthwhile += [leg.gap for leg in priced if leg.figures == figures and len(leg.standing) == 1][:pieces]
        if pieces:
            yield from combinations(worthwhile, min(pieces, len(worthwhile)))

    def _pieces_for(self, covered: tuple[Gap, ...], placeable: list[str]) -> dict[Gap, str]:
        planned = {leg.gap: leg.chosen.spends[0] for leg in self.gaps if leg.way.startswith("place:")}
        return planned if covered == tuple(planned) else dict(zip(covered, placeable, strict=False))

    def __str__(self) -> str:
        return _display.plan_text(self)

    def __repr__(self) -> str:
        return f"<Plan: {self.player} {' '.join(self.figures)} to {self.to}, cost {self.cost}>"

    def _repr_html_(self) -> str:
        return _display.plan_html(self)
