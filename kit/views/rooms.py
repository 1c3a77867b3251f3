"""Pictures that suit their room. The stylesheet gives a box its size, and the browser says what that came to."""

import re
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from types import MappingProxyType
from typing import Final

from kit.telling.layout import Room, given_room
from kit.telling.markup import Markup, html

_MEASURE: Final = re.compile(r"([a-z0-9-]{1,30})=([1-9][0-9]{0,4})x([0-9]{1,5})")

# By name, the rooms of the screen that is being drawn.
measured: ContextVar[Mapping[str, Room]] = ContextVar("measured", default=MappingProxyType({}))


def read_rooms(text: str) -> dict[str, Room]:
    """
    >>> read_rooms("explorer=900x520 lesson-1=374x0")
    {'explorer': Room(width=900, height=520), 'lesson-1': Room(width=374, height=0)}
    """
    return {name: Room(int(width), int(height)) for name, width, height in _MEASURE.findall(text)}


def fitted(name: str, classes: str, draw: Callable[[], Markup], *, leave: str = "") -> Markup:
    """A box whose boards and graphs are drawn to fit it. `leave` is the action for the pointer leaving it.

    Each name is measured once for a size of window, so a board keeps its winding while things come and go round it.
    """
    before = given_room.set(measured.get().get(name))
    try:
        drawing = draw()
    finally:
        given_room.reset(before)
    leaving = html(' data-leave="{}"', leave) if leave else ""
    return html('<div class="{}" data-room="{}"{}>{}</div>', classes, name, leaving, drawing)
