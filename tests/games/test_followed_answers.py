"""A followed game is a record like any other: it is told, analysed, coached and exported."""

import pytest

import kit
from kit.bots import engine
from kit.bots.arrays import as_numpy
from kit.bots.encoding import CARD_ORDER, tables_to_sample
from kit.bots.greedy import GREEDY
from kit.cli import main
from kit.telling.steps import steps
from tests.games.test_following import followed_game, real_game, table

SEED = 35


def copy():
    game, seat = followed_game(SEED)
    return kit.parse(str(game)), seat


def test_it_is_told_and_its_costs_are_the_real_ones():
    game, _ = copy()
    told = " ".join(step.sentence for turn in game.history for step in steps(turn.before, turn.events))
    assert "unknown card" in told and "uncovering the" in told
    assert "?" not in told and "unknown tile" not in told and "at random" not in told
    numbers = [kit.cost_history(each).select_dtypes("number").to_dict() for each in (game, real_game(SEED))]
    assert numbers[0] == numbers[1]


@pytest.mark.parametrize("turn", range(12, 16))
def test_every_analysis_answers_for_any_player(turn):
    game, seat = copy()
    game.go_to(turn)
    real = real_game(SEED).history[turn - 1].position
    assert kit.cheapest_evacuation(game).cost == kit.cheapest_evacuation(real).cost
    assert len(kit.move_table(game)) == (len(real.moves()) if real.turn == seat else len(game.position.moves()))
    answers = [kit.placements(game), kit.compare_expansions(game), kit.alternatives(game, "B"), kit.reach(game, "B")]
    assert all("<" in answer._repr_html_() for answer in answers)


def test_it_is_exported_and_shown(tmp_path, capsys):
    game, _ = copy()
    game.save(tmp_path / "real.atlantis")
    main(["show", str(tmp_path / "real.atlantis"), "--turn", "20"])
    assert kit.parse(capsys.readouterr().out).position == game.history[19].position
    kit.export(game, tmp_path / "real.html")
    page = (tmp_path / "real.html").read_text(encoding="utf-8")
    assert "reveal " in page and "dealt at random" not in page


def test_the_review_judges_the_known_hand_and_says_so_of_the_rest():
    game, seat = followed_game(3)
    game = kit.parse("\n".join(str(game).splitlines()[: -len(game.history) + 8]))
    review = kit.review(game, effort=0.02, progress=False)
    assert {verdict.player for verdict in review.verdicts} == {seat}
    assert not any("reveal" in verdict.played for verdict in review.verdicts)
    assert "Blue's hand was not known in" in review.summary and "?</td>" in review._repr_html_()
    assert review.players["mistakes"].isna().to_dict() == {"blue": True, "white": False}
    game.go_to(review.verdicts[-1].number - 1)
    assert kit.hint(game, effort=0.02)[0].turn


def test_the_playouts_never_guess_a_card_that_has_left_the_game():
    tables = as_numpy(tables_to_sample(table("spent cards: 15 flag, 10 olive, 20 ?").position))
    olives = set()
    for seed in range(20):
        engine.play(tables, [seed], [GREEDY.record] * 2, limit=0)
        guessed = tables[1]["deck"]["known"] + tables[1]["seats"][0]["hand"]["known"]
        assert (guessed.sum(), guessed[CARD_ORDER.index("flag")]) == (58, 0)
        olives.add(guessed[CARD_ORDER.index("olive")])
    assert max(olives) == 5 and len(olives) > 1
