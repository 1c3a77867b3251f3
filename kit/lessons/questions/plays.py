"""Questions that are answered by playing: a move, the ways over some gaps, or a payment."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kit.analysis.drafts import Draft
from kit.graphs.building import WING, Option, Spend, options, spendable
from kit.graphs.plans import Leg, Plan
from kit.lessons.frames import Frame, after, board, plan_frames, plan_panel, plan_sum, turn_frames
from kit.lessons.questions.question import NothingToAsk, Question, Verdict, up_to
from kit.rules import events as ev
from kit.rules.actions import Advance, Offer, Turn
from kit.rules.citations import Rule
from kit.rules.errors import IllegalMove
from kit.rules.move_checks import stops_of
from kit.rules.moves import Route
from kit.rules.path import Gap, Place, place_name
from kit.rules.pieces import BANK
from kit.rules.piles import removed
from kit.rules.position import Position
from kit.rules.turns import play_turn
from kit.rules.ways import FLY, RIDE, cheapest_way
from kit.telling.overlay import Overlay, Tag
from kit.telling.phrases import pieces_name, things, who
from kit.telling.plans import option_label
from kit.telling.routes import events_overlay
from kit.words.grammar import counted, listed

Ways = Mapping[Gap, str]


class Reaching(Question[Advance]):
    """Any legal move that ends on a place."""

    def __init__(self, position: Position, to: Place) -> None:
        self.position, self.to = position, to
        moves = [move for move in position.moves() if move.destination == to]
        if not moves:
            raise NothingToAsk(f"{position.player().label} has no legal move that ends on {place_name(to)}.")
        best = min(moves, key=lambda move: len(move.cards))
        self.solution = Advance(best.figure, best.cards)

    def overlay(self) -> Overlay:
        return Overlay(tags=[Tag(self.to, "goal", "good")])

    def judge(self, answer: Advance) -> Verdict:
        try:
            events = play_turn(self.position, (answer,)).events
        except IllegalMove as refusal:
            return Verdict(False, refusal.reason, refusal.rule)
        ending = stops_of(self.position, answer)[-1]
        if ending != self.to:
            return Verdict(False, f"That move is legal, but it ends on {place_name(ending)}.")
        (frame,) = turn_frames(self.position, events[:1])
        return Verdict(True, frame.sentence, panel=frame.panels[0])

    def hints(self) -> list[str]:
        figure, cards = self.solution.figure, self.solution.cards
        return [
            "A card that leads to a tile with a figure on it lets you play another.",
            f"Figure {figure} can do it with {counted(len(cards), 'card')}.",
            f"Begin with the {cards[0]}.",
        ]

    def workings(self) -> list[Frame]:
        return turn_frames(self.position, play_turn(self.position, (self.solution,)).events)


class Crossing(Question[Ways]):
    """A way over each gap, for the fewest points owed."""

    def __init__(self, plan: Plan) -> None:
        if not any(self.options_at(plan, leg)[1:] for leg in plan.gaps):
            raise NothingToAsk("There is nothing to choose on the way. Add a ship, or allow pieces with spend='all'.")
        self.position, self.plan = plan.position, plan
        self.solution = {leg.gap: leg.way for leg in plan.gaps}

    @staticmethod
    def options_at(plan: Plan, leg: Leg) -> list[Option]:
        return list(options(leg.standing, plan.allowed))

    def overlay(self) -> Overlay:
        (figure,) = self.plan.figures
        origin = self.position.player(self.plan.player).place_of(figure)
        return Overlay(trails=[(origin, self.plan.to)], selected=[(self.plan.player, figure)])

    def judge(self, answer: Ways) -> Verdict:
        left, legs = self.plan.allowed, []
        for leg in self.plan.gaps:
            chosen = next((option for option in options(leg.standing, left) if option.key == answer[leg.gap]), None)
            if chosen is None:
                return self._used_up(answer[leg.gap])
            left = removed(left, chosen.spends)
            legs.append(leg._replace(chosen=chosen))
        plan = replace(self.plan, gaps=tuple(legs))
        if plan.cost == self.plan.cost:
            return Verdict(True, f"The cheapest crossing costs {plan.cost}: {plan_sum(plan)}.", panel=plan_panel(plan))
        return Verdict(False, f"That costs {plan.cost}, and it can be done for less. {self._waste(plan, left)}")

    def _used_up(self, key: str) -> Verdict:
        name = who(self.position, self.plan.player)
        if key == FLY:
            wings = counted(self.plan.allowed.count(WING), "wing")
            return Verdict(False, f"One flight crosses one gap, and {name} has only {wings}.", Rule.ICARUS)
        piece = key.partition(":")[2]
        if self.plan.allowed.count(piece) > 1:
            return Verdict(False, f"{name} has only two {piece}s, and each stays in its gap.")
        return Verdict(False, f"{name} has only one {piece}, and it stays in its gap.")

    @staticmethod
    def _waste(plan: Plan, left: Sequence[str]) -> str:
        for leg in plan.gaps:
            if leg.cost > cheapest_way(leg.standing).cost:
                if leg.chosen.fares:
                    return f"At gap {leg.gap} the toll costs less than the fare."
                return f"At gap {leg.gap} a ride costs less than the {option_label(leg.chosen)}."
        if left:
            return f"You have not used the {pieces_name(left)}."
        leg = min((leg for leg in plan.gaps if leg.chosen.spends), key=lambda leg: cheapest_way(leg.standing).cost)
        why = ", as there is a ship to ride" * (cheapest_way(leg.standing).kind == RIDE)
        return f"At gap {leg.gap} the {leg.chosen.spends[0]} saves only {cheapest_way(leg.standing).cost}{why}."

    def hints(self) -> list[str]:
        costs = listed(cheapest_way(leg.standing).cost for leg in self.plan.gaps)
        hints = ["First find what each gap costs at best, spending nothing.", f"In order, they cost {costs}."]
        if self.plan.spent:
            hints.append(f"Use the {pieces_name(self.plan.spent)} on the dearest of those.")
        return hints

    def workings(self) -> list[Frame]:
        return plan_frames(self.plan)


class Paying(Question[Turn]):
    """A legal payment for a move that hands over the fewest points. With wings to spend, flights are chosen too."""

    def __init__(self, position: Position, move: Advance, spend: Spend = ()) -> None:
        self.position = position
        self.wings = spendable(position.player(), spend).count(WING)
        draft = Draft(position, move.figure, Route(move.cards, stops_of(position, move)))
        best = draft.spending(WING) if self.wings else draft
        if best.refusal:
            raise best.refusal
        if not best.payments:
            raise NothingToAsk("This move has nothing to pay. Choose one that crosses a gap.")
        self.best = best.paying_by_hand()
        self.solution, self.least = self.best.turn, sum(paid.points for paid in best.payments)
        owners = {way.owner for leg in best.plan.gaps for way in leg.standing}
        payees = [BANK, *(colour for colour in position.opponents(position.turn) if colour in owners)]
        # The move with nothing handed over yet. The engine works out the rides from who is paid.
        self.blank = replace(draft, offers=tuple(map(Offer, payees)))

    def overlay(self) -> Overlay:
        origin = self.position.player().place_of(self.blank.figure)
        return Overlay(trails=[(origin, self.blank.destination)], selected=[(self.position.turn, self.blank.figure)])

    def judge(self, answer: Turn) -> Verdict:
        try:
            events = up_to(_before_settling(play_turn(self.position, answer).events), ev.Paid)
        except IllegalMove as refusal:
            return Verdict(False, refusal.reason, refusal.rule)
        payments = [event for event in events if isinstance(event, ev.Paid)]
        points, owed = sum(paid.points for paid in payments), sum(paid.owed for paid in payments)
        if points > self.least:
            return Verdict(False, f"That is legal, but hands over {points}. {self._waste(events, points, owed)}")
        handed = "; ".join(f"{things(paid.tiles, paid.cards)} to {who(self.position, paid.payee)}" for paid in payments)
        panel = board(after(self.position, events), events_overlay(events))
        return Verdict(True, f"The least to hand over is {points}, with {owed} owed: {handed}.", panel=panel)

    def _waste(self, events: Sequence[ev.Event], points: int, owed: int) -> str:
        best_owed = sum(paid.owed for paid in self.best.payments)
        if owed < best_owed and _count(events, RIDE) > _count(self.best.events, RIDE):
            return "Riding owes less, but each payee is paid separately and gives no change."
        if _count(events, FLY) < _count(self.best.events, FLY):
            return "A flight would make it cheaper."
        if _count(events, RIDE) < _count(self.best.events, RIDE):
            return "A ride would make it cheaper."
        if points > owed:
            return f"No change is given, so {points - owed} of that is lost. Another choice hands over less."
        return "Other ways over the gaps cost less."

    def hints(self) -> list[str]:
        dues = listed(f"{paid.owed} to {who(self.position, paid.payee)}" for paid in self.best.payments)
        return [
            "A tile pays its value and a card 1. Nobody gives change, so look for sums that fit.",
            f"The cheapest payment owes {dues}.",
            f"It hands over {self.least} in all.",
        ]

    def workings(self) -> list[Frame]:
        return turn_frames(self.position, up_to(self.best.events, ev.Paid))


def _before_settling(events: Sequence[ev.Event]) -> Sequence[ev.Event]:
    return up_to(events, ev.Drew)


def _count(events: Sequence[ev.Event], kind: str) -> int:
    return sum(isinstance(event, ev.Crossed) and event.way.kind == kind for event in events)
