"""The board alone, for programs to build on: a position, a route and marks, and a click on any place."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from kit.rules.path import ATLANTIS, MAINLAND, Place, place_name
from kit.rules.position import HasPosition, Position, position_of
from kit.telling.board import board_svg
from kit.telling.drawings import Drawing
from kit.telling.markup import Markup
from kit.telling.overlay import Spot, Tag
from kit.telling.own_routes import route_drawing
from kit.views.controls import place_in
from kit.views.host import Host
from kit.views.page import Page
from kit.views.rooms import fitted
from kit.words.grammar import capital


class Scene(NamedTuple):
    """What is on show, as `kit.draw` takes it."""

    position: Position
    player: str | None = None
    route: Any = None
    marks: Any = None
    selected: Place | None = None

    def drawing(self) -> Drawing:
        """Raises ValueError or TypeError if the parts do not fit together."""
        drawing = route_drawing(self.position, route=self.route, marks=self.marks, player=self.player)
        if self.selected is None:
            return drawing
        tags = {tag.place: tag for tag in drawing.overlay.tags}
        tags[self.selected] = tags.get(self.selected, Tag(self.selected))._replace(tone="chosen")
        return replace(drawing, overlay=replace(drawing.overlay, tags=list(tags.values())))


class BoardPage(Page):
    styles = ("board",)

    def __init__(self, host: Host, position: Position | HasPosition, **parts: Any) -> None:
        super().__init__(host)
        self.scene = Scene(position_of(position))
        # The places clicked that the host has not yet passed on.
        self.clicks: list[Place] = []
        self.change(**parts)

    def change(self, **parts: Any) -> None:
        """Show these in place of the same parts of the scene, or raise and change nothing."""
        scene = self.scene._replace(**{name: copied(value) for name, value in parts.items()})
        if scene.player is not None:
            scene = scene._replace(player=scene.position.player(scene.player).colour)
        if scene.selected is not None:
            scene = scene._replace(selected=route_drawing(scene.position, marks=[scene.selected]).overlay.tags[0].place)
        self.scene, self._drawing = scene, scene.drawing()

    def show(self, position: Position | HasPosition) -> None:
        """Another position. Each of the other parts stays if it still fits, and is cleared if not."""
        _, *kept = self.scene._asdict().items()
        self.scene = Scene(position_of(position))
        self.change()
        for name, value in kept:
            with suppress(ValueError):
                self.change(**{name: value})

    def on_place(self, place: str) -> None:
        self.change(selected=place_in(place))
        self.clicks.append(place_in(place))

    def render(self) -> Markup:
        position = self.scene.position
        places: list[Place] = [ATLANTIS, *range(1, len(position.path) + 1), MAINLAND]
        spots = {each: Spot(f"place {each}", capital(place_name(each)), main=each == ATLANTIS) for each in places}
        overlay = replace(self._drawing.overlay, place_spots=spots)
        return fitted("board", "ak-alone", lambda: board_svg(position, overlay))

    def still(self) -> Markup:
        return self._drawing.image()


def copied(value: Any) -> Any:
    """So that a list or dict that the user goes on changing is not the one on show, and an iterator is read once."""
    if isinstance(value, Iterator):
        return list(value)
    return value.copy() if hasattr(value, "copy") else value
