"""The button that plays both sets of rules on the same deals, and what it finds."""

from functools import partial
from typing import Final, NamedTuple

from kit.rules.settings import Rules
from kit.studies.rule_changes import BOT, DEALS, Change, play_both
from kit.telling.markup import Markup, html, joined
from kit.views.bookmarks import Marks
from kit.views.controls import NOTHING, box, button, paragraph, quiet, row, timer
from kit.views.host import POLL_MILLISECONDS, Host, Job, waiting_words
from kit.views.lab.experiment import Experiment
from kit.words.arguments import one_of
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


class ManyGames:
    """Figures are shown only beside the rules that they were found for, and come back with those rules."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._found: dict[str, list[Change]] = {}
        self._match: Match | None = None
        self._job: Job[list[Change]] | None = None
        self._error = ""

    def show(self, match: Match) -> None:
        if match != self._match:
            self.on_stop_games()
            self._match = match

    def on_play_both(self) -> None:
        if self._match:
            self._job, self._error = self._host.start(partial(play_both, *self._match, BOT, range(DEALS))), ""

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
        return {"found": self._found, "running": self._job is not None}

    def resume(self, marks: Marks, match: Match) -> None:
        self._found = {
            key: [
                Change(one_of(name, "a measure", _NAMES), int(seat), *map(float, figures))
                for name, seat, *figures in changes
            ]
            for key, changes in marks["found"].items()
        }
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
        if changes := self._found.get(match.key):
            caption = say(
                "The expert bot played all {seats} seats of {deals:,} new deals under each set of rules. "
                "In brackets: the change's 95% interval. ▲ and ▼ mark a change that is clear of 0.",
                seats=match.players,
                deals=DEALS,
            )
            shown = (each for each in changes if each.measure != "fares" or each.before or each.after)
            return box("ak-lab-figures", *map(_figure, shown)) + paragraph(caption, "quiet")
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


def _figure(change: Change) -> Markup:
    scale, unit = (100, "%") if change.measure == "win" else (1, "")
    difference, margin = change.difference * scale, change.margin * scale
    decimals = 2 if 0 < margin < 0.1 else 1
    mean, low, high = (
        number(value, f"+z.{decimals}f").replace("-", "−")
        for value in (difference, difference - margin, difference + margin)
    )
    arrow = ("▲ " if difference > 0 else "▼ ") * change.is_clear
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
