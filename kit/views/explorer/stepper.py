"""Stepping through the game, by turns or within one, and the sentence that tells each step."""

from kit.telling.events import result
from kit.telling.markup import text
from kit.telling.steps import summary
from kit.views.explorer.session import Desk
from kit.views.plain_controls import button, select, timer
from kit.words.arguments import one_of

_PACES = {"steps": 1800, "turns": 1100}
# The panel keeps the steps of a bot's turn in sight, so they can come faster.
BOT_PACE = 800


class Stepper:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.pace = "steps"

    def _go_to(self, number: int) -> None:
        self.desk.game.go_to(number)
        self.desk.step = None

    def on_first(self) -> None:
        self.on_slide("0")

    def on_last(self) -> None:
        self.on_slide(str(len(self.desk.game.tree.line()) - 1))

    def on_slide(self, number: str) -> None:
        self.desk.autoplay = False
        self._go_to(int(number))

    def on_previous_turn(self) -> None:
        self.on_slide(str(self.desk.node.number - 1))

    def on_next_turn(self) -> None:
        self._go_to(self.desk.node.number + (not self.desk.mid_turn))

    def on_next_step(self) -> None:
        desk = self.desk
        if desk.mid_turn and desk.step is not None:
            desk.step += 1
        else:
            self.on_next_turn()
            desk.step = 0

    def on_previous_step(self) -> None:
        desk = self.desk
        desk.autoplay = False
        step = len(desk.steps) - 1 if desk.step is None else desk.step
        if step:
            desk.step = step - 1
        else:
            self.on_previous_turn()
            desk.step = len(desk.steps) - 1 if desk.steps else None

    def on_autoplay(self) -> None:
        self.desk.autoplay = not self.desk.autoplay

    def on_pace(self, pace: str) -> None:
        self.pace = one_of(pace, "a pace", _PACES)

    def on_tick(self, *_moment: str) -> None:
        """The action names its moment, so a second view's timer cannot step twice."""
        self.on_next_step() if self.pace == "steps" else self.on_next_turn()
        self.desk.autoplay = self._can_go_on

    @property
    def _can_go_on(self) -> bool:
        return self.desk.mid_turn or bool(self.desk.node.children)

    def controls(self) -> str:
        desk, node = self.desk, self.desk.node
        back, on, last = node.parent is not None, self._can_go_on, len(desk.game.tree.line()) - 1
        running = desk.autoplay and on
        pause = BOT_PACE if node.player in desk.bots and not node.children else _PACES[self.pace]
        parts = [
            button("|«", "first", title="To the start (Home)", key="Home", enabled=back),
            button("« Turn", "previous_turn", title="Back a turn (Shift ←)", key="Shift+ArrowLeft", enabled=back),
            button("‹ Step", "previous_step", title="Back a step (←)", key="ArrowLeft", enabled=back),
            button("Step ›", "next_step", title="On a step (→)", key="ArrowRight", enabled=on),
            button("Turn »", "next_turn", title="On a turn (Shift →)", key="Shift+ArrowRight", enabled=on),
            button("»|", "last", title="To the last turn (End)", key="End", enabled=on),
            f'<input type="range" data-change="slide" data-live min="0" max="{last}" value="{node.number}" '
            f'aria-label="Turn"{"" if last else " disabled"}><span class="ak-count">{node.number}/{last}</span>',
            button("Auto", "autoplay", title="Autoplay (P)", key="p", pressed=running, enabled=on),
            select("pace", {pace: f"by {pace}" for pace in _PACES}, self.pace, "Autoplay's pace"),
            timer(f"tick {node.number} {desk.step}", pause) if running else "",
        ]
        return f'<div class="ak-stepper">{"".join(parts)}</div>'

    def sentence(self) -> str:
        desk, node = self.desk, self.desk.node
        if desk.puzzle:
            return f"{button('Show the answer', 'coach_answer')}<b>{text(desk.puzzle)}</b>"
        if desk.step is not None:
            step = desk.steps[desk.step]
            return f'{text(step.sentence)} <span class="ak-quiet">{text(step.rule or "")}</span>'
        if node.parent:
            told = summary(node.events, node.position)
        elif node.position.is_over:
            told = result(node.position)
        else:
            told = "" if node.note else f"{node.position.player().label} is to play."
        return f"{text(told)} <i>{text(node.note)}</i>"
