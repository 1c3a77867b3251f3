"""A line for each player over the turns of a game, on matplotlib axes."""

from collections.abc import Collection, Mapping, Sequence
from typing import Final

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from kit.rules.position import Position
from kit.telling.artwork import INK, PLAYER_FILL
from kit.telling.phrases import who
from kit.words.grammar import capital, shortened
from kit.words.messages import say_as

# The players' shapes on the board, so that the lines can be told apart without colour.
_MARKERS: Final = {"blue": "o", "white": "s", "black": "H", "red": "D"}


def short_name(position: Position, payee: str) -> str:
    # matplotlib leaves a label that starts with an underscore out of a legend.
    return shortened(capital(who(position, payee)), 14).replace("_", " ")


def player_lines(
    axes: Axes,
    position: Position,
    turns: Sequence[Mapping[str, float]],
    *,
    marked: Collection[tuple[int, str]] | None = None,
    legend: bool = True,
) -> None:
    """A player's shape stands at each (turn, player) of `marked`, or else at even steps."""
    lines = []
    for colour in position.players:
        lines += axes.plot(
            [turn[colour] for turn in turns],
            color="#8b949e" if colour == "white" else PLAYER_FILL[colour],
            marker=_MARKERS[colour],
            markerfacecolor=PLAYER_FILL[colour],
            markeredgecolor=INK,
            markevery=1 + len(turns) // 10 if marked is None else [turn for turn, whose in marked if whose == colour],
        )
    if legend:
        for label in axes.legend(lines, [short_name(position, each) for each in position.players], fontsize=9).texts:
            label.set_parse_math(False)
    axes.set_xlabel(say_as("an axis", "turn"))
    axes.grid(alpha=0.3)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))
