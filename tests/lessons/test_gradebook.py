"""Handing in, and marking."""

import csv
import json
import pickle
import shutil
import textwrap
from pathlib import Path

import pandas as pd
import pytest

import kit
from kit.lessons.courses import load_lesson
from kit.lessons.teaching.hand_ins import HandIn, received
from kit.storage.stores import MemoryStore
from tests.lessons.learner import clicks, wrong_answer
from tests.lessons.test_course_file import KEYS, SAMPLE
from tests.pages import act, words
from tests.views.test_links import SITE, address, app, shared

FORMATS = Path(__file__).parent.parent / "formats"
FARE, WHO, PLACE, MINIMUM, PUZZLE = QUESTIONS = KEYS[1:]
TITLE = "Ships for Friday"


def made(name="Ann", learner="a", number=1, course=TITLE, questions=QUESTIONS, **answers):
    given = {globals()[key.upper()]: tuple(acts.split(",")) for key, acts in answers.items()}
    return HandIn(course, name, learner, number, dict.fromkeys(questions, ()) | given)


def marked(folder, files):
    for name, contents in files.items():
        contents = contents.text() if isinstance(contents, HandIn) else contents
        (folder / name).write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return kit.gradebook(SAMPLE, folder)


def test_a_hand_in_holds_the_answers_tries_and_hints_and_nothing_else():
    store = MemoryStore()
    learner = app(store, kit.link(kit.course(SAMPLE), site=SITE))
    act(learner, f"go {FARE}", "number 3", "hint", "number 2", f"go {WHO}", "solution", f"go {FARE}", "number 2")
    act(learner, "hand_in", ("learner_name", "   "))
    assert "data-copy" not in learner.html and "answered: 1 of 5" in words(learner)
    act(learner, ("learner_name", " Аня\u202e  /Б. "), "download_hand_in")
    data = learner.downloads["Аня-Б-Ships-for-Friday.txt"]
    fields = json.loads(data)
    assert fields.pop("answers") == {key: [] for key in QUESTIONS} | {FARE: ["3", "hint", "2"], WHO: ["solution"]}
    token = fields.pop("learner")
    assert fields == {"atlantis hand-in": 1, "course": TITLE, "name": "Аня /Б.", "number": 1}
    assert list(received("", shared(learner).encode())) == list(received("", data))
    act(again := app(store, address(learner)), "hand_in")
    assert next(received("", shared(again).encode())).found[1:4] == ("Аня /Б.", token, 2)


def test_the_samples_are_marked_as_they_always_were(tmp_path):
    for sample in "hand-in-1.txt", "hand-in-1-codes.txt":
        shutil.copy(FORMATS / sample, tmp_path)
    book = kit.gradebook(kit.course(SAMPLE), tmp_path)
    assert book.problems == [] and list(book.index) == ["Ann", "Bob", "Вера"]
    assert book.values.tolist() == [
        [5, 4, 6, 1, "solved", "unaided", "unaided", "unaided", "unaided"],
        [0, 0, 3, 0, "shown", "unsolved", "blank", "blank", "blank"],
        [2, 2, 2, 0, "unaided", "unaided", "blank", "blank", "blank"],
    ]
    assert book.questions.iloc[0].tolist() == [3, 2, 1, "3", 2, "You rounded up: half of 5 is 2."]
    assert book.answers.query("learner == 'Bob'")["answer"].tolist() == ["3", "2", "The bank"]
    shown = book._repr_html_()
    assert shown.index("2. A first fare</b>") < shown.index("4. Your own ship</b>") and "not for exams" in shown


@pytest.mark.parametrize("name", ["base", "ships", "icarus", "graph"])
def test_the_kits_own_lessons_are_handed_in_and_marked(name, tmp_path):
    learner = app(url=f"{SITE}#step=end&page={name}")
    steps = [step for step in load_lesson(name).steps if step.is_marked]
    for step in steps:
        question = step.question
        act(learner, f"go {step.key}", *clicks(question, wrong_answer(question)), *clicks(question, question.solution))
    act(learner, "hand_in", ("learner_name", "Ann"))
    (tmp_path / "ann.txt").write_text(shared(learner))
    kit.set_language("ru")
    book = kit.gradebook(kit.lesson(name) if name == "base" else name, tmp_path)
    assert book.iloc[0, :4].tolist() == [len(steps), 0, 2 * len(steps), 0] and book.problems == []
    assert all(book.questions["wrong_answer"]) and all(book.questions["reason"])


def test_every_oddity_is_reported_and_skews_nothing(tmp_path):
    good = {"ann.txt": made(fare="2"), "bob.txt": made("Bob", "b", fare="3,3,3,2")}
    clean = marked(tmp_path, good)
    odd = {
        "0 ann earlier.txt": made(number=0),
        "other course.txt": made("Cy", "c", course="Monday", fare="5"),
        "other questions.txt": made("Cy", "c", questions=["x", "y"]),
        "newer.txt": made("Cy", "c").text().replace('in": 1', 'in": 2'),
        "cut.txt": made("Cy", "c").text()[:-9],
        "cut code.txt": made("Cy", "c").code()[:-9],
        "impossible.txt": made("Cy", "c", fare="5", who="7"),
        "unpaid.txt": made("Cy", "c", puzzle="A ring"),
        "photo.jpg": b"\xff\xd8\xff\xe0",
        "huge.txt": b" " * 2**21,
        "empty.txt": "",
        ".DS_Store": b"\0",
    }
    book = marked(tmp_path, odd)
    assert book.equals(clean) and book.questions.equals(clean.questions) and book.questions["given_by"].iloc[0] == 1
    told = "\n".join(book.problems)
    for sentence in (
        "Ann handed in more than once. The latest counts: ann.txt.",
        "other course.txt was left out. It answers another course, 'Monday'.",
        "other questions.txt was left out. It answers a version",
        "newer.txt was left out. It was made by a newer kit.",
        *(f"{name}.txt was left out. It is damaged" for name in ("cut", "cut code", "impossible", "unpaid")),
        *(f"{name} was left out. It is no hand-in" for name in ("photo.jpg", "empty.txt")),
        "huge.txt was left out. It is larger",
    ):
        assert sentence in told
    assert len(book.problems) == 11


def test_learners_are_told_apart_and_a_changed_question_counts_for_nobody_who_lacked_it(tmp_path):
    book = marked(
        tmp_path,
        {
            "1.txt": made(fare="3"),
            "2.txt": made(number=2, fare="2"),
            "3.txt": made("ANN", "b", fare="3"),
            "4.txt": made("Ann (1)", "b", questions=["old", *QUESTIONS[1:]], who="2"),
        },
    )
    assert book.iloc[:, 4].to_dict() == {"Ann (2)": "unaided", "ANN (3)": "unsolved", "Ann (1)": "not asked"}
    told = " ".join(book.problems)
    assert "Ann started again" in told and "Ann (2) – 2.txt and ANN (3) – 3.txt" in told
    assert "ANN (3) and Ann (1) handed in from one browser" in told and "Ann (1) answered another version" in told
    assert book.questions["tried"].tolist() == [2, 1, 0, 0, 0]


@pytest.mark.parametrize(
    "sent",
    [
        lambda code: f"[31.12, 19:30] Ann: here it is {code}. Thanks, and see you on Friday".encode(),
        lambda code: ("> " + "\r\n> ".join(textwrap.wrap(code, 60))).encode("utf-16"),
        lambda code: f"**{code.lower()}**".encode("utf-8-sig"),
        lambda code: f"My file:\n```json\n{made(fare='2').text()}```\nBye".encode(),
        lambda code: json.dumps(dict(reversed(json.loads(made(fare="2").text()).items())), indent=4).encode(),
    ],
)
def test_a_code_survives_a_message(sent):
    assert list(received("chat", sent(made(fare="2").code()))) == [("chat", made(fare="2"))]


def test_names_stay_text_and_the_table_goes_to_parquet_and_back(tmp_path):
    names = ["007", "<b>Аня", "=1+1", "a;=1+1"]
    (folder := tmp_path / "in").mkdir()
    book = marked(folder, {f"{n}.txt": made(name, str(n), fare="2") for n, name in enumerate(names)})
    assert list(book.index) == names and "<b>Аня" not in book._repr_html_()
    for table in book, book.sort_values("solved")[["solved"]], book.reset_index().set_index("learner"):
        table.to_csv(tmp_path / "marks.csv")
        with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
            assert [row["learner"] for row in csv.DictReader(file)] == ["'007", "'<b>Аня", "'=1+1", "a;=1+1"]
    for table in book, book.questions, book.answers:
        table.to_parquet(tmp_path / "marks.parquet")
        pd.testing.assert_frame_equal(pd.read_parquet(tmp_path / "marks.parquet"), pd.DataFrame(table))
    assert "'=1+1" in book["solved"].to_csv() and pickle.loads(pickle.dumps(book)).questions.equals(book.questions)
    book["grade"] = 5
    assert "grade" in book._repr_html_()


def test_a_class_of_300_costs_a_verdict_for_each_different_answer(tmp_path, monkeypatch):
    question, verdicts = type(kit.course(SAMPLE).page.lesson.steps[1].question), []
    judge = question.judge
    monkeypatch.setattr(question, "judge", lambda self, answer: verdicts.append(answer) or judge(self, answer))
    book = marked(tmp_path, {f"{n}.txt": made(f"L{n}", str(n), fare=f"{3 + n % 5},2") for n in range(300)})
    assert book["solved"].sum() == 300 and len(verdicts) == 6


def test_no_folder_and_too_many_files_are_refused(tmp_path):
    assert kit.gradebook(SAMPLE, tmp_path).empty
    with pytest.raises(FileNotFoundError, match="no folder"):
        kit.gradebook(SAMPLE, tmp_path / "missing")
    with pytest.raises(ValueError, match="At most 2,000"):
        marked(tmp_path, {"chat.txt": made().code() * 2001})


def test_the_teachers_page_keeps_what_has_come_and_gives_the_same_csv(tmp_path):
    store = MemoryStore()
    teacher = app(store, f"{SITE}#page=course")
    act(teacher, ("course_file", "friday.md", SAMPLE.read_bytes()))
    act(teacher, f"marks {kit.course(SAMPLE).page.lesson.name}", "share")
    assert shared(teacher) == kit.link(kit.course(SAMPLE), site=SITE)
    file, codes = (FORMATS / "hand-in-1.txt").read_bytes(), (FORMATS / "hand-in-1-codes.txt").read_text("utf-8")
    act(teacher, "share", ("hand_in_files", "ann.txt\nnotes.txt", file, b"Hello"), ("hand_in_codes 0", codes))
    assert "3 learners" in words(teacher) and "notes.txt was left out" in words(teacher)
    act(teacher := app(store, address(teacher)), ("hand_in_files", "ann.txt", file), "download marks", "download key")
    assert "more than once" not in words(teacher)
    book = marked(tmp_path, {"ann.txt": file, "chat.txt": codes})
    assert teacher.downloads["Ships-for-Friday.csv"].decode("utf-8-sig").splitlines() == book.to_csv().splitlines()
    assert teacher.downloads["Ships-for-Friday-key.html"].decode() == str(kit.worksheet(kit.course(SAMPLE)).key)
    act(teacher, "ask_clear", "ask_clear")
    assert "3 learners" in words(teacher)
    act(teacher, "ask_clear", "clear_hand_ins")
    assert "Nothing has been handed in" in words(app(store, address(teacher)))
