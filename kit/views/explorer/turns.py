"""The Turns tab: the record of the game, its variations and its notes."""

from kit.games.node import Node
from kit.notation.turn_text import write_turn
from kit.rules.events import Drew
from kit.telling.holdings import figure_chip
from kit.telling.markup import text
from kit.telling.overlay import Overlay
from kit.telling.routes import events_overlay
from kit.views.explorer.tab import Tab
from kit.views.plain_controls import button, paragraph, row

# A very long game shows only the turns this near; the slider reaches the rest.
_NEAR = 150


class TurnsTab(Tab):
    name, title = "turns", "Turns"

    def on_turn(self, number: str) -> None:
        self.desk.game.go_to(int(number))

    def on_variation(self, number: str, index: str) -> None:
        self.desk.game.go_to(self.desk.game.tree.line()[int(number) - 1].children[int(index)])

    def on_note(self, note: str) -> None:
        self.desk.game.note = note

    def overlay(self) -> Overlay:
        desk = self.desk
        if desk.step is None:
            return events_overlay(desk.node.events, whole_turn=True)
        return events_overlay(desk.steps[desk.step].events)

    def _text(self, node: Node) -> str:
        hidden = node.player in self.desk.hidden
        return write_turn(event for event in node.events if not isinstance(event, Drew)) if hidden else node.text

    def _entry(self, node: Node) -> str:
        words = (
            f"{node.number}. {figure_chip(node.player)} {text(self._text(node))}{' <i>(note)</i>' * bool(node.note)}"
        )
        others = [
            button(
                f"or {text(self._text(other))}", f"variation {node.number} {index}", title="Switch to this variation"
            )
            for index, other in enumerate(node.parent.children if node.parent else ())
            if other is not node
        ]
        shown = button(words, f"turn {node.number}", pressed=node is self.desk.node)
        return f'{shown}<div class="ak-variations">{"".join(others)}</div>' if others else shown

    def panel(self) -> str:
        here = self.desk.node
        turns = self.desk.game.tree.line()[max(1, here.number - _NEAR) : here.number + _NEAR]
        listing = "".join(map(self._entry, turns)) or paragraph("No turn has been played yet.", "quiet")
        note = (
            f'<textarea data-change="note" rows="2" aria-label="Note" placeholder="A note on this '
            f'{"turn" if here.parent else "position"}">{text(here.note)}</textarea>'
        )
        advice = paragraph("Play from an earlier turn to start a variation.", "quiet")
        return (
            f'<div class="ak-scroll ak-turns" data-follow>{listing}</div><div class="ak-foot">{advice}{row(note)}</div>'
        )
