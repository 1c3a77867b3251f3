import re

import pytest

import kit
from kit.lessons.practice.puzzles import puzzle
from kit.lessons.questions.kinds import KINDS
from tests.lessons.learner import clicks
from tests.pages import act, words

TWO_SHIPS = """
expansions: ships
players: blue, white, black
path: flag4 ~ olive5 ~ ring6 ~ crown4
blue figures: 1, mainland, mainland
blue cards: crown
blue tiles: flag2 statue2 helmet4 amphora5 ring7
white ship: 2
black ship: 2
"""
DETAILS = {
    "toll": {"gap": 9},
    "reaching": {"to": 17},
    "crossing": {"to": 17, "spend": "all"},
    "placing": {"piece": "Ship"},
    "score": {"turn": "A ring", "player": "White"},
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_can_be_set_answered_and_printed(kind):
    page = kit.exercise(kit.example("ships"), "Well?", kind=kind, **DETAILS.get(kind, {"turn": "A ring"}))
    question = page.page.exercise.question
    act(page, "hint", "solution", "close_solution", *clicks(question, question.solution))
    assert "Right." in words(page)
    act(page, "again")
    assert "Right." not in words(page)
    assert "Well?" in str(kit.worksheet([page]).sheet)


def test_the_answer_is_the_engines():
    for name, owed in (("ships", 4), ("tolls", 8)):
        page = kit.exercise(kit.example(name), "What is owed?", turn="A ring", hints="Look.", why="Because.")
        act(page, "hint")
        assert "Hint 1. Look." in words(page)
        act(page, f"number {owed}")
        assert "Right." in words(page) and "Because." in words(page)


@pytest.mark.parametrize(
    ("details", "actions"),
    [
        ({"kind": "crossing", "spend": "all"}, "gap 2,gap 4,gap 6,gap 6,check"),
        ({"kind": "crossing", "spend": "all"}, "gap 2,gap 2,gap 4,gap 4,gap 6,check"),
        ({"kind": "paying", "turn": "A crown"}, "hand helmet4,hand amphora5,payee white,hand flag2,check"),
        ({"kind": "paying", "turn": "A crown"}, "hand ring7,hand flag2,payee black,hand statue2,check"),
    ],
)
def test_every_equally_good_answer_passes(details, actions):
    page = kit.exercise(TWO_SHIPS, "Go on.", **details)
    act(page, *actions.split(","))
    assert "Right." in words(page)


def test_tied_gaps_both_pass_and_the_key_names_both():
    position = "players: blue, red\npath: flag4 ~ olive5 ring6 ~ crown4 ~ statue1"
    for gap in (2, 5):
        page = kit.exercise(position, "Where?", kind="placing")
        act(page, f"gap {gap}")
        assert "Right." in words(page)
    assert "As good: the gap at 5." in str(kit.worksheet([page]).key)


@pytest.mark.parametrize(
    ("details", "advice"),
    [
        ({"kind": "prize"}, "Did you mean 'price'"),
        ({"kind": "paying"}, "needs a turn"),
        ({"kind": "toll", "gap": 3}, "Space 3 is no gap"),
        ({"kind": "toll", "gap": 4, "figure": "B"}, "but not figure"),
        ({"turn": "A crown"}, "no crown card"),
        ({"turn": "A ring, fly 9"}, "just a figure and its cards"),
        ({"turn": "A ring", "figure": "B"}, "Leave out"),
        ({"kind": "taking", "turn": "bridge 4"}, "needs a turn with a move"),
        ({"kind": "draws", "turn": "bridge 4"}, "draws nothing"),
        ({"kind": "reaching", "to": 6}, "no legal move that ends on space 6"),
        ({"kind": "crossing", "to": 3}, "nothing to choose"),
        ({"kind": "paying", "turn": "A olive"}, "another card must be played"),
        ({"kind": "paying", "turn": "A ring", "spend": "all"}, "only wings"),
        ({"kind": "score", "player": "green"}, "not a player"),
    ],
)
def test_an_exercise_that_cannot_be_set_says_why(details, advice):
    with pytest.raises(ValueError, match=advice):
        kit.exercise(kit.example("ships"), "Well?", **details)


def test_a_table_typed_with_unknowns_gives_an_answer_or_says_what_is_missing():
    position = "players: blue, red\npath: flag4 ~ olive5/? ring6\nred cards: 4 ?\n"
    position += "blue figures: 3, 1, atlantis\nblue cards: "
    assert kit.exercise(position + "ring", "?", figure="B").page.exercise.question.solution == 4
    with pytest.raises(ValueError, match="uncovers an unknown tile"):
        kit.exercise(position + "ring", "?", kind="toll", gap=2, turn="A ring")
    with pytest.raises(ValueError, match="cards are unknown"):
        kit.exercise(position + "2 ?", "?", turn="A ring")


@pytest.mark.parametrize("kind", ["price", "paying", "score", "allowed"])
def test_a_teachers_words_stay_text(kind):
    markup = "<script>x</script>"
    position = f"{TWO_SHIPS}title: {markup}\nwhite name: {markup}\nblue name: {markup}"
    page = kit.exercise(position, markup, kind=kind, turn="A crown", hints=[markup], why=markup)
    question, pages = page.page.exercise.question, kit.worksheet([page])
    shown = [page.page.still(), str(pages.sheet), str(pages.key), pages._repr_html_()]
    for action in ("hint", "hint", "solution", "close_solution", *clicks(question, question.solution)):
        act(page, action)
        shown.append(page.screen.html)
    assert not any("<script" in each for each in shown) and all("script&" in each for each in shown)


def test_a_worksheet_keeps_its_answers_on_a_separate_page(tmp_path):
    sheet, key = kit.worksheet("Price", seed=2, count=3).save(tmp_path / "class.html")
    assert (sheet.name, key.name) == ("class.html", "class-key.html")
    sheet, key = sheet.read_text("utf-8"), key.read_text("utf-8")
    for index, difficulty in enumerate(["easy", "medium", "hard"]):
        answer = puzzle("price", difficulty, 60 + index).solution[-1].sentence.replace("'", "&#39;")
        assert answer in key and answer not in sheet
    assert sheet.count("<section") == 3 and not re.search(r"(src|href)=", sheet + key)


def test_a_seed_gives_the_worksheet_that_it_always_gave():
    """A key printed last year must still fit. If this fails, teachers' seeds have changed their meaning."""
    key = str(kit.worksheet("ships", seed=1, count=5, difficulty="medium").key)
    assert re.findall(r"<p><b>(.*?)[:,]", key) == [
        "Blue owes 9",
        "The cheapest crossing costs 2",
        "The bridge at 2 saves 3",
        "The least to hand over is 5",
        "Red starts with 12",
    ]


@pytest.mark.parametrize(
    ("make", "advice"),
    [
        (lambda: kit.worksheet("price", count=31), "from 1 to 30"),
        (lambda: kit.worksheet([]), "list of 1 to 30 exercises"),
        (lambda: kit.worksheet(["price"]), "made by kit.exercise"),
        (lambda: kit.worksheet(None), "Give a topic"),
        (lambda: kit.rule_card("base"), "Use ships or icarus"),
        (lambda: kit.rule_card("ships").save("card.pdf"), "ends in .html"),
    ],
)
def test_bad_printing_is_refused(make, advice):
    with pytest.raises(ValueError, match=advice):
        make()


def test_a_rule_card_sets_our_rulings_apart():
    published, ours = str(kit.rule_card("icarus")).split("Our rulings")
    assert "1, 1, 2 or 3 cards" in published and "counts as 0" not in published
    assert "counts as 0, so a gap beside it is free. (ruling 8)" in ours
