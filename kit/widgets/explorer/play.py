"""The Play tab: pick a figure, see where its cards lead and what each crossing costs, and make the turn."""

from dataclasses import replace

from kit.narration.events import result
from kit.narration.phrases import capital, tile_name
from kit.narration.plans import hand_over, plan_heading, prices
from kit.paths.cheapest import cheapest_crossing
from kit.paths.drafts import Draft, drafts
from kit.paths.plans import Plan
from kit.pictures.board import board_svg
from kit.pictures.holdings import figure_chip, piece_chip, tile_chip
from kit.pictures.markup import text
from kit.pictures.overlay import GapNote, Overlay, Spot, Tag
from kit.pictures.routes import events_overlay, plan_overlay
from kit.pictures.stills import bill_table
from kit.records.words import read_tile
from kit.rules.actions import Pass, Put
from kit.rules.errors import counted
from kit.rules.path import MAINLAND, Gap, Place, place_name
from kit.rules.pieces import FIGURES, UNKNOWN_CARD
from kit.rules.ways import toll_of
from kit.widgets.controls import button, paragraph, row
from kit.widgets.explorer import draft_panel
from kit.widgets.explorer.tab import Tab


def _place(word: str) -> Place:
    return int(word) if word.isdigit() else word


class PlayTab(Tab):
    name, title = "play", "Play"

    def reset(self) -> None:
        self.reachable: dict[Place, list[Draft]] = {}
        self.pointed: Place | None = None
        self.gap: Gap | None = None
        self.draft: Draft | None = None
        self.payee = ""
        # Whether the board shows the position after the draft's move, for placing a piece there.
        self.placing_after = False

    def opened(self) -> None:
        """Another tab may have chosen a figure, a place or pieces to spend."""
        desk = self.desk
        target = desk.target
        if (
            desk.figure
            and not desk.mid_turn
            and not (desk.figure[0] == desk.position.turn and desk.figure[0] in desk.hidden)
        ):
            self.on_figure(*desk.figure)
            if target is not None:
                self.on_place(str(target))

    def on_figure(self, colour: str, letter: str) -> None:
        desk, position = self.desk, self.desk.position
        self.reset()
        desk.figure, desk.target = (colour, letter), None
        if colour == position.turn and not desk.bot_to_play and UNKNOWN_CARD not in position.player().cards:
            desk.peeking = True
            self.reachable = drafts(position, letter, desk.spend)

    def on_point(self, place: str) -> None:
        self.pointed = _place(place)

    def on_leave(self) -> None:
        if self.desk.target is not None:
            self.pointed = None

    def on_place(self, place: str) -> None:
        self.desk.target, self.pointed, self.gap = _place(place), None, None
        sequences = self.reachable.get(_place(place))
        self.draft = sequences[0] if sequences else None

    def on_cards(self, index: str) -> None:
        if self.draft:
            self.draft = self.reachable[self.draft.destination][int(index)].spending(self.desk.spend)

    def on_spend(self, piece: str) -> None:
        super().on_spend(piece)
        desk = self.desk
        if self.reachable and desk.figure:
            self.reachable = drafts(desk.position, desk.figure[1], desk.spend)
        if self.draft:
            self.draft = self.draft.spending(desk.spend)

    def on_gap(self, space: str) -> None:
        position = self.draft.after_taking if self.draft and self.placing_after else self.desk.position
        gap = position.path.gap_at(int(space))
        self.gap, self.pointed = None if gap == self.gap else gap, None

    def on_way(self, key: str) -> None:
        if self.draft and self.gap:
            self.draft = self.draft.with_way(self.gap, key)

    def on_put(self, piece: str) -> None:
        if self.gap and self.draft and self.placing_after:
            self.draft, self.gap = self.draft.then_place(piece, self.gap), None
        elif self.gap:
            self._play_and_stay(Put(piece, self.gap.first))

    def on_buy(self, tile: str) -> None:
        self._play_and_stay(f"buy {tile}")

    def _play_and_stay(self, action: str | Put) -> None:
        """The same player goes on, so their figure and the place that they were looking at stay chosen."""
        desk = self.desk
        figure, target = desk.figure, desk.target
        desk.game.play(action if isinstance(action, str) else (action,))
        desk.peeking = True
        desk.figure, desk.target = figure, target
        self.opened()

    def on_change_payment(self) -> None:
        if self.draft:
            by_hand = self.draft.offers is None
            self.payee, self.gap = self.draft.payments[0].payee if by_hand else "", None
            self.draft = self.draft.paying_by_hand() if by_hand else replace(self.draft, offers=None)

    def on_payee(self, payee: str) -> None:
        self.payee = payee

    def on_offer(self, kind: str, thing: str, withdrawn_from: str = "") -> None:
        if self.draft:
            self.payee = withdrawn_from or self.payee
            offered = read_tile(thing) if kind == "tile" else thing
            self.draft = self.draft.offering(self.payee, offered, withdraw=bool(withdrawn_from))

    def on_place_after(self) -> None:
        self.placing_after, self.gap, self.pointed = True, None, None

    def on_cancel(self) -> None:
        desk = self.desk
        if self.draft and self.placing_after:
            self.draft, self.placing_after, self.gap = replace(self.draft, afterwards=()), False, None
        elif desk.figure and (self.gap or desk.target is not None):
            self.on_figure(*desk.figure)
        else:
            self.reset()
            desk.figure = None

    def on_play(self) -> None:
        if self.draft:
            self.desk.game.play(self.draft.turn)

    def on_pass(self) -> None:
        self.desk.game.play((Pass(),))

    def on_take_back(self) -> None:
        self.desk.take_back()

    def on_peek(self) -> None:
        self.desk.peeking = not self.desk.peeking

    def on_deal_unknown(self) -> None:
        self.desk.game._deal_unknowns()

    def _plan(self) -> Plan | None:
        """The route to draw: to the place pointed at, or else to the one that was clicked."""
        desk = self.desk
        place = desk.target if self.pointed is None else self.pointed
        if self.draft and place == self.draft.destination:
            return self.draft.plan
        if desk.figure is None or place is None:
            return None
        return cheapest_crossing(desk.seen, desk.figure[1], to=place, player=desk.figure[0], spend=desk.spend)

    def picture(self) -> str:
        if not (self.draft and self.placing_after):
            return super().picture()
        after = self.draft.after_taking
        notes = [GapNote(self.gap, "this gap", tone="chosen")] if self.gap else []
        return board_svg(after, Overlay(notes=notes, gap_spots=self._gap_spots(after.path.gaps)))

    def overlay(self) -> Overlay:
        desk, position = self.desk, self.desk.position
        if desk.step is not None and (desk.mid_turn or not (desk.figure or self.gap)):
            overlay = events_overlay(desk.steps[desk.step].events)
        elif desk.figure or self.gap:
            overlay = self._choosing_overlay()
        else:
            overlay = events_overlay(desk.node.events, whole_turn=True)
        if desk.mid_turn or position.is_over:
            return overlay
        figures = {
            (seat.colour, letter): Spot(
                f"figure {seat.colour} {letter}", f"{seat.label}'s {letter} on {place_name(place)}", main=False
            )
            for seat in position.seats
            for letter, place in zip(FIGURES, seat.figures, strict=True)
            if place != MAINLAND
        }
        gaps = self._gap_spots(position.path.gaps)
        return replace(overlay, figure_spots=figures, gap_spots=gaps, place_spots=self._place_spots())

    def _choosing_overlay(self) -> Overlay:
        plan, figure = self._plan(), self.desk.figure
        overlay = plan_overlay(plan) if plan else Overlay(selected=[figure] if figure else [])
        tags = {tag.place: tag for tag in overlay.tags}
        for place, (best, *_) in self.reachable.items():
            draft = self.draft if self.draft and self.draft.destination == place else best
            if place not in tags or draft.refusal:
                price = draft_panel.price(draft)
                tags[place] = Tag(place, price, "bad" if draft.refusal else "good")
        notes = {note.gap: note for note in overlay.notes}
        if self.gap:
            notes[self.gap] = notes.get(self.gap, GapNote(self.gap, "this gap"))._replace(tone="chosen")
        return replace(overlay, tags=list(tags.values()), notes=list(notes.values()))

    def _gap_spots(self, gaps: tuple[Gap, ...]) -> dict[Gap, Spot]:
        return {gap: Spot(f"gap {gap.first}", f"The gap at {gap}") for gap in gaps}

    def _place_spots(self) -> dict[Place, Spot]:
        if self.desk.figure is None:
            return {}
        position, (colour, letter) = self.desk.position, self.desk.figure
        places = position.path.places
        return {
            place: Spot(
                f"place {place}",
                capital(place_name(place)) + (f", {tile_name(tile)}" if (tile := position.path.top(place)) else ""),
                f"point {place}",
                main=place in self.reachable,
            )
            for place in places[places.index(position.player(colour).place_of(letter)) + 1 :]
        }

    def panel(self) -> str:
        desk, position = self.desk, self.desk.position
        if desk.mid_turn:
            return self._steps_panel()
        if position.is_over:
            return self._scores_panel()
        if self.draft and self.placing_after:
            return draft_panel.placing_after(self.draft, self._gap_panel())
        plan = self._plan()
        if self.draft and plan is self.draft.plan:
            crossed = self.gap in [leg.gap for leg in plan.gaps]
            sequences = self.reachable[self.draft.destination]
            extras = self._switches() + ("" if crossed else self._gap_panel())
            return draft_panel.drafting(self.draft, sequences, self.gap, self.payee, extras)
        detail = self._gap_panel() or (self._plan_panel(plan) if plan else self._advice())
        return f'{self._heading()}<div class="ak-scroll">{detail}</div>{self._footer()}'

    def _heading(self) -> str:
        desk, seat = self.desk, self.desk.position.player()
        figures = [
            button(
                figure_chip(seat.colour, letter),
                f"figure {seat.colour} {letter}",
                title=f"Figure {letter} ({letter})",
                key=letter.lower(),
                pressed=desk.figure == (seat.colour, letter),
                enabled=place != MAINLAND,
            )
            for letter, place in zip(FIGURES, seat.figures, strict=True)
        ]
        return row(f'<h3 class="ak-grow">{text(seat.label)} to play</h3>', *figures) + self._switches()

    def _switches(self) -> str:
        desk = self.desk
        return self.spend_switches(desk.position.player(desk.figure[0] if desk.figure else None))

    def _advice(self) -> str:
        desk, position = self.desk, self.desk.position
        if UNKNOWN_CARD in position.player().cards:
            deal = button("Deal the unknown cards", "deal_unknown", main=True)
            return paragraph("Click a figure for its crossing costs. To play on, the hands must be known.") + deal
        if desk.figure is None:
            return paragraph("Click a figure to see where its cards lead, or a gap to place a piece.")
        if desk.figure[0] != position.turn:
            return paragraph("Point at any place ahead to see this figure's cheapest crossing.")
        if not self.reachable:
            return paragraph("These cards take the figure to no free tile. Point anywhere ahead to see the cost.")
        advice = paragraph("Click a marked place to move there, or point anywhere ahead to see the cost.", "quiet")
        return advice + "".join(draft_panel.destination_row(best) for best, *_ in self.reachable.values())

    def _plan_panel(self, plan: Plan) -> str:
        sequences = self.reachable.get(plan.to)
        if not sequences:
            verdict = paragraph(hand_over(plan), "quiet")
            verdict += paragraph("The cards in hand do not end here.", "quiet") if self.reachable else ""
        elif sequences[0].refusal:
            verdict = paragraph(sequences[0].refusal, "bad")
        else:
            verdict = paragraph("Click to move here.", "good")
        heading = f"<p><b>{text(plan_heading(plan))}</b></p>"
        return heading + paragraph(f"{capital(prices(plan))}.") + verdict + bill_table(plan)

    def _gap_panel(self) -> str:
        if self.gap is None:
            return ""
        position = self.draft.after_taking if self.draft and self.placing_after else self.desk.position
        seat = position.player()
        pieces = [
            button(f"{piece_chip(piece, seat.colour)} Place {piece}", f"put {piece}") for piece in seat.pieces_in_hand
        ]
        heading = f"<p><b>The gap at {self.gap}</b> has a toll of {toll_of(position, self.gap)}.</p>"
        return heading + (row(*pieces) if pieces else paragraph(f"{seat.label} has no piece left to place.", "quiet"))

    def _footer(self) -> str:
        desk, position = self.desk, self.desk.position
        seat, rules = position.player(), position.rules
        known = UNKNOWN_CARD not in seat.cards
        sales = [
            button(tile_chip(tile), f"buy {tile}", title=f"Give it up for {counted(rules.cards_for(tile), 'card')}")
            for tile in dict.fromkeys(seat.tiles)
            if rules.cards_for(tile) and not position.bought and known
        ]
        stuck = known and not position.moves()
        actions = [
            button("No legal move: pass", "pass", main=True) if stuck else "",
            button("Show my hand", "peek", pressed=desk.peeking) if desk.hide_hands else "",
            self._take_back(),
            button("Clear", "cancel", key="Escape", title="Escape") if desk.figure or self.gap else "",
        ]
        buying = row('<span class="ak-quiet">Buy cards with:</span>', *sales) if sales else ""
        return f'<div class="ak-foot">{buying}{row(*actions)}</div>'

    def _take_back(self) -> str:
        node = self.desk.node
        return button("Take back", "take_back", title="Undo the last turn") if node.parent and not node.children else ""

    def _steps_panel(self) -> str:
        desk = self.desk
        shown = desk.steps[: (desk.step or 0) + 1][-6:]
        told = "".join(paragraph(step.sentence, "" if step is shown[-1] else "quiet") for step in shown)
        heading = f"<h3>Turn {desk.node.number}, step {(desk.step or 0) + 1} of {len(desk.steps)}</h3>"
        return f'{heading}<div class="ak-scroll ak-latest"><div>{told}</div></div>'

    def _scores_panel(self) -> str:
        position = self.desk.position
        rows = "".join(
            f"<tr><td>{figure_chip(seat.colour)} {text(seat.label)}</td><td>{seat.points}</td><td>{seat.debt}</td>"
            f"<th>{seat.score}</th></tr>"
            for seat in sorted(position.seats, key=lambda seat: -seat.score)
        )
        table = f"<table><tr><th>Player</th><th>Held</th><th>Debt</th><th>Score</th></tr>{rows}</table>"
        scores = f'<div class="ak-scroll">{paragraph(result(position))}{table}</div>'
        return f"<h3>Final scores</h3>{scores}{row(self._take_back())}"
