"""A game together with how it is being played: who may see what, and whether a copy of it is kept."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING, Final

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

if TYPE_CHECKING:
    from kit.bots.players import Bot

_HIDDEN: Final = "# The hands are hidden."


class Sitting:
    """`is_edited` while the game is the editor's own table. `copy` names the recovery copy that it may replace."""

    def __init__(self, tree: Tree, *, hide_hands: bool = False, is_edited: bool = False, copy: str = "") -> None:
        self.hide_hands, self.is_edited, self._copy = hide_hands, is_edited, copy
        # Names it in the browser's history, without giving anything of it away.
        self.key = secrets.token_hex(4)
        self.own_bots: dict[str, Bot] = {}
        self.game = Game(tree.root.position)
        self.game.hold(tree)
        # A game that was only opened came from somewhere, so it needs no copy until it changes.
        self._copied = None if is_edited else self.contents

    @classmethod
    def from_text(cls, text: str, copy: str = "") -> Sitting:
        return cls(parse(text).tree, hide_hands=_HIDDEN in text.splitlines()[:2], copy=copy)

    @property
    def text(self) -> str:
        """A file cannot hold a bot of the user's own, so it hides the hands instead."""
        return f"{_HIDDEN}\n{self.game}" if self.hide_hands or self.own_bots else str(self.game)

    @classmethod
    def from_marks(cls, marks: Marks) -> Sitting:
        tree = parse(marks["game"]).tree
        sitting = cls(tree, hide_hands=marks["hidden"], is_edited=marks["edited"], copy=str(marks["copy"]))
        sitting.key = str(marks.get("key", sitting.key))
        return sitting

    @property
    def marks(self) -> Marks:
        state = {"hidden": self.hide_hands, "edited": self.is_edited, "copy": self._copy, "key": self.key}
        return {"game": str(self.game), **state}

    @property
    def contents(self) -> object:
        """Equal while nothing but the turn on show has changed."""
        tree = self.game.tree
        return tree.root.position, tree.seed, [(node, node.note) for node in tree.root.walk()]

    @property
    def title(self) -> str:
        start = self.game.start
        rules = listed(map(expansion_name, start.rules.expansions)) if start.rules.expansions else say("Base game")
        return shown_prose(start.title) or say_n(
            "{rules}, {n} player, seed {seed}",
            "{rules}, {n} players, seed {seed}",
            len(start.seats),
            rules=rules,
            seed=self.game.seed,
        )

    @property
    def label(self) -> str:
        return f"{shortened(self.title, 60)}: {n_turns(self.game.tree.line()[-1].turn_number)}"

    def is_kept_as(self, copy: recovery.Copy) -> bool:
        return copy.name == self._copy

    def keep_copy(self, store: Store) -> None:
        contents = self.contents, self.hide_hands, dict(self.game.tree.bots)
        if self._copied not in (contents, contents[0]):
            start, label = str(self.game.start), self.label
            self._copy = recovery.keep_copy(store, self.text, start=start, label=label, replacing=self._copy)
            self._copied = contents
