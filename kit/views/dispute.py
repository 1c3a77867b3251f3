"""Settle a crossing: for a dispute at a real table, with no figures or hands to enter."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Final, NamedTuple

from kit.analysis.disputes import WING_SHORE, Cited, DescribedGap, crossing, gap_verdict, how_to_pay, open_ways, verdict
from kit.rules.events import Crossed
from kit.rules.names import piece_name
from kit.rules.pieces import BRIDGE, COLOURS, HIGHEST_VALUE, SHIP
from kit.rules.settings import EXPANSIONS, LAYOUT, Rules
from kit.telling.holdings import piece_chip, wing_chip
from kit.telling.markup import Markup, html, joined, say_html
from kit.telling.phrases import priced, way_name
from kit.views.bookmarks import DAMAGE, Bookmark, Marks
from kit.views.controls import NOTHING, box, button, heading, named_colour, paragraph, quiet
from kit.views.dispute_picture import gap_picture
from kit.views.host import Host
from kit.views.links import CUT_OFF, Fields, game_field, notation_in
from kit.views.page import Page
from kit.words.arguments import one_of, whole_number
from kit.words.grammar import listed
from kit.words.messages import say

# On the published path, every other space could be a gap.
MOST_GAPS: Final = len(LAYOUT) // 2


class Described(NamedTuple):
    """All that has been entered."""

    colour: str = COLOURS[0]
    gaps: tuple[DescribedGap, ...] = ()
    wing_gaps_cost: bool = False

    @classmethod
    def from_marks(cls, marks: Marks) -> "Described":
        """They may come from a link, so anyone may have written them."""
        gaps = []
        for shores, bridge, ships, way in marks["gaps"]:
            near, far = (value if value is None else whole_number(value, "shore", 0, HIGHEST_VALUE) for value in shores)
            owners = frozenset(one_of(owner, "a player", COLOURS) for owner in ships)
            gaps.append(DescribedGap((near, far), bool(bridge), owners, str(way)))
        whole_number(len(gaps), "gaps", 0, MOST_GAPS)
        return cls(one_of(marks["colour"], "a player", COLOURS), tuple(gaps), bool(marks["house rule"]))

    @property
    def marks(self) -> Marks:
        gaps = [[gap.shores, gap.bridge, sorted(gap.ships), gap.way] for gap in self.gaps]
        return {"colour": self.colour, "house rule": self.wing_gaps_cost, "gaps": gaps}

    def crossings(self) -> list[Crossed | None]:
        rules = Rules(expansions=EXPANSIONS, house_rules=["wing-gaps-cost"] if self.wing_gaps_cost else [])
        return [crossing(gap, self.colour, rules) for gap in self.gaps]


class Dispute(Page):
    """A crossing that came by a link is shown in place of the user's own, and lives only in the address."""

    styles = ("dispute",)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._shown = Described()
        # The user's own, while one from a link is shown.
        self._set_aside: Described | None = None
        # The gaps as they were before the last was removed or all were cleared.
        self._removed: tuple[DescribedGap, ...] = ()
        self._bookmark = Bookmark(host, "dispute")
        if host.resumes:
            with suppress(*DAMAGE):
                self._shown = Described.from_marks(self._bookmark.read())

    def keep(self) -> None:
        if self.host.resumes:
            with suppress(OSError):
                self._bookmark.write((self._set_aside or self._shown).marks)

    def address(self) -> Fields:
        return self.link_fields() if self._set_aside else {"page": "dispute"}

    def link_fields(self) -> Fields:
        packed = game_field(json.dumps(self._shown.marks))["game"]
        return ({"crossing": packed} if self._gaps or self._set_aside else {}) | {"page": "dispute"}

    def visit(self, fields: Fields) -> None:
        own = self._set_aside or self._shown
        try:
            text = notation_in({"game": fields["crossing"]}) if "crossing" in fields else None
            sent = own if text is None else Described.from_marks(json.loads(text))
        except DAMAGE:
            raise ValueError(say(CUT_OFF)) from None
        self._shown, self._set_aside, self._removed = sent, None if sent == own else own, ()

    def on_own_crossing(self) -> None:
        self.visit({})

    @property
    def _gaps(self) -> tuple[DescribedGap, ...]:
        return self._shown.gaps

    def _set_gaps(self, gaps: Iterable[DescribedGap], removed: tuple[DescribedGap, ...] = ()) -> None:
        self._shown, self._removed = self._shown._replace(gaps=tuple(gaps)), removed

    def on_mover(self, colour: str) -> None:
        """The ways chosen were the other player's: this one may have no wing."""
        if colour != self._shown.colour:
            self._shown = self._shown._replace(colour=colour, gaps=tuple(gap._replace(way="") for gap in self._gaps))

    def on_shore(self, index: str, side: str, value: str) -> None:
        near, far = self._gap(index).shores
        self._change(index, shores=(int(value), far) if side == "near" else (near, int(value)))

    def on_bridge(self, index: str) -> None:
        self._change(index, bridge=not self._gap(index).bridge)

    def on_ship(self, index: str, owner: str) -> None:
        """Each player has one ship, so it leaves any other gap."""
        ships = self._gap(index).ships ^ {owner}
        self._set_gaps(gap._replace(ships=gap.ships - {owner}) for gap in self._gaps)
        self._change(index, ships=ships)

    def on_way(self, index: str, key: str) -> None:
        self._change(index, way=key)

    def on_remove(self, index: str) -> None:
        self._set_gaps((gap for each, gap in enumerate(self._gaps) if each != int(index)), removed=self._gaps)

    def on_house_rule(self) -> None:
        self._shown = self._shown._replace(wing_gaps_cost=not self._shown.wing_gaps_cost)

    def on_clear(self) -> None:
        self._set_gaps((), removed=self._gaps)

    def on_put_back(self) -> None:
        self._set_gaps(self._removed)

    def _gap(self, index: str) -> DescribedGap:
        """The row after the last is blank, and becomes a gap when it is first used."""
        return [*self._gaps, DescribedGap()][int(index)]

    def _change(self, index: str, **changes: object) -> None:
        gaps = list(self._gaps)
        gaps[int(index) : int(index) + 1] = [self._gap(index)._replace(**changes)]  # type: ignore[arg-type]
        self._set_gaps(gap for gap in gaps if gap._replace(way="") != DescribedGap())

    def render(self) -> Markup:
        movers = [button(named_colour(each), f"mover {each}", pressed=each == self._shown.colour) for each in COLOURS]
        crossings = self._shown.crossings()
        entries = [*zip(self._gaps, crossings, strict=True), (DescribedGap(), None)][:MOST_GAPS]
        return box(
            "ak-dispute",
            self._visit_banner() if self._set_aside else NOTHING,
            box("ak-movers", html("<b>{}</b>", say("Who is crossing?")), *movers),
            html('<div class="ak-verdict" role="status">{}</div>', self._verdict(crossings)),
            joined(_gap_form(index, gap, self._shown.colour, event) for index, (gap, event) in enumerate(entries)),
            box("ak-row ak-advice", box("ak-grow", _advice(crossings)), *self._other_buttons()),
        )

    def _visit_banner(self) -> Markup:
        words = box("ak-grow", say("This crossing came with a link. Your own is kept."))
        return box("ak-row ak-sent", words, button(say("Back to my own"), "own_crossing"))

    def _other_buttons(self) -> list[Markup]:
        house_rule = button(
            say("House rule: a gap beside a wing costs its other shore"),
            "house_rule",
            pressed=self._shown.wing_gaps_cost,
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
        return heading(verdict(self._shown.colour, [event for event in crossings if event]), 2)

    def still(self) -> Markup:
        crossings = self._shown.crossings()
        title = say_html("{page} (run this cell to use it)", page=html("<b>{}</b>", say("Settle a crossing")))
        return html("<div><p>{}</p>{}{}</div>", title, self._verdict(crossings), _advice(crossings))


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
        gap_picture(index + 1, gap, colour, event, [(SHIP, each) for each in COLOURS if each in gap.ships]),
        box("ak-ruling", html("<b>{}</b> ", name), _cited(gap_verdict(event)) if event else invitation),
        *shores,
        _keys("pieces", say("In the gap"), name, pieces),
        _keys("ways-over", say("Way over") if ways else "", name, ways),
        NOTHING if is_blank else button("×", f"remove {index}", title=say("Remove this gap")),
    )
