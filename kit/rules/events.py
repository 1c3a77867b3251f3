"""What happened in a turn: frozen records without prose.

`event.apply(position)` is the only way that a position changes, so replaying a turn's events one at a time
shows every moment of it without asking the rules again.
"""

from dataclasses import dataclass
from typing import Literal

from kit.rules.path import MAINLAND, Gap, Place
from kit.rules.pieces import BANK, Cards, Tile, face_down
from kit.rules.piles import added, parted_with, removed
from kit.rules.position import GONE, IN_HAND, OVER, Ledger, Position
from kit.rules.ways import FLY, Way


def _noted(position: Position, cards: Cards = (), spent: tuple[Tile, ...] = (), far: tuple[Tile, ...] = ()) -> Position:
    """With these in the ledger, if the game keeps one."""
    if (old := position.ledger) is None:
        return position
    ledger = Ledger(added(old.spent_cards, cards), added(old.spent_tiles, spent), added(old.far_tiles, far))
    return position.replace(ledger=ledger)


def _hand_without(position: Position, hand: Cards, cards: Cards) -> Cards:
    return removed(hand, cards) if position.ledger is None else parted_with(hand, cards)


@dataclass(frozen=True)
class Event:
    player: str

    def apply(self, position: Position) -> Position:
        return position


@dataclass(frozen=True)
class Dealt(Event):
    """The position's unknown cards and covered tiles were dealt, so that play could go on."""

    position: Position

    def apply(self, position: Position) -> Position:
        return self.position


@dataclass(frozen=True)
class Bought(Event):
    tile: Tile
    cards: int

    def apply(self, position: Position) -> Position:
        player = position.player(self.player)
        position = position.with_player(player.replace(tiles=removed(player.tiles, [self.tile])), bought=True)
        return _noted(position, spent=(self.tile,))


@dataclass(frozen=True)
class Drew(Event):
    """`due` cards were to be drawn; there are fewer `cards` only if the deck and the discards ran out."""

    cards: tuple[str, ...]
    due: int
    cause: Literal["purchase", "move", "pass"]
    on_wing: bool = False
    reshuffled: bool = False

    def apply(self, position: Position) -> Position:
        player = position.player(self.player)
        if self.reshuffled:
            position = position.replace(deck=added(position.deck, position.discards), discards=())
        player = player.replace(cards=added(player.cards, self.cards))
        if position.is_followed:
            return position.with_player(player, deck=face_down(position.deck[len(self.cards) :]))
        return position.with_player(player, deck=removed(position.deck, self.cards))


@dataclass(frozen=True)
class Placed(Event):
    piece: str
    space: int
    gap: Gap

    def apply(self, position: Position) -> Position:
        player = position.player(self.player).with_piece_moved(self.piece, IN_HAND, self.space)
        return position.with_player(player).replace(bought=True)


@dataclass(frozen=True)
class Moved(Event):
    """Cards were played, and each led to one of the `stops`."""

    figure: str
    origin: Place
    cards: tuple[str, ...]
    stops: tuple[Place, ...]

    @property
    def destination(self) -> Place:
        return self.stops[-1]

    def apply(self, position: Position) -> Position:
        player = position.player(self.player)
        hand = _hand_without(position, player.cards, self.cards)
        player = player.with_figure(self.figure, self.destination, cards=hand)
        return position.with_player(player, discards=added(position.discards, self.cards))


@dataclass(frozen=True)
class Crossed(Event):
    """One figure crossed one gap by `way`. `ways` were those open to it without spending a piece."""

    figure: str
    gap: Gap
    toll: int
    way: Way
    ways: tuple[Way, ...]

    def apply(self, position: Position) -> Position:
        if self.way.kind != FLY:
            return position
        player = position.player(self.player)
        wing = player.wings[:1]
        return _noted(position.with_player(player.replace(tiles=removed(player.tiles, wing))), spent=wing)


@dataclass(frozen=True)
class Paid(Event):
    payee: str
    owed: int
    tiles: tuple[Tile, ...]
    cards: Cards

    @property
    def points(self) -> int:
        return sum(tile.value for tile in self.tiles) + len(self.cards)

    def apply(self, position: Position) -> Position:
        payer = position.player(self.player)
        position = position.with_player(
            payer.replace(
                tiles=removed(payer.tiles, self.tiles), cards=_hand_without(position, payer.cards, self.cards)
            )
        )
        if self.payee == BANK:
            return _noted(position, self.cards, self.tiles)
        owner = position.player(self.payee)
        return position.with_player(
            owner.replace(tiles=added(owner.tiles, self.tiles), cards=added(owner.cards, self.cards))
        )


@dataclass(frozen=True)
class Took(Event):
    """At a real table, `revealed` is the tile that came up, if it was unknown until now."""

    space: int
    tile: Tile
    revealed: Tile | None = None

    def apply(self, position: Position) -> Position:
        player, path = position.player(self.player), position.path
        rest = path.stack(self.space)[1:]
        path = path.with_stack(self.space, (self.revealed, *rest[1:]) if self.revealed else rest)
        position = position.with_player(player.replace(tiles=added(player.tiles, [self.tile])), path=path)
        return _noted(position, far=(self.tile,)) if self.space > len(path) // 2 else position


@dataclass(frozen=True)
class TookNothing(Event):
    """No free tile lay behind the figure."""


@dataclass(frozen=True)
class GapChanged(Event):
    """Taking a tile changed a gap. A "closed" gap lost a shore and is now water at an end of the path."""

    change: Literal["opened", "widened", "merged", "repriced", "closed"]
    gap: Gap
    toll: int
    old_tolls: tuple[int, ...]


@dataclass(frozen=True)
class PieceLost(Event):
    piece: str
    space: int

    def apply(self, position: Position) -> Position:
        return position.with_player(position.player(self.player).with_piece_moved(self.piece, self.space, GONE))


@dataclass(frozen=True)
class Passed(Event):
    """The player could not move, and showed this hand."""

    hand: Cards


@dataclass(frozen=True)
class TurnEnded(Event):
    next_player: str

    def apply(self, position: Position) -> Position:
        return position.replace(turn=self.next_player, bought=False)


@dataclass(frozen=True)
class GameEnded(Event):
    """The player's third figure came home, or (`stalled`) nobody could move or draw after their pass."""

    stalled: bool = False


@dataclass(frozen=True)
class Evacuated(Event):
    """In the settlement, a figure went to the mainland without cards."""

    figure: str
    origin: Place

    def apply(self, position: Position) -> Position:
        return position.with_player(position.player(self.player).with_figure(self.figure, MAINLAND))


@dataclass(frozen=True)
class Indebted(Event):
    points: int

    def apply(self, position: Position) -> Position:
        player = position.player(self.player)
        return position.with_player(player.replace(debt=player.debt + self.points))


@dataclass(frozen=True)
class Settled(Event):
    def apply(self, position: Position) -> Position:
        return position.replace(turn=OVER, bought=False)
