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
    from kit.bots.players import bot
    from kit.exports.games import export
    from kit.exports.rule_cards import rule_card
    from kit.exports.worksheets import worksheet
    from kit.paths.alternatives import alternatives
    from kit.paths.cheapest import cheapest_crossing, cheapest_evacuation
    from kit.paths.expansions import compare_expansions
    from kit.paths.graphs import board_graph, crossing_graph
    from kit.paths.history import cost_history
    from kit.paths.move_table import move_table
    from kit.paths.placements import placements
    from kit.paths.reach import reach
    from kit.pictures.graph import draw_graph
    from kit.studies.simulation import replay, simulate
    from kit.studies.summaries import compare, summarise
    from kit.tutor.coach.hints import hint
    from kit.tutor.coach.reviews import review
    from kit.widgets.dispute import settle_crossing
    from kit.widgets.explorer import explore
    from kit.widgets.lessons import exercise, lesson, practice

# These need networkx, pandas, numba or the widgets, so each is imported when first used.
_LAZY = {
    "alternatives": "kit.paths.alternatives",
    "board_graph": "kit.paths.graphs",
    "bot": "kit.bots.players",
    "cheapest_crossing": "kit.paths.cheapest",
    "cheapest_evacuation": "kit.paths.cheapest",
    "compare": "kit.studies.summaries",
    "compare_expansions": "kit.paths.expansions",
    "cost_history": "kit.paths.history",
    "crossing_graph": "kit.paths.graphs",
    "draw_graph": "kit.pictures.graph",
    "exercise": "kit.widgets.lessons",
    "explore": "kit.widgets.explorer",
    "export": "kit.exports.games",
    "hint": "kit.tutor.coach.hints",
    "lesson": "kit.widgets.lessons",
    "move_table": "kit.paths.move_table",
    "placements": "kit.paths.placements",
    "practice": "kit.widgets.lessons",
    "reach": "kit.paths.reach",
    "replay": "kit.studies.simulation",
    "review": "kit.tutor.coach.reviews",
    "rule_card": "kit.exports.rule_cards",
    "settle_crossing": "kit.widgets.dispute",
    "simulate": "kit.studies.simulation",
    "summarise": "kit.studies.summaries",
    "worksheet": "kit.exports.worksheets",
}

__all__ = [
    "Game",
    "IllegalMove",
    "NotationError",
    "Position",
    "Rules",
    "alternatives",
    "board_graph",
    "bot",
    "cheapest_crossing",
    "cheapest_evacuation",
    "compare",
    "compare_expansions",
    "cost_history",
    "crossing_graph",
    "draw_graph",
    "example",
    "exercise",
    "explore",
    "export",
    "hint",
    "lesson",
    "load",
    "move_table",
    "new_game",
    "parse",
    "placements",
    "practice",
    "reach",
    "replay",
    "review",
    "rule_card",
    "settle_crossing",
    "simulate",
    "summarise",
    "worksheet",
]


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'kit' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(_LAZY[name]), name)
    return value


def __dir__() -> list[str]:
    return __all__
