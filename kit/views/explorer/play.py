"""The Play tab: pick a figure, see where its cards lead and what each crossing costs, and make the turn."""

from dataclasses import replace

from kit.analysis.drafts import drafts
from kit.notation.vocabulary import read_tile
from kit.rules.actions import Pass, Put
from kit.rules.dealing import deal_unknowns
from kit.rules.pieces import UNKNOWN_CARD
from kit.views.explorer import play_board, play_panel
from kit.views.explorer.selection import Selection
from kit.views.explorer.tab import Tab
from kit.views.plain_controls import place_in


class PlayTab(Tab):
    name, title = "play", "Play"

    def reset(self) -> None:
        self.chosen = Selection(self.desk)

    def opened(self) -> None:
        """Another tab may have chosen a figure, a place or pieces to spend."""
        desk = self.desk
        figure, target, desk.figure, desk.target = desk.figure, desk.target, None, None
        self.reset()
        # Choosing the mover's figure would show their hand, which only a click on that figure may do.
        if figure and not desk.mid_turn and figure[0] not in desk.hidden & {desk.position.turn}:
            self.on_figure(*figure)
            if target is not None:
                self.on_place(str(target))

    def on_figure(self, colour: str, letter: str) -> None:
        desk, position = self.desk, self.desk.position
        self.reset()
        desk.figure, desk.target = (colour, letter), None
        if colour == position.turn and not desk.bot_to_play and UNKNOWN_CARD not in position.player().cards:
            desk.peeking = True
            self.chosen.reachable = drafts(position, letter, desk.spend)

    def on_point(self, place: str) -> None:
        self.chosen.pointed = place_in(place)

    def on_leave(self) -> None:
        if self.desk.target is not None:
            self.chosen.pointed = None

    def on_place(self, place: str) -> None:
        chosen = self.chosen
        self.desk.target, chosen.pointed, chosen.gap = place_in(place), None, None
        sequences = chosen.reachable.get(place_in(place))
        chosen.draft = sequences[0] if sequences else None

    def on_cards(self, index: str) -> None:
        chosen = self.chosen
        if chosen.draft:
            chosen.draft = chosen.reachable[chosen.draft.destination][int(index)].spending(self.desk.spend)

    def on_spend(self, piece: str) -> None:
        super().on_spend(piece)
        desk, chosen = self.desk, self.chosen
        if chosen.reachable and desk.figure:
            chosen.reachable = drafts(desk.position, desk.figure[1], desk.spend)
        if chosen.draft:
            chosen.draft = chosen.draft.spending(desk.spend)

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
            self._play_and_stay(Put(piece, chosen.gap.first))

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
        desk, chosen = self.desk, self.chosen
        if chosen.draft and chosen.placing_after:
            chosen.draft, chosen.placing_after, chosen.gap = replace(chosen.draft, afterwards=()), False, None
        elif desk.figure and (chosen.gap or desk.target is not None):
            self.on_figure(*desk.figure)
        else:
            self.reset()
            desk.figure = None

    def on_play(self) -> None:
        if self.chosen.draft:
            self.desk.game.play(self.chosen.draft.turn)

    def on_pass(self) -> None:
        self.desk.game.play((Pass(),))

    def on_take_back(self) -> None:
        self.desk.take_back()

    def on_peek(self) -> None:
        self.desk.peeking = not self.desk.peeking

    def on_deal_unknown(self) -> None:
        game = self.desk.game
        game.tree.root.position = deal_unknowns(game.start, game.seed)
        game.watchers.tell()

    def picture(self) -> str:
        return play_board.picture(self.chosen)

    def panel(self) -> str:
        return play_panel.panel(self.chosen)
