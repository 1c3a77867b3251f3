"""The clicks with which a learner would give an answer, for pages with or without a browser."""

from kit.graphs.options import key_of
from kit.lessons.questions.numbers import Number
from kit.lessons.questions.places import Allowed, Placing, Pointing
from kit.lessons.questions.plays import Crossing, Paying, Reaching
from kit.lessons.steps import Exercise
from kit.rules.actions import Advance
from kit.rules.pieces import BANK
from kit.rules.ways import FLY
from tests.pages import act, screen_of


def _first_ways(question):
    return {leg.gap: key_of(question.options_at(question.plan, leg)[0]) for leg in question.plan.gaps}


def wrong_answer(question):
    """One of the usual slips where there is one. It leaves nothing behind on the pad."""
    if isinstance(question, Number):
        candidates = [slip.answer for slip in question.slips()] + list(question.choices())
        return next(each for each in candidates if each != question.solution and each in question.choices())
    if isinstance(question, Allowed):
        return not question.solution
    if isinstance(question, Pointing):
        return next(place for place in question.places() if place != question.solution)
    if isinstance(question, Placing):
        return next(gap for gap in question.plans if gap not in question.best)
    if isinstance(question, Reaching):
        return question.solution._replace(cards=question.solution.cards[:1])
    return _first_ways(question) if isinstance(question, Crossing) else question.blank.turn


def clicks(question, answer):
    if isinstance(question, Number):
        return [f"number {answer}"]
    if isinstance(question, Allowed):
        return ["say yes" if answer else "say no"]
    if isinstance(question, Pointing):
        return [f"place {answer}"]
    if isinstance(question, Placing):
        return [f"gap {answer.first}"]
    if isinstance(question, Reaching):
        return [f"figure {answer.figure}", *(f"card {card}" for card in answer.cards), "check"]
    if isinstance(question, Crossing):
        keys = {
            leg.gap: [key_of(each) for each in question.options_at(question.plan, leg)] for leg in question.plan.gaps
        }
        return [f"gap {gap.first}" for gap, key in answer.items() for _ in range(keys[gap].index(key))] + ["check"]
    assert isinstance(question, Paying)
    (move,) = (action for action in answer if isinstance(action, Advance))
    actions = [f"gap {space}" for space, way in move.choices if way.kind == FLY]
    for offer in move.offers:
        if offer.tiles or offer.cards:
            actions += [f"payee {offer.payee}"] * (offer.payee != BANK)
            actions += [f"hand {thing}" for thing in (*offer.tiles, *offer.cards)]
    return [*actions, "check"]


def walk(page, step):
    """Do all that a step offers: a wrong answer, every hint, the solution, the right answer. Yield each page seen."""

    def seen(*actions):
        for action in actions:
            act(page, action)
            yield screen_of(page).html

    yield screen_of(page).html
    if not isinstance(step, Exercise):
        yield from seen(*(f"frame {index}" for index in range(1, len(step.frames))))
    elif step.reveal:
        yield from seen("reveal")
    else:
        question = step.question
        yield from seen(*clicks(question, wrong_answer(question)), *["hint"] * len(step.hints))
        yield from seen("solution", *(f"frame {index}" for index in range(1, len(step.solution))), "close_solution")
        yield from seen(*clicks(question, question.solution))
