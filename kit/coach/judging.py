"""Judging one decision, on what its player could know."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from kit.coach.choosing import best_turns
from kit.coach.contrasts import contrast
from kit.coach.decisions import Decision
from kit.coach.options import effect
from kit.coach.pictures import comparison_html
from kit.coach.reasons import reason
from kit.coach.sentences import attempt_verdict, loss_phrase
from kit.coach.trials import Estimate, Trials, playouts_for
from kit.games.game import as_turn
from kit.notation.turn_text import write_actions
from kit.rules.actions import Buy, Put, Turn
from kit.rules.moves import Move
from kit.rules.position import Position

# Points of expected lead. A mistake must also be this many standard errors from no loss at all.
MISTAKE: Final = 2
BLUNDER: Final = 5
CLEAR: Final = 3
_SOLVED = 1
_SEARCH_WORK = 900_000
_CHECK_WORK = 130_000
_RECHECK = 4


class Attempt(NamedTuple):
    """What the coach makes of another try at a mistake."""

    solved: bool
    verdict: str

    def __repr__(self) -> str:
        return self.verdict


@dataclass(frozen=True, repr=False)
class Verdict:
    """One decision: what was `.played`, the coach's `.better` turn, and the `.loss` in expected lead between them.

    `.grade` is "blunder", "mistake" or "". Where the coach found nothing better, `.better` is `.played`.
    """

    loss: float
    margin: float
    grade: str
    reason: str
    _wins: tuple[float, float]
    _decision: Decision
    _better: Turn
    _seed: int

    @property
    def number(self) -> int:
        return self._decision.node.number

    @property
    def position(self) -> Position:
        return self._decision.position

    @property
    def player(self) -> str:
        return self.position.turn

    @property
    def played(self) -> str:
        return write_actions(self._decision.turn)

    @property
    def better(self) -> str:
        return write_actions(self._better)

    @property
    def win_loss(self) -> float:
        return self._wins[0] - self._wins[1]

    @property
    def _seen(self) -> Position:
        return self.position.view().position

    @property
    def _heading(self) -> str:
        cost = loss_phrase(self.loss, self.margin, self._wins)
        when = f"Turn {self.number}{', after buying' * self.position.bought}"
        return f"{when}: {self.position.player().label}'s {self.grade or 'choice'} {cost}"

    @property
    def _accounts(self) -> tuple[str, str]:
        """What the played turn does, and what the better one does."""
        return reason(self._seen, self._decision.turn, named=True), reason(self._seen, self._better, named=True)

    def retry(self, turn: str | Move | Turn) -> Attempt:
        """Try another turn in this position. It is solved by any that is within a point of the coach's."""
        actions = as_turn(turn)
        # What follows a purchase depends on the cards that it brings, so the purchase is judged alone.
        actions = actions[:1] if actions and isinstance(actions[0], Buy) else actions
        attempt = tuple(action if isinstance(action, Put) else action._replace(draws=None) for action in actions)
        seen, played = self._seen, self._decision.turn
        outcome = effect(seen, attempt)
        if all(isinstance(action, Put) for action in attempt):
            raise ValueError("Give the whole turn, with its move, as in 'bridge 9, A ring'.")
        if outcome == effect(seen, self._better):
            return Attempt(True, "Solved: that is the coach's turn.")
        if outcome == effect(seen, played):
            return Attempt(False, "That is the turn that was played. Look for a better one.")
        trials = Trials(self.position.view(), self._seed).afresh().afresh()
        trials.measure([self._better, played, attempt], playouts_for(seen, _CHECK_WORK * _RECHECK * 2))
        behind, gain = trials.gain(self._better, attempt), trials.gain(attempt, played)
        solved = behind.mean < _SOLVED
        verdict = attempt_verdict(solved, behind.mean, behind.margin, improves=gain.mean > gain.margin)
        return Attempt(solved, f"{verdict} {reason(seen, attempt)}")

    def __repr__(self) -> str:
        return f"{self._heading}. Played: {self.played}. Better: {self.better}. {self.reason}"

    def _repr_html_(self) -> str:
        return comparison_html(
            self._seen, self._heading, self.reason, (self._decision.turn, self._better), self._accounts
        )


def _grade(loss: Estimate) -> str:
    if loss.mean < MISTAKE or loss.mean <= CLEAR * loss.error:
        return ""
    return "blunder" if loss.mean >= BLUNDER else "mistake"


def judge(decision: Decision, seed: int = 0, effort: float = 1) -> Verdict:
    """The turn that wins the race was partly lucky, so its gain is measured on playouts that had no part in that."""
    view, played = decision.position.view(), decision.turn
    trials = Trials(view, seed)
    (best,) = best_turns(trials, _SEARCH_WORK, keep=1, also=[played], effort=effort)
    if best != played:
        trials, count = trials.afresh(), playouts_for(view.position, _CHECK_WORK * effort)
        trials.run([best, played], count)
        loss = trials.gain(best, played)
        if loss.mean + loss.margin >= MISTAKE:
            trials.measure([best, played], count * _RECHECK)
            loss = trials.gain(best, played)
        if loss.mean > 0:
            why = contrast(view.position, best, played, trials.outlook(best, played), "The better turn", named=True)
            wins = trials.win(best).mean, trials.win(played).mean
            return Verdict(loss.mean, loss.margin, _grade(loss), why, wins, decision, best, seed)
    return Verdict(0, 0, "", "The coach found nothing better.", (0, 0), decision, played, seed)
