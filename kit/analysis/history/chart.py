"""The matplotlib figure of a game's costs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.ticker import MaxNLocator

from kit.rules.pieces import BANK, HIGHEST_VALUE
from kit.telling.artwork import INK
from kit.telling.charts import AxesGiven, Chart, note_beneath, panels_on
from kit.telling.player_lines import player_lines, short_name
from kit.telling.variants import rules_note
from kit.words.messages import say, say_as

if TYPE_CHECKING:
    from kit.analysis.history.costs import Costs, History

_BRIDGED: Final = "#8fcbe8"


def history_chart(history: History) -> Chart:
    chart = Chart(figsize=(9.6, 6.6), layout="constrained")
    _panels(list(chart.subplots(2, 2).flat), history)
    chart.add_footnote(rules_note(history.position.rules))
    return chart


def history_on(ax: AxesGiven, history: History) -> None:
    panels = panels_on(ax, 4, across=2)
    _panels(panels, history)
    note_beneath(panels[2], rules_note(history.position.rules))


def _panels(panels: list[Axes], history: History) -> None:
    tolls, points, ledger, home = panels
    # A purchase or placement before a move is no turn of its own, so each turn is shown by its last line.
    turns = list({row.turn_number: row for row in history.rows}.values())
    _toll_map(tolls, turns)
    player_lines(points, history.position, [turn.points for turn in turns])
    player_lines(home, history.position, [turn.home for turn in turns], legend=False)
    points.set(title=say("Points held"), ylabel=say_as("an axis", "points"))
    home.set(title=say("Cost of getting home"), ylabel=say_as("an axis", "points"))
    _ledger(ledger, history)


def _toll_map(axes: Axes, rows: list[Costs]) -> None:
    tolls, bridged = np.array([row.tolls for row in rows]), np.array([row.bridged for row in rows])
    turns, spaces = tolls.shape
    extent = (-0.5, turns - 0.5, 0.5, spaces + 0.5)
    highest = int(np.nanmax(tolls, initial=HIGHEST_VALUE))
    shades = ListedColormap(colormaps["YlOrRd"](np.linspace(0.12, 1, highest + 1)))
    layers = (tolls, shades), (np.where(bridged, 0, np.nan), ListedColormap([_BRIDGED]))
    images = [
        axes.imshow(cells.T, colours, aspect="auto", origin="lower", extent=extent, interpolation="nearest")
        for cells, colours in layers
    ]
    images[0].set_clim(-0.5, highest + 0.5)
    ticks = range(0, highest + 1, 1 + highest // 8)
    axes.figure.colorbar(images[0], ax=axes, label=say_as("an axis", "toll"), ticks=ticks)
    if bridged.any():
        # Dots mark the bridges without colour.
        space, turn = np.nonzero(bridged.T[:: 1 + spaces // 60, :: 1 + turns // 40])
        axes.scatter(turn * (1 + turns // 40), space * (1 + spaces // 60) + 1, s=1, color=INK, linewidths=0.3)
    title = say("Tolls (dotted blue: bridged)") if bridged.any() else say_as("a chart", "Tolls")
    axes.set(title=title, xlabel=say_as("an axis", "turn"), ylabel=say_as("an axis", "space"))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))


def _ledger(axes: Axes, history: History) -> None:
    payers, payees = history.position.players, (BANK, *history.position.players)
    ledger = np.array([list(sums.values()) for sums in history.ledger().values()])
    most = max(1, ledger.max())
    axes.imshow(ledger, "Blues", vmin=0, vmax=most, aspect="auto")
    for (row, column), points in np.ndenumerate(ledger):
        words = "" if payers[row] == payees[column] else str(points)
        axes.text(column, row, words, ha="center", va="center", color="white" if points > most / 2 else INK)
    axes.set_xticks(range(len(payees)), [short_name(history.position, each) for each in payees], parse_math=False)
    axes.set_yticks(range(len(payers)), [short_name(history.position, each) for each in payers], parse_math=False)
    axes.set(title=say("Who paid whom"), xlabel=say_as("an axis", "paid to"), ylabel=say_as("an axis", "paid by"))
