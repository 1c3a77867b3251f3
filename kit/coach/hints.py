"""A hint: the best few turns, how good each is, and why."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, overload

from kit.coach.contrasts import contrast
from kit.coach.estimates import chance, checked_effort, points_phrase, quoted_turn, signed, turn_name
from kit.coach.ideas import Idea, as_written, listed_ideas, playable
from kit.coach.overlays import holdings_image, turns_overlay
from kit.coach.reasons import reason
from kit.games.hiding import position_with_hand
from kit.notation.turn_text import write_actions
from kit.rules.actions import Turn
from kit.rules.chance import MAX_SEED
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import HasPosition, Position
from kit.rules.view import View
from kit.telling.drawings import Drawing, Shown
from kit.telling.markup import Markup, html
from kit.telling.overlay import Tone
from kit.telling.stills import table
from kit.words.arguments import whole_number
from kit.words.messages import mark, say, say_as, say_n

if TYPE_CHECKING:
    from kit.coach.trials import Trials

_WORK = 50_000
_EXPLAINING_WORK = 40_000
_MOST_TURNS = 20
_HEADINGS = mark("Turn", "of a hint"), mark("Lead", "of a hint"), mark("Wins", "of a hint"), mark("Why", "of a hint")


@dataclass(frozen=True, repr=False)
class Advice:
    """One turn of a hint. The margins are those of 95% intervals.

    `.lead` is the player's final score less the best other, on average, and `.win` the chance of winning.
    `.close` is true of a later turn that the playouts cannot tell from the first. `.asked` is the turn as the user
    gave it, and is empty for the coach's own.
    """

    turn: str
    lead: float
    lead_margin: float
    win: float
    win_margin: float
    close: bool
    account: str
    drawback: str
    asked: str
    actions: Turn = field(compare=False)
    position: Position = field(compare=False)

    @property
    def reason(self) -> str:
        """What the turn does and, if it is clearly worse than the first, why."""
        return f"{self.account} {self.drawback}".strip()

    @property
    def label(self) -> str:
        """The turn in a player's words."""
        name = turn_name(self.position, self.actions)
        return say_as("a turn that the user asked about", "{turn} (yours)", turn=name) if self.asked else name

    @property
    def figures(self) -> tuple[str, str]:
        return signed(self.lead, self.lead_margin), chance(self.win, self.win_margin)

    def __str__(self) -> str:
        lead, win = self.figures
        figures = say("{turn}: lead {lead}, wins {chance}.", turn=self.label, lead=lead, chance=win)
        return f"{figures} {self.reason}"

    def __repr__(self) -> str:
        return f"<Advice {self.turn}: lead {self.figures[0]}>"


@dataclass(frozen=True, repr=False)
class Hint(Shown, Sequence[Advice]):
    """The turns, best first. `.verdict` says whether the first is clearly best. In a notebook it draws itself."""

    verdict: str
    rows: tuple[Advice, ...]
    position: Position
    reads_hand = True

    @overload
    def __getitem__(self, index: int) -> Advice: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Advice]: ...
    def __getitem__(self, index: int | slice) -> Advice | Sequence[Advice]:
        return self.rows[index]

    def __len__(self) -> int:
        return len(self.rows)

    def __repr__(self) -> str:
        return "\n".join([self.verdict, *(f"{number}. {advice}" for number, advice in enumerate(self, 1))])

    def pictures(self) -> list[Drawing]:
        turns: list[tuple[Turn, str, Tone]] = [
            (advice.actions, str(number), "plain" if number > 1 else "good") for number, advice in enumerate(self, 1)
        ]
        key = " ".join(f"{number}: {advice.label}." for number, advice in enumerate(self, 1))
        return [Drawing(self.position, turns_overlay(self.position, turns), f"{self.verdict} {key}")]

    def markup(self) -> Markup:
        rows = [
            (number, each.label, *(cell.replace(" ", "\N{NO-BREAK SPACE}") for cell in each.figures), each.reason)
            for number, each in enumerate(self, 1)
        ]
        headings = "", *(say(heading) for heading in _HEADINGS)
        return html(
            '<div style="max-width:860px"><p><b>{}</b> {}</p>{}<div style="max-width:640px">{}{}</div></div>',
            say("{player} to play.", player=self.position.player().label),
            self.verdict,
            table(headings, rows),
            self.pictures()[0].image(),
            holdings_image(self.position),
        )


def hint(
    position: Position | HasPosition,
    *,
    top: int = 3,
    seed: int = 0,
    effort: float = 1,
    turns: Idea | Iterable[Idea] = (),
) -> Hint:
    """The best `top` turns for the player to move, from what that player may know and nothing else.

    They are ranked by the expected lead, but a turn that clearly wins more often goes first, and the verdict says so.

    Parameters
    ----------
    position : Position or Game
        A game stands for its current position.
    top : int
        How many turns, up to 20.
    seed : int
        The same position and seed give the same hint.
    effort : float
        From 0.01 to 100. Four times the effort halves the margins.
    turns : list of str or Move
        Up to 20 ideas of your own. Each is priced on the same playouts as the coach's, and listed even if it is not
        among the best. A placement alone is given a move. Named draws are left to chance.

    Returns
    -------
    Hint
        A sequence of turns, best first, which draws itself; `.verdict` says whether the first is clearly best. Each
        has its `.turn` in notation, the expected final `.lead` and the chance to `.win` with their 95% margins
        (`.lead_margin`, `.win_margin`), whether it is too `.close` to the first to tell, and a `.reason`. For one
        of your `turns`, `.asked` is what you wrote.

    Raises
    ------
    ValueError
        If the game is over, the player's cards are unknown or hidden, or an option is out of range.
    IllegalMove, NotationError
        If one of the `turns` cannot be played or read.
    TypeError
        If `position` is neither a position nor a game.

    Examples
    --------
    >>> import kit
    >>> game = kit.example("tolls")
    >>> [advice.label for advice in hint(game, top=1, turns=["bridge 4, A ring"], effort=0.1) if advice.asked]
    ['Place the bridge at 4, then move A to 17 with a ring card (yours)']
    >>> events = game.play(hint(game, effort=0.1)[0].turn)
    """
    from kit.coach.choosing import best_turns  # The playouts load numba.
    from kit.coach.trials import Trials

    view = position_with_hand(position).view()
    top, seed = whole_number(top, "top", 1, _MOST_TURNS), whole_number(seed, "The seed", 0, MAX_SEED)
    effort, seen = checked_effort(effort), view.position
    _check_can_hint(view)
    ideas: dict[Turn, str] = {}
    for idea in listed_ideas(turns):
        ideas.setdefault(playable(view, idea), as_written(idea))
    trials = Trials(view, seed)
    best = best_turns(trials, _WORK, keep=max(top, 3), also=list(ideas), effort=effort)
    trials.measure([turn for turn in ideas if turn not in best], trials.count(best[0]))
    ranked = trials.ranked(list(dict.fromkeys([*best, *ideas])))
    shown = [turn for place, turn in enumerate(ranked) if place < top or turn in ideas]
    work = _EXPLAINING_WORK * effort / max(len(shown), 3)
    rows = tuple(_advice(trials, ranked[0], turn, ideas.get(turn, ""), work) for turn in shown)
    return Hint(_verdict(trials, ranked), rows, seen)


def _check_can_hint(view: View) -> None:
    if view.position.is_over:
        raise ValueError(
            say("The game is over, so there is no turn to hint at. Step back first, or try kit.review(game).")
        )
    if UNKNOWN_CARD in view.me.cards:
        example = f"{view.player} cards: ring flag"
        raise ValueError(
            say("A hint needs {player}'s hand. Name the cards, as in '{line}'.", player=view.me.label, line=example)
        )


def _is_close(trials: Trials, first: Turn, turn: Turn) -> bool:
    return turn != first and not (trials.leads_more(first, turn) or trials.wins_more(first, turn))


def _advice(trials: Trials, first: Turn, turn: Turn, asked: str, work: float) -> Advice:
    seen, lead, win, drawback = trials.view.position, trials.lead(turn), trials.win(turn), ""
    if trials.leads_more(first, turn):
        drawback = contrast(seen, first, turn, trials.outlook(first, turn, work))
    elif trials.wins_more(first, turn):
        drawback = say("The first wins more often.")
    figures = lead.mean, lead.margin, win.mean, win.margin
    is_close = _is_close(trials, first, turn)
    return Advice(write_actions(turn), *figures, is_close, reason(seen, turn), drawback, asked, turn, seen)


def _verdict(trials: Trials, ranked: Sequence[Turn]) -> str:
    first, *others = ranked
    name = quoted_turn(trials.view.position, first)
    if not others:
        return say("{turn} is the only turn to consider.", turn=name)
    rival, sentences = max(others, key=lambda turn: trials.lead(turn).mean), []
    if close := sum(_is_close(trials, first, turn) for turn in others):
        sentences.append(
            say_n(
                "Too close to call: {turn} and {n} other turn.",
                "Too close to call: {turn} and {n} other turns.",
                close,
                turn=name,
            )
        )
    if trials.wins_more(first, rival) and not trials.leads_more(first, rival):
        sentences.append(_by_winning(trials, first, rival))
    if sentences:
        return " ".join(sentences)
    gain = trials.gain(first, rival)
    return say("{turn} is best, by {points}.", turn=name, points=points_phrase(gain.mean, gain.margin))


def _by_winning(trials: Trials, first: Turn, rival: Turn) -> str:
    slots = {
        "turn": quoted_turn(trials.view.position, first),
        "other": quoted_turn(trials.view.position, rival),
        "more": chance(trials.win(first).mean),
        "less": chance(trials.win(rival).mean),
    }
    if not trials.leads_more(rival, first):
        return say(
            "The hint goes by winning: {turn} wins {more} of the time, and {other}, with about the same lead, {less}.",
            **slots,
        )
    gain = trials.gain(rival, first)
    return say(
        "The hint goes by winning: {turn} wins {more} of the time and {other} {less}, though that has the better lead "
        "by {points}.",
        points=points_phrase(gain.mean, gain.margin),
        **slots,
    )
