"""A hint: the best few turns, how good each is, and why."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import overload

from kit.coach.contrasts import contrast
from kit.coach.estimates import chance, checked_effort, points_phrase, signed
from kit.coach.overlays import holdings_image, turns_overlay
from kit.coach.reasons import reason
from kit.notation.turn_text import write_actions
from kit.rules.actions import Turn
from kit.rules.chance import MAX_SEED
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import HasPosition, Position, position_of
from kit.telling.drawings import Drawing, Shown
from kit.telling.markup import Markup, html
from kit.telling.overlay import Tone
from kit.telling.stills import table
from kit.words.arguments import whole_number
from kit.words.grammar import listed

_WORK = 3_200_000
_MOST_TURNS = 20
# The leader was picked from many, so it must lead by more than the usual two standard errors, and by enough to matter.
_APART = 2.5
_TRIFLE = 0.25


@dataclass(frozen=True, repr=False)
class Advice:
    """One turn of a hint. The margins are those of 95% intervals.

    `.lead` is the player's final score less the best other, on average, and `.win` the chance of winning.
    `.close` is true of a later turn that the playouts cannot tell from the first.
    """

    turn: str
    lead: float
    lead_margin: float
    win: float
    win_margin: float
    close: bool
    account: str
    drawback: str
    actions: Turn = field(compare=False)

    @property
    def reason(self) -> str:
        """What the turn does and, if it is clearly worse than the first, why."""
        return f"{self.account} {self.drawback}".strip()

    @property
    def figures(self) -> tuple[str, str]:
        return signed(self.lead, self.lead_margin), chance(self.win, self.win_margin)

    def __str__(self) -> str:
        lead, win = self.figures
        return f"{self.turn}: lead {lead}, wins {win}. {self.reason}"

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
        key = " ".join(f"{number}: {advice.turn}." for number, advice in enumerate(self, 1))
        return [Drawing(self.position, turns_overlay(self.position, turns), f"{self.verdict} {key}")]

    def markup(self) -> Markup:
        rows = [
            (number, *(cell.replace(" ", "\N{NO-BREAK SPACE}") for cell in (each.turn, *each.figures)), each.reason)
            for number, each in enumerate(self, 1)
        ]
        return html(
            '<div style="max-width:860px"><p><b>{}</b> {}</p>{}<div style="max-width:640px">{}{}</div></div>',
            f"{self.position.player().label} to play.",
            self.verdict,
            table(("", "Turn", "Lead", "Wins", "Why"), rows),
            self.pictures()[0].image(),
            holdings_image(self.position),
        )


def hint(position: Position | HasPosition, *, top: int = 3, seed: int = 0, effort: float = 1) -> Hint:
    """The best `top` turns for the player to move, from what that player may know and nothing else.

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

    Returns
    -------
    Hint
        A sequence of turns, best first, which draws itself; `.verdict` says whether the first is clearly best. Each
        has its `.turn` in notation, the expected final `.lead` and the chance to `.win` with their 95% margins
        (`.lead_margin`, `.win_margin`), whether it is too `.close` to the first to tell, and a `.reason`.

    Raises
    ------
    ValueError
        If the game is over, the player's cards are unknown, or an option is out of range.
    TypeError
        If `position` is neither a position nor a game.

    Examples
    --------
    >>> import kit
    >>> game = kit.example("ships")
    >>> events = game.play(hint(game, effort=0.1)[0].turn)
    """
    from kit.coach.choosing import best_turns  # The playouts load numba.
    from kit.coach.trials import Trials

    view = position_of(position).view()
    top, seed = whole_number(top, "top", 1, _MOST_TURNS), whole_number(seed, "The seed", 0, MAX_SEED)
    effort, seen = checked_effort(effort), view.position
    if seen.is_over:
        raise ValueError("The game is over, so there is no turn to hint at. Step back first, or try kit.review(game).")
    if UNKNOWN_CARD in view.me.cards:
        raise ValueError(
            f"A hint needs {view.me.label}'s hand. Name the cards, as in '{view.player} cards: ring flag'."
        )
    trials = Trials(view, seed)
    turns = best_turns(trials, _WORK, keep=max(top, 3), effort=effort)
    gains = [trials.gain(turns[0], turn) for turn in turns]
    close = [turn for turn, gain in zip(turns, gains, strict=True) if gain.mean <= max(_APART * gain.error, _TRIFLE)]
    advice = []
    for turn in turns[:top]:
        lead, win, is_first = trials.lead(turn), trials.win(turn), turn == turns[0]
        why = contrast(seen, turns[0], turn, trials.outlook(turns[0], turn), "The first") if turn not in close else ""
        figures = lead.mean, lead.margin, win.mean, win.margin
        is_close = turn in close and not is_first
        advice.append(Advice(write_actions(turn), *figures, is_close, reason(seen, turn), why, turn))
    margin = (gains[1].mean, gains[1].margin) if gains[1:] else None
    return Hint(_verdict([write_actions(turn) for turn in close], margin), tuple(advice), seen)


def _verdict(leaders: Sequence[str], lead: tuple[float, float] | None) -> str:
    """`leaders` cannot be told apart. `lead` is the first's gain over the second, and its margin."""
    names = listed(f"“{turn}”" for turn in leaders)
    if lead is None:
        return f"{names} is the only turn to consider."
    if len(leaders) == 1:
        return f"{names} is best, by {points_phrase(*lead)}."
    return f"Too close to call: {names}."
