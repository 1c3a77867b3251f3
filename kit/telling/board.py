"""The board as SVG: one function, with overlays. It uses no ids or styles, so it can go anywhere."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import ceil, sqrt
from typing import Final, NamedTuple

from kit.rules.path import Gap, Path
from kit.rules.pieces import BRIDGE, FIGURES, SHIP
from kit.rules.position import Position
from kit.rules.ways import toll_of, ways_over
from kit.telling import artwork
from kit.telling.artwork import INK, at, canvas, disc, label, line, shape, words_at
from kit.telling.layout import ROW, STEP, Layout, layout_for
from kit.telling.markup import Markup, html, joined, steady
from kit.telling.overlay import Overlay, Spot, Tag, Tone
from kit.telling.variants import rules_banner

_WATER: Final = "#8fcbe8"
_SAND: Final = "#e6d5a8"
_TRAIL: Final = "#ff9f1c"
_EMPTY_SLOT: Final = html("<g/>")
_TONES: Final[dict[Tone, str]] = {"plain": INK, "good": "#0b6b35", "bad": "#a3201d", "chosen": "#a34a00"}


def board_svg(position: Position, overlay: Overlay | None = None, *, columns: int | None = None) -> Markup:
    """The path with its tiles, gaps, figures and pieces. `columns` sets how many spaces wide it is.

    Under rules that are not the published ones, a strip beneath the layout says so.
    """
    overlay, path = overlay or Overlay(), position.path
    layout = layout_for(len(path), len(position.seats), columns)
    layers = (
        [line(layout.track(path.number(a), path.number(b)), _TRAIL, 70) for a, b in overlay.trails],
        [_ground(path, layout)],
        [_heat(layout, gap, level) for gap, level in overlay.heat.items()],
        _gaps(position, layout, overlay.show_tolls),
        [_ring(path, layout, tag) for tag in overlay.tags],
        _spots(path, layout, overlay),
        _figures(position, layout, overlay),
        [_drawn(pill) for pill in _pills(position, layout, overlay)],
    )
    # Each layer is a group of its own, so that a widget patches only the layers that change.
    groups = (steady(html("<g>{}</g>", joined(layer))) for layer in layers)
    banner, height = rules_banner(position.rules, layout.width)
    parts = [*groups, at(0, layout.height, banner)] if height else groups
    return canvas(layout.width, layout.height + height, "The board", parts, role="group")


@lru_cache(maxsize=1024)
def _box(layout: Layout, number: int, grow: float = 0) -> Markup:
    """The attributes of a rectangle round a place."""
    x, y = layout.centre(number)
    on_path = 1 <= number <= layout.spaces
    half_width = grow + (26 if on_path else layout.island * STEP / 2 - 6)
    half_height = grow + (26 if on_path else 40)
    box = x - half_width, y - half_height, 2 * half_width, 2 * half_height
    return html('x="{:g}" y="{:g}" width="{:g}" height="{:g}"', *box)


@lru_cache(maxsize=32)
def _ground(path: Path, layout: Layout) -> Markup:
    """All that depends on the path alone."""
    last = len(path) + 1
    parts = [line(layout.track(0, last), _SAND, 30)]
    parts += [line(layout.track(gap.first - 1, gap.last + 1), _WATER, 44, "butt") for gap in path.gaps]
    for number in range(last):
        if bend := layout.bend(number):
            parts.append(at(*bend, shape("M-10-8L0 10 10-8 0-3z")))
    for number, name, fill in ((0, "Atlantis →", "#cfc4ea"), (last, "Mainland", "#bfdfa6")):
        x, y = layout.centre(number)
        parts.append(artwork.plate(x, y, layout.island * STEP - 12, 80, 16, fill))
        parts.append(label(name, x, y - 28, 15))
    for space, stack in enumerate(path.stacks, 1):
        x, y = layout.centre(space)
        if stack:
            drawing = artwork.tile(stack[0], len(stack) > 1)
        elif path.gap_at(space):
            drawing = line("M-24 15q4-5 8 0t8 0t8 0t8 0t8 0t8 0", "#fff", 2)
        else:
            drawing = line("M-5-7L5 0-5 7" if layout.heading(space) > 0 else "M5-7L-5 0 5 7", "#9b8a5a", 3)
        parts.append(at(x, y, drawing + words_at(space, 0, 37.8, 12, "middle", "#4d5b69")))
    return joined(parts)


def _heat(layout: Layout, gap: Gap, level: float) -> Markup:
    paint = html('fill="{}" fill-opacity="{:.2f}"', "#18a04c" if level > 0 else "#e0392f", min(1, abs(level)) * 0.9)
    return joined(html('<rect {} rx="8" {}/>', _box(layout, space, 5), paint) for space in gap.spaces)


def _gaps(position: Position, layout: Layout, show_tolls: bool) -> Iterator[Markup]:
    moored = defaultdict(list)
    for piece in (BRIDGE, SHIP):
        for seat in position.seats:
            for space in seat.berths(piece):
                if isinstance(space, int):
                    moored[space].append(artwork.piece(piece, seat.colour))
    for space, pieces in moored.items():
        x, y = layout.centre(space)
        across = ceil(sqrt(len(pieces)))
        scale = {1: 1, 2: 0.68}.get(len(pieces), 1.04 / across)
        for index, drawing in enumerate(pieces):
            row, column = divmod(index, across)
            yield at(x + (column - (across - 1) / 2) * 64 / across, y - 17 - row * 38 / across, drawing, scale)
    for gap in position.path.gaps:
        x, y = layout.middle(gap.first, gap.last)
        bridged = ways_over(position, gap, position.seats[0].colour)[0].kind == BRIDGE
        badge = _badge(toll_of(position, gap) if show_tolls else "?", bridged)
        yield at(x, y + 12 * any(space in moored for space in gap.spaces), badge)


@lru_cache(maxsize=64)
def _badge(toll: int | str, bridged: bool) -> Markup:
    struck = line("M-10 10L10-10", INK, 2) * (bridged and toll != "?")
    return (
        disc(14, "#fff") + label(toll, 0, 0, 20 if len(str(toll)) == 1 else 17, "#66717d" if bridged else INK) + struck
    )


def _figures(position: Position, layout: Layout, overlay: Overlay) -> Iterator[Markup]:
    for index, seat in enumerate(position.seats):
        for count, (letter, place) in enumerate(zip(FIGURES, seat.figures, strict=True)):
            x, y = layout.centre(position.path.number(place))
            if isinstance(place, int):
                x, y, scale = x + 17, y - 28, 1.1
            else:
                across = 3 if len(position.seats) == 2 else 6
                row, column = divmod(index * 3 + count, across)
                x, y, scale = x + (column - (across - 1) / 2) * 28.5, y - 5 + row * 28, 0.88
            drawing = artwork.figure(seat.colour, letter)
            if (seat.colour, letter) in overlay.selected:
                drawing = disc(20, _TRAIL) + drawing
            if spot := overlay.figure_spots.get((seat.colour, letter)):
                drawing = _spot(spot, html('<circle r="18" class="ak-hit" fill="none"/>{}', drawing))
            else:
                drawing = html('<g pointer-events="none">{}</g>', drawing)  # A click goes to the place beneath.
            yield at(x, y, drawing, scale)


def _ring(path: Path, layout: Layout, tag: Tag) -> Markup:
    template = '<rect {} rx="10" fill="none" stroke="{}" stroke-width="4.5" stroke-dasharray="{}"/>'
    dashes = "7 5" if tag.tone == "bad" else "none"
    return html(template, _box(layout, path.number(tag.place), 3.5), _TONES[tag.tone], dashes)


class _Pill(NamedTuple):
    """A few words on a rounded ground, centred on a point."""

    x: float
    y: float
    width: float
    size: int
    words: str
    fill: str
    ink: str

    def covers(self, other: "_Pill") -> bool:
        is_level = 2 * abs(self.y - other.y) < self.size + other.size + 4
        return is_level and 2 * abs(self.x - other.x) < self.width + other.width - 8


def _pills(position: Position, layout: Layout, overlay: Overlay) -> list[_Pill]:
    """The notes beneath their gaps, and each tag at the first height where it covers no other words."""

    def pill(x: float, y: float, words: str, size: int, fill: str, ink: str = "#fff", least: int = 0) -> _Pill:
        width = max(least, len(words) * size * 0.56 + 12)
        return _Pill(min(max(x, width / 2 + 2), layout.width - width / 2 - 2), y, width, size, words, fill, ink)

    pills = []
    for note in overlay.notes:
        x, y = layout.middle(note.gap.first, note.gap.last)
        # Between two spaces it must cover both their numbers, not half of each.
        least = 0 if len(note.gap.spaces) % 2 else STEP + 24
        pills.append(pill(x, y + 38, note.text, 14, _TONES[note.tone], least=least))
        if note.passed_over:
            # More would run into the next gap's note; the bill beside the board lists them all.
            words = f"not {note.passed_over[0]}{' …' if note.passed_over[1:] else ''}"
            pills.append(pill(x, y + 55, words, 12, "#fff", "#4d5b69"))
    for tag in (tag for tag in overlay.tags if tag.text):
        x, y = layout.centre(position.path.number(tag.place))
        is_space = isinstance(tag.place, int)
        drops = (48, -44) if not is_space else (38, 56, -38) if tag.place in position.occupied else (-38, 38, 56)
        tries = [pill(x, y + drop, tag.text, 16, _TONES[tag.tone]) for drop in drops]
        near = [each for each in pills if abs(each.y - y) < ROW]
        pills.append(next((each for each in tries if not any(map(each.covers, near))), tries[0]))
    return pills


@lru_cache(maxsize=256)
def _drawn(pill: _Pill) -> Markup:
    x, y, width, size, words, fill, ink = pill
    ground = '<rect x="{:.1f}" y="{:g}" width="{:.1f}" height="{}" rx="{:g}" fill="{}"/>'
    drawn = html(ground, x - width / 2, y - size / 2 - 2, width, size + 4, size / 2 + 2, fill)
    return html('<g pointer-events="none">{}{}</g>', drawn, label(words, round(x, 1), y, size, ink))


def _spot(spot: Spot, drawing: Markup) -> Markup:
    hover = html(' data-hover="{}"', spot.hover) if spot.hover else ""
    template = '<g class="ak-spot" role="button" tabindex="{}" data-act="{}"{} aria-label="{}">{}</g>'
    return html(template, 0 if spot.main else -1, spot.action, hover, spot.label, drawing)


def _spots(path: Path, layout: Layout, overlay: Overlay) -> list[Markup]:
    """In the order of the path, which is the order that the keyboard visits them.

    Every place has its slot, so that a spot coming or going moves no other.
    """
    spots = [(range(path.number(place), path.number(place) + 1), spot) for place, spot in overlay.place_spots.items()]
    spots += [(gap.spaces, spot) for gap, spot in overlay.gap_spots.items()]
    slots: dict[int, Markup] = {}
    for run, spot in spots:
        areas = joined(html('<rect {} rx="10" class="ak-hit" fill="none"/>', _box(layout, each, 6)) for each in run)
        slots[run.start] = joined([slots.get(run.start, ""), _spot(spot, areas)])
    return [slots.get(number, _EMPTY_SLOT) for number in range(len(path) + 2)] if spots else []
