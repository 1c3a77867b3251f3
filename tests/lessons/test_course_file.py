"""Writing a course, and sending it."""

import random
import re
from pathlib import Path

import pytest

import kit
from kit.lessons.practice.puzzles import puzzle
from kit.lessons.questions.kinds import KINDS
from kit.lessons.teaching.course_file import course_in, example_course, read_course
from kit.lessons.teaching.outlines import Outline, outline_of
from kit.storage.stores import MemoryStore
from kit.views.app import App
from tests.lessons.learner import clicks
from tests.lessons.test_teacher import DETAILS
from tests.pages import act, hosted, offered, words
from tests.pieces import FERRY, RAFT
from tests.views.test_links import SITE, address, app, fault, shared

SAMPLE = Path(__file__).parent.parent / "formats" / "course-1.md"
KEYS = ["page-1", "e1cc8aa7", "a574c8c5", "6cdd4f86", "ships-minimum", "paying-easy-3-ships"]
POSITION = "```position\nplayers: blue, red\npath: flag3 ~ olive5\nblue figures: 1, atlantis, atlantis\n```\n"


def exercise(*lines):
    return "\n".join(["```exercise", *lines, "```\n"])


def summary(course):
    return [(step.key, step.title, step.words, getattr(step, "ask", "")) for step in course.lesson.steps]


def test_the_sample_opens_with_the_answers_and_keys_that_it_always_had():
    """If a key changes, learners lose their progress and hand-ins no longer fit."""
    steps = kit.course(SAMPLE).page.lesson.steps
    assert [step.key for step in steps] == KEYS
    assert [str(step.opened().question.solution) for step in steps[1:5]] == ["2", "2", "5", "4"]
    assert steps[5].opened().question.position == puzzle("paying", "easy", 3, "ships").question.position


def test_the_example_asks_the_same_in_russian():
    english = outline_of(read_course(example_course()).lesson)
    kit.set_language("ru")
    russian = outline_of(kit.course("example").page.lesson)
    assert russian.questions == english.questions and "пятнице" in russian.course


@pytest.mark.parametrize("kind", KINDS)
def test_a_list_is_saved_as_a_file_that_asks_the_same(kind, tmp_path):
    details = DETAILS.get(kind, {"turn": "A ring"})
    made = kit.exercise(kit.example("ships"), "Well,\n*why*?", kind=kind, hints=["a", "b"], title="#1 *", **details)
    kit.course("Friday <3 *", ["Some **words**.", made]).save(tmp_path / "friday.md")
    course = kit.course(tmp_path / "friday.md")
    assert course.page.lesson.title == "Friday <3 *" and "<strong>words</strong>" in course.screen.html
    step, question = course.page.lesson.steps[1], made.page.exercise.question
    assert (step.title, step.ask, step.own_hints) == ("#1 *", "Well, <em>why</em>?", ["a", "b"])
    act(course, f"next {step.key}", *clicks(question, question.solution))
    assert "Right." in words(course)


def test_a_list_takes_positions_puzzles_lessons_and_answers_of_ones_own():
    chosen = kit.exercise(None, "Who?", choices={"Bank": "Never.", "Owner": ""}, answer="Owner")
    tour, drill = kit.lesson("ships", part="tour"), kit.practice("paying", seed=3)
    hidden = kit.explore(kit.new_game(seed=1), hide_hands=True).game
    course = kit.course("All", [hidden, chosen, kit.exercise(None, "How many?", answer=-12), drill, tour])
    assert "blue cards: 4 ?" in course.text and "seed: 1" not in course.text
    steps = course.page.lesson.steps
    assert [step.key for step in steps[3:6]] == ["paying-easy-3", "ships-box", "ships-changes"]
    act(course, f"go {steps[1].key}", "choice 1")
    assert "Not quite. Never." in words(course) and "<svg" not in course.screen.html
    act(course, "choice 2", f"next {steps[2].key}", "number -12")
    assert "Right." in words(course)
    with pytest.raises(kit.NotationError, match="Item 2 of the list: This block is never closed"):
        kit.course("All", ["Fine.", "```exercise\nask: ?", "Fine."])
    with pytest.raises(TypeError, match="not int"):
        kit.course("All", [3])


def test_a_position_may_have_a_piece_of_the_teachers_own():
    rules = kit.Rules(pieces=[RAFT])
    position = kit.parse("players: blue, red\npath: flag3 ~ olive5 ring7 ~ crown6").position.with_rules(rules)
    made = [
        kit.exercise(position, "Where?", kind="placing", piece="raft"),
        kit.exercise(position, "How?", kind="crossing", spend=["raft"]),
    ]
    course = kit.course("Rafts", made)
    act(course, "gap 5")
    assert "The raft at 5 saves 9" in words(course)
    act(course, next(each for each in offered(course) if each.startswith("next")), "gap 5", "check")
    assert "The cheapest crossing costs 6" in words(course)


def test_a_wrong_answer_speaks_of_the_teachers_piece_and_of_no_ship():
    position = kit.parse("players: blue, red\npath: flag5 ~ olive5").position.with_rules(kit.Rules(pieces=[FERRY]))
    made = kit.exercise(position.with_piece("red", "ferry", 2), "What is owed?")
    question = made.page.exercise.question
    reasons = [question.judge(number).reason for number in question.choices()]
    assert "the ferry brings the price down to 2" in reasons[5] and not re.search("ship|half", " ".join(reasons))
    assert "ferry" in str(kit.worksheet([made]).key)


def test_saving_replaces_no_other_file(tmp_path):
    file = tmp_path / "friday.md"
    for _ in range(2):
        kit.course("Friday", ["One."]).save(file)
    with pytest.raises(FileExistsError, match="overwrite=True"):
        kit.course("Friday", ["Two."]).save(file)
    assert "One." in file.read_text("utf-8")
    kit.course("Friday", ["Two."]).save(file, overwrite=True)
    assert "Two." in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (POSITION.replace("olive5", "olvie5"), 4, "Did you mean 'olive'"),
        (POSITION + exercise("ask: ?", "knid: toll"), 9, "Did you mean 'kind'"),
        (POSITION + exercise("ask: ?", "kind: tol"), 9, "Did you mean 'toll'"),
        (POSITION + exercise("ask: ?", "turn: A ring"), 9, "no ring card"),
        (POSITION + exercise("ask: ?", "kind toll"), 9, "Put a colon"),
        (POSITION + exercise("ask: ?", "kind: toll"), 7, "needs a gap"),
        (POSITION + exercise("ask: ?", "ask: !"), 9, "already given on line 8"),
        (POSITION + exercise("kind: toll"), 7, "needs its question"),
        (exercise("ask: ?", "path: flag3"), 4, "belongs in a position block"),
        (exercise("ask: ?"), 2, "Put a position block above"),
        (exercise("ask: ?", "answer: 2.5"), 4, "no whole number"),
        (exercise("ask: ?", "answer: 2", "kind: toll"), 5, "works nothing out"),
        (exercise("ask: ?", "choice: a", "choice: b", "answer: c"), 6, "must repeat one of the choices"),
        (exercise("ask: ?", "choice: a", "choice: b"), 2, "Say which choice is right"),
        (exercise("ask: ?", "because: a", "answer: 1"), 4, "directly under the choice"),
        ("```excercise\nask: ?\nanswer: 1\n```", 2, "name the block"),
        ("```\nask: ?\nanswer: 1\n```", 2, "name the block"),
        ("'''exercise\nask: ?\nanswer: 1\n'''", 2, "three backticks"),
        ("Words\n\n    ```exercise\n    ask: ?\n    ```", 4, "at the margin"),
        ("- ```exercise\n  ask: ?\n  answer: 1\n  ```", 2, "in a list"),
        (POSITION.removesuffix("```\n") + exercise("ask: ?"), 6, "Close the one above"),
        ("```exercise\nask: ?\nanswer: 1", 2, "never closed"),
        ("```step\nships: fare\nships: minimun\n```", 4, "Did you mean 'minimum'"),
        ("```puzzle\ntopic: price\nseed: many\n```", 4, "whole number"),
        ("```puzzle\n```", 2, "empty"),
        (POSITION.replace("olive5", "olive5 ~ " * 50), 2, "at most 100 spaces"),
        ("Words\n\n---\n\n" * 101, None, "at most 100 steps"),
        ("```step\n" + "base: toll\n" * 9_000 + "```", None, "at most 100 steps"),
        ("я" * 50_000, None, "at most 100 kB"),
        ("", 1, "only a title"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_mistake_is_refused_with_its_line_and_cause(body, line, cause):
    with pytest.raises(kit.NotationError, match=cause) as refusal:
        read_course(f"# Friday\n{body}")
    assert refusal.value.line == line


def test_a_newer_format_and_a_missing_title_are_refused():
    with pytest.raises(kit.NotationError, match=r"Line 2.*newer kit"):
        read_course(SAMPLE.read_text("utf-8").replace("course: 1", "course: 2"))
    with pytest.raises(kit.NotationError, match="Begin the course with its title"):
        read_course("Words.")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.partition("---\n\n")[2].encode(),
        lambda text: text.replace("```", "~~~").replace("exercise", " Exercise").replace("ask:", "Ask :").encode(),
        lambda text: text.replace("\n", "  \n").replace("  \n", "\n", 3).replace(": ", ":\N{NO-BREAK SPACE}").encode(),
        lambda text: text.replace("What is the", "\nWhat is the").encode(),
        lambda text: re.sub("(?m)^", "    ", text).encode(),
    ],
)
def test_a_file_reads_as_people_save_it(saved):
    text = SAMPLE.read_text("utf-8")
    course = course_in(saved(text))
    assert summary(course) == summary(read_course(text)) == summary(read_course(course.text))
    assert course.text.startswith("---\natlantis course: 1")


def test_html_script_links_and_pictures_stay_text():
    bad = '<script>x</script> [a](javascript:x) [b](data:text/html,x) ![c](https://example.org/c.png) <b data-act="x">'
    block = exercise(*(f"{key}: {bad}" for key in ("ask", "hint", "why", "choice", "because", "answer")), "choice: no")
    course = kit.course(bad, [f"## {bad}\n{bad}\n{block}"])
    pages = kit.worksheet(course)
    shown = [course.page.still(), str(pages.sheet), str(pages.key)]
    for action in "hint", "choice 2", "choice 1", "hand_in":
        act(course, action)
        shown.append(course.screen.html)
    for each in shown:
        assert not re.search('<script|<img[^>]*example|<b data|href="(?!https://example)', each) and "script&" in each


def test_a_course_prints_with_its_key_apart():
    pages = kit.worksheet(kit.course(SAMPLE))
    sheet, key = str(pages.sheet), str(pages.key)
    assert "<em>toll</em>" in sheet and "☐ The bank" in sheet and "6. A puzzle" in sheet
    assert "Half of 5" in key and "Half of 5" not in sheet
    assert "Third question" in str(kit.worksheet(kit.lesson("ships", part="tour")).key)
    with pytest.raises(ValueError, match="Leave out the other options"):
        kit.worksheet(kit.course(SAMPLE), count=2)


def test_a_link_opens_at_each_learners_own_place_and_survives_a_correction():
    store, text = MemoryStore(), SAMPLE.read_text("utf-8")
    course = kit.course(SAMPLE)
    act(course, f"go {KEYS[4]}")
    url = kit.link(course, site=SITE)
    learner = app(store, url)
    assert "On Friday we play" in words(learner)
    act(learner, f"go {KEYS[1]}", "number 2", f"go {KEYS[2]}", "choice 1", "share")
    assert shared(learner) == url and "ak-qr" in learner.html
    assert "Who gets the fare?" in words(app(store, url)) and "Who gets the fare?" in words(app(url=address(learner)))

    corrected = text.replace("Friday", "Firday").replace("Who gets", "Who takes").replace("Each gets", "Both get")
    act(learner, "share", ("visit", f"{SITE}#page=course"), ("course_file", "friday.md", corrected.encode()))
    assert "Who takes the fare?" in words(learner) and "A first fare (done)" in learner.html and "<s>" in learner.html
    act(learner, ("visit", f"{SITE}#page=course"), ("course_file", "b.md", text.replace("Friday", "Monday").encode()))
    assert "On Monday we play" in words(learner) and "(done)" not in learner.html
    act(learner, ("visit", f"{SITE}#page=course"), ("course_file", "b.md", text.replace("price", "prize").encode()))
    assert "b.md was not opened. Line 29" in words(learner)
    assert sum(action.startswith("course ") for action in offered(learner)) == 2
    act(learner, ("visit", url[:-200] + "&page=course"))
    assert "cut off" in fault(learner)


@pytest.mark.parametrize(
    ("title", "questions", "same"),
    [
        ("Week 1", "abcde", True),
        ("week 1!", "abx", True),
        ("Weeek 1", "abcd", True),
        ("Week 2", "abcd", False),
        ("Week 1", "axyz", False),
        ("Weeek 1", "abc", False),
    ],
)
def test_which_courses_are_one(title, questions, same):
    assert Outline(title, tuple(questions)).is_version_of(Outline("Week 1", tuple("abcd"))) == same


def test_a_course_too_long_for_a_link_still_opens_and_reloads():
    store, noise = MemoryStore(), random.Random(1).randbytes(49_000).hex()
    screen = app(store, f"{SITE}#page=course")
    act(screen, ("course_file", "long.md", f"# Long\n\n{noise}".encode()), "share")
    assert "Send a file" in words(screen) and noise in app(store, address(screen)).html
    assert "has not been opened" in fault(app(url=address(screen)))


def test_the_explorer_gives_the_block_for_its_position():
    screen = hosted(App)
    act(screen, "view explorer", "tab file")
    assert (
        read_course(f"# T\n{shared(screen)}").lesson.steps[0].frames[0].panels[0].position
        == kit.example("ships").position
    )
