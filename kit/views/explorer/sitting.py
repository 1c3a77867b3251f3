"""A game that is open in an explorer: what it is called, and whether a copy of it is kept."""

from __future__ import annotations

import secrets

from kit.games import recovery
from kit.games.examples import shown_prose
from kit.games.game import Game
from kit.games.game_text import parse
from kit.games.tree import Tree
from kit.rules.names import expansion_name, n_turns
from kit.storage.stores import Store
from kit.views.bookmarks import Marks
from kit.words.grammar import listed, shortened
from kit.words.messages import say, say_n


class Sitting:
    """`is_edited` while the game is the editor's own table. `copy` names the recovery copy that it may replace."""

    def __init__(self, tree: Tree, *, is_edited: bool = False, copy: str = "") -> None:
        self.is_edited, self._copy = is_edited, copy
        # Names it in the browser's history, without giving anything of it away.
        self.key = secrets.token_hex(4)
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
        tree.hide_hands |= bool(marks["hidden"])
        sitting = cls(tree, is_edited=marks["edited"], copy=str(marks["copy"]))
        sitting.key = str(marks.get("key", sitting.key))
        return sitting

    @property
    def marks(self) -> Marks:
        state = {"hidden": self.game.tree.hide_hands, "edited": self.is_edited, "copy": self._copy, "key": self.key}
        return {"game": self.text, **state}

    @property
    def contents(self) -> object:
        """Equal while nothing but the turn on show has changed."""
        tree = self.game.tree
        return tree.root.position, tree.seed, [(node, node.note) for node in tree.root.walk()]

    @property
    def title(self) -> str:
        """It names the seed only where that gives nothing away: dealing a seed again shows every hand."""
        start = self.game.start
        rules = listed(map(expansion_name, start.rules.expansions)) if start.rules.expansions else say("Base game")
        table = say_n("{rules}, {n} player", "{rules}, {n} players", len(start.seats), rules=rules)
        if self.game.seed and not (self.game.tree.hidden or start.is_followed):
            table = say("{table}, deal {seed}", table=table, seed=self.game.seed)
        return shown_prose(start.title) or table

    @property
    def label(self) -> str:
        return f"{shortened(self.title, 60)}: {n_turns(self.game.tree.line()[-1].turn_number)}"

    def is_kept_as(self, copy: recovery.Copy) -> bool:
        return copy.name == self._copy

    def keep_copy(self, store: Store) -> None:
        contents = self.contents, self.game.tree.hide_hands, dict(self.game.tree.bots)
        if self._copied not in (contents, contents[0]):
            start, label = str(self.game.start), self.label
            self._copy = recovery.keep_copy(store, self.text, start=start, label=label, replacing=self._copy)
            self._copied = contents
