"""An expansion on one page, to keep beside the board."""

from collections.abc import Iterable
from dataclasses import replace

from kit.exports.printing import Printable, heading
from kit.games.examples import example
from kit.lessons.briefings import BRIEFINGS, briefing_on
from kit.lessons.pictures import draws_svg, fares_svg, fitted_board, holders_html, ships_svg, wings_svg
from kit.lessons.questions.question import journey_overlay
from kit.rules.events import Crossed, Drew
from kit.rules.names import expansion_name
from kit.rules.settings import Rules
from kit.telling.events import tell
from kit.telling.markup import Markup, html, joined
from kit.telling.routes import crossing_note
from kit.telling.steps import summary
from kit.words.arguments import one_of
from kit.words.messages import say


def rule_card(expansion: str) -> Printable:
    """The published rules of "ships" or "icarus", a worked example, and our rulings set apart.

    Parameters
    ----------
    expansion : {"ships", "icarus"}

    Returns
    -------
    Printable
        One page. A notebook shows a preview, `str(page)` is its HTML, and `.save(path)` writes it.

    Raises
    ------
    ValueError
        If there is no such expansion.

    Examples
    --------
    >>> rule_card("Ships").title
    'Atlantis: Ships'
    """
    name = one_of(expansion, "an expansion", BRIEFINGS)
    briefing, rules = briefing_on(name), Rules(expansions=name)
    title = say("Atlantis: {subject}", subject=expansion_name(name))
    box, table = (ships_svg(), fares_svg(rules)) if rules.ships else (wings_svg(), draws_svg(rules))
    rulings = _bullets(
        say("{sentence} (ruling {number})", sentence=sentence, number=rule.split()[-1])
        for rule, sentence in briefing.rulings
    )
    parts = [
        heading(title, say("All other rules stand. The two expansions can be played together.")),
        _section(say("From the box"), _bullets(briefing.box) + box),
        _section(say("What changes"), _bullets(briefing.changes) + table),
        _section(say("An example"), _example(name)),
        _section(say("Our rulings, where the published rules are silent"), rulings, "ours small"),
    ]
    return Printable(title, joined(parts))


def _section(title: str, body: Markup, style: str = "") -> Markup:
    return html('<section class="{}"><h2>{}</h2>{}</section>', style, title, body)


def _bullets(sentences: Iterable[str]) -> Markup:
    return html("<ul>{}</ul>", joined(html("<li>{}</li>", sentence) for sentence in sentences))


def _example(name: str) -> Markup:
    game = example(name)
    game.go_to(1)
    events = game.history[0].events
    notes = [crossing_note(event) for event in events if isinstance(event, Crossed)]
    # The board before the move, with each gap's way written beneath it.
    picture = fitted_board(game.start, replace(journey_overlay(events), notes=notes))
    draws = [tell(event, game.position, hidden=[event.player]) for event in events if isinstance(event, Drew)]
    return html("<p>{}</p>", " ".join([summary(events, game.position), *draws])) + picture + holders_html(game.start)
