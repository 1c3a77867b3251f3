"""Reading a position. The rules say whether it can be."""

import re
import unicodedata
from functools import partial

from kit.notation.entries import Entries
from kit.notation.keys import LEDGER_KEYS, PLAYER_KEYS
from kit.notation.lines import Line, on_line
from kit.notation.rules_text import read_rules
from kit.notation.shown import quoted_words, shown_words
from kit.notation.spelling import plain
from kit.notation.values import FILLERS, read_berths, read_pile, read_place, read_tiles
from kit.notation.vocabulary import (
    NONE,
    names,
    read_number,
    read_stack,
    tile_words,
    words,
)
from kit.rules import edits
from kit.rules.dealing import colours_of, new_player, usual_deck
from kit.rules.errors import NotationError
from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.invariants import MAX_SPACES, TOO_MANY_SPACES, awaits_settlement, faults, without_stranded_pieces
from kit.rules.names import colour_name
from kit.rules.path import ATLANTIS, Path, Place, Stack
from kit.rules.pieces import COLOURS, FIGURES
from kit.rules.position import OVER, Ledger, Player, Position
from kit.rules.real_table import as_followed
from kit.rules.settings import Rules
from kit.rules.settlement import settlement
from kit.words.arguments import one_of
from kit.words.grammar import quoted
from kit.words.messages import say
from kit.words.typed import spoken_word

REAL = "real"
# A mark that stands alone, or an empty cell between two separators.
_BLANK = re.compile(r"""(?<![^\s,;|])(?:_+|\[ *\]|''|"")(?![^\s,;|])|([,;|\u3001\t]) *\1""")
_AFTER_FIGURE = re.compile(r"[:=]|(?<=\b[abc]) ?-|(?<=\b[abc])(?=\d)")


def read_position(entries: Entries) -> Position:
    for key, example in (("players", "blue, red"), ("path", "flag3 ~ olive4")):
        if key not in entries:
            raise NotationError(
                say(
                    "A position needs a '{key}' line, such as '{key}: {example}'.",
                    key=spoken_word(key),
                    example=shown_words(example),
                )
            )
    colours = entries.read("players", lambda text: colours_of(names(text)), COLOURS)
    _refuse_strangers(entries, colours)
    rules = read_rules(entries)
    path, lines_of_spaces = _read_path(entries)
    seats = tuple(_read_player(entries, colour, path, rules) for colour in colours)
    turn = entries.read("turn", lambda text: one_of(text, "a player in this game", (*colours, OVER)), colours[0])
    bought = entries.read("bought", lambda text: one_of(text, "an answer", ("yes", "no")), "no") == "yes"
    position = Position(path, seats, turn, (), (), bought and turn != OVER, rules, entries.as_typed("title"))
    position = _with_piles(entries, position.replace(ledger=_read_ledger(entries)))
    _refuse_faults(entries, position, lines_of_spaces)
    position = without_stranded_pieces(position)
    if position.is_followed and position.deck and "deck" in entries:
        position = as_followed(position)
    if last_player := awaits_settlement(position):
        for event in tuple(settlement(position, last_player)):
            position = event.apply(position)
    return position


def _refuse_faults(entries: Entries, position: Position, lines_of_spaces: list[int]) -> None:
    if fault := next(faults(position), None):
        line = lines_of_spaces[fault.space - 1] if fault.part == "path" and fault.space else None
        with entries.at(plain(fault.part)):
            raise NotationError(fault.reason, line, space=fault.space)


def _refuse_strangers(entries: Entries, colours: tuple[str, ...]) -> None:
    for colour in COLOURS:
        for key in (f"{colour} {name}" for name in (*PLAYER_KEYS, *map(plain, entries.pieces))):
            if colour not in colours and key in entries:
                with entries.at(key):
                    raise NotationError(
                        say(
                            "{player} is not playing. Add {word} to 'players'.",
                            player=colour_name(colour),
                            word=spoken_word(colour),
                        )
                    )


def _read_path(entries: Entries) -> tuple[Path, list[int]]:
    """The path, and the line of each space."""
    stacks: list[Stack] = []
    numbers: list[int] = []
    lines = entries.lines("path")
    for above, line in zip([None, *lines], lines, strict=False):
        with on_line(line.number, line.text):
            _check_numbering(line, above, len(stacks) + 1)
            _refuse_blanks(line.text)
            found = tile_words(plain(line.text).rstrip("."))
            if len(stacks) + len(found) > MAX_SPACES:
                raise NotationError(say(TOO_MANY_SPACES, most=MAX_SPACES))
            for word in found:
                try:
                    stack = read_stack(word)
                except NotationError as error:
                    space = len(stacks) + 1
                    raise NotationError(
                        say("Space {space}: {reason}", space=space, reason=error.reason), space=space
                    ) from None
                stacks.append(stack)
                numbers.append(line.number)
    if not stacks:
        with entries.at("path"):
            raise NotationError(say("The path is empty. List its spaces from Atlantis on, as in 'flag3 ~ olive4'."))
    return Path(tuple(stacks)), numbers


def _refuse_blanks(typed: str) -> None:
    """Elsewhere such marks mean nothing, but in a path each may stand for water."""
    text = unicodedata.normalize("NFKC", typed).partition("#")[0].strip(",;| \t")
    blank = _BLANK.search(text)
    if blank or NONE in words(plain(text)):
        raise NotationError(
            say(
                "{text} could be water, or only part two tiles. Write '~' for water, or leave it out.",
                text=quoted(blank[0]) if blank else quoted_words(NONE),
            )
        )


def _check_numbering(line: Line, above: Line | None, space: int) -> None:
    """A list's numbers count either the spaces or the lines. If they do neither, a space has been left out."""
    number, before = (re.sub(r"\D", "", plain(each.marker)) if each else "" for each in (line, above))
    if number and before and int(number) not in (space, int(before), int(before) + 1):
        raise NotationError(
            say(
                "This is numbered {number}, but is space {space}. List every space, with '~' for water.",
                number=number,
                space=space,
            )
        )


def _read_player(entries: Entries, colour: str, path: Path, rules: Rules) -> Player:
    player = new_player(colour, rules)
    for piece in (*PUBLISHED_OPTIONS, *entries.pieces):
        with_pieces = partial(_with_pieces, player, piece, path=path, rules=rules)
        player = entries.read(f"{colour} {plain(piece)}", with_pieces, player)
    return player.replace(
        name=entries.as_typed(f"{colour} name"),
        figures=entries.read(f"{colour} figures", lambda text: _read_figures(text, path), player.figures),
        cards=entries.read(f"{colour} cards", read_pile, ()),
        tiles=entries.read(f"{colour} tiles", read_tiles, ()),
        debt=entries.read(f"{colour} debt", lambda text: read_number(text, "A debt"), 0),
    )


def _read_figures(text: str, path: Path) -> tuple[Place, ...]:
    found = [word for word in words(_AFTER_FIGURE.sub(" ", text)) if word not in FILLERS]
    named = dict(zip((word.upper() for word in found[::2]), found[1::2], strict=False))
    if named and 2 * len(named) == len(found) and named.keys() <= set(FIGURES):
        found = [named.get(figure, ATLANTIS) for figure in FIGURES]
    if len(found) != len(FIGURES):
        raise NotationError(
            say("Give three places, for figures A, B and C, not {given}: '4, atlantis, mainland'.", given=len(found))
        )
    return tuple(read_place(word, path) for word in found)


def _with_pieces(player: Player, piece: str, text: str, path: Path, rules: Rules) -> Player:
    return edits.with_rest_in_hand(player, piece, read_berths(text, path, piece), rules)


def _read_ledger(entries: Entries) -> Ledger | None:
    if not entries.read("table", lambda text: one_of(text, "a kind of table", (REAL, NONE)) == REAL, False):
        for key in LEDGER_KEYS:
            if key in entries:
                with entries.at(key):
                    raise NotationError(
                        say("Only a game that follows a real table keeps '{key}'. Add 'table: real'.", key=key)
                    )
        return None
    spent, far = (entries.read(key, read_tiles, ()) for key in LEDGER_KEYS[1:])
    return Ledger(entries.read("spent cards", read_pile, ()), spent, far)


def _with_piles(entries: Entries, position: Position) -> Position:
    """With the deck and the discards."""
    position = position.replace(discards=entries.read("discards", read_pile, ()))
    return position.replace(deck=entries.read("deck", read_pile, ()) if "deck" in entries else usual_deck(position))
