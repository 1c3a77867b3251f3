"""A user's pieces in a study's rows, their replay, the summaries and the command."""

import pytest

import kit
from kit.bots.settings_text import written_rules
from kit.cli import main
from tests.pieces import CAUSEWAY, FERRY, RAFT

VARIANTS = {
    "none": kit.Rules(spaces=25),
    "raft": kit.Rules(spaces=25, pieces=[RAFT]),
    "all": kit.Rules(spaces=25, expansions="both", pieces=[CAUSEWAY, FERRY, RAFT]),
}


def test_a_piece_has_its_columns_in_every_variant_and_its_rows_replay():
    games, turns = (
        kit.simulate(["greedy", "expert"], 6, variants=VARIANTS, per=per, workers=1) for per in ("game", "turn")
    )
    saved = kit.summarise(games, "raft_saved", by="variant").table["mean"]
    assert saved[0] == 0 and saved[1:].min() > 0 and games.query("variant == 'none'").raft_turn.isna().all()
    assert turns.groupby(["game", "seat"]).raft_saved.sum().tolist() == games.raft_saved.tolist()
    for variant in ("raft", "all"):
        row = games[games.variant == variant].dropna(subset="raft_turn").iloc[0]
        placing = turns.query("game == @row.game and turn == @row.raft_turn").iloc[0]
        game = kit.replay(placing)
        assert placing.rafts_left == 0 and "raft" in game.history[-2].position.player().pieces_in_hand
        assert game.position.player(row.player).berths("raft") != ("in hand",)
        with pytest.raises(ValueError, match="does not match"):
            kit.replay(row.to_dict() | {"raft_saved": row.raft_saved + 1})


def test_the_longest_rules_are_read_back():
    pieces = [
        kit.Piece(letter * 16, each=2, owner_pays=[30, 29] * 15, others_pay=[29, 30] * 15, paid_to="owner")
        for letter in "жqz"
    ]
    options = {"tolls": lambda a, b: 30 - a - b, "fares": [30, 29] * 15, "layout": [1] * 84, "hands": [25] * 4}
    rules = kit.Rules(expansions="both", pieces=pieces, wing_pairs=["amphora+statue"] * 7, **options)
    assert written_rules(repr(rules)) == rules


def test_the_command_takes_pieces(capsys):
    words = ["simulate", "greedy", "greedy", "--games", "3", "--rules"]
    assert main([*words, "pieces=[kit.Piece('Ferry', owner_pays=1, others_pay=2, paid_to='owner')]"]) == 0
    expected = kit.simulate(["greedy"] * 2, 3, rules=kit.Rules(pieces=[FERRY]))
    assert capsys.readouterr().out == expected.to_csv(index=False, lineterminator="\n")
    for pieces, says in {
        "Piece('raft', owner_pays=lambda toll: 1)": "List its values",
        "Piece('raft', owner_pay=1)": "Did you mean 'owner_pays'",
        "Piece('raft', owner_pays=31)": "from 0 to 30",
        "Piece('flight')": "something else",
        "'raft'": "takes a list of kit.Piece",
        "Piece(print())": "cannot be read",
    }.items():
        assert main([*words, f"pieces=[{pieces}]"]) == 2
        assert says in capsys.readouterr().err
