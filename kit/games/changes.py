"""The checked edits, which now live in the rules."""

from functools import partial
from typing import Any

from kit.rules import changes
from kit.rules.position import Position


class Changes:
    def __init__(self, position: Position) -> None:
        self.position = position

    def __getattr__(self, name: str) -> Any:
        return partial(getattr(changes, name), self.position)
