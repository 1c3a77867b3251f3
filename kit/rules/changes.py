"""What `position.with_stack` and its like do: take things as people give them, and give a checked position."""

from collections.abc import Callable

from kit._display import read_text
from kit.rules import edits
from kit.rules.dealing import under_rules
from kit.rules.errors import NotationError
from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.invariants import checked
from kit.rules.pieces import FIGURES
from kit.rules.position import IN_HAND, Berth, Position
from kit.rules.settings import Rules
from kit.words.arguments import one_of
from kit.words.grammar import quoted
from kit.words.messages import say


def with_stack(position: Position, space: object, stack: object) -> Position:
    number = read_text("space", space, position.path)
    try:
        tiles = read_text("stack", stack, position.path)
    except NotationError as error:
        raise NotationError(error.reason, space=number) from None
    return checked(edits.with_stack(position, number, tiles))


def with_piece(position: Position, player: str, piece: str, place: object, origin: object) -> Position:
    known = (*PUBLISHED_OPTIONS, *(each.name for each in position.rules.pieces))
    colour, piece = _colour(position, player), _word(lambda: one_of(piece, "a piece", known))

    def berths(given: object) -> list[Berth]:
        return (given is not None and read_text("berths", given, position.path, piece)) or [IN_HAND]

    places = berths(place)
    if len(places) > 1:
        if origin is not None:
            raise NotationError(say("Give a list of places, or one place and its origin, not both."))
        return checked(edits.with_berths(position, colour, piece, places))
    origins = [None] if origin is None else berths(origin)
    if len(origins) > 1:
        raise NotationError(say("The origin is one place: where the piece that moves is now."))
    return checked(edits.with_piece(position, colour, piece, places[0], origins[0]))


def with_figure(position: Position, player: str, figure: str, place: object) -> Position:
    colour, figure = _colour(position, player), _word(lambda: one_of(figure, "a figure", FIGURES))
    return checked(edits.with_figure(position, colour, figure, read_text("place", place, position.path)))


def with_cards(position: Position, player: str, cards: object) -> Position:
    return checked(edits.with_cards(position, _colour(position, player), read_text("cards", cards, position.path)))


def with_tiles(position: Position, player: str, tiles: object) -> Position:
    return checked(edits.with_tiles(position, _colour(position, player), read_text("tiles", tiles, position.path)))


def with_rules(position: Position, rules: Rules) -> Position:
    if not isinstance(rules, Rules):
        raise TypeError(f"Expected a kit.Rules, as in position.rules.replace(tolls=max), not {quoted(rules)}.")
    return checked(under_rules(position, rules))


def _colour(position: Position, player: str) -> str:
    return _word(lambda: one_of(player, "a player in this game", position.players))


def _word(find: Callable[[], str]) -> str:
    try:
        return find()
    except ValueError as error:
        raise NotationError(str(error)) from None
