"""Where should my bridge, ship or wing go?"""

from collections import Counter
from typing import NamedTuple

import pandas as pd

from kit.analysis.tables import Table
from kit.graphs.building import WING, WINGS, spendable
from kit.graphs.getting_home import figures_behind, way_with_exact_change
from kit.rules.events import Placed
from kit.rules.path import Gap
from kit.rules.pieces import BRIDGE, SHIP
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.ways import toll_of, ways_over
from kit.words.arguments import one_of


class Placement(NamedTuple):
    """One piece in one gap. `hands` is each opponent's gain: what they save, less the fares that they lose."""

    piece: str
    gap: Gap
    saves: int
    fares: int
    most_fares: int
    hands: dict[str, int]

    @property
    def net(self) -> float:
        """What it adds to the player's lead over the average opponent."""
        return self.saves + self.fares - sum(self.hands.values()) / len(self.hands)


class Placements(Table):
    """A row for each piece in hand and each gap, the best first."""

    _metadata = ["position", "player", "pieces", "_rows"]  # noqa: RUF012
    position: Position
    player: str
    pieces: tuple[str, ...]
    _rows: list[Placement]
    assumes = (
        "Every figure goes home over the path as it lies, by its cheapest way and with exact change, and no other "
        "piece is spent. Net is your saving and fares, less what the average opponent gains."
    )


def placements(position: Position | HasPosition, *, player: str | None = None, piece: str | None = None) -> Placements:
    """For each gap: what a piece there saves the player, hands each opponent and earns in fares.

    >>> import kit
    >>> best = kit.placements(kit.example("tolls")).iloc[0]
    >>> best["piece"], best["gap"], int(best["saves"]), float(best["net"])
    ('bridge', '12–13', 9, 1.5)
    """
    position = position_of(position)
    seat = position.player(player)
    pieces = tuple(dict.fromkeys(spendable(seat, "all")))
    if piece is not None:
        piece = one_of(WING if str(piece).strip().lower() == WINGS else piece, "a piece", (BRIDGE, SHIP, WING))
        if piece not in pieces:
            raise ValueError(f"{seat.label} has no {piece} in hand. Leave out `piece` to see those that are.")
        pieces = (piece,)
    rows = [row for gap in position.path.gaps for row in _in_gap(position, seat.colour, gap, pieces)]
    rows.sort(key=lambda row: (-row.net, -row.saves))
    hands = [f"hands_{colour}" for colour in position.opponents(seat.colour)]
    frame = pd.DataFrame(
        [
            (
                *(row.piece, str(row.gap), row.gap.first, toll_of(position, row.gap)),
                *(row.saves, *row.hands.values(), row.fares, row.most_fares, row.net),
            )
            for row in rows
        ],
        columns=["piece", "gap", "space", "toll", "saves", *hands, "fares", "most_fares", "net"],
    )
    return Placements._of(frame, position=position, player=seat.colour, pieces=pieces, _rows=rows)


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
        rows.append(Placement(piece, gap, saves, fares, most, hands))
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
