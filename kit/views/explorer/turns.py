"""The Turns tab: the record of the game, its variations and its notes."""

from kit.games.examples import shown_prose
from kit.games.hiding import known_note, without_cards
from kit.games.node import Node
from kit.telling.holdings import figure_chip
from kit.telling.markup import Markup, html, joined
from kit.telling.overlay import Overlay
from kit.views.controls import NOTHING, box, button, heading, paragraph, row
from kit.views.explorer.follow_panel import waiting_words
from kit.views.explorer.tab import Tab, last_turn_overlay
from kit.words.messages import mark, say

# A very long game shows only the turns this near; the slider reaches the rest.
_NEAR = 150


class TurnsTab(Tab):
    name, title = "turns", mark("Turns", "a tab")

    def on_turn(self, number: str) -> None:
        self.session.go_to(self.session.line()[int(number)])

    def on_variation(self, number: str, index: str) -> None:
        self.session.go_to(self.session.line()[int(number) - 1].children[int(index)])

    def on_note(self, _number: str, note: str) -> None:
        """The action names its turn, so what is being typed cannot land on another."""
        self.session.annotate(note)

    def on_drop_waiting(self, number: str) -> None:
        self.on_turn(number)
        self.session.drop_waiting()

    def on_stop_watching(self) -> None:
        self.session.stop_watching()

    def overlay(self) -> Overlay:
        return last_turn_overlay(self.session)

    def _entry(self, node: Node, before: Node) -> Markup:
        text_of = self.session.text_of
        start = html("{}. {}", node.turn_number, figure_chip(node.player))
        start = start if before.is_whole_turn else html('<span class="ak-goes-on">…</span>')
        words = html("{} {}{}", start, text_of(node), html(" <i>{}</i>", say("(note)")) if node.note else NOTHING)
        others = [
            button(
                say("or {turn}", turn=text_of(other)),
                f"variation {node.number} {index}",
                title=say("Switch to this variation"),
            )
            for index, other in enumerate(before.children)
            if other is not node
        ]
        shown = button(words, f"turn {node.number}", pressed=node is self.session.node)
        return shown + box("ak-variations", *others) if others else shown

    def _waiting(self, node: Node) -> Markup:
        turns = [
            html("<p>{}. {} {}</p>", number, figure_chip(turn.seen.player), waiting_words(self.session, turn))
            + (
                paragraph(without_cards(turn.note) if self.session.hidden else turn.note, "quiet")
                if turn.note
                else NOTHING
            )
            for number, turn in node.waiting_line()[:_NEAR]
        ]
        remove = row(button(say("Remove the waiting turns"), f"drop_waiting {node.number}"))
        return box("ak-waiting", heading(say("Waiting to be entered again"), 4), *turns, remove) if turns else NOTHING

    def panel(self) -> Markup:
        here = self.session.node
        turns = self.session.line()[max(0, here.number - _NEAR) : here.number + _NEAR]
        listing = joined(
            (self._entry(node, node.parent) if node.parent else NOTHING) + self._waiting(node) for node in turns
        )
        known = known_note(here, is_hiding=bool(self.session.hidden))
        advice = (
            say("To correct a turn, step back to just before it.")
            if here.position.is_followed
            else say("Play from an earlier turn to start a variation.")
        )
        note = html(
            '<textarea data-change="note {}" data-live rows="2" aria-label="{}" placeholder="{}"{}>{}</textarea>',
            *(
                here.number,
                say("Note"),
                say("A note on this turn") if here.parent else say("A note on this position"),
                "" if known == here.note else " readonly",
                shown_prose(known),
            ),
        )
        return html(
            '<div class="ak-scroll ak-turns" data-follow>{}</div>{}',
            listing or paragraph(say("No turn has been played yet."), "quiet"),
            box("ak-foot", paragraph(advice, "quiet"), row(note)),
        )
