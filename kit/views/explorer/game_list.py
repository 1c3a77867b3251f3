"""One list of the games to go back to: those set aside on this page, and the recovery copies."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from kit.games import recovery
from kit.telling.markup import Markup, html
from kit.views.controls import NOTHING, box, button, heading
from kit.views.explorer.session import Session
from kit.views.explorer.sitting import Sitting
from kit.words.languages import words_cache
from kit.words.messages import say, say_as


class _Listed(NamedTuple):
    changed: datetime
    summary: recovery.Summary
    action: str


@words_cache(2 * recovery.MOST_COPIES)
def _summary(copy: recovery.Copy) -> recovery.Summary:
    try:
        return copy.summary or Sitting.from_text(copy.text).summary
    except ValueError:
        return recovery.Summary(say("A damaged copy"), "")


def your_games(session: Session) -> Markup:
    """The latest first. The File tab takes its actions."""
    here = (*session.earlier, session.sitting)
    texts = {each.text for each in here}
    games = [_Listed(each.changed, each.summary, f"earlier {index}") for index, each in enumerate(session.earlier)]
    games += [
        _Listed(copy.written, _summary(copy), f"recover {copy.key}")
        for copy in recovery.copies(session.host.store)
        if copy.text.partition("\n")[2] not in texts and not any(each.is_kept_as(copy) for each in here)
    ]
    minute = say_as("a date, for strftime", "%Y-%m-%d %H:%M")
    alike = Counter((game.summary, game.changed.strftime(minute)) for game in games)
    entries = []
    for changed, summary, action in sorted(games, reverse=True):
        when = changed.strftime(minute)
        when += changed.strftime(":%S") if alike[summary, when] > 1 else ""
        words = html("<b>{}</b><small>{}</small><small>{}</small>", summary.title, when, summary.standing)
        entries.append(button(words, action))
    return heading(say("Your games"), 4) + box("ak-list ak-games", *entries) if entries else NOTHING
