"""Judging one decision, on what its player could know."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from kit.coach.contrasts import contrast
from kit.coach.decisions import Decision
from kit.coach.estimates import Estimate, points_phrase
from kit.coach.overlays import holdings_image, turn_overlay
from kit.coach.reasons import reason
from kit.games.game import as_turn
from kit.notation.turn_text import write_actions
from kit.rules.actions import Buy, Put, Turn
from kit.rules.moves import Move
from kit.rules.position import Position
from kit.telling.drawings import Drawing, Shown
from kit.telling.markup import Markup, html, joined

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
class Verdict(Shown):
    """One decision: what was `.played`, the coach's `.better` turn, and the `.loss` in expected lead between them.

    `.grade` is "blunder", "mistake" or "". Where the coach found nothing better, `.better` is `.played`.
    """

    loss: float
    margin: float
    grade: str
    reason: str
    wins: tuple[float, float]
    decision: Decision
    better_turn: Turn
    seed: int
    reads_hand = True

    @property
    def number(self) -> int:
        return self.decision.node.number

    @property
    def turn_number(self) -> int:
        """As players count turns. `number` counts the lines, of which a purchase or placement may be one."""
        return self.decision.node.turn_number

    @property
    def position(self) -> Position:
        return self.decision.position

    @property
    def player(self) -> str:
        return self.position.turn

    @property
    def played(self) -> str:
        return write_actions(self.decision.turn)

    @property
    def better(self) -> str:
        return write_actions(self.better_turn)

    @property
    def win_loss(self) -> float:
        return self.wins[0] - self.wins[1]

    @property
    def seen(self) -> Position:
        return self.position.view().position

    @property
    def heading(self) -> str:
        chances = f", and wins {self.wins[1]:.0%} of the time where the better turn wins {self.wins[0]:.0%}"
        cost = f"loses {points_phrase(self.loss, self.margin)}{chances * (self.win_loss >= 0.02)}"
        when = f"Turn {self.turn_number}{', after buying' * self.position.bought}"
        return f"{when}: {self.position.player().label}'s {self.grade or 'choice'} {cost}"

    @property
    def accounts(self) -> tuple[str, str]:
        """What the played turn does, and what the better one does."""
        return reason(self.seen, self.decision.turn, named=True), reason(self.seen, self.better_turn, named=True)

    def retry(self, turn: str | Move | Turn) -> Attempt:
        """Try another turn in this position. It is solved by any that is within a point of the coach's.

        Parameters
        ----------
        turn : str or Move
            A whole turn in notation, or one of `position.moves()`.

        Returns
        -------
        Attempt
            Whether it is `.solved`, and the coach's `.verdict` in words.

        Raises
        ------
        IllegalMove, NotationError
            If the turn cannot be played or read.
        ValueError
            If it only places a piece.

        Examples
        --------
        >>> import kit
        >>> verdict = kit.review(kit.example("ships"), effort=0.1).verdicts[0]
        >>> verdict.retry(verdict.better).solved
        True
        """
        from kit.coach.options import effect  # The playouts load numba.
        from kit.coach.trials import Trials, playouts_for

        actions = as_turn(turn)
        # What follows a purchase depends on the cards that it brings, so the purchase is judged alone.
        actions = actions[:1] if actions and isinstance(actions[0], Buy) else actions
        attempt = tuple(action if isinstance(action, Put) else action._replace(draws=None) for action in actions)
        seen, played = self.seen, self.decision.turn
        outcome = effect(seen, attempt)
        if all(isinstance(action, Put) for action in attempt):
            raise ValueError("Give the whole turn, with its move, as in 'bridge 9, A ring'.")
        if outcome == effect(seen, self.better_turn):
            return Attempt(True, "Solved: that is the coach's turn.")
        if outcome == effect(seen, played):
            return Attempt(False, "That is the turn that was played. Look for a better one.")
        trials = Trials(self.position.view(), self.seed).afresh().afresh()
        trials.measure([self.better_turn, played, attempt], playouts_for(seen, _CHECK_WORK * _RECHECK * 2))
        behind, gain = trials.gain(self.better_turn, attempt), trials.gain(attempt, played)
        solved = behind.mean < _SOLVED
        verdict = _attempt_verdict(solved, behind.mean, behind.margin, improves=gain.mean > gain.margin)
        return Attempt(solved, f"{verdict} {reason(seen, attempt)}")

    def __repr__(self) -> str:
        return f"{self.heading}. Played: {self.played}. Better: {self.better}. {self.reason}"

    def pictures(self) -> list[Drawing]:
        """The turn that was played, and the better one."""
        seen, (played, better) = self.seen, self.accounts
        return [
            Drawing(seen, turn_overlay(seen, self.decision.turn, "played", "bad"), f"Played: {self.played}. {played}"),
            Drawing(seen, turn_overlay(seen, self.better_turn, "better", "good"), f"Better: {self.better}. {better}"),
        ]

    def markup(self) -> Markup:
        column = '<div style="flex:1 1 340px;max-width:560px">{}<p>{}</p></div>'
        columns = joined(html(column, drawing.image(), drawing.caption) for drawing in self.pictures())
        return html(
            '<div style="margin-top:14px"><p><b>{}.</b> {}</p>'
            '<div style="display:flex;flex-wrap:wrap;gap:12px">{}</div>{}</div>',
            *(self.heading, self.reason, columns, holdings_image(self.seen)),
        )


def _attempt_verdict(solved: bool, behind: float, margin: float, *, improves: bool) -> str:
    if solved:
        return f"Solved: that is {'even better than' if behind < -margin else 'about as good as'} the coach's turn."
    start = "Better than what was played, but still" if improves else "No better:"
    return f"{start} {points_phrase(behind, margin)} behind the coach's turn."


def _grade(loss: Estimate) -> str:
    if loss.mean < MISTAKE or loss.mean <= CLEAR * loss.error:
        return ""
    return "blunder" if loss.mean >= BLUNDER else "mistake"


def judge(decision: Decision, seed: int = 0, effort: float = 1) -> Verdict:
    """The turn that wins the race was partly lucky, so its gain is measured on playouts that had no part in that."""
    from kit.coach.choosing import best_turns  # The playouts load numba.
    from kit.coach.trials import Trials, playouts_for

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
