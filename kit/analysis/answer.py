"""What the answers to all the questions share. An answer is plain frozen rows, with its sentence and its picture."""

from __future__ import annotations

import sys
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from kit.rules.path import MAINLAND, Gap, Place
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import Player
from kit.telling import stills
from kit.telling.drawings import Shown
from kit.telling.markup import Markup, html, joined
from kit.telling.overlay import Tone

if TYPE_CHECKING:
    from kit.analysis.tables import Table

_MOST_ROWS: Final = 12


class Records(NamedTuple):
    """Rows as plain cells, under the names of the public columns. None is a number that is not known."""

    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    # The columns that may hold None.
    nullable: Sequence[str] = ()

    def markup(self, *, without: Collection[str] = (), from_end: bool = False, missing: str = "?") -> Markup:
        """A few of the rows. Names are broken at their underscores, to keep the table narrow."""
        kept = [index for index, name in enumerate(self.columns) if name not in without]
        shown = self.rows[-_MOST_ROWS:] if from_end else self.rows[:_MOST_ROWS]
        headings = [joined(self.columns[index].split("_"), html("_<br>")) for index in kept]
        cells = [[missing if row[index] is None else row[index] for index in kept] for row in shown]
        which = "The last {} of {:,} rows." if from_end else "The first {} of {:,} rows."
        more = html("<p>{}</p>", which.format(len(shown), len(self.rows))) * (len(shown) < len(self.rows))
        return (stills.table(headings, cells) + more) * bool(shown)


class Answer(Shown):
    @property
    def assumes(self) -> str:
        raise NotImplementedError

    @property
    def sentence(self) -> str:
        raise NotImplementedError

    def public(self, *shared: str, index: str = "", **attributes: object) -> Table:
        """The DataFrame that a user gets. It has the `shared` attributes of this answer, and those given."""
        from kit.analysis.tables import Table, frame_of

        frame = frame_of(self.records())
        attributes |= {name: getattr(self, name) for name in ("assumes", *shared)}
        return Table.showing(self, frame.set_index(index) if index else frame, attributes)

    def records(self) -> Records:
        raise NotImplementedError

    def picture(self) -> Markup:
        drawings = self.pictures()
        assert isinstance(drawings, Sequence)
        return joined(drawing.image() for drawing in drawings)

    def table(self) -> Markup:
        return self.records().markup()

    def markup(self, table: Markup | None = None) -> Markup:
        return html(
            '<div><p><b>{}</b></p>{}{}<p style="font-size:90%;opacity:0.75">Assumes: {}</p></div>',
            *(self.sentence, self.picture(), self.table() if table is None else table, self.assumes),
        )


class InOrder(str):
    """The name of a gap or of the mainland in a column. It sorts by its place on the path, also among numbers."""

    order: int

    @classmethod
    def at(cls, name: object, order: int) -> InOrder:
        made = cls(name)
        made.order = order
        return made

    def _ahead(self, other: Any) -> float:
        if isinstance(other, str) and not isinstance(other, InOrder):
            return (str(self) > other) - (str(self) < other)
        return self.order - float(other.order if isinstance(other, InOrder) else other)

    def __lt__(self, other: object) -> bool:
        return self._ahead(other) < 0

    def __le__(self, other: object) -> bool:
        return self._ahead(other) <= 0

    def __gt__(self, other: object) -> bool:
        return self._ahead(other) > 0

    def __ge__(self, other: object) -> bool:
        return self._ahead(other) >= 0


def place_cell(place: Place) -> Place:
    return InOrder.at(place, sys.maxsize) if place == MAINLAND else place


def gaps_cell(*gaps: Gap) -> str:
    return InOrder.at(", ".join(map(str, gaps)), gaps[0].first if gaps else 0)


def signed(number: float | None) -> str:
    """'+3', '−1.5', '0', or '?' for what is not known."""
    if number is None:
        return "?"
    return f"{round(number, 1):+g}".replace("-", "−") if round(number, 1) else "0"


def tone_of(net: float) -> Tone:
    """A loss is not marked "bad", as that dashed ring means a place that cannot be afforded."""
    return "good" if net > 0 else "plain"


def unknown_cards(seat: Player) -> str:
    """A warning, if one is due."""
    warning = f"{seat.label}'s unknown cards cannot be played: name them in the position to see where they lead."
    return warning if UNKNOWN_CARD in seat.cards else ""
