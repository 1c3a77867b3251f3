"""Stepping through the game, by turns or within one, and the sentence that tells each step."""

from kit.games.examples import shown_prose
from kit.games.hiding import known_note
from kit.telling.events import result
from kit.telling.markup import Markup, html
from kit.telling.steps import summary
from kit.views.controls import NOTHING, box, button, quiet, select, timer
from kit.views.explorer.session import Session
from kit.words.arguments import one_of
from kit.words.messages import say

_PACES = {"steps": 1800, "turns": 1100}
# The panel keeps the steps of a bot's turn in sight, so they can come faster.
BOT_PACE = 800


class Stepper:
    """It counts turns as players do, so a purchase or placement belongs to the move that follows it."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.pace = "steps"

    def _go_to_end_of(self, turn: int) -> None:
        self.session.go_to([node for node in self.session.line() if node.turn_number <= max(0, turn)][-1])

    def on_first(self) -> None:
        self.on_slide("0")

    def on_last(self) -> None:
        self.on_slide(str(self.session.line()[-1].turn_number))

    def on_slide(self, turn: str) -> None:
        self.session.set_autoplay(False)
        self._go_to_end_of(int(turn))

    def on_previous_turn(self) -> None:
        self.on_slide(str(self.session.node.turn_number - 1))

    def on_next_turn(self) -> None:
        node = self.session.node
        self._go_to_end_of(node.turn_number + (node.is_whole_turn and not self.session.mid_turn))

    def on_next_step(self) -> None:
        session = self.session
        if session.mid_turn:
            session.show_step((session.state.step or 0) + 1)
        else:
            session.go_to(next(session.node.continuation()))
            session.show_step(0)

    def on_previous_step(self) -> None:
        session = self.session
        session.set_autoplay(False)
        step = len(session.steps) - 1 if session.state.step is None else session.state.step
        if step:
            session.show_step(step - 1)
        elif session.node.parent:
            session.go_to(session.node.parent)
            session.show_step(len(session.steps) - 1 if session.steps else None)

    def on_autoplay(self) -> None:
        self.session.set_autoplay(not self.session.state.autoplay)

    def on_pace(self, pace: str) -> None:
        self.pace = one_of(pace, "a pace", _PACES)

    def on_tick(self, *_moment: str) -> None:
        """The action names its moment, so a second view's timer cannot step twice."""
        self.on_next_step() if self.pace == "steps" else self.on_next_turn()
        self.session.set_autoplay(self._can_go_on)

    @property
    def _can_go_on(self) -> bool:
        return self.session.mid_turn or bool(self.session.node.children)

    def controls(self) -> Markup:
        session, node = self.session, self.session.node
        back, on, last = node.parent is not None, self._can_go_on, session.line()[-1].turn_number
        running = session.state.autoplay and on
        pause = BOT_PACE if node.player in session.bots and not node.children else _PACES[self.pace]
        steps = (
            ("|«", "first", say("To the start (Home)"), "Home", back),
            (say("« Turn"), "previous_turn", say("Back a turn (Shift ←)"), "Shift+ArrowLeft", back),
            (say("‹ Step"), "previous_step", say("Back a step (←)"), "ArrowLeft", back),
            (say("Step ›"), "next_step", say("On a step (→)"), "ArrowRight", on),
            (say("Turn »"), "next_turn", say("On a turn (Shift →)"), "Shift+ArrowRight", on),
            ("»|", "last", say("To the last turn (End)"), "End", on),
        )
        return box(
            "ak-stepper",
            *(
                button(text, act, title=title, key=key, enabled=can, repeat=True)
                for text, act, title, key, can in steps
            ),
            html(
                '<input type="range" data-change="slide" data-live min="0" max="{1}" value="{0}" aria-label="{3}"{2}>'
                '<span class="ak-count">{0}/{1}</span>',
                *(node.turn_number, last, "" if last else " disabled", say("Turn")),
            ),
            button(say("Auto"), "autoplay", title=say("Autoplay (P)"), key="p", pressed=running, enabled=on),
            select("pace", {"steps": say("by steps"), "turns": say("by turns")}, self.pace, say("Autoplay's pace")),
            timer(f"tick {node.number} {session.state.step}", pause) if running else NOTHING,
        )

    def sentence(self) -> Markup:
        session, node, position = self.session, self.session.node, self.session.position
        if session.state.step is not None:
            step = session.steps[session.state.step]
            return html("{} {}", step.sentence, quiet(step.rule.shown if step.rule else ""))
        if node.parent:
            told = summary(session.events, position)
        elif position.is_over:
            told = result(position)
        else:
            told = "" if node.note else say("{player} is to play.", player=position.player().label)
        return html("{} <i>{}</i>", told, shown_prose(known_note(node, is_hiding=bool(self.session.hidden))))
