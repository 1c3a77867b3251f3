"""What the compiled engine writes down about the water, against the readable engine's events."""

import numpy as np
import pytest

import kit
from kit.bots.arrays import as_numpy
from kit.bots.compiled.table import CROSSING, ENTRY
from kit.bots.encoding import tables_to_deal
from kit.bots.engine import play
from kit.bots.greedy import GREEDY
from kit.rules import events as ev
from kit.rules.dealing import colours_of, deal
from kit.rules.turns import moments
from kit.rules.ways import toll_of
from kit.studies.tallies import turns_of

PLACES = 60
SEEDS = range(4)


def played(players, rules, **diary):
    return as_numpy(play(tables_to_deal(players, rules), SEEDS, [GREEDY.record] * players, **diary).tallies)


@pytest.mark.parametrize(("players", "expansions"), [(2, ()), (4, "both")])
def test_crossings_are_those_of_the_readable_engine(players, expansions):
    rules, crossings = kit.Rules(expansions=expansions), np.zeros((len(SEEDS), PLACES), CROSSING)
    played(players, rules, crossings=crossings)
    for seed, found in enumerate(crossings):
        position = deal(colours_of(players), rules, seed)
        times, tolls = np.zeros((2, PLACES, 4), int)
        opened = {space: 0 for gap in position.path.gaps for space in range(gap.first, gap.last + 1)}
        for turn, (_, outcome) in enumerate(turns_of(position, [GREEDY] * players, seed, ["greedy"] * players), 1):
            for event, after in moments(position, outcome.events):
                if isinstance(event, ev.Crossed):
                    water = slice(event.gap.first, event.gap.last + 1), position.players.index(event.player)
                    times[water] += 1
                    tolls[water] += toll_of(after, event.gap)
            position = outcome.position
            opened = {space: turn for gap in position.path.gaps for space in range(gap.first, gap.last + 1)} | opened
        assert (found["times"] == times).all()
        assert (found["games"] == (times > 0)).all()
        assert (found["tolls"] == tolls).all()
        assert {space: found["opening_turns"][space] for space in np.flatnonzero(found["in_gap"])} == opened


def test_one_row_of_crossings_adds_up_the_games_and_the_diary_changes_no_game():
    rules = kit.Rules(expansions="both")
    apart, together = np.zeros((len(SEEDS), PLACES), CROSSING), np.zeros((1, PLACES), CROSSING)
    played(3, rules, crossings=apart)
    assert (played(3, rules, crossings=together, entries=np.zeros(9, ENTRY)) == played(3, rules)).all()
    for name in ("in_gap", "opening_turns", "games", "times", "tolls", "costs"):
        assert (together[name][0] == apart[name].sum(axis=0)).all()
    assert 0 < together["costs"].sum() < together["tolls"].sum()
