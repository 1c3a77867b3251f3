"""A game as one HTML file. Every step is drawn and told here, so the page's script knows no rules."""

import json
import re
from collections.abc import Collection
from importlib.resources import files
from string import Template
from typing import Final

from kit.games.game import Game
from kit.games.node import Node
from kit.notation.turn_text import write_turn
from kit.rules.events import Drew
from kit.rules.position import Position
from kit.telling.board import board_svg
from kit.telling.events import result
from kit.telling.holdings import holdings_svg
from kit.telling.markup import text
from kit.telling.overlay import Overlay
from kit.telling.routes import events_overlay
from kit.telling.steps import steps, summary

# Turns times spaces. The page grows with both, and at this size takes some seconds to write.
LARGEST_GAME: Final = 100_000
_PIECE_START = re.compile("(?=<g transform=)")


class _Pictures:
    """One step differs little from the next, so a picture is kept as the numbers of its pieces."""

    def __init__(self, hidden: Collection[str]) -> None:
        self.hidden = hidden
        self.pieces: dict[str, int] = {}

    def draw(self, position: Position, overlay: Overlay) -> str:
        return str(board_svg(position, overlay) + holdings_svg(position, hidden=self.hidden))

    def frame(self, position: Position, overlay: Overlay, sentence: str, rule: str = "") -> dict[str, object]:
        pieces = _PIECE_START.split(self.draw(position, overlay))
        numbers = [self.pieces.setdefault(piece, len(self.pieces)) for piece in pieces]
        return {"picture": numbers, "sentence": sentence, "rule": rule}


def offline_page(game: Game, hidden: Collection[str] = ()) -> str:
    start = game.start
    if game.tree.size * len(start.path) > LARGEST_GAME:
        most = LARGEST_GAME // len(start.path)
        raise ValueError(
            f"On a path of {len(start.path):,} spaces a page holds at most {most:,} turns, "
            f"and this game has {game.tree.size:,}. Save it as an .atlantis file instead."
        )
    pictures = _Pictures(hidden)
    numbers = {node: number for number, node in enumerate(game.tree.root.walk())}
    turns = [_turn(node, numbers, pictures) for node in numbers]
    record = json.dumps({"turns": turns, "pieces": list(pictures.pieces)}, separators=(",", ":"))
    return Template(_asset("html")).substitute(
        title=text(start.title or "A game of Atlantis"),
        style=_asset("css"),
        start=pictures.draw(start, Overlay()),
        # With no "<" in it, no text can end the element that holds it.
        record=record.replace("<", "\\u003c"),
        script=_asset("js"),
    )


def _asset(kind: str) -> str:
    return files("kit.exports").joinpath(f"offline_page.{kind}").read_text(encoding="utf-8")


def _turn(node: Node, numbers: dict[Node, int], pictures: _Pictures) -> dict[str, object]:
    """Its frames are its steps, and then the turn as a whole."""
    position = node.position
    frames = [
        pictures.frame(step.position, events_overlay(step.events), step.sentence, step.rule or "")
        for step in steps(node.before, node.events, hidden=pictures.hidden)
    ]
    told = summary(node.events, position) if node.parent else result(position) if position.is_over else "The start."
    frames.append(pictures.frame(position, events_overlay(node.events, whole_turn=True), told))
    shown = [event for event in node.events if not (isinstance(event, Drew) and node.player in pictures.hidden)]
    label = f"{node.number}. {position.player(node.player).label}: {write_turn(shown)}" if node.parent else "The start"
    return {
        "parent": numbers[node.parent] if node.parent else None,
        "children": [numbers[child] for child in node.children],
        "label": label,
        "note": node.note,
        "frames": frames,
    }
