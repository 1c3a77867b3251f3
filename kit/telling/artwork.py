"""The drawings of tiles, cards, figures and pieces. Each is SVG centred on (0, 0).

Nothing is told by colour alone: every item has an icon, and every player a shape.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, sqrt
from typing import Final

from kit.rules.pieces import BRIDGE, SHIP, Tile
from kit.telling.markup import Markup, html, joined

INK: Final = "#1c2430"
PAPER: Final = "#eaf4f9"
WATER: Final = "#8fcbe8"
SAND: Final = "#e6d5a8"
_ROUTE: Final = "#d95700"
FONT: Final = "Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"
ITEM_FILL: Final = {
    "flag": "#f6a9c0",
    "olive": "#97d083",
    "helmet": "#b9bec6",
    "amphora": "#cf9d6b",
    "ring": "#8dbcf2",
    "crown": "#f8d94f",
    "statue": "#ffffff",
}
PLAYER_FILL: Final = {"blue": "#1f6fe0", "white": "#ffffff", "black": "#16181d", "red": "#cf2a27"}

# Each fits a square of 24.
_ICONS: Final = {
    "flag": "M-9-12h2.4v24h-2.4zM-5.5-11c5-2 8 3 16 0l-4 6 4 5c-8 3-11-2-16 0z",
    "olive": "M-11 10.5Q-2 2 4-6l1 1Q-1 4-10 12zM3-4Q2-12 12-12Q12-4 3-4zM-2 2Q-9-3-4-11Q2-6-2 2zM-6 6Q-13 5-12-3"
    "Q-6-1-6 6zM6 0a4.3 5.3 0 1 0 .1 0z",
    "helmet": "M-9 1a9 9 0 0 1 18 0v7l-6 4v-7l4-2v-3h-5.5v6h-3v-6h-5.5v3l4 2v7l-6-4zM-2.5-9l-2-4h9l-2 4z",
    "amphora": "M-5-12h10v2h-2v4c7 3 4 11-1 15l2.5 3h-9l2.5-3c-5-4-8-12-1-15v-4h-2zM3-9c9-2 9 6 3 8l-.7-1.7"
    "c4-1.5 4-6-2.3-4.5zM-3-7.2c-6.3-1.5-6.3 3-2.3 4.5l-.7 1.7c-6-2-6-10 3-8z",
    "ring": "M0-5a8.5 8.5 0 1 0 .1 0zM0-2a5.5 5.5 0 1 1-.1 0zM-3-12.5h6l2.5 3-5.5 5-5.5-5z",
    "crown": "M-12-7l6.5 6 5.5-10 5.5 10 6.5-6-2.5 12h-19zM-9.5 7h19v3.5h-19z",
    "statue": "M0-12.5a4 4.5 0 1 0 .1 0zM-2-4h4v1.5l6 1.5-3 6h-10l-3-6 6-1.5zM-2.5 5h5v3h4.5v4h-14v-4h4.5z",
}
_WING: Final = "M-13 6C-11-4 0-7 14-8c-1 3-4 4.5-7 5h4c-2 3-5 4-9 4h3.5c-2 3-5 3.5-9 3h2c-3 3-7 3-11.5 2z"
_LOWER_HALF: Final = "M23-23Q25.2-21 25.2-18V19Q25.2 25.2 19 25.2H-18Q-21 25.2-23 23z"
_SHAPES: Final = {
    "blue": "M0-13a13 13 0 1 0 .1 0z",
    "white": "M-9-12h18l3 3v18l-3 3h-18l-3-3v-18z",
    "black": "M-7.5-12.5h15l7 12.5-7 12.5h-15l-7-12.5z",
    "red": "M0-16l15.5 16-15.5 16-15.5-16z",
}


# The widths of bold letters, in ems. Other capitals take 0.72, and other small letters 0.6.
_EMS: Final = {
    **dict.fromkeys(" .,:;!'()-ijlftrI/", 0.32),
    **dict.fromkeys("0123456789+=×≈≠−–aceksvxyагезкстухья", 0.56),
    **dict.fromkeys("mwMW%жмфшщыюЖМФШЩЫЮ", 0.86),
    **dict.fromkeys("▲▼→…—", 1),
}


def text_width(words: str, size: float) -> float:
    """About how wide a `label` comes out."""
    return size * sum(_EMS.get(each) or (1 if each > "\u2e7f" else 0.72 if each.isupper() else 0.6) for each in words)


def canvas(
    width: float,
    height: float,
    name: str,
    parts: Iterable[Markup],
    *,
    kind: str = "board",
    role: str = "img",
    marks: Markup | str = "",
) -> Markup:
    """A whole picture, of the class `ak-{kind}`, with `marks` as further attributes.

    It lies on its own paper, so that it reads in either theme.
    """
    return html(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0:g} {1:g}" width="{0:g}" height="{1:g}" '
        'font-family="{2}" class="ak-{3}" role="{4}" aria-label="{5}"{8}>'
        '<rect width="{0:g}" height="{1:g}" rx="12" fill="{6}"/>{7}</svg>',
        *(width, height, FONT, kind, role, name, PAPER, joined(parts), marks),
    )


def words_at(
    words: object, x: float, y: float, size: float, anchor: str = "start", fill: str = INK, weight: int = 400
) -> Markup:
    """Text whose middle is at the height `y`."""
    template = '<text x="{:g}" y="{:g}" font-size="{:g}" font-weight="{}" text-anchor="{}" fill="{}">{}</text>'
    return html(template, x, y + size * 0.35, size, weight, anchor, fill, words)


def label(value: object, x: float, y: float, size: float, fill: str = INK) -> Markup:
    """Bold text centred on a point."""
    return words_at(value, x, y, size, "middle", fill, 700)


def at(x: float, y: float, drawing: Markup, scale: float = 1) -> Markup:
    if scale == 1:
        return html('<g transform="translate({:g} {:g})">{}</g>', x, y, drawing)
    return html('<g transform="translate({:g} {:g}) scale({:g})">{}</g>', x, y, scale, drawing)


def line(data: str, colour: str, width: float, cap: str = "round", dashes: str = "none") -> Markup:
    pen = html('stroke="{}" stroke-width="{}" stroke-linecap="{}" stroke-dasharray="{}"', colour, width, cap, dashes)
    return html('<path d="{}" fill="none" stroke-linejoin="round" {}/>', data, pen)


def shape(data: str, fill: str = INK) -> Markup:
    return html('<path d="{}" fill="{}"/>', data, fill)


def disc(radius: float, fill: str, outline: float = 2) -> Markup:
    return html('<circle r="{}" fill="{}" stroke="{}" stroke-width="{}"/>', radius, fill, INK, outline)


def _outlined(data: str, fill: str, outline: str = INK) -> Markup:
    return html('<path d="{}" fill="{}" stroke="{}" stroke-width="1.5" stroke-linejoin="round"/>', data, fill, outline)


def plate(x: float, y: float, width: float, height: float, radius: int, fill: str) -> Markup:
    """An outlined rectangle, centred on a point."""
    template = '<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" rx="{}" fill="{}" stroke="{}" stroke-width="1.5"/>'
    return html(template, x - width / 2, y - height / 2, width, height, radius, fill, INK)


def arrow(track: str, tip: tuple[float, float], heading: int) -> Markup:
    """A route's line, and its head, which points right for a `heading` of 1 and left for -1."""
    head = _outlined(f"M{4 * heading} 0l{-18 * heading} -9v18z", _ROUTE, "#fff")
    return line(track, "#fff", 9) + line(track, _ROUTE, 5) + at(*tip, head)


WAVES: Final = line("M-24 15q4-5 8 0t8 0t8 0t8 0t8 0t8 0", "#fff", 2)


def flood(level: float) -> Markup:
    """Water that has risen over this share of a tile."""
    surface = f"M-26 {26 - 50 * min(max(level, 0), 1):.1f}q3.25-4 6.5 0" + "t6.5 0" * 7
    return html('<path d="{}V26H-26z" fill="#1f7fc4" fill-opacity="0.38"/>', surface) + line(surface, "#0d4a78", 2)


_FEATHERS: Final = html('<g transform="rotate(-28) scale(1.25)">{}</g>', _outlined(_WING, "#fff"))
_NO_ITEM: Final = "#f3ead0"
PLAIN_WING: Final = plate(0, 0, 52, 52, 7, _NO_ITEM) + at(0, 0, _FEATHERS, 1.3)


def plain_tile(value: int | None) -> Markup:
    """A tile whose item does not matter. Without a value it is a dashed outline."""
    if value is None:
        return html('<g stroke-dasharray="4 4">{}</g>', plate(0, 0, 52, 52, 7, "#fff")) + label(
            "?", 0, 0, 28, "#59636e"
        )
    return plate(0, 0, 52, 52, 7, _NO_ITEM) + label(value, 0, 0, 34)


@lru_cache(maxsize=512)
def tile(top: Tile, stacked: bool = False) -> Markup:
    """A square of 52. A stack shows a second edge, but never what the covered tile is."""
    square = plate(4, 4, 52, 52, 7, "#8a8474") if stacked else html("")
    square += plate(0, 0, 52, 52, 7, ITEM_FILL[top.items[0]] if top.items else "#e4e0d5")
    if not top.items:
        return square + label("?", 0, 0, 28)
    icons = [shape(_ICONS[item]) for item in top.items]
    if top.is_wing:
        corner = shape(_LOWER_HALF, ITEM_FILL[top.items[1]])
        return square + corner + _FEATHERS + at(-12, -13, icons[0], 0.8) + at(13, 13, icons[1], 0.8)
    return square + at(-8, -6, icons[0], 1.22) + label(top.value, 15, 12, 26)


@lru_cache(maxsize=16)
def card(item: str) -> Markup:
    """A card of 36 by 52; its back if the item is unknown."""
    face = at(0, 0, shape(_ICONS[item]), 1.15) if item in _ICONS else label("?", 0, 0, 24, "#fff")
    return plate(0, 0, 36, 52, 5, ITEM_FILL.get(item, "#46607c")) + face


def _contrast(colour: str) -> str:
    return INK if colour == "white" else "#fff"


@lru_cache(maxsize=32)
def figure(colour: str, letter: str = "") -> Markup:
    halo = html('<path d="{}" stroke-linejoin="round" fill="none" stroke="#fff" stroke-width="4.5"/>', _SHAPES[colour])
    body = halo + _outlined(_SHAPES[colour], PLAYER_FILL[colour])
    return body + label(letter, 0, 0, 16, _contrast(colour)) if letter else body


def _bridge(fill: str) -> Markup:
    rail = line("M-27-8Q0-26 27-8M-27-8v8M-14-14.5v8M0-17v8M14-14.5v8M27-8v8", INK, 2)
    return rail + _outlined("M-29 14V-1Q0-20 29-1V14H19Q0-8-19 14z", fill)


UNOWNED_BRIDGE: Final = _bridge("#b98a54")


@lru_cache(maxsize=64)
def piece(kind: str, colour: str) -> Markup:
    """About 52 by 34, and marked with its owner's shape. A user's own piece is a pontoon with its name on a sign."""
    fill, emblem = PLAYER_FILL[colour], shape(_SHAPES[colour], _contrast(colour))
    if kind == BRIDGE:
        return _bridge(fill) + at(0, -4, emblem, 0.33)
    if kind != SHIP:
        sign = kind[:4].capitalize()
        size = min(15, 42 / text_width(sign, 1))
        pontoon = _outlined("M-21 1H21a7 7 0 0 1 0 14H-21a7 7 0 0 1 0-14z", fill) + at(0, 8, emblem, 0.36)
        posts = line("M-14-4V1M14-4V1", INK, 2, "butt")
        return posts + pontoon + plate(0, -12, 48, 18, 4, "#fff7df") + label(sign, 0, -12, round(size, 1))
    sail = line("M0-22V6", INK, 2, "butt") + _outlined("M-12-19H12Q17-9 12 1H-12Q-8-9-12-19z", fill)
    hull = _outlined("M-24 1Q-18 5-14 5H14Q18 5 24 1Q20 15 11 15H-11Q-20 15-24 1z", fill)
    return sail + hull + at(2, -9, emblem, 0.42)


@lru_cache(maxsize=64)
def huddle(pieces: tuple[Markup, ...]) -> Markup:
    """Pieces, shrunk to share one space."""
    across = ceil(sqrt(len(pieces)))
    scale = {1: 1, 2: 0.68}.get(len(pieces), 1.04 / max(across, 1))
    return joined(
        at((index % across - (across - 1) / 2) * 64 / across, -(index // across) * 38 / across, drawing, scale)
        for index, drawing in enumerate(pieces)
    )
