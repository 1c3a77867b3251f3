"""Settle a crossing: for a dispute at a real table, with no figures or hands to enter."""

from typing import Final

from kit.analysis.disputes import WING_SHORE, Cited, DescribedGap, crossing, gap_verdict, how_to_pay, open_ways, verdict
from kit.rules.events import Crossed
from kit.rules.pieces import COLOURS, HIGHEST_VALUE, SHIP
from kit.rules.settings import EXPANSIONS, LAYOUT, Rules
from kit.telling.holdings import figure_chip, piece_chip
from kit.telling.markup import text
from kit.telling.phrases import priced, way_name
from kit.views.host import Host
from kit.views.page import Page
from kit.views.plain_controls import button, paragraph, row
from kit.words.grammar import listed

# On the published path, every other space could be a gap.
MOST_GAPS: Final = len(LAYOUT) // 2
_SHORES: Final = {**{value: str(value) for value in range(1, HIGHEST_VALUE + 1)}, WING_SHORE: "wing"}
_INVITATION: Final = "For each gap crossed, click the values of the tiles on its two shores, and any bridge or ship."


class Dispute(Page):
    styles = ("dispute",)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._colour = COLOURS[0]
        self._gaps: list[DescribedGap] = []
        self._wing_gaps_cost = False

    def on_mover(self, colour: str) -> None:
        self._colour = colour

    def on_shore(self, index: str, side: str, value: str) -> None:
        near, far = self._gap(index).shores
        self._change(index, shores=(int(value), far) if side == "near" else (near, int(value)))

    def on_bridge(self, index: str) -> None:
        self._change(index, bridge=not self._gap(index).bridge)

    def on_ship(self, index: str, owner: str) -> None:
        """Each player has one ship, so it leaves any other gap."""
        ships = self._gap(index).ships ^ {owner}
        self._gaps = [gap._replace(ships=gap.ships - {owner}) for gap in self._gaps]
        self._change(index, ships=ships)

    def on_way(self, index: str, key: str) -> None:
        self._change(index, way=key)

    def on_remove(self, index: str) -> None:
        del self._gaps[int(index)]

    def on_house_rule(self) -> None:
        self._wing_gaps_cost = not self._wing_gaps_cost

    def on_clear(self) -> None:
        self._gaps = []

    def _gap(self, index: str) -> DescribedGap:
        """The row after the last is blank, and becomes a gap when it is first used."""
        return [*self._gaps, DescribedGap()][int(index)]

    def _change(self, index: str, **changes: object) -> None:
        self._gaps[int(index) : int(index) + 1] = [self._gap(index)._replace(**changes)]  # type: ignore[arg-type]
        self._gaps = [gap for gap in self._gaps if gap._replace(way="") != DescribedGap()]

    def _crossings(self) -> list[Crossed | None]:
        rules = Rules(expansions=EXPANSIONS, house_rules="wing-gaps-cost" * self._wing_gaps_cost)
        return [crossing(gap, self._colour, rules) for gap in self._gaps]

    def render(self) -> str:
        movers = [
            button(f"{figure_chip(each)} {each.capitalize()}", f"mover {each}", pressed=each == self._colour)
            for each in COLOURS
        ]
        house_rule = button(
            "House rule: gaps beside a wing cost",
            "house_rule",
            pressed=self._wing_gaps_cost,
            title="Such a gap costs the value of its other side",
        )
        top = row(
            "<b>Who is crossing?</b>",
            *movers,
            '<span class="ak-dispute-space"></span>',
            house_rule if any(WING_SHORE in gap.shores for gap in self._gaps) else "",
            button("Start again", "clear", enabled=bool(self._gaps)),
        )
        crossings = self._crossings()
        rows = [_gap_row(index, *entry) for index, entry in enumerate(zip(self._gaps, crossings, strict=True))]
        if len(rows) < MOST_GAPS:
            rows.append(_gap_row(len(rows), DescribedGap(), None))
        heads = "".join(f"<small>{head}</small>" for head in ("Gap", "One shore", "Other shore", "In the gap", ""))
        return (
            f'<div class="ak-dispute">{top}<div class="ak-verdict" role="status">{self._verdict(crossings)}</div>'
            f'<div class="ak-gaps">{heads}{"".join(rows)}</div></div>'
        )

    def _verdict(self, crossings: list[Crossed | None]) -> str:
        if self.complaint or not crossings:
            return paragraph(self.complaint, "bad") if self.complaint else paragraph(_INVITATION)
        settled = [event for event in crossings if event]
        if unfinished := [number for number, event in enumerate(crossings, 1) if event is None]:
            return paragraph(f"Give both shores of gap{'s' * (len(unfinished) > 1)} {listed(unfinished)}.")
        advice = "".join(f"<p>{_cited(each)}</p>" for each in how_to_pay(settled))
        return f"<h3>{text(verdict(self._colour, settled))}</h3>{advice}"

    def still(self) -> str:
        return f"<div><p><b>Settle a crossing</b> (run this cell to use it)</p>{self._verdict(self._crossings())}</div>"


def _cited(cited: Cited) -> str:
    sentence, rules = cited
    return f'{text(sentence)} <span class="ak-quiet">{text("; ".join(rules))}</span>'


def _gap_row(index: int, gap: DescribedGap, event: Crossed | None) -> str:
    shores = [
        f'<span role="group" aria-label="Gap {index + 1}, {side} shore">'
        + "".join(button(name, f"shore {index} {side} {each}", pressed=each == value) for each, name in _SHORES.items())
        + "</span>"
        for side, value in zip(("near", "far"), gap.shores, strict=True)
    ]
    pieces = button("bridge", f"bridge {index}", pressed=gap.bridge) + "".join(
        button(piece_chip(SHIP, owner), f"ship {index} {owner}", pressed=owner in gap.ships) for owner in COLOURS
    )
    remove = button("×", f"remove {index}", title="Remove this gap") if gap != DescribedGap() else ""
    ways = [
        button(priced(way_name(way), way.cost), f"way {index} {way.key}", pressed=way == event.way)
        for way in (open_ways(event.ways) if event else ())
        if event and event.ways[0].cost
    ]
    ruling = f"<span>{_cited(gap_verdict(event))}</span><span>{''.join(ways)}</span>" if event else ""
    return (
        f"<b>{index + 1}</b>{''.join(shores)}<span>{pieces}</span><span>{remove}</span>"
        f'<div class="ak-ruling">{ruling}</div>'
    )
