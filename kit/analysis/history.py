"""How did the costs grow?"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from kit.analysis.tables import Table
from kit.games.game import Game
from kit.games.node import Node
from kit.graphs.getting_home import home_costs
from kit.rules.events import GameEnded, Paid
from kit.rules.pieces import BANK, BRIDGE
from kit.rules.position import Position
from kit.rules.ways import toll_of, ways_over


class History(Table):
    """A row for the start and for each turn.

    `.tolls` and `.bridged` are by turn and space, `.payments` lists every payment, and `.ledger` sums them by payer
    and payee.
    """

    _metadata = ["position", "tolls", "bridged", "payments", "ledger"]  # noqa: RUF012
    position: Position
    tolls: pd.DataFrame
    bridged: pd.DataFrame
    payments: pd.DataFrame
    ledger: pd.DataFrame
    assumes = (
        "The game's current line is followed to its end. Home is what all three figures owe to reach the mainland "
        "after that turn, spending no piece. Payments are the points handed over, the settlement's included."
    )


def cost_history(game: Game) -> History:
    """Over a game: the tolls by space and turn, each player's points and cost of getting home, and who paid whom.

    >>> import kit
    >>> kit.cost_history(kit.example("ships")).ledger.loc["blue"].to_dict()
    {'bank': 1, 'blue': 0, 'white': 2, 'black': 0, 'red': 1}
    """
    if not isinstance(game, Game):
        raise TypeError(
            f"A history needs a game with its turns, not {type(game).__name__}. Pass the game, or kit.load(path)."
        )
    line = game.tree.line()
    players, spaces = game.start.players, len(game.start.path)
    turns = pd.RangeIndex(len(line), name="turn")
    frame = pd.DataFrame(
        [
            (node.player if node.parent else "", *node.position.scores().values(), *home_costs(node.position).values())
            for node in line
        ],
        index=turns,
        columns=["player", *(f"{what}_{colour}" for what in ("points", "home") for colour in players)],
    )
    tolls, bridged = np.full((len(line), spaces), np.nan), np.zeros((len(line), spaces), dtype=bool)
    for node in line:
        for gap in node.position.path.gaps:
            cells = node.number, slice(gap.first - 1, gap.last)
            tolls[cells] = toll_of(node.position, gap)
            bridged[cells] = ways_over(node.position, gap, players[0])[0].kind == BRIDGE
    payments = pd.DataFrame(_payments(line), columns=["turn", "payer", "payee", "owed", "paid", "settlement"])
    ledger = payments.groupby(["payer", "payee"])["paid"].sum().unstack(fill_value=0)
    by_space = {"index": turns, "columns": pd.RangeIndex(1, spaces + 1, name="space")}
    return History._of(
        frame,
        position=line[-1].position,
        tolls=pd.DataFrame(tolls, **by_space),
        bridged=pd.DataFrame(bridged, **by_space),
        payments=payments,
        ledger=ledger.reindex(index=players, columns=[BANK, *players], fill_value=0).astype(int),
    )


def _payments(line: list[Node]) -> Iterator[tuple[int, str, str, int, int, bool]]:
    for node in line:
        settling = False
        for event in node.events:
            settling = settling or isinstance(event, GameEnded)
            if isinstance(event, Paid):
                yield node.number, event.player, event.payee, event.owed, event.points, settling
