import json
import shutil
from pathlib import Path

import pytest

import kit
from kit.lessons.courses import LESSONS, load_lesson
from kit.lessons.steps import Exercise, is_ours
from kit.storage.folders import kept_folder
from kit.storage.stores import MemoryStore
from kit.views.lessons.lesson_page import LessonPage
from tests.lessons.learner import clicks, wrong_answer
from tests.pages import act, hosted, offered, words


def at(lesson, key, *actions):
    page = kit.lesson(lesson)
    act(page, *[f"go {key}"] * (f"go {key}" in offered(page)), *actions)
    return page


def next_action(page):
    return next(action for action in offered(page) if action.startswith("next "))


def step_to_the_end(page):
    frame = 1
    while f"frame {frame}" in offered(page):
        act(page, f"frame {frame}")
        frame += 1
    return frame


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_from_start_to_finish(name):
    page, steps = kit.lesson(name), load_lesson(name).steps
    for step in steps:
        assert step.title in words(page) and "cell" not in words(page) and "&lt;" not in page.screen.html
        if not isinstance(step, Exercise):
            assert step_to_the_end(page) == len(step.frames)
        elif step.reveal:
            assert step.why not in words(page)
            act(page, "reveal")
            assert step.why in words(page)
        else:
            question = step.question
            act(page, *clicks(question, wrong_answer(question)))
            assert "Not quite" in words(page) and step.why not in words(page)
            for count, hint in enumerate(step.hints, 1):
                assert f"Hint {count}." not in words(page)
                act(page, "hint")
                assert f"Hint {count}. {hint}" in words(page)
            assert "hint" not in offered(page)
            act(page, "solution")
            assert step_to_the_end(page) == len(step.solution)
            act(page, "close_solution", *clicks(question, question.solution))
            assert "Right." in words(page) and step.why in words(page)
        assert "&lt;" not in page.screen.html
        act(page, next_action(page))
    count = sum(isinstance(step, Exercise) and not step.reveal for step in steps)
    assert f"You solved {count} of {count}, 0 of them first time" in words(page)


@pytest.mark.parametrize("name", LESSONS)
def test_steps_are_short_with_keys_of_their_own_and_rulings_marked(name):
    steps = load_lesson(name).steps
    assert len({step.key for step in steps} - {"end"}) == len(steps)
    for step in steps:
        assert len(step.text.split()) <= 40, step.key
        if "our ruling" in (step.text + getattr(step, "why", "")).lower():
            assert any(map(is_ours, step.rules)), step.key


@pytest.mark.parametrize("name", ["ships", "icarus"])
def test_an_expansion_opens_with_a_tour_and_ends_with_its_card(name):
    lesson = load_lesson(name)
    box, changes, *questions = lesson.only(" tour ").steps
    assert lesson.steps[0].key == box.key and box.points and changes.points
    assert [question.reveal for question in questions] == [True] * 3
    page, sent = at(name, lesson.steps[-1].key, "next end"), []
    page.page.host.on_download = lambda *file: sent.append(file)
    act(page, "rule_card")
    assert sent == [(f"{name}-rule-card.html", str(kit.rule_card(name)).encode())]


@pytest.mark.parametrize("name", LESSONS)
def test_each_tour_and_lesson_ends_with_a_button_into_a_game(name):
    def ways_on(shown):
        return [action for action in offered(shown) if action.startswith("open_link")]

    lesson = load_lesson(name)
    page = at(name, lesson.steps[-1].key, "next end")
    assert f"open_link expansions={'ships' if name == 'graph' else name}&page=play" in ways_on(page)
    if "Tour" in lesson.parts:
        page = kit.lesson(name, part="tour")
        assert not ways_on(page)
        act(page, f"go {lesson.only('tour').steps[-1].key}")
        assert ways_on(page) == [f"open_link guide={name}&page=guided"]
    act(page, ways_on(page)[0])
    assert "ak-explorer" in page.screen.html


def test_the_published_example_is_replayed_beside_the_move_without_ships():
    frames = next(step for step in load_lesson("ships").steps if step.key == "example").frames
    assert [[panel.caption.partition(": ")[2] for panel in frame.panels] for frame in frames[4:8]] == [
        ["1 to the bank, 2 to White, 1 to Red", "8 to the bank"],
        ["1 to the bank (paid), 2 to White, 1 to Red", "8 to the bank (paid)"],
        ["1 to the bank (paid), 2 to White (paid), 1 to Red", "8 to the bank (paid)"],
        ["1 to the bank (paid), 2 to White (paid), 1 to Red (paid)", "8 to the bank (paid)"],
    ]


@pytest.mark.parametrize(
    ("step", "actions", "reason"),
    [
        ("ships/fare", "number 2", "You rounded up: half of 3 is 1."),
        ("ships/fare", "number 0", "Only your own ship is free."),
        ("ships/fare", "number 9", "9 is too high."),
        ("ships/minimum", "number 3", "A fare is at least 1"),
        ("ships/several", "number 4", "One ship is enough"),
        ("ships/own-ship", "number 5", "your own ship is free for you"),
        ("ships/bridge-over-ship", "number 5", "A bridge makes its whole gap free"),
        ("ships/merge", "number 4", "before the tile was taken"),
        ("ships/place", "gap 2,gap 5,check", "only one ship"),
        ("ships/place", "check", "You have not used the ship."),
        ("ships/no-change", "hand statue5,payee white,hand amphora7,check", "each payee is paid separately"),
        ("ships/payees", "hand amphora7,check", "A ride would make it cheaper."),
        ("ships/owner-keeps", "number 7", "keeps all that is handed over"),
        ("ships/fare-in-full", "number -1", "handed over in full"),
        ("base/width", "number 11", "A gap costs the same however wide it is."),
        ("base/toll", "number 6", "the lower of the two shores: 4, not 6"),
        ("base/buy", "number 3", "You rounded up: half of 5 is 2."),
        ("base/top-tile", "place 2", "Only the top tile"),
        ("base/take", "place 5", "A figure stands on that tile"),
        ("base/pay", "hand olive4,hand amphora5,check", "2 of that is lost"),
        ("base/settlement", "number 8", "No change is given"),
        ("icarus/two-items", "place 6", "A wing shows two items"),
        ("icarus/smaller-draws", "number 3", "the base game's draw"),
        ("icarus/extra-card", "number 1", "ends on a wing"),
        ("icarus/one-flight", "gap 2,gap 6,check", "One flight crosses one gap"),
        ("icarus/no-fare", "number 7", "A flight pays nobody"),
        ("icarus/no-value", "number 7", "A wing scores nothing."),
        ("graph/three-figures", "gap 9", "There the bridge saves 8"),
    ],
)
def test_a_wrong_answer_gets_its_reason(step, actions, reason):
    shown = words(at(*step.split("/"), *actions.split(",")))
    assert "Not quite" in shown and reason in shown


def test_a_payment_can_be_taken_back():
    page = at("ships", "no-change", "hand statue5", "take_back bank statue5", "hand amphora7", "check")
    assert "Right." in words(page)


def test_a_double_click_on_next_skips_nothing():
    page = kit.lesson("ships")
    action = next_action(page)
    page.screen.act(action)
    page.screen.act(action)
    assert "What changes" in words(page)


def done(lesson):
    return json.loads((kept_folder() / "progress" / f"{lesson}.json").read_text())["done"]


def test_progress_survives_a_restart():
    at("ships", "fare", "number 1", "go minimum", "solution", "go several")
    page = kit.lesson("ships")
    assert "Any number of ships" in words(page)
    assert done("ships") == {"box": "unaided", "fare": "unaided", "minimum": "shown"}
    act(page, "go minimum", "number 4", "go fare-in-full", "next end")
    assert "You solved 2 of 14, 1 of them" in words(page)


def test_starting_again_asks_first():
    page = at("ships", "fare", "number 1", "go fare-in-full", "next end", "restart")
    assert "Forget every step" in words(page) and "fare" in done("ships")
    act(page, "keep_progress", "restart", "go fare-in-full", "next end")
    assert "forget_progress" not in offered(page) and "fare" in done("ships")
    act(page, "restart", "forget_progress")
    assert done("ships") == {} and "Five minutes" in words(page)


@pytest.mark.parametrize("first_visit", [["number 2", "number 1"], ["hint", "number 1"], ["solution"]])
def test_a_step_that_is_redone_rightly_needs_no_other_look(first_visit):
    def ending_after(*actions):
        return words(at("ships", "fare", *actions, "go fare-in-full", "next end"))

    assert "Another player's ship" in ending_after(*first_visit)
    assert "Another player's ship" in ending_after("number 0", "number 1")
    for later_visit in ["number 1"], ["number 0", "number 1"], ["solution"]:
        shown = ending_after(*later_visit)
        assert "Another player's ship" not in shown and "You solved 1 of 14, 0 of them first time" in shown


def test_two_open_copies_keep_each_others_progress():
    one, other = at("ships", "fare"), at("ships", "minimum")
    act(one, "number 1")
    act(other, "number 4")
    assert {"fare", "minimum"} <= set(done("ships"))


def test_a_lesson_keeps_its_place_in_its_hosts_store_alone():
    def opened(store):
        return hosted(lambda host: LessonPage(host, load_lesson("ships")), store)

    store = MemoryStore()
    page = opened(store)
    act(page, "go fare", "number 1", "next minimum")
    kept = store.read("progress/ships.json")
    assert page.page.render() == page.html == opened(store).html != opened(MemoryStore()).html
    assert store.read("progress/ships.json") == kept and not list(kept_folder().iterdir())


def progress_file():
    file = kept_folder() / "progress" / "ships.json"
    file.parent.mkdir()
    return file


@pytest.mark.parametrize("sample", ["progress-1.json", "progress-2.json", "progress-3.json"])
def test_progress_of_each_version_opens(sample):
    shutil.copy(Path(__file__).parent.parent / "formats" / sample, progress_file())
    page = kit.lesson("ships")
    assert "Any number of ships" in words(page)
    assert page.screen.html.count("(done)") == 2 and page.screen.html.count("(solution seen)") == 1


@pytest.mark.parametrize("content", ["{", "[]", '{"version": 1, "at": "x", "done": 3}', '{"version": 4}', "[" * 9999])
def test_a_file_that_cannot_be_read_is_left_alone(content):
    file = progress_file()
    file.write_text(content)
    page = at("ships", "fare", "number 1")
    assert "Right." in words(page) and "rogress" in words(page)
    assert file.read_text() == content
    act(page, "go fare-in-full", "next end", "restart", "forget_progress")
    assert json.loads(file.read_text())["version"] == 3


def test_a_lesson_goes_on_where_nothing_can_be_saved(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ATLANTIS_HOME", str(tmp_path / "file"))
    shown = words(at("ships", "fare", "number 1"))
    assert "Right." in shown and "Progress cannot be saved" in shown


def test_a_wrong_name_is_refused_with_the_right_one():
    assert "Icarus" in words(kit.lesson(" ICARUS "))
    with pytest.raises(ValueError, match="Did you mean 'ships'"):
        kit.lesson("ship")
    with pytest.raises(ValueError, match="Use Graph, Chain"):
        kit.lesson("graph", part="heap")


def test_the_still_picture_is_the_same_whatever_the_progress():
    before = kit.lesson("icarus").page.still()
    assert at("icarus", "no-value", "number 6").page.still() == before
    assert before.count("<details>") == 3 and "Everything together" in before
