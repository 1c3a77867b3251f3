"""The ties, the next best and the forced route, against every route written out."""

import random

import pytest

import kit
from kit.graphs.choices import Choice, Force
from kit.telling.graphs.choices import heading, why
from tests.random_play import random_table


def every_route(choice, state):
    steps = [step for step in choice.steps if step[0] == state]
    return [[step, *rest] for step in steps for rest in every_route(choice, step[1])] or [[]]


@pytest.mark.parametrize("seed", range(25))
def test_they_are_what_brute_force_finds(seed):
    rng = random.Random(seed)
    position = random_table(rng)
    shores = [gap.last + 1 for gap in position.path.gaps][:4]
    for letter in "ABC":
        position = position.with_player(position.player().with_figure(letter, "atlantis"))
    plan = kit.cheapest_crossing(position, "A", to=shores[-1] if shores else "mainland", spend="all")
    choice = Choice(kit.cheapest_evacuation(position, spend="all") if len(position.path.gaps) < 4 else plan)
    routes = [(choice.plan_of(route).cost, route) for route in every_route(choice, choice.source)]
    least, *dearer = sorted({cost for cost, _ in routes})
    assert choice.plan_of(choice.best) == choice.plan and choice.plan.cost == least
    assert choice.cheapest_routes == sum(cost == least for cost, _ in routes)
    assert choice.tied == {step for cost, route in routes if cost == least for step in route}
    assert (dearer[0], choice.next_best) in routes if dearer else not choice.next_best
    assert f"wins by {dearer[0] - least}:" in why(choice) if dearer else "wins" not in why(choice)
    crossing = [step for step in choice.steps if step[2] != "land"]
    for (shore, layer), _, key in rng.sample(crossing, min(4, len(crossing))):
        for force in Force(shore, key), Force(shore, key, layer):
            obeying = [cost for cost, route in routes if all(map(force.allows, route))]
            assert choice.cost_of(choice.forced([force])) == min(obeying)


def test_the_sentence_gives_the_reason():
    ships, tolls = kit.example("ships"), kit.example("tolls")
    assert why(Choice(kit.cheapest_crossing(ships, "A", to=11))) == (
        "This route wins by 2: at gap 9, “ride White” costs 2 and “toll” costs 4."
    )
    assert why(Choice(kit.cheapest_evacuation(tolls, spend="bridge"))) == (
        "This route wins by 1: the bridge saves 9 at gap 12–13, and would save only 8 at gap 9."
    )


def test_a_route_that_spends_nothing_says_what_spending_would_give():
    ships = kit.example("ships")
    assert heading(kit.cheapest_crossing(ships, "A"))[1] == "Spending bridge and ship, it would cost 1."
    assert heading(kit.cheapest_crossing(ships, "A", spend="all"))[1] == ""


def test_a_new_force_lifts_those_that_it_cannot_go_with():
    choice = Choice(kit.cheapest_crossing(kit.example("ships"), "A", spend="bridge"))
    toll, first, second = Force(8, "toll"), Force(3, "place:bridge"), Force(11, "place:bridge")
    assert choice.with_force([toll, first], second) == [toll, second]
    assert choice.with_force([toll, first], toll) == [first]
    assert choice.with_force([toll], Force(8, "ride:white")) == [Force(8, "ride:white")]
