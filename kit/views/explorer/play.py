"""The Play tab: pick a figure, see where its cards lead and what each crossing costs, and make the turn."""

from dataclasses import replace

from kit.analysis.drafts import Draft, drafts, seen_drafts
from kit.notation.vocabulary import read_tile
from kit.rules.actions import Pass, Put
from kit.rules.path import Place
from kit.rules.pieces import UNKNOWN_CARD
from kit.telling.markup import Markup
from kit.views.controls import place_in
from kit.views.explorer import play_board, play_panel
from kit.views.explorer.selection import Selection
from kit.views.explorer.tab import Tab
from kit.words.messages import mark


class PlayTab(Tab):
    name, title = "play", mark("Play", "a tab")

    def reset(self) -> None:
        """The figure and place that are still chosen, here or in another tab, are looked at afresh."""
        self.chosen = chosen = Selection(self.session)
        chosen.reachable = self._reachable()
        self._take_what_fits()

    def _reachable(self) -> dict[Place, list[Draft]]:
        session, position = self.session, self.session.playable
        figure, spend = session.state.figure, session.state.spend
        is_kept_from_moving = session.mid_turn or session.bot_to_play or position.turn in session.hidden
        if not figure or figure[0] != position.turn or is_kept_from_moving:
            return {}
        if position.is_followed:
            return seen_drafts(position, figure[1], spend)
        return {} if UNKNOWN_CARD in position.player().cards else drafts(position, figure[1], spend)

    def _take_what_fits(self) -> None:
        """The kit proposes the best cards, but it does not guess which were played at a real table."""
        fitting = self.chosen.fitting
        if fitting and not (fitting[1:] and self.session.position.is_followed):
            self.chosen.draft = fitting[0].spending(self.session.state.spend) if self.chosen.told else fitting[0]

    def opened(self) -> None:
        self.reset()

    def on_figure(self, colour: str, letter: str) -> None:
        self.session.choose((colour, letter))
        self.reset()

    def on_point(self, place: str) -> None:
        self.chosen.pointed = place_in(place)

    def on_leave(self) -> None:
        if self.session.state.target is not None:
            self.chosen.pointed = None

    def on_place(self, place: str) -> None:
        self.session.choose(self.session.state.figure, place_in(place))
        self.reset()

    def on_cards(self, index: str) -> None:
        chosen = self.chosen
        if chosen.draft:
            chosen.draft = chosen.reachable[chosen.draft.destination][int(index)].spending(self.session.state.spend)

    def on_spend(self, piece: str) -> None:
        super().on_spend(piece)
        state, chosen = self.session.state, self.chosen
        chosen.reachable = self._reachable()
        if chosen.draft:
            chosen.draft = chosen.draft.spending(state.spend)

    def on_gap(self, space: str) -> None:
        chosen = self.chosen
        gap = chosen.position.path.gap_at(int(space))
        chosen.gap, chosen.pointed = None if gap == chosen.gap else gap, None

    def on_way(self, key: str) -> None:
        chosen = self.chosen
        if chosen.draft and chosen.gap:
            chosen.draft = chosen.draft.with_way(chosen.gap, key)

    def on_put(self, piece: str) -> None:
        chosen = self.chosen
        if chosen.gap and chosen.draft and chosen.placing_after:
            chosen.draft, chosen.gap = chosen.draft.then_place(piece, chosen.gap), None
        elif chosen.gap:
            self.session.play((Put(piece, chosen.gap.first),))

    def on_buy(self, tile: str) -> None:
        self.session.play(f"buy {tile}")

    def on_change_payment(self) -> None:
        chosen = self.chosen
        if chosen.draft:
            by_hand = chosen.draft.offers is None
            chosen.payee, chosen.gap = chosen.draft.payments[0].payee if by_hand else "", None
            chosen.draft = chosen.draft.paying_by_hand() if by_hand else replace(chosen.draft, offers=None)

    def on_payee(self, payee: str) -> None:
        self.chosen.payee = payee

    def on_offer(self, kind: str, thing: str, withdrawn_from: str = "") -> None:
        chosen = self.chosen
        if chosen.draft:
            chosen.payee = withdrawn_from or chosen.payee
            offered = read_tile(thing) if kind == "tile" else thing
            chosen.draft = chosen.draft.offering(chosen.payee, offered, withdraw=bool(withdrawn_from))

    def on_place_after(self) -> None:
        chosen = self.chosen
        chosen.placing_after, chosen.gap, chosen.pointed = True, None, None

    def on_cancel(self) -> None:
        state, chosen = self.session.state, self.chosen
        if state.entry:
            self.session.answer(None)
        elif chosen.draft and chosen.placing_after:
            chosen.draft, chosen.placing_after, chosen.gap = replace(chosen.draft, afterwards=()), False, None
        else:
            self.session.choose(state.figure if chosen.gap or state.target is not None else None)
            self.reset()

    def on_play(self) -> None:
        if self.chosen.draft:
            self.session.play(self.chosen.draft.turn)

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
        self.chosen.told = cards
        self._take_what_fits()

    def on_came_up(self, tile: str) -> None:
        self.session.answer(read_tile(tile))

    def on_saw(self, card: str) -> None:
        self.session.answer(card)

    def picture(self) -> Markup:
        return play_board.picture(self.chosen)

    def panel(self) -> Markup:
        return play_panel.panel(self.chosen)
