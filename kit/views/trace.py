"""The page that steps through a recorded search."""

from kit.telling.graphs.svg import graph_svg
from kit.telling.graphs.traces import Trace
from kit.telling.markup import Markup, html, image
from kit.views.controls import NOTHING, box, button, paragraph, quiet, timer
from kit.views.host import Host
from kit.views.page import Page
from kit.views.rooms import fitted
from kit.words.arguments import whole_number
from kit.words.messages import say, say_as

_PACE = 900


class TracePage(Page):
    styles = ("trace",)

    def __init__(self, host: Host, trace: Trace) -> None:
        super().__init__(host)
        self.trace, self.step, self._is_running = trace, 0, False

    def go_to(self, step: int) -> None:
        self.step, self._is_running = whole_number(step, "step", 0, self.trace.last), False

    def on_step(self, step: str) -> None:
        self.go_to(int(step))

    def on_run(self) -> None:
        self._is_running = not self._is_running
        if self.step == self.trace.last:
            self.step = 0

    def on_tick(self, step: str) -> None:
        self.step = int(step)
        self._is_running = self.step < self.trace.last

    def _verdict(self) -> str:
        return {True: "✓ ", False: "✗ ", None: ""}[self.trace.is_right] + self.trace.verdict()

    def _picture(self, step: int) -> Markup:
        return graph_svg(self.trace.diagram(step), self.trace.sentence(step), may_scroll=True)

    def render(self) -> Markup:
        step, last, slip = self.step, self.trace.last, self.trace.slip
        tone = {True: "good", False: "bad", None: ""}[self.trace.is_right]
        slider = '<input type="range" min="0" max="{}" value="{}" data-change="step" data-live aria-label="{}">'
        controls = box(
            "ak-trace-steps",
            button(say("‹ Step"), f"step {step - 1}", key="ArrowLeft", enabled=step > 0, repeat=True),
            button(say("Step ›"), f"step {step + 1}", key="ArrowRight", main=True, enabled=step < last, repeat=True),
            button(say_as("a search", "Run"), "run", pressed=self._is_running),
            html(slider, last, step, say_as("of a search", "Step")),
            quiet(say_as("which of several pictures", "{number} of {count}", number=step, count=last)),
        )
        to_slip = button(say("Go to step {step}", step=slip.step), f"step {slip.step}") if slip else NOTHING
        return box(
            "ak-trace",
            box("ak-trace-verdict", paragraph(self._verdict(), tone), to_slip),
            fitted("trace", "ak-trace-picture", lambda: self._picture(step)),
            box(
                "ak-trace-dock", html('<p role="status">{}</p>', self.complaint or self.trace.sentence(step)), controls
            ),
            timer(f"tick {step + 1}", _PACE) if self._is_running else NOTHING,
        )

    def still(self) -> Markup:
        step = self.trace.slip.step if self.trace.slip else self.trace.last
        picture = image(self._picture(step), say("The graph of the search"))
        return html("<div><p><b>{}</b></p>{}<p>{}</p></div>", self._verdict(), picture, self.trace.sentence(step))
