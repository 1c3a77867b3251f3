"""Questions that are answered by playing: a move, the ways over some gaps, or a payment."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kit.analysis.drafts import Draft
from kit.graphs.options import WING, Spend, fares_of, key_of, options, spendable, spent_by
from kit.graphs.plans import Leg, Plan
from kit.lessons.frames import Frame, after, board, plan_frames, plan_panel, plan_sum, turn_frames
from kit.lessons.questions.question import NothingToAsk, Question, Verdict, up_to
from kit.rules import events as ev
from kit.rules.actions import Advance, Offer, Turn
from kit.rules.citations import Rule
from kit.rules.errors import IllegalMove
from kit.rules.move_checks import stops_of
from kit.rules.moves import Route
from kit.rules.names import gap_name, item_name, n_cards, n_pieces, piece_name
from kit.rules.path import Gap, Place, place_name
from kit.rules.pieces import BANK
from kit.rules.piles import missing, removed
from kit.rules.position import Position
from kit.rules.turns import play_turn
from kit.rules.ways import FLY, RIDE, Way, cheapest_way
from kit.telling.overlay import Overlay, Tag
from kit.telling.phrases import pieces_name, things, who
from kit.telling.routes import events_overlay
from kit.words.grammar import in_a_row, listed, sentences
from kit.words.messages import say, say_as

Ways = Mapping[Gap, str]


class Reaching(Question[Advance]):
    """Any legal move that ends on a place."""

    def __init__(self, position: Position, to: Place) -> None:
        self.position, self.to = position, to
        moves = [move for move in position.moves() if move.destination == to]
        if not moves:
            raise NothingToAsk(
                say(
                    "{player} has no legal move that ends on {place}.",
                    player=position.player().label,
                    place=place_name(to),
                )
            )
        best = min(moves, key=lambda move: len(move.cards))
        self.solution = Advance(best.figure, best.cards)

    def overlay(self) -> Overlay:
        return Overlay(tags=[Tag(self.to, say_as("a place on the board", "goal"), "good")])

    def judge(self, answer: Advance) -> Verdict:
        try:
            events = play_turn(self.position, (answer,)).events
        except IllegalMove as refusal:
            return Verdict(False, refusal.reason, refusal.rule)
        ending = stops_of(self.position, answer)[-1]
        if ending != self.to:
            return Verdict(False, say("That move is legal, but it ends on {place}.", place=place_name(ending)))
        (frame,) = turn_frames(self.position, events[:1])
        return Verdict(True, frame.sentence, panel=frame.panels[0])

    def hints(self) -> list[str]:
        figure, cards = self.solution.figure, self.solution.cards
        return [
            say("A card that leads to a tile with a figure on it lets you play another."),
            say("Figure {figure} can do it with {cards}.", figure=figure, cards=n_cards(len(cards))),
            say("Begin with the {item}.", item=item_name(cards[0])),
        ]

    def workings(self) -> list[Frame]:
        return turn_frames(self.position, play_turn(self.position, (self.solution,)).events)


class Crossing(Question[Ways]):
    """A way over each gap, for the fewest points owed."""

    def __init__(self, plan: Plan) -> None:
        if not any(self.options_at(plan, leg)[1:] for leg in plan.gaps):
            raise NothingToAsk(
                say("There is nothing to choose on the way. Place a piece, or let the player spend 'all'.")
            )
        self.position, self.plan = plan.position, plan
        self.solution = {leg.gap: leg.way for leg in plan.gaps}

    @staticmethod
    def options_at(plan: Plan, leg: Leg) -> list[tuple[Way, ...]]:
        return list(options(plan.position, leg.gap, plan.player, plan.allowed))

    def overlay(self) -> Overlay:
        (figure,) = self.plan.figures
        origin = self.position.player(self.plan.player).place_of(figure)
        return Overlay(trails=[(origin, self.plan.to)], selected=[(self.plan.player, figure)])

    def judge(self, answer: Ways) -> Verdict:
        left, legs = self.plan.allowed, []
        for leg in self.plan.gaps:
            chosen = next((ways for ways in self.options_at(self.plan, leg) if key_of(ways) == answer[leg.gap]), None)
            if chosen is None:
                return Verdict(False, say("There is no such way over {gap}.", gap=gap_name(leg.gap)))
            if lacking := missing(left, spent_by(chosen)):
                return self._used_up(lacking[0])
            left = removed(left, spent_by(chosen))
            legs.append(leg._replace(chosen=chosen))
        plan = replace(self.plan, gaps=tuple(legs))
        if plan.cost == self.plan.cost:
            reason = say("The cheapest crossing costs {cost}: {parts}.", cost=plan.cost, parts=plan_sum(plan))
            return Verdict(True, reason, panel=plan_panel(plan))
        reason = say("That costs {cost}, and it can be done for less.", cost=plan.cost)
        return Verdict(False, sentences(reason, self._waste(plan, left)))

    def _used_up(self, piece: str) -> Verdict:
        name = who(self.position, self.plan.player)
        if piece == WING:
            wings = n_pieces(self.plan.allowed.count(WING), WING)
            reason = say("One flight crosses one gap, and {player} has only {wings}.", player=name, wings=wings)
            return Verdict(False, reason, Rule.ICARUS)
        if (count := self.plan.allowed.count(piece)) > 1:
            reason = say(
                "{player} has only {pieces}, and each stays in its gap.", player=name, pieces=n_pieces(count, piece)
            )
        else:
            reason = say(
                "{player} has only one {piece}, and it stays in its gap.", player=name, piece=piece_name(piece)
            )
        return Verdict(False, reason)

    @staticmethod
    def _waste(plan: Plan, left: Sequence[str]) -> str:
        for leg in plan.gaps:
            if leg.cost > cheapest_way(leg.standing).cost:
                if fares_of(leg.chosen):
                    return say("At gap {spaces} the toll costs less than the fare.", spaces=leg.gap)
                return say("At gap {spaces} a ride costs less than the toll of {toll}.", spaces=leg.gap, toll=leg.toll)
        if left:
            return say("You have not used the {pieces}.", pieces=pieces_name(left))
        leg = min((leg for leg in plan.gaps if leg.spends), key=lambda leg: cheapest_way(leg.standing).cost)
        way = cheapest_way(leg.standing)
        slots = {"spaces": leg.gap, "piece": piece_name(leg.spends[0]), "points": way.cost}
        if way.kind == RIDE:
            return say("At gap {spaces} the {piece} saves only {points}, as there is a ride to take.", **slots)
        return say("At gap {spaces} the {piece} saves only {points}.", **slots)

    def hints(self) -> list[str]:
        costs = listed(cheapest_way(leg.standing).cost for leg in self.plan.gaps)
        hints = [
            say("First find what each gap costs at best, spending nothing."),
            say("In order, they cost {costs}.", costs=costs),
        ]
        if self.plan.spent:
            hints.append(say("Use the {pieces} on the dearest of those.", pieces=pieces_name(self.plan.spent)))
        return hints

    def workings(self) -> list[Frame]:
        return plan_frames(self.plan)


class Paying(Question[Turn]):
    """A legal payment for a move that hands over the fewest points. With wings to spend, flights are chosen too."""

    def __init__(self, position: Position, move: Advance, spend: Spend = ()) -> None:
        self.position = position
        self.wings = spendable(position, spend).count(WING)
        draft = Draft(position, move.figure, Route(move.cards, stops_of(position, move)))
        best = draft.spending(WING) if self.wings else draft
        if best.refusal:
            raise best.refusal
        if not best.payments:
            raise NothingToAsk(say("This move has nothing to pay. Choose one that crosses a gap."))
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
            reason = say("That is legal, but hands over {points}.", points=points)
            return Verdict(False, sentences(reason, self._waste(events, points, owed)))
        shares = [(things(paid.tiles, paid.cards), who(self.position, paid.payee)) for paid in payments]
        handed = in_a_row((say("{things} to {payee}", things=share, payee=payee) for share, payee in shares), "; ")
        reason = say(
            "The least to hand over is {points}, with {owed} owed: {things}.", points=points, owed=owed, things=handed
        )
        panel = board(after(self.position, events), events_overlay(events))
        return Verdict(True, reason, panel=panel)

    def _waste(self, events: Sequence[ev.Event], points: int, owed: int) -> str:
        best_owed = sum(paid.owed for paid in self.best.payments)
        if owed < best_owed and _count(events, RIDE) > _count(self.best.events, RIDE):
            return say("Riding owes less, but each payee is paid separately and gives no change.")
        if _count(events, FLY) < _count(self.best.events, FLY):
            return say("A flight would make it cheaper.")
        if _count(events, RIDE) < _count(self.best.events, RIDE):
            return say("A ride would make it cheaper.")
        if points > owed:
            return say(
                "No change is given, so {waste} of that is lost. Another choice hands over less.", waste=points - owed
            )
        return say("Other ways over the gaps cost less.")

    def hints(self) -> list[str]:
        dues = listed(
            say("{points} to {payee}", points=paid.owed, payee=who(self.position, paid.payee))
            for paid in self.best.payments
        )
        return [
            say("A tile pays its value and a card 1. Nobody gives change, so look for sums that fit."),
            say("The cheapest payment owes {dues}.", dues=dues),
            say("It hands over {points} in all.", points=self.least),
        ]

    def workings(self) -> list[Frame]:
        return turn_frames(self.position, up_to(self.best.events, ev.Paid))


def _before_settling(events: Sequence[ev.Event]) -> Sequence[ev.Event]:
    return up_to(events, ev.Drew)


def _count(events: Sequence[ev.Event], kind: str) -> int:
    return sum(isinstance(event, ev.Crossed) and event.way.kind == kind for event in events)
