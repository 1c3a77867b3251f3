"""Each seat's share of the wins against an even share: a row for each variant, and a panel for each group."""

from typing import Any, Final

from kit.studies.charts import INK, QUIET, chart_html, finish
from kit.studies.labels import value_label
from kit.studies.rows import in_groups
from kit.studies.seat_fairness import Fairness
from kit.telling.charts import AxesGiven, Chart, note_beneath, panels_on
from kit.telling.markup import Markup, html
from kit.words.grammar import sentences
from kit.words.messages import say

_SEAT_COLOURS: Final = (INK, "#b3500f", "#1d7a46", "#7a3b94")
_WIDTH, _SEAT_INCHES, _PANEL_INCHES = 8.0, 0.16, 0.75
_MOST_VARIANTS: Final = 60


def fairness_html(fairness: Fairness) -> Markup:
    if len(fairness.table) > _MOST_VARIANTS:
        return html("<pre>{}</pre>", fairness)
    return chart_html(chart(fairness), str(fairness))


def _caption(fairness: Fairness) -> str:
    key = say(
        "A numbered dot is that seat's share of the wins, and the dashed line an even share. ★ may be the fairest."
    )
    figures = fairness.caption[:1].lower() + fairness.caption[1:]
    return sentences(*fairness.verdicts, key, say("On the right: {figures}.", figures=figures), fairness.note)


def chart(fairness: Fairness) -> Chart:
    if len(fairness.table) > _MOST_VARIANTS:
        raise ValueError(f"A chart has room for {_MOST_VARIANTS} variants. Export this as .html, or give fewer.")
    heights = [
        _SEAT_INCHES * (len(seats) + seats.variant.nunique() / 2)
        for _, seats in in_groups(fairness.seats, fairness.groups)
    ]
    figure = Chart(figsize=(_WIDTH, sum(heights) + _PANEL_INCHES * len(heights)), layout="constrained")
    _draw_panels(fairness, figure.subplots(len(heights), squeeze=False, height_ratios=heights).ravel())
    figure.add_footnote(_caption(fairness))
    return figure


def draw_on(fairness: Fairness, ax: AxesGiven) -> None:
    panels = panels_on(ax, len(fairness.verdicts))
    _draw_panels(fairness, panels)
    note_beneath(panels[-1], _caption(fairness))


def _draw_panels(fairness: Fairness, panels: Any) -> None:
    tables, seats = (in_groups(each, fairness.groups) for each in (fairness.table, fairness.seats))
    for panel, (key, gaps), (_, shares) in zip(panels, tables, seats, strict=True):
        for place, gap in enumerate(gaps.itertuples()):
            _draw_seats(panel, shares[shares.variant == gap.variant], place)
            panel.annotate(
                fairness.figure_text(gap) + (" ★" if gap.may_be_fairest and len(gaps) > 1 else ""),
                (1.02, place),
                xycoords=("axes fraction", "data"),
                va="center",
                fontsize=9,
                fontweight="bold" if gap.may_be_fairest else "normal",
            )
        panel.set_yticks(range(len(gaps)), [value_label("variant", name) for name in gaps.variant], parse_math=False)
        panel.set_ylim(len(gaps) - 0.5, -0.5)
        panel.tick_params(axis="y", length=0)
        title = say("Each seat's share of the wins")
        finish(panel, panel.xaxis, fairness.group_label(key) or title, is_share=True)
        panel.grid(visible=False)


def _draw_seats(panel: Any, seats: Any, place: int) -> None:
    if place % 2 == 0:
        panel.axhspan(place - 0.5, place + 0.5, color="#f2f4f6", linewidth=0, zorder=0)
    panel.vlines(1 / len(seats), place - 0.5, place + 0.5, color=QUIET, linewidth=1, linestyle="dashed")
    for seat, colour in zip(seats.itertuples(), _SEAT_COLOURS, strict=False):
        height = place - 0.5 + (seat.seat - 0.25) / (len(seats) + 0.5)
        panel.hlines(height, seat.low, seat.high, color=colour, linewidth=1.8)
        panel.plot(seat.mean, height, "o", color=colour, markersize=10)
        panel.text(
            seat.mean, height, f"{seat.seat:g}", color="white", size=7, weight="bold", ha="center", va="center_baseline"
        )
