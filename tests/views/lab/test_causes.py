"""The sentence on why the price moved, under any mix of changes."""

import random
import re
from contextlib import suppress
from dataclasses import replace

import kit
from kit.graphs.options import spendable_kinds
from kit.views.lab import board_edits
from kit.views.lab.causes import causes, steps, why
from kit.views.lab.experiment import Crossing, Experiment
from kit.views.lab.tables import example_table
from tests.pieces import random_pieces
from tests.random_play import random_rules


def random_edit(table, rng):
    space, colour = rng.randint(1, len(table.path)), rng.choice(table.players)
    tile = rng.choice([*table.rules.wings, *(table.path.top(each) for each in table.path.land)])
    water = rng.choice([space for gap in table.path.gaps for space in gap.spaces] or [1])
    return rng.choice(
        [
            lambda: board_edits.with_stack_laid(table, space, ()),
            lambda: board_edits.with_stack_laid(table, water, (tile,)),
            lambda: board_edits.with_stacks_swapped(table, rng.choice(table.path.land), space),
            lambda: board_edits.with_piece_switched(table, colour, rng.choice(table.rules.piece_names), water),
            lambda: board_edits.with_wings_held(table, colour, rng.randint(0, 3)),
        ]
    )()


def random_experiment(seed):
    rng = random.Random(seed)
    experiment = Experiment.on(example_table(rng.choice(["tolls", "ships", "icarus", "both", "end", "game"])))
    for _ in range(rng.randint(1, 6)):
        with suppress(ValueError):
            if rng.random() < 0.25:
                experiment = experiment.with_rules(random_rules(rng).replace(pieces=random_pieces(rng)))
            else:
                experiment = experiment.with_table(random_edit(experiment.changed, rng))
    table = experiment.published
    spend = tuple(each for each in spendable_kinds(experiment.rules) if rng.random() < 0.5)
    to = rng.choice(["mainland", rng.choice(table.path.land)])
    return replace(experiment, chosen=Crossing(rng.choice(table.players), rng.choice(["A", "C", "all"]), to, spend))


def price(table, crossing):
    colour, figure, to, spend = crossing
    spend = [each for each in spend if each in (*spendable_kinds(table.rules), "all")]
    if figure == "all":
        return kit.cheapest_evacuation(table, player=colour, spend=spend).cost
    return kit.cheapest_crossing(table, figure, to=to, player=colour, spend=spend).cost


def test_the_sentence_is_true_for_any_mix_of_changes():
    endings = set()
    for seed in range(90):
        experiment = random_experiment(seed)
        published, changed, crossing = experiment.published, experiment.changed, experiment.crossing
        old, new, sentence = price(published, crossing), price(changed, crossing), why(experiment)
        start = f"rises from {old} to {new} " if new > old else f"falls from {old} to {new} " if new < old else ""
        assert re.match(f"The price {start or f'(is|stays at) {old}[ ,:]'}", sentence), (seed, sentence)
        named = [int(points.replace("−", "-")) for points in re.findall(r"\(([+−]\d+)\)", sentence)]
        assert sum(named) == new - old and "nothing" not in sentence, (seed, sentence)
        if spending := re.search(r"spent it goes from (\d+) to (\d+)", sentence):
            prices = [price(table, crossing._replace(spend=["all"])) for table in (published, changed)]
            assert prices == [int(spending[1]), int(spending[2])]
        # No change is left out, and each one that is named was made.
        _, last = [("", published), *steps(published, changed, crossing.colour)][-1]
        assert last.rules == changed.rules and [s.placed for s in last.seats] == [s.placed for s in changed.seats]
        for cause in causes(published, changed, crossing):
            if found := re.fullmatch(r"(water|the .*) on space (\d+)", cause.words):
                before, after = (table.path.top(int(found[2])) for table in (published, changed))
                assert (after is None) == (found[1] == "water") and (before != after or before.is_wing)
        endings.add(sentence.split()[2])
    assert endings == {"is", "stays", "rises", "falls"}


def sentence_for(change, spend=()):
    experiment = Experiment.on(example_table("ships"))
    experiment = experiment.with_table(change(experiment.published))
    return why(replace(experiment, chosen=experiment.chosen._replace(spend=spend)))


def test_each_change_is_given_its_own_part():
    def change(table):
        higher = table.with_rules(table.rules.replace(tolls=max, wing_points=3))
        return higher.with_stack(6, "~").with_stack(18, "flag2").with_piece("red", "ship", 4)

    assert sentence_for(change) == (
        "The price rises from 4 to 15 because of the rule “the toll is the higher shore” (+3), "
        "then water on space 6 (+7), then moving Red's ship from 12 to 4 (+1)."
    )


def test_changes_that_cancel_out_are_named():
    assert sentence_for(lambda table: table.with_piece("white", "ship", None).with_stack(8, "flag2")) == (
        "The price stays at 4, because the changes cancel out: the flag 2 on space 8 (−1), "
        "then taking White's ship from 9 (+1)."
    )


def test_a_second_ship_counts_once_it_may_be_spent():
    def change(table):
        return table.with_rules(table.rules.replace(ships_each=2))

    assert sentence_for(change) == "The price stays at 4, but if every piece may be spent it goes from 1 to 0."
    assert sentence_for(change, ("ship",)) == "The price falls from 2 to 1 because of the rule “two ships each” (−1)."
