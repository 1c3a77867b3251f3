"""The Play tab: pick a figure, see where its cards lead and what each crossing costs, and make the turn."""

from dataclasses import replace

from kit.notation.vocabulary import read_tile
from kit.rules.actions import Pass, Put
from kit.telling.markup import Markup
from kit.views.controls import place_in
from kit.views.explorer import play_board, play_panel
from kit.views.explorer.selection import Selection
from kit.views.explorer.tab import Tab
from kit.words.messages import mark


class PlayTab(Tab):
    name, title = "play", mark("Play", "a tab")

    @property
    def chosen(self) -> Selection:
        return Selection(self.session)

    def on_figure(self, colour: str, letter: str) -> None:
        self.session.choose((colour, letter))

    def on_point(self, place: str) -> None:
        self.session.pick(pointed=place_in(place))

    def on_leave(self) -> None:
        if self.session.picks.target is not None:
            self.session.pick(pointed=None)

    def on_place(self, place: str) -> None:
        self.session.choose(self.session.picks.figure, place_in(place))

    def on_cards(self, index: str) -> None:
        self.session.pick(draft=self.chosen.fitting[int(index)].spending(self.session.picks.spend))

    def on_gap(self, space: str) -> None:
        gap = self.chosen.position.path.gap_at(int(space))
        self.session.pick(gap=None if gap == self.session.picks.gap else gap, pointed=None)

    def on_way(self, key: str) -> None:
        if (draft := self.chosen.draft) and (gap := self.session.picks.gap):
            self.session.pick(draft=draft.with_way(gap, key))

    def on_put(self, piece: str) -> None:
        picks, draft = self.session.picks, self.chosen.draft
        if picks.gap and draft and picks.placing_after:
            self.session.pick(draft=draft.then_place(piece, picks.gap), gap=None)
        elif picks.gap:
            self.session.play((Put(piece, picks.gap.first),))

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
        elif draft and picks.placing_after:
            self.session.pick(draft=replace(draft, afterwards=()), placing_after=False, gap=None)
        else:
            self.session.choose(picks.figure if picks.gap or picks.target is not None else None)

    def on_play(self) -> None:
        if draft := self.chosen.draft:
            self.session.play(draft.turn)

    def on_pass(self) -> None:
        self.session.play((Pass(),))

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
