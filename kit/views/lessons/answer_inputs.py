"""How each kind of question is answered: what can be clicked on the board, and the buttons beneath it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kit.analysis.drafts import Draft
from kit.graphs.options import key_of, spent_by
from kit.lessons.questions.numbers import Number
from kit.lessons.questions.own import OwnChoice, OwnNumber
from kit.lessons.questions.places import NOTHING, Allowed, Placing, Pointing
from kit.lessons.questions.plays import Crossing, Paying, Reaching
from kit.lessons.questions.question import Question
from kit.rules.actions import Advance, Offer
from kit.rules.names import gap_name
from kit.rules.path import MAINLAND, Gap, Place, place_name
from kit.rules.pieces import FIGURES, Tile
from kit.rules.piles import removed
from kit.rules.ways import FLIGHT
from kit.telling.holdings import card_chip, figure_chip, tile_chip
from kit.telling.markup import Markup, html, joined
from kit.telling.overlay import GapNote, Overlay, Spot, Tag
from kit.telling.phrases import tile_name, who
from kit.telling.plans import option_name
from kit.views.controls import button, place_in, quiet
from kit.words.grammar import capital
from kit.words.messages import say, say_as

Submit = Callable[[Any], None]


def _group(*parts: object, style: str = "") -> Markup:
    return html('<span class="ak-group {}">{}</span>', style, joined(parts))


def _check(enabled: bool = True) -> Markup:
    return button(say_as("an answer", "Check"), "check", main=True, enabled=enabled)


class Pad:
    """`submit` hands an answer in. `missed` are the answers that were wrong."""

    def __init__(self, question: Any, submit: Submit) -> None:
        self.question, self.submit = question, submit
        self.missed: list[Any] = []
        self.start()

    def start(self) -> None:
        """Set up an empty answer."""

    def overlay(self) -> Overlay:
        overlay: Overlay = self.question.overlay()
        return overlay

    def controls(self) -> Markup:
        raise NotImplementedError


class NumberPad(Pad):
    question: Number | OwnNumber

    def on_number(self, number: str) -> None:
        self.submit(int(number))

    def controls(self) -> Markup:
        choices = self.question.choices()
        keys = (
            button(
                html("<s>{}</s>" if number in self.missed else "{}", str(number).replace("-", "−")),
                f"number {number}",
                # A digit would be taken for the whole of a longer number.
                key=str(number) if choices == range(10) else "",
            )
            for number in choices
        )
        return _group(*keys, style="ak-numbers")


class ChoicePad(Pad):
    question: OwnChoice

    def on_choice(self, number: str) -> None:
        self.submit(int(number))

    def controls(self) -> Markup:
        choices = (
            button(html("<s>{}</s>" if n in self.missed else "{}", self.question.words(n)), f"choice {n}", key=str(n))
            for n in self.question.choices()
        )
        return _group(*choices, style="ak-choices")


class YesNoPad(Pad):
    def on_say(self, word: str) -> None:
        self.submit(word == "yes")

    def controls(self) -> Markup:
        return button(say("Yes"), "say yes", key="y") + button(say("No"), "say no", key="n")


class PlacePad(Pad):
    question: Pointing

    def on_place(self, word: str) -> None:
        self.submit(place_in(word))

    def _spot(self, place: Place) -> Spot:
        tile = self.question.position.path.top(place)
        return Spot(f"place {place}", capital(place_name(place)) + (f", {tile_name(tile)}" if tile else ""))

    def overlay(self) -> Overlay:
        overlay = self.question.overlay()
        tags = [*overlay.tags, *(Tag(place, "", "bad") for place in self.missed if place != NOTHING)]
        spots = {place: self._spot(place) for place in self.question.places() if place != NOTHING}
        return replace(overlay, tags=tags, place_spots=spots)

    def controls(self) -> Markup:
        if NOTHING in self.question.places():
            return quiet(say("Choose a tile on the board, or:")) + button(say("Nothing is taken"), f"place {NOTHING}")
        return quiet(say("Choose a tile on the board, or the mainland."))


class GapPad(Pad):
    question: Placing

    def on_gap(self, space: str) -> None:
        self.submit(self.question.position.path.gap_at(int(space)))

    def overlay(self) -> Overlay:
        notes = [
            GapNote(gap, say_as("a piece in a gap", "saves {points}", points=self.question.savings[gap]), tone="bad")
            for gap in dict.fromkeys(self.missed)
        ]
        spots = {gap: Spot(f"gap {gap.first}", capital(gap_name(gap))) for gap in self.question.plans}
        return replace(self.question.overlay(), notes=notes, gap_spots=spots)

    def controls(self) -> Markup:
        return quiet(say("Choose a gap on the board."))


class MovePad(Pad):
    question: Reaching

    def start(self) -> None:
        self.seat = self.question.position.player()
        self.movable = [figure for figure in FIGURES if self.seat.place_of(figure) != MAINLAND]
        self.figure = self.movable[0]
        self.cards: tuple[str, ...] = ()

    def on_figure(self, figure: str) -> None:
        self.figure = figure

    def on_card(self, card: str) -> None:
        self.cards += (card,)

    def on_take_back(self, index: str) -> None:
        self.cards = self.cards[: int(index)] + self.cards[int(index) + 1 :]

    def on_check(self) -> None:
        move, self.cards = Advance(self.figure, self.cards), ()
        self.submit(move)

    def overlay(self) -> Overlay:
        colour = self.seat.colour
        spots = {
            (colour, figure): Spot(f"figure {figure}", say("Figure {figure}", figure=figure), main=False)
            for figure in self.movable
        }
        return replace(self.question.overlay(), selected=[(colour, self.figure)], figure_spots=spots)

    def controls(self) -> Markup:
        figures = [
            button(figure_chip(self.seat.colour, figure), f"figure {figure}", pressed=figure == self.figure)
            for figure in self.movable
        ]
        hand = [button(card_chip(card), f"card {card}") for card in removed(self.seat.cards, self.cards)]
        played = [button(card_chip(card), f"take_back {index}") for index, card in enumerate(self.cards)]
        return (
            _group(quiet(say("Figure")), *figures)
            + _group(quiet(say("Choose cards in order")), *hand)
            + _group(quiet(say_as("cards", "Played")), *played)
            + _check(bool(self.cards))
        )


class WaysPad(Pad):
    question: Crossing

    def start(self) -> None:
        plan = self.question.plan
        self.options = {
            leg.gap: {key_of(each): each for each in self.question.options_at(plan, leg)} for leg in plan.gaps
        }
        self.ways = {gap: next(iter(options)) for gap, options in self.options.items()}

    def _gap(self, space: str) -> Gap:
        return next(gap for gap in self.ways if gap.first == int(space))

    def on_gap(self, space: str) -> None:
        gap = self._gap(space)
        keys = list(self.options[gap])
        self.ways[gap] = keys[(keys.index(self.ways[gap]) + 1) % len(keys)]

    def on_check(self) -> None:
        self.submit(dict(self.ways))

    def overlay(self) -> Overlay:
        chosen = {gap: self.options[gap][key] for gap, key in self.ways.items()}
        notes = [
            GapNote(gap, option_name(way), tone="good" if spent_by(way) else "plain") for gap, way in chosen.items()
        ]
        spots = {
            gap: Spot(f"gap {gap.first}", f"{capital(gap_name(gap))}: {option_name(way)}")
            for gap, way in chosen.items()
            if len(self.options[gap]) > 1
        }
        return replace(self.question.overlay(), notes=notes, gap_spots=spots)

    def controls(self) -> Markup:
        return quiet(say("Choose a gap to change the way over it, and again for the next way. Then:")) + _check()


class PaymentPad(Pad):
    question: Paying

    def start(self) -> None:
        self.draft: Draft = self.question.blank
        self.payee = self._offers[0].payee

    @property
    def _offers(self) -> tuple[Offer, ...]:
        return self.draft.offers or ()

    def _thing(self, name: str) -> Tile | str:
        return next((tile for tile in self.draft.payer.tiles if str(tile) == name), name)

    def on_payee(self, payee: str) -> None:
        self.payee = payee

    def on_hand(self, name: str) -> None:
        self.draft = self.draft.offering(self.payee, self._thing(name))

    def on_take_back(self, payee: str, name: str) -> None:
        self.draft = self.draft.offering(payee, self._thing(name), withdraw=True)

    def on_gap(self, space: str) -> None:
        gap = self.question.position.path.gap_at(int(space))
        assert gap
        flown = set(self.draft.ways) ^ {gap}
        self.draft = replace(self.draft, ways=dict.fromkeys(sorted(flown), FLIGHT))

    def on_check(self) -> None:
        self.submit(self.draft.turn)

    def overlay(self) -> Overlay:
        gaps = [leg.gap for leg in self.question.best.plan.gaps if leg.standing[0].cost and self.question.wings]
        notes = [GapNote(gap, say_as("a way over a gap", "fly"), tone="good") for gap in self.draft.ways]
        spots = {gap: Spot(f"gap {gap.first}", say("Fly over {gap}", gap=gap_name(gap))) for gap in gaps}
        return replace(self.question.overlay(), notes=notes, gap_spots=spots)

    @staticmethod
    def _buttons(offer: Offer, action: str) -> list[Markup]:
        tiles = [button(tile_chip(tile), f"{action} {tile}") for tile in offer.tiles]
        return tiles + [button(card_chip(card), f"{action} {card}") for card in offer.cards]

    def controls(self) -> Markup:
        advice = f"{say('Choose a gap to fly it.')} " if self.question.wings else ""
        advice += say("Choose a payee, then what they get:" if self._offers[1:] else "Choose what to hand over:")
        parts = [_group(quiet(advice), *self._buttons(self.draft.unoffered, "hand"))]
        for offer in self._offers:
            name = say_as("who is paid", "To {payee}", payee=who(self.question.position, offer.payee))
            payee = button(name, f"payee {offer.payee}", pressed=offer.payee == self.payee)
            handed = self._buttons(offer, f"take_back {offer.payee}")
            parts.append(_group(payee if self._offers[1:] else name, *handed, style="ak-tray"))
        return joined(parts) + _check()


_PADS: dict[type[Question[Any]], type[Pad]] = {
    Number: NumberPad,
    OwnNumber: NumberPad,
    OwnChoice: ChoicePad,
    Allowed: YesNoPad,
    Pointing: PlacePad,
    Placing: GapPad,
    Reaching: MovePad,
    Crossing: WaysPad,
    Paying: PaymentPad,
}


def pad_for(question: Question[Any], submit: Submit) -> Pad:
    return next(pad(question, submit) for kind, pad in _PADS.items() if isinstance(question, kind))
