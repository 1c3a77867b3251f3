"""Pieces of a user's own: the given cases, what is refused, and files."""

import pickle
import re
import tomllib
from pathlib import Path

import pytest

import kit
from kit.notation import keys, turn_words, vocabulary
from kit.notation.shown import shown_turn
from kit.telling.steps import steps
from kit.words.typed import is_reserved
from tests.pieces import CAUSEWAY, FERRY, RAFT, RULES

TESTS = Path(__file__).parent.parent
CASES = tomllib.loads((TESTS / "cases" / "pieces.toml").read_text(encoding="utf-8"))["case"]
SAYS = {
    "space 1 is not water": "Space 1 is no gap",
    "Blue has one raft": "Blue's raft is already at space 2",
    "the gap is free": "gap at 2 is free",
}
TABLE = "players: blue, red\npath: flag7/crown7 ~ ring7 olive3 ~ crown5\nblue cards: ring\nblue tiles: crown3 statue7\n"


def check_costs(game, crossings):
    for crossing in crossings:
        arguments = {key: value for key, value in crossing.items() if key != "cost"}
        question = kit.cheapest_crossing if "figure" in arguments else kit.cheapest_evacuation
        assert question(game, **arguments).cost == crossing["cost"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_cases(case):
    position = kit.parse(case["position"]).position.with_rules(RULES)
    for placed in case.get("placed", []):
        position = position.with_piece(*placed.split())
    game = kit.Game(position)
    check_costs(game, case.get("crossings", []))
    for turn, reason in case.get("refused", []):
        with pytest.raises(kit.IllegalMove, match=SAYS[reason]):
            game.play(turn)
    for turn in case.get("play", []):
        game.play(turn)
    check_costs(game, case.get("after", []))
    if "scores" in case:
        assert game.position.scores() == case["scores"]
    assert kit.parse(str(game)).position == game.position


def table(*pieces):
    return kit.Game(kit.parse(TABLE).position.with_rules(kit.Rules(pieces=pieces)))


def test_edges_are_keyed_by_the_piece_that_sets_the_price():
    position = table(RAFT, FERRY, CAUSEWAY).position.with_piece("red", "ferry", 2).with_piece("red", "causeway", 2)

    def edges(graph, near, far):
        return {key: edge["weight"] for key, edge in graph[near][far].items()}

    assert edges(kit.board_graph(position), 1, 3) == {"causeway": 4, "ride:red": 2}
    assert edges(kit.board_graph(position, player="red"), 1, 3) == {"ferry": 1}
    assert edges(kit.crossing_graph(position, spend="raft"), (1, ("raft",)), (3, ())) == {"place:raft": 3}


def test_a_ride_for_nothing_is_the_only_way():
    game = kit.Game(table(kit.Piece("punt", others_pay=0, paid_to="owner")).position.with_piece("red", "punt", 2))
    assert list(kit.board_graph(game)[1][3]) == ["ride:red"]
    game.play("A ring, draw flag")
    assert game.position.scores() == {"blue": 18, "red": 0}
    assert kit.parse(str(game)).position == game.position


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        *(({"name": name}, "already uses") for name in ("ship", "Toll", "ring", "red", "a", "all", "мост", "\u0430ll")),
        *(({"name": name}, "one word of up to 16") for name in ("", "a raft", "raft2", "<b>", "r" * 17, 7, None)),
        ({"each": 3}, "0 to 2"),
        ({"owner_pays": -1}, "0 to 30"),
        ({"owner_pays": None}, "0 to 30"),
        ({"owner_pays": [1, 2]}, "7 to 30 prices"),
        ({"others_pay": 31}, "0 to 30"),
        ({"others_pay": lambda toll: toll - 3}, "others_pay(1) gives '-2'"),
        ({"owner_pays": lambda toll: toll / 2}, "owner_pays(1) gives '0.5'"),
        ({"owner_pays": lambda toll: 1 // (toll - 1)}, "owner_pays(1) raised ZeroDivisionError"),
        ({"paid_to": "me"}, "bank or owner"),
    ],
)
def test_an_impossible_piece_is_refused_with_the_reason(options, reason):
    with pytest.raises(ValueError, match=re.escape(reason)):
        kit.Piece(**{"name": "raft"} | options)


def test_pieces_must_fit_together_and_fit_the_tolls():
    with pytest.raises(ValueError, match="Two pieces are called 'raft'"):
        kit.Rules(pieces=[RAFT, kit.Piece("Raft")])
    with pytest.raises(ValueError, match="at most 3"):
        RULES.replace(pieces=[*RULES.pieces, kit.Piece("boat")])
    with pytest.raises(TypeError, match=r"list of kit\.Piece"):
        kit.Rules(pieces=["raft"])
    dear = kit.Rules(pieces=[kit.Piece("barge", others_pay=lambda toll: 3 * toll)])
    with pytest.raises(ValueError, match="known for tolls up to 10, but these rules have tolls up to 14"):
        dear.replace(tolls="sum")


def test_no_word_of_the_notation_can_name_a_piece():
    used = {*turn_words.KEYWORDS, *turn_words._SAME_AS, *turn_words._FILLERS, *vocabulary.ITEM_WORDS}
    used |= {*vocabulary._NUMBER_WORDS, *keys._ALIASES, *keys.KEYS, *keys.PLAYER_KEYS}
    assert [word for word in used if word.isalpha() and not is_reserved(word)] == []


def test_rules_with_pieces_are_plain_values():
    assert pickle.loads(pickle.dumps(RULES)) == eval(repr(RULES), {"Rules": kit.Rules, "Piece": kit.Piece}) == RULES
    assert kit.Piece("boat", owner_pays=lambda toll: 2) == kit.Piece("Boat", owner_pays=2)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", ["raft", "плот", "筏", "नाव", "floß", "σχεδία", "plотик", "payload", "ringer", "roe"])
def test_a_piece_in_any_script_is_played_told_saved_and_read_back(name, language):
    kit.set_language(language)
    game = table(kit.Piece(name, each=2, owner_pays=lambda toll: toll // 2))
    game.note = "A note so long that the line after it could be taken for its wrapped end"
    game.play(f"{name.upper().replace('SS', 'ß')} 5")
    game.play(f"{name} 2, A ring")
    assert str(game).startswith("atlantis: 3\n")
    again = kit.parse(str(game))
    assert (again.position, str(again)) == (game.position, str(game))
    turn = game.history[-1]
    assert name in steps(turn.before, turn.events)[2].sentence
    typed_back = kit.Game(turn.before)
    typed_back.play(shown_turn(turn.text))
    assert typed_back.position == game.position


def test_version_3_opens():
    game = kit.load(TESTS / "formats" / "version-3.atlantis")
    assert game.position.rules == RULES
    assert game.position.scores() == {"blue": 15, "red": 7}


def test_a_typed_piece_needs_only_its_prices():
    typed = (
        f"Pieces: Raft and ferry\nraft owner pays = 0, 1, 1, 2, 2, 3, 3\nferry paid to: the owner\n{TABLE}Red's raft: 2"
    )
    position = kit.parse(typed).position
    assert position.rules.pieces == (
        kit.Piece("raft", owner_pays=[0, 1, 1, 2, 2, 3, 3]),
        kit.Piece("ferry", paid_to="owner"),
    )
    assert position.player("red").placed == (("raft", 2),)


@pytest.mark.parametrize(
    ("lines", "line", "reason"),
    [
        ("pieces: toll", 5, "already uses"),
        ("raft each: 2", 5, "'raft' is not one of the pieces"),
        ("pieces: raft\nraft owner pays: 1 2", 6, "7 to 30 prices"),
        ("pieces: raft\nraft owner pay: 1", 6, "Did you mean 'raft owner pays'"),
        ("pieces: raft\nred raft: 2, 5", 6, "change 'raft each'"),
        ("pieces: raft\nblack raft: 2", 6, "Black is not playing"),
        ("pieces: raft\nturns:\nrafft 2", 7, "Did you mean 'raft'"),
    ],
)
def test_a_mistyped_piece_is_refused_on_its_line(lines, line, reason):
    with pytest.raises(kit.NotationError, match=re.escape(reason)) as refusal:
        kit.parse(TABLE + lines)
    assert refusal.value.line == line
