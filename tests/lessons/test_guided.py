"""Every rule comes up whatever the learner plays. `python -m tests.lessons.test_guided` tries far more lines."""

from random import Random

import pytest

import kit
from kit.lessons.guided import GUIDES
from kit.words.messages import say
from tests.lessons.guided_learners import evasive_lines, random_line, unsaid

each_guide = pytest.mark.parametrize("guide", GUIDES.values(), ids=GUIDES)


def missed(guide, game, lines, width):
    rng = Random(1)
    ends = [random_line(guide, game, rng) for _ in range(lines)]
    return {name for node in (*ends, *evasive_lines(guide, game, width)) for name in unsaid(guide, node)}


@each_guide
@pytest.mark.thorough
def test_every_rule_comes_up_for_learners_who_race_dawdle_spend_or_evade(guide):
    assert missed(guide, guide.new_game(), lines=100, width=1) == set()


def test_the_search_finds_a_rule_that_a_worse_deal_lets_slip():
    start = GUIDES["icarus"].new_game().start
    no_wings_in_front = start.with_stack(1, "ring2").with_stack(2, "flag2").with_stack(3, "crown2")
    assert "flying" in missed(GUIDES["icarus"], kit.Game(no_wings_in_front), lines=10, width=0)


@each_guide
@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_whole_game_is_short_and_says_each_rule_once_in_one_sentence(guide, language):
    kit.set_language(language)
    rng = Random(2)
    for _ in range(5):
        said = guide.said(random_line(guide, guide.new_game(), rng, to_the_end=True))
        sentences = [say(guide.first_move), *(tip(scene) for tip, scene in said if tip)]
        assert len(set(sentences)) == len(sentences) == len(guide.tips) + 1
        assert all(each.endswith(".") and ". " not in each for each in sentences)
        assert len(" ".join(sentences).split()) < 200
        assert len(said) <= 25


if __name__ == "__main__":
    for each in GUIDES.values():
        print(each.name, "missed:", missed(each, each.new_game(), lines=5_000, width=200) or "nothing", flush=True)
