"""A game that is open in an explorer: what it is called, and whether a copy of it is kept."""

from __future__ import annotations

import secrets
from datetime import datetime

from kit.games import recovery
from kit.games.examples import shown_prose
from kit.games.game import Game
from kit.games.game_text import parse
from kit.games.tree import Tree
from kit.rules.names import expansion_name, n_turns
from kit.rules.position import Player
from kit.storage.stores import Store
from kit.views.bookmarks import Marks
from kit.words.grammar import in_a_row, listed, shortened
from kit.words.messages import say, say_n


class Sitting:
    """`is_edited` while the game is the editor's own table. `copy` names the recovery copy that it may replace."""

    def __init__(self, tree: Tree, *, is_edited: bool = False, copy: str = "") -> None:
        self.is_edited, self._copy = is_edited, copy
        # Whether it came in a link without hands, and is only being looked at.
        self.is_watched = False
        # Names it in the browser's history, without giving anything of it away.
        self.key = secrets.token_hex(4)
        self.changed = datetime.now()
        self.game = Game(tree.root.position)
        self.game.hold(tree)
        # A game that was only opened came from somewhere, so it needs no copy until it changes.
        self._copied = None if is_edited else self.contents

    @classmethod
    def from_text(cls, text: str, copy: str = "") -> Sitting:
        return cls(parse(text).tree, copy=copy)

    @property
    def text(self) -> str:
        return str(self.game)

    @classmethod
    def from_marks(cls, marks: Marks) -> Sitting:
        tree = parse(marks["game"]).tree
        tree.hide_hands |= bool(marks.get("hidden"))  # Version 0.2 kept it beside the game.
        sitting = cls(tree, is_edited=marks["edited"], copy=str(marks["copy"]))
        sitting.key, sitting.is_watched = str(marks.get("key", sitting.key)), bool(marks.get("watched"))
        if "changed" in marks:
            sitting.changed = datetime.fromisoformat(marks["changed"])
        return sitting

    @property
    def marks(self) -> Marks:
        state = {"edited": self.is_edited, "watched": self.is_watched, "copy": self._copy, "key": self.key}
        return {"game": self.text, "changed": self.changed.isoformat(), **state}

    @property
    def contents(self) -> object:
        """Equal while nothing but the turn on show has changed."""
        tree = self.game.tree
        return tree.root.position, tree.seed, [(node, node.note, len(node.waiting)) for node in tree.root.walk()]

    @property
    def title(self) -> str:
        """It names the seed only where that gives nothing away: dealing a seed again shows every hand."""
        start, tree = self.game.start, self.game.tree
        rules = listed(map(expansion_name, start.rules.expansions)) if start.rules.expansions else say("Base game")
        table = say_n("{rules}, {n} player", "{rules}, {n} players", len(start.seats), rules=rules)
        if tree.seed and not (tree.hidden or start.is_followed or self.is_edited):
            table = say("{table}, deal {seed}", table=table, seed=tree.seed)
        return shown_prose(start.title) or table

    @property
    def label(self) -> str:
        return f"{shortened(self.title, 60)}: {n_turns(self.game.tree.line()[-1].turn_number)}"

    @property
    def summary(self) -> recovery.Summary:
        end = self.game.tree.line()[-1]
        parts = [n_turns(end.turn_number), in_a_row(map(self._scored, end.position.seats))]
        if end.position.is_over:
            parts.append(say("finished"))
        elif waiting := len(end.waiting_line()):
            parts.append(say_n("{n} turn waits", "{n} turns wait", waiting))
        if self.is_watched:
            parts.append(say("from a link"))
        elif end.position.is_followed:
            parts.append(say("at a real table"))
        elif self.is_edited:
            parts.append(say("from the editor"))
        return recovery.Summary(shortened(self.title, 60), " · ".join(parts))

    def _scored(self, seat: Player) -> str:
        name = shortened(seat.label, 20)
        return f"{say('{player} (bot)', player=name) if seat.colour in self.game.tree.bots else name} {seat.score}"

    def is_kept_as(self, copy: recovery.Copy) -> bool:
        return copy.name == self._copy

    def keep_copy(self, store: Store) -> None:
        contents = self.contents, self.game.tree.hide_hands, dict(self.game.tree.bots)
        # Once there is a copy, it must also follow a change in what is hidden.
        if self._copied != contents and (self._copy or self._copied != contents[0]):
            self.changed = datetime.now() if self._copied != contents[0] else self.changed
            start, summary = str(self.game.start), self.summary
            self._copy = recovery.keep_copy(
                store, self.text, start=start, summary=summary, is_typed=self.is_edited, replacing=self._copy
            )
            self._copied = contents
