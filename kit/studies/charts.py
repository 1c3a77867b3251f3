"""A summary of many games as a chart: a dot for each average, a bar for its interval, and both in figures."""

from typing import Any

import numpy as np
from matplotlib.ticker import MaxNLocator

from kit.studies.summaries import Summary
from kit.telling.charts import Chart
from kit.telling.markup import Markup, html, image
from kit.words.grammar import shortened

_INK, _QUIET, _RULE = "#14507a", "#555555", "#dddddd"
_ROW_INCHES, _PANEL_INCHES, _FIGURES_INCHES = 0.42, 2.7, 1.7
_PANELS_ACROSS = 3
_DPI = 100
# Beyond these a chart is no easier to read than the figures.
_MOST_ROWS, _MOST_PANELS = 40, 12


def fits_a_chart(summary: Summary) -> bool:
    measures = summary.table.measure.nunique()
    return bool(measures <= _MOST_PANELS and len(summary.table) <= _MOST_ROWS * measures)


def summary_html(summary: Summary) -> Markup:
    if not fits_a_chart(summary):
        return html("<pre>{}</pre>", summary)
    figure = chart(summary)
    width = round(figure.get_figwidth() * _DPI)
    return image(figure.png(dpi=3 * _DPI // 2), str(summary), f"width:{width}px;max-width:100%")


def chart(summary: Summary) -> Chart:
    """A panel for each measure, and a row for each group."""
    panels = list(summary.table.groupby("measure", sort=False))
    labels = [_label(summary, row) for row in panels[0][1].to_dict("records")]
    across = min(len(panels), _PANELS_ACROSS if len(panels) != 4 else 2)
    down = -(-len(panels) // across)
    label_inches = 0.5 + 0.08 * max(map(len, labels))
    width = max(6.4, label_inches + _PANEL_INCHES * across)
    figure = Chart(figsize=(width, 0.3 + down * (0.7 + _ROW_INCHES * len(labels))), layout="constrained")
    axes = figure.subplots(down, across, sharey=True, squeeze=False, gridspec_kw={"wspace": 0.06}).ravel()
    for panel, (measure, rows) in zip(axes, panels, strict=False):
        _draw_panel(panel, summary, measure, rows, (width - label_inches) / across)
        panel.set_yticks(range(len(labels)), labels, parse_math=False)
        panel.set_ylim(len(labels) - 0.6, -0.75)
    for spare in axes[len(panels) :]:
        spare.set_visible(False)
    figure.supxlabel(shortened(summary.caption, 130), fontsize=8, color=_QUIET, parse_math=False)
    return figure


def _label(summary: Summary, row: dict[str, Any]) -> str:
    parts = [row[name] if isinstance(row[name], str) else f"{name} {row[name]}" for name in summary.groups]
    return ", ".join(shortened(" ".join(part.split()), 40) for part in parts)


def _draw_panel(panel: Any, summary: Summary, measure: str, rows: Any, inches: float) -> None:
    places = np.arange(len(rows))
    panel.hlines(places, rows.low, rows.high, color=_INK, linewidth=2.5)
    panel.plot(rows["mean"], places, "o", color=_INK, markersize=5)
    # Every scale reaches 0, so that a small difference looks small.
    panel.axvline(0, color=_QUIET, linewidth=1, zorder=0)
    panel.update_datalim([(0, 0)])
    panel.margins(x=0.12)
    (left, right), edge = panel.get_xlim(), _FIGURES_INCHES / 2 / inches
    for place, row in zip(places, rows.itertuples(), strict=True):
        # The figures follow their dot, but stay inside the panel.
        share = 0.5 if np.isnan(row.mean) else np.clip((row.mean - left) / (right - left), edge, 1 - edge)
        panel.annotate(
            summary.figure_text(row).replace("-", "−"),
            (share, place),
            xycoords=("axes fraction", "data"),
            xytext=(0, 6),
            textcoords="offset points",
            ha="center",
            fontsize=9,
            bbox={"facecolor": "white", "edgecolor": "none", "pad": 0.5},
        )
    panel.set_title(shortened(measure.replace("_", " "), 34), fontsize=11, fontweight="bold", parse_math=False)
    panel.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if measure in summary.shares:
        panel.xaxis.set_major_formatter(lambda share, _: f"{share * 100:g}%".replace("-", "−"))
    panel.tick_params(axis="x", labelsize=8, colors=_QUIET)
    panel.tick_params(axis="y", length=0)
    panel.grid(axis="y", color=_RULE)
    panel.set_axisbelow(True)
    panel.spines[["top", "right", "left"]].set_visible(False)
