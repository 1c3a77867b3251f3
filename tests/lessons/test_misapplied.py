"""Answers come from the engine: break one rule in it, and that rule's exercise has another answer."""

import re
from functools import cache
from pathlib import Path

import pytest

from kit.lessons.courses import lesson_file, load_lesson, read_step
from kit.lessons.questions.question import NothingToAsk
from kit.lessons.steps import Exercise
from tests.lessons.misreadings import MISREADINGS, engine_with

DOCS = Path(__file__).parents[2] / "docs"
read_once = cache(lesson_file)


def step_named(name):
    lesson, key = name.split("/")
    file = read_once(lesson)
    return read_step(next(entry for entry in file["step"] if entry["key"] == key), file)


def answer_changes(misreading):
    question = step_named(misreading.step).question
    assert question.judge(question.solution).right
    with engine_with(misreading):
        try:
            misread = step_named(misreading.step).question
        except NothingToAsk:
            return True
        right_answer_fails = not misread.judge(question.solution).right
    return right_answer_fails or not question.judge(misread.solution).right


@pytest.mark.parametrize("name", MISREADINGS)
def test_answer_changes(name):
    assert answer_changes(MISREADINGS[name])


def test_another_rule_misapplied_leaves_the_answer_alone():
    assert not answer_changes(MISREADINGS["fare-rounds-up"]._replace(step="ships/own-ship"))
    assert not answer_changes(MISREADINGS["no-extra-card"]._replace(step="ships/no-change"))


@pytest.mark.parametrize("lesson", ["base", "ships", "icarus"])
def test_every_exercise_is_put_to_that_test(lesson):
    exercises = [step for step in load_lesson(lesson).steps if isinstance(step, Exercise) and not step.reveal]
    assert {f"{lesson}/{step.key}" for step in exercises} <= {each.step for each in MISREADINGS.values()}


def test_the_rule_index_leads_to_real_steps_and_tests():
    text = (DOCS / "rule-index.md").read_text(encoding="utf-8")
    for link in re.findall(r"\]\(([^)#]+)", text):
        assert (DOCS / link).exists(), link
    listed = []
    for row in re.findall(r"^\|.*`.*\|$", text, flags=re.MULTILINE):
        _, source, lesson, tests = (cell.strip() for cell in row.strip("|").split("|"))
        title, notebook = re.fullmatch(r"\[(.*)\]\((.*)\)", lesson).groups()
        for name in re.findall(r"`(.*?)`", tests):
            step = step_named(MISREADINGS[name].step)
            assert step.title == title
            assert f'kit.lesson(\\"{MISREADINGS[name].step.split("/")[0]}\\")' in (DOCS / notebook).read_text("utf-8")
            assert source in step.rules, row
            listed.append(name)
    assert sorted(listed) == sorted(MISREADINGS)
