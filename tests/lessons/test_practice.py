from collections import Counter

import pytest

import kit
from kit.lessons.practice.puzzles import DIFFICULTIES, TOPICS, WITHOUT, puzzle
from kit.lessons.practice.tasks import TASKS
from kit.lessons.questions.question import NothingToAsk
from kit.rules.actions import Advance
from kit.rules.move_checks import stops_of
from kit.views.lessons import practice_page
from tests.lessons.learner import clicks, wrong_answer
from tests.pages import act, offered, words


@pytest.fixture(autouse=True)
def whole_searches(monkeypatch):
    """However slow the machine, a search is one slice."""
    monkeypatch.setattr(practice_page, "_SLICE_SECONDS", float("inf"))


@pytest.mark.thorough
def test_a_hundred_seeds_give_ninety_puzzles_a_topic():
    # Seed by seed, so that the topics share their games.
    paths = {(topic, puzzle(topic, "medium", seed).question.position.path) for seed in range(100) for topic in TOPICS}
    assert min(Counter(topic for topic, _ in paths)[topic] for topic in TOPICS) >= 90


@pytest.mark.parametrize("expansion", ["none", "ships", "icarus"])
@pytest.mark.parametrize("topic", TASKS)
@pytest.mark.thorough
def test_hard_puzzles_defeat_their_strategy_and_turn_on_their_expansion(topic, expansion):
    for seed in range(2):
        hard = puzzle(topic, "hard", seed, expansion)
        tempting = hard.defeats.answers(hard.question)
        assert tempting and not any(hard.question.judge(answer).right for answer in tempting)
        assert hard.defeats.warning == hard.why
        if expansion != "none":
            board, pose = hard.site.board(), TASKS[topic].pose
            try:
                assert not pose(WITHOUT[expansion](board), hard.site).best & pose(board, hard.site).best
            except (kit.IllegalMove, NothingToAsk):
                assert topic in ("paying", "crossing")


@pytest.mark.parametrize("topic", TASKS)
def test_the_naive_strategies_are_no_straw_men(topic):
    """Each solves most easy puzzles, so it is the hard puzzles that make it fail."""
    solved = 0
    for seed in range(10):
        easy = puzzle(topic, "easy", seed)
        answers = TASKS[topic].pose(easy.site.board(), easy.site).naive.answers(easy.question)
        solved += any(easy.question.judge(answer).right for answer in answers)
    assert solved > 5


@pytest.mark.parametrize("seed", range(8))
def test_a_stretch_has_the_answer_of_the_real_position(seed):
    price = puzzle("price", "medium", seed, "both")
    real, colour, _, end, figure, cards = price.site
    assert stops_of(real.replace(turn=colour), Advance(figure, cards))[-1] == end
    assert price.question.solution == kit.cheapest_crossing(real, figure, to=end, player=colour, spend="wings").cost
    placing = puzzle("placing", "easy", seed)
    whole = kit.cheapest_evacuation(placing.site.position, player=placing.site.colour, spend="bridge")
    assert placing.question.plans[placing.question.solution].cost == whole.cost


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize(
    ("topic", "expansion"), [*zip(TASKS, ["icarus", "both", "none", "both", "ships"], strict=True)]
)
def test_a_puzzle_is_answered_on_the_board(topic, expansion, difficulty):
    page = kit.practice(topic, difficulty=difficulty, expansions=expansion, seed=0)
    question = puzzle(topic, difficulty, 0, expansion).question
    act(page, *clicks(question, wrong_answer(question)))
    assert "Not quite" in words(page)
    act(page, "hint", *clicks(question, question.solution))
    assert "Right." in words(page) and "Solved: 1" in words(page)
    act(page, "solution")
    assert "Solved: 1" in words(page)


def test_choosing_on_the_page_and_going_on_after_a_restart():
    page = kit.practice()
    act(page, ("topic", "icarus"), ("difficulty", "medium"), ("seed", " 40 "), "next 41")
    assert str(page.page._drill) == "icarus medium 41 icarus"
    assert kit.practice().screen.html == page.screen.html
    act(page, ("topic", "paying"), ("expansions", "ships"))
    assert str(page.page._drill) == "paying medium 41 ships"
    for typed in ("many", "-1", "9" * 5000, ""):
        act(page, ("seed", typed))
        assert "whole number" in words(page) and "next 42" in offered(page)


def test_a_puzzle_counts_once_under_any_name_until_the_learner_starts_again():
    question = puzzle("price", "easy", 5, "ships").question
    answer = clicks(question, question.solution)
    page = kit.practice("price", expansions="ships", seed=5)
    act(page, "solution", "close_solution", *answer)
    assert "Solved: 0" in words(page)
    act(page, "restart", "forget_progress", ("seed", "5"), "solution", "next 6", ("seed", "5"), *answer)
    assert "Solved: 0" in words(page)
    act(page, "restart", "forget_progress")
    act(page, ("seed", "5"), *answer, "next 6", ("seed", "5"), *answer, ("topic", "ships"), *answer)
    assert "Solved: 1" in words(page) and "Solved: 1" in words(kit.practice())
    act(page, "restart", "keep_progress", "restart")
    assert "Solved: 1" in words(page)
    act(page, "forget_progress")
    assert "Solved: 0" in words(kit.practice())


def test_a_slow_search_says_how_it_goes_and_can_be_left(monkeypatch):
    monkeypatch.setattr(practice_page, "_SLICE_SECONDS", -1)
    page, sent = kit.practice("placing", seed=1), {}
    page.page.host.on_download = sent.__setitem__
    assert "Games searched: 1." in words(page) and "print sheet" not in offered(page)
    act(page, "search")
    assert "Games searched: 2." in words(page)
    act(page, "next 2")
    while "search" in offered(page):
        act(page, "search")
    assert puzzle("placing", "easy", 2).ask in words(page)
    act(page, "print sheet")
    assert "puzzle 1 of 6" in words(page) and not sent
    while "search" in offered(page):
        act(page, "search")
    assert list(sent) == ["placing-easy-2.html"] and "puzzle 6 of 6" not in words(page)


def test_a_search_that_finds_nothing_says_so(monkeypatch):
    page = kit.practice("placing", seed=2)
    monkeypatch.setattr("kit.lessons.practice.puzzles._MOST_GAMES", 1)
    act(page, ("seed", "1"))
    assert "Try another." in words(page) and "search" not in offered(page) and "next 2" in offered(page)


def test_everything_to_print_is_a_click_away():
    page, sent = kit.practice("paying", difficulty="easy", seed=3), {}
    page.page.host.on_download = sent.__setitem__
    act(page, "print sheet", "print key", "print ships", "print icarus")
    pages = kit.worksheet("paying", difficulty="easy", seed=3)
    assert sent == {
        "paying-easy-3.html": str(pages.sheet).encode(),
        "paying-easy-3-key.html": str(pages.key).encode(),
        "ships-rule-card.html": str(kit.rule_card("ships")).encode(),
        "icarus-rule-card.html": str(kit.rule_card("icarus")).encode(),
    }


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ({"topic": "prices"}, "Did you mean 'price'"),
        ({"difficulty": "brutal"}, "Use easy, medium or hard"),
        ({"seed": -1}, "whole number"),
        ({"expansions": "boats"}, "not an expansion"),
    ],
)
def test_bad_options_are_refused(arguments, advice):
    with pytest.raises(ValueError, match=advice):
        kit.practice(**arguments)
