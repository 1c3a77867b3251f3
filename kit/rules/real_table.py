"""What is known at a real table, where nothing is dealt and what nobody has seen stays unknown."""

from collections.abc import Iterable, Sequence
from itertools import chain

from kit.rules.actions import Advance
from kit.rules.citations import Rule
from kit.rules.errors import IllegalMove
from kit.rules.names import item_name, tile_label
from kit.rules.pieces import ALL_CARDS, CARDS_PER_ITEM, UNKNOWN_CARD, UNKNOWN_TILE, Cards, Tile, face_down
from kit.rules.piles import added, missing, parted_with
from kit.rules.position import Ledger, Position
from kit.words.messages import say


def as_followed(position: Position) -> Position:
    """The same table with a ledger, and with its deck face down."""
    ledger = position.ledger or Ledger()
    if UNKNOWN_CARD not in chain(_cards_on_table(position), ledger.spent_cards):
        # With every card in play known, so are those that have left the game.
        ledger = ledger._replace(spent_cards=missing(_cards_on_table(position), ALL_CARDS))
    return position.replace(ledger=ledger, deck=face_down(position.deck))


def _cards_on_table(position: Position) -> Iterable[str]:
    return chain(position.deck, position.discards, *(seat.cards for seat in position.seats))


def unseen_cards(position: Position) -> Cards:
    """The cards that an unknown one may be."""
    return missing(chain(_cards_on_table(position), position.spent_cards), ALL_CARDS)


def check_unseen(cards: Iterable[str], unseen: Cards, rule: Rule) -> None:
    """These were unknown until now, so they must be among the unseen."""
    for card in missing(unseen, cards):
        if card != UNKNOWN_CARD:
            raise IllegalMove(
                say(
                    "All {n} {item} cards are accounted for, so this cannot be one. Correct it, or the earlier "
                    "turn that was wrong.",
                    n=CARDS_PER_ITEM,
                    item=item_name(card),
                ),
                rule,
            )


def with_cards_shown(position: Position, cards: Sequence[str]) -> Position:
    """The position once the player to move has shown these cards: known ones if the hand has them, else unknown ones.

    Raises IllegalMove if the hand cannot hold them.
    """
    player = position.player()
    new = missing(player.cards, [card for card in cards if card != UNKNOWN_CARD])
    if len(new) > player.cards.count(UNKNOWN_CARD):
        card = new[player.cards.count(UNKNOWN_CARD)]
        reason = say(
            "{player} has no further {item} card, and no unknown card left that could be one."
            if card in player.cards or new.count(card) > 1
            else "{player} has no {item} card, and no unknown card left that could be one.",
            player=player.label,
            item=item_name(card),
        )
        raise IllegalMove(reason, Rule.MOVING)
    check_unseen(new, unseen_cards(position), Rule.MOVING)
    return position.with_player(player.replace(cards=added(player.cards[len(new) :], new)))


def with_hand_for(position: Position, move: Advance) -> Position:
    """The position in which to check a move: the hand holds what it names, and shows no card that it may not pay."""
    named = [*move.cards, *(card for offer in move.offers for card in offer.cards if card != UNKNOWN_CARD)]
    position = with_cards_shown(position, named)
    player = position.player()
    rest = parted_with(player.cards, named)
    return position.with_player(
        player.replace(cards=added(face_down(rest) if move.offers else as_paid(rest, rest), named))
    )


def as_paid(cards: Cards, hand: Cards) -> Cards:
    """The kit may choose how many cards a partly unknown hand pays, but not which."""
    return face_down(cards) if UNKNOWN_CARD in hand else cards


def revealed_at(position: Position, space: int | None, named: Tile | None) -> Tile | None:
    """The named tile, if taking the top tile of this space uncovers an unknown one. Any other naming must be true."""
    if named is None:
        return None
    if not position.is_followed:
        raise IllegalMove(
            say("'reveal' is for a game that follows a real table. Leave it out, or add 'table: real'."), Rule.TAKING
        )
    if space is None:
        raise IllegalMove(say("This move takes no tile, so it reveals none."), Rule.NOTHING_TO_TAKE)
    beneath = position.path.stack(space)[1:2]
    if not beneath:
        raise IllegalMove(
            say(
                "This move takes the last tile of space {space}, so it reveals none. If one did come up "
                "there, correct the start.",
                space=space,
            ),
            Rule.TAKING,
            space=space,
        )
    if beneath[0] not in (named, UNKNOWN_TILE):
        raise IllegalMove(
            say(
                "The tile uncovered on space {space} is {tile}, not {named}.",
                space=space,
                tile=tile_label(beneath[0]),
                named=tile_label(named),
            ),
            Rule.TAKING,
            space=space,
        )
    if named.is_wing and not position.rules.icarus:
        raise IllegalMove(
            say("{named} is a wing, and Icarus is not in play.", named=tile_label(named)), Rule.ICARUS, space=space
        )
    return named if beneath[0] == UNKNOWN_TILE else None


def space_to_reveal(position: Position) -> int | None:
    """After a move that named no tile: the space where an unknown one came up, if any did."""
    return next((space for space in position.path.land if position.path.top(space) == UNKNOWN_TILE), None)
