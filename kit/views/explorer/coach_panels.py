"""The Coach tab's panels."""

from collections.abc import Collection, Sequence
from typing import Any

from kit.coach.estimates import points_phrase
from kit.coach.hints import Hint
from kit.coach.judging import Attempt, Verdict
from kit.coach.reviews import Review
from kit.games.node import Node
from kit.telling.holdings import figure_chip
from kit.telling.markup import Markup, html, joined
from kit.views.controls import NOTHING, box, button, paragraph, row
from kit.views.explorer.session import Session
from kit.views.explorer.tab import hand_over_button
from kit.views.host import Job, waiting_words
from kit.words.grammar import listed

_LEAD_TITLE = "Your final score less the best other, on average, and your chance of winning. The margins are 95%."
_WASTE_TITLE = "Points handed over beyond what was owed, since no change is given"


def _page(body: Markup, *actions: Markup) -> Markup:
    return box("ak-scroll ak-coach", body) + (box("ak-foot", row(*actions)) if actions else NOTHING)


def _waiting(session: Session, job: Job[Any], words: str) -> Markup:
    if job.done:
        return paragraph(job.error, "bad")
    share = html(' value="{:.2f}"', job.progress) if job.progress else NOTHING
    return html('{}<progress{} aria-label="Progress"></progress>', paragraph(waiting_words(session.host, words)), share)


def hint(session: Session, job: Job[Hint] | None, shown: Hint | None, chosen: int) -> Markup:
    name = session.position.player().label
    if session.position.is_over:
        return _page(paragraph("The game is over. Step back for a hint, or review the game."))
    if session.bot_to_play:
        return _page(paragraph(f"It is {name}'s turn. A hint would give away that bot's hand."))
    if session.awaits_hand_over:
        return _page(paragraph(f"A hint would show {name}'s cards, which are hidden.") + hand_over_button(session))
    if job and (not job.done or job.error):
        return _page(_waiting(session, job, "Playing the likely turns out…"))
    if shown is None:
        return _page(row(button(f"Hint for {name}", "coach_hint", main=True)))
    entries = [
        button(
            html(
                '<b>{}. {}</b><small title="{}">lead {} · wins {}</small>{}',
                *(index + 1, advice.turn, _LEAD_TITLE, *advice.figures),
                advice.reason if index == chosen else advice.account,
            ),
            f"coach_choose {index}",
            pressed=index == chosen,
        )
        for index, advice in enumerate(shown)
    ]
    play = button(f"Play {shown[chosen].turn}", "coach_play", main=True)
    return _page(paragraph(shown.verdict) + joined(entries), play)


def _entry(index: int, mistake: Verdict) -> Markup:
    words = html(
        "{} Turn {}: {}<small>{}, loses {}</small>",
        *(figure_chip(mistake.player), mistake.turn_number, mistake.played),
        *(mistake.grade, points_phrase(mistake.loss, mistake.margin)),
    )
    retry = button("Retry", f"coach_retry {index}", title="Look for the better turn before you see it")
    return box("ak-mistake", button(words, f"coach_mistake {index}"), retry)


def review(session: Session, job: Job[Review] | None, line: Sequence[Node], unseen: Collection[str]) -> Markup:
    if job is None:
        return _page(row(button("Review this game", "coach_review", main=True)))
    if not job.done or job.result is None:
        return _page(_waiting(session, job, "Going through the game…"))
    result, position = job.result, session.position
    chart = result.chart(280, 100, now=session.node.number if session.node in line else None, action="coach_turn")
    standings = joined(
        html(
            "<tr><td>{} {}</td><td>{}</td><td>{:.1f}</td><td>{}</td></tr>",
            *(figure_chip(colour), position.player(colour).label, standing.mistakes, standing.lost, standing.waste),
        )
        for colour, standing in result.standings.items()
        if colour not in unseen and colour not in result.never_judged
    )
    table = html(
        '<table><tr><th></th><th>Mistakes</th><th>Lead lost</th><th title="{}">Waste</th></tr>{}</table>',
        *(_WASTE_TITLE, standings),
    )
    names = listed(seat.label for seat in position.seats if seat.colour in unseen)
    secret = f"The turns of {names} are judged when the game is over."
    if session.hide_hands:
        secret = "No turn is judged while the hands are hidden, since that would show cards."
    entries = [_entry(index, each) for index, each in enumerate(result.mistakes)]
    body = [chart, paragraph(result.summary), table, paragraph(secret, "quiet") if unseen else NOTHING, *entries]
    return _page(joined(body), *[button("Review the new turns too", "coach_review")] * (session.line() != line))


def mistake(verdict: Verdict, chosen: int) -> Markup:
    """Pointing at a turn is enough to draw it."""
    turns = f"Played: {verdict.played}", f"Better: {verdict.better}"
    entries = joined(
        button(html("<b>{}</b><br>{}", *told), f"coach_choose {n}", hover=f"coach_choose {n}", pressed=n == chosen)
        for n, told in enumerate(zip(turns, verdict.accounts, strict=True))
    )
    body = html("<p><b>{}.</b></p>{}{}", verdict.heading, entries, paragraph(verdict.reason))
    return _page(body, button("Retry it", "coach_retry", main=True), button("All mistakes", "coach_list"))


def attempt(session: Session, job: Job[Attempt] | None) -> Markup:
    answer, back = button("Show the answer", "coach_answer"), button("All mistakes", "coach_list")
    if job is None:
        return _page(paragraph("Make your turn in the Play tab, and the coach will judge it."), answer, back)
    if not job.done or job.result is None:
        return _page(_waiting(session, job, "Judging your turn…"), back)
    solved, verdict = job.result
    again = button("Try again", "coach_retry", main=not solved)
    return _page(paragraph(verdict, "good" if solved else "bad") + row(again, answer), back)
