"""Where should my bridge, ship or wing go?"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from kit.analysis.answer import Answer, Records, gaps_cell, signed, tone_of
from kit.graphs.building import WING, WINGS, spendable
from kit.graphs.getting_home import figures_behind, way_with_exact_change
from kit.rules.events import Placed
from kit.rules.path import Gap
from kit.rules.pieces import BRIDGE, SHIP
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.ways import toll_of, ways_over
from kit.telling.drawings import Drawing
from kit.telling.overlay import GapNote, Overlay
from kit.telling.phrases import who
from kit.words.arguments import one_of
from kit.words.grammar import listed

if TYPE_CHECKING:
    from kit.analysis.tables import Table


class Placement(NamedTuple):
    """One piece in one gap. `hands` is each opponent's gain: what they save, less the fares that they lose."""

    piece: str
    gap: Gap
    saves: int
    fares: int
    most_fares: int
    hands: Mapping[str, int]
    # What a wing would have scored unused.
    forgoes: int = 0

    @property
    def net(self) -> float:
        """What it adds to the player's lead over the average opponent."""
        return self.saves + self.fares - self.forgoes - sum(self.hands.values()) / len(self.hands)


@dataclass(frozen=True)
class Placements(Answer):
    """A row for each piece in hand and each gap, the best first."""

    position: Position
    player: str
    pieces: tuple[str, ...]
    rows: tuple[Placement, ...]
    assumes = (
        "Every figure goes home over the path as it lies, by its cheapest way and with exact change, and no other "
        "piece is spent. Net is your saving and fares, less what the average opponent gains."
    )

    @property
    def sentence(self) -> str:
        if not self.pieces:
            return f"{who(self.position, self.player)} has no bridge, ship or wing in hand."
        if not self.rows:
            return "The path has no gap."
        best = self.row_sentence(self.rows[0])
        return best if self.rows[0].net > 0 else f"No gap gains on the opponents now. {best}"

    def row_sentence(self, row: Placement) -> str:
        position = self.position
        clauses = [f"saves {who(position, self.player)} {row.saves}"]
        if row.fares:
            clauses.append(f"{'earns' if row.fares > 0 else 'loses'} {abs(row.fares)} in fares")
        gains = [f"{who(position, other)} {gain}" for other, gain in row.hands.items() if gain > 0]
        losses = [f"{who(position, other)} {-gain}" for other, gain in row.hands.items() if gain < 0]
        clauses += [f"hands {listed(gains)}"] * bool(gains) + [f"costs {listed(losses)} in fares"] * bool(losses)
        sentence = f"The {row.piece} at {row.gap} {'; '.join(clauses)}: net {signed(row.net)}."
        return f"{sentence} That allows for the {row.forgoes} it would score unused." if row.forgoes else sentence

    def overlay(self, chosen: Placement | None = None) -> Overlay:
        """A heat map of each gap's best piece."""
        shown: dict[Gap, Placement] = {chosen.gap: chosen} if chosen else {}
        for row in self.rows:
            shown.setdefault(row.gap, row)
        strongest = max([abs(row.net) for row in shown.values()], default=0) or 1
        return Overlay(
            heat={gap: row.net / strongest for gap, row in shown.items()},
            notes=[
                GapNote(
                    gap,
                    f"{row.piece} {signed(row.net)}" if row.net or row is chosen else "0",
                    tone="chosen" if row is chosen else "bad" if row.net < 0 else tone_of(row.net),
                )
                for gap, row in shown.items()
            ],
        )

    def pictures(self) -> list[Drawing]:
        return [Drawing(self.position, self.overlay(), self.sentence)]

    def records(self) -> Records:
        hands = [f"hands_{colour}" for colour in self.position.opponents(self.player)]
        rows = [
            (
                *(row.piece, gaps_cell(row.gap), row.gap.first, toll_of(self.position, row.gap)),
                *(row.saves, *row.hands.values(), row.fares, row.most_fares, row.net),
            )
            for row in self.rows
        ]
        return Records(["piece", "gap", "space", "toll", "saves", *hands, "fares", "most_fares", "net"], rows)


def placements(position: Position | HasPosition, *, player: str | None = None, piece: str | None = None) -> Table:
    """For each gap: what a piece there saves the player, hands each opponent and earns in fares.

    Parameters
    ----------
    position : Position or Game
        A game stands for its current position.
    player : str, optional
        A colour. By default, the player whose turn it is.
    piece : {"bridge", "ship", "wing"}, optional
        Only this piece. By default, every piece in hand.

    Returns
    -------
    pandas.DataFrame
        A row for each `piece` and `gap`, the best first, with the gap's first `space` and its `toll`, what the piece
        `saves`, what it `hands_…` each opponent, the `fares` it earns (`most_fares` if all who may ride it do), and
        the `net` gain on the average opponent, less any `wing_points` given up. It draws a heat map, and `.assumes`
        says what it assumes.

    Raises
    ------
    ValueError
        If the player is not in the game, or does not hold `piece`.
    TypeError
        If `position` is neither a position nor a game.

    Examples
    --------
    >>> import kit
    >>> best = kit.placements(kit.example("tolls")).iloc[0]
    >>> best["piece"], best["gap"], int(best["saves"]), float(best["net"])
    ('bridge', '12–13', 9, 1.5)
    """
    return find_placements(position_of(position), player, piece).public("position", "player", "pieces")


def find_placements(position: Position, player: str | None = None, piece: str | None = None) -> Placements:
    seat = position.player(player)
    pieces = tuple(dict.fromkeys(spendable(seat, "all")))
    if piece is not None:
        piece = one_of(WING if str(piece).strip().lower() == WINGS else piece, "a piece", (BRIDGE, SHIP, WING))
        if piece not in pieces:
            raise ValueError(f"{seat.label} has no {piece} in hand. Leave out `piece` to see those that are.")
        pieces = (piece,)
    rows = [row for gap in position.path.gaps for row in _in_gap(position, seat.colour, gap, pieces)]
    rows.sort(key=lambda row: (-row.net, -row.saves))
    return Placements(position, seat.colour, pieces, tuple(rows))


def fares_due_to(position: Position, owner: str) -> int:
    """What that player's ships earn if every figure takes its cheapest way home."""
    return sum(_traffic(position, gap)[1][owner] for gap in position.path.gaps)


def _in_gap(position: Position, colour: str, gap: Gap, pieces: tuple[str, ...]) -> list[Placement]:
    owed, earned = _traffic(position, gap)
    rows = []
    for piece in pieces:
        after = position if piece == WING else Placed(colour, piece, gap.first, gap).apply(position)
        now_owed, now_earned = _traffic(after, gap, flier=colour if piece == WING else "")
        hands = {
            other: owed[other] - now_owed[other] + now_earned[other] - earned[other]
            for other in position.opponents(colour)
        }
        most = _most_fares(after, colour, gap) if piece == SHIP else 0
        saves, fares = owed[colour] - now_owed[colour], now_earned[colour] - earned[colour]
        forgoes = position.rules.wing_points if piece == WING else 0
        rows.append(Placement(piece, gap, saves, fares, most, hands, forgoes))
    return rows


def _traffic(position: Position, gap: Gap, flier: str = "") -> tuple[Counter[str], Counter[str]]:
    """What each player owes at this gap on the way home, and what each payee gets. One of `flier`'s figures flies."""
    owed: Counter[str] = Counter()
    earned: Counter[str] = Counter()
    for seat in position.seats:
        crossers = figures_behind(position, seat, gap) - (seat.colour == flier)
        if crossers > 0:
            way = way_with_exact_change(position, gap, seat.colour)
            owed[seat.colour] += crossers * way.cost
            earned[way.payee] += crossers * way.cost
    return owed, earned


def _most_fares(position: Position, owner: str, gap: Gap) -> int:
    """The fares if every figure that may ride this ship does."""
    return sum(
        way.cost * figures_behind(position, seat, gap)
        for seat in position.seats
        for way in ways_over(position, gap, seat.colour)
        if way.owner == owner
    )
