"""A review of a game: the chances turn by turn, the mistakes, and the points wasted in payments."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from tqdm.auto import tqdm

from kit.coach.decisions import Decision, decisions, unnamed_payment
from kit.coach.judging import Verdict, judge
from kit.coach.pictures import chances_svg, review_html
from kit.coach.sentences import review_verdict
from kit.coach.trials import Trials, checked_effort
from kit.games.game import Game
from kit.games.node import Node
from kit.rules.chance import MAX_SEED
from kit.rules.events import Event, GameEnded, Paid
from kit.rules.position import Position
from kit.rules.turns import play_turn
from kit.rules.view import View, as_watched
from kit.words.arguments import whole_number

if TYPE_CHECKING:
    import pandas as pd

_CHANCE_PLAYOUTS = 1_000
# A game with more decisions than this shares out the same work among them.
_USUAL_DECISIONS = 55
_MISTAKES_DRAWN = 3
# For the progress bar: judging a decision takes about this many times as long as one point of the chart.
_JUDGING_STEPS = 4


class Standing(NamedTuple):
    """One player's game. `wasted` is what was handed over beyond what was owed; `avoidable` is a part of that."""

    mistakes: int
    lost: float
    paid: int
    wasted: int
    avoidable: int


@dataclass(frozen=True, repr=False)
class Review:
    """`.mistakes` lists the turns that lost most, worst first. `.chances`, `.turns` and `.players` are tables."""

    _line: Sequence[Node]
    _chances: list[list[float]]
    _verdicts: list[Verdict]
    _standings: dict[str, Standing]

    @property
    def mistakes(self) -> list[Verdict]:
        return sorted((verdict for verdict in self._verdicts if verdict.grade), key=lambda verdict: -verdict.loss)

    @property
    def chances(self) -> pd.DataFrame:
        """Each player's chance of winning after each turn, with the hands known, if `greedy` played on."""
        import pandas as pd

        return pd.DataFrame(self._chances, columns=list(self._standings)).rename_axis("turn")

    @property
    def turns(self) -> pd.DataFrame:
        """A row for each decision. A turn that begins with a purchase has two."""
        import pandas as pd

        columns = ["player", "played", "better", "loss", "margin", "win_loss", "grade"]
        rows = [[getattr(verdict, name) for name in ("number", *columns)] for verdict in self._verdicts]
        return pd.DataFrame(rows, columns=["turn", *columns])

    @property
    def players(self) -> pd.DataFrame:
        """For each player: mistakes and the lead lost in them; points paid, wasted, and wasted needlessly."""
        import pandas as pd

        return pd.DataFrame(self._standings.values(), index=pd.Index(self._standings, name="player"))

    @property
    def _summary(self) -> str:
        return review_verdict(self._line[-1].position, len(self._verdicts), len(self.mistakes))

    def _chart(self, width: int, height: int, *, now: int | None = None, action: str = "") -> str:
        marks = [(verdict.number, verdict.player) for verdict in self.mistakes]
        return chances_svg(self._line[0].position, self._chances, marks, width, height, now=now, action=action)

    def __repr__(self) -> str:
        return "\n".join([self._summary, *map(repr, self.mistakes[:_MISTAKES_DRAWN])])

    def _repr_html_(self) -> str:
        worst = [verdict._repr_html_() for verdict in self.mistakes[:_MISTAKES_DRAWN]]
        return review_html(self._line[0].position, self._summary, self._chart(760, 220), self._standings, worst)


def review(game: Game, *, seed: int = 0, effort: float = 1, progress: bool = True) -> Review:
    """Go through the game's current line, judging each turn on what its player could know.

    The same game and `seed` give the same review. Four times the `effort` halves the margins.

    >>> import kit
    >>> review(kit.example("ships"), effort=0.1).turns.columns.tolist()
    ['turn', 'player', 'played', 'better', 'loss', 'margin', 'win_loss', 'grade']
    """
    if not isinstance(game, Game):
        raise TypeError(
            f"A review needs a game with its turns, not {type(game).__name__}. For one position, use kit.hint."
        )
    seed, effort, line = whole_number(seed, "The seed", 0, MAX_SEED), checked_effort(effort), game.tree.line()
    bar = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}"
    with tqdm(total=1, desc="Reviewing", bar_format=bar, leave=False, disable=None if progress else True) as shown:
        return review_line(line, seed=seed, effort=effort, report=lambda share: shown.update(share - shown.n))


def review_line(
    line: Sequence[Node],
    *,
    report: Callable[[float], object],
    seed: int = 0,
    effort: float = 1,
    hidden: Collection[str] = (),
) -> Review:
    """`report` hears the share that is done. Nothing in the result depends on the hands of the `hidden` players."""
    if len(line) < 2:
        raise ValueError("No turn has been played, so there is nothing to review. Play some, or ask for a hint.")
    made = list(decisions(line[1:]))
    judged = [decision for decision in made if decision.position.turn not in hidden]
    share = effort * min(1, _USUAL_DECISIONS / max(len(made), len(line)))
    verdicts, chances = [], []
    steps = _JUDGING_STEPS * len(judged) + len(line)
    for decision in judged:
        verdicts.append(judge(decision, seed, share))
        report(_JUDGING_STEPS * len(verdicts) / steps)
    for node in line:
        chances.append(_chances(as_watched(node.position, hidden), seed, round(_CHANCE_PLAYOUTS * share)))
        report(1 - (len(line) - len(chances)) / steps)
    players = line[0].position.players
    return Review(line, chances, verdicts, {colour: _standing(colour, line, verdicts) for colour in players})


def _chances(position: Position, seed: int, playouts: int) -> list[float]:
    trials = Trials(View(position.player().colour, position), seed)
    trials.run([()], playouts)
    return trials.chances(())


def _standing(colour: str, line: Sequence[Node], verdicts: list[Verdict]) -> Standing:
    own = [verdict for verdict in verdicts if verdict.player == colour]
    losses = [verdict.loss for verdict in own if verdict.grade]
    payments = [event for node in line for event in node.events if isinstance(event, Paid) and event.player == colour]
    return Standing(
        mistakes=len(losses),
        lost=round(sum(losses), 1),
        paid=sum(payment.points for payment in payments),
        wasted=sum(max(0, payment.points - payment.owed) for payment in payments),
        avoidable=sum(_overpaid(verdict._decision) for verdict in own),
    )


def _overpaid(decision: Decision) -> int:
    """The points handed over beyond the cheapest payment for the same move."""
    seen = decision.position.view().position
    actual, cheapest = (play_turn(seen, turn).events for turn in (decision.turn, unnamed_payment(decision.turn)))
    return _handed_over(actual) - _handed_over(cheapest)


def _handed_over(events: Sequence[Event]) -> int:
    points = 0
    for event in events:
        if isinstance(event, GameEnded):
            break
        points += event.points if isinstance(event, Paid) else 0
    return points
