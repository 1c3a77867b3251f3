"""The board as SVG: one function, with overlays. It uses no ids or styles, so it can go anywhere."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from kit.rules.path import Gap, Path
from kit.rules.pieces import BRIDGE, FIGURES, SHIP
from kit.rules.position import Position
from kit.rules.ways import toll_of, ways_over
from kit.telling import artwork
from kit.telling.artwork import FONT, INK, at, label
from kit.telling.layout import STEP, Layout, layout_for
from kit.telling.markup import steady, text
from kit.telling.overlay import GapNote, Overlay, Spot, Tag, Tone

_BACKGROUND: Final = "#eaf4f9"
_WATER: Final = "#8fcbe8"
_SAND: Final = "#e6d5a8"
_TRAIL: Final = "#ff9f1c"
_TONES: Final[dict[Tone, str]] = {"plain": INK, "good": "#0b6b35", "bad": "#a3201d", "chosen": "#a34a00"}


def board_svg(position: Position, overlay: Overlay | None = None, *, columns: int | None = None) -> str:
    """The path with its tiles, gaps, figures and pieces. `columns` sets how many spaces wide it is."""
    overlay, path = overlay or Overlay(), position.path
    layout = layout_for(len(path), len(position.seats), columns)
    size = f'width="{layout.width}" height="{layout.height}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {layout.width} {layout.height}" {size} '
        f'font-family="{FONT}" class="ak-board" role="group" aria-label="The board">',
        f'<rect {size} rx="12" fill="{_BACKGROUND}"/>',
    ]
    # Each layer is a group of its own, so that a widget patches only the layers that change.
    for layer in (
        [_line(layout.track(path.number(a), path.number(b)), _TRAIL, 70) for a, b in overlay.trails],
        [_ground(path, layout)],
        [_heat(layout, gap, level) for gap, level in overlay.heat.items()],
        _gaps(position, layout, overlay.show_tolls),
        [_ring(path, layout, tag) for tag in overlay.tags],
        _spots(path, layout, overlay),
        _figures(position, layout, overlay),
        [_note(layout, note) for note in overlay.notes],
        [_tag(position, layout, tag) for tag in overlay.tags if tag.text],
    ):
        parts.append(steady(f"<g>{''.join(layer)}</g>"))
    return "".join(parts) + "</svg>"


def _line(data: str, colour: str, width: int, cap: str = "round") -> str:
    return f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}"/>'


def _box(layout: Layout, number: int, grow: float = 0) -> str:
    """The attributes of a rectangle round a place."""
    x, y = layout.centre(number)
    on_path = 1 <= number <= layout.spaces
    half_width = grow + (26 if on_path else layout.island * STEP / 2 - 6)
    half_height = grow + (26 if on_path else 40)
    return f'x="{x - half_width:g}" y="{y - half_height:g}" width="{2 * half_width:g}" height="{2 * half_height:g}"'


@lru_cache(maxsize=32)
def _ground(path: Path, layout: Layout) -> str:
    """All that depends on the path alone."""
    last = len(path) + 1
    parts = [_line(layout.track(0, last), _SAND, 30)]
    parts += [_line(layout.track(gap.first - 1, gap.last + 1), _WATER, 44, "butt") for gap in path.gaps]
    for number in range(last):
        if bend := layout.bend(number):
            parts.append(at(*bend, f'<path d="M-10-8L0 10 10-8 0-3z" fill="{INK}"/>'))
    for number, name, fill in ((0, "Atlantis →", "#cfc4ea"), (last, "Mainland", "#bfdfa6")):
        x, y = layout.centre(number)
        parts.append(f'<rect {_box(layout, number)} rx="16" fill="{fill}" stroke="{INK}" stroke-width="1.5"/>')
        parts.append(label(name, x, y - 28, 15))
    for space, stack in enumerate(path.stacks, 1):
        x, y = layout.centre(space)
        if stack:
            drawing = artwork.tile(stack[0], len(stack) > 1)
        elif path.gap_at(space):
            drawing = _line("M-24 15q4-5 8 0t8 0t8 0t8 0t8 0t8 0", "#fff", 2)
        else:
            drawing = _line("M-5-7L5 0-5 7" if layout.heading(space) > 0 else "M5-7L-5 0 5 7", "#9b8a5a", 3)
        number_label = f'<text y="42" font-size="12" text-anchor="middle" fill="#4d5b69">{space}</text>'
        parts.append(at(x, y, drawing + number_label))
    return "".join(parts)


def _heat(layout: Layout, gap: Gap, level: float) -> str:
    paint = f'fill="{"#18a04c" if level > 0 else "#e0392f"}" fill-opacity="{min(1, abs(level)) * 0.9:.2f}"'
    return "".join(f'<rect {_box(layout, space, 5)} rx="8" {paint}/>' for space in gap.spaces)


def _gaps(position: Position, layout: Layout, show_tolls: bool) -> Iterator[str]:
    moored = defaultdict(list)
    for piece in (BRIDGE, SHIP):
        for seat in position.seats:
            if isinstance(space := seat.berth(piece), int):
                moored[space].append(artwork.piece(piece, seat.colour))
    for space, pieces in moored.items():
        x, y = layout.centre(space)
        scale = {1: 1, 2: 0.68}.get(len(pieces), 0.52)
        across = min(len(pieces), 2 if len(pieces) < 5 else 3)
        for index, drawing in enumerate(pieces):
            row, column = divmod(index, across)
            yield at(x + (column - (across - 1) / 2) * 64 / across, y - 17 - row * 19, drawing, scale)
    for gap in position.path.gaps:
        x, y = layout.middle(gap.first, gap.last)
        bridged = ways_over(position, gap, position.seats[0].colour)[0].kind == BRIDGE
        badge = f'<circle r="14" fill="#fff" stroke="{INK}" stroke-width="2"/>'
        badge += label(toll_of(position, gap) if show_tolls else "?", 0, 0, 20, "#66717d" if bridged else INK)
        if bridged and show_tolls:
            badge += _line("M-10 10L10-10", INK, 2)
        yield at(x, y + 12 * any(space in moored for space in gap.spaces), badge)


def _figures(position: Position, layout: Layout, overlay: Overlay) -> Iterator[str]:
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
                drawing = f'<circle r="20" fill="{_TRAIL}" stroke="{INK}" stroke-width="2"/>{drawing}'
            if spot := overlay.figure_spots.get((seat.colour, letter)):
                drawing = _spot(spot, f'<circle r="18" class="ak-hit" fill="none"/>{drawing}')
            else:
                drawing = f'<g pointer-events="none">{drawing}</g>'  # A click goes through to the place beneath.
            yield at(x, y, drawing, scale)


def _ring(path: Path, layout: Layout, tag: Tag) -> str:
    dashes = ' stroke-dasharray="7 5"' if tag.tone == "bad" else ""
    box = _box(layout, path.number(tag.place), 3.5)
    return f'<rect {box} rx="10" fill="none" stroke="{_TONES[tag.tone]}" stroke-width="4.5"{dashes}/>'


def _pill(layout: Layout, x: float, y: float, words: str, size: int, fill: str, ink: str, least: int = 0) -> str:
    width = max(least, len(words) * size * 0.56 + 12)
    x = min(max(x, width / 2 + 2), layout.width - width / 2 - 2)
    return (
        f'<g pointer-events="none"><rect x="{x - width / 2:.1f}" y="{y - size / 2 - 2:g}" width="{width:.1f}" '
        f'height="{size + 4}" rx="{size / 2 + 2:g}" fill="{fill}"/>{label(words, round(x, 1), y, size, ink)}</g>'
    )


def _tag(position: Position, layout: Layout, tag: Tag) -> str:
    x, y = layout.centre(position.path.number(tag.place))
    if not isinstance(tag.place, int):
        y += 86
    elif tag.place in position.occupied:
        y += 76
    return _pill(layout, x, y - 38, tag.text, 16, _TONES[tag.tone], "#fff")


def _note(layout: Layout, note: GapNote) -> str:
    x, y = layout.middle(note.gap.first, note.gap.last)
    # Between two spaces it must cover both their numbers, not half of each.
    least = 0 if len(note.gap.spaces) % 2 else STEP + 24
    drawn = _pill(layout, x, y + 38, note.text, 14, _TONES[note.tone], "#fff", least)
    if note.passed_over:
        # More would run into the next gap's note; the bill beside the board lists them all.
        words = f"not {note.passed_over[0]}{' …' if note.passed_over[1:] else ''}"
        drawn += _pill(layout, x, y + 55, words, 12, "#fff", "#4d5b69")
    return drawn


def _spot(spot: Spot, drawing: str) -> str:
    hover = f' data-hover="{text(spot.hover)}"' if spot.hover else ""
    return (
        f'<g class="ak-spot" role="button" tabindex="{0 if spot.main else -1}" data-act="{text(spot.action)}"'
        f'{hover} aria-label="{text(spot.label)}">{drawing}</g>'
    )


def _spots(path: Path, layout: Layout, overlay: Overlay) -> list[str]:
    """In the order of the path, which is the order that the keyboard visits them.

    Every place has its slot, so that a spot coming or going moves no other.
    """
    spots = [(range(path.number(place), path.number(place) + 1), spot) for place, spot in overlay.place_spots.items()]
    spots += [(gap.spaces, spot) for gap, spot in overlay.gap_spots.items()]
    slots = [""] * (len(path) + 2) if spots else []
    for run, spot in spots:
        areas = "".join(f'<rect {_box(layout, number, 6)} rx="10" class="ak-hit" fill="none"/>' for number in run)
        slots[run.start] += _spot(spot, areas)
    return [slot or "<g/>" for slot in slots]
