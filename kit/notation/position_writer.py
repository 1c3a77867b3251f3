"""Writing a position. Whatever has its usual value is left out."""

import textwrap
from collections.abc import Iterator, Mapping

from kit.notation.keys import VERSION_2_KEYS, VERSION_3_KEYS
from kit.notation.position_reader import REAL
from kit.notation.rules_text import rule_entries
from kit.notation.vocabulary import write_cards, write_list, write_stack
from kit.rules.dealing import new_player, usual_deck
from kit.rules.position import Player, Position
from kit.rules.settings import Rules


def write_position(position: Position, seed: int = 0, bots: Mapping[str, str] | None = None, *, least: int = 1) -> str:
    """In the lowest version of the format that holds it, and at `least` in the one that its turns need."""
    entries = dict(_entries(position, seed, bots or {}))
    version = 3 if entries.keys() & VERSION_3_KEYS else 2 if entries.keys() & VERSION_2_KEYS else 1
    return "".join(f"{key}: {value}\n" for key, value in ({"atlantis": max(version, least)} | entries).items())


def _entries(position: Position, seed: int, bots: Mapping[str, str]) -> Iterator[tuple[str, object]]:
    if position.title:
        yield "title", position.title
    if position.is_followed:
        yield "table", REAL
    yield from rule_entries(position.rules)
    if seed:
        yield "seed", seed
    yield "players", write_list(position.players, ", ")
    yield "turn", position.turn
    if position.bought:
        yield "bought", "yes"
    yield "path", _wrapped(write_list(map(write_stack, position.path.stacks)))
    for seat in position.seats:
        for key, entry in _player_entries(seat, position.rules):
            yield f"{seat.colour} {key}", entry
        if seat.colour in bots:
            yield f"{seat.colour} bot", bots[seat.colour]
    if position.discards:
        yield "discards", write_cards(position.discards)
    if position.spent_cards:
        yield "spent cards", write_cards(position.spent_cards)
    if position.spent_tiles:
        yield "spent tiles", _wrapped(write_list(position.spent_tiles))
    if position.ledger and position.ledger.far_tiles:
        yield "far tiles", _wrapped(write_list(position.ledger.far_tiles))
    if position.deck != usual_deck(position):
        yield "deck", write_cards(position.deck)


def _wrapped(text: str) -> str:
    return "\n  ".join(textwrap.wrap(text, 100, break_long_words=False))


def _player_entries(player: Player, rules: Rules) -> Iterator[tuple[str, object]]:
    usual = new_player(player.colour, rules)
    if player.name:
        yield "name", player.name
    if player.figures != usual.figures:
        yield "figures", write_list(player.figures, ", ")
    if player.cards:
        yield "cards", write_cards(player.cards)
    if player.tiles:
        yield "tiles", write_list(player.tiles)
    for piece in rules.piece_names:
        if player.berths(piece) != usual.berths(piece):
            yield piece, write_list(player.berths(piece), ", ")
    if player.debt:
        yield "debt", player.debt
