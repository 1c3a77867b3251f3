"""Positions and whole games with known right answers."""

import re
import tomllib
from pathlib import Path

import pytest

import kit
from kit.notation.entries import Entries
from kit.notation.pasting import content_lines
from kit.notation.vocabulary import read_cards, tile_words

FOLDER = Path(__file__).parent.parent / "cases"
CASES = tomllib.loads((FOLDER / "rules.toml").read_text(encoding="utf-8"))["case"]
GAMES = sorted((FOLDER / "games").glob("*.atlantis"))

# What the kit's own sentence must say, for each reason that the cases give.
SAYS = {
    "that makes 6, and Blue holds 4": "1 + 4 + 1 = 6, but after playing the ring Blue holds only 4",
    "White's ship is not in that gap": "White's ship is not in the gap at 4",
    "Blue has no wing": "Blue has no wing",
    "space 10 is no gap": "Space 10 is no gap",
    "the card is not in hand": "Blue has no statue card",
    "it ends on an occupied tile": "space 2, where a figure stands",
    "it goes on from a free tile": "space 1, which is free",
    "the figure is already on the mainland": "already on the mainland",
    "the toll is 4, and only 3 points are left after playing the cards": "costs 4, but after playing the olive "
    "and ring Blue holds only 3",
    "there is a legal move": "may not pass with a legal move",
    "a 1 brings no card": "would bring no card",
    "Ships is not in play": "without the Ships expansion",
    "it is 1 short": "1 short",
    "it would be complete without a 3": "complete without the crown3",
    "one purchase a turn": "one purchase a turn",
    "buying comes first": "before anything else",
    "space 1 is no gap": "Space 1 is no gap",
    "the game has ended": "ends the game",
    "the bank and Red must be paid separately": "1 to the bank and 2 to Red. Each is paid separately",
    "Blue has one wing": "only 1 wing",
    "a wing has no value": "A wing has no value",
    "that gap is free": "gap at 2 is free",
}


def each(key):
    return [
        pytest.param(case["position"], entry, id=f"{case['name'][:40]}: {entry}")
        for case in CASES
        for entry in case.get(key, [])
    ]


@pytest.mark.parametrize(("position", "crossing"), each("crossings"))
def test_crossing_costs(position, crossing):
    arguments = {key: value for key, value in crossing.items() if key != "cost"}
    question = kit.cheapest_crossing if "figure" in arguments else kit.cheapest_evacuation
    assert question(kit.parse(position), **arguments).cost == crossing["cost"]


@pytest.mark.parametrize(("position", "refusal"), each("refused"))
def test_illegal_turns_are_refused_with_the_reason(position, refusal):
    turn, reason = refusal
    game = kit.parse(position)
    before = str(game)
    with pytest.raises(kit.IllegalMove, match=re.escape(SAYS[reason])):
        game.play(turn)
    assert str(game) == before


def value(key, text):
    """A line's value, comparable whatever the order of its cards or tiles."""
    if key.endswith(("cards", "deck", "discards")):
        return sorted(read_cards(text))
    return sorted(tile_words(text)) if key.endswith("tiles") else text


@pytest.mark.parametrize("case", [case for case in CASES if "play" in case], ids=lambda case: case["name"])
def test_play(case):
    game = kit.parse(case["position"])
    for turn in case["play"]:
        game.play(turn)
    position = game.position
    written = Entries(content_lines(str(position)))
    expected = content_lines(case.get("then", ""))
    assert expected or "scores" in case
    for line in expected:
        key = line.key
        default = " ".join(position.deck) if key == "deck" else "none"
        wanted = value(key, line.text.partition(":")[2].strip())
        assert value(key, written.read(key, str, default)) == wanted, key
    if "scores" in case:
        assert position.scores() == case["scores"]


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_whole_games_end_on_their_scores(path):
    first_line = path.read_text(encoding="utf-8").splitlines()[0]
    game = kit.load(path)
    assert game.position.is_over
    assert game.position.scores() == {name: int(score) for name, score in re.findall(r"(\w+) (-?\d+)", first_line)}
    assert kit.parse(str(game)).position == game.position
