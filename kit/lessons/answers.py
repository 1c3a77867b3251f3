"""A learner's answer as a short text, which progress and hand-ins keep. It is the same in every language."""

from typing import Any

from kit.lessons.questions.numbers import Number
from kit.lessons.questions.places import Allowed, Placing, Pointing
from kit.lessons.questions.plays import Crossing, Paying, Reaching
from kit.lessons.questions.question import Question, move_in
from kit.notation.turn_text import read_turn, write_actions
from kit.rules.actions import Advance
from kit.words.grammar import quoted
from kit.words.messages import say


def write_answer(question: Question[Any], answer: Any) -> str:
    if isinstance(question, Allowed):
        return "yes" if answer else "no"
    if isinstance(question, Placing):
        return str(answer.first)
    if isinstance(question, Reaching):
        return write_actions((answer,))
    if isinstance(question, Crossing):
        return ", ".join(f"{gap.first} {way}" for gap, way in answer.items())
    return write_actions(answer) if isinstance(question, Paying) else str(answer)


def read_answer(question: Question[Any], text: str) -> Any:
    """A ValueError if the page does not offer this answer to this question."""
    for answer in _candidates(question, text):
        if write_answer(question, answer) == text:
            return answer
    raise ValueError(say("{answer} is no answer to this question.", answer=quoted(text)))


def _candidates(question: Question[Any], text: str) -> list[Any]:
    if isinstance(question, Number):
        return [int(text)] if text.removeprefix("-").isdecimal() else []
    if isinstance(question, Allowed):
        return [True, False]
    if isinstance(question, Pointing):
        return question.places()
    if isinstance(question, Placing):
        return list(question.plans)
    if isinstance(question, Crossing):
        plan, chosen = question.plan, text.split(", ")
        offered = [(leg.gap, way[0].key) for leg in plan.gaps for way in question.options_at(plan, leg)]
        ways = {gap: key for gap, key in offered if f"{gap.first} {key}" in chosen}
        return [ways] if len(ways) == len(plan.gaps) else []
    _, move = move_in(read_turn(text))
    if isinstance(question, Paying):
        # Without offers the engine would choose the payment itself.
        _, asked = move_in(question.blank.turn)
        return [(asked._replace(choices=move.choices, offers=move.offers),)] if move.offers else []
    return [Advance(move.figure, move.cards)]
