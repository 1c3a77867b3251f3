"""Turns laid over the board, for hints and mistakes alike."""

from collections.abc import Sequence
from dataclasses import replace

from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.names import piece_name
from kit.rules.position import Position
from kit.rules.turns import play_turn
from kit.telling.holdings import holdings_svg
from kit.telling.markup import Markup, image
from kit.telling.overlay import GapNote, Overlay, Tag, Tone
from kit.telling.routes import crossing_note
from kit.words.messages import say, say_as

_LONGEST_TAG = 7


def turn_overlay(position: Position, turn: Turn, name: str, tone: Tone) -> Overlay:
    """A turn on the board as it lies before it: the way, where it ends, the tile that it takes and any pieces."""
    overlay, tags, notes = Overlay(), [], {}
    for event in play_turn(position, turn).events:
        match event:
            case ev.Moved():
                trail = event.origin, event.destination
                overlay = Overlay(trails=[trail], selected=[(event.player, event.figure)])
                tags.append(Tag(event.destination, name, tone))
            case ev.Took(space=space):
                tags.append(Tag(space, say_as("a short label on the tile that a turn takes", "takes")))
            case ev.Crossed(gap=gap, way=way) if way.cost or event.ways[0].cost:
                notes[gap] = crossing_note(event)
            case ev.Placed(piece=piece, gap=gap):
                notes[gap] = GapNote(
                    gap, say_as("a way over a gap", "place {piece}", piece=piece_name(piece)), tone=tone
                )
            case ev.GameEnded():
                break
    return replace(overlay, tags=tags, notes=list(notes.values()))


def turns_overlay(position: Position, turns: Sequence[tuple[Turn, str, Tone]]) -> Overlay:
    """The first turn in full, and where each of the others ends. Two on one place share a tag, if it fits."""
    overlays = [turn_overlay(position, *turn) for turn in turns]
    tags: dict[int | str, Tag] = {}
    for tag in (overlay.tags[0] for overlay in overlays if overlay.tags):
        met = tags.setdefault(tag.place, tag)
        if met is not tag and len(shared := f"{met.text}, {tag.text}") <= _LONGEST_TAG:
            tags[tag.place] = met._replace(text=shared)
    taken = [tag for tag in overlays[0].tags[1:] if tag.place not in tags]
    return replace(overlays[0], tags=[*taken, *tags.values()])


def holdings_image(position: Position) -> Markup:
    return image(holdings_svg(position), say("What the players hold"), "display:block;width:640px;max-width:100%")
