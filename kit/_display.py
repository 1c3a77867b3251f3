"""The one place where the lower layers reach the higher: for a value's text and its picture."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kit.graphs.plans import Plan
    from kit.rules.path import Path
    from kit.rules.position import Position


def position_text(position: Position) -> str:
    from kit.notation.position_writer import write_position

    return write_position(position)


def read_text(kind: str, value: object, path: Path, piece: str = "") -> Any:
    from kit.notation.values import read_argument

    return read_argument(kind, value, path, piece)


def position_html(position: Position) -> str:
    from kit.telling.stills import position_html

    return str(position_html(position))


def plan_text(plan: Plan) -> str:
    from kit.telling.plans import plan_text

    return plan_text(plan)


def plan_html(plan: Plan) -> str:
    from kit.telling.stills import plan_html

    return str(plan_html(plan))
