"""What links and saved progress hold only as a seed or a name still leads to the same thing."""

import json
from pathlib import Path

import pytest

import kit
from kit.coach.levels import opponent_turn
from kit.lessons.courses import load_lesson
from kit.lessons.practice.puzzles import puzzle
from kit.notation.turn_text import write_actions

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "seeds.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("level", RELEASED["opponents"])
def test_an_opponent_plays_as_it_did(level):
    game = kit.load(HERE.parent / "cases" / "games" / "3p-icarus-ships.atlantis")
    played = [write_actions(opponent_turn(level, turn.position, 7, turn.number)) for turn in game.history[:14]]
    assert played == RELEASED["opponents"][level]


@pytest.mark.parametrize(("asked", "position"), RELEASED["puzzles"])
def test_a_seed_keeps_its_puzzle(asked, position):
    assert str(puzzle(*asked[:3], *map(tuple, asked[3:])).question.position) == position


@pytest.mark.parametrize("name", RELEASED["lessons"])
def test_a_lesson_keeps_the_names_of_its_steps_and_parts(name):
    lesson, (steps, parts) = load_lesson(name), RELEASED["lessons"][name]
    assert set(steps) <= {step.key for step in lesson.steps} and set(parts) <= set(lesson.parts)
