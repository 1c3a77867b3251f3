"""A game as one HTML file. Every step is drawn and told here, so the page's script knows no rules."""

import json
import re
from collections.abc import Sequence
from importlib.resources import files
from string import Template
from typing import Final

from kit.exports.printing import language_tag
from kit.exports.secrets import WatchedTurn
from kit.games.examples import shown_prose
from kit.notation.shown import shown_turn
from kit.notation.turn_text import write_turn
from kit.rules.events import Drew
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import Position
from kit.telling.board import board_svg
from kit.telling.events import result
from kit.telling.holdings import holdings_svg
from kit.telling.markup import html
from kit.telling.overlay import Overlay
from kit.telling.routes import events_overlay
from kit.telling.steps import steps_through, summary
from kit.words.messages import mark, say

# Turns times spaces. The page grows with both, and at this size takes some seconds to write.
LARGEST_GAME: Final = 100_000
_WORDS: Final = {
    "turns": mark("Turns"),
    "turn": mark("Turn"),
    "to_start": mark("To the start (Home)"),
    "to_end": mark("To the last turn (End)"),
    "turn_back": mark("« Turn"),
    "turn_back_tip": mark("Back a turn (Shift ←)"),
    "turn_on": mark("Turn »"),
    "turn_on_tip": mark("On a turn (Shift →)"),
    "step_back": mark("‹ Step"),
    "step_back_tip": mark("Back a step (←)"),
    "step_on": mark("Step ›"),
    "step_on_tip": mark("On a step (→)"),
    "no_script": mark("Stepping through the game needs JavaScript."),
}
_PIECE_START = re.compile("(?=<g transform=)")


class _Pictures:
    """One step differs little from the next, so a picture is kept as the numbers of its pieces."""

    def __init__(self) -> None:
        self.pieces: dict[str, int] = {}

    def draw(self, position: Position, overlay: Overlay) -> str:
        return str(board_svg(position, overlay) + holdings_svg(position))

    def frame(self, position: Position, overlay: Overlay, sentence: str, rule: str = "") -> dict[str, object]:
        pieces = _PIECE_START.split(self.draw(position, overlay))
        numbers = [self.pieces.setdefault(piece, len(self.pieces)) for piece in pieces]
        return {"picture": numbers, "sentence": sentence, "rule": rule}


def check_size(turns: int, spaces: int) -> None:
    if turns * spaces > LARGEST_GAME:
        raise ValueError(
            say(
                "On a path of {spaces:,} spaces a page holds at most {most:,} turns, "
                "and this game has {turns:,}. Save it as an .atlantis file instead.",
                spaces=spaces,
                most=LARGEST_GAME // spaces,
                turns=turns,
            )
        )


def offline_page(game: Sequence[WatchedTurn]) -> str:
    start, pictures = game[0].position, _Pictures()
    turns = [_turn(turn, pictures) for turn in game]
    record = json.dumps({"turns": turns, "pieces": list(pictures.pieces)}, separators=(",", ":"))
    return Template(_asset("html")).substitute(
        {name: html("{}", say(words)) for name, words in _WORDS.items()},
        language=language_tag(),
        title=html("{}", shown_prose(start.title) or say("A game of Atlantis")),
        style=_asset("css"),
        start=pictures.draw(start, Overlay()),
        # With no "<" in it, no text can end the element that holds it.
        record=record.replace("<", "\\u003c"),
        script=_asset("js"),
    )


def _asset(kind: str) -> str:
    return files("kit.exports").joinpath(f"offline_page.{kind}").read_text(encoding="utf-8")


def _turn(turn: WatchedTurn, pictures: _Pictures) -> dict[str, object]:
    """Its frames are its steps, and then the turn as a whole."""
    position, events = turn.position, [event for event, _ in turn.moments]
    frames = [
        pictures.frame(step.position, events_overlay(step.events), step.sentence, step.rule.shown if step.rule else "")
        for step in steps_through(turn.moments)
    ]
    told = summary(events, position) if events else result(position) if position.is_over else say("The start.")
    frames.append(pictures.frame(position, events_overlay(events, whole_turn=True), told))
    text = write_turn(event for event in events if not (isinstance(event, Drew) and UNKNOWN_CARD in event.cards))
    label = (
        f"{turn.turn_number}. {position.player(events[0].player).label}: {shown_turn(text)}"
        if events
        else say("The start")
    )
    labels = {
        "label": say("{turn} (note)", turn=label) if turn.note else label,
        "asVariation": say("or {turn}", turn=label),
    }
    links = {"parent": turn.parent, "children": turn.children}
    return {**links, **labels, "number": turn.turn_number, "note": shown_prose(turn.note), "frames": frames}
