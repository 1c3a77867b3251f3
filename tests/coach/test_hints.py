import re
import xml.etree.ElementTree as ET
from itertools import islice, pairwise, repeat

import pytest

import kit
from benchmarks.coach import greedy_choice, played_out, solved_endgames
from benchmarks.endgames import Solver, every_turn
from kit.coach.contrasts import contrast
from kit.coach.estimates import Outlook, Shift, chance, signed
from kit.coach.reasons import reason
from kit.games.game import as_turn
from kit.rules.turns import play_turn
from kit.telling.turn_words import turn_words
from tests.bots.test_screening import FAULTS
from tests.coach.games import CHOICE, GAMBLE, QUICK, with_other_secrets
from tests.pieces import RAFT


@pytest.fixture(scope="module")
def game():
    return played_out(3, "both", 2, "medium")


@pytest.mark.thorough
def test_a_hint_is_the_same_whatever_is_hidden(game):
    for node in game.history[:-1:6]:
        position = node.before
        other = with_other_secrets(position, position.turn)
        first, second = kit.hint(position, **QUICK), kit.hint(other, **QUICK)
        assert list(first) == list(second)
        assert first._repr_html_() == second._repr_html_()


def test_a_hint_is_seeded(game):
    leads = [kit.hint(game.start, seed=seed, **QUICK)[0].lead for seed in (1, 1, 2)]
    assert leads[0] == leads[1] != leads[2]


@pytest.mark.thorough
def test_every_turn_of_every_hint_can_be_played_and_the_best_comes_first(game):
    kinds = set()
    for node in game.history[::2]:
        hint = kit.hint(node.before, top=8, effort=0.03)
        assert all(first.lead >= second.lead or first.win > second.win for first, second in pairwise(hint))
        for advice in hint:
            kit.Game(node.before).play(advice.turn)
            assert 0 <= advice.win <= 1 and advice.reason.endswith(".")
            kinds.update(re.findall("buy|bridge|ship", advice.turn))
    assert kinds == {"buy", "bridge", "ship"}


def test_more_effort_narrows_the_margins(game):
    rough, fine = (kit.hint(game.start, effort=effort)[0] for effort in (0.05, 0.2))
    assert fine.lead_margin == pytest.approx(rough.lead_margin / 2, rel=0.25)


def test_a_clear_best_turn_is_called_and_explained():
    hint = kit.hint(kit.parse(CHOICE), **QUICK)
    assert hint.verdict.startswith("“Move A to 3 with a ring card” is best, by")
    assert hint[0].reason == "Takes the 7 and leaves White a gap of 1."
    assert not any(advice.close for advice in hint)
    assert "The first takes the 7" in next(advice.reason for advice in hint if advice.turn == "A flag")


def test_turns_within_the_noise_are_too_close_to_call_until_there_are_more_playouts():
    game = kit.parse(GAMBLE.replace("crown7", "crown6").replace("flag4", "none"))
    rough = kit.hint(game, effort=0.01)
    assert rough.verdict == f"Too close to call: “{rough[0].label}” and 1 other turn."
    assert [advice.close for advice in rough] == [False, True]
    assert not kit.hint(game, effort=1)[1].close


def test_where_the_chance_and_the_lead_disagree_it_goes_by_winning_and_says_so():
    hint = kit.hint(kit.parse(GAMBLE), effort=0.5)
    sure, gamble = hint
    assert (sure.turn, sure.lead, sure.win, gamble.turn) == ("C amphora", 1, 1, "C olive")
    assert gamble.lead - gamble.lead_margin > sure.lead and gamble.win < 0.95 and not gamble.close
    assert (
        hint.verdict.startswith("The hint goes by winning: “Move C to the mainland with an amphora card” wins 100%")
        and "better lead" in hint.verdict
    )
    assert gamble.reason.endswith("The first wins more often.")


def test_where_both_turns_win_it_goes_by_the_lead():
    hint = kit.hint(kit.parse(GAMBLE.replace("flag4", "none\n    red debt: 20")), effort=0.5)
    assert hint.verdict.startswith(f"“{hint[0].label}” is best") and hint[0].turn == "C olive"


def test_own_ideas_are_priced_beside_the_coachs(game):
    position = game.history[6].before
    everything = kit.hint(position, top=20, effort=0.3)
    worst = everything[-1]
    best, idea = kit.hint(position, top=1, turns=[worst.turn.upper()], **QUICK)
    assert (best.asked, idea.asked, idea.turn) == ("", worst.turn.upper(), worst.turn)
    assert idea.lead == pytest.approx(worst.lead, abs=idea.lead_margin + worst.lead_margin)
    assert idea.lead < best.lead and idea.lead_margin < 2 * best.lead_margin
    assert "(yours)" in str(idea) and idea.drawback


def test_an_idea_that_is_the_best_turn_is_listed_once_in_the_users_words():
    start = kit.new_game(seed=3)
    best = kit.hint(start, **QUICK)[0].turn
    hint = kit.hint(start, turns=best.replace("A", "C"), **QUICK)
    assert [advice.asked for advice in hint] == [best.replace("A", "C"), "", ""]


def test_an_idea_may_be_a_move_a_placement_a_purchase_or_a_turn_as_it_was_written_down():
    game = kit.example("ships")
    ideas = [game.position.moves()[-1], "ship 9", "buy crown2, B olive", "A ring, draw olive"]
    priced = {advice.asked: advice for advice in kit.hint(game, top=1, turns=iter(ideas), effort=0.05)}
    assert set(priced) >= set(map(str, ideas))
    assert priced["A ring, draw olive"].turn == "A ring" and priced["ship 9"].turn.startswith("ship 9, ")
    assert (
        "Turns the 2" in priced["buy crown2, B olive"].reason and "takes the 2" in priced["buy crown2, B olive"].reason
    )


@pytest.mark.parametrize(
    ("turns", "error", "words"),
    [
        (["A ring", "A flog"], kit.NotationError, "'A flog': .* Did you mean 'flag'"),
        (["A ring, bridge 10"], kit.IllegalMove, "'A ring, bridge 10': Space 10 is no gap"),
        (["buy crown2, draw flag, A flag"], kit.IllegalMove, "before drawing"),
        (repeat("A ring"), ValueError, "up to 20 turns"),
        (None, TypeError, "a list of turns"),
    ],
)
def test_a_bad_idea_is_named(turns, error, words):
    with pytest.raises(error, match=words):
        kit.hint(kit.example("ships"), turns=turns)


@pytest.mark.parametrize(
    "settings",
    [
        {"tolls": "sum", "width_toll": 3, "bridges_each": 2},
        {"expansions": "both", "ships_each": 2, "fares": "half-up", "wing_points": 4, "draws": [2, 2, 2, 2]},
    ],
)
@pytest.mark.thorough
def test_hints_and_reviews_keep_to_a_variant(settings):
    game = kit.new_game(rules=kit.Rules(spaces=14, **settings), seed=2)
    while not game.position.is_over:
        last = kit.hint(game, effort=0.01)[0]
        mover = game.position.turn
        game.play(last.turn)
    scores = game.position.scores()
    assert last.lead == pytest.approx(scores.pop(mover) - max(scores.values()), abs=1 + 3 * last.lead_margin)
    assert kit.review(game, effort=0.01, progress=False).chances.iloc[-1][game.position.winners()[0]] >= 0.5


def test_a_move_that_only_a_wing_pays_for_is_found():
    stranded = """
        expansions: icarus
        players: blue, white
        path: flag7 ~ olive7 ring1 crown1
        blue figures: 1, mainland, mainland
        blue cards: ring
        blue tiles: flag+olive
        blue bridge: gone
        white figures: 5, mainland, mainland
        white cards: statue
    """
    assert kit.hint(kit.parse(stranded), **QUICK)[0].turn == "A ring, fly 2"


@pytest.mark.parametrize(
    ("example", "turn", "words"),
    [
        ("ships", "A ring", "Pays 1, pays White 2, pays Red 1"),
        ("ships", "ship 9, A ring", "The ship at 9 saves you 4"),
        ("tolls", "buy crown2", "Turns the 2 into 1 card, which costs 1 point"),
        ("icarus", "A ring, fly 9", "lies over a toll of 4"),
    ],
)
def test_reasons_state_the_positions_own_facts(example, turn, words):
    assert words in reason(kit.example(example).start.view().position, as_turn(turn))


def test_a_reason_puts_no_price_on_a_gap_beside_a_covered_tile():
    text = "players: blue, white\npath: flag5 ~ olive6/olive1 ring3 crown2\nblue cards: ring\nblue tiles: flag5"
    seen = kit.parse(text).position.view().position
    assert reason(seen, as_turn("A ring")) == "Pays 5 and takes the 6."
    assert reason(seen, as_turn("A ring, bridge 2")).endswith("lies beside a tile that is still covered.")


def test_a_contrast_says_where_a_piece_is_worth_more_and_what_came_of_it():
    seen = kit.example("ships").start.view().position
    outlook = Outlook([Shift("blue", 3.2, "tolls"), Shift("red", -1.4, "fares")], extra_turns=-5)
    words = contrast(seen, as_turn("ship 9, A ring"), as_turn("ship 4, A ring"), outlook)
    assert "The ship is worth more at 9." in words
    assert (
        "5 turns shorter, your score ends 3 higher (mostly tolls) and Red's score ends 1 lower (mostly fares)" in words
    )


def test_figures_never_round_to_certainty_or_to_minus_zero():
    assert [chance(share, 0) for share in (0, 0.001, 0.999, 1)] == ["0%", "under 1%", "over 99%", "100%"]
    assert (signed(-0.01, 0), signed(-2.26, 0.5), chance(0.5, 0.002)) == ("+0.0", "−2.3 ± 0.5", "50% ± 1")


def test_names_stay_text():
    hint = kit.hint(kit.parse(f"{CHOICE}\n    white name: <b>&"), **QUICK)
    assert "<b>&" in hint[0].reason
    assert "<b>&" in "".join(ET.fromstring(re.sub(r"(<img[^>]*)>", r"\1/>", hint._repr_html_())).itertext())


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        (CHOICE, {"top": 0}, "top must be a whole number from 1 to 20"),
        (CHOICE, {"effort": float("nan")}, "effort must be a number"),
        (CHOICE, {"seed": -1}, "The seed must be"),
        (CHOICE.replace("ring flag amphora", "3 ?"), {}, "needs Blue's hand"),
        (CHOICE.replace("atlantis", "mainland", 1), {}, "The game is over"),
        (CHOICE.replace("helmet1", "helmet1 " * 200), {}, "paths of up to 120 spaces"),
    ],
)
def test_what_cannot_be_hinted_is_refused(source, options, words):
    with pytest.raises(ValueError, match=words):
        kit.hint(kit.parse(source), **options)


def test_the_solver_agrees_with_plain_minimax():
    def minimax(position):
        if position.is_over:
            return position.seats[0].score - position.seats[1].score
        return (max if position.turn == "blue" else min)(minimax(after) for _, after in every_turn(position))

    for position, solver, values in islice(solved_endgames(most_turns=60), 3):
        assert max(values) == minimax(solver.start) == Solver(position).value(solver.start)
        assert all(play_turn(solver.start, turn).position == after for turn, after in every_turn(solver.start))


def test_the_hint_finds_proven_best_turns_that_greedy_misses():
    coach = greedy = 0
    for position, solver, values in islice(solved_endgames(most_turns=300), 15):
        coach += solver.after(as_turn(kit.hint(position, **QUICK)[0].turn)) == max(values)
        greedy += solver.after(greedy_choice(position)) == max(values)
    assert coach >= 13 and coach > greedy


@pytest.mark.parametrize(("name", "placed"), [("place-the-ship", ["ship 27"]), ("keep-the-ship", [])])
def test_the_hint_knows_when_to_place_a_piece(name, placed):
    best = kit.hint(kit.load(FAULTS / f"{name}.atlantis"), effort=0.5)[0]
    assert re.findall(r"ship \d+", best.turn) == placed


def test_a_users_piece_is_advised_in_whole_sentences():
    table = """
        players: blue, white
        path: flag6 ~ ring7 olive3 crown1 helmet2
        blue cards: ring
        blue tiles: flag3 flag6
        blue bridge: gone
        white cards: statue
    """
    position = kit.parse(table).position.with_rules(kit.Rules(pieces=[RAFT]))
    hint = kit.hint(position, **QUICK)
    assert hint[0].label == "Place the raft at 2, then move A to 3 with a ring card"
    assert hint[0].reason.endswith("The raft at 2 saves you 9.")


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        ("A ring ring olive", "with 2 ring cards and an olive card"),
        ("buy crown2", "buy cards with the crown 2"),
        ("A ring, ride 9 red, toll 4", "riding over the gap at 9 with Red, paying the bank for the gap at 4"),
        ("A ring, pay flag1, ship 9", "with a ring card, paying with the flag 1, then place the ship at 9"),
        ("A ring, pay crown2 to white", "move A to 17 with a ring card, paying White with the crown 2"),
    ],
)
def test_a_turn_is_put_in_a_players_words(turn, words):
    assert turn_words(kit.example("ships").start, as_turn(turn)).endswith(words)
