"""The answers to the path-cost questions as HTML for a notebook: a sentence, a picture, a table, the assumptions."""

from typing import Final

import pandas as pd

from kit.analysis import answers
from kit.analysis.alternatives import Alternatives
from kit.analysis.boards import moves_overlay, placements_overlay, reach_overlay
from kit.analysis.expansions import Comparison
from kit.analysis.history import History
from kit.analysis.moves import MoveTable
from kit.analysis.placements import Placements
from kit.analysis.reach.stops import Reach
from kit.telling.markup import image, text
from kit.telling.plans import prices
from kit.telling.routes import plan_overlay
from kit.telling.stills import board_image
from kit.words.grammar import capital

_MOST_ROWS: Final = 12


def html(value: object) -> str:
    parts: tuple[str, str]
    match value:
        case Placements():
            heat = placements_overlay(value._rows)
            parts = board_image(value.position, heat, "The net effect of a piece in each gap"), _table(value)
            return _answer(answers.placements_answer(value), *parts, assumes=value.assumes)
        case MoveTable():
            board = board_image(value.position, moves_overlay(value._rows), "The net of each move")
            shown = value.drop(columns=["figure", "cards", "value"], errors="ignore")
            return _answer(answers.moves_answer(value), board, _table(shown), assumes=value.assumes)
        case Reach():
            board = board_image(value.position, reach_overlay(value), "The best net at each stop")
            return _answer(answers.reach_answer(value), board, _table(value, from_end=True), assumes=value.assumes)
        case Alternatives():
            best = value.plans[0]
            board = board_image(best.position, plan_overlay(best), "The cheapest crossing")
            parts = _table(value, missing="cannot pay"), _tradeoff(value)
            return _answer(answers.alternatives_answer(value), board, *parts, assumes=value.assumes)
        case Comparison():
            parts = _side_by_side(value), _table(value.reset_index())
            return _answer(answers.comparison_answer(value), *parts, assumes=answers.comparison_assumptions(value))
        case History():
            from kit.analysis.history_chart import history_chart  # matplotlib takes a while to load

            chart = image(history_chart(value).png(), "Tolls, points, the cost of getting home, and who paid whom")
            return _answer(answers.history_answer(value), chart, assumes=value.assumes)
    raise TypeError(f"There is no picture for {type(value).__name__}.")


def _answer(sentence: str, *parts: str, assumes: str) -> str:
    small_print = f'<p style="font-size:90%;opacity:0.75">Assumes: {text(assumes)}</p>'
    return f"<div><p><b>{text(sentence)}</b></p>{''.join(parts)}{small_print}</div>"


def _cell(value: object, tag: str = "td", missing: str = "") -> str:
    shown = missing if value is pd.NA else f"{round(value, 1) + 0.0:g}" if isinstance(value, float) else str(value)
    wordy = isinstance(value, str) and tag == "td"
    return f'<{tag} style="text-align:{"left" if wordy else "center"}">{text(shown)}</{tag}>'


def _table(frame: pd.DataFrame, *, from_end: bool = False, missing: str = "?") -> str:
    """Under the frame's own column names, broken at their underscores to keep the table narrow."""
    if frame.empty:
        return ""
    shown = frame.tail(_MOST_ROWS) if from_end else frame.head(_MOST_ROWS)
    heads = "".join(_cell(name, "th").replace("_", "_<br>") for name in frame.columns)
    rows = "".join(
        f"<tr>{''.join(_cell(each, 'td', missing) for each in row)}</tr>" for row in shown.itertuples(index=False)
    )
    which = "last" if from_end else "first"
    more = f"<p>The {which} {len(shown)} of {len(frame):,} rows.</p>" if len(shown) < len(frame) else ""
    return f'<table style="margin-left:0"><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table>{more}'


def _tradeoff(table: Alternatives) -> str:
    frame = table.tradeoff
    if len(frame) == 1:
        return ""
    most = max(1, frame["cost"].max())
    bars = ["█" * round(20 * cost / most) for cost in frame["cost"]]
    shown = frame[["pieces", "spends", "saves", "cost"]].assign(**{"": bars})
    return "<p>The cheapest crossing for each set of pieces spent:</p>" + _table(shown)


def _side_by_side(table: Comparison) -> str:
    cells = []
    for name, plan in table.plans.items():
        title = f"{capital(answers.RULE_SET_NAMES[name])}: {prices(plan)}"
        board = board_image(plan.position, plan_overlay(plan), title)
        cells.append(f'<div style="display:inline-block;width:48%;margin-right:1%">{text(title)}{board}</div>')
    return f"<div>{''.join(cells)}</div>"
