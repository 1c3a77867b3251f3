"""The chances of winning over a game, as SVG."""

from collections.abc import Sequence

from kit.rules.position import Position
from kit.telling import artwork
from kit.telling.artwork import INK, PLAYER_FILL, at, canvas, disc, line, words_at
from kit.telling.markup import Markup, html
from kit.words.grammar import shortened
from kit.words.messages import say, say_as

_GRID = "#c5d3dc"
_QUIET = "#4d5b69"


def chances_svg(
    position: Position,
    chances: Sequence[Sequence[float]],
    marks: Sequence[tuple[int, str]],
    size: tuple[int, int],
    *,
    now: int | None = None,
    actions: Sequence[str] = (),
) -> Markup:
    """A line for each player, ending in their figure, with a dot at each (turn, player) of `marks`.

    `actions` has what a click on each turn sends.
    """
    width, height = size
    is_small, last = width < 400, len(chances) - 1
    left, right, top, bottom = (33, width - 18, 10, height - 18) if is_small else (46, width - 110, 28, height - 34)

    def x(turn: float) -> float:
        return round(left + (right - left) * turn / last, 1)

    def y(share: float) -> float:
        return round(bottom - (bottom - top) * share, 1)

    def words(value: object, across: float, down: float, anchor: str = "middle") -> Markup:
        return words_at(value, across, down, 10 if is_small else 13, anchor, _QUIET)

    parts = []
    for share in (0, 0.5, 1):
        parts += [line(f"M{left} {y(share)}H{right}", _GRID, 1), words(f"{share:.0%}", left - 4, y(share), "end")]
    every = next(step for step in (1, 2, 5, 10, 20, 50, 200, 500, 2000) if last / step <= (6 if is_small else 14))
    parts += [words(turn, x(turn), bottom + 10) for turn in range(0, last + 1, every)]
    if not is_small:
        parts.append(words(say("Chance of winning. A dot marks a mistake."), left, 12, "start"))
        parts.append(words(say_as("an axis", "turn"), (left + right) / 2, bottom + 24))
    if now is not None:
        parts.append(line(f"M{x(now)} {top - 4}V{bottom + 3}", "#ff9f1c", 3))
    ends = _spread([y(share) for share in chances[-1]], 12 if is_small else 20, top, bottom)
    for index, seat in enumerate(position.seats):
        fill, track = PLAYER_FILL[seat.colour], " ".join(f"{x(n)},{y(row[index])}" for n, row in enumerate(chances))
        if seat.colour == "white":
            parts.append(line(f"M{track}", INK, 3.5))
        dashes = "6 2" if seat.colour == "red" else "none"  # Blue and red are alike in greyscale.
        parts.append(line(f"M{track}", fill, 2, "butt", dashes))
        dot = disc(3 if is_small else 4.5, fill, 1)
        parts += [at(x(turn), y(chances[turn][index]), dot) for turn, colour in marks if colour == seat.colour]
        parts.append(
            at(right + (9 if is_small else 16), ends[index], artwork.figure(seat.colour), 0.55 - 0.2 * is_small)
        )
        if not is_small:
            parts.append(words(shortened(seat.label, 10), right + 30, ends[index], "start"))
    for turn, (row, action) in enumerate(zip(chances, actions, strict=False)):
        told = ", ".join(f"{seat.label} {share:.0%}" for seat, share in zip(position.seats, row, strict=True))
        area = '<rect x="{}" width="{:.2f}" height="{}" fill="transparent" data-act="{}"><title>{}</title></rect>'
        parts.append(
            html(
                area,
                x(turn - 0.5),
                (right - left) / last,
                height,
                action,
                say("Turn {number}: {chances}", number=turn, chances=told),
            )
        )
    return canvas(width, height, say("Chances by turn"), parts, kind="chances")


def _spread(heights: list[float], room: int, top: int, bottom: int) -> list[float]:
    """The same heights in the same order, moved so that each label has room."""
    spread, order = list(heights), sorted(range(len(heights)), key=heights.__getitem__)
    for rank, index in enumerate(order):
        lowest = bottom - (len(order) - 1 - rank) * room
        spread[index] = min(lowest, max(heights[index], spread[order[rank - 1]] + room if rank else top))
    return spread
