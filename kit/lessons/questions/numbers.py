"""Questions that are answered with a number."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from kit.graphs.cheapest import cheapest_crossing
from kit.graphs.options import Spend
from kit.lessons.frames import Frame, Panel, after, board, plan_events, plan_frames, plan_panel, plan_sum, turn_frames
from kit.lessons.questions.question import Question, Verdict, journey_overlay, up_to
from kit.lessons.wrong_answers import Slip, price_slips
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.move_checks import gap_named
from kit.rules.names import gap_name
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
from kit.words.grammar import listed, sentences
from kit.words.messages import say, say_n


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
            raise ValueError(say("This turn uncovers an unknown tile beside a gap. Name it, as in ring2/flag4."))

    def tile_hints(self) -> list[str]:
        spaces = [event.space for event in self.events if isinstance(event, ev.Took)]
        return [say("The move takes the tile on space {space}.", space=space) for space in spaces]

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
        miss = say("{number} is too high." if answer > self.solution else "{number} is too low.", number=answer)
        return Verdict(False, reason or sentences(miss, self.method))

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
                    yield Slip(sum(event.old_tolls), say("The two gaps have merged into one, which has a single toll."))
                for old in event.old_tolls:
                    yield Slip(
                        old, say("{toll} was a toll before the tile was taken. Look at the shores again.", toll=old)
                    )
        way = Way(TOLL, self.solution)
        yield from price_slips([ev.Crossed("", "", self.gap, self.solution, way, (way,))], self.position.rules)

    def hints(self) -> list[str]:
        shores = say("The shores are spaces {near} and {far}.", near=self.gap.first - 1, far=self.gap.last + 1)
        return [*self.tile_hints(), self.method, shores]

    def explanation(self) -> str:
        slots = {"gap": gap_name(self.gap), "toll": self.solution}
        if not self.end.rules.has_published_tolls:
            return sentences(say("The toll of {gap} is {toll}.", **slots), toll_workings(self.end.rules, self.gap))
        slots |= {"near": self.gap.before.value, "far": self.gap.after.value}
        return say("{gap!c} lies between {near} and {far}, so its toll is {toll}.", **slots)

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
        self.method = say("Find each gap's toll, take the cheapest way over it, and add them up.")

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
            yield Slip(earlier.cost, say("That was the price before the tile was taken. The gaps have changed since."))
        yield from price_slips([each for each in plan_events(plan) if isinstance(each, ev.Crossed)], self.end.rules)
        origin = path.number(self.end.player(plan.player).place_of(plan.figures[0]))
        beside_water = [(space, space - 1) for space in path.land[:1]] + [
            (space, space + 1) for space in path.land[-1:]
        ]
        ends = [path.stack(space)[0].value for space, water in beside_water if origin < water < path.number(plan.to)]
        for extra in (sum(ends), *ends):
            yield Slip(self.solution + extra, say("Water at an end of the path is no gap, so it costs nothing."))

    def hints(self) -> list[str]:
        legs, hints = self.plan.gaps, self.tile_hints()
        if not legs:
            return [*hints, say("A gap is water with a tile on both sides.")]
        spaces, tolls = listed(leg.gap for leg in legs), listed(leg.toll for leg in legs)
        hints.append(
            say_n(
                "The way crosses {n} gap, at {spaces}.",
                "The way crosses {n} gaps, at {spaces}.",
                len(legs),
                spaces=spaces,
            )
        )
        hints.append(sentences(toll_rule(self.end.rules), say("Here: {tolls}.", tolls=tolls)))
        if self.plan.spent:
            pieces = pieces_name(self.plan.spent)
            hints.append(say("Spend the {pieces} where the cheapest other way costs most.", pieces=pieces))
        elif other := [leg.gap for leg in legs if leg.way != TOLL]:
            hints.append(
                say_n(
                    "There is a way cheaper than the toll at {spaces}.",
                    "There are ways cheaper than the toll at {spaces}.",
                    len(other),
                    spaces=listed(other),
                )
            )
        return hints

    def explanation(self) -> str:
        if len(self.plan.gaps) == 1:
            return plan_frames(self.plan)[0].sentence
        player = self.end.player(self.plan.player).label
        return say("{player} owes {owed}: {parts}.", player=player, owed=self.solution, parts=plan_sum(self.plan))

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
            raise ValueError(say("This turn draws nothing. Give a purchase, a move or a pass."))
        self.events = up_to(self.events, ev.Drew)
        self.end = after(position, self.events)
        self.solution = sum(len(drew.cards) for drew in self.draws)
        rules = position.rules
        self.method = {
            "purchase": say("A tile brings half its value in cards, rounded down."),
            "pass": say("A pass draws the same wherever the figures are."),
            "move": sentences(
                say("The draw goes by the player's figures on the mainland once the move is made."),
                say("Ending on a wing adds a card.") if rules.icarus else "",
            ),
        }[self.draws[-1].cause]

    def slips(self) -> Iterator[Slip]:
        rules, drew = self.position.rules, self.draws[-1]
        before, home = self.position.player().figures_home, self.end.player(drew.player).figures_home
        others = self.solution - len(drew.cards)
        if drew.reshuffled:
            yield Slip(others + len(self.position.deck), say("When the deck runs out, the discards become a new deck."))
        for bought in self.events:
            if isinstance(bought, ev.Bought):
                value = bought.tile.value
                rounded = say("You rounded up: half of {whole} is {half}.", whole=value, half=bought.cards)
                yield Slip(self.solution + value % 2, rounded)
                yield Slip(self.solution - bought.cards + value, say("A tile brings only half its value in cards."))
        if drew.cause == "pass":
            yield Slip(others + rules.draws[home], say("That is the draw after a move. A pass has its own."))
        if drew.cause == "move":
            if drew.on_wing:
                yield Slip(self.solution - 1, say("The move ends on a wing, which brings one more card."))
            if rules.icarus:
                base = others + DRAWS[home] + drew.on_wing
                yield Slip(base, say("That is the base game's draw. With Icarus the draws are smaller."))
            yield Slip(others + rules.draws[before], say("The figure that has just arrived counts too."))
            moved = next(event for event in self.events if isinstance(event, ev.Moved))
            tiles = map(self.position.path.top, range(1, self.position.path.number(moved.destination)))
            if not drew.on_wing and any(tile and tile.is_wing for tile in tiles):
                yield Slip(
                    self.solution + 1, say("Only ending on a wing brings a card: passing or taking one does not.")
                )

    def hints(self) -> list[str]:
        seat = self.end.player(self.draws[-1].player)
        if self.draws[-1].cause != "move":
            return [self.method]
        return [
            say_n(
                "After the move {player} has {n} figure on the mainland.",
                "After the move {player} has {n} figures on the mainland.",
                seat.figures_home,
                player=seat.label,
            ),
            say("With 0, 1, 2 or 3 figures home, a move draws {draws}.", draws=listed(self.position.rules.draws, "or")),
        ]

    def explanation(self) -> str:
        told = [tell(drew, self.end, hidden=[drew.player]) for drew in self.draws]
        home = self.end.player(self.draws[-1].player).figures_home
        bought = [tell(event, self.end) for event in self.events if isinstance(event, ev.Bought)]
        if self.draws[-1].cause == "purchase":
            return bought[0]
        return sentences(
            *told, say("Figures on the mainland: {count}.", count=home) if self.draws[-1].cause == "move" else ""
        )


class Count(Number):
    """Anything else that can be counted in the position after a turn. `sentence` states the number."""

    def __init__(
        self,
        position: Position,
        measure: Callable[[Position], int],
        sentence: Callable[[int], str],
        method: str,
        turn: Turn = (),
    ) -> None:
        super().__init__(position, turn)
        self.solution, self.sentence, self.method = measure(self.end), sentence, method

    def hints(self) -> list[str]:
        return [self.method]

    def explanation(self) -> str:
        return self.sentence(self.solution)
