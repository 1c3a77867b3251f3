"""A board with something laid over it, and what all results that draw themselves have in common."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kit.rules.path import ATLANTIS, MAINLAND, Place
from kit.rules.position import Position
from kit.telling.board import board_svg
from kit.telling.layout import Layout, Room, layout_for
from kit.telling.markup import Markup, html
from kit.telling.overlay import Overlay
from kit.telling.plans import plan_heading
from kit.telling.routes import plan_overlay
from kit.telling.stills import board_image
from kit.telling.variants import rules_banner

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

    def draw_on(self, ax: AxesGiven) -> Sequence[Drawing] | None:
        """Put its boards on the axes, and return them as they lie there. A result with a chart overrides this."""
        from kit.telling.board_axes import boards_on  # matplotlib takes a while to load

        pictures = self.pictures()
        if not isinstance(pictures, Sequence):
            raise ValueError("A finished figure cannot move to other axes. Pass ax= to the function that made it.")
        return boards_on(ax, pictures)

    def _repr_html_(self) -> str:
        return str(self.markup())


@dataclass(frozen=True, repr=False)
class Drawing(Shown):
    """A board with a route or marks, as `kit.draw` returns it. `kit.export` writes it to a file.

    Attributes
    ----------
    pos : dict
        The centre of each place, water too, in the coordinates of the axes that it was drawn on.
    caption : str
    """

    position: Position
    overlay: Overlay = field(default_factory=Overlay)
    caption: str = ""
    # The size of the axes that it lies on, if it does.
    room: Room | None = None

    @property
    def _layout(self) -> Layout:
        return layout_for(len(self.position.path), len(self.position.seats), self.room)

    @property
    def size(self) -> tuple[int, int]:
        layout = self._layout
        return layout.width, layout.height + rules_banner(self.position.rules, layout.width)[1]

    @property
    def pos(self) -> dict[Place, tuple[float, float]]:
        places: list[Place] = [ATLANTIS, *range(1, len(self.position.path) + 1), MAINLAND]
        centres, height = map(self._layout.centre, range(len(places))), self.size[1]
        return {place: (x, height - y) for place, (x, y) in zip(places, centres, strict=True)}

    def svg(self) -> Markup:
        return board_svg(self.position, self.overlay, room=self.room)

    def image(self) -> Markup:
        return board_image(self.position, self.overlay, self.caption)

    def markup(self) -> Markup:
        return html("<div>{}{}</div>", html("<p><b>{}</b></p>", self.caption) if self.caption else "", self.image())

    def pictures(self) -> Sequence[Drawing]:
        return [self]

    def _repr_html_(self) -> str | None:  # type: ignore[override]
        """On axes, its figure shows it."""
        return None if self.room else super()._repr_html_()

    def __repr__(self) -> str:
        return f"<Drawing: {self.caption or 'the board'}>"


def plan_drawing(plan: Plan, caption: str = "") -> Drawing:
    return Drawing(plan.position, plan_overlay(plan), caption or plan_heading(plan))
