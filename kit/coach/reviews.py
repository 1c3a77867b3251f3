"""A review of a game: the chances turn by turn, the mistakes, and the waste in payments."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from kit.coach.chances_chart import chances_svg
from kit.coach.decisions import Decision, decisions, unnamed_payment
from kit.coach.estimates import checked_effort
from kit.coach.judging import Verdict, judge
from kit.games.game import Game
from kit.games.hiding import hidden_hands
from kit.games.node import Node
from kit.rules.chance import MAX_SEED
from kit.rules.events import Event, GameEnded, Paid
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.turns import play_turn
from kit.rules.view import as_watched
from kit.telling.drawings import Shown
from kit.telling.events import result
from kit.telling.markup import Markup, html, image, joined
from kit.telling.stills import table
from kit.words.arguments import whole_number
from kit.words.messages import mark, say, say_as, say_n

if TYPE_CHECKING:
    import pandas as pd

    from kit.telling.charts import AxesGiven, Chart

_CHANCE_WORK = 1_000
# A game with more decisions than this shares out the same work among them.
_USUAL_DECISIONS = 55
_MISTAKES_DRAWN = 3
# For the progress bar: judging a decision takes about this many times as long as one point of the chart.
_JUDGING_STEPS = 8
_HEADINGS = (
    mark("Player"),
    mark("Mistakes"),
    mark("Lead lost in them"),
    mark("Points paid"),
    mark("Waste for want of change"),
    mark("Avoidable", "waste"),
)


class Standing(NamedTuple):
    """One player's game. `waste` is what was handed over beyond what was owed; `avoidable` is a part of that."""

    mistakes: int
    lost: float
    paid: int
    waste: int
    avoidable: int


@dataclass(frozen=True, repr=False)
class Review(Shown):
    """`.mistakes` lists the turns that lost most, worst first. `.chances`, `.turns` and `.players` are tables."""

    line: tuple[Node, ...]
    # For each node of the line, every player's chance of winning.
    shares: tuple[tuple[float, ...], ...]
    verdicts: tuple[Verdict, ...]
    standings: Mapping[str, Standing]
    # At a real table: how many of each player's decisions were made with cards that nobody entered.
    unjudged: Mapping[str, int]
    reads_hand = True

    @property
    def mistakes(self) -> list[Verdict]:
        graded = (verdict for verdict in self.verdicts if verdict.grade)
        return sorted(graded, key=lambda verdict: (-verdict.loss, -verdict.win_loss))

    @property
    def never_judged(self) -> list[str]:
        """The players whose hands were never known. Their mistakes are unknown, not none."""
        return [colour for colour in self.unjudged if all(verdict.player != colour for verdict in self.verdicts)]

    @property
    def chances(self) -> pd.DataFrame:
        """Each player's chance of winning after each turn, with the hands known, if `expert` played on."""
        import pandas as pd

        return pd.DataFrame(self.shares, columns=list(self.standings)).rename_axis("turn")

    @property
    def turns(self) -> pd.DataFrame:
        """A row for each decision. A turn that begins with a purchase has two."""
        import pandas as pd

        columns = ["player", "played", "better", "loss", "margin", "win_loss", "grade"]
        rows = [[getattr(verdict, name) for name in ("number", *columns)] for verdict in self.verdicts]
        return pd.DataFrame(rows, columns=["turn", *columns])

    @property
    def players(self) -> pd.DataFrame:
        """For each player: mistakes and the lead lost in them; points paid, their waste, and its avoidable part."""
        import pandas as pd

        frame = pd.DataFrame(self.standings.values(), index=pd.Index(self.standings, name="player"))
        for column in ("mistakes", "lost", "avoidable"):
            frame[column] = frame[column].mask(frame.index.isin(self.never_judged))
        return frame

    @property
    def summary(self) -> str:
        end, mistakes = self.line[-1].position, len(self.mistakes)
        decisions = _n_decisions(len(self.verdicts))
        sentences = [result(end)] if end.is_over else []
        if mistakes:
            sentences.append(
                say_n("{n} mistake in {decisions}.", "{n} mistakes in {decisions}.", mistakes, decisions=decisions)
            )
        elif self.verdicts or not self.unjudged:
            sentences.append(say("No clear mistake in {decisions}.", decisions=decisions))
        for colour, count in self.unjudged.items():
            slots = {"player": end.player(colour).label, "decisions": _n_decisions(count)}
            sentences.append(say("{player}'s hand was not known in {decisions}, which cannot be judged.", **slots))
        return " ".join(sentences)

    def chart(self, width: int, height: int, *, now: int | None = None, action: str = "") -> Markup:
        """The chances after each turn. `now` is an index into the line, and a click sends `action` with one."""
        ends = list({node.turn_number: index for index, node in enumerate(self.line)}.values())
        return chances_svg(
            self.line[0].position,
            [self.shares[index] for index in ends],
            [(verdict.turn_number, verdict.player) for verdict in self.mistakes],
            (width, height),
            now=None if now is None else self.line[now].turn_number,
            actions=[f"{action} {index}" for index in ends if action],
        )

    def __repr__(self) -> str:
        return "\n".join([self.summary, *map(repr, self.mistakes[:_MISTAKES_DRAWN])])

    def pictures(self) -> Chart:
        from kit.telling.charts import Chart  # matplotlib takes a while to load

        chart = Chart(figsize=(8, 3.2), layout="constrained")
        self.draw_on(chart.subplots())
        return chart

    def draw_on(self, ax: AxesGiven) -> None:
        from kit.telling.charts import panels_on
        from kit.telling.player_lines import player_lines

        (axes,), start = panels_on(ax), self.line[0].position
        ends = {node.turn_number: shares for node, shares in zip(self.line, self.shares, strict=True)}
        turns = [dict(zip(start.players, shares, strict=True)) for shares in ends.values()]
        player_lines(axes, start, turns, marked=[(verdict.turn_number, verdict.player) for verdict in self.mistakes])
        axes.set(title=say("Chance of winning. A dot marks a mistake."), ylim=(-0.03, 1.03))
        axes.set_yticks([0, 0.5, 1], ["0%", "50%", "100%"])

    def markup(self) -> Markup:
        headings = [say(heading) for heading in _HEADINGS]
        rows = [
            (
                self.line[0].position.player(colour).label,
                *(("?", "?", row.paid, row.waste, "?") if colour in self.never_judged else row),
            )
            for colour, row in self.standings.items()
        ]
        worst = joined(verdict.markup() for verdict in self.mistakes[:_MISTAKES_DRAWN])
        chart = image(self.chart(760, 220), say("Chances by turn"))
        return html("<div><p><b>{}</b></p>{}{}{}</div>", self.summary, chart, table(headings, rows), worst)


def _n_decisions(count: int) -> str:
    return say_n("{n} decision", "{n} decisions", count)


def review(
    game: Game, *, seed: int = 0, effort: float = 1, progress: bool = True, hide_hands: bool | None = None
) -> Review:
    """Go through the game's current line, judging each turn on what its player could know.

    In a game that follows a real table, only the turns of a hand that is wholly known are judged.

    Parameters
    ----------
    game : Game
    seed : int
        The same game and seed give the same review.
    effort : float
        From 0.01 to 100. Four times the effort halves the margins.
    progress : bool
        Whether to show a progress bar.
    hide_hands : bool, optional
        By default, players whose hands the game hides, such as bots in an unfinished game, are not judged. With False,
        they are.

    Returns
    -------
    Review
        It draws itself. `.mistakes` lists the turns that lost most, worst first, each with what was `.played`, the
        `.better` turn, the `.loss`, a `.reason` and `.retry(turn)`. `.chances`, `.turns` and `.players` are DataFrames.

    Raises
    ------
    ValueError
        If no turn has been played, every hand is hidden, or an option is out of range.
    TypeError
        If `game` is not a game: a position has no turns.

    Examples
    --------
    >>> import kit
    >>> review(kit.example("tolls"), effort=0.1).turns.columns.tolist()
    ['turn', 'player', 'played', 'better', 'loss', 'margin', 'win_loss', 'grade']
    """
    from tqdm.auto import tqdm

    if not isinstance(game, Game):
        raise TypeError(
            f"A review needs a game with its turns, not {type(game).__name__}. For one position, use kit.hint."
        )
    seed, effort, line = whole_number(seed, "The seed", 0, MAX_SEED), checked_effort(effort), game.tree.line()
    hidden = hidden_hands(game, hide_hands)
    if hidden.issuperset(game.position.players):
        raise ValueError(say("This game hides every hand. To review it all the same, pass hide_hands=False."))
    bar = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}"
    title = say_as("beside a progress bar", "Reviewing")
    with tqdm(total=1, desc=title, bar_format=bar, leave=False, disable=None if progress else True) as shown:
        return review_line(
            line, seed=seed, effort=effort, hidden=hidden, report=lambda share: shown.update(share - shown.n)
        )


def review_line(
    line: Sequence[Node],
    *,
    report: Callable[[float], object],
    seed: int = 0,
    effort: float = 1,
    hidden: Collection[str] = (),
) -> Review:
    """`report` hears the share that is done. Nothing in the result depends on the hands of the `hidden` players."""
    from kit.coach.trials import chances  # The playouts load numba.

    if len(line) < 2:
        raise ValueError(say("No turn has been played, so there is nothing to review. Play some, or ask for a hint."))
    made = list(decisions(line[1:]))
    known = [decision for decision in made if UNKNOWN_CARD not in decision.position.player().cards]
    unjudged = Counter(each.position.turn for each in made) - Counter(each.position.turn for each in known)
    judged = [decision for decision in known if decision.position.turn not in hidden]
    share = effort * min(1, _USUAL_DECISIONS / max(len(made), len(line)))
    verdicts, shares = [], []
    steps = _JUDGING_STEPS * len(judged) + len(line)
    for decision in judged:
        verdicts.append(judge(decision, seed, share))
        report(_JUDGING_STEPS * len(verdicts) / steps)
    for node in line:
        shares.append(chances(as_watched(node.position, hidden), seed, _CHANCE_WORK * share))
        report(1 - (len(line) - len(shares)) / steps)
    players = line[0].position.players
    standings = {colour: _standing(colour, line, verdicts) for colour in players}
    return Review(tuple(line), tuple(shares), tuple(verdicts), standings, dict(unjudged))


def _standing(colour: str, line: Sequence[Node], verdicts: list[Verdict]) -> Standing:
    own = [verdict for verdict in verdicts if verdict.player == colour]
    losses = [verdict.loss for verdict in own if verdict.grade]
    payments = [event for node in line for event in node.events if isinstance(event, Paid) and event.player == colour]
    return Standing(
        mistakes=len(losses),
        lost=round(sum(losses, 0.0), 1),
        paid=sum(payment.points for payment in payments),
        waste=sum(max(0, payment.points - payment.owed) for payment in payments),
        avoidable=sum(_overpaid(verdict.decision) for verdict in own),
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
