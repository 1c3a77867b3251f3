"""A link moves nothing, a hint is not forgotten, and a worksheet replaces only its own files."""

import pytest

import kit
from kit.exports.printing import Printable
from kit.lessons.answers import read_answer, write_answer
from kit.lessons.courses import LESSONS, load_lesson
from kit.lessons.steps import Exercise
from kit.storage.progress import LONGEST_ATTEMPT, REDONE, SOLVED, Progress
from kit.storage.stores import MemoryStore
from tests.lessons.learner import wrong_answer
from tests.pages import act, offered, words
from tests.views.test_links import SITE, address, app


def test_a_link_to_a_step_leaves_my_place_and_ticks_nothing():
    store = MemoryStore()
    act(app(store), "view ships", "go fare", "go changes")
    kept = store.read("progress/ships.json")
    friend = app(store, f"{SITE}#step=minimum&page=ships")
    assert "A fare is at least 1" in words(friend) and store.read("progress/ships.json") == kept
    act(friend, "number 4", "next several", "back minimum")
    assert Progress(store, "ships").record[:2] == ("changes", {"box": "unaided", "minimum": "unaided"})
    assert "Back to my place" in words(friend)
    act(friend, ("visit", f"{SITE}#page=ships"))
    assert "step=changes" in address(friend) and "Back to my place" not in words(friend)


def test_a_link_to_a_puzzle_leaves_my_place():
    store = MemoryStore()
    act(mine := app(store), "view practice", ("seed", "4"))
    friend = app(store, f"{SITE}#topic=paying&seed=2&page=practice")
    act(friend, "next 3")
    assert "topic=paying" in address(friend) and "seed=3" in address(friend)
    assert address(app(store, f"{SITE}#page=practice")) == address(mine)
    act(friend, "own_puzzle")
    assert address(friend) == address(mine) and "own_puzzle" not in offered(friend)


@pytest.mark.parametrize("aid", ["hint", "number 2", "solution"])
@pytest.mark.parametrize("reloads", [False, True])
def test_help_counts_after_leaving_a_step(aid, reloads):
    store = MemoryStore()
    screen = app(store, f"{SITE}#step=fare&page=ships")
    for _ in "first visit", "later visit":
        act(screen, aid)
        screen = app(store, address(screen)) if reloads else screen
        act(screen, *[] if reloads else ["go minimum", "go fare"])
        assert ("Hint 1." in words(screen), "<s>2</s>" in screen.html) == (aid == "hint", aid == "number 2")
        act(screen, "number 1", "go minimum", "go fare")
        assert Progress(store, "ships").record.done["fare"] == SOLVED
    act(screen, "number 1")
    record = Progress(store, "ships").record
    assert (record.done["fare"], record.answered["fare"]) == (REDONE, (aid.removeprefix("number "), "1"))


def test_an_endless_attempt_keeps_its_ending():
    progress = Progress(MemoryStore(), "ships")
    for each in *"2" * 60, "solution", "solution":
        progress.note("fare", each)
    progress.solve("fare", "1")
    assert progress.record.answered["fare"] == (*"2" * (LONGEST_ATTEMPT - 2), "solution", "1")


@pytest.mark.parametrize("name", LESSONS)
def test_every_answer_is_kept_as_it_was_given(name):
    for question in (step.question for step in load_lesson(name).steps if isinstance(step, Exercise)):
        for answer in question.solution, wrong_answer(question):
            kept = read_answer(question, write_answer(question, answer))
            assert question.judge(kept)[:2] == question.judge(answer)[:2]
        for text in "hint", "solution", "":
            with pytest.raises(ValueError):
                read_answer(question, text)


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_a_worksheet_replaces_its_own_key_and_no_other(tmp_path):
    one, other = (kit.worksheet("price", seed=seed, count=1) for seed in (1, 2))
    one.save(tmp_path / "a.html")
    sheet, key = other.save(tmp_path / "a.html")
    assert key.read_text("utf-8") == str(other.key)
    key.write_text(key.read_text("utf-8") + "My remarks", "utf-8")
    before = files_in(tmp_path)
    with pytest.raises(FileExistsError, match="overwrite=True"):
        one.save(sheet)
    assert files_in(tmp_path) == before
    one.save(sheet, overwrite=True)
    assert key.read_text("utf-8") == str(one.key)


def test_a_worksheet_that_fails_leaves_no_mismatched_pair(tmp_path, monkeypatch):
    one, other = (kit.worksheet("price", seed=seed, count=1) for seed in (1, 2))
    sheet, key = one.save(tmp_path / "a.html")
    before = files_in(tmp_path)
    key.chmod(0o444)
    with pytest.raises(OSError, match="read-only"):
        other.save(sheet)
    key.chmod(0o644)

    def full_disk(page, path):
        raise OSError("No room.")

    monkeypatch.setattr(Printable, "save", full_disk)
    for name in "a.html", "b.html":
        with pytest.raises(OSError, match="No room"):
            other.save(tmp_path / name)
    assert files_in(tmp_path) == before
