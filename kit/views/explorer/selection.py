"""What follows from a player's picks: the places within reach, the move that would be made, and its route."""

from functools import cached_property

from kit.analysis.drafts import Draft, drafts, seen_drafts
from kit.graphs.cheapest import cheapest_crossing
from kit.graphs.plans import Plan
from kit.rules.path import MAINLAND, Place
from kit.rules.pieces import FIGURES, UNKNOWN_CARD, Cards
from kit.rules.position import Position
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
        self.session, self.picks = session, session.picks
        position, figure, told = session.position, self.picks.figure, self.picks.told
        self.may_move = not (
            session.mid_turn or session.bot_to_play or position.is_over or position.turn in session.hidden
        )
        # The picked figure's letter, if it belongs to the player to move.
        self.mover = figure[1] if figure and figure[0] == position.turn else ""
        self.reachable = self._reachable_by(self.mover) if self.mover else {}
        sequences = [] if self.picks.target is None else self.reachable.get(self.picks.target, [])
        # The moves to the place picked that begin with the cards told.
        self.fitting = [draft for draft in sequences if draft.route.cards[: len(told)] == told]
        self.draft = (self.picks.draft or self._proposal()) if self.fitting else None

    def _reachable_by(self, letter: str) -> dict[Place, list[Draft]]:
        return _reachable(self.session.playable, letter, self.picks.spend) if self.may_move else {}

    def _proposal(self) -> Draft | None:
        """The kit proposes the best cards, but it does not guess which were played at a real table."""
        best, *others = self.fitting
        if others and self.session.position.is_followed:
            return None
        return best.spending(self.picks.spend) if self.picks.told else best

    def moves_with(self, cards: Cards, letter: str = "") -> list[Draft]:
        """That figure's moves, or else the picked one's, that begin with these cards. The shortest come first."""
        reachable = self._reachable_by(letter) if letter else self.reachable
        moves = (draft for each in reachable.values() for draft in each if draft.route.cards[: len(cards)] == cards)
        return sorted(moves, key=lambda draft: len(draft.route.cards))

    @cached_property
    def stem(self) -> Cards:
        """The cards told, while they end on an occupied tile and the next card would go on from there."""
        told = self.picks.told
        moves = self.moves_with(told) if told and self.picks.target is None else []
        return told if moves else ()

    @cached_property
    def must_pass(self) -> bool:
        position = self.session.position
        return self.may_move and UNKNOWN_CARD not in position.player().cards and not position.moves()

    @property
    def figures_apart(self) -> list[str]:
        """The figures that the player could move. Of those that wait on Atlantis, one stands for all."""
        seat = self.session.position.player()
        first = {seat.place_of(letter): letter for letter in reversed(FIGURES)}
        return sorted(letter for place, letter in first.items() if place != MAINLAND)

    def stop_of(self, letter: str) -> Place:
        """Where the cards told take that figure."""
        position = self.session.position
        place = position.player().place_of(letter)
        for card in self.picks.told:
            place = position.path.next_showing(card, place)
        return place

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
        """The route to draw. Once there is a move to play, pointing elsewhere does not take it off the screen."""
        return self.plan_to(self.picks.target if self.draft or self.picks.pointed is None else self.picks.pointed)
