"""Lessons, practice and printed pages for a learner who knows no English."""

import json
import re

import pytest

import kit
from kit.exports.games import export_bytes
from kit.lessons.courses import LESSONS, load_lesson
from kit.lessons.practice.puzzles import TOPICS, puzzle
from kit.lessons.questions.numbers import Number
from kit.lessons.questions.places import Placing, Pointing
from kit.lessons.steps import Exercise
from kit.storage.stores import MemoryStore
from kit.views.app import App
from kit.views.lessons.lesson_page import LessonPage
from kit.views.lessons.practice_page import Drill, PracticePage
from kit.words.languages import speak, spoken
from kit.words.messages import say_as
from tests.lessons.learner import clicks, walk
from tests.pages import act, hosted, offered, words
from tests.words.pseudo import PSEUDO, escaped_words


@pytest.fixture(autouse=True)
def in_russian(in_english):
    kit.set_language("ru")


@pytest.fixture(params=["Russian", "pseudo"])
def any_other_language(request, in_russian):
    """The pseudo-language shows that it takes no more than a catalogue."""
    if request.param == "pseudo":
        speak(PSEUDO)


def english_in(pages):
    return {text for page in set(map(str, pages)) for text in escaped_words(page)}


def every_verdict(question):
    """For the questions whose answers can all be listed."""
    if isinstance(question, Number):
        return [*(slip.reason for slip in question.slips()), *(question.judge(n).reason for n in (-99, 99))]
    answers = (
        question.places() if isinstance(question, Pointing) else question.plans if isinstance(question, Placing) else ()
    )
    return [question.judge(answer).reason for answer in answers]


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.thorough
def test_a_lesson_from_start_to_finish(name, any_other_language):
    lesson = load_lesson(name)
    page = hosted(lambda host: LessonPage(host, lesson))
    seen = [page.page.still()]
    for step in lesson.steps:
        seen += walk(page, step)
        if isinstance(step, Exercise):
            assert step.why in words(page) and (step.reveal or say_as("a verdict", "Right.") in words(page))
            seen += every_verdict(step.question)
        act(page, next(action for action in offered(page) if action.startswith("next ")))
    assert lesson.ending in words(page)
    act(page, "restart")
    assert english_in([*seen, page.html]) == set()


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("difficulty", ["easy", "hard"])
@pytest.mark.thorough
def test_a_puzzle_of_every_topic(topic, difficulty):
    step = puzzle(topic, difficulty, 1)
    page = hosted(lambda host: PracticePage(host, Drill(topic, difficulty)))
    seen = [page.page.still(), *every_verdict(step.question), *walk(page, step)]
    assert "✓ Верно." in words(page) and english_in(seen) == set()


def test_a_seed_gives_the_same_puzzle_and_the_same_actions_in_every_language():
    def opened(topic):
        step = puzzle(topic, "easy", 3)
        page = hosted(lambda host: PracticePage(host, Drill(topic, "easy", 3)))
        choices = re.findall(r'<option value="([^"]*)"', page.html)
        return step.ask, (step.key, step.question.position, step.question.solution, offered(page), choices)

    in_russian = list(map(opened, TOPICS))
    kit.set_language("en")
    for (russian, one), (english, other) in zip(in_russian, map(opened, TOPICS), strict=True):
        assert one == other and russian != english


def test_a_switch_of_language_keeps_the_step_the_puzzle_and_what_was_done():
    store = MemoryStore()
    app = hosted(App, store)
    act(app, ("language", "en"), "view practice", ("topic", "paying"), ("seed", "4"))
    act(app, "view ships", "go fare", "number 1", "next minimum")
    address, kept = app.page.address(), store.read("progress/ships.json")
    act(app, ("language", "ru"))
    assert "Владелец всегда получает" in words(app) and "Чужой корабль (пройдено)" in app.html
    assert (app.page.address(), store.read("progress/ships.json")) == (address, kept)
    act(app, "number 4", "view practice")
    step = puzzle("paying", "easy", 4)
    assert step.text in words(app) and "разыгрывает" in step.text
    act(app, *clicks(step.question, step.question.solution), ("language", "en"))
    assert "Solved: 1" in words(app) and puzzle("paying", "easy", 4).text in words(app)
    act(app, "view ships")
    assert "The smallest fare (done)" in app.html and "A fare is at least 1." in words(app)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_names_may_be_typed_in_either_language(language):
    kit.set_language(language)
    assert words(kit.lesson("Корабли", part="обзор")) == words(kit.lesson("ships", part="tour"))
    assert kit.rule_card("икар") == kit.rule_card("icarus")
    assert kit.worksheet("Цена хода", difficulty="легкая", count=1) == kit.worksheet(
        "price", difficulty="easy", count=1
    )


def test_printed_pages(any_other_language):
    ships = kit.example("ships")
    own = [
        kit.exercise(ships, "Можно?", kind="allowed", turn="A ring"),
        kit.exercise(ships, "Как?", kind="reaching", to=17),
    ]
    sheets = [kit.worksheet(topic, count=5, difficulty="easy") for topic in ("ships", "icarus")]
    sheets += [kit.worksheet("price", count=3, expansions="ships"), kit.worksheet(own)]
    pages = [kit.rule_card("ships"), kit.rule_card("icarus"), *(page for sheet in sheets for page in sheet)]
    assert english_in(pages) == set()
    assert all(f'<html lang="{spoken().code}">' in str(page) for page in pages)


def test_an_exported_game(tmp_path):
    game = kit.example("both")
    game.go_to(1)
    for kind in ("html", "svg"):
        kit.export(game, tmp_path / f"game.{kind}")
    page, picture = ((tmp_path / f"game.{kind}").read_text(encoding="utf-8") for kind in ("html", "svg"))
    record = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])
    told = [turn[name] for turn in record["turns"] for name in ("label", "asVariation", "note")]
    for frame in (frame for turn in record["turns"] for frame in turn["frames"]):
        told += [frame["sentence"], frame["rule"], "".join(record["pieces"][piece] for piece in frame["picture"])]
    keys = re.compile(r"Home|End|Shift")
    assert english_in([keys.sub("", page), picture, *told]) == set() and '<html lang="ru">' in page


def test_a_png_draws_cyrillic_letters():
    """A font without them would draw the same empty boxes for both."""
    position = kit.example("ships").position
    assert export_bytes(position.replace(title="ЖЖЖ"), "png") != export_bytes(position.replace(title="ШШШ"), "png")


def test_the_coding_checker():
    def chain_cost(graph):
        return 0

    def least_payment(values, due): ...

    lesson = kit.lesson("graph")
    assert lesson.check(chain_cost).sentence == (
        "Вызов chain_cost(граф поля для пути с одной переправой) возвращает 0, а должен вернуть 3."
    )
    assert lesson.check(least_payment).sentence.startswith("Функция least_payment ещё не написана.")


def test_a_players_own_name_is_not_declined():
    position = "players: blue, white\npath: flag3 ~ ring5\nblue figures: 1, 3, mainland\nblue tiles: crown4"
    position += "\nblue name: Аня"
    page = kit.exercise(position, "Каков итог?", kind="score")
    act(page, "number 0")
    assert "Вначале у игрока «Аня» 4. Затем −4 за переправы" in words(page)
