"""The lab's page: its state, and what each click does to it."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Final

from kit.games.examples import FIRST_EXAMPLE
from kit.games.game import Game, new_game
from kit.notation.vocabulary import read_number, read_tile
from kit.rules.path import MAINLAND, Stack
from kit.rules.pieces import FIGURES, ITEMS
from kit.rules.position import Position
from kit.rules.settings import Rules
from kit.telling.markup import Markup, html, image, say_html
from kit.views.bookmarks import DAMAGE, Bookmark
from kit.views.controls import NOTHING, box, paragraph, place_in
from kit.views.host import Host
from kit.views.lab import board_edits, parts, pictures, rule_options
from kit.views.lab.bench import Bench
from kit.views.lab.board_tools import board_tools
from kit.views.lab.causes import why
from kit.views.lab.experiment import ALL_FIGURES, Experiment
from kit.views.lab.many_games import ManyGames, Match
from kit.views.lab.piece_form import Draft, first_starter, piece_form, starter
from kit.views.lab.rule_panel import options_chosen, rule_panel
from kit.views.lab.tables import example_table, pasted_table
from kit.views.links import CUT_OFF, Fields, notation_in
from kit.views.page import Page, SharedGame
from kit.words.arguments import one_of
from kit.words.messages import mark, say

_FROM_A_LINK: Final = mark("The experiment from a link")
# A link carries the changed table, and the rest of the experiment in a comment that starts so.
_COMMENT: Final = "\n# The rule lab: "

# Ways to get a table of the user's own, each under its marked name in the menu.
OwnTables = dict[str, Callable[[], Position]]


@dataclass(frozen=True)
class _Written:
    """An experiment as a link's text. Unlike a closure it compares, so Share makes its QR code only once."""

    experiment: Experiment

    def __call__(self, without_hands: bool) -> str:
        sent = self.experiment.without_hands() if without_hands else self.experiment
        return f"{sent.changed}{_COMMENT}{json.dumps(sent.marks)}"


class Lab(Page):
    """It opens on `table`, or on an example. `start` is handed a game to open in the explorer."""

    styles = ("lab/lab",)

    def __init__(
        self, host: Host, start: Callable[[Game], None], own_tables: OwnTables, table: Position | None = None
    ) -> None:
        super().__init__(host)
        self._start, self._own_tables = start, own_tables
        self._mine = self._bench = Bench.on(Experiment.on(example_table(FIRST_EXAMPLE) if table is None else table))
        self._visited: Bench | None = None
        self._refused_pairs: str | None = None
        # The space whose tile is being moved.
        self._lifted: int | None = None
        self._games = ManyGames(host)
        self._bookmark = Bookmark(host, "lab")
        if host.resumes:
            self._resume()

    @property
    def experiment(self) -> Experiment:
        return self._bench.experiment

    def _resume(self) -> None:
        with suppress(*DAMAGE):
            marks = self._bookmark.read()
            self._mine = self._bench = Bench.from_marks(marks)
            self._visited = Bench.from_marks(marks["visited"]) if marks.get("visited") else None
            self._games.resume(marks["games"], Match.of(self.experiment))

    def keep(self) -> None:
        if self.host.resumes:
            visited = self._visited and self._visited.marks
            with suppress(OSError):
                self._bookmark.write({**self._mine.marks, "visited": visited, "games": self._games.marks})

    def handlers(self) -> Iterable[object]:
        return self, self._games

    def update(self) -> None:
        self._games.show(Match.of(self.experiment))

    def _change(self, experiment: Experiment) -> None:
        self._bench.change(experiment)
        self._show(self._bench)

    def _show(self, bench: Bench) -> None:
        self._bench, self._lifted, self._refused_pairs = bench, None, None

    def on_undo(self) -> None:
        self._bench.undo()
        self._show(self._bench)

    def on_reset(self) -> None:
        self._change(Experiment(self.experiment.published, self.experiment.published, self.experiment.chosen))

    # Links

    def address(self) -> Fields:
        return {"page": "lab"} if self._bench is self._mine else {"from": "link", "page": "lab"}

    def shared_game(self) -> SharedGame:
        written = _Written(self.experiment)
        return SharedGame(Game(self.experiment.changed), written(False), frozenset(), written)

    def visit(self, fields: Fields) -> None:
        if "game" in fields:
            table, _, marks = notation_in(fields).partition(_COMMENT)
            try:
                sent = Experiment.from_marks(json.loads(marks)) if marks else Experiment.on(pasted_table(table))
                visited = self._visited or Bench.on(sent)
                visited.open(sent)
            except DAMAGE:
                raise ValueError(say(CUT_OFF)) from None
            self._visited, visited.draft = visited, None
        self._show(self._visited if self._visited and fields.keys() & {"game", "from"} else self._mine)

    def on_leave_visit(self) -> None:
        self._show(self._mine)

    def on_keep_visit(self) -> None:
        """Undo brings the user's own experiment back."""
        self._mine.open(self.experiment)
        self._show(self._mine)

    # The table and the crossing

    def on_table(self, name: str) -> None:
        if name == "paste":
            self._bench.pasted, self._bench.draft = self._bench.pasted or "", None
        elif name == _FROM_A_LINK:
            self._show(self._visited or self._mine)
        elif name:
            self._open(self._own_tables[name]() if name in self._own_tables else example_table(name))

    def _open(self, table: Position) -> None:
        self._bench.open(self.experiment.moved_to(table))
        self._show(self._bench)

    def on_pasted(self, text: str) -> None:
        self._bench.pasted = text

    def on_use_pasted(self) -> None:
        self._open(pasted_table(self._bench.pasted or ""))

    def on_shut_pasted(self) -> None:
        self._bench.pasted = None

    def _cross(self, **changes: object) -> None:
        self._change(replace(self.experiment, chosen=self.experiment.chosen._replace(**changes)))  # type: ignore[arg-type]

    def on_crosser(self, choice: str) -> None:
        colour, _, figure = choice.partition(" ")
        figure = one_of(figure, "a figure", (*FIGURES, ALL_FIGURES))
        self._cross(colour=self.experiment.published.player(colour).colour, figure=figure, to=MAINLAND)

    def on_to(self, place: str) -> None:
        self._cross(to=place_in(one_of(place, "a place ahead", list(map(str, self.experiment.destinations)))))

    def on_spend(self, piece: str) -> None:
        self._change(self.experiment.spending(piece, piece not in self.experiment.chosen.spend))

    def on_picture(self, kind: str) -> None:
        self._bench.as_graph = kind == "graph"

    # The rules

    def set_rules(self, rules: Rules) -> None:
        self._change(self.experiment.with_rules(rules))

    def _under(self, change: Callable[[Rules, Any, rule_options.Options], Rules], choice: object) -> Experiment:
        """The experiment under its rules as one of `rule_options` changes them."""
        return self.experiment.with_rules(change(self.experiment.rules, choice, self.experiment.aside.options))

    def on_switch(self, name: str) -> None:
        self._change(self._under(rule_options.with_switched, name))

    def on_option(self, option: str, value: str) -> None:
        if option == "wing_pairs":
            self._refused_pairs = value
        self._change(self._under(rule_options.with_options, options_chosen(option, value)))

    def on_deal(self) -> None:
        self._start(new_game(self.experiment.published.players, rules=self.experiment.rules))

    def on_play_on(self) -> None:
        self._start(Game(self.experiment.changed))

    # A piece of the user's own

    def on_add_piece(self) -> None:
        self._bench.draft = first_starter(self.experiment.rules)

    def on_edit_piece(self, name: str) -> None:
        self._bench.draft = Draft.of(self.experiment.rules.piece(name))

    def on_draft_from(self, key: str) -> None:
        self._bench.draft = starter(key)

    def on_draft(self, option: str, value: str) -> None:
        self._bench.draft = self._bench.draft and self._bench.draft.with_value(option, value)

    def on_use_draft(self) -> None:
        """The route may spend a new piece, so that its effect shows at once."""
        if draft := self._bench.draft:
            experiment = self.experiment.with_rules(draft.put_into(self.experiment.rules))
            is_new = not draft.old_piece(self.experiment.rules)
            self._change(experiment.spending(experiment.rules.pieces[-1].name) if is_new else experiment)
            self.on_shut_draft()

    def on_remove_piece(self) -> None:
        if draft := self._bench.draft:
            rules = self.experiment.rules
            self.set_rules(rules.replace(pieces=[each for each in rules.pieces if each.name != draft.editing]))
            self.on_shut_draft()

    def on_shut_draft(self) -> None:
        self._bench.draft = None

    # The board

    def _lay(self, stack: Stack) -> None:
        needed = ["icarus"] if any(tile.is_wing for tile in stack[:1]) else []
        experiment = self._under(rule_options.with_expansions, needed)
        covered = experiment.changed.path.stack(self._bench.space)[1:]
        laid = board_edits.with_stack_laid(experiment.changed, self._bench.space, (*stack, *covered))
        self._change(experiment.with_table(laid))

    def on_space(self, space: str) -> None:
        if self._lifted:
            table = board_edits.with_stacks_swapped(self.experiment.changed, self._lifted, int(space))
            aside = self.experiment.aside.with_spaces_swapped(self._lifted, int(space))
            self._change(replace(self.experiment, changed=table, aside=aside))
        self._bench.point_at(int(space))

    def on_step(self, spaces: str) -> None:
        self._bench.point_at(self._bench.space + int(spaces))

    def on_palette(self, item: str) -> None:
        self._bench.item = one_of(item, "an item", ITEMS)

    def on_lay(self, tile: str) -> None:
        self._lay((read_tile(tile),))

    def on_uncover(self) -> None:
        self._lay(())
        self._bench.point_at(self._bench.space)

    def on_sink(self) -> None:
        self._change(self.experiment.with_table(self.experiment.changed.with_stack(self._bench.space, ())))

    def on_lift(self) -> None:
        self._lifted = None if self._lifted else self._bench.space

    def on_piece(self, colour: str, piece: str) -> None:
        """Switching its expansion on may bring the piece back to this very gap, where it then stays."""
        before, experiment = self.experiment.changed, self._under(rule_options.with_piece_in_play, piece)
        table, space = experiment.changed, self._bench.space
        if board_edits.berths_at(table, colour, piece, space) == board_edits.berths_at(before, colour, piece, space):
            table = board_edits.with_piece_switched(table, colour, piece, space)
        self._change(experiment.with_table(table))

    def on_wings_held(self, count: str) -> None:
        """Wings are given in order to be flown, so the route may then spend them."""
        experiment = self._under(rule_options.with_expansions, ["icarus"])
        wings = read_number(count, "The number of wings")
        experiment = experiment.with_table(
            board_edits.with_wings_held(experiment.changed, experiment.chosen.colour, wings)
        )
        self._change(experiment.spending("wings") if wings else experiment)

    # Drawing

    def render(self) -> Markup:
        bench, experiment, is_visit = self._bench, self.experiment, self._bench is not self._mine
        sentence = paragraph(self.complaint, "bad") if self.complaint else paragraph(why(experiment))
        if bench.draft:
            middle = piece_form(bench.draft, experiment.rules)
        elif bench.pasted is not None:
            middle = parts.paste_box(bench.pasted)
        else:
            tools = board_tools(experiment.changed, bench.space, bench.item, is_moving=bool(self._lifted))
            middle = parts.sides(experiment, bench.space, tools, as_graph=bench.as_graph)
        tables = [*self._own_tables, _FROM_A_LINK] if self._visited and not is_visit else self._own_tables
        top = parts.top_bar(experiment, tables, as_graph=bench.as_graph, can_undo=bool(bench.past))
        shown = [
            box("ak-lab-head", parts.visit_banner() if is_visit else NOTHING, top),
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
        return html("<div>{}{}</div>", title, image(pictures.published_board(*self.experiment.plans), say("The board")))
