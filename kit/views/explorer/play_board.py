"""The board in the Play tab: what is marked on it, and what can be chosen."""

from collections import defaultdict
from dataclasses import replace

from kit.rules.names import gap_name
from kit.rules.path import ATLANTIS, MAINLAND, Gap, Place, place_name
from kit.rules.pieces import FIGURES, Tile
from kit.rules.position import Player
from kit.rules.real_table import space_to_reveal
from kit.telling.board import board_svg
from kit.telling.markup import Markup
from kit.telling.overlay import Overlay, Spot, Tag
from kit.telling.phrases import tile_name
from kit.telling.routes import events_overlay, plan_overlay
from kit.views.explorer.entries import Entry
from kit.views.explorer.hand_panel import price
from kit.views.explorer.selection import Selection
from kit.views.explorer.tab import last_turn_overlay
from kit.words.grammar import capital, in_a_row
from kit.words.languages import words_cache
from kit.words.messages import say


def picture(chosen: Selection) -> Markup:
    if entry := chosen.session.state.entry:
        return _entry_picture(entry)
    if not (chosen.draft and chosen.picks.placing_after):
        return board_svg(chosen.position, _overlay(chosen))
    after = chosen.draft.after_taking
    overlay = Overlay(gap_spots=_gap_spots(after.path.gaps), show_tolls=not space_to_reveal(after))
    return board_svg(after, _with_gap(overlay, chosen.picks.gap))


def _entry_picture(entry: Entry) -> Markup:
    """The move on the board as it lay, with the space that is asked about."""
    overlay = events_overlay(entry.events, whole_turn=True)
    return board_svg(entry.position, replace(overlay, tags=[Tag(entry.space, "?", "chosen")] if entry.space else []))


def _overlay(chosen: Selection) -> Overlay:
    session, position, picks = chosen.session, chosen.session.position, chosen.picks
    if session.mid_turn or position.is_over:
        return last_turn_overlay(session)
    if picks.figure:
        overlay = _figure_overlay(chosen, picks.figure)
    elif picks.told:
        overlay = _card_overlay(chosen)
    else:
        overlay = Overlay() if picks.gap else last_turn_overlay(session)
    figures = {
        (seat.colour, letter): _figure_spot(seat, letter)
        for seat in position.seats
        for letter in FIGURES
        if seat.place_of(letter) not in (MAINLAND, *overlay.place_spots)
    }
    # The figures on Atlantis are too small for a finger, so the whole island picks one of the player's own.
    spots = dict(overlay.place_spots)
    if ATLANTIS in position.player().figures:
        spots[ATLANTIS] = Spot("island", capital(place_name(ATLANTIS)), main=False)
    overlay = replace(overlay, figure_spots=figures, gap_spots=_gap_spots(position.path.gaps), place_spots=spots)
    return _with_gap(overlay, picks.gap)


def _figure_spot(seat: Player, letter: str) -> Spot:
    label = say(
        "{player}'s {figure} on {place}", player=seat.label, figure=letter, place=place_name(seat.place_of(letter))
    )
    return Spot(f"figure {seat.colour} {letter}", label, main=False)


def _figure_overlay(chosen: Selection, figure: tuple[str, str]) -> Overlay:
    """The price at each place that the cards reach, and the route to the one that is looked at."""
    plan, position = chosen.plan(), chosen.session.position
    moves = {draft.destination: draft for draft in reversed(chosen.moves_with(chosen.stem))}
    moves |= {chosen.draft.destination: chosen.draft} if chosen.draft else {}
    tags = {place: Tag(place, price(draft), "bad" if draft.refusal else "good") for place, draft in moves.items()}
    overlay = plan_overlay(plan) if plan else Overlay(selected=[figure])
    if plan and not (plan.to in moves and moves[plan.to].refusal):
        tags |= {tag.place: tag for tag in overlay.tags}
    if chosen.picks.told and not plan:
        stop = chosen.stop_of(chosen.mover)
        overlay, tags[stop] = replace(overlay, trails=[(position.player().place_of(chosen.mover), stop)]), Tag(stop)
    spots = {}
    for place in position.path.places_after(position.player(figure[0]).place_of(figure[1])):
        if place in position.occupied:
            continue
        tag = tags[place].text if place in tags else ""
        spots[place] = _place_spot(place, position.path.top(place), tag, hovers=not chosen.draft, main=place in moves)
    return replace(overlay, tags=list(tags.values()), place_spots=spots)


@words_cache(512)
def _place_spot(place: Place, tile: Tile | None, tag: str, *, hovers: bool, main: bool) -> Spot:
    words = capital(place_name(place)), tile_name(tile) if tile else "", tag
    return Spot(f"place {place}", in_a_row(filter(None, words)), f"point {place}" if hovers else "", main=main)


def _card_overlay(chosen: Selection) -> Overlay:
    """Where the card takes each figure. To choose such a place is to choose the figure."""
    seat, arrivals = chosen.session.position.player(), defaultdict(list)
    for letter in chosen.figures_apart:
        arrivals[chosen.stop_of(letter)].append(letter)
    return Overlay(
        tags=[Tag(place, ", ".join(letters), "chosen") for place, letters in arrivals.items()],
        place_spots={place: _figure_spot(seat, letters[0]) for place, letters in arrivals.items()},
    )


def _with_gap(overlay: Overlay, gap: Gap | None) -> Overlay:
    return (
        replace(overlay, tags=[*overlay.tags, *(Tag(space, "", "chosen") for space in gap.spaces)]) if gap else overlay
    )


def _gap_spots(gaps: tuple[Gap, ...]) -> dict[Gap, Spot]:
    return {gap: Spot(f"gap {gap.first}", capital(gap_name(gap)), main=False) for gap in gaps}
