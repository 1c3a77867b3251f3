"""Where should my pieces and wings go?"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Final, NamedTuple

from kit.analysis.answer import Answer, Records, gaps_cell, signed, tone_of
from kit.analysis.decisions import decision, where
from kit.analysis.playing_on import Report, Sampling, asker, checked_sampling, unheard
from kit.analysis.worths import GAMES, LEAST_GAMES, Use, Worth, find_uses
from kit.graphs.getting_home import figures_behind, way_with_exact_change
from kit.graphs.options import WING, WINGS, spendable, spendable_kinds
from kit.notation.turn_text import write_actions
from kit.rules.events import Placed
from kit.rules.names import piece_label, piece_name
from kit.rules.path import Gap
from kit.rules.pieces import UNKNOWN_CARD
from kit.rules.position import HasPosition, Position, position_of
from kit.rules.ways import toll_of, ways_over
from kit.telling.drawings import Drawing
from kit.telling.overlay import GapNote, Overlay, Tone
from kit.telling.phrases import who
from kit.words.arguments import one_of
from kit.words.grammar import listed, quoted, sentences
from kit.words.messages import say, say_as

if TYPE_CHECKING:
    from kit.analysis.tables import Table

_ESTIMATES: Final = ("worth", "margin", "wins", "wins_margin")


class Placement(NamedTuple):
    """One piece in one gap. `hands` is each opponent's gain: what they save, less the fares that they lose."""

    piece: str
    gap: Gap
    saves: int
    fares: int
    most_fares: int
    hands: Mapping[str, int]
    # What a wing would have scored unused.
    forgoes: int = 0
    # Against keeping the piece, if that was estimated.
    worth: Worth | None = None

    @property
    def net(self) -> float:
        """What it adds to the player's lead over the average opponent."""
        return self.saves + self.fares - self.forgoes - sum(self.hands.values()) / len(self.hands)

    def value(self, estimated: bool) -> float:
        return self.worth.points if estimated and self.worth else self.net


@dataclass(frozen=True)
class Placements(Answer):
    """A row for each piece in hand and each gap, the highest net first. `uses` were estimated by `sampling`."""

    position: Position
    player: str
    pieces: tuple[str, ...]
    rows: tuple[Placement, ...]
    sampling: Sampling | None = None
    uses: tuple[Use, ...] = ()
    unshown = ("space", "most_fares")

    @property
    def can_be_estimated(self) -> bool:
        return bool(self.pieces) and not self.position.is_over

    def forecast(self, sampling: Sampling, report: Report = unheard) -> Placements:
        """The same rows, each with the worth of its best use."""
        view = self.position.view(self.player)
        uses = find_uses(view, self.pieces, sampling, report) if self.can_be_estimated else []
        best = {use.spending[:2]: use.worth for use in reversed(uses)}
        rows = (row._replace(worth=best.get((row.piece, (row.gap.first,)))) for row in self.rows)
        return replace(self, rows=tuple(rows), sampling=sampling, uses=tuple(uses))

    def only(self, piece: str) -> Placements:
        rows = tuple(row for row in self.rows if row.piece == piece)
        uses = tuple(use for use in self.uses if use.spending.piece in ("", piece))
        return replace(self, pieces=(piece,), rows=rows, uses=uses)

    def row_of(self, use: Use) -> Placement | None:
        """The exact row behind a use, if its gap is on the path already."""
        return next((row for row in self.rows if (row.piece, (row.gap.first,)) == use.spending[:2]), None)

    @property
    def reads_hand(self) -> bool:
        return bool(self.sampling) and any(card != UNKNOWN_CARD for card in self.position.player(self.player).cards)

    @property
    def assumes(self) -> str:
        exact = say(
            "Every figure goes home over the path as it lies, by its cheapest way and with exact change, and no other "
            "piece is spent. Net is your saving and fares, less what the average opponent gains."
        )
        if not self.sampling:
            return exact
        worth = say(
            "Worth is the change in your final lead over the best opponent, between the best turn that uses the piece "
            "and the best that keeps it. Each is played on {games:,} times by bots, with the same luck and with "
            "guesses at all that you cannot see. Margins are 95%.",
            games=self.sampling.games,
        )
        return sentences(worth, exact)

    @property
    def sentence(self) -> str:
        """The exact saving: that of the use which the estimate speaks of, or else the largest."""
        if not self.pieces:
            return say("{player} has no piece or wing in hand.", player=who(self.position, self.player))
        if not self.rows:
            return say("The path has no gap.")
        if self.uses[1:] and (row := self.row_of(self.uses[1])):
            return self.row_sentence(row)
        caution = say("That is against never using it. It may be worth more if it is kept for later.")
        none_gains = "" if self.rows[0].net > 0 else say("No gap gains on the opponents now.")
        return sentences(none_gains, self.row_sentence(self.rows[0]), "" if none_gains else caution)

    @property
    def estimate(self) -> str:
        if not self.uses:
            return ""
        held = [piece for piece in spendable(self.position, "all", self.player) if piece in self.pieces]
        tempting = [row.piece for row in self.rows] + held
        return decision(self.position, sorted(held, key=tempting.index), self.uses)

    @property
    def findings(self) -> list[str]:
        """The decision leads."""
        return super().findings[::-1]

    def row_sentence(self, row: Placement) -> str:
        position = self.position
        clauses = [say("saves {player} {points}", player=who(position, self.player), points=row.saves)]
        if row.fares > 0:
            clauses.append(say("earns {points} in fares", points=row.fares))
        elif row.fares:
            clauses.append(say("loses {points} in fares", points=-row.fares))
        for is_gain in (True, False):
            sums = [
                say_as("a gain or a loss", "{player} {points}", player=who(position, other), points=abs(gain))
                for other, gain in row.hands.items()
                if gain and (gain > 0) == is_gain
            ]
            if sums:
                each = listed(sums)
                clauses.append(say("hands {sums}", sums=each) if is_gain else say("costs {sums} in fares", sums=each))
        sentence = say(
            "As the path lies, the {piece} at {gap} {effects}: net {net}.",
            piece=piece_name(row.piece),
            gap=row.gap,
            effects="; ".join(clauses),
            net=signed(row.net),
        )
        unused = say("That allows for the {points} it would score unused.", points=row.forgoes) if row.forgoes else ""
        return sentences(sentence, unused)

    def best_in_gaps(self, *, estimated: bool = False) -> dict[Gap, Placement]:
        """By net, or by estimated worth."""
        rows = [row for row in self.rows if row.worth or not estimated]
        best: dict[Gap, Placement] = {}
        for row in sorted(rows, key=lambda row: -row.value(estimated)):
            best.setdefault(row.gap, row)
        return best

    def overlay(self, chosen: Placement | None = None, *, estimated: bool = False) -> Overlay:
        """A heat map of each gap's best piece. Estimates are on the exact scale or wider, so that noise stays pale."""
        shown = self.best_in_gaps(estimated=estimated) | ({chosen.gap: chosen} if chosen else {})
        strongest = max([abs(each) for row in shown.values() for each in (row.net, row.value(estimated))] or [0]) or 1
        notes = []
        for gap, row in shown.items():
            value = row.value(estimated)
            text = f"{piece_label(row.piece)} {'≈' if estimated else ''}{signed(value)}"
            sign = row.worth.verdict if estimated and row.worth else value
            tone: Tone = "chosen" if row is chosen else "bad" if sign < 0 else tone_of(sign)
            notes.append(GapNote(gap, text if value or estimated or row is chosen else "0", tone=tone))
        return Overlay(heat={gap: row.value(estimated) / strongest for gap, row in shown.items()}, notes=notes)

    def pictures(self) -> list[Drawing]:
        """With estimates, the board shows those alone, so that it never argues with the decision."""
        return [Drawing(self.position, self.overlay(estimated=bool(self.uses)), sentences(*self.findings))]

    def records(self) -> Records:
        hands = [f"hands_{colour}" for colour in self.position.opponents(self.player)]
        estimates = _ESTIMATES if self.sampling else ()
        rows = [
            (
                *(row.piece, gaps_cell(row.gap), row.gap.first, toll_of(self.position, row.gap)),
                *(row.saves, *row.hands.values(), row.fares, row.most_fares, row.net),
                *(row.worth or [float("nan")] * len(estimates)),
            )
            for row in self.rows
        ]
        return Records(
            ["piece", "gap", "space", "toll", "saves", *hands, "fares", "most_fares", "net", *estimates], rows
        )

    def turns(self) -> Records:
        rows = [
            (spending.piece, where(self.position, spending), spending.after_the_move, write_actions(turn), *worth)
            for spending, turn, worth in self.uses
        ]
        return Records(["piece", "gap", "after_the_move", "turn", *_ESTIMATES], rows)


def placements(
    position: Position | HasPosition,
    *,
    player: str | None = None,
    piece: str | None = None,
    forecast: bool = False,
    games: int | None = None,
    bot: object = None,
    seed: int | None = None,
) -> Table:
    """For each gap: what a piece there saves the player, hands each opponent and earns in fares.

    Parameters
    ----------
    position : Position or Game
        A game stands for its current position.
    player : str, optional
        A colour. By default, the player whose turn it is.
    piece : str, optional
        Only this piece, such as "bridge" or "wing". By default, every piece in hand.
    forecast : bool
        Also say whether to use a piece now or keep it, by playing on from the player's view as `kit.hint` does.
    games, bot, seed : optional
        With `forecast`, as for `kit.forecast`: by default 400 games of "expert" for each placement, and at least 30.

    Returns
    -------
    pandas.DataFrame
        A row for each `piece` and `gap`, the best first, with the gap's first `space` and its `toll`, what the piece
        `saves`, what it `hands_…` each opponent, the `fares` it earns (`most_fares` if all who may ride it do), and
        the `net` gain on the average opponent, less any `wing_points` given up. It draws a heat map, and `.assumes`
        says what it assumes. All of that is exact, for the path as it lies. It is a saving, and no advice.

        `forecast` adds estimates for the best turn that uses the piece there, against the best that keeps it: the
        `worth`, a change in the final lead over the best opponent, and `wins`, a change in the chance of winning, with
        a 95% `margin` and `wins_margin`. They are missing for a wing where no move could fly it. `.decision` then says
        what to do, and `.turns` lists every turn that was measured, with keeping first.

    Raises
    ------
    ValueError
        If the player is not in the game, or does not hold `piece`; or if `games`, `bot` or `seed` is given without
        `forecast`, or is one that `kit.forecast` refuses.
    TypeError
        If `position` is neither a position nor a game.

    Examples
    --------
    >>> import kit
    >>> best = kit.placements(kit.example("tolls")).iloc[0]
    >>> best["piece"], best["gap"], int(best["saves"]), float(best["net"])
    ('bridge', '12–13', 9, 1.5)
    """
    if forecast not in (True, False):
        raise ValueError(f"forecast is a switch: give True or False, not {quoted(forecast)}.")
    found = find_placements(position_of(position), asker(position, player), piece)
    options = {name: value for name, value in {"games": games, "bot": bot, "seed": seed}.items() if value is not None}
    if forecast:
        found = found.forecast(checked_sampling(**Sampling(GAMES)._asdict() | options, least=LEAST_GAMES))
    elif options:
        raise ValueError(f"The exact answer plays no games. Add forecast=True, or leave out {listed(options)}.")
    if not forecast:
        return found.public("position", "player", "pieces")
    from kit.analysis.tables import frame_of

    return found.public("position", "player", "pieces", decision=found.estimate, turns=frame_of(found.turns()))


def find_placements(position: Position, player: str | None = None, piece: str | None = None) -> Placements:
    seat = position.player(player)
    pieces = tuple(dict.fromkeys(spendable(position, "all", seat.colour)))
    if piece is not None:
        piece = one_of(
            WING if str(piece).strip().lower() == WINGS else piece,
            "a piece",
            (*spendable_kinds(position.rules)[:-1], WING),
        )
        if piece not in pieces:
            raise ValueError(f"{seat.label} has no {piece} in hand. Leave out `piece` to see those that are.")
        pieces = (piece,)
    rows = [row for gap in position.path.gaps for row in _in_gap(position, seat.colour, gap, pieces)]
    rows.sort(key=lambda row: (-row.net, -row.saves))
    return Placements(position, seat.colour, pieces, tuple(rows))


def fares_due_to(position: Position, owner: str) -> int:
    """What that player's pieces earn if every figure takes its cheapest way home."""
    return sum(_traffic(position, gap)[1][owner] for gap in position.path.gaps)


def _in_gap(position: Position, colour: str, gap: Gap, pieces: tuple[str, ...]) -> list[Placement]:
    owed, earned = _traffic(position, gap)
    rows = []
    for piece in pieces:
        after = position if piece == WING else Placed(colour, piece, gap.first, gap).apply(position)
        now_owed, now_earned = _traffic(after, gap, flier=colour if piece == WING else "")
        hands = {
            other: owed[other] - now_owed[other] + now_earned[other] - earned[other]
            for other in position.opponents(colour)
        }
        most = _most_fares(after, colour, gap) if piece != WING and position.rules.piece(piece).offers_rides else 0
        saves, fares = owed[colour] - now_owed[colour], now_earned[colour] - earned[colour]
        forgoes = position.rules.wing_points if piece == WING else 0
        rows.append(Placement(piece, gap, saves, fares, most, hands, forgoes))
    return rows


def _traffic(position: Position, gap: Gap, flier: str = "") -> tuple[Counter[str], Counter[str]]:
    """What each player owes at this gap on the way home, and what each payee gets. One of `flier`'s figures flies."""
    owed: Counter[str] = Counter()
    earned: Counter[str] = Counter()
    for seat in position.seats:
        crossers = figures_behind(position, seat, gap) - (seat.colour == flier)
        if crossers > 0:
            way = way_with_exact_change(position, gap, seat.colour)
            owed[seat.colour] += crossers * way.cost
            earned[way.payee] += crossers * way.cost
    return owed, earned


def _most_fares(position: Position, owner: str, gap: Gap) -> int:
    """The fares if every figure that may ride with this owner does."""
    return sum(
        way.cost * figures_behind(position, seat, gap)
        for seat in position.seats
        for way in ways_over(position, gap, seat.colour)
        if way.owner == owner
    )
