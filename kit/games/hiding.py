"""Which hands a game hides, and its notes without them. `position_of(game)` gives its position without them."""

import re
from typing import Final

from kit.games.game import Game
from kit.games.node import Node
from kit.rules.pieces import COLOURS, ITEMS
from kit.rules.position import HasPosition, Position, position_of
from kit.words.messages import say

_NAMED_CARDS: Final = re.compile(
    rf", (?:draw|pay)(?: (?:(?:{'|'.join(ITEMS)})\S*?|\?|to \w+)(?=[ ,]|$))+", re.MULTILINE
)


def hidden_hands(source: object, hide_hands: bool | None = None) -> frozenset[str]:
    """The players whose cards must not be shown: the game's own choice, unless the user says all or none."""
    if hide_hands is None:
        game = getattr(source, "game", source)  # An explorer may be showing one hand to its owner.
        return game.tree.hidden if isinstance(game, Game) else frozenset()
    return frozenset(COLOURS if hide_hands else ())


def position_with_hand(source: Position | HasPosition, player: str | None = None) -> Position:
    """For an answer that shows this player's cards. By default that is the player to move."""
    position = position_of(source)
    if not (player is None and position.is_over) and (seat := position.player(player)).colour in hidden_hands(source):
        raise ValueError(
            say(
                "This would show {player}'s hand, which the game hides. To see it all the same, pass game.position.",
                player=seat.label,
            )
        )
    return position


def without_cards(text: str) -> str:
    """The turns in this text without their draws and payments."""
    return _NAMED_CARDS.sub("", text)


def known_note(node: Node, *, is_hiding: bool) -> str:
    """Version 0.2 wrote the turns that no longer fitted a followed game into a note, with every card."""
    return without_cards(node.note) if is_hiding and node.position.is_followed else node.note
