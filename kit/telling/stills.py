"""Positions and plans as HTML for a notebook's output. Pictures are <img>, which shows even when untrusted."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from numbers import Real
from typing import TYPE_CHECKING

from kit.games.examples import shown_prose
from kit.rules.position import Position
from kit.telling.board import board_svg
from kit.telling.holdings import holdings_svg
from kit.telling.layout import layout_for
from kit.telling.markup import Markup, html, image, joined
from kit.telling.overlay import Overlay
from kit.telling.plans import hand_over, option_name, passed_over, plan_heading, prices
from kit.telling.routes import plan_overlay
from kit.words.grammar import capital
from kit.words.messages import number, say

if TYPE_CHECKING:
    from kit.graphs.plans import Plan

_PICTURE = "display:block;max-width:100%;margin:0 0 4px"
_NARROWEST_HOLDINGS = 520


def board_image(position: Position, overlay: Overlay | None = None, alt: str = "") -> Markup:
    return image(board_svg(position, overlay), alt or say("The board"), _PICTURE)


def position_html(position: Position) -> Markup:
    title = html("<p><b>{}</b></p>", shown_prose(position.title)) if position.title else ""
    width = max(_NARROWEST_HOLDINGS, layout_for(len(position.path), len(position.seats)).width)
    holdings = image(holdings_svg(position, width=width), say("What the players hold"), _PICTURE)
    return html("<div>{}{}{}</div>", title, board_image(position), holdings)


def table(headings: Sequence[object], rows: Iterable[Sequence[object]], total: Sequence[object] = ()) -> Markup:
    """Numbers are set to the right and words to the left."""
    rows = list(rows)
    columns = zip(headings, *rows, strict=True)
    sides = ["right" if any(isinstance(cell, Real) for cell in column) else "left" for column in columns]

    def row(tag: str, cells: Sequence[object]) -> Markup:
        cells = [number(round(cell, 1) + 0) if isinstance(cell, float) else cell for cell in cells]
        template = '<{0} style="text-align:{1}">{2}</{0}>'
        return html("<tr>{}</tr>", joined(html(template, tag, *each) for each in zip(sides, cells, strict=True)))

    body = [row("th", headings), *(row("td", cells) for cells in rows), row("th", total) if total else ""]
    return html('<table class="ak-bill" style="margin-left:0;table-layout:auto">{}</table>', joined(body))


def bill_table(plan: Plan) -> Markup:
    """Each gap with the way taken, its cost and the ways passed over."""
    if not plan.gaps:
        return html("<p>{}</p>", say("There is no gap on the way."))
    rows = []
    for leg in plan.gaps:
        crossers = f"\N{NO-BREAK SPACE}({''.join(leg.figures)})" if len(plan.figures) > 1 else ""
        rows.append((f"{leg.gap}{crossers}", option_name(leg.chosen), leg.cost, ", ".join(passed_over(leg))))
    headings = say("Gap"), say("Way"), say("Cost"), say("Passed over")
    return table(headings, rows, (say("Total"), "", plan.cost, ""))


def plan_html(plan: Plan) -> Markup:
    picture = board_image(plan.position, plan_overlay(plan), say("The route, which costs {cost}", cost=plan.cost))
    return html(
        '<div><p><b>{}.</b> {}.</p><div style="display:flex;flex-wrap:wrap;gap:16px;align-items:flex-start">'
        '<div>{}</div><div style="flex:1;min-width:260px;max-width:560px">{}<p>{}</p></div></div></div>',
        *(plan_heading(plan), capital(prices(plan)), picture, bill_table(plan), hand_over(plan)),
    )
