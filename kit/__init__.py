"""Atlantis kit: learn, teach and analyse the board game Atlantis and its expansions, Ships and Icarus.

Only the names in `__all__` and their documented attributes are public.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from kit.records.examples import example
from kit.records.files import load
from kit.records.game import Game, new_game
from kit.records.game_text import parse
from kit.records.lines import NotationError
from kit.rules.errors import IllegalMove
from kit.rules.position import Position
from kit.rules.settings import Rules

if TYPE_CHECKING:
    from kit.paths.cheapest import cheapest_crossing, cheapest_evacuation
    from kit.paths.graphs import board_graph, crossing_graph

# These need networkx, pandas, numba or the widgets, so each is imported when first used.
_LAZY = {
    "board_graph": "kit.paths.graphs",
    "cheapest_crossing": "kit.paths.cheapest",
    "cheapest_evacuation": "kit.paths.cheapest",
    "crossing_graph": "kit.paths.graphs",
    "explore": "kit.widgets.explorer",
    "draw_graph": "kit.pictures.graph",
    "simulate": "kit.studies.simulation",
    "replay": "kit.studies.simulation",
    "summarise": "kit.studies.summaries",
    "compare": "kit.studies.summaries",
    "bot": "kit.bots.players",
    "lesson": "kit.widgets.lessons",
    "practice": "kit.widgets.lessons",
    "exercise": "kit.widgets.lessons",
    "worksheet": "kit.exports.worksheets",
    "rule_card": "kit.exports.rule_cards",
    "placements": "kit.paths.placements",
    "move_table": "kit.paths.move_table",
    "reach": "kit.paths.reach",
    "alternatives": "kit.paths.alternatives",
    "compare_expansions": "kit.paths.expansions",
    "cost_history": "kit.paths.history",
    "export": "kit.exports.games",
    "settle_crossing": "kit.widgets.dispute",
    "hint": "kit.tutor.coach.hints",
    "review": "kit.tutor.coach.reviews",
}

__all__ = [
    "Game",
    "IllegalMove",
    "NotationError",
    "Position",
    "Rules",
    "board_graph",
    "cheapest_crossing",
    "cheapest_evacuation",
    "crossing_graph",
    "example",
    "load",
    "new_game",
    "parse",
]


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'kit' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(_LAZY[name]), name)
    return value


def __dir__() -> list[str]:
    return __all__
