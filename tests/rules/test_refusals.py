"""What the engine refuses, and what a refusal carries."""

import pickle

import pytest

import kit


@pytest.mark.parametrize(
    ("turn", "space"),
    [
        ("bridge 10", 10),
        ("A olive", 3),
        ("A ring olive", 17),
        ("B ring, toll 9", 9),
        ("A ring, toll 13, toll 12", 12),
        ("A ring, toll 15", 15),
        ("A ring, ride 4", 4),
        ("bridge 4, bridge 9", 4),
        ("A statue", None),
    ],
)
def test_a_refusal_names_its_space_as_data(turn, space):
    with pytest.raises(kit.IllegalMove) as refusal:
        kit.example("ships").play(turn)
    assert refusal.value.space == space


def test_a_refusal_survives_pickling():
    error = kit.IllegalMove("No.", "A rule", space=4, line=2)
    assert vars(pickle.loads(pickle.dumps(error))) == {"reason": "No.", "rule": "A rule", "space": 4, "line": 2}


def test_a_misspelt_field_is_refused():
    position = kit.example("ships").position
    with pytest.raises(TypeError, match=r"'trun' is not a field of a position. Did you mean 'turn'"):
        position.replace(trun="red")
    with pytest.raises(TypeError, match="Did you mean 'cards'"):
        position.player().replace(debt=1, card=())
    with pytest.raises(TypeError, match="Did you mean 'deck'"):
        position.with_player(position.player(), dek=())


@pytest.mark.parametrize(
    ("holdings", "over"),
    [
        ("deck: none", True),
        ("deck: none\nred cards: flag", False),
        ("deck: flag", False),
        ("deck: none\nred cards: ring", True),
        ("deck: none\nred cards: ring\nred tiles: flag5", False),
    ],
)
def test_with_no_cards_to_draw_a_pass_ends_the_game_only_if_nobody_can_move(holdings, over):
    game = kit.parse(f"players: blue, red\npath: flag5 ~ ring5\n{holdings}")
    game.play("pass")
    assert game.position.is_over == over
