"""What `position.with_stack` and its like do: take things as people type them, and give a checked position."""

from collections.abc import Iterable
from dataclasses import dataclass

from kit.games import edits
from kit.notation.lines import NotationError, check_size, on_line
from kit.notation.position_reader import read_berths, read_collected, read_pile, read_place
from kit.notation.spelling import plain
from kit.notation.vocabulary import NONE, WATER, read_space, read_stack, tile_words
from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.pieces import FIGURES, Tile
from kit.rules.position import GONE, IN_HAND, Berth, Position
from kit.rules.settings import Rules
from kit.words.arguments import one_of
from kit.words.grammar import quoted
from kit.words.messages import say


@dataclass(frozen=True)
class Changes:
    """The methods are documented on Position."""

    position: Position

    def with_stack(self, space: object, stack: object) -> Position:
        number = read_space(_typed(space), self.position.path)
        try:
            found = tile_words(_typed(stack, "/")) or [WATER]
            if len(found) > 1:
                raise NotationError(
                    say("A space holds one stack. Join its tiles with '/', top first, as in 'ring4/flag2'.")
                )
            tiles = read_stack(found[0])
        except NotationError as error:
            raise NotationError(error.reason, space=number) from None
        return edits.checked(edits.with_stack(self.position, number, tiles))

    def with_piece(self, player: str, piece: str, place: object, origin: object) -> Position:
        position = self.position
        with on_line(None):
            colour, piece = (
                self._colour(player),
                one_of(piece, "a piece", (*PUBLISHED_OPTIONS, *(each.name for each in position.rules.pieces))),
            )
            places = self._berths(place, piece)
            if len(places) > 1:
                if origin is not None:
                    raise NotationError(say("Give a list of places, or one place and its origin, not both."))
                position = edits.with_berths(position, colour, piece, places)
            else:
                origins = [None] if origin is None else self._berths(origin, piece)
                if len(origins) > 1:
                    raise NotationError(say("The origin is one place: where the piece that moves is now."))
                position = edits.with_piece(position, colour, piece, places[0], origins[0])
        return edits.checked(position)

    def _berths(self, places: object, piece: str) -> list[Berth]:
        text = _typed(places)
        if places is None:
            return [IN_HAND]
        if text == NONE:
            raise NotationError(
                say("'none' could mean two things here. Write '{in_hand}' or '{gone}'.", in_hand=IN_HAND, gone=GONE)
            )
        return read_berths(text, self.position.path, piece) or [IN_HAND]

    def with_figure(self, player: str, figure: str, place: object) -> Position:
        with on_line(None):
            colour, figure = self._colour(player), one_of(_typed(figure), "a figure", FIGURES)
            moved = edits.with_figure(self.position, colour, figure, read_place(_typed(place), self.position.path))
        return edits.checked(moved)

    def with_cards(self, player: str, cards: object) -> Position:
        return edits.checked(edits.with_cards(self.position, self._colour(player), read_pile(_typed(cards))))

    def with_tiles(self, player: str, tiles: object) -> Position:
        collected = read_collected(_typed(tiles), self.position.rules)
        return edits.checked(edits.with_tiles(self.position, self._colour(player), collected))

    def with_rules(self, rules: Rules) -> Position:
        if not isinstance(rules, Rules):
            raise TypeError(f"Expected a kit.Rules, as in position.rules.replace(tolls=max), not {quoted(rules)}.")
        return edits.checked(edits.with_rules(self.position, rules))

    def _colour(self, player: str) -> str:
        with on_line(None):
            return self.position.player(_typed(player)).colour


def _typed(value: object, separator: str = ", ") -> str:
    """The kit's own values print as their notation, so everything can be read as if it had been typed."""
    things = value if isinstance(value, Iterable) and not isinstance(value, str | Tile) else [value]
    text = separator.join(map(str, things))
    check_size(text)
    return plain(text)
