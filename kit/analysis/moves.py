"""Which move?"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from kit.analysis.answer import Answer, Records, gaps_cell, signed, tone_of, unknown_cards
from kit.analysis.drafts import Draft
from kit.games.hiding import position_with_hand
from kit.graphs.ends import as_node
from kit.graphs.getting_home import home_costs
from kit.notation.shown import shown_turn
from kit.rules import events as ev
from kit.rules.moves import Move, Route
from kit.rules.path import Gap, Place, place_name
from kit.rules.pieces import HIGHEST_VALUE, ITEMS, UNKNOWN_TILE, WINGS, Tile
from kit.rules.position import HasPosition, Position
from kit.rules.turns import moments
from kit.rules.ways import toll_of
from kit.telling.drawings import Drawing
from kit.telling.overlay import GapNote, Overlay, Tag
from kit.telling.phrases import the_tile
from kit.telling.routes import CHANGES, crossing_note
from kit.words.grammar import sentences
from kit.words.messages import say, say_as, say_n

if TYPE_CHECKING:
    from kit.analysis.tables import Table


class Effect(NamedTuple):
    """What a move does to the board. A number is None if it depends on a covered tile that is unknown."""

    took: ev.Took | None
    change: str
    gaps: tuple[Gap, ...]
    toll_before: int
    toll_after: int | None
    # The change in each player's cost of getting home.
    home: Mapping[str, int | None]

    @property
    def told(self) -> tuple[str, str]:
        """('opened 9', 'toll 4'), ('repriced 4', '3 → 1')."""
        after = "?" if self.toll_after is None else self.toll_after
        tolls = say("toll {toll}", toll=after) if self.change == "opened" else f"{self.toll_before} → {after}"
        return (f"{say(CHANGES[self.change])} {gaps_cell(*self.gaps)}", tolls) if self.change else ("", "")


class MoveRow(NamedTuple):
    move: Move
    paid: int
    effect: Effect
    # What the tile taken adds to the score.
    value: int

    @property
    def waste(self) -> int:
        return self.paid - self.move.owed

    @property
    def net(self) -> int:
        return self.value - len(self.move.cards) - self.paid

    @property
    def sentence(self) -> str:
        slots = {
            "move": shown_turn(str(self.move)),
            "place": place_name(self.move.destination),
            "paid": self.paid,
            "tile": the_tile(self.effect.took.tile) if self.effect.took else say_as("what a move takes", "no tile"),
            "net": signed(self.net),
        }
        if self.waste:
            return say(
                "“{move}” goes to {place}, pays {paid} (a waste of {waste}, for want of change) and takes {tile}: "
                "net {net}.",
                waste=self.waste,
                **slots,
            )
        if self.paid:
            return say("“{move}” goes to {place}, pays {paid} and takes {tile}: net {net}.", **slots)
        return say("“{move}” goes to {place}, pays nothing and takes {tile}: net {net}.", **slots)


@dataclass(frozen=True)
class Moves(Answer):
    """A row for each legal move, the highest net first."""

    position: Position
    rows: tuple[MoveRow, ...]
    reads_hand = True
    unshown = ("figure", "cards", "value")

    @property
    def assumes(self) -> str:
        return say(
            "No purchase is made and no piece is spent, and each move makes the cheapest payment. Net is the tile "
            "taken, less the cards played and the points paid, before the draw. Home is the change in what all three "
            "figures owe to reach the mainland. Covered tiles count where the position knows them."
        )

    @property
    def sentence(self) -> str:
        if self.position.is_over:
            return say("The game is over.")
        seat = self.position.player()
        warning = unknown_cards(self.position, seat)
        if not self.rows:
            return warning or say("{player} has no legal move as things stand.", player=seat.label)
        count = say_n(
            "{player} has {n} legal move.", "{player} has {n} legal moves.", len(self.rows), player=seat.label
        )
        return sentences(count, self.rows[0].sentence, warning)

    def pictures(self) -> list[Drawing]:
        return [Drawing(self.position, self.overlay(), self.sentence)]

    def overlay(self) -> Overlay:
        """Each destination with the figure that nets the most there."""
        best: dict[Place, MoveRow] = {}
        for row in self.rows:
            best.setdefault(row.move.destination, row)
        return Overlay(
            tags=[Tag(place, f"{row.move.figure} {signed(row.net)}", tone_of(row.net)) for place, row in best.items()]
        )

    def preview(self, row: MoveRow) -> tuple[Position, Overlay]:
        """The board after the move, with its crossings and the gap that it changes.

        If taking the tile would uncover one that is unknown, the tile is shown still in place.
        """
        position = shown = self.position
        move, effect, events = row.move, row.effect, draft_of(position, row.move).events
        for event, after in moments(position, events):
            if isinstance(event, ev.Took) and after.path.top(event.space) == UNKNOWN_TILE:
                break
            shown = after
        crossings = [event for event in events if isinstance(event, ev.Crossed) and shown.path.gap_at(event.gap.first)]
        notes: dict[Gap, GapNote] = {}
        for crossing in crossings:
            # A crossed gap may since have merged with its neighbour, and then one note must do for both.
            gap, note = shown.path.gap_at(crossing.gap.first) or crossing.gap, crossing_note(crossing)
            notes[gap] = GapNote(gap, f"{notes[gap].text} + {note.text}" if gap in notes else note.text, tone=note.tone)
        for gap in effect.gaps:
            if gap in shown.path.gaps:
                paid = [notes[gap].text] if gap in notes else []
                notes[gap] = GapNote(gap, ", ".join([*paid, say(CHANGES[effect.change])]), tone="chosen")
        return shown, Overlay(
            trails=[(position.player().place_of(move.figure), move.destination)],
            tags=[Tag(effect.took.space, say_as("on the tile that a move takes", "takes"), "chosen")]
            if effect.took
            else [],
            notes=list(notes.values()),
            selected=[(position.turn, move.figure)],
        )

    def records(self) -> Records:
        home = [f"home_{each}" for each in self.position.players]
        columns = ["move", "figure", "cards", "to", "owed", "paid", "waste", "takes", "value", "net", "change", "gap"]
        columns += ["toll_before", "toll_after", *home]
        return Records(columns, [_record(row) for row in self.rows], ["toll_after", *home])


def _record(row: MoveRow) -> tuple[object, ...]:
    move, effect = row.move, row.effect
    return (
        *(str(move), move.figure, len(move.cards), as_node(move.destination), move.owed, row.paid, row.waste),
        *(str(effect.took.tile) if effect.took else "", row.value, row.net, effect.change, gaps_cell(*effect.gaps)),
        *(effect.toll_before, effect.toll_after, *effect.home.values()),
    )


def move_table(position: Position | HasPosition, *, player: str | None = None) -> Table:
    """Every legal move: what it pays and takes, the gap that it changes, and what that does to getting home.

    Parameters
    ----------
    position : Position or Game
        A game stands for its current position.
    player : str, optional
        A colour. By default, the player whose turn it is.

    Returns
    -------
    pandas.DataFrame
        A row for each `move`, the highest `net` first: its `figure`, number of `cards` and where it goes `to`; the
        points `owed` and `paid`, and the `waste` for want of change; the tile that it `takes` and its `value`; the
        `change` to a `gap`, with `toll_before` and `toll_after`; and the change in each player's cost of getting
        `home_…`. A number that depends on an unknown tile is missing. `.assumes` says what it assumes.

    Raises
    ------
    ValueError
        If the player is not in the game, or the game hides their hand.
    TypeError
        If `position` is neither a position nor a game.

    Examples
    --------
    >>> import kit
    >>> moves = kit.move_table(kit.example("both")).set_index("move")
    >>> moves[["to", "paid", "takes"]].to_dict("index")["A ring"]
    {'to': 17, 'paid': 4, 'takes': 'statue3'}
    """
    return find_moves(position_with_hand(position, player), player).public("position")


def find_moves(position: Position, player: str | None = None) -> Moves:
    colour = position.player(player).colour
    position = position if position.is_over else position.replace(turn=colour)
    return Moves(position, tuple(sorted(_rows(position), key=lambda row: -row.net)))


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
        took = effects[journey].took
        yield MoveRow(move, prices[priced], effects[journey], position.rules.worth(took.tile) if took else 0)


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
    """The position with the least and the most that the tile under this space's top could be.

    A table of tolls, of fares or of a piece's prices need not rise with the shores, so with one, every value is tried.
    """
    rules = position.rules
    is_rising = isinstance(rules.tolls, str) and isinstance(rules.fares, str) and not rules.pieces
    values = (1, HIGHEST_VALUE) if is_rising else range(1, HIGHEST_VALUE + 1)
    top, _, *deeper = position.path.stack(space)
    for tile in (*(Tile(value, ITEMS[:1]) for value in values), *WINGS[: rules.icarus]):
        yield position.replace(path=position.path.with_stack(space, (top, tile, *deeper)))


def _agreed(values: Iterable[int]) -> int | None:
    first, *others = set(values)
    return None if others else first
