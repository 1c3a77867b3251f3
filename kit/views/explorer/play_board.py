"""The board in the Play tab: what is marked on it, and what can be clicked."""

from dataclasses import replace

from kit.rules.names import gap_name
from kit.rules.path import MAINLAND, Gap, Place, place_name
from kit.rules.pieces import FIGURES
from kit.rules.real_table import space_to_reveal
from kit.telling.board import board_svg
from kit.telling.markup import Markup
from kit.telling.overlay import GapNote, Overlay, Spot, Tag
from kit.telling.phrases import tile_name
from kit.telling.routes import events_overlay, plan_overlay
from kit.views.explorer import draft_panel
from kit.views.explorer.entries import Entry
from kit.views.explorer.selection import Selection
from kit.views.explorer.tab import last_turn_overlay
from kit.words.grammar import capital
from kit.words.messages import say


def picture(chosen: Selection) -> Markup:
    if entry := chosen.session.state.entry:
        return _entry_picture(entry)
    if not (chosen.draft and chosen.picks.placing_after):
        return board_svg(chosen.position, _overlay(chosen))
    after = chosen.draft.after_taking
    notes = [GapNote(chosen.picks.gap, say("this gap"), tone="chosen")] if chosen.picks.gap else []
    return board_svg(
        after, Overlay(notes=notes, gap_spots=_gap_spots(after.path.gaps), show_tolls=not space_to_reveal(after))
    )


def _entry_picture(entry: Entry) -> Markup:
    """The move on the board as it lay, with the space that is asked about."""
    overlay = events_overlay(entry.events, whole_turn=True)
    return board_svg(entry.position, replace(overlay, tags=[Tag(entry.space, "?", "chosen")] if entry.space else []))


def _overlay(chosen: Selection) -> Overlay:
    session, position = chosen.session, chosen.session.position
    is_choosing = (session.picks.figure or chosen.picks.gap) and not session.mid_turn
    overlay = _choosing_overlay(chosen) if is_choosing else last_turn_overlay(session)
    if session.mid_turn or position.is_over:
        return overlay
    figures = {
        (seat.colour, letter): Spot(
            f"figure {seat.colour} {letter}",
            say("{player}'s {figure} on {place}", player=seat.label, figure=letter, place=place_name(place)),
            main=False,
        )
        for seat in position.seats
        for letter, place in zip(FIGURES, seat.figures, strict=True)
        if place != MAINLAND
    }
    gaps = _gap_spots(position.path.gaps)
    return replace(overlay, figure_spots=figures, gap_spots=gaps, place_spots=_place_spots(chosen))


def _choosing_overlay(chosen: Selection) -> Overlay:
    plan, figure = chosen.plan(), chosen.picks.figure
    overlay = plan_overlay(plan) if plan else Overlay(selected=[figure] if figure else [])
    tags = {tag.place: tag for tag in overlay.tags}
    for place, (best, *_) in chosen.reachable.items():
        draft = chosen.draft if chosen.draft and chosen.draft.destination == place else best
        if place not in tags or draft.refusal:
            price = draft_panel.price(draft)
            tags[place] = Tag(place, price, "bad" if draft.refusal else "good")
    notes = {note.gap: note for note in overlay.notes}
    if chosen.picks.gap:
        notes[chosen.picks.gap] = notes.get(chosen.picks.gap, GapNote(chosen.picks.gap, say("this gap")))._replace(
            tone="chosen"
        )
    return replace(overlay, tags=list(tags.values()), notes=list(notes.values()))


def _gap_spots(gaps: tuple[Gap, ...]) -> dict[Gap, Spot]:
    return {gap: Spot(f"gap {gap.first}", capital(gap_name(gap))) for gap in gaps}


def _place_spots(chosen: Selection) -> dict[Place, Spot]:
    if chosen.picks.figure is None:
        return {}
    position, (colour, letter) = chosen.session.position, chosen.picks.figure
    return {
        place: Spot(
            f"place {place}",
            capital(place_name(place)) + (f", {tile_name(tile)}" if (tile := position.path.top(place)) else ""),
            f"point {place}",
            main=place in chosen.reachable,
        )
        for place in position.path.places_after(position.player(colour).place_of(letter))
    }
