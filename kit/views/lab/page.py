"""The lab's page: its state, and what each click does to it."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Final

from kit.games.game import Game, new_game
from kit.graphs.options import spendable_kinds
from kit.notation.vocabulary import read_number, read_tile
from kit.rules.path import MAINLAND, Stack
from kit.rules.pieces import FIGURES, ITEMS
from kit.rules.position import Position
from kit.rules.settings import Rules
from kit.telling.markup import Markup, html, say_html
from kit.views.bookmarks import DAMAGE, Bookmark
from kit.views.controls import box, paragraph, place_in
from kit.views.host import Host
from kit.views.lab import board_edits, parts, pictures
from kit.views.lab.board_tools import board_tools
from kit.views.lab.causes import why
from kit.views.lab.experiment import ALL_FIGURES, Experiment
from kit.views.lab.many_games import ManyGames, Match
from kit.views.lab.rule_panel import rule_panel, with_option, with_switched
from kit.views.lab.tables import example_table, pasted_table
from kit.views.links import CUT_OFF, Fields, notation_in
from kit.views.page import Page, SharedGame
from kit.words.arguments import one_of
from kit.words.messages import say

_MOST_UNDONE: Final = 50
_FIRST_EXAMPLE: Final = "ships"
# A link carries the changed table, and the rest of the experiment in a comment that starts so.
_COMMENT: Final = "\n# The rule lab: "

# Ways to get a table of the user's own, each under its marked name in the menu.
OwnTables = dict[str, Callable[[], Position]]


class Lab(Page):
    """It opens on `table`, or on an example. `start` is handed a game to open in the explorer."""

    styles = ("lab/lab",)

    def __init__(
        self, host: Host, start: Callable[[Game], None], own_tables: OwnTables, table: Position | None = None
    ) -> None:
        super().__init__(host)
        self._start, self._own_tables = start, own_tables
        self._past: list[Experiment] = []
        self._as_graph = False
        # What is in the box for pasting; None while that is shut.
        self._pasted: str | None = None
        self._refused_pairs: str | None = None
        # The space whose tile is being moved.
        self._lifted: int | None = None
        self._item = ITEMS[0]
        self._games = ManyGames(host)
        table = example_table(_FIRST_EXAMPLE) if table is None else table
        self.experiment = Experiment.on(table)
        self._point_at_a_gap()
        self._bookmark = Bookmark(host, "lab")
        if host.resumes:
            self._resume()

    def _resume(self) -> None:
        with suppress(*DAMAGE):
            marks = self._bookmark.read()
            *past, experiment = map(Experiment.from_marks, marks["experiments"])
            why(experiment)
            self._past, self.experiment = past, experiment
            self._as_graph, self._pasted = bool(marks["graph"]), marks["pasted"]
            self._point_at(int(marks["space"]))
            self.on_palette(marks["item"])
            self._games.resume(marks["games"], Match.of(experiment))

    def keep(self) -> None:
        if self.host.resumes:
            experiments = [each.marks for each in (*self._past, self.experiment)]
            shown = {"graph": self._as_graph, "pasted": self._pasted, "space": self._space, "item": self._item}
            with suppress(OSError):
                self._bookmark.write({"experiments": experiments, "games": self._games.marks, **shown})

    def address(self) -> Fields:
        return {"page": "lab"}

    def shared_game(self) -> SharedGame:
        table = self.experiment.changed
        return SharedGame(Game(table), f"{table}{_COMMENT}{json.dumps(self.experiment.marks)}", frozenset())

    def visit(self, fields: Fields) -> None:
        if "game" not in fields:
            return
        table, _, marks = notation_in(fields).partition(_COMMENT)
        try:
            self._open(Experiment.from_marks(json.loads(marks)) if marks else Experiment.on(pasted_table(table)))
        except DAMAGE:
            raise ValueError(say(CUT_OFF)) from None

    def handlers(self) -> Iterable[object]:
        return self, self._games

    def update(self) -> None:
        self._games.show(Match.of(self.experiment))

    def _change(self, experiment: Experiment) -> None:
        """Pricing it first finds any fault while nothing has changed."""
        why(experiment)
        if experiment != self.experiment:
            self._past = [*self._past, self.experiment][-_MOST_UNDONE:]
            self.experiment = experiment
        self._lifted = self._refused_pairs = None

    def on_undo(self) -> None:
        self.experiment, self._lifted, self._refused_pairs = self._past.pop(), None, None
        self._point_at(self._space)

    def on_reset(self) -> None:
        self._change(self.experiment.with_table(self.experiment.published))

    # The table and the crossing

    def on_table(self, name: str) -> None:
        if name == "paste":
            self._pasted = self._pasted or ""
        elif name:
            self._open(Experiment.on(self._own_tables[name]() if name in self._own_tables else example_table(name)))

    def _open(self, experiment: Experiment) -> None:
        self._change(experiment)
        self._pasted = None
        self._point_at_a_gap()

    def on_pasted(self, text: str) -> None:
        self._pasted = text

    def on_use_pasted(self) -> None:
        self._open(Experiment.on(pasted_table(self._pasted or "")))

    def on_shut_pasted(self) -> None:
        self._pasted = None

    def _cross(self, **changes: object) -> None:
        self._change(replace(self.experiment, chosen=self.experiment.chosen._replace(**changes)))  # type: ignore[arg-type]

    def on_crosser(self, choice: str) -> None:
        colour, _, figure = choice.partition(" ")
        figure = one_of(figure, "a figure", (*FIGURES, ALL_FIGURES))
        self._cross(colour=self.experiment.published.player(colour).colour, figure=figure, to=MAINLAND)

    def on_to(self, place: str) -> None:
        self._cross(to=place_in(one_of(place, "a place ahead", list(map(str, self.experiment.destinations)))))

    def on_spend(self, piece: str) -> None:
        spend = self.experiment.chosen.spend
        self._cross(
            spend=tuple(each for each in spendable_kinds(self.experiment.rules) if (each in spend) != (each == piece))
        )

    def on_picture(self, kind: str) -> None:
        self._as_graph = kind == "graph"

    # The rules

    def set_rules(self, rules: Rules) -> None:
        self._change(replace(self.experiment, rules=rules))

    def on_switch(self, name: str) -> None:
        self.set_rules(with_switched(self.experiment.rules, name))

    def on_option(self, option: str, value: str) -> None:
        if option == "wing_pairs":
            self._refused_pairs = value
        self.set_rules(with_option(self.experiment.rules, option, value))

    def on_deal(self) -> None:
        self._start(new_game(self.experiment.published.players, rules=self.experiment.rules))

    def on_play_on(self) -> None:
        self._start(Game(self.experiment.changed))

    # The board

    def _point_at(self, space: int) -> None:
        path = self.experiment.changed.path
        self._space = min(max(1, space), len(path))
        if top := path.top(self._space):
            self._item = self._item if self._item in top.items else top.items[0]

    def _point_at_a_gap(self) -> None:
        legs = self.experiment.plans[1].gaps
        self._point_at(min(legs, key=lambda leg: (leg.gap.width, -leg.cost)).gap.first if legs else 1)

    def _edit(self, table: Position) -> None:
        self._change(self.experiment.with_table(table))

    def _lay(self, stack: Stack) -> None:
        self._edit(board_edits.with_stack_laid(self.experiment.changed, self._space, stack))

    @property
    def _covered(self) -> Stack:
        return self.experiment.changed.path.stack(self._space)[1:]

    def on_space(self, space: str) -> None:
        if self._lifted:
            self._edit(board_edits.with_stacks_swapped(self.experiment.changed, self._lifted, int(space)))
        self._point_at(int(space))

    def on_step(self, spaces: str) -> None:
        self._point_at(self._space + int(spaces))

    def on_palette(self, item: str) -> None:
        self._item = one_of(item, "an item", ITEMS)

    def on_lay(self, tile: str) -> None:
        self._lay((read_tile(tile), *self._covered))

    def on_uncover(self) -> None:
        self._lay(self._covered)
        self._point_at(self._space)

    def on_sink(self) -> None:
        self._lay(())

    def on_lift(self) -> None:
        self._lifted = None if self._lifted else self._space

    def on_piece(self, colour: str, piece: str) -> None:
        self._edit(board_edits.with_piece_switched(self.experiment.changed, colour, piece, self._space))

    def on_wings_held(self, count: str) -> None:
        """Wings are given in order to be flown, so the route may then spend them."""
        experiment, wings = self.experiment, read_number(count, "The number of wings")
        table = board_edits.with_wings_held(experiment.changed, experiment.chosen.colour, wings)
        spend = tuple(
            each
            for each in spendable_kinds(experiment.rules)
            if each in experiment.chosen.spend or (each == "wings" and wings)
        )
        self._change(replace(experiment.with_table(table), chosen=experiment.chosen._replace(spend=spend)))

    # Drawing

    def render(self) -> Markup:
        experiment = self.experiment
        sentence = paragraph(self.complaint, "bad") if self.complaint else paragraph(why(experiment))
        if self._pasted is None:
            tools = board_tools(experiment.changed, self._space, self._item, is_moving=bool(self._lifted))
            middle = parts.sides(experiment, self._space, tools, as_graph=self._as_graph)
        else:
            middle = parts.paste_box(self._pasted)
        shown = [
            parts.top_bar(experiment, self._own_tables, as_graph=self._as_graph, can_undo=bool(self._past)),
            html('<div class="ak-lab-why" role="status">{}</div>', sentence),
            rule_panel(experiment.rules, experiment.changed.player(experiment.chosen.colour), self._refused_pairs),
            middle,
            box("ak-lab-games", self._games.render(Match.of(experiment))),
            parts.foot(experiment),
        ]
        return box("ak-lab", box("ak-lab-grid", *shown))

    def still(self) -> Markup:
        name = html("<b>{}</b>", say("The rule lab"))
        title = html("<p>{} {}</p>", say_html("{name} (run this cell to use it).", name=name), why(self.experiment))
        return html("<div>{}{}</div>", title, pictures.published_board(*self.experiment.plans))
