"""The Edit tab: set up a table by clicking, beside its text. Each follows the other."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Final, NamedTuple

from kit.games.following import is_before_first_turn, surplus_tiles, unlike_a_deal, why_not_followed
from kit.games.game import Game
from kit.games.game_text import parse
from kit.games.path_edits import with_space_inserted, with_space_removed
from kit.notation.lines import free_text, split_lines
from kit.notation.position_writer import write_position
from kit.notation.vocabulary import read_number, read_tile
from kit.rules import edits
from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.invariants import checked
from kit.rules.path import ATLANTIS, MAINLAND, Place, Stack, place_name
from kit.rules.pieces import ALL_CARDS, FIGURES, UNKNOWN_CARD, UNKNOWN_TILE, Tile
from kit.rules.piles import removed
from kit.rules.position import IN_HAND, Player, Position
from kit.rules.settings import EXPANSIONS
from kit.telling.board import board_svg
from kit.telling.markup import Markup, html
from kit.telling.overlay import Overlay, Spot, Tag
from kit.telling.phrases import the_tile
from kit.views.controls import NOTHING, box, button, paragraph, place_in, row
from kit.views.explorer.editor_tools import ADVICE, Brush, toolbox
from kit.views.explorer.session import Session
from kit.views.explorer.sitting import Sitting
from kit.views.explorer.tab import Tab
from kit.views.rooms import fitted
from kit.words.grammar import capital, sentences, shortened
from kit.words.messages import mark, say, say_as, say_n

_MOST_UNDONE: Final = 500
_TEXT_COLUMNS: Final = 36
_PATH_LINES: Final = re.compile(r"^path: .*(\n  .*)*", re.MULTILINE)


def _narrowed(path: re.Match[str]) -> str:
    """The path in lines that fit beside the board, so that a fault's line is short enough to find it in."""
    return textwrap.fill(" ".join(path[0].split()), _TEXT_COLUMNS, subsequent_indent="  ", break_long_words=False)


class _Before(NamedTuple):
    """How things were before an edit. `game` is the whole notation, if the edit corrected a followed game's start."""

    text: str
    cursor: int
    game: str


class EditorTab(Tab):
    """Every good edit goes straight into the game, so the last good position is the one that is kept."""

    name, title = "edit", mark("Edit", "a tab")

    def __init__(self, session: Session) -> None:
        self.brush = Brush()
        # The moment that the last edit led to. What was typed stays until something else changes it.
        self._made: object = None
        super().__init__(session)

    def reset(self) -> None:
        if self._made == self.session.moment:
            return
        # The text as typed, while it is newer than the last click.
        self.typed: str | None = None
        self.fault = ""
        self.fault_place: Place | None = None
        self.past: list[_Before] = []

    def update(self) -> None:
        """Another game, or other rules, may lack the piece that was being placed."""
        if self.brush.thing not in (*FIGURES, *self.session.node.position.rules.piece_names):
            self.brush.thing, self.brush.origin = FIGURES[0], None

    def opened(self) -> None:
        self.session.stand_still()

    @property
    def position(self) -> Position:
        return self.session.position

    @property
    def seat(self) -> Player:
        """The player whose things are being set."""
        return self.position.player(self.brush.colour if self.brush.colour in self.position.players else None)

    @property
    def cursor(self) -> int:
        return min(self.brush.space, len(self.position.path))

    @property
    def notation(self) -> str:
        if self.typed is not None:
            return self.typed
        return _PATH_LINES.sub(_narrowed, write_position(self.position, self.session.sitting.game.seed))

    def _apply(self, game: Game, *, afresh: bool = False) -> None:
        self.session.edit(game, afresh=afresh)
        self._made = self.session.moment

    @contextmanager
    def _judged(self, place: Place | None = None) -> Iterator[None]:
        """A refusal inside is shown, and marked on the board at the space that it names or else at `place`."""
        self.fault, self.fault_place = "", None
        try:
            yield
        except ValueError as error:
            space = getattr(error, "space", None)
            self.fault = str(error)
            self.fault_place = space if space and 1 <= space <= len(self.position.path) else place
            line = getattr(error, "line", None)
            if line and self.typed is not None:
                typed = shortened(split_lines(self.typed)[line - 1].strip(), 40)
                self.fault = sentences(self.fault, say("It reads: {line}", line=typed))

    def _edit(self, position: Position, *, afresh: bool = False) -> None:
        # A new table does not take the old game's seed, which would deal its hidden hands again.
        game = Game(position, seed=0 if afresh else self.session.sitting.game.seed)
        self._remember()
        self.typed = None
        self._apply(game, afresh=afresh)

    def _remember(self) -> None:
        game = self.session.sitting.text if self.session.corrects_start else ""
        self.past = [*self.past[-_MOST_UNDONE:], _Before(self.notation, self.cursor, game)]

    def _read(self, notation: str, before: _Before) -> None:
        self.typed = notation
        with self._judged():
            game = parse(notation)
            if before.game:
                # Half-typed text may lack a tile for a moment, and the turns must not be renumbered for that.
                self.session.go_back_to(before.game)
            self._apply(game)

    def on_text(self, notation: str) -> None:
        if self.typed is None or not self.past:
            self._remember()
        self._read(notation, self.past[-1])

    def on_undo_edit(self) -> None:
        before = self.past.pop()
        self.brush.space = before.cursor
        self._read(before.text, before)
        if not self.fault:
            self.typed = None

    def on_new_table(self) -> None:
        was_secret = bool(self.session.hidden)
        with self._judged():
            self._edit(checked(edits.empty_table(self.position)), afresh=True)
        if was_secret:
            self.past = []  # Undoing this would show the hands.
        self.brush = Brush(mode="table")

    def on_enter_table(self) -> None:
        self.on_new_table()
        self.session.open_tab(self.name)

    def on_follow(self) -> None:
        """From a game that has turns, it is the position on the board that is followed."""
        with self._judged():
            if fault := why_not_followed(self.position):
                raise fault
            if self.session.sitting.game.tree.size:
                self.session.open(Sitting(Game(self.position).tree, is_edited=True))
            self.session.follow()

    def on_mode(self, mode: str) -> None:
        self.brush.mode, self.brush.colour, self.brush.thing = mode, self.position.players[0], FIGURES[0]
        if self.typed is None:
            self.fault, self.fault_place = "", None

    def on_playing(self, colour: str) -> None:
        players = self.position.players
        with self._judged():
            chosen = removed(players, [colour]) if colour in players else (*players, colour)
            self._edit(checked(edits.with_players(self.position, chosen)))

    def on_to_play(self, colour: str) -> None:
        with self._judged():
            self._edit(checked(self.position.replace(turn=colour, bought=False)))

    def on_table_rule(self, name: str) -> None:
        rules, kind = self.position.rules, "expansions" if name in EXPANSIONS else "house_rules"
        with self._judged():
            self._edit(self.position.with_rules(rules.replace(**{kind: {*getattr(rules, kind)} ^ {name}})))

    def on_pieces_each(self, piece: str, count: str) -> None:
        rules, each = self.position.rules, int(count)
        own = [replace(kind, each=each) if kind.name == piece else kind for kind in rules.pieces]
        change = {PUBLISHED_OPTIONS[piece][0]: each} if piece in PUBLISHED_OPTIONS else {"pieces": own}
        with self._judged():
            self._edit(self.position.with_rules(rules.replace(**change)))

    def on_table_title(self, title: str) -> None:
        with self._judged():
            self._edit(checked(self.position.replace(title=free_text(title))))

    def on_spaces(self, number: str) -> None:
        with self._judged():
            spaces = read_number(number.strip(), say("The number of spaces"))
            self._edit(checked(edits.with_spaces(self.position, spaces)))

    def on_cursor(self, space: str) -> None:
        self.brush.space = int(space)

    def on_nudge(self, spaces: str) -> None:
        self.brush.space = max(1, self.cursor + int(spaces))

    def on_layer(self, layer: str) -> None:
        self.brush.layer = "single" if layer == self.brush.layer else layer

    def on_item(self, item: str) -> None:
        self.brush.item = item

    def on_value(self, value: str) -> None:
        self.on_tile(f"{self.brush.item}{value}")

    def on_tile(self, word: str) -> None:
        tile, brush, stack = read_tile(word), self.brush, self.position.path.stack(self.cursor)
        if brush.mode == "hands":
            self._set_tiles((*self.seat.tiles, tile))
        elif brush.layer == "beneath" and stack:
            self._lay((stack[0], tile, *stack[2:]))
        elif brush.layer == "stacked" and not stack[1:]:
            self._lay((tile, UNKNOWN_TILE))
        else:
            self._lay((tile, *stack[1:]))

    def on_uncover(self) -> None:
        self._lay(self.position.path.stack(self.cursor)[:1])

    def on_insert_space(self) -> None:
        with self._judged(self.cursor):
            self._edit(checked(with_space_inserted(self.position, self.cursor)))

    def on_remove_space(self) -> None:
        with self._judged(self.cursor):
            self._edit(checked(with_space_removed(self.position, self.cursor)))

    def on_water(self) -> None:
        self._lay(())

    def _lay(self, stack: Stack) -> None:
        space = self.cursor
        with self._judged(space):
            self._edit(self.position.with_stack(space, stack))
            self.brush.space = space + 1

    def on_hold(self, colour: str, thing: str = FIGURES[0]) -> None:
        self.brush.colour, self.brush.thing, self.brush.origin = colour, thing, None

    def on_which(self, *words: str) -> None:
        self.brush.origin = place_in(" ".join(words))

    def on_drop(self, *words: str) -> None:
        """Put the figure or piece there. The next figure, or a second piece in hand, is then chosen: a click each."""
        brush, colour, word = self.brush, self.seat.colour, " ".join(words)
        place = place_in(word)
        with self._judged(place if isinstance(place, int) else None):
            if brush.thing not in FIGURES:
                self._edit(self.position.with_piece(colour, brush.thing, place, origin=brush.held_berth(self.seat)))
                brush.origin = None if IN_HAND in self.seat.berths(brush.thing) else place
                return
            self._edit(self.position.with_figure(colour, brush.thing, place))
            if brush.thing == FIGURES[-1]:
                self.on_hold(self.position.opponents(colour)[0])
            else:
                self.on_hold(colour, FIGURES[FIGURES.index(brush.thing) + 1])

    def on_add_card(self, card: str) -> None:
        self._set_cards((*self.seat.cards, card))

    def on_drop_card(self, card: str) -> None:
        self._set_cards(removed(self.seat.cards, [card]))

    def on_unknown_cards(self, count: str) -> None:
        known = [card for card in self.seat.cards if card != UNKNOWN_CARD]
        self._set_cards((*known, *[UNKNOWN_CARD] * min(int(count), len(ALL_CARDS))))

    def on_drop_tile(self, word: str) -> None:
        self._set_tiles(removed(self.seat.tiles, [read_tile(word)]))

    def _set_cards(self, cards: tuple[str, ...]) -> None:
        with self._judged():
            self._edit(self.position.with_cards(self.seat.colour, cards))

    def _set_tiles(self, tiles: tuple[Tile, ...]) -> None:
        with self._judged():
            self._edit(self.position.with_tiles(self.seat.colour, tiles))

    def overlay(self) -> Overlay:
        brush, spaces = self.brush, range(1, len(self.position.path) + 1)
        tags = [Tag(self.fault_place, say_as("a tag on a fault", "here"), "bad")] if self.fault_place else []
        if brush.mode == "path":
            spots: dict[Place, Spot] = {
                each: Spot(f"cursor {each}", capital(place_name(each)), main=False) for each in spaces
            }
            cursor = [] if self.fault_place == self.cursor else [Tag(self.cursor, str(self.cursor), "chosen")]
            return Overlay(tags=[*cursor, *tags], place_spots=spots)
        if brush.mode != "figures":
            return Overlay(tags=tags)
        places: list[Place] = [ATLANTIS, *spaces, MAINLAND] if brush.thing in FIGURES else [*spaces]
        return Overlay(
            tags=tags,
            selected=[(self.seat.colour, brush.thing)],
            place_spots={place: Spot(f"drop {place}", place_name(place), main=place == places[0]) for place in places},
        )

    def picture(self) -> Markup:
        if self.session.hidden:
            return board_svg(self.position)
        tools = toolbox(
            self.position,
            self.seat,
            self.brush,
            self.cursor,
            can_undo=bool(self.past),
            status=self._status(),
            onward=self._onward(),
        )
        notation = html(
            '<textarea data-change="text" data-live spellcheck="false" aria-label="{}"'
            ' aria-invalid="{}">\n{}</textarea>',
            say("The position as text"),
            str(bool(self.fault) and self.typed is not None).lower(),
            self.notation,
        )
        board = fitted("editor", "ak-edited", lambda: board_svg(self.position, self.overlay()))
        return box("ak-editor", board, notation, tools)

    def _onward(self) -> Markup:
        """Follow stays when the table cannot be followed, and then says why."""
        if not self.position.is_followed:
            return button(say("Follow the real game"), "follow", main=not why_not_followed(self.position))
        return button(say("Correct the start"), "first") if self.session.node.parent else NOTHING

    @property
    def _is_path_entered(self) -> bool:
        """Whether this looks like a new deal, and the user has come to the end of its path or left that step."""
        position = self.position
        is_long = 2 * len(position.path.land) > len(position.rules.layout)
        is_done = self.brush.mode != "path" or bool(position.path.stacks[-1])
        return self.session.is_editing and is_long and is_done and is_before_first_turn(position)

    def _status(self) -> Markup:
        if self.fault:
            kept = "" if self.typed is None else say("The last good position is kept.")
            return paragraph(sentences(self.fault, kept), "bad")
        if surplus := surplus_tiles(self.position):
            tile, seen, in_box, _ = surplus[0]
            where = say_n(
                "{tile!c} is here {n} time, and the box has {in_box}. It is accepted.",
                "{tile!c} is here {n} times, and the box has {in_box}. It is accepted.",
                seen,
                tile=the_tile(tile),
                in_box=in_box,
            )
        elif self._is_path_entered and (fault := unlike_a_deal(self.position)):
            where = fault.reason
        elif self.session.corrects_start:
            where = self.session.state.notice or say(
                "Edits here correct the start. The turns are kept if they still fit."
            )
        elif not self.session.is_editing:
            where = say("Editing starts a new game. This one stays under File ▸ Your games.")
        elif len(self.past) == 1:
            where = say("This is now a new game. The old one is under File ▸ Your games.")
        else:
            where = ""
        keys = say("Keys: f 3 lays the flag 3.") if self.brush.mode == "path" else ""
        advice = say(ADVICE[self.brush.mode])
        return html(
            '<p><b>{}</b> <span class="ak-quiet">{} <span class="ak-keys">{}</span></span></p>', where, advice, keys
        )

    def panel(self) -> Markup:
        if not self.session.hidden:
            return NOTHING
        why = paragraph(
            say("The editor shows every hand, and in this game some are secret. You can enter another table.")
        )
        return why + row(button(say("New table"), "new_table", main=True))
