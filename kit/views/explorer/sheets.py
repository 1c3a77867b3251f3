"""What the Analyse tab shows for a question, as plain values: sentences, a table, and the board for each row."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from kit.analysis.answer import signed
from kit.rules.path import MAINLAND, Place
from kit.rules.position import Position
from kit.telling.holdings import figure_chip
from kit.telling.markup import Markup, html
from kit.telling.overlay import Overlay
from kit.words.messages import say, say_as


class Column(NamedTuple):
    html: Markup
    meaning: str
    high_first: bool = False


class Cell(NamedTuple):
    html: Markup
    rank: float | str


class Row(NamedTuple):
    """`turn` is the notation that carries it out, if it is something to do now."""

    cells: Sequence[Cell]
    sentence: str
    turn: str = ""
    estimate: str = ""


class Sheet(NamedTuple):
    """`board` gives what to draw for the index of the chosen row, or for None, and `key` says how to read that."""

    sentence: str
    assumes: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    board: Callable[[int | None], tuple[Position, Overlay]]
    estimate: str = ""
    key: Callable[[int | None], str] | None = None
    is_exact: bool = True
    can_be_estimated: bool = False
    leads_with_estimate: bool = False


PENDING: Final = Cell(html("…"), 0)


def column(heading: str, meaning: str, *, high_first: bool = False, kind: str = "") -> Column:
    """`kind` says above the heading whether it is exact or an estimate."""
    return Column(html("<small>{}</small><br>{}", kind, heading) if kind else html("{}", heading), meaning, high_first)


def player_columns(position: Position, colours: Sequence[str], heading: str, meaning: str) -> list[Column]:
    """A narrow column for each player, under one heading. `meaning` is a marked message about the `player`."""
    over = html('<span class="ak-over">{}</span>', heading)
    return [
        Column(
            (over if colour == colours[0] else html("<br>")) + figure_chip(colour),
            say(meaning, player=position.player(colour).label),
        )
        for colour in colours
    ]


def plain(value: object, rank: float | str) -> Cell:
    return Cell(html("{}", value), rank)


def whole(number: int) -> Cell:
    return plain(number, number)


def change(number: float | None, *, bold: bool = False) -> Cell:
    return Cell(html("<b>{}</b>" if bold else "{}", signed(number)), number or 0)


def place(position: Position, where: Place) -> Cell:
    return plain(
        say_as("the mainland, in a table", "home") if where == MAINLAND else where, position.path.number(where)
    )
