"""The marks as HTML, the same in a notebook and on the teacher's page. Styles are inline, as a notebook needs them."""

from collections.abc import Iterable
from typing import Final

from kit.lessons.teaching.marking import BLANK, NOT_ASKED, UNSOLVED, Asked, Learner, Mark, Marks
from kit.storage.progress import SHOWN, SOLVED, UNAIDED
from kit.telling.markup import Markup, html, joined
from kit.words.messages import mark, say, say_as, say_n

NOT_AN_EXAM: Final = mark("This is for feedback, not for exams: the answers can be worked out on any phone.")
# Each result's sign, colour and meaning.
LOOKS: Final = {
    UNAIDED: ("✓", "#8fd6a5", mark("right at once")),
    SOLVED: ("(✓)", "#e4f0b4", mark("right after a hint or a wrong answer")),
    SHOWN: ("?", "#ffdf9e", mark("looked at the solution")),
    UNSOLVED: ("✗", "#f7b3ae", mark("not solved")),
    BLANK: ("·", "#eceff2", mark("not tried")),
    NOT_ASKED: ("–", "#eceff2", mark("not in their version")),
}
_LEFT: Final = "text-align:left;vertical-align:top;padding:3px 8px"
_CENTRE: Final = "text-align:center;white-space:nowrap;padding:3px 6px"


def plain_text(words: str) -> str:
    return words.striptags() if isinstance(words, Markup) else str(words)


def marks_html(marks: Marks, buttons: Markup | str = "") -> Markup:
    count = say_n("{title}: {n} learner", "{title}: {n} learners", len(marks.learners), title=marks.title)
    parts = [html("<h3>{}</h3>", count), buttons]
    if marks.problems:
        problems = joined(html("<li>{}</li>", problem) for problem in marks.problems)
        parts.append(html("<h4>{}</h4><ul>{}</ul>", say("To look into"), problems))
    if marks.learners:
        parts += [
            _grid(marks),
            _legend(marks),
            html("<h4>{}</h4>", say("The questions, hardest first")),
            _questions(marks),
        ]
    return html('<div class="ak-marks">{}<p><i>{}</i></p></div>', joined(parts), say(NOT_AN_EXAM))


def _table(headings: Iterable[Markup], rows: Iterable[Markup]) -> Markup:
    return html(
        '<div style="overflow-x:auto" tabindex="0"><table style="margin:0 0 6px;table-layout:auto;width:auto">'
        "<thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>",
        joined(headings),
        joined(html("<tr>{}</tr>", row) for row in rows),
    )


def _heading(words: object, style: str = _LEFT, title: str = "") -> Markup:
    return html('<th style="{}" title="{}">{}</th>', style, title, words)


def _sign(result: str) -> tuple[str, str]:
    sign, colour, _ = LOOKS[result]
    return f"{_CENTRE};background:{colour};color:#1c2430;border:1px solid #fff;min-width:34px", sign


def _cell(given: Mark) -> Markup:
    answers = " → ".join(plain_text(answer.words) for answer in given.answers)
    style, sign = _sign(given.result)
    return html('<td style="{}" title="{}">{}</td>', style, answers or say(LOOKS[given.result][2]), sign)


def _row(learner: Learner) -> Markup:
    totals = (html('<td style="{}">{}</td>', _CENTRE, total) for total in learner.totals)
    return joined([_heading(learner.name), *map(_cell, learner.marks), *totals])


def _grid(marks: Marks) -> Markup:
    numbers = (_heading(asked.number, _CENTRE, asked.label) for asked in marks.questions)
    totals = say_as("marks", "Solved"), say_as("marks", "At once"), say_as("marks", "Tries"), say_as("marks", "Hints")
    headings = [_heading(say("Learner")), *numbers, *(_heading(total, _CENTRE) for total in totals)]
    return _table(headings, map(_row, marks.learners))


def _legend(marks: Marks) -> Markup:
    seen = {given.result for learner in marks.learners for given in learner.marks}
    template = '<span style="display:inline-block;margin:2px 14px 2px 0"><span style="{}">{}</span> {}</span>'
    return html(
        "<p>{}</p>", joined(html(template, *_sign(each), say(LOOKS[each][2])) for each in LOOKS if each in seen)
    )


def _question(asked: Asked) -> Markup:
    bar = html(
        '<span style="display:inline-block;width:70px;height:10px;margin-right:6px;background:#d5dae0">'
        '<span style="display:block;height:10px;width:{:.0%};background:#14a04c"></span></span>',
        asked.unaided / asked.tried,
    )
    share = say_as("learners", "{count} of {all}", count=asked.unaided, all=asked.tried)
    slip = html("")
    if asked.slip:
        givers = say_n("{n} learner", "{n} learners", asked.slipped)
        slip = html("<b>{}</b> ({})<br>{}", asked.slip.words, givers, asked.slip.reason)
    return html(
        '<td style="{0}"><b>{1}</b><br>{2}</td><td style="{0};white-space:nowrap">{3}{4}</td><td style="{0}">{5}</td>',
        *(_LEFT, asked.label, asked.ask, bar, share, slip),
    )


def _questions(marks: Marks) -> Markup:
    headings = say("Question"), say("Right at once"), say("Commonest wrong answer")
    return _table(map(_heading, headings), map(_question, marks.hardest_first))
