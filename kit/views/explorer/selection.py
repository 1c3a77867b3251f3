"""What has been chosen in the Play tab on the way to a turn."""

from dataclasses import dataclass, field

from kit.analysis.drafts import Draft
from kit.graphs.cheapest import cheapest_crossing
from kit.graphs.plans import Plan
from kit.rules.path import Gap, Place
from kit.rules.pieces import Cards
from kit.rules.position import Position
from kit.views.explorer.session import Session


@dataclass
class Selection:
    """The figure and the place clicked are the session's, since other tabs share them."""

    session: Session
    reachable: dict[Place, list[Draft]] = field(default_factory=dict)
    pointed: Place | None = None
    gap: Gap | None = None
    draft: Draft | None = None
    payee: str = ""
    # Whether the board shows the position after the draft's move, for placing a piece there.
    placing_after: bool = False
    # At a real table: the cards that the user has so far said were played.
    told: Cards = ()

    @property
    def fitting(self) -> list[Draft]:
        """The moves to the place clicked that begin with those cards."""
        target = self.session.state.target
        sequences = self.reachable.get(target, []) if target is not None else []
        return [draft for draft in sequences if draft.route.cards[: len(self.told)] == self.told]

    @property
    def position(self) -> Position:
        return self.draft.after_taking if self.draft and self.placing_after else self.session.position

    def plan(self) -> Plan | None:
        """The route to draw: to the place pointed at, or else to the one that was clicked."""
        state = self.session.state
        place = state.target if self.pointed is None else self.pointed
        if self.draft and place == self.draft.destination:
            return self.draft.plan
        if state.figure is None or place is None:
            return None
        colour, letter = state.figure
        return cheapest_crossing(self.session.position, letter, to=place, player=colour, spend=state.spend)
