"""The words on the board: one badge in each gap, and tags at places. None covers a number or a tile."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from kit.telling.artwork import INK, disc, label, line, text_width
from kit.telling.layout import STEP, Layout
from kit.telling.markup import Markup, html, joined
from kit.telling.overlay import Tone

TONES: Final[dict[Tone, str]] = {"plain": INK, "good": "#0b6b35", "bad": "#a3201d", "chosen": "#a34a00"}
# The water between two tiles, when it is one space wide.
_NARROWEST_WATER: Final = 72
_PADDING: Final = 8
_ABOVE, _BELOW = -42, 59
_TAG_PADDING: Final = 7


class Area(NamedTuple):
    """A rectangle, by its middle."""

    x: float
    y: float
    width: float
    height: float

    def overlap(self, other: "Area") -> float:
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        return across * down if across > 0 and down > 0 else 0


@lru_cache(maxsize=64)
def toll_badge(toll: int | str, is_bridged: bool = False) -> Markup:
    struck = line("M-10 10L10-10", INK, 2) if is_bridged and toll != "?" else ""
    digits = label(toll, 0, 0, 20 if len(str(toll)) == 1 else 17, "#59636e" if is_bridged else INK)
    return disc(14, "#fff") + digits + struck


@lru_cache(maxsize=256)
def note_badge(words: str, tone: Tone, spaces: float = 1, toll: int | None = None) -> Markup:
    """Words that fit a gap of so many spaces, centred on (0, 0). A `toll` stands above them."""
    room = _NARROWEST_WATER + (spaces - 1) * STEP - _PADDING
    for size in (16, 14, 13, 12):
        wrapped = _wrapped(words, room / size)
        fits = all(text_width(each, size) <= room for each in wrapped)
        if fits and len(wrapped) + (toll is not None) <= (1 if size == 16 else 2):
            break
    lines = [*([] if toll is None else [(str(toll), 17)]), *((each, size) for each in wrapped)]
    width, height = max(text_width(*each) for each in lines) + _PADDING, sum(size for _, size in lines) + 6
    parts, top = [_ground(Area(0, 0, max(width, 28), height), 8, TONES[tone])], 2.5 - height / 2
    for text, size in lines:
        parts.append(label(text, 0, top + size / 2, size, "#fff"))
        top += size
    return joined(parts)


def _wrapped(words: str, room: float) -> list[str]:
    """Lines of at most that many ems, where the words allow. A number stays with the word before it."""
    pieces: list[str] = []
    for word in words.split():
        if pieces and not any(map(str.isalpha, word)) and text_width(f"{pieces[-1]} {word}", 1) <= room:
            pieces[-1] += f" {word}"
        else:
            pieces.append(word)
    lines = pieces[:1] or [""]
    for piece in pieces[1:]:
        if text_width(f"{lines[-1]} {piece}", 1) <= room:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return lines


def _ground(area: Area, radius: float, fill: str) -> Markup:
    template = '<rect x="{:.1f}" y="{:g}" width="{:.1f}" height="{:g}" rx="{:g}" fill="{}" stroke="#fff"/>'
    return html(template, area.x - area.width / 2, area.y - area.height / 2, area.width, area.height, radius, fill)


def placed_tags(layout: Layout, tags: Iterable[tuple[int, str, Tone]], figures: Sequence[Area]) -> list[Markup]:
    """Each tag, given with its place's number, wherever it first covers no figure and no earlier tag."""
    taken, drawn = list(figures), []
    for number, words, tone in tags:
        tries = _tries(layout, number, words)
        near = [each for each in taken if abs(each.y - tries[0].y) < 125 and abs(each.x - tries[0].x) < 300]
        free = (area for area in tries if not any(map(area.overlap, near)))
        area = next(free, None) or min(tries, key=lambda area: sum(map(area.overlap, near)))
        taken.append(area)
        drawn.append(_tag(area, words, tone))
    return drawn


@lru_cache(maxsize=512)
def _tries(layout: Layout, number: int, words: str) -> list[Area]:
    """Above the place, or a little aside, or left of a figure that stands there, or beneath its number."""
    x, y = layout.centre(number)
    width = text_width(words, 16) + 12
    if text_width(words, 13) + _TAG_PADDING < STEP:
        # In smaller type it leaves room for its neighbour, which would else go beneath and seem to mark the next row.
        width = min(width, STEP - 1)
    aside = max(0, width / 2 - 30)
    spots = [(x + shift, y + _ABOVE) for shift in (0, aside, -aside, -width / 2)] + [(x, y + _BELOW)]
    if not 1 <= number <= layout.spaces:
        spots = [(x, y + 48)]
    inside = ((min(max(x, width / 2 + 2), layout.width - width / 2 - 2), min(y, layout.height - 10)) for x, y in spots)
    return [Area(x, y, width, 20) for x, y in inside]


@lru_cache(maxsize=256)
def _tag(area: Area, words: str, tone: Tone) -> Markup:
    size = min(16, int((area.width - _TAG_PADDING + 1) / text_width(words, 1)))
    text = label(words, round(area.x, 1), area.y - 0.5, size, "#fff")
    return html("<g>{}{}</g>", _ground(area, 10, TONES[tone]), text)
