"""A turn that is yet to be played, as one would tell a player to play it."""

from collections.abc import Iterator
from itertools import groupby

from kit.rules.actions import Action, Advance, Buy, Put, Turn
from kit.rules.move_checks import gap_named
from kit.rules.names import gap_name, piece_name
from kit.rules.path import MAINLAND
from kit.rules.pieces import BANK
from kit.rules.position import Position
from kit.rules.ways import FLY, RIDE
from kit.telling.phrases import cards_name, the_tile, things, who
from kit.words.grammar import listed
from kit.words.messages import say_as


def turn_words(position: Position, turn: Turn) -> str:
    """'place the bridge at 27, then move B to 31 with an olive card'."""
    *earlier, last = turn
    words = _action(position, last)
    return (
        say_as("advice", "{first}, then {last}", first=turn_words(position, tuple(earlier)), last=words)
        if earlier
        else words
    )


def _action(position: Position, action: Action) -> str:
    if isinstance(action, Buy):
        return say_as("advice", "buy cards with {tile}", tile=the_tile(action.tile))
    if isinstance(action, Put):
        return say_as("advice", "place the {piece} at {space}", piece=piece_name(action.piece), space=action.space)
    if isinstance(action, Advance):
        return ", ".join([_move(position, action), *_details(position, action)])
    return say_as("advice", "pass")


def _move(position: Position, move: Advance) -> str:
    place = position.player().place_of(move.figure)
    for card in move.cards:
        place = position.path.next_showing(card, place)
    cards = listed(name for _, alike in groupby(move.cards) for name in cards_name(list(alike)))
    if place == MAINLAND:
        return say_as("advice", "move {figure} to the mainland with {cards}", figure=move.figure, cards=cards)
    return say_as("advice", "move {figure} to {space} with {cards}", figure=move.figure, space=place, cards=cards)


def _details(position: Position, move: Advance) -> Iterator[str]:
    for space, way in move.choices:
        gap = gap_name(gap_named(position, space))
        if way.kind == FLY:
            yield say_as("advice", "flying over {gap}", gap=gap)
        elif way.kind != RIDE:
            yield say_as("advice", "paying the bank for {gap}", gap=gap)
        elif way.owner:
            yield say_as("advice", "riding over {gap} with {player}", gap=gap, player=who(position, way.owner))
        else:
            yield say_as("advice", "riding over {gap}", gap=gap)
    for payee, tiles, cards in move.offers:
        if payee == BANK:
            yield say_as("advice", "paying with {things}", things=things(tiles, cards))
        else:
            yield say_as(
                "advice", "paying {player} with {things}", player=who(position, payee), things=things(tiles, cards)
            )
