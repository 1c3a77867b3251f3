"""A game with the hidden hands gone. The exports are handed only this, so they cannot show a hidden card."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from kit.games.game import Game
from kit.games.hiding import known_note
from kit.games.node import Node
from kit.rules import events as ev
from kit.rules.pieces import BANK, UNKNOWN_CARD
from kit.rules.position import Position
from kit.rules.turns import moments
from kit.rules.view import as_watched


class WatchedTurn(NamedTuple):
    """A line of play, or the start. `parent` and `children` are places in the list of all of them."""

    turn_number: int
    note: str
    moments: tuple[tuple[ev.Event, Position], ...]
    position: Position
    parent: int | None
    children: tuple[int, ...]


def watched_turns(game: Game, hidden: Collection[str]) -> list[WatchedTurn]:
    """The start, and every turn of every variation."""
    numbers = {node: number for number, node in enumerate(game.tree.root.walk())}
    return [
        WatchedTurn(
            node.turn_number,
            known_note(node, is_hiding=bool(hidden)),
            tuple(_moments(node, hidden)),
            as_watched(node.position, hidden),
            numbers[node.parent] if node.parent else None,
            tuple(numbers[child] for child in node.children),
        )
        for node in numbers
    ]


def _moments(node: Node, hidden: Collection[str]) -> Iterator[tuple[ev.Event, Position]]:
    """Of a hidden hand, only the cards played, or paid to the bank during the game, are left: they are in none now."""
    settling = False
    for event, position in moments(node.before, node.events):
        settling, watched = settling or isinstance(event, ev.GameEnded), as_watched(position, hidden)
        match event:
            case ev.Dealt():
                event = replace(event, position=watched)
            case ev.Passed() if event.player in hidden:
                event = replace(event, hand=(UNKNOWN_CARD,) * len(event.hand))
            case ev.Drew() if event.player in hidden:
                event = replace(event, cards=(UNKNOWN_CARD,) * len(event.cards))
            case ev.Paid() if event.player in hidden and (settling or event.payee != BANK):
                event = replace(event, cards=(UNKNOWN_CARD,) * len(event.cards))
        yield event, watched
