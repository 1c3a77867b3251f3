"""The answer to a "cheapest" question: each gap with its way, and what would really be handed over."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kit import _display
from kit.graphs.options import Pieces, Spend, Ways, cost_of, key_of, options, spendable, spent_by
from kit.graphs.paying import cheapest_payment
from kit.rules.bills import Bill
from kit.rules.path import Gap, Place
from kit.rules.position import Position
from kit.rules.ways import Way, toll_of, ways_over


class Leg(NamedTuple):
    """One gap of a route, crossed by `figures`. `standing` are its ways that spend no piece."""

    gap: Gap
    toll: int
    figures: tuple[str, ...]
    chosen: Ways
    others: tuple[Ways, ...]
    standing: tuple[Way, ...]

    @property
    def way(self) -> str:
        return key_of(self.chosen)

    @property
    def cost(self) -> int:
        return cost_of(self.chosen)

    @property
    def spends(self) -> Pieces:
        return spent_by(self.chosen)

    @property
    def passed_over(self) -> dict[str, int]:
        """The other ways, each with its cost."""
        return {key_of(ways): cost_of(ways) for ways in self.others}


def leg_over(position: Position, gap: Gap, colour: str, figures: tuple[str, ...], pieces: Pieces, key: str) -> Leg:
    """The leg that takes the edge with this key."""
    offered = {key_of(ways): ways for ways in options(position, gap, colour, pieces, len(figures))}
    chosen = offered.pop(key)
    return Leg(gap, toll_of(position, gap), figures, chosen, tuple(offered.values()), ways_over(position, gap, colour))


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
        return tuple(sorted(piece for leg in self.gaps for piece in leg.spends))

    @property
    def paid(self) -> int | None:
        """The points really handed over, as no change is given; None if the player cannot pay."""
        return None if self.bill.debt else self.bill.paid

    @cached_property
    def bill(self) -> Bill:
        """The cheapest payment out of all that the player holds. It may take other ways than `gaps` does."""
        return cheapest_payment(self)

    def spending(self, spend: Spend) -> "Plan":
        """The cheapest plan for the same journey, allowed to spend these pieces."""
        from kit.graphs.cheapest import cheapest_plan

        pieces = spendable(self.position, spend, self.player)
        return cheapest_plan(self.position, self.player, self.figures, self.to, pieces)

    def __str__(self) -> str:
        return _display.plan_text(self)

    def __repr__(self) -> str:
        return f"<Plan: {self.player} {' '.join(self.figures)} to {self.to}, cost {self.cost}>"

    def _repr_html_(self) -> str:
        return _display.plan_html(self)
