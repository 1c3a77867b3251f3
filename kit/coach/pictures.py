"""The coach's pictures: a turn on the board, the chances over a game, and hints and reviews for a notebook."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from kit.notation.turn_text import write_actions
from kit.rules import events as ev
from kit.rules.actions import Turn
from kit.rules.position import Position
from kit.rules.turns import play_turn
from kit.telling import artwork
from kit.telling.artwork import FONT, INK, PLAYER_FILL, at
from kit.telling.board import board_svg
from kit.telling.holdings import holdings_svg
from kit.telling.markup import image, text
from kit.telling.overlay import GapNote, Overlay, Tag, Tone
from kit.telling.routes import crossing_note
from kit.words.grammar import shortened

_GRID = "#c5d3dc"
_QUIET = "#4d5b69"
_LONGEST_TAG = 7
_LEFT = 'style="text-align:left"'
_FULL_WIDTH = "display:block;width:100%;margin:0 0 4px"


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
                tags.append(Tag(space, "takes"))
            case ev.Crossed(gap=gap, way=way) if way.cost or event.ways[0].cost:
                notes[gap] = crossing_note(event)._replace(passed_over=())
            case ev.Placed(piece=piece, gap=gap):
                notes[gap] = GapNote(gap, f"place {piece}", tone=tone)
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


def chances_svg(
    position: Position,
    chances: Sequence[Sequence[float]],
    marks: Sequence[tuple[int, str]],
    width: int,
    height: int,
    *,
    now: int | None = None,
    action: str = "",
) -> str:
    """A line for each player, ending in their figure, with a dot at each (turn, player) of `marks`.

    With an `action`, a click on a turn sends it with the turn's number.
    """
    is_small, last = width < 400, len(chances) - 1
    left, right, top, bottom = (33, width - 18, 10, height - 18) if is_small else (46, width - 110, 28, height - 34)

    def x(turn: float) -> float:
        return round(left + (right - left) * turn / last, 1)

    def y(share: float) -> float:
        return round(bottom - (bottom - top) * share, 1)

    def words(value: object, across: float, down: float, anchor: str = "middle") -> str:
        look = f'font-size="{10 if is_small else 13}" text-anchor="{anchor}" fill="{_QUIET}"'
        return f'<text x="{across:g}" y="{down + 4:g}" {look}>{text(value)}</text>'

    parts = [f'<rect width="{width}" height="{height}" rx="8" fill="#eaf4f9"/>']
    for share in (0, 0.5, 1):
        parts += [
            f'<path d="M{left} {y(share)}H{right}" stroke="{_GRID}"/>',
            words(f"{share:.0%}", left - 4, y(share), "end"),
        ]
    every = next(step for step in (1, 2, 5, 10, 20, 50, 200, 500, 2000) if last / step <= (6 if is_small else 14))
    parts += [words(turn, x(turn), bottom + 10) for turn in range(0, last + 1, every)]
    if not is_small:
        parts.append(words("Chance of winning. A dot marks a mistake.", left, 12, "start"))
        parts.append(words("turn", (left + right) / 2, bottom + 24))
    if now is not None:
        parts.append(f'<path d="M{x(now)} {top - 4}V{bottom + 3}" stroke="#ff9f1c" stroke-width="3"/>')
    ends = _spread([y(share) for share in chances[-1]], 12 if is_small else 20, top, bottom)
    for index, seat in enumerate(position.seats):
        fill, points = PLAYER_FILL[seat.colour], " ".join(f"{x(n)},{y(row[index])}" for n, row in enumerate(chances))
        line = f'<polyline points="{points}" fill="none" stroke-linejoin="round"'
        parts += [f'{line} stroke="{INK}" stroke-width="3.5"/>'] * (seat.colour == "white")
        dashes = ' stroke-dasharray="6 2"' * (seat.colour == "red")  # Blue and red are alike in greyscale.
        parts.append(f'{line} stroke="{fill}" stroke-width="2"{dashes}/>')
        for turn in (turn for turn, colour in marks if colour == seat.colour):
            centre = f'cx="{x(turn)}" cy="{y(chances[turn][index])}" r="{3 if is_small else 4.5}"'
            parts.append(f'<circle {centre} fill="{fill}" stroke="{INK}"/>')
        parts.append(
            at(right + (9 if is_small else 16), ends[index], artwork.figure(seat.colour), 0.55 - 0.2 * is_small)
        )
        parts += [words(shortened(seat.label, 10), right + 30, ends[index], "start")] * (not is_small)
    for turn, row in enumerate(chances if action else ()):
        told = ", ".join(f"{seat.label} {share:.0%}" for seat, share in zip(position.seats, row, strict=True))
        box = f'x="{x(turn - 0.5)}" width="{(right - left) / last:.2f}" height="{height}" fill="transparent"'
        parts.append(f'<rect {box} data-act="{action} {turn}"><title>Turn {turn}: {text(told)}</title></rect>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" '
        f'font-family="{FONT}" class="ak-chances" role="img" aria-label="Chances by turn">{"".join(parts)}</svg>'
    )


def _spread(heights: list[float], room: int, top: int, bottom: int) -> list[float]:
    """The same heights in the same order, moved so that each label has room."""
    spread, order = list(heights), sorted(range(len(heights)), key=heights.__getitem__)
    for rank, index in enumerate(order):
        lowest = bottom - (len(order) - 1 - rank) * room
        spread[index] = min(lowest, max(heights[index], spread[order[rank - 1]] + room if rank else top))
    return spread


def _table(headings: Sequence[str], rows: Iterator[Sequence[object]]) -> str:
    head = "".join(f"<th {_LEFT}>{text(heading)}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(f'<td {_LEFT}>{text(cell)}</td>' for cell in row)}</tr>" for row in rows)
    return f'<table style="margin-left:0;table-layout:auto"><tr>{head}</tr>{body}</table>'


def _unbroken(words: str) -> str:
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def _holdings(position: Position) -> str:
    return image(holdings_svg(position), "What the players hold", "display:block;width:640px;max-width:100%")


def hint_html(position: Position, verdict: str, rows: Sequence[tuple[Turn, str, str, str]]) -> str:
    """Each row has a turn, its lead, its chance of winning and its reason."""
    turns: list[tuple[Turn, str, Tone]] = [
        (row[0], str(n), "plain" if n > 1 else "good") for n, row in enumerate(rows, 1)
    ]
    board = board_svg(position, turns_overlay(position, turns))
    table = _table(
        ("", "Turn", "Lead", "Wins", "Why"),
        (
            (n, *map(_unbroken, (write_actions(turn), lead, win)), why)
            for n, (turn, lead, win, why) in enumerate(rows, 1)
        ),
    )
    picture = image(board, "The turns on the board", "display:block;width:640px;max-width:100%;margin:0 0 4px")
    heading = f"<p><b>{text(position.player().label)} to play.</b> {text(verdict)}</p>"
    return f'<div style="max-width:860px">{heading}{table}{picture}{_holdings(position)}</div>'


def comparison_html(position: Position, heading: str, why: str, turns: Sequence[Turn], accounts: Sequence[str]) -> str:
    """The turn that was played, and the better one beside it."""
    sides: tuple[tuple[str, Tone], ...] = (("played", "bad"), ("better", "good"))
    columns = "".join(
        f'<div style="flex:1 1 340px;max-width:560px">'
        f"{image(board_svg(position, turn_overlay(position, turn, name, tone)), f'The {name} turn', _FULL_WIDTH)}"
        f"<p><b>{name.capitalize()}: {text(write_actions(turn))}.</b> {text(account)}</p></div>"
        for (name, tone), turn, account in zip(sides, turns, accounts, strict=True)
    )
    boards = f'<div style="display:flex;flex-wrap:wrap;gap:12px">{columns}</div>'
    return f'<div style="margin-top:14px"><p><b>{text(heading)}.</b> {text(why)}</p>{boards}{_holdings(position)}</div>'


def review_html(
    position: Position,
    summary: str,
    chart: str,
    standings: Mapping[str, tuple[int, float, int, int, int]],
    mistakes: Sequence[str],
) -> str:
    """`chart` is SVG, and each of the `mistakes` is HTML."""
    table = _table(
        ("Player", "Mistakes", "Lead lost in them", "Points paid", "Wasted for want of change", "Of those, avoidable"),
        ((position.player(colour).label, row[0], f"{row[1]:.1f}", *row[2:]) for colour, row in standings.items()),
    )
    return f"<div><p><b>{text(summary)}</b></p>{image(chart, 'Chances by turn')}{table}{''.join(mistakes)}</div>"
