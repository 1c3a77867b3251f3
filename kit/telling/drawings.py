"""A board with something laid over it, and what all results that draw themselves have in common."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kit.rules.position import Position
from kit.telling.markup import Markup, html
from kit.telling.overlay import Overlay
from kit.telling.plans import plan_heading
from kit.telling.routes import plan_overlay
from kit.telling.stills import board_image

if TYPE_CHECKING:
    from kit.graphs.plans import Plan
    from kit.telling.charts import AxesGiven, Chart


class Shown:
    """A result that draws itself in a notebook, and that `kit.export` can keep."""

    @property
    def reads_hand(self) -> bool:
        """Whether what it shows would give away cards in a hand."""
        return False

    def markup(self) -> Markup:
        """All that it shows."""
        raise NotImplementedError

    def pictures(self) -> Sequence[Drawing] | Chart:
        """What an SVG or PNG keeps of it."""
        raise NotImplementedError

    def draw_on(self, ax: AxesGiven) -> None:
        """What `kit.draw(result, ax=ax)` does. A result whose picture is a chart overrides it."""
        raise NotImplementedError

    def _repr_html_(self) -> str:
        return str(self.markup())


@dataclass(frozen=True, repr=False)
class Drawing(Shown):
    """A board with a route or marks, as `kit.draw` returns it. `kit.export` writes it to a file."""

    position: Position
    overlay: Overlay = field(default_factory=Overlay)
    caption: str = ""

    def image(self) -> Markup:
        return board_image(self.position, self.overlay, self.caption)

    def markup(self) -> Markup:
        return html("<div>{}{}</div>", html("<p><b>{}</b></p>", self.caption) if self.caption else "", self.image())

    def pictures(self) -> Sequence[Drawing]:
        return [self]

    def __repr__(self) -> str:
        return f"<Drawing: {self.caption or 'the board'}>"


def plan_drawing(plan: Plan, caption: str = "") -> Drawing:
    return Drawing(plan.position, plan_overlay(plan), caption or plan_heading(plan))
