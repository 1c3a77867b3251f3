"""The board as SVG: one function, with overlays. It uses no ids or styles, so it can go anywhere."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from kit.rules.path import Gap, Path
from kit.rules.pieces import FIGURES
from kit.rules.position import Position
from kit.rules.ways import is_bridged, toll_of
from kit.telling import artwork
from kit.telling.artwork import SAND, WATER, at, canvas, disc, label, line, shape, words_at
from kit.telling.badges import TONES, Area, note_badge, placed_tags, toll_badge
from kit.telling.layout import Layout, Room, given_room, layout_for
from kit.telling.markup import Markup, html, items, joined, steady
from kit.telling.overlay import Overlay, Spot, Tag
from kit.telling.variants import rules_banner
from kit.words.languages import words_cache
from kit.words.messages import say

_HALO: Final = "#ff9f1c"
_EMPTY_SLOT: Final = html("<g/>")
# A route runs above the tiles, where figures stand. Numbers lie beneath them.
_LANE: Final = 37
_STANDING: Final = (17, -28)
_FIGURE_AND_TILE: Final = html('<rect x="-44" y="-18" width="62" height="72" rx="10" class="ak-hit" fill="none"/>')


def board_svg(position: Position, overlay: Overlay | None = None, *, room: Room | None = None) -> Markup:
    """The path with its tiles, gaps, figures and pieces, wound to suit `room`, or else the room that a page gives it.

    Under rules that are not the published ones, a strip beneath the layout says so.
    """
    overlay, path = overlay or Overlay(), position.path
    layout = layout_for(len(path), len(position.seats), room or given_room.get())
    layers = (
        [_road(path, layout), *(_heat(layout, gap, level) for gap, level in overlay.heat.items())],
        _routes(position, layout, overlay),
        _places(path, layout),
        [at(*layout.centre(space), artwork.flood(level)) for space, level in overlay.floods.items()],
        _pieces(position, layout),
        [_ring(path, layout, tag) for tag in overlay.tags],
        _spots(path, layout, overlay),
        _figures(position, layout, overlay),
    )
    words = items([*_badges(position, layout, overlay), *_tags(position, layout, overlay)])
    # Each layer is a group of its own, so that a widget patches only the layers that change.
    groups = [steady(html("<g>{}</g>", items(layer))) for layer in layers]
    groups.append(steady(html('<g pointer-events="none">{}</g>', words)))
    banner, height = rules_banner(position.rules, layout.width)
    parts = [*groups, at(0, layout.height, banner)] if height else groups
    return canvas(layout.width, layout.height + height, say("The board"), parts, role="group", marks=_heights(path))


@lru_cache(maxsize=32)
def _heights(path: Path) -> Markup:
    """By these a page sees which tile has gone, and sinks it."""
    return html(' data-heights="{}"', "".join(str(min(len(stack), 2)) for stack in path.stacks))


@lru_cache(maxsize=1024)
def _box(layout: Layout, number: int, grow: float = 0) -> Markup:
    """The attributes of a rectangle round a place."""
    x, y = layout.centre(number)
    half_width, half_height = grow + layout.half_width(number), grow + (26 if 1 <= number <= layout.spaces else 40)
    box = x - half_width, y - half_height, 2 * half_width, 2 * half_height
    return html('x="{:g}" y="{:g}" width="{:g}" height="{:g}"', *box)


@lru_cache(maxsize=32)
def _road(path: Path, layout: Layout) -> Markup:
    water = (line(layout.track(gap.first - 1, gap.last + 1), WATER, 44, "butt") for gap in path.gaps)
    return joined([line(layout.track(0, len(path) + 1), SAND, 30), *water])


def _routes(position: Position, layout: Layout, overlay: Overlay) -> Iterator[Markup]:
    for start, end in overlay.trails:
        is_taken = end in position.occupied or any(tag.text and tag.place == end for tag in overlay.tags)
        first, last = position.path.number(start), position.path.number(end)
        if first != last:
            yield _route(layout, first, last, is_taken and last - 1 not in position.occupied)


@lru_cache(maxsize=128)
def _route(layout: Layout, start: int, end: int, stands_back: bool) -> Markup:
    """Its head `stands_back` where a figure or a tag would hide it. It always stops short of the mainland."""
    (x, y), heading = layout.centre(end), layout.heading(end)
    back = layout.half_width(end) + 3 if end > layout.spaces else -6
    if stands_back and end <= layout.spaces:
        back = 16 if layout.bend(end - 1) else 33
    arrow = artwork.arrow(layout.track(start, end, _LANE), (x - heading * back, y - _LANE), heading)
    return html('<g data-route="{} {}">{}</g>', start, end, arrow)


@words_cache(32)
def _places(path: Path, layout: Layout) -> tuple[Markup, ...]:
    last, parts = len(path) + 1, []
    for number in range(last):
        if bend := layout.bend(number):
            parts.append(at(*bend, shape("M-10-8L0 10 10-8 0-3z")))
    for number, name, fill in ((0, say("Atlantis →"), "#cfc4ea"), (last, say("Mainland"), "#bfdfa6")):
        x, y = layout.centre(number)
        parts.append(artwork.plate(x, y, 2 * layout.half_width(number), 80, 16, fill))
        parts.append(label(name, x, y - 28, 15))
    for space, stack in enumerate(path.stacks, 1):
        if stack:
            drawing = artwork.tile(stack[0], len(stack) > 1)
        elif path.gap_at(space):
            drawing = artwork.WAVES
        else:
            drawing = line("M-5-7L5 0-5 7" if layout.heading(space) > 0 else "M5-7L-5 0 5 7", "#9b8a5a", 3)
        numbered = words_at(space, 0, 40.5, 16, "middle", "#33404d")
        parts.append(at(*layout.centre(space), html('<g data-space="{}">{}</g>{}', space, drawing, numbered)))
    return tuple(parts)


def _heat(layout: Layout, gap: Gap, level: float) -> Markup:
    paint = html('fill="{}" fill-opacity="{:.2f}"', "#18a04c" if level > 0 else "#e0392f", min(1, abs(level)) * 0.9)
    return joined(html('<rect {} rx="8" {}/>', _box(layout, space, 5), paint) for space in gap.spaces)


def _moored(position: Position) -> dict[int, list[Markup]]:
    moored = defaultdict(list)
    for piece in position.rules.piece_names:
        for seat in position.seats:
            for space in seat.berths(piece):
                if isinstance(space, int):
                    moored[space].append(artwork.piece(piece, seat.colour))
    return moored


def _pieces(position: Position, layout: Layout) -> Iterator[Markup]:
    for space, pieces in _moored(position).items():
        x, y = layout.centre(space)
        yield at(x, y - 20, artwork.huddle(tuple(pieces)))


def _badges(position: Position, layout: Layout, overlay: Overlay) -> Iterator[Markup]:
    """A gap shows its toll, or its note. A note that names no price keeps the toll above it."""
    notes, moored = {note.gap.first: note for note in overlay.notes}, _moored(position)
    for gap in position.path.gaps:
        x, y, spaces = layout.longest_run(gap.first, gap.last)
        is_free = is_bridged(position, gap)
        toll = toll_of(position, gap)
        if note := next((notes[space] for space in gap.spaces if space in notes), None):
            needs_toll = overlay.show_tolls and not is_free and not any(map(str.isdigit, note.text))
            badge = note_badge(note.text, note.tone, spaces, toll if needs_toll else None)
        else:
            badge = toll_badge(toll if overlay.show_tolls else "?", is_free)
        yield at(x, y + 11 * any(space in moored for space in gap.spaces), badge)


def _tags(position: Position, layout: Layout, overlay: Overlay) -> list[Markup]:
    tags = [(position.path.number(tag.place), tag.text, tag.tone) for tag in overlay.tags if tag.text]
    standing = (layout.centre(space) for space in position.occupied if tags and isinstance(space, int))
    return placed_tags(layout, tags, [Area(x + _STANDING[0], y + _STANDING[1], 28, 28) for x, y in standing])


def _figures(position: Position, layout: Layout, overlay: Overlay) -> Iterator[Markup]:
    for index, seat in enumerate(position.seats):
        for count, (letter, place) in enumerate(zip(FIGURES, seat.figures, strict=True)):
            figure, number = (seat.colour, letter), position.path.number(place)
            spot, rank = overlay.figure_spots.get(figure), index * len(FIGURES) + count
            yield _figure(layout, figure, number, rank, figure in overlay.selected, spot, place in overlay.place_spots)


@lru_cache(maxsize=256)
def _figure(
    layout: Layout,
    figure: tuple[str, str],
    number: int,
    rank: int,
    is_selected: bool,
    spot: Spot | None,
    is_tile_a_spot: bool,
) -> Markup:
    """On an island, each figure has a place of its own, by its `rank` among them all.

    On the path its spot takes in its tile, to be large enough for a finger, unless that is a spot of its own.
    """
    (x, y), is_on_path = layout.centre(number), 1 <= number <= layout.spaces
    if is_on_path:
        x, y, scale = x + _STANDING[0], y + _STANDING[1], 1.1
    else:
        across = 3 if layout.island == 2 else 6
        row, column = divmod(rank, across)
        x, y, scale = x + (column - (across - 1) / 2) * 28.5, y - 5 + row * 28, 0.88
    drawing = artwork.figure(*figure)
    if is_selected:
        drawing = html('<g data-selected="">{}</g>{}', disc(19, _HALO), drawing)
    if spot and is_on_path and not is_tile_a_spot:
        drawing = _spot(spot, _FIGURE_AND_TILE + drawing)
    elif spot:
        drawing = _spot(spot, html('<circle r="{}" class="ak-hit" fill="none"/>{}', 20 if is_on_path else 16, drawing))
    else:
        drawing = html('<g pointer-events="none">{}</g>', drawing)  # A click goes to the place beneath.
    return html('<g data-stands="{}" transform="translate({:g} {:g}) scale({:g})">{}</g>', number, x, y, scale, drawing)


def _ring(path: Path, layout: Layout, tag: Tag) -> Markup:
    template = '<rect {} rx="10" fill="none" stroke="{}" stroke-width="4.5" stroke-dasharray="{}" data-tone="{}"/>'
    dashes = "7 5" if tag.tone == "bad" else "none"
    return html(template, _box(layout, path.number(tag.place), 3.5), TONES[tag.tone], dashes, tag.tone)


def _spot(spot: Spot, drawing: Markup) -> Markup:
    hover = html(' data-hover="{}"', spot.hover) if spot.hover else ""
    template = '<g class="ak-spot" role="button" tabindex="{}" data-act="{}"{} aria-label="{}">{}</g>'
    return html(template, 0 if spot.main else -1, spot.action, hover, spot.label, drawing)


@lru_cache(maxsize=512)
def _spot_over(layout: Layout, run: range, spot: Spot) -> Markup:
    areas = (html('<rect {} rx="10" class="ak-hit" fill="none"/>', _box(layout, each, 6)) for each in run)
    return _spot(spot, joined(areas))


def _spots(path: Path, layout: Layout, overlay: Overlay) -> list[Markup]:
    """In the order of the path, which is the order that the keyboard visits them.

    Every place has its slot, so that a spot coming or going moves no other.
    """
    spots = [(range(path.number(place), path.number(place) + 1), spot) for place, spot in overlay.place_spots.items()]
    spots += [(gap.spaces, spot) for gap, spot in overlay.gap_spots.items()]
    slots: dict[int, Markup] = {}
    for run, spot in spots:
        drawn = _spot_over(layout, run, spot)
        slots[run.start] = slots[run.start] + drawn if run.start in slots else drawn
    return [slots.get(number, _EMPTY_SLOT) for number in range(len(path) + 2)] if spots else []
