"""The question of a player's points, after a turn or after the settlement."""

from collections.abc import Iterator
from dataclasses import replace

from kit.lessons.frames import Frame, Panel, after, board, turn_frames
from kit.lessons.questions.numbers import Number
from kit.lessons.questions.question import up_to
from kit.lessons.wrong_answers import Slip, price_slips
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.names import n_points
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.rules.settlement import settlement
from kit.rules.ways import FLY
from kit.telling.overlay import GapNote, Overlay
from kit.words.grammar import in_a_row, listed, sentences
from kit.words.messages import say, say_n


class Score(Number):
    """A player's points after the turn; without a turn, after settling on the path as it lies."""

    def __init__(self, position: Position, player: str, turn: Turn = ()) -> None:
        super().__init__(position, turn)
        if not turn:
            finisher = max(position.seats, key=lambda seat: seat.figures_home).colour
            self.events = tuple(settlement(position, finisher))
            self.end = after(position, self.events)
        if self.end.is_over:
            self.refuse_unknown_shores()
        self.method = say("Tiles count their value and cards 1. Take off all that is handed over, and any debt.")
        self.player, self.may_be_negative = player, self.end.is_over
        self.solution = self.end.player(player).score
        mine = [event for event in self.events if event.player == player]
        self.crossings = [event for event in mine if isinstance(event, ev.Crossed)]
        self.payments = [event for event in mine if isinstance(event, ev.Paid)]
        self.fares = [event for event in self.events if isinstance(event, ev.Paid) and event.payee == player]
        self.owed = sum(paid.owed for paid in self.payments)

    def overlay(self) -> Overlay:
        settling = [each for each in self.events if isinstance(each, ev.Evacuated) and each.player == self.player]
        overlay = super().overlay()
        return replace(overlay, selected=[*overlay.selected, *((self.player, each.figure) for each in settling)])

    @property
    def _wings_note(self) -> str:
        seat = self.end.player(self.player)
        note = say("Here each unused wing scores {points}.", points=seat.wing_points)
        return note if seat.wing_points and seat.wings else ""

    def slips(self) -> Iterator[Slip]:
        seat = self.end.player(self.player)
        waste = sum(max(0, paid.points - paid.owed) for paid in self.payments)
        yield Slip(self.solution + waste, say("No change is given: all that is handed over is lost."))
        yield Slip(self.solution + seat.debt, say("What cannot be paid is a debt, and comes off the score."))
        tips = sum(paid.points - paid.owed for paid in self.fares)
        yield Slip(
            self.solution - tips, say("Whoever is paid a fare gives no change, and keeps all that is handed over.")
        )
        fares = sum(paid.points for paid in self.fares)
        yield Slip(self.solution - fares, say("A fare goes to the owner, so {player} gains it.", player=seat.label))
        if seat.wing_points:
            yield Slip(self.solution - seat.wing_points * len(seat.wings), self._wings_note)
        else:
            yield Slip(self.solution + len(seat.wings), say("A wing scores nothing."))
        for flight in self.events:
            if isinstance(flight, ev.Crossed) and flight.way.kind == FLY:
                for way in flight.ways:
                    if way.owner == self.player:
                        yield Slip(self.solution + way.cost, say("A flight pays nobody, so the owner gets no fare."))
        for slip in price_slips(self.crossings, self.position.rules):
            yield Slip(self.solution + waste + self.owed - slip.answer, slip.reason)
        if seat.debt and any(len(crossed.ways) > 1 for crossed in self.crossings):
            saved = sum(each.way.cost - min(way.cost for way in each.ways) for each in self.crossings)
            yield Slip(
                self.solution + saved, say("A fare must be handed over in full. Otherwise the whole toll is owed.")
            )
        yield Slip(self.solution - len(seat.cards), say("Each card in hand scores 1."))
        yield Slip(self.solution + waste + self.owed, say("Every figure still on the path must pay its way home."))

    def hints(self) -> list[str]:
        seat = self.position.player(self.player)
        hints = [
            say("{player} starts with {points} in tiles and cards.", player=seat.label, points=n_points(seat.points))
        ]
        if self.crossings:
            hints.append(
                say(
                    "The gaps on the way cost {player} {owed} in all. No change is given.",
                    player=seat.label,
                    owed=self.owed,
                )
            )
        if self.fares:
            riders = listed(self.end.player(paid.player).label for paid in self.fares)
            hints.append(say("A fare comes from {players}.", players=riders))
        return [*hints, self._wings_note] if self._wings_note else hints

    def _changes(self) -> Iterator[str]:
        """All that adds to the player's points or takes from them."""
        for event in self.events:
            match event if event.player == self.player else None:
                case ev.Bought(tile=tile):
                    yield say("−{points} for the tile given up", points=tile.value)
                case ev.Moved(cards=cards):
                    yield say_n("−{n} for the card played", "−{n} for the cards played", len(cards))
                case ev.Took(tile=tile) if tile.value:
                    yield say("+{points} for the tile taken", points=tile.value)
                case ev.Drew(cards=cards) if cards:
                    yield say_n("+{n} for the card drawn", "+{n} for the cards drawn", len(cards))
        if handed := sum(paid.points for paid in self.payments):
            yield say("−{points} handed over for the {owed} owed", points=handed, owed=self.owed)
        if self.fares:
            yield say("+{points} received in fares", points=sum(paid.points for paid in self.fares))
        if debt := self.end.player(self.player).debt:
            yield say("−{points} of debt", points=debt)

    def explanation(self) -> str:
        slots = {"player": self.end.player(self.player).label, "points": n_points(self.solution).replace("-", "−")}
        if changes := list(self._changes()):
            slots["changes"] = in_a_row(changes)
            start = self.position.player(self.player).points
            told = say("{player} starts with {start}, then: {changes}. That makes {points}.", start=start, **slots)
        else:
            told = say("{player} pays nothing and gets nothing, and holds {points}.", **slots)
        return sentences(told, self._wings_note)

    def picture(self) -> Panel:
        if not self.end.is_over:
            return super().picture()
        notes = [
            GapNote(gap, " + ".join(str(crossed.way.cost) for crossed in self.crossings if crossed.gap == gap))
            for gap in dict.fromkeys(crossed.gap for crossed in self.crossings)
        ]
        ending = after(self.position, up_to(self.events, ev.GameEnded))
        return board(ending, Overlay(notes=notes))._replace(position=self.end)

    def workings(self) -> list[Frame]:
        events = [event for event in self.events if not isinstance(event, ev.Settled)]
        frames = turn_frames(self.position, events, about=self.player)
        # An ending that is only supposed has no third figure to tell of.
        first = self.events[0]
        supposed = isinstance(first, ev.GameEnded) and self.position.player(first.player).figures_home < len(FIGURES)
        return frames[1:] if supposed else frames
