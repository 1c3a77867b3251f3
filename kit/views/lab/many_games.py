"""The button that plays both sets of rules on the same deals, and what it finds."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Final, NamedTuple

from kit.rules.gap_pieces import PUBLISHED_OPTIONS
from kit.rules.settings import Rules
from kit.studies.rule_changes import BOT, DEALS, Change, Evenness, Findings, Worth, play_both
from kit.studies.seat_gaps import SeatGap
from kit.telling.markup import Markup, html, joined
from kit.views.bookmarks import Marks
from kit.views.controls import NOTHING, box, button, paragraph, quiet, row, timer
from kit.views.host import POLL_MILLISECONDS, Host, Job, waiting_words
from kit.views.lab.experiment import Experiment
from kit.views.lab.rule_options import with_piece_in_play
from kit.views.lab.verdict import verdict
from kit.words.arguments import one_of
from kit.words.grammar import sentences
from kit.words.messages import mark, number, say, say_as

_MOST_KEPT: Final = 20
_NAMES: Final = {
    "tolls": mark("Tolls a player"),
    "fares": mark("Fares a player"),
    "turns": mark("Length in turns"),
    "spread": mark("Score spread"),
    "win": mark("Seat {seat} wins"),
}


class Match(NamedTuple):
    """All that the games depend on. They are new deals, so the board's changes are no part of it."""

    published: Rules
    changed: Rules
    players: int

    @classmethod
    def of(cls, experiment: Experiment) -> "Match":
        return cls(experiment.published.rules, experiment.rules, len(experiment.published.seats))

    @property
    def key(self) -> str:
        return repr((*self, BOT, DEALS))

    @property
    def own_pieces(self) -> list[str]:
        return [piece.name for piece in self.changed.pieces if piece.each]

    @property
    def weighed(self) -> dict[str, Rules]:
        """The user's pieces, and the published ones to set beside them, each with the rules to weigh it under."""
        names = [*self.own_pieces, *PUBLISHED_OPTIONS] if self.own_pieces else []
        return {name: with_piece_in_play(self.changed, name, {}) for name in names}


class ManyGames:
    """Figures are shown only beside the rules that they were found for, and come back with those rules."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._found: dict[str, Findings] = {}
        self._match: Match | None = None
        self._job: Job[Findings] | None = None
        self._shows_figures = False
        self._error = ""

    def show(self, match: Match) -> None:
        if match != self._match:
            self.on_stop_games()
            self._match = match

    def on_play_both(self) -> None:
        if self._match:
            work = partial(play_both, *self._match, BOT, range(DEALS), self._match.weighed)
            self._job, self._error, self._shows_figures = self._host.start(work), "", False

    def on_figures(self) -> None:
        self._shows_figures = not self._shows_figures

    def on_stop_games(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._error = None, ""

    def on_poll_games(self) -> None:
        if self._match and (job := self._job) and job.poll():
            if job.result:
                self._found = dict([*self._found.items(), (self._match.key, job.result)][-_MOST_KEPT:])
            self._job, self._error = None, job.error

    @property
    def marks(self) -> Marks:
        changes = {key: findings.changes for key, findings in self._found.items()}
        rest = {key: findings[1:] for key, findings in self._found.items()}
        return {"found": changes, "verdicts": rest, "running": self._job is not None}

    def resume(self, marks: Marks, match: Match) -> None:
        rest = marks.get("verdicts", {})
        self._found = {key: _findings(changes, *rest.get(key, ())) for key, changes in marks["found"].items()}
        self.show(match)
        if marks["running"]:
            self.on_play_both()

    def render(self, match: Match) -> Markup:
        if self._job:
            bar = html(
                '<progress max="1" value="{:.2f}" aria-label="{}"></progress>', self._job.progress, say("Games played")
            )
            words = quiet(waiting_words(self._host, say("Playing both sets of rules…")))
            return row(
                button(say_as("a button", "Stop"), "stop_games"), bar, words, timer("poll_games", POLL_MILLISECONDS)
            )
        if findings := self._found.get(match.key):
            return self._report(findings, match)
        differs = match.published != match.changed
        advice = (
            say(
                "Bots play {deals:,} new deals under each set of rules. Changes to this board play no part.",
                deals=DEALS,
            )
            if differs
            else say("Change a rule to see what it does to tolls, length, spread and each seat's chances.")
        )
        start = button(say("Play both sets of rules"), "play_both", main=differs, enabled=differs)
        return row(start, quiet(advice)) + (paragraph(self._error, "bad") if self._error else NOTHING)

    def _report(self, findings: Findings, match: Match) -> Markup:
        method = say(
            "The expert bot played all {seats} seats of {deals:,} new deals under each set of rules. "
            "Edits to this board play no part.",
            seats=match.players,
            deals=DEALS,
        )
        if self._shows_figures:
            shown = (each for each in findings.changes if each.measure != "fares" or each.before or each.after)
            body = box("ak-lab-figures", *map(_figure, shown))
            note = say("In brackets: the change's 95% interval. ▲ and ▼ mark a change that is clear of 0.")
        else:
            body = box("ak-lab-verdict", *map(paragraph, verdict(findings, match.own_pieces)))
            note = say("A piece's worth is what a player loses who alone has none.") if findings.worths else ""
        switch = button(say("Show the numbers"), "figures", pressed=self._shows_figures)
        return body + box("ak-lab-method", quiet(sentences(method, note)), switch)


def _findings(changes: list[Any], evenness: Any = None, worths: Iterable[Any] = ()) -> Findings:
    """From a bookmark's plain lists."""
    if evenness:
        before, after = (SeatGap(*map(float, gap)) for gap in evenness[:2])
        evenness = Evenness(before, after, int(evenness[2]))
    return Findings(
        [Change(one_of(name, "a measure", _NAMES), int(seat), *map(float, rest)) for name, seat, *rest in changes],
        evenness,
        [Worth(str(piece), *map(float, rest)) for piece, *rest in worths],
    )


def _figure(change: Change) -> Markup:
    scale, unit = (100, "%") if change.measure == "win" else (1, "")
    difference, margin = change.difference * scale, change.margin * scale
    decimals = 2 if 0 < margin < 0.1 else 1
    mean, low, high = (
        number(value, f"+z.{decimals}f").replace("-", "−")
        for value in (difference, difference - margin, difference + margin)
    )
    arrow = ("▲ " if difference > 0 else "▼ ") if change.is_clear else ""
    parts = [
        html("<small>{}</small>", say(_NAMES[change.measure], seat=change.seat)),
        html("<span>{} → {}</span>", *(number(each * scale, ".1f") + unit for each in (change.before, change.after))),
        html(
            "<b>{}{}</b><small>({})</small>",
            arrow,
            mean,
            say_as("an interval, in little room", "{low} to {high}", low=low, high=high),
        ),
    ]
    return html("<div>{}</div>", joined(parts))
