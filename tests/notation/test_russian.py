"""Russian is read wherever names are typed, and what a Russian page shows reads back as the same turn."""

import re
import subprocess
import sys
import textwrap
import tomllib
from pathlib import Path

import pytest

import kit
from kit.games.examples import EXAMPLES, shown_prose
from kit.notation.shown import shown_turn, shown_words
from kit.notation.turn_text import read_turn
from kit.words.languages import languages, speaking
from kit.words.typed import WORDS, english_word, phrases, spellings
from tests.random_play import random_game

RUSSIAN = languages()["ru"]
TABLE = """
expansions: ships, icarus
players: blue, white, black
path: flag3/olive2 ~ ring4 ring+crown ~ statue5
blue figures: 1, atlantis, mainland
blue cards: ring ring olive
blue tiles: flag1 crown2
black ship: 2
"""
NAMES = """
expansions: «Корабли» и Икар
players: Синий, БЕЛЫЙ и чёрный
path: флаг3/олива2 ~ Кольцо 4 кольцо+корона ~ статуя5
синий figures: 1, Атлантида, материк
синий cards: 2 кольца, oлива
Синий tiles: флаг1 и корона 2
черный ship: 2
"""
ALL_RUSSIAN = """
Дополнения: оба
Игроки: синий, белый, че\u0308рный
Путь: флаг3/олива2 вода кольцо4 кольцо+корона вода статуя5
Синий:
  фишки: 1, Атлантида и материк
  карты: кольцо, кольцо и олива
  плитки: флаг1, корона2
Чёрный корабль: 2
"""


@pytest.mark.parametrize("typed", [NAMES, ALL_RUSSIAN])
def test_a_position_is_read_in_russian_and_written_in_english(typed):
    english = str(kit.parse(TABLE))
    assert str(kit.parse(typed)) == english
    with speaking(RUSSIAN):
        assert str(kit.parse(typed)) == english


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("А кольцо, ride 2 чёрный, pay флаг1 to черный", "A ring, ride 2 black, pay flag1 to black"),
        ("Синий: В кольцо и олива", "B ring olive"),
        ("и кштп", "B ring"),
        ("и кольцо", "B ring"),
        ("Ход 3: мост 2, С статуя", "bridge 2, C statue"),
        ("купить корона2, добор флаг, пас", "buy crown2, draw flag, pass"),
        ("A кольцо, плыть 2, плата флаг1 Чёрному, плата 2 оливы", "A ring, ride 2, pay flag1 to black, pay 2 olive"),
        ("A кольцо, плата Белому: флаг, плата банку: олива", "A ring, pay flag to white, pay olive"),
        ("A кольцо; плата Белому: флаг 1 и олива; полет 5", "A ring, pay flag1 olive to white, fly 5"),
        ("A кольцо; плата банку: флаг 1, 2 оливы", "A ring, pay flag1 olive olive"),
    ],
)
def test_a_turn_is_read_in_russian(typed, clean):
    assert read_turn(typed) == read_turn(clean)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("A кальцо", "«кальцо» — это не предмет. Может быть, «кольцо»?"),
        ("A кольцо, pay кольцо 2", "«кольцо 2» можно понять двояко"),
        ("A кольцо; плата банку: флаг 2 оливы", "«флаг 2» можно понять двояко"),
        ("A кольцо9", "«кольцо9» — плитка"),
        ("мосд 2", "Может быть, «мост»?"),
        ("A шлем", "У Синего нет карты «шлем». (Правила: движение)"),
        ("A кольцо кольцо", "приводит фишку A на клетку 3, а там свободно"),
        ("A кольцо; плата банку: флаг 1", "нужно заплатить банку 3, а отдано 1: не хватает 2"),
        ("Белый: пас", "Сейчас ходит Синий, а этот ход записан за Белым."),
    ],
)
def test_a_refusal_is_all_in_russian(typed, says):
    with speaking(RUSSIAN):
        with pytest.raises((kit.NotationError, kit.IllegalMove), match=re.escape(says)) as raised:
            kit.parse(TABLE).play(typed)
        assert not re.search("[a-z]", str(raised.value))


def test_a_misspelt_russian_key_gets_its_near_miss():
    with speaking(RUSSIAN), pytest.raises(kit.NotationError, match=r"«синий карти».*Может быть, «Синий карты»"):
        kit.parse(TABLE + "синий карти: флаг")


def test_the_russian_turn_list_reads_back_with_its_notes_and_variations():
    start = TABLE + "white cards: olive\nturns:\n"
    listed = (
        "1. A: кольцо; через 2 за плату; плата банку: флаг 1, корона 2 (заметка)\nили B: кольцо\n2. Белый: A: олива"
    )
    clean = "A ring, toll 2, pay flag1 crown2\n(\nB ring\n)\nA olive"
    assert str(kit.parse(start + listed)) == str(kit.parse(start + clean))


def test_arguments_are_read_in_russian():
    game = kit.new_game(["Красный", "черный"], expansions="«Корабли» и икар", seed=1)
    assert (game.position.players, game.position.rules.expansions) == (("red", "black"), ("ships", "icarus"))
    plan = kit.cheapest_crossing(kit.example("Корабли"), "\u0410", to="материк", player="синий", spend="мост корабль")
    assert (plan.player, plan.figures, plan.to, plan.spent) == ("blue", ("A",), "mainland", ("bridge", "ship"))
    assert kit.parse(TABLE).position.with_cards("белый", "5 колец").player("Белый").cards == ("ring",) * 5


def test_no_spelling_stands_for_two_words():
    assert all(spellings(english) or phrases(english) for english in WORDS)
    assert not [(each, english) for english in WORDS for each in spellings(english) if english_word(each) != english]


def test_a_turn_is_shown_as_it_is_in_english_and_in_words_in_russian():
    turn = "buy crown2, A ring olive, ride 9 white, pay flag1 olive to white, reveal ring+crown, draw ? flag"
    assert shown_turn(turn) == turn and shown_words("ring4/?") == "ring4/?"
    with speaking(RUSSIAN):
        assert shown_words("ring4/?") == "кольцо 4/?"
        assert shown_turn(turn) == (
            "покупка за корону 2; A: кольцо, олива; через 9 с Белым; плата Белому: флаг 1, олива; "
            "открывается кольцо+корона; добор: ?, флаг"
        )
        assert read_turn(shown_turn(turn)) == read_turn(turn)


@pytest.mark.parametrize("seed", [0, 1, 3, 4, 8, 100, 101])
def test_a_game_as_it_is_shown_reads_back(seed):
    game = random_game(seed)
    start = str(game).partition("turns:")[0] + "turns:\n"
    with speaking(RUSSIAN):
        lines = [f"{turn.number}. {turn.before.player().label}: {shown_turn(turn.text)}" for turn in game.history]
    assert not re.search("[a-z]", "".join(lines))
    assert str(kit.parse(start + "\n".join(lines))) == str(game)


@pytest.mark.parametrize("seed", [3, 101])
def test_a_shown_turn_that_is_broken_anywhere_is_never_misread(seed):
    for turn in random_game(seed).history:
        with speaking(RUSSIAN):
            words = shown_turn(turn.text).split()
        for place in range(1, len(words)):
            broken = " ".join(words[:place]) + "\n" + textwrap.indent(" ".join(words[place:]), "  ")
            try:
                read = read_turn(broken)
            except kit.NotationError:
                continue
            assert read == read_turn(turn.text), broken


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_shown_in_russian_and_kept_in_english(name):
    english = str(kit.example(name))
    with speaking(RUSSIAN):
        game = kit.example(name)
        assert str(game) == english
        assert not re.search("[a-z]", shown_prose(game.start.title) + shown_prose(game.tree.root.note))
        assert shown_prose("The game is over.") == "The game is over."


GERMAN = {
    ("a player", "Blue"): "Blau",
    ("a player", "White"): "Weiß",
    ("an item", "crown"): "Krone | several: Kronen",
    ("an item", "ring"): "Ring",
    ("a piece", "ship"): "Schiff",
    ("part of a turn", "ride {space} {player}"): "mit Schiff von {player} durch {space}",
    ("part of a turn", "pay {things} to {player}"): "an {player}: {things}",
}
READ_GERMAN = """
import gettext, kit
from kit.words.languages import Language, languages
class Catalogue(gettext.NullTranslations):
    def pgettext(self, context, message):
        return GERMAN.get((context, message), message)
languages()["de"] = Language("de", "Deutsch", Catalogue())
kit.set_language("de")
from kit.notation.shown import shown_turn
from kit.notation.turn_text import read_turn
turn = "A ring crown, ride 9 white, pay crown2 to white"
assert shown_turn(turn) == "A Ring, Krone; mit Schiff von Weiß durch 9; an Weiß: Krone 2"
assert read_turn(shown_turn(turn)) == read_turn(turn)
assert kit.parse("players: Blau, red\\npath: Krone3\\nblau cards: 2 Kronen").position.player().cards == ("crown",) * 2
"""


def test_another_language_is_shown_and_read_with_a_catalogue_alone():
    subprocess.run([sys.executable, "-c", f"GERMAN = {GERMAN!a}\n{READ_GERMAN}"], check=True)


CASES = tomllib.loads((Path(__file__).parent.parent / "cases" / "russian.toml").read_text(encoding="utf-8"))
SMALL = CASES["table"]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        *((case["typed"], case["clean"]) for case in CASES["case"]),
        ("TABLE\nфишки синих: 1 3 4\nкрасная плитка: флаг2", "TABLE\nblue figures: 1 3 4\nred tiles: flag2"),
        ("TABLE\nкорабль у игрока синего: 2\nhand of the red player: flag", "TABLE\nblue ship: 2\nred cards: flag"),
        ("TABLE\nкарты синего: 3 неизвестных\nдолг красного: 2", "TABLE\nblue cards: 3 ?\nred debt: 2"),
        (
            "TABLE\nсиние фишки: Б 3\nсиние карты: флаг\nходы:\nмост на 2, В флаг, добор флаг",
            "TABLE\nblue figures: B 3\nblue cards: flag\nturns:\nbridge 2, C flag, draw flag",
        ),
        (
            "TABLE\nобъекты: плот\nплот владелец платит: 2\nплот синего: 2",
            "TABLE\npieces: плот\nплот owner pays: 2\nblue плот: 2",
        ),
    ],
)
def test_keys_and_values_in_the_order_and_forms_that_people_use(typed, clean):
    assert str(kit.parse(typed.replace("TABLE", SMALL))) == str(kit.parse(clean.replace("TABLE", SMALL)))


@pytest.mark.parametrize(
    ("line", "english", "russian"),
    [
        (
            "красный мост: в кармане",
            "'в' is not a water space",
            "«в» — это не клетка с водой. Допустимо: вне игры или в запасе",
        ),
        ("красные плитки: Blue9", "no 'Blue9'", "«Blue9»"),
        ("корабь синего: 2", "'корабь синего' is not a key. Did you mean 'blue ship'?", "Может быть, «Синий корабль»"),
        ("карты: флаг", "as in 'blue cards'", "«синий карты»"),
        ("ходы:\nХод с флага", "'Ход' is not part", "Слова «Ход»"),
        ("мост синего: нет", "'нет' could mean two things", "«в запасе» или «вне игры»"),
    ],
)
def test_a_message_quotes_what_was_typed_in_the_readers_language(line, english, russian):
    for language, says in (("en", english), ("ru", russian)):
        kit.set_language(language)
        with pytest.raises(kit.NotationError, match=re.escape(says)):
            kit.parse(SMALL + line)
