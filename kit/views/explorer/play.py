"""The Play tab: pick a figure and cards, see where they lead and what each crossing costs, and make the turn."""

from dataclasses import replace

from kit.notation.vocabulary import read_tile
from kit.rules.actions import Pass, Put
from kit.rules.path import ATLANTIS
from kit.rules.pieces import FIGURES, Cards
from kit.telling.markup import Markup
from kit.views.controls import place_in
from kit.views.explorer import play_board, play_panel
from kit.views.explorer.move_panel import rescued
from kit.views.explorer.selection import Selection
from kit.views.explorer.tab import Tab
from kit.words.messages import mark


class PlayTab(Tab):
    name, title = "play", mark("Play", "a tab")

    @property
    def chosen(self) -> Selection:
        return Selection(self.session)

    def on_figure(self, colour: str, letter: str) -> None:
        """A card that was picked stays picked, to be tried with this figure."""
        is_own = colour == self.session.position.turn
        self._aim((colour, letter), self.session.picks.told[:1] if is_own else ())

    def on_island(self) -> None:
        seat = self.session.position.player()
        self.on_figure(seat.colour, FIGURES[seat.figures.index(ATLANTIS)])

    def on_card(self, card: str) -> None:
        """It goes on from an occupied tile, or else begins the move anew. Picked twice, it is put back."""
        chosen = self.chosen
        letter = chosen.mover or ("" if chosen.figures_apart[1:] else chosen.figures_apart[0])
        cards = (*chosen.stem, card)
        if cards == chosen.picks.told or (card in chosen.stem and not chosen.moves_with(cards)):
            cards = ()
        self._aim((self.session.position.turn, letter) if letter else None, cards)

    def _aim(self, figure: tuple[str, str] | None, cards: Cards) -> None:
        self.session.choose(figure)
        ends = [draft.destination for draft in self.chosen.moves_with(cards) if draft.route.cards == cards]
        self.session.choose(figure, ends[0] if ends else None)
        self.session.pick(told=cards)

    def on_point(self, place: str) -> None:
        self.session.pick(pointed=place_in(place))

    def on_leave(self) -> None:
        self.session.pick(pointed=None)

    def on_place(self, place: str) -> None:
        chosen, end = self.chosen, place_in(place)
        self.session.choose(chosen.picks.figure, end)
        if any(draft.destination == end for draft in chosen.moves_with(chosen.stem)):
            self.session.pick(told=chosen.stem)

    def on_options(self) -> None:
        self.session.pick(shows_options=not self.session.picks.shows_options, gap=None)

    def on_rescue(self) -> None:
        self.session.pick(draft=self.chosen.draft and rescued(self.chosen.draft))

    def on_gap(self, space: str) -> None:
        chosen = self.chosen
        gap = chosen.position.path.gap_at(int(space))
        self.session.pick(gap=None if gap == chosen.picks.gap else gap, pointed=None, is_buying=False)
        self.session.pick(shows_options=bool(chosen.draft))

    def on_next_gap(self) -> None:
        """Round the gaps in turn, from the first that lies ahead of the player's last figure."""
        position, gap = self.chosen.position, self.session.picks.gap
        start = gap.first if gap else min(map(position.path.number, position.player().figures))
        gaps = position.path.gaps
        self.session.pick(gap=next((each for each in gaps if each.first > start), gaps[0]), pointed=None)

    def on_way(self, key: str) -> None:
        if (draft := self.chosen.draft) and (gap := self.session.picks.gap):
            self.session.pick(draft=draft.with_way(gap, key))

    def on_put(self, piece: str) -> None:
        picks, draft = self.session.picks, self.chosen.draft
        if picks.gap and draft and picks.placing_after:
            self.session.pick(draft=draft.then_place(piece, picks.gap), gap=None)
        elif picks.gap:
            self.session.play((Put(piece, picks.gap.first),))

    def on_buying(self) -> None:
        self.session.pick(is_buying=True, sold=None)

    def on_sell(self, tile: str) -> None:
        self.session.pick(sold=read_tile(tile))

    def on_buy(self, tile: str) -> None:
        self.session.play(f"buy {tile}")

    def on_change_payment(self) -> None:
        if (draft := self.chosen.draft) and draft.offers is None:
            self.session.pick(draft=draft.paying_by_hand(), payee=draft.payments[0].payee, gap=None)
        elif draft:
            self.session.pick(draft=replace(draft, offers=None), payee="", gap=None)

    def on_payee(self, payee: str) -> None:
        self.session.pick(payee=payee)

    def on_offer(self, kind: str, thing: str, withdrawn_from: str = "") -> None:
        if draft := self.chosen.draft:
            payee, offered = withdrawn_from or self.session.picks.payee, read_tile(thing) if kind == "tile" else thing
            self.session.pick(draft=draft.offering(payee, offered, withdraw=bool(withdrawn_from)), payee=payee)

    def on_place_after(self) -> None:
        self.session.pick(placing_after=True, gap=None, pointed=None)

    def on_cancel(self) -> None:
        picks, draft = self.session.picks, self.chosen.draft
        if self.session.state.entry:
            self.session.answer(None)
        elif picks.is_buying:
            self.session.pick(is_buying=False)
        elif draft and picks.placing_after:
            self.session.pick(draft=replace(draft, afterwards=()), placing_after=False, gap=None)
        else:
            self.session.choose(picks.figure if picks.gap or picks.told or picks.target is not None else None)

    def on_play(self) -> None:
        if draft := self.chosen.draft:
            self.session.play(draft.turn)

    def on_pass(self) -> None:
        self.session.play((Pass(),))

    def on_whole_turn(self) -> None:
        self.session.stand_still()

    def on_take_back(self) -> None:
        self.session.take_back()

    def on_look_away(self) -> None:
        self.session.look_away()

    def on_deal_unknown(self) -> None:
        self.session.deal_unknown_cards()

    def on_follow(self) -> None:
        self.session.follow()

    def on_played(self, *cards: str) -> None:
        self.session.pick(told=cards, draft=None)

    def on_came_up(self, tile: str) -> None:
        self.session.answer(read_tile(tile))

    def on_saw(self, card: str) -> None:
        self.session.answer(card)

    def picture(self) -> Markup:
        return play_board.picture(self.chosen)

    def panel(self) -> Markup:
        return play_panel.panel(self.chosen)
