"""The Coach tab's panels, as HTML."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

from kit.coach.estimates import points_phrase
from kit.games.node import Node
from kit.telling.holdings import figure_chip
from kit.telling.markup import text
from kit.views.explorer.session import Desk
from kit.views.host import Job
from kit.views.plain_controls import button, paragraph, row
from kit.words.grammar import listed

if TYPE_CHECKING:
    from kit.coach.hints import Hint
    from kit.coach.judging import Attempt, Verdict
    from kit.coach.reviews import Review

_LEAD_TITLE = "Your final score less the best other, on average, and your chance of winning. The margins are 95%."
_PAYMENTS_TITLE = "Points handed over beyond what was owed, since no change is given"


def _page(body: str, *actions: str) -> str:
    foot = f'<div class="ak-foot">{row(*actions)}</div>' if actions else ""
    return f'<div class="ak-scroll ak-coach">{body}</div>{foot}'


def _waiting(job: Job[Any], words: str) -> str:
    if job.done:
        return _page(paragraph(job.error, "bad"))
    share = f' value="{job.progress:.2f}"' if job.progress else ""
    return _page(f'{paragraph(words)}<progress{share} aria-label="Progress"></progress>')


def _choice(content: str, index: int, chosen: bool) -> str:
    """Pointing at a turn is enough to draw it."""
    return button(content, f"coach_choose {index}", hover=f"coach_choose {index}", pressed=chosen)


def hint(desk: Desk, job: Job[Hint] | None, shown: Hint | None, chosen: int) -> str:
    position = desk.game.position
    name = position.player().label
    if position.is_over:
        return _page(paragraph("The game is over. Step back for a hint, or review the game."))
    if desk.bot_to_play:
        return _page(paragraph(f"It is {name}'s turn. A hint would give away that bot's hand."))
    if job and (not job.done or job.error):
        return _waiting(job, "Playing the likely turns out…")
    if shown is None:
        return _page(row(button(f"Hint for {text(name)}", "coach_hint", main=True)))
    entries = []
    for index, advice in enumerate(shown):
        lead, win = advice.figures
        figures = f'<small title="{_LEAD_TITLE}">lead {lead} · wins {win}</small>'
        why = advice.reason if index == chosen else advice.account
        content = f"<b>{index + 1}. {text(advice.turn)}</b>{figures}{text(why)}"
        entries.append(button(content, f"coach_choose {index}", pressed=index == chosen))
    play = button(f"Play {text(shown[chosen].turn)}", "coach_play", main=True)
    return _page(paragraph(shown.verdict) + "".join(entries), play)


def _entry(index: int, mistake: Verdict) -> str:
    loss = f"<small>{mistake.grade}, loses {points_phrase(mistake.loss, mistake.margin)}</small>"
    words = f"{figure_chip(mistake.player)} Turn {mistake.turn_number}: {text(mistake.played)}{loss}"
    retry = button("Retry", f"coach_retry {index}", title="Look for the better turn before you see it")
    return f'<div class="ak-mistake">{button(words, f"coach_mistake {index}")}{retry}</div>'


def review(desk: Desk, job: Job[Review] | None, line: Sequence[Node], unseen: Collection[str]) -> str:
    if job is None:
        return _page(row(button("Review this game", "coach_review", main=True)))
    if not job.done or job.result is None:
        return _waiting(job, "Going through the game…")
    result, position = job.result, line[0].position
    chart = result.chart(280, 100, now=desk.node.number if desk.node in line else None, action="coach_turn")
    entries = [_entry(index, each) for index, each in enumerate(result.mistakes)]
    standings = "".join(
        f"<tr><td>{figure_chip(colour)} {text(position.player(colour).label)}</td><td>{standing.mistakes}</td>"
        f"<td>{standing.lost:.1f}</td><td>{standing.waste}</td></tr>"
        if colour not in unseen
        else ""
        for colour, standing in result.standings.items()
    )
    headings = f'<tr><th></th><th>Mistakes</th><th>Lost</th><th title="{_PAYMENTS_TITLE}">Waste</th></tr>'
    names = listed(position.player(colour).label for colour in position.players if colour in unseen)
    secret = paragraph(f"The turns of {names} are judged when the game is over.", "quiet") if unseen else ""
    body = f"{chart}{paragraph(result.summary)}<table>{headings}{standings}</table>{secret}{''.join(entries)}"
    return _page(body, *[button("Review the new turns too", "coach_review")] * (desk.game.tree.line() != line))


def mistake(verdict: Verdict, chosen: int | None) -> str:
    turns = f"Played: {verdict.played}", f"Better: {verdict.better}"
    entries = [
        _choice(f"<b>{text(turn)}</b><br>{text(account)}", index, index == (1 if chosen is None else chosen))
        for index, (turn, account) in enumerate(zip(turns, verdict.accounts, strict=True))
    ]
    body = f"<p><b>{text(verdict.heading)}.</b></p>{''.join(entries)}{paragraph(verdict.reason)}"
    return _page(body, button("Retry it", "coach_retry", main=True), button("All mistakes", "coach_list"))


def attempt(job: Job[Attempt] | None) -> str:
    answer, back = button("Show the answer", "coach_answer"), button("All mistakes", "coach_list")
    if job is None:
        return _page(paragraph("Make your turn in the Play tab, and the coach will judge it."), answer, back)
    if not job.done or job.result is None:
        return _waiting(job, "Judging your turn…")
    solved, verdict = job.result
    again = button("Try again", "coach_retry", main=not solved)
    return _page(paragraph(verdict, "good" if solved else "bad") + row(again, answer), back)
