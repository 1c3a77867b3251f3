"""Positions and plans as HTML for a notebook's output. Pictures are <img>, which shows even when untrusted."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from kit.rules.position import Position
from kit.telling.board import board_svg
from kit.telling.holdings import holdings_svg
from kit.telling.layout import layout_for
from kit.telling.markup import image, text
from kit.telling.overlay import Overlay
from kit.telling.plans import hand_over, option_name, passed_over, plan_heading, prices
from kit.telling.routes import plan_overlay
from kit.words.grammar import capital

if TYPE_CHECKING:
    from kit.graphs.plans import Plan

_PICTURE = "display:block;max-width:100%;margin:0 0 4px"
_NARROWEST_HOLDINGS = 520


def board_image(position: Position, overlay: Overlay | None = None, alt: str = "The board") -> str:
    return image(board_svg(position, overlay), alt, _PICTURE)


def position_html(position: Position, overlay: Overlay | None = None, *, hidden: Collection[str] = ()) -> str:
    title = f"<p><b>{text(position.title)}</b></p>" if position.title else ""
    width = max(_NARROWEST_HOLDINGS, layout_for(len(position.path), len(position.seats)).width)
    holdings = holdings_svg(position, width=width, hidden=hidden)
    return f"<div>{title}{board_image(position, overlay)}{image(holdings, 'What the players hold', _PICTURE)}</div>"


def bill_table(plan: Plan) -> str:
    """Each gap with the way taken, its cost and the ways passed over."""
    if not plan.gaps:
        return "<p>There is no gap on the way.</p>"
    rows = [_row("th", "Gap", "Way", "Cost", "Passed over")]
    for leg in plan.gaps:
        crossers = f"\N{NO-BREAK SPACE}({''.join(leg.figures)})" if len(plan.figures) > 1 else ""
        rows.append(_row("td", f"{leg.gap}{crossers}", option_name(leg.chosen), leg.cost, ", ".join(passed_over(leg))))
    rows.append(_row("th", "Total", "", plan.cost, ""))
    return f'<table class="ak-bill" style="margin-left:0">{"".join(rows)}</table>'


def _row(cell: str, *values: object) -> str:
    cells = (
        f'<{cell} style="text-align:{"right" if isinstance(value, int) else "left"}">{text(value)}</{cell}>'
        for value in values
    )
    return f"<tr>{''.join(cells)}</tr>"


def plan_html(plan: Plan) -> str:
    picture = board_image(plan.position, plan_overlay(plan), f"The route, which costs {plan.cost}")
    return (
        f"<div><p><b>{text(plan_heading(plan))}.</b> {text(capital(prices(plan)))}.</p>"
        f'<div style="display:flex;flex-wrap:wrap;gap:16px;align-items:flex-start"><div>{picture}</div>'
        f'<div style="flex:1;min-width:260px;max-width:560px">{bill_table(plan)}'
        f"<p>{text(hand_over(plan))}</p></div></div></div>"
    )
