import os
import pickle
import subprocess
import sys

import pytest

import kit
from kit.rules.names import item_name, n_cards, n_points
from kit.rules.path import place_name
from kit.telling.events import tell
from kit.telling.markup import html, say_html
from kit.words.grammar import listed
from kit.words.languages import preferred, words_cache
from kit.words.messages import fill, number, say


@pytest.fixture
def russian():
    kit.set_language("ru")


def test_russian_has_three_plurals(russian):
    assert [n_points(n) for n in (0, 1, 2, 5, 11, 21, 22, 112, -1)] == [
        *("0 очков", "1 очко", "2 очка", "5 очков", "11 очков", "21 очко", "22 очка", "112 очков", "-1 очко")
    ]


def test_a_slot_asks_for_a_form_and_a_list_passes_it_on(russian):
    items = listed(map(item_name, ["olive", "ring", "crown"]))
    assert fill(
        "{items!c:acc}, {cards:acc} {place:to}", {"items": items, "cards": n_cards(1), "place": place_name(7)}
    ) == ("Оливу, кольцо и корону, 1 карту на клетку 7")
    assert fill("{items:ins}", {"items": pickle.loads(pickle.dumps(items))}) == "оливой, кольцом и короной"


def test_a_players_own_name_is_never_declined_or_read_as_a_message(russian):
    name = "Аня {x} | gen: ring"
    position = kit.new_game(2, seed=1).position
    label = position.player().replace(name=name).label
    assert (label, fill("{player:gen}", {"player": label})) == (name, f"игрока «{name}»")


def test_a_turn_is_told_in_russian(russian):
    game = kit.example("ships")
    moved = game.play("A ring")[0]
    assert tell(moved, game.position) == "Синий разыгрывает кольцо: фишка A идёт с клетки 1 на клетку 17."


def test_numbers_take_the_languages_marks():
    assert number(-12345.678, ",.1f") == "-12,345.7"
    kit.set_language("ru")
    assert number(-12345.678, ",.1f") == "-12\u00a0345,7"


def test_only_markup_stays_markup():
    assert say_html("<{a} {b}", a=html("<b>{}</b>", 1), b="<i>") == "&lt;<b>1</b> &lt;i&gt;"


def test_a_change_of_language_empties_caches_of_words():
    cached = words_cache(4)(lambda: say("the bank"))
    assert cached() == "the bank"
    kit.set_language("RU_ru.UTF-8")
    assert cached() == "банк"


def test_the_first_wish_that_can_be_met_wins():
    assert preferred(["uk-UA", "ru-RU", "en"]).code == "ru"
    assert preferred(["en-GB", "ru"]).code == "en"
    assert preferred(["rue", "", None]) is None


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"'tlh' is not a language.*ru \(Русский\)"):
        kit.set_language("tlh")


@pytest.mark.parametrize(
    ("setting", "label"), [({"ATLANTIS_LANGUAGE": "ru"}, "Синий"), ({"LANG": "ru_RU.UTF-8"}, "Blue")]
)
def test_only_the_kits_own_variable_changes_what_a_program_sees(setting, label):
    program = "import kit; print(kit.example('ships').position.player().label)"
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", program], env=os.environ | setting, capture_output=True)
    assert done.stdout.decode().strip() == label
