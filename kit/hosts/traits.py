"""A page's state as traits. The page stays the one owner of its state: a trait reads it, or asks for a change."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import traitlets

if TYPE_CHECKING:
    from kit.hosts.widget import PageWidget

Value = TypeVar("Value")


class Refused(traitlets.TraitError, ValueError):
    """A bad value. Code that knows ipywidgets catches the first kind, and code that knows the kit the second."""


def is_same(one: object, other: object) -> bool:
    """True is not 1 here, and an array, which compares cell by cell, is the same only as itself."""
    return one is other or (type(one) is type(other) and (one == other) is True)


class PageTrait(traitlets.TraitType[Value, Any]):
    """`read(page)` gives the value. It is called after each drawing, and observers hear of any change.

    `write(page, value)` changes the page, or raises ValueError or TypeError before it has changed anything.
    Without it, the trait can only be read.
    """

    def __init__(self, read: Callable[[Any], Value], write: Callable[[Any, Any], object] | None = None) -> None:
        super().__init__(read_only=write is None)
        self.read, self._write = read, write

    def get(self, widget: PageWidget[Any], cls: object = None) -> Value:  # type: ignore[override]
        return self.read(widget.page)

    def set(self, widget: PageWidget[Any], value: Any) -> None:  # type: ignore[override]
        if is_same(value, self.get(widget)):
            return
        if self._write is None:
            raise Refused(f'The "{self.name}" trait is read-only.')
        with widget.changing():
            try:
                self._write(widget.page, value)
            except (ValueError, TypeError) as error:
                raise Refused(str(error)) from None
