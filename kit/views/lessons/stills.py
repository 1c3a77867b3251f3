"""What stands in for a lesson where no kernel runs: its outline and first boards, with the answers folded away."""

from kit.lessons.courses import Lesson
from kit.lessons.exercises import Exercise, Show, Step
from kit.lessons.frames import Panel
from kit.telling.holdings import holdings_svg
from kit.telling.markup import image, text

_FIRST_STEPS = 5
_PICTURE = "display:block;max-width:100%;max-height:260px;margin:4px 0"


def _picture(panel: Panel, title: str) -> str:
    picture = image(panel.svg, title or "The board", _PICTURE)
    position = panel.position
    if position and (holding := tuple(seat for seat in position.seats if seat.cards or seat.tiles)):
        picture += image(holdings_svg(position.replace(seats=holding), width=572), "What the players hold", _PICTURE)
    return str(picture)


def step_html(step: Step) -> str:
    words = f"<h4>{text(step.title)}</h4><p>{text(step.text)}</p>"
    if isinstance(step, Show):
        frame = step.frames[-1]
        points = "".join(f"<li>{text(point)}</li>" for point in step.points)
        beneath = f"<ul>{points}</ul>" if points else f"<p>{text(frame.sentence)}</p>"
        return words + "".join(_picture(panel, step.title) for panel in frame.panels) + beneath
    assert isinstance(step, Exercise)
    answer = f"<details><summary>Answer</summary><p>{text(step.solution[-1].sentence)} {text(step.why)}</p></details>"
    return f"{words}{_picture(step.panel(), step.title)}<p><b>{text(step.ask)}</b></p>{answer}"


def lesson_html(lesson: Lesson) -> str:
    first, rest = lesson.steps[:_FIRST_STEPS], lesson.steps[_FIRST_STEPS:]
    outline = "".join(
        f"<li><b>{text(part)}:</b> {text('; '.join(step.title for step in rest if step.part == part))}.</li>"
        for part in dict.fromkeys(step.part for step in rest)
    )
    more = f"<h4>The lesson goes on</h4><ul>{outline}</ul>" if rest else ""
    return f"<div><p><i>Run this cell to answer on the board.</i></p>{''.join(map(step_html, first))}{more}</div>"
