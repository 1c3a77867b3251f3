"""Questions that are answered by pointing at the board, or with yes or no."""

from dataclasses import replace
from typing import Final

from kit.graphs.cheapest import cheapest_evacuation
from kit.graphs.options import Spend
from kit.graphs.plans import Plan
from kit.lessons.frames import Frame, after, board, plan_frames, plan_panel, plan_sum, turn_frames
from kit.lessons.questions.question import NothingToAsk, Question, Verdict, journey_overlay, up_to
from kit.rules import events as ev
from kit.rules.actions import Advance, Put, Turn
from kit.rules.errors import IllegalMove
from kit.rules.move_checks import stops_of
from kit.rules.names import item_name, n_cards, piece_name
from kit.rules.path import MAINLAND, Gap, Place, place_name
from kit.rules.position import Position
from kit.rules.turns import play_turn
from kit.telling.events import tell
from kit.telling.overlay import Overlay, Tag
from kit.telling.phrases import tile_name
from kit.telling.routes import events_overlay
from kit.telling.steps import summary
from kit.words.grammar import listed, sentences
from kit.words.messages import say, say_as, say_n

NOTHING: Final = "nothing"


class Pointing(Question[Place]):
    def places(self) -> list[Place]:
        """What may be pointed at. NOTHING among them is offered as a button."""
        raise NotImplementedError


class Landing(Pointing):
    """Where a move ends."""

    def __init__(self, position: Position, move: Advance) -> None:
        origin = position.player().place_of(move.figure)
        self.position = position
        self.moved = ev.Moved(position.turn, move.figure, origin, move.cards, stops_of(position, move))
        self.last_start, self.solution = (origin, *self.moved.stops)[-2:]

    def places(self) -> list[Place]:
        return [place for place in self.position.path.places[1:] if place != self.moved.origin]

    def overlay(self) -> Overlay:
        return Overlay(selected=[(self.moved.player, self.moved.figure)])

    def judge(self, answer: Place) -> Verdict:
        if answer != self.solution:
            return Verdict(False, self._fault(answer))
        (frame,) = self.workings()
        return Verdict(True, frame.sentence, panel=frame.panels[0])

    def _fault(self, place: Place) -> str:
        path, card = self.position.path, self.moved.cards[-1]
        tile, landing, item = path.top(place), path.top(self.solution), item_name(card)
        if path.number(place) < path.number(self.moved.origin):
            return say("Figures only go forwards, towards the mainland.")
        if place in self.position.occupied:
            return say("A figure stands there, so the move cannot end on it.")
        if tile and card not in tile.items:
            covered = any(card in under.items for under in path.stack(path.number(place)))
            return (
                say("Only the top tile of a stack counts.") if covered else say("That tile shows no {item}.", item=item)
            )
        if path.number(place) < path.number(self.solution):
            return say(
                "The {item} is played from {place}, which is already past that tile.",
                item=item,
                place=place_name(self.last_start),
            )
        if landing and landing.is_wing:
            return say("That is too far. A wing shows two items, and the {item} stops on either.", item=item)
        return say(
            "That is too far. A card leads to the very next tile that shows its item, and there is a nearer {item}.",
            item=item,
        )

    def hints(self) -> list[str]:
        slots = {"item": item_name(self.moved.cards[-1]), "place": place_name(self.last_start)}
        return [
            say("From {place}, look along the path for the first top tile that shows the {item}.", **slots),
            say("If there is none, the figure goes all the way to the mainland."),
        ]

    def workings(self) -> list[Frame]:
        return turn_frames(self.position, [self.moved])


class Taking(Pointing):
    """Which tile a move takes."""

    def __init__(self, position: Position, turn: Turn) -> None:
        self.position = position
        self.events = up_to(play_turn(position, turn).events, ev.Took, ev.TookNothing)
        self.moved = next(event for event in self.events if isinstance(event, ev.Moved))
        last = self.events[-1]
        self.solution = last.space if isinstance(last, ev.Took) else NOTHING

    def places(self) -> list[Place]:
        return [*self.position.path.land, NOTHING]

    def overlay(self) -> Overlay:
        return replace(
            journey_overlay(self.events), tags=[Tag(self.moved.destination, say_as("a place on the board", "lands"))]
        )

    def judge(self, answer: Place) -> Verdict:
        end, path = after(self.position, self.events), self.position.path
        if answer == self.solution:
            return Verdict(True, tell(self.events[-1], end), panel=board(end, events_overlay(self.events)))
        left = say("The space that the figure has just left counts too.") if self.solution == self.moved.origin else ""
        if answer == NOTHING:
            return Verdict(False, sentences(say("A free tile does lie behind the figure."), left))
        if path.number(answer) >= path.number(self.moved.destination):
            return Verdict(False, say("The tile comes from behind the figure, never from under it or ahead of it."))
        if answer in end.occupied:
            return Verdict(False, say("A figure stands on that tile, so it stays."))
        return Verdict(False, sentences(say("A nearer free tile lies behind the figure."), left))

    def hints(self) -> list[str]:
        return [
            say("Start at {place} and look back towards Atlantis.", place=place_name(self.moved.destination)),
            say("Pass over water, and over every tile with a figure on it."),
        ]

    def workings(self) -> list[Frame]:
        return turn_frames(self.position, self.events)


class Placing(Question[Gap]):
    """The gap in which a piece saves most, when all of the player's figures go to the mainland."""

    def __init__(self, position: Position, piece: str, spend: Spend = ()) -> None:
        self.position, self.piece = position, piece
        self.unplaced = cheapest_evacuation(position, spend=spend)
        if not position.path.gaps:
            raise NothingToAsk(say("The path has no gap for the {piece}.", piece=piece_name(piece)))
        self.plans: dict[Gap, Plan] = {
            gap: cheapest_evacuation(play_turn(position, (Put(piece, gap.first),)).position, spend=spend)
            for gap in position.path.gaps
        }
        self.savings = {gap: self.unplaced.cost - plan.cost for gap, plan in self.plans.items()}
        self.best = [gap for gap, saving in self.savings.items() if saving == max(self.savings.values())]
        self.solution = self.best[0]

    def overlay(self) -> Overlay:
        seat = self.position.player()
        out = [figure for figure in self.unplaced.figures if seat.place_of(figure) != MAINLAND]
        return Overlay(selected=[(seat.colour, figure) for figure in out])

    def judge(self, answer: Gap) -> Verdict:
        plan, saving = self.plans[answer], self.savings[answer]
        slots = {"piece": piece_name(self.piece), "spaces": answer, "points": saving}
        if answer in self.best:
            reason = say(
                "The {piece} at {spaces} saves {points}, so the way home costs {cost}.", cost=plan_sum(plan), **slots
            )
            return Verdict(True, reason, panel=plan_panel(plan))
        leg = next((leg for leg in self.unplaced.gaps if leg.gap == answer), None)
        if leg is None:
            player = self.position.player().label
            return Verdict(False, say("None of {player}'s figures has that gap ahead of it.", player=player))
        if not leg.standing[0].cost:
            return Verdict(False, say("The gap at {spaces} is free already.", spaces=answer))
        reason = sentences(
            say_n(
                "There the {piece} saves {points}: {n} figure must cross it.",
                "There the {piece} saves {points}: {n} figures must cross it.",
                len(leg.figures),
                **slots,
            ),
            say("A piece that lies there already makes it cheaper.") if len(leg.standing) > 1 else "",
            say("A wing could fly it.") if leg.spends else "",
            say("Another gap saves more."),
        )
        return Verdict(False, reason)

    def hints(self) -> list[str]:
        crossers = listed(
            say_as("figures at a gap", "{count} at {spaces}", count=len(leg.figures), spaces=leg.gap)
            for leg in self.unplaced.gaps
        )
        return [
            say(
                "A {piece} serves every one of the player's figures that is still behind it.",
                piece=piece_name(self.piece),
            ),
            say("Count the figures that cross each gap: {counts}.", counts=crossers),
            say("The best gap saves {points}.", points=self.savings[self.solution]),
        ]

    def workings(self) -> list[Frame]:
        without = say(
            "Without the {piece} it costs {cost}.", piece=piece_name(self.piece), cost=plan_sum(self.unplaced)
        )
        return [Frame(without, (plan_panel(self.unplaced),)), *plan_frames(self.plans[self.solution])]


class Allowed(Question[bool]):
    """Whether a turn is legal."""

    def __init__(self, position: Position, turn: Turn) -> None:
        self.position, self.turn = position, turn
        self.events: tuple[ev.Event, ...] = ()
        self.refusal: IllegalMove | None = None
        try:
            self.events = play_turn(position, turn).events
        except IllegalMove as refusal:
            self.refusal = refusal
        self.solution = self.refusal is None

    def overlay(self) -> Overlay:
        move = next((action for action in self.turn if isinstance(action, Advance)), None)
        if move is None:
            return Overlay()
        seat = self.position.player()
        # Only the first card's journey is drawn, since the rest may be what is in question.
        origin = seat.place_of(move.figure)
        trails = [(origin, self.position.path.next_showing(card, origin)) for card in move.cards[:1]]
        return Overlay(trails=trails, selected=[(seat.colour, move.figure)])

    def judge(self, answer: bool) -> Verdict:
        if self.refusal:
            reason, rule = sentences(say("It is not allowed."), self.refusal.reason), self.refusal.rule
            panel = board(self.position, self.overlay())
        else:
            end = after(self.position, self.events)
            reason, rule = sentences(say("It is allowed."), summary(self.events, end)), None
            panel = board(end, events_overlay(self.events, whole_turn=True))
        return Verdict(answer == self.solution, reason, rule, panel if answer == self.solution else None)

    def hints(self) -> list[str]:
        seat = self.position.player()
        held = listed([*map(tile_name, seat.tiles), n_cards(len(seat.cards))])
        start = say("{player!c} starts with: {things}.", player=seat.label, things=held)
        return [sentences(say("Play it through in order: buy, move, pay, take, draw."), start)]

    def workings(self) -> list[Frame]:
        return turn_frames(self.position, self.events)
