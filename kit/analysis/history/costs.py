"""A game's costs, turn by turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from kit.analysis.answer import Answer, Records
from kit.games.game import Game
from kit.games.node import Node
from kit.graphs.getting_home import home_costs
from kit.rules.events import GameEnded, Paid
from kit.rules.names import n_turns
from kit.rules.pieces import BANK
from kit.rules.position import Position
from kit.rules.view import as_watched
from kit.rules.ways import is_bridged, toll_of
from kit.telling.markup import Markup, html, image
from kit.telling.phrases import who
from kit.words.grammar import listed, sentences
from kit.words.messages import say

if TYPE_CHECKING:
    from pandas import DataFrame

    from kit.analysis.tables import Table
    from kit.telling.charts import AxesGiven, Chart


class Costs(NamedTuple):
    """After one line of play. `tolls` and `bridged` are by space, and a space outside any gap has the toll NaN."""

    turn_number: int
    player: str
    points: Mapping[str, int]
    home: Mapping[str, int]
    tolls: tuple[float, ...]
    bridged: tuple[bool, ...]


class Payment(NamedTuple):
    turn: int
    payer: str
    payee: str
    owed: int
    paid: int
    settlement: bool


@dataclass(frozen=True)
class History(Answer):
    """A row for the start and for each line of play. `position` is the last."""

    position: Position
    rows: tuple[Costs, ...]
    payments: tuple[Payment, ...]

    @property
    def assumes(self) -> str:
        return say(
            "The game's current line is followed to its end. Home is what all three figures owe to reach the mainland "
            "after that turn, spending no piece. Payments are the points handed over, the settlement's included."
        )

    def ledger(self) -> dict[str, dict[str, int]]:
        """The points handed over, by payer and payee."""
        sums: Counter[tuple[str, str]] = Counter()
        for payment in self.payments:
            sums[payment.payer, payment.payee] += payment.paid
        players = self.position.players
        return {payer: {payee: sums[payer, payee] for payee in (BANK, *players)} for payer in players}

    @property
    def sentence(self) -> str:
        turns, ledger = n_turns(self.rows[-1].turn_number), self.ledger()
        paid = {payer: sum(sums.values()) for payer, sums in ledger.items()}
        to_bank, in_all, most = sum(sums[BANK] for sums in ledger.values()), sum(paid.values()), max(paid.values())
        if not in_all:
            if not self.rows[1:]:
                return say("No turn has been played yet.")
            return say("In {turns} nobody paid anything.", turns=turns)
        sums = say("In {turns} the players paid {tolls} to the bank.", turns=turns, tolls=to_bank)
        if fares := in_all - to_bank:
            sums = say(
                "In {turns} the players paid {tolls} to the bank and {fares} to each other.",
                turns=turns,
                tolls=to_bank,
                fares=fares,
            )
        payers = listed(who(self.position, colour) for colour in paid if paid[colour] == most)
        return sentences(sums, say("{players} paid the most: {points}.", players=payers, points=most))

    def pictures(self) -> Chart:
        from kit.analysis.history.chart import history_chart  # matplotlib takes a while to load

        return history_chart(self)

    def draw_on(self, ax: AxesGiven) -> None:
        from kit.analysis.history.chart import history_on

        history_on(ax, self)

    def picture(self) -> Markup:
        return image(self.pictures().png(), say("Tolls, points, the cost of getting home, and who paid whom"))

    def records(self) -> Records:
        columns = [f"{what}_{colour}" for what in ("points", "home") for colour in self.position.players]
        rows = [(n, row.player, *row.points.values(), *row.home.values()) for n, row in enumerate(self.rows)]
        return Records(["turn", "player", *columns], rows)

    def table(self, frame: DataFrame) -> Markup:
        """The chart shows the rows, so the table has only the columns that a user has added."""
        added = frame.drop(columns=list(self.records().columns), errors="ignore")
        return html("") if added.empty else super().table(frame)


def cost_history(game: Game) -> Table:
    """Over a game: the tolls by space and turn, each player's points and cost of getting home, and who paid whom.

    Parameters
    ----------
    game : Game
        Its current line is followed to the end.

    Returns
    -------
    pandas.DataFrame
        A row for the start and for each of `game.history`, with its `player`, and everyone's `points_…` and cost of
        getting `home_…` after it. It draws a chart, and has four more DataFrames: `.tolls` and `.bridged` by turn and
        space, every one of the `.payments`, and the `.ledger` that sums them by payer and payee.

    Raises
    ------
    TypeError
        If `game` is not a game: a position has no turns.

    Examples
    --------
    >>> import kit
    >>> kit.cost_history(kit.example("ships")).ledger.loc["blue"].to_dict()
    {'bank': 1, 'blue': 0, 'white': 2, 'black': 0, 'red': 1}
    """
    import pandas as pd

    if not isinstance(game, Game):
        raise TypeError(
            f"A history needs a game with its turns, not {type(game).__name__}. Pass the game, or kit.load(path)."
        )
    line = game.tree.line()
    last = as_watched(line[-1].position, game.tree.hidden) if game.tree.hidden else line[-1].position
    history = History(last, tuple(map(_costs, line)), tuple(_payments(line)))
    turns, spaces = pd.RangeIndex(len(line), name="turn"), pd.RangeIndex(1, len(game.start.path) + 1, name="space")
    return history.public(
        "position",
        index="turn",
        tolls=pd.DataFrame([row.tolls for row in history.rows], turns, spaces, dtype=float),
        bridged=pd.DataFrame([row.bridged for row in history.rows], turns, spaces),
        payments=pd.DataFrame(history.payments, columns=Payment._fields),
        ledger=pd.DataFrame.from_dict(history.ledger(), orient="index").rename_axis(index="payer", columns="payee"),
    )


def _costs(node: Node) -> Costs:
    position = node.position
    tolls, bridged = [float("nan")] * len(position.path), [False] * len(position.path)
    for gap in position.path.gaps:
        spaces, width = slice(gap.first - 1, gap.last), len(gap.spaces)
        tolls[spaces] = [toll_of(position, gap)] * width
        bridged[spaces] = [is_bridged(position, gap)] * width
    player = node.player if node.parent else ""
    return Costs(node.turn_number, player, position.scores(), home_costs(position), tuple(tolls), tuple(bridged))


def _payments(line: list[Node]) -> Iterator[Payment]:
    for node in line:
        settling = False
        for event in node.events:
            settling = settling or isinstance(event, GameEnded)
            if isinstance(event, Paid):
                yield Payment(node.number, event.player, event.payee, event.owed, event.points, settling)
