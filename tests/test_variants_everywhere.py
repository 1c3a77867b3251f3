"""Under the variants, what the kit says and draws is true, and says that the rules are not the published ones."""

import base64
import json
import random
import re

import pytest

import kit
from kit.analysis.disputes import DescribedGap, crossing, gap_verdict
from kit.analysis.drafts import drafts
from kit.coach.options import refinements
from kit.exports.reports import plan_data, position_data
from kit.lessons.questions.kinds import make_question
from kit.notation.turn_text import read_turn, write_actions
from kit.rules import events as ev
from kit.rules.turns import Outcome
from kit.studies.tallies import tally
from kit.telling.board import board_svg
from kit.telling.steps import steps
from kit.telling.variants import toll_workings
from tests.random_play import random_game, random_table, under_random_rules

NOTE = "Not the published rules"
TWO_EACH = """
expansions: ships
bridges each: 2
ships each: 2
players: blue, red
path: flag3 ~ olive4 ~ ring5 ~ crown6 helmet1
blue cards: crown
"""


def ships(**variants):
    return kit.example("ships").position.with_rules(kit.Rules(expansions="ships", **variants))


def pictures_in(shown):
    return [base64.b64decode(data).decode() for data in re.findall(r"svg\+xml;base64,([\w+/=]+)", shown._repr_html_())]


@pytest.mark.parametrize(
    "show",
    [
        lambda position: position,
        lambda position: kit.cheapest_crossing(position, "A"),
        lambda position: kit.alternatives(position, "A"),
        lambda position: kit.reach(position, "A"),
        kit.placements,
        kit.move_table,
        kit.compare_expansions,
    ],
)
def test_a_picture_says_when_the_rules_are_not_the_published_ones(show):
    assert f"{NOTE}: the toll is the higher shore." in pictures_in(show(ships(tolls=max)))[0]
    assert NOTE not in pictures_in(show(ships()))[0]


def test_so_do_the_graphs_the_charts_and_the_exports(tmp_path):
    position = ships(tolls=max)
    plan = kit.cheapest_crossing(position, "A")
    assert NOTE in str(plan)
    for chart in (kit.draw_graph(position), kit.cost_history(kit.Game(position)).pictures()):
        assert [text.get_text()[: len(NOTE)] for text in chart.texts] == [NOTE]
    for shown, name in ((position, "board.svg"), (kit.Game(position), "game.html"), (plan, "plan.svg")):
        kit.export(shown, tmp_path / name)
        assert NOTE in (tmp_path / name).read_text(encoding="utf-8")


def test_every_piece_on_the_path_is_drawn():
    game = kit.parse(f"{TWO_EACH}red ship: 2, 4\nblue bridge: 6, 6")
    drawn = board_svg(game.position)
    assert drawn.count(kit.telling.artwork.piece("ship", "red")) == 2
    assert drawn.count(kit.telling.artwork.piece("bridge", "blue")) == 2


@pytest.mark.parametrize(
    ("path", "variants", "workings"),
    [
        ("flag2 ~ ring5", {"tolls": max}, "The higher of 2 and 5 is 5."),
        ("flag2 ~ ring5", {"tolls": lambda near, far: far}, "From a 2 to a 5, the table of tolls gives 5."),
        (
            "flag+ring ~ ~ ring5",
            {"width_toll": 3},
            "A wing counts as 0. The lower of 0 and 5 is 0. A width of 2 adds 3.",
        ),
        (
            "flag+ring ~ ~ ~ ~ ring5",
            {"tolls": "sum", "width_toll": 7, "house_rules": "wing-gaps-cost"},
            "By the house rule, a wing counts as the other shore. The sum of 5 and 5 is 10. A width of 4 adds 21. "
            "No toll is above 30.",
        ),
    ],
)
def test_a_tolls_workings(path, variants, workings):
    (gap,) = kit.parse(f"expansions: icarus\nplayers: blue, red\npath: {path}").position.path.gaps
    assert toll_workings(kit.Rules(**variants), gap) == workings


@pytest.mark.parametrize("seed", range(100, 106))
def test_the_sum_in_a_crossings_sentence_comes_to_its_toll(seed):
    for turn in random_game(seed).history:
        for step in steps(turn.before, turn.events):
            event, rules = step.events[-1], step.position.rules
            if isinstance(event, ev.Crossed) and event.way.key == "toll" and not rules.has_published_tolls:
                terms = re.findall(r"(?:and \d is|gives|adds) (\d+)", step.sentence)
                assert min(30, sum(map(int, terms))) == event.toll
                assert ("lower of" in step.sentence) == (rules.tolls == "lower")
                assert step.rule == "A variant, not published"


def test_a_dispute_is_settled_by_the_rules_in_force():
    rules = kit.Rules(expansions="ships", tolls=max, width_toll=2, fares="half-up")
    event = crossing(DescribedGap((2, 5), ships=frozenset({"red"}), width=2), "blue", rules)
    assert gap_verdict(event, rules) == (
        "4 to Red. The higher of 2 and 5 is 5. A width of 2 adds 2. A fare is half the toll of 7, rounded up.",
        ["A variant, not published"],
    )


def test_a_draft_keeps_two_ships_down_and_moves_one_for_a_third():
    position = kit.parse(TWO_EACH).position
    (draft,) = drafts(position, "A")[7]
    for gap in position.path.gaps:
        draft = draft.with_way(gap, "place:ship")
    assert write_actions(draft.turn) == "ship 4, ship 6, A crown"


def test_the_coach_moves_one_of_two_placed_pieces():
    position = kit.parse(f"{TWO_EACH}blue tiles: flag3 flag4 flag5").position
    tried = [write_actions(turn) for turn in refinements(position, read_turn("ship 2, ship 4, A crown"))]
    assert {"ship 6, ship 4, A crown", "ship 6, ship 2, A crown"} <= set(tried)


def test_a_tally_keeps_the_first_piece_of_a_kind():
    game = kit.parse(TWO_EACH)
    events = game.play("ship 6, ship 2")
    assert tally([Outcome(game.position, events, 0)])["piece_space"][0][1] == 6


def test_the_comparison_gives_and_takes_both_ships():
    plans = kit.compare_expansions(kit.parse(f"{TWO_EACH}red ship: 2, 4"), figure="A").plans
    assert {name: plan.position.player("red").ships for name, plan in plans.items()} == {
        "base": ("gone",),
        "ships": (2, 4),
        "icarus": ("gone",),
        "both": (2, 4),
    }
    assert len(kit.compare_expansions(plans["base"].position).plans["ships"].position.player().pieces_in_hand) == 4


def test_a_price_that_depends_on_an_unknown_tile_is_missing_under_any_table():
    position = kit.parse("players: blue, red\npath: flag1/? ~ olive4\nblue cards: olive\nblue tiles: flag1").position
    rules = kit.Rules(tolls=lambda near, far: 1 + (near == 4))
    assert kit.move_table(position.with_rules(rules))["toll_after"].isna().all()


def test_the_reports_carry_the_rules_and_both_pieces():
    position = kit.parse(f"{TWO_EACH}tolls: sum\nred ship: 2, in hand").position
    data = json.loads(json.dumps(position_data(position)))
    assert (data["players"][1]["ship"], data["players"][1]["ships"]) == (2, [2, "in hand"])
    assert kit.Rules(**data["rules"]) == position.rules
    assert plan_data(kit.cheapest_crossing(position, "A", to=3))["path"] == ["atlantis", 1, 3]


def test_an_exercise_marks_the_published_price_as_such():
    question = make_question(ships(tolls=max), "toll", gap=4)
    assert question.solution == 3
    assert question.judge(1).reason.startswith("That goes by the published toll. Here a gap's toll is the higher")


@pytest.mark.parametrize("seed", range(40))
def test_an_exercise_states_no_published_price_that_does_not_hold(seed):
    rng = random.Random(seed)
    position = under_random_rules(random_table(rng), rng)
    rules = position.rules
    untrue = {
        "of the two shores: |Only the lower|however wide|beside it is free": not rules.has_published_tolls,
        "rounded down|You rounded up|at least 1": rules.fares != "half-down",
        "scores nothing": rules.wing_points,
        "the lower of": rules.tolls != "lower",
    }
    for kind, details in (("toll", {"gap": 2}), ("price", {"spend": "all"}), ("price", {}), ("score", {})):
        question = make_question(position, kind, **details)
        said = [*question.hints(), *(question.judge(answer).reason for answer in question.choices())]
        said += [frame.sentence for frame in question.workings()]
        assert question.judge(question.solution).right
        for words, is_untrue in untrue.items():
            assert not (is_untrue and re.search(words, " ".join(said)))


def test_an_exercise_with_two_ships_to_place_accepts_two_and_no_more():
    position = kit.parse(TWO_EACH).position
    question = make_question(position, "crossing", spend="ship")
    assert question.judge(question.solution).reason.startswith("The cheapest crossing costs 3")
    assert "only 2 ships" in question.judge(dict.fromkeys(position.path.gaps, "place:ship")).reason
