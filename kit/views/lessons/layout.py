"""What the pages of lessons and practice share: their frame, and a way to start again that asks first."""

from collections.abc import Callable, Iterable

from kit.telling.markup import Markup, html, joined
from kit.views.controls import box, button
from kit.words.messages import say

STYLES = ("lessons/lessons",)


def framed(top: Iterable[Markup], body: Markup, foot: Iterable[Markup]) -> Markup:
    return box("ak-lesson", box("ak-head", *top), body, box("ak-tail", *foot))


def notice(trouble: str, news: str = "") -> Markup:
    """The stretch of the footer that says what went wrong, or else what is going on."""
    template = '<span class="ak-notice {0}" role="alert" title="{1}">{1}</span>'
    return html(template, "ak-bad" if trouble else "", trouble or news)


def upload(label: str, action: str, *, many: bool = False) -> Markup:
    """A button that opens the browser's choice of files."""
    template = '<label class="ak-pick-files">{}<input type="file" data-change="{}"{}></label>'
    return html(template, label, action, " multiple" if many else "")


def bullets(points: Iterable[object]) -> Markup:
    return html("<ul>{}</ul>", joined(html("<li>{}</li>", point) for point in points))


class Restart:
    def __init__(self, restart: Callable[[], None]) -> None:
        self._restart = restart
        self.is_asking = False

    def on_restart(self) -> None:
        self.is_asking = True

    def on_keep_progress(self) -> None:
        self.is_asking = False

    def on_forget_progress(self) -> None:
        self.is_asking = False
        self._restart()

    def controls(self, question: str) -> list[Markup]:
        """The harmless answer takes the first button's place."""
        if not self.is_asking:
            return [button(say("Start again"), "restart")]
        keep = button(say("Keep my progress"), "keep_progress", key="Escape")
        return [keep, html('<b role="alert">{}</b>', question), button(say("Yes, start again"), "forget_progress")]
