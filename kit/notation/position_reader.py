"""Reading a position, and refusing one that cannot be."""

import re
from collections import Counter

from kit.notation.entries import Entries
from kit.notation.keys import PLAYER_KEYS, RULE_KEYS
from kit.notation.lines import MAX_SPACES, MAX_TILES, MAX_WINGS, Line, NotationError, on_line
from kit.notation.spelling import plain
from kit.notation.vocabulary import (
    NONE,
    is_number,
    read_cards,
    read_number,
    read_spaces,
    read_stack,
    read_tile,
    tile_words,
    with_gaps_joined,
    words,
)
from kit.rules.dealing import colours_of, new_player
from kit.rules.path import ATLANTIS, MAINLAND, Path, Place, Stack
from kit.rules.pieces import ALL_CARDS, BRIDGE, CARDS_PER_ITEM, COLOURS, FIGURES, SHIP, UNKNOWN_CARD, Cards, Tile
from kit.rules.piles import missing
from kit.rules.position import GONE, IN_HAND, OVER, Berth, Player, Position
from kit.rules.settings import HOUSE_RULES, Rules
from kit.rules.settlement import settlement
from kit.words.arguments import one_of

_FILLERS = ("on", "at", "in", "the", "space", "gap")
_AFTER_FIGURE = re.compile(r"[:=]|(?<=\b[abc]) ?-|(?<=\b[abc])(?=\d)")


def read_position(entries: Entries) -> Position:
    for key, example in (("players", "blue, red"), ("path", "flag3 ~ olive4")):
        if key not in entries:
            raise NotationError(f"A position needs a '{key}' line, such as '{key}: {example}'.")
    colours = entries.read("players", lambda text: colours_of(_names(text)), COLOURS)
    _refuse_strangers(entries, colours)
    rules = _read_rules(entries)
    path = _read_path(entries, rules)
    seats = tuple(_read_player(entries, colour, path, rules) for colour in colours)
    _refuse_shared_tiles(entries, seats)
    turn = entries.read("turn", lambda text: one_of(text, "a player in this game", (*colours, OVER)), colours[0])
    bought = entries.read("bought", lambda text: one_of(text, "an answer", ("yes", "no")), "no") == "yes"
    deck, discards = _read_piles(entries, seats)
    position = Position(path, seats, turn, deck, discards, bought and turn != OVER, rules, entries.as_typed("title"))
    if last_player := awaits_settlement(position):
        for event in tuple(settlement(position, last_player)):
            position = event.apply(position)
    return position


def awaits_settlement(position: Position) -> str | None:
    """If the game has ended and is not settled yet, the player who ended it (or else the first)."""
    home = [seat.colour for seat in position.seats if seat.figures_home == len(FIGURES)]
    is_due = len(home) < len(position.seats) if position.is_over else home
    return (*home, *position.players)[0] if is_due else None


def _names(text: str) -> list[str]:
    return words(re.sub(r"[+/]|\bvs\b\.?", ",", text))


def _refuse_strangers(entries: Entries, colours: tuple[str, ...]) -> None:
    for colour in COLOURS:
        for key in (f"{colour} {name}" for name in PLAYER_KEYS):
            if colour not in colours and key in entries:
                with entries.at(key):
                    raise NotationError(f"{colour.capitalize()} is not playing. Add {colour} to 'players'.")


def _read_rules(entries: Entries) -> Rules:
    rules = Rules()
    for key in RULE_KEYS:
        if key in entries:
            with entries.at(key):
                rules = rules.replace(**{key.replace(" ", "_"): _setting(key, entries.read(key, str, ""))})
    return rules


def _setting(key: str, text: str) -> object:
    if key in ("layout", "hands", "draws"):
        return [read_number(word, f"Each of '{key}'") for word in words(text)]
    if key in ("pass draw", "fare divisor"):
        return read_number(text, f"'{key}'")
    if key == "house rules":
        for name in HOUSE_RULES:
            text = text.replace(name.replace("-", " "), name)
    return _names(text)


def _check_wings(tiles: tuple[Tile, ...], rules: Rules) -> None:
    for tile in tiles:
        if tile.is_wing and not rules.icarus:
            raise NotationError(f"{tile} is a wing, and Icarus is not in play. Add icarus to 'expansions'.")


def _read_path(entries: Entries, rules: Rules) -> Path:
    stacks: list[Stack] = []
    lines = entries.lines("path")
    for above, line in zip([None, *lines], lines, strict=False):
        with on_line(line.number):
            _check_numbering(line, above, len(stacks) + 1)
            found = tile_words(plain(line.text).rstrip("."))
            if len(stacks) + len(found) > MAX_SPACES:
                raise NotationError(f"A path may have at most {MAX_SPACES:,} spaces.")
            for word in found:
                try:
                    stack = read_stack(word)
                    _check_wings(stack, rules)
                except NotationError as error:
                    space = len(stacks) + 1
                    raise NotationError(f"Space {space}: {error.reason}", space=space) from None
                stacks.append(stack)
    if not stacks:
        with entries.at("path"):
            raise NotationError("The path is empty. List its spaces from Atlantis on, as in 'flag3 ~ olive4'.")
    return Path(tuple(stacks))


def _check_numbering(line: Line, above: Line | None, space: int) -> None:
    """A list's numbers count either the spaces or the lines. If they do neither, a space has been left out."""
    number, before = (re.sub(r"\D", "", plain(each.marker)) if each else "" for each in (line, above))
    if number and before and int(number) not in (space, int(before), int(before) + 1):
        raise NotationError(f"This is numbered {number}, but is space {space}. List every space, with '~' for water.")


def _read_player(entries: Entries, colour: str, path: Path, rules: Rules) -> Player:
    player = new_player(colour, rules)
    return player.replace(
        name=entries.as_typed(f"{colour} name"),
        figures=entries.read(f"{colour} figures", lambda text: _read_figures(text, path), player.figures),
        cards=entries.read(f"{colour} cards", _read_pile, ()),
        tiles=entries.read(f"{colour} tiles", lambda text: _read_collected(text, rules), ()),
        bridge=entries.read(f"{colour} bridge", lambda text: _read_berth(text, BRIDGE, path, rules), player.bridge),
        ship=entries.read(f"{colour} ship", lambda text: _read_berth(text, SHIP, path, rules), player.ship),
        debt=entries.read(f"{colour} debt", lambda text: read_number(text, "A debt"), 0),
    )


def _read_space(word: str, path: Path) -> int:
    space = read_number(word, "A space")
    if not 1 <= space <= len(path):
        raise NotationError(f"There is no space {space}: the path has spaces 1 to {len(path)}.")
    return space


def _read_figures(text: str, path: Path) -> tuple[Place, ...]:
    found = [word for word in words(_AFTER_FIGURE.sub(" ", text)) if word not in _FILLERS]
    named = dict(zip((word.upper() for word in found[::2]), found[1::2], strict=False))
    if named and 2 * len(named) == len(found) and named.keys() <= set(FIGURES):
        found = [named.get(figure, ATLANTIS) for figure in FIGURES]
    if len(found) != len(FIGURES):
        raise NotationError(f"Give three places, for figures A, B and C, not {len(found)}: '4, atlantis, mainland'.")
    places: list[Place] = []
    for figure, word in zip(FIGURES, found, strict=True):
        if not is_number(word):
            places.append(one_of(word, "a space number or a place", (ATLANTIS, MAINLAND)))
            continue
        space = _read_space(word, path)
        if not path.top(space):
            raise NotationError(f"Figure {figure} cannot stand on space {space}, which is water.", space=space)
        places.append(space)
    return tuple(places)


def _refuse_shared_tiles(entries: Entries, seats: tuple[Player, ...]) -> None:
    standing: dict[Place, str] = {}
    for seat in seats:
        for figure, place in zip(FIGURES, seat.figures, strict=True):
            name = f"{seat.colour.capitalize()}'s {figure}"
            if isinstance(place, int) and standing.setdefault(place, name) != name:
                with entries.at(f"{seat.colour} figures"):
                    raise NotationError(
                        f"{standing[place]} and {name} cannot both stand on space {place}.", space=place
                    )


def _read_collected(text: str, rules: Rules) -> tuple[Tile, ...]:
    found = tile_words(text)
    wings = sum("+" in word for word in found)
    if len(found) - wings > MAX_TILES or wings > MAX_WINGS:
        raise NotationError(f"A player may hold at most {MAX_TILES} tiles and {MAX_WINGS} wings.")
    tiles = tuple(sorted(map(read_tile, found)))
    _check_wings(tiles, rules)
    return tiles


def _read_berth(text: str, piece: str, path: Path, rules: Rules) -> Berth:
    in_play = piece == BRIDGE or rules.ships
    if text in (NONE, ""):
        return IN_HAND if in_play else GONE
    if text != GONE and not in_play:
        raise NotationError("There is a ship, but Ships is not in play. Add ships to 'expansions'.")
    word = " ".join(word for word in with_gaps_joined(text).split() if word not in _FILLERS)
    if not word[:1].isdigit():
        return IN_HAND if word == "hand" else one_of(text, f"a water space for the {piece}", (GONE, IN_HAND))
    spaces = read_spaces(word, "A space")
    for space in spaces:
        if path.top(_read_space(str(space), path)):
            raise NotationError(f"A {piece} lies on water, but space {space} holds {path.top(space)}.", space=space)
    return spaces[0] if path.gap_at(spaces[0]) else GONE


def _read_pile(text: str) -> Cards:
    if count := re.fullmatch(r"(\d+)(?: cards?)?", text):
        text = f"{count[1]} {UNKNOWN_CARD}"
    return tuple(sorted(read_cards(text, unknown_allowed=True)))


def _read_piles(entries: Entries, seats: tuple[Player, ...]) -> tuple[Cards, Cards]:
    """The deck and the discards."""
    deck, discards = entries.read("deck", _read_pile, ()), entries.read("discards", _read_pile, ())
    piles = {f"{seat.colour} cards": seat.cards for seat in seats} | {"discards": discards, "deck": deck}
    counts: Counter[str] = Counter()
    for key, pile in piles.items():
        counts.update(pile)
        with entries.at(key):
            for card, count in counts.items():
                if card != UNKNOWN_CARD and count > CARDS_PER_ITEM:
                    raise NotationError(f"That makes {count} {card} cards, and the box has {CARDS_PER_ITEM}.")
            if counts.total() > len(ALL_CARDS):
                raise NotationError(f"That makes {counts.total()} cards, and the box has {len(ALL_CARDS)}.")
    return deck if "deck" in entries else usual_deck(seats, discards), discards


def usual_deck(seats: tuple[Player, ...], discards: Cards) -> Cards:
    """The rest of the cards. While any other card is unknown, so is the deck."""
    elsewhere = [*discards, *(card for seat in seats for card in seat.cards)]
    if UNKNOWN_CARD in elsewhere:
        return (UNKNOWN_CARD,) * (len(ALL_CARDS) - len(elsewhere))
    return missing(elsewhere, ALL_CARDS)
