"""What follows from a player's picks: the places within reach, the move that would be made, and its route."""

from kit.analysis.drafts import Draft, drafts, seen_drafts
from kit.graphs.cheapest import cheapest_crossing
from kit.graphs.plans import Plan
from kit.rules.path import Place
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import Position
from kit.views.explorer.picks import Picks
from kit.views.explorer.session import Session
from kit.words.languages import words_cache


@words_cache(8)
def _reachable(position: Position, letter: str, spend: tuple[str, ...]) -> dict[Place, list[Draft]]:
    if position.is_followed:
        return seen_drafts(position, letter, spend)
    return {} if UNKNOWN_CARD in position.player().cards else drafts(position, letter, spend)


class Selection:
    """It is worked out from the session as it stands, and keeps nothing of its own."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.picks: Picks = session.picks
        figure, target, told = self.picks.figure, self.picks.target, self.picks.told
        self.reachable = self.reachable_by(figure[1]) if figure and figure[0] == session.position.turn else {}
        sequences = self.reachable.get(target, []) if target is not None else []
        # The moves to the place picked that begin with the cards told.
        self.fitting = [draft for draft in sequences if draft.route.cards[: len(told)] == told]
        self.draft = (self.picks.draft or self._proposal()) if self.fitting else None

    def reachable_by(self, letter: str) -> dict[Place, list[Draft]]:
        """Where the hand takes this figure of the player to move. A hidden hand takes it nowhere."""
        session = self.session
        if session.mid_turn or session.bot_to_play or session.position.turn in session.hidden:
            return {}
        return _reachable(session.playable, letter, self.picks.spend)

    def _proposal(self) -> Draft | None:
        """The kit proposes the best cards, but it does not guess which were played at a real table."""
        best, *others = self.fitting
        if others and self.session.position.is_followed:
            return None
        return best.spending(self.picks.spend) if self.picks.told else best

    @property
    def position(self) -> Position:
        return self.draft.after_taking if self.draft and self.picks.placing_after else self.session.position

    def plan_to(self, place: Place | None) -> Plan | None:
        """The picked figure's crossing to that place: the move's own, or else the cheapest."""
        if self.draft and place == self.draft.destination:
            return self.draft.plan
        if self.picks.figure is None or place is None:
            return None
        colour, letter = self.picks.figure
        return cheapest_crossing(self.session.position, letter, to=place, player=colour, spend=self.picks.spend)

    def plan(self) -> Plan | None:
        """The route to draw: to the place pointed at, or else to the one that was picked."""
        return self.plan_to(self.picks.target if self.picks.pointed is None else self.picks.pointed)
