"""A summary of many games as a chart: a dot and a bar for each average, or curves along a column such as the turn."""

import textwrap
from typing import Any

import numpy as np
from matplotlib.ticker import MaxNLocator

from kit.studies.columns import NAMES
from kit.studies.labels import column_label, value_label
from kit.studies.summaries import Summary
from kit.telling.charts import AxesGiven, Chart, note_beneath, panels_on
from kit.telling.markup import Markup, html, image
from kit.words.grammar import shortened
from kit.words.messages import number

INK, QUIET, _RULE = "#14507a", "#555555", "#dddddd"
_ROW_INCHES, _PANEL_INCHES, _LETTER_INCHES = 0.42, 2.7, 0.078
_CURVE_INCHES, _CAPTION_LETTERS_AN_INCH = 3.0, 15
_PANELS_ACROSS = 3
_DPI = 100
# Beyond these a chart is no easier to read than the figures.
_MOST_ROWS, _MOST_PANELS = 40, 12
_MOST_DOTS_ALONG = 12
# Each differs from the others in greyscale too.
_CURVES = (
    (INK, "solid"),
    ("#b3500f", "dashed"),
    ("#1d7a46", "dotted"),
    ("#7a3b94", "dashdot"),
    ("#222222", (0, (7, 2, 1, 2, 1, 2))),
    ("#8a7400", (0, (9, 4))),
)
_FEWEST_FOR_SCALE = 30


def fits_a_chart(summary: Summary) -> bool:
    measures = summary.table.measure.nunique()
    return bool(measures <= _MOST_PANELS and (_along(summary) or len(summary.table) <= _MOST_ROWS * measures))


def _along(summary: Summary) -> str | None:
    """The column of many numbers that curves run along, if the other groups are few enough to be told apart."""
    for name in reversed(summary.groups):
        if (
            name not in NAMES
            and summary.table[name].dtype.kind in "iuf"
            and summary.table[name].nunique() > _MOST_DOTS_ALONG
        ):
            others = summary.table[["measure", *summary.groups]].drop(columns=name).drop_duplicates()
            return name if others.measure.value_counts().max() <= len(_CURVES) else None
    return None


def summary_html(summary: Summary) -> Markup:
    if not fits_a_chart(summary):
        return html("<pre>{}</pre>", summary)
    return chart_html(chart(summary), str(summary))


def chart_html(figure: Chart, words: str) -> Markup:
    width = round(figure.get_figwidth() * _DPI)
    return image(figure.png(dpi=3 * _DPI // 2), words, f"width:{width}px;max-width:100%")


def _layout(summary: Summary) -> tuple[int, int]:
    """How many panels there are, and how many stand in a row."""
    if not fits_a_chart(summary):
        raise ValueError("This summary has too many figures for a chart. Export it as .html, or summarise less.")
    count = summary.table.measure.nunique()
    return count, min(count, _PANELS_ACROSS if count != 4 else 2)


def _row_labels(summary: Summary) -> list[str]:
    rows = summary.table[summary.table.measure == summary.table.measure[0]]
    return [] if _along(summary) else [_label(summary.groups, row) for row in rows.to_dict("records")]


def _caption(summary: Summary) -> str:
    return shortened(summary.caption, 150) + (f". {summary.note}" if summary.note else "")


def chart(summary: Summary) -> Chart:
    """A panel for each measure, and a row or a curve for each group."""
    (count, across), labels, along = _layout(summary), _row_labels(summary), _along(summary)
    down = -(-count // across)
    label_inches = 0.5 + 0.08 * max(map(len, labels), default=0)
    width = max(6.4, label_inches + _PANEL_INCHES * across)
    height = _CURVE_INCHES if along else 0.7 + _ROW_INCHES * len(labels)
    caption = textwrap.fill(_caption(summary), int(width * _CAPTION_LETTERS_AN_INCH))
    figure = Chart(figsize=(width, 0.3 + 0.14 * caption.count("\n") + down * height), layout="constrained")
    axes = figure.subplots(down, across, squeeze=False, gridspec_kw={"wspace": 0.06}).ravel()
    _draw_panels(summary, axes[:count], (width - label_inches) / across)
    for spare in axes[count:]:
        spare.set_visible(False)
    _add_legend(figure, axes[0], summary, loc="outside upper center", ncols=2)
    figure.supxlabel(caption, fontsize=8, color=QUIET, parse_math=False)
    return figure


def draw_on(summary: Summary, ax: AxesGiven) -> None:
    panels = panels_on(ax, *_layout(summary))
    _draw_panels(summary, panels, panels[0].bbox.width / panels[0].figure.dpi)
    _add_legend(panels[0], panels[0], summary)
    note_beneath(panels[-1], _caption(summary))


def _draw_panels(summary: Summary, panels: Any, inches: float) -> None:
    labels, along = _row_labels(summary), _along(summary)
    leftmost = min(panel.get_position().x0 for panel in panels)
    for panel, (measure, rows) in zip(panels, summary.table.groupby("measure", sort=False), strict=True):
        if along:
            _draw_curves(panel, summary, rows, along)
        else:
            _draw_dots(panel, summary, rows, inches)
            panel.set_yticks(range(len(labels)), labels, parse_math=False)
            panel.set_ylim(len(labels) - 0.6, -0.75)
            panel.tick_params(axis="y", labelleft=panel.get_position().x0 == leftmost)
        finish(panel, panel.yaxis if along else panel.xaxis, column_label(measure), is_share=measure in summary.shares)


def _label(groups: list[str], row: dict[str, Any]) -> str:
    return ", ".join(value_label(name, row[name]) for name in groups)


def _curves(summary: Summary, rows: Any, along: str) -> list[tuple[str, Any]]:
    """Each curve's label and its rows."""
    others = [name for name in summary.groups if name != along]
    curves = rows.groupby(others, sort=False) if others else [((), rows)]
    return [(_label(others, dict(zip(others, key, strict=True))), each.sort_values(along)) for key, each in curves]


def _draw_curves(panel: Any, summary: Summary, rows: Any, along: str) -> None:
    for (_, curve), (colour, dashes) in zip(_curves(summary, rows, along), _CURVES, strict=False):
        places = curve[along].to_numpy(float)
        panel.plot(places, curve["mean"], color=colour, linestyle=dashes, linewidth=1.8)
        panel.fill_between(places, curve.low, curve.high, color=colour, alpha=0.2, linewidth=0)
    panel.axhline(0, color=QUIET, linewidth=1, zorder=0)
    # The last turns are reached in few deals, and their wide intervals would flatten all the rest.
    steady = rows[rows.deals >= min(_FEWEST_FOR_SCALE, rows.deals.max())]
    reach = np.nan_to_num([0, *rows["mean"], *steady.low, *steady.high])
    room = 0.06 * np.ptp(reach) or 1
    panel.set_ylim(reach.min() - room, reach.max() + room)
    panel.set_xlabel(column_label(along), fontsize=9, parse_math=False)
    panel.xaxis.set_major_formatter(lambda place, _: _tick(place))
    panel.tick_params(axis="x", labelsize=8, colors=QUIET)


def _add_legend(holder: Any, panel: Any, summary: Summary, **placing: Any) -> None:
    along = _along(summary)
    if not along or len(summary.groups) < 2:
        return
    curves = _curves(summary, summary.table[summary.table.measure == summary.table.measure[0]], along)
    # matplotlib would leave out a label that starts with an underscore, so the words are put in afterwards.
    legend = holder.legend(
        panel.lines[-len(curves) - 1 : -1], ["-"] * len(curves), fontsize=9, frameon=False, **placing
    )
    for text, (label, _) in zip(legend.get_texts(), curves, strict=True):
        text.set(text=label, parse_math=False)


def _draw_dots(panel: Any, summary: Summary, rows: Any, inches: float) -> None:
    places = np.arange(len(rows))
    panel.hlines(places, rows.low, rows.high, color=INK, linewidth=2.5)
    panel.plot(rows["mean"], places, "o", color=INK, markersize=5)
    if len(summary.groups) > 1:
        blocks = rows[summary.groups[0]].to_numpy()
        for place in np.flatnonzero(blocks[1:] != blocks[:-1]):
            panel.axhline(place + 0.3, color=QUIET, linewidth=0.6)
    # Every scale reaches 0, so that a small difference looks small.
    panel.axvline(0, color=QUIET, linewidth=1, zorder=0)
    panel.update_datalim([(0, 0)])
    panel.margins(x=0.12)
    if not rows[["mean", "low", "high"]].any(axis=None):
        panel.set_xlim(-1, 1)
    left, right = panel.get_xlim()
    for place, row in zip(places, rows.itertuples(), strict=True):
        # The figures follow their dot, but stay inside the panel.
        figures = summary.figure_text(row).replace("-", "−")
        edge = min(0.5, _LETTER_INCHES * len(figures) / 2 / inches)
        share = 0.5 if np.isnan(row.mean) else np.clip((row.mean - left) / (right - left), edge, 1 - edge)
        panel.annotate(
            figures,
            (share, place),
            xycoords=("axes fraction", "data"),
            xytext=(0, 6),
            textcoords="offset points",
            ha="center",
            fontsize=9,
            bbox={"facecolor": "white", "edgecolor": "none", "pad": 0.5},
        )
    panel.tick_params(axis="y", length=0)


def finish(panel: Any, scale: Any, title: str, *, is_share: bool) -> None:
    panel.set_title(title, fontsize=11, fontweight="bold", parse_math=False)
    scale.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    scale.set_major_formatter(lambda value, _: f"{_tick(value * 100)}%" if is_share else _tick(value))
    scale.set_tick_params(labelsize=8, colors=QUIET)
    panel.grid(axis="y", color=_RULE)
    panel.set_axisbelow(True)
    panel.spines[["top", "right", "left"]].set_visible(False)


def _tick(value: float) -> str:
    return number(round(value, 10), "zg").replace("-", "−")
