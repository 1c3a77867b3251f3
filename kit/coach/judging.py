"""Judging one decision, on what its player could know."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, NamedTuple

from kit.coach.contrasts import contrast
from kit.coach.decisions import Decision
from kit.coach.estimates import Estimate, Outlook, chance, points_phrase
from kit.coach.ideas import choices_alone
from kit.coach.overlays import holdings_image, turn_overlay
from kit.coach.reasons import reason
from kit.games.game import as_turn
from kit.notation.turn_text import write_actions
from kit.rules.actions import Buy, Put, Turn
from kit.rules.moves import Move
from kit.rules.position import Position
from kit.telling.drawings import Drawing, Shown
from kit.telling.markup import Markup, html, joined
from kit.telling.overlay import Tone
from kit.telling.turn_words import turn_words
from kit.words.messages import mark, say, say_as

if TYPE_CHECKING:
    from kit.coach.trials import Trials

# Points of expected lead. A mistake must also be this many standard errors from no loss at all.
MISTAKE: Final = 2
BLUNDER: Final = 5
CLEAR: Final = 3
_SOLVED = 1
# A turn that throws away this much of the chance of winning is a mistake, whatever it does to the lead.
_CHANCE_LOST = 0.1
_SEARCH_WORK = 14_000
_CHECK_WORK = 1_500
_EXPLAINING_WORK = 12_000
_RECHECK = 4
_GRADES: Final = {
    "blunder": mark("blunder", "a turn's grade"),
    "mistake": mark("mistake", "a turn's grade"),
    "": mark("choice", "a turn's grade"),
}


class Attempt(NamedTuple):
    """What the coach makes of another try at a mistake."""

    solved: bool
    verdict: str

    def __repr__(self) -> str:
        return self.verdict


@dataclass(frozen=True, repr=False)
class Verdict(Shown):
    """One decision: what was `.played`, the coach's `.better` turn, and the `.loss` in expected lead between them.

    `.grade` is "blunder", "mistake" or "". Where the coach found nothing better, `.better` is `.played`. Where the
    better turn only wins more often, `.loss` is 0 and `.win_loss` tells the difference.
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
    def grade_name(self) -> str:
        return say(_GRADES[self.grade])

    @property
    def cost(self) -> str:
        """In a few words, for a list."""
        if self.grade and self.loss < MISTAKE:
            slots = {"grade": self.grade_name, "less": chance(self.wins[1]), "more": chance(self.wins[0])}
            return say("{grade}, wins {less} in place of {more}", **slots)
        return say("{grade}, loses {points}", grade=self.grade_name, points=points_phrase(self.loss, self.margin))

    @property
    def heading(self) -> str:
        number = self.turn_number
        slots = {
            "turn": say("Turn {number}, after buying", number=number)
            if self.position.bought
            else say("Turn {number}", number=number),
            "player": self.position.player().label,
            "grade": self.grade_name,
            "points": points_phrase(self.loss, self.margin),
            "less": chance(self.wins[1]),
            "more": chance(self.wins[0]),
        }
        if self.win_loss < 0.02:
            return say("{turn}: {player}'s {grade} loses {points}", **slots)
        if self.loss < 0.05:
            return say("{turn}: {player}'s {grade} wins {less} of the time where the better turn wins {more}", **slots)
        return say(
            "{turn}: {player}'s {grade} loses {points}, and wins {less} of the time where the better turn wins {more}",
            **slots,
        )

    @property
    def captions(self) -> tuple[str, str]:
        played, better = turn_words(self.position, self.decision.turn), turn_words(self.position, self.better_turn)
        return say("Played: {turn}", turn=played), say("Better: {turn}", turn=better)

    @property
    def marks(self) -> tuple[tuple[Turn, str, Tone], tuple[Turn, str, Tone]]:
        """The played turn and the better one, each with its label on the board."""
        played, better = say_as("a short label on the board", "played"), say_as("a short label on the board", "better")
        return (self.decision.turn, played, "bad"), (self.better_turn, better, "good")

    @property
    def accounts(self) -> tuple[str, str]:
        """What the played turn does, and what the better one does."""
        return reason(self.seen, self.decision.turn, named=True), reason(self.seen, self.better_turn, named=True)

    def retry(self, turn: str | Move | Turn) -> Attempt:
        """Try another turn in this position. It is solved by any that is about as good as the coach's, or better.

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
        >>> verdict = kit.review(kit.example("tolls"), effort=0.1).verdicts[0]
        >>> verdict.retry(verdict.better).solved
        True
        """
        from kit.coach.options import effect  # The playouts load numba.
        from kit.coach.trials import Trials, playouts_for

        seen, played = self.seen, self.decision.turn
        actions = as_turn(turn, seen)
        # What follows a purchase depends on the cards that it brings, so the purchase is judged alone.
        attempt = choices_alone(actions[:1] if actions and isinstance(actions[0], Buy) else actions)
        outcome = effect(seen, attempt)
        if all(isinstance(action, Put) for action in attempt):
            raise ValueError("Give the whole turn, with its move, as in 'bridge 9, A ring'.")
        if outcome == effect(seen, self.better_turn):
            return Attempt(True, say("Solved: that is the coach's turn."))
        if outcome == effect(seen, played):
            return Attempt(False, say("That is the turn that was played. Look for a better one."))
        trials = Trials(self.position.view(), self.seed).afresh().afresh()
        trials.measure([self.better_turn, played, attempt], playouts_for(seen, _CHECK_WORK * _RECHECK * 2))
        solved, verdict = _attempt(trials, attempt, self.better_turn, played)
        return Attempt(solved, f"{verdict} {reason(seen, attempt)}")

    def __repr__(self) -> str:
        return ". ".join([self.heading, *self.captions, self.reason])

    def pictures(self) -> list[Drawing]:
        """The turn that was played, and the better one."""
        seen, turns = self.seen, zip(self.marks, self.captions, self.accounts, strict=True)
        return [Drawing(seen, turn_overlay(seen, *turn), f"{caption}. {account}") for turn, caption, account in turns]

    def markup(self) -> Markup:
        column = '<div style="flex:1 1 340px;max-width:560px">{}<p>{}</p></div>'
        columns = joined(html(column, drawing.image(), drawing.caption) for drawing in self.pictures())
        return html(
            '<div style="margin-top:14px"><p><b>{}.</b> {}</p>'
            '<div style="display:flex;flex-wrap:wrap;gap:12px">{}</div>{}</div>',
            *(self.heading, self.reason, columns, holdings_image(self.seen)),
        )


def _attempt(trials: Trials, attempt: Turn, better: Turn, played: Turn) -> Attempt:
    behind, gain = trials.gain(better, attempt), trials.gain(attempt, played)
    wins, better_wins = trials.win(attempt).mean, trials.win(better).mean
    if trials.wins_more(attempt, better) or (behind.mean < -behind.margin and not trials.wins_more(better, attempt)):
        return Attempt(True, say("Solved: that is even better than the coach's turn."))
    if behind.mean < _SOLVED and better_wins - wins >= _CHANCE_LOST and trials.wins_more(better, attempt):
        slots = {"less": chance(wins), "more": chance(better_wins)}
        return Attempt(False, say("Not yet: that wins {less} of the time, and the coach's turn {more}.", **slots))
    if behind.mean < _SOLVED:
        return Attempt(True, say("Solved: that is about as good as the coach's turn."))
    points = points_phrase(behind.mean, behind.margin)
    if gain.mean > gain.margin:
        return Attempt(
            False, say("Better than what was played, but still {points} behind the coach's turn.", points=points)
        )
    return Attempt(False, say("No better: {points} behind the coach's turn.", points=points))


def _grade(loss: Estimate, chance_lost: float = 0) -> str:
    """`chance_lost` is 0 unless it is clear of the noise."""
    if loss.mean >= MISTAKE and loss.mean > CLEAR * loss.error:
        return "blunder" if loss.mean >= BLUNDER else "mistake"
    return "mistake" if chance_lost >= _CHANCE_LOST else ""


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
        if loss.mean + loss.margin >= MISTAKE or trials.wins_more(best, played):
            trials.measure([best, played], count * _RECHECK)
        if trials.ranked([played, best])[0] == best:
            return _verdict(trials, decision, best, seed, effort)
    return Verdict(0, 0, "", say("The coach found nothing better."), (0, 0), decision, played, seed)


def _verdict(trials: Trials, decision: Decision, best: Turn, seed: int, effort: float) -> Verdict:
    played = decision.turn
    loss, wins = trials.gain(best, played), (trials.win(best).mean, trials.win(played).mean)
    grade = _grade(loss, (wins[0] - wins[1]) * trials.wins_more(best, played))
    if loss.mean <= 0:
        why = say("The better turn has no better lead, but it wins more often.")
        return Verdict(0, 0, grade, why, wins, decision, best, seed)
    outlook = trials.outlook(best, played, _EXPLAINING_WORK * effort) if grade else Outlook()
    why = contrast(trials.view.position, best, played, outlook, named=True)
    return Verdict(loss.mean, loss.margin, grade, why, wins, decision, best, seed)
