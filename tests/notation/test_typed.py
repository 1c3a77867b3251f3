"""Text as people type and paste it reads as the clean text does, or is refused with both of its readings."""

import re
import textwrap
import tomllib
from pathlib import Path

import pytest

import kit

TESTS = Path(__file__).parent.parent
TYPED = tomllib.loads((TESTS / "cases" / "typed.toml").read_text(encoding="utf-8"))
TABLE = TYPED["table"].strip()
GAMES = [
    str(kit.load(TESTS / f"{name}.atlantis"))
    for name in ("cases/games/4p-icarus-ships", "formats/version-1", "formats/version-2")
]


def read(text):
    return str(kit.parse(text.replace("TABLE", TABLE)))


@pytest.mark.parametrize("case", TYPED["case"], ids=lambda case: case["name"])
def test_the_cases(case):
    try:
        assert read(case["typed"]) == read(case["clean"])
    except kit.NotationError as error:
        assert "or_refused" in case and error.line and "could be" in error.reason


def each_line(change):
    return lambda text: "\n".join(change(number, line) for number, line in enumerate(text.splitlines(), 1))


def notation_only(change):
    return each_line(lambda _, line: line if re.match(r"title|note|\w+ name", line) else change(line))


FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
CYRILLIC = str.maketrans("ABCco~", "\u0410\u0412\u0421\u0441\u043eЁ")
CHANNELS = {
    "a fence amid talk": lambda text: f"Have a look\n```text\n{text}```\nWhat do you think?",
    "a tight fence": lambda text: f"```{text.strip()}```",
    "a fence of tildes": lambda text: f"~~~\n{text}~~~\n",
    "a reply": lambda text: "Thanks!\n\nOn Fri, 25 Dec at 19:30, Ann wrote:\n" + textwrap.indent(text, "> "),
    "quoted twice": each_line(lambda _, line: f"> > {line}"),
    "forwarded": lambda text: f"--- Forwarded ---\nFrom: Ann\nSubject: our game\n\n{text}\n-- \nAnn\n555 0100",
    "wrapped": notation_only(lambda line: textwrap.fill(line, 66)),
    "indentation lost": each_line(lambda _, line: line.strip()),
    "a message a line": each_line(lambda _, line: f"[25.12.2026, 19:30:05] Ann: {line}"),
    "a chat's export": lambda text: f"25/12/2026, 19:30 - Ann Lee: {text}",
    "a sender above": lambda text: f"Ann, [25.12.2026 19:30]\n{text}",
    "a sender before": lambda text: f"Ann: {text}",
    "numbered": each_line(lambda number, line: f"{number:3}. {line}"),
    "bulleted": each_line(lambda _, line: f"•\t{line}"),
    "dashed": each_line(lambda _, line: f"- {line}"),
    "bold keys": each_line(lambda _, line: re.sub(r"^([a-z ]+:)", r"**\1**", line)),
    "two columns": notation_only(lambda line: line.replace(": ", "\t")),
    "soft breaks": lambda text: text.replace("\n", "\x0b"),
    "full stops": notation_only(lambda line: line.capitalize() + "." * ("," in line)),
    "no commas": notation_only(lambda line: line.replace(",", "")),
    "full width": notation_only(lambda line: line.translate(FULL_WIDTH)),
    "Japanese marks": notation_only(lambda line: line.replace(", ", "、").replace("~", "〜")),
    "Cyrillic lookalikes": notation_only(lambda line: line.translate(CYRILLIC)),
    "a notebook's output": repr,
    "a Python string": lambda text: textwrap.indent(text, "    ").lstrip(),
}


@pytest.mark.parametrize("channel", CHANNELS)
@pytest.mark.parametrize("game", GAMES, ids=["a whole game", "version 1", "version 2"])
def test_a_saved_game_survives_being_sent(channel, game):
    assert read(CHANNELS[channel](game)) == game


SMALL = "players: blue, red\npath: flag3 ~ ~ olive4 ring5\n"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("turn:\nseed:\ndeck: # later\nwhite cards:\nblue figures:", ""),
        ("blue:\n  cards: ring\n  name: Ann\nred:\ntiles: flag1", "blue cards: ring\nblue name: Ann\nred tiles: flag1"),
        ("Blue\u2019s hand = two rings & an olive (green) card", "blue cards: ring ring olive"),
        ("blue cards: 2x ring, flag × 2, x2 olive, crown*2", "blue cards: 2 ring 2 flag 2 olive 2 crown"),
        ("blue cards:\n- green\n- olive", "blue cards: olive olive"),
        ("red cards: 4\nblue cards: 2 unknown cards", "red cards: 4 ?\nblue cards: ??"),
        ("blue tiles: green olive 4, ring-2 x2 and the flag 1", "blue tiles: olive4 ring2 ring2 flag1"),
        ("blue figures: C: 4, A on space 1", "blue figures: 1 atlantis 4"),
        ("blue bridge: at 2 \u2013 3", "blue bridge: 2"),
        ("House-rules: Wing gaps cost\nexpansion: ships+icarus", "house rules: wing-gaps-cost\nexpansions: both"),
        ("  crown1 → ~ -> flag1 | flag2", "  crown1 ~ flag1 flag2"),
        ("blue name: Ann\n  hand: ring", "blue name: Ann\nblue cards: ring"),
        ("  ~ x2 crown1", "  ~ ~ crown1"),
        ("title: Friday,\n  the long game", "title: Friday, the long game"),
    ],
)
def test_plain_words_in_a_position(typed, clean):
    assert read(SMALL + typed) == read(SMALL + clean)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Turn 1: A flag\nTurn 2 - red: A olive", "A flag\nA olive"),
        ("The start\n1\tAnn Lee: A flag (note)\nor A ring\n2 Red A olive", "A flag\n(\nA ring\n)\nA olive"),
        ("①A flag\n2、A olive", "A flag\nA olive"),
        ("A flag\n(A ring\n  A olive)", "A flag\n(\nA ring\nA olive\n)"),
        ("a) A flag\nb) A olive", "A flag\nA olive"),
        ("A flag\n  A olive", "A flag\nA olive"),
        (
            "A flag\nnote: why\n  (\n    A ring\n    note: so\n      A good one\n  )",
            "A flag\nnote: why\n(\nA ring\nnote: so A good one\n)",
        ),
        ("A flag,\n  bridge 2", "A flag, bridge 2"),
        ("A flag,\nred: bridge 2", "A flag\nbridge 2"),
        ("A flag\n  - draw ring", "A flag, draw ring"),
    ],
)
def test_turns_as_people_list_them(typed, clean):
    start = "TABLE\nblue name: Ann Lee\nturns:\n"
    assert read(start + typed) == read(start + clean)


@pytest.mark.parametrize(
    "typed",
    [
        "Blue: build bridge at 2\u20133, then move A ring and draw an olive card.",
        "1. ann (blue): bridge2; A: ring; draws olive",
        "> - “bridge 2-3 A → ring draw olive”",
        "`bridge 2 - 3, A ring, draw olive`",
        "```\nbridge 2,\nA ring,\ndraw olive\n```",
        "<Turn 1, blue: bridge 2, A ring, draw olive>",
        "икшвпу 2, Ф кштп, вкфц щдшму",
        "\uff42ridge\u3000\uff12\uff5e\uff13、\uff21 ring、draw olive。",
    ],
)
def test_a_single_turn(typed):
    game = kit.parse(TABLE + "\nblue name: Ann")
    game.play(typed)
    assert game.history[-1].text == "bridge 2, A ring, draw olive"


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("blue cards: olive green", "'olive' for one, or 'olive, olive' for two"),
        ("blue cards: ring?", "'ring' if you know the card"),
        ("  - crown1 - flag2", "'~' for water, or leave it out"),
        ("  crown1・flag2", "'/' for a stack, or a comma"),
        ("  6. crown1\n  8. flag2", "numbered 8, but is space 7"),
        ("blue bridge: 2-4", "space 4 holds olive4"),
        ("title: Friday\n  crads: ring", "as in 'blue cards'"),
        ("title: Friday\n  blue cards ring", "Put a colon after 'blue cards'"),
        ("blue name: Ann\n  figures 1 4 5", "or a line of its own"),
        ("title: Friday\n  crown3 ~ flag2", "or a line of its own"),
        ("turns:\nnote: Friday\n  (1 Blue A flag)", "or a line of its own"),
        ("turns:\nnote: Friday\n  Ann - A flag", "or a line of its own"),
        ("turns:\nnote: Friday\n  here", "or a line of its own"),
        ("A flag", "'turns:' above"),
        ("turns:\nnote: Friday\n  A falg", "or a line of its own"),
        ("turns:\nnote: Friday\n  1. Blue: pass", "or a line of its own"),
        ("turns:\nA flag\n  bridge 2", "or begin the next player's"),
        ("turns:\nA ring, pay green olive4", "'olive4' for one, or 'olive, olive4' for two"),
        ("turns:\nA ring, pay flag1 x2", "Name each tile"),
        ("turns:\nRed: pass", "It is Blue's turn, and this one is marked as Red's"),
        ("turns:\nidea: pass", "not part of a turn"),
        ("turns:\nbridge 2-5", "not one gap"),
        ("turns:\nГ flag", "A, B or C"),
    ],
)
def test_what_could_be_misread_is_refused_on_its_line(typed, says):
    with pytest.raises((kit.NotationError, kit.IllegalMove), match=re.escape(says)) as raised:
        kit.parse(SMALL + typed)
    assert raised.value.line == 3 + typed.count("\n")


@pytest.mark.parametrize("first", ["expansions ships", "expansons: ships", "variant: ships"])
def test_a_faulty_key_at_the_top_is_not_taken_for_the_title(first):
    with pytest.raises(kit.NotationError, match=r"^Line 1: .*start the line with 'title:'"):
        kit.parse(f"{first}\n{SMALL}")


@pytest.mark.parametrize("added", ["expansons: ships", "turn red"])
def test_a_faulty_key_beside_a_fence_is_not_taken_for_talk(added):
    with pytest.raises(kit.NotationError, match=r"^Line 5: "):
        kit.parse(f"```\n{SMALL}```\n{added}")


def test_a_turn_added_under_a_quotation_is_kept():
    assert read(textwrap.indent(TABLE + "\nturns:", "> ") + "\nMy go:\nA flag\nCheers") == read("TABLE\nturns:\nA flag")


@pytest.mark.parametrize(
    "text",
    ["> 1. “A flag” ```", "a\u2028b\x85# c", "**players: red**", "Ann, [25.12.2026 19:30]", "\uff21：\u0410"],
)
def test_titles_names_and_notes_stay_as_they_were_saved(text):
    game = kit.parse(f"atlantis: 1\ntitle: {text}\n{SMALL}blue name: {text}\nturns:\nnote: {text}\npass")
    assert game.start.title == game.start.player().name == game.tree.root.note == text
    assert read(str(game)) == str(game)


@pytest.mark.parametrize(
    ("lines", "readings"),
    [
        ("path: flag3 ~ olive4\nblue bridge: none", "'in hand' or 'gone'"),
        ("path: flag3 ~ olive4\nred cards: Unknown", "'4 ?', or '1 ?'"),
        ("path: flag3 ~ olive4\ndiscards: unknown cards", "'4 ?', or '1 ?'"),
        *(
            (f"path: flag3{blank}olive4", "Write '~' for water, or leave it out")
            for blank in (" _ ", " __ ", ", , ", ",,", ";;", " | | ", "\t\t", " [] ", ", '', ", ", none, ")
        ),
    ],
)
def test_what_could_mean_two_things_is_refused_with_both(lines, readings):
    with pytest.raises(kit.NotationError, match=re.escape(readings)) as refusal:
        kit.parse(f"players: blue, red\n{lines}")
    assert refusal.value.line == 2 + lines.count("\n")


@pytest.mark.parametrize(
    "path", ["_flag3 ~ olive4_", "flag3,~,olive4,,,", "flag3,\t~,\tolive4", "[flag3, '~', olive4]"]
)
def test_marks_that_stand_for_no_space_are_passed_over(path):
    assert "path: flag3 ~ olive4\n" in read(f"players: blue, red\npath: {path}")
