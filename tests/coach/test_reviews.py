import pytest

import kit
from benchmarks.coach import played_out
from kit.coach.decisions import decisions
from kit.coach.estimates import Estimate
from kit.coach.judging import _grade, judge
from kit.coach.reviews import review_line
from tests.coach.games import CHOICE, GAMBLE, QUICK, blundered_game, with_other_secrets

TOLL = """
    players: blue, white
    path: flag2 ~ olive2 ring3 crown2 statue1 helmet3
    blue cards: ring
    blue tiles: flag2 crown7
    white cards: flag
"""


@pytest.fixture(scope="module")
def review():
    return kit.review(blundered_game(), progress=False, **QUICK)


def test_a_blunder_is_found_explained_and_shown_as_a_fall(review):
    (mistake,) = [each for each in review.mistakes if each.player == "blue"]
    assert (mistake.number, mistake.played, mistake.better, mistake.grade) == (1, "A flag", "A ring", "blunder")
    assert "takes the 7" in mistake.reason
    assert review.chances["blue"][0] > 0.9 > 0.1 > review.chances["blue"][1]
    assert review.chances.sum(axis=1).tolist() == pytest.approx([1] * 4)
    assert review.turns["turn"].tolist() == [1, 2, 3]
    assert review.players.loc["blue", "mistakes"] == 1
    assert (
        "Better: move A to 3 with a ring card" in review._repr_html_()
        and "Better: move A to 3 with a ring card" in repr(review)
    )


def test_a_mistake_can_be_retried(review):
    mistake = review.mistakes[0]
    assert mistake.retry("a RING").solved
    assert mistake.retry("A flag") == (False, "That is the turn that was played. Look for a better one.")
    solved, verdict = mistake.retry("A amphora")
    assert not solved and "behind the coach's turn" in verdict
    with pytest.raises(kit.IllegalMove):
        mistake.retry("A statue")


@pytest.mark.parametrize(
    ("turn", "better", "grade"), [("C amphora", "C amphora", ""), ("C olive", "C amphora", "mistake")]
)
def test_a_review_goes_by_winning_too(turn, better, grade):
    game = kit.parse(GAMBLE.replace("cards: amphora", "cards: amphora amphora").replace("flag4", "flag3"))
    game.play(turn)
    (verdict,) = kit.review(game, progress=False).verdicts
    assert (verdict.better, verdict.grade, verdict.loss) == (better, grade, 0)
    if grade:
        assert "where the better turn wins 100%" in verdict.heading and "loses" not in verdict.heading


def test_a_loss_within_the_noise_is_no_mistake():
    losses = [Estimate(1.9, 0), Estimate(6, 2.1), Estimate(2.5, 0.5), Estimate(6, 1)]
    assert [_grade(loss) for loss in losses] == ["", "", "mistake", "blunder"]


def test_the_coachs_own_turns_are_not_called_mistakes():
    game = kit.new_game(rules=kit.Rules(spaces=16), seed=3)
    while not game.position.is_over:
        game.play(kit.hint(game, seed=5, **QUICK)[0].turn)
    turns = kit.review(game, progress=False, **QUICK).turns
    assert len(turns) > 6 and (turns["grade"] != "").sum() <= 1


def test_waste_is_counted_and_the_avoidable_part_is_a_mistake():
    game = kit.parse(TOLL)
    game.play("A ring, pay crown7")
    review = kit.review(game, progress=False, **QUICK)
    assert review.players.loc["blue", ["paid", "waste", "avoidable"]].tolist() == [7, 5, 5]
    assert review.mistakes[0].played == "A ring, pay crown7"
    assert "wastes 5 less" in review.mistakes[0].reason


def test_a_turn_is_judged_on_what_its_player_could_know():
    for decision in list(decisions(played_out(3, "both", 1, "easy").history))[:-3:7]:
        other = decision._replace(position=with_other_secrets(decision.position, decision.position.turn))
        assert repr(judge(decision, **QUICK)) == repr(judge(other, **QUICK))


def test_a_purchase_is_judged_apart_from_the_cards_that_it_drew_however_the_lines_are_broken():
    whole, broken = kit.parse(TOLL), kit.parse(TOLL)
    whole.play("buy crown7, draw flag olive olive, bridge 2, A olive")
    for line in ("buy crown7, draw flag olive olive", "bridge 2", "A olive"):
        broken.play(line)
    for game in (whole, broken):
        purchase, move = decisions(game.history)
        assert [judge(each, **QUICK).played for each in (purchase, move)] == ["buy crown7", "bridge 2, A olive"]
        assert purchase.position.player().cards == ("ring",)
        assert move.position.player().cards == ("flag", "olive", "olive", "ring")


def test_hidden_hands_leave_no_trace_in_a_review():
    def reviewed(white_cards):
        game = kit.parse(CHOICE.replace("white cards: ring amphora", f"white cards: {white_cards}"))
        game.play("A flag, draw olive olive olive")
        game.play("A crown, draw flag flag flag")
        return review_line(game.tree.line(), hidden={"white"}, report=lambda _: None, **QUICK)._repr_html_()

    assert reviewed("crown ring") == reviewed("crown helmet")


def test_progress_rises_to_the_end():
    shares = []
    review_line(blundered_game().tree.line(), report=shares.append, **QUICK)
    assert shares == sorted(shares) and shares[0] < 0.5 and shares[-1] == 1


def test_a_game_whose_unknown_cards_were_dealt_is_reviewed_as_played():
    game = kit.parse(CHOICE.replace("white cards: ring amphora", "white cards: 2 ?"))
    game.play("A flag")
    assert kit.review(game, progress=False, **QUICK).turns["better"].tolist() == ["A ring"]


def test_what_cannot_be_reviewed_is_refused():
    with pytest.raises(ValueError, match="No turn has been played"):
        kit.review(kit.new_game(), progress=False)
    with pytest.raises(TypeError, match=r"use kit\.hint"):
        kit.review(kit.new_game().position)


def test_a_purchase_or_placement_is_no_turn_of_its_own():
    game = kit.parse(
        "players: blue, white\npath: flag1 statue7 ring2 olive1 ~ crown1 helmet1\nblue cards: ring flag amphora\n"
        "white cards: ring amphora\nblue tiles: olive2\nturns:\nbuy olive2, draw flag\nA flag"
    )
    review = kit.review(game, progress=False, **QUICK)
    move = review.verdicts[-1]
    assert (move.number, move.turn_number) == (2, 1) and move.heading.startswith("Turn 1, after buying")
    chart = review.chart(280, 100, now=2, action="go")
    assert 'data-act="go 2"><title>Turn 1:' in chart and "Turn 2" not in chart


def test_neither_a_review_nor_a_hint_shows_a_hand_that_the_game_hides():
    game = kit.new_game(2, seed=1)
    game.tree.bots = {"white": "medium"}
    for _ in range(3):
        game.play(game.position.moves()[0])
    options = {"effort": 0.01, "progress": False}
    assert set(kit.review(game, **options).turns.player) == {"blue"}
    assert set(kit.review(game, hide_hands=False, **options).turns.player) == {"blue", "white"}
    with pytest.raises(ValueError, match="White's hand"):
        kit.hint(game)
    game.tree.hide_hands = True
    with pytest.raises(ValueError, match="pass hide_hands=False"):
        kit.review(game, **options)
