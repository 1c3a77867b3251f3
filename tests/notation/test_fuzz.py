"""Whatever the text, only NotationError or IllegalMove comes out, and what is accepted can be shown and played."""

import contextlib
import random
import re
import subprocess
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kit
from benchmarks.limits import nested_variations
from kit.games.files import decode
from kit.telling.board import board_svg

SAMPLE = (Path(__file__).parent.parent / "formats" / "version-1.atlantis").read_text(encoding="utf-8")
SOURCES = [SAMPLE, SAMPLE.partition("turns:")[0], *(str(kit.example(name)) for name in ("both", "end", "moving"))]
ODD = ["?", "~", "/", "+", ":", "#", ",", "\n", "\n ", "0", "-1", "9" * 5000, "٣", "²", "İ", "\ud800", "\x00", "\x85"]
WORDS = sorted({word for source in SOURCES for word in source.split()} | {*ODD, "none", "over", "gone", "to", "pass"})


def mutated(rng):
    pieces = re.split(r"(\W)", rng.choice(SOURCES))
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(pieces))
        pieces[at : at + rng.choice([0, 1, 1, 3, 8])] = rng.choices(WORDS + ODD * 3, k=rng.randint(0, 2))
    return "".join(pieces)


def accepts(text):
    try:
        game = kit.parse(text)
    except (kit.NotationError, kit.IllegalMove) as error:
        assert len(str(error)) < 500
        return False
    assert str(kit.parse(str(game).encode().decode())) == re.sub(r"\A#.*\n", "", str(game))
    ET.fromstring(board_svg(game.position))
    if not game.position.is_over and not game.position.has_unknowns:
        game.play(next(iter(game.position.moves()), "pass"))
    return True


@pytest.mark.parametrize("seed", range(4))
def test_mutated_files(seed):
    rng = random.Random(seed)
    verdicts = [accepts(mutated(rng)) for _ in range(500)]
    assert 20 < sum(verdicts) < 480


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12))
def test_any_turn(words):
    game = kit.example("both")
    before = str(game)
    try:
        game.play(" ".join(words))
    except (kit.NotationError, kit.IllegalMove):
        assert str(game) == before


@given(st.binary(max_size=60))
def test_any_bytes(data):
    with contextlib.suppress(kit.NotationError):
        assert not accepts(decode(data))


def test_the_benchmarks_nested_variations_do_nest():
    node, depth = kit.parse(nested_variations(200)).tree.root, 0
    while node.children:
        _, node = node.children
        depth += 1
    assert depth == 200


@pytest.mark.thorough
def test_the_largest_inputs_stay_under_a_memory_cap():
    pytest.importorskip("resource", reason="Windows has no memory limits to set.")
    script = "from benchmarks.limits import check_under_cap; check_under_cap()"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parent.parent.parent)
