"""Which move?"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pandas as pd

from kit.analysis.drafts import Draft
from kit.analysis.tables import Table
from kit.graphs.getting_home import home_costs
from kit.rules import events as ev
from kit.rules.moves import Move, Route
from kit.rules.path import Gap, Place
from kit.rules.pieces import HIGHEST_VALUE, ITEMS, UNKNOWN_TILE, WINGS, Tile
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.ways import toll_of


class Effect(NamedTuple):
    """What a move does to the board. A number is None if it depends on a covered tile that is unknown."""

    took: ev.Took | None
    change: str
    gaps: tuple[Gap, ...]
    toll_before: int
    toll_after: int | None
    # The change in each player's cost of getting home.
    home: dict[str, int | None]


class MoveRow(NamedTuple):
    move: Move
    paid: int
    effect: Effect

    @property
    def value(self) -> int:
        return self.effect.took.tile.value if self.effect.took else 0

    @property
    def lost(self) -> int:
        return self.paid - self.move.owed

    @property
    def net(self) -> int:
        return self.value - len(self.move.cards) - self.paid


class MoveTable(Table):
    """A row for each legal move, the highest net first."""

    _metadata = ["position", "_rows"]  # noqa: RUF012
    position: Position
    _rows: list[MoveRow]
    assumes = (
        "No purchase is made and no piece is spent, and each move makes the cheapest payment. Net is the tile taken, "
        "less the cards played and the points paid, before the draw. Home is the change in what all three figures "
        "owe to reach the mainland. Covered tiles count where the position knows them."
    )


def move_table(position: Position | HasPosition, *, player: str | None = None) -> MoveTable:
    """Every legal move: what it pays and takes, the gap that it changes, and what that does to getting home.

    >>> import kit
    >>> moves = kit.move_table(kit.example("ships")).set_index("move")
    >>> moves[["to", "paid", "takes"]].to_dict("index")["A ring"]
    {'to': 17, 'paid': 4, 'takes': 'statue3'}
    """
    position = position_of(position)
    colour = position.player(player).colour
    position = position if position.is_over else position.replace(turn=colour)
    rows = sorted(_rows(position), key=lambda row: -row.net)
    home = [f"home_{each}" for each in position.players]
    columns = ["move", "figure", "cards", "to", "owed", "paid", "lost", "takes", "value", "net"]
    frame = pd.DataFrame(map(_record, rows), columns=[*columns, "change", "gap", "toll_before", "toll_after", *home])
    for column in ("toll_after", *home):
        frame[column] = frame[column].astype("Int64")
    return MoveTable._of(frame, position=position, _rows=rows)


def _record(row: MoveRow) -> tuple[object, ...]:
    move, effect = row.move, row.effect
    return (
        *(str(move), move.figure, len(move.cards), move.destination, move.owed, row.paid, row.lost),
        *(str(effect.took.tile) if effect.took else "", row.value, row.net),
        *(effect.change, ", ".join(map(str, effect.gaps)), effect.toll_before, effect.toll_after),
        *effect.home.values(),
    )


def draft_of(position: Position, move: Move) -> Draft:
    return Draft(position, move.figure, Route(move.cards, move.stops))


def _rows(position: Position) -> Iterator[MoveRow]:
    """Many card sequences end on one place. They share its effect, and those of one length share a price."""
    home = home_costs(position)
    effects: dict[tuple[str, Place], Effect] = {}
    prices: dict[tuple[str, Place, int], int] = {}
    for move in position.moves():
        journey = move.figure, move.destination
        if journey not in effects:
            effects[journey] = _effect(position, move, home)
        priced = (*journey, len(move.cards))
        if priced not in prices:
            prices[priced] = move.paid
        yield MoveRow(move, prices[priced], effects[journey])


def _effect(position: Position, move: Move, home: dict[str, int]) -> Effect:
    drafts = [draft_of(position, move)]
    took = next((event for event in drafts[0].events if isinstance(event, ev.Took)), None)
    if took and position.path.stack(took.space)[1:2] == (UNKNOWN_TILE,):
        drafts = [draft_of(guess, move) for guess in _extremes(position, took.space)]
    changes = {event.gap.first: event for draft in drafts for event in draft.events if isinstance(event, ev.GapChanged)}
    changed = [changes[space] for space in sorted(changes)]
    afters = [draft.after_taking for draft in drafts]
    costs = [home_costs(after) for after in afters]
    return Effect(
        took,
        changed[0].change if changed else "",
        tuple(event.gap for event in changed),
        sum(sum(event.old_tolls) for event in changed),
        _agreed(sum(toll_of(after, gap) for gap in after.path.gaps if gap.first in changes) for after in afters),
        {colour: _agreed(cost[colour] - before for cost in costs) for colour, before in home.items()},
    )


def _extremes(position: Position, space: int) -> Iterator[Position]:
    """The position with the least and the most that the tile under this space's top could be."""
    top, _, *deeper = position.path.stack(space)
    for tile in (Tile(1, ITEMS[:1]), Tile(HIGHEST_VALUE, ITEMS[:1]), *WINGS[: position.rules.icarus]):
        yield position.replace(path=position.path.with_stack(space, (top, tile, *deeper)))


def _agreed(values: Iterable[int]) -> int | None:
    first, *others = set(values)
    return None if others else first
