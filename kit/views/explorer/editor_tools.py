"""The editor's toolbox: one set of buttons for each part of the table. Their actions belong to the Edit tab."""

from collections import Counter
from dataclasses import dataclass
from typing import Final

from kit.games.examples import shown_prose
from kit.rules.gap_pieces import MOST_PIECES
from kit.rules.names import expansion_name, house_rule_name, piece_label
from kit.rules.path import place_name
from kit.rules.pieces import COLOURS, FIGURES, HIGHEST_VALUE, ITEMS, UNKNOWN_CARD, Tile
from kit.rules.position import GONE, IN_HAND, Berth, Player, Position
from kit.rules.settings import EXPANSIONS, HOUSE_RULES
from kit.telling.holdings import card_chip, figure_chip, piece_chip, tile_chip
from kit.telling.markup import Markup, html, joined
from kit.views.controls import (
    SPACER,
    box,
    button,
    field,
    group,
    named_colour,
    row,
    select,
)
from kit.words.grammar import capital
from kit.words.messages import mark, say

_MODES: Final = {
    "table": mark("1 Players"),
    "path": mark("2 Path"),
    "figures": mark("3 Figures and pieces"),
    "hands": mark("4 Hands"),
}
ADVICE: Final = {
    "table": mark("Players take their turns in the order that they were added."),
    "path": mark("Each tile goes on the marked space, and the mark moves on."),
    "figures": mark("Choose a place on the board for this figure or piece. After a figure, the next is offered."),
    "hands": mark("Choose a card or tile to add it, or one that is held to take it away."),
}
_VALUES: Final = range(1, HIGHEST_VALUE + 1)
_UNKNOWN_COUNTS: Final = range(11)


@dataclass
class Brush:
    """What the next click will do."""

    mode: str = "path"
    space: int = 1
    # "single", "stacked" (on an unknown tile) or "beneath" (the top tile stays).
    layer: str = "single"
    # The item that a digit key lays.
    item: str = ITEMS[0]
    colour: str = ""
    # A figure's letter or a piece's name.
    thing: str = FIGURES[0]
    # Of two pieces, where the chosen one is.
    origin: Berth | None = None

    def held_berth(self, seat: Player) -> Berth:
        """Where the chosen piece is now. Unless one was picked, it is one in hand, or else the first."""
        berths = seat.berths(self.thing)
        return next(berth for berth in (self.origin, IN_HAND, berths[0]) if berth is not None and berth in berths)


def toolbox(
    position: Position, seat: Player, brush: Brush, cursor: int, *, can_undo: bool, status: Markup, onward: Markup
) -> Markup:
    modes = [button(say(title), f"mode {mode}", pressed=mode == brush.mode) for mode, title in _MODES.items()]
    undo = button(say("Undo"), "undo_edit", key="Backspace", title="Backspace", enabled=can_undo)
    top = row(
        *modes,
        SPACER,
        undo,
        button(say("New table"), "new_table", title=say("Clear the board and the hands")),
        onward,
    )
    if brush.mode == "table":
        tools = _table_tools(position)
    elif brush.mode == "path":
        tools = _path_tools(position, brush, cursor) + _palette(position)
    elif brush.mode == "figures":
        tools = _figure_tools(position, seat, brush)
    else:
        tools = _hand_tools(position, seat) + _palette(position)
    return box("ak-tools", html('<div class="ak-status" role="status">{}</div>', status), top, box("ak-tool", tools))


def _keys(*buttons: Markup) -> Markup:
    return html("<span hidden>{}</span>", joined(buttons))


def _table_tools(position: Position) -> Markup:
    players, rules = position.players, position.rules
    seats = [button(named_colour(each), f"playing {each}", pressed=each in players) for each in COLOURS]
    turns = [button(named_colour(each), f"to_play {each}", pressed=each == position.turn) for each in players]
    switches = [
        button(expansion_name(name), f"table_rule {name}", pressed=name in rules.expansions) for name in EXPANSIONS
    ]
    if rules.icarus:
        switches += [
            button(house_rule_name(name), f"table_rule {name}", pressed=name in rules.house_rules)
            for name in HOUSE_RULES
        ]
    counts = [
        select(
            f"pieces_each {piece.name}",
            {str(n): say("{piece!c}: {n} each", piece=piece_label(piece.name), n=n) for n in range(MOST_PIECES + 1)},
            str(piece.each),
            say("{piece!c}: how many each player has", piece=piece_label(piece.name)),
        )
        for piece in rules.kinds
    ]
    spaces = field("spaces", len(position.path), say("Spaces on the path"), size=4)
    title = field("table_title", shown_prose(position.title), say("Title"), size=24)
    return (
        row(html("<label>{}</label>", say("Playing")), *seats, SPACER, group(say("Title")), title)
        + row(html("<label>{}</label>", say("To play")), *turns, SPACER, *counts)
        + row(html("<label>{}</label>", say("Rules")), *switches, SPACER, group(say("Spaces")), spaces)
    )


def _path_tools(position: Position, brush: Brush, cursor: int) -> Markup:
    return _keys(button("", "cursor 1", key="Home"), button("", f"cursor {len(position.path)}", key="End")) + row(
        button("‹", "nudge -1", key="ArrowLeft", title=say("The space before (←)"), repeat=True),
        html('<b class="ak-cursor">{}</b>', capital(place_name(cursor))),
        button("›", "nudge 1", key="ArrowRight", title=say("The next space (→)"), repeat=True),
        button(say("Insert a space"), "insert_space", key="Insert", title=say("Move this tile and the later ones on")),
        button(say("Remove this space"), "remove_space", key="Delete", title=say("Move the later tiles back")),
        SPACER,
        button(say("Water"), "water", key="w", title="W"),
        button(
            say("On a stack"),
            "layer stacked",
            key="/",
            pressed=brush.layer == "stacked",
            title=say("Over an unknown tile (/)"),
        ),
        button(
            say("Covered tile"),
            "layer beneath",
            pressed=brush.layer == "beneath",
            title=say("Set the tile under the top"),
        ),
        button(say("No covered tile"), "uncover", enabled=len(position.path.stack(cursor)) > 1),
    )


def palette(position: Position, action: str) -> Markup:
    """Every kind of tile in play."""
    groups = [[Tile(value, (item,)) for value in _VALUES] for item in ITEMS]
    if position.rules.icarus:
        groups.append(list(dict.fromkeys(position.rules.wings)))
    tiles = (group(*(button(tile_chip(tile), f"{action} {tile}") for tile in each)) for each in groups)
    return box("ak-palette", *tiles)


def _palette(position: Position) -> Markup:
    keys = [button("", f"item {item}", key=item[0]) for item in ITEMS]
    keys += [button("", f"value {value}", key=str(value)) for value in _VALUES]
    return palette(position, "tile") + _keys(*keys)


def _figure_tools(position: Position, chosen: Player, brush: Brush) -> Markup:
    groups = []
    for seat in position.seats:
        chips = {letter: figure_chip(seat.colour, letter) for letter in FIGURES}
        chips |= {piece: piece_chip(piece, seat.colour) for piece in _pieces(position, seat)}
        groups.append(
            group(
                *(
                    button(chip, f"hold {seat.colour} {thing}", pressed=(seat, thing) == (chosen, brush.thing))
                    for thing, chip in chips.items()
                )
            )
        )
    return box("ak-row ak-things", *groups) + (row() if brush.thing in FIGURES else _piece_tools(chosen, brush))


def _pieces(position: Position, seat: Player) -> list[str]:
    """The kinds that the rules give this player, or that they hold all the same."""
    rules = position.rules
    return [each for each in rules.piece_names if rules.pieces_for(seat.colour, each) or seat.berths(each) != (GONE,)]


def _piece_tools(seat: Player, brush: Brush) -> Markup:
    held, berths = brush.held_berth(seat), dict.fromkeys(seat.berths(brush.thing))
    names: dict[Berth, str] = {IN_HAND: say("The one in hand"), GONE: say("The one out of the game")}
    choices = [
        button(names.get(berth, say("The one at {space}", space=berth)), f"which {berth}", pressed=berth == held)
        for berth in berths
    ]
    elsewhere = [
        button(words, f"drop {berth}", pressed=held == berth)
        for berth, words in ((IN_HAND, say("Still in hand")), (GONE, say("Out of the game")))
    ]
    return row(*choices, group("→"), *elsewhere) if len(choices) > 1 else row(*elsewhere)


def _hand_tools(position: Position, chosen: Player) -> Markup:
    seats = [
        button(figure_chip(seat.colour), f"hold {seat.colour}", pressed=seat == chosen, title=seat.label)
        for seat in position.seats
    ]
    cards = Counter(chosen.cards)
    unknown = cards.pop(UNKNOWN_CARD, 0)
    counts = {str(count): say("{count} unknown", count=count) for count in sorted({*_UNKNOWN_COUNTS, unknown})}
    held = [button(card_chip(card), f"drop_card {card}") for card in cards.elements()]
    held += [button(tile_chip(tile), f"drop_tile {tile}") for tile in chosen.tiles]
    return box(
        "ak-row ak-hand",
        *seats,
        group(say("Add")),
        *(button(card_chip(item), f"add_card {item}") for item in ITEMS),
        select("unknown_cards", counts, str(unknown), say("Unknown cards")),
        html(
            '<span class="ak-name">{}</span><span class="ak-holding">{}</span>',
            say("{player} holds", player=chosen.label),
            joined(held),
        ),
    )
