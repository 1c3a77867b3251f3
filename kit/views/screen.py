"""A page on show: its latest drawing, and the actions that this offers. Every host drives a page through one."""

import logging
from typing import Final

from markupsafe import escape

from kit.telling.layout import Room
from kit.views.page import Page
from kit.views.rooms import measured, read_rooms
from kit.words.messages import say

_ATTRIBUTES: Final = ("act", "hover", "leave", "change")
_log = logging.getLogger("kit")


def failure_words(error: Exception) -> str:
    return say("The kit failed at that ({fault}). Your game is unharmed.", fault=f"{type(error).__name__}: {error}")


class Screen:
    def __init__(self, page: Page) -> None:
        self.page = page
        # Exceptions in an action reach no cell, so they are kept where a host and a test can see them.
        self.faults: list[Exception] = []
        self.is_acting = False
        self._rooms: dict[str, Room] = {}
        self.draw()

    def draw(self) -> None:
        self.page.update()
        before = measured.set(self._rooms)
        try:
            self.html = str(escape(self.page.render()))
        finally:
            measured.reset(before)

    def offers(self, action: str, attributes: tuple[str, ...] = _ATTRIBUTES) -> bool:
        return any(f'data-{attribute}="{escape(action)}"' in self.html for attribute in attributes)

    def act(self, action: str, *values: str | bytes) -> None:
        """Do what the page offers. A click on something that has since gone is ignored."""
        if action == "rooms":
            self._rooms |= read_rooms(" ".join(map(str, values)))
            self.draw()
        if not self.offers(action):
            return
        page, (name, *arguments) = self.page, action.split(" ")
        is_timer = f'data-act="{escape(action)}" data-tick' in self.html
        if values or (self.offers(action, ("act",)) and not is_timer):
            page.complaint = ""
        self.is_acting = True
        try:
            try:
                owner = next(handler for handler in page.handlers() if hasattr(handler, f"on_{name}"))
                getattr(owner, f"on_{name}")(*arguments, *values)
            except (ValueError, OSError) as error:
                page.complaint = str(error)
            self.draw()
        except Exception as error:
            self.faults.append(error)
            _log.exception("The action %r failed", action)
        finally:
            self.is_acting = False
