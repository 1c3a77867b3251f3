"""Dealing: a new game, or the unknown parts of one typed from a real table."""

from collections.abc import Iterable, Iterator
from itertools import chain, cycle, islice

from kit.rules.chance import Stream, random_below, shuffled
from kit.rules.path import Path
from kit.rules.pieces import (
    ALL_CARDS,
    COLOURS,
    ITEMS,
    SET_A,
    SET_B,
    UNKNOWN_CARD,
    UNKNOWN_TILE,
    Cards,
    Tile,
)
from kit.rules.piles import missing
from kit.rules.position import GONE, IN_HAND, Berth, Player, Position
from kit.rules.real_table import unseen_cards
from kit.rules.settings import Rules
from kit.words.arguments import one_of, whole_number
from kit.words.messages import say


def colours_of(players: int | Iterable[str]) -> tuple[str, ...]:
    """The players in turn order, from their number or their colours."""
    if not isinstance(players, Iterable):
        return COLOURS[: whole_number(players, "The number of players", 2, 4)]
    words = players.replace(",", " ").split() if isinstance(players, str) else players
    colours = tuple(one_of(word, "a player", COLOURS) for word in words)
    if len(set(colours)) < len(colours):
        raise ValueError(say("Each player may be named only once."))
    if len(colours) < 2:
        raise ValueError(say("A game needs 2 to 4 players."))
    return colours


def new_player(colour: str, rules: Rules) -> Player:
    player = Player(colour, wing_points=rules.wing_points)
    for piece in rules.piece_names:
        player = player.with_berths(piece, [IN_HAND] * rules.pieces_for(colour, piece))
    return player


def under_rules(position: Position, rules: Rules) -> Position:
    """The same table under other rules, which may give a player more pieces or fewer.

    New pieces come into the hand, and those in hand are the first to go. A placed piece stays, even if it is now
    one too many.
    """

    def refitted(seat: Player) -> Player:
        for piece in dict.fromkeys((*position.rules.piece_names, *rules.piece_names)):
            had, has = (each.pieces_for(seat.colour, piece) for each in (position.rules, rules))
            if had != has:
                placed: list[Berth] = [berth for berth in seat.berths(piece) if isinstance(berth, int)]
                gone = [GONE] * seat.berths(piece)[:had].count(GONE)
                seat = seat.with_berths(piece, [*placed, *gone, *[IN_HAND] * has][: max(has, len(placed))])
        return seat

    return position.replace(rules=rules, seats=tuple(map(refitted, position.seats)))


def deal(colours: tuple[str, ...], rules: Rules, seed: int) -> Position:
    """The starting position. One seed gives the same tiles and hands under every expansion, wings aside."""
    if len(rules.hands) < len(colours):
        raise ValueError(
            say(
                "The rules give {hands} starting hands, too few for {players} players.",
                hands=len(rules.hands),
                players=len(colours),
            )
        )
    cards = iter(shuffled(ALL_CARDS, seed, Stream.HANDS))
    seats = tuple(
        new_player(colour, rules).replace(cards=tuple(sorted(islice(cards, size))))
        for colour, size in zip(colours, rules.hands, strict=False)
    )
    return Position(_lay_path(rules, seed), seats, colours[0], tuple(sorted(cards)), rules=rules)


def _lay_path(rules: Rules, seed: int) -> Path:
    first_set = shuffled(SET_A, seed, Stream.SET_A)
    if rules.icarus:
        for n, (item, wing) in enumerate(zip(ITEMS, shuffled(rules.wings, seed, Stream.WINGS), strict=True)):
            candidates = [tile for tile in SET_A if tile.items == (item,)]
            replaced = candidates[random_below(len(candidates), seed, Stream.REPLACED_TILES, n)]
            first_set[first_set.index(replaced)] = wing
    near, far = iter(first_set), iter(shuffled(SET_B, seed, Stream.SET_B))
    middle = len(rules.layout) // 2
    return Path(
        tuple(tuple(islice(near if index < middle else far, height)) for index, height in enumerate(rules.layout))
    )


def deal_unknowns(position: Position, seed: int) -> Position:
    """The position with its unknown cards and covered tiles dealt from those not in sight."""
    spare_cards = iter(shuffled(unseen_cards(position), seed, Stream.UNKNOWN_CARDS))

    def filled(pile: Cards) -> Cards:
        return tuple(sorted(next(spare_cards) if card == UNKNOWN_CARD else card for card in pile))

    return position.replace(
        path=_deal_covered_tiles(position, seed),
        seats=tuple(seat.replace(cards=filled(seat.cards)) for seat in position.seats),
        discards=filled(position.discards),
        deck=filled(position.deck),
        ledger=None,
    )


def unseen_tiles(position: Position) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
    """What may lie covered in each half of the path: its own set, less what that half shows and the players hold.

    A followed game also knows what has left the game, and which half each tile came from.
    """
    stacks, middle = position.path.stacks, len(position.path) // 2
    collected = [tile for seat in position.seats for tile in seat.tiles]
    wings = position.rules.wings if position.rules.icarus else ()
    far_wings = [tile for stack in stacks[middle:] for tile in stack if tile.is_wing]
    if position.ledger is not None:
        # Each set has every tile once. One whose half is not known came from the near half, if that can have held it.
        near = missing(chain(*stacks[:middle], far_wings), SET_A + wings)
        others = missing(position.ledger.far_tiles, [*collected, *position.spent_tiles])
        far = missing(chain(*stacks[middle:], position.ledger.far_tiles, missing(near, others)), SET_B)
        near = missing(others, near)
        if wings:
            # A wing took the place of one tile of each item, so the last of an item cannot be there.
            shown = [tile.items for tile in near]
            near = tuple(tile for tile in near if tile.is_wing or shown.count(tile.items) > 1)
        return near, far
    return (
        missing(chain(*stacks[:middle], far_wings, collected), SET_A + wings),
        missing(chain(*stacks[middle:], collected), SET_B),
    )


def _deal_covered_tiles(position: Position, seed: int) -> Path:
    stacks, middle = position.path.stacks, len(position.path) // 2

    def spare(unseen: tuple[Tile, ...]) -> Iterator[Tile]:
        # A typed path need not match the box, so more tiles may be wanted than it has left.
        more = cycle(shuffled(SET_A + SET_B, seed, Stream.UNKNOWN_TILES))
        return chain(shuffled(unseen, seed, Stream.UNKNOWN_TILES), more)

    near, far = map(spare, unseen_tiles(position))
    return Path(
        tuple(
            tuple(next(near if index < middle else far) if tile == UNKNOWN_TILE else tile for tile in stack)
            for index, stack in enumerate(stacks)
        )
    )


def usual_deck(position: Position) -> Cards:
    """The rest of the cards. At a real table, or while any other card is unknown, the deck is unknown too."""
    elsewhere = [*position.discards, *position.spent_cards, *(card for seat in position.seats for card in seat.cards)]
    if position.is_followed or UNKNOWN_CARD in elsewhere:
        return (UNKNOWN_CARD,) * (len(ALL_CARDS) - len(elsewhere))
    return missing(elsewhere, ALL_CARDS)
