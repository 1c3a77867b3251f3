"""Questions that are answered with a number."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from kit.graphs.building import Spend
from kit.graphs.cheapest import cheapest_crossing
from kit.lessons.frames import Frame, Panel, after, board, plan_events, plan_frames, plan_panel, plan_sum, turn_frames
from kit.lessons.questions.question import Question, Verdict, journey_overlay, up_to
from kit.lessons.wrong_answers import Slip, price_slips
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.move_checks import gap_named
from kit.rules.path import Place
from kit.rules.pieces import UNKNOWN_TILE
from kit.rules.position import Position
from kit.rules.settings import DRAWS
from kit.rules.turns import play_turn
from kit.rules.ways import TOLL, Way, toll_of
from kit.telling.events import tell
from kit.telling.overlay import Overlay, Tag
from kit.telling.phrases import pieces_name
from kit.telling.routes import events_overlay
from kit.telling.variants import toll_rule, toll_workings
from kit.words.grammar import counted, listed


class Number(Question[int]):
    """A number that follows from `events`, which lead from `position` to `end`."""

    # How such a number is found: the reason for a wrong answer that is none of the usual slips.
    method = ""
    may_be_negative = False

    def __init__(self, position: Position, turn: Turn = ()) -> None:
        self.position = position
        self.events: Sequence[ev.Event] = play_turn(position, turn).events if turn else ()
        self.end = after(position, self.events)

    def refuse_unknown_shores(self) -> None:
        if any(UNKNOWN_TILE in (gap.before, gap.after) for gap in self.end.path.gaps):
            raise ValueError("This turn uncovers an unknown tile beside a gap. Name it, as in ring2/flag4.")

    def slips(self) -> Iterator[Slip]:
        yield from ()

    def explanation(self) -> str:
        raise NotImplementedError

    def picture(self) -> Panel:
        return board(self.end, events_overlay(self.events, whole_turn=True))

    def overlay(self) -> Overlay:
        return journey_overlay(self.events)

    def workings(self) -> list[Frame]:
        return turn_frames(self.position, self.events)

    def judge(self, answer: int) -> Verdict:
        if answer == self.solution:
            return Verdict(True, self.explanation(), panel=self.picture())
        reason = next((slip.reason for slip in self.slips() if slip.answer == answer), None)
        return Verdict(False, reason or f"{answer} is too {'high' if answer > self.solution else 'low'}. {self.method}")

    def choices(self) -> range:
        """The numbers to choose from. They come in whole tens, so that their ends give nothing away."""
        near = [slip.answer for slip in self.slips() if -7 < slip.answer - self.solution < 10]
        low, high = min([self.solution, *near]) // 10 * 10, max([self.solution, *near]) // 10 * 10 + 10
        if self.may_be_negative:
            return range(min(low, high - 20), high)
        return range(max(0, min(low, high - 30)), high)


class Toll(Number):
    """The toll of the gap at a space, after the turn if there is one."""

    def __init__(self, position: Position, space: int, turn: Turn = ()) -> None:
        super().__init__(position, turn)
        self.events = up_to(self.events, ev.Took, ev.GapChanged)
        self.end = after(position, self.events)
        self.refuse_unknown_shores()
        self.space, self.gap = space, gap_named(self.end, space)
        self.solution, self.method = toll_of(self.end, self.gap), toll_rule(position.rules)

    def overlay(self) -> Overlay:
        return replace(journey_overlay(self.events, show_tolls=False), tags=[Tag(self.space)])

    def slips(self) -> Iterator[Slip]:
        for event in self.events:
            if isinstance(event, ev.GapChanged) and event.gap == self.gap:
                if event.change == "merged":
                    yield Slip(sum(event.old_tolls), "The two gaps have merged into one, which has a single toll.")
                for old in event.old_tolls:
                    yield Slip(old, f"{old} was a toll before the tile was taken. Look at the shores again.")
        way = Way(TOLL, self.solution)
        yield from price_slips([ev.Crossed("", "", self.gap, self.solution, way, (way,))], self.position.rules)

    def hints(self) -> list[str]:
        taken = [f"The move takes the tile on space {took.space}." for took in self.events if isinstance(took, ev.Took)]
        return [*taken, self.method, f"The shores are spaces {self.gap.first - 1} and {self.gap.last + 1}."]

    def explanation(self) -> str:
        if not self.end.rules.has_published_tolls:
            return f"The toll of the gap at {self.gap} is {self.solution}. {toll_workings(self.end.rules, self.gap)}"
        shores = f"{self.gap.before.value} and {self.gap.after.value}"
        return f"The gap at {self.gap} lies between {shores}, so its toll is {self.solution}."

    def picture(self) -> Panel:
        return board(self.end, Overlay(tags=[Tag(self.gap.first - 1), Tag(self.gap.last + 1)]))


class Price(Number):
    """The fewest points that a figure owes on its way to a place, after the turn if there is one."""

    def __init__(
        self, position: Position, figure: str, to: Place, *, player: str, spend: Spend = (), turn: Turn = ()
    ) -> None:
        super().__init__(position, turn)
        self.refuse_unknown_shores()
        self.plan = cheapest_crossing(self.end, figure, to=to, player=player, spend=spend)
        self.solution = self.plan.cost
        self.method = "Find each gap's toll, take the cheapest way over it, and add them up."

    def overlay(self) -> Overlay:
        if self.end.path != self.position.path:
            return replace(journey_overlay(self.events, show_tolls=False), tags=[Tag(self.plan.to)])
        (figure,) = self.plan.figures
        return Overlay(
            trails=[(self.end.player(self.plan.player).place_of(figure), self.plan.to)],
            selected=[(self.plan.player, figure)],
            show_tolls=False,
        )

    def slips(self) -> Iterator[Slip]:
        plan, path = self.plan, self.end.path
        if self.end.path != self.position.path and self.position.path.top(plan.to):
            earlier = cheapest_crossing(self.position, plan.figures[0], to=plan.to, player=plan.player)
            yield Slip(earlier.cost, "That was the price before the tile was taken. The gaps have changed since.")
        yield from price_slips([each for each in plan_events(plan) if isinstance(each, ev.Crossed)], self.end.rules)
        origin = path.number(self.end.player(plan.player).place_of(plan.figures[0]))
        beside_water = [(space, space - 1) for space in path.land[:1]] + [
            (space, space + 1) for space in path.land[-1:]
        ]
        ends = [path.stack(space)[0].value for space, water in beside_water if origin < water < path.number(plan.to)]
        for extra in (sum(ends), *ends):
            yield Slip(self.solution + extra, "Water at an end of the path is no gap, so it costs nothing.")

    def hints(self) -> list[str]:
        legs = self.plan.gaps
        hints = [f"The move takes the tile on space {took.space}." for took in self.events if isinstance(took, ev.Took)]
        if not legs:
            return [*hints, "A gap is water with a tile on both sides."]
        hints.append(f"The way crosses {counted(len(legs), 'gap')}, at {listed(leg.gap for leg in legs)}.")
        hints.append(f"{toll_rule(self.end.rules)} Here: {listed(leg.toll for leg in legs)}.")
        if self.plan.spent:
            hints.append(f"Spend the {pieces_name(self.plan.spent)} where the cheapest other way costs most.")
        elif other := [leg.gap for leg in legs if leg.way != TOLL]:
            hints.append(f"There is a cheaper way than the toll at {listed(other)}.")
        return hints

    def explanation(self) -> str:
        if len(self.plan.gaps) == 1:
            return plan_frames(self.plan)[0].sentence
        return f"{self.end.player(self.plan.player).label} owes {self.solution}: {plan_sum(self.plan)}."

    def picture(self) -> Panel:
        return plan_panel(self.plan)

    def workings(self) -> list[Frame]:
        return turn_frames(self.position, up_to(self.events, ev.Took, ev.GapChanged)) + plan_frames(self.plan)


class Draws(Number):
    """How many cards a turn draws."""

    def __init__(self, position: Position, turn: Turn) -> None:
        super().__init__(position, turn)
        self.draws = [event for event in self.events if isinstance(event, ev.Drew)]
        if not self.draws:
            raise ValueError("This turn draws nothing. Give a purchase, a move or a pass.")
        self.events = up_to(self.events, ev.Drew)
        self.end = after(position, self.events)
        self.solution = sum(len(drew.cards) for drew in self.draws)
        rules = position.rules
        self.method = {
            "purchase": "A tile brings half its value in cards, rounded down.",
            "pass": "A pass draws the same wherever the figures are.",
            "move": "The draw goes by the player's figures on the mainland once the move is made."
            + " Ending on a wing adds a card." * rules.icarus,
        }[self.draws[-1].cause]

    def slips(self) -> Iterator[Slip]:
        rules, drew = self.position.rules, self.draws[-1]
        before, home = self.position.player().figures_home, self.end.player(drew.player).figures_home
        others = self.solution - len(drew.cards)
        if drew.reshuffled:
            yield Slip(others + len(self.position.deck), "When the deck runs out, the discards become a new deck.")
        for bought in self.events:
            if isinstance(bought, ev.Bought):
                value = bought.tile.value
                yield Slip(self.solution + value % 2, f"You rounded up: half of {value} is {bought.cards}.")
                yield Slip(self.solution - bought.cards + value, "A tile brings only half its value in cards.")
        if drew.cause == "pass":
            yield Slip(others + rules.draws[home], "That is the draw after a move. A pass has its own.")
        if drew.cause == "move":
            if drew.on_wing:
                yield Slip(self.solution - 1, "The move ends on a wing, which brings one more card.")
            if rules.icarus:
                base = others + DRAWS[home] + drew.on_wing
                yield Slip(base, "That is the base game's draw. With Icarus the draws are smaller.")
            yield Slip(others + rules.draws[before], "The figure that has just arrived counts too.")
            moved = next(event for event in self.events if isinstance(event, ev.Moved))
            tiles = map(self.position.path.top, range(1, self.position.path.number(moved.destination)))
            if not drew.on_wing and any(tile and tile.is_wing for tile in tiles):
                yield Slip(self.solution + 1, "Only ending on a wing brings a card: passing or taking one does not.")

    def hints(self) -> list[str]:
        seat = self.end.player(self.draws[-1].player)
        if self.draws[-1].cause != "move":
            return [self.method]
        table = f"With 0, 1, 2 or 3 figures home, a move draws {listed(self.position.rules.draws, 'or')}."
        return [f"After the move {seat.label} has {counted(seat.figures_home, 'figure')} on the mainland.", table]

    def explanation(self) -> str:
        told = [tell(drew, self.end, hidden=[drew.player]) for drew in self.draws]
        home = self.end.player(self.draws[-1].player).figures_home
        bought = [tell(event, self.end) for event in self.events if isinstance(event, ev.Bought)]
        if self.draws[-1].cause == "purchase":
            return bought[0]
        return " ".join([*told, f"Figures on the mainland: {home}." * (self.draws[-1].cause == "move")]).strip()


class Count(Number):
    """Anything else that can be counted in the position after a turn. `sentence` has a {} for the number."""

    def __init__(
        self, position: Position, measure: Callable[[Position], int], sentence: str, method: str, turn: Turn = ()
    ) -> None:
        super().__init__(position, turn)
        self.solution, self.sentence, self.method = measure(self.end), sentence, method

    def hints(self) -> list[str]:
        return [self.method]

    def explanation(self) -> str:
        return self.sentence.format(self.solution)
