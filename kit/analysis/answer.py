"""What the answers to all the questions share. An answer is plain frozen rows, with its sentence and its picture."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from kit.rules.path import Gap
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import Player, Position
from kit.telling.drawings import Drawing, Shown
from kit.telling.markup import Markup, html, joined
from kit.telling.overlay import Tone
from kit.words.messages import number, say, say_as

if TYPE_CHECKING:
    from pandas import DataFrame

    from kit.analysis.tables import Table


class Records(NamedTuple):
    """Rows as plain cells, under the names of the public columns. None is a number that is not known."""

    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    # The columns of whole numbers that may hold None.
    nullable: Sequence[str] = ()


class Answer(Shown):
    # Columns that only repeat others, and are left out when it draws itself.
    unshown: ClassVar[tuple[str, ...]] = ()

    @property
    def assumes(self) -> str:
        raise NotImplementedError

    @property
    def sentence(self) -> str:
        raise NotImplementedError

    @property
    def is_exact(self) -> bool:
        """Whether `sentence` is."""
        return True

    @property
    def estimate(self) -> str:
        """What playing on adds to the sentence, if it was asked for."""
        return ""

    @property
    def findings(self) -> list[str]:
        """The sentence and the estimate. Where there are both, each says which it is."""
        if not self.estimate:
            return [self.sentence]
        return [f"{exact_label()}: {self.sentence}", f"{estimate_label()}: {self.estimate}"]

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

    def table(self, frame: DataFrame) -> Markup:
        """The rows as they are now. A user may have changed them since they were made."""
        from kit.analysis.tables import frame_markup

        return frame_markup(frame, without=self.unshown)

    def beside(self, frame: DataFrame) -> Markup:
        """The sentences, the picture, the table and the assumptions."""
        findings = joined(html("<p><b>{}</b></p>", finding) for finding in self.findings)
        kind = f"{exact_label()}. " if self.is_exact and not self.estimate else ""
        return html(
            '<div>{}{}{}<p style="font-size:90%;opacity:0.75">{}{}</p></div>',
            *(
                findings,
                self.picture(),
                self.table(frame),
                kind,
                say("Assumes: {assumptions}", assumptions=self.assumes),
            ),
        )


def exact_label() -> str:
    return say_as("a kind of answer", "Exact")


def estimate_label() -> str:
    return say_as("a kind of answer", "Estimate")


def side_by_side(drawings: Sequence[Drawing]) -> Markup:
    """Two to a row where there is room, each under its caption."""
    cell = '<div style="display:inline-block;vertical-align:top;width:48%;min-width:300px;margin-right:1%">{}{}</div>'
    return html("<div>{}</div>", joined(html(cell, each.caption, each.image()) for each in drawings))


class GapsCell(str):
    """The names of some gaps, in a column that sorts by where the `first` of them lies."""

    first: int


def gaps_cell(*gaps: Gap) -> str:
    cell = GapsCell(", ".join(map(str, gaps)))
    cell.first = gaps[0].first if gaps else 0
    return cell


def signed(points: float | None) -> str:
    """'+3', '−1.5', '0', or '?' for what is not known."""
    if points is None:
        return "?"
    return number(round(points, 1), "+g").replace("-", "−") if round(points, 1) else "0"


def tone_of(net: float) -> Tone:
    """A loss is not marked "bad", as that dashed ring means a place that cannot be afforded."""
    return "good" if net > 0 else "plain"


def unknown_cards(position: Position, seat: Player) -> str:
    """A warning, if one is due."""
    if UNKNOWN_CARD not in seat.cards:
        return ""
    if position.is_followed:
        return say("{player} holds cards that nobody has named, and moves with those are left out.", player=seat.label)
    return say(
        "{player}'s unknown cards cannot be played: name them in the position to see where they lead.",
        player=seat.label,
    )
