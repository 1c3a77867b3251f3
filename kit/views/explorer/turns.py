"""The Turns tab: the record of the game, its variations and its notes."""

from kit.games.examples import shown_prose
from kit.games.node import Node
from kit.telling.holdings import figure_chip
from kit.telling.markup import Markup, html, joined
from kit.telling.overlay import Overlay
from kit.views.controls import NOTHING, box, button, paragraph, row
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

    def panel(self) -> Markup:
        here = self.session.node
        turns = self.session.line()[max(1, here.number - _NEAR) : here.number + _NEAR]
        listing = joined(self._entry(node, node.parent) for node in turns if node.parent)
        note = html(
            '<textarea data-change="note {}" data-live rows="2" aria-label="{}" placeholder="{}">{}</textarea>',
            *(
                here.number,
                say("Note"),
                say("A note on this turn") if here.parent else say("A note on this position"),
                shown_prose(here.note),
            ),
        )
        return html(
            '<div class="ak-scroll ak-turns" data-follow>{}</div>{}',
            listing or paragraph(say("No turn has been played yet."), "quiet"),
            box("ak-foot", paragraph(say("Play from an earlier turn to start a variation."), "quiet"), row(note)),
        )
