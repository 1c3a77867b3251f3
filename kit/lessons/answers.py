"""A learner's answer as a short text, which progress and hand-ins keep. It is the same in every language."""

from typing import Any

from kit.graphs.options import key_of
from kit.lessons.questions.numbers import Number
from kit.lessons.questions.own import Own, OwnChoice
from kit.lessons.questions.places import NOTHING, Allowed, Placing, Pointing
from kit.lessons.questions.plays import Crossing, Paying, Reaching
from kit.lessons.questions.question import Question, move_in
from kit.notation.turn_text import read_turn, write_actions
from kit.rules.actions import Advance
from kit.rules.names import gap_name, item_name
from kit.rules.path import place_name
from kit.telling.phrases import things, who
from kit.telling.plans import option_name
from kit.words.grammar import capital, quoted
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


def answer_words(question: Question[Any], answer: Any) -> str:
    """As a teacher reads it."""
    if isinstance(question, OwnChoice):
        return question.words(answer)
    if isinstance(question, Allowed):
        return say("Yes" if answer else "No")
    if isinstance(question, Pointing):
        return say("Nothing is taken") if answer == NOTHING else capital(place_name(answer))
    if isinstance(question, Placing):
        return capital(gap_name(answer))
    if isinstance(question, Reaching):
        return f"{answer.figure}: {', '.join(map(item_name, answer.cards))}"
    if isinstance(question, Crossing):
        offered = ((leg.gap, way) for leg in question.plan.gaps for way in question.options_at(question.plan, leg))
        return "; ".join(f"{gap_name(gap)}: {option_name(way)}" for gap, way in offered if key_of(way) == answer[gap])
    return _payment_words(question, move_in(answer)[1]) if isinstance(question, Paying) else str(answer)


def _payment_words(question: Paying, move: Advance) -> str:
    position, offers = question.position, [offer for offer in move.offers if offer.tiles or offer.cards]
    flown = filter(None, (position.path.gap_at(space) for space, _ in move.choices))
    parts = [say("Fly over {gap}", gap=gap_name(gap)) for gap in flown]
    for offer in offers:
        handed = things(sorted(offer.tiles), sorted(offer.cards))
        parts.append(say("{things} to {payee}", things=handed, payee=who(position, offer.payee)))
    return capital("; ".join(parts)) or say("Nothing is paid")


def _candidates(question: Question[Any], text: str) -> list[Any]:
    if isinstance(question, Own):
        return list(question.choices())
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
        offered = [(leg.gap, key_of(way)) for leg in plan.gaps for way in question.options_at(plan, leg)]
        ways = {gap: key for gap, key in offered if f"{gap.first} {key}" in chosen}
        return [ways] if len(ways) == len(plan.gaps) else []
    _, move = move_in(read_turn(text))
    if isinstance(question, Paying):
        # Without offers the engine would choose the payment itself.
        _, asked = move_in(question.blank.turn)
        return [(asked._replace(choices=move.choices, offers=move.offers),)] if move.offers else []
    return [Advance(move.figure, move.cards)]
