"""The Coach tab's panels."""

from collections.abc import Collection, Sequence
from typing import Any

from kit.coach.estimates import turn_name
from kit.coach.hints import Hint
from kit.coach.judging import Attempt, Verdict
from kit.coach.reviews import Review
from kit.games.node import Node
from kit.telling.holdings import figure_chip
from kit.telling.markup import Markup, html, joined
from kit.views.controls import NOTHING, box, button, paragraph, row, scrolling
from kit.views.explorer.session import Session
from kit.views.explorer.tab import hand_over_button
from kit.views.host import Job, waiting_words
from kit.words.grammar import listed
from kit.words.messages import mark, number, say, say_as

_LEAD_TITLE = mark("Your final score less the best other, on average, and your chance of winning. The margins are 95%.")
_WASTE_TITLE = mark("Points handed over beyond what was owed, since no change is given")


def _page(body: Markup, *actions: Markup) -> Markup:
    return scrolling(body, style="ak-coach") + (box("ak-foot", row(*actions)) if actions else NOTHING)


def _waiting(session: Session, job: Job[Any], words: str) -> Markup:
    if job.done:
        return paragraph(job.error, "bad")
    share = html(' value="{:.2f}"', job.progress) if job.progress else NOTHING
    return html(
        '{}<progress{} aria-label="{}"></progress>',
        paragraph(waiting_words(session.host, words)),
        share,
        say("Progress"),
    )


def hint(session: Session, job: Job[Hint] | None, shown: Hint | None, chosen: int) -> Markup:
    name = session.position.player().label
    if session.position.is_over:
        return _page(paragraph(say("The game is over. Step back for a hint, or review the game.")))
    if session.bot_to_play:
        return _page(paragraph(say("It is {player}'s turn. A hint would give away that bot's hand.", player=name)))
    if session.awaits_hand_over:
        refusal = say("A hint would show {player}'s cards, which are hidden.", player=name)
        return _page(paragraph(refusal) + hand_over_button(session))
    back = button(say_as("from a hint", "Back to my hand"), "tab play")
    if job and (not job.done or job.error):
        return _page(_waiting(session, job, say("Playing the likely turns out…")), back)
    if shown is None:
        return _page(row(button(say("Hint for {player}", player=name), "coach_hint", main=True)))
    entries = [
        button(
            html(
                '<b>{}. {}</b><small title="{}">{}</small>{}',
                *(index + 1, advice.label, say(_LEAD_TITLE)),
                say("lead {lead} · wins {chance}", lead=advice.figures[0], chance=advice.figures[1]),
                advice.reason if index == chosen else advice.account,
            ),
            f"coach_choose {index}",
            pressed=index == chosen,
        )
        for index, advice in enumerate(shown)
    ]
    play = button(say_as("a hinted turn", "Play this turn"), "coach_play", main=True)
    return _page(paragraph(shown.verdict) + joined(entries), back, play)


def _entry(index: int, mistake: Verdict) -> Markup:
    heading = say("Turn {number}: {cost}", number=mistake.turn_number, cost=mistake.cost)
    played = turn_name(mistake.position, mistake.decision.turn)
    words = html("{} {}<small>{}</small>", figure_chip(mistake.player), heading, played)
    retry = button(
        say_as("a mistake", "Retry"), f"coach_retry {index}", title=say("Look for the better turn before you see it")
    )
    return box("ak-mistake", button(words, f"coach_mistake {index}"), retry)


def review(session: Session, job: Job[Review] | None, line: Sequence[Node], unseen: Collection[str]) -> Markup:
    if job is None:
        return _page(row(button(say("Review this game"), "coach_review", main=True)))
    if not job.done or job.result is None:
        return _page(_waiting(session, job, say("Going through the game…")))
    result, position = job.result, session.position
    chart = result.chart(280, 100, now=session.node.number if session.node in line else None, action="coach_turn")
    standings = joined(
        html(
            "<tr><td>{} {}</td><td>{}</td><td>{}</td><td>{}</td></tr>",
            *(figure_chip(colour), position.player(colour).label),
            *(standing.mistakes, number(standing.lost, ".1f"), standing.waste),
        )
        for colour, standing in result.standings.items()
        if colour not in unseen and colour not in result.never_judged
    )
    table = html(
        '<table><tr><th></th><th>{}</th><th>{}</th><th title="{}">{}</th></tr>{}</table>',
        *(say("Mistakes"), say("Lead lost"), say(_WASTE_TITLE), say("Waste"), standings),
    )
    names = listed(seat.label for seat in position.seats if seat.colour in unseen)
    secret = say("The turns of {players} are judged when the game is over.", players=names)
    if session.hide_hands:
        secret = say("No turn is judged while the hands are hidden, since that would show cards.")
    entries = [_entry(index, each) for index, each in enumerate(result.mistakes)]
    body = [chart, paragraph(result.summary), table, paragraph(secret, "quiet") if unseen else NOTHING, *entries]
    if session.line() != line:
        return _page(joined(body), button(say("Review the new turns too"), "coach_review"))
    return _page(joined(body))


def mistake(verdict: Verdict, chosen: int) -> Markup:
    """Pointing at a turn is enough to draw it."""
    entries = joined(
        button(html("<b>{}</b><br>{}", *told), f"coach_choose {n}", hover=f"coach_choose {n}", pressed=n == chosen)
        for n, told in enumerate(zip(verdict.captions, verdict.accounts, strict=True))
    )
    body = html("<p><b>{}.</b></p>{}{}", verdict.heading, entries, paragraph(verdict.reason))
    return _page(body, button(say("Retry it"), "coach_retry", main=True), button(say("All mistakes"), "coach_list"))


def attempt(session: Session, job: Job[Attempt] | None) -> Markup:
    answer, back = button(say("Show the answer"), "coach_answer"), button(say("All mistakes"), "coach_list")
    if job is None:
        return _page(paragraph(say("Make your turn in the Play tab, and the coach will judge it.")), answer, back)
    if not job.done or job.result is None:
        return _page(_waiting(session, job, say("Judging your turn…")), back)
    solved, verdict = job.result
    again = button(say("Try again"), "coach_retry", main=not solved)
    return _page(paragraph(verdict, "good" if solved else "bad") + row(again, answer), back)
