"""Reading a position, and refusing one that cannot be."""

import re
from collections import Counter
from functools import partial

from kit.notation.entries import Entries
from kit.notation.keys import LEDGER_KEYS, PLAYER_KEYS
from kit.notation.lines import MAX_SPACES, MAX_TILES, MAX_WINGS, Line, NotationError, on_line
from kit.notation.rules_text import read_rules
from kit.notation.shown import shown_words
from kit.notation.spelling import plain
from kit.notation.vocabulary import (
    NONE,
    is_number,
    names,
    read_cards,
    read_number,
    read_space,
    read_spaces,
    read_stack,
    read_tile,
    tile_words,
    with_gaps_joined,
    words,
)
from kit.rules.dealing import colours_of, new_player
from kit.rules.gap_pieces import PUBLISHED_OPTIONS, SHIPS_NOT_LISTED
from kit.rules.names import colour_name, item_name, n_pieces, piece_name, tile_label
from kit.rules.path import ATLANTIS, MAINLAND, Path, Place, Stack
from kit.rules.pieces import ALL_CARDS, CARDS_PER_ITEM, COLOURS, FIGURES, UNKNOWN_CARD, Cards, Tile
from kit.rules.piles import missing
from kit.rules.position import GONE, IN_HAND, OVER, Berth, Ledger, Player, Position
from kit.rules.real_table import as_followed
from kit.rules.settings import Rules
from kit.rules.settlement import settlement
from kit.words.arguments import one_of
from kit.words.messages import say
from kit.words.typed import spoken_word

REAL = "real"
_FILLERS = ("on", "at", "in", "the", "space", "gap")
_AFTER_FIGURE = re.compile(r"[:=]|(?<=\b[abc]) ?-|(?<=\b[abc])(?=\d)")


def read_position(entries: Entries) -> Position:
    for key, example in (("players", "blue, red"), ("path", "flag3 ~ olive4")):
        if key not in entries:
            raise NotationError(
                say(
                    "A position needs a '{key}' line, such as '{key}: {example}'.",
                    key=key,
                    example=shown_words(example),
                )
            )
    colours = entries.read("players", lambda text: colours_of(names(text)), COLOURS)
    _refuse_strangers(entries, colours)
    rules = read_rules(entries)
    path = _read_path(entries, rules)
    seats = tuple(_read_player(entries, colour, path, rules) for colour in colours)
    _refuse_shared_tiles(entries, seats)
    turn = entries.read("turn", lambda text: one_of(text, "a player in this game", (*colours, OVER)), colours[0])
    bought = entries.read("bought", lambda text: one_of(text, "an answer", ("yes", "no")), "no") == "yes"
    position = Position(path, seats, turn, (), (), bought and turn != OVER, rules, entries.as_typed("title"))
    position = _with_piles(entries, position.replace(ledger=_read_ledger(entries, rules)))
    if last_player := awaits_settlement(position):
        for event in tuple(settlement(position, last_player)):
            position = event.apply(position)
    return position


def awaits_settlement(position: Position) -> str | None:
    """If the game has ended and is not settled yet, the player who ended it (or else the first)."""
    home = [seat.colour for seat in position.seats if seat.figures_home == len(FIGURES)]
    is_due = len(home) < len(position.seats) if position.is_over else home
    return (*home, *position.players)[0] if is_due else None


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


def _check_wings(tiles: tuple[Tile, ...], rules: Rules) -> None:
    for tile in tiles:
        if tile.is_wing and not rules.icarus:
            raise NotationError(
                say("{tile} is a wing, and Icarus is not in play. Add icarus to 'expansions'.", tile=tile_label(tile))
            )


def _read_path(entries: Entries, rules: Rules) -> Path:
    stacks: list[Stack] = []
    lines = entries.lines("path")
    for above, line in zip([None, *lines], lines, strict=False):
        with on_line(line.number):
            _check_numbering(line, above, len(stacks) + 1)
            found = tile_words(plain(line.text).rstrip("."))
            if len(stacks) + len(found) > MAX_SPACES:
                raise NotationError(say("A path may have at most {most:,} spaces.", most=MAX_SPACES))
            for word in found:
                try:
                    stack = read_stack(word)
                    _check_wings(stack, rules)
                except NotationError as error:
                    space = len(stacks) + 1
                    raise NotationError(
                        say("Space {space}: {reason}", space=space, reason=error.reason), space=space
                    ) from None
                stacks.append(stack)
    if not stacks:
        with entries.at("path"):
            raise NotationError(say("The path is empty. List its spaces from Atlantis on, as in 'flag3 ~ olive4'."))
    return Path(tuple(stacks))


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
        tiles=entries.read(f"{colour} tiles", lambda text: read_collected(text, rules), ()),
        debt=entries.read(f"{colour} debt", lambda text: read_number(text, "A debt"), 0),
    )


def _read_figures(text: str, path: Path) -> tuple[Place, ...]:
    found = [word for word in words(_AFTER_FIGURE.sub(" ", text)) if word not in _FILLERS]
    named = dict(zip((word.upper() for word in found[::2]), found[1::2], strict=False))
    if named and 2 * len(named) == len(found) and named.keys() <= set(FIGURES):
        found = [named.get(figure, ATLANTIS) for figure in FIGURES]
    if len(found) != len(FIGURES):
        raise NotationError(
            say("Give three places, for figures A, B and C, not {given}: '4, atlantis, mainland'.", given=len(found))
        )
    places = tuple(read_place(word, path) for word in found)
    for figure, place in zip(FIGURES, places, strict=True):
        if isinstance(place, int) and not path.top(place):
            raise NotationError(
                say("Figure {figure} cannot stand on space {space}, which is water.", figure=figure, space=place),
                space=place,
            )
    return places


def read_place(text: str, path: Path) -> Place:
    word = " ".join(word for word in text.split() if word not in _FILLERS)
    return (
        read_space(word, path) if is_number(word) else one_of(word, "a space number or a place", (ATLANTIS, MAINLAND))
    )


def _refuse_shared_tiles(entries: Entries, seats: tuple[Player, ...]) -> None:
    standing: dict[Place, tuple[str, str]] = {}
    for seat in seats:
        for figure, place in zip(FIGURES, seat.figures, strict=True):
            if not isinstance(place, int):
                continue
            if place in standing:
                both = [standing[place], (seat.colour, figure)]
                first, second = (say("{player}'s {figure}", player=colour_name(c), figure=f) for c, f in both)
                with entries.at(f"{seat.colour} figures"):
                    raise NotationError(
                        say(
                            "{first} and {second} cannot both stand on space {space}.",
                            first=first,
                            second=second,
                            space=place,
                        ),
                        space=place,
                    )
            standing[place] = seat.colour, figure


def read_collected(text: str, rules: Rules) -> tuple[Tile, ...]:
    found = tile_words(text)
    wings = sum("+" in word for word in found)
    if len(found) - wings > MAX_TILES or wings > MAX_WINGS:
        raise NotationError(
            say("A player may hold at most {tiles} tiles and {wings} wings.", tiles=MAX_TILES, wings=MAX_WINGS)
        )
    return _read_tiles(text, rules)


def _read_tiles(text: str, rules: Rules) -> tuple[Tile, ...]:
    tiles = tuple(sorted(map(read_tile, tile_words(text))))
    _check_wings(tiles, rules)
    return tiles


def read_berths(text: str, path: Path, piece: str) -> list[Berth]:
    """Water spaces, IN_HAND and GONE."""
    berths: list[Berth] = []
    for word in words(with_gaps_joined(text)):
        if word[0].isdigit():
            spaces = read_spaces(word, "A space")
            for space in spaces:
                if tile := path.top(read_space(str(space), path)):
                    raise NotationError(
                        say(
                            "A {piece} lies on water, but space {space} holds {tile}.",
                            piece=piece_name(piece),
                            space=space,
                            tile=tile_label(tile),
                        ),
                        space=space,
                    )
            berths.append(spaces[0])
        elif word not in _FILLERS:
            berths.append(IN_HAND if word == "hand" else one_of(word, "a water space", (GONE, IN_HAND)))
    return berths


def _with_pieces(player: Player, piece: str, text: str, path: Path, rules: Rules) -> Player:
    """Those that are not listed are in hand. One on water at an end of the path is gone."""
    most = rules.piece(piece).each if piece in rules.piece_names else 0
    berths = read_berths(text, path, piece) or [IN_HAND] * most
    if len(berths) > most and berths != [GONE]:
        space = next((berth for berth in reversed(berths) if isinstance(berth, int)), None)
        if piece not in rules.piece_names:
            raise NotationError(say(SHIPS_NOT_LISTED), space=space)
        raise NotationError(
            say(
                "{player} has {pieces}, and these rules give each player {most}. Take one away, or change '{key}'.",
                player=colour_name(player.colour),
                pieces=n_pieces(len(berths), piece),
                most=most,
                key=f"{piece}s each" if piece in PUBLISHED_OPTIONS else f"{piece} each",
            ),
            space=space,
        )
    in_hand = [IN_HAND] * (rules.pieces_for(player.colour, piece) - len(berths))
    if berths == [GONE] and in_hand:
        raise NotationError(
            say(
                "With two each, write '{gone}, {in_hand}' for one, or '{gone}, {gone}' for both.",
                gone=GONE,
                in_hand=IN_HAND,
            )
        )
    berths = [GONE if isinstance(berth, int) and not path.gap_at(berth) else berth for berth in berths]
    return player.with_berths(piece, [*berths, *in_hand])


def read_pile(text: str) -> Cards:
    if count := re.fullmatch(r"(\d+)(?: cards?)?", text):
        text = f"{count[1]} {UNKNOWN_CARD}"
    return tuple(sorted(read_cards(text, unknown_allowed=True)))


def _read_ledger(entries: Entries, rules: Rules) -> Ledger | None:
    if not entries.read("table", lambda text: one_of(text, "a kind of table", (REAL, NONE)) == REAL, False):
        for key in LEDGER_KEYS:
            if key in entries:
                with entries.at(key):
                    raise NotationError(
                        say("Only a game that follows a real table keeps '{key}'. Add 'table: real'.", key=key)
                    )
        return None
    spent, far = (entries.read(key, partial(_read_tiles, rules=rules), ()) for key in LEDGER_KEYS[1:])
    return Ledger(entries.read("spent cards", read_pile, ()), spent, far)


def _with_piles(entries: Entries, position: Position) -> Position:
    """With the deck and the discards."""
    deck, discards = entries.read("deck", read_pile, ()), entries.read("discards", read_pile, ())
    piles = {f"{seat.colour} cards": seat.cards for seat in position.seats}
    counts: Counter[str] = Counter()
    for key, pile in (piles | {"discards": discards, "spent cards": position.spent_cards, "deck": deck}).items():
        counts.update(pile)
        with entries.at(key):
            for card, count in counts.items():
                if card != UNKNOWN_CARD and count > CARDS_PER_ITEM:
                    raise NotationError(
                        say(
                            "That makes {count} {item} cards, and the box has {most}.",
                            count=count,
                            item=item_name(card),
                            most=CARDS_PER_ITEM,
                        )
                    )
            if counts.total() > len(ALL_CARDS):
                raise NotationError(
                    say("That makes {count} cards, and the box has {most}.", count=counts.total(), most=len(ALL_CARDS))
                )
    position = position.replace(discards=discards)
    position = position.replace(deck=deck if "deck" in entries else usual_deck(position))
    return as_followed(position) if position.is_followed and deck else position


def usual_deck(position: Position) -> Cards:
    """The rest of the cards. At a real table, or while any other card is unknown, the deck is unknown too."""
    elsewhere = [*position.discards, *position.spent_cards, *(card for seat in position.seats for card in seat.cards)]
    if position.is_followed or UNKNOWN_CARD in elsewhere:
        return (UNKNOWN_CARD,) * (len(ALL_CARDS) - len(elsewhere))
    return missing(elsewhere, ALL_CARDS)
