"""Settle a crossing: for a dispute at a real table, with no figures or hands to enter."""

from contextlib import suppress
from typing import Final

from kit.analysis.disputes import WING_SHORE, Cited, DescribedGap, crossing, gap_verdict, how_to_pay, open_ways, verdict
from kit.rules.events import Crossed
from kit.rules.pieces import COLOURS, HIGHEST_VALUE, SHIP
from kit.rules.settings import EXPANSIONS, LAYOUT, Rules
from kit.telling.holdings import piece_chip
from kit.telling.markup import Markup, html, joined
from kit.telling.phrases import priced, way_name
from kit.views.bookmarks import DAMAGE, Bookmark
from kit.views.controls import NOTHING, SPACER, box, button, heading, named_colour, paragraph, quiet, row
from kit.views.host import Host
from kit.views.page import Page
from kit.words.arguments import one_of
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
        # The gaps as they were before the last was removed or all were cleared.
        self._removed: list[DescribedGap] = []
        self._bookmark = Bookmark(host, "dispute")
        if host.resumes:
            self._resume()

    def _resume(self) -> None:
        with suppress(*DAMAGE):
            marks = self._bookmark.read()
            colour, rule = one_of(marks["colour"], "a player", COLOURS), bool(marks["house rule"])
            gaps = [DescribedGap(tuple(s), bridge, frozenset(ships), way) for s, bridge, ships, way in marks["gaps"]]
            _crossings(gaps, colour, rule)
            self._colour, self._gaps, self._wing_gaps_cost = colour, gaps, rule

    def keep(self) -> None:
        gaps = [[gap.shores, gap.bridge, sorted(gap.ships), gap.way] for gap in self._gaps]
        if self.host.resumes:
            with suppress(OSError):
                self._bookmark.write({"colour": self._colour, "house rule": self._wing_gaps_cost, "gaps": gaps})

    def on_mover(self, colour: str) -> None:
        """The ways chosen were the other player's: this one may have no wing."""
        if colour != self._colour:
            self._colour, self._gaps = colour, [gap._replace(way="") for gap in self._gaps]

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
        self._removed = list(self._gaps)
        del self._gaps[int(index)]

    def on_house_rule(self) -> None:
        self._wing_gaps_cost = not self._wing_gaps_cost

    def on_clear(self) -> None:
        self._gaps, self._removed = [], self._gaps

    def on_put_back(self) -> None:
        self._gaps, self._removed = self._removed, []

    def _gap(self, index: str) -> DescribedGap:
        """The row after the last is blank, and becomes a gap when it is first used."""
        return [*self._gaps, DescribedGap()][int(index)]

    def _change(self, index: str, **changes: object) -> None:
        self._gaps[int(index) : int(index) + 1] = [self._gap(index)._replace(**changes)]  # type: ignore[arg-type]
        self._gaps = [gap for gap in self._gaps if gap._replace(way="") != DescribedGap()]
        self._removed = []

    def render(self) -> Markup:
        movers = [button(named_colour(each), f"mover {each}", pressed=each == self._colour) for each in COLOURS]
        house_rule = button(
            "House rule: gaps beside a wing cost",
            "house_rule",
            pressed=self._wing_gaps_cost,
            title="Such a gap costs the value of its other side",
        )
        top = row(
            html("<b>Who is crossing?</b>"),
            *movers,
            SPACER,
            house_rule if any(WING_SHORE in gap.shores for gap in self._gaps) else NOTHING,
            button("Undo", "put_back", title="Put back what was removed") if self._removed else NOTHING,
            button("Start again", "clear", enabled=bool(self._gaps)),
        )
        crossings = _crossings(self._gaps, self._colour, self._wing_gaps_cost)
        rows = [_gap_row(index, *entry) for index, entry in enumerate(zip(self._gaps, crossings, strict=True))]
        if len(rows) < MOST_GAPS:
            rows.append(_gap_row(len(rows), DescribedGap(), None))
        heads = [html("<small>{}</small>", head) for head in ("Gap", "One shore", "Other shore", "In the gap", "")]
        answer = html('<div class="ak-verdict" role="status">{}</div>', self._verdict(crossings))
        return box("ak-dispute", top, answer, box("ak-gaps", *heads, *rows))

    def _verdict(self, crossings: list[Crossed | None]) -> Markup:
        if self.complaint or not crossings:
            return paragraph(self.complaint, "bad") if self.complaint else paragraph(_INVITATION)
        settled = [event for event in crossings if event]
        if unfinished := [number for number, event in enumerate(crossings, 1) if event is None]:
            return paragraph(f"Give both shores of gap{'s' * (len(unfinished) > 1)} {listed(unfinished)}.")
        return heading(verdict(self._colour, settled)) + joined(paragraph(_cited(each)) for each in how_to_pay(settled))

    def still(self) -> Markup:
        answer = self._verdict(_crossings(self._gaps, self._colour, self._wing_gaps_cost))
        return html("<div><p><b>Settle a crossing</b> (run this cell to use it)</p>{}</div>", answer)


def _crossings(gaps: list[DescribedGap], colour: str, wing_gaps_cost: bool) -> list[Crossed | None]:
    rules = Rules(expansions=EXPANSIONS, house_rules="wing-gaps-cost" * wing_gaps_cost)
    return [crossing(gap, colour, rules) for gap in gaps]


def _cited(cited: Cited) -> Markup:
    sentence, rules = cited
    return html("{} {}", sentence, quiet("; ".join(rules)))


def _gap_row(index: int, gap: DescribedGap, event: Crossed | None) -> Markup:
    shores = joined(
        html(
            '<span role="group" aria-label="Gap {}, {} shore">{}</span>',
            *(index + 1, side),
            joined(button(name, f"shore {index} {side} {n}", pressed=n == value) for n, name in _SHORES.items()),
        )
        for side, value in zip(("near", "far"), gap.shores, strict=True)
    )
    pieces = button("bridge", f"bridge {index}", pressed=gap.bridge) + joined(
        button(piece_chip(SHIP, owner), f"ship {index} {owner}", pressed=owner in gap.ships) for owner in COLOURS
    )
    remove = button("×", f"remove {index}", title="Remove this gap") if gap != DescribedGap() else NOTHING
    ways = joined(
        button(priced(way_name(way), way.cost), f"way {index} {way.key}", pressed=way == event.way)
        for way in (open_ways(event.ways) if event else ())
        if event and event.ways[0].cost
    )
    ruling = html("<span>{}</span><span>{}</span>", _cited(gap_verdict(event)), ways) if event else NOTHING
    return html("<b>{}</b>{}<span>{}</span><span>{}</span>", index + 1, shores, pieces, remove) + box(
        "ak-ruling", ruling
    )
