"""What a rule has taken off the lab's table, kept until the rules allow it again."""

from dataclasses import dataclass, field, replace
from typing import Any, Final

from kit.notation.vocabulary import read_tile
from kit.rules.path import Path
from kit.rules.pieces import Tile
from kit.rules.position import GONE, IN_HAND, Berth, Player, Position
from kit.rules.settings import Rules
from kit.views.bookmarks import Marks
from kit.views.lab.board_edits import refuge
from kit.views.lab.rule_options import options_dropped
from kit.words.arguments import one_of

# Nobody knows which tile a wing replaced, so without Icarus it stands as a middling one.
WING_STAND_IN: Final = 4


@dataclass(frozen=True)
class Aside:
    # By colour and piece: where the pieces lay that are now too many.
    berths: dict[tuple[str, str], list[Berth]] = field(default_factory=dict)
    held_wings: dict[str, tuple[Tile, ...]] = field(default_factory=dict)
    # By space and height, 0 for the bottom: the wings that other tiles stand in for.
    laid_wings: dict[tuple[int, int], Tile] = field(default_factory=dict)
    # Those of expansions that are switched off.
    options: dict[str, Any] = field(default_factory=dict)

    def with_spaces_swapped(self, one: int, other: int) -> "Aside":
        swap = {one: other, other: one}
        moved = {(swap.get(space, space), height): wing for (space, height), wing in self.laid_wings.items()}
        return replace(self, laid_wings=moved)

    @property
    def marks(self) -> Marks:
        return {
            "berths": [[*key, berths] for key, berths in self.berths.items()],
            "held_wings": {colour: list(map(str, wings)) for colour, wings in self.held_wings.items()},
            "laid_wings": [[*key, str(wing)] for key, wing in self.laid_wings.items()],
            "options": self.options,
        }

    @classmethod
    def from_marks(cls, marks: Marks) -> "Aside":
        def berth(each: object) -> Berth:
            return each if type(each) is int else one_of(each, "a place", (IN_HAND, GONE))

        return cls(
            {(str(colour), str(piece)): list(map(berth, berths)) for colour, piece, berths in marks["berths"]},
            {colour: tuple(map(read_tile, wings)) for colour, wings in marks["held_wings"].items()},
            {(int(space), int(height)): read_tile(wing) for space, height, wing in marks["laid_wings"]},
            dict(marks["options"]),
        )


def fitted(table: Position, rules: Rules) -> Position:
    """The table under these rules, without the pieces and wings that they do not have. It is not checked."""
    return refitted(table, Aside(), rules)[0]


def refitted(table: Position, aside: Aside, rules: Rules) -> tuple[Position, Aside]:
    """What the rules now allow comes back onto the table, and what they do not is put aside."""
    after = Aside(dict(aside.berths), options=options_dropped(table.rules, rules, aside.options))
    seats = [_with_wings(_with_pieces(seat, table, rules, after), rules, aside, after) for seat in table.seats]
    stacks = []
    for space, stack in enumerate(table.path.stacks, 1):
        tiles = list(reversed(stack))
        for height, tile in enumerate(tiles):
            wing = tile if tile.is_wing else aside.laid_wings.get((space, height))
            if wing and tile in (wing, _stand_in(wing)):
                tiles[height] = wing if rules.icarus else _stand_in(wing)
                if not rules.icarus:
                    after.laid_wings[space, height] = wing
        stacks.append(tuple(reversed(tiles)))
    return table.replace(rules=rules, seats=tuple(seats), path=Path(tuple(stacks))), after


def _stand_in(wing: Tile) -> Tile:
    return Tile(WING_STAND_IN, wing.items[:1])


def _with_pieces(seat: Player, table: Position, rules: Rules, aside: Aside) -> Player:
    """Those in hand are the first to go."""
    for piece in dict.fromkeys(kind.name for kind in (*table.rules.kinds, *rules.kinds)):
        had, has = (each.pieces_for(seat.colour, piece) for each in (table.rules, rules))
        if had != has:
            own = sorted(seat.berths(piece)[:had], key=lambda berth: berth == IN_HAND)
            berths = [*own, *aside.berths.pop((seat.colour, piece), [])]
            if berths[has:]:
                aside.berths[seat.colour, piece] = berths[has:]
            afloat = [refuge(table.path, each) if isinstance(each, int) else each for each in berths[:has]]
            seat = seat.with_berths(piece, [*afloat, *[IN_HAND] * has][:has])
    return seat


def _with_wings(seat: Player, rules: Rules, before: Aside, after: Aside) -> Player:
    wings = (*seat.wings, *before.held_wings.get(seat.colour, ()))
    if wings and not rules.icarus:
        after.held_wings[seat.colour], wings = wings, ()
    return seat.replace(tiles=tuple(sorted([*(tile for tile in seat.tiles if not tile.is_wing), *wings])))
