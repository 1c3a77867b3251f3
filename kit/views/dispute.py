"""Settle a crossing: for a dispute at a real table, with no figures or hands to enter."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from kit.analysis.disputes import WING_SHORE, Cited, DescribedGap, crossing, gap_verdict, how_to_pay, open_ways, verdict
from kit.rules.events import Crossed
from kit.rules.names import piece_name
from kit.rules.pieces import BRIDGE, COLOURS, HIGHEST_VALUE, SHIP
from kit.rules.settings import EXPANSIONS, LAYOUT, Rules
from kit.telling.holdings import piece_chip, wing_chip
from kit.telling.markup import Markup, html, joined, say_html
from kit.telling.phrases import priced, way_name
from kit.views.bookmarks import DAMAGE, Bookmark
from kit.views.controls import NOTHING, box, button, heading, named_colour, paragraph, quiet
from kit.views.dispute_picture import gap_picture
from kit.views.host import Host
from kit.views.page import Page
from kit.words.arguments import one_of
from kit.words.grammar import listed
from kit.words.messages import say

# On the published path, every other space could be a gap.
MOST_GAPS: Final = len(LAYOUT) // 2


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
        crossings = _crossings(self._gaps, self._colour, self._wing_gaps_cost)
        entries = [*zip(self._gaps, crossings, strict=True), (DescribedGap(), None)][:MOST_GAPS]
        return box(
            "ak-dispute",
            box("ak-movers", html("<b>{}</b>", say("Who is crossing?")), *movers),
            html('<div class="ak-verdict" role="status">{}</div>', self._verdict(crossings)),
            joined(_gap_form(index, gap, self._colour, event) for index, (gap, event) in enumerate(entries)),
            box("ak-row ak-advice", box("ak-grow", _advice(crossings)), *self._other_buttons()),
        )

    def _other_buttons(self) -> list[Markup]:
        house_rule = button(
            say("House rule: a gap beside a wing costs its other shore"), "house_rule", pressed=self._wing_gaps_cost
        )
        return [
            house_rule if any(WING_SHORE in gap.shores for gap in self._gaps) else NOTHING,
            button(say("Put back what was removed"), "put_back") if self._removed else NOTHING,
            button(say("Start again"), "clear", enabled=bool(self._gaps)),
        ]

    def _verdict(self, crossings: list[Crossed | None]) -> Markup:
        if self.complaint:
            return paragraph(self.complaint, "bad")
        if not crossings:
            return paragraph(say("For each gap crossed, give the values of its two shores, and any bridge or ship."))
        unfinished = [number for number, event in enumerate(crossings, 1) if event is None]
        if unfinished[1:]:
            return paragraph(say("Give both shores of gaps {numbers}.", numbers=listed(unfinished)))
        if unfinished:
            return paragraph(say("Give both shores of gap {number}.", number=unfinished[0]))
        return heading(verdict(self._colour, [event for event in crossings if event]), 2)

    def still(self) -> Markup:
        crossings = _crossings(self._gaps, self._colour, self._wing_gaps_cost)
        title = say_html("{page} (run this cell to use it)", page=html("<b>{}</b>", say("Settle a crossing")))
        return html("<div><p>{}</p>{}{}</div>", title, self._verdict(crossings), _advice(crossings))


def _crossings(gaps: list[DescribedGap], colour: str, wing_gaps_cost: bool) -> list[Crossed | None]:
    rules = Rules(expansions=EXPANSIONS, house_rules="wing-gaps-cost" * wing_gaps_cost)
    return [crossing(gap, colour, rules) for gap in gaps]


def _cited(cited: Cited) -> Markup:
    sentence, rules = cited
    return html("{} {}", sentence, quiet("; ".join(rule.shown for rule in rules)))


def _advice(crossings: list[Crossed | None]) -> Markup:
    settled = [event for event in crossings if event]
    return joined(paragraph(_cited(each)) for each in how_to_pay(settled))


def _keys(style: str, title: str, gap_name: str, buttons: Iterable[Markup]) -> Markup:
    template = '<div class="ak-{0}" role="group" aria-label="{1} {2}"><small>{2}</small>{3}</div>'
    return html(template, style, gap_name, title, joined(buttons))


def _gap_form(index: int, gap: DescribedGap, colour: str, event: Crossed | None) -> Markup:
    name = say("Gap {number}.", number=index + 1)
    faces = {**{value: value for value in range(1, HIGHEST_VALUE + 1)}, WING_SHORE: wing_chip()}
    shores = (
        _keys(side, title, name, (button(faces[n], f"shore {index} {side} {n}", pressed=n == value) for n in faces))
        for side, title, value in zip(("near", "far"), (say("One shore"), say("Other shore")), gap.shores, strict=True)
    )
    pieces = [
        button(piece_name(BRIDGE), f"bridge {index}", pressed=gap.bridge),
        *(button(piece_chip(SHIP, owner), f"ship {index} {owner}", pressed=owner in gap.ships) for owner in COLOURS),
    ]
    ways = [
        button(priced(way_name(way), way.cost), f"way {index} {way.key}", pressed=way == event.way)
        for way in (open_ways(event.ways) if event else ())
        if event and event.ways[0].cost
    ]
    is_blank = gap == DescribedGap()
    invitation = quiet(say("Only if another gap is crossed.")) if is_blank and index else NOTHING
    return box(
        "ak-gap",
        gap_picture(index + 1, gap, colour, event),
        box("ak-ruling", html("<b>{}</b> ", name), _cited(gap_verdict(event)) if event else invitation),
        *shores,
        _keys("pieces", say("In the gap"), name, pieces),
        _keys("choices", say("Way over") if ways else "", name, ways),
        NOTHING if is_blank else button("×", f"remove {index}", title=say("Remove this gap")),
    )
