"""What stands in for a lesson where no kernel runs: its outline and first boards, with the answers folded away."""

from kit.lessons.courses import Lesson, part_name
from kit.lessons.frames import Panel
from kit.lessons.steps import Exercise, Show, Step
from kit.telling.holdings import holdings_svg
from kit.telling.markup import Markup, html, image, joined
from kit.views.controls import paragraph
from kit.views.lessons.layout import bullets
from kit.words.messages import say

_FIRST_STEPS = 5
_PICTURE = "display:block;max-width:100%;max-height:260px;margin:4px 0"


def _picture(panel: Panel, title: str) -> Markup:
    if not panel.svg:
        return html("")
    picture = image(panel.svg, title or say("The board"), _PICTURE)
    position = panel.position
    if position and (holding := tuple(seat for seat in position.seats if seat.cards or seat.tiles)):
        picture += image(
            holdings_svg(position.replace(seats=holding), width=572), say("What the players hold"), _PICTURE
        )
    return picture


def step_html(step: Step) -> Markup:
    step = step.opened()
    words = html("<h4>{}</h4>{}", step.title, step.words)
    if isinstance(step, Show):
        frame = step.frames[-1]
        beneath = bullets(step.points) if step.points else paragraph(frame.sentence)
        return words + joined(_picture(panel, step.title) for panel in frame.panels) + beneath
    assert isinstance(step, Exercise)
    question = "<p><b>{}</b></p><details><summary>{}</summary><p>{} {}</p></details>"
    beneath = html(question, step.ask, say("Answer"), step.solution[-1].sentence, step.why)
    return words + _picture(step.panel(), step.title) + beneath


def lesson_html(lesson: Lesson) -> Markup:
    first, rest = lesson.steps[:_FIRST_STEPS], lesson.steps[_FIRST_STEPS:]
    outline = bullets(
        (html("<b>{}:</b> ", part_name(part)) if part else html(""))
        + html("{}.", "; ".join(step.title for step in rest if step.part == part))
        for part in dict.fromkeys(step.part for step in rest)
    )
    more = html("<h4>{}</h4>{}", say("The lesson goes on"), outline) if rest else ""
    advice = say("Run this cell to answer on the board.")
    return html("<div><p><i>{}</i></p>{}{}</div>", advice, joined(map(step_html, first)), more)
