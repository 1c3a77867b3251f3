"""What may be shown of a game. Whatever leaves the kit for a screen, a picture or a link starts from here."""

from kit.games.game import Game
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.view import as_watched


def hidden_hands(source: object, hide_hands: bool | None = None) -> frozenset[str]:
    """The players whose cards must not be shown: the game's own choice, unless the user says all or none."""
    if hide_hands is None:
        return source.tree.hidden if isinstance(source, Game) else frozenset()
    return frozenset(position_of(source).players if hide_hands else ())  # type: ignore[arg-type]


def known_position(source: Position | HasPosition) -> Position:
    """The position without the hidden hands. While any is hidden, so are the deck and the covered tiles."""
    hidden = hidden_hands(source)
    return as_watched(position_of(source), hidden) if hidden else position_of(source)
